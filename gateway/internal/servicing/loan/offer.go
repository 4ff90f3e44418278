package loan

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/shown"
)

// ErrNotEligible is a loan that the loan system does not offer to this borrower, or on this contract.
var ErrNotEligible = fault.New(fault.Rejected, "NOT_ELIGIBLE")

// Offers lists what the caller may borrow, if they have agreed to see offers and are not late with a payment.
func (s *Service) Offers(ctx context.Context, caller borrower.Caller) (contract.Offers, error) {
	consent, err := s.Consents.Consent(ctx, caller.CUID)
	hasConsentSystem := !errors.Is(err, fault.Unsupported)
	if hasConsentSystem && (err != nil || !consent.OffersAllowed) {
		return contract.Offers{Offers: []contract.ShownOffer{}, Hidden: true}, err
	}
	late, err := s.withholdsOffers(ctx, caller.CUID)
	if late || err != nil {
		return contract.Offers{Offers: []contract.ShownOffer{}, Late: late}, err
	}
	out := contract.Offers{Offers: []contract.ShownOffer{}}
	var offers []contract.Offer
	var failure error
	for _, said := range s.askForOffers(ctx, caller.CUID) {
		earlier := offers
		for _, offer := range said.value {
			// A request that names no contract goes to the first core that offers its type, so no other's offer is shown.
			taken := slices.ContainsFunc(earlier, func(other contract.Offer) bool { return other.Type == offer.Type })
			if !needsNoContract(offer) || (!taken && failure == nil) {
				offers = append(offers, offer)
			}
		}
		failure = cmp.Or(failure, said.err)
	}
	if len(offers) == 0 {
		return out, failure // "No offer" would be a guess while a core is away.
	}
	out.Offers = convert.Each(offers, shown.Offer)
	return out, nil
}

func needsNoContract(offer contract.Offer) bool {
	return offer.Type == contract.OfferTypePreferentialLoan && len(offer.ContractNumbers) == 0
}

// askForOffers asks every core. One of several may have no offers at all, or not know the customer.
func (s *Service) askForOffers(ctx context.Context, cuid string) []answer[[]contract.Offer] {
	return askEach(s.Cores, func(core Core) ([]contract.Offer, error) {
		offers, err := core.Offers(ctx, cuid)
		if len(s.Cores) > 1 && (errors.Is(err, fault.NotFound) || errors.Is(err, fault.Unsupported)) {
			return nil, nil
		}
		return offers, err
	})
}

// findOffer gives the offer that a request takes up: that of its contract's core, or else of the first core that has one.
func (s *Service) findOffer(ctx context.Context, cuid string, request contract.LoanRequest) (Ref, contract.Offer, error) {
	ref := Ref{CUID: cuid}
	var finding sync.WaitGroup
	var findErr error
	if request.ContractNumber != "" {
		finding.Go(func() {
			defer fault.Recover(&findErr)
			ref, _, findErr = s.find(ctx, cuid, request.ContractNumber)
		})
	}
	answers := s.askForOffers(ctx, cuid)
	finding.Wait()
	if findErr != nil {
		return ref, contract.Offer{}, findErr
	}
	for i, core := range s.Cores {
		if request.ContractNumber != "" && core.Name != ref.core.Name {
			continue
		}
		if answers[i].err != nil {
			return ref, contract.Offer{}, answers[i].err
		}
		for _, offer := range answers[i].value {
			if covers(offer, request) {
				ref.core = core
				return ref, offer, nil
			}
		}
	}
	return ref, contract.Offer{}, ErrNotEligible
}

func covers(offer contract.Offer, request contract.LoanRequest) bool {
	return string(offer.Type) == string(request.Type) && len(offer.Terms) > 0 &&
		(len(offer.ContractNumbers) == 0 || slices.Contains(offer.ContractNumbers, request.ContractNumber))
}

// withholdsOffers tells whether a customer is too late with a payment to be offered more.
func (s *Service) withholdsOffers(ctx context.Context, cuid string) (bool, error) {
	if s.OffersWhenLate {
		return false, nil
	}
	all, err := s.list(ctx, cuid)
	late := slices.ContainsFunc(all.loans, func(listed listedLoan) bool {
		return listed.Status == contract.LoanStatusWrittenOff || (Running(listed.Loan) && Payable(listed.Loan).Overdue)
	})
	return late, err
}
