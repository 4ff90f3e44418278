package cases

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/platform/redact"
)

const personalDataNotice = "# Recorded from a live system. Replace its personal data before you commit or share it.\n"

// Record saves the transcript of a mapped operation as a new case in a folder.
//
// The case takes only the input and the replies from the transcript. Its requests and result come from a rehearsal,
// so they hold the fixed time and UUIDs of a test, and nothing that was computed from a real secret.
func Record(ctx context.Context, folder string, transcript upstream.Transcript) error {
	file, err := upstream.LoadMapping(transcript.Mapping)
	if err != nil {
		return err
	}
	c, err := draft(folder, transcript)
	if err != nil {
		return err
	}
	p, err := c.perform(ctx, file)
	if err != nil {
		return err
	}
	if p.Outcome != transcript.Outcome || len(p.requests) != len(c.Exchanges) {
		return fmt.Errorf("it ended as %s, which its replies do not repeat offline", transcript.Outcome)
	}
	c.expect(p)
	data, err := c.encode()
	if err != nil {
		return err
	}
	return create(folder, c.Operation, personalDataNotice+redact.Text(string(data)))
}

// draft is a case that expects nothing yet, as it reads once it has been saved.
func draft(folder string, transcript upstream.Transcript) (*Case, error) {
	c := &Case{Operation: transcript.Operation, In: Value{transcript.In}, Today: transcript.Today}
	from, folderErr := filepath.Abs(folder)
	source, sourceErr := filepath.Abs(transcript.Mapping)
	relative, err := filepath.Rel(from, source)
	if err := errors.Join(folderErr, sourceErr, err); err != nil {
		return nil, err
	}
	if c.mappingPath(from) != source {
		c.Mapping = relative
	}
	c.Secrets, err = testKeys(transcript.PrivateKeys)
	if err != nil {
		return nil, err
	}
	for _, step := range transcript.Steps {
		c.Exchanges = append(c.Exchanges, Exchange{Reply: savedReply(step)})
	}
	data, err := c.encode()
	if err != nil {
		return nil, err
	}
	return parse(transcript.Operation, data)
}

// testKeys stand in for the private keys that a mapping signs with.
func testKeys(names []string) (map[string]string, error) {
	keys := map[string]string{}
	for _, name := range names {
		key, err := rsa.GenerateKey(rand.Reader, 2048)
		if err != nil {
			return nil, err
		}
		keys[name] = string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}))
	}
	return keys, nil
}

func savedReply(step upstream.Step) Reply {
	if step.Lost != nil {
		return Reply{Lost: true}
	}
	response := step.Response
	body := redact.Text(string(response.Body))
	reply := Reply{Status: response.Status, Body: Value{body}}
	decoded, _ := mapping.DecodeJSON([]byte(body)) // Any other body stays text.
	if object, isObject := decoded.(map[string]any); isObject {
		reply.Body = Value{object}
	}
	if contentType := response.MediaType; contentType != "" || response.Decoded {
		if response.Decoded {
			contentType = cmp.Or(contentType, "text/xml") + "; charset=utf-8"
		}
		reply.Headers = map[string]string{"Content-Type": contentType}
	}
	return reply
}

// expect makes the case ask for what the mapping did.
func (c *Case) expect(p performance) {
	for i, made := range p.requests {
		request := Request{Connection: made.Connection, Method: made.Method, Path: made.Path, Headers: map[string]string{}}
		for name := range made.Header {
			request.Headers[name] = made.Header.Get(name)
		}
		contentType := made.Header.Get("Content-Type")
		if strings.HasPrefix(contentType, "multipart/") {
			delete(request.Headers, "Content-Type") // Its boundary is random.
		} else if len(made.Body) > 0 {
			request.Body = Value{comparableBody(contentType, string(made.Body))}
		}
		c.Exchanges[i].Request = request
	}
	if p.Failure != nil {
		c.Outcome = p.Outcome
		c.Code = p.code()
		return
	}
	c.Result = Value{p.result(Value{})}
}

// create never replaces a file: it numbers the name until one is free.
func create(folder, name, text string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	path := filepath.Join(folder, name+".yaml")
	for number := 2; exists(path); number++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%d.yaml", name, number))
	}
	return os.WriteFile(path, []byte(text), 0o600)
}
