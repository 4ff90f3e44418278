package api

import (
	"encoding/json"
	"errors"
	"reflect"

	"sovay/gateway/internal/platform/fault"
)

// typeNames are the words that the contracts use for Go's kinds.
var typeNames = map[reflect.Kind]string{
	reflect.String: "string",
	reflect.Bool:   "boolean",
	reflect.Int:    "integer",
	reflect.Int64:  "integer",
	reflect.Slice:  "array",
	reflect.Map:    "object",
	reflect.Struct: "object",
}

// DecodeJSON reads a request's body. It fails with fault.InvalidInput, which names a field that has the wrong type.
func DecodeJSON(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if mismatch, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType && mismatch.Field != "" {
		return fault.Field(mismatch.Field, fault.Because("wrong_type", typeNames[mismatch.Type.Kind()]))
	}
	if err != nil {
		return fault.InvalidInput.Saying("malformed_json")
	}
	return nil
}
