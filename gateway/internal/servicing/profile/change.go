package profile

import (
	"context"
	"errors"
	"fmt"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/submission"
)

// change is a request to the CRM.
type change struct {
	key     string
	request contract.ProfileRequest
	asked   string // the new value, as the borrower sees it while the request is pending
	body    any    // what must be the same in each repeat
	// noticeChannel is where the borrower is told of a change that could lock them out.
	noticeChannel contract.Channel
	// check may refuse the change, given the customer's present record.
	check func(ctx context.Context, customer contract.Customer) error
	// before runs once the change is journalled, just before it is sent.
	before func(ctx context.Context) error
}

func (s *Service) submit(ctx context.Context, caller borrower.Caller, c change) (contract.Submission, error) {
	var former notify.Contacts
	return s.Submissions.SubmitFor(ctx, caller, submission.Order{
		Key:     c.key,
		Body:    c.body,
		Summary: contract.Submission{Type: c.request.Type, Asked: c.asked},
		Check: func(ctx context.Context) error {
			customer, err := s.CRM.Customer(ctx, caller.CUID)
			if err != nil {
				return err
			}
			former = notify.ContactsOf(customer) // Read first, as a CRM may apply the change at once.
			if c.check == nil {
				return nil
			}
			return c.check(ctx, customer)
		},
		Send: func(ctx context.Context, key string) (contract.FiledRequest, error) {
			if c.before != nil {
				if err := c.before(ctx); err != nil {
					return contract.FiledRequest{}, fmt.Errorf("%w: %w", err, fault.ErrNotSent)
				}
			}
			c.request.Key = key
			filed, err := s.CRM.Submit(ctx, caller.CUID, c.request)
			mayBeFiled := !errors.Is(err, fault.ErrNotSent)
			if c.noticeChannel != "" && mayBeFiled {
				s.tellFormer(ctx, caller, former, c)
			}
			return filed, err
		},
	})
}

// tellFormer posts the notice of a change to the contacts that were on record before it.
// It cannot go with the journal's entry, since only the CRM's answer says whether there is anything to tell.
func (s *Service) tellFormer(ctx context.Context, caller borrower.Caller, former notify.Contacts, c change) {
	if len(former) == 0 {
		return
	}
	err := s.Store.Update(ctx, caller.Tag, func(state *borrower.State) error {
		notice := borrower.Notice(state.Account, caller.Visitor, "notice_"+string(c.request.Type), s.Now())
		notice.To = former
		notice.Channel = c.noticeChannel
		state.Tell(notice, s.MessagesPerDay, s.Now())
		return nil
	})
	if err != nil {
		s.Log.ErrorContext(ctx, "a notice to a former contact was not queued", "account", caller.Tag, "error", err)
	}
}
