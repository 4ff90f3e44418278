package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"sovay/gateway/test/rig"
)

func BenchmarkLatency(b *testing.B) {
	s := newScene(b, connections)
	home := s.nativeHome()
	s.measure(home, connections, time.Second)
	s.native.delay.Store(int64(200 * time.Millisecond))
	oneCall := target{name: "upstream", process: home.process, address: s.native.address, paths: nativePaths, upstream: s.native, calls: 1}
	direct := s.measure(oneCall, connections, 2*runTime).latency
	through := s.measure(home, connections, 2*runTime).latency
	fmt.Printf("With upstreams of 200 ms: one call %v, /api/home %v, %+.1f%%\n", direct, through, 100*(float64(through)/float64(direct)-1))
}

func BenchmarkMemory(b *testing.B) {
	s := newScene(b, connections)
	for _, t := range []target{s.nativeLoans(), s.nativeHome(), s.fineractLoans()} {
		s.load(t, 1000, 3*runTime)
		fmt.Printf("1,000 busy connections, %s: %.0f MB at most\n", t.name, t.process.PeakMegabytes())
	}
}

// BenchmarkOverload asks more of a gateway than its cores can do. It may answer from the last good copy, or refuse.
// It must not show a loan without its figures, or blame the mapping or the core, and it must recover at once.
func BenchmarkOverload(b *testing.B) {
	const lasting = 4 * runTime
	s := newScene(b, connections)
	fineract := s.fineractLoans()
	for _, busy := range []int{600, 2000} {
		reads := s.load(fineract, busy, lasting)
		fmt.Printf("%d busy connections, %s:\n", busy, fineract.name)
		for _, kind := range []outcome{fresh, stale, refused, withoutFigures} {
			if latencies := latenciesOf(reads, kind); latencies != nil {
				fmt.Printf("  %-22s %5.0f a second, in %v (%v at most)\n", kind, float64(len(latencies))/lasting.Seconds(),
					median(latencies).Round(time.Millisecond), slices.Max(latencies).Round(time.Millisecond))
			}
		}
		assert.Zero(b, len(latenciesOf(reads, withoutFigures)), withoutFigures)
		s.measure(fineract, connections, time.Second)
	}
	_, metrics, _ := rig.Fetch(b, fineract.adminURL+"/metrics")
	for _, blame := range []string{`outcome="bad_record"`, `outcome="failed"`} {
		assert.Zero(b, strings.Count(metrics, blame), blame)
	}
}
