package registration

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/identify"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

var (
	wrongAge       = failed(contract.RegistrationCheckReasonAge)
	attemptsUsedUp = failed(contract.RegistrationCheckReasonAttempts)
)

func failed(reason contract.RegistrationCheckReason) contract.RegistrationCheck {
	return contract.RegistrationCheck{Status: contract.RegistrationCheckStatusFailed, Reason: reason}
}

// Check tells a visitor whether they may register, and opens a challenge if so.
func (s *Service) Check(ctx context.Context, visitor borrower.Visitor, in contract.IdentityInput) (contract.RegistrationCheck, error) {
	out, err := s.check(ctx, visitor, in)
	if err == nil {
		s.Checked(out.Status)
	}
	return out, err
}

func (s *Service) check(
	ctx context.Context, visitor borrower.Visitor, in contract.IdentityInput,
) (out contract.RegistrationCheck, err error) {
	var form fault.Form
	who := identify.Read(&form, in.NationalID, in.DateOfBirth)
	if err := form.Err(); err != nil {
		return out, err
	}
	switch age := vn.Age(who.DateOfBirth, s.Now()); {
	case age < s.Policy.MinAge:
		return wrongAge, nil
	case age > s.Policy.MaxAge:
		return s.checkOverAge(ctx, who)
	}
	customer, err := s.Identify.Customer(ctx, visitor, who, identify.UnknownIsFree)
	switch {
	case errors.Is(err, fault.NotFound):
		out.Status = contract.RegistrationCheckStatusNoCUID
		return out, nil
	case errors.Is(err, identify.ErrWrong):
		refusal, _ := errors.AsType[*fault.Error](err)
		out.Status = contract.RegistrationCheckStatusWrongDob
		out.AttemptsLeft = refusal.Details.AttemptsLeft
		return out, nil
	case errors.Is(err, identify.ErrLimit):
		return attemptsUsedUp, nil
	case err != nil:
		return out, err
	}
	err = s.Store.Update(ctx, borrower.Tag(customer.CUID), func(state *borrower.State) error {
		out = accountExists(customer)
		if state.Account == nil {
			out.Status = contract.RegistrationCheckStatusUnregistered
			out.ChallengeID = s.Codes.Open(state, visitor, challenge.Registration, customer.CUID)
		}
		return nil
	})
	return out, err
}

// checkOverAge tells somebody who has grown too old to register whether they have an account already.
func (s *Service) checkOverAge(ctx context.Context, who identify.Person) (contract.RegistrationCheck, error) {
	customer, err := s.Identify.OverAgeCustomer(ctx, who)
	switch {
	case errors.Is(err, fault.NotFound), errors.Is(err, identify.ErrWrong), errors.Is(err, identify.ErrLimit):
		return wrongAge, nil
	case err != nil:
		return contract.RegistrationCheck{}, err
	}
	existing, err := s.Directory.ByCUID(ctx, customer.CUID)
	if existing == nil {
		return wrongAge, err
	}
	return accountExists(customer), nil
}

func accountExists(customer contract.Customer) contract.RegistrationCheck {
	return contract.RegistrationCheck{Status: contract.RegistrationCheckStatusAccountExists, CUID: customer.CUID}
}

// CheckUsername returns directory.ErrUsernameTaken unless the username is free.
func (s *Service) CheckUsername(ctx context.Context, _ borrower.Visitor, in contract.UsernameInput) error {
	var form fault.Form
	username := fault.Read(&form, "username", in.Username, account.ParseUsername)
	if err := form.Err(); err != nil {
		return err
	}
	return s.Directory.CheckFree(ctx, username)
}
