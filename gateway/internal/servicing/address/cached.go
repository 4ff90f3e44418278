package address

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
)

const freshFor = time.Hour

// cached is a list that changes rarely. While the CRM is away, the list that was read last is used.
type cached[T any] struct {
	read    func(context.Context) (T, error)
	now     func() time.Time
	reading singleflight.Group
	latest  atomic.Pointer[dated[T]]
}

type dated[T any] struct {
	value T
	at    time.Time
}

func (c *cached[T]) get(ctx context.Context) (T, error) {
	var err error
	if latest := c.latest.Load(); latest == nil || c.now().Sub(latest.at) >= freshFor {
		_, err, _ = c.reading.Do("", func() (any, error) {
			value, err := c.read(context.WithoutCancel(ctx)) // Others wait for this read too.
			if err == nil {
				c.latest.Store(&dated[T]{value: value, at: c.now()})
			}
			return nil, err
		})
	}
	if latest := c.latest.Load(); latest != nil {
		return latest.value, nil
	}
	var none T
	return none, err
}
