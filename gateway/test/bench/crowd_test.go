package bench

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"sovay/gateway/test/rig"
)

func BenchmarkLatency(b *testing.B) {
	s := newScene(b, connections)
	home := s.nativeHome()
	s.measure(home, time.Second)
	s.native.delay.Store(int64(200 * time.Millisecond))
	oneCall := target{name: "upstream", process: home.process, address: s.native.address, paths: nativePaths, upstream: s.native, calls: 1}
	direct := s.measure(oneCall, 2*runTime).latency
	through := s.measure(home, 2*runTime).latency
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
		s.measure(fineract, time.Second)
	}
	for cause, count := range causesIn(fineract.process.Output()) {
		fmt.Printf("  %6d× %s\n", count, cause)
	}
	_, metrics, _ := rig.Fetch(b, fineract.adminURL+"/metrics")
	counted := func(outcome string) bool {
		return strings.Contains(metrics, `operation="listLoans",outcome="`+outcome+`"`)
	}
	assert.True(b, counted("ok"))
	assert.False(b, counted("bad_record"), "the mapping was blamed")
	assert.False(b, counted("failed"), "the core was blamed")
}

var loopbackPort = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// causesIn counts the errors of a log.
func causesIn(log string) map[string]int {
	causes := map[string]int{}
	for line := range strings.Lines(log) {
		if cause := gjson.Get(line, "error"); cause.Exists() {
			causes[loopbackPort.ReplaceAllString(cause.Str, "…")]++
		}
	}
	return causes
}
