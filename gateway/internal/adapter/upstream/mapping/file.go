// Package mapping translates the gateway's upstream operations into a lender's own API, as a YAML file with jq says.
// It builds requests and reads replies; sending them is up to its caller.
package mapping

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"sovay/gateway/internal/adapter/upstream/shape"
	"sovay/gateway/internal/platform/textfile"
)

// File is a mapping file. An operation that it does not name stays native.
type File struct {
	Version      int                   `yaml:"version"`
	Definitions  *Expression           `yaml:"definitions"`
	Headers      map[string]*Template  `yaml:"headers"`
	Errors       []Rule                `yaml:"errors"`
	Login        *Operation            `yaml:"login"`
	Logins       map[string]*Operation `yaml:"logins"`
	Signature    *Signature            `yaml:"signature"`
	Deduplicates bool                  `yaml:"deduplicates"`
	Unsupported  []string              `yaml:"unsupported"`
	Channels     []string              `yaml:"channels"`
	Operations   map[string]*Operation `yaml:"operations"`

	words             words // of what serves every call
	notes             []note
	usesListedFigures bool
	supplies          supplies
}

// Operation is one or more calls, and the reply that is made of their results.
type Operation struct {
	Calls []*Call     `yaml:"calls"`
	Reply *Expression `yaml:"reply"`

	file     *File
	contract *shape.Shape
	words    words // of its expressions, the file's rules and headers, and the definitions that they reach
}

// Call is one request, or one for each item or page.
type Call struct {
	Name       string               `yaml:"name"`
	When       *Expression          `yaml:"when"`
	Each       *Expression          `yaml:"each"`
	Optional   bool                 `yaml:"optional"`
	Connection ConnectionName       `yaml:"connection"`
	Write      bool                 `yaml:"write"`
	Method     string               `yaml:"method"`
	Path       *Template            `yaml:"path"`
	Query      map[string]*Template `yaml:"query"`
	Headers    map[string]*Template `yaml:"headers"`
	JSON       *Expression          `yaml:"json"`
	Form       *Expression          `yaml:"form"`
	Parts      *Expression          `yaml:"multipart"`
	XML        *Template            `yaml:"xml"`
	NextPage   *Expression          `yaml:"next_page"`
	Errors     []Rule               `yaml:"errors"`
	// SkipUnnamed leaves out of a JSON reply the fields that the operation does not spell.
	SkipUnnamed bool `yaml:"skip_unnamed"`

	where string // the file and line
}

// Rule gives a meaning to replies that match it, whatever their HTTP status.
type Rule struct {
	When   *Expression `yaml:"when"`
	Means  Outcome     `yaml:"means"`
	Reason *Expression `yaml:"reason"`
	Code   *Expression `yaml:"code"`
}

// Signature is the lender's way of signing a request with an HMAC.
type Signature struct {
	Text    *Template            `yaml:"text"`
	Hash    string               `yaml:"hash"`
	Headers map[string]*Template `yaml:"headers"`
}

// Contracts are the replies of the operations of all systems, by id, since one file may serve several.
type Contracts map[string]*shape.Shape

// Load reads and compiles a file.
func Load(path string, contracts Contracts) (*File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data, contracts)
}

