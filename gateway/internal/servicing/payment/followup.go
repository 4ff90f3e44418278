package payment

import (
	"context"
	"errors"
	"time"

	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/platform/fault"
)

// FollowUpParcel is the kind of parcel that holds a FollowUp.
const FollowUpParcel courier.Kind = "payment_follow_up"

// followUpPatience is how long a follow-up waits for a loan system that is away. The courier then raises its own alert.
const followUpPatience = 24 * time.Hour

// FollowUp asks whether a notice has been posted in time. Its JSON names are a stored format.
type FollowUp struct {
	CUID     string `json:"cuid"`
	NoticeID string `json:"noticeId"`
}

func (s *Service) followUp(cuid string, notice Notice) courier.Parcel {
	parcel := courier.Pack(FollowUpParcel, FollowUp{CUID: cuid, NoticeID: notice.ID}, s.Policy.AlertAfter+followUpPatience)
	parcel.NotBefore = notice.StoredAt.Add(s.Policy.AlertAfter)
	return parcel
}

// AlertIfUnposted is the courier's handler of a FollowUp. It asks the loan system once more before it alerts.
func (s *Service) AlertIfUnposted(ctx context.Context, due FollowUp) error {
	tag := borrower.Tag(due.CUID)
	book, err := s.Store.ReadPaymentBook(ctx, tag)
	notice := book.notice(due.NoticeID)
	if notice == nil || notice.Posted {
		return err
	}
	ref, err := s.Loans.FindFresh(ctx, due.CUID, notice.ContractNumber)
	if err == nil {
		err = s.lookForPosting(ctx, ref, &book)
	}
	if err != nil && !errors.Is(err, fault.NotFound) {
		return err
	}
	notice = book.notice(due.NoticeID)
	if notice != nil && !notice.Posted {
		s.Count(Unposted)
		s.Log.ErrorContext(ctx, "the loan system has not listed a payment that was received", "notice", notice.ID, "account", tag)
	}
	return nil
}
