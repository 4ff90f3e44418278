package upstream

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// Observer is told how calls went.
type Observer interface {
	UpstreamCall(system, operation, outcome string, took time.Duration)
	BreakerOpen(system string, open bool)
}

// Shared is what every system's client is given.
type Shared struct {
	Log      *slog.Logger
	Tracer   trace.Tracer // nil for none
	Observer Observer
	Now      func() time.Time
	Tokens   *Tokens
	Load     *Load
}

// Client calls one system.
type Client struct {
	Shared
	system   string
	label    string // for metrics
	settings SystemOptions
	live     liveMapping
	// connections are by the name that a call gives. The one of "" is the client's own, and needs a URL.
	connections map[string]*connection
	// guest says that the connections are the loan system's.
	guest bool
}

// newClient loads the system's mapping and certificates. It calls nothing yet.
func newClient(system string, settings SystemOptions, shared Shared) (*Client, error) {
	return newClientOn(system, "", settings, shared)
}

// newClientOn is newClient for one of a system's connections that is a system in its own right.
func newClientOn(system, own string, settings SystemOptions, shared Shared) (*Client, error) {
	c := &Client{Shared: shared, system: system, label: labelOf(system, own), settings: settings}
	if own != "" {
		c.settings = settings.Connections[own]
	}
	if err := c.connect(own, settings.Connections); err != nil {
		return nil, err
	}
	return c, c.openMapping(c.settingOf(own))
}

// lacks tells whether the lender does without an operation, under a mapping.
func (c *Client) lacks(file *mapping.File, id string) bool {
	switch {
	case slices.Contains(file.Unsupported, id):
		return true
	case file.Operations[id] != nil:
		return false
	case c.guest:
		return true
	case Operations()[id].Optional:
		// A system that needs a mapping is unlikely to have a new operation in its native form.
		return c.settings.Mapping != "" || !slices.Contains(c.settings.Optional, id)
	}
	return false
}

// unsupported are this system's operations that its lender lacks.
func (c *Client) unsupported() (lacking []string) {
	file := c.currentMapping()
	for id, operation := range Operations() {
		if operation.System == c.system && c.lacks(file, id) {
			lacking = append(lacking, id)
		}
	}
	slices.Sort(lacking)
	return lacking
}

// URL is where the system is.
func (c *Client) URL() string { return c.settings.URL }

// Deduplicates tells whether the system ignores a repeated idempotency key.
func (c *Client) Deduplicates() bool { return c.currentMapping().Deduplicates }

// call runs an operation. It fails with fault.NotFound, fault.NotApproved, fault.Unsupported or fault.Unavailable;
// the last wraps fault.ErrNotSent when a write certainly had no effect.
func call[Out any](ctx context.Context, c *Client, id string, in input) (out Out, err error) {
	file := c.currentMapping()
	if c.lacks(file, id) {
		return out, fault.Unsupported.Wrapping(fault.ErrNotSent)
	}
	if c.Tracer != nil {
		var span trace.Span
		ctx, span = c.Tracer.Start(ctx, c.system+" "+id, trace.WithSpanKind(trace.SpanKindClient))
		defer func() {
			if errors.Is(err, fault.Unavailable) {
				span.SetStatus(codes.Error, "unavailable")
			}
			describeFailure(span, err)
			span.End()
		}()
	}
	e := &exchange{Client: c, mapping: file, operation: Operations()[id], input: in, started: time.Now()}
	err = e.guarded(ctx, func(reply []byte) error { return e.decode(reply, &out) })
	e.tellWatcher(ctx, err)
	c.Observer.UpstreamCall(c.label, id, outcomeLabel(err), time.Since(e.started))
	if err != nil {
		return out, e.explain(err)
	}
	return out, nil
}

// exchange is one run of an operation.
type exchange struct {
	*Client
	mapping   *mapping.File
	operation *Operation
	input     input
	started   time.Time
	visits    *visits
	writes    writes
	steps     []Step // kept only for a watcher
}

// guarded gives the run its deadline, and tells each connection that it used how it went.
func (e *exchange) guarded(ctx context.Context, accept func(reply []byte) error) (err error) {
	e.Load.inFlight.Add(1)
	defer e.Load.inFlight.Add(-1)
	if e.isShed() {
		return mapping.ErrOverloaded
	}
	e.visits = &visits{subject: e.input.subject}
	defer func() { e.visits.end(err) }()
	bounded, cancel := context.WithTimeout(ctx, e.settings.deadline(e.operation.Write))
	defer cancel()
	reply, err := e.run(bounded)
	switch {
	case err == nil:
		return accept(reply)
	case ctx.Err() != nil:
		return context.Canceled // The caller has gone, which says nothing of the system.
	case mapping.TimedOut(err) && e.overloaded():
		return mapping.ErrOverloaded
	}
	return err
}

