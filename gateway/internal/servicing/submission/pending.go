package submission

import (
	"context"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// slot is what two requests cannot hold at once: a kind, and for some kinds a contract.
type slot struct {
	kind           contract.RequestType
	contractNumber string
}

func (e *Entry) slot() slot { return slotOf(e.kind(), e.ContractNumber) }

func slotOf(kind contract.RequestType, contractNumber string) slot {
	if kind == contract.RequestTypeSettlement || kind == contract.RequestTypeTopUp || isService(kind) {
		return slot{kind: kind, contractNumber: contractNumber}
	}
	return slot{kind: kind}
}

// pendingRequests gives the requests that hold their slot: those that the upstream reports as
// pending, wherever they were filed; ours whose outcome is not known; and ours that were filed within PendingFor.
func (s *Service) pendingRequests(journal *Journal, filed []filing) []*Entry {
	var pending []*Entry
	for _, entry := range withFiledElsewhere(journal, filed) {
		if entry.Lapsed {
			continue
		}
		reported := slices.ContainsFunc(filed, func(request filing) bool {
			return entry.matches(request) && request.Status == contract.FiledRequestStatusPending
		})
		recent := entry.Status == submitted && journal.age(entry) < s.Policy.PendingFor
		open := (reported || recent) && !s.promisePassed(entry)
		if entry.kind() != contract.RequestTypeContactMessage && (open || entry.unsettled()) {
			pending = append(pending, entry)
		}
	}
	return pending
}

// promisePassed tells whether an entry is a promise to pay on a day that has passed.
// Such a promise does not block the next, even where the lender never closes it.
func (s *Service) promisePassed(entry *Entry) bool {
	isPromise := entry.Type == string(contract.ServiceRequestTypePaymentPromise)
	return isPromise && entry.PaymentDate != "" && entry.PaymentDate < vn.Day(s.Now())
}

// checkSlot returns ErrPending when another request holds the wanted one's slot.
func (s *Service) checkSlot(journal *Journal, filed []filing, wanted contract.Submission) error {
	taken := slices.ContainsFunc(s.pendingRequests(journal, filed), func(e *Entry) bool {
		return e.ID != wanted.ID && e.slot() == slotOf(wanted.Type, wanted.ContractNumber)
	})
	switch {
	case !taken:
		return nil
	case wanted.Type == contract.RequestTypeAdditionalLoan:
		return ErrPending.Saying("additional_loan_pending")
	}
	return ErrPending
}

// CheckFree returns ErrPending early, so that a borrower does not work through a flow that would be refused at its end.
func (s *Service) CheckFree(ctx context.Context, caller borrower.Caller, kind contract.RequestType) error {
	listed := s.syncKind(ctx, caller.Tag, caller.CUID, kind)
	if err := listed.err(); err != nil {
		return err
	}
	journal, err := s.Store.ReadJournal(ctx, caller.Tag)
	if err != nil {
		return err
	}
	return s.checkSlot(journal, listed.filed, contract.Submission{Type: kind})
}

// Pending tells whether a new request would be refused with ErrPending, so that its form can say so at the start.
func (s *Service) Pending(
	ctx context.Context, caller borrower.Caller, kind contract.RequestType, contractNumber string,
) (contract.PendingRequest, error) {
	if !isKind(kind) {
		return contract.PendingRequest{}, fault.Field("type", fault.Because("invalid"))
	}
	// While the upstream is away, the journal alone still knows of our own requests.
	listed := s.syncKind(ctx, caller.Tag, caller.CUID, kind)
	journal, err := s.Store.ReadJournal(ctx, caller.Tag)
	if err != nil {
		return contract.PendingRequest{}, err
	}
	for _, entry := range s.pendingRequests(journal, listed.filed) {
		if entry.slot() == slotOf(kind, contractNumber) {
			return contract.PendingRequest{Pending: true, Asked: entry.shown(s.Ring).Asked}, nil
		}
	}
	return contract.PendingRequest{}, listed.err()
}
