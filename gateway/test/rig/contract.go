package rig

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"sovay/openapi"
)

var contracts sync.Map

// Contract gives a file of openapi/, by its name.
func Contract(name string) *openapi3.T {
	load, _ := contracts.LoadOrStore(name, sync.OnceValue(func() *openapi3.T {
		document, err := openapi.Load(name)
		if err != nil {
			panic(err)
		}
		return document
	}))
	return load.(func() *openapi3.T)()
}

// Obeys says how a reply breaks a contract. The path is escaped, and relative to the contract's server.
func Obeys(contract, method, path string, response *http.Response, body []byte) error {
	path, _, _ = strings.Cut(path, "?")
	operation := operationOf(Contract(contract), method, path)
	if operation == nil && response.StatusCode == http.StatusNotFound {
		return nil
	}
	if operation == nil {
		return fmt.Errorf("%s.yaml has no %s %s", contract, method, path)
	}
	described := operation.Responses.Status(response.StatusCode)
	if described == nil {
		described = operation.Responses.Default()
	}
	mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	content := described.Value.Content[mediaType]
	if content == nil {
		return fmt.Errorf("%s %s: the contract has no %d in %q", method, path, response.StatusCode, mediaType)
	}
	if mediaType != "application/json" {
		return nil
	}
	var value any
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	if err := content.Schema.Value.VisitJSON(value); err != nil {
		return fmt.Errorf("%s %s: %.600s breaks the contract: %.900s", method, path, body, err.Error())
	}
	return nil
}

// operationOf prefers the path with the fewest parameters.
func operationOf(document *openapi3.T, method, path string) *openapi3.Operation {
	asked := strings.Split(path, "/")
	for _, pattern := range document.Paths.InMatchingOrder() {
		parts := strings.Split(pattern, "/")
		matches := len(parts) == len(asked)
		for i := 0; matches && i < len(parts); i++ {
			matches = parts[i] == asked[i] || strings.HasPrefix(parts[i], "{")
		}
		if operation := document.Paths.Value(pattern).GetOperation(method); matches && operation != nil {
			return operation
		}
	}
	return nil
}
