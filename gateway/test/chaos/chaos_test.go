package chaos

import (
	"context"
	"flag"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

var long = flag.Bool("long", false, "hold each fault for longer, under the default deadlines")

const borrowersAtOnce = 8

// shortDeadlines let the short form see deadlines pass and breakers close.
func shortDeadlines() []string {
	env := []string{"SOVAY_REQUESTS_LEASE=4s", "SOVAY_REQUESTS_GRACE=2s"}
	for _, system := range rig.Systems {
		prefix := "SOVAY_UPSTREAMS_" + strings.ToUpper(system)
		env = append(env, prefix+"_READ_DEADLINE=1s", prefix+"_WRITE_DEADLINE=1s", prefix+"_BREAKER_PROBE_AFTER=500ms")
	}
	return env
}

func TestNothingIsLostDoubledOrShownToAnother(t *testing.T) {
	redis, mocks := rig.StartSentinel(t), rig.StartMocks(t)
	// Sentinel may fail over twice, and leave two primaries for some seconds. Only this setting keeps the deposed one from taking writes.
	env, hold := slices.Concat(redis.Env(), mocks.Env(), rig.CheapHashes, []string{"SOVAY_REDIS_MIN_REPLICAS=1"}), 8*time.Second
	if !*long {
		env, hold = append(env, shortDeadlines()...), 1200*time.Millisecond
	}
	tr := &traffic{t: t, mocks: mocks, gateways: []*rig.Gateway{rig.Serve(t, env...), rig.Serve(t, env...)}}

	running, stop := context.WithCancel(t.Context())
	var borrowers sync.WaitGroup
	defer borrowers.Wait()
	defer stop()
	for range borrowersAtOnce {
		borrowers.Go(func() {
			for pace := time.Tick(250 * time.Millisecond); running.Err() == nil; <-pace {
				tr.journey()
			}
		})
	}
	recovers := func(from string) {
		started := time.Now()
		rig.Await(t, "service after "+from, tr.journey)
		t.Logf("%5.1f s to a whole journey after %s", time.Since(started).Seconds(), from)
	}

	recovers("the start")
	for _, gateway := range tr.gateways {
		time.Sleep(hold)
		gateway.Process.Stop(syscall.SIGKILL)
		recovers("a gateway was killed")
		gateway.Process.Start(t)
	}
	time.Sleep(hold)
	redis.Servers[0].Stop(syscall.SIGKILL)
	recovers("the Redis primary was killed")
	for _, system := range rig.Systems {
		for _, mode := range []string{"hang", "garbage"} {
			mocks.Fault(system, mode)
			time.Sleep(hold)
			mocks.Fault(system, "ok")
			recovers("the " + system + " system's " + mode + " ended")
		}
	}
	mocks.Fault("loan", "drop_reply")
	time.Sleep(hold)
	mocks.Fault("loan", "ok")
	recovers("the loan system stopped losing replies")
	stop()
	borrowers.Wait()

	audit(t, tr)
	refusal(t, tr, redis)
}

// audit holds what borrowers were told against what the gateway and the lender have.
func audit(t *testing.T, tr *traffic) {
	var requests, lostAccounts, lostRequests, duplicates int
	for _, b := range tr.travellers {
		if reply := tr.call(b.Borrower, func() rig.Reply { return b.Login(rig.Password) }); !reply.Succeeded() {
			t.Logf("%s cannot log in: %s", b.Who.Username, reply.Message)
			lostAccounts++
			continue
		}
		var reference string
		if b.applied {
			rig.Await(t, "an unknown outcome to resolve", func() bool {
				reference = tr.submit(b.Borrower).Text("reference")
				return reference != "" || !tr.enter(b.Borrower)
			})
		}
		held := tr.mocks.Requests(b.Who)
		duplicates += max(len(held)-1, 0)
		if b.reference != "" {
			if requests++; len(held) == 0 || held[0].Get("reference").Str != b.reference || reference != b.reference {
				lostRequests++
			}
		}
	}
	t.Logf("%d replies, %d acknowledged accounts, %d acknowledged requests", tr.replies.Load(), len(tr.travellers), requests)
	t.Logf("%d accounts lost, %d requests lost, %d duplicates, %d replies with another's data", lostAccounts, lostRequests, duplicates, tr.foreign.Load())
	require.Positive(t, requests)
	require.Equal(t, []int{0, 0, 0, 0}, []int{lostAccounts, lostRequests, duplicates, int(tr.foreign.Load())})
}

// refusal reports how soon a call is turned away when all of Redis hangs, and when it is gone.
func refusal(t *testing.T, tr *traffic, redis *rig.Sentinel) {
	b := tr.travellers[0]
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
		for _, server := range slices.Concat(redis.Sentinels, redis.Servers) {
			server.Signal(signal)
		}
		started := time.Now()
		b.Login(rig.Password).Is(503, "UNAVAILABLE")
		t.Logf("%5.1f s to a 503 with all of Redis %s", time.Since(started).Seconds(), signal)
	}
}
