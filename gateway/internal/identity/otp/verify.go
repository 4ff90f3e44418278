package otp

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// Verify judges a code. A right one completes a login at once; for other purposes it authorises one call.
func (s *Service) Verify(
	ctx context.Context, visitor borrower.Visitor, in contract.VerifyCodeInput,
) (out contract.CodeVerified, err error) {
	var form fault.Form
	form.Require("challengeId", in.ChallengeID)
	code := fault.Read(&form, "code", in.Code, vn.Code(s.Policy.Code.Digits))
	if err := form.Err(); err != nil {
		return out, err
	}
	var saved snapshot
	err = s.change(ctx, visitor, in.ChallengeID, func(state *borrower.State, sent *challenge.Challenge) error {
		saved = snapshot{state: state, challenge: sent}
		matches := func(hash string) bool { return s.Ring.Matches(hash, "code", sent.ID, code) }
		err := state.Challenges.Verify(sent, matches, s.Policy.Code, s.Now())
		if errors.Is(err, challenge.ErrWrong) {
			state.Record(audit.CodeWrong, nil)
			return borrower.Counted(err)
		}
		if err != nil {
			return err
		}
		if sent.Purpose != challenge.Login {
			return nil
		}
		return s.logIn(state, sent, visitor, in.Remember == nil || *in.Remember)
	})
	if err != nil {
		return out, err
	}
	s.CodeVerified(saved.challenge.Purpose)
	if saved.challenge.Purpose != challenge.Login {
		return contract.CodeVerified{ExpiresIn: fault.Seconds(s.Policy.Code.Step)}, nil
	}
	result, err := s.Access.Finish(ctx, saved.state, visitor)
	first := saved.challenge.Login.First
	return contract.CodeVerified{AccessToken: result.AccessToken, User: result.User, FirstLogin: first}, err
}

// logIn spends a login's challenge, which only the right password opens.
func (s *Service) logIn(state *borrower.State, passed *challenge.Challenge, visitor borrower.Visitor, remember bool) error {
	passed.SpentBy = "login"
	how := access.Login{Method: "code", PasswordUsed: true, Remember: remember, NewDevice: true, Challenge: passed}
	return s.Access.Start(state, visitor, how)
}
