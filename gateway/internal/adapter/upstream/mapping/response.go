package mapping

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"slices"
)

// Response is what came back.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
	// MediaType is the body's, such as text/plain.
	MediaType string
	// Decoded says that a header or a byte-order mark named the charset, so an XML declaration does not count.
	Decoded bool
}

// IsPlainText is a body of words that is no document. A 202 counts whatever its type, as Kannel calls its own HTML.
func (r Response) IsPlainText() bool {
	text := bytes.TrimSpace(r.Body)
	startsDocument := bytes.HasPrefix(text, []byte("<")) || bytes.HasPrefix(text, []byte("{"))
	return !startsDocument && (r.MediaType == "text/plain" || r.Status == http.StatusAccepted)
}

// Outcome is what a reply means.
type Outcome string

// The outcomes.
const (
	OK           Outcome = "ok"
	NotFound     Outcome = "not_found"
	Refused      Outcome = "refused"      // on business grounds
	Closed       Outcome = "closed"       // for nightly processing
	Unauthorized Outcome = "unauthorized" // the gateway's credentials
	BadCall      Outcome = "bad_call"     // the system did not understand
	Throttled    Outcome = "throttled"    // the system asks for fewer calls
	Failed       Outcome = "failed"
)

// Outcomes are what a rule may say that a reply means.
var Outcomes = []Outcome{OK, NotFound, Refused, Closed, Unauthorized, BadCall, Throttled, Failed}

// Reason is why a system refused, in both languages. A system that speaks only one has the same text in both.
type Reason struct{ Vi, En string }

// ReasonOf reads a text, or an object {vi, en} in which either language stands in for a missing one.
func ReasonOf(value any) Reason {
	languages, isObject := value.(map[string]any)
	if !isObject {
		return Reason{Vi: textOf(value), En: textOf(value)}
	}
	vi, en := textOf(languages["vi"]), textOf(languages["en"])
	return Reason{Vi: cmp.Or(vi, en), En: cmp.Or(en, vi)}
}

// In gives the reason in a language.
func (r Reason) In(language string) string {
	if language == "en" {
		return r.En
	}
	return r.Vi
}

// ErrGarbled is a reply that is not JSON, XML or plain text, such as a web page.
var ErrGarbled = errors.New("the reply is not well-formed")

// OutcomeOf is what an HTTP status means where no rule says otherwise.
func OutcomeOf(status int) Outcome {
	switch {
	case status >= 200 && status < 300:
		return OK
	case status == http.StatusNotFound:
		return NotFound
	case status == http.StatusConflict || status == http.StatusUnprocessableEntity:
		return Refused
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return Unauthorized
	case status == http.StatusTooManyRequests:
		return Throttled
	case status >= 400 && status < 500:
		return BadCall
	}
	return Failed
}

// IsPDF goes by the bytes, since servers label a file in many ways.
func IsPDF(body []byte) bool { return bytes.HasPrefix(body, []byte("%PDF-")) }

// decodeBody gives a garbled body too, for the rules: as text, where it is neither JSON nor XML. A PDF is its base64.
func decodeBody(response Response, wanted words) (any, error) {
	if IsPDF(response.Body) {
		return base64.StdEncoding.EncodeToString(response.Body), nil
	}
	data := bytes.TrimSpace(bytes.TrimPrefix(response.Body, []byte("\ufeff")))
	if len(data) == 0 {
		return nil, nil
	}
	var value any
	var err error
	if data[0] == '<' {
		value, err = decodeXML(data, response.Decoded)
	} else {
		value, err = decodeFields(data, wanted)
	}
	switch {
	case err != nil && response.IsPlainText():
		return string(data), nil
	case err != nil:
		return string(response.Body), ErrGarbled
	case data[0] == '<' && isWebPage(value):
		return value, ErrGarbled
	}
	return value, nil
}

// read gives a reply's body, or its Verdict. The call's rules come before the file's, and the first match wins.
func (r *run) read(ctx context.Context, c *Call, response Response, s scope) (any, error) {
	var wanted words
	if c.SkipUnnamed && !r.input.WholeReplies {
		wanted = r.words
	}
	body, garbled := decodeBody(response, wanted)
	s.status = response.Status
	verdict := &Verdict{
		Outcome: OutcomeOf(response.Status), Status: response.Status,
		Call: c.Name, Later: len(s.required) > 0, Where: c.where,
	}
	for _, rule := range slices.Concat(c.Errors, r.file.Errors) {
		matches, err := rule.When.holds(ctx, body, s)
		if err != nil && garbled == nil && verdict.Outcome == OK {
			return nil, err
		}
		if matches {
			verdict.follow(ctx, rule, body, s)
			garbled = nil
			break
		}
	}
	if verdict.Outcome != OK {
		return nil, verdict
	}
	if garbled != nil {
		return nil, fmt.Errorf("%w (HTTP %d), call %s, %s", garbled, response.Status, c.Name, verdict.Where)
	}
	return body, nil
}
