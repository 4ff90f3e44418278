package staff

import (
	"errors"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/fault"
)

type obstacles []contract.SupportObstacle

func (o *obstacles) add(kind contract.SupportObstacleKind) { o.addUntil(kind, time.Time{}) }

func (o *obstacles) addUntil(kind contract.SupportObstacleKind, until time.Time) {
	*o = append(*o, contract.SupportObstacle{Kind: kind, Until: ifKnown(until)})
}

// obstacles lists everything that keeps a person out now, given what the CRM answered about them.
func (s *Service) obstacles(state *borrower.State, closed bool, customer contract.Customer, crmErr error) obstacles {
	found := obstacles{}
	now := s.Now()
	if closed {
		found.add(contract.SupportObstacleKindMaintenance)
	}
	if state.Account == nil {
		found.add(contract.SupportObstacleKindNotRegistered)
	} else {
		s.addLocks(&found, state.Account, now)
		s.addPasswordAge(&found, state.Account.Password, now)
	}
	if wait := state.Challenges.BlockedFor(s.Policy.Code, s.Policy.MessagesPerDay, now); wait > 0 {
		found.addUntil(contract.SupportObstacleKindCodesBlocked, now.Add(wait))
	}
	switch {
	case errors.Is(crmErr, fault.NotFound):
		found.add(contract.SupportObstacleKindUnknownToCrm)
	case crmErr != nil:
		found.add(contract.SupportObstacleKindCrmAway)
	case len(s.Notify.Reachable(notify.ContactsOf(customer))) == 0:
		found.add(contract.SupportObstacleKindNoContact)
	}
	return found
}

func (s *Service) addLocks(found *obstacles, owner *account.Account, now time.Time) {
	if owner.StaffLocked {
		found.add(contract.SupportObstacleKindLockedByStaff)
	}
	switch {
	case owner.Lockout.Failures >= s.Policy.Lockout.LockAfter:
		found.add(contract.SupportObstacleKindLockedByPasswords)
	case owner.Lockout.PausedUntil.After(now):
		found.addUntil(contract.SupportObstacleKindPausedByPasswords, owner.Lockout.PausedUntil)
	}
}

func (s *Service) addPasswordAge(found *obstacles, password account.Password, now time.Time) {
	switch {
	case now.Before(password.ExpiresAt(s.Policy.Password)):
	case password.Default:
		found.add(contract.SupportObstacleKindDefaultPasswordExpired)
	default:
		found.add(contract.SupportObstacleKindPasswordExpired)
	}
}
