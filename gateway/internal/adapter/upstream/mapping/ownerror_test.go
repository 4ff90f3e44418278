package mapping

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFilesOwnErrorIsLoggedWithoutTheData(t *testing.T) {
	const body = `{"name": "Lan", "owed": 4141, "state": "QH"}`
	for expression, wanted := range map[string]string{
		`error("status.id is unknown")`:                                     "status.id is unknown",
		`def need($key): .[$key] // error("\($key) is gone"); need("fees")`: "fees is gone",
		`error("\(["a", "b"] | map(. + "Due") | join(", ")) differ")`:       "aDue, bDue differ",
		`error("\(.name) owes \(.owed) in \(.)")`:                           "… owes … in …",
		`error("\(.name | ascii_upcase) is late")`:                          "… is late",
		`select(.state == "QH") | error("\(.state) is late")`:               "… is late",
		`(try error("caught") catch 1) as $x | error(.name)`:                "the mapping failed on this data, near .name",
	} {
		_, err := converted(t, body, expression)
		assert.EqualError(t, err, "m.yaml: line 7: "+wanted, expression)
	}
	reply, err := converted(t, body, `try error("for \(.name)") catch .`)
	require.NoError(t, err)
	assert.Equal(t, `["for Lan"]`, reply)
}
