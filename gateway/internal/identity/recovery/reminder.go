package recovery

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/identify"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// errReminderLimit refuses one reminder too many.
var errReminderLimit = fault.New(fault.Rejected, "REMINDER_LIMIT")

// RemindUsername sends the username to the contact on record, and never shows it.
func (s *Service) RemindUsername(
	ctx context.Context, visitor borrower.Visitor, in contract.ReminderInput,
) (out contract.Reminder, err error) {
	var form fault.Form
	who := identify.Read(&form, in.NationalID, in.DateOfBirth)
	otp.RequireChannel(&form, in.Channel)
	if err := form.Err(); err != nil {
		return out, err
	}
	owner, customer, err := s.findAccount(ctx, visitor, who)
	if err != nil {
		return out, err
	}
	contacts, err := s.Contacts.ForRecovery(ctx, owner, customer)
	if err != nil {
		return out, err
	}
	to := s.Notify.Reachable(contacts)[in.Channel]
	if to == "" {
		return out, notify.ErrNoContact
	}

	ctx = context.WithoutCancel(ctx) // Hanging up must not give back a reminder that went out.
	reminders := s.Names.Reminders(owner.CUID)
	use, err := s.Counters.Take(ctx, reminders, s.Policy.Reminders, s.Now())
	if err != nil {
		return out, err
	}
	if use.Wait > 0 {
		return out, errReminderLimit.RetryAfter(use.Wait)
	}
	err = s.sendUsername(ctx, visitor, owner, to)
	if errors.Is(err, fault.ErrNoReply) {
		return out, err // It may have arrived, so it counts.
	}
	if err != nil {
		return out, errors.Join(err, s.Counters.Refund(ctx, reminders, use))
	}
	s.Audit.Record(ctx, borrower.Tag(owner.CUID), audit.UsernameReminded, nil)
	return contract.Reminder{SentTo: contract.Destination{Channel: in.Channel, Masked: vn.Mask(to)}, SendsLeft: use.Left}, nil
}

// sendUsername counts the reminder among the day's messages, unless it certainly did not go out.
func (s *Service) sendUsername(ctx context.Context, visitor borrower.Visitor, owner *account.Account, to string) error {
	tag := borrower.Tag(owner.CUID)
	now := s.Now()
	err := s.Store.Update(ctx, tag, func(state *borrower.State) error {
		cause := state.CauseOf(visitor, s.Policy.Device, now)
		if wait := state.Challenges.Messages.Take(cause, s.Policy.MessagesPerDay, now); wait > 0 {
			return errReminderLimit.Saying("messages_used").RetryAfter(wait)
		}
		return nil
	})
	if err != nil {
		return err
	}
	message := notify.Message{
		Template: "username_reminder",
		Language: visitor.Language,
		Values:   map[string]string{"username": owner.Username},
	}
	err = s.Notify.Send(ctx, to, message)
	if err == nil {
		return nil
	}
	if errors.Is(err, fault.ErrNoReply) {
		return fault.Unavailable.Wrapping(err)
	}
	refundErr := s.Store.Update(ctx, tag, func(state *borrower.State) error {
		state.Challenges.Messages.Refund(now)
		return nil
	})
	return errors.Join(fault.Unavailable.Wrapping(err), refundErr)
}
