package submission

import (
	"context"
	"errors"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/fault"
)

// sync brings a journal up to date with one system, and gives the requests that the system lists.
// It writes only when there is news.
func (s *Service) sync(ctx context.Context, tag, cuid, systemName string) ([]filing, error) {
	system := s.Systems[systemName]
	if system == nil {
		return nil, nil
	}
	journal, err := s.Store.ReadJournal(ctx, tag)
	if err != nil {
		return nil, err
	}
	family, core := splitName(systemName)
	requests, listErr := system.Requests(ctx, cuid)
	knownElsewhere := errors.Is(listErr, fault.NotFound) && len(s.systemsOf(family)) > 1
	if knownElsewhere || errors.Is(listErr, fault.Unsupported) {
		listErr = nil
	}
	listed := convert.Each(requests, func(request contract.FiledRequest) filing { return filing{request, core} })

	found := findings{filed: slices.Clone(listed), lost: map[string]int{}}
	for _, entry := range journal.Entries {
		if !entry.unsettled() || entry.system() != systemName || slices.ContainsFunc(listed, entry.matches) {
			continue
		}
		request, err := system.FindRequest(ctx, cuid, entry.ID)
		// The age is that before the question, since the request may arrive while the answer travels.
		overdue := journal.age(entry) >= s.Policy.Lease+s.Policy.Grace
		switch {
		case err == nil:
			request.Key = entry.ID
			found.filed = append(found.filed, filing{request, core})
		case errors.Is(err, fault.NotFound) && overdue:
			found.lost[entry.ID] = entry.Attempt
		}
	}
	if !journal.learn(found) {
		return listed, listErr
	}

	// Whoever happened to ask did not cause the outcome.
	ctx = audit.WithActor(ctx, func() audit.Actor { return audit.Actor{Role: audit.System} })
	err = s.Store.UpdateJournal(ctx, tag, func(journal *Journal) error {
		journal.learn(found)
		return nil
	})
	return listed, errors.Join(listErr, err)
}
