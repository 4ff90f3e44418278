package access

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/platform/audit"
)

// Login is how a device got in.
type Login struct {
	// Method is the last step, for the audit log: a proof's method, "code" or "registration".
	Method       string
	PasswordUsed bool
	// Remember makes the device a trusted one.
	Remember bool
	// NewDevice has the owner told of the login. The first login of all has a notice of its own.
	NewDevice bool
	// Challenge is the one whose code the device passed, if any. It keeps the login for Replay.
	Challenge *challenge.Challenge
}

// CheckMayEnter refuses an account that staff have locked, or whose default password has lapsed.
// It is asked only of somebody who has proved who they are.
func (s *Service) CheckMayEnter(owner *account.Account) error {
	switch {
	case owner.StaffLocked:
		return account.ErrLocked.Saying("locked_by_staff")
	case owner.Password.Default && !s.Now().Before(owner.Password.ExpiresAt(s.Policy.Password)):
		return proof.ErrLoginFailed.Saying("default_password_lapsed")
	}
	return nil
}

// Start logs a device in, as part of a change. Finish follows once that change is saved.
func (s *Service) Start(state *borrower.State, visitor borrower.Visitor, how Login) error {
	owner := state.Account
	if err := s.CheckMayEnter(owner); err != nil {
		return err
	}
	now := s.Now()
	first := owner.LastLoginAt.IsZero()
	owner.LastLoginAt = now
	if how.Remember {
		owner.Devices.Renew(visitor.Device, s.Policy.Device, now)
	}
	state.Session.Start(owner, visitor.Device, s.Policy.Session, now)
	if how.PasswordUsed {
		state.Session.PasswordUsedAt = now
	}
	if how.Challenge != nil {
		how.Challenge.Login = &challenge.Entry{SessionID: state.Session.ID, First: first}
	}
	if first {
		state.Tell(borrower.DeviceNotice(owner, visitor, "notice_first_login", now), s.Policy.MessagesPerDay, now)
	} else if how.NewDevice {
		state.Tell(borrower.DeviceNotice(owner, visitor, "notice_new_device", now), s.Policy.MessagesPerDay, now)
	}
	state.Record(audit.LoggedIn, audit.Details{"method": how.Method})
	return nil
}

// Finish lets a trusted device find the account again, and gives the session's token.
func (s *Service) Finish(ctx context.Context, state *borrower.State, visitor borrower.Visitor) (contract.LoginResult, error) {
	ctx = context.WithoutCancel(ctx) // The login stands even if the device has hung up.
	tag := borrower.Tag(state.Account.CUID)
	if state.Trust(visitor, s.Policy.Device, s.Now()) != nil {
		if err := s.Directory.NoteDevice(ctx, visitor.Device.Key(), tag); err != nil {
			return contract.LoginResult{}, err
		}
	}
	return s.result(state, visitor)
}

// Replay gives again the login that a challenge ended in, for a device that lost the reply.
// It is nil after the step's time, and once that session is over.
func (s *Service) Replay(
	state *borrower.State, passed *challenge.Challenge, visitor borrower.Visitor,
) (*contract.CodeVerified, error) {
	now := s.Now()
	inTime := passed.Login != nil && passed.StepLeft(s.Policy.Code, now) > 0
	lasts := inTime && state.Session.Check(passed.Login.SessionID, s.Policy.Session, now) == nil
	if !lasts {
		return nil, nil
	}
	result, err := s.result(state, visitor)
	return &contract.CodeVerified{AccessToken: result.AccessToken, User: result.User, FirstLogin: passed.Login.First}, err
}

// TokenOwingCode makes a token that names no session, for a device that has given the password and owes a code.
func (s *Service) TokenOwingCode(tag string, visitor borrower.Visitor) (string, error) {
	return s.Tokens.Issue(tag, "", visitor.Device.Binding(), s.Now().Add(s.Policy.Session.Idle))
}

func (s *Service) result(state *borrower.State, visitor borrower.Visitor) (contract.LoginResult, error) {
	user := s.Describe(state.Account, visitor)
	expires := s.Now().Add(s.Policy.Session.Lifetime)
	token, err := s.Tokens.Issue(borrower.Tag(state.Account.CUID), state.Session.ID, visitor.Device.Binding(), expires)
	return contract.LoginResult{AccessToken: token, IsVerify: true, User: &user}, err
}
