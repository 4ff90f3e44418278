package redis

import (
	"context"
	"encoding/json"

	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/effect"
)

// Record implements audit.Trail.
func (s *Store) Record(ctx context.Context, tag string, kind audit.Kind, details audit.Details) {
	var effects effect.Effects
	effects.Record(kind, details)
	if borrower.IsTag(tag) && s.saveAlone(ctx, tag, effects) == nil {
		return
	}
	// There is no such account, or Redis is away.
	s.logEvents(ctx, tag, s.stamp(ctx, effects.Events))
}

// History gives an account's events, newest first.
func (s *Store) History(ctx context.Context, tag string) ([]audit.Event, error) {
	return s.events(ctx, historyKey(tag))
}

func (s *Store) events(ctx context.Context, key string) ([]audit.Event, error) {
	var stored []string
	err := s.call(ctx, "history", func(ctx context.Context) (err error) {
		stored, err = s.redis.LRange(ctx, key, 0, -1).Result()
		return err
	})
	if err != nil {
		return nil, err
	}
	// The key lives as long as its newest event, so older ones may have outlived their time.
	oldest := s.options.Now().Add(-audit.HistoryLifetime)
	var events []audit.Event
	for _, text := range stored {
		var event audit.Event
		if decode(text, &event) == nil && event.At.After(oldest) {
			events = append(events, event)
		}
	}
	return events, nil
}

// stamp gives events their time and their actor.
func (s *Store) stamp(ctx context.Context, events []audit.Event) []audit.Event {
	for i := range events {
		events[i].At = s.options.Now().UTC()
		events[i].Actor = audit.ActorOf(ctx)
	}
	return events
}

func (s *Store) logEvents(ctx context.Context, tag string, events []audit.Event) {
	for _, event := range events {
		s.options.AuditLog.Write(ctx, tag, event)
	}
}

// historyArguments are what the commit script needs to add events to a history.
func historyArguments(events []audit.Event) []any {
	arguments := []any{audit.HistoryLength, audit.HistoryLifetime.Milliseconds(), len(events)}
	for _, event := range events {
		data, _ := json.Marshal(event) // An event is plain data.
		arguments = append(arguments, data)
	}
	return arguments
}
