// Package consent records what people agree to, from a link or from their settings.
package consent

import (
	"context"
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/internal/servicing/shown"
	"sovay/gateway/internal/servicing/submission"
)

// Why choices are not taken.
var (
	ErrExpired       = fault.New(fault.LinkExpired, "CONSENT_EXPIRED")
	ErrNoticeChanged = fault.New(fault.Rejected, "CONSENT_INVALID")
)

// System is the lender's consent system.
type System interface {
	Notice(ctx context.Context) (contract.ConsentNotice, error)
	Consent(ctx context.Context, cuid string) (contract.Consent, error)
	Link(ctx context.Context, link string) (contract.ConsentLink, error)
	Record(ctx context.Context, record contract.ConsentRecord) error
	Products(ctx context.Context) ([]contract.PreferentialProduct, error)
}

// Service takes consent.
type Service struct {
	System      System
	CRM         CRM
	Submissions *submission.Service
	CodePolicy  challenge.Policy
	Codes       *otp.Service
	Store       borrower.Store
	Ring        *keyring.Ring
	Audit       audit.Trail
	Now         func() time.Time
}

// recordOf checks choices against the notice in force. The record has a yes or a no for each of its purposes.
func (s *Service) recordOf(
	ctx context.Context, visitor borrower.Visitor, in contract.ConsentInput,
) (record contract.ConsentRecord, offersAllowed bool, err error) {
	var form fault.Form
	form.Require("noticeVersion", in.NoticeVersion)
	if in.Choices == nil {
		form.Add("choices", fault.Required)
	}
	if err := form.Err(); err != nil {
		return record, false, err
	}
	notice, err := s.System.Notice(ctx)
	if err != nil {
		return record, false, err
	}
	if notice.Version != in.NoticeVersion {
		return record, false, ErrNoticeChanged
	}
	for id := range in.Choices {
		if !slices.ContainsFunc(notice.Purposes, func(p contract.ConsentPurpose) bool { return p.ID == id }) {
			return record, false, fault.Field("choices", fault.Because("purpose_unknown"))
		}
	}
	record = contract.ConsentRecord{
		NoticeVersion: notice.Version,
		Choices:       map[string]bool{},
		DecidedAt:     s.Now().UTC(),
		Language:      contract.ConsentRecordLanguage(visitor.Language),
	}
	var agreed, declinedOffers bool
	for _, purpose := range notice.Purposes {
		chosen := in.Choices[purpose.ID]
		record.Choices[purpose.ID] = chosen
		agreed = agreed || chosen
		declinedOffers = declinedOffers || (purpose.Offers && !chosen)
	}
	return record, agreed && !declinedOffers, nil
}

// Own gives the notice and the caller's choices.
func (s *Service) Own(ctx context.Context, caller borrower.Caller) (out contract.OwnConsent, err error) {
	notice, err := s.System.Notice(ctx)
	if err != nil {
		return out, err
	}
	out.Notice = shown.ConsentNotice(notice)
	consent, err := s.System.Consent(ctx, caller.CUID)
	out.Consent = shown.Consent(consent)
	return out, err
}

// SetOwn gives, changes or withdraws the caller's consent.
func (s *Service) SetOwn(ctx context.Context, caller borrower.Caller, in contract.ConsentInput) (contract.ShownConsent, error) {
	record, _, err := s.recordOf(ctx, caller.Visitor, in)
	if err != nil {
		return contract.ShownConsent{}, err
	}
	record.CUID = caller.CUID
	record.VerifiedBy = contract.ConsentRecordVerifiedBySession
	if err := s.System.Record(ctx, record); err != nil {
		return contract.ShownConsent{}, err
	}
	s.Audit.Record(ctx, caller.Tag, audit.ConsentChanged, audit.Details{"notice": record.NoticeVersion})
	consent, err := s.System.Consent(ctx, caller.CUID)
	return shown.Consent(consent), err
}
