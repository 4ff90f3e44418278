package reconcile

import (
	"fmt"
	"strings"

	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
)

// Describe gives a loan's figures as the borrower would see them, one to a line.
func (f Figures) Describe() string {
	listed := f.Loan
	lines := []string{"Status: " + string(listed.Status)}
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	say("Borrowed: %s on %s, until %s", f.shown(listed.LoanAmount), day(listed.DisbursementDate), day(listed.MaturityDate))
	say("Due: %s, of which past due: %s", f.shown(listed.AmountDue), f.shown(listed.AmountPastDue))
	say("Next payment: %s on %s", f.shown(listed.NextPaymentAmount), day(listed.NextPaymentDate))
	say("Outstanding: %s", f.shown(listed.TotalOutstanding))
	if listed.ClosedByRescheduling {
		say("Closed by rescheduling, and not paid off")
	}
	if listed.AmountOverpaid > 0 {
		say("Owed to the borrower: %s", f.money(listed.AmountOverpaid))
	}
	if loan.Running(listed) {
		text, fits := loan.TransferText(listed)
		say("Transfer text: %q", text)
		say("QR code: %s", f.qrCode(fits))
	}
	if f.Schedule != nil {
		sums := sumSchedule(listed, f.Schedule.Instalments)
		say("Instalments: %d, for %s in all, of which %s is paid", len(f.Schedule.Instalments), f.money(sums.total), f.money(sums.paid))
	}
	if f.Payments != nil {
		sums := sumHistory(*f.Payments)
		say("History: %s paid, %s credited, %s returned", f.money(sums.paid), f.money(sums.credited), f.money(sums.returned))
	}
	if quote := f.Quote; quote != nil {
		say("To settle on %s: %s, with %s of interest", day(&quote.SettlementDate), f.money(quote.Total), f.money(quote.InterestToDate))
	}
	return strings.Join(lines, "\n")
}

func (f Figures) qrCode(textFits bool) string {
	payable := orZero(loan.Payable(f.Loan).Amount)
	switch {
	case payable == 0 || f.Loan.Incomplete:
		return "none, as there is no amount to ask for"
	case *f.Loan.Currency != "VND":
		return "none, as VietQR carries only đồng"
	case !textFits:
		return "none, as the transfer text does not fit"
	}
	return "asks for " + f.money(payable)
}

func (f Figures) shown(amount *int64) string {
	if amount == nil {
		return "—"
	}
	return f.money(*amount)
}

func day(date *string) string {
	if date == nil {
		return "—"
	}
	return vn.FormatDate(*date)
}
