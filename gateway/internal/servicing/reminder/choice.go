package reminder

import (
	"context"
	"strconv"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/security"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// firstTurnAfter leaves time for a choice to be saved, since the borrower is enrolled before it.
const firstTurnAfter = time.Minute

// ErrNotOffered is a channel that the lender has not turned on.
var ErrNotOffered = fault.New(fault.Rejected, "REMINDERS_NOT_OFFERED")

// Get says how the caller is reminded, on this device and by SMS.
func (s *Service) Get(ctx context.Context, caller borrower.Caller) (contract.Reminders, error) {
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return contract.Reminders{}, err
	}
	out := contract.Reminders{
		PushKey:    s.Pusher.PublicKey(),
		SMS:        owner.SMSReminders && s.offersSMS(),
		SMSOffered: s.offersSMS(),
		DaysBefore: append([]int{}, s.Policy.DaysBefore...),
		DaysLate:   append([]int{}, s.Policy.DaysLate...),
		FromHour:   s.Policy.FromHour,
		UntilHour:  s.Policy.UntilHour,
	}
	if trust := owner.Devices.Find(caller.Device, s.Devices, s.Now()); trust != nil {
		_, out.Push = s.subscriptionOf(trust)
	}
	return out, nil
}

// Subscribe sends the caller's pushes to this device, for as long as it is trusted.
func (s *Service) Subscribe(ctx context.Context, caller borrower.Caller, in contract.PushSubscription) (contract.Reminders, error) {
	subscription := Subscription{Endpoint: in.Endpoint, P256dh: in.P256Dh, Auth: in.Auth, ServerKey: s.Pusher.PublicKey()}
	if subscription.ServerKey == "" {
		return contract.Reminders{}, ErrNotOffered
	}
	if err := s.Pusher.Check(subscription); err != nil {
		return contract.Reminders{}, err
	}
	return s.saveChoice(ctx, caller, ByPush, true, func(state *borrower.State) error {
		trust := state.Trust(caller.Visitor, s.Devices, s.Now())
		if trust == nil {
			return security.ErrNotTrusted
		}
		s.seal(trust, subscription)
		return nil
	})
}

// Unsubscribe stops the caller's pushes to this device. Those of anybody who shares it go on.
func (s *Service) Unsubscribe(ctx context.Context, caller borrower.Caller) (contract.Reminders, error) {
	return s.saveChoice(ctx, caller, ByPush, false, func(state *borrower.State) error {
		if trust := state.Trust(caller.Visitor, s.Devices, s.Now()); trust != nil {
			trust.Push = ""
		}
		return nil
	})
}

// SetSMS turns reminders to the caller's phone on or off.
func (s *Service) SetSMS(ctx context.Context, caller borrower.Caller, in contract.Switch) (contract.Reminders, error) {
	if in.Enabled == nil {
		return contract.Reminders{}, fault.Field("enabled", fault.Required)
	}
	if *in.Enabled && !s.offersSMS() {
		return contract.Reminders{}, ErrNotOffered
	}
	return s.saveChoice(ctx, caller, BySMS, *in.Enabled, func(state *borrower.State) error {
		state.Account.SMSReminders = *in.Enabled
		return nil
	})
}

// saveChoice saves a choice with its event. The roster is in another Cluster slot, so it is written first:
// a gateway that dies in between leaves at worst a turn that finds nothing to do.
func (s *Service) saveChoice(
	ctx context.Context, caller borrower.Caller, channel Channel, on bool, change func(*borrower.State) error,
) (contract.Reminders, error) {
	if on {
		if err := s.Store.Enrol(ctx, caller.Tag, s.Now().Add(firstTurnAfter)); err != nil {
			return contract.Reminders{}, err
		}
	}
	err := caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		state.Record(audit.RemindersChanged, audit.Details{"channel": string(channel), "on": strconv.FormatBool(on)})
		return change(state)
	})
	if err != nil {
		return contract.Reminders{}, err
	}
	return s.Get(ctx, caller)
}

// Restore enrols an account that is about to come back from a backup, if it had asked for reminders.
func Restore(ctx context.Context, roster Roster, restored *account.Account, now time.Time) error {
	if !optedIn(restored) {
		return nil
	}
	return roster.Enrol(ctx, borrower.Tag(restored.CUID), now.Add(firstTurnAfter))
}

func (s *Service) offersSMS() bool { return s.Policy.SMS && s.Notifier.Offers(contract.ChannelSms) }
