package api

import (
	"context"
	"fmt"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

// The figures of rig.Loan, worked out from the formulas in docs/qa.md.
const instalment = 1_586_133

func overdue() J { return J{"loans": []J{rig.Loan("0123/2026/HĐTD", 4)}} }

func pathOf(b *rig.Borrower) string { return "/loans/" + url.PathEscape(b.Who.Contract) }

func TestALoanItsScheduleAndItsHistory(t *testing.T) {
	b := rig.New(t).Borrower()
	b.Get(pathOf(b)).Has(J{
		"status": "active", "currency": "VND", "loanAmount": 30_000_000, "disbursementDate": "2026-01-15", "termMonths": 24,
		"annualInterestRate": "24", "monthlyPaymentDay": 15, "maturityDate": "2028-01-15", "amountDue": 0, "amountPastDue": 0,
		"nextPaymentAmount": instalment, "nextPaymentDate": "2026-07-15", "stale": false,
	})
	b.Get(pathOf(b) + "/schedule").Has(J{
		"instalments.#": 24, "instalments.0.interest": 611_507, "instalments.0.principal": instalment - 611_507,
		"instalments.0.dueDate": "2026-02-15", "instalments.4.status": "paid", "instalments.5.status": "upcoming",
	})
	b.Get(pathOf(b) + "/payments").Has(J{"payments.#": 5, "payments.0.date": "2026-06-15", "payments.0.amount": instalment})
}

func TestNoLoansIsAnEmptyListAndAPaidOffLoanIsClosed(t *testing.T) {
	w := rig.New(t)
	w.Borrower(J{"loans": []J{}}).Get("/loans").Has(J{"loans": []J{}})
	paidOff := w.Borrower(J{"loans": []J{rig.With(rig.Loan("OLD", 24), J{"disbursementDate": "2023-01-15"})}})
	paidOff.Get("/loans/OLD").Has(J{"status": "closed", "nextPaymentDate": nil, "totalOutstanding": 0})
	paidOff.Get("/loans/OLD/payment-qr").Is(200, "NOTHING_TO_PAY")
}

func TestLongLoansAndManyLoansComeWhole(t *testing.T) {
	loans := []J{rig.With(rig.Loan("LONG", 5), J{"termMonths": 360, "annualInterestRate": "9.75"})}
	for i := range 49 {
		loans = append(loans, rig.Loan(fmt.Sprint("L", i), 5))
	}
	b := rig.New(t).Borrower(J{"loans": loans})
	b.Get("/loans").Has(J{"loans.#": 50, "loans.0.annualInterestRate": "9.75"})
	b.Get("/loans/LONG/schedule").Has(J{"instalments.#": 360, "instalments.359.dueDate": "2056-01-15"})
}

func TestAPaymentLowersTheAmountDueAndAReversalIsMarked(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower(overdue())
	due := b.Get(pathOf(b)).Has(J{"status": "overdue", "overdueSince": "2026-06-15"}).Get("amountDue").Int()
	require.Greater(t, due, int64(instalment), "late charges come on top")
	payment := w.Mocks.QA("POST", "/payments", J{"cuid": b.Who.CUID, "contractNumber": b.Who.Contract, "amount": 500_000})
	b.Get(pathOf(b)).Has(J{"amountDue": due - 500_000})
	w.Mocks.QA("POST", "/payments/"+payment.Get("reference").Str+"/reversal", nil)
	b.Get(pathOf(b)).Has(J{"amountDue": due})
	b.Get(pathOf(b) + "/payments").Has(J{"payments.0.amount": 500_000, "payments.0.reversed": true, "payments.1.reversed": false})
}

func TestHomeShowsWhatAnswered(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower()
	b.Get("/home").Has(J{"customer.fullName": b.Who.Name, "consent.status": "given", "unavailable": []string{}})
	w.Mocks.Fault("crm", "error")
	w.Mocks.Fault("consent", "garbage")
	b.Login(rig.Password).OK().Has(J{"is_verify": true})
	b.Get("/home").Has(J{"customer": nil, "loans.#": 1, "unavailable": []string{"crm", "consent"}})
	b.Get("/me").OK()
}

func TestTheLastGoodCopyIsMarkedAndNoCopyIsUnavailable(t *testing.T) {
	w := rig.New(t, "SOVAY_UPSTREAMS_LOAN_READ_DEADLINE=500ms", "SOVAY_UPSTREAMS_LOAN_BREAKER_MIN_CALLS=1000")
	b, fresh := w.Borrower(overdue()), w.Borrower()
	paths := []string{"/home", "/loans", pathOf(b), pathOf(b) + "/schedule", pathOf(b) + "/payments", pathOf(b) + "/repayment", pathOf(b) + "/payment-qr"}
	due := b.Get("/loans").Get("loans.0.amountDue").Int()
	for _, path := range paths {
		b.Get(path).Has(J{"stale": false})
	}
	for _, mode := range []string{"error", "garbage", "closed", "hang"} {
		w.Mocks.Fault("loan", mode)
		for _, reply := range rig.AtOnce(len(paths), func(i int) rig.Reply { return b.Get(paths[i]) }) {
			require.NotEmpty(t, reply.OK().Has(J{"stale": true}).Text("asOf"))
		}
		b.Get("/loans").Has(J{"loans.0.amountDue": due})
		b.Get(pathOf(b)+"/settlement-quote").Is(503, "UNAVAILABLE")
		fresh.Get("/loans").Is(503, "UNAVAILABLE")
		fresh.Get("/home").Has(J{"loans": nil, "unavailable": []string{"loan"}})
		require.False(t, fresh.Get(pathOf(b)+"/schedule").Succeeded(), "a copy is its owner's alone")
	}
}

func TestFailuresOpenTheBreakerButClientsThatHangUpDoNot(t *testing.T) {
	w := rig.New(t, "SOVAY_UPSTREAMS_LOAN_BREAKER_MIN_CALLS=4", "SOVAY_UPSTREAMS_LOAN_BREAKER_PROBE_AFTER=1h")
	borrowers := []*rig.Borrower{w.Borrower(), w.Borrower()}
	calls := func() int64 { return w.Mocks.QA("GET", "/calls", nil).Get("loan").Int() }

	w.Mocks.Fault("loan", "hang")
	leaving, hangUp := context.WithCancel(t.Context())
	gone := make(chan []rig.Reply)
	go func() {
		gone <- rig.AtOnce(20, func(i int) rig.Reply {
			phone := borrowers[i%2].With(nil)
			phone.Context = leaving
			return phone.Get("/loans")
		})
	}()
	rig.Await(t, "the calls to arrive", func() bool { return calls() == 20 })
	hangUp()
	require.Equal(t, map[string]int{"NO_REPLY": 20}, rig.Tally(<-gone))
	w.Mocks.Fault("loan", "ok")
	borrowers[0].Get("/loans").Has(J{"stale": false})

	w.Mocks.Fault("loan", "error")
	for i := range 20 {
		borrowers[i%2].Get("/loans")
	}
	require.Less(t, calls(), int64(30))
	_, metrics, _ := rig.Fetch(t, w.AdminURL+"/metrics")
	require.Contains(t, metrics, `sovay_breaker_open{system="loan"} 1`)
}

func TestQuickViewIsOptInAndForOneDevice(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower()
	b.Get("/quick-view").Is(404, "NOT_FOUND")
	b.Put("/quick-view", J{"enabled": true}).OK()
	shown := b.With(J{"Authorization": ""}).Get("/quick-view").Has(J{"dues.0.amount": instalment, "dues.0.date": "2026-07-15"})
	require.NotContains(t, shown.Body, b.Who.Contract)
	w.Phone().Get("/quick-view?username="+b.Who.Username).Is(404, "NOT_FOUND")
}
