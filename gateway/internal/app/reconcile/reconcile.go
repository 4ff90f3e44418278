// Package reconcile compares what the loan system says about a loan in its list, schedule, payments and quote.
// It only reads, and only from the system itself: a last good copy is neither used nor saved.
package reconcile

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
)

// Severity is how much a difference matters.
type Severity string

// The severities.
const (
	Failure Severity = "failure" // it cannot be right on any core
	Warning Severity = "warning" // an honest core may do it
	Unread  Severity = "unread"  // there were no figures to compare
)

// Difference is one thing that does not agree. Its problem gives both figures.
type Difference struct {
	Severity Severity
	CUID     string
	Contract string
	Check    string
	Problem  string
	Cure     string
}

// Read is how one call about a loan ended.
type Read struct {
	Operation string
	Err       error
}

// Figures is all that the loan system says about one loan. A part that was not read is nil.
type Figures struct {
	CUID     string
	Loan     contract.Loan
	Schedule *contract.LoanSchedule
	Payments *contract.LoanPayments
	Quote    *contract.SettlementQuote
	Reads    []Read
	Archived []string // the operations that no longer find a loan that has ended
}

// Ref names the loan in a call to its system.
func (f Figures) Ref() loan.Ref {
	return loan.Ref{CUID: f.CUID, ContractNumber: f.Loan.ContractNumber, Loan: &f.Loan}
}

// ReadCustomer reads each of a customer's loans. It fails only when the list does.
func ReadCustomer(ctx context.Context, system loan.System, cuid string) ([]Figures, error) {
	checked := loan.Checked{System: system}
	loans, err := checked.Loans(ctx, cuid)
	if err != nil {
		return nil, err
	}
	all := make([]Figures, len(loans))
	for i, listed := range loans {
		all[i] = readLoan(ctx, checked, cuid, listed)
	}
	return all, nil
}

func readLoan(ctx context.Context, system loan.Checked, cuid string, listed contract.Loan) Figures {
	figures := Figures{CUID: cuid, Loan: listed}
	if listed.Status == contract.LoanStatusPending {
		return figures
	}
	ref := figures.Ref()
	succeeded := func(operation string, err error) bool {
		if !loan.Running(listed) && errors.Is(err, fault.NotFound) {
			figures.Archived = append(figures.Archived, operation)
			return false
		}
		figures.Reads = append(figures.Reads, Read{operation, err})
		return err == nil
	}
	if schedule, err := system.Schedule(ctx, ref); succeeded("getSchedule", err) {
		figures.Schedule = &schedule
	}
	if payments, err := system.Payments(ctx, ref); succeeded("listPayments", err) {
		figures.Payments = &payments
	}
	if !loan.Running(listed) {
		return figures
	}
	if quote, err := system.Quote(ctx, ref, ""); succeeded("getSettlementQuote", err) {
		figures.Quote = &quote
	}
	return figures
}

// money writes an amount of the loan's currency as the borrower sees it.
func (f Figures) money(amount int64) string {
	currency := ""
	switch {
	case f.Loan.Currency != nil:
		currency = *f.Loan.Currency
	case f.Schedule != nil:
		currency = f.Schedule.Currency
	case f.Payments != nil:
		currency = f.Payments.Currency
	}
	return vn.Money{Amount: amount, Currency: currency}.In("vi")
}

func orZero(amount *int64) int64 {
	if amount == nil {
		return 0
	}
	return *amount
}
