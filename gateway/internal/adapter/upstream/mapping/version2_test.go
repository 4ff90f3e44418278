package mapping

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fileOf has a call named core, and its reply on line 7.
func fileOf(version, reply string) (*File, error) {
	money := map[string]string{"1": "minor(0)", "2": "amount($c)"}[version]
	return Parse("m.yaml", []byte("version: "+version+`
definitions: 'def money($c): `+money+`;'
operations:
  op:
    calls: [{name: core, path: /}]
    reply: |
      `+strings.ReplaceAll(reply, "\n", "\n      ")), Contracts{"op": nil})
}

func answerWith(t *testing.T, file *File, body string) (string, []Request, error) {
	var sent []Request
	input := Input{In: object{"cuid": "7"}, InOrder: true, Skipped: func(string, error) {}}
	reply, err := file.Operations["op"].Run(t.Context(), input, func(_ context.Context, request Request, read func(Response) (any, error)) (any, error) {
		sent = append(sent, request)
		return read(Response{Status: 200, Body: []byte(body)})
	})
	return string(reply), sent, err
}

func converted(t *testing.T, body, expression string) (string, error) {
	file, err := fileOf("2", "[.core | "+expression+"]")
	require.NoError(t, err, expression)
	reply, _, err := answerWith(t, file, body)
	return reply, err
}

func TestVersion2Helpers(t *testing.T) {
	for _, c := range [][3]string{
		{`"1200000.00"`, `amount("VND")`, `1200000`},
		{`1060000.000000`, `amount("VND")`, `1060000`},
		{`500.000`, `amount("VND")`, `500`},
		{`"500.000"`, `amount("VND"; ",")`, `500000`},
		{`"1,234.50"`, `amount("EUR"; ".")`, `123450`},
		{`1.15`, `amount("EUR")`, `115`},
		{`"1.234"`, `amount("KWD"; ".")`, `1234`},
		{`0E-6`, `amount("VND")`, `0`},
		{`null`, `optional(amount("VND"))`, `null`},
		{`null`, `(optional(amount("VND")) // 0)`, `0`},
		{`[]`, `sum | amount("VND")`, `0`},
		{`[0.1, "0.2", 0E-6, 33453.07]`, `sum | amount("EUR")`, `3345337`},
		{`["1.000,5", "2,5"]`, `map(number(",")) | sum`, `1003`},
		{`{"a": 0.3, "b": 0.1}`, `. as $x | .a | minus($x.b) | amount("EUR")`, `20`},
		{`33453.07`, `rounded("VND"; "half_up", "up", "down")`, `33453,33454,33453`},
		{`[2.5, 3.5, -2.5]`, `.[] | rounded("VND"; "half_even", "half_up")`, `2,3,4,4,-2,-3`},
		{`{"a": 10.4, "b": 20.35, "c": 0, "d": 3.25}`, `lines("VND"; "half_up"; 34)`, `{"a":11,"b":20,"c":0,"d":3}`},
		{`[10.6, -0.3, 0]`, `lines("VND"; "up"; "10.3")`, `[11,0,0]`},
		{`88849`, `major("EUR", "VND")`, `"888.49","88849"`},
		{`false`, `required`, `false`},
		{`{"a": false}`, `optional_field("a", "b"; "boolean"), (.b | optional_field("c"; "string"))`, `false,null,null`},
		{`{"a": null, "b": false, "c": {"d": null}}`, `without_nulls`, `{"b":false,"c":{"d":null}}`},
		{`{"a": 1.50, "d": [2026, 3, 1]}`, `field("a"; "number"), field("d"; ["number", "number", "number"])`, `1.50,[2026,3,1]`},
		{`[300, "A", true, null]`, `.[] | code({"300": 1, A: 2, "true": 3})`, `1,2,3,null`},
		{`{"a": 1, "b": 2}`, `(.a + .b), ([.a, .b] | add), (.a += 4 | .a), ({a} + null), del(.a), (.c.d = 1 | .c)`, `3,3,5,{"a":1},{"b":2},{"d":1}`},
		{`"912"`, `"0" + .`, `"0912"`},
		{`"2026-03-01T00:00:00"`, `date`, `"2026-03-01"`},
		{`1772298000000`, `date`, `"2026-03-01"`},
		{`"01-MAR-26"`, `date, date("dd-MMM-yy")`, `"2026-03-01","2026-03-01"`},
		{`"2026-03-01 07:00:00.123456"`, `time, time("yyyy-MM-dd HH:mm:ss.SSSSSS")`, `"2026-03-01T00:00:00Z","2026-03-01T00:00:00Z"`},
		{`"1/3/2026 07:00 PM"`, `time("d/M/yyyy hh:mm a")`, `"2026-03-01T12:00:00Z"`},
		{`86400000`, `date("epoch_millis")`, `"1970-01-02"`},
		{`"2026-03-01"`, `format_date("yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "epoch_seconds")`, `"2026-03-01T00:00:00.000+07:00",1772298000`},
	} {
		reply, err := converted(t, c[0], c[1])
		assert.NoError(t, err, c[1])
		assert.Equal(t, "["+c[2]+"]", reply, "%s | %s", c[0], c[1])
	}
}

