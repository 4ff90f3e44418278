package integration

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"sovay/gateway/test/rig"
)

func TestFineractDongWithTwoPlacesAreNotHundredths(t *testing.T) {
	core := startFineract(t)
	loan := core.hold(fineractFile(t, "loan-vnd-two-places"))
	core.Get(loan).Has(J{"loanAmount": 3_000_000, "nextPaymentAmount": 1_060_000, "totalOutstanding": 3_120_000})
	core.Get(loan + "/payment-qr").Has(J{"amount": 1_060_000})
}

func TestFineractArrearsAreDueBeforeItsSummaryCountsThem(t *testing.T) {
	core := startFineract(t)
	lag := gjson.Parse(rig.Read(t, "testdata/fineract/arrears-lag.json"))
	var periods []J
	for i, period := range lag.Get("periods").Array() {
		periods = append(periods, J{
			"period": i + 1, "dueDate": fineractDate(int(period.Get("dueInDays").Int())), "principalDue": period.Get("total").Int(),
			"totalDueForPeriod": period.Get("total").Int(), "totalOutstandingForPeriod": period.Get("unpaid").Int(),
		})
	}
	loan := core.hold(rig.With(fineractFile(t, "loan-vnd-two-places"),
		J{"summary": lag.Get("summary").Value(), "repaymentSchedule": J{"periods": periods}}))
	want := lag.Get("want").Int()
	core.Get(loan).Has(J{"status": "overdue", "amountDue": want, "amountPastDue": want, "overdueSince": "2026-12-22"})
	core.Get(loan + "/payment-qr").Has(J{"amount": want})

	core.answer("GET /loans/1/transactions/template foreclosure",
		J{"amount": 2_175_000.07, "principalPortion": 2_170_000, "penaltyChargesPortion": 5_000.07})
	core.Get(loan + "/settlement-quote").Has(J{"overdueDebt": want, "remainingPrincipal": 1_070_000, "latePenalty": 5_001, "total": 2_175_001})
}

func TestFineractHistoryHoldsDownPaymentsAndChargebacks(t *testing.T) {
	core := startFineract(t)
	history := func(name string) rig.Reply {
		loan := rig.With(fineractFile(t, "loan-vnd-two-places"), J{"transactions": fineractFile(t, name)["transactions"]})
		return core.Get(core.hold(loan) + "/payments")
	}
	history("other-payments").Has(J{
		"payments.#.date": []string{"2026-04-02", "2026-03-02"}, "payments.#.amount": []int{1_100_000, 3_000_000},
		"payments.1.purpose": "down_payment",
	})
	history("money-taken-back").Has(J{
		"payments.#.amount": []int{1_150_000, 1_100_000}, "payments.#.reversed": []bool{false, false},
		"adjustments.#.amount": []int{1_150_000}, "adjustments.0.kind": "returned", "adjustments.0.cause": "chargeback",
	})
}

func TestFineractTypesAreKnownByTheirFlagsToo(t *testing.T) {
	core := startFineract(t)
	var transactions []J
	for i, flag := range []string{"accrual", "chargePayment", "recoveryRepayment", "refund", "chargeAdjustment"} {
		transactions = append(transactions, J{"type": J{flag: true}, "date": fineractDate(-i), "amount": 1000 * i, "manuallyReversed": false})
	}
	loan := core.hold(rig.With(fineractFile(t, "loan-vnd-two-places"), J{"transactions": transactions}))
	core.Get(loan + "/payments").Has(J{
		"payments.#.purpose": []string{"charge", "recovery"}, "adjustments.#.kind": []string{"returned", "credit"},
	})
}

func TestFineractLoansThatEndedInOtherWays(t *testing.T) {
	core := startFineract(t)
	writtenOff := core.hold(fineractFile(t, "loan-written-off"))
	core.Get(writtenOff).Has(J{"status": "written_off"})
	core.Get(writtenOff + "/schedule").Has(J{"instalments.0.outcome": "written_off", "instalments.0.status": "overdue"})
	core.Get(core.hold(fineractFile(t, "loan-overpaid"))).Has(J{"status": "closed", "amountOverpaid": 500_000})
	rescheduled := core.hold(rig.With(fineractFile(t, "loan-vnd-two-places"), J{"status": J{"id": 602}}))
	core.Get(rescheduled).Has(J{"status": "closed", "closedByRescheduling": true, "amountDue": nil})
	core.Get(rescheduled + "/schedule").Has(J{"instalments.@reverse.0.movedToNewTerms": true})
}

