// Package assistance takes to the CRM what a borrower says about a payment: a promise, hardship, or a payment that is not shown.
package assistance

import (
	"context"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/photo"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
	"sovay/gateway/internal/servicing/submission"
)

const maxNote = 500

// CRM takes service requests.
type CRM interface {
	SubmitServiceRequest(ctx context.Context, cuid string, request contract.ServiceRequest) (contract.FiledRequest, error)
}

// Service may be called by a borrower, about their own contracts.
type Service struct {
	CRM         CRM
	Loans       *loan.Service
	Submissions *submission.Service
	// PromiseDays is how far ahead a promised payment may be.
	PromiseDays int
	Now         func() time.Time
}

// Send files a request once. Its photo passes through memory and is not kept.
func (s *Service) Send(
	ctx context.Context, caller borrower.Caller, key string, in contract.ServiceRequestForm,
) (contract.Submission, error) {
	request, err := read(in)
	if err != nil {
		return contract.Submission{}, err
	}
	return s.Submissions.SubmitFor(ctx, caller, submission.Order{
		Key:  key,
		Body: request,
		Summary: contract.Submission{
			Type:           contract.RequestType(request.Type),
			ContractNumber: request.ContractNumber,
			Amount:         request.Amount,
			PaymentDate:    request.Date,
			Asked:          request.Note,
		},
		Check: func(ctx context.Context) (err error) {
			if err := s.check(ctx, caller.CUID, request); err != nil || len(request.Jpeg) == 0 {
				return err
			}
			request.Jpeg, err = photo.Clean(ctx, request.Jpeg)
			return fault.Field("photo", err)
		},
		Send: func(ctx context.Context, key string) (contract.FiledRequest, error) {
			request.Key = key
			return s.CRM.SubmitServiceRequest(ctx, caller.CUID, request)
		},
	})
}

func read(in contract.ServiceRequestForm) (contract.ServiceRequest, error) {
	var form fault.Form
	request := contract.ServiceRequest{
		Type:           contract.ServiceRequestType(in.Type),
		ContractNumber: in.ContractNumber,
		Amount:         fault.ReadOptional(&form, "amount", in.Amount, vn.ParseAmount),
		Note:           fault.ReadOptional(&form, "note", in.Note, vn.Paragraphs(maxNote)),
		Jpeg:           in.Photo,
	}
	form.Require("contractNumber", in.ContractNumber)
	switch request.Type {
	case contract.ServiceRequestTypePaymentPromise, contract.ServiceRequestTypePaymentQuery:
		request.Date = fault.Read(&form, "date", in.Date, vn.ParseDate)
	case contract.ServiceRequestTypeHardship:
		form.Require("note", in.Note)
	default:
		form.Add("type", fault.Because("invalid"))
	}
	switch {
	case len(in.Photo) == 0:
	case request.Type == contract.ServiceRequestTypePaymentQuery:
		form.Add("photo", photo.Check(in.Photo))
	default:
		form.Add("photo", fault.Because("invalid"))
	}
	return request, form.Err()
}

// check holds the rules that depend on the loan or the day. They are not run for a repeat, which may come after midnight.
// The last good copy proves ownership too, because a payment is most often missed while the core is closed.
func (s *Service) check(ctx context.Context, cuid string, request contract.ServiceRequest) error {
	owned, err := s.Loans.Get(ctx, cuid, request.ContractNumber)
	if err != nil {
		return err
	}
	today := vn.Day(s.Now())
	if request.Type == contract.ServiceRequestTypePaymentQuery {
		if request.Date > today {
			return fault.Field("date", fault.Because("future_date"))
		}
		return nil
	}
	if owned.Status == contract.LoanStatusClosed || owned.Status == contract.LoanStatusPending {
		return loan.ErrNothingToPay
	}
	latest := vn.Day(s.Now().AddDate(0, 0, s.PromiseDays))
	if request.Type == contract.ServiceRequestTypePaymentPromise && (request.Date < today || request.Date > latest) {
		return fault.Field("date", fault.Because("promise_range", vn.FormatDate(today), vn.FormatDate(latest)))
	}
	return nil
}
