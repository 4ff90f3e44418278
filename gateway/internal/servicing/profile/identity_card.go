package profile

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/photo"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/submission"
)

const maxPhotos = 5

// ChangeIdentityCard files a new card with its photos, which pass through memory and are not kept.
func (s *Service) ChangeIdentityCard(
	ctx context.Context, caller borrower.Caller, key string, in contract.IdentityCardForm,
) (contract.Submission, error) {
	var form fault.Form
	card := contract.IdentityCard{
		NationalID: fault.Read(&form, "nationalId", in.NationalID, vn.ParseNationalID),
		IssueDate:  fault.ReadOptional(&form, "issueDate", in.IssueDate, vn.ParseDate),
		Photos:     []contract.Photo{{Side: contract.PhotoSideFront, Jpeg: in.Front}, {Side: contract.PhotoSideBack, Jpeg: in.Back}},
	}
	if card.IssueDate > vn.Day(s.Now()) {
		form.Add("issueDate", fault.Because("future_date"))
	}
	for _, other := range in.Other {
		card.Photos = append(card.Photos, contract.Photo{Side: contract.PhotoSideOther, Jpeg: other})
	}
	if len(card.Photos) > maxPhotos {
		form.Add("other", fault.Because("photo_count", maxPhotos))
	}
	for _, picture := range card.Photos {
		form.Add(string(picture.Side), photo.Check(picture.Jpeg))
	}
	form.Require("password", in.Password+in.Pin+in.Passkey)
	if err := form.Err(); err != nil {
		return contract.Submission{}, err
	}
	c := change{
		key:           key,
		request:       contract.ProfileRequest{Type: contract.RequestTypeIdentityCardChange, IdentityCard: &card},
		asked:         vn.Mask(card.NationalID),
		body:          card,
		noticeChannel: contract.ChannelSms,
	}
	c.check = func(ctx context.Context, customer contract.Customer) error {
		if card.IssueDate != "" && card.IssueDate < customer.DateOfBirth {
			return fault.Field("issueDate", fault.Because("before_birth"))
		}
		if err := s.checkSecret(ctx, caller, c, in); err != nil {
			return err
		}
		for i, picture := range card.Photos {
			clean, err := photo.Clean(ctx, picture.Jpeg)
			card.Photos[i].Jpeg = clean
			form.Add(string(picture.Side), err)
		}
		return form.Err()
	}
	return s.submit(ctx, caller, c)
}

// checkSecret checks the password, PIN or passkey in a card's form. A form that is sent again after its one-time code
// passed this check the first time, and is not checked again, since a passkey's answer works only once.
func (s *Service) checkSecret(ctx context.Context, caller borrower.Caller, c change, in contract.IdentityCardForm) error {
	order := submission.Order{Caller: caller, Key: c.key, Body: c.body, Summary: contract.Submission{Type: c.request.Type}}
	confirmed, err := s.Submissions.Confirmed(ctx, order)
	if confirmed || err != nil {
		return err
	}
	return s.Proofs.ConfirmAny(ctx, caller, in.Password, in.Pin, in.Passkey)
}
