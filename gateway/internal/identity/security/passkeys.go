package security

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/passkey"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

const maxPasskeyName = 60

// Why a caller cannot add or use a passkey.
var (
	ErrTooManyPasskeys = fault.New(fault.Rejected, "PASSKEY_LIMIT")
	ErrNoPasskey       = fault.New(fault.Rejected, "NO_PASSKEY")
)

// Passkeys lists the caller's passkeys.
func (s *Service) Passkeys(ctx context.Context, caller borrower.Caller) (contract.Passkeys, error) {
	out := contract.Passkeys{Passkeys: []contract.PasskeyInfo{}}
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return out, err
	}
	for _, stored := range owner.Passkeys {
		info := contract.PasskeyInfo{
			ID:        stored.ID,
			Name:      device.Label(stored.Name, caller.Language),
			CreatedAt: stored.CreatedAt,
			MadeHere:  stored.DeviceKey == caller.Device.Key(),
		}
		if !stored.LastUsedAt.IsZero() {
			info.LastUsedAt = &stored.LastUsedAt
		}
		out.Passkeys = append(out.Passkeys, info)
	}
	return out, nil
}

// PasskeyProofOptions begins a proof by one of the caller's passkeys, which proof.ConfirmAny ends.
func (s *Service) PasskeyProofOptions(ctx context.Context, caller borrower.Caller) (contract.PasskeyOptions, error) {
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return contract.PasskeyOptions{}, err
	}
	if len(owner.Passkeys) == 0 {
		return contract.PasskeyOptions{}, ErrNoPasskey
	}
	return s.Proofs.Passkeys.AssertionOptions(passkey.ToConfirm(caller), owner.Passkeys)
}

// NewPasskeyOptions begins the adding of a passkey, for a caller who proves again who they are.
func (s *Service) NewPasskeyOptions(
	ctx context.Context, caller borrower.Caller, in contract.NewPasskeyProof,
) (out contract.PasskeyOptions, err error) {
	if err := s.Proofs.ConfirmAny(ctx, caller, in.Password, in.Pin, in.Passkey); err != nil {
		return out, err
	}
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return out, err
	}
	if err := s.checkMayAddPasskey(owner, caller); err != nil {
		return out, err
	}
	return s.Proofs.Passkeys.CreationOptions(caller, owner, s.Content.Current().Brand.Name)
}

// AddPasskey stores the passkey that the caller's browser made, and tells the owner. A repeat changes nothing.
func (s *Service) AddPasskey(ctx context.Context, caller borrower.Caller, in contract.PasskeyInput) error {
	var form fault.Form
	answer := fault.Read(&form, "passkey", in.Passkey, passkey.ParseCreation)
	if err := form.Err(); err != nil {
		return err
	}
	owner, err := caller.Account(ctx, s.Store)
	if err != nil || owner.Passkeys.Find(answer.ID()) != nil {
		return err
	}
	created, err := s.Proofs.Passkeys.Create(ctx, caller, owner, answer)
	if err != nil {
		return err
	}
	created.Name = device.Name(caller.Device.UserAgent)
	// The challenge is spent, so the passkey is stored even if the device has hung up.
	return caller.Edit(context.WithoutCancel(ctx), s.Store, func(state *borrower.State) error {
		if state.Account.Passkeys.Find(created.ID) != nil {
			return nil
		}
		if err := s.checkMayAddPasskey(state.Account, caller); err != nil {
			return err
		}
		state.Account.Passkeys = append(state.Account.Passkeys, &created)
		state.Record(audit.PasskeyAdded, nil)
		notice := borrower.DeviceNotice(state.Account, caller.Visitor, "notice_passkey_added", s.Now())
		state.Tell(notice, s.Policy.MessagesPerDay, s.Now())
		return nil
	})
}

// checkMayAddPasskey keeps passkeys, like PINs, off a device that the borrower said was not their own.
func (s *Service) checkMayAddPasskey(owner *account.Account, caller borrower.Caller) error {
	if owner.Devices.Find(caller.Device, s.Policy.Device, s.Now()) == nil {
		return ErrNotTrusted
	}
	if len(owner.Passkeys) >= s.Proofs.Passkeys.Policy.MaxPerAccount {
		return ErrTooManyPasskeys
	}
	return nil
}

// RenamePasskey names one of the caller's passkeys, or returns fault.NotFound.
func (s *Service) RenamePasskey(ctx context.Context, caller borrower.Caller, id string, in contract.PasskeyName) error {
	var form fault.Form
	name := fault.Read(&form, "name", in.Name, vn.Line(maxPasskeyName))
	if err := form.Err(); err != nil {
		return err
	}
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		stored := state.Account.Passkeys.Find(id)
		if stored == nil {
			return fault.NotFound
		}
		stored.Name = name
		return nil
	})
}

// RemovePasskey makes one of the caller's passkeys useless, or returns fault.NotFound.
func (s *Service) RemovePasskey(ctx context.Context, caller borrower.Caller, id string) error {
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		if !state.Account.Passkeys.Remove(id) {
			return fault.NotFound
		}
		state.Record(audit.PasskeyRemoved, nil)
		return nil
	})
}
