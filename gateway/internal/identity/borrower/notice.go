package borrower

import (
	"cmp"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/allowance"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/vn"
)

// Notice words a security notice to an account's owner. The owner's own language comes before the visitor's,
// since whoever caused the notice may be a stranger.
func Notice(owner *account.Account, visitor Visitor, template string, now time.Time) notify.Notice {
	return notify.Notice{
		CUID:     owner.CUID,
		Channel:  contract.Channel(owner.Preferences.CodeChannel),
		Template: template,
		Language: cmp.Or(owner.Preferences.Language, visitor.Language),
		Values:   map[string]string{"time": vn.FormatMoment(now)},
	}
}

// DeviceNotice is a Notice that names the visitor's device.
func DeviceNotice(owner *account.Account, visitor Visitor, template string, now time.Time) notify.Notice {
	notice := Notice(owner, visitor, template, now)
	notice.Values["device"] = device.Label(device.Name(visitor.Device.UserAgent), notice.Language)
	return notice
}

// Tell posts a security notice with the change, and counts it among the day's messages.
func (s *State) Tell(notice notify.Notice, messagesPerDay int, now time.Time) {
	if s.Challenges.Messages.TakeNotice(notice.Template, messagesPerDay, now) {
		s.Post(notice.Parcel())
	}
}

// CauseOf says whose message it is when a visitor who is not logged in asks for one.
func (s *State) CauseOf(visitor Visitor, policy device.Policy, now time.Time) allowance.Cause {
	if s.Trust(visitor, policy, now) != nil {
		return allowance.Owner
	}
	return allowance.Anybody
}
