package upstream

import (
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/setting"
)

const withDetail = `version: 2
operations:
  getNotificationChannels:
    calls: [{ name: detail, path: /detail, optional: true }]
    reply: '{sms: (.detail != null), email: false}'
  submitProfileRequest:
    calls: [{ name: filed, path: /requests, json: "{}" }]
`

// mappedUnder is a mapped CRM in a gateway whose cores are behind while the flag is set.
func mappedUnder(t *testing.T, behind *atomic.Bool, deadline time.Duration, answers ...http.HandlerFunc) *standIn {
	path := filepath.Join(t.TempDir(), "crm.yaml")
	require.NoError(t, os.WriteFile(path, []byte(withDetail), 0o600))
	crm := newStandIn(t, answers...)
	crm.connect(t, func(o *SystemOptions) {
		o.Mapping = setting.Path(path)
		o.ReadDeadline = deadline
	})
	crm.Load.unquestioned = 0
	crm.Load.lag = func() time.Duration {
		if behind.Load() {
			return time.Second
		}
		return 0
	}
	return crm
}

func TestOverloadShedsMappedReadsAndNoWrite(t *testing.T) {
	var behind atomic.Bool
	crm := mappedUnder(t, &behind, time.Hour, sound)
	behind.Store(true)
	for range 2 * breakerMinCalls {
		err := crm.read(t.Context(), "1")
		require.ErrorIs(t, err, fault.Unavailable)
		require.ErrorIs(t, err, mapping.ErrOverloaded)
	}
	require.Zero(t, crm.received.Load())

	require.NotErrorIs(t, crm.write(t.Context()), mapping.ErrOverloaded)
	require.EqualValues(t, 1, crm.received.Load())

	behind.Store(false)
	require.NoError(t, crm.read(t.Context(), "1"))
}

func TestAnOptionalCallIsNotSkippedForTheGatewaysOwnDelay(t *testing.T) {
	var behind atomic.Bool
	fallingBehind := func(w http.ResponseWriter, r *http.Request) {
		behind.Store(true)
		stall(w, r)
	}
	crm := mappedUnder(t, &behind, 300*time.Millisecond, fallingBehind)
	for _, cuid := range []string{"1", "2", "3", "4"} {
		behind.Store(false)
		require.ErrorIs(t, crm.read(t.Context(), cuid), mapping.ErrOverloaded)
	}
	assert.False(t, crm.open.Load(), "the core is not blamed")
}
