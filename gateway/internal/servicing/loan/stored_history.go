package loan

import (
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
)

// These types are the last good copy of schedules and payments. Their JSON names are a stored format.

type storedLoanSchedule struct {
	ContractNumber string             `json:"contractNumber"`
	CUID           string             `json:"cuid"`
	Currency       string             `json:"currency"`
	Instalments    []storedInstalment `json:"instalments"`
}

func storeLoanSchedule(schedule contract.LoanSchedule) storedLoanSchedule {
	return storedLoanSchedule{
		ContractNumber: schedule.ContractNumber,
		CUID:           schedule.CUID,
		Currency:       schedule.Currency,
		Instalments:    convert.Each(schedule.Instalments, storeInstalment),
	}
}

func (s storedLoanSchedule) restore() contract.LoanSchedule {
	return contract.LoanSchedule{
		ContractNumber: s.ContractNumber,
		CUID:           s.CUID,
		Currency:       s.Currency,
		Instalments:    convert.Each(s.Instalments, storedInstalment.restore),
	}
}

type storedInstalment struct {
	DownPayment     bool   `json:"downPayment,omitempty"`
	DueDate         string `json:"dueDate"`
	Fees            int64  `json:"fees"`
	Interest        int64  `json:"interest"`
	Number          int    `json:"number"`
	Outcome         string `json:"outcome,omitempty"`
	MovedToNewTerms bool   `json:"movedToNewTerms,omitempty"`
	Principal       int64  `json:"principal"`
	Remaining       *int64 `json:"remaining,omitempty"`
	Status          string `json:"status"`
	Total           int64  `json:"total"`
}

func storeInstalment(instalment contract.Instalment) storedInstalment {
	return storedInstalment{
		DownPayment:     instalment.DownPayment,
		DueDate:         instalment.DueDate,
		Fees:            instalment.Fees,
		Interest:        instalment.Interest,
		Number:          instalment.Number,
		Outcome:         string(instalment.Outcome),
		MovedToNewTerms: instalment.MovedToNewTerms,
		Principal:       instalment.Principal,
		Remaining:       instalment.Remaining,
		Status:          string(instalment.Status),
		Total:           instalment.Total,
	}
}

func (s storedInstalment) restore() contract.Instalment {
	return contract.Instalment{
		DownPayment:     s.DownPayment,
		DueDate:         s.DueDate,
		Fees:            s.Fees,
		Interest:        s.Interest,
		Number:          s.Number,
		Outcome:         contract.InstalmentOutcome(s.Outcome),
		MovedToNewTerms: s.MovedToNewTerms,
		Principal:       s.Principal,
		Remaining:       s.Remaining,
		Status:          contract.InstalmentStatus(s.Status),
		Total:           s.Total,
	}
}

type storedLoanPayments struct {
	Adjustments    []storedAdjustment `json:"adjustments,omitempty"`
	ContractNumber string             `json:"contractNumber"`
	CUID           string             `json:"cuid"`
	Currency       string             `json:"currency"`
	Payments       []storedPayment    `json:"payments"`
}

func storeLoanPayments(payments contract.LoanPayments) storedLoanPayments {
	return storedLoanPayments{
		Adjustments:    convert.Each(payments.Adjustments, storeAdjustment),
		ContractNumber: payments.ContractNumber,
		CUID:           payments.CUID,
		Currency:       payments.Currency,
		Payments:       convert.Each(payments.Payments, storePayment),
	}
}

func (s storedLoanPayments) restore() contract.LoanPayments {
	return contract.LoanPayments{
		Adjustments:    convert.Each(s.Adjustments, storedAdjustment.restore),
		ContractNumber: s.ContractNumber,
		CUID:           s.CUID,
		Currency:       s.Currency,
		Payments:       convert.Each(s.Payments, storedPayment.restore),
	}
}

type storedPayment struct {
	Amount    int64  `json:"amount"`
	Date      string `json:"date"`
	Method    string `json:"method,omitempty"`
	Purpose   string `json:"purpose,omitempty"`
	Reference string `json:"reference,omitempty"`
	Reversed  bool   `json:"reversed"`
}

func storePayment(payment contract.Payment) storedPayment {
	return storedPayment{
		Amount:    payment.Amount,
		Date:      payment.Date,
		Method:    payment.Method,
		Purpose:   string(payment.Purpose),
		Reference: payment.Reference,
		Reversed:  payment.Reversed,
	}
}

func (s storedPayment) restore() contract.Payment {
	return contract.Payment{
		Amount:    s.Amount,
		Date:      s.Date,
		Method:    s.Method,
		Purpose:   contract.PaymentPurpose(s.Purpose),
		Reference: s.Reference,
		Reversed:  s.Reversed,
	}
}

type storedAdjustment struct {
	Amount    int64  `json:"amount"`
	Cause     string `json:"cause,omitempty"`
	Date      string `json:"date"`
	Kind      string `json:"kind"`
	Reference string `json:"reference,omitempty"`
	Reversed  bool   `json:"reversed"`
}

func storeAdjustment(adjustment contract.Adjustment) storedAdjustment {
	return storedAdjustment{
		Amount:    adjustment.Amount,
		Cause:     string(adjustment.Cause),
		Date:      adjustment.Date,
		Kind:      string(adjustment.Kind),
		Reference: adjustment.Reference,
		Reversed:  adjustment.Reversed,
	}
}

func (s storedAdjustment) restore() contract.Adjustment {
	return contract.Adjustment{
		Amount:    s.Amount,
		Cause:     contract.AdjustmentCause(s.Cause),
		Date:      s.Date,
		Kind:      contract.AdjustmentKind(s.Kind),
		Reference: s.Reference,
		Reversed:  s.Reversed,
	}
}
