package redis

import (
	"context"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/submission"
)

const journalMemory = 180 * 24 * time.Hour

var (
	// clockScript takes a key so that, in a Cluster, the time is that of the key's own node.
	clockScript       = redis.NewScript(luaNow + `return {now}`)
	readJournalScript = redis.NewScript(luaNow + `return {now, redis.call('MGET', KEYS[1])[1]}`)
	watchScript       = redis.NewScript(luaNow + `return {redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])}`)
	watchedScript     = redis.NewScript(luaNow + `return {now, redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)}`)
)

// unwatchScript drops a tag from the unsettled, unless a newer submission has put it back.
var unwatchScript = redis.NewScript(`
local due = redis.call('ZSCORE', KEYS[1], ARGV[1])
if due and tonumber(due) <= tonumber(ARGV[2]) then redis.call('ZREM', KEYS[1], ARGV[1]) end
return {1}`)

// ReadJournal implements submission.Store.
func (s *Store) ReadJournal(ctx context.Context, tag string) (*submission.Journal, error) {
	reply, err := s.run(ctx, "read journal", readJournalScript, []string{journalKey(tag)})
	if err != nil {
		return nil, err
	}
	return decodeJournal(text(reply[1]), instant(reply[0]))
}

// UpdateJournal implements submission.Store.
func (s *Store) UpdateJournal(ctx context.Context, tag string, change func(*submission.Journal) error) error {
	clock, err := s.run(ctx, "time", clockScript, []string{journalKey(tag)})
	if err != nil {
		return err
	}
	documents := []document{{key: journalKey(tag), lifetime: journalMemory, durable: true}}
	return s.transact(ctx, documents, func(before []string) (changed, error) {
		journal, err := decodeJournal(before[0], instant(clock[0]))
		if err != nil {
			return changed{}, err
		}
		if err := change(journal); err != nil {
			return changed{}, err
		}
		after, err := encode(before[0], *journal)
		return changed{values: []string{after}, effects: journal.Effects}, err
	})
}

func decodeJournal(stored string, readAt time.Time) (*submission.Journal, error) {
	var journal submission.Journal
	if decode(stored, &journal) != nil || slices.Contains(journal.Entries, nil) {
		return nil, fault.Unavailable.Wrapping(submission.ErrUnreadable)
	}
	journal.ReadAt = readAt
	return &journal, nil
}

// Watch implements submission.Store.
func (s *Store) Watch(ctx context.Context, tag string, wait time.Duration) error {
	_, err := s.run(ctx, "watch", watchScript, []string{unsettledKey}, tag, wait.Milliseconds())
	return err
}

// Watched implements submission.Store.
func (s *Store) Watched(ctx context.Context) (tags []string, at time.Time, err error) {
	reply, err := s.run(ctx, "watched", watchedScript, []string{unsettledKey})
	if err != nil {
		return nil, time.Time{}, err
	}
	members, _ := reply[1].([]any)
	for _, member := range members {
		tags = append(tags, text(member))
	}
	return tags, instant(reply[0]), nil
}

// Unwatch implements submission.Store.
func (s *Store) Unwatch(ctx context.Context, tag string, by time.Time) error {
	_, err := s.run(ctx, "unwatch", unwatchScript, []string{unsettledKey}, tag, by.UnixMilli())
	return err
}
