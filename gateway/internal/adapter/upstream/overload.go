package upstream

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// longestLag is how long work may wait for a core. A read through a mapping waits about six times.
	longestLag = 100 * time.Millisecond
	// unquestionedPerCore operations may be in flight before the lag is measured, so a pause of the machine sheds nothing.
	unquestionedPerCore = 32
)

// Load tells when the gateway's own cores are the bottleneck. A count of calls in flight cannot,
// since a thousand that wait for a slow core cost nothing, and a hundred long replies cost much.
type Load struct {
	lag          func() time.Duration
	unquestioned int64

	inFlight   atomic.Int64
	lastBehind atomic.Pointer[time.Time]
}

// NewLoad watches this process. All its clients share one.
func NewLoad() *Load {
	return &Load{lag: schedulerLag, unquestioned: int64(unquestionedPerCore * runtime.GOMAXPROCS(0))}
}

// schedulerLag goes to the back of the queue for a core, and times the wait.
func schedulerLag() time.Duration {
	started := time.Now()
	runtime.Gosched()
	return time.Since(started)
}

func (l *Load) isBehind() bool {
	if l.inFlight.Load() <= l.unquestioned || l.lag() <= longestLag {
		return false
	}
	l.lastBehind.Store(new(time.Now()))
	return true
}

func (l *Load) wasBehindSince(start time.Time) bool {
	last := l.lastBehind.Load()
	return (last != nil && last.After(start)) || l.isBehind()
}
