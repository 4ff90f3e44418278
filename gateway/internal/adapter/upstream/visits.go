package upstream

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"sovay/gateway/internal/adapter/upstream/mapping"
)

var errCrowded = errors.New("too many calls are in flight")

// visits are the connections that one operation uses. Each counts the operation once, in its bound on calls in
// flight and in its breaker, and is judged only by its own calls.
type visits struct {
	subject string

	mu   sync.Mutex
	all  []*visit
	last *visit
}

type visit struct {
	to       *connection
	started  time.Time
	took     time.Duration
	done     func(error)
	answered bool
	failures []error
}

// call makes a request on a connection, within that connection's deadline.
func (v *visits) call(ctx context.Context, to *connection, write bool, send func(context.Context) error) error {
	if err := v.prepare(ctx, to, write, send); err != nil {
		return err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.find(to).answered = true
	return nil
}

// prepare is call for a step whose success says nothing of the connection, such as looking up its token.
func (v *visits) prepare(ctx context.Context, to *connection, write bool, step func(context.Context) error) error {
	if err := ctx.Err(); err != nil {
		return err // A connection is not blamed for time that others have used up.
	}
	current, err := v.enter(to)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithDeadline(ctx, current.started.Add(to.settings.deadline(write)))
	defer cancel()
	err = step(ctx)

	v.mu.Lock()
	defer v.mu.Unlock()
	current.took = time.Since(current.started)
	if err != nil {
		current.failures = append(current.failures, err)
	}
	return err
}

func (v *visits) find(to *connection) *visit {
	for _, made := range v.all {
		if made.to == to {
			return made
		}
	}
	return nil
}

func (v *visits) enter(to *connection) (*visit, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.last = v.find(to)
	if v.last != nil {
		return v.last, nil
	}
	done, err := to.admit(v.subject)
	if err != nil {
		to.observe(err, 0)
		return nil, err
	}
	v.last = &visit{to: to, started: time.Now(), done: done}
	v.all = append(v.all, v.last)
	return v.last, nil
}

// end takes the result of the whole operation. A failure that no call had, such as a reply that cannot
// be decoded, is that of the last connection.
func (v *visits) end(result error) {
	claimed := slices.ContainsFunc(v.all, func(made *visit) bool { return made.caused(result) })
	for _, made := range v.all {
		var err error
		switch {
		case errors.Is(result, mapping.ErrOverloaded):
			err = context.Canceled // The gateway gave up, which says nothing of the connection.
		case errors.Is(result, errWriteInDoubt) && made.caused(result):
			err = context.Canceled // Nothing was sent.
		case made.caused(result), !claimed && made == v.last && result != nil:
			err = result
		case !made.answered && len(made.failures) > 0:
			err = made.failures[0]
		}
		made.done(err)
		made.to.observe(err, made.took)
	}
}

func (v *visit) caused(result error) bool {
	return slices.ContainsFunc(v.failures, func(failure error) bool { return errors.Is(result, failure) })
}
