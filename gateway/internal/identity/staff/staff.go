// Package staff is what the lender's staff may see of an account, and do to it. It knows nothing of how they reach it:
// its caller checks their right, and names them and their reason with audit.WithActor. No public route leads here.
package staff

import (
	"context"
	"strconv"
	"time"

	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/identify"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// errPasswordUnsent is a default password that was stored, but did not reach the borrower.
var errPasswordUnsent = fault.New(fault.Away, "PASSWORD_UNSENT")

// Service takes accounts by CUID. Its methods return account.ErrNotFound for a customer who has none.
type Service struct {
	Policy    identity.Policy
	Store     borrower.Store
	Directory *directory.Service
	Records   Records
	Customers identify.CRM
	Notify    *notify.Service
	Hasher    *account.Hasher
	Now       func() time.Time
}

// Provision creates an account for a customer, and sends them a default password that staff never see.
func (s *Service) Provision(ctx context.Context, cuid, username string) error {
	return s.withDefaultPassword(ctx, cuid, username, func(hash string) error {
		created := &account.Account{CUID: cuid, Username: username, CreatedAt: s.Now()}
		created.SetPassword(hash, true, s.Now())
		return s.Directory.Create(ctx, created, func(state *borrower.State) error {
			state.Record(audit.AccountProvisioned, nil)
			return nil
		})
	})
}

// ResetPassword replaces an account's password as Provision does, and logs it out everywhere.
func (s *Service) ResetPassword(ctx context.Context, cuid string) error {
	owner, err := s.Directory.ByCUID(ctx, cuid)
	if err != nil {
		return err
	}
	if owner == nil {
		return account.ErrNotFound
	}
	return s.withDefaultPassword(ctx, cuid, owner.Username, func(hash string) error {
		return s.change(ctx, cuid, audit.DefaultPasswordIssued, func(state *borrower.State) {
			state.Account.SetPassword(hash, true, s.Now())
			state.LogOutEverywhere(session.PasswordChanged, s.Policy.Session, s.Now())
		})
	})
}

// Lock stops every login, and ends the session, until Unlock.
func (s *Service) Lock(ctx context.Context, cuid string) error {
	return s.change(ctx, cuid, audit.LockedByStaff, func(state *borrower.State) {
		state.Account.StaffLocked = true
		state.Session.CutOff(session.Locked, s.Policy.Session, s.Now())
		state.Challenges.Void()
	})
}

// Unlock lifts staff's lock, those of wrong passwords, and the limits on codes.
func (s *Service) Unlock(ctx context.Context, cuid string) error {
	return s.change(ctx, cuid, audit.UnlockedByStaff, func(state *borrower.State) {
		state.Account.StaffLocked = false
		state.Account.Lockout = account.Lockout{}
		state.Challenges.Unblock()
	})
}

// RevokeDevices logs an account out everywhere, and trusts none of its devices.
func (s *Service) RevokeDevices(ctx context.Context, cuid string) error {
	return s.change(ctx, cuid, audit.DevicesRevoked, func(state *borrower.State) {
		state.LogOutEverywhere(session.DeviceRemoved, s.Policy.Session, s.Now())
	})
}

func (s *Service) change(ctx context.Context, cuid string, event audit.Kind, edit func(*borrower.State)) error {
	return s.Store.Update(ctx, borrower.Tag(cuid), func(state *borrower.State) error {
		if state.Account == nil {
			return account.ErrNotFound
		}
		edit(state)
		state.Record(event, nil)
		return nil
	})
}

// withDefaultPassword draws a password, has its hash stored, and sends it. Like a code, it is never queued.
func (s *Service) withDefaultPassword(ctx context.Context, cuid, username string, store func(hash string) error) error {
	customer, err := s.Customers.Customer(ctx, cuid)
	if err != nil {
		return err
	}
	contacts := s.Notify.Reachable(notify.ContactsOf(customer))
	if len(contacts) == 0 {
		return notify.ErrNoContact
	}
	password := account.RandomPassword()
	hash, err := s.Hasher.Hash(ctx, password)
	if err != nil {
		return err
	}
	if err := store(hash); err != nil {
		return err
	}
	days := strconv.Itoa(int(s.Policy.Password.DefaultLifetime / (24 * time.Hour)))
	message := notify.Message{
		Template: "default_password",
		Language: "vi",
		Values:   map[string]string{"username": username, "password": password, "days": days},
	}
	if err := s.Notify.SendToAny(ctx, contacts, "", message); err != nil {
		return errPasswordUnsent.Wrapping(err)
	}
	return nil
}
