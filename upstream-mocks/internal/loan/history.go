package loan

import (
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/engine"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

func schedule(call service.Call, loan *lender.Loan, today time.Time) (any, error) {
	out := contract.LoanSchedule{CUID: call.PathValue("cuid"), ContractNumber: loan.ContractNumber, Currency: currency}
	position := loan.On(today)
	for i, left := range position.Unpaid {
		status := contract.InstalmentStatusUpcoming
		switch {
		case left.Total() == 0:
			status = contract.InstalmentStatusPaid
		case left.Due.Before(today):
			status = contract.InstalmentStatusOverdue
		case left.Due.Equal(today):
			status = contract.InstalmentStatusDue
		}
		charged := position.Charged[i]
		line := contract.Instalment{
			Number: charged.Number, DueDate: date(charged.Due), DownPayment: charged.Number == 0,
			Principal: charged.Principal, Interest: charged.Interest, Fees: charged.Fees, Total: charged.Total(),
			Remaining: new(left.Total()), Status: status, Outcome: contract.InstalmentOutcome(charged.Outcome),
		}
		if position.WrittenOff && left.Total() > 0 {
			line.Outcome = contract.InstalmentOutcomeWrittenOff
			line.Remaining = nil
		}
		out.Instalments = append(out.Instalments, line)
	}
	return out, nil
}

func payments(call service.Call, loan *lender.Loan, today time.Time) (any, error) {
	out := contract.LoanPayments{
		CUID:           call.PathValue("cuid"),
		ContractNumber: loan.ContractNumber,
		Currency:       currency,
		Payments:       []contract.Payment{},
	}
	for _, entry := range loan.Ledger {
		switch {
		case entry.Date.After(today) || entry.Effect == engine.WriteOff:
		case entry.Effect == engine.Payment:
			out.Payments = append(out.Payments, Payment(entry))
		default:
			out.Adjustments = append(out.Adjustments, Adjustment(entry))
		}
	}
	return out, nil
}

// Payment is a payment in the contract's form.
func Payment(entry engine.Entry) contract.Payment {
	return contract.Payment{
		Date: date(entry.Date), Amount: entry.Amount, Reversed: entry.Reversed, Reference: entry.Reference,
		Method: entry.Method, Purpose: contract.PaymentPurpose(entry.Reason),
	}
}

// Adjustment is a credit or a return in the contract's form.
func Adjustment(entry engine.Entry) contract.Adjustment {
	kind := contract.AdjustmentKindCredit
	if entry.Effect == engine.Return {
		kind = contract.AdjustmentKindReturned
	}
	return contract.Adjustment{
		Date: date(entry.Date), Amount: entry.Amount, Reversed: entry.Reversed, Reference: entry.Reference,
		Kind: kind, Cause: contract.AdjustmentCause(entry.Reason),
	}
}
