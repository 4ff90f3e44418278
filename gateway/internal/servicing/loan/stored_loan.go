package loan

import (
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
)

// These types are the last good copy of loans. Their JSON names are a stored format.

type storedLoan struct {
	AmountDue            *int64                   `json:"amountDue"`
	AmountOverpaid       int64                    `json:"amountOverpaid,omitempty"`
	AmountPastDue        *int64                   `json:"amountPastDue"`
	AnnualInterestRate   *string                  `json:"annualInterestRate"`
	CollectionAccount    *storedCollectionAccount `json:"collectionAccount,omitempty"`
	ContractNumber       string                   `json:"contractNumber"`
	CoreCustomerID       string                   `json:"coreCustomerId,omitempty"`
	CoreID               string                   `json:"coreId,omitempty"`
	CUID                 string                   `json:"cuid,omitempty"`
	Currency             *string                  `json:"currency"`
	DisbursementDate     *string                  `json:"disbursementDate"`
	DueParts             *storedDueParts          `json:"dueParts,omitempty"`
	Incomplete           bool                     `json:"incomplete,omitempty"`
	LoanAmount           *int64                   `json:"loanAmount"`
	MaturityDate         *string                  `json:"maturityDate"`
	MonthlyPaymentDay    *int                     `json:"monthlyPaymentDay"`
	NextPaymentAmount    *int64                   `json:"nextPaymentAmount"`
	NextPaymentDate      *string                  `json:"nextPaymentDate"`
	OverdueSince         string                   `json:"overdueSince,omitempty"`
	DaysPastDue          int                      `json:"daysPastDue,omitempty"`
	PaidInstalments      *int                     `json:"paidInstalments,omitempty"`
	ProductName          string                   `json:"productName,omitempty"`
	QuoteUntil           string                   `json:"quoteUntil,omitempty"`
	ClosedByRescheduling bool                     `json:"closedByRescheduling,omitempty"`
	Status               string                   `json:"status"`
	TermMonths           *int                     `json:"termMonths"`
	TotalOutstanding     *int64                   `json:"totalOutstanding"`
	TransferText         string                   `json:"transferText,omitempty"`
}

func storeLoan(loan contract.Loan) storedLoan {
	return storedLoan{
		AmountDue:            loan.AmountDue,
		AmountOverpaid:       loan.AmountOverpaid,
		AmountPastDue:        loan.AmountPastDue,
		AnnualInterestRate:   loan.AnnualInterestRate,
		CollectionAccount:    convert.Optional(loan.CollectionAccount, storeCollectionAccount),
		ContractNumber:       loan.ContractNumber,
		CoreCustomerID:       loan.CoreCustomerID,
		CoreID:               loan.CoreID,
		CUID:                 loan.CUID,
		Currency:             loan.Currency,
		DisbursementDate:     loan.DisbursementDate,
		DueParts:             convert.Optional(loan.DueParts, storeDueParts),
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
		Status:               string(loan.Status),
		TermMonths:           loan.TermMonths,
		TotalOutstanding:     loan.TotalOutstanding,
		TransferText:         loan.TransferText,
	}
}

func (s storedLoan) restore() contract.Loan {
	return contract.Loan{
		AmountDue:            s.AmountDue,
		AmountOverpaid:       s.AmountOverpaid,
		AmountPastDue:        s.AmountPastDue,
		AnnualInterestRate:   s.AnnualInterestRate,
		CollectionAccount:    convert.Optional(s.CollectionAccount, storedCollectionAccount.restore),
		ContractNumber:       s.ContractNumber,
		CoreCustomerID:       s.CoreCustomerID,
		CoreID:               s.CoreID,
		CUID:                 s.CUID,
		Currency:             s.Currency,
		DisbursementDate:     s.DisbursementDate,
		DueParts:             convert.Optional(s.DueParts, storedDueParts.restore),
		Incomplete:           s.Incomplete,
		LoanAmount:           s.LoanAmount,
		MaturityDate:         s.MaturityDate,
		MonthlyPaymentDay:    s.MonthlyPaymentDay,
		NextPaymentAmount:    s.NextPaymentAmount,
		NextPaymentDate:      s.NextPaymentDate,
		OverdueSince:         s.OverdueSince,
		DaysPastDue:          s.DaysPastDue,
		PaidInstalments:      s.PaidInstalments,
		ProductName:          s.ProductName,
		QuoteUntil:           s.QuoteUntil,
		ClosedByRescheduling: s.ClosedByRescheduling,
		Status:               contract.LoanStatus(s.Status),
		TermMonths:           s.TermMonths,
		TotalOutstanding:     s.TotalOutstanding,
		TransferText:         s.TransferText,
	}
}

type storedDueParts struct {
	Fees        int64 `json:"fees"`
	Interest    int64 `json:"interest"`
	LateCharges int64 `json:"lateCharges"`
	Principal   int64 `json:"principal"`
}

func storeDueParts(parts contract.DueParts) storedDueParts {
	return storedDueParts{
		Fees:        parts.Fees,
		Interest:    parts.Interest,
		LateCharges: parts.LateCharges,
		Principal:   parts.Principal,
	}
}

func (s storedDueParts) restore() contract.DueParts {
	return contract.DueParts{
		Fees:        s.Fees,
		Interest:    s.Interest,
		LateCharges: s.LateCharges,
		Principal:   s.Principal,
	}
}

type storedCollectionAccount struct {
	AccountName   string `json:"accountName"`
	AccountNumber string `json:"accountNumber"`
	BankBin       string `json:"bankBin"`
	BankName      string `json:"bankName"`
}

func storeCollectionAccount(account contract.CollectionAccount) storedCollectionAccount {
	return storedCollectionAccount{
		AccountName:   account.AccountName,
		AccountNumber: account.AccountNumber,
		BankBin:       account.BankBin,
		BankName:      account.BankName,
	}
}

func (s storedCollectionAccount) restore() contract.CollectionAccount {
	return contract.CollectionAccount{
		AccountName:   s.AccountName,
		AccountNumber: s.AccountNumber,
		BankBin:       s.BankBin,
		BankName:      s.BankName,
	}
}
