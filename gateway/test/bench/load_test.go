package bench

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

// target is something to call, and the process whose work is measured.
type target struct {
	name    string
	process *rig.Process
	address string
	path    func(*rig.Borrower) string
	// upstreamCalls is how many each request must cause.
	upstreamCalls int
}

// scene is what every measurement shares.
type scene struct {
	b         *testing.B
	redis     *rig.Redis
	upstream  *upstream
	borrowers []*rig.Borrower
}

// result is a run's figures, for one request.
type result struct{ cpu, redisCPU, latency time.Duration }

// cpuOf is a process's user and system time. Linux counts it in hundredths of a second.
func cpuOf(b *testing.B, process *rig.Process) (total time.Duration) {
	_, stat, _ := strings.Cut(process.Proc("stat"), ") ")
	for _, field := range strings.Fields(stat)[11:13] {
		ticks, err := strconv.Atoi(field)
		require.NoError(b, err)
		total += time.Duration(ticks) * 10 * time.Millisecond
	}
	return total
}

// load keeps connections busy for a time, each as one of the borrowers.
func (s *scene) load(t target, connections int, lasting time.Duration) result {
	cpu, redisCPU, calls, end := cpuOf(s.b, t.process), cpuOf(s.b, s.redis.Process), s.upstream.calls.Load(), time.Now().Add(lasting)
	latencies := slices.Concat(rig.AtOnce(connections, func(i int) []time.Duration {
		latencies, err := s.converse(t, s.borrowers[i%len(s.borrowers)], end)
		assert.NoError(s.b, err, t.name)
		return latencies
	})...)
	require.EqualValues(s.b, len(latencies)*t.upstreamCalls, s.upstream.calls.Load()-calls, "%s: every request must reach the upstream", t.name)
	count := time.Duration(len(latencies))
	return result{cpu: (cpuOf(s.b, t.process) - cpu) / count, redisCPU: (cpuOf(s.b, s.redis.Process) - redisCPU) / count, latency: median(latencies)}
}

func (s *scene) converse(t target, who *rig.Borrower, end time.Time) (latencies []time.Duration, err error) {
	var request, body bytes.Buffer
	request.WriteString("GET " + t.path(who) + " HTTP/1.1\r\nHost: " + t.address + "\r\n")
	_ = who.Headers().Write(&request) // A buffer takes everything.
	request.WriteString("\r\n")
	connection, err := net.Dial("tcp", t.address)
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	replies, own := bufio.NewReader(connection), []byte(who.Who.Contract)
	for started := time.Now(); started.Before(end); started = time.Now() {
		if _, err := connection.Write(request.Bytes()); err != nil {
			return nil, err
		}
		response, err := http.ReadResponse(replies, nil)
		if err != nil {
			return nil, err
		}
		body.Reset()
		if _, err := io.Copy(&body, response.Body); err != nil || response.Body.Close() != nil {
			return nil, err
		}
		if !bytes.Contains(body.Bytes(), own) || bytes.Contains(body.Bytes(), []byte(`"stale":true`)) {
			return nil, fmt.Errorf("not the borrower's fresh loans: %.300s", body.Bytes())
		}
		latencies = append(latencies, time.Since(started))
	}
	return latencies, nil
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
