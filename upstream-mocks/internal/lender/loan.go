package lender

import (
	"cmp"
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
	loan := &Loan{
		Loan: engine.New(terms), ContractNumber: in.ContractNumber, ProductName: in.ProductName,
		RatePercent: in.AnnualInterestRate.String(), CollectionAccount: in.CollectionAccount,
	}
	for _, paid := range loan.Instalments[:in.PaidInstalments] {
		loan.Payments = append(loan.Payments, engine.Payment{Reference: l.NextReference("TT"), Date: paid.Due, Amount: paid.Total()})
	}
	customer.Loans = append(customer.Loans, loan)
	return nil
}

// Pay takes a payment and tells the customer.
func (l *Lender) Pay(in contract.NewPayment) (engine.Payment, error) {
	customer, err := l.Customer(in.CUID)
	if err != nil {
		return engine.Payment{}, err
	}
	loan, err := customer.Loan(in.ContractNumber)
	if err != nil {
		return engine.Payment{}, err
	}
	day, err := ParseDate("date", cmp.Or(in.Date, l.Today(in.CUID).Format(time.DateOnly)))
	if err != nil {
		return engine.Payment{}, err
	}
	if in.Amount <= 0 {
		return engine.Payment{}, Invalid("amount must be a positive number of đồng, not %d", in.Amount)
	}
	payment := engine.Payment{Reference: l.NextReference("TT"), Method: in.Method, Date: day, Amount: in.Amount}
	loan.Payments = append(loan.Payments, payment)
	l.notifyPayment(customer, loan, payment)
	return payment, nil
}

func (l *Lender) notifyPayment(customer *Customer, loan *Loan, payment engine.Payment) {
	l.Notify(customer, contract.Text{Vi: "Đã nhận thanh toán", En: "Payment received"}, contract.Text{
		Vi: message.NewPrinter(language.Vietnamese).Sprintf("Chúng tôi đã nhận %d\u00a0₫ cho hợp đồng %s.", payment.Amount, loan.ContractNumber),
		En: message.NewPrinter(language.English).Sprintf("We received %d\u00a0₫ for contract %s.", payment.Amount, loan.ContractNumber),
	})
}

// Reverse undoes a payment, which stays in the history.
func (l *Lender) Reverse(reference string) (engine.Payment, error) {
	for _, customer := range l.Customers {
		for _, loan := range customer.Loans {
			for i := range loan.Payments {
				if loan.Payments[i].Reference == reference {
					loan.Payments[i].Reversed = true
					return loan.Payments[i], nil
				}
			}
		}
	}
	return engine.Payment{}, NotFound("payment")
}
