package integration

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

const twoCalls = `version: 2
operations:
  listLoans:
    calls:
      - name: client
        path: /client
        query: { key: "{{ $secrets.key }}", nonce: "{{ uuid }}", at: "{{ $now }}" }
      - { name: accounts, path: "/accounts/{{ $in.cuid }}" }
    reply: "{loans: []}"
`

// echoingCore answers in gzip, repeats the key that it was sent, and has no accounts for the customer "lost".
func echoingCore(t *testing.T) []string {
	core := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/accounts/lost" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Encoding", "gzip")
		packed := gzip.NewWriter(w)
		defer packed.Close()
		fmt.Fprintf(packed, `{"echo": %q, "rate": 1.50, "phone": "0901234567"}`, r.URL.Query().Get("key"))
	}))
	t.Cleanup(core.Close)
	return []string{
		loanSetting + "URL=" + core.URL,
		loanSetting + "MAPPING=" + rig.Write(t, "core.yaml", twoCalls),
		loanSetting + "SECRETS_KEY=very-secret-key",
	}
}

func TestRecordedExchangesPassAsCasesAndHoldNoSecret(t *testing.T) {
	w := rig.New(t)
	sovay, folder := rig.Program(t, "sovay"), filepath.Join(t.TempDir(), "recorded")
	env := slices.Concat(w.Env, echoingCore(t))
	for _, cuid := range []string{"found", "lost"} {
		report, _ := rig.Run(t, env, sovay, "check", "--config", rig.Settings(), "--cuid", cuid, "--verbose", "--record", folder)
		require.Contains(t, report, "> GET /accounts/"+cuid)
		require.Contains(t, report, `< {"echo": "[redacted]"`)
		require.Contains(t, report, "Warning: they hold personal data")
		require.NotContains(t, report, "very-secret-key")
	}
	for _, name := range []string{"listLoans.yaml", "listLoans-2.yaml"} {
		require.NotContains(t, rig.Read(t, filepath.Join(folder, name)), "very-secret-key")
	}
	report, code := rig.Run(t, nil, sovay, "mapping", "test", folder)
	require.Zero(t, code, report)
	require.Contains(t, report, "2 passed, 0 failed")
}

func TestACheckTriesAndRecordsTheOptionalReads(t *testing.T) {
	const pdf = "%PDF-1.4\n%\xe2\xe3\xcf\xd3\x00\n%%EOF\n"
	archive := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, map[string]string{"/files": `["7"]`, "/files/7": pdf}[r.URL.Path])
	}))
	defer archive.Close()
	w := rig.New(t)
	cuid := w.Mocks.Customer().CUID
	report, code := w.Sovay("check", "--cuid", cuid)
	require.Zero(t, code, report)
	require.Regexp(t, `loan listPaymentLinks +ok`, report)

	sovay, folder := rig.Program(t, "sovay"), filepath.Join(t.TempDir(), "recorded")
	env := slices.Concat(w.Env, []string{
		loanSetting + "MAPPING=" + rig.Write(t, "archive.yaml", archiveMapping),
		loanSetting + "CONNECTIONS_ARCHIVE_URL=" + archive.URL,
	})
	report, code = rig.Run(t, env, sovay, "check", "--config", rig.Settings(), "--cuid", cuid, "--verbose", "--record", folder)
	require.Zero(t, code, report)
	require.Regexp(t, `loan getDocument +ok`, report)
	require.Regexp(t, `loan listPaymentLinks +skipped`, report)
	require.Contains(t, report, "< a PDF of 22 bytes")
	report, _ = rig.Run(t, nil, sovay, "mapping", "test", folder)
	require.Contains(t, report, "2 passed, 0 failed")
}

func TestTheManualsCasePasses(t *testing.T) {
	t.Parallel()
	examples := blocks(t, "testing-mappings.md", "yaml")
	saved := rig.Write(t, "no-balance.yaml", "mapping: "+rig.Write(t, "sms.yaml", examples[0])+"\n"+examples[1])
	report, code := rig.Run(t, nil, rig.Program(t, "sovay"), "mapping", "test", saved)
	require.Zero(t, code, report)
}

func TestA404OnASecondCallNamesThatCall(t *testing.T) {
	w := rig.New(t, echoingCore(t)...)
	w.Borrower(J{"cuid": "lost"}).Get("/loans").Is(503, "UNAVAILABLE")
	require.Regexp(t, `not_found \(HTTP 404\), call accounts, \S+core.yaml: line 8`, w.Logs.String())
	require.NotContains(t, w.Logs.String(), "does not know this customer")
}
