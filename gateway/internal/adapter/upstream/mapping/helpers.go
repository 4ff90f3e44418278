package mapping

import (
	"strings"

	"github.com/itchyny/gojq"

	"sovay/gateway/internal/platform/vn"
)

// library is a set of helpers: those that jq itself can express, and those written in Go.
type library struct {
	definitions string
	functions   []gojq.CompilerOption
}

// everyVersion also has what the rewriter calls, whose names start with _.
var everyVersion = library{
	definitions: `
def _plus($left; $right): _addable($__trail; $left; $right; false) | $left + $right;
def _join($left; $right): _addable($__trail; $left; $right; true) | $left + $right;
def _increase(target; $by): target |= _plus(.; $by);
def _tostring: tostring;
def tostring: _spelt($__trail) | _tostring;
def _tojson: tojson;
def tojson: _spelt($__trail) | _tojson;
def _escaped: @uri;
def _touri: _spelt($__trail) | _escaped;
def _encoded: @base64;
def _tobase64: _spelt($__trail) | _encoded;
def _own_error($line; $parts; $message): $message | _raising($__trail; $line; $parts);
def _joined($separator): join($separator);
def join($separator): map(_spelt($__trail)) | _joined($separator);
def list: _tested($__trail) | if . == null or . == "" then [] elif type == "array" then . else [.] end;
def blank: if . == "" then null else . end;
def or_omit: _tested($__trail) | if . == null then _omitted($__trail) end;
def date: date("yyyy-MM-dd");
def time: time("yyyy-MM-dd");`,
	functions: append([]gojq.CompilerOption{function("unaccent", 0, skippingBlank(unaccent))}, trailFunctions...),
}

// version2 has helpers that fail on what they cannot read. Those for amounts also fail on null.
var version2 = library{
	definitions: `
def optional(f): _tested($__trail) | if . == null then null else f end;
def balances($currency; $mode): _balances($today; $currency; $mode);
def _native_add: add;
def add: [.[]] | if any(. == null or type == "string") then reduce .[1:][] as $item (.[0] | required; _plus(.; $item)) else _native_add end;
def add(f): [f] | add;`,
	functions: []gojq.CompilerOption{
		function("amount", 1, amount),
		function("amount", 2, amount),
		function("number", 1, markedNumber),
		function("sum", 0, sum),
		function("minus", 1, minus),
		function("rounded", 2, rounded),
		function("lines", 3, roundedLines),
		function("major", 1, majorUnits),
		function("required", 0, required),
		function("_balances", 3, balances),
		function("field", 2, typedField),
		function("optional_field", 2, optionalField),
		function("without_nulls", 0, withoutNulls),
		function("code", 1, lookUpCode),
		function("int", 0, skippingBlank(wholeNumber)),
		function("decimal", 0, skippingBlank(decimal)),
		function("date", 1, skippingBlank(dateReader(asDay))),
		function("time", 1, skippingBlank(dateReader(asInstant))),
		function("format_date", 1, skippingBlank(formatDate)),
	},
}

// helper is a jq function written in Go.
type helper func(value any, args []any) (any, error)

func function(name string, arguments int, run helper) gojq.CompilerOption {
	return gojq.WithFunction(name, arguments, arguments, func(value any, args []any) any {
		result, err := run(value, args)
		if err != nil {
			return err
		}
		return result
	})
}

func skippingBlank(run helper) helper {
	return func(value any, args []any) (any, error) {
		if value == nil || value == "" {
			return nil, nil
		}
		return run(value, args)
	}
}

func textOf(value any) string {
	text, _ := asText(value)
	return strings.TrimSpace(text)
}

func required(value any, _ []any) (any, error) {
	if value == nil {
		return nil, &badValue{problem: missing}
	}
	return value, nil
}

// lookUpCode is code(TABLE).
func lookUpCode(value any, args []any) (any, error) {
	if value == nil {
		return nil, nil
	}
	table, _ := args[0].(map[string]any)
	code, err := asText(value)
	meaning, known := table[code]
	if err != nil || !known {
		return nil, &badValue{value: value, problem: "is a code that the mapping's table lacks"}
	}
	return meaning, nil
}

func unaccent(value any, _ []any) (any, error) { return vn.Unaccent(textOf(value)), nil }
