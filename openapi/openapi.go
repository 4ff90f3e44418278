// Package openapi embeds the contracts, so that programs can check replies against them.
package openapi

import (
	"embed"
	"fmt"
	"net/url"
	"path"

	"github.com/getkin/kin-openapi/openapi3"
)

// Files holds every contract.
//
//go:embed *.yaml
var Files embed.FS

// Load parses one contract, such as "loan", with the files that it refers to.
func Load(name string) (*openapi3.T, error) {
	loader := openapi3.NewLoader()
	loader.IsExternalRefsAllowed = true
	loader.ReadFromURIFunc = func(_ *openapi3.Loader, location *url.URL) ([]byte, error) {
		return Files.ReadFile(path.Base(location.Path))
	}
	doc, err := loader.LoadFromURI(&url.URL{Path: name + ".yaml"})
	if err != nil {
		return nil, fmt.Errorf("contract %s: %w", name, err)
	}
	return doc, nil
}
