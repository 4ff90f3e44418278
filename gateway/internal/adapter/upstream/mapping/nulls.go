package mapping

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
)

const (
	nullInRequest    = "is missing or null, and a request needs it; if the request is right without it, write `| or_omit`"
	emptyInRequest   = "is empty, and a request needs it; if the request is right without it, write `| blank | or_omit`"
	nothingInRequest = "led to no value, and a request needs one; if the request is right without it, write `(...) // null | or_omit`"
)

// omitted is what or_omit gives for null. It is random, so that no reply and no borrower can spell it.
var omitted = "omitted-" + rand.Text()

// destination is the part of a request that an expression's result goes into.
type destination int

const (
	nowhere  destination = iota
	intoText             // a path, a query, a header, XML or a form, none of which can say null
	intoJSON
)

// evaluateFor is evaluate for a part of a request. A null would change what the request asks:
// without its filter, a search finds every customer's loans.
func (e *Expression) evaluateFor(ctx context.Context, to destination, input any, s scope) (any, error) {
	s.destination = to
	value, t, err := e.run(ctx, e.traced, input, s)
	if err != nil {
		return nil, err
	}
	if at, refused := t.refusedNull(value); refused && strings.TrimSpace(e.source) != "$page" {
		if at >= 0 && t.reads[at].value != nil {
			return nil, t.blame(e.place, at, nothingInRequest)
		}
		return nil, t.blame(e.place, at, nullInRequest)
	}
	if t.strict && value == "" && t.endsOnRequiredBlank() {
		return nil, t.blame(e.place, len(t.reads)-1, emptyInRequest)
	}
	return e.withoutMarks(value, t)
}

// endsOnRequiredBlank tells whether the last read took an empty text or an empty list from a required call.
func (t *trail) endsOnRequiredBlank() bool {
	t.endStarted(noValue{})
	last := len(t.reads) - 1
	if last < 0 {
		return false
	}
	value := t.reads[last].value
	list, isList := value.([]any)
	blank := value == "" || value == noValue{} || (isList && len(list) == 0)
	return blank && t.fromRequiredCall(last)
}

// refusedNull tells whether a part of a request holds a null that it may not, and which read gave it.
func (t *trail) refusedNull(value any) (at int, refused bool) {
	if !holdsNull(value) {
		return 0, false
	}
	if value == nil {
		t.endStarted(nil) // It may have stepped through an empty list.
	}
	if t.strict && t.destination == intoText {
		return t.origin(nil), true
	}
	if value == nil {
		at = t.origin(nil)
		return at, !t.choseNull && t.fromRequiredCall(at)
	}
	for at = t.latest(nil, len(t.reads)); at >= 0; at = t.latest(nil, at) {
		if t.fromRequiredCall(at) {
			return at, true
		}
	}
	return 0, false
}

func holdsNull(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, holdsNull)
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(value)), holdsNull)
	}
	return value == nil
}

// checkSpelt refuses a null that is about to become part of a request's text, where nobody would see it.
func (t *trail) checkSpelt(value any, _ []any) error {
	if value != nil || t.destination == nowhere {
		return nil
	}
	if t.strict || (!t.choseNull && t.fromRequiredCall(t.origin(nil))) {
		return &badValue{problem: "is missing or null, and a request needs it"}
	}
	return nil
}

// checkAddable stops jq's + where it would hide a wrong amount: it takes null as nothing, and joins "100" and "200".
func (t *trail) checkAddable(_ any, args []any) error {
	left, right, joinsLiteral := args[0], args[1], args[2] == true
	_, leftIsObject := left.(map[string]any)
	_, rightIsObject := right.(map[string]any)
	leftText, leftIsText := left.(string)
	rightText, rightIsText := right.(string)
	switch {
	case leftIsObject || rightIsObject:
		return nil
	case t.strict && (left == nil || right == nil):
		return &badValue{problem: "is missing or null, and cannot be added; where that means zero, write `// 0`"}
	case (left == nil && rightIsText) || (right == nil && leftIsText):
		return t.checkSpelt(nil, nil)
	case t.strict && !joinsLiteral && plainNumber.MatchString(leftText) && plainNumber.MatchString(rightText):
		return &badValue{value: right, problem: `is a number in text, which + would join; add with sum, or join with "\(.a)\(.b)"`}
	}
	return nil
}

// withoutMarks takes out what or_omit marked. A result that is only the mark becomes null.
func (e *Expression) withoutMarks(value any, t *trail) (any, error) {
	if !t.omits {
		return value, nil
	}
	misplaced := false
	var strip func(value any) any
	strip = func(value any) any {
		switch value := value.(type) {
		case []any:
			kept := []any{}
			for _, item := range value {
				if item != omitted {
					kept = append(kept, strip(item))
				}
			}
			return kept
		case map[string]any:
			kept := map[string]any{}
			for name, field := range value {
				if field != omitted {
					kept[name] = strip(field)
				}
			}
			return kept
		case string:
			misplaced = misplaced || strings.Contains(value, omitted)
		}
		return value
	}
	if value == omitted {
		return nil, nil
	}
	value = strip(value)
	if misplaced {
		return nil, e.faultSaying("or_omit must be the last step of its value")
	}
	return value, nil
}
