package loan

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

var errOnlyCopy = fault.Unavailable.Wrapping(errors.New("listLoans: the loan's figures could not be read just now"))

// Notices knows of money that has arrived, and that the loan system does not list yet.
type Notices interface {
	// NoticesOf reads a customer's notices. A failure gives none, so that it never costs a borrower their loans.
	NoticesOf(ctx context.Context, cuid string) CustomerNotices
}

// CustomerNotices are one customer's notices, for the length of a request.
type CustomerNotices interface {
	// Update takes loans that were read just now, and drops the notices whose payments have been posted.
	Update(ctx context.Context, fresh []Ref)
	// Received is what has arrived for a loan and is not posted yet, or nil.
	Received(contractNumber string) *contract.ReceivedPayment
}

// addReceived adds to each loan what has arrived for it.
func (s *Service) addReceived(ctx context.Context, cuid string, loans []listedLoan) {
	if s.Notices == nil || len(loans) == 0 {
		return
	}
	notices := s.Notices.NoticesOf(ctx, cuid)
	notices.Update(ctx, freshRefs(cuid, loans))
	for i := range loans {
		loans[i].received = notices.Received(loans[i].ContractNumber)
	}
}

// freshRefs leaves out the loans that come from a copy or lack their figures.
func freshRefs(cuid string, loans []listedLoan) (fresh []Ref) {
	for _, listed := range loans {
		if !listed.freshness.Stale && !lacksFigures(listed.Loan) {
			fresh = append(fresh, listed.ref(cuid))
		}
	}
	return fresh
}

// FindFresh reads one of a customer's loans, and never gives the last good copy.
func (s *Service) FindFresh(ctx context.Context, cuid, contractNumber string) (Ref, error) {
	ref, freshness, err := s.find(ctx, cuid, contractNumber)
	if err == nil && (freshness.Stale || lacksFigures(*ref.Loan)) {
		return Ref{}, errOnlyCopy
	}
	return ref, err
}

// Payments asks the core that listed the loan for its payments.
func (r Ref) Payments(ctx context.Context) ([]contract.Payment, error) {
	read, err := r.core.Payments(ctx, r)
	return read.Payments, err
}
