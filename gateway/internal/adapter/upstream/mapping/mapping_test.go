package mapping

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"mime"
	"mime/multipart"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type object = map[string]any

func parse(operation string) (*File, error) {
	return Parse("m.yaml", []byte("version: 1\noperations:\n  op:\n    "+strings.ReplaceAll(operation, "\n", "\n    ")), Contracts{"op": nil})
}

// perform runs an operation whose every request gets what answer gives.
func perform(t *testing.T, operation string, in object, answer func(Request) Response) (reply string, sent []Request, err error) {
	file, err := parse(operation)
	require.NoError(t, err)
	var noting sync.Mutex
	data, err := file.Operations["op"].Run(t.Context(), Input{In: in, Skipped: func(string, error) {}},
		func(_ context.Context, request Request, read func(Response) (any, error)) (any, error) {
			noting.Lock()
			defer noting.Unlock()
			sent = append(sent, request)
			return read(answer(request))
		})
	return string(data), sent, err
}

func always(body string) func(Request) Response {
	return func(Request) Response { return Response{Status: 200, Body: []byte(body)} }
}

func TestHelpers(t *testing.T) {
	for _, c := range [][3]string{
		{`1.15`, `minor(2)`, `115`},
		{`90071992547409.91`, `minor(2)`, `9007199254740991`},
		{`1.0E7`, `minor(0)`, `10000000`},
		{`"1,234,567.00"`, `minor(0)`, `1234567`},
		{`"1.234.567,50"`, `minor(2; ",")`, `123456750`},
		{`"1.234.567"`, `minor(0)`, `"unreadable amount"`},
		{`10.005`, `minor(2)`, `"unreadable amount"`},
		{`1.1`, `(. * 3 | minor(2))`, `"unreadable amount"`},
		{`""`, `minor(0)`, `null`},
		{`88849`, `major(2)`, `"888.49"`},
		{`"21,50"`, `decimal`, `"21.5"`},
		{`"03/11/2016"`, `date("dd/MM/yyyy")`, `"2016-11-03"`},
		{`[2016, 11, 3]`, `date`, `"2016-11-03"`},
		{`"2016-11-02T17:00:00Z"`, `date`, `"2016-11-03"`},
		{`"31/11/2016"`, `date("dd/MM/yyyy")`, `"unreadable date"`},
		{`"03/11/2016 07:00"`, `time("dd/MM/yyyy HH:mm")`, `"2016-11-03T00:00:00Z"`},
		{`"2016-11-03"`, `format_date("dd MMMM yyyy")`, `"03 November 2016"`},
		{`300`, `code({"300": "active"})`, `"active"`},
		{`301`, `code({"300": "active"})`, `"unknown code"`},
		{`"Đức"`, `unaccent`, `"Duc"`},
	} {
		reply, _, err := perform(t, "calls: [{name: a, path: /}]\nreply: |\n  [.a | "+c[1]+"]", nil, always(c[0]))
		require.NoError(t, err)
		assert.Equal(t, "["+c[2]+"]", reply, "%s | %s", c[0], c[1])
	}
}

func TestAmountsSurviveTheRoundTripExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		amount, places := random.IntN(1<<53)>>random.IntN(53), random.IntN(5)
		text := major(amount, []any{places}).(string)
		require.Equal(t, amount, minor(text, []any{places, "."}))
		require.Equal(t, amount, minor(json.Number(text), []any{places, "."}))
	}
}

func TestValuesAreEscapedForTheirPlace(t *testing.T) {
	_, sent, err := perform(t, `calls:
  - {name: a, path: "/x/{{ $in.v }}", query: {q: "{{ $in.v }}", absent: "{{ $in.none }}"}, json: "{v: $in.v}"}
  - {name: b, path: /, form: "{v: $in.v}"}
  - {name: c, path: /, xml: '<v a="{{ $in.v }}">{{ {w: $in.v} }}</v>'}`, object{"v": `../"<&?`}, always("{}"))
	require.NoError(t, err)
	require.Equal(t, `/x/..%2F%22%3C&%3F?q=..%2F%22%3C%26%3F`, sent[0].Path)
	require.JSONEq(t, `{"v": "../\"<&?"}`, string(sent[0].Body))
	require.Equal(t, `v=..%2F%22%3C%26%3F`, string(sent[1].Body))
	require.Equal(t, `<v a="../&#34;&lt;&amp;?"><w>../&#34;&lt;&amp;?</w></v>`, string(sent[2].Body))

	for call, value := range map[string]string{`path: "/x/{{ $in.v }}"`: "..", `path: /, headers: {X: "{{ $in.v }}"}`: "a\r\nB: c"} {
		_, sent, err = perform(t, "calls: [{name: a, "+call+"}]", object{"v": value}, always("{}"))
		require.ErrorContains(t, err, "m.yaml: line 4")
		require.Empty(t, sent)
	}
}

