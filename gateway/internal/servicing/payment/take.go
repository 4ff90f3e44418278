package payment

import (
	"context"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/reminder"
)

const (
	longestText      = 1000
	longestID        = 200
	largestAmount    = 1_000_000_000_000_000 // so that a sum of notices stays exact
	figuresRecentFor = 24 * time.Hour
)

// Take stores a notice from a sender who has been authenticated. However often it comes, it is stored once.
// It returns fault.InvalidInput for a notice that cannot be used, and fault.Unavailable when the sender should try again.
func (s *Service) Take(ctx context.Context, transfer contract.PaymentNotice) (Outcome, error) {
	if err := check(transfer); err != nil {
		return "", fault.InvalidInput.Wrapping(err)
	}
	payee, err := s.match(ctx, transfer)
	if err != nil {
		return "", err
	}
	outcome := Unmatched
	if payee != nil && payee.Currency == transfer.Currency {
		if outcome, err = s.storeNotice(ctx, *payee, transfer); err != nil {
			return "", err
		}
	}
	s.Count(outcome)
	s.Log.InfoContext(ctx, "a payment notice came", "notice", transfer.ID, "outcome", outcome)
	return outcome, nil
}

func check(transfer contract.PaymentNotice) error {
	switch {
	case transfer.ID == "" || len(transfer.ID) > longestID:
		return fmt.Errorf("id should have 1 to %d characters", longestID)
	case transfer.Amount <= 0 || transfer.Amount > largestAmount:
		return fmt.Errorf("amount should be a whole number from 1 to %d", largestAmount)
	case len(transfer.Currency) != len("VND"):
		return errors.New("currency should be a code such as VND")
	case transfer.At.IsZero():
		return errors.New("at should be a time such as 2026-07-01T09:30:00+07:00")
	case len(transfer.Reference) > longestID || len(transfer.Account) > longestID:
		return fmt.Errorf("reference and account should have %d characters at most", longestID)
	case utf8.RuneCountInString(transfer.TransferText) > longestText:
		return fmt.Errorf("transferText should have %d characters at most", longestText)
	}
	return nil
}

func (s *Service) storeNotice(ctx context.Context, payee candidate, transfer contract.PaymentNotice) (outcome Outcome, err error) {
	now := s.Now().UTC()
	notice := Notice{
		ID:             transfer.ID,
		ContractNumber: payee.ContractNumber,
		Amount:         transfer.Amount,
		Reference:      transfer.Reference,
		At:             transfer.At.UTC(),
		StoredAt:       now,
	}
	if now.Sub(payee.SeenAt) < figuresRecentFor {
		notice.Before = &payee.Figures
	}
	err = s.Store.UpdatePaymentBook(ctx, payee.tag, func(book *Book) error {
		if book.notice(notice.ID) != nil {
			outcome = Repeated
			return nil
		}
		outcome = Stored
		book.forgetOld(now)
		book.Notices = append(book.Notices, notice)
		book.Post(reminder.PaymentReceived(book.CUID, notice.ContractNumber))
		book.Post(s.followUp(book.CUID, notice))
		return nil
	})
	return outcome, err
}
