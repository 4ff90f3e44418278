package reminder

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
)

const (
	// workers is how many borrowers one replica serves at a time.
	workers = 32
	// turnDeadline covers reading the loans and the CRM, and sending.
	turnDeadline = 45 * time.Second
	// lease outlasts a turn, so a borrower is taken again only from a replica that has died.
	lease = turnDeadline + 15*time.Second
	// retryAfter is the wait after a turn that met a system which was away.
	retryAfter = 15 * time.Minute
)

var errNotFresh = errors.New("the loan system did not give today's figures")

// SendDue gives a turn to each borrower who is due one, at the lender's rate, and returns when those have ended.
// It does nothing at night.
func (s *Service) SendDue(ctx context.Context) error {
	var working sync.WaitGroup
	defer working.Wait()
	busy := make(chan struct{}, workers)
	for s.Policy.timeLeft(s.Now()) > 0 {
		busy <- struct{}{} // First, so that no lease or booked moment passes while its turn waits for a worker.
		turn, err := s.Store.TakeTurn(ctx, s.Now(), lease)
		if err != nil || turn == nil {
			return err
		}
		if err := s.awaitRead(ctx); err != nil {
			return err
		}
		working.Go(func() {
			defer func() { <-busy }()
			s.runTurn(context.WithoutCancel(ctx), *turn)
		})
	}
	return nil
}

func (s *Service) awaitRead(ctx context.Context) error {
	wait, err := s.Store.ReserveRead(ctx, time.Second/time.Duration(s.Policy.ReadsPerSecond))
	if err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		return nil
	}
}

// runTurn serves one borrower and sets their next turn. If that is not saved, the lease runs out and they are taken again.
func (s *Service) runTurn(ctx context.Context, turn Turn) {
	began := s.Now()
	stays, err := s.serve(ctx, turn.Tag)
	switch {
	case err != nil:
		s.Log.WarnContext(ctx, "a reminder will be tried again", "account", turn.Tag, "error", err)
		err = s.Store.PostponeTurn(ctx, turn, s.Now().Add(retryAfter))
	case stays:
		err = s.Store.PostponeTurn(ctx, turn, s.Policy.nextMorning(began))
	default:
		err = s.Store.DropTurn(ctx, turn)
	}
	if err != nil {
		s.Log.WarnContext(ctx, "a borrower's next turn was not saved", "account", turn.Tag, "error", err)
	}
}

// serve sends today's reminder, if there is one, and tells whether the borrower stays on the roster.
func (s *Service) serve(ctx context.Context, tag string) (stays bool, err error) {
	defer fault.Recover(&err)
	ctx, cancel := context.WithTimeout(ctx, turnDeadline)
	defer cancel()

	var owner *account.Account
	err = s.Store.Update(ctx, tag, func(state *borrower.State) error {
		owner = state.Account
		if owner != nil {
			s.refreshSubscriptions(owner)
		}
		return nil
	})
	if err != nil || !optedIn(owner) {
		return false, err
	}
	return true, s.remind(ctx, owner)
}

func (s *Service) remind(ctx context.Context, owner *account.Account) error {
	devices := s.devicesOf(owner)
	if len(devices) == 0 && !s.wantsSMS(owner) {
		return nil
	}
	listed, err := s.Loans.List(ctx, owner.CUID)
	if err != nil {
		return err
	}
	if listed.Stale {
		return errNotFresh
	}

	now := s.Now()
	left := s.Policy.timeLeft(now)
	reminder, found := s.reminderOf(listed.Loans, now)
	switch {
	case found && left > turnDeadline:
		reminder.lifetime = left // A phone that was off all day is not told at night.
		return errors.Join(s.sendToAll(ctx, owner, devices, reminder), s.sendSMS(ctx, owner, reminder))
	case listed.Partial || slices.ContainsFunc(listed.Loans, lacksFigures):
		return errNotFresh
	}
	return nil
}
