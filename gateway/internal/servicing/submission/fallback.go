package submission

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// FallbackLifetime is how long the courier tries to deliver an order's fallback. It outlasts the Tết holiday.
const FallbackLifetime = 14 * 24 * time.Hour

var errUnderWay = errors.New("the first attempt is still under way")

// leaveToCourier ends an attempt whose order has a fallback. The entry has no reference until that is delivered.
func (e *Entry) leaveToCourier(a attempt) {
	if e.awaits(a) {
		e.Status = submitted
	}
}

// Redeliver sends an order's fallback, unless the order itself has been filed or refused.
func (s *Service) Redeliver(ctx context.Context, tag, id string, send func(context.Context) (contract.FiledRequest, error)) error {
	journal, entry, err := s.readEntry(ctx, tag, id)
	switch {
	case errors.Is(err, fault.NotFound), errors.Is(err, ErrUnreadable):
		// Nothing says that it arrived.
	case err != nil:
		return err
	case entry.Reference != "" || entry.Status == failed:
		return nil
	case entry.Status == sending && s.leased(journal, entry):
		return errUnderWay
	}

	filed, err := send(ctx)
	if err != nil {
		return err
	}
	err = s.Store.UpdateJournal(ctx, tag, func(journal *Journal) error {
		if entry := journal.find(id); entry != nil {
			entry.adopt(filed)
			journal.Record(audit.RequestSettled, entry.details())
		}
		return nil
	})
	if err != nil {
		// It has arrived, so an error here would only have it sent again.
		s.Log.WarnContext(ctx, "a delivered request's reference was not saved", "request", id, "error", err)
	}
	return nil
}
