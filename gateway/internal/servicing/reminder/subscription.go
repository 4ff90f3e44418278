package reminder

import (
	"context"
	"encoding/json"
	"slices"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
)

// A subscription is kept inside the device's trust, so whatever ends the trust ends the pushes.

func sealOwner(trust *device.Trust) string { return "push " + trust.Key }

func (s *Service) seal(trust *device.Trust, subscription Subscription) {
	data, _ := json.Marshal(subscription) // It is plain data.
	trust.Push = s.Ring.Seal(data, sealOwner(trust))
}

// subscriptionOf gives a device's subscription, if pushes can go to it now.
func (s *Service) subscriptionOf(trust *device.Trust) (subscription Subscription, usable bool) {
	data, err := s.Ring.Open(trust.Push, sealOwner(trust))
	if err != nil || json.Unmarshal(data, &subscription) != nil {
		return subscription, false
	}
	return subscription, trust.Live(s.Devices, s.Now()) && subscription.ServerKey == s.Pusher.PublicKey()
}

// optedIn counts a channel that the lender has turned off too, since it may be turned on again.
func optedIn(owner *account.Account) bool {
	subscribed := func(trust *device.Trust) bool { return trust.Push != "" }
	return owner != nil && (owner.SMSReminders || slices.ContainsFunc(owner.Devices, subscribed))
}

// refreshSubscriptions forgets those of devices whose trust has lapsed, and seals the rest with the ring's first key,
// so that an older key can leave the ring.
func (s *Service) refreshSubscriptions(owner *account.Account) {
	for _, trust := range owner.Devices {
		subscription, usable := s.subscriptionOf(trust)
		switch {
		case !trust.Live(s.Devices, s.Now()):
			trust.Push = ""
		case usable && !s.Ring.IsCurrent(trust.Push):
			s.seal(trust, subscription)
		}
	}
}

// dropSubscription drops a subscription that its browser has ended, unless the device has subscribed again.
func (s *Service) dropSubscription(ctx context.Context, tag, sealed string) error {
	return s.Store.Update(ctx, tag, func(state *borrower.State) error {
		if state.Account == nil {
			return nil
		}
		for _, trust := range state.Account.Devices {
			if trust.Push == sealed {
				trust.Push = ""
			}
		}
		return nil
	})
}
