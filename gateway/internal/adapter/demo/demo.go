// Package demo puts the gateway's own state where a tester needs it. It is wired in only in demo mode.
package demo

import (
	"cmp"
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/counter"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/captcha"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/limit"
	"sovay/gateway/internal/servicing/payment"
)

// Password is that of every demo account, and the default for those that QA makes.
const Password = "Sovay#Demo26"

// accounts belong to the mocks' demo customers. DEMO0006 is left to register.
var accounts = []contract.QaAccount{
	{CUID: "DEMO0001", Username: "current"},
	{CUID: "DEMO0002", Username: "overdue"},
	{CUID: "DEMO0003", Username: "several"},
	{CUID: "DEMO0004", Username: "paidoff"},
	{CUID: "DEMO0005", Username: "noloans"},
	{CUID: "DEMO0007", Username: "default", PasswordState: contract.QaAccountPasswordStateDefault},
	{CUID: "DEMO0008", Username: "expiring", PasswordState: contract.QaAccountPasswordStateExpiredWarning},
	{CUID: "DEMO0009", Username: "expired", PasswordState: contract.QaAccountPasswordStateExpired},
	{CUID: "DEMO0010", Username: "kyc"},
	{CUID: "DEMO0011", Username: "noconsent"},
}

// Store is what the QA routes change directly.
type Store interface {
	borrower.Store
	ClearRates(ctx context.Context, tag, deviceID string) error
}

// Service puts accounts, codes and limits into the states that a tester asks for.
type Service struct {
	Policy    identity.Policy
	Store     Store
	Directory *directory.Service
	Customers notify.Customers
	Hasher    *account.Hasher
	Captcha   *captcha.Service
	Counters  limit.Counters
	Names     counter.Names
	Notices   *payment.Service
	Now       func() time.Time
}

// LoadAccounts creates the demo accounts that are not there, and leaves the rest as their users left them.
func (s *Service) LoadAccounts(ctx context.Context) error {
	hash, err := s.Hasher.Hash(ctx, Password)
	if err != nil {
		return err
	}
	for _, wanted := range accounts {
		err := s.Directory.Restore(ctx, s.build(wanted, hash))
		if err != nil && !errors.Is(err, directory.ErrAccountExists) && !errors.Is(err, directory.ErrUsernameTaken) {
			return err
		}
	}
	return nil
}

// PutAccount gives a customer an account in a state. An account that they have keeps its username, and loses all else.
func (s *Service) PutAccount(ctx context.Context, in contract.QaAccount) (contract.QaAccount, error) {
	var form fault.Form
	form.Require("cuid", in.CUID)
	in.Username = fault.Read(&form, "username", in.Username, account.ParseUsername)
	in.Password = cmp.Or(in.Password, Password)
	if in.PasswordState != "" && !in.PasswordState.Valid() {
		form.Add("passwordState", fault.Because("one_of", "normal, default, expired_warning, expired"))
	}
	if in.Lock != "" && !in.Lock.Valid() {
		form.Add("lock", fault.Because("one_of", "none, captcha, paused, locked, staff"))
	}
	if err := form.Err(); err != nil {
		return in, err
	}
	hash, err := s.Hasher.Hash(ctx, in.Password)
	if err != nil {
		return in, err
	}
	built := s.build(in, hash)
	err = s.Store.Update(ctx, borrower.Tag(in.CUID), func(state *borrower.State) error {
		if state.Account == nil {
			return account.ErrNotFound
		}
		built.Username = state.Account.Username
		*state = borrower.State{Account: built}
		return nil
	})
	if errors.Is(err, account.ErrNotFound) {
		err = s.Directory.Restore(ctx, built)
	}
	in.Username = built.Username
	return in, err
}

func (s *Service) build(in contract.QaAccount, hash string) *account.Account {
	now := s.Now()
	policy := s.Policy
	age := map[contract.QaAccountPasswordState]time.Duration{
		contract.QaAccountPasswordStateExpiredWarning: policy.Password.Lifetime - policy.Password.Warning/2,
		contract.QaAccountPasswordStateExpired:        policy.Password.Lifetime,
	}[in.PasswordState]
	built := &account.Account{CUID: in.CUID, Username: in.Username, CreatedAt: now}
	built.StaffLocked = in.Lock == contract.QaAccountLockStaff
	built.SetPassword(hash, in.PasswordState == contract.QaAccountPasswordStateDefault, now.Add(-age))
	built.Lockout = map[contract.QaAccountLock]account.Lockout{
		contract.QaAccountLockCaptcha: {Failures: policy.Lockout.CaptchaAfter},
		contract.QaAccountLockPaused:  {Failures: policy.Lockout.PauseAfter, PausedUntil: now.Add(policy.Lockout.Pause)},
		contract.QaAccountLockLocked:  {Failures: policy.Lockout.LockAfter},
	}[in.Lock]
	return built
}

// Account gives a customer's username and password state, or fault.NotFound.
func (s *Service) Account(ctx context.Context, cuid string) (contract.QaAccount, error) {
	state, err := s.Store.Load(ctx, borrower.Tag(cuid))
	if err != nil || state.Account == nil {
		return contract.QaAccount{}, cmp.Or[error](err, fault.NotFound)
	}
	status := contract.QaAccountPasswordState(state.Account.Password.Status(s.Policy.Password, s.Now()))
	return contract.QaAccount{CUID: cuid, Username: state.Account.Username, PasswordState: status}, nil
}

// Expire ends a customer's "codes" or their "session", as time would.
func (s *Service) Expire(ctx context.Context, cuid, what string) error {
	now := s.Now()
	return s.Store.Update(ctx, borrower.Tag(cuid), func(state *borrower.State) error {
		switch what {
		case "session":
			state.Session.End()
		case "codes":
			for _, open := range state.Challenges.Challenges {
				if open.Code != nil {
					open.Code.ExpiresAt = now
				}
				if !open.VerifiedAt.IsZero() {
					open.VerifiedAt = now.Add(-s.Policy.Code.Step)
				}
			}
		default:
			return fault.NotFound
		}
		return nil
	})
}

// ClearLimits forgets every count that could stop a customer, or the given device and address.
func (s *Service) ClearLimits(ctx context.Context, cuid string, also contract.QaLimits) error {
	tag := borrower.Tag(cuid)
	err := s.Store.Update(ctx, tag, func(state *borrower.State) error {
		state.Challenges.Unblock()
		if state.Account != nil {
			state.Account.Lockout = account.Lockout{}
		}
		return nil
	})
	return errors.Join(err, s.clearCounters(ctx, cuid, also.Address), s.Store.ClearRates(ctx, tag, also.DeviceID))
}

func (s *Service) clearCounters(ctx context.Context, cuid, address string) error {
	customer, err := s.Customers.Customer(ctx, cuid)
	if err != nil {
		return err
	}
	for _, name := range append(s.Names.OfPerson(customer), s.Names.FailuresFrom(address)) {
		err = errors.Join(err, s.Counters.Clear(ctx, name))
	}
	return err
}
