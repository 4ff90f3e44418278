package content

import (
	"bytes"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

var (
	htmlTag     = regexp.MustCompile(`<[^>]*>`)
	htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)
	// A table may be wider than a phone, so it scrolls in a frame that the keyboard can reach.
	framedTables = strings.NewReplacer("<table>", `<div class="table-frame" tabindex="0"><table>`, "</table>", "</table></div>")
)

// renderPage gives the first heading as plain text, and the rest as HTML.
func (c *Content) renderPage(at spot, written string) (title, body string) {
	for i, line := range strings.Split(written, "\n") {
		at.line = i + 1
		for _, used := range placeholder.FindAllStringSubmatch(line, -1) {
			at.must(slices.Contains(brandValues, used[1]), "%s is not one of {%s}", used[0], strings.Join(brandValues, "}, {"))
		}
	}
	source := markdownSource(written)
	document := markdown.Parser().Parse(text.NewReader(source))
	render := func(node ast.Node) string {
		var out strings.Builder
		_ = markdown.Renderer().Render(&out, source, node) // A builder takes every write.
		return c.fill(out.String(), nil, html.EscapeString)
	}

	at.line = 1
	heading, found := document.FirstChild().(*ast.Heading)
	if !found || heading.Level != 1 || !heading.HasChildren() {
		at.must(false, `a page starts with its title, such as "# Biểu phí"`)
		return "", ""
	}
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The visitor returns no error.
		if entering {
			c.prepare(at, node, source)
		}
		return ast.WalkContinue, nil
	})
	title = strings.TrimSpace(html.UnescapeString(htmlTag.ReplaceAllString(render(heading), "")))
	document.RemoveChild(document, heading)
	return title, framedTables.Replace(render(document))
}

// prepare fits a node to the app, where the page's title is a heading of the second level.
func (c *Content) prepare(at spot, node ast.Node, source []byte) {
	switch node := node.(type) {
	case *ast.Heading:
		node.Level = min(max(node.Level+1, 3), 6)
	case *ast.Link:
		node.Destination = []byte(addressOf(c.plain(string(node.Destination), nil)))
	case *ast.Image:
		at.line = 0
		node.Destination = []byte(PicturePath + at.picture(strings.TrimPrefix(string(node.Destination), "../")))
	case *ast.HTMLBlock:
		segments := text.NewSegments()
		segments.AppendAll(node.Lines().Sliced(0, node.Lines().Len()))
		if node.HasClosure() {
			segments.Append(node.ClosureLine)
		}
		at.refuseHTML(segments, source)
	case *ast.RawHTML:
		at.refuseHTML(node.Segments, source)
	}
}

// addressOf reads a link to another page's file, or to a site without its scheme. A browser would look for both under /pages/.
func addressOf(link string) string {
	file, _, _ := strings.Cut(strings.ToLower(link), "#")
	if parts := pageFileName.FindStringSubmatch(path.Clean(file)); parts != nil {
		return "/pages/" + parts[1]
	}
	if strings.HasPrefix(file, "www.") {
		return "https://" + link
	}
	return link
}

// refuseHTML lets only comments pass. The renderer leaves HTML out, and a clause must not vanish unnoticed.
func (s spot) refuseHTML(segments *text.Segments, source []byte) {
	s.line = 1 + bytes.Count(source[:segments.At(0).Start], []byte("\n"))
	left := bytes.TrimSpace(htmlComment.ReplaceAll(segments.Value(source), nil))
	s.must(len(left) == 0, `%.30q is HTML, which a page cannot show; use Markdown, and write \< for the sign itself`, left)
}