func TestAPhotoGoesAsAPart(t *testing.T) {
	_, sent, err := perform(t, `calls: [{name: a, path: /, multipart: "{front: {base64: $in.photo, filename: \"f.jpg\"}}"}]`, object{"photo": "/9j/"}, always(""))
	require.NoError(t, err)
	_, parameters, err := mime.ParseMediaType(sent[0].Header.Get("Content-Type"))
	require.NoError(t, err)
	part, err := multipart.NewReader(bytes.NewReader(sent[0].Body), parameters["boundary"]).NextPart()
	require.NoError(t, err)
	data, _ := io.ReadAll(part)
	require.Equal(t, []string{"front", "f.jpg", "\xff\xd8\xff"}, []string{part.FormName(), part.FileName(), string(data)})
}

func TestPagesAndFollowUpsOfWhichOneFails(t *testing.T) {
	reply, _, err := perform(t, `calls:
  - {name: pages, path: /list, query: {page: "{{ $page }}"}, next_page: .next}
  - {name: details, each: "[.pages[].ids[]]", optional: true, path: "/item/{{ $item }}"}
reply: .details`, nil, func(request Request) Response {
		body, known := map[string]string{"/list": `{"ids": [1, 2], "next": 2}`, "/list?page=2": `{"ids": [3]}`, "/item/1": `"a"`, "/item/3": `"c"`}[request.Path]
		return Response{Status: map[bool]int{true: 200, false: 500}[known], Body: []byte(body)}
	})
	require.NoError(t, err)
	require.Equal(t, `["a",null,"c"]`, reply)
}

func TestAnErrorInsideA200(t *testing.T) {
	_, _, err := perform(t, `calls: [{name: a, path: /, errors: [{when: '.r.code == "51"', means: refused, reason: .r.why}]}]`, nil,
		always("<r><code>51</code><why>A &amp; B</why></r>"))
	requireRefusal(t, ReasonOf("A & B"), err)
}

func TestARunIsBoundedAndItsFaultQuotesNoData(t *testing.T) {
	for _, operation := range []string{
		`calls: [{name: a, path: /, next_page: "1"}]`, `reply: "last(repeat(1))"`, `reply: '"x" * 17000000'`, `reply: $in.phone + 1`, `reply: 1, 2`,
	} {
		_, sent, err := perform(t, operation, object{"phone": "0901234567"}, always("{}"))
		require.EqualError(t, err, "m.yaml: line 4: the mapping failed on this data", operation)
		require.LessOrEqual(t, len(sent), maxRequests)
		require.Equal(t, strings.Contains(operation, "repeat"), TimedOut(err), operation)
	}
}

func TestAMappingCannotReadTheEnvironment(t *testing.T) {
	reply, _, err := perform(t, `reply: "[env, $ENV]"`, nil, nil)
	require.NoError(t, err)
	require.Equal(t, "[{},{}]", reply)
}

func TestAFaultyFileNamesTheLine(t *testing.T) {
	for operation, wanted := range map[string]string{
		"reply: |\n  {a: 1,\n   b: ]}":                  "line 6: jq",
		"reply: minr(2)":                                "line 4: jq: function not defined: minr/1",
		"reply: {a: 1}":                                 "line 4: put this in quotes",
		"calls: [{name: a, path: '/{{ .a'}]":            "line 4: {{ has no }}",
		"calls: [{name: a, path: '/a?b=1'}]":            "put parameters under query",
		"calls: [{name: a, path: /, querry: {}}]":       `line 4: "querry" is not a known key`,
		"calls: [{name: a, path: /, json: ., form: .}]": "one of json, form, multipart and xml",
	} {
		_, err := parse(operation)
		assert.ErrorContains(t, err, wanted)
	}
}

func TestXMLBecomesPlainObjects(t *testing.T) {
	value, err := decodeBody(Response{Body: []byte(`<?xml version="1.0"?><s:a xmlns:s="u" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
		<b>1</b><b id="x">2</b><c xsi:nil="true"/><d><![CDATA[<e>]]></d></s:a>`)}, nil)
	require.NoError(t, err)
	require.Equal(t, object{"a": object{"b": []any{"1", object{"@id": "x", "#text": "2"}}, "c": nil, "d": "<e>"}}, value)

	for _, bad := range []string{`<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>`, "<a><b></a>", "<a>", strings.Repeat("<a>", 200) + strings.Repeat("</a>", 200)} {
		_, err := decodeBody(Response{Body: []byte(bad)}, nil)
		assert.ErrorIs(t, err, ErrGarbled, bad)
	}
}

func FuzzReply(f *testing.F) {
	for _, seed := range []string{`{"a": 1.50}`, `<a b="c">d<e/><e/></a>`, "\ufeff[]", `<?xml version="1.0" encoding="windows-1258"?><a/>`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		value, err := decodeBody(Response{Body: data}, nil)
		if err == nil {
			_, err = json.Marshal(value)
		}
		require.True(t, err == nil || errors.Is(err, ErrGarbled), err)
	})
}

func FuzzFile(f *testing.F) {
	for _, seed := range []string{"reply: .", `calls: [{name: a, path: "/{{ 1 }}", query: {a: ~}}]`, "calls: [~]", "calls: [{name: a, path: /, errors: [~]}]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, operation string) {
		if _, err := parse(operation); err != nil {
			require.Contains(t, fmt.Sprint(err), "m.yaml")
		}
	})
}
