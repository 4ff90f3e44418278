package loan

import (
	"errors"
	"fmt"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

// These rules refuse only what cannot be right on any core. Cores differ on much else: the outstanding total may be
// principal alone, an instalment's total may hold tax that no line shows, and a loan may be "active" inside its grace
// period. `sovay check` warns of such differences instead.

// contradiction names the operation and the field, and never quotes a figure, so it may be logged.
func contradiction(operation, problem string, args ...any) error {
	return fault.Unavailable.Wrapping(errors.New("loan " + operation + ": " + fmt.Sprintf(problem, args...)))
}

// checkLoans refuses a list that holds another customer's loan, lacks a figure or contradicts itself.
func checkLoans(loans []contract.Loan, cuid string) error {
	listed := make(map[string]bool, len(loans))
	for i, loan := range loans {
		if loan.CUID != "" && loan.CUID != cuid {
			return contradiction("listLoans", "/loans/%d/cuid: is another customer's", i)
		}
		if listed[loan.ContractNumber] {
			return contradiction("listLoans", "/loans/%d/contractNumber: is listed twice", i)
		}
		listed[loan.ContractNumber] = true
		if field := missingFigure(loan); field != "" {
			return contradiction("listLoans", "/loans/%d/%s: is missing", i, field)
		}
		if problem := contradictingFigure(loan); problem != "" {
			return contradiction("listLoans", "/loans/%d/%s", i, problem)
		}
	}
	return nil
}

func missingFigure(loan contract.Loan) string {
	owes := Running(loan) && !loan.Incomplete
	switch {
	case owes && loan.AmountDue == nil:
		return "amountDue"
	case owes && loan.AmountPastDue == nil:
		return "amountPastDue"
	case owes && loan.TotalOutstanding == nil:
		return "totalOutstanding"
	case owes && loan.LoanAmount == nil:
		return "loanAmount"
	case loan.Currency == nil && hasAmounts(loan):
		return "currency"
	}
	return ""
}

func hasAmounts(loan contract.Loan) bool {
	return loan.LoanAmount != nil || loan.AmountDue != nil || loan.AmountPastDue != nil ||
		loan.NextPaymentAmount != nil || loan.TotalOutstanding != nil || loan.AmountOverpaid > 0
}

func contradictingFigure(loan contract.Loan) string {
	switch {
	case loan.AmountDue != nil && *loan.AmountDue < orZero(loan.AmountPastDue):
		return "amountDue: is below amountPastDue, which is a part of it"
	case loan.DueParts != nil && (loan.AmountDue == nil || sumOf(*loan.DueParts) != *loan.AmountDue):
		return "dueParts: do not add up to amountDue"
	case loan.Status == contract.LoanStatusClosed && orZero(loan.AmountDue)+orZero(loan.AmountPastDue) > 0:
		return "amountDue: is asked for on a closed loan"
	case loan.ClosedByRescheduling && loan.Status != contract.LoanStatusClosed:
		return "closedByRescheduling: is set on a loan that is not closed"
	case loan.DisbursementDate != nil && loan.MaturityDate != nil && *loan.MaturityDate < *loan.DisbursementDate:
		return "maturityDate: is before disbursementDate"
	}
	return ""
}

func sumOf(parts contract.DueParts) int64 {
	return parts.Principal + parts.Interest + parts.Fees + parts.LateCharges
}

func orZero(amount *int64) int64 {
	if amount == nil {
		return 0
	}
	return *amount
}

// checkCurrency compares a reply with the loan as listed, where the list was read.
func checkCurrency(operation string, ref Ref, currency string) error {
	if ref.Loan != nil && ref.Loan.Currency != nil && *ref.Loan.Currency != currency {
		return contradiction(operation, "/currency: is not the loan's")
	}
	return nil
}

// checkSchedule refuses a schedule that contradicts itself or its loan.
func checkSchedule(ref Ref, schedule contract.LoanSchedule) error {
	for i, instalment := range schedule.Instalments {
		paid := instalment.Status == contract.InstalmentStatusPaid
		if paid && instalment.Outcome == contract.InstalmentOutcomeWrittenOff {
			return contradiction("getSchedule", "/instalments/%d/status: is paid, though it was written off", i)
		}
		if paid && instalment.Total > 0 && orZero(instalment.Remaining) >= instalment.Total {
			return contradiction("getSchedule", "/instalments/%d/status: is paid, though all of it remains", i)
		}
	}
	return checkCurrency("getSchedule", ref, schedule.Currency)
}

// checkQuote refuses a quote whose lines do not add up.
func checkQuote(quote contract.SettlementQuote) error {
	charges := quote.RemainingPrincipal + quote.PrepaymentPenalty + quote.InterestToDate + quote.OverdueDebt + quote.LatePenalty
	if quote.Total != charges-quote.ResidualMoney {
		return contradiction("getSettlementQuote", "/total: is not the sum of the lines")
	}
	return nil
}

// checkOffers refuses an offer that no amount fits.
func checkOffers(offers []contract.Offer) error {
	for i, offer := range offers {
		if offer.MinAmount > offer.MaxAmount {
			return contradiction("listOffers", "/offers/%d/minAmount: is above maxAmount", i)
		}
	}
	return nil
}

// checkPreview refuses a price with a part that is larger than its whole.
func checkPreview(price contract.OfferPreview) error {
	switch {
	case price.Instalment > price.TotalRepayment:
		return contradiction("previewOffer", "/instalment: is above totalRepayment")
	case price.TotalInterest > price.TotalRepayment:
		return contradiction("previewOffer", "/totalInterest: is above totalRepayment")
	}
	return nil
}
