package submission

import (
	"context"
	"maps"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
)

// History lists the caller's requests, of one type or all: those that the upstreams hold, wherever they were filed,
// and those of the journal that they do not.
func (s *Service) History(ctx context.Context, caller borrower.Caller, kind contract.RequestType) (contract.Submissions, error) {
	out := contract.Submissions{Requests: []contract.Submission{}, Unavailable: []string{}}
	systems := slices.Sorted(maps.Keys(s.Systems))
	if kind != "" {
		if !isKind(kind) {
			return out, fault.Field("type", fault.Because("invalid"))
		}
		systems = s.systemsOf(familyOf(kind))
	}

	listed := s.syncAll(ctx, caller.Tag, caller.CUID, systems)
	for _, system := range slices.Sorted(maps.Keys(listed.failures)) {
		family, _ := splitName(system)
		out.Unavailable = slices.Compact(append(out.Unavailable, family))
	}

	journal, err := s.Store.ReadJournal(ctx, caller.Tag)
	if err != nil {
		return out, err
	}
	for _, entry := range withFiledElsewhere(journal, listed.filed) {
		if kind == "" || entry.kind() == kind {
			out.Requests = append(out.Requests, entry.shown(s.Ring))
		}
	}
	if len(out.Requests) == 0 && len(systems) > 0 && len(listed.failures) == len(systems) {
		return out, fault.Unavailable.Wrapping(listed.err())
	}
	slices.Reverse(out.Requests)
	slices.SortStableFunc(out.Requests, func(a, b contract.Submission) int { return b.CreatedAt.Compare(a.CreatedAt) })
	return out, nil
}

// withFiledElsewhere gives the journal's entries, and one for each other request, such as those filed at a branch.
func withFiledElsewhere(journal *Journal, filed []filing) []*Entry {
	entries := slices.Clone(journal.Entries)
	for _, request := range filed {
		if slices.ContainsFunc(journal.Entries, func(e *Entry) bool { return e.matches(request) }) {
			continue
		}
		entry := &Entry{
			ID:             nameOf(familyOf(request.kind()), request.core) + "-" + request.Reference,
			Type:           string(request.kind()),
			CreatedAt:      request.CreatedAt,
			ContractNumber: request.ContractNumber,
			Amount:         request.Amount,
			TermMonths:     request.TermMonths,
			Core:           request.core,
		}
		entry.adopt(request.FiledRequest)
		entries = append(entries, entry)
	}
	return entries
}

// Get gives one of the caller's requests, or fault.NotFound.
func (s *Service) Get(ctx context.Context, caller borrower.Caller, id string) (contract.Submission, error) {
	entry, err := s.lookUp(ctx, caller, id)
	if err != nil {
		return contract.Submission{}, err
	}
	return entry.shown(s.Ring), nil
}

// lookUp finds one of the caller's requests, as fresh as the systems allow.
func (s *Service) lookUp(ctx context.Context, caller borrower.Caller, id string) (*Entry, error) {
	listed := s.syncAll(ctx, caller.Tag, caller.CUID, slices.Sorted(maps.Keys(s.Systems)))
	journal, err := s.Store.ReadJournal(ctx, caller.Tag)
	if err != nil {
		return nil, err
	}
	for _, entry := range withFiledElsewhere(journal, listed.filed) {
		if entry.ID == id {
			return entry, nil
		}
	}
	if err := listed.err(); err != nil {
		return nil, fault.Unavailable.Wrapping(err) // It may have been filed elsewhere, with the system that is away.
	}
	return nil, fault.NotFound
}

// ByKey gives the request that the caller sent under an idempotency key, or fault.NotFound.
func (s *Service) ByKey(ctx context.Context, caller borrower.Caller, key string) (contract.Submission, error) {
	return s.currentStatus(ctx, caller.Tag, idOf(caller.Tag, key))
}

// Journalled gives the requests of a person's journal, oldest first. It asks no upstream.
func (s *Service) Journalled(ctx context.Context, tag string) ([]contract.Submission, error) {
	journal, err := s.Store.ReadJournal(ctx, tag)
	if err != nil {
		return nil, err
	}
	var requests []contract.Submission
	for _, entry := range journal.Entries {
		requests = append(requests, entry.shown(s.Ring))
	}
	return requests, nil
}
