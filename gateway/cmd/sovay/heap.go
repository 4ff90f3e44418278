package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// heapFloor is the size below which garbage is not worth collecting.
	heapFloor = 100 << 20
	// These are Go's own: a heap is collected when it has doubled, and never below 4 MB.
	usualGrowthPercent = 100
	smallestHeap       = 4 << 20
)

// keepHeapFloor retunes the collector after each of its cycles, unless the operator has tuned it.
// The live heap is small, so Go would collect every few dozen mapped reads. A higher GOGC would also multiply the heap under load.
func keepHeapFloor() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(float64(live[0].Value.Uint64())))
	// Nothing refers to this pointer, so the next cycle runs its cleanup.
	runtime.AddCleanup(new(*byte), func(struct{}) { keepHeapFloor() }, struct{}{})
}

func growthPercent(liveBytes float64) int {
	toFloor := 100 * (heapFloor/max(liveBytes, smallestHeap) - 1)
	return max(int(toFloor), usualGrowthPercent)
}
