package redis

import (
	"context"
	"encoding/json"

	"github.com/redis/go-redis/v9"

	"sovay/gateway/internal/platform/audit"
)

// recordLookScript takes an event, and the list's length and lifetime.
// It is a script because the ACL that the manual gives does not allow MULTI.
var recordLookScript = redis.NewScript(`
redis.call('LPUSH', KEYS[1], ARGV[1])
redis.call('LTRIM', KEYS[1], 0, ARGV[2] - 1)
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return {1}`)

// RecordLook implements staff.Records.
func (s *Store) RecordLook(ctx context.Context, tag string, kind audit.Kind, details audit.Details) error {
	events := s.stamp(ctx, []audit.Event{{Kind: kind, Details: details}})
	s.logEvents(ctx, tag, events)
	data, _ := json.Marshal(events[0]) // An event is plain data.
	_, err := s.run(ctx, "look", recordLookScript, []string{looksKey(tag)},
		data, audit.HistoryLength, audit.HistoryLifetime.Milliseconds())
	return err
}

// Looks gives staff's looks at a person, newest first.
func (s *Store) Looks(ctx context.Context, tag string) ([]audit.Event, error) {
	return s.events(ctx, looksKey(tag))
}
