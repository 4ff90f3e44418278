package mapping

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/itchyny/gojq"
)

// note is something in a version 1 file that version 2 would refuse.
type note struct {
	place
	text string
}

// UpgradeNotes says what version 2 would refuse in a version 1 file, each with its line and its cure.
func (f *File) UpgradeNotes() []string {
	sorted := slices.SortedFunc(slices.Values(f.notes), func(a, b note) int {
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.text, b.text))
	})
	var lines []string
	for _, n := range slices.Compact(sorted) {
		lines = append(lines, fmt.Sprintf("%s: line %d: %s", n.file, n.line, n.text))
	}
	return lines
}

// refuseInVersion2 is a fault in a version 2 file, and a note in a version 1 file.
func (c *compiler) refuseInVersion2(line int, format string, args ...any) {
	if c.strict {
		c.must(false, line, format, args...)
		return
	}
	c.notes = append(c.notes, note{place{c.file, line}, fmt.Sprintf(format, args...)})
}

// review looks at each call of a helper for what is wrong whatever the data.
// Own are the functions that the file defines itself, which hide helpers of the same name.
func (c *compiler) review(query *gojq.Query, lines *locator, own map[string]definition) {
	own = withDefinitions(own, query, nil)
	if query.Term != nil && query.Term.Func != nil && len(query.Term.Func.Args) > 0 {
		call := query.Term.Func
		line := lines.lineOf(call.Name + "(")
		if _, isOwn := own[signatureOf(call.Name, len(call.Args))]; !isOwn {
			c.reviewCall(call, line)
		}
	}
	for _, child := range children(query) {
		c.review(child, lines, own)
	}
}

func (c *compiler) reviewCall(call *gojq.Func, line int) {
	first := call.Args[0]
	switch call.Name {
	case "minor":
		c.refuseInVersion2(line, `version 2 refuses minor, which trusts a number of places and guesses at "500.000"; `+
			`write amount(CURRENCY) or amount(CURRENCY; MARK), inside optional(...) where the core may leave the field out`)
	case "date", "time", "format_date":
		if pattern, isLiteral := literalText(first); isLiteral {
			c.reviewPattern(pattern, call.Name != "format_date", line)
		}
	case "major":
		if !c.strict || (first.Term != nil && first.Term.Type == gojq.TermTypeNumber) {
			c.refuseInVersion2(line, `version 2 refuses major with a number of places; write major(CURRENCY), as in major("VND")`)
		}
		c.reviewArguments(call, line, isCurrency)
	case "amount":
		c.reviewArguments(call, line, isCurrency, isMark)
	case "rounded", "lines", "balances":
		c.reviewArguments(call, line, isCurrency, isMode)
	case "hash":
		c.reviewDigest(call, 1, line)
	case "hmac", "rsa_sign":
		c.reviewDigest(call, 2, line)
	case "number":
		c.reviewArguments(call, line, isMark)
	case "field", "optional_field":
		c.reviewArguments(call, line, isAnyText, isType)
	}
}

func (c *compiler) reviewPattern(pattern string, reading bool, line int) {
	_, err := layoutOf(strings.TrimSpace(pattern), reading)
	if errors.Is(err, errMinutesForMonths) {
		c.must(false, line, "the date pattern %q is impossible: %v", pattern, err)
	} else if err != nil {
		c.refuseInVersion2(line, "version 2 refuses the date pattern %q: %v", pattern, err)
	}
}

// argumentCheck gives whether a literal argument is valid, and the problem if it is not.
type argumentCheck func(text string) (valid bool, problem string)

func isCurrency(text string) (bool, string) {
	_, err := currencyPlaces(text)
	return err == nil, unknownCurrency
}

func isMark(text string) (bool, string) { return groupedNumber[text] != nil, unknownMark }

func isMode(text string) (bool, string) { return slices.Contains(roundingModes, text), unknownMode }

func isAnyText(string) (bool, string) { return true, "" }

func isType(text string) (bool, string) {
	return slices.Contains(jqTypes, text), "is not a type; they are " + strings.Join(jqTypes, ", ")
}

func (c *compiler) reviewArguments(call *gojq.Func, line int, checks ...argumentCheck) {
	for i, argument := range call.Args[:min(len(call.Args), len(checks))] {
		if text, isLiteral := literalText(argument); isLiteral && c.strict {
			valid, problem := checks[i](text)
			c.must(valid, line, "%q %s", text, problem)
		}
	}
}

// reviewParameters notes the parameters and headers that version 1 leaves out when they are null.
func (c *compiler) reviewParameters(named map[string]*Template) {
	neverNull := []string{"$page", "$today", "$now", "$in.cuid", "$in.contractNumber", "$in.nationalId"}
	for name, t := range named {
		if c.strict || t == nil || len(t.holes) != 1 || strings.Join(t.literals, "") != "" {
			continue
		}
		source := strings.TrimSpace(t.holes[0].source)
		if !slices.Contains(neverNull, source) && !strings.Contains(source, "//") && !strings.HasSuffix(source, "or_omit") {
			c.refuseInVersion2(t.line, "version 2 refuses to send a request when %s is null; if it is right without %[1]s, add `| or_omit`", name)
		}
	}
}
