package cases

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const history = `version: 2
operations:
  listPayments:
    calls: [{ name: rows, path: /payments }]
    reply: '{currency: "VND", payments: .rows}'
`

// try runs listPayments in a folder whose reply.json holds the text.
func try(t *testing.T, in, text string, replies ...string) (trace string, err error) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("core.yaml", []byte(history), 0o600))
	require.NoError(t, os.WriteFile("reply.json", []byte(text), 0o600))
	var out strings.Builder
	_, err = Trial{Mapping: "core.yaml", Operation: "listPayments", In: in, Replies: replies, Trace: &out}.Run(t.Context())
	return out.String(), err
}

const aLoan = `{"cuid": "1", "contractNumber": "A"}`

func TestATrialSaysWhatIsWrongWithASavedReply(t *testing.T) {
	for text, want := range map[string]string{
		"[\r\n1,\r\n]":            "reply.json, which is not JSON at line 3",
		"HTTP/1.1 200 OK\n\n[]":   "reply.json, which is not JSON at line 1",
		"[\n{\"amount\": 1}":      "reply.json, which is not JSON at line 2: unexpected end",
		"\ufeff\r\n":              "reply.json, which is empty",
		"[\n\"Vay ti\xean\", 1 2": "reply.json: line 2: this is not Unicode text",
	} {
		trace, err := try(t, aLoan, text, "reply.json")
		require.Error(t, err, want)
		require.Contains(t, trace, want)
	}
}

func TestATrialSaysWhichFileAnsweredEachRequest(t *testing.T) {
	trace, err := try(t, aLoan, "\ufeff[]", "201:reply.json", "reply.json")
	require.NoError(t, err)
	require.Equal(t, "GET /payments\n  < 201 reply.json\nno request took reply.json\n", trace)

	trace, err = try(t, aLoan, "[]")
	require.Error(t, err)
	require.Contains(t, trace, "404, as no reply file is left")
}

func TestATrialBlamesAnInputThatLacksTheCustomer(t *testing.T) {
	_, err := try(t, `{"contractNumber": "A"}`, "[]", "reply.json")
	require.ErrorContains(t, err, "if the operation takes cuid, give it in --in")
}
