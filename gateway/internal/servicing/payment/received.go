package payment

import (
	"context"
	"errors"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/loan"
)

// customerNotices implements loan.CustomerNotices.
type customerNotices struct {
	service *Service
	cuid    string
	book    Book
	unread  bool // the store did not give the book
}

// NoticesOf implements loan.Notices.
func (s *Service) NoticesOf(ctx context.Context, cuid string) loan.CustomerNotices {
	book, err := s.Store.ReadPaymentBook(ctx, borrower.Tag(cuid))
	if err != nil {
		s.Log.WarnContext(ctx, "payment notices were not read", "error", err)
	}
	return &customerNotices{service: s, cuid: cuid, book: book, unread: err != nil}
}

// Update remembers the loans, so that a transfer can find them, and merges their notices with what has been posted.
func (n *customerNotices) Update(ctx context.Context, fresh []loan.Ref) {
	if n.unread {
		return
	}
	err := n.service.remember(ctx, n.cuid, n.book, fresh)
	for _, ref := range fresh {
		// Payments are asked for only when the figures have moved since they were last searched.
		figures := figuresOf(*ref.Loan)
		unchecked := func(notice *Notice) bool { return notice.Checked == nil || *notice.Checked != figures }
		if slices.ContainsFunc(n.book.unposted(ref.ContractNumber), unchecked) {
			err = errors.Join(err, n.service.lookForPosting(ctx, ref, &n.book))
		}
	}
	if err != nil {
		n.service.Log.WarnContext(ctx, "payment notices were not brought up to date", "error", err)
	}
}

func (n *customerNotices) Received(contractNumber string) *contract.ReceivedPayment {
	since := n.service.Now().Add(-n.service.Policy.ShowFor)
	return n.book.received(contractNumber, since)
}

// lookForPosting searches a loan's payments for its notices, and leaves the book as it then is in result.
func (s *Service) lookForPosting(ctx context.Context, ref loan.Ref, result *Book) error {
	payments, err := ref.Payments(ctx)
	unlisted := errors.Is(err, fault.Unsupported)
	if err != nil && !unlisted {
		return err
	}
	return s.Store.UpdatePaymentBook(ctx, borrower.Tag(ref.CUID), func(book *Book) error {
		if unlisted {
			book.mergeByFigures(ref.ContractNumber, figuresOf(*ref.Loan))
		} else {
			book.merge(ref.ContractNumber, figuresOf(*ref.Loan), payments)
		}
		*result = *book
		return nil
	})
}
