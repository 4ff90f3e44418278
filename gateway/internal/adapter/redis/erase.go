package redis

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"

	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/platform/audit"
)

// Erase implements privacy.Store.
//
// The account and its session go first, in one step with the event, so that nothing new is written for them.
// The rest is found by a scan. An index may name a person whose account no longer names it, as a removed device's does.
func (s *Store) Erase(ctx context.Context, tag string) error {
	documents := s.borrowerDocuments(tag)
	err := s.transact(ctx, documents, func([]string) (changed, error) {
		erased := changed{values: make([]string, len(documents))}
		erased.effects.Record(audit.DataErased, nil)
		return erased, nil
	})
	if err != nil {
		return err
	}
	if err := s.unlist(ctx, tag); err != nil {
		return err
	}
	return s.eachPage(ctx, prefix+"*", func(keys []string) error {
		if err := s.eraseOwn(ctx, tag, matching(keys, key(tag, "*"))); err != nil {
			return err
		}
		if err := s.eraseClues(ctx, tag, matching(keys, clueKey("*"))); err != nil {
			return err
		}
		return s.erasePointers(ctx, tag, slices.Concat(matching(keys, claimKey("*")), matching(keys, deviceAccountsKey("*"))))
	})
}

func matching(keys []string, pattern string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		matches, _ := path.Match(pattern, key) // The patterns are well formed.
		return !matches
	})
}

// unlist takes a tag off the lists of the sweep and of reminders.
func (s *Store) unlist(ctx context.Context, tag string) error {
	if _, err := s.run(ctx, "unenrol", unlistScript, rosterKeys, tag); err != nil {
		return err
	}
	return s.call(ctx, "unwatch", func(ctx context.Context) error { return s.redis.ZRem(ctx, unsettledKey, tag).Err() })
}

// eraseOwn deletes keys of the person's own group, whatever they hold.
func (s *Store) eraseOwn(ctx context.Context, tag string, keys []string) error {
	for _, key := range keys {
		var err error
		switch {
		case key == historyKey(tag):
			err = s.keepOnlyErasures(ctx, key)
		case strings.HasPrefix(key, parcelKey(tag, "")):
			// It leaves the list first, since a second erasure could not find it there without its key.
			err = s.withdrawParcel(ctx, key)
		default:
			err = s.set(ctx, key, "", 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) withdrawParcel(ctx context.Context, key string) error {
	if _, err := s.run(ctx, "unlist parcel", unlistScript, parcelQueueKeys, key); err != nil {
		return err
	}
	return s.set(ctx, key, "", 0)
}

func (s *Store) keepOnlyErasures(ctx context.Context, history string) error {
	return s.call(ctx, "erase history", func(ctx context.Context) error {
		events, err := s.redis.LRange(ctx, history, 0, -1).Result()
		if err != nil {
			return err
		}
		pipe := s.redis.Pipeline()
		for _, stored := range events {
			var event audit.Event
			if decode(stored, &event) != nil || event.Kind != audit.DataErased {
				pipe.LRem(ctx, history, 0, stored)
			}
		}
		_, err = pipe.Exec(ctx)
		return err
	})
}

// eraseClues takes a tag out of the indexes by which payment notices find their borrower.
func (s *Store) eraseClues(ctx context.Context, tag string, keys []string) error {
	return s.call(ctx, "erase clues", func(ctx context.Context) error {
		_, err := s.redis.Pipelined(ctx, func(pipe redis.Pipeliner) error {
			for _, key := range keys {
				pipe.SRem(ctx, key, tag)
			}
			return nil
		})
		return err
	})
}

// erasePointers frees the usernames that lead to a tag, and takes it out of the devices' lists.
func (s *Store) erasePointers(ctx context.Context, tag string, keys []string) error {
	values, err := s.valuesOf(ctx, keys)
	if err != nil {
		return err
	}
	for key, stored := range values {
		if !strings.Contains(stored, tag) {
			continue
		}
		_, name, _ := strings.Cut(groupOf(key), ":")
		if key == claimKey(name) {
			err = s.UpdateClaim(ctx, name, func(claim *directory.Claim) error {
				claim.Release(tag)
				return nil
			})
		} else {
			err = s.UpdateDeviceAccounts(ctx, name, func(known *directory.DeviceAccounts) error {
				known.Forget(tag)
				return nil
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
