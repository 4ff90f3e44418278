// Package login lets a borrower in by a proof:
//
//	right proof ──on a trusted device, or a passkey──▶ session
//	            └─elsewhere──▶ challenge ──right code (package otp)──▶ session
package login

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/counter"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/captcha"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/internal/platform/limit"
)

// A decoy counts the wrong passwords of a username that nobody has, so that it is refused just as a real one is.
// decoyGrace is how long a decoy outlives a pause. Anybody can make decoys, so they must go soon.
// That gives away no more than registration does, which says whether a username is taken.
const decoyGrace = 15 * time.Minute

// Store keeps borrowers, and decoys.
type Store interface {
	borrower.Store
	// UpdateDecoy keeps the wrong passwords of a username that nobody has, for a time after the last one.
	UpdateDecoy(ctx context.Context, name string, lifetime time.Duration, change func(*account.Lockout) error) error
}

// Service is for anybody.
type Service struct {
	Policy    identity.Policy
	Store     Store
	Directory *directory.Service
	Proofs    *proof.Service
	Codes     *otp.Service
	Access    *access.Service
	Captcha   *captcha.Service
	Counters  limit.Counters
	Names     counter.Names
	Ring      *keyring.Ring
	Audit     audit.Trail
	Now       func() time.Time
}

// ByPassword checks a password. An unknown username takes the same steps, and gets the same replies.
func (s *Service) ByPassword(
	ctx context.Context, visitor borrower.Visitor, in contract.LoginInput,
) (out contract.LoginResult, err error) {
	var form fault.Form
	username := fault.Read(&form, "username", in.Username, account.ParseUsername)
	password := s.Proofs.Password(fault.Read(&form, "password", in.Password, account.ParsePassword))
	form.Require("deviceId", in.DeviceID)
	if in.DeviceID != visitor.Device.ClientID {
		form.Add("deviceId", fault.Because("device_mismatch"))
	}
	if err := form.Err(); err != nil {
		return out, err
	}
	failures := s.Names.FailuresFrom(visitor.Device.Address)
	password.CaptchaSolved, err = s.checkCaptcha(ctx, in.Captcha, failures)
	if err != nil {
		return out, err
	}
	owner, err := s.Directory.ByUsername(ctx, username)
	if err != nil {
		return out, err
	}
	if owner == nil {
		err = s.refuseUnknown(ctx, username, password)
	} else {
		out, err = s.logIn(ctx, visitor, owner, password)
	}
	if isRefusal(err) {
		_, countErr := s.Counters.Take(ctx, failures, s.Policy.AddressFails, s.Now())
		err = errors.Join(err, countErr)
	}
	// Only a former portal's password can be short and right, so the likely cause is worth naming, for any username.
	if tooShort := account.CheckPasswordLength(in.Password); tooShort != nil && errors.Is(err, proof.ErrLoginFailed) {
		form.Add("password", tooShort)
		return out, form.Err()
	}
	return out, err
}

// ByPIN logs in on a device that has a PIN for the named account, or else for the last one used.
func (s *Service) ByPIN(
	ctx context.Context, visitor borrower.Visitor, in contract.PinLoginInput,
) (out contract.LoginResult, err error) {
	var form fault.Form
	pin := s.Proofs.PIN(fault.Read(&form, "pin", in.Pin, device.ParsePIN))
	if err := form.Err(); err != nil {
		return out, err
	}
	trusting, err := s.Directory.Trusting(ctx, visitor, in.Username)
	if err != nil {
		return out, err
	}
	if len(trusting) == 0 {
		return out, proof.NoPIN(proof.LoggingIn)
	}
	return s.logIn(ctx, visitor, trusting[0], pin)
}

// logIn is the same for every kind of proof.
func (s *Service) logIn(
	ctx context.Context, visitor borrower.Visitor, owner *account.Account, offered proof.Proof,
) (out contract.LoginResult, err error) {
	if err := offered.Prepare(ctx, owner); err != nil {
		return out, err
	}
	tag := borrower.Tag(owner.CUID)
	var saved *borrower.State
	var challengeID string
	err = borrower.Update(ctx, s.Store, tag, func(state *borrower.State) error {
		saved = state
		var err error
		challengeID, err = s.enter(state, visitor, offered)
		if isRefusal(err) {
			state.Record(refusalEvent(offered), audit.Details{"reason": err.Error()})
			return borrower.Counted(err)
		}
		return err
	})
	if err != nil {
		return out, err
	}
	if challengeID == "" {
		return s.Access.Finish(ctx, saved, visitor)
	}
	token, err := s.Access.TokenOwingCode(tag, visitor)
	return contract.LoginResult{AccessToken: token, ChallengeID: challengeID}, err
}

// enter judges the proof. It starts the session on a trusted device or for a passkey, and elsewhere opens a challenge.
func (s *Service) enter(state *borrower.State, visitor borrower.Visitor, offered proof.Proof) (challengeID string, err error) {
	if err := offered.Judge(state, visitor, proof.LoggingIn); err != nil {
		return "", err
	}
	if state.Trust(visitor, s.Policy.Device, s.Now()) != nil {
		method := offered.Method()
		how := access.Login{Method: string(method), PasswordUsed: method == proof.ByPassword, Remember: true}
		return "", s.Access.Start(state, visitor, how)
	}
	if passkey, isPasskey := offered.(*proof.Passkey); isPasskey {
		return "", s.enterNewDevice(state, visitor, passkey)
	}
	if err := s.Access.CheckMayEnter(state.Account); err != nil {
		return "", err
	}
	return s.Codes.Open(state, visitor, challenge.Login, state.Account.CUID), nil
}

func isRefusal(err error) bool {
	return errors.Is(err, proof.ErrLoginFailed) || errors.Is(err, account.ErrLocked)
}

func refusalEvent(offered proof.Proof) audit.Kind {
	if offered.Method() == proof.ByPIN {
		return audit.PINRefused
	}
	return audit.LoginRefused
}

// checkCaptcha spends a captcha, and insists on one for an address with many failures.
func (s *Service) checkCaptcha(ctx context.Context, payload, failures string) (solved bool, err error) {
	solved, err = s.Captcha.Spend(ctx, payload)
	if err != nil {
		return false, err
	}
	suspect, err := s.Counters.Exhausted(ctx, failures, s.Policy.AddressFails, s.Now())
	if err == nil && suspect && !solved {
		return false, proof.ErrCaptchaRequired
	}
	return solved, err
}

func (s *Service) refuseUnknown(ctx context.Context, username string, password *proof.Password) error {
	if err := password.Prepare(ctx, &account.Account{}); err != nil {
		return err
	}
	update := func(change func(*account.Lockout) error) error {
		return s.Store.UpdateDecoy(ctx, s.Ring.Hash("decoy", username), s.Policy.Lockout.Pause+decoyGrace, change)
	}
	err := borrower.SaveCounted(update, password.JudgeUnknown)
	if isRefusal(err) {
		s.Audit.Record(ctx, audit.NoAccount, audit.LoginRefused, audit.Details{"reason": err.Error()})
	}
	return err
}
