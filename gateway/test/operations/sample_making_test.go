package operations

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/servicing/reminder"
	"sovay/gateway/test/rig"
)

var newSample = flag.String("sample", "", "save what this build stores in testdata, under this `name`")

const (
	pushOrigin   = "https://push.example"
	sampleReason = "Phiếu hỗ trợ 4711"
	unknownName  = "khongcoai"
)

// sampleWorld has every feature on that stores something. Its pushes are only noted, and go nowhere.
type sampleWorld struct {
	*rig.World
	pushes *notedPushes
}

func newSampleWorld(t *testing.T) sampleWorld {
	w := rig.New(t, rig.PasskeysOn, "SOVAY_REMINDERS_PUSH_HOSTS="+pushOrigin)
	pushes := &notedPushes{Pusher: w.App.Reminders.Pusher}
	w.App.Reminders.Pusher = pushes
	return sampleWorld{w, pushes}
}

// notedPushes has a line for each push: the browser's address and secret, and the title.
type notedPushes struct {
	reminder.Pusher
	rig.Output
}

func (p *notedPushes) Send(_ context.Context, to reminder.Subscription, push reminder.Push) error {
	_, err := fmt.Fprintln(p, to.Endpoint, to.Auth, push.Title)
	return err
}

// sampleBrowser is a subscription whose key is the generator of P-256, so it is valid and plainly nobody's.
var sampleBrowser = J{
	"endpoint": pushOrigin + "/sample",
	"p256dh":   "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU",
	"auth":     "c2FtcGxlLWF1dGgtMDAwMQ",
}

// tokenProvider stands in for Zalo, which honours only its newest access token, and each refresh token once.
type tokenProvider struct {
	sync.Mutex
	grants  int
	revoked bool
	heard   []string // every token that it was shown
}

func (p *tokenProvider) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	p.Lock()
	defer p.Unlock()
	out.Header().Set("Content-Type", "application/json")
	refresh, access := r.FormValue("refresh_token"), r.Header.Get("access_token")
	p.heard = append(p.heard, refresh+access)
	switch {
	case refresh == fmt.Sprint("refresh-", p.grants):
		p.grants++
		p.revoked = false
		fmt.Fprintf(out, `{"access_token": "access-%d", "refresh_token": "refresh-%[1]d", "expires_in": 3000000000}`, p.grants)
	case access == fmt.Sprint("access-", p.grants) && !p.revoked:
		fmt.Fprint(out, `{"error": 0}`)
	default:
		fmt.Fprint(out, `{"error": -124}`)
	}
}

// sendCode has a further gateway send a login code through the provider.
func (p *tokenProvider) sendCode(w *rig.World, who rig.Customer) {
	server := httptest.NewServer(p)
	w.T.Cleanup(server.Close)
	var env []string
	for _, setting := range []string{
		"URL=" + server.URL, "CONNECTIONS_TOKEN_URL=" + server.URL, "CONNECTIONS_SMS_URL=" + server.URL,
		"MAPPING=" + rig.Root("deploy/mappings/zalo.yaml"),
		"AUTH_TYPE=login", "AUTH_HEADER=access_token", "AUTH_ID=4001", "AUTH_SECRET=sample-secret", "AUTH_REFRESH_TOKEN=refresh-0",
		"SECRETS_OTP_TEMPLATE=300001", "SECRETS_API_KEY=sample-api-key", "SECRETS_SECRET_KEY=sample-key", "SECRETS_BRANDNAME=SENVANG",
	} {
		env = append(env, "SOVAY_UPSTREAMS_MESSAGING_"+setting)
	}
	newPhone := w.Holding(who)
	newPhone.URL = w.Another(env...).URL
	challenge := newPhone.Login(rig.Password).OK().Text("challengeId")
	newPhone.Post("/otp/send", J{"challengeId": challenge, "channel": "sms"}).OK()
}

