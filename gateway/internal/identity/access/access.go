// Package access starts a session for somebody who has proved who they are, lets its requests in, and ends it.
package access

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// The steps that a borrower may owe before anything else.
var (
	ErrCodeOwed        = fault.New(fault.StepOwed, "OTP_REQUIRED")
	ErrPasswordDefault = fault.New(fault.StepOwed, "PASSWORD_DEFAULT")
	ErrPasswordExpired = fault.New(fault.StepOwed, "PASSWORD_EXPIRED")
)

// roles are the same for every borrower. They only decide which screens the app shows: the gateway checks ownership.
var roles = []string{"admin", "editor", "develop"}

// Store keeps borrowers.
type Store interface {
	borrower.Store
	// Admit counts a request against its device's rate and reads the session, in one round trip.
	Admit(ctx context.Context, tag, sessionID, deviceID string, active bool, now time.Time) (session.Session, error)
}

// Service keeps sessions.
type Service struct {
	Policy    identity.Policy
	Store     Store
	Directory *directory.Service
	Tokens    *session.Tokens
	Now       func() time.Time
}

// Entry is how a request asks to be let in.
type Entry struct {
	Token string
	// Active is false for polling, which does not keep a session alive.
	Active bool
	// PasswordMayBeOwed lets in a borrower who must change their password.
	PasswordMayBeOwed bool
}

// Authenticate turns a token into a caller, in one round trip to the store.
func (s *Service) Authenticate(ctx context.Context, visitor borrower.Visitor, entry Entry) (borrower.Caller, error) {
	now := s.Now()
	claims, err := s.Tokens.Read(entry.Token, visitor.Device.Binding(), now)
	if err != nil {
		return borrower.Caller{}, err
	}
	if claims.SessionID == "" {
		return borrower.Caller{}, ErrCodeOwed
	}
	live, err := s.Store.Admit(ctx, claims.Subject, claims.SessionID, visitor.Device.ClientID, entry.Active, now)
	if err != nil {
		return borrower.Caller{}, err
	}
	if err := live.Check(claims.SessionID, s.Policy.Session, now); err != nil {
		return borrower.Caller{}, err
	}
	switch status := live.Password.Status(s.Policy.Password, now); {
	case entry.PasswordMayBeOwed:
	case status == contract.UserPasswordStatusDefault:
		return borrower.Caller{}, ErrPasswordDefault
	case status == contract.UserPasswordStatusExpired:
		return borrower.Caller{}, ErrPasswordExpired
	}
	return borrower.Caller{Visitor: visitor, Tag: claims.Subject, CUID: live.CUID, SessionID: live.ID}, nil
}

// User describes the caller.
func (s *Service) User(ctx context.Context, caller borrower.Caller) (contract.User, error) {
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return contract.User{}, err
	}
	return s.Describe(owner, caller.Visitor), nil
}

// Describe is what a device may know of an account that it has entered.
func (s *Service) Describe(owner *account.Account, visitor borrower.Visitor) contract.User {
	now := s.Now()
	trust := owner.Devices.Find(visitor.Device, s.Policy.Device, now)
	return contract.User{
		Username:          owner.Username,
		DeviceID:          visitor.Device.ClientID,
		Roles:             roles,
		Preferences:       owner.Preferences.Shown(),
		HasAvatar:         owner.HasAvatar,
		PasswordStatus:    owner.Password.Status(s.Policy.Password, now),
		PasswordExpiresOn: vn.Day(owner.Password.ExpiresAt(s.Policy.Password)),
		Trusted:           trust != nil,
		HasPin:            trust.HasPIN(s.Policy.Device, now),
		PinExpiresOn:      s.pinWarning(trust),
		QuickView:         trust != nil && trust.QuickView,
	}
}

// pinWarning gives the day on which a device's PIN expires, once that is as near as a password's warning.
func (s *Service) pinWarning(trust *device.Trust) string {
	now := s.Now()
	policy := s.Policy.Device
	if !trust.HasPIN(policy, now) || trust.HasPIN(policy, now.Add(s.Policy.Password.Warning)) {
		return ""
	}
	return vn.Day(trust.PIN.ExpiresAt(policy))
}

// CheckToken describes a token's user. An expired password is an error here; a default one shows in the status.
func (s *Service) CheckToken(ctx context.Context, visitor borrower.Visitor, in contract.TokenInput) (contract.User, error) {
	caller, err := s.callerOf(ctx, visitor, in)
	if err != nil {
		return contract.User{}, err
	}
	user, err := s.User(ctx, caller)
	if user.PasswordStatus == contract.UserPasswordStatusExpired {
		return user, ErrPasswordExpired
	}
	return user, err
}

// Logout ends the token's session. The device keeps its trust and PIN.
func (s *Service) Logout(ctx context.Context, visitor borrower.Visitor, in contract.TokenInput) error {
	caller, err := s.callerOf(ctx, visitor, in)
	if errors.Is(err, ErrCodeOwed) {
		return nil
	}
	if err != nil {
		return err
	}
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		state.Session.End()
		state.Record(audit.LoggedOut, nil)
		return nil
	})
}

func (s *Service) callerOf(ctx context.Context, visitor borrower.Visitor, in contract.TokenInput) (borrower.Caller, error) {
	var form fault.Form
	form.Require("accessToken", in.AccessToken)
	form.Require("deviceId", in.DeviceID)
	if err := form.Err(); err != nil {
		return borrower.Caller{}, err
	}
	if in.DeviceID != visitor.Device.ClientID {
		return borrower.Caller{}, session.ErrExpired
	}
	return s.Authenticate(ctx, visitor, Entry{Token: in.AccessToken, PasswordMayBeOwed: true})
}
