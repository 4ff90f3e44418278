// Package identify finds a customer by identity number and birth date, and limits the guesses.
// The two open nothing by themselves: each flow goes on to a code.
package identify

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/counter"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/limit"
	"sovay/gateway/internal/platform/vn"
)

// Why an identity number and a birth date lead nowhere.
var (
	ErrWrong = fault.New(fault.Rejected, "IDENTITY_WRONG")
	ErrLimit = fault.New(fault.Rejected, "IDENTITY_LIMIT")
)

// CRM finds customers.
type CRM interface {
	notify.Customers
	FindCustomer(ctx context.Context, nationalID string) (contract.Customer, error)
}

// Service checks claims.
type Service struct {
	WrongDates limit.Quota
	CRM        CRM
	Directory  *directory.Service
	Counters   limit.Counters
	Names      counter.Names
	Audit      audit.Trail
	Now        func() time.Time
}

// Person is who a visitor says that they are.
type Person struct{ NationalID, DateOfBirth string }

// Read parses the two fields.
func Read(form *fault.Form, nationalID, dateOfBirth string) Person {
	return Person{
		NationalID:  fault.Read(form, "nationalId", nationalID, vn.ParseNationalID),
		DateOfBirth: fault.Read(form, "dateOfBirth", dateOfBirth, vn.ParseDate),
	}
}

// UnknownNumber is how a flow treats an identity number that no customer has.
type UnknownNumber int

// The two treatments.
const (
	UnknownIsFree  UnknownNumber = iota // it is fault.NotFound, and costs no try
	UnknownIsWrong                      // it is answered and counted as a wrong date is
)

// Customer finds the customer who has the number and the birth date.
// It returns fault.NotFound, ErrWrong with the tries left, or ErrLimit.
func (s *Service) Customer(
	ctx context.Context, visitor borrower.Visitor, who Person, unknown UnknownNumber,
) (contract.Customer, error) {
	count, err := s.countFor(ctx, visitor, who.NationalID)
	if err != nil {
		return contract.Customer{}, err
	}
	return s.find(ctx, count, who, unknown)
}

// OverAgeCustomer is Customer for a birth date above the age limit. Such dates have a count of their own,
// so that a mistyped year costs a younger customer no try.
func (s *Service) OverAgeCustomer(ctx context.Context, who Person) (contract.Customer, error) {
	return s.find(ctx, s.Names.OverAgeBirthDates(who.NationalID), who, UnknownIsFree)
}

// find counts the attempt before the CRM is asked, so that parallel guesses cannot outrun the count,
// and gives it back unless it was wrong.
func (s *Service) find(ctx context.Context, count string, who Person, unknown UnknownNumber) (contract.Customer, error) {
	attempt, err := s.Counters.Take(ctx, count, s.WrongDates, s.Now())
	if err != nil {
		return contract.Customer{}, err
	}
	if attempt.Wait > 0 {
		return contract.Customer{}, ErrLimit.Saying("IDENTITY_LIMIT", fault.Minutes(attempt.Wait)).RetryAfter(attempt.Wait)
	}
	ctx = context.WithoutCancel(ctx) // Hanging up must neither dodge the count nor waste an attempt.
	customer, err := s.CRM.FindCustomer(ctx, who.NationalID)
	wrong := ErrWrong.With(contract.FailureDetails{AttemptsLeft: &attempt.Left})
	switch {
	case err == nil && customer.DateOfBirth != who.DateOfBirth:
		s.Audit.Record(ctx, borrower.Tag(customer.CUID), audit.BirthDateWrong, nil)
		return contract.Customer{}, wrong
	case errors.Is(err, fault.NotFound) && unknown == UnknownIsWrong:
		return contract.Customer{}, wrong
	}
	return customer, errors.Join(err, s.Counters.Refund(ctx, count, attempt))
}

// countFor gives an account's trusted devices a count of their own, which a stranger cannot use up.
func (s *Service) countFor(ctx context.Context, visitor borrower.Visitor, nationalID string) (string, error) {
	trusting, err := s.Directory.Trusting(ctx, visitor, "")
	if err != nil {
		return "", err
	}
	for _, owner := range trusting {
		customer, err := s.CRM.Customer(ctx, owner.CUID)
		if err == nil && customer.NationalID == nationalID {
			return s.Names.TrustedBirthDates(nationalID), nil
		}
	}
	return s.Names.BirthDates(nationalID), nil
}
