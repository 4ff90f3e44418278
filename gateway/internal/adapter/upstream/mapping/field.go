package mapping

import (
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
