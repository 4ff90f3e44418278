package integration

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

const renamed = `version: 1
operations:
  listLoans:
    calls: [{ name: core, path: "/customers/{{ $in.cuid }}/loans" }]
    reply: '.core | .loans[] |= (.amountDue = .dueAmount)'
`

func TestCheckNamesTheCauseOfEachFault(t *testing.T) {
	w := rig.New(t)
	who := w.Mocks.Customer()
	check := func(env ...string) (string, int) {
		return rig.Run(t, append(w.Env[:len(w.Env):len(w.Env)], env...), rig.Program(t, "sovay"), "check", "--cuid", who.CUID, "--config", rig.Settings())
	}
	report, code := check()
	require.Zero(t, code, report)
	require.Regexp(t, `loan getSettlementQuote +ok`, report)
	require.Empty(t, w.Mocks.Requests(who))
	require.Empty(t, w.Mocks.Messages(who.Phone))

	gone, untrusted := rig.StartMocks(t), front(t, w.Mocks, nil)
	gone.Stop(syscall.SIGKILL)
	untrusted.StartTLS()
	mapping := func(text string) string { return loanSetting + "MAPPING=" + rig.Write(t, "core.yaml", text) }
	for setting, cause := range map[string]string{
		loanSetting + "URL=" + gone.URL:                                "Nothing listens there",
		loanSetting + "URL=" + w.Mocks.URL + "/crm":                    "the path at the end of the URL",
		loanSetting + "URL=" + untrusted.URL:                           "certificate is not trusted",
		mapping(renamed):                                               "listLoans: /loans/0/amountDue: is missing",
		mapping(strings.Replace(renamed, ".core |", ".core |)", 1)):    "core.yaml: line 5: jq",
		mapping(strings.Replace(renamed, ".core |", ".core + 1 |", 1)): "core.yaml: line 5: jq",
		loanSetting + "ULR=" + w.Mocks.URL:                             "SOVAY_UPSTREAMS_LOAN_ULR is not a setting",
	} {
		report, code := check(setting)
		require.Equal(t, 1, code, report)
		require.Contains(t, report, cause)
	}

	w.Mocks.QA("PUT", "/credentials/crm", J{"type": "basic", "id": "portal", "secret": "s3cret"})
	report, code = check()
	require.Equal(t, 1, code)
	require.Contains(t, report, "credentials were refused")

	report, code = rig.Run(t, nil, rig.Program(t, "sovay"), "check", "--config", rig.Write(t, "sovay.yaml", "redis:\n  ulr: x\n"))
	require.Equal(t, 1, code)
	require.Regexp(t, `sovay.yaml: line 2: .*ulr`, report)
}

func TestAMissingAmountIsAFaultAndNeverZero(t *testing.T) {
	w := rig.New(t, loanSetting+"MAPPING="+rig.Write(t, "core.yaml", renamed))
	w.Borrower().Get("/loans").Is(503, "UNAVAILABLE")
	require.Contains(t, w.Logs.String(), "listLoans: /loans/0/amountDue: is missing")
}
