package login

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/passkey"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/platform/fault"
)

// PasskeyOptions begins a login by passkey. It names no account.
func (s *Service) PasskeyOptions(_ context.Context, visitor borrower.Visitor) (contract.PasskeyOptions, error) {
	return s.Proofs.Passkeys.AssertionOptions(passkey.ToLogIn(visitor), nil)
}

// ByPasskey logs in to the account that the passkey names.
func (s *Service) ByPasskey(
	ctx context.Context, visitor borrower.Visitor, in contract.PasskeyInput,
) (out contract.LoginResult, err error) {
	var form fault.Form
	answer := fault.Read(&form, "passkey", in.Passkey, passkey.ParseAssertion)
	if err := form.Err(); err != nil {
		return out, err
	}
	tag, wellFormed := answer.Tag()
	if !wellFormed {
		return out, proof.WrongPasskey(proof.LoggingIn)
	}
	state, err := s.Store.Load(ctx, tag)
	if err != nil {
		return out, err
	}
	// A stranger who makes up a passkey leaves nothing in the account's history.
	if state.Account == nil || state.Account.Passkeys.Find(answer.ID()) == nil {
		return out, proof.WrongPasskey(proof.LoggingIn)
	}
	return s.logIn(ctx, visitor, state.Account, s.Proofs.Passkey(answer, passkey.ToLogIn(visitor)))
}

// enterNewDevice starts a session with no code, and tells the owner. It trusts only a device that holds the passkey:
// a computer to which the borrower brought their phone may be anybody's.
func (s *Service) enterNewDevice(state *borrower.State, visitor borrower.Visitor, offered *proof.Passkey) error {
	how := access.Login{Method: string(proof.ByPasskey), Remember: offered.OnThisDevice(), NewDevice: true}
	return s.Access.Start(state, visitor, how)
}