func TestFineractPeriodsOfOneDayAreOnePayment(t *testing.T) {
	core := startFineract(t)
	loan := core.hold(fineractFile(t, "loan-two-periods-one-day"))
	core.Get(loan).Has(J{"nextPaymentAmount": 3_060_000, "nextPaymentDate": "2026-12-30"})
	core.Get(loan + "/payment-qr").Has(J{"amount": 3_060_000})
	core.Get(loan + "/schedule").Has(J{"instalments.0.downPayment": true})
}

func TestFineractLoanWithoutItsDetailShowsNoAmounts(t *testing.T) {
	core := startFineract(t)
	core.hold(fineractFile(t, "loan-vnd-two-places"))
	core.refuse("GET /loans/1", http.StatusInternalServerError, nil)
	core.Get("/loans").Has(J{"loans.0.incomplete": true, "loans.0.amountDue": nil})
}

func TestFineractLoanOfAnotherClientIsNeverShown(t *testing.T) {
	core := startFineract(t)
	core.hold(rig.With(fineractFile(t, "loan-vnd-two-places"), J{"clientId": 2}))
	core.Get("/loans").Is(http.StatusServiceUnavailable, "UNAVAILABLE")
}

func TestFineractQuoteChargesInterestToItsDateOnly(t *testing.T) {
	core := startFineract(t)
	fields := fineractFile(t, "loan-no-recalculation")
	loan := core.hold(fields)
	core.answer("GET /loans/3/transactions/template prepayLoan", fineractFile(t, "prepay-no-recalculation"))
	core.answer("GET /loans/3/transactions/template foreclosure",
		J{"amount": 24_464_000, "principalPortion": 24_000_000, "interestPortion": 464_000})
	core.Get(loan).Has(J{"quoteUntil": "2026-12-25"})
	core.Get(loan + "/settlement-quote").Has(J{"interestToDate": 464_000, "total": 24_464_000})
	require.False(t, core.Get(loan+"/settlement-quote?date=2026-12-28").Succeeded())

	core.hold(rig.With(fields, J{"isInterestRecalculationEnabled": true}))
	core.answer("GET /loans/3/transactions/template prepayLoan",
		J{"amount": 24_511_000, "principalPortion": 24_000_000, "interestPortion": 511_000})
	require.False(t, core.Get(loan).OK().Get("quoteUntil").Exists())
	core.Get(loan + "/settlement-quote?date=2026-12-28").Has(J{"interestToDate": 511_000, "settlementDate": "2026-12-28"})
}

// offer has the stand-in lend on a product, and gives a sound application.
func (f *fineractStandIn) offer(product J) J {
	f.hold(fineractFile(f.T, "loan-vnd-two-places"))
	f.answer("GET /loanproducts/1", product)
	f.answer("POST /loans calculateLoanSchedule", fineractFile(f.T, "preview-down-payment"))
	f.answer("POST /loans", J{"loanId": 9})
	return rig.With(f.Application(), J{"contractNumber": "L1", "termMonths": 18})
}

func TestFineractApplicationTakesAnyTermAndTheProductsFee(t *testing.T) {
	core := startFineract(t)
	application := core.offer(fineractFile(t, "product-with-fee"))
	core.Get("/offers").Has(J{"offers.0.minAmount": 5_000_000, "offers.0.terms.#": 31, "offers.0.terms.0": 6, "offers.0.terms.30": 36})
	core.Post("/offers/additional_loan/preview", application).Has(J{"instalment": 1_418_394, "totalInterest": 2_020_732})
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "submitted", "reference": "9"})
	for _, route := range []string{"POST /loans calculateLoanSchedule", "POST /loans"} {
		require.JSONEq(t, `[1, "20000000", 18, [{"chargeId": 3, "amount": 12000}], "2026-12-25"]`,
			core.sent(route).Get("[clientId,principal,numberOfRepayments,charges,expectedDisbursementDate]").Raw)
	}
	require.True(t, strings.HasPrefix(core.sent("POST /loans").Get("externalId").Str, "sovay-"))
}

func TestFineractApplicationOnAHolidayIsPaidOutOnTheNextWorkingDay(t *testing.T) {
	core := startFineract(t)
	application := core.offer(fineractFile(t, "product-with-fee"))
	core.answer("GET /workingdays", J{"recurrence": "FREQ=WEEKLY;INTERVAL=1;BYDAY=MO,TU,WE,TH,FR"})
	core.answer("GET /holidays", []J{
		{"fromDate": fineractDate(-1), "toDate": fineractDate(0), "status": J{"id": 300}},
		{"fromDate": fineractDate(3), "toDate": fineractDate(3), "status": J{"id": 100}},
	})
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "submitted"})
	require.JSONEq(t, `["2026-12-25", "2026-12-28"]`, core.sent("POST /loans").Get("[submittedOnDate,expectedDisbursementDate]").Raw)
}

