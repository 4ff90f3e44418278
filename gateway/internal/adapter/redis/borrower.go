package redis

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/session"
)

func (s *Store) borrowerDocuments(tag string) []document {
	// A client's text, such as the start of a challenge id, must not shape a key.
	if !borrower.IsTag(tag) {
		tag = "nobody"
	}
	lifetime := s.options.Session.Lifetime
	return []document{
		{key: accountKey(tag), durable: true},
		{key: sessionKey(tag), lifetime: lifetime, durable: true},
		{key: challengesKey(tag), lifetime: challenge.Memory},
		{key: activeKey(tag), lifetime: lifetime, volatile: true},
	}
}

func decodeBorrower(tag string, stored []string) (*borrower.State, error) {
	state := &borrower.State{}
	err := errors.Join(
		decodeNamed(accountKey(tag), stored[0], &state.Account),
		decodeNamed(sessionKey(tag), stored[1], &state.Session),
		decodeNamed(challengesKey(tag), stored[2], &state.Challenges),
	)
	state.Session.ActiveAt = activeAt(stored[3], state.Session.ID)
	return state, err
}

// activeAt reads the key "active", which holds a session's id and its latest activity in Unix milliseconds.
func activeAt(stored, sessionID string) time.Time {
	id, stamp, _ := strings.Cut(stored, " ")
	millis, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil || id != sessionID {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

func encodeActive(live session.Session) string {
	if live.ID == "" || live.ActiveAt.IsZero() {
		return ""
	}
	return live.ID + " " + strconv.FormatInt(live.ActiveAt.UnixMilli(), 10)
}

// Load implements borrower.Store.
func (s *Store) Load(ctx context.Context, tag string) (*borrower.State, error) {
	stored, err := s.read(ctx, s.borrowerDocuments(tag))
	if err != nil {
		return nil, err
	}
	return decodeBorrower(tag, stored)
}

// Update implements borrower.Store.
func (s *Store) Update(ctx context.Context, tag string, change func(*borrower.State) error) error {
	return s.transact(ctx, s.borrowerDocuments(tag), func(before []string) (changed, error) {
		state, err := decodeBorrower(tag, before)
		if err != nil {
			return changed{}, err
		}
		if err := change(state); err != nil {
			return changed{}, err
		}
		owner, accountErr := encode(before[0], state.Account)
		live, sessionErr := encode(before[1], state.Session)
		book, bookErr := encode(before[2], state.Challenges)
		values := []string{owner, live, book, encodeActive(state.Session)}
		return changed{values: values, effects: state.Effects}, errors.Join(accountErr, sessionErr, bookErr)
	})
}

// UpdateDecoy implements login.Store. It waits for a replica as an account does, so that it takes as long.
func (s *Store) UpdateDecoy(ctx context.Context, name string, lifetime time.Duration, change func(*account.Lockout) error) error {
	return update(ctx, s, document{key: decoyKey(name), lifetime: lifetime, durable: true}, change)
}