func TestAVersion2FaultNamesTheFieldAndNotItsValue(t *testing.T) {
	const body = `{"a": 4141, "f": 4141.07, "text": "414.100", "digits": "4141", "empty": "", "summary": {}, "rows": [{"x": 1}, {}, {"x": 2}]}`
	for expression, wanted := range map[string]string{
		`.summary.totalOutstanding | amount("VND")`:                       "line 7: .summary.totalOutstanding is missing or null",
		"{a: .a,\n b: (.summary.total | money(\"VND\"))}":                 "line 8: .summary.total is missing",
		`.gone | {t: (.total | amount("VND"))}`:                           ".total (inside .gone, which is missing)",
		`.b as $b | {r: .reference, t: ($b | money("VND"))}`:              ".b is missing",
		`[.a, .b, .c // 0, (.d | optional(.) // 0)] | sum`:                ".b is missing",
		`[.rows[].x] | sum`:                                               ".rows[].x is missing",
		`[.text, .a] | sum`:                                               ".text has a mark",
		`(.a + .b) | amount("VND")`:                                       ".b is missing",
		`[.b, .a] | add | amount("VND")`:                                  ".b is missing",
		`add(.a, .b) | amount("VND")`:                                     ".b is missing",
		`[.b] | add // 0`:                                                 ".b is missing",
		`.a += .b`:                                                        ".b is missing",
		`reduce .rows[] as $r (0; . + $r.x)`:                              "$r.x is missing",
		`(.a | amount("VND")) + (.b | optional(int))`:                     "is missing or null, and cannot be added",
		`(.digits + .digits) | amount("VND")`:                             ".digits is a number in text",
		`.text | amount("VND")`:                                           ".text has a mark that may set thousands apart",
		`.empty | amount("VND")`:                                          ".empty is empty",
		`.f | amount("VND")`:                                              ".f has a fraction of the currency's smallest unit; say how to round it",
		`.f * 2 | amount("EUR")`:                                          ".f went through jq's arithmetic",
		`.text | tonumber | amount("VND")`:                                ".text went through jq's arithmetic or tonumber",
		`.digits as $c | .a | amount($c)`:                                 ".digits is not an ISO 4217",
		`.f as $total | [.a] | lines("VND"; "up"; $total)`:                ".f is not the sum of its lines",
		`.digits | date("dd/MM/yyyy")`:                                    ".digits is not a date",
		`.digits | code({A: 1})`:                                          ".digits is a code",
		`field("digits"; "number")`:                                       "line 7: digits should be of type number",
		`field("rows"; ["object", "object"])`:                             "rows should be of type [object, object]",
		`field(.digits; .text)`:                                           "… should be of type …",
		`.digits as $d | [{date: $d, unpaid: 1}] | balances("VND"; "up")`: ".digits is not YYYY-MM-DD",
		`[{date: "2026-01-01", unpaid: .left}] | balances("VND"; "up")`:   ".left is missing",
		`optional_field("a"; "string")`:                                   "a should be of type string",
		`.text | optional_field("a"; "string")`:                           "a should be of type string",
		`[2026, 2, 29] | date`:                                            "is not a date",
		`[26, 3, 1] | date`:                                               "is not a date",
		`[2026, 3.5, 1] | date`:                                           "is not a date",
		`[2026, 1, 366] | date`:                                           "is not a date",
		`.id | required`:                                                  ".id is missing",
		`.text.total`:                                                     "near .text.total",
	} {
		_, err := converted(t, body, expression)
		if assert.ErrorContains(t, err, wanted, expression) {
			assert.Contains(t, err.Error(), "m.yaml: line ")
			assert.NotContains(t, err.Error(), "414")
		}
	}
}

func TestWhatVersion2RefusesAtLoad(t *testing.T) {
	for expression, wanted := range map[string]string{
		`minor(2)`:                 "write amount(CURRENCY)",
		`major(0)`:                 "write major(CURRENCY)",
		`field("a"; "list")`:       "is not a type",
		`amount("VNĐ")`:            "is not an ISO 4217",
		`amount("VND"; ";")`:       "is not a decimal mark",
		`rounded("VND"; "near")`:   "is not a way to round",
		`date("dd/mm/yyyy")`:       "write MM for the month",
		`time("dd/MM/yyyy HH:MM")`: "the month twice",
		`time("dd/MM/yyyy hh:mm")`: "HH counts to 24",
		`date("DD/MM/YYYY")`:       `"D" is not known`,
		`date("MM/yyyy")`:          "a year, a month and a day",
	} {
		_, err := fileOf("2", ".core\n| "+expression)
		assert.ErrorContains(t, err, "m.yaml: line 8: ", expression)
		assert.ErrorContains(t, err, wanted)
	}
}
