package auth

import (
	"context"
	"crypto/rand"
	"errors"

	"sovay/gateway/internal/account"
	"sovay/gateway/internal/borrower"
	"sovay/gateway/internal/challenge"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/fault"
	"sovay/gateway/internal/vn"
)

// CheckRegistration tells a visitor whether they may register, and opens a challenge if so.
func (s *Service) CheckRegistration(ctx context.Context, visitor borrower.Visitor, in contract.IdentityInput) (out contract.RegistrationCheck, err error) {
	var form fault.Form
	who := readIdentity(&form, in)
	if err := form.Err(); err != nil {
		return out, err
	}
	if age := vn.Age(who.dateOfBirth, s.Now()); age < s.Policy.MinAge || age > s.Policy.MaxAge {
		return contract.RegistrationCheck{Status: contract.RegistrationCheckStatusFailed, Reason: contract.RegistrationCheckReasonAge}, nil
	}
	customer, err := s.identify(ctx, visitor, who)
	refusal, _ := errors.AsType[*fault.Error](err)
	switch {
	case errors.Is(err, fault.NotFound):
		return contract.RegistrationCheck{Status: contract.RegistrationCheckStatusNoCUID}, nil
	case errors.Is(err, ErrIdentityWrong):
		return contract.RegistrationCheck{Status: contract.RegistrationCheckStatusWrongDob, AttemptsLeft: refusal.Details.AttemptsLeft}, nil
	case errors.Is(err, ErrIdentityLimit):
		return contract.RegistrationCheck{Status: contract.RegistrationCheckStatusFailed, Reason: contract.RegistrationCheckReasonAttempts}, nil
	case err != nil:
		return out, err
	}
	err = s.Store.Update(ctx, borrower.Tag(customer.CUID), func(state *borrower.State) error {
		out = contract.RegistrationCheck{Status: contract.RegistrationCheckStatusAccountExists, CUID: customer.CUID}
		if state.Account == nil {
			out.Status, out.ChallengeID = contract.RegistrationCheckStatusUnregistered, s.open(state, visitor, challenge.Registration, customer.CUID)
		}
		return nil
	})
	return out, err
}

// Register creates the account that a verified challenge authorises.
// It returns ErrUsernameTaken, which leaves the challenge usable, or ErrAccountExists.
func (s *Service) Register(ctx context.Context, visitor borrower.Visitor, in contract.RegistrationInput) (out contract.UsernameInput, err error) {
	var form fault.Form
	form.Require("challengeId", in.ChallengeID)
	username := fault.Read(&form, "username", in.Username, account.ParseUsername)
	password := fault.Read(&form, "password", in.Password, s.newPassword(username))
	if err := form.Err(); err != nil {
		return out, err
	}
	state, proof, err := s.Verified(ctx, visitor, in.ChallengeID, challenge.Registration, "")
	if err != nil {
		return out, err
	}
	if state.Account != nil {
		return out, ErrAccountExists
	}
	hash, err := s.Hasher.Hash(ctx, password)
	if err != nil {
		return out, err
	}
	created := &account.Account{CUID: proof.Subject, Username: username, CreatedAt: s.Now()}
	created.SetPassword(hash, false, s.Now())
	if err := s.create(ctx, created, s.spending(visitor, in.ChallengeID, challenge.Registration, rand.Text())); err != nil {
		return out, err
	}
	s.Audit.Record(ctx, "registered", borrower.Tag(created.CUID))
	return contract.UsernameInput{Username: username}, nil
}
