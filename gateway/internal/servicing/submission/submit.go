package submission

import (
	"context"
	"errors"
	"sync"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/platform/fault"
)

// Order is something to file.
type Order struct {
	Tag, CUID string
	Language  string              // in which the journal keeps a refusal's reason
	Key       string              // the client's Idempotency-Key
	Summary   contract.Submission // the type, and whatever else the history is to show
	Body      any                 // what must be the same in each repeat
	// Caller is who must confirm the order, where the lender asks for that. A contact message leaves it empty.
	Caller borrower.Caller
	// Check may refuse the order. It is not run for a repeat of one that has been filed.
	Check func(ctx context.Context) error
	// Core names the loan system that Send will call, once Check has run. An order for another system leaves it nil.
	Core func() string
	// Currency is that of an amount which the borrower confirms, once Check has run.
	Currency func() string
	// Send files it under the given key.
	Send func(ctx context.Context, key string) (contract.FiledRequest, error)
	// Fallback is for an order that is better sent twice than lost. Its parcel is queued with the entry, and the order
	// counts as submitted even while its system is away. The parcel's handler calls Redeliver.
	Fallback func(key string) courier.Parcel
}

// reservation is the right to make one attempt.
type reservation struct {
	entry   Entry
	attempt attempt
	// leaseEnd is on this gateway's clock, and no later than the end of the lease on the store's.
	leaseEnd time.Time
}

// Submit files an order, or gives the status of the one that has its key.
// It returns ErrPending, ErrKeyReused, confirmation.ErrRequired, fault.NotApproved, or what the order's Check does.
func (s *Service) Submit(ctx context.Context, order Order) (contract.Submission, error) {
	repeated, known, err := s.Repeat(ctx, order.Tag, order.Key, order.Body)
	if known || err != nil {
		return repeated, err
	}
	order.Summary.ID = idOf(order.Tag, order.Key)
	reserved, err := s.reserve(ctx, order)
	if err != nil {
		return contract.Submission{}, err
	}
	if reserved == nil {
		return s.currentStatus(ctx, order.Tag, order.Summary.ID)
	}
	return s.send(context.WithoutCancel(ctx), order, *reserved) // The call outlives a client that hangs up.
}

// SubmitFor is Submit for a borrower who is logged in. It fills in the order's Caller, Tag, CUID and Language.
func (s *Service) SubmitFor(ctx context.Context, caller borrower.Caller, order Order) (contract.Submission, error) {
	order.Caller = caller
	order.Tag = caller.Tag
	order.CUID = caller.CUID
	order.Language = caller.Language
	return s.Submit(ctx, order)
}

// vetting is what was found out about an order before its journal is changed.
type vetting struct {
	checkErr error
	core     string
	filed    []filing
	listErr  error
	proofErr error
}

func (s *Service) vet(ctx context.Context, order Order) vetting {
	var result vetting
	var checking sync.WaitGroup
	checking.Go(func() {
		defer fault.Recover(&result.checkErr)
		result.checkErr = order.Check(ctx)
	})
	listed := s.syncKind(ctx, order.Tag, order.CUID, order.Summary.Type)
	checking.Wait()
	if order.Core != nil {
		result.core = order.Core()
	}
	result.filed = listed.filed
	// Another core's absence does not stop an order.
	result.listErr = listed.failures[nameOf(familyOf(order.Summary.Type), result.core)]
	return result
}

// objection is why an order may not be sent. A pending request comes before the lender's other
// grounds, because it is often their cause, but after a fault in what was typed.
func (s *Service) objection(journal *Journal, order Order, vetted vetting) error {
	refusal, isFault := errors.AsType[*fault.Error](vetted.checkErr)
	onBusinessGrounds := isFault && refusal.Kind == fault.Rejected
	if vetted.checkErr != nil && !onBusinessGrounds {
		return vetted.checkErr
	}
	if err := s.checkSlot(journal, vetted.filed, order.Summary); err != nil {
		return err
	}
	return errors.Join(vetted.checkErr, vetted.listErr, vetted.proofErr)
}

