package api

import (
	"net/http"
	"slices"

	"sovay/gateway/internal/contract"
)

func (s *Server) requestRoutes() {
	s.route(http.MethodGet, "/offers", loggedIn, result(s.Loans.Offers))
	s.route(http.MethodPost, "/offers/:type/estimate", loggedIn, withBody(func(r *request, in contract.LoanTermsInput) (any, error) {
		return s.Loans.Estimate(r.ctx, r.caller, contract.OfferType(r.param("type")), in)
	}))
	s.route(http.MethodPost, "/offers/:type/preview", loggedIn, withBody(func(r *request, in contract.LoanRequestInput) (any, error) {
		return s.Loans.Preview(r.ctx, r.caller, contract.OfferType(r.param("type")), in)
	}))
	s.route(http.MethodPost, "/requests/additional-loan", loggedIn, s.requestLoan(contract.OfferTypeAdditionalLoan))
	s.route(http.MethodPost, "/requests/top-up", loggedIn, s.requestLoan(contract.OfferTypeTopUp))
	s.route(http.MethodPost, "/requests/preferential-loan", loggedIn, s.requestLoan(contract.OfferTypePreferentialLoan))
	s.route(http.MethodPost, "/requests/settlement", loggedIn, resultWithKey(s.Loans.RequestSettlement))
	s.route(http.MethodPost, "/requests/contact", loggedIn, resultWithKey(s.Profile.ChangeContact))
	s.route(http.MethodPost, "/requests/address", loggedIn, resultWithKey(s.Profile.ChangeAddress))
	s.route(http.MethodPost, "/requests/identity-card", loggedIn, s.changeIdentityCard)
	s.route(http.MethodPost, "/requests/confirmation", loggedIn, actionWithBody(s.Confirmations.Confirm))

	s.route(http.MethodGet, "/requests", loggedIn, func(r *request) (any, error) {
		return s.Submissions.History(r.ctx, r.caller, contract.RequestType(r.QueryParam("type")))
	})
	s.route(http.MethodGet, "/requests/pending", loggedIn, func(r *request) (any, error) {
		kind := contract.RequestType(r.QueryParam("type"))
		return s.Loans.Pending(r.ctx, r.caller, kind, r.QueryParam("contractNumber"))
	})
	s.route(http.MethodGet, "/requests/by-key/:key", loggedIn, func(r *request) (any, error) {
		return s.Submissions.ByKey(r.ctx, r.caller, r.param("key"))
	})
	s.route(http.MethodPost, "/requests/:id/cancellation", loggedIn, func(r *request) (any, error) {
		return s.Submissions.Cancel(r.ctx, r.caller, r.param("id"))
	})
	s.route(http.MethodGet, "/requests/:id", loggedIn, func(r *request) (any, error) {
		return s.Submissions.Get(r.ctx, r.caller, r.param("id"))
	})
}

func (s *Server) requestLoan(kind contract.OfferType) handler {
	return withBody(func(r *request, in contract.LoanRequestInput) (any, error) {
		return s.Loans.RequestLoan(r.ctx, r.caller, r.idempotencyKey(), kind, in)
	})
}

func (s *Server) changeIdentityCard(r *request) (any, error) {
	form, err := r.upload()
	if err != nil {
		return nil, err
	}
	in := contract.IdentityCardForm{
		NationalID: string(form.take("nationalId")),
		IssueDate:  string(form.take("issueDate")),
		Password:   string(form.take("password")),
		Pin:        string(form.take("pin")),
		Passkey:    string(form.take("passkey")),
		Front:      form.take("front"),
		Back:       form.take("back"),
	}
	in.Other = slices.Concat(form["front"], form["back"], form["other"])
	return s.Profile.ChangeIdentityCard(r.ctx, r.caller, r.idempotencyKey(), in)
}
