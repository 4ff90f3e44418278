package integration

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"sovay/gateway/internal/fault"
	"sovay/gateway/test/rig"
)

// onFineract logs in client 1, whose loans are at the given URL.
func onFineract(t *testing.T, mocks *rig.Mocks, url string) *rig.Borrower {
	w := rig.Assemble(t, rig.StartRedis(t), mocks, "SOVAY_UPSTREAMS_LOAN_URL="+url, "SOVAY_UPSTREAMS_LOAN_MAPPING="+rig.Root("deploy/mappings/fineract.yaml"))
	return w.Borrower(J{"cuid": "1"})
}

func TestRecordedFineractRepliesShowTheirOwnFigures(t *testing.T) {
	t.Parallel()
	mocks := rig.StartMocks(t, "--fineract", rig.Data(t, "fineract"))
	b := onFineract(t, mocks, mocks.URL+"/fineract-provider/api/v1")
	b.Get("/loans").Has(J{"loans.#.status": []string{"closed", "closed", "overdue"}})
	b.Get("/loans/000000029").Has(J{
		"currency": "USD", "loanAmount": 1_000_000, "disbursementDate": "2016-10-03", "annualInterestRate": "12", "termMonths": 12,
		"totalOutstanding": 633_146, "amountPastDue": 351_796,
	})
	b.Get("/loans/000000029/schedule").Has(J{
		"instalments.#": 1, "instalments.0.total": 88_849, "instalments.0.principal": 78_849, "instalments.0.interest": 10_000,
		"instalments.0.dueDate": "2016-11-03", "instalments.0.status": "paid",
	})
	b.Get("/loans/000000029/payments").Has(J{"payments": []J{}})
	b.Get("/loans/000000030/schedule").Is(404, "NOT_FOUND")
}

func TestARecordedFineractClientIsACustomer(t *testing.T) {
	t.Parallel()
	mocks := rig.StartMocks(t, "--fineract", rig.Data(t, "fineract"))
	w := rig.Assemble(t, rig.StartRedis(t), mocks,
		"SOVAY_UPSTREAMS_CRM_URL="+mocks.URL+"/fineract-provider/api/v1", "SOVAY_UPSTREAMS_CRM_MAPPING="+rig.Root("deploy/mappings/fineract.yaml"))
	found, err := w.App.Systems.CRM.FindCustomer(t.Context(), "100001-241563")
	require.NoError(t, err)
	require.Equal(t, []string{"1", "Smith W R", "2017-04-01"}, []string{found.CUID, found.FullName, found.DateOfBirth})
	read, err := w.App.Systems.CRM.Customer(t.Context(), "1")
	require.NoError(t, err)
	require.Equal(t, found, read)
	_, err = w.App.Systems.CRM.FindCustomer(t.Context(), "100001")
	require.ErrorIs(t, err, fault.NotFound, "a part of a number is no match")
}

// written are replies in the shapes of Fineract's source. Loan 8 has no detail, as if that call failed.
var written = map[string]string{
	"GET /clients/1/accounts": `{"loanAccounts": [{"id": 7, "accountNo": "L7", "status": {"id": 300}}, {"id": 8, "accountNo": "L8", "status": {"id": 300}}]}`,
	"GET /loans/7": `{"id": 7, "accountNo": "L7", "status": {"id": 300}, "currency": {"code": "USD", "decimalPlaces": 2}, "principal": 1000.10,
		"annualInterestRate": 12.000000, "summary": {"totalOverdue": 110.29, "totalOutstanding": 900.57, "principalOverdue": 100.29, "interestOverdue": 10}}`,
	"GET /loans/7/transactions/template": `{"amount": 845.64, "principalPortion": 820.57, "interestPortion": 20.07, "penaltyChargesPortion": 5}`,
	"GET /loanproducts/1": `{"id": 1, "currency": {"code": "VND", "decimalPlaces": 0}, "annualInterestRate": 24.0, "interestRatePerPeriod": 2,
		"principal": 20000000, "minPrincipal": 5000000, "maxPrincipal": 50000000, "numberOfRepayments": 12, "maxNumberOfRepayments": 24}`,
	"POST /loans": `{"loanId": 9, "totalInterestCharged": 2694304, "totalRepaymentExpected": 22694304,
		"periods": [{}, {"period": 1, "totalDueForPeriod": 1891192}]}`,
}

func TestFineractQuotesAndApplications(t *testing.T) {
	t.Parallel()
	var filed sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply, known := written[r.Method+" "+r.URL.Path]
		if body, _ := io.ReadAll(r.Body); r.Method == http.MethodPost {
			filed.Store(r.URL.RawQuery, string(body))
		}
		if !known || r.Header.Get("Fineract-Platform-TenantId") != "default" {
			w.WriteHeader(http.StatusInternalServerError)
		}
		fmt.Fprint(w, reply)
	}))
	defer server.Close()
	b := onFineract(t, rig.StartMocks(t), server.URL)

	b.Get("/loans").Has(J{
		"loans.#.contractNumber": []string{"L7", "L8"}, "loans.#.amountDue": []any{11_029, nil}, "loans.0.loanAmount": 100_010, "loans.1.incomplete": true,
	})
	b.Get("/loans/L7/settlement-quote").Has(J{
		"remainingPrincipal": 72_028, "interestToDate": 1_007, "overdueDebt": 11_029, "latePenalty": 500, "total": 84_564,
	})
	b.Get("/offers").Has(J{"offers.0.minAmount": 5_000_000, "offers.0.terms": []int{12, 24}})
	application := rig.With(b.Application(), J{"contractNumber": "L7"})
	b.Post("/offers/additional_loan/preview", application).Has(J{"instalment": 1_891_192, "totalInterest": 2_694_304})
	b.Submit(rig.Apply, "fineract-key", application).Has(J{"status": "submitted", "reference": "9"})
	body, _ := filed.Load("")
	require.JSONEq(t, `[1, "20000000", 12]`, gjson.Get(body.(string), "[clientId,principal,numberOfRepayments]").Raw)
	require.True(t, strings.HasPrefix(gjson.Get(body.(string), "externalId").Str, "sovay-"))
}
