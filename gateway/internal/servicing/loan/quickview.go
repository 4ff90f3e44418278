package loan

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
)

// QuickView gives only the amount and date of each running loan, earliest first.
func (s *Service) QuickView(ctx context.Context, cuid string) (contract.QuickView, error) {
	all, err := s.list(ctx, cuid)
	out := contract.QuickView{Dues: []contract.QuickDue{}, AsOf: all.AsOf, Stale: all.Stale, Partial: all.partial}
	for _, loan := range all.loans {
		if Running(loan.Loan) {
			payable := Payable(loan.Loan)
			out.Dues = append(out.Dues, contract.QuickDue{
				Amount:   payable.Amount,
				Currency: loan.Currency,
				Date:     payable.Date,
				Overdue:  payable.Overdue,
				Received: convert.Optional(loan.received, withoutReference),
			})
		}
	}
	day := func(due contract.QuickDue) string { return *cmp.Or(due.Date, new("")) }
	slices.SortStableFunc(out.Dues, func(a, b contract.QuickDue) int { return strings.Compare(day(a), day(b)) })
	return out, err
}

// withoutReference is what may be shown before login.
func withoutReference(received contract.ReceivedPayment) contract.ReceivedPayment {
	return contract.ReceivedPayment{Amount: received.Amount, At: received.At}
}
