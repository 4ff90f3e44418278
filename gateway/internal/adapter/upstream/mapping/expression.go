package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/itchyny/gojq"
	"go.yaml.in/yaml/v3"
)

// scope is what an expression sees besides its input.
type scope struct {
	in, today, item, page, status, token any
	// now is read once for an operation, so that a time which is sent is the time which was signed.
	now int

	required     map[string]bool // the calls that were made and had to succeed, by name
	itemRequired bool            // $item came from such a call
	destination  destination
}

var variables = []string{"$in", "$today", "$item", "$page", "$status", "$token", "$now", secretsVariable, trailVariable}

// Expression is a jq program that knows where it was written.
type Expression struct {
	place
	source string
	// Both programs give the same results. The traced one also keeps a trail, and is about half as fast.
	plain, traced *gojq.Code
	strict        bool
	sites         []site
	texts         fileTexts

	supplies *supplies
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

// evaluate gives the program's one result, or nil where it has none.
func (e *Expression) evaluate(ctx context.Context, input any, s scope) (any, error) {
	value, t, err := e.run(ctx, e.plain, input, s)
	if err != nil && !TimedOut(err) {
		value, t, err = e.run(ctx, e.traced, input, s) // It fails again, and names the field.
	}
	if err != nil {
		return nil, err
	}
	return e.withoutMarks(value, t)
}

// run also gives the trail, which holds the fields that were read if the program is the traced one.
func (e *Expression) run(ctx context.Context, program *gojq.Code, input any, s scope) (any, *trail, error) {
	bounded := &stopwatch{Context: ctx, started: time.Now()}
	t := &trail{scope: s, strict: e.strict, input: input, sites: e.sites, texts: e.texts, bases: map[int]any{}}
	results := program.RunWithContext(bounded, input, s.in, s.today, s.item, s.page, s.status, s.token, s.now, e.supplies.secrets, t)
	first, found := results.Next()
	if !found {
		return nil, t, nil // gojq may panic when it is asked again.
	}
	if err, failed := first.(error); failed {
		return nil, nil, cmp.Or[error](ctx.Err(), t.explain(e.place, err))
	}
	second, more := results.Next()
	if err, failed := second.(error); failed {
		return nil, nil, cmp.Or[error](ctx.Err(), t.explain(e.place, err))
	}
	if more {
		return nil, nil, e.fault(errors.New("it gives several results; wrap it in [ ] to make a list"))
	}
	return first, t, nil
}

func (e *Expression) holds(ctx context.Context, input any, s scope) (bool, error) {
	value, err := e.evaluate(ctx, input, s)
	return value != nil && value != false, err
}
