// Package server puts the mock systems and the QA routes on one address.
package server

import (
	"net/http"
	"time"

	"sovay/upstream-mocks/internal/consent"
	"sovay/upstream-mocks/internal/crm"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/loan"
	"sovay/upstream-mocks/internal/messaging"
	"sovay/upstream-mocks/internal/qa"
	"sovay/upstream-mocks/internal/service"
)

// New serves a fresh lender with the demo customers.
func New(now func() time.Time, addresses crm.Addresses) (http.Handler, error) {
	books, err := lender.New(now)
	if err != nil {
		return nil, err
	}
	mux, board := http.NewServeMux(), service.NewSwitchboard()
	board.Mount(mux, books, "loan", loan.Routes())
	board.Mount(mux, books, "crm", crm.Routes(addresses))
	board.Mount(mux, books, "consent", consent.Routes())
	board.Mount(mux, books, "messaging", messaging.Routes())
	for _, route := range qa.Routes(board) {
		mux.Handle(route.Pattern, route.Handler(books))
	}
	for _, page := range []string{"GET /{$}", "GET /qa", "GET /qa/{$}"} {
		mux.Handle(page, qa.Inbox(books))
	}
	return mux, nil
}
