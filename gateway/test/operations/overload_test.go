package operations

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

func awaitCalls(t *testing.T, w *rig.World, operation string, count int) {
	rig.Await(t, operation, func() bool {
		return len(w.Mocks.QA("GET", "/call-log", nil).Get(`#(operation=="`+operation+`")#`).Array()) >= count
	})
}

func TestFiveHundredLoginsStayUnder400MBAndReadsGoOn(t *testing.T) {
	w := rig.Assemble(t, rig.StartRedis(t), rig.StartMocks(t))
	reader := w.Borrower()
	gateway := rig.Serve(t, slices.Concat(w.Mocks.Env(), w.Redis.Env(), []string{"SOVAY_REDIS_DEADLINE=10s", "SOVAY_LIMITS_REQUESTS_PER_MINUTE=1000000",
		"SOVAY_AUTH_ADDRESS_FAILS_USES=1000"})...)
	done := make(chan map[string]int)
	go func() {
		done <- rig.Tally(rig.AtOnce(500, func(i int) rig.Reply {
			phone := w.Phone().Via(gateway.URL)
			return phone.Post("/auth/login", J{"username": fmt.Sprint("nobody", i), "password": rig.Password, "deviceId": phone.ID})
		}))
	}()
	for reads := 0; ; reads++ {
		select {
		case outcomes := <-done:
			t.Logf("%v; %d reads meanwhile; %.0f MB at most", outcomes, reads, gateway.Process.PeakMegabytes())
			require.Equal(t, 500, outcomes["LOGIN_FAILED"]+outcomes["UNAVAILABLE"], outcomes)
			require.Greater(t, reads, 1)
			require.Less(t, gateway.Process.PeakMegabytes(), 400.0)
			return
		default:
			reader.Via(gateway.URL).Get("/loans").OK()
		}
	}
}

func TestAHungSystemStarvesNothingElse(t *testing.T) {
	w := rig.New(t, "SOVAY_UPSTREAMS_LOAN_MAX_IN_FLIGHT=2", "SOVAY_UPSTREAMS_LOAN_READ_DEADLINE=1m")
	b := w.Borrower()
	w.Mocks.Fault("loan", "hang")
	var hanging sync.WaitGroup
	for range 2 {
		hanging.Go(func() { b.Get("/loans") })
	}
	awaitCalls(t, w, "listLoans", 2)
	require.NotEmpty(t, b.Get("/loans").Is(503, "UNAVAILABLE").Header.Get("Retry-After"))
	require.Contains(t, w.Logs.String(), "too many calls are in flight")
	b.Get("/profile").OK()
	ready, _, _ := rig.Fetch(t, w.AdminURL+"/readyz")
	require.Equal(t, 200, ready)
	w.Mocks.Stop(syscall.SIGKILL)
	hanging.Wait()
}

func TestSIGTERMLetsASubmissionFinish(t *testing.T) {
	w := rig.New(t)
	b, gateway := w.Borrower(), rig.Serve(t, w.Env...)
	w.Mocks.Fault("loan", "slow", J{"operation": "submitLoanRequest", "delayMs": 1500})
	replied := make(chan rig.Reply)
	go func() { replied <- b.Via(gateway.URL).Submit(rig.Apply, "draining-key", b.Application()) }()
	awaitCalls(t, w, "submitLoanRequest", 1)
	require.Zero(t, gateway.Process.Stop(syscall.SIGTERM))
	(<-replied).Has(J{"status": "submitted"})
}

func TestAGatewayKilledInMidCallLeavesOneRequest(t *testing.T) {
	w := rig.New(t)
	b, gateway := w.Borrower(), rig.Serve(t, w.Env...)
	w.Mocks.Fault("loan", "slow", J{"operation": "submitLoanRequest", "delayMs": 1000, "count": 1})
	replied := make(chan rig.Reply)
	go func() { replied <- b.Via(gateway.URL).Submit(rig.Apply, "killed-key", b.Application()) }()
	awaitCalls(t, w, "submitLoanRequest", 1)
	gateway.Process.Stop(syscall.SIGKILL)
	(<-replied).Is(0, "NO_REPLY")
	rig.Await(t, "the outcome", func() bool { return b.Submit(rig.Apply, "killed-key", b.Application()).Text("status") == "submitted" })
	require.Len(t, w.Mocks.Requests(b.Who), 1)
}

func TestForwardedAddressesAreBelievedOnlyFromProxies(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower()
	for proxies, address := range map[string]string{"10.0.0.0/8": "127.0.0.1", "127.0.0.1": "203.0.113.9"} {
		gateway := w.Another("SOVAY_TRUSTED_PROXIES=" + proxies)
		b.Phone = b.Via(gateway.URL).With(J{"X-Forwarded-For": "198.51.100.1, 203.0.113.9"})
		b.Login(rig.Password).OK()
		require.Equal(t, 1, strings.Count(gateway.Logs.String(), `"address":"`+address+`"`), gateway.Logs.String())
	}
}
