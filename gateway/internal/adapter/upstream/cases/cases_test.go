package cases

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/adapter/upstream"
)

const shipped = "../../../../../deploy/mappings"

const sms = `version: 2
errors:
  - { when: .error != 0, means: failed, code: .error }
operations:
  sendMessage:
    calls:
      - name: sms
        path: /send
        query: { key: "{{ $secrets.key }}", at: "{{ $now }}" }
        json: "{to: $in.to, id: uuid, day: $today}"
`

const sent = `operation: sendMessage
today: 2026-07-01
in: { to: 0901234567 }
secrets: { key: 007 }
exchanges:
  - request:
      method: POST
      path: /send?key=007&at=1782882000
      body: { to: "0901234567", id: 00000000-0000-4000-8000-000000000001, day: 2026-07-01 }
    reply:
      body: { error: 0 }
outcome: ok
`

func testCase(t *testing.T, text string) (string, error) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "sms.yaml"), []byte(sms), 0o600))
	if text != "" {
		for range 2 { // The second run must see the same UUID.
			require.NoError(t, create(filepath.Join(folder, "sms.cases"), "sent", text))
		}
	}
	var out strings.Builder
	err := Test(t.Context(), &out, folder)
	return out.String(), err
}

func TestACaseRunsWithAFixedTimeAndUUID(t *testing.T) {
	out, err := testCase(t, sent)
	require.NoError(t, err, out)
	require.Contains(t, out, "2 passed, 0 failed")
}

func TestEachDifferenceIsNamed(t *testing.T) {
	for want, change := range map[string][2]string{
		`request 1 (sms) body.to: expected "0901", got "0901234567"`: {`"0901234567"`, `"0901"`},
		`request 1 (sms) query.key: expected nothing, got "007"`:     {"key=007&", ""},
		`request 1 (sms) method: expected "PUT", got "POST"`:         {"POST", "PUT"},
		`request 1 (sms) connection: expected "zalo", got ""`:        {"method: POST", "connection: zalo"},
		"because: failed (HTTP 200), call sms, code 7":               {"error: 0", "error: 7"},
		"because: no reply came":                                     {"body: { error: 0 }", "lost: true"},
		"request 2: expected GET /more, got none":                    {"outcome", "  - request: {method: GET, path: /more}\noutcome"},
		"result.left: expected 3, got nothing":                       {"outcome: ok", "result: {left: 3}"},
		"a case needs a result or an outcome":                        {"outcome: ok", ""},
		`line 12: "outcom" is not a known key`:                       {"outcome", "outcom"},
		"line 2: today should be a date":                             {"today: 2026-07-01", "today: 01/07/2026"},
		`no operation "send"`:                                        {"sendMessage", "send"},
		"no case was found":                                          {sent, ""},
	} {
		out, err := testCase(t, strings.Replace(sent, change[0], change[1], 1))
		require.Error(t, err, want)
		require.Contains(t, out, want)
	}
}

func TestAFolderWithoutCasesFails(t *testing.T) {
	require.Error(t, Test(t.Context(), t.Output(), t.TempDir()))
}

func TestTheShippedMappingsPassTheirCases(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Test(t.Context(), &out, shipped), &out)
}

func TestEachShippedOperationHasACase(t *testing.T) {
	sources, err := filepath.Glob(shipped + "/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, sources)
	for _, source := range sources {
		file, err := upstream.LoadMapping(source)
		require.NoError(t, err)
		paths, err := filepath.Glob(strings.TrimSuffix(source, ".yaml") + ".cases/*.yaml")
		require.NoError(t, err)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			c, err := parse(path, data)
			require.NoError(t, err)
			delete(file.Operations, c.Operation)
		}
		require.Empty(t, file.Operations, source)
	}
}
