package mapping

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"sovay/gateway/internal/platform/textfile"
)

// compiler gathers every fault of a file.
type compiler struct {
	file        string
	strict      bool // the file is of version 2
	options     []gojq.CompilerOption
	definitions []callable            // the helpers and the file's own
	own         map[string]definition // the file's own, as written
	sites       []site
	texts       fileTexts
	faults      []error
	notes       []note
	supplies    *supplies
	spelt       words  // gathers those of the expressions that are compiled
	operationID string // of the operation that is being compiled
}

func newCompiler(name string, file *File) (*compiler, error) {
	c := &compiler{file: name, strict: file.Version > 1, texts: fileTexts{}, spelt: words{}, supplies: &file.supplies}
	helpers := version1
	if c.strict {
		helpers = version2
	}
	builtIn, err := gojq.Parse(everyVersion.definitions + helpers.definitions + " .")
	if err != nil {
		return nil, err
	}
	c.definitions = helperCallables(builtIn)
	c.options = slices.Concat(everyVersion.functions, digestFunctions, helpers.functions)
	c.options = append(c.options, gojq.WithVariables(variables), function("uuid", 0, c.supplies.uuid))
	if file.Definitions != nil {
		c.define(file.Definitions)
	}
	return c, c.err()
}

// define lets every later expression call the file's own definitions.
func (c *compiler) define(e *Expression) {
	e.source += "\n."
	plain, traced := c.expression(e)
	if plain == nil {
		return
	}
	written := c.parse(e)
	c.own = withDefinitions(nil, written, e)
	for i, defined := range written.FuncDefs {
		c.definitions = append(c.definitions, callable{words: wordsOf(defined.String()), plain: plain.FuncDefs[i], traced: traced.FuncDefs[i]})
	}
}

func (c *compiler) must(holds bool, line int, format string, args ...any) {
	if holds {
		return
	}
	fault := textfile.Errorf(c.file, line, format, args...)
	// A definition that several operations share is told of once.
	if !slices.ContainsFunc(c.faults, func(told error) bool { return told.Error() == fault.Error() }) {
		c.faults = append(c.faults, fault)
	}
}

func (c *compiler) err() error { return errors.Join(c.faults...) }

// parse gives a new syntax tree, or nil after a fault.
func (c *compiler) parse(e *Expression) *gojq.Query {
	query, err := gojq.Parse(e.source)
	if err == nil {
		return query
	}
	line := e.line
	if syntax, isSyntax := errors.AsType[*gojq.ParseError](err); isSyntax {
		line += strings.Count(strings.TrimRight(e.source[:min(syntax.Offset, len(e.source))], "\n"), "\n")
	}
	c.must(false, line, "jq: %v", err)
	return nil
}

// expression compiles one, and gives its two rewritten forms, or nil after a fault.
func (c *compiler) expression(e *Expression) (plain, traced *gojq.Query) {
	if e == nil {
		return nil, nil
	}
	e.file = c.file
	e.strict = c.strict
	e.supplies = c.supplies
	plain = c.parse(e)
	if plain == nil {
		return nil, nil
	}
	faultsBefore := len(c.faults)
	c.review(plain, newLocator(e), c.own)
	if len(c.faults) > faultsBefore {
		return nil, nil
	}
	c.noteSecrets(plain, newLocator(e))
	spelt := wordsOf(plain.String())
	plainDefinitions, tracedDefinitions := reachable(c.definitions, spelt)
	maps.Copy(c.spelt, spelt)

	traced = c.parse(e)
	(&rewriter{compiler: c, lines: newLocator(e), bound: map[string]string{}}).rewrite(traced)
	e.sites = c.sites
	e.texts = c.texts
	e.plain = c.program(plain, plainDefinitions, e.line)
	e.traced = c.program(traced, tracedDefinitions, e.line)
	return plain, traced
}

func (c *compiler) program(query *gojq.Query, definitions []*gojq.FuncDef, line int) *gojq.Code {
	guardAdditions(query)
	whole := *query
	whole.FuncDefs = slices.Concat(definitions, query.FuncDefs)
	code, err := gojq.Compile(&whole, c.options...)
	c.must(err == nil, line, "jq: %v", err)
	return code
}
