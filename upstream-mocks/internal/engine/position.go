package engine

import (
	"math/big"
	"slices"
	"time"
)

var (
	overduePrincipalFactor = big.NewRat(3, 2)
	lateInterestRate       = big.NewRat(10, 100)
)

// Loan is a schedule and the payments made against it.
type Loan struct {
	Terms
	Instalments []Instalment
	Payments    []Payment
}

// Payment is money received on a day. A reversed one counts for nothing.
type Payment struct {
	Reference string
	Method    string
	Date      time.Time
	Amount    int64
	Reversed  bool
}

// New lends on the terms.
func New(terms Terms) *Loan { return &Loan{Terms: terms, Instalments: terms.Schedule()} }

// Position is where a loan stands on a day.
type Position struct {
	Day         time.Time
	Unpaid      []Instalment // what is left of each instalment
	LateCharges int64
	loan        *Loan
}

// On replays the payments made up to a day.
func (l *Loan) On(day time.Time) Position {
	position := Position{Day: l.Disbursed, Unpaid: slices.Clone(l.Instalments), loan: l}
	payments := slices.Clone(l.Payments)
	slices.SortStableFunc(payments, func(a, b Payment) int { return a.Date.Compare(b.Date) })
	for _, payment := range payments {
		if !payment.Reversed && !payment.Date.After(day) {
			position.accrueTo(payment.Date)
			position.pay(payment.Amount)
		}
	}
	position.accrueTo(day)
	return position
}

// Outstanding is everything that remains to be paid if the loan runs to its end.
func (p Position) Outstanding() int64 {
	total := p.LateCharges
	for _, left := range p.Unpaid {
		total += left.Total()
	}
	return total
}

// PastDue is what is left of the instalments that fell due before the day.
func (p Position) PastDue() int64 {
	var total int64
	for _, left := range p.Unpaid {
		if left.Due.Before(p.Day) {
			total += left.Total()
		}
	}
	return total
}

func (p *Position) accrueTo(day time.Time) {
	for _, left := range p.Unpaid {
		if left.Total() == 0 || !left.Due.Before(day) {
			continue
		}
		from := left.Due
		if p.Day.After(from) {
			from = p.Day
		}
		penaltyRate := new(big.Rat).Mul(p.loan.Rate, overduePrincipalFactor)
		p.LateCharges += roundHalfUp(interestOn(left.Principal, penaltyRate, from, day))
		p.LateCharges += roundHalfUp(interestOn(left.Interest, lateInterestRate, from, day))
	}
	p.Day = day
}

// pay closes the loan when the amount covers the day's quote. Otherwise it goes to late charges,
// then to the instalments in order, interest before principal.
func (p *Position) pay(amount int64) {
	if amount >= p.Quote().Total() {
		amount = p.Outstanding()
	}
	take := func(debt *int64) {
		part := min(*debt, amount)
		*debt -= part
		amount -= part
	}
	take(&p.LateCharges)
	for i := range p.Unpaid {
		take(&p.Unpaid[i].Interest)
		take(&p.Unpaid[i].Principal)
	}
}
