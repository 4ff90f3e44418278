package submission

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// Unsettled is a submission whose outcome is not known.
type Unsettled struct {
	Tag, CUID string
	contract.Submission
	attempt int
}

// Backlog is what a sweep leaves for an operator.
type Backlog struct {
	Unsettled []Unsettled
	// Unreadable are the tags of the journals that were skipped.
	Unreadable []string
}

// Sweep asks the upstreams about every submission whose lease is over and whose outcome is not known,
// and gives those that stay so. Any replica may run it at any time.
func (s *Service) Sweep(ctx context.Context) (Backlog, error) {
	tags, listedAt, err := s.Store.Watched(ctx)
	if err != nil {
		return Backlog{}, err
	}
	var backlog Backlog
	for _, tag := range tags {
		unsettled, err := s.sweepJournal(ctx, tag, listedAt)
		if errors.Is(err, ErrUnreadable) {
			backlog.Unreadable = append(backlog.Unreadable, tag)
		} else if err != nil {
			return Backlog{}, err
		}
		backlog.Unsettled = append(backlog.Unsettled, unsettled...)
	}
	return backlog, nil
}

func (s *Service) sweepJournal(ctx context.Context, tag string, listedAt time.Time) ([]Unsettled, error) {
	journal, err := s.Store.ReadJournal(ctx, tag)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(journal.Entries, (*Entry).unsettled) {
		return nil, s.Store.Unwatch(ctx, tag, listedAt)
	}
	for name := range s.Systems {
		if slices.ContainsFunc(journal.Entries, func(e *Entry) bool { return e.unsettled() && e.system() == name }) {
			_, _ = s.sync(ctx, tag, journal.CUID, name) // A system that is away leaves its entries for the next sweep.
		}
	}

	journal, err = s.Store.ReadJournal(ctx, tag)
	if err != nil {
		return nil, err
	}
	var left []Unsettled
	for _, entry := range journal.Entries {
		if entry.unsettled() && !s.leased(journal, entry) {
			shown := entry.shown(s.Ring)
			shown.Asked = "" // It is for the borrower alone, and operators read this list.
			left = append(left, Unsettled{Tag: tag, CUID: journal.CUID, Submission: shown, attempt: entry.Attempt})
		}
	}
	return left, nil
}

// Resolve records what an operator, who is the context's actor, found out about a submission that Sweep leaves
// unsettled: the lender's reference, or nothing where it never arrived. It returns fault.NotFound for any other.
func (s *Service) Resolve(ctx context.Context, id, reference string) error {
	backlog, err := s.Sweep(ctx)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(backlog.Unsettled, func(u Unsettled) bool { return u.ID == id })
	if at < 0 {
		return fault.NotFound
	}
	listed := backlog.Unsettled[at]
	arrived := reference != ""
	return s.Store.UpdateJournal(ctx, listed.Tag, func(journal *Journal) error {
		entry := journal.find(id)
		if entry == nil || !entry.unsettled() || entry.Attempt != listed.attempt {
			return fault.NotFound
		}
		if arrived {
			entry.adopt(Accepted(reference))
		} else {
			entry.neverArrived(listed.attempt)
		}
		journal.Record(audit.RequestResolved, audit.Details{"request": id, "arrived": strconv.FormatBool(arrived)})
		return nil
	})
}
