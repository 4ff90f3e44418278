package loan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// Estimate gives the loan system's price for an amount and a term within an offer's limits.
func (s *Service) Estimate(
	ctx context.Context, caller borrower.Caller, kind contract.OfferType, in contract.LoanTermsInput,
) (out contract.LoanEstimate, err error) {
	if !kind.Valid() {
		return out, fault.NotFound
	}
	var form fault.Form
	request := readTerms(&form, kind, in)
	if err := form.Err(); err != nil {
		return out, err
	}
	ref, offer, err := s.findOffer(ctx, caller.CUID, request)
	if err != nil {
		return out, err
	}
	checkTerms(&form, offer, request)
	if err := form.Err(); err != nil {
		return out, err
	}
	price, err := ref.core.Preview(ctx, caller.CUID, termsOf(request))
	return contract.LoanEstimate{
		Amount:             request.Amount,
		TermMonths:         request.TermMonths,
		Currency:           price.Currency,
		Instalment:         price.Instalment,
		AnnualInterestRate: price.AnnualInterestRate,
		TotalInterest:      price.TotalInterest,
		TotalRepayment:     price.TotalRepayment,
	}, err
}

func termsOf(request contract.LoanRequest) contract.OfferTerms {
	return contract.OfferTerms{
		Type:           contract.OfferType(request.Type),
		ContractNumber: request.ContractNumber,
		Amount:         request.Amount,
		TermMonths:     request.TermMonths,
	}
}

func readTerms(form *fault.Form, kind contract.OfferType, in contract.LoanTermsInput) contract.LoanRequest {
	if kind != contract.OfferTypePreferentialLoan {
		form.Require("contractNumber", in.ContractNumber)
	}
	return contract.LoanRequest{
		Type:           contract.RequestType(kind),
		ContractNumber: strings.TrimSpace(in.ContractNumber),
		Amount:         fault.Read(form, "amount", string(in.Amount), vn.ParseAmount),
		TermMonths:     fault.Read(form, "termMonths", string(in.TermMonths), vn.ParseMonths),
	}
}

func checkTerms(form *fault.Form, offer contract.Offer, request contract.LoanRequest) {
	if request.Amount < offer.MinAmount || request.Amount > offer.MaxAmount {
		form.Add("amount", fault.Because("amount_range",
			vn.Money{Amount: offer.MinAmount, Currency: offer.Currency}, vn.Money{Amount: offer.MaxAmount, Currency: offer.Currency}))
	}
	if !slices.Contains(offer.Terms, request.TermMonths) {
		form.Add("termMonths", fault.Because("term_range", describeTerms(offer.Terms)))
	}
}

// describeTerms gives "12–48" for an unbroken range, and otherwise a list such as "6, 12, 24".
func describeTerms(terms []int) string {
	shortest := slices.Min(terms)
	longest := slices.Max(terms)
	if len(terms) > 2 && longest-shortest+1 == len(terms) {
		return fmt.Sprintf("%d–%d", shortest, longest)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(terms), "[]"), " ", ", ")
}
