package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestACaseShowsAFieldThatSkipUnnamedLoses(t *testing.T) {
	const skipping = `version: 2
operations:
  getNotificationChannels:
    calls: [{name: core, path: /, skip_unnamed: true}]
    reply: '{sms: (.core[%s] // false), email: false}'
`
	const recorded = `operation: getNotificationChannels
in: { cuid: "1" }
exchanges: [{request: {method: GET, path: /}, reply: {body: {wantsText: true}}}]
outcome: ok
`
	run := func(field string) (string, error) {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, "crm.yaml"), fmt.Appendf(nil, skipping, field), 0o600))
		require.NoError(t, create(filepath.Join(folder, "crm.cases"), "channels", recorded))
		var out strings.Builder
		err := Test(t.Context(), &out, folder)
		return out.String(), err
	}
	out, err := run(`"wantsText"`)
	require.NoError(t, err, out)

	out, err = run(`"wants" + "Text"`)
	require.Error(t, err)
	require.Contains(t, out, "skip_unnamed changes what the mapping does")
}
