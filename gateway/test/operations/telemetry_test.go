package operations

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

func TestTelemetryHoldsNoPersonalDataAndRedisNoSecret(t *testing.T) {
	traces, auditFile := &rig.Output{}, filepath.Join(t.TempDir(), "audit")
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(traces, r.Body) }))
	t.Cleanup(collector.Close)
	w := rig.New(t, "SOVAY_TELEMETRY_OTLP_ENDPOINT="+collector.URL, "SOVAY_TELEMETRY_AUDIT_FILE="+auditFile, "SOVAY_TELEMETRY_LOG_LEVEL=debug")
	const wrongPassword, newPhone = "Planted#Wrong99", "0988777666"
	b := w.Borrower(J{"cuid": "PLANTED77", "fullName": "Lý Planted Dấu"}).WithPIN()
	b.Login(wrongPassword)
	b.PINLogin(rig.PIN).OK()
	b.Submit(rig.Apply, "planted-key", b.Application()).OK()
	change := b.Post("/profile/contact-check", J{"phone": newPhone, "password": rig.Password}).OK().Text("challengeId")
	b.Post("/otp/send", J{"challengeId": change, "channel": "sms"}).OK()
	b.Post("/recovery/password/check", b.Who.Identity()).OK()
	for _, mode := range []string{"ok", "error", "garbage", "refuse"} {
		for _, system := range rig.Systems {
			w.Mocks.Fault(system, mode)
		}
		for _, path := range []string{"/home", "/profile", "/loans/" + b.Who.Contract + "/schedule", "/faq?q=" + url.QueryEscape(b.Who.Email), "/" + b.Who.Phone} {
			b.Get(path)
		}
		b.Post("/registration/check", b.Who.Identity())
		b.Post("/auth/login", `{"password": "`+rig.Password+`", "username": 1`)
	}

	secrets := []string{rig.Password, wrongPassword, rig.PIN, b.Token, strings.SplitN(b.Cookie, "=", 2)[1], w.Mocks.Code(newPhone), w.Mocks.Code(b.Who.Phone)}
	personal := []string{b.Who.NationalID, b.Who.Phone[1:], newPhone[1:], b.Who.Email, b.Who.Born, "Planted", b.Who.CUID, b.Who.Username, b.Who.Contract}
	holdsNone := func(place, text string, planted []string) {
		for _, value := range planted {
			// A code's six digits may also occur by chance, inside a longer number.
			require.Empty(t, regexp.MustCompile(`.{0,80}(^|[^\d.])0?`+regexp.QuoteMeta(value)+`(\D|$)`).FindString(text), "%s holds %s", place, value)
		}
	}
	for key, value := range w.Redis.Strings() {
		holdsNone(key, key+" "+value, secrets)
	}
	_, metrics, _ := rig.Fetch(t, w.AdminURL+"/metrics")
	require.NoError(t, w.App.Close())
	logs := regexp.MustCompile(`"micros":\d+`).ReplaceAllString(w.Logs.String(), "")
	for place, part := range map[string][]string{
		"the log":       {logs, `"route":"GET /api/loans/:contract/schedule"`, "trace_id"},
		"the audit log": {rig.Read(t, auditFile), "login_refused", "pin_set", "request_sent"},
		"the traces":    {traces.String(), "GET /api/home", "redis admit", "loan listLoans"},
		"the metrics":   {metrics, `sovay_codes_sent_total{channel="sms",purpose="login"} 1`, `outcome="failed",system="crm"`},
	} {
		holdsNone(place, part[0], append(secrets, personal...))
		for _, expected := range part[1:] {
			require.True(t, strings.Contains(part[0], expected), "%s lacks %s", place, expected)
		}
	}
	require.NotContains(t, logs, "login_refused")

	for _, name := range regexp.MustCompile(`sovay_\w+`).FindAllString(rig.Read(t, rig.Root("deploy/alerts.yaml")), -1) {
		require.True(t, strings.Contains(metrics, name), "an alert reads %s, which is no metric", name)
	}
}
