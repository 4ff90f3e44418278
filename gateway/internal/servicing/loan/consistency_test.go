package loan

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

// lateLoan is sound until the JSON changes it.
func lateLoan(t *testing.T, changes string) contract.Loan {
	var loan contract.Loan
	require.NoError(t, json.Unmarshal([]byte(`{
		"contractNumber": "L1", "status": "overdue", "currency": "VND", "loanAmount": 9000,
		"disbursementDate": "2026-01-15", "maturityDate": "2027-01-15", "amountDue": 1100, "amountPastDue": 1000,
		"nextPaymentAmount": 900, "nextPaymentDate": "2026-07-15", "totalOutstanding": 5000}`), &loan))
	require.NoError(t, json.Unmarshal([]byte(changes), &loan))
	return loan
}

func TestFiguresThatCannotBeRightAreRefused(t *testing.T) {
	for changes, named := range map[string]string{
		`{"amountDue": 999}`:                "amountDue: is below amountPastDue",
		`{"amountDue": null}`:               "amountDue: is missing",
		`{"currency": null}`:                "currency: is missing",
		`{"status": "closed"}`:              "amountDue: is asked for on a closed loan",
		`{"closedByRescheduling": true}`:    "closedByRescheduling: is set on a loan that is not closed",
		`{"maturityDate": "2026-01-14"}`:    "maturityDate: is before disbursementDate",
		`{"dueParts": {"principal": 1099}}`: "dueParts: do not add up",
		`{"cuid": "C2"}`:                    "cuid: is another customer's",
	} {
		err := checkLoans([]contract.Loan{lateLoan(t, changes)}, "C1")
		require.ErrorIs(t, err, fault.Unavailable, changes)
		require.ErrorContains(t, err, "/loans/0/"+named)
	}
	twice := []contract.Loan{lateLoan(t, `{}`), lateLoan(t, `{}`)}
	require.ErrorContains(t, checkLoans(twice, "C1"), "/loans/1/contractNumber: is listed twice")
}

func TestWhatSomeCoreReallyDoesIsAccepted(t *testing.T) {
	for why, changes := range map[string]string{
		"the outstanding total is principal alone":  `{"totalOutstanding": 800}`,
		"interest has outgrown the loan":            `{"totalOutstanding": 20000}`,
		"a late loan is active in its grace period": `{"status": "active"}`,
		"the flag waits for the nightly job":        `{"amountDue": 0, "amountPastDue": 0}`,
		"a written-off debt is still collected":     `{"status": "written_off"}`,
	} {
		require.NoError(t, checkLoans([]contract.Loan{lateLoan(t, changes)}, "C1"), why)
	}
}

func TestWhatIsPayable(t *testing.T) {
	for changes, wanted := range map[string]string{
		`{"overdueSince": "2026-06-15"}`:           `"amount": 1100, "date": "2026-06-15", "dueNow": true, "overdue": true`,
		`{"status": "active"}`:                     `"amount": 1100, "date": null, "dueNow": true, "overdue": true`,
		`{"status": "active", "amountPastDue": 0}`: `"amount": 1100, "date": "2026-07-15", "dueNow": true, "overdue": false`,
		`{"amountDue": 0, "amountPastDue": 0}`:     `"amount": 900, "date": "2026-07-15", "dueNow": false, "overdue": false`,
	} {
		due, err := json.Marshal(Payable(lateLoan(t, changes)))
		require.NoError(t, err)
		require.JSONEq(t, "{"+wanted+"}", string(due), changes)
	}
}

func TestTheOtherRepliesAreHeldToTheirOwnFiguresAndTheLoans(t *testing.T) {
	ref := Ref{Loan: new(lateLoan(t, `{}`))}
	schedule := func(instalment contract.Instalment) error {
		instalment.Status = contract.InstalmentStatusPaid
		instalment.Total = 900
		return checkSchedule(ref, contract.LoanSchedule{Currency: "VND", Instalments: []contract.Instalment{instalment}})
	}
	require.NoError(t, schedule(contract.Instalment{Remaining: new(int64(1))}), "a core may forgive a small remainder")
	require.ErrorContains(t, schedule(contract.Instalment{Remaining: new(int64(900))}), "all of it remains")
	require.ErrorContains(t, schedule(contract.Instalment{Outcome: contract.InstalmentOutcomeWrittenOff}), "written off")
	require.ErrorContains(t, checkCurrency("listPayments", ref, "USD"), "/currency")
	require.NoError(t, checkQuote(contract.SettlementQuote{RemainingPrincipal: 10, ResidualMoney: 3, Total: 7}))
	require.ErrorContains(t, checkQuote(contract.SettlementQuote{RemainingPrincipal: 10, Total: 7}), "/total")
	require.ErrorContains(t, checkOffers([]contract.Offer{{MinAmount: 2, MaxAmount: 1}}), "/offers/0/minAmount")
	require.ErrorContains(t, checkPreview(contract.OfferPreview{Instalment: 2, TotalRepayment: 1}), "/instalment")
}
