package upstream

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

const breakerMinCalls = 4

// standIn is a CRM over real HTTP. It gives its answers in turn, and repeats the last.
type standIn struct {
	CRM
	server   *httptest.Server
	received atomic.Int64
	open     atomic.Bool
}

func (s *standIn) UpstreamCall(string, string, string, time.Duration) {}
func (s *standIn) BreakerOpen(_ string, open bool)                    { s.open.Store(open) }

func newStandIn(t *testing.T, answers ...http.HandlerFunc) *standIn {
	s := &standIn{}
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		turn := min(int(s.received.Add(1)), len(answers))
		answers[turn-1](w, r)
	}))
	t.Cleanup(s.server.Close)
	s.connect(t, func(*SystemOptions) {})
	return s
}

func (s *standIn) connect(t *testing.T, adjust func(*SystemOptions)) {
	options := SystemOptions{
		URL: s.server.URL, ReadDeadline: time.Hour, WriteDeadline: time.Hour, MaxInFlight: 10,
		Auth:    AuthOptions{Type: "none"},
		Breaker: BreakerOptions{MinCalls: breakerMinCalls, FailurePercent: 50, Window: time.Hour, ProbeAfter: time.Hour},
	}
	adjust(&options)
	client, err := newClient("crm", options, Shared{Log: slog.New(slog.DiscardHandler), Observer: s, Now: time.Now, Load: NewLoad()})
	require.NoError(t, err)
	s.CRM = newCRM(client)
}

func (s *standIn) read(ctx context.Context, cuid string) error {
	_, err := s.Channels(ctx, cuid)
	return err
}

func (s *standIn) write(ctx context.Context) error {
	_, err := s.Submit(ctx, "1", contract.ProfileRequest{Key: "key"})
	return err
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

var sound = answer(200, `{"sms": true, "email": false}`)

func hangUp(http.ResponseWriter, *http.Request)    { panic(http.ErrAbortHandler) }
func stall(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestAReadIsTriedThreeTimesAtMost(t *testing.T) {
	recovers := newStandIn(t, hangUp, answer(503, ""), sound)
	require.NoError(t, recovers.read(t.Context(), "1"))

	for status, tries := range map[int]int64{502: 3, 504: 3, 500: 1, 400: 1} {
		crm := newStandIn(t, answer(status, ""))
		require.ErrorIs(t, crm.read(t.Context(), "1"), fault.Unavailable)
		assert.Equal(t, tries, crm.received.Load(), status)
	}
}

func TestAWriteIsNeverResentAndItsOutcomeStaysUnknown(t *testing.T) {
	for _, failure := range []http.HandlerFunc{hangUp, answer(502, ""), answer(503, ""), answer(200, "<html>")} {
		crm := newStandIn(t, sound, failure)
		// The read leaves a connection to reuse, which is when net/http would resend by itself.
		require.NoError(t, crm.read(t.Context(), "1"))
		err := crm.write(t.Context())
		require.ErrorIs(t, err, fault.Unavailable)
		require.NotErrorIs(t, err, fault.ErrNotSent)
		assert.EqualValues(t, 2, crm.received.Load())
	}
}

func TestAWriteToAClosedSystemWasNotSent(t *testing.T) {
	crm := newStandIn(t, answer(503, `{"code": "CLOSED"}`))
	require.ErrorIs(t, crm.write(t.Context()), fault.ErrNotSent)
}

func TestReadsAndWritesEachHaveTheirDeadline(t *testing.T) {
	crm := newStandIn(t, stall)
	crm.connect(t, func(o *SystemOptions) { o.ReadDeadline = 50 * time.Millisecond })
	require.ErrorIs(t, crm.read(t.Context(), "1"), context.DeadlineExceeded)
	crm.connect(t, func(o *SystemOptions) { o.WriteDeadline = 50 * time.Millisecond })
	require.ErrorIs(t, crm.write(t.Context()), context.DeadlineExceeded)
}

func (s *standIn) readForEach(ctx context.Context, cuids ...string) {
	for _, cuid := range cuids {
		_ = s.read(ctx, cuid)
	}
}

func TestAnOpenBreakerSendsNothing(t *testing.T) {
	crm := newStandIn(t, answer(500, ""))
	crm.readForEach(t.Context(), "1", "2", "3")
	require.False(t, crm.open.Load())
	crm.readForEach(t.Context(), "4")
	require.True(t, crm.open.Load())
	require.ErrorIs(t, crm.read(t.Context(), "5"), errBreakerOpen)
	require.ErrorIs(t, crm.write(t.Context()), fault.ErrNotSent)
	assert.EqualValues(t, breakerMinCalls, crm.received.Load())
}

func TestASoundProbeClosesTheBreaker(t *testing.T) {
	failed := answer(500, "")
	crm := newStandIn(t, failed, failed, failed, failed, sound)
	crm.connect(t, func(o *SystemOptions) { o.Breaker.ProbeAfter = time.Nanosecond })
	crm.readForEach(t.Context(), "1", "2", "3", "4")
	require.True(t, crm.open.Load())
	require.NoError(t, crm.read(t.Context(), "5"))
	assert.False(t, crm.open.Load())
}

func TestOneCustomersFailuresStopOnlyTheirCalls(t *testing.T) {
	failed := answer(500, "")
	crm := newStandIn(t, failed, failed, failed, failed, sound)
	crm.readForEach(t.Context(), "1", "1", "1", "1")
	require.ErrorIs(t, crm.read(t.Context(), "1"), errBreakerOpen)
	require.NoError(t, crm.read(t.Context(), "2"))
}

func TestRefusalsBadRecordsAndCallersWhoLeaveOpenNoBreaker(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	for _, c := range []struct {
		ctx    context.Context
		answer http.HandlerFunc
	}{
		{t.Context(), answer(404, `{"code": "NOT_FOUND"}`)},
		{t.Context(), answer(200, `{"sms": "yes"}`)},
		{gone, stall},
	} {
		crm := newStandIn(t, c.answer)
		crm.readForEach(c.ctx, "1", "2", "3", "4", "5")
		assert.False(t, crm.open.Load())
	}
}
