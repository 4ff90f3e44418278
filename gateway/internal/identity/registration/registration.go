// Package registration gives a customer an account:
//
//	Check ──▶ challenge ──right code (package otp)──▶ Register ──▶ account, and a session if asked for
package registration

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/identify"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// Service is for anybody.
type Service struct {
	Policy    identity.Policy
	Store     borrower.Store
	Identify  *identify.Service
	Directory *directory.Service
	Codes     *otp.Service
	Access    *access.Service
	Hasher    *account.Hasher
	Content   *content.Folder
	Now       func() time.Time
	// Checked is told of each answer that Check gives.
	Checked func(contract.RegistrationCheckStatus)
}

// Register creates the account that a verified challenge authorises, and logs in if asked to. A repeat changes nothing.
// It returns directory.ErrUsernameTaken, which leaves the challenge usable, or directory.ErrAccountExists.
func (s *Service) Register(
	ctx context.Context, visitor borrower.Visitor, in contract.RegistrationInput,
) (out contract.Registered, err error) {
	var form fault.Form
	form.Require("challengeId", in.ChallengeID)
	in.Username = fault.Read(&form, "username", in.Username, account.ParseUsername)
	parsePassword := account.NewPasswordFor(in.Username, s.Content.Current().Brand.Name)
	in.Password = fault.Read(&form, "password", in.Password, parsePassword)
	if err := form.Err(); err != nil {
		return out, err
	}
	out, err = s.create(ctx, visitor, in)
	if !errors.Is(err, challenge.ErrInvalid) && !errors.Is(err, directory.ErrAccountExists) {
		return out, err
	}
	// The first call may have come earlier, or have overtaken this one.
	out, repeatErr := s.repeat(ctx, visitor, in)
	if errors.Is(repeatErr, challenge.ErrInvalid) {
		return out, err
	}
	return out, repeatErr
}

func (s *Service) create(
	ctx context.Context, visitor borrower.Visitor, in contract.RegistrationInput,
) (out contract.Registered, err error) {
	before, passed, err := s.Codes.Verified(ctx, visitor, in.ChallengeID, challenge.Registration, "")
	if err != nil {
		return out, err
	}
	if before.Account != nil {
		return out, directory.ErrAccountExists
	}
	hash, err := s.Hasher.Hash(ctx, in.Password)
	if err != nil {
		return out, err
	}
	created := &account.Account{CUID: passed.Subject, Username: in.Username, CreatedAt: s.Now()}
	created.SetPassword(hash, false, s.Now())
	var saved *borrower.State
	err = s.Directory.Create(ctx, created, func(state *borrower.State) error {
		saved = state
		spent, err := s.Codes.SpendOnPassword(state, visitor, in.ChallengeID, challenge.Registration)
		if err != nil {
			return err
		}
		state.Record(audit.Registered, nil)
		if !in.LogIn {
			return nil
		}
		how := access.Login{Method: "registration", PasswordUsed: true, Remember: true, Challenge: spent}
		return s.Access.Start(state, visitor, how)
	})
	if err != nil {
		return out, err
	}
	if !in.LogIn {
		return contract.Registered{Username: in.Username}, nil
	}
	result, err := s.Access.Finish(ctx, saved, visitor)
	return contract.Registered{Username: in.Username, AccessToken: result.AccessToken, User: result.User}, err
}

func (s *Service) repeat(
	ctx context.Context, visitor borrower.Visitor, in contract.RegistrationInput,
) (out contract.Registered, err error) {
	state, spent, err := s.Codes.Repeated(ctx, visitor, in.ChallengeID, challenge.Registration, in.Password)
	if err != nil {
		return out, err
	}
	loggedIn := spent.Login != nil
	if state.Account.Username != in.Username || loggedIn != in.LogIn {
		return out, challenge.ErrInvalid
	}
	out.Username = in.Username
	entry, err := s.Access.Replay(state, spent, visitor)
	if entry != nil {
		out.AccessToken = entry.AccessToken
		out.User = entry.User
	}
	return out, err
}
