package payment

import (
	"context"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/servicing/loan"
)

// rememberAgainAfter is how often a contract that has not changed is written again.
const rememberAgainAfter = time.Hour

// remember saves the contracts that are new or have changed, so that a transfer can be matched to them.
func (s *Service) remember(ctx context.Context, cuid string, known Book, fresh []loan.Ref) error {
	now := s.Now().UTC()
	var payees []Payee
	var clues []string
	for _, ref := range fresh {
		former := known.payee(ref.ContractNumber)
		if former != nil && now.Sub(former.SeenAt) < rememberAgainAfter && payeeOf(*ref.Loan, former.SeenAt) == *former {
			continue
		}
		payee := payeeOf(*ref.Loan, now)
		payees = append(payees, payee)
		clues = append(clues, payee.clues()...)
	}
	if payees == nil {
		return nil
	}
	// The index goes first: an entry that no book explains does no harm.
	tag := borrower.Tag(cuid)
	if err := s.Store.IndexClues(ctx, tag, clues); err != nil {
		return err
	}
	return s.Store.UpdatePaymentBook(ctx, tag, func(book *Book) error {
		book.CUID = cuid
		for _, payee := range payees {
			if former := book.payee(payee.ContractNumber); former != nil {
				*former = payee
			} else {
				book.Payees = append(book.Payees, payee)
			}
		}
		book.forgetOld(now)
		return nil
	})
}

func payeeOf(listed contract.Loan, seenAt time.Time) Payee {
	payee := Payee{ContractNumber: listed.ContractNumber, Figures: figuresOf(listed), SeenAt: seenAt}
	payee.TransferText, _ = loan.TransferText(listed)
	if listed.Currency != nil {
		payee.Currency = *listed.Currency
	}
	if listed.CollectionAccount != nil {
		payee.Account = listed.CollectionAccount.AccountNumber
	}
	return payee
}

func figuresOf(listed contract.Loan) (figures Figures) {
	if listed.TotalOutstanding != nil {
		figures.Outstanding = *listed.TotalOutstanding
	}
	if listed.AmountDue != nil {
		figures.Due = *listed.AmountDue
	}
	return figures
}
