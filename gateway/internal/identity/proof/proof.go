// Package proof holds the ways of proving who one is. Login and the confirming of a sensitive step take any Proof,
// so a further way is one more type here, and a route that reads it.
package proof

import (
	"context"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/passkey"
	"sovay/gateway/internal/platform/fault"
)

// Why a proof is refused, besides account.ErrLocked.
var (
	ErrLoginFailed          = fault.New(fault.Unauthenticated, "LOGIN_FAILED")
	ErrCaptchaRequired      = fault.New(fault.Unauthenticated, "CAPTCHA_REQUIRED").With(contract.FailureDetails{CaptchaRequired: true})
	ErrCurrentPasswordWrong = fault.New(fault.Invalid, "CURRENT_PASSWORD_WRONG")
	ErrCurrentPINWrong      = fault.New(fault.Invalid, "CURRENT_PIN_WRONG")
)

// Method names a way of proving, as the audit log does.
type Method string

// The methods.
const (
	ByPassword Method = "password"
	ByPIN      Method = "pin"
	ByPasskey  Method = "passkey"
)

// Occasion is why a proof is asked for. It decides how a wrong one is answered.
type Occasion int

// The occasions.
const (
	LoggingIn  Occasion = iota
	Confirming          // a borrower who is logged in confirms a step
)

// Proof is what one request offers to show that it comes from an account's owner.
type Proof interface {
	Method() Method
	// Prepare does the slow work, such as hashing, ahead of the atomic change.
	Prepare(ctx context.Context, owner *account.Account) error
	// Judge runs inside the change, together with the count of wrong tries, so that parallel guesses get
	// no more answers than sequential ones. It may run again. A wrong try is a borrower.Counted refusal.
	Judge(state *borrower.State, visitor borrower.Visitor, occasion Occasion) error
}

// Service makes proofs from what was typed, and has a caller confirm a step.
type Service struct {
	Lockout  account.LockoutPolicy
	Devices  device.Policy
	Store    borrower.Store
	Hasher   *account.Hasher
	Passkeys *passkey.Service
	Now      func() time.Time
}

// Confirm judges a caller's proof. Wrong tries share login's counts and locks.
func (s *Service) Confirm(ctx context.Context, caller borrower.Caller, offered Proof) error {
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return err
	}
	if err := offered.Prepare(ctx, owner); err != nil {
		return err
	}
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		return offered.Judge(state, caller.Visitor, Confirming)
	})
}

// ConfirmAny is Confirm for a form with the fields password, pin and passkey. It judges only one of those that are
// filled in: the passkey, or else the PIN, or else the password.
func (s *Service) ConfirmAny(ctx context.Context, caller borrower.Caller, password, pin, passkey string) error {
	switch {
	case passkey != "":
		return s.confirmPasskey(ctx, caller, passkey)
	case pin != "":
		return s.ConfirmPIN(ctx, caller, pin)
	}
	return s.ConfirmPassword(ctx, caller, "password", password)
}

// ConfirmPassword is Confirm for a password that was typed into a field.
func (s *Service) ConfirmPassword(ctx context.Context, caller borrower.Caller, field, typed string) error {
	var form fault.Form
	password := fault.Read(&form, field, typed, account.ParsePassword)
	if err := form.Err(); err != nil {
		return err
	}
	return s.Confirm(ctx, caller, s.Password(password))
}

// ConfirmPIN is Confirm for a PIN that was typed into the field pin.
func (s *Service) ConfirmPIN(ctx context.Context, caller borrower.Caller, typed string) error {
	var form fault.Form
	pin := fault.Read(&form, "pin", typed, device.ParsePIN)
	if err := form.Err(); err != nil {
		return err
	}
	return s.Confirm(ctx, caller, s.PIN(pin))
}
