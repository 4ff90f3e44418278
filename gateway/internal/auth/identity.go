package auth

import (
	"context"
	"errors"

	"sovay/gateway/internal/borrower"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/fault"
	"sovay/gateway/internal/vn"
)

// Why an identity number and a birth date lead nowhere.
var (
	ErrIdentityWrong = fault.New(fault.Rejected, "IDENTITY_WRONG")
	ErrIdentityLimit = fault.New(fault.Rejected, "IDENTITY_LIMIT")
)

type identity struct{ nationalID, dateOfBirth string }

func readIdentity(form *fault.Form, in contract.IdentityInput) identity {
	return identity{
		nationalID:  fault.Read(form, "nationalId", in.NationalID, vn.ParseNationalID),
		dateOfBirth: fault.Read(form, "dateOfBirth", in.DateOfBirth, vn.ParseDate),
	}
}

// identify finds the customer who has the number and the birth date. It returns fault.NotFound,
// ErrIdentityWrong or ErrIdentityLimit. The attempt is counted before the CRM is asked, so that
// parallel guesses cannot outrun the count, and is given back unless the date was wrong.
func (s *Service) identify(ctx context.Context, visitor borrower.Visitor, who identity) (contract.Customer, error) {
	counter, err := s.birthDateCounter(ctx, visitor, who.nationalID)
	if err != nil {
		return contract.Customer{}, err
	}
	attempt, err := s.Counters.Take(ctx, counter, s.Policy.BirthDates, s.Now())
	if err != nil {
		return contract.Customer{}, err
	}
	if attempt.Wait > 0 {
		return contract.Customer{}, ErrIdentityLimit.Saying("IDENTITY_LIMIT", fault.Minutes(attempt.Wait)).RetryAfter(attempt.Wait)
	}
	ctx = context.WithoutCancel(ctx) // Hanging up must neither dodge the count nor waste an attempt.
	customer, err := s.CRM.FindCustomer(ctx, who.nationalID)
	if err == nil && customer.DateOfBirth != who.dateOfBirth {
		s.Audit.Record(ctx, "birth_date_wrong", borrower.Tag(customer.CUID))
		return contract.Customer{}, ErrIdentityWrong.With(contract.FailureDetails{AttemptsLeft: &attempt.Left})
	}
	return customer, errors.Join(err, s.Counters.Refund(ctx, counter, attempt))
}

// birthDateCounter gives an account's trusted devices a count of their own, which a stranger cannot use up.
func (s *Service) birthDateCounter(ctx context.Context, visitor borrower.Visitor, nationalID string) (string, error) {
	trusting, err := s.trustingAccounts(ctx, visitor)
	if err != nil {
		return "", err
	}
	for _, own := range trusting {
		if customer, err := s.CRM.Customer(ctx, own.CUID); err == nil && customer.NationalID == nationalID {
			return s.trustedBirthDates(nationalID), nil
		}
	}
	return s.birthDates(nationalID), nil
}
