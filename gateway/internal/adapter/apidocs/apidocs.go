// Package apidocs draws the contracts of openapi/ as pages that need no network.
package apidocs

import (
	_ "embed"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"sovay/openapi"
)

// contracts are in the order of the pages' menu. The first is also the page at /.
var contracts = []string{
	"gateway", "support", "loan", "crm", "consent", "messaging", "upstream", "hooks", "sender", "qa", "gateway-qa",
}

//go:embed page.html
var pageSource string

var (
	functions = template.FuncMap{"type": describe, "has": slices.Contains[[]string], "parts": parts}
	page      = template.Must(template.New("page").Funcs(functions).Parse(pageSource))
)

// Handler serves a contract's page at /NAME and its file at /NAME.yaml.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if strings.HasSuffix(name, ".yaml") {
			http.ServeFileFS(w, r, openapi.Files, name)
			return
		}
		if name == "" {
			name = contracts[0]
		}
		doc, err := openapi.Load(name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		values := map[string]any{"Name": name, "Contracts": contracts, "Doc": doc}
		_ = page.Execute(w, values) // It fails only when the reader has gone.
	})
}

// parts are a schema itself, and those that it is made of.
func parts(ref *openapi3.SchemaRef) openapi3.SchemaRefs {
	return append(openapi3.SchemaRefs{ref}, ref.Value.AllOf...)
}

// describe names a type, with a link to each schema that it refers to. Its text comes only from the embedded contracts.
func describe(ref *openapi3.SchemaRef) template.HTML {
	if ref.Ref != "" {
		file, _, _ := strings.Cut(ref.Ref, "#")
		return template.HTML(fmt.Sprintf(`<a href="%s#%s">%[2]s</a>`, strings.TrimSuffix(file, ".yaml"), path.Base(ref.Ref)))
	}
	schema := ref.Value
	join := func(refs openapi3.SchemaRefs, word template.HTML) (text template.HTML) {
		for i, part := range refs {
			if i > 0 {
				text += word
			}
			text += describe(part)
		}
		return text
	}
	var text template.HTML
	switch {
	case schema.OneOf != nil:
		text = join(schema.OneOf, " or ")
	case schema.AllOf != nil:
		text = join(schema.AllOf, " with ")
	case schema.Items != nil:
		text = "list of " + describe(schema.Items)
	case len(schema.Properties) == 1 && schema.Properties["data"] != nil:
		text = "data: " + describe(schema.Properties["data"])
	case schema.Enum != nil:
		text = template.HTML(template.HTMLEscapeString("one of " + fmt.Sprint(schema.Enum)))
	case schema.Type != nil:
		text = template.HTML(template.HTMLEscapeString(strings.TrimSpace(schema.Type.Slice()[0] + " " + schema.Format)))
	}
	if schema.Nullable {
		text += " or null"
	}
	return text
}