func TestFineractApplicationAtAFloatingRate(t *testing.T) {
	core := startFineract(t)
	application := core.offer(rig.With(fineractFile(t, "product-with-fee"), J{
		"annualInterestRate": nil, "interestRatePerPeriod": nil, "isLinkedToFloatingInterestRates": true, "floatingRateId": 4,
		"interestRateDifferential": 2.1, "defaultDifferentialLendingRate": 3.2, "isFloatingInterestRateCalculationAllowed": true,
	}))
	core.answer("GET /floatingrates/4", J{"ratePeriods": []J{
		{"fromDate": fineractDate(-90), "interestRate": 9, "isActive": true},
		{"fromDate": fineractDate(-9), "interestRate": 10, "isActive": true},
		{"fromDate": fineractDate(9), "interestRate": 11, "isActive": true},
	}})
	core.Get("/offers").Has(J{"offers.0.annualInterestRate": "15.3"})
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "submitted"})
	require.JSONEq(t, `{"isFloatingInterestRate": true, "interestRateDifferential": 3.2}`,
		core.sent("POST /loans").Get("{isFloatingInterestRate,interestRateDifferential,interestRatePerPeriod}").Raw)
}

func TestFineractLockConflictCanBeTriedAgain(t *testing.T) {
	core := startFineract(t)
	application := core.offer(fineractFile(t, "product-with-fee"))
	core.refuse("POST /loans", http.StatusConflict, fineractFile(t, "error-409-conflict"))
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "failed"})
	core.answer("POST /loans", J{"loanId": 9})
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "submitted"})
}

func TestFineractRefusesInTheBorrowersLanguage(t *testing.T) {
	core := startFineract(t)
	application := core.offer(fineractFile(t, "product-with-fee"))
	core.refuse("POST /loans", http.StatusForbidden, J{
		"userMessageGlobalisationCode": "validation.msg.domain.rule.violation",
		"errors":                       []J{{"userMessageGlobalisationCode": "error.msg.loan.application.disbursement.date.on.holiday"}},
	})
	require.Contains(t, core.Submit(rig.Apply, "fineract-key", application).Is(200, "NOT_APPROVED").Description, "ngày nghỉ")
}

func TestFineractApplicationWhoseReplyWasLostIsFoundByItsKey(t *testing.T) {
	core := startFineract(t)
	application := core.offer(fineractFile(t, "product-with-fee"))
	core.refuse("POST /loans", http.StatusBadGateway, nil)
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "unknown"})
	filed := J{
		"id": 9, "clientId": 1, "externalId": core.sent("POST /loans").Get("externalId").Str,
		"status": J{"id": 100}, "timeline": J{"submittedOnDate": fineractDate(0)},
	}
	core.answer("GET /loans", J{"pageItems": []J{rig.With(filed, J{"id": 8, "clientId": 2}), filed}})
	core.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "submitted", "reference": "9"})
	core.answer("GET /clients/1/accounts", J{"loanAccounts": []J{rig.With(filed, J{"status": J{"id": 500}})}})
	core.Get("/requests").Has(J{"requests.#.status": []string{"rejected"}})
}

func TestFineractInstalmentsOfThirtyYearsAddUpDespiteFractions(t *testing.T) {
	core := startFineract(t)
	var periods []J
	for number := 1; number <= 360; number++ {
		periods = append(periods, J{
			"period": number, "dueDate": fineractDate(30 * number),
			"principalDue": 33_453.07, "totalDueForPeriod": 33_453.07, "totalOutstandingForPeriod": 33_453.07,
		})
	}
	loan := core.hold(rig.With(fineractFile(t, "loan-vnd-two-places"),
		J{"summary": J{"totalOutstanding": 12_043_105.20}, "repaymentSchedule": J{"periods": periods}}))
	core.Get(loan).Has(J{"nextPaymentAmount": 33_454, "totalOutstanding": 12_043_106})
	schedule := core.Get(loan + "/schedule").Has(J{"instalments.0.total": 33_454, "instalments.1.total": 33_453})
	var sum int64
	for _, total := range schedule.Get("instalments.#.total").Array() {
		sum += total.Int()
	}
	require.EqualValues(t, 12_043_106, sum)
}
