package mapping

import (
	"maps"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"sovay/gateway/internal/platform/convert"
)

var jqTypes = []string{"null", "boolean", "number", "string", "array", "object"}

// wrongType is a field that field(NAME; TYPE) refuses.
type wrongType struct {
	name   string // may be a customer's, if the mapping took it from a reply
	wanted any
}

func (w *wrongType) Error() string { return w.about(w.name) }

func (w *wrongType) about(name string) string {
	return name + " should be of type " + spellType(w.wanted)
}

// typedField is field(NAME; TYPE). A list of types stands for a list with just those items.
func typedField(value any, args []any) (any, error) {
	name, _ := args[0].(string)
	fields, _ := value.(map[string]any)
	if !hasType(fields[name], args[1]) {
		return nil, &wrongType{name: name, wanted: args[1]}
	}
	return fields[name], nil
}

// optionalField is optional_field(NAME; TYPE), which gives null where the field or its object is missing.
func optionalField(value any, args []any) (any, error) {
	name, _ := args[0].(string)
	fields, isObject := value.(map[string]any)
	if value == nil || (isObject && fields[name] == nil) {
		return nil, nil
	}
	return typedField(value, args)
}

func withoutNulls(value any, _ []any) (any, error) {
	fields, isObject := value.(map[string]any)
	if !isObject {
		return nil, &badValue{value: value, problem: "is not an object, which without_nulls needs"}
	}
	kept := maps.Clone(fields)
	maps.DeleteFunc(kept, func(_ string, field any) bool { return field == nil })
	return kept, nil
}

func hasType(value, wanted any) bool {
	if name, isName := wanted.(string); isName {
		return gojq.TypeOf(value) == name
	}
	types, _ := wanted.([]any)
	items, isList := value.([]any)
	return isList && slices.EqualFunc(items, types, hasType)
}

// spellType gives only the names of types, since a fault's cause is logged.
func spellType(wanted any) string {
	if types, isList := wanted.([]any); isList {
		return "[" + strings.Join(convert.Each(types, spellType), ", ") + "]"
	}
	if name := textOf(wanted); slices.Contains(jqTypes, name) {
		return name
	}
	return hidden
}
