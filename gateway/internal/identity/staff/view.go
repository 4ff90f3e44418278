package staff

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// View gives a caller's account, with their contacts masked, and why they cannot get in.
// It also serves for a customer who has not registered.
func (s *Service) View(ctx context.Context, cuid string) (contract.SupportAccount, error) {
	tag := borrower.Tag(cuid)
	state, stateErr := s.Store.Load(ctx, tag)
	closed, closedErr := s.Records.Maintenance(ctx)
	if err := errors.Join(stateErr, closedErr); err != nil {
		return contract.SupportAccount{}, err
	}
	customer, crmErr := s.Customers.Customer(ctx, cuid)
	if state.Account == nil && crmErr != nil {
		return contract.SupportAccount{}, notFoundAsNoAccount(crmErr)
	}

	view := contract.SupportAccount{CUID: cuid, Devices: []contract.SupportDevice{}}
	view.Obstacles = s.obstacles(state, closed, customer, crmErr)
	if crmErr == nil {
		view.Customer = masked(customer)
	}
	if state.Account != nil {
		s.describeAccount(&view, state)
	}
	return view, s.Records.RecordLook(ctx, tag, audit.AccountViewed, nil)
}

func (s *Service) describeAccount(view *contract.SupportAccount, state *borrower.State) {
	owner := state.Account
	now := s.Now()
	view.Username = owner.Username
	view.CreatedAt = ifKnown(owner.CreatedAt)
	view.LastLoginAt = ifKnown(owner.LastLoginAt)
	view.PasswordExpiresAt = ifKnown(owner.Password.ExpiresAt(s.Policy.Password))
	view.WrongPasswords = owner.Lockout.Failures
	view.Passkeys = len(owner.Passkeys)
	view.LoggedIn = state.Session.Check(state.Session.ID, s.Policy.Session, now) == nil
	for _, trust := range owner.Devices {
		if trust.Live(s.Policy.Device, now) {
			view.Devices = append(view.Devices, contract.SupportDevice{
				ID: trust.Key, Name: trust.Name, LastLoginAt: trust.LastLoginAt, HasPin: trust.HasPIN(s.Policy.Device, now),
			})
		}
	}
}

func masked(customer contract.Customer) *contract.SupportCustomer {
	return &contract.SupportCustomer{
		FullName:   customer.FullName,
		NationalID: vn.Mask(customer.NationalID),
		Phone:      vn.Mask(customer.Phone),
		Email:      vn.Mask(customer.Email),
	}
}

func notFoundAsNoAccount(err error) error {
	if errors.Is(err, fault.NotFound) {
		return account.ErrNotFound
	}
	return err
}

func ifKnown(moment time.Time) *time.Time {
	if moment.IsZero() {
		return nil
	}
	return &moment
}
