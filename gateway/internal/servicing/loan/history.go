package loan

import (
	"context"
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/servicing/shown"
)

// Schedule gives a loan's instalments.
func (s *Service) Schedule(ctx context.Context, cuid, contractNumber string) (contract.Schedule, error) {
	ref := Ref{CUID: cuid, ContractNumber: contractNumber}
	read, freshness, err := readOfLoan(ctx, s, ref, "schedule", scheduleCopy, Core.Schedule)
	return contract.Schedule{
		ContractNumber: contractNumber,
		Currency:       read.Currency,
		Instalments:    convert.Each(read.Instalments, shown.Instalment),
		AsOf:           freshness.AsOf,
		Stale:          freshness.Stale,
	}, err
}

// Payments gives a loan's payments and adjustments, newest first.
func (s *Service) Payments(ctx context.Context, cuid, contractNumber string) (contract.Payments, error) {
	ref := Ref{CUID: cuid, ContractNumber: contractNumber}
	read, freshness, err := readOfLoan(ctx, s, ref, "payments", paymentsCopy, Core.Payments)
	adjustments := newestFirst(read.Adjustments, func(a contract.Adjustment) string { return a.Date })
	return contract.Payments{
		ContractNumber: contractNumber,
		Currency:       read.Currency,
		Payments:       paymentsToShow(read.Payments),
		Adjustments:    convert.Each(adjustments, shown.Adjustment),
		AsOf:           freshness.AsOf,
		Stale:          freshness.Stale,
	}, err
}

// newestFirst sorts a copy. Within a day, what the loan system listed last comes first.
func newestFirst[T any](entries []T, dateOf func(T) string) []T {
	sorted := append([]T{}, entries...)
	slices.Reverse(sorted)
	slices.SortStableFunc(sorted, func(a, b T) int { return strings.Compare(dateOf(b), dateOf(a)) })
	return sorted
}

// readOfLoan reads a part of one loan, such as its schedule, once the loan is known to be the customer's.
func readOfLoan[Read, Stored any](
	ctx context.Context, s *Service, ref Ref, part string,
	format copyFormat[Read, Stored], read func(Core, context.Context, Ref) (Read, error),
) (Read, contract.Freshness, error) {
	owned, ownerErr := s.checkOwner(ctx, ref.CUID, ref.ContractNumber)
	if ownerErr != nil && len(s.Cores) > 1 {
		var none Read
		return none, contract.Freshness{}, ownerErr // It is not known which core's copy to fall back on.
	}
	name := owned.core.copyName(ref.CUID, part+" "+ref.ContractNumber)
	return readOrCopy(ctx, s, name, format, func() (value Read, err error) {
		if ownerErr != nil {
			return value, ownerErr
		}
		return read(owned.core, ctx, owned)
	})
}
