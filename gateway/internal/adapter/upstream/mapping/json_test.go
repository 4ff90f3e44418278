package mapping

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// FuzzJSON holds the decoder to encoding/json, and skipping to the same judgement of what is well-formed.
func FuzzJSON(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1.50, -0, 1E7, null, true, false, {}, []], "b": {"a": "\u1ea1\n"}}`, `{"a": 1, "a": 2}`, `{"\u0061": 1}`,
		"\"\xff\"", `"\ud800"`, `{"b": 01}`, `{"b": [1,]}`, `{"b": "\x"}`, `{"a": 1} 2`, `{"a"`, `[`, `]`, `{1: 2}`, ``,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var wanted any
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		wellFormed := decoder.Decode(&wanted) == nil && len(bytes.TrimSpace(data[decoder.InputOffset():])) == 0

		whole, wholeErr := DecodeJSON(data)
		skipping, skippingErr := decodeFields(data, words{"a": "a"})
		require.Equal(t, wellFormed, wholeErr == nil)
		require.Equal(t, wellFormed, skippingErr == nil)
		if wellFormed {
			require.Equal(t, wanted, whole)
			require.Equal(t, onlyA(wanted), skipping)
		}
	})
}

func onlyA(value any) any {
	switch value := value.(type) {
	case []any:
		kept := []any{}
		for _, item := range value {
			kept = append(kept, onlyA(item))
		}
		return kept
	case object:
		if field, has := value["a"]; has {
			return object{"a": onlyA(field)}
		}
		return object{}
	}
	return value
}

func TestJSONThatIsNestedWithoutEndIsRefused(t *testing.T) {
	_, err := DecodeJSON([]byte(strings.Repeat("[", 20_000) + strings.Repeat("]", 20_000)))
	require.ErrorIs(t, err, ErrGarbled)
}

func TestSkipUnnamedKeepsWhatTheOperationSpells(t *testing.T) {
	file, err := Parse("m.yaml", []byte(`version: 2
definitions: 'def inner: .deep; def outer: inner; def unused: .secret;'
errors: [{when: .fault == "yes", means: failed}]
operations:
  op:
    calls: [{name: core, path: /, skip_unnamed: true}]
    reply: '.core | [., outer, .["số dư"], .rows[0].escaped]'
`), Contracts{"op": nil})
	require.NoError(t, err)
	reply, _, err := answerWith(t, file, `{"deep": 1, "secret": 2, "fault": "no", "số dư": 3, "rows": [{"\u0065scaped": 4, "other": {"deep": 5}}]}`)
	require.NoError(t, err)
	require.JSONEq(t, `[{"deep": 1, "fault": "no", "số dư": 3, "rows": [{"escaped": 4}]}, 1, 3, 4]`, reply)
}
