// Package loan shows a borrower their loans, and lets them pay, settle and borrow more.
// It never works out what is owed: every figure is the loan system's.
package loan

import (
	"context"
	"log/slog"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/limit"
	"sovay/gateway/internal/servicing/shown"
	"sovay/gateway/internal/servicing/submission"
)

// Ref names one customer's contract.
type Ref struct {
	CUID           string
	ContractNumber string
	Loan           *contract.Loan // as listed, where the list was read
	core           Core
	currency       string // of the offer or the quote that a request was checked against
	received       *contract.ReceivedPayment
}

// System is the lender's loan system.
type System interface {
	Archive
	// NamesOwners tells whether each reply about a contract says whose it is.
	NamesOwners() bool
	// UsesListedFigures tells whether a call about a loan may read more of Ref.Loan than its ids and currency.
	UsesListedFigures() bool
	Loans(ctx context.Context, cuid string) ([]contract.Loan, error)
	Schedule(ctx context.Context, ref Ref) (contract.LoanSchedule, error)
	Payments(ctx context.Context, ref Ref) (contract.LoanPayments, error)
	PaymentLinks(ctx context.Context, ref Ref, amount int64) ([]contract.PaymentLink, error)
	Quote(ctx context.Context, ref Ref, date string) (contract.SettlementQuote, error)
	Offers(ctx context.Context, cuid string) ([]contract.Offer, error)
	Preview(ctx context.Context, cuid string, terms contract.OfferTerms) (contract.OfferPreview, error)
	Submit(ctx context.Context, ref Ref, request contract.LoanRequest) (contract.FiledRequest, error)
}

// Consents says whether a customer wants offers.
type Consents interface {
	Consent(ctx context.Context, cuid string) (contract.Consent, error)
}

// Service takes the CUID of a caller who has been authenticated. A contract that is not theirs is fault.NotFound.
type Service struct {
	Cores       []Core // at least one
	Consents    Consents
	Notices     Notices // nil where the lender takes none
	Copies      *Copies
	Counters    limit.Counters
	Submissions *submission.Service
	Content     *content.Folder
	Log         *slog.Logger
	Now         func() time.Time
	// OffersWhenLate shows offers to a borrower who is overdue.
	OffersWhenLate bool
}

// List gives a customer's loans in all cores. Those of a core that is away come from its last good copy.
func (s *Service) List(ctx context.Context, cuid string) (contract.Loans, error) {
	all, err := s.list(ctx, cuid)
	loans := convert.Each(all.loans, func(listed listedLoan) contract.ShownLoan { return forBorrower(listed.ref(cuid)) })
	return contract.Loans{Loans: loans, AsOf: all.AsOf, Stale: all.Stale, Partial: all.partial}, err
}

func forBorrower(ref Ref) contract.ShownLoan {
	loan := shown.Loan(*ref.Loan, Payable(*ref.Loan))
	loan.Received = ref.received
	return loan
}

// Running tells whether a loan is being repaid.
func Running(loan contract.Loan) bool {
	return loan.Status == contract.LoanStatusActive || loan.Status == contract.LoanStatusOverdue
}

func lacksFigures(loan contract.Loan) bool { return Running(loan) && loan.Incomplete }

// Detail is a loan, and when its figures were read.
type Detail struct {
	contract.ShownLoan
	contract.Freshness
}

// Get gives one loan.
func (s *Service) Get(ctx context.Context, cuid, contractNumber string) (Detail, error) {
	ref, freshness, err := s.find(ctx, cuid, contractNumber)
	if err != nil {
		return Detail{}, err
	}
	return Detail{ShownLoan: forBorrower(ref), Freshness: freshness}, nil
}
