package redis

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/redis/go-redis/v9"
)

// probeGroups is enough for some group to fall on each primary of a large Cluster.
const probeGroups = 256

// Probe tells whether every primary takes writes. One that is full or read-only still answers PING.
// It stores nothing: Redis refuses or accepts SET XX before it sees that the key does not exist.
func (s *Store) Probe(ctx context.Context) error {
	return s.call(ctx, "probe", func(ctx context.Context) error {
		probed := map[redis.UniversalClient]bool{}
		for group := range probeGroups {
			node, err := s.primaryOf(ctx, probeKey(group))
			if err != nil {
				return err
			}
			if probed[node] {
				continue
			}
			probed[node] = true
			if err := s.redis.SetXX(ctx, probeKey(group), "", 0).Err(); err != nil {
				return err
			}
		}
		return nil
	})
}

// TryCommands runs each command that the gateway uses, on keys of its own, and names those that Redis refuses.
func (s *Store) TryCommands(ctx context.Context) error {
	run := rand.Text()
	var refusals []error
	for _, command := range trialCommands(run) {
		err := s.call(ctx, fmt.Sprint(command[0]), func(ctx context.Context) error {
			return s.redis.Do(ctx, command...).Err()
		})
		if err != nil && !refused(err) {
			return err
		}
		refusals = append(refusals, errors.Unwrap(err))
	}
	refusals = append(refusals, errors.Unwrap(s.tryWaiting(ctx, trialKey(run, "text"))))
	return errors.Join(refusals...)
}

// tryWaiting tries WAIT even where there is no replica yet, and then waits as a write of an account does.
func (s *Store) tryWaiting(ctx context.Context, mark string) error {
	err := s.call(ctx, "WAIT", func(ctx context.Context) error {
		node, err := s.primaryOf(ctx, mark)
		if err != nil {
			return err
		}
		return node.Do(ctx, "WAIT", 0, 1).Err()
	})
	// A lone server may lack WAIT, as long as it is never needed.
	if err != nil && (s.options.Mode != "single" || !refused(err)) {
		return err
	}
	return s.awaitReplica(ctx, mark)
}

// trialCommands leave only the key "text", which lapses.
func trialCommands(run string) [][]any {
	text := trialKey(run, "text")
	list := trialKey(run, "list")
	sorted := trialKey(run, "sorted")
	set := trialKey(run, "set")
	hash := trialKey(run, "hash")
	lifetime := commitMemory.Milliseconds()
	return [][]any{
		{"SET", text, 1, "PX", lifetime},
		{"GET", text}, {"MGET", text}, {"EXISTS", text}, {"INCR", text},
		{"PEXPIRE", text, lifetime}, {"PTTL", text},
		{"EVAL", luaNow + "return now", 1, text},
		{"SCAN", 0, "MATCH", text},
		{"LPUSH", list, 1}, {"LTRIM", list, 0, 1}, {"LRANGE", list, 0, 1}, {"LREM", list, 0, 1},
		{"SADD", set, "a"}, {"SRANDMEMBER", set, 1}, {"SREM", set, "a"},
		{"ZADD", sorted, 1, "a"}, {"ZSCORE", sorted, "a"}, {"ZCARD", sorted}, {"ZCOUNT", sorted, 0, 1},
		{"ZRANGE", sorted, 0, 1, "BYSCORE"}, {"ZRANGEBYSCORE", sorted, 0, 1},
		{"ZREM", sorted, "a"}, {"ZREMRANGEBYSCORE", sorted, 0, 1},
		{"HINCRBY", hash, "a", 1}, {"HGET", hash, "a"}, {"HDEL", hash, "a"},
		{"DEL", list, set, sorted, hash},
	}
}
