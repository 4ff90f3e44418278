package api

import "net/http"

func (s *Server) loanRoutes() {
	loans := s.Loans
	files := s.Statements
	oneLoan := func(path string, handle func(r *request, contractNumber string) (any, error)) {
		s.route(http.MethodGet, "/loans/:contract"+path, loggedIn, func(r *request) (any, error) {
			return handle(r, r.param("contract"))
		})
	}
	s.route(http.MethodGet, "/home", loggedIn, result(s.Home.Get))
	s.route(http.MethodGet, "/loans", loggedIn, func(r *request) (any, error) { return loans.List(r.ctx, r.caller.CUID) })
	oneLoan("", func(r *request, number string) (any, error) { return loans.Get(r.ctx, r.caller.CUID, number) })
	oneLoan("/schedule", func(r *request, number string) (any, error) { return loans.Schedule(r.ctx, r.caller.CUID, number) })
	oneLoan("/payments", func(r *request, number string) (any, error) { return loans.Payments(r.ctx, r.caller.CUID, number) })
	oneLoan("/repayment", func(r *request, number string) (any, error) {
		return loans.Repayment(r.ctx, r.caller.CUID, number, r.caller.Language)
	})
	s.route(http.MethodGet, "/loans/:contract/payment-watch", watching, func(r *request) (any, error) {
		return loans.WatchPayments(r.ctx, r.caller.CUID, r.param("contract"))
	})
	oneLoan("/payment-links", func(r *request, number string) (any, error) {
		return loans.PaymentLinks(r.ctx, r.caller.CUID, number, r.QueryParam("amount"))
	})
	oneLoan("/receipt.pdf", func(r *request, number string) (any, error) {
		return files.Receipt(r.ctx, r.caller, number, r.QueryParam("payment"))
	})
	oneLoan("/payment-qr", func(r *request, number string) (any, error) {
		if purpose := r.QueryParam("for"); purpose != "" {
			return loans.QRFor(r.ctx, r.caller.CUID, number, purpose, r.QueryParam("amount"))
		}
		return loans.PaymentQR(r.ctx, r.caller.CUID, number, r.QueryParam("amount"))
	})
	s.route(http.MethodGet, "/settlements", loggedIn, result(loans.Settlements))
	oneLoan("/settlement-quote", func(r *request, number string) (any, error) {
		return loans.Quote(r.ctx, r.caller.CUID, number, r.QueryParam("date"))
	})
	oneLoan("/statement.pdf", func(r *request, number string) (any, error) { return files.Statement(r.ctx, r.caller, number) })
	oneLoan("/documents", func(r *request, number string) (any, error) { return loans.Documents(r.ctx, r.caller.CUID, number) })
	oneLoan("/documents/:id", func(r *request, number string) (any, error) {
		return files.Document(r.ctx, r.caller, number, r.param("id"))
	})
	oneLoan("/schedule.csv", func(r *request, number string) (any, error) {
		if r.QueryParam("for") == "spreadsheet" {
			return files.Spreadsheet(r.ctx, r.caller, number)
		}
		return files.Schedule(r.ctx, r.caller, number)
	})
	oneLoan("/due-dates.ics", func(r *request, number string) (any, error) { return files.DueDates(r.ctx, r.caller, number) })

	s.route(http.MethodGet, "/quick-view", public, s.quickView)
}

func (s *Server) quickView(r *request) (any, error) {
	owner, err := s.Security.QuickViewer(r.ctx, r.caller.Visitor, r.QueryParam("username"))
	if err != nil {
		return nil, err
	}
	view, err := s.Loans.QuickView(r.ctx, owner.CUID)
	view.Username = owner.Username
	return view, err
}
