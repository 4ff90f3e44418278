package proof

import (
	"context"
	"errors"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/passkey"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// Passkey is the Proof that serves on any device, with no code. It cannot be guessed, so wrong tries are not counted.
type Passkey struct {
	answer   passkey.Assertion
	purpose  passkey.Purpose
	passkeys *passkey.Service
	verified bool
}

// Passkey makes the proof from a browser's answer to a challenge that was given for a purpose.
func (s *Service) Passkey(answer passkey.Assertion, purpose passkey.Purpose) *Passkey {
	return &Passkey{answer: answer, purpose: purpose, passkeys: s.Passkeys}
}

// Method implements Proof.
func (*Passkey) Method() Method { return ByPasskey }

// OnThisDevice tells whether the visitor's device itself holds the passkey.
func (p *Passkey) OnThisDevice() bool { return p.answer.OnThisDevice() }

// Prepare implements Proof. It checks the signature, and spends the challenge.
func (p *Passkey) Prepare(ctx context.Context, owner *account.Account) error {
	err := p.passkeys.Verify(ctx, p.purpose, owner, p.answer)
	p.verified = err == nil
	if errors.Is(err, passkey.ErrRefused) {
		return nil
	}
	return err
}

// Judge implements Proof. The passkey may have been removed since Prepare.
func (p *Passkey) Judge(state *borrower.State, _ borrower.Visitor, occasion Occasion) error {
	stored := state.Account.Passkeys.Find(p.answer.ID())
	if !p.verified || stored == nil || !p.answer.Follows(stored) {
		if occasion == Confirming {
			state.Record(audit.PasskeyRefused, nil)
		}
		return borrower.Counted(WrongPasskey(occasion))
	}
	stored.SignCount = p.answer.SignCount()
	stored.LastUsedAt = p.passkeys.Now()
	return nil
}

// WrongPasskey is the refusal of a passkey, whatever was wrong with it.
func WrongPasskey(occasion Occasion) error {
	if occasion == Confirming {
		return passkey.ErrRefused
	}
	return ErrLoginFailed.Saying("passkey_login_failed")
}

// confirmPasskey is Confirm for the field passkey, which holds the answer to POST /passkeys/proof-options.
// An answer serves once.
func (s *Service) confirmPasskey(ctx context.Context, caller borrower.Caller, text string) error {
	var form fault.Form
	answer := fault.Read(&form, "passkey", text, passkey.ParseAssertion)
	if err := form.Err(); err != nil {
		return err
	}
	return s.Confirm(ctx, caller, s.Passkey(answer, passkey.ToConfirm(caller)))
}
