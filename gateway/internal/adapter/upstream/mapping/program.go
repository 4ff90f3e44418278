package mapping

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/itchyny/gojq"
)

var jqName = regexp.MustCompile(`\w+`)

// words are the names and texts that some jq spells. Each maps to itself, so that a decoder can reuse the string.
type words map[string]string

func wordsOf(source string) words {
	found := words{}
	for _, word := range slices.Concat(jqName.FindAllString(source, -1), strings.Split(source, `"`)) {
		found[word] = word
	}
	return found
}

// callable is a definition that expressions may call, in the two forms that they are compiled to.
type callable struct {
	words         words
	plain, traced *gojq.FuncDef
}

// helperCallables need no trail of their own: a fault names the field that the file gave them.
func helperCallables(helpers *gojq.Query) (all []callable) {
	for _, helper := range helpers.FuncDefs {
		all = append(all, callable{words: wordsOf(helper.String()), plain: helper, traced: helper})
	}
	return all
}

// reachable gives the definitions that a query may call, in their order, and adds their words to the query's.
// A definition can call only those before it.
func reachable(all []callable, spelt words) (plain, traced []*gojq.FuncDef) {
	for _, candidate := range slices.Backward(all) {
		name := candidate.plain.Name
		if spelt[name] != "" || isCalledUnnamed(name) {
			maps.Copy(spelt, candidate.words)
			plain = append(plain, candidate.plain)
			traced = append(traced, candidate.traced)
		}
	}
	slices.Reverse(plain)
	slices.Reverse(traced)
	return plain, traced
}

// isCalledUnnamed tells the functions that jq calls for "\(x)" and @uri, or that the rewriter puts in.
func isCalledUnnamed(name string) bool {
	return name == "tostring" || name == "tojson" || strings.HasPrefix(name, "_")
}
