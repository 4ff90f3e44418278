package loan

import (
	"context"
	"time"
)

// recentFor is how long a list of loans proves whose a contract is, and which core has it under which id.
// It is above rewriteAfter, so that a list which has just been read always counts.
const recentFor = time.Minute

// repliesProveOwner tells whether a contract needs no list to be found: the only core names the owner in each reply.
func (s *Service) repliesProveOwner() bool { return len(s.Cores) == 1 && s.Cores[0].NamesOwners() }

// checkOwner makes sure that a contract is the customer's. The loan that it gives is not for showing.
func (s *Service) checkOwner(ctx context.Context, cuid, contractNumber string) (Ref, error) {
	if s.repliesProveOwner() {
		return Ref{CUID: cuid, ContractNumber: contractNumber, core: s.Cores[0]}, nil
	}
	if ref, found := s.findRecent(ctx, cuid, contractNumber); found {
		return ref, nil
	}
	ref, _, err := s.find(ctx, cuid, contractNumber)
	return ref, err
}

// findRecent looks for a contract in the customer's last good lists, and asks no core.
// It finds nothing for a core that would make use of the loan's figures, since they may have changed,
// or for a lone native core, whose list is a single request.
func (s *Service) findRecent(ctx context.Context, cuid, contractNumber string) (ref Ref, found bool) {
	if s.repliesProveOwner() {
		return ref, false
	}
	holders := 0
	for _, core := range s.Cores {
		var kept copyOf[[]storedLoan]
		if s.Copies.load(ctx, core.copyName(cuid, "loans"), &kept) != nil {
			continue
		}
		loans := loansCopy.restore(kept.Value)
		for _, loan := range loans {
			if loan.ContractNumber != contractNumber {
				continue
			}
			holders++
			ref = Ref{CUID: cuid, ContractNumber: contractNumber, Loan: &loan, core: core}
			recent := s.Now().Sub(kept.AsOf).Abs() < recentFor
			found = recent && !core.UsesListedFigures() && checkLoans(loans, cuid) == nil
		}
	}
	return ref, found && holders == 1
}
