package security

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// ChangePassword replaces the caller's password, voids their open challenges, and trusts none of their other devices.
func (s *Service) ChangePassword(
	ctx context.Context, caller borrower.Caller, in contract.PasswordInput,
) (out contract.User, err error) {
	var form fault.Form
	form.Require("currentPassword", in.CurrentPassword)
	form.Require("newPassword", in.NewPassword)
	if err := form.Err(); err != nil {
		return out, err
	}
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return out, err
	}
	locked := owner.Lockout.Check(s.Policy.Lockout, s.Now()) != nil
	if !locked && s.repeatsChange(ctx, owner.Password, in) {
		return s.Access.Describe(owner, caller.Visitor), nil
	}
	if err := s.Proofs.ConfirmPassword(ctx, caller, "currentPassword", in.CurrentPassword); err != nil {
		return out, err
	}
	hash, err := s.Hasher.HashReplacement(ctx, owner, s.Content.Current().Brand.Name, "newPassword", in.NewPassword)
	if err != nil {
		return out, err
	}
	err = caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		owner = state.Account
		owner.SetPassword(hash, false, s.Now())
		owner.KeepOnlyDevice(caller.Device.Key())
		state.Session.NotePassword(owner.Password)
		state.Session.PasswordUsedAt = s.Now()
		state.Challenges.Void()
		state.Record(audit.PasswordChanged, nil)
		notice := borrower.Notice(state.Account, caller.Visitor, "notice_password_changed", s.Now())
		state.Tell(notice, s.Policy.MessagesPerDay, s.Now())
		return nil
	})
	if err != nil {
		return out, err
	}
	return s.Access.Describe(owner, caller.Visitor), nil
}

// repeatsChange knows the change that has just been made, sent again because its reply was lost.
// Anything else goes on to be checked and counted, so this tells a guesser nothing.
func (s *Service) repeatsChange(ctx context.Context, stored account.Password, in contract.PasswordInput) bool {
	if stored.FormerHash == "" || s.Now().Sub(stored.SetAt) > s.Policy.Code.Step {
		return false
	}
	matches := func(hash, typed string) bool {
		password, err := account.ParsePassword(typed)
		if err != nil {
			return false
		}
		right, err := s.Hasher.Verify(ctx, hash, password)
		return right && err == nil
	}
	return matches(stored.FormerHash, in.CurrentPassword) && matches(stored.Hash, in.NewPassword)
}
