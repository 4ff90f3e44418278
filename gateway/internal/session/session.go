// Package session is an account's one login, and the tokens that name it.
package session

import (
	"crypto/rand"
	"slices"
	"time"

	"sovay/gateway/internal/account"
	"sovay/gateway/internal/device"
	"sovay/gateway/internal/fault"
)

const displacedRemembered = 5

// Why a token no longer serves.
var (
	ErrExpired     = fault.New(fault.Unauthenticated, "SESSION_EXPIRED")
	ErrOtherDevice = fault.New(fault.Unauthenticated, "LOGGED_OTHER_DEVICE")
)

// Policy says how long a session lasts.
type Policy struct {
	Idle     time.Duration `yaml:"idle"`
	Lifetime time.Duration `yaml:"lifetime"`
}

// Session holds all that a request needs to be let in, so that the account need not be read.
type Session struct {
	ID        string    `json:"id,omitempty"` // empty when nobody is logged in
	CUID      string    `json:"cuid,omitempty"`
	Binding   string    `json:"binding,omitempty"`
	DeviceKey string    `json:"deviceKey,omitempty"`
	LoginAt   time.Time `json:"loginAt,omitzero"`
	// PasswordUsedAt is the last login by password on this device.
	PasswordUsedAt time.Time `json:"passwordUsedAt,omitzero"`
	// Password is the account's, without its hashes.
	Password account.Password `json:"password,omitzero"`
	// Displaced are the sessions that a login on another device ended.
	Displaced []string `json:"displaced,omitempty"`
	// ActiveAt changes with every request, so it is stored apart.
	ActiveAt time.Time `json:"-"`
}

// Start logs a device in. Its own live session goes on, for its other tabs; another device's is displaced.
func (s *Session) Start(owner *account.Account, identity device.Identity, policy Policy, now time.Time) {
	live := s.Check(s.ID, policy, now) == nil
	if !live || s.Binding != identity.Binding() {
		displaced := s.Displaced
		if live {
			displaced = append(displaced[max(len(displaced)-displacedRemembered+1, 0):], s.ID)
		}
		*s = Session{ID: rand.Text(), CUID: owner.CUID, Binding: identity.Binding(), DeviceKey: identity.Key(), Displaced: displaced}
	}
	s.LoginAt, s.ActiveAt = now, now
	s.NotePassword(owner.Password)
}

// NotePassword keeps the session's view of the password's age up to date.
func (s *Session) NotePassword(password account.Password) {
	s.Password = account.Password{SetAt: password.SetAt, Default: password.Default}
}

// End logs out.
func (s *Session) End() { *s = Session{Displaced: s.Displaced} }

// Check returns ErrOtherDevice or ErrExpired unless the session with this id is live.
func (s *Session) Check(id string, policy Policy, now time.Time) error {
	switch {
	case slices.Contains(s.Displaced, id):
		return ErrOtherDevice
	case id == "" || id != s.ID, now.Sub(s.ActiveAt) >= policy.Idle, now.Sub(s.LoginAt) >= policy.Lifetime:
		return ErrExpired
	}
	return nil
}
