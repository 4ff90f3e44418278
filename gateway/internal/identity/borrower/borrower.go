// Package borrower gathers what the gateway keeps about one person, which changes as a whole.
package borrower

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"time"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/platform/effect"
)

// Tag names a customer in Redis, tokens, challenge ids and the audit log. No key of the ring goes into it.
func Tag(cuid string) string {
	sum := sha256.Sum256([]byte("sovay:" + cuid))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:15]))
}

// IsTag tells whether text that came from outside has the shape of a Tag.
func IsTag(text string) bool {
	return len(text) == 24 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// State is one person's account, session and challenges.
type State struct {
	effect.Effects
	Account    *account.Account // nil before registration
	Session    session.Session
	Challenges challenge.Book
}

// Trust is the account's trust in the visitor's device, or nil.
func (s *State) Trust(visitor Visitor, policy device.Policy, now time.Time) *device.Trust {
	if s.Account == nil {
		return nil
	}
	return s.Account.Devices.Find(visitor.Device, policy, now)
}

// LogOutEverywhere ends the session and the challenges, takes trust, PIN and quick view from every device,
// and removes every passkey.
func (s *State) LogOutEverywhere(reason session.Reason, policy session.Policy, now time.Time) {
	s.Session.CutOff(reason, policy, now)
	s.Challenges.Void()
	s.Account.Devices = nil
	s.Account.Passkeys = nil
}

// Store keeps States.
type Store interface {
	Load(ctx context.Context, tag string) (*State, error)
	// Update saves what change does to the state, atomically, unless change fails.
	// Change runs again whenever another writer came first, so it must have no other effect.
	Update(ctx context.Context, tag string, change func(*State) error) error
}

// Visitor is whoever sent a request.
type Visitor struct {
	Device   device.Identity
	Language string // "vi" or "en"
}

// Caller is a visitor who is logged in.
type Caller struct {
	Visitor
	Tag       string
	CUID      string
	SessionID string
}

// Edit is Update for the caller's own state. It fails if their session has ended meanwhile.
func (c Caller) Edit(ctx context.Context, store Store, change func(*State) error) error {
	return Update(ctx, store, c.Tag, func(state *State) error {
		if err := c.checkSession(state); err != nil {
			return err
		}
		return change(state)
	})
}

// Account reads the caller's account.
func (c Caller) Account(ctx context.Context, store Store) (*account.Account, error) {
	state, err := store.Load(ctx, c.Tag)
	if err != nil {
		return nil, err
	}
	if err := c.checkSession(state); err != nil {
		return nil, err
	}
	return state.Account, nil
}

func (c Caller) checkSession(state *State) error {
	if state.Account == nil || state.Session.ID != c.SessionID {
		return state.Session.WhyOver(c.SessionID)
	}
	return nil
}
