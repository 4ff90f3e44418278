package loan

import (
	"cmp"
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/limit"
)

// watchReads is how often a watched loan's payments are read from its core, however many tabs and replicas ask.
var watchReads = limit.Quota{Uses: 1, Window: 5 * time.Second}

// WatchPayments gives a loan's payments as they were a few seconds ago at most. It is for polling:
// between two reads of the core it answers from the copy, and a core that is away is no error.
func (s *Service) WatchPayments(ctx context.Context, cuid, contractNumber string) (contract.PaymentWatch, error) {
	out := contract.PaymentWatch{Payments: []contract.ShownPayment{}}
	counter := "watch:" + borrower.Tag(cuid+" "+contractNumber)
	turn, err := s.Counters.Take(ctx, counter, watchReads, s.Now())
	if err != nil {
		return out, err
	}
	mayAskCore := turn.Wait <= 0
	// Notices come first, so that the payment which ends one is among those read below.
	out.Received = s.receivedFor(ctx, cuid, contractNumber, mayAskCore)
	if !mayAskCore {
		out.Payments, out.Current = s.recentPayments(ctx, cuid, contractNumber)
		return out, nil
	}
	history, err := s.Payments(ctx, cuid, contractNumber)
	switch {
	case errors.Is(err, fault.NotFound):
		// The turn is given back. Otherwise the next call would skip this check, and answer as if the loan were the caller's.
		return out, cmp.Or(s.Counters.Refund(ctx, counter, turn), err)
	case err == nil && !history.Stale:
		out.Payments = history.Payments
		out.Current = true
	}
	return out, nil
}

// receivedFor gives what has arrived for a loan. It asks the core only when there is a notice that may have been posted.
func (s *Service) receivedFor(ctx context.Context, cuid, contractNumber string, mayAskCore bool) *contract.ReceivedPayment {
	if s.Notices == nil {
		return nil
	}
	notices := s.Notices.NoticesOf(ctx, cuid)
	if mayAskCore && notices.Received(contractNumber) != nil {
		all, _ := s.listCores(ctx, cuid) // While the core is away, the notice stays.
		notices.Update(ctx, freshRefs(cuid, all.loans))
	}
	return notices.Received(contractNumber)
}

// recentPayments reads the copy that the last turn left. It is under the caller's own tag, which proves the loan theirs.
func (s *Service) recentPayments(ctx context.Context, cuid, contractNumber string) (payments []contract.ShownPayment, found bool) {
	for _, core := range s.Cores {
		var kept copyOf[storedLoanPayments]
		err := s.Copies.load(ctx, core.copyName(cuid, "payments "+contractNumber), &kept)
		if err == nil && s.Now().Sub(kept.AsOf) <= rewriteAfter+watchReads.Window {
			return paymentsToShow(kept.Value.restore().Payments), true
		}
	}
	return []contract.ShownPayment{}, false
}
