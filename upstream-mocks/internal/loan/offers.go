package loan

import (
	"slices"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

const (
	minOffer = 10_000_000
	maxOffer = 100_000_000
	minTerm  = 12
	maxTerm  = 48
	// A top-up needs a record of payments on the loan that it adds to.
	instalmentsBeforeTopUp = 3
)

func listOffers(call service.Call, customer *lender.Customer) (any, error) {
	out := contract.CustomerOffers{CUID: customer.CUID, Offers: []contract.Offer{}}
	loans := Summaries(customer, call.Lender.Today(customer.CUID))
	writtenOff := slices.ContainsFunc(loans, func(loan contract.Loan) bool { return loan.Status == contract.LoanStatusWrittenOff })
	if !customer.MayBorrow || writtenOff {
		return out, nil
	}
	var all, seasoned []string
	for _, loan := range loans {
		all = append(all, loan.ContractNumber)
		if loan.Status == contract.LoanStatusActive && *loan.PaidInstalments >= instalmentsBeforeTopUp {
			seasoned = append(seasoned, loan.ContractNumber)
		}
	}
	var terms []int
	for months := minTerm; months <= maxTerm; months++ {
		terms = append(terms, months)
	}
	offer := func(kind contract.OfferType, contracts []string) {
		out.Offers = append(out.Offers, contract.Offer{
			Type: kind, Currency: currency, MinAmount: minOffer, MaxAmount: maxOffer, Terms: terms,
			AnnualInterestRate: lender.OfferRates[kind], ContractNumbers: contracts,
			EmailOptional: kind != contract.OfferTypeAdditionalLoan,
		})
	}
	offer(contract.OfferTypePreferentialLoan, []string{})
	if len(seasoned) > 0 {
		offer(contract.OfferTypeTopUp, seasoned)
	}
	if len(all) > 0 {
		offer(contract.OfferTypeAdditionalLoan, all)
	}
	return out, nil
}

func preview(call service.Call, in contract.OfferTerms) (any, error) {
	rate := lender.OfferRates[in.Type]
	terms, err := lender.NewTerms(in.Amount, rate, in.TermMonths, call.Lender.Today(call.PathValue("cuid")))
	if err != nil {
		return nil, err
	}
	out := contract.OfferPreview{Currency: currency, Instalment: terms.LevelPayment(), AnnualInterestRate: rate}
	for _, instalment := range terms.Schedule() {
		out.TotalInterest += instalment.Interest
		out.TotalRepayment += instalment.Total()
	}
	return out, nil
}

func submit(call service.Call, in contract.LoanRequest) (any, error) {
	request := contract.HeldRequest{
		CUID:           call.PathValue("cuid"),
		Key:            in.Key,
		Type:           in.Type,
		ContractNumber: in.ContractNumber,
		Amount:         in.Amount,
		TermMonths:     in.TermMonths,
	}
	if err := call.Decode(&request.Details); err != nil {
		return nil, err
	}
	return call.File(request)
}