// makeSample uses every feature, three days before an instalment is due, and leaves a parcel of each kind undelivered.
func makeSample(t *testing.T, w sampleWorld) sample {
	w.Wait(july(12, 7).Sub(w.Now()))
	b := w.Borrower().WithPIN()
	b.Put("/reminders/push", sampleBrowser).OK()
	b.Put("/reminders/sms", J{"enabled": true}).OK()
	w.Wait(july(12, 9).Sub(w.Now()))
	w.Mocks.QA("PUT", "/clock", J{"cuid": b.Who.CUID, "today": "2026-07-12"})
	require.NoError(t, w.App.Reminders.SendDue(t.Context()))
	require.Contains(t, w.pushes.String(), soonTitle)

	b.Enter()
	s := sample{DeviceID: b.ID, Cookie: b.Cookie, Token: b.Token, Passkey: b.AddPasskey()}
	w.Mocks.Fault("messaging", "error")
	w.Deliver()
	w.Mocks.Fault("messaging", "ok")

	for _, path := range []string{"/loans", "/loans/HD-00001/schedule", "/loans/HD-00001/payments"} {
		b.Get(path).OK()
	}
	w.QA("POST", "/payment-notices", J{"cuid": b.Who.CUID, "contractNumber": b.Who.Contract, "amount": 500_000})
	s.Submission = b.Submit(rig.Apply, "sample-key", b.Application()).OK().Text("reference")
	s.ConsentLink = writeWhileTheCRMIsAway(w.World, b)

	desk := w.Desk()
	desk.As("viewer", "GET", "/accounts/C00001", nil).OK()
	desk.As("agent", "POST", "/accounts/C00001/unlock", J{"reason": sampleReason}).OK()
	new(tokenProvider).sendCode(w.World, b.Who)
	for range 3 {
		w.Holding(rig.Customer{Username: unknownName}).Login(rig.Password).Is(401, "LOGIN_FAILED")
	}
	require.NoError(t, w.App.Store.SetMaintenance(t.Context(), true))

	s.At = w.Now().UTC()
	s.copyFrom(t, w.Redis)
	return s
}

// writeWhileTheCRMIsAway sends a message, and an interest in a product through the consent link that it gives.
func writeWhileTheCRMIsAway(w *rig.World, b *rig.Borrower) (link string) {
	link = w.Mocks.QA("POST", "/consent-links", J{"name": b.Who.Name, "phone": b.Who.Phone, "campaign": "TET-2027"}).Get("link").Str
	page := b.Get("/consent/" + link).OK()
	challenge := page.Text("challengeId")
	b.Verify(challenge, b.SendCode(challenge)).OK()
	answer := J{"challengeId": challenge, "noticeVersion": page.Text("notice.version"), "choices": J{"offers": true}}
	product := b.Post("/consent/"+link, answer).OK().Text("products.0.name.vi")

	w.Mocks.Fault("crm", "error", J{"operation": "submitInterest"})
	b.Post("/consent/"+link+"/interest", J{"answer": answer, "product": product}).OK()
	w.Mocks.Fault("crm", "error", J{"operation": "sendContactMessage"})
	message := J{"fullName": b.Who.Name, "email": b.Who.Email, "contractNumber": b.Who.Contract, "title": "Phí", "content": "Phí gì?"}
	b.Submit("/requests/message", "message-key", message).OK()
	w.Mocks.Fault("crm", "ok")
	return link
}

// When this fails, or a stored record gains a field, teach makeSample the feature and run this test with -sample NAME.
func TestEachKindOfKeyThatThisBuildWritesHasASample(t *testing.T) {
	w := newSampleWorld(t)
	made := makeSample(t, w)
	if *newSample != "" {
		save(t, w.World, made, *newSample)
	}

	files, err := filepath.Glob("testdata/redis-*.json")
	require.NoError(t, err)
	var sampled []string
	for _, file := range files {
		sampled = slices.Concat(sampled, readSample(t, file).kinds())
	}
	require.Subset(t, sampled, made.kinds())
}

func save(t *testing.T, w *rig.World, s sample, name string) {
	file := "testdata/redis-" + name + ".json"
	require.NoFileExists(t, file, "a sample is never replaced")
	data, err := json.MarshalIndent(s, "", "  ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, append(data, '\n'), 0o600))
	said, code := w.Sovay("accounts", "export", "testdata/export-"+name+".jsonl")
	require.Zero(t, code, said)
}
