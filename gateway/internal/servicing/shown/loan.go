//nolint:staticcheck // A type conversion would tie what is shown to every field that the upstream has.
package shown

import (
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
)

// Loan lists what a borrower sees of the loan.
func Loan(loan contract.Loan, payable contract.Payable) contract.ShownLoan {
	return contract.ShownLoan{
		AmountDue:            loan.AmountDue,
		AmountOverpaid:       loan.AmountOverpaid,
		AmountPastDue:        loan.AmountPastDue,
		AnnualInterestRate:   loan.AnnualInterestRate,
		CollectionAccount:    convert.Optional(loan.CollectionAccount, CollectionAccount),
		ContractNumber:       loan.ContractNumber,
		Currency:             loan.Currency,
		DisbursementDate:     loan.DisbursementDate,
		DueParts:             convert.Optional(loan.DueParts, DueParts),
		Incomplete:           loan.Incomplete,
		LoanAmount:           loan.LoanAmount,
		MaturityDate:         loan.MaturityDate,
		MonthlyPaymentDay:    loan.MonthlyPaymentDay,
		NextPaymentAmount:    loan.NextPaymentAmount,
		NextPaymentDate:      loan.NextPaymentDate,
		OverdueSince:         loan.OverdueSince,
		DaysPastDue:          loan.DaysPastDue,
		PaidInstalments:      loan.PaidInstalments,
		ProductName:          loan.ProductName,
		QuoteUntil:           loan.QuoteUntil,
		ClosedByRescheduling: loan.ClosedByRescheduling,
		Status:               loan.Status,
		TermMonths:           loan.TermMonths,
		TotalOutstanding:     loan.TotalOutstanding,
		TransferText:         loan.TransferText,
		Payable:              payable,
	}
}

// DueParts lists what a borrower sees of the due parts.
func DueParts(parts contract.DueParts) contract.ShownDueParts {
	return contract.ShownDueParts{
		Fees:        parts.Fees,
		Interest:    parts.Interest,
		LateCharges: parts.LateCharges,
		Principal:   parts.Principal,
	}
}

// CollectionAccount lists what a borrower sees of the collection account.
func CollectionAccount(account contract.CollectionAccount) contract.ShownCollectionAccount {
	return contract.ShownCollectionAccount{
		AccountName:   account.AccountName,
		AccountNumber: account.AccountNumber,
		BankBin:       account.BankBin,
		BankName:      account.BankName,
	}
}

// Instalment lists what a borrower sees of the instalment.
func Instalment(instalment contract.Instalment) contract.ShownInstalment {
	return contract.ShownInstalment{
		DownPayment:     instalment.DownPayment,
		DueDate:         instalment.DueDate,
		Fees:            instalment.Fees,
		Interest:        instalment.Interest,
		MovedToNewTerms: instalment.MovedToNewTerms,
		Number:          instalment.Number,
		Outcome:         instalment.Outcome,
		Principal:       instalment.Principal,
		Remaining:       instalment.Remaining,
		Status:          instalment.Status,
		Total:           instalment.Total,
	}
}

// Payment lists what a borrower sees of the payment.
func Payment(payment contract.Payment) contract.ShownPayment {
	return contract.ShownPayment{
		Amount:    payment.Amount,
		Date:      payment.Date,
		Method:    payment.Method,
		Purpose:   payment.Purpose,
		Reference: payment.Reference,
		Reversed:  payment.Reversed,
	}
}

// Adjustment lists what a borrower sees of the adjustment.
func Adjustment(adjustment contract.Adjustment) contract.ShownAdjustment {
	return contract.ShownAdjustment{
		Amount:    adjustment.Amount,
		Cause:     adjustment.Cause,
		Date:      adjustment.Date,
		Kind:      adjustment.Kind,
		Reference: adjustment.Reference,
		Reversed:  adjustment.Reversed,
	}
}

// SettlementQuote lists what a borrower sees of the settlement quote.
func SettlementQuote(quote contract.SettlementQuote) contract.ShownSettlementQuote {
	return contract.ShownSettlementQuote{
		ContractNumber:     quote.ContractNumber,
		Currency:           quote.Currency,
		InterestToDate:     quote.InterestToDate,
		LatePenalty:        quote.LatePenalty,
		OverdueDebt:        quote.OverdueDebt,
		PrepaymentPenalty:  quote.PrepaymentPenalty,
		RemainingPrincipal: quote.RemainingPrincipal,
		ResidualMoney:      quote.ResidualMoney,
		SettlementDate:     quote.SettlementDate,
		Total:              quote.Total,
	}
}

// Offer lists what a borrower sees of the offer.
func Offer(offer contract.Offer) contract.ShownOffer {
	return contract.ShownOffer{
		AnnualInterestRate: offer.AnnualInterestRate,
		ContractNumbers:    offer.ContractNumbers,
		Currency:           offer.Currency,
		EmailOptional:      offer.EmailOptional,
		MaxAmount:          offer.MaxAmount,
		MinAmount:          offer.MinAmount,
		Terms:              offer.Terms,
		Type:               offer.Type,
	}
}
