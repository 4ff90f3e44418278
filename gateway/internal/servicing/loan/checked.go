package loan

import (
	"cmp"
	"context"

	"sovay/gateway/internal/contract"
)

// Checked is a loan system whose figures have passed the rules of consistency.go.
// A reply that breaks one is fault.Unavailable, natively and under a mapping alike.
type Checked struct{ System }

// Loans lists a customer's loans.
func (c Checked) Loans(ctx context.Context, cuid string) ([]contract.Loan, error) {
	loans, err := c.System.Loans(ctx, cuid)
	return onlyIf(loans, cmp.Or(err, checkLoans(loans, cuid)))
}

// Schedule reads a loan's instalments.
func (c Checked) Schedule(ctx context.Context, ref Ref) (contract.LoanSchedule, error) {
	schedule, err := c.System.Schedule(ctx, ref)
	return onlyIf(schedule, cmp.Or(err, checkSchedule(ref, schedule)))
}

// Payments reads a loan's payments and adjustments.
func (c Checked) Payments(ctx context.Context, ref Ref) (contract.LoanPayments, error) {
	payments, err := c.System.Payments(ctx, ref)
	return onlyIf(payments, cmp.Or(err, checkCurrency("listPayments", ref, payments.Currency)))
}

// Quote prices settlement on a date, or on the business date where it is empty.
func (c Checked) Quote(ctx context.Context, ref Ref, date string) (contract.SettlementQuote, error) {
	quote, err := c.System.Quote(ctx, ref, date)
	return onlyIf(quote, cmp.Or(err, checkQuote(quote), checkCurrency("getSettlementQuote", ref, quote.Currency)))
}

// Offers lists what a customer may borrow.
func (c Checked) Offers(ctx context.Context, cuid string) ([]contract.Offer, error) {
	offers, err := c.System.Offers(ctx, cuid)
	return onlyIf(offers, cmp.Or(err, checkOffers(offers)))
}

// Preview prices an offer.
func (c Checked) Preview(ctx context.Context, cuid string, terms contract.OfferTerms) (contract.OfferPreview, error) {
	price, err := c.System.Preview(ctx, cuid, terms)
	return onlyIf(price, cmp.Or(err, checkPreview(price)))
}

// onlyIf drops the figures where there is an error, so that a caller that overlooks the error cannot show them.
func onlyIf[T any](figures T, err error) (T, error) {
	if err != nil {
		var none T
		return none, err
	}
	return figures, nil
}