// isShed refuses a mapped read while the cores are behind. A native one costs no more than the copy that would stand in for it.
func (e *exchange) isShed() bool {
	return !e.operation.Write && e.mapping.Operations[e.operation.ID] != nil && e.Load.isBehind()
}

// overloaded tells whether a read that ran out of time may have done so for want of a core.
func (e *exchange) overloaded() bool { return !e.operation.Write && e.Load.wasBehindSince(e.started) }

// decode checks a reply against its contract, and reads it.
func (e *exchange) decode(reply []byte, into any) error {
	if err := e.operation.Check(reply); err != nil {
		return err
	}
	if json.Unmarshal(reply, into) != nil {
		return mapping.ErrGarbled
	}
	return nil
}

func (e *exchange) run(ctx context.Context) ([]byte, error) {
	if mapped := e.mapping.Operations[e.operation.ID]; mapped != nil {
		in, err := e.input.forMapping()
		if err != nil {
			return nil, err
		}
		skipped := func(call string, err error) {
			e.Log.WarnContext(ctx, "an optional call failed", "system", e.system, "operation", e.operation.ID, "call", call, "error", err)
			tellOfSkip(ctx, call, err)
		}
		input := mapping.Input{
			In: in, Today: vn.Day(e.Now()), InOrder: watcherOf(ctx) != nil,
			Skipped: skipped, Token: e.token, Overloaded: e.overloaded,
		}
		return mapped.Run(ctx, input, e.sendNoting)
	}
	request, err := e.operation.nativeRequest(e.input)
	if err != nil {
		return nil, err
	}
	result, err := e.sendNoting(ctx, request, readNative)
	reply, _ := result.([]byte)
	return reply, err
}

// token is $token for a call on a connection.
func (e *exchange) token(ctx context.Context, connection string) (value string, err error) {
	on := e.connections[connection]
	if on.tokens == nil {
		return "", nil
	}
	err = e.visits.prepare(ctx, on, e.operation.Write, func(ctx context.Context) error {
		current, err := on.tokens.get(ctx)
		value = current.Value
		return err
	})
	return value, err
}

func (e *exchange) send(ctx context.Context, request mapping.Request, read reader) (result any, err error) {
	on := e.connections[request.Connection]
	err = e.visits.call(ctx, on, e.operation.Write, func(ctx context.Context) error {
		writes := request.Write || (e.operation.Write && request.Last)
		if !writes {
			result, err = on.send(ctx, request, nil, read)
			return err
		}
		// A message that arrives twice does no harm. A request that is filed twice does.
		if e.system != "messaging" && e.writes.inDoubt.Load() {
			return errWriteInDoubt
		}
		var wrote atomic.Bool
		result, err = on.send(ctx, request, &wrote, read)
		e.writes.note(wrote.Load(), err)
		return err
	})
	return result, err
}

func (e *exchange) explain(err error) error {
	cause := fmt.Errorf("%s %s: %w", e.system, e.operation.ID, err)
	verdict, answered := errors.AsType[*mapping.Verdict](err)
	if e.operation.Write && !e.writes.mayStand() {
		cause = fmt.Errorf("%w: %w", cause, fault.ErrNotSent)
	}
	switch {
	case answered && verdict.LacksDetail() && e.operation.ID == "listLoans":
		return fault.Unavailable.Wrapping(cause) // The customer is known, and the list would not be whole.
	case e.operation.Write && e.writes.mayStand() && turnedDown(err):
		// The refusal is not wrapped, since it is not the answer to the write that may stand.
		return fault.Unavailable.Wrapping(fmt.Errorf("%s, after a write that may have been carried out", cause.Error()))
	case answered && verdict.Outcome == mapping.NotFound:
		return fault.NotFound.Wrapping(cause)
	case answered && verdict.Outcome == mapping.Refused:
		return refusal(verdict.Reason).Wrapping(cause)
	}
	return fault.Unavailable.Wrapping(cause)
}

// refusal gives a reason in one language as plain text, which is what a request's history keeps.
func refusal(reason mapping.Reason) *fault.Error {
	switch reason.Vi {
	case "":
		return fault.NotApproved
	case reason.En:
		return fault.NotApproved.Saying("not_approved_because", reason.Vi)
	}
	return fault.NotApproved.Saying("not_approved_because", reason)
}

func outcomeLabel(err error) string {
	if verdict, answered := errors.AsType[*mapping.Verdict](err); answered {
		return string(verdict.Outcome)
	}
	switch {
	case err == nil:
		return string(mapping.OK)
	case errors.Is(err, context.Canceled):
		return "cancelled"
	case errors.Is(err, errCrowded), errors.Is(err, errBreakerOpen), errors.Is(err, mapping.ErrOverloaded):
		return "shed"
	case isBadRecord(err):
		return "bad_record"
	}
	return string(mapping.Failed)
}
