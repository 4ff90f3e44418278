package engine

import "math/big"

var prepaymentPenaltyRate = big.NewRat(3, 100)

// Quote is what closes a loan on a day.
type Quote struct {
	RemainingPrincipal int64
	PrepaymentPenalty  int64
	InterestToDate     int64
	OverdueDebt        int64
	LatePenalty        int64
	ResidualMoney      int64 // paid ahead, and given back against the rest
}

// Total is the five charges less the residual money.
func (q Quote) Total() int64 {
	return q.RemainingPrincipal + q.PrepaymentPenalty + q.InterestToDate + q.OverdueDebt + q.LatePenalty - q.ResidualMoney
}

// Quote prices settlement on the position's day. It never costs more than running the loan to its end.
func (p Position) Quote() Quote {
	if p.Outstanding() == 0 {
		return Quote{}
	}
	quote := Quote{OverdueDebt: p.PastDue(), LatePenalty: p.LateCharges}
	periodStart := p.loan.Disbursed
	var prepaid, futureInterest int64
	for i, planned := range p.loan.Instalments {
		left := p.Unpaid[i]
		if planned.Due.After(p.Day) {
			prepaid += planned.Principal
			futureInterest += planned.Interest
			quote.ResidualMoney += planned.Total() - left.Total()
			continue
		}
		periodStart = planned.Due
		if planned.Due.Equal(p.Day) {
			quote.RemainingPrincipal += left.Principal
			quote.InterestToDate += left.Interest
		}
	}
	accrued := roundHalfUp(interestOn(prepaid, p.loan.Rate, periodStart, p.Day))
	penalty := roundHalfUp(new(big.Rat).Mul(big.NewRat(prepaid, 1), prepaymentPenaltyRate))
	quote.RemainingPrincipal += prepaid
	quote.InterestToDate += accrued
	quote.PrepaymentPenalty = min(penalty, futureInterest-accrued)
	quote.ResidualMoney += min(quote.Total(), 0)
	return quote
}
