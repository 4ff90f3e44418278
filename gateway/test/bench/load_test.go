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
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

// outcome is what a borrower got.
type outcome string

const (
	fresh          outcome = "fresh"
	stale          outcome = "the last good copy"
	refused        outcome = "503"
	withoutFigures outcome = "loans without figures"
)

// read is one read of a borrower's loans.
type read struct {
	outcome outcome
	took    time.Duration
	bytes   int
}

// cost is a run's figures, for one read.
type cost struct {
	cpu, redisCPU, latency time.Duration
	bytes                  int
}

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

// measure fails unless every read reached the upstream and gave fresh figures.
func (s *scene) measure(t target, lasting time.Duration) cost {
	cpu := cpuOf(s.b, t.process)
	redisCPU := cpuOf(s.b, s.redis.Process)
	calls := t.upstream.calls.Load()
	reads := s.load(t, connections, lasting)
	latencies := latenciesOf(reads, fresh)
	require.Equal(s.b, len(reads), len(latencies), "%s: every read must be fresh", t.name)
	require.EqualValues(s.b, len(reads)*t.calls, t.upstream.calls.Load()-calls, "%s: every read must reach the upstream", t.name)
	count := time.Duration(len(reads))
	return cost{
		cpu:      (cpuOf(s.b, t.process) - cpu) / count,
		redisCPU: (cpuOf(s.b, s.redis.Process) - redisCPU) / count,
		latency:  median(latencies),
		bytes:    reads[0].bytes,
	}
}

func latenciesOf(reads []read, wanted outcome) (latencies []time.Duration) {
	for _, made := range reads {
		if made.outcome == wanted {
			latencies = append(latencies, made.took)
		}
	}
	return latencies
}

// visit is the requests of one read, ready to send.
type visit struct {
	cuid     []byte
	requests [][]byte
}

func visitOf(t target, who *rig.Borrower) visit {
	prepared := visit{cuid: []byte(who.Who.CUID)}
	for _, path := range t.paths(who) {
		request := bytes.NewBufferString("GET " + path + " HTTP/1.1\r\nHost: " + t.address + "\r\n")
		_ = who.Headers().Write(request) // A buffer takes everything.
		request.WriteString("\r\n")
		prepared.requests = append(prepared.requests, request.Bytes())
	}
	return prepared
}

// load keeps connections busy for a time. The borrowers take turns.
func (s *scene) load(t target, connections int, lasting time.Duration) []read {
	var visits []visit
	for _, who := range s.borrowers {
		visits = append(visits, visitOf(t, who))
	}
	var turn atomic.Int64
	end := time.Now().Add(lasting)
	return slices.Concat(rig.AtOnce(connections, func(int) (reads []read) {
		connection, err := net.Dial("tcp", t.address)
		if !assert.NoError(s.b, err, t.name) {
			return nil
		}
		defer connection.Close()
		browser := &client{requests: connection, replies: bufio.NewReader(connection)}
		for time.Now().Before(end) {
			made, err := browser.read(visits[int(turn.Add(1))%len(visits)])
			if !assert.NoError(s.b, err, t.name) {
				break
			}
			reads = append(reads, made)
		}
		return reads
	})...)
}

// client is one connection.
type client struct {
	requests io.Writer
	replies  *bufio.Reader
	body     bytes.Buffer
}

func (c *client) read(of visit) (read, error) {
	started := time.Now()
	made := read{outcome: fresh}
	for _, request := range of.requests {
		status, err := c.exchange(request)
		body := c.body.Bytes()
		made.bytes += len(body)
		switch {
		case err != nil:
			return made, err
		case status == http.StatusServiceUnavailable:
			made.outcome = refused
		case !bytes.Contains(body, of.cuid):
			return made, fmt.Errorf("not the borrower's loans: %.300s", body)
		case bytes.Contains(body, []byte(`"incomplete":true`)):
			made.outcome = withoutFigures
		case bytes.Contains(body, []byte(`"stale":true`)):
			made.outcome = stale
		}
	}
	made.took = time.Since(started)
	return made, nil
}

func (c *client) exchange(request []byte) (status int, err error) {
	if _, err := c.requests.Write(request); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	c.body.Reset()
	_, err = io.Copy(&c.body, response.Body)
	return response.StatusCode, err
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
