package mapping

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Template is text with jq between {{ and }}. Each value is escaped for the place that the text goes to.
type Template struct {
	place
	source   string
	literals []string // one more than the holes
	holes    []*Expression
}

// UnmarshalYAML keeps the line, for errors.
func (t *Template) UnmarshalYAML(node *yaml.Node) (err error) {
	t.source, t.line, err = scalar(node)
	return err
}

func (c *compiler) template(t *Template) {
	if t == nil {
		return
	}
	t.file = c.file
	for rest := t.source; ; {
		literal, after, opened := strings.Cut(rest, "{{")
		if t.literals = append(t.literals, literal); !opened {
			return
		}
		line := t.line + strings.Count(t.source[:len(t.source)-len(after)], "\n")
		source, after, closed := strings.Cut(after, "}}")
		c.must(closed, line, "{{ has no }}")
		hole := &Expression{source: source, place: place{line: line}}
		c.expression(hole)
		t.holes, rest = append(t.holes, hole), after
	}
}

func (c *compiler) templates(named map[string]*Template) {
	for name, t := range named {
		c.must(t != nil, 0, "%s has no value", name)
		c.template(t)
	}
}

// render also tells whether the template is one hole whose value is null, which leaves a parameter out.
func (t *Template) render(ctx context.Context, input any, s scope, escape func(any) (string, error)) (text string, absent bool, err error) {
	var out strings.Builder
	for i, hole := range t.holes {
		value, err := hole.evaluateFor(ctx, intoText, input, s)
		if err != nil {
			return "", false, err
		}
		escaped, err := escape(value)
		if err != nil {
			return "", false, hole.fault(err)
		}
		out.WriteString(t.literals[i] + escaped)
		absent = value == nil
	}
	out.WriteString(t.literals[len(t.holes)])
	return out.String(), absent && out.Len() == 0, nil
}

func renderAll(ctx context.Context, named map[string]*Template, input any, s scope, escape func(any) (string, error), set func(name, value string)) error {
	for name, t := range named {
		text, absent, err := t.render(ctx, input, s, escape)
		if err != nil {
			return err
		}
		if !absent {
			set(name, text)
		}
	}
	return nil
}

func asText(value any) (string, error) {
	switch value := value.(type) {
	case nil:
		return "", nil
	case string:
		return value, nil
	case json.Number:
		return value.String(), nil
	case int:
		return strconv.Itoa(value), nil
	case []any, map[string]any:
		return "", errors.New("a list or an object cannot stand in text")
	}
	text, err := json.Marshal(value)
	return string(text), err
}

// PathSegment escapes text as one segment of a path. It refuses what would reach another path.
func PathSegment(text string) (string, error) {
	if text == "" || text == "." || text == ".." {
		return "", errors.New("a path cannot hold an empty value, or one of dots")
	}
	return url.PathEscape(text), nil
}

func asSegment(value any) (string, error) {
	text, err := asText(value)
	if err != nil {
		return "", err
	}
	return PathSegment(text)
}

func asHeader(value any) (string, error) {
	text, err := asText(value)
	if strings.ContainsAny(text, "\r\n\x00") {
		return "", errors.New("a header cannot hold a line break")
	}
	return text, err
}
