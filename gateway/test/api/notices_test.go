package api

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

const (
	hookSecret = "whsec_dGhlLXRlc3RzLW93bi13ZWJob29rLWtleQ=="
	sePayKey   = "the-tests-own-api-key"
)

func postNotice(t *testing.T, g *rig.Gateway, header http.Header, body []byte) int {
	request, _ := http.NewRequest(http.MethodPost, g.URL+"/hooks/payments", strings.NewReader(string(body)))
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if !assert.NoError(t, err) {
		return 0
	}
	defer response.Body.Close()
	var reply struct{ Success bool }
	_ = json.NewDecoder(response.Body).Decode(&reply) // A 404 is plain text.
	assert.Equal(t, response.StatusCode == http.StatusOK, reply.Success)
	return response.StatusCode
}

func signedNotice(t *testing.T, g *rig.Gateway, secret, id string, data J) int {
	now := time.Now()
	data = rig.With(J{"amount": instalment, "currency": "VND", "reference": "FT" + id, "at": now}, data)
	body, _ := json.Marshal(J{"type": "payment.received", "data": data})
	webhook, _ := standardwebhooks.NewWebhook(secret)
	signature, _ := webhook.Sign(id, now, body)
	header := http.Header{"Webhook-Id": {id}, "Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)}, "Webhook-Signature": {signature}}
	return postNotice(t, g, header, body)
}

func receivedBy(b *rig.Borrower) int64 {
	return b.Get("/loans").OK().Get("loans.0.received.amount").Int()
}

func TestANoticeIsKeptOnceAndGivesWayToItsPayment(t *testing.T) {
	w := rig.New(t, "SOVAY_HOOKS_PAYMENTS_SECRET="+hookSecret)
	b := w.Borrower()
	outstanding := b.Get(pathOf(b)).Get("totalOutstanding").Int()
	transfer := J{"transferText": "MBVCB.3278907687." + strings.ToLower(b.Who.Contract) + ".CT tu 0123456789"}
	require.Equal(t, 401, signedNotice(t, w.Gateway, "whsec_b3RoZXI=", "1", transfer))
	require.Equal(t, 400, signedNotice(t, w.Gateway, hookSecret, "1", rig.With(transfer, J{"amount": -5})))
	require.Equal(t, 200, signedNotice(t, w.Gateway, hookSecret, "1", rig.With(transfer, J{"currency": "USD"})))
	require.Zero(t, receivedBy(b))

	w.Mocks.Fault("loan", "closed")
	var sending sync.WaitGroup
	for _, g := range []*rig.Gateway{w.Gateway, w.Another(), w.Gateway, w.Another()} {
		sending.Go(func() { assert.Equal(t, 200, signedNotice(t, g, hookSecret, "1", transfer)) })
	}
	sending.Wait()
	b.Get(pathOf(b) + "/repayment").Has(J{
		"stale": true, "received.amount": instalment, "received.reference": "FT1", "amount": instalment, "loan.totalOutstanding": outstanding,
	})

	w.Mocks.Fault("loan", "ok")
	b.Get("/home").Has(J{"loans.0.received.amount": instalment})
	w.Mocks.QA("POST", "/payments", J{"cuid": b.Who.CUID, "contractNumber": b.Who.Contract, "amount": instalment})
	require.Zero(t, receivedBy(b))
	require.Equal(t, 200, signedNotice(t, w.Gateway, hookSecret, "1", transfer))
	require.Zero(t, receivedBy(b), "a late repeat")
	require.Equal(t, 200, signedNotice(t, w.Gateway, hookSecret, "2", transfer))
	require.EqualValues(t, instalment, receivedBy(b), "a second transfer of the same amount")

	w.Wait(25 * time.Hour)
	w.Deliver()
	_, metrics, _ := rig.Fetch(t, w.AdminURL+"/metrics")
	require.Contains(t, metrics, `sovay_payment_notices_total{outcome="unposted"} 1`)
	require.NotContains(t, w.Logs.String(), b.Who.Contract)

	w.Redis.Stop(syscall.SIGKILL)
	require.Equal(t, 503, signedNotice(t, w.Another("SOVAY_REDIS_DEADLINE=200ms"), hookSecret, "3", transfer))
}

func TestAWatchedNoticeGoesInTheReplyThatListsItsPayment(t *testing.T) {
	w := rig.New(t, "SOVAY_HOOKS_PAYMENTS_SECRET="+hookSecret)
	b := w.Borrower()
	watch := pathOf(b) + "/payment-watch"
	require.Zero(t, receivedBy(b))
	listed := b.Get(watch).OK().Get("payments.#").Int()

	require.Equal(t, 200, signedNotice(t, w.Gateway, hookSecret, "1", J{"transferText": b.Who.Contract}))
	b.Get(watch).Has(J{"received.amount": instalment, "payments.#": listed})

	w.Mocks.QA("POST", "/payments", J{"cuid": b.Who.CUID, "contractNumber": b.Who.Contract, "amount": instalment})
	w.Mocks.Fault("loan", "closed")
	w.Wait(5 * time.Second)
	b.Get(watch).Has(J{"received.amount": instalment, "current": false})

	w.Mocks.Fault("loan", "ok")
	w.Wait(time.Minute)
	posted := b.Get(watch).Has(J{"payments.#": listed + 1, "current": true})
	require.Zero(t, posted.Get("received.amount").Int())
}

func TestSePayReachesOnlyTheOneContractThatFits(t *testing.T) {
	w := rig.New(t, "SOVAY_HOOKS_PAYMENTS_SECRET="+sePayKey, "SOVAY_HOOKS_PAYMENTS_MAPPING="+rig.Root("deploy/mappings/sepay.yaml"))
	own := J{"bankBin": "970418", "bankName": "BIDV", "accountNumber": "96200777", "accountName": "SEN VANG"}
	short := w.Borrower(J{"loans": []J{rig.Loan("HD123", 5)}})
	virtual := w.Borrower(J{"loans": []J{rig.With(rig.Loan("HD12", 5), J{"collectionAccount": own})}})
	require.Zero(t, receivedBy(short)+receivedBy(virtual))

	sent := 0
	send := func(g *rig.Gateway, key string, fields J) int {
		sent++
		body, _ := json.Marshal(rig.With(J{
			"id": sent, "transactionDate": "2026-07-01 09:30:00", "accountNumber": "0000111122", "subAccount": nil,
			"content": "IBFT hd123", "transferType": "in", "transferAmount": 70_000, "referenceCode": nil,
		}, fields))
		return postNotice(t, g, http.Header{"Authorization": {key}}, body)
	}
	const key = "Apikey " + sePayKey
	require.Equal(t, 401, send(w.Gateway, "", nil))
	require.Equal(t, 401, send(w.Gateway, key+"x", nil))
	require.Equal(t, 400, send(w.Gateway, key, J{"transferAmount": nil}))
	require.Equal(t, 404, send(w.Another("SOVAY_HOOKS_PAYMENTS_SECRET="), key, nil))
	for _, nobodys := range []J{{"content": "HD1234"}, {"content": "HD12 HD123"}, {"transferType": "out"}, {"subAccount": "96200777"}} {
		require.Equal(t, 200, send(w.Gateway, key, nobodys))
		require.Zero(t, receivedBy(short)+receivedBy(virtual), nobodys)
	}

	require.Equal(t, 200, send(w.Gateway, key, nil))
	short.Get(pathOf(short)).Has(J{"received.amount": 70_000, "received.at": "2026-07-01T02:30:00Z"})
	require.Equal(t, 200, send(w.Gateway, key, J{"content": "tra gop", "subAccount": "96200777", "transferAmount": 5000}))
	require.EqualValues(t, 5000, receivedBy(virtual))
	require.EqualValues(t, 70_000, receivedBy(short))
}
