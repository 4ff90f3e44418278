package diagnosis

import (
	"context"
	"errors"
	"slices"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/app/reconcile"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/loan"
	"sovay/gateway/internal/servicing/submission"
)

// loanSystems tries each loan system. The customer need be known to only one of them.
func (r *Report) loanSystems(ctx context.Context, systems []upstream.LoanSystem, cuid string) {
	var clashes reconcile.Clashes
	strangers := 0
	for _, system := range systems {
		name := submission.CoreName(system.Core)
		if !r.reached(name, system.URL(), system.Reach(ctx)) || cuid == "" {
			continue
		}
		loans, err := reconcile.ReadCustomer(ctx, system, cuid)
		if errors.Is(err, fault.NotFound) {
			strangers++
			if strangers < len(systems) {
				r.note(name+" listLoans", Skipped, "it does not know this customer; try its reads with one whom it knows")
				continue
			}
		}
		if r.add(name+" listLoans", system.URL(), forCustomer(cuid, err)) {
			r.figures(loans, name, system.URL(), &clashes)
			r.optionalReads(ctx, system, name, loans)
			r.offersAndRequests(ctx, system, name, cuid)
		}
	}
}

// optionalReads tries the documents and the payment links of the customer's first running loan.
func (r *Report) optionalReads(ctx context.Context, system upstream.LoanSystem, name string, loans []reconcile.Figures) {
	first := slices.IndexFunc(loans, isRunning)
	if first < 0 {
		r.note(name+" documents and payment links", Skipped, "this customer has no running loan")
		return
	}
	try := r.trying(name, system.URL())
	ref := loans[first].Ref()
	documents, err := system.Documents(ctx, ref)
	if try("listDocuments", err) && len(documents) > 0 {
		try("getDocument", errorOf(system.Document(ctx, ref, documents[0].ID)))
	}

	payable := loan.Payable(*ref.Loan).Amount
	if payable == nil || *payable == 0 {
		r.note(name+" listPaymentLinks", Skipped, "there is no amount to ask for")
		return
	}
	links, err := system.PaymentLinks(ctx, ref, *payable)
	if err == nil && len(links) == 0 {
		r.note(name+" listPaymentLinks", Skipped, "it is not turned on, or gave no link")
		return
	}
	try("listPaymentLinks", err)
}

func (r *Report) offersAndRequests(ctx context.Context, system upstream.LoanSystem, name, cuid string) {
	try := r.trying(name, system.URL())
	checked := loan.Checked{System: system}
	offers, err := checked.Offers(ctx, cuid)
	if try("listOffers", err) && len(offers) > 0 && len(offers[0].Terms) > 0 {
		try("previewOffer", errorOf(checked.Preview(ctx, cuid, smallestOf(offers[0]))))
	} else {
		r.note(name+" previewOffer", Skipped, "there is no offer to price")
	}
	try("listLoanRequests", errorOf(system.Requests(ctx, cuid)))
	try("findLoanRequest", absent(system.FindRequest(ctx, cuid, absentKey)))
}

// smallestOf is an offer's least amount, over its first term.
func smallestOf(offer contract.Offer) contract.OfferTerms {
	terms := contract.OfferTerms{Type: offer.Type, Amount: offer.MinAmount, TermMonths: offer.Terms[0]}
	if len(offer.ContractNumbers) > 0 {
		terms.ContractNumber = offer.ContractNumbers[0]
	}
	return terms
}
