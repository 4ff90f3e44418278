package mapping

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/itchyny/gojq"
	"go.yaml.in/yaml/v3"

	"sovay/gateway/internal/textfile"
)

// expressionDeadline stops an expression that would never end.
const expressionDeadline = time.Second

// scope is what an expression sees besides its input.
type scope struct{ in, today, item, page, status any }

var variables = []string{"$in", "$today", "$item", "$page", "$status"}

type place struct {
	file string
	line int
}

// Expression is a jq program that knows where it was written.
type Expression struct {
	place
	source string
	code   *gojq.Code
}

// UnmarshalYAML keeps the line, for errors.
func (e *Expression) UnmarshalYAML(node *yaml.Node) (err error) {
	e.source, e.line, err = scalar(node)
	return err
}

func scalar(node *yaml.Node) (text string, line int, err error) {
	if node.Kind != yaml.ScalarNode {
		return "", 0, fmt.Errorf("line %d: put this in quotes or under |, since YAML reads { and [ as its own", node.Line)
	}
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		return node.Value, node.Line + 1, nil
	}
	return node.Value, node.Line, nil
}

// Fault is a mapping that could not handle its input.
type Fault struct {
	Where  string
	Detail error // may quote a customer's data, so it is for an engineer's terminal and never for a log
}

func (f *Fault) Error() string { return f.Where + ": the mapping failed on this data" }

func (p place) fault(detail error) error {
	return &Fault{Where: fmt.Sprintf("%s: line %d", p.file, p.line), Detail: detail}
}

// evaluate gives the program's one result, or nil where it has none.
func (e *Expression) evaluate(ctx context.Context, input any, s scope) (any, error) {
	bounded, cancel := context.WithTimeout(ctx, expressionDeadline)
	defer cancel()
	results := e.code.RunWithContext(bounded, input, s.in, s.today, s.item, s.page, s.status)
	first, _ := results.Next()
	second, more := results.Next()
	for _, result := range []any{first, second} {
		if err, failed := result.(error); failed {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			return nil, e.fault(err)
		}
	}
	if more {
		return nil, e.fault(errors.New("it gives several results; wrap it in [ ] to make a list"))
	}
	return first, nil
}

func (e *Expression) holds(ctx context.Context, input any, s scope) (bool, error) {
	value, err := e.evaluate(ctx, input, s)
	return value != nil && value != false, err
}

// compiler gathers every fault of a file.
type compiler struct {
	file        string
	definitions []*gojq.FuncDef
	faults      []error
}

func newCompiler(file string, definitions *Expression) (*compiler, error) {
	builtIn, err := gojq.Parse(helperDefinitions)
	if err != nil {
		return nil, err
	}
	c := &compiler{file: file, definitions: builtIn.FuncDefs}
	if definitions != nil {
		definitions.source += "\n."
		c.definitions = c.expression(definitions)
	}
	return c, errors.Join(c.faults...)
}

func (c *compiler) must(holds bool, line int, format string, args ...any) {
	if !holds {
		c.faults = append(c.faults, textfile.Errorf(c.file, line, format, args...))
	}
}

// expression compiles one, and gives the definitions that it saw.
func (c *compiler) expression(e *Expression) []*gojq.FuncDef {
	if e == nil {
		return nil
	}
	e.file = c.file
	query, err := gojq.Parse(e.source)
	if err != nil {
		line := e.line
		if syntax, isSyntax := errors.AsType[*gojq.ParseError](err); isSyntax {
			line += strings.Count(strings.TrimRight(e.source[:min(syntax.Offset, len(e.source))], "\n"), "\n")
		}
		c.must(false, line, "jq: %v", err)
		return nil
	}
	query.FuncDefs = append(c.definitions[:len(c.definitions):len(c.definitions)], query.FuncDefs...)
	e.code, err = gojq.Compile(query, append([]gojq.CompilerOption{gojq.WithVariables(variables)}, helpers...)...)
	c.must(err == nil, e.line, "jq: %v", err)
	return query.FuncDefs
}
