package loan

import (
	"context"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// An income below this many đồng was typed in thousands or millions, as "15" is. It is no rule of who may borrow.
const leastIncome = 100_000

// Preview gives a request exactly as it would be sent, with the loan system's price for it.
func (s *Service) Preview(
	ctx context.Context, caller borrower.Caller, kind contract.OfferType, in contract.LoanRequestInput,
) (contract.LoanPreview, error) {
	request, err := readLoanRequest(kind, in)
	if err != nil {
		return contract.LoanPreview{}, err
	}
	ref, err := s.checkLoanRequest(ctx, caller.CUID, request)
	if err != nil {
		return contract.LoanPreview{}, err
	}
	price, err := ref.core.Preview(ctx, caller.CUID, termsOf(request))
	return contract.LoanPreview{
		ContractNumber:     request.ContractNumber,
		Amount:             request.Amount,
		TermMonths:         request.TermMonths,
		MonthlyIncome:      request.MonthlyIncome,
		Phone:              request.Phone,
		Email:              request.Email,
		Currency:           price.Currency,
		Instalment:         price.Instalment,
		AnnualInterestRate: price.AnnualInterestRate,
		TotalInterest:      price.TotalInterest,
		TotalRepayment:     price.TotalRepayment,
	}, err
}

// RequestLoan asks for a top-up, an additional loan or a preferential loan.
func (s *Service) RequestLoan(
	ctx context.Context, caller borrower.Caller, key string, kind contract.OfferType, in contract.LoanRequestInput,
) (contract.Submission, error) {
	request, err := readLoanRequest(kind, in)
	if err != nil {
		return contract.Submission{}, err
	}
	return s.submit(ctx, caller, key, request, func(ctx context.Context) (Ref, error) {
		return s.checkLoanRequest(ctx, caller.CUID, request)
	})
}

func readLoanRequest(kind contract.OfferType, in contract.LoanRequestInput) (contract.LoanRequest, error) {
	if !kind.Valid() {
		return contract.LoanRequest{}, fault.NotFound
	}
	var form fault.Form
	terms := contract.LoanTermsInput{ContractNumber: in.ContractNumber, Amount: in.Amount, TermMonths: in.TermMonths}
	request := readTerms(&form, kind, terms)
	request.MonthlyIncome = fault.Read(&form, "monthlyIncome", string(in.MonthlyIncome), vn.ParseAmount)
	request.Phone = fault.Read(&form, "phone", in.Phone, vn.ParsePhone)
	// Only the offer tells whether an address is needed, so checkLoanRequest refuses a missing one.
	if strings.TrimSpace(in.Email) != "" {
		request.Email = fault.Read(&form, "email", in.Email, vn.ParseEmail)
	}
	return request, form.Err()
}

// checkLoanRequest makes sure that the contract is the customer's, and that the request is within the offer's limits.
func (s *Service) checkLoanRequest(ctx context.Context, cuid string, request contract.LoanRequest) (Ref, error) {
	ref, offer, err := s.findOffer(ctx, cuid, request)
	if err != nil {
		return ref, err
	}
	ref.currency = offer.Currency
	var form fault.Form
	checkTerms(&form, offer, request)
	if !offer.EmailOptional {
		form.Require("email", request.Email)
	}
	if offer.Currency == "VND" && request.MonthlyIncome < leastIncome {
		form.Add("monthlyIncome", fault.Because("income_small", vn.Money{Amount: request.MonthlyIncome, Currency: offer.Currency}))
	}
	return ref, form.Err()
}
