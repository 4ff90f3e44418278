// Package recovery helps a borrower who has forgotten their password or their username:
//
//	Check ──▶ challenge ──right code (package otp)──▶ ResetPassword
//	RemindUsername ──▶ a message to the contact on record
package recovery

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/contact"
	"sovay/gateway/internal/identity/counter"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/identify"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/limit"
)

// Service is for anybody.
type Service struct {
	Policy    identity.Policy
	Store     borrower.Store
	Identify  *identify.Service
	Directory *directory.Service
	Contacts  *contact.Service
	Codes     *otp.Service
	Notify    *notify.Service
	Hasher    *account.Hasher
	Content   *content.Folder
	Counters  limit.Counters
	Names     counter.Names
	Audit     audit.Trail
	Now       func() time.Time
}

// Check opens a challenge for whoever knows an account's identity number and birth date.
func (s *Service) Check(
	ctx context.Context, visitor borrower.Visitor, in contract.IdentityInput,
) (out contract.ChallengeRef, err error) {
	var form fault.Form
	who := identify.Read(&form, in.NationalID, in.DateOfBirth)
	if err := form.Err(); err != nil {
		return out, err
	}
	owner, _, err := s.findAccount(ctx, visitor, who)
	if err != nil {
		return out, err
	}
	err = s.Store.Update(ctx, borrower.Tag(owner.CUID), func(state *borrower.State) error {
		out.ChallengeID = s.Codes.Open(state, visitor, challenge.Recovery, owner.CUID)
		return nil
	})
	return out, err
}

// ResetPassword sets the password that a verified challenge authorises, and logs the account out everywhere.
// It lifts the locks of wrong passwords, and never one that staff set. A repeat changes nothing.
func (s *Service) ResetPassword(
	ctx context.Context, visitor borrower.Visitor, in contract.ResetPasswordInput,
) (out contract.UsernameInput, err error) {
	var form fault.Form
	form.Require("challengeId", in.ChallengeID)
	password := fault.Read(&form, "password", in.Password, account.NewPasswordFor("", s.lenderName()))
	if err := form.Err(); err != nil {
		return out, err
	}
	out.Username, err = s.reset(ctx, visitor, in.ChallengeID, password)
	if !errors.Is(err, challenge.ErrInvalid) {
		return out, err
	}
	// The first call may have come earlier, or have overtaken this one.
	state, _, err := s.Codes.Repeated(ctx, visitor, in.ChallengeID, challenge.Recovery, password)
	if err != nil {
		return out, err
	}
	return contract.UsernameInput{Username: state.Account.Username}, nil
}

func (s *Service) reset(ctx context.Context, visitor borrower.Visitor, challengeID, password string) (username string, err error) {
	before, _, err := s.Codes.Verified(ctx, visitor, challengeID, challenge.Recovery, "")
	if err != nil {
		return "", err
	}
	owner := before.Account
	hash, err := s.Hasher.HashReplacement(ctx, owner, s.lenderName(), "password", password)
	if err != nil {
		return "", err
	}
	err = s.Store.Update(ctx, borrower.Tag(owner.CUID), func(state *borrower.State) error {
		spent, err := s.Codes.SpendOnPassword(state, visitor, challengeID, challenge.Recovery)
		if err != nil {
			return err
		}
		state.Account.SetPassword(hash, false, s.Now())
		state.LogOutEverywhere(session.PasswordChanged, s.Policy.Session, s.Now())
		state.Challenges.Restore(spent) // It recognises a repeat.
		state.Record(audit.PasswordRecovered, nil)
		notice := borrower.Notice(state.Account, visitor, "notice_password_changed", s.Now())
		state.Tell(notice, s.Policy.MessagesPerDay, s.Now())
		return nil
	})
	return owner.Username, err
}

func (s *Service) findAccount(
	ctx context.Context, visitor borrower.Visitor, who identify.Person,
) (*account.Account, contract.Customer, error) {
	customer, err := s.Identify.Customer(ctx, visitor, who, identify.UnknownIsWrong)
	if err != nil {
		return nil, customer, err
	}
	owner, err := s.Directory.ByCUID(ctx, customer.CUID)
	if err == nil && owner == nil {
		err = account.ErrNotFound
	}
	return owner, customer, err
}

func (s *Service) lenderName() string { return s.Content.Current().Brand.Name }
