package mapping

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"sovay/gateway/internal/platform/fault"
)

// The limits that one run of an operation keeps.
const (
	MaxBytes    = 16 << 20 // of all replies together, and of the result
	maxRequests = 500
	maxParallel = 8
)

var errTooMuch = errors.New("the operation passed its limit of 500 requests or 16 MB")

// Send carries out a request, and gives what read makes of the response. It may send the request
// again, as when read says that the credentials have lapsed.
type Send func(ctx context.Context, request Request, read func(Response) (any, error)) (any, error)

// Input is what an operation starts from.
type Input struct {
	In    map[string]any
	Today string
	// InOrder makes the requests of `each` one at a time.
	InOrder bool
	// WholeReplies ignores skip_unnamed, to show that it changes no result.
	WholeReplies bool
	// Overloaded tells whether the gateway's own cores have been behind during the run. It may be nil.
	Overloaded func() bool
	// Skipped is told of each optional call that failed.
	Skipped func(call string, err error)
	// Token gives $token for a call on a connection, or "" where there is none. It may be nil.
	Token func(ctx context.Context, connection string) (string, error)
}

type run struct {
	*Operation
	input           Input
	send            Send
	requests, bytes atomic.Int64
	writes          writes
}

// Run makes the operation's calls in order, and gives its reply as JSON.
// A reply that is an object takes cuid and contractNumber from the input, unless it has its own.
func (o *Operation) Run(ctx context.Context, input Input, send Send) ([]byte, error) {
	r, results := &run{Operation: o, input: input, send: send}, map[string]any{}
	s := scope{in: input.In, today: input.Today, required: map[string]bool{}}
	s.now = int(o.file.supplies.now().Unix())
	for _, call := range o.Calls {
		wanted, err := call.wanted(ctx, results, s)
		if err != nil {
			return nil, err
		}
		var result any
		if wanted {
			if result, err = r.call(ctx, call, results, s); err != nil {
				return nil, err
			}
		}
		results[call.Name] = result
		s.required[call.Name] = wanted && !call.Optional
	}
	if err := r.writes.failure(); err != nil {
		return nil, err
	}
	if o.Reply == nil {
		return []byte("{}"), nil
	}
	reply, err := o.Reply.evaluate(ctx, results, s)
	if err != nil {
		return nil, err
	}
	if reply == nil {
		return nil, &Verdict{Outcome: NotFound, Status: 200}
	}
	if err := o.checkReply(reply); err != nil {
		return nil, err
	}
	if fields, isObject := reply.(map[string]any); isObject {
		whole := map[string]any{"cuid": input.In["cuid"], "contractNumber": input.In["contractNumber"]}
		maps.Copy(whole, fields)
		reply = whole
	}
	data, err := json.Marshal(reply)
	if err == nil && len(data) > MaxBytes {
		err = errTooMuch
	}
	if err != nil {
		return nil, o.Reply.fault(err)
	}
	return data, nil
}

func (c *Call) wanted(ctx context.Context, results map[string]any, s scope) (bool, error) {
	if c.When == nil {
		return true, nil
	}
	return c.When.holds(ctx, results, s)
}

func (r *run) call(ctx context.Context, call *Call, results map[string]any, s scope) (any, error) {
	if call.Each == nil {
		return r.attempt(ctx, call, results, s)
	}
	value, read, err := call.Each.run(ctx, call.Each.traced, results, s)
	if err != nil {
		return nil, err
	}
	items, isList := value.([]any)
	if !isList {
		return nil, call.Each.fault(errors.New("each should give a list"))
	}
	s.itemRequired = read.fromRequiredCall(len(read.reads) - 1)
	replies := make([]any, len(items))
	group, ctx := errgroup.WithContext(ctx)
	if group.SetLimit(maxParallel); r.input.InOrder {
		group.SetLimit(1)
	}
	for i, item := range items {
		itemScope := s
		itemScope.item = item
		group.Go(func() (err error) {
			defer fault.Recover(&err)
			replies[i], err = r.attempt(ctx, call, results, itemScope)
			return err
		})
	}
	return replies, group.Wait()
}

// attempt gives null for an optional call that fails. Such a call gets only part of the time that is left,
// so that one that hangs leaves time to answer without it.
func (r *run) attempt(ctx context.Context, call *Call, results map[string]any, s scope) (any, error) {
	if !call.Optional {
		return r.tracked(ctx, call, results, s)
	}
	partial, cancel := withMostOf(ctx)
	defer cancel()
	result, err := r.tracked(partial, call, results, s)
	verdict, _ := errors.AsType[*Verdict](err)
	if err == nil || ctx.Err() != nil || (verdict != nil && verdict.Outcome == Closed) {
		return result, err
	}
	if TimedOut(err) && r.input.Overloaded != nil && r.input.Overloaded() {
		return nil, ErrOverloaded // The system may well have answered, so a reply without it would mislead.
	}
	r.input.Skipped(call.Name, err)
	return nil, nil
}

// pages gives one body or, for a call with next_page, the list of every page's.
func (r *run) pages(ctx context.Context, call *Call, results map[string]any, s scope) (any, error) {
	var pages []any
	for {
		request, err := r.request(ctx, call, results, s)
		if err != nil {
			return nil, err
		}
		if r.requests.Add(1) > maxRequests || r.bytes.Load() > MaxBytes || len(request.Body) > MaxBytes {
			return nil, call.Path.fault(errTooMuch)
		}
		body, err := r.send(ctx, request, func(response Response) (any, error) {
			r.bytes.Add(int64(len(response.Body)))
			return r.read(ctx, call, response, s)
		})
		if err != nil || call.NextPage == nil {
			return body, err
		}
		pages = append(pages, body)
		if s.page, err = call.NextPage.evaluate(ctx, body, s); err != nil || s.page == nil || s.page == false {
			return pages, err
		}
	}
}

func withMostOf(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, bounded := ctx.Deadline(); bounded {
		return context.WithTimeout(ctx, time.Until(deadline)*7/10)
	}
	return context.WithCancel(ctx)
}
