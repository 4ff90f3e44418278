package content

import (
	"html"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// By default goldmark drops raw HTML, and links that would run script.
// A column's alignment is an attribute, as the app's security policy forbids inline styles.
var markdown = goldmark.New(goldmark.WithExtensions(
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
))

// markdownSource mends text pasted from a word processor. It has no-break spaces, which Markdown does not take after "#" or "-".
func markdownSource(written string) []byte {
	return []byte(strings.ReplaceAll(written, "\u00a0", " "))
}

// fill replaces placeholders in one pass, so that a value is never read as another placeholder.
func (c *Content) fill(text string, values map[string]string, escape func(string) string) string {
	brand := map[string]string{"brand": c.Brand.Name, "hotline": c.Brand.Hotline, "email": c.Brand.Email}
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		name := strings.Trim(found, "{}")
		if value, given := values[name]; given {
			return escape(value)
		}
		return escape(brand[name])
	})
}

func (c *Content) plain(text string, values map[string]string) string {
	return strings.TrimSpace(c.fill(text, values, func(value string) string { return value }))
}

// html fills values in after the Markdown is rendered, so that they stay text.
func (c *Content) html(source string, values map[string]string) string {
	var out strings.Builder
	_ = markdown.Convert(markdownSource(source), &out) // A builder takes every write.
	return c.fill(out.String(), values, html.EscapeString)
}
