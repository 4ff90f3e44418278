// Package enquiry takes the contact form to the CRM.
package enquiry

import (
	"context"
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/counter"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/captcha"
	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/internal/platform/limit"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
	"sovay/gateway/internal/servicing/submission"
)

const maxTitle, maxContent = 200, 4000

// CRM takes messages.
type CRM interface {
	SendContactMessage(ctx context.Context, message contract.ContactMessage) (contract.ContactReceipt, error)
}

// Service may be called by anybody who solves a captcha, or is logged in.
type Service struct {
	CRM         CRM
	Submissions *submission.Service
	Loans       *loan.Service
	Captcha     *captcha.Service
	Counters    limit.Counters
	Quota       limit.Quota // for one device, one e-mail address, or one account
	Content     *content.Folder
	Ring        *keyring.Ring
	Now         func() time.Time
}

// Send files a message once, under the visitor's device. While the CRM is away, the reply has no reference,
// and the courier delivers the message later.
func (s *Service) Send(
	ctx context.Context, visitor borrower.Visitor, key string, in contract.ContactInput,
) (contract.Submission, error) {
	var form fault.Form
	message := s.read(&form, in)
	form.Require("captcha", in.Captcha)
	if err := form.Err(); err != nil {
		return contract.Submission{}, err
	}
	message.Tag = borrower.Tag("visitor " + visitor.Device.ClientID)
	return s.submit(ctx, key, message, func(ctx context.Context) error {
		return s.admit(ctx, in.Captcha, visitor.Device.ClientID, message.Email)
	})
}

func (s *Service) submit(
	ctx context.Context, key string, message Message, check func(context.Context) error,
) (contract.Submission, error) {
	summary := contract.Submission{Type: contract.RequestTypeContactMessage}
	if message.CUID != "" {
		summary.ContractNumber = message.ContractNumber
		summary.Asked = message.Title
	}
	return s.Submissions.Submit(ctx, submission.Order{
		Tag:     message.Tag,
		CUID:    message.CUID,
		Key:     key,
		Body:    message.forCRM(),
		Summary: summary,
		Check:   check,
		Send: func(ctx context.Context, key string) (contract.FiledRequest, error) {
			return s.file(ctx, message.withKey(key))
		},
		Fallback: func(key string) courier.Parcel {
			return courier.Pack(MessageParcel, message.withKey(key), submission.FallbackLifetime)
		},
	})
}

// Deliver is the courier's handler for a message.
func (s *Service) Deliver(ctx context.Context, message Message) error {
	return s.Submissions.Redeliver(ctx, message.Tag, message.Key, func(ctx context.Context) (contract.FiledRequest, error) {
		return s.file(ctx, message)
	})
}

func (s *Service) file(ctx context.Context, message Message) (contract.FiledRequest, error) {
	receipt, err := s.CRM.SendContactMessage(ctx, message.forCRM())
	return submission.Accepted(receipt.Reference), err
}

func (s *Service) read(form *fault.Form, in contract.ContactInput) Message {
	message := Message{
		FullName: fault.Read(form, "fullName", in.FullName, vn.ParseName),
		Email:    fault.Read(form, "email", in.Email, vn.ParseEmail),
		Title:    fault.Read(form, "title", in.Title, vn.Line(maxTitle)),
		Content:  fault.Read(form, "content", in.Content, vn.Paragraphs(maxContent)),
		Category: in.Category,
	}
	categories := s.Content.Current().Brand.ContactCategories
	if in.Category != "" && !slices.ContainsFunc(categories, func(c content.Named) bool { return c.ID == in.Category }) {
		form.Add("category", fault.Because("invalid"))
	}
	return message
}

// admit spends the captcha, and counts the message against the quota of each sender.
func (s *Service) admit(ctx context.Context, solution string, senders ...string) error {
	solved, err := s.Captcha.Spend(ctx, solution)
	if err != nil {
		return err
	}
	if !solved {
		return fault.Field("captcha", fault.Because("captcha"))
	}
	return s.count(ctx, senders...)
}

func (s *Service) count(ctx context.Context, senders ...string) error {
	for _, sender := range senders {
		use, err := s.Counters.Take(ctx, counter.Names{Ring: s.Ring}.Enquiries(sender), s.Quota, s.Now())
		if err != nil {
			return err
		}
		if use.Wait > 0 {
			return fault.RateLimited.Saying("enquiry_limit", fault.Minutes(use.Wait)).RetryAfter(use.Wait)
		}
	}
	return nil
}
