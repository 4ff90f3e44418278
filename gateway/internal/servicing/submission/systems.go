package submission

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

// The names of the systems. Each loan system after the first has a name from CoreName.
const (
	LoanSystem = "loan"
	CRM        = "crm"
)

// CoreName is the name of a loan system among the systems. The first one's core is empty.
func CoreName(core string) string { return nameOf(LoanSystem, core) }

func nameOf(family, core string) string {
	if core == "" {
		return family
	}
	return family + "." + core
}

func splitName(system string) (family, core string) {
	family, core, _ = strings.Cut(system, ".")
	return family, core
}

// familyOf is LoanSystem or CRM. It is empty for a contact message, which no system reports on.
func familyOf(kind contract.RequestType) string {
	switch {
	case kind == contract.RequestTypeContactMessage:
		return ""
	case kind == contract.RequestTypeSettlement || contract.OfferType(kind).Valid():
		return LoanSystem
	}
	return CRM
}

// system names where the entry was sent.
func (e *Entry) system() string { return nameOf(familyOf(e.kind()), e.Core) }

// systemsOf names the systems of a family.
func (s *Service) systemsOf(family string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Systems)), func(system string) bool {
		itsFamily, _ := splitName(system)
		return itsFamily != family
	})
}

// filing is a request as a system holds it. Its reference means something only within that core.
type filing struct {
	contract.FiledRequest
	core string
}

// survey is what several systems list, and the failures of those that did not answer.
type survey struct {
	filed    []filing
	failures map[string]error
}

func (v survey) err() error { return errors.Join(slices.Collect(maps.Values(v.failures))...) }

// syncAll brings a journal up to date with several systems at once.
func (s *Service) syncAll(ctx context.Context, tag, cuid string, systems []string) survey {
	lists := make([][]filing, len(systems))
	failures := make([]error, len(systems))
	var asking sync.WaitGroup
	for i, system := range systems {
		asking.Go(func() {
			defer fault.Recover(&failures[i])
			lists[i], failures[i] = s.sync(ctx, tag, cuid, system)
		})
	}
	asking.Wait()
	result := survey{filed: slices.Concat(lists...), failures: map[string]error{}}
	for i, system := range systems {
		if failures[i] != nil {
			result.failures[system] = failures[i]
		}
	}
	return result
}

// syncKind asks every system that takes a kind of request.
func (s *Service) syncKind(ctx context.Context, tag, cuid string, kind contract.RequestType) survey {
	return s.syncAll(ctx, tag, cuid, s.systemsOf(familyOf(kind)))
}

// Accepted is a request of which only the lender's reference is known. It counts as pending.
func Accepted(reference string) contract.FiledRequest {
	return contract.FiledRequest{Reference: reference, Status: contract.FiledRequestStatusPending}
}
