package reconcile

import (
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
)

// span is an amount that is known only within bounds, as a core need not say what is left of an instalment.
type span struct{ least, most int64 }

func (s *span) add(other span) {
	s.least += other.least
	s.most += other.most
}

// endedOtherwise tells whether an instalment ended without simply being paid.
func endedOtherwise(instalment contract.Instalment) bool {
	return instalment.Outcome != "" || instalment.MovedToNewTerms
}

func leftOf(instalment contract.Instalment) span {
	switch {
	case instalment.Status == contract.InstalmentStatusPaid, endedOtherwise(instalment):
		return span{}
	case instalment.Remaining != nil:
		return span{*instalment.Remaining, *instalment.Remaining}
	}
	return span{min(1, instalment.Total), instalment.Total}
}

func inDateOrder(instalments []contract.Instalment) []contract.Instalment {
	return slices.SortedStableFunc(slices.Values(instalments), func(a, b contract.Instalment) int {
		return strings.Compare(a.DueDate, b.DueDate)
	})
}

type scheduleSums struct {
	whole              bool // it reaches the loan's end
	total              int64
	principal          int64
	untouchedPrincipal int64 // principal that is certainly unpaid
	paid               int64 // what was certainly paid
	smallestPaid       int64 // of the instalments that were paid in full
	usualInstalment    int64 // the median
	unpaid             span
	overdue            span
}

func sumSchedule(listed contract.Loan, instalments []contract.Instalment) scheduleSums {
	var sums scheduleSums
	if len(instalments) == 0 {
		return sums
	}
	var totals []int64
	lastDate := ""
	for _, instalment := range instalments {
		left := leftOf(instalment)
		totals = append(totals, instalment.Total)
		lastDate = max(lastDate, instalment.DueDate)
		sums.total += instalment.Total
		sums.principal += instalment.Principal
		sums.untouchedPrincipal += max(0, instalment.Principal-(instalment.Total-left.least))
		sums.unpaid.add(left)
		if instalment.Status == contract.InstalmentStatusOverdue {
			sums.overdue.add(left)
		}
		if endedOtherwise(instalment) {
			continue
		}
		sums.paid += instalment.Total - left.most
		if left.most == 0 && instalment.Total > 0 && (sums.smallestPaid == 0 || instalment.Total < sums.smallestPaid) {
			sums.smallestPaid = instalment.Total
		}
	}
	slices.Sort(totals)
	sums.usualInstalment = totals[len(totals)/2]
	reachesMaturity := listed.MaturityDate != nil && lastDate >= *listed.MaturityDate
	repaysAll := listed.LoanAmount != nil && sums.principal >= *listed.LoanAmount
	sums.whole = reachesMaturity || repaysAll
	return sums
}

// historySums leave out what was reversed.
type historySums struct{ paid, credited, returned int64 }

func sumHistory(history contract.LoanPayments) historySums {
	var sums historySums
	for _, payment := range history.Payments {
		if !payment.Reversed {
			sums.paid += payment.Amount
		}
	}
	for _, adjustment := range history.Adjustments {
		switch {
		case adjustment.Reversed:
		case adjustment.Kind == contract.AdjustmentKindReturned:
			sums.returned += adjustment.Amount
		default:
			sums.credited += adjustment.Amount
		}
	}
	return sums
}
