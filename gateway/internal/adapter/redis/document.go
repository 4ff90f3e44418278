package redis

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	random "math/rand/v2"
	"time"

	jsonv2 "github.com/go-json-experiment/json"

	"sovay/gateway/internal/platform/effect"
	"sovay/gateway/internal/platform/fault"
)

const maxAttempts = 60

// document is one key of a transaction.
type document struct {
	key      string
	lifetime time.Duration // zero is for good
	durable  bool          // a change waits for a replica
	volatile bool          // it is written without being compared, since others may overwrite it meanwhile
}

func (s *Store) read(ctx context.Context, documents []document) ([]string, error) {
	keys := make([]string, len(documents))
	values := make([]string, len(documents))
	for i, d := range documents {
		keys[i] = d.key
	}
	err := s.call(ctx, "read", func(ctx context.Context) error {
		stored, err := s.redis.MGet(ctx, keys...).Result()
		for i, value := range stored {
			values[i] = text(value)
		}
		return err
	})
	return values, err
}

// changed is what a change makes of its documents, in their order, and what goes with that.
type changed struct {
	values  []string
	effects effect.Effects
}

// transact replaces documents of one group with what change makes of them, trying again when another writer came first.
func (s *Store) transact(ctx context.Context, documents []document, change func(before []string) (changed, error)) error {
	for attempt := range maxAttempts {
		before, err := s.read(ctx, documents)
		if err != nil {
			return err
		}
		result, err := change(before)
		if err != nil {
			return err
		}
		writes := make([]write, len(documents))
		for i, d := range documents {
			writes[i] = write{document: d, before: before[i], after: result.values[i]}
		}
		done, err := s.commit(ctx, groupOf(documents[0].key), writes, result.effects)
		if done || err != nil {
			return err
		}
		time.Sleep(random.N(time.Duration(attempt+1) * time.Millisecond))
	}
	return fault.Unavailable.RetryAfter(time.Second).Wrapping(errors.New("too many writers of one document"))
}

// load reads one JSON document. A missing one gives the zero value.
func load[T any](ctx context.Context, s *Store, key string) (value T, err error) {
	stored, err := s.get(ctx, key)
	if err != nil {
		return value, err
	}
	err = decode(stored, &value)
	return value, err
}

// update is transact for one JSON document.
func update[T any](ctx context.Context, s *Store, d document, change func(*T) error) error {
	return s.transact(ctx, []document{d}, func(before []string) (changed, error) {
		var value T
		if err := decode(before[0], &value); err != nil {
			return changed{}, err
		}
		if err := change(&value); err != nil {
			return changed{}, err
		}
		after, err := encode(before[0], value)
		return changed{values: []string{after}}, err
	})
}

// decode names a damaged record by its type, as its key may hold a username.
func decode(stored string, into any) error {
	return decodeNamed(fmt.Sprintf("%T", into), stored, into)
}

func decodeNamed(name, stored string, into any) error {
	if stored == "" {
		return nil
	}
	if err := jsonv2.Unmarshal([]byte(stored), into); err != nil {
		return fault.Unavailable.Wrapping(&fault.Unreadable{Record: name})
	}
	return nil
}

// encode gives the text that replaces a stored one, which another build may have written. An unchanged value keeps
// its very text, so nothing is written. A changed one keeps the fields that T does not know. A zero value gives
// nothing, so that its key goes away.
func encode[T any](stored string, value T) (string, error) {
	var former, zero T
	if err := decode(stored, &former); err != nil {
		return "", err
	}
	known, knownErr := json.Marshal(former)
	next, nextErr := json.Marshal(value)
	empty, emptyErr := json.Marshal(zero)
	if err := errors.Join(knownErr, nextErr, emptyErr); err != nil {
		return "", err
	}

	if bytes.Equal(next, known) {
		return stored, nil
	}
	next = keepUnknown([]byte(stored), known, next)
	if bytes.Equal(next, empty) {
		return "", nil
	}
	return string(next), nil
}
