package loan

import (
	"cmp"
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/shown"
)

// Payable is the amount due, or the next payment when nothing is due, with the date that it was or is due on.
func Payable(loan contract.Loan) contract.Payable {
	// Inside its grace period a core may still call a late loan active.
	late := loan.Status == contract.LoanStatusOverdue || orZero(loan.AmountPastDue) > 0
	due := contract.Payable{DueNow: orZero(loan.AmountDue) > 0, Overdue: late}
	switch {
	case loan.AmountDue == nil:
	case *loan.AmountDue == 0:
		// A core's overdue flag may outlive the arrears until its nightly job.
		due.Overdue = false
		due.Amount = loan.NextPaymentAmount
		due.Date = loan.NextPaymentDate
	case loan.OverdueSince != "":
		due.Amount = loan.AmountDue
		due.Date = &loan.OverdueSince
	case late:
		due.Amount = loan.AmountDue
	default:
		due.Amount = loan.AmountDue
		due.Date = loan.NextPaymentDate
	}
	return due
}

// TransferText is what a transfer must say to reach a loan: the loan system's text, or else our own.
func TransferText(loan contract.Loan) (text string, fitsQR bool) {
	text = loan.TransferText
	if text == "" {
		text = vn.TransferText(loan.ContractNumber)
	}
	return text, vn.FitsQR(text)
}

// Repayment says what to pay on a loan, into which account, and how.
func (s *Service) Repayment(ctx context.Context, cuid, contractNumber, language string) (contract.Repayment, error) {
	ref, freshness, err := s.find(ctx, cuid, contractNumber)
	if err != nil {
		return contract.Repayment{}, err
	}
	loan := *ref.Loan
	site := s.Content.Current()
	transferText, _ := TransferText(loan)
	out := contract.Repayment{
		Loan:         forBorrower(ref),
		Received:     ref.received,
		AsOf:         freshness.AsOf,
		Stale:        freshness.Stale,
		Amount:       Payable(loan).Amount,
		Account:      shown.CollectionAccount(*cmp.Or(loan.CollectionAccount, site.CollectionAccount())),
		TransferText: transferText,
		Settlement:   s.settlementToShow(ctx, ref, freshness),
	}
	amount := "—"
	if out.Amount != nil {
		amount = vn.Money{Amount: *out.Amount, Currency: *loan.Currency}.In(language)
	}
	out.Guides = site.PaymentGuides(language, map[string]string{
		"contractNumber": contractNumber,
		"transferText":   out.TransferText,
		"amount":         amount,
		"bankName":       out.Account.BankName,
		"accountNumber":  out.Account.AccountNumber,
		"accountName":    out.Account.AccountName,
	})
	return out, nil
}

// chosenAmount is an amount that may be paid on a loan.
type chosenAmount struct {
	ref       Ref
	freshness contract.Freshness
	amount    int64
}

// chooseAmount reads the amount that is typed, or else takes what is payable.
func (s *Service) chooseAmount(ctx context.Context, cuid, contractNumber, typedAmount string) (none chosenAmount, err error) {
	var form fault.Form
	amount := fault.ReadOptional(&form, "amount", typedAmount, vn.ParseAmount)
	if err := form.Err(); err != nil {
		return none, err
	}
	ref, freshness, err := s.find(ctx, cuid, contractNumber)
	if err != nil {
		return none, err
	}
	loan := *ref.Loan
	payable := orZero(Payable(loan).Amount)
	amount = cmp.Or(amount, payable)
	// Where a core's outstanding total is principal alone, the last instalment is larger than it.
	owed := max(orZero(loan.TotalOutstanding), payable)
	switch {
	case lacksFigures(loan):
		return none, errNoFigures
	case amount == 0 || orZero(loan.TotalOutstanding)+orZero(loan.AmountDue) == 0:
		return none, ErrNothingToPay
	case amount > owed && !s.settlesWith(ctx, ref, freshness, amount):
		return none, fault.Field("amount", fault.Because("above_outstanding", vn.Money{Amount: owed, Currency: *loan.Currency}))
	}
	return chosenAmount{ref: ref, freshness: freshness, amount: amount}, nil
}
