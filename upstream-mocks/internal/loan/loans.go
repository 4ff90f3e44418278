// Package loan is the mock loan system.
package loan

import (
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/engine"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

const (
	currency  = "VND"
	quoteDays = 30 // how far ahead a settlement can be priced
)

// Routes implement openapi/loan.yaml.
func Routes() []service.Route {
	const oneLoan = "GET /customers/{cuid}/loans/{contractNumber}"
	return append(service.RequestReads("Loan", lender.ForLoanSystem), []service.Route{
		{Pattern: "GET /customers/{cuid}/loans", Operation: "listLoans", Handle: service.WithCustomer(listLoans)},
		{Pattern: oneLoan + "/schedule", Operation: "getSchedule", Handle: withLoan(schedule)},
		{Pattern: oneLoan + "/payment-links", Operation: "listPaymentLinks", Handle: withLoan(paymentLinks)},
		{Pattern: oneLoan + "/payments", Operation: "listPayments", Handle: withLoan(payments)},
		{Pattern: oneLoan + "/documents", Operation: "listDocuments", Handle: withLoan(listDocuments)},
		{Pattern: oneLoan + "/documents/{documentId}", Operation: "getDocument", Handle: withLoan(getDocument)},
		{Pattern: oneLoan + "/settlement-quote", Operation: "getSettlementQuote", Handle: withLoan(quote)},
		{Pattern: "GET /customers/{cuid}/offers", Operation: "listOffers", Handle: service.WithCustomer(listOffers)},
		{Pattern: "POST /customers/{cuid}/offers/preview", Operation: "previewOffer", Handle: service.WithBody(preview)},
		{Pattern: "POST /customers/{cuid}/cancelled-requests", Operation: "cancelLoanRequest", Write: true, Handle: service.WithBody(cancel)},
		{Pattern: "POST /customers/{cuid}/requests", Operation: "submitLoanRequest", Write: true, Handle: service.WithBody(submit)},
	}...)
}

func withLoan(handle func(call service.Call, loan *lender.Loan, today time.Time) (any, error)) func(service.Call) (any, error) {
	return service.WithCustomer(func(call service.Call, customer *lender.Customer) (any, error) {
		loan, err := customer.Loan(call.PathValue("contractNumber"))
		if err != nil {
			return nil, err
		}
		return handle(call, loan, call.Lender.Today(customer.CUID))
	})
}

func listLoans(call service.Call, customer *lender.Customer) (any, error) {
	return contract.CustomerLoans{CUID: customer.CUID, Loans: Summaries(customer, call.Lender.Today(customer.CUID))}, nil
}

// Summaries are a customer's loans with the figures of a day.
func Summaries(customer *lender.Customer, today time.Time) []contract.Loan {
	summaries := make([]contract.Loan, len(customer.Loans))
	for i, loan := range customer.Loans {
		summaries[i] = summary(loan, today)
	}
	return summaries
}

func summary(loan *lender.Loan, today time.Time) contract.Loan {
	position := loan.On(today)
	out := contract.Loan{
		ContractNumber:     loan.ContractNumber,
		Status:             contract.LoanStatusActive,
		ProductName:        loan.ProductName,
		Currency:           new(currency),
		LoanAmount:         &loan.Principal,
		DisbursementDate:   new(date(loan.Disbursed)),
		TermMonths:         &loan.Months,
		AnnualInterestRate: &loan.RatePercent,
		MonthlyPaymentDay:  new(loan.Disbursed.Day()),
		MaturityDate:       new(date(loan.Instalments[len(loan.Instalments)-1].Due)),
		CollectionAccount:  loan.CollectionAccount,
		PaidInstalments:    new(paidInstalments(position)),
		AmountOverpaid:     position.Overpaid,
		TransferText:       loan.TransferText,
	}
	if position.WrittenOff {
		// The debt has left the books without being forgiven, so its figures are unknown and not zero.
		out.Status = contract.LoanStatusWrittenOff
		return out
	}
	out.AmountPastDue = new(position.PastDue())
	out.TotalOutstanding = new(position.Outstanding())
	parts := contract.DueParts{LateCharges: position.LateCharges}
	for _, left := range position.Unpaid {
		if left.Total() == 0 {
			continue
		}
		if !left.Due.After(today) {
			parts.Principal += left.Principal
			parts.Interest += left.Interest
		}
		if left.Due.Before(today) && out.OverdueSince == "" {
			out.Status = contract.LoanStatusOverdue
			out.OverdueSince = date(left.Due)
			out.DaysPastDue = int(today.Sub(left.Due).Hours() / 24)
		}
		if !left.Due.Before(today) && out.NextPaymentDate == nil {
			out.NextPaymentAmount = new(left.Total())
			out.NextPaymentDate = new(date(left.Due))
		}
	}
	out.AmountDue = new(parts.Principal + parts.Interest + parts.LateCharges)
	out.DueParts = &parts
	if *out.TotalOutstanding == 0 {
		out.Status = contract.LoanStatusClosed
	} else {
		out.QuoteUntil = date(today.AddDate(0, 0, quoteDays))
	}
	return out
}

// paidInstalments counts monthly instalments, so neither the down payment nor a waived one.
func paidInstalments(position engine.Position) int {
	paid := 0
	for i, line := range position.Charged {
		if line.Number > 0 && line.Outcome != engine.Waived && position.Unpaid[i].Total() == 0 {
			paid++
		}
	}
	return paid
}

func date(day time.Time) string { return day.Format(time.DateOnly) }
