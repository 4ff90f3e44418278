package loan

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/shown"
)

// ErrNoQuoteForDate is a date that has passed, or is later than the loan system can price.
var ErrNoQuoteForDate = fault.New(fault.Rejected, "NO_QUOTE_FOR_DATE")

// Quote prices settlement on a date, by default the lender's business date. It is never served stale.
func (s *Service) Quote(ctx context.Context, cuid, contractNumber, typedDate string) (contract.ShownSettlementQuote, error) {
	var form fault.Form
	date := fault.ReadOptional(&form, "date", typedDate, vn.ParseDate)
	if err := form.Err(); err != nil {
		return contract.ShownSettlementQuote{}, err
	}
	if ref, found := s.findRecent(ctx, cuid, contractNumber); found {
		quote, err := quoteOf(ctx, ref, date)
		// A refusal or an empty quote may mean that the loan has changed, which only a new list tells.
		if errors.Is(err, fault.Unavailable) || (err == nil && quote.Total > 0) {
			return shown.SettlementQuote(quote), err
		}
	}
	_, quote, err := s.freshQuote(ctx, cuid, contractNumber, date)
	return shown.SettlementQuote(quote), err
}

// freshQuote prices a loan that has been listed afresh.
func (s *Service) freshQuote(ctx context.Context, cuid, contractNumber, date string) (ref Ref, q contract.SettlementQuote, err error) {
	if ref, _, err = s.find(ctx, cuid, contractNumber); err != nil {
		return ref, q, err
	}
	q, err = quoteOf(ctx, ref, date)
	return ref, q, err
}

func quoteOf(ctx context.Context, ref Ref, date string) (q contract.SettlementQuote, err error) {
	if !Running(*ref.Loan) {
		return q, ErrNothingToPay
	}
	if until := ref.Loan.QuoteUntil; until != "" && date > until {
		return q, ErrNoQuoteForDate.Saying(ErrNoQuoteForDate.Code, vn.FormatDate(until))
	}
	q, err = ref.core.Quote(ctx, ref, date)
	if date != "" && errors.Is(err, fault.NotApproved) {
		// A core gives its reason in one language only, so a past date gets our own text. Today's quote tells the business date.
		today, todayErr := ref.core.Quote(ctx, ref, "")
		if todayErr == nil && date < today.SettlementDate {
			err = ErrNoQuoteForDate.Saying("settlement_date_past", vn.FormatDate(today.SettlementDate))
		}
	}
	return q, err
}
