package mapping

import (
	"bytes"
	"encoding/json"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// lenientJSON reads what cores send: the last of two fields of one name counts, and a broken character becomes U+FFFD.
var lenientJSON = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// DecodeJSON keeps numbers as their digits.
func DecodeJSON(data []byte) (any, error) { return decodeFields(data, nil) }

// decodeFields checks the whole text, and builds only the wanted fields, at any depth. With nil, it builds them all.
func decodeFields(data []byte, wanted words) (any, error) {
	data = bytes.TrimRightFunc(data, unicode.IsSpace)
	if !jsontext.Value(data).IsValid(lenientJSON...) {
		return nil, ErrGarbled
	}
	return (&jsonReader{text: string(data), wanted: wanted}).value(), nil
}

// jsonReader walks a text that is known to be well-formed, so it has no errors to look for.
// Asking the library for each token takes twice as long as checking and walking together.
type jsonReader struct {
	text   string
	at     int
	wanted words
}

var (
	isFiller    = [256]bool{' ': true, '\t': true, '\r': true, '\n': true, ',': true, ':': true}
	endsLiteral = [256]bool{' ': true, '\t': true, '\r': true, '\n': true, ',': true, ']': true, '}': true}
)

// peek gives the first byte of the next token.
func (r *jsonReader) peek() byte {
	for isFiller[r.text[r.at]] {
		r.at++
	}
	return r.text[r.at]
}

func (r *jsonReader) value() any {
	switch r.peek() {
	case '{':
		return r.object()
	case '[':
		return r.list()
	case '"':
		return unquoted(r.quoted())
	}
	switch literal := r.literal(); literal {
	case "null":
		return nil
	case "true", "false":
		return literal == "true"
	default:
		return json.Number(literal)
	}
}

func (r *jsonReader) list() []any {
	items := make([]any, 0, 3)
	r.at++
	for r.peek() != ']' {
		items = append(items, r.value())
	}
	r.at++
	return items
}

func (r *jsonReader) object() map[string]any {
	fields := map[string]any{}
	r.at++
	for r.peek() != '}' {
		name := unquoted(r.quoted())
		if r.wanted == nil || r.wanted[name] {
			fields[name] = r.value()
		} else {
			r.skipValue()
		}
	}
	r.at++
	return fields
}

func (r *jsonReader) skipValue() {
	for depth := 0; ; {
		switch r.peek() {
		case '{', '[':
			depth++
			r.at++
		case '}', ']':
			depth--
			r.at++
		case '"':
			r.quoted()
		default:
			r.literal()
		}
		if depth == 0 {
			return
		}
	}
}

// literal reads a number, true, false or null.
func (r *jsonReader) literal() string {
	text, start, end := r.text, r.at, r.at
	for end < len(text) && !endsLiteral[text[end]] {
		end++
	}
	r.at = end
	return text[start:end]
}

// quoted reads a string, with its quotes, and tells whether it is plain ASCII without an escape.
func (r *jsonReader) quoted() (token string, isPlain bool) {
	text, start, end := r.text, r.at, r.at+1
	isPlain = true
	for ; text[end] != '"'; end++ {
		if text[end] == '\\' {
			isPlain = false
			end++
		} else if text[end] >= utf8.RuneSelf {
			isPlain = false
		}
	}
	r.at = end + 1
	return text[start:r.at], isPlain
}

func unquoted(token string, isPlain bool) string {
	if isPlain {
		return token[1 : len(token)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, []byte(token)) // Its only error is the broken character that it replaces.
	return string(text)
}
