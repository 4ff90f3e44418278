package loan

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/servicing/submission"
)

// submit files a request with the core that its check names.
func (s *Service) submit(
	ctx context.Context, caller borrower.Caller, key string, request contract.LoanRequest, check func(context.Context) (Ref, error),
) (contract.Submission, error) {
	var ref Ref
	return s.Submissions.SubmitFor(ctx, caller, submission.Order{
		Key:  key,
		Body: request,
		Summary: contract.Submission{
			Type:           request.Type,
			ContractNumber: request.ContractNumber,
			Amount:         request.Amount,
			TermMonths:     request.TermMonths,
			SettlementDate: request.SettlementDate,
		},
		Check: func(ctx context.Context) (err error) {
			ref, err = check(ctx)
			return err
		},
		Core:     func() string { return ref.core.Name },
		Currency: func() string { return ref.currency },
		Send: func(ctx context.Context, key string) (contract.FiledRequest, error) {
			request.Key = key
			return ref.core.Submit(ctx, ref, request)
		},
	})
}
