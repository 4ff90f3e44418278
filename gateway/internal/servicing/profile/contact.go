package profile

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/contact"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// CheckContactChange has the caller prove who they are, and opens a challenge whose code goes to the new contact.
func (s *Service) CheckContactChange(
	ctx context.Context, caller borrower.Caller, in contract.ContactChangeInput,
) (out contract.ChallengeRef, err error) {
	var form fault.Form
	field, asked := readContact(&form, in)
	channel := notify.ChannelOf(asked)
	switch {
	case in.Phone != "" && in.Email != "":
		form.Add(field, fault.Because("one_contact"))
	case vn.IsRetiredPhone(asked):
		form.Add(field, fault.Because("phone_retired"))
	case asked != "" && !s.Notify.Offers(channel):
		form.Add(field, fault.Because("channel_off")) // No code could prove the new contact.
	}
	form.Require("password", in.Password+in.Pin+in.Passkey)
	if err := form.Err(); err != nil {
		return out, err
	}
	if err := s.Proofs.ConfirmAny(ctx, caller, in.Password, in.Pin, in.Passkey); err != nil {
		return out, err
	}
	customer, err := s.CRM.Customer(ctx, caller.CUID)
	if err != nil {
		return out, err
	}
	if notify.ContactsOf(customer)[channel] == asked {
		return out, fault.Field(field, fault.Because("contact_same"))
	}
	if err := s.Submissions.CheckFree(ctx, caller, contact.Requests[channel]); err != nil {
		return out, err
	}
	out.ChallengeID, err = s.Codes.OpenFor(ctx, caller.Visitor, caller.Tag, challenge.ContactChange, caller.CUID, asked)
	return out, err
}

// readContact gives the e-mail address where one is typed, and otherwise the phone number.
func readContact(form *fault.Form, in contract.ContactChangeInput) (field, asked string) {
	if in.Email != "" {
		return "email", fault.Read(form, "email", in.Email, vn.ParseEmail)
	}
	return "phone", fault.Read(form, "phone", in.Phone, vn.ParsePhone)
}

// ChangeContact files the phone or e-mail that the caller's verified challenge names, and tells the former one.
func (s *Service) ChangeContact(
	ctx context.Context, caller borrower.Caller, key string, in contract.ChallengeRef,
) (contract.Submission, error) {
	if in.ChallengeID == "" {
		return contract.Submission{}, fault.Field("challengeId", fault.Required)
	}
	repeated, known, err := s.Submissions.Repeat(ctx, caller.Tag, key, in)
	if known || err != nil {
		return repeated, err // The challenge may have lapsed since.
	}
	if err := s.freeUnusedCode(ctx, caller, in.ChallengeID); err != nil {
		return contract.Submission{}, err
	}
	_, passed, err := s.Codes.Verified(ctx, caller.Visitor, in.ChallengeID, challenge.ContactChange, key)
	if err == nil && passed.Subject != caller.CUID {
		err = challenge.ErrInvalid
	}
	if err != nil {
		return contract.Submission{}, err
	}
	asked, err := s.Codes.ContactOf(passed)
	if err != nil {
		return contract.Submission{}, err
	}
	channel := notify.ChannelOf(asked)
	request := contract.ProfileRequest{Type: contact.Requests[channel]}
	if channel == contract.ChannelSms {
		request.Phone = asked
	} else {
		request.Email = asked
	}
	c := change{key: key, request: request, asked: vn.Mask(asked), body: in, noticeChannel: channel}
	c.before = func(ctx context.Context) error {
		return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
			s.Contacts.NoteChange(state.Account, asked)
			return s.Codes.Spend(state, caller.Visitor, in.ChallengeID, challenge.ContactChange, key)
		})
	}
	return s.submit(ctx, caller, c)
}

// freeUnusedCode lets a code serve again, under any key, when the request that spent it never reached the CRM.
func (s *Service) freeUnusedCode(ctx context.Context, caller borrower.Caller, challengeID string) error {
	state, err := s.Store.Load(ctx, caller.Tag)
	if err != nil {
		return err
	}
	passed, err := state.Challenges.Find(challengeID, caller.Device.Binding(), s.Now())
	if err != nil || passed.SpentBy == "" || passed.Purpose != challenge.ContactChange {
		return err
	}
	earlier, err := s.Submissions.ByKey(ctx, caller, passed.SpentBy)
	if err != nil || earlier.Status != contract.SubmissionStatusFailed {
		return err
	}
	return s.Codes.Unspend(ctx, caller.Visitor, challengeID, passed.SpentBy)
}
