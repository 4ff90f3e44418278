package cases

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
)

var (
	errNoReply = errors.New("no reply came")
	errSkipped = errors.New("skip_unnamed changes what the mapping does, so it reads a field whose name it does not spell; " +
		"spell the name, or take skip_unnamed out")
)

// performance is what a mapping did with a case's input and replies.
type performance struct {
	upstream.Rehearsed
	requests []mapping.Request
}

// perform runs the case twice, to prove that the fields which skip_unnamed leaves out make no difference.
func (c *Case) perform(ctx context.Context, file *mapping.File) (performance, error) {
	whole, err := c.rehearse(ctx, file, true)
	if err != nil {
		return whole, err
	}
	p, err := c.rehearse(ctx, file, false)
	if err == nil && !p.agreesWith(whole) {
		err = errSkipped
	}
	return p, err
}

func (p performance) agreesWith(other performance) bool {
	samePath := func(a, b mapping.Request) bool { return a.Path == b.Path }
	return p.Outcome == other.Outcome && bytes.Equal(p.Reply, other.Reply) && slices.EqualFunc(p.requests, other.requests, samePath)
}

func (c *Case) rehearse(ctx context.Context, file *mapping.File, wholeReplies bool) (p performance, err error) {
	in, _ := c.In.data.(map[string]any)
	rehearsal := upstream.Rehearsal{
		File: file, Operation: c.Operation, In: in, Now: c.now, Secrets: c.Secrets, Token: c.Token,
		Skipped: func(string, error) {}, WholeReplies: wholeReplies,
	}
	p.Rehearsed, err = rehearsal.Run(ctx, func(request mapping.Request) (*http.Response, error) {
		turn := len(p.requests)
		p.requests = append(p.requests, request)
		if turn >= len(c.Exchanges) || c.Exchanges[turn].Reply.Lost {
			return nil, errNoReply
		}
		return c.Exchanges[turn].Reply.response(), nil
	})
	return p, err
}

func (r Reply) response() *http.Response {
	header := http.Header{}
	for name, value := range r.Headers {
		header.Set(name, value)
	}
	return &http.Response{StatusCode: r.status(), Header: header, Body: io.NopCloser(strings.NewReader(r.Body.asBody()))}
}

// result is the mapped reply, without the fields that the gateway copies from the input, unless the case names them.
func (p performance) result(expected Value) any {
	result, _ := mapping.DecodeJSON(p.Reply) // A run that failed has none.
	fields, _ := result.(map[string]any)
	named, _ := expected.data.(map[string]any)
	for _, name := range []string{"cuid", "contractNumber"} {
		if _, isNamed := named[name]; !isNamed {
			delete(fields, name)
		}
	}
	return result
}

func (p performance) code() string {
	if verdict, answered := errors.AsType[*mapping.Verdict](p.Failure); answered {
		return verdict.Code
	}
	return ""
}

// check runs the case, and gives how the mapping departs from it.
func (c *Case) check(ctx context.Context, file *mapping.File) (found differences, err error) {
	if c.Result.IsZero() && c.Outcome == "" {
		return nil, errors.New("a case needs a result or an outcome")
	}
	p, err := c.perform(ctx, file)
	if err != nil {
		return nil, err
	}
	for i, request := range p.requests {
		place := fmt.Sprintf("request %d (%s)", i+1, request.Call)
		if i >= len(c.Exchanges) {
			found.add("%s: expected none, got %s %s", place, request.Method, request.Path)
			break
		}
		found.compareRequests(place, c.Exchanges[i].Request, request)
	}
	for i := len(p.requests); i < len(c.Exchanges); i++ {
		request := c.Exchanges[i].Request
		found.add("request %d: expected %s %s, got none", i+1, request.Method, request.Path)
	}
	if want := cmp.Or(c.Outcome, string(mapping.OK)); want != p.Outcome {
		found.add("outcome: expected %s, got %s", want, p.Outcome)
		if p.Failure != nil {
			found.add("because: %s", mapping.Describe(p.Failure))
		}
		return found, nil
	}
	if c.Code != "" {
		found.compare("code", c.Code, p.code())
	}
	if !c.Result.IsZero() {
		found.compare("result", c.Result.data, p.result(c.Result))
	}
	return found, nil
}
