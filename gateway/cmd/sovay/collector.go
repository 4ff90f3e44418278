package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const garbageAllowed = 32 << 20

// paceCollector lets about the same garbage gather whatever the heap's size. Go's fixed percentage collects a small
// heap too often, and doubles a large one. An operator's GOGC takes its place.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(sizes)
	percent := 100 * garbageAllowed / (sizes[0].Value.Uint64() + sizes[1].Value.Uint64() + 1)
	debug.SetGCPercent(int(min(max(percent, 40), 400)))
	// The next collection finds this unreachable, and so sets the pace again.
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollector() }, struct{}{})
}
