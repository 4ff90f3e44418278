package mapping

import (
	"context"
	"time"
)

const (
	// expressionDeadline stops an expression that would never end.
	expressionDeadline = time.Second
	stepsBetweenLooks  = 64
)

var closed = func() chan struct{} {
	channel := make(chan struct{})
	close(channel)
	return channel
}()

// stopwatch is context.WithTimeout for gojq alone, which asks Done before each of its steps.
// A timer and a real channel would take an eighth of jq's time.
type stopwatch struct {
	context.Context
	started time.Time
	steps   int
}

func (s *stopwatch) Done() <-chan struct{} {
	s.steps++
	if s.steps%stepsBetweenLooks == 0 && s.Err() != nil {
		return closed
	}
	return nil
}

func (s *stopwatch) Err() error {
	if time.Since(s.started) > expressionDeadline {
		return context.DeadlineExceeded
	}
	return s.Context.Err()
}
