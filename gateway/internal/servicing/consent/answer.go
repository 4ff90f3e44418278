package consent

import (
	"context"
	"errors"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/shown"
)

// A link's challenge is spent by one of these marks, followed by the fingerprint of the choices.
const (
	recording = "recording "
	recorded  = "recorded "
)

// Answer records the choices of somebody who has proved the link's phone, and only then says who they are.
// While the challenge lasts, the same choices get the same outcome and are not recorded again. Others are refused.
func (s *Service) Answer(
	ctx context.Context, visitor borrower.Visitor, link string, in contract.ConsentLinkInput,
) (out contract.ConsentOutcome, err error) {
	if in.ChallengeID == "" {
		return out, fault.Field("challengeId", fault.Required)
	}
	repeat, err := s.isRepeat(ctx, visitor, link, in)
	if err != nil {
		return out, err
	}
	person, err := s.holderOf(ctx, link)
	if repeat && errors.Is(err, ErrExpired) {
		err = nil // A consent system may end a link once it is answered.
	}
	if err != nil {
		return out, err
	}
	record, offersAllowed, err := s.recordOf(ctx, visitor, contract.ConsentInput{NoticeVersion: in.NoticeVersion, Choices: in.Choices})
	if err != nil {
		return out, err
	}
	out, err = s.outcomeFor(ctx, person, offersAllowed)
	if err != nil || repeat {
		return out, err
	}
	record.Link = link
	record.Phone = person.Phone
	record.VerifiedBy = contract.ConsentRecordVerifiedBySmsCode
	return out, s.recordOnce(context.WithoutCancel(ctx), visitor, in, record)
}

// isRepeat checks the challenge, and tells whether these very choices have been recorded with it.
func (s *Service) isRepeat(ctx context.Context, visitor borrower.Visitor, link string, in contract.ConsentLinkInput) (bool, error) {
	state, err := s.Store.Load(ctx, challenge.Owner(in.ChallengeID))
	if err != nil {
		return false, err
	}
	passed, err := s.verifiedChallenge(state, visitor, in)
	if err != nil {
		return false, err
	}
	if passed.Subject != link {
		return false, challenge.ErrInvalid
	}
	return passed.SpentBy != "", nil
}

// verifiedChallenge finds the challenge whose code was right, which is either unspent or has recorded the same choices.
func (s *Service) verifiedChallenge(
	state *borrower.State, visitor borrower.Visitor, in contract.ConsentLinkInput,
) (*challenge.Challenge, error) {
	binding := visitor.Device.Binding()
	passed, err := state.Challenges.Find(in.ChallengeID, binding, s.Now())
	if err != nil {
		return nil, err
	}
	passed, err = state.Challenges.Verified(in.ChallengeID, binding, challenge.Consent, passed.SpentBy, s.CodePolicy, s.Now())
	if err != nil {
		return nil, err
	}
	switch passed.SpentBy {
	case "", recorded + s.fingerprint(in):
		return passed, nil
	case recording + s.fingerprint(in):
		return nil, fault.Unavailable.Saying("consent_recording")
	}
	return nil, challenge.ErrInvalid.Saying("consent_answered")
}

// recordOnce marks the challenge before it calls the consent system, so that of two copies of a request only one is recorded.
func (s *Service) recordOnce(
	ctx context.Context, visitor borrower.Visitor, in contract.ConsentLinkInput, record contract.ConsentRecord,
) error {
	tag := challenge.Owner(in.ChallengeID)
	var alreadyRecorded bool
	err := s.Store.Update(ctx, tag, func(state *borrower.State) error {
		passed, err := s.verifiedChallenge(state, visitor, in)
		if err != nil {
			return err
		}
		alreadyRecorded = passed.SpentBy != ""
		if !alreadyRecorded {
			passed.SpentBy = recording + s.fingerprint(in)
		}
		return nil
	})
	if err != nil || alreadyRecorded {
		return err
	}
	mark := recorded + s.fingerprint(in)
	recordErr := s.System.Record(ctx, record)
	if recordErr != nil {
		mark = "" // Recording the same choices twice does no harm, so the code may serve for another try.
	}
	err = s.Store.Update(ctx, tag, func(state *borrower.State) error {
		passed, err := state.Challenges.Find(in.ChallengeID, visitor.Device.Binding(), s.Now())
		if err == nil {
			passed.SpentBy = mark
		}
		return err
	})
	return errors.Join(recordErr, err)
}

// fingerprint is the same whether a refused purpose is false or left out.
func (s *Service) fingerprint(in contract.ConsentLinkInput) string {
	var agreed []string
	for purpose, chosen := range in.Choices {
		if chosen {
			agreed = append(agreed, purpose)
		}
	}
	slices.Sort(agreed)
	return s.Ring.Hash(append([]string{"consent choices", in.NoticeVersion}, agreed...)...)
}

func (s *Service) outcomeFor(ctx context.Context, person contract.ConsentLink, offersAllowed bool) (contract.ConsentOutcome, error) {
	out := contract.ConsentOutcome{
		Name:          person.Name,
		Phone:         person.Phone,
		Gender:        string(person.Gender),
		OffersAllowed: offersAllowed,
		Products:      []contract.ShownPreferentialProduct{},
	}
	if !offersAllowed {
		return out, nil
	}
	products, err := s.System.Products(ctx)
	if errors.Is(err, fault.Unsupported) {
		return out, nil
	}
	out.Products = convert.Each(products, shown.PreferentialProduct)
	return out, err
}
