package security

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// DeviceAccounts tells a device which accounts trust it, so that it can offer a PIN login.
func (s *Service) DeviceAccounts(ctx context.Context, visitor borrower.Visitor) (contract.DeviceAccounts, error) {
	trusting, err := s.Directory.Trusting(ctx, visitor, "")
	out := contract.DeviceAccounts{Accounts: []contract.DeviceAccount{}}
	for _, owner := range trusting {
		user := s.Access.Describe(owner, visitor)
		out.Accounts = append(out.Accounts, contract.DeviceAccount{
			Username:  user.Username,
			HasPin:    user.HasPin,
			QuickView: user.QuickView,
		})
	}
	return out, err
}

// ForgetDevice lets whoever holds a device give up its trust for one account.
func (s *Service) ForgetDevice(ctx context.Context, visitor borrower.Visitor, in contract.UsernameInput) error {
	if in.Username == "" {
		return fault.Field("username", fault.Required)
	}
	trusting, err := s.Directory.Trusting(ctx, visitor, in.Username)
	if len(trusting) == 0 {
		return err
	}
	return s.Store.Update(ctx, borrower.Tag(trusting[0].CUID), func(state *borrower.State) error {
		s.removeDevice(state, visitor.Device.Key())
		return nil
	})
}

// Devices lists the caller's trusted devices.
func (s *Service) Devices(ctx context.Context, caller borrower.Caller) (contract.Devices, error) {
	out := contract.Devices{Devices: []contract.DeviceInfo{}}
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return out, err
	}
	for _, trust := range owner.Devices {
		if !trust.Live(s.Policy.Device, s.Now()) {
			continue
		}
		out.Devices = append(out.Devices, contract.DeviceInfo{
			ID:          trust.Key,
			Name:        device.Label(trust.Name, caller.Language),
			LastLoginAt: trust.LastLoginAt,
			Current:     trust.Key == caller.Device.Key(),
			HasPin:      trust.HasPIN(s.Policy.Device, s.Now()),
		})
	}
	return out, nil
}

// RemoveDevice ends the session and trust of one of the caller's devices, or returns fault.NotFound.
func (s *Service) RemoveDevice(ctx context.Context, caller borrower.Caller, id string) error {
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		if !s.removeDevice(state, id) {
			return fault.NotFound
		}
		return nil
	})
}

// removeDevice ends one device's trust, session and passkeys, and tells whether it was trusted.
func (s *Service) removeDevice(state *borrower.State, key string) bool {
	if state.Session.DeviceKey == key {
		state.Session.CutOff(session.DeviceRemoved, s.Policy.Session, s.Now())
	}
	removed := state.Account.RemoveDevice(key)
	if removed {
		state.Record(audit.DeviceRemoved, nil)
	}
	return removed
}
