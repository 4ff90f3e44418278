package statement

import (
	"strconv"
	"strings"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/vn"
)

const dash = "—"

// statement is all that the PDF shows.
type statement struct {
	Borrower string // empty while the CRM is away
	Loan     contract.ShownLoan
	Schedule contract.Schedule
	Payments contract.Payments
	contract.Freshness
}

// include makes the statement as old as one of its parts, if that is older.
func (s *statement) include(asOf time.Time, stale bool) {
	s.Stale = s.Stale || stale
	if asOf.Before(s.AsOf) {
		s.AsOf = asOf
	}
}

// pdf writes the statement under the lender's brand.
func (s statement) pdf(site *content.Content, languageCode string) ([]byte, error) {
	p := newPage(site, languageCode, "title", s.Loan.ContractNumber)
	p.subtitle(s.AsOf)
	p.facts(margin, pageWidth, []fact{{"borrower", s.Borrower}, {"contract", s.Loan.ContractNumber}})
	p.summary(s.Loan)
	if s.Loan.AmountOverpaid > 0 {
		p.notice("overpaidHow")
	}
	if s.Loan.Status == contract.LoanStatusWrittenOff {
		p.notice("writtenOffHow")
	}
	if s.Loan.ClosedByRescheduling {
		p.notice("rescheduledHow")
	}
	if s.Stale {
		p.notice("stale")
	}
	p.schedule(s.Schedule)
	p.payments(s.Payments)
	p.smallPrint("statementNote")
	return p.file()
}

func orDash[T any](known *T, format func(T) string) string {
	if known == nil {
		return dash
	}
	return format(*known)
}

// summary sets the contract's terms beside what is owed.
func (p page) summary(loan contract.ShownLoan) {
	const gap = 10.0
	const width = (pageWidth - gap) / 2
	top := p.GetY() + lineHeight
	p.SetY(top)
	p.heading(margin, "terms")
	p.facts(margin, width, p.terms(loan))
	bottom := p.GetY()

	p.SetY(top)
	p.heading(margin+width+gap, "balance")
	p.facts(margin+width+gap, width, p.balance(loan))
	p.SetY(max(bottom, p.GetY()))
}

func (l language) terms(loan contract.ShownLoan) []fact {
	money := func(amount int64) string { return l.money(amount, *loan.Currency) }
	rate := func(rate string) string { return strings.Replace(rate, ".", l.decimalMark(), 1) }
	return []fact{
		{"loanAmount", orDash(loan.LoanAmount, money)},
		{"term", orDash(loan.TermMonths, strconv.Itoa)},
		{"rate", orDash(loan.AnnualInterestRate, rate)},
		{"disbursed", orDash(loan.DisbursementDate, vn.FormatDate)},
		{"maturity", orDash(loan.MaturityDate, vn.FormatDate)},
	}
}

func (l language) balance(loan contract.ShownLoan) []fact {
	money := func(amount int64) string { return l.money(amount, *loan.Currency) }
	facts := []fact{{"amountDue", orDash(loan.AmountDue, money)}}
	if loan.DueParts != nil && loan.DueParts.LateCharges > 0 {
		facts = append(facts, fact{"lateCharges", money(loan.DueParts.LateCharges)})
	}
	facts = append(facts, fact{"pastDue", orDash(loan.AmountPastDue, money)})
	if loan.NextPaymentDate != nil {
		facts = append(facts,
			fact{"nextDate", vn.FormatDate(*loan.NextPaymentDate)}, fact{"nextAmount", orDash(loan.NextPaymentAmount, money)})
	}
	facts = append(facts, fact{"outstanding", orDash(loan.TotalOutstanding, money)})
	if loan.AmountOverpaid > 0 {
		facts = append(facts, fact{"overpaid", money(loan.AmountOverpaid)})
	}
	return facts
}
