package payment

import (
	"context"
	"maps"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
)

// A clue that this many accounts hold is taken to be shared, and their books are not read.
const holdersOfShared = 4

// accountClue keeps an account number apart from a transfer text of the same digits.
func accountClue(account string) string { return "account " + squeeze(account) }

func (p Payee) clues() []string {
	if p.Account == "" {
		return []string{squeeze(p.TransferText)}
	}
	return []string{squeeze(p.TransferText), accountClue(p.Account)}
}

// candidate is a contract, with the tag of the account that holds it.
type candidate struct {
	Payee
	tag string
}

// match finds the one contract that a transfer is for. It gives nil where none fits, or more than one.
func (s *Service) match(ctx context.Context, transfer contract.PaymentNotice) (*candidate, error) {
	text := readText(transfer.TransferText)
	candidates, shared, err := s.candidates(ctx, slices.Collect(maps.Keys(text.runs())))
	if err != nil || shared {
		return nil, err
	}
	sure, possible := text.named(convert.Each(candidates, func(c candidate) string { return c.TransferText }))

	owner, err := s.accountOwner(ctx, transfer.Account)
	switch {
	case err != nil:
		return nil, err
	case owner != nil:
		agrees := len(possible) == 0 || slices.ContainsFunc(possible, func(i int) bool {
			return candidates[i].tag == owner.tag && candidates[i].ContractNumber == owner.ContractNumber
		})
		if agrees {
			return owner, nil
		}
	case sure >= 0:
		return &candidates[sure], nil
	}
	return nil, nil
}

// accountOwner gives the contract whose own collection account this is, or nil.
func (s *Service) accountOwner(ctx context.Context, account string) (*candidate, error) {
	number := squeeze(account)
	isThis := func(other string) bool { return squeeze(other) == number }
	lendersAccount := s.Content.Current().CollectionAccount().AccountNumber
	if number == "" || isThis(lendersAccount) || slices.ContainsFunc(s.Policy.SharedAccounts, isThis) {
		return nil, nil
	}
	owners, shared, err := s.candidates(ctx, []string{accountClue(account)})
	if err != nil || shared || len(owners) != 1 {
		return nil, err
	}
	return &owners[0], nil
}

// candidates gives the contracts that have one of the clues. It gives none where a clue is shared by too many accounts.
func (s *Service) candidates(ctx context.Context, clues []string) (found []candidate, shared bool, err error) {
	holders, err := s.Store.ClueHolders(ctx, clues, holdersOfShared)
	if err != nil {
		return nil, false, err
	}
	if slices.ContainsFunc(holders, func(tags []string) bool { return len(tags) >= holdersOfShared }) {
		return nil, true, nil
	}
	tags := slices.Concat(holders...)
	slices.Sort(tags)
	for _, tag := range slices.Compact(tags) {
		book, err := s.Store.ReadPaymentBook(ctx, tag)
		if err != nil {
			return nil, false, err
		}
		for _, payee := range book.Payees {
			if slices.ContainsFunc(payee.clues(), func(clue string) bool { return slices.Contains(clues, clue) }) {
				found = append(found, candidate{payee, tag})
			}
		}
	}
	return found, false, nil
}
