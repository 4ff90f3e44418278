package loan

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

var (
	errUnknownCustomer = fault.Unavailable.Wrapping(errors.New("listLoans: the loan system does not know this customer"))
	errPartialList     = fault.Unavailable.Wrapping(errors.New("listLoans: the contract may be in the part of the list that is missing"))
)

// Core is one of the lender's loan systems.
type Core struct {
	// Name is empty for the first. It is part of what is stored about the core's loans and requests.
	Name string
	Checked
}

// copyName keeps each core's copies apart, since two cores may use one contract number.
func (c Core) copyName(cuid, part string) copyName {
	if c.Name != "" {
		part = "core " + c.Name + " " + part
	}
	return copyName{cuid, part}
}

// answer is what one core said.
type answer[T any] struct {
	value T
	err   error
}

// askEach asks all cores at once, and gives their answers in the order of the cores.
func askEach[T any](cores []Core, ask func(Core) (T, error)) []answer[T] {
	answers := make([]answer[T], len(cores))
	askOne := func(i int) {
		defer fault.Recover(&answers[i].err)
		answers[i].value, answers[i].err = ask(cores[i])
	}
	var asking sync.WaitGroup
	for i := 1; i < len(cores); i++ {
		asking.Go(func() { askOne(i) })
	}
	askOne(0)
	asking.Wait()
	return answers
}

// listedLoan is a loan, with the core that listed it and when.
type listedLoan struct {
	contract.Loan
	core      Core
	freshness contract.Freshness
	received  *contract.ReceivedPayment
}

func (l listedLoan) ref(cuid string) Ref {
	return Ref{CUID: cuid, ContractNumber: l.ContractNumber, Loan: &l.Loan, core: l.core, received: l.received}
}

// listing is a customer's loans in all cores. It is as old as its oldest part.
type listing struct {
	contract.Freshness
	loans []listedLoan
	// partial says that loans may be missing.
	partial bool
}

// list gives a customer's loans, each with the money that has arrived for it and is not posted yet.
func (s *Service) list(ctx context.Context, cuid string) (listing, error) {
	all, err := s.listCores(ctx, cuid)
	s.addReceived(ctx, cuid, all.loans)
	return all, err
}

// listCores fails only when no core gives a list or has a copy.
func (s *Service) listCores(ctx context.Context, cuid string) (listing, error) {
	answers := askEach(s.Cores, func(core Core) ([]contract.Loan, error) { return core.Loans(ctx, cuid) })
	mayKnow := func(a answer[[]contract.Loan]) bool { return !errors.Is(a.err, fault.NotFound) }
	unknownToAll := !slices.ContainsFunc(answers, mayKnow)

	var all listing
	var failures []error
	for i, core := range s.Cores {
		said := answers[i]
		switch {
		case unknownToAll:
			said.err = errUnknownCustomer
		case errors.Is(said.err, fault.NotFound):
			said.err = nil // They have borrowed from another core only.
		}
		loans, freshness, err := s.listOrCopy(ctx, core, cuid, said)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		all.add(core, loans, freshness)
	}
	if len(failures) == len(s.Cores) {
		return listing{}, failures[0]
	}
	if len(s.Cores) == 1 {
		return all, nil
	}

	if failures != nil {
		s.Log.WarnContext(ctx, "a list of loans lacks a core", "error", errors.Join(failures...))
	}
	clashed := all.dropClashes()
	if clashed {
		s.Log.ErrorContext(ctx, "two cores list one contract number, so neither loan is shown")
	}
	// A copy does not hold a loan that was made after it.
	all.partial = failures != nil || clashed || all.Stale
	return all, nil
}

func (s *Service) listOrCopy(
	ctx context.Context, core Core, cuid string, said answer[[]contract.Loan],
) ([]contract.Loan, contract.Freshness, error) {
	read := func() ([]contract.Loan, error) { return said.value, said.err }
	loans, freshness, err := readOrCopy(ctx, s, core.copyName(cuid, "loans"), loansCopy, read)
	if freshness.Stale {
		// A release with fewer rules may have saved the copy.
		loans, err = onlyIf(loans, checkLoans(loans, cuid))
	}
	return loans, freshness, err
}

func (l *listing) add(core Core, loans []contract.Loan, freshness contract.Freshness) {
	for _, loan := range loans {
		l.loans = append(l.loans, listedLoan{Loan: loan, core: core, freshness: freshness})
	}
	l.Stale = l.Stale || freshness.Stale
	if l.AsOf.IsZero() || freshness.AsOf.Before(l.AsOf) {
		l.AsOf = freshness.AsOf
	}
}

// dropClashes leaves out the loans that share a number, because neither a link nor a transfer could tell them apart.
func (l *listing) dropClashes() (dropped bool) {
	uses := map[string]int{}
	for _, loan := range l.loans {
		uses[loan.ContractNumber]++
	}
	before := len(l.loans)
	l.loans = slices.DeleteFunc(l.loans, func(loan listedLoan) bool { return uses[loan.ContractNumber] > 1 })
	return len(l.loans) < before
}

// find reads the customer's loans afresh, and looks for a contract among them.
func (s *Service) find(ctx context.Context, cuid, contractNumber string) (Ref, contract.Freshness, error) {
	all, err := s.list(ctx, cuid)
	for _, loan := range all.loans {
		if loan.ContractNumber == contractNumber {
			return loan.ref(cuid), loan.freshness, nil
		}
	}
	if all.partial {
		return Ref{}, all.Freshness, errPartialList
	}
	return Ref{}, all.Freshness, cmp.Or[error](err, fault.NotFound)
}
