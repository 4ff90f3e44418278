package mapping

import (
	"bytes"
	"encoding/json"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// lenientJSON reads what cores send: the last of two fields of one name counts, and a broken character becomes U+FFFD.
var lenientJSON = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

var jsonDecoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// DecodeJSON keeps numbers as their digits.
func DecodeJSON(data []byte) (any, error) { return decodeFields(data, nil) }

// decodeFields checks the whole text, and builds only the wanted fields, at any depth. With nil, it builds them all.
func decodeFields(data []byte, wanted words) (any, error) {
	decoder := jsonDecoders.Get().(*jsontext.Decoder)
	defer jsonDecoders.Put(decoder)
	decoder.Reset(bytes.NewBuffer(data), lenientJSON...)
	value, err := jsonReader{Decoder: decoder, wanted: wanted}.value()
	if err != nil || len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return nil, ErrGarbled
	}
	return value, nil
}

type jsonReader struct {
	*jsontext.Decoder
	wanted words
}

func (r jsonReader) value() (any, error) {
	kind := r.PeekKind()
	if kind == '{' {
		return r.object()
	}
	if kind == '[' {
		return r.list()
	}
	raw, err := r.ReadValue()
	switch {
	case err != nil, kind == 'n':
		return nil, err
	case kind == '0':
		return json.Number(raw), nil
	case kind == '"':
		return unquoted(raw), nil
	}
	return kind == 't', nil
}

func unquoted(quoted jsontext.Value) string {
	text, _ := jsontext.AppendUnquote(make([]byte, 0, 64), quoted) // Its only error is the broken character that it replaces.
	return string(text)
}

func (r jsonReader) list() (any, error) {
	items := make([]any, 0, 4)
	_, err := r.ReadToken()
	for err == nil && r.PeekKind() != ']' {
		var item any
		item, err = r.value()
		items = append(items, item)
	}
	return items, r.close(err)
}

func (r jsonReader) object() (any, error) {
	fields := map[string]any{}
	_, err := r.ReadToken()
	for err == nil && r.PeekKind() != '}' {
		err = r.field(fields)
	}
	return fields, r.close(err)
}

func (r jsonReader) field(into map[string]any) error {
	quoted, err := r.ReadValue()
	if err != nil {
		return err
	}
	name, isWanted := r.name(quoted)
	if !isWanted {
		_, err = r.ReadValue()
		return err
	}
	into[name], err = r.value()
	return err
}

func (r jsonReader) name(quoted jsontext.Value) (name string, isWanted bool) {
	if r.wanted == nil {
		return unquoted(quoted), true
	}
	if bytes.IndexByte(quoted, '\\') >= 0 {
		name, isWanted = r.wanted[unquoted(quoted)]
		return name, isWanted
	}
	name, isWanted = r.wanted[string(quoted[1:len(quoted)-1])]
	return name, isWanted
}

// close reads the bracket that ends a list or an object, unless reading has failed.
func (r jsonReader) close(err error) error {
	if err == nil {
		_, err = r.ReadToken()
	}
	return err
}
