package lender

import (
	"math/big"
	"regexp"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/engine"
)

const (
	maxTermMonths = 600
	maxLoanAmount = 1_000_000_000_000_000
)

var percentPattern = regexp.MustCompile(`^\d{1,3}(\.\d{1,6})?$`)

// Loan is a contract in the loan system.
type Loan struct {
	*engine.Loan
	ContractNumber    string
	ProductName       string
	RatePercent       string
	TransferText      string
	CollectionAccount *contract.CollectionAccount
}

// Loan finds one of the customer's contracts.
func (c *Customer) Loan(contractNumber string) (*Loan, error) {
	for _, loan := range c.Loans {
		if loan.ContractNumber == contractNumber {
			return loan, nil
		}
	}
	return nil, NotFound("contract")
}

// NewTerms checks the figures of a loan.
func NewTerms(amount int64, ratePercent string, months int, disbursed time.Time) (engine.Terms, error) {
	switch {
	case amount <= 0 || amount > maxLoanAmount:
		return engine.Terms{}, Invalid("loanAmount must be a positive number of đồng, not %d", amount)
	case months < 1 || months > maxTermMonths:
		return engine.Terms{}, Invalid("termMonths must be 1 to %d, not %d", maxTermMonths, months)
	case !percentPattern.MatchString(ratePercent):
		return engine.Terms{}, Invalid("annualInterestRate must be a percentage such as 24.5, not %q", ratePercent)
	}
	rate, _ := new(big.Rat).SetString(ratePercent)
	return engine.Terms{Principal: amount, Rate: rate.Quo(rate, big.NewRat(100, 1)), Months: months, Disbursed: disbursed}, nil
}

func (l *Lender) lend(customer *Customer, in contract.NewLoan) error {
	if _, err := customer.Loan(in.ContractNumber); err == nil || in.ContractNumber == "" {
		return Invalid("each loan needs a contractNumber of its own; %q is not", in.ContractNumber)
	}
	disbursed, err := ParseDate("disbursementDate", in.DisbursementDate)
	if err != nil {
		return err
	}
	terms, err := NewTerms(in.LoanAmount, in.AnnualInterestRate.String(), in.TermMonths, disbursed)
	if err != nil {
		return err
	}
	if in.PaidInstalments < 0 || in.PaidInstalments > in.TermMonths {
		return Invalid("paidInstalments must be 0 to %d, not %d", in.TermMonths, in.PaidInstalments)
	}
	if in.DownPayment < 0 || in.DownPayment >= in.LoanAmount {
		return Invalid("downPayment must be a part of loanAmount, not %d", in.DownPayment)
	}
	terms.DownPayment = in.DownPayment
	loan := &Loan{
		Loan: engine.New(terms), ContractNumber: in.ContractNumber, ProductName: in.ProductName,
		RatePercent: in.AnnualInterestRate.String(), CollectionAccount: in.CollectionAccount, TransferText: in.TransferText,
	}
	for _, paid := range loan.Instalments {
		if paid.Number > in.PaidInstalments {
			break
		}
		payment := engine.Entry{Effect: engine.Payment, Reference: l.NextReference("TT"), Date: paid.Due, Amount: paid.Total()}
		if paid.Number == 0 {
			payment.Reason = string(contract.PaymentPurposeDownPayment)
		}
		loan.Ledger = append(loan.Ledger, payment)
	}
	customer.Loans = append(customer.Loans, loan)
	return nil
}

func (l *Lender) notifyPayment(customer *Customer, loan *Loan, payment engine.Entry) {
	vietnamese := message.NewPrinter(language.Vietnamese)
	english := message.NewPrinter(language.English)
	l.Notify(customer, contract.Text{Vi: "Đã nhận thanh toán", En: "Payment received"}, contract.Text{
		Vi: vietnamese.Sprintf("Chúng tôi đã nhận %d\u00a0₫ cho hợp đồng %s.", payment.Amount, loan.ContractNumber),
		En: english.Sprintf("We received %d\u00a0₫ for contract %s.", payment.Amount, loan.ContractNumber),
	})
}
