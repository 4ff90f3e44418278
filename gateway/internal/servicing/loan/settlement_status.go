package loan

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/submission"
)

// expiredShownDays is how long a borrower who let a settlement pass is told of it.
const expiredShownDays = 30

// latestSettlement is a loan's latest settlement, and the business date that it was checked on.
type latestSettlement struct {
	contract.Settlement
	today string
	// confirmed says that the loan system answered, so the date and the total are its own.
	confirmed bool
}

func (st *latestSettlement) worthShowing() bool {
	date, _ := time.Parse(time.DateOnly, st.Date) // It was parsed before it was journalled.
	return st.today <= date.AddDate(0, 0, expiredShownDays).Format(time.DateOnly)
}

func settlementOf(request submission.Settlement) contract.Settlement {
	return contract.Settlement{
		RequestID:      request.ID,
		ContractNumber: request.ContractNumber,
		Date:           request.SettlementDate,
		Total:          request.Amount,
		Currency:       request.Currency,
		Status:         request.Status,
	}
}

// Settlements lists the latest settlement of each of the caller's loans. Without any, no loan system is asked.
func (s *Service) Settlements(ctx context.Context, caller borrower.Caller) (contract.Settlements, error) {
	out := contract.Settlements{Settlements: []contract.Settlement{}}
	requests, err := s.Submissions.Settlements(ctx, caller.Tag)
	if err != nil || len(requests) == 0 {
		return out, err
	}
	all, err := s.list(ctx, caller.CUID)
	for _, listed := range all.loans {
		request, asked := requestOn(listed.ContractNumber, requests)
		if !asked || listed.ClosedByRescheduling {
			continue
		}
		if listed.Status == contract.LoanStatusClosed {
			closed := settlementOf(request)
			closed.LoanClosed = true
			out.Settlements = append(out.Settlements, closed)
			continue
		}
		if settlement := s.settlementToShow(ctx, listed.ref(caller.CUID), listed.freshness); settlement != nil {
			out.Settlements = append(out.Settlements, *settlement)
		}
	}
	return out, err
}

func requestOn(contractNumber string, requests []submission.Settlement) (submission.Settlement, bool) {
	i := slices.IndexFunc(requests, func(r submission.Settlement) bool { return r.ContractNumber == contractNumber })
	if i < 0 {
		return submission.Settlement{}, false
	}
	return requests[i], true
}

// settlementToShow is nil for a loan without one. A journal that cannot be read does not keep a borrower from paying.
func (s *Service) settlementToShow(ctx context.Context, ref Ref, freshness contract.Freshness) *contract.Settlement {
	found, err := s.findSettlement(ctx, ref, freshness)
	if err != nil {
		s.Log.WarnContext(ctx, "a loan is shown without its settlement", "error", err)
	}
	if found == nil || !found.worthShowing() {
		return nil
	}
	return &found.Settlement
}

// findSettlement gives a loan's latest settlement, and says whether it has expired.
// It is nil for a loan that has none, or is not running.
func (s *Service) findSettlement(ctx context.Context, ref Ref, freshness contract.Freshness) (*latestSettlement, error) {
	if !Running(*ref.Loan) {
		return nil, nil
	}
	tag := borrower.Tag(ref.CUID)
	requests, err := s.Submissions.Settlements(ctx, tag)
	request, asked := requestOn(ref.ContractNumber, requests)
	// The lender may have decided since. With its system away, the journal is the latest word.
	if asked && !freshness.Stale {
		if syncErr := s.Submissions.SyncCore(ctx, tag, ref.CUID, ref.core.Name); syncErr == nil {
			requests, err = s.Submissions.Settlements(ctx, tag)
			request, asked = requestOn(ref.ContractNumber, requests)
		}
	}
	if !asked {
		return nil, err
	}

	found := &latestSettlement{Settlement: settlementOf(request), today: vn.Day(s.Now())}
	found.Currency = *cmp.Or(ref.Loan.Currency, &request.Currency)
	if !freshness.Stale {
		found.confirmed = found.checkAgainstQuote(ctx, ref) == nil
	}
	datePassed := found.today > found.Date
	found.TotalChanged = !datePassed && (found.TotalChanged || request.Lapsed)
	found.Expired = datePassed || found.TotalChanged
	return found, nil
}

// checkAgainstQuote learns the lender's business date, and whether the total still closes the loan on its date.
func (st *latestSettlement) checkAgainstQuote(ctx context.Context, ref Ref) error {
	quote, err := ref.core.Quote(ctx, ref, "")
	if err != nil {
		return err
	}
	st.today = quote.SettlementDate
	if st.today > st.Date {
		return nil
	}
	if st.today < st.Date {
		quote, err = ref.core.Quote(ctx, ref, st.Date)
	}
	st.TotalChanged = err == nil && quote.Total != st.Total
	return err
}

// settlesWith tells whether an amount is the total of a live settlement, which may be above a core's balance.
func (s *Service) settlesWith(ctx context.Context, ref Ref, freshness contract.Freshness, amount int64) bool {
	settlement := s.settlementToShow(ctx, ref, freshness)
	return settlement != nil && !settlement.Expired && settlement.Total == amount
}

// lapseExpired makes way for a new settlement, where the loan system confirms that the latest has expired.
func (s *Service) lapseExpired(ctx context.Context, ref Ref) error {
	found, err := s.findSettlement(ctx, ref, contract.Freshness{})
	if found == nil || !found.Expired || !found.confirmed {
		return err
	}
	return s.Submissions.Lapse(ctx, borrower.Tag(ref.CUID), found.RequestID)
}

// Pending tells whether an earlier request would block a new one. A settlement that has expired blocks none.
func (s *Service) Pending(
	ctx context.Context, caller borrower.Caller, kind contract.RequestType, contractNumber string,
) (contract.PendingRequest, error) {
	pending, err := s.Submissions.Pending(ctx, caller, kind, contractNumber)
	if kind != contract.RequestTypeSettlement || !pending.Pending {
		return pending, err
	}
	ref, freshness, err := s.find(ctx, caller.CUID, contractNumber)
	if err == nil {
		found, _ := s.findSettlement(ctx, ref, freshness) // After a failure, the journal's answer stands.
		pending.Pending = found == nil || !found.Expired
	}
	return pending, nil
}