// reserve journals the order and takes its slot, in one step. It gives nil where the order's entry is not to be sent.
func (s *Service) reserve(ctx context.Context, order Order) (reserved *reservation, err error) {
	// Taken first, since a check may change the body, as when it cleans a photo.
	fingerprint := fingerprintOf(order.Body)
	vetted := s.vet(ctx, order)
	acceptable := vetted.checkErr == nil && vetted.listErr == nil
	if acceptable {
		// Asked last, so that nobody types a code for an order that would be refused anyway.
		vetted.proofErr = s.requireProof(ctx, order, fingerprint)
	}
	if acceptable && vetted.proofErr == nil {
		if err := s.Store.Watch(ctx, order.Tag, s.Policy.Lease); err != nil {
			return nil, err
		}
	}
	leaseEnd := s.Now().Add(s.Policy.Lease)
	err = s.Store.UpdateJournal(ctx, order.Tag, func(journal *Journal) error {
		reserved = nil
		repeat, err := s.isRepeat(journal, order.Summary.ID, fingerprint)
		if repeat || err != nil {
			return err
		}
		entry := journal.find(order.Summary.ID)
		if entry != nil && entry.unsettled() && entry.Core != vetted.core {
			return nil // Only the core that may hold it would know it for a repeat.
		}
		if err := s.objection(journal, order, vetted); err != nil {
			if entry != nil && entry.unsettled() {
				return nil // The lender may hold it, so the borrower gets its status and not a refusal.
			}
			return err
		}

		if entry == nil {
			entry = &Entry{ID: order.Summary.ID, Fingerprint: s.Ring.Hash(fingerprint...)}
			journal.add(entry)
		}
		journal.CUID = order.CUID
		entry.Core = vetted.core
		entry.describe(order.Summary, s.Ring)
		if !entry.unsettled() {
			entry.CreatedAt = s.Now().UTC()
		}
		started := entry.begin(journal.ReadAt)
		if order.Fallback != nil {
			parcel := order.Fallback(entry.ID)
			parcel.NotBefore = leaseEnd
			journal.Post(parcel)
		}
		reserved = &reservation{entry: *entry, attempt: started, leaseEnd: leaseEnd}
		return nil
	})
	return reserved, err
}

// send makes the reserved attempt, and saves its outcome.
func (s *Service) send(ctx context.Context, order Order, reserved reservation) (contract.Submission, error) {
	withinLease, cancel := context.WithTimeout(ctx, reserved.leaseEnd.Sub(s.Now()))
	filed, sendErr := order.Send(withinLease, reserved.entry.ID)
	cancel()

	refusal, isFault := errors.AsType[*fault.Error](sendErr)
	notSent := errors.Is(sendErr, fault.ErrNotSent)
	refused := notSent && isFault && refusal.Kind != fault.Away
	conclude := func(entry *Entry) {
		switch {
		case sendErr == nil:
			entry.adopt(filed)
		case order.Fallback != nil && !refused:
			entry.leaveToCourier(reserved.attempt)
		case notSent:
			entry.turnedDown(reserved.attempt, reasonOf(sendErr, order.Language))
		default:
			entry.unanswered(reserved.attempt)
		}
	}
	entry, saveErr := s.saveOutcome(ctx, order.Tag, reserved.entry, conclude)

	if err := errors.Join(sendErr, saveErr); err != nil {
		s.Log.WarnContext(ctx, "a submission did not go smoothly", "request", entry.ID, "status", entry.Status, "error", err)
	}
	if entry.unsettled() {
		s.CountUnknown()
	}
	if entry.Status == failed && refused {
		return contract.Submission{}, sendErr
	}
	return entry.shown(s.Ring), nil
}

// saveOutcome concludes the stored entry and gives it. Where the store is away, it concludes the entry as it was sent,
// and the journal learns the outcome from the upstream once the lease is over.
func (s *Service) saveOutcome(ctx context.Context, tag string, sent Entry, conclude func(*Entry)) (Entry, error) {
	conclude(&sent)
	saved := sent
	err := s.Store.UpdateJournal(ctx, tag, func(journal *Journal) error {
		if stored := journal.find(sent.ID); stored != nil {
			conclude(stored)
			saved = *stored
		}
		journal.Record(audit.RequestSent, saved.details())
		return nil
	})
	if err != nil {
		s.Audit.Record(ctx, tag, audit.RequestSent, sent.details())
		return sent, err
	}
	return saved, nil
}

// reasonOf gives the lender's words for a refusal, if it gave any.
func reasonOf(err error, language string) string {
	refusal, _ := errors.AsType[*fault.Error](err)
	if !errors.Is(err, fault.NotApproved) || len(refusal.Message.Args) != 1 {
		return ""
	}
	return fault.Word(refusal.Message.Args[0], language)
}
