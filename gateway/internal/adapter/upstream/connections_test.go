package upstream

import (
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/setting"
	"sovay/gateway/internal/platform/telemetry"
)

const withFallback = `version: 2
operations:
  OPERATION:
    calls:
      - { name: first, connection: first, path: /send, json: "{}", write: true, optional: true }
      - { name: second, connection: second, path: /send, json: "{}", when: .first == null }
`

// twoProviders is a system whose one write goes to a first provider, and else to a second.
type twoProviders struct {
	first, second *standIn
	operation     string
	options       SystemOptions
	open          sync.Map
}

func (p *twoProviders) UpstreamCall(string, string, string, time.Duration) {}
func (p *twoProviders) BreakerOpen(label string, open bool)                { p.open.Store(label, open) }

func newTwoProviders(t *testing.T, operation string, first, second http.HandlerFunc) *twoProviders {
	p := &twoProviders{first: newStandIn(t, first), second: newStandIn(t, second), operation: operation}
	path := filepath.Join(t.TempDir(), "two.yaml")
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(withFallback, "OPERATION", operation, 1)), 0o600))
	p.options = p.first.settings
	p.options.Mapping = setting.Path(path)
	p.options.Connections = map[string]SystemOptions{"first": p.first.settings, "second": p.second.settings}
	return p
}

func (p *twoProviders) connect() (*Client, error) {
	shared := Shared{Log: slog.New(slog.DiscardHandler), Observer: p, Now: time.Now, Load: NewLoad()}
	return newClient(Operations()[p.operation].System, p.options, shared)
}

func (p *twoProviders) sender(t *testing.T) func(subject string) error {
	client, err := p.connect()
	require.NoError(t, err)
	return func(subject string) error {
		_, err := call[struct{}](t.Context(), client, p.operation, about(subject))
		return err
	}
}

func TestAFailingConnectionOpensOnlyItsOwnBreaker(t *testing.T) {
	p := newTwoProviders(t, "sendMessage", answer(500, ""), answer(200, "{}"))
	send := p.sender(t)
	for _, subject := range strings.Fields("1 2 3 4 5 6 7 8") {
		require.NoError(t, send(subject))
	}
	assert.EqualValues(t, breakerMinCalls, p.first.received.Load())
	assert.EqualValues(t, 8, p.second.received.Load())
	for label, wanted := range map[string]bool{"messaging": false, "messaging.first": true, "messaging.second": false} {
		open, _ := p.open.Load(label)
		assert.Equal(t, wanted, open, label)
	}
}

func TestAWriteWithAnEmptyReplyNeedsNoFallback(t *testing.T) {
	p := newTwoProviders(t, "sendMessage", answer(204, ""), answer(200, "{}"))
	require.NoError(t, p.sender(t)("1"))
	assert.Zero(t, p.second.received.Load())
}

func TestAWriteIsNotSentOnlyIfNoProviderMayHaveIt(t *testing.T) {
	refused := answer(422, "")
	err := newTwoProviders(t, "sendMessage", refused, refused).sender(t)("1")
	require.ErrorIs(t, err, fault.ErrNotSent)

	for _, answers := range [][2]http.HandlerFunc{{hangUp, refused}, {refused, hangUp}} {
		p := newTwoProviders(t, "sendMessage", answers[0], answers[1])
		err := p.sender(t)("1")
		require.ErrorIs(t, err, fault.Unavailable)
		require.ErrorIs(t, markNoReply(err), fault.ErrNoReply)
		assert.EqualValues(t, 1, p.first.received.Load())
	}
}

func TestARequestInDoubtIsNotFiledWithTheFallback(t *testing.T) {
	p := newTwoProviders(t, "submitLoanRequest", hangUp, answer(200, "{}"))
	err := p.sender(t)("1")
	require.ErrorIs(t, err, fault.Unavailable)
	require.NotErrorIs(t, err, fault.ErrNotSent)
	assert.Zero(t, p.second.received.Load())
}

func TestEveryCallNeedsAURL(t *testing.T) {
	p := newTwoProviders(t, "sendMessage", sound, sound)
	p.options.URL = ""
	require.NoError(t, p.sender(t)("1"))

	delete(p.options.Connections, "second")
	_, err := p.connect()
	require.ErrorContains(t, err, "two.yaml: line 6: the call second needs upstreams.messaging.connections.second.url")

	p = newTwoProviders(t, "submitLoanRequest", sound, sound)
	p.options.URL = ""
	_, err = p.connect()
	require.ErrorContains(t, err, "upstreams.loan.url is needed")
}

func TestTheRequestsIDGoesUpstream(t *testing.T) {
	crm := newStandIn(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "abc", r.Header.Get("X-Request-Id"))
		sound(w, r)
	})
	require.NoError(t, crm.read(telemetry.WithRequest(t.Context(), &telemetry.Request{ID: "abc"}), "1"))
}
