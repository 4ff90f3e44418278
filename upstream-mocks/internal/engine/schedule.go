// Package engine is the arithmetic of the mock loan system: schedules, arrears and settlement quotes.
// Amounts are đồng, and dates are midnights in UTC.
package engine

import (
	"math/big"
	"time"
)

// Terms are what a loan was lent on.
type Terms struct {
	Principal   int64
	Rate        *big.Rat // a year, as a fraction of one
	Months      int
	Disbursed   time.Time
	DownPayment int64 // the part of the principal that falls due at once
}

func (t Terms) financed() int64 { return t.Principal - t.DownPayment }

// Outcome is how an instalment ended, where the borrower did not simply pay it.
type Outcome string

// The outcomes, in the contract's words.
const (
	Waived  Outcome = "waived"
	Settled Outcome = "settled"
)

// Instalment is one line of a schedule.
type Instalment struct {
	Number    int // 0 is the down payment
	Due       time.Time
	Principal int64
	Interest  int64
	Fees      int64
	Outcome   Outcome
}

// Total is what the instalment asks for.
func (i Instalment) Total() int64 { return i.Principal + i.Interest + i.Fees }

// Schedule lends in equal instalments on a declining balance. The last instalment takes what is left.
func (t Terms) Schedule() []Instalment {
	level := t.LevelPayment()
	balance := t.financed()
	from := t.Disbursed
	schedule := make([]Instalment, t.Months)
	for i := range schedule {
		due := AddMonths(t.Disbursed, i+1)
		interest := roundHalfUp(interestOn(balance, t.Rate, from, due))
		principal := min(max(level-interest, 0), balance)
		if i == t.Months-1 {
			principal = balance
		}
		schedule[i] = Instalment{Number: i + 1, Due: due, Principal: principal, Interest: interest}
		balance = balance - principal
		from = due
	}
	if t.DownPayment > 0 {
		return append([]Instalment{{Due: t.Disbursed, Principal: t.DownPayment}}, schedule...)
	}
	return schedule
}

// LevelPayment is P·r ÷ (1 − (1 + r)^−n), with r the monthly rate.
func (t Terms) LevelPayment() int64 {
	if t.Rate.Sign() == 0 {
		return roundHalfUp(big.NewRat(t.financed(), int64(t.Months)))
	}
	one := big.NewRat(1, 1)
	n := big.NewInt(int64(t.Months))
	r := new(big.Rat).Quo(t.Rate, big.NewRat(12, 1))
	growth := new(big.Rat).Add(one, r)
	discount := new(big.Rat).SetFrac(new(big.Int).Exp(growth.Denom(), n, nil), new(big.Int).Exp(growth.Num(), n, nil))
	payment := new(big.Rat).Mul(big.NewRat(t.financed(), 1), r)
	return roundHalfUp(payment.Quo(payment, discount.Sub(one, discount)))
}

// AddMonths keeps the day of the month, or takes a shorter month's last day.
func AddMonths(day time.Time, months int) time.Time {
	first := time.Date(day.Year(), day.Month()+time.Month(months), 1, 0, 0, 0, 0, time.UTC)
	return first.AddDate(0, 0, min(day.Day(), first.AddDate(0, 1, -1).Day())-1)
}

func interestOn(balance int64, rate *big.Rat, from, to time.Time) *big.Rat {
	days := max((to.Unix()-from.Unix())/86400, 0)
	interest := new(big.Rat).Mul(big.NewRat(balance, 365), big.NewRat(days, 1))
	return interest.Mul(interest, rate)
}

func roundHalfUp(value *big.Rat) int64 {
	raised := new(big.Rat).Add(value, big.NewRat(1, 2))
	return new(big.Int).Div(raised.Num(), raised.Denom()).Int64()
}
