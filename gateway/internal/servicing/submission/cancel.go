package submission

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// ErrNotCancellable is a request that has been decided, or that the lender does not let a borrower cancel.
var ErrNotCancellable = fault.New(fault.Rejected, "NOT_CANCELLABLE")

// canceller is a system that takes requests back.
type canceller interface {
	CancelRequest(ctx context.Context, cuid, reference string) (contract.FiledRequest, error)
}

// Cancel takes back one of the caller's requests, wherever it was filed. It returns ErrNotCancellable or fault.NotFound.
// It needs no key: the system's own list says whether a request is cancelled, so a repeat sends nothing.
func (s *Service) Cancel(ctx context.Context, caller borrower.Caller, id string) (contract.Submission, error) {
	entry, err := s.lookUp(ctx, caller, id)
	if err != nil {
		return contract.Submission{}, err
	}
	if entry.Cancelled {
		return entry.shown(s.Ring), nil
	}
	system, cancels := s.Systems[entry.system()].(canceller)
	if !cancels || !entry.Cancellable {
		return contract.Submission{}, ErrNotCancellable
	}

	ctx = context.WithoutCancel(ctx) // The call outlives a client that hangs up.
	filed, cancelErr := system.CancelRequest(ctx, caller.CUID, entry.Reference)
	if cancelErr != nil {
		// Only the reply may have been lost, or another tab may have come first.
		entry, err = s.lookUp(ctx, caller, id)
		if err != nil || !entry.Cancelled {
			return contract.Submission{}, explainCancelling(cancelErr)
		}
	} else {
		entry.adopt(filed)
		s.saveCancellation(ctx, caller.Tag, filing{filed, entry.Core})
	}
	if !entry.Cancelled {
		return contract.Submission{}, ErrNotCancellable
	}
	s.Audit.Record(ctx, caller.Tag, audit.RequestCancelled, entry.details())
	return entry.shown(s.Ring), nil
}

func explainCancelling(err error) error {
	if errors.Is(err, fault.NotApproved) || errors.Is(err, fault.Unsupported) {
		return ErrNotCancellable
	}
	return err
}

// saveCancellation saves a system's word on a request. Should that fail, the journal learns it from the system's next list.
func (s *Service) saveCancellation(ctx context.Context, tag string, request filing) {
	err := s.Store.UpdateJournal(ctx, tag, func(journal *Journal) error {
		journal.learn(findings{filed: []filing{request}})
		return nil
	})
	if err != nil {
		s.Log.WarnContext(ctx, "a cancellation was not saved", "error", err)
	}
}
