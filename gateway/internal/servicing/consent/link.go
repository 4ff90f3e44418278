package consent

import (
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/shown"
)

// Open shows anybody with a link the notice and a masked phone number, and no more: a link may be guessed.
func (s *Service) Open(ctx context.Context, visitor borrower.Visitor, link string) (out contract.ConsentPage, err error) {
	person, err := s.holderOf(ctx, link)
	if err != nil {
		return out, err
	}
	notice, err := s.System.Notice(ctx)
	if err != nil {
		return out, err
	}
	out.Notice = shown.ConsentNotice(notice)
	// Limits on codes follow the phone across links. The hash is keyed, or the challenge id would give the number away.
	tag := borrower.Tag(s.Ring.Hash("consent", person.Phone))
	out.MaskedPhone = vn.Mask(person.Phone)
	out.ChallengeID, err = s.Codes.OpenFor(ctx, visitor, tag, challenge.Consent, link, person.Phone)
	return out, err
}

// holderOf gives the person whom a link was sent to, or ErrExpired.
func (s *Service) holderOf(ctx context.Context, link string) (contract.ConsentLink, error) {
	person, err := s.System.Link(ctx, link)
	switch {
	case errors.Is(err, fault.NotFound):
		return person, fault.NotFound.Saying("consent_link_unknown")
	case err != nil:
		return person, err
	case person.Expired:
		return person, ErrExpired
	}
	if person.Phone, err = vn.ParsePhone(person.Phone); err != nil {
		return person, fault.Unavailable.Wrapping(errors.New("consent getConsentLink: /phone: is not a phone number"))
	}
	return person, nil
}