// Parse is Load for a file that has been read.
func Parse(name string, data []byte, contracts Contracts) (*File, error) {
	file := &File{words: words{}}
	if err := textfile.YAML(name, data, file); err != nil {
		return nil, err
	}
	if file.Version != 1 && file.Version != 2 {
		return nil, textfile.Errorf(name, 0, "it should start with `version: 2`, or `version: 1` for an older file")
	}
	c, err := newCompiler(name, file)
	if err != nil {
		return nil, err
	}
	c.spelt = file.words
	c.templates(file.Headers)
	c.reviewParameters(file.Headers)
	c.rules(file.Errors)
	outline := textfile.OutlineOf(data)
	if file.Login != nil {
		c.operation(file, file.Login, nil, outline.Lines("login")(0))
	}
	for _, connection := range slices.Sorted(maps.Keys(file.Logins)) {
		c.operation(file, file.Logins[connection], nil, outline.Lines("logins", connection)(0))
	}
	if s := file.Signature; s != nil {
		c.template(s.Text)
		c.templates(s.Headers)
		c.must(s.Text != nil && len(s.Headers) > 0 && (s.Hash == "" || hashes[s.Hash] != 0), outline.Lines("signature")(0),
			"a signature needs text and headers; its hash is sha256 (the default), sha512, sha1 or md5")
	}
	for i, channel := range file.Channels {
		line := outline.Lines("channels")(i)
		c.must(channel == "sms" || channel == "email", line, "%q is not a channel; they are sms and email", channel)
	}
	known := slices.Sorted(maps.Keys(contracts))
	unknown := "%q is not an operation; they are " + strings.Join(known, ", ")
	for i, id := range file.Unsupported {
		line := outline.Lines("unsupported")(i)
		c.must(slices.Contains(known, id), line, unknown, id)
		c.must(file.Operations[id] == nil, line, "%s is both mapped and unsupported", id)
	}
	for _, id := range slices.Sorted(maps.Keys(file.Operations)) {
		line := outline.Lines("operations", id)(0)
		c.must(slices.Contains(known, id), line, unknown, id)
		c.operationID = id
		c.operation(file, file.Operations[id], contracts[id], line)
	}
	file.notes = c.notes
	file.usesListedFigures = usesListedFigures(data)
	file.Supply(nil, time.Now)
	return file, c.err()
}

func (c *compiler) operation(file *File, operation *Operation, contract *shape.Shape, line int) {
	if operation == nil || (operation.Reply == nil && len(operation.Calls) == 0) {
		c.must(false, line, "an operation needs calls, a reply, or both")
		return
	}
	operation.file = file
	operation.contract = contract
	operation.words = maps.Clone(file.words)
	c.spelt = operation.words
	compiled, _ := c.expression(operation.Reply)
	if compiled != nil {
		c.reviewKeys(definition{body: c.parse(operation.Reply), in: operation.Reply, scope: c.own}, contract)
	}
	names := map[string]bool{}
	for _, call := range operation.Calls {
		if call == nil || call.Path == nil || call.Name == "" || names[call.Name] {
			c.must(false, line, "each call needs a path, and a name of its own")
			continue
		}
		names[call.Name] = true
		c.call(call)
	}
}

func (c *compiler) call(call *Call) {
	for _, expression := range []*Expression{call.When, call.Each, call.JSON, call.Form, call.Parts, call.NextPage} {
		c.expression(expression)
	}
	call.Connection.file = c.file
	c.template(call.Path)
	c.template(call.XML)
	c.templates(call.Query)
	c.templates(call.Headers)
	c.reviewParameters(call.Query)
	c.reviewParameters(call.Headers)
	c.rules(call.Errors)
	bodies := len(slices.DeleteFunc([]bool{call.JSON != nil, call.Form != nil, call.Parts != nil, call.XML != nil}, func(has bool) bool { return !has }))
	if call.Method = strings.ToUpper(call.Method); call.Method == "" {
		call.Method = []string{http.MethodGet, http.MethodPost}[min(bodies, 1)]
	}
	call.where = call.Path.where()
	line := call.Path.line
	c.must(bodies <= 1, line, "a call has one of json, form, multipart and xml at most")
	c.must(slices.Contains([]string{"GET", "POST", "PUT", "PATCH", "DELETE"}, call.Method), line, "%q is not an HTTP method", call.Method)
	c.must(strings.HasPrefix(call.Path.source, "/") && !strings.ContainsAny(strings.Join(call.Path.literals, ""), "?#"), line,
		"a path starts with / and holds no ?; put parameters under query")
}

func (c *compiler) rules(rules []Rule) {
	for _, rule := range rules {
		if rule.When == nil {
			c.must(false, 0, "each entry of errors needs `when`")
			continue
		}
		c.expression(rule.When)
		c.expression(rule.Reason)
		c.expression(rule.Code)
		c.must(slices.Contains(Outcomes, rule.Means), rule.When.line, "means should be one of %s, not %q", fmt.Sprint(Outcomes), rule.Means)
	}
}
