package loan

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/fault"
	"sovay/gateway/internal/vn"
)

// Why there is no QR code.
var (
	ErrNothingToPay = fault.New(fault.Rejected, "NOTHING_TO_PAY")
	ErrNoQR         = fault.New(fault.Rejected, "QR_UNAVAILABLE")
)

// payable is the amount due, or the next payment when nothing is due, with the date that it was or is due on.
func payable(loan contract.Loan) contract.QuickDue {
	due := contract.QuickDue{Currency: loan.Currency, Overdue: loan.Status == contract.LoanStatusOverdue}
	switch {
	case loan.AmountDue == nil:
	case loan.OverdueSince != "":
		due.Amount, due.Date = loan.AmountDue, &loan.OverdueSince
	case due.Overdue:
		due.Amount = loan.AmountDue
	case *loan.AmountDue > 0:
		due.Amount, due.Date = loan.AmountDue, loan.NextPaymentDate
	default:
		due.Amount, due.Date = loan.NextPaymentAmount, loan.NextPaymentDate
	}
	return due
}

// Repayment says what to pay on a loan, into which account, and how.
func (s *Service) Repayment(ctx context.Context, cuid, contractNumber, language string) (contract.Repayment, error) {
	detail, err := s.Get(ctx, cuid, contractNumber)
	if err != nil {
		return contract.Repayment{}, err
	}
	site := s.Content.Current()
	out := contract.Repayment{
		Loan: detail.Loan, AsOf: detail.AsOf, Stale: detail.Stale, Amount: payable(detail.Loan).Amount,
		Account: *cmp.Or(detail.CollectionAccount, site.CollectionAccount()), TransferText: vn.TransferText(contractNumber),
	}
	amount := "—"
	if out.Amount != nil {
		amount = vn.Money{Amount: *out.Amount, Currency: *detail.Currency}.In(language)
	}
	out.Guides = site.PaymentGuides(language, map[string]string{
		"contractNumber": contractNumber, "transferText": out.TransferText, "amount": amount,
		"bankName": out.Account.BankName, "accountNumber": out.Account.AccountNumber, "accountName": out.Account.AccountName,
	})
	return out, nil
}

// PaymentQR is a VietQR code for the amount that is typed, or else for what is payable.
func (s *Service) PaymentQR(ctx context.Context, cuid, contractNumber, typedAmount string) (out contract.PaymentQr, err error) {
	var form fault.Form
	if out.Amount = fault.ReadOptional(&form, "amount", typedAmount, vn.ParseAmount); form.Err() != nil {
		return out, form.Err()
	}
	detail, err := s.Get(ctx, cuid, contractNumber)
	if err != nil {
		return out, err
	}
	if due := payable(detail.Loan).Amount; due != nil {
		out.Amount = cmp.Or(out.Amount, *due)
	}
	switch outstanding := detail.TotalOutstanding; {
	case Running(detail.Loan) && detail.Incomplete:
		return out, fault.Unavailable.Wrapping(errors.New("the loan's figures are missing"))
	case out.Amount == 0 || outstanding == nil || *outstanding == 0:
		return out, ErrNothingToPay
	case *detail.Currency != "VND":
		return out, ErrNoQR
	case typedAmount != "" && out.Amount > *outstanding:
		return out, fault.Field("amount", fault.Because("above_outstanding", vn.Money{Amount: *outstanding, Currency: "VND"}))
	}
	account := cmp.Or(detail.CollectionAccount, s.Content.Current().CollectionAccount())
	transfer := vn.Transfer{BankBIN: account.BankBin, Account: account.AccountNumber, Amount: out.Amount, Purpose: vn.TransferText(contractNumber)}
	if out.Payload, err = transfer.VietQR(); err != nil {
		return out, ErrNoQR.Wrapping(err)
	}
	out.AsOf, out.Stale = detail.AsOf, detail.Stale
	return out, nil
}

// QuickView gives only the amount and date of each running loan, earliest first.
func (s *Service) QuickView(ctx context.Context, cuid string) (contract.QuickView, error) {
	loans, freshness, err := s.list(ctx, cuid)
	out := contract.QuickView{Dues: []contract.QuickDue{}, AsOf: freshness.AsOf, Stale: freshness.Stale}
	for _, loan := range loans {
		if Running(loan) {
			out.Dues = append(out.Dues, payable(loan))
		}
	}
	day := func(due contract.QuickDue) string { return *cmp.Or(due.Date, new("")) }
	slices.SortStableFunc(out.Dues, func(a, b contract.QuickDue) int { return strings.Compare(day(a), day(b)) })
	return out, err
}
