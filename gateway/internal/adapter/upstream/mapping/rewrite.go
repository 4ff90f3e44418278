package mapping

import (
	"strconv"
	"strings"

	"github.com/itchyny/gojq"
)

// site is a place where an expression reads a field.
type site struct {
	spelling string // as written: .summary.total
	line     int
	variable string // the variable that it starts from, if any
	first    string // the name of its first step from the input, if any
}

// rewriter changes a syntax tree so that a run keeps a trail of the fields that it reads,
// and of the nulls that it tests or lets into text. The results stay the same.
type rewriter struct {
	*compiler
	lines *locator
	// bound gives the field behind a variable, after `.field as $variable`.
	bound map[string]string
}

func (r *rewriter) rewrite(query *gojq.Query) {
	if query.Term != nil {
		expandShorthand(query.Term)
	}
	read := r.siteOf(query.Term)
	r.noteBindings(query)
	if text, isText := literalText(query); isText {
		r.texts[text] = true
	}
	if raisesText(query.Term) {
		defer noteRaising(query.Term.Func, r.lines.lineOf("error("))
	}
	for _, child := range children(query) {
		r.rewrite(child)
	}
	if query.Term == nil {
		rewriteOperator(query)
		return
	}
	rewriteTerm(query.Term)
	if read != nil {
		r.trace(query, *read)
	}
}

func isLiteral(query *gojq.Query) bool {
	_, is := literalText(query)
	return is
}

func (r *rewriter) noteBindings(query *gojq.Query) {
	for _, pattern := range query.Patterns {
		delete(r.bound, pattern.Name)
		if term := query.Left.Term; pattern.Name != "" && term != nil && isField(term) {
			r.bound[pattern.Name] = term.String()
		}
	}
}

// expandShorthand makes {id} into {id: .id}, which is a read like any other.
func expandShorthand(term *gojq.Term) {
	if term.Object == nil {
		return
	}
	for _, pair := range term.Object.KeyVals {
		if pair.Val == nil && pair.Key != "" && pair.Key[0] != '$' {
			pair.Val = &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeIndex, Index: &gojq.Index{Name: pair.Key}}}
		}
	}
}

func isField(term *gojq.Term) bool {
	startsPlainly := term.Type == gojq.TermTypeIndex || term.Type == gojq.TermTypeIdentity || term.Type == gojq.TermTypeFunc
	return startsPlainly && len(indexes(term)) > 0
}

// siteOf is nil for a term that reads no field.
func (r *rewriter) siteOf(term *gojq.Term) *site {
	if term == nil {
		return nil
	}
	var name string
	if term.Func != nil {
		name = term.Func.Name
	}
	picksItem := (name == "first" || name == "last") && len(term.Func.Args) == 0
	if !isField(term) && !picksItem && r.bound[name] == "" && name != "$item" && name != "$page" {
		return nil
	}
	read := &site{spelling: term.String(), line: r.lines.lineOf(term.String())}
	if strings.HasPrefix(name, "$") {
		read.variable = name
	}
	if field := r.bound[name]; field != "" {
		read.spelling = field + strings.TrimPrefix(read.spelling, name)
	}
	if steps := indexes(term); name == "" && steps[0].Str != nil {
		read.first = steps[0].Str.Str
	} else if name == "" {
		read.first = steps[0].Name
		if steps[0].Start != nil {
			read.first, _ = literalText(steps[0].Start)
		}
	}
	return read
}

// trace makes TERM into (_start(...) | TERM | _read(...)).
func (r *rewriter) trace(query *gojq.Query, read site) {
	number := &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeNumber, Number: strconv.Itoa(len(r.sites))}}
	r.sites = append(r.sites, read)
	base := identity()
	if read.variable != "" {
		base = callTo(read.variable)
	}
	query.Term = pipe(onTrail("_start", number, base), &gojq.Query{Term: query.Term}, onTrail("_read", number)).Term
}

func onTrail(name string, args ...*gojq.Query) *gojq.Query {
	return callTo(name, append([]*gojq.Query{callTo(trailVariable)}, args...)...)
}

func tested(query *gojq.Query) *gojq.Query { return pipe(query, onTrail("_tested")) }

func rewriteOperator(query *gojq.Query) {
	switch query.Op {
	case gojq.OpAlt:
		// `// null` stands in for nothing, so the null is still the field's.
		if query.Right.Term == nil || query.Right.Term.Type != gojq.TermTypeNull {
			query.Left = tested(query.Left)
		} else {
			query.Right = pipe(onTrail("_found_nothing"), query.Right)
		}
	case gojq.OpEq, gojq.OpNe, gojq.OpAnd, gojq.OpOr:
		query.Left = tested(query.Left)
		query.Right = tested(query.Right)
	default: // The other operators do not test for null.
	}
}

// guardAdditions sends + and += through checkAddable.
func guardAdditions(query *gojq.Query) {
	for _, child := range children(query) {
		guardAdditions(child)
	}
	var guard string
	switch {
	case query.Op == gojq.OpUpdateAdd:
		guard = "_increase"
	case query.Op != gojq.OpAdd:
		return
	case isLiteral(query.Left) || isLiteral(query.Right):
		guard = "_join"
	default:
		guard = "_plus"
	}
	*query = gojq.Query{FuncDefs: query.FuncDefs, Term: callTo(guard, query.Left, query.Right).Term}
}

func rewriteTerm(term *gojq.Term) {
	if term.Str != nil {
		for i, part := range term.Str.Queries {
			if !isLiteral(part) {
				term.Str.Queries[i] = pipe(part, onTrail("_spelt"))
			}
		}
	}
	if term.If == nil {
		return
	}
	term.If.Cond = tested(term.If.Cond)
	for _, branch := range term.If.Elif {
		branch.Cond = tested(branch.Cond)
	}
	for _, result := range branches(term.If) {
		if result.Term != nil && (result.Term.Type == gojq.TermTypeNull || result.String() == "empty") {
			result.Term = pipe(onTrail("_chose_null"), &gojq.Query{Term: result.Term}).Term
		}
	}
}
