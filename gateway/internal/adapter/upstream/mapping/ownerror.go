package mapping

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/itchyny/gojq"
)

// hidden stands in a log for text that may be a customer's.
const hidden = "…"

// ownError is an error("…") that the file raised.
type ownError struct {
	line     int
	message  any
	loggable string // the message without what may be a customer's
}

// fileTexts are the string literals of a file.
type fileTexts map[string]bool

// spell tells whether a text is one literal, or two joined, as in "principal" + "Due".
func (f fileTexts) spell(text string) bool {
	for cut := range len(text) {
		if (cut == 0 || f[text[:cut]]) && f[text[cut:]] {
			return true
		}
	}
	return false
}

func raisesText(term *gojq.Term) bool {
	if term == nil || term.Func == nil || signatureOf(term.Func.Name, len(term.Func.Args)) != "error/1" {
		return false
	}
	message := term.Func.Args[0].Term
	return message != nil && message.Type == gojq.TermTypeString && len(message.SuffixList) == 0
}

// noteRaising makes error("a \(b)") tell the trail its line and its parts, which are "a " and b.
func noteRaising(call *gojq.Func, line int) {
	message := call.Args[0]
	parts := message
	for i, part := range message.Term.Str.Queries {
		if i > 0 {
			part = &gojq.Query{Left: parts, Op: gojq.OpComma, Right: part}
		}
		parts = part
	}
	number := &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeNumber, Number: strconv.Itoa(line)}}
	list := &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeArray, Array: &gojq.Array{Query: parts}}}
	call.Args[0] = callTo("_own_error", number, list, message)
}

func (t *trail) noteOwnError(message any, args []any) error {
	var loggable strings.Builder
	for _, part := range args[1].([]any) {
		text, _ := part.(string)
		loggable.WriteString(t.forLog(text))
	}
	t.raised = &ownError{line: args[0].(int), message: message, loggable: loggable.String()}
	return nil
}

// forLog passes the file's own text, or a list of such, unless the data holds it too, as with a status code.
func (t *trail) forLog(text string) string {
	data := []any{t.input, t.in, t.item, t.page}
	isForeign := func(text string) bool { return !t.texts.spell(text) || holdsText(data, text) }
	if isForeign(text) && slices.ContainsFunc(strings.Split(text, ", "), isForeign) {
		return hidden
	}
	return text
}

func holdsText(whole any, text string) bool {
	holds := func(part any) bool { return holdsText(part, text) }
	switch whole := whole.(type) {
	case []any:
		return slices.ContainsFunc(whole, holds)
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(whole)), holds)
	}
	return textOf(whole) == text
}
