package courier

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"
)

const (
	// workers is how many parcels one replica delivers at a time.
	workers = 32
	// pollInterval is how long a posted parcel may wait for an idle courier.
	pollInterval = 200 * time.Millisecond
	// deliveryDeadline covers a read and a write upstream.
	deliveryDeadline = 45 * time.Second
	// lease outlasts a delivery, so a parcel is taken again only from a replica that has died.
	lease = deliveryDeadline + 15*time.Second
)

// What a queue may find in place of a parcel.
var (
	ErrMissing    = errors.New("the parcel is listed but not stored")
	ErrUnreadable = errors.New("the parcel cannot be read")
)

// Claim is one replica's hold on one parcel.
type Claim struct {
	// ID names the parcel in the queue and in the log.
	ID string
	// Attempt counts from one.
	Attempt int
}

// Queue holds the parcels of all replicas.
type Queue interface {
	// TakeParcels claims up to limit parcels that are due by now. The lease runs on the queue's own clock.
	TakeParcels(ctx context.Context, now time.Time, limit int, lease time.Duration) ([]Claim, error)
	// OpenParcel returns ErrMissing or ErrUnreadable where it cannot give the parcel.
	OpenParcel(ctx context.Context, claim Claim) (Parcel, error)
	// PostponeParcel gives a parcel back, unless it has been claimed again.
	PostponeParcel(ctx context.Context, claim Claim, until time.Time) error
	RemoveParcel(ctx context.Context, claim Claim) error
}

// Courier delivers parcels at least once. Every replica runs one.
type Courier struct {
	Queue    Queue
	Handlers map[Kind]Handler
	Log      *slog.Logger
	Now      func() time.Time
	// Count is told how each attempt ended.
	Count func(Kind, Outcome)
}

// Run delivers until the context ends, and then lets the deliveries under way finish.
func (c *Courier) Run(ctx context.Context) {
	deliveries := newPool()
	defer deliveries.Wait()
	for {
		// A queue that is away is reported by the readiness check, and asked again at the next poll.
		_ = c.dispatch(ctx, deliveries)
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

// DeliverDue makes one attempt at each parcel that is due, and returns when they have ended. Tests use it in place of Run.
func (c *Courier) DeliverDue(ctx context.Context) error {
	deliveries := newPool()
	defer deliveries.Wait()
	return c.dispatch(ctx, deliveries)
}

// dispatch hands out parcels until none is due. It takes no more than there are idle workers,
// so no lease runs down while its parcel waits, and a slow delivery holds up no other.
func (c *Courier) dispatch(ctx context.Context, deliveries *pool) error {
	for ctx.Err() == nil {
		idle := deliveries.awaitIdle()
		claims, err := c.Queue.TakeParcels(ctx, c.Now(), idle, lease)
		for _, claim := range claims {
			deliveries.start(func() { c.attempt(context.WithoutCancel(ctx), claim) })
		}
		if err != nil || len(claims) < idle {
			return err
		}
	}
	return ctx.Err()
}

// pool bounds the deliveries under way. One goroutine hands out its work.
type pool struct {
	sync.WaitGroup
	busy chan struct{}
}

func newPool() *pool { return &pool{busy: make(chan struct{}, workers)} }

// awaitIdle waits for a worker to be idle, and tells how many are.
func (p *pool) awaitIdle() int {
	p.busy <- struct{}{}
	<-p.busy
	return workers - len(p.busy)
}

func (p *pool) start(work func()) {
	p.busy <- struct{}{}
	p.Go(func() {
		defer func() { <-p.busy }()
		work()
	})
}
