package bench

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/identity/borrower"
)

// BenchmarkAccounts runs two worlds side by side, whose Redis holds copies of a real account with a device and a PIN.
func BenchmarkAccounts(b *testing.B) {
	var scenes []*scene
	var targets []target
	for _, accounts := range []int{10_000, 1_000_000} {
		s := newScene(b, connections)
		fmt.Printf("%d accounts: %d bytes of Redis each\n", accounts, s.fill(accounts))
		scenes, targets = append(scenes, s), append(targets, s.nativeLoans())
	}
	var gateway, redis []float64
	for range *rounds {
		few, many := scenes[0].measure(targets[0], connections, runTime), scenes[1].measure(targets[1], connections, runTime)
		gateway, redis = append(gateway, float64(many.cpu)/float64(few.cpu)), append(redis, float64(many.redisCPU)/float64(few.redisCPU))
	}
	fmt.Printf("A request among a million accounts against ten thousand: gateway %.2f×, Redis %.2f×\n", median(gateway), median(redis))

	var active int64
	client := scenes[0].redis.Client
	for _, key := range client.Keys(b.Context(), "sv1:{"+borrower.Tag(scenes[0].borrowers[0].Who.CUID)+"}:*").Val() {
		if !strings.HasSuffix(key, ":account") && !strings.Contains(key, ":commit:") {
			active += client.MemoryUsage(b.Context(), key).Val()
		}
	}
	fmt.Printf("A borrower who has just read their loans: %d bytes more\n", active)
}

// fill gives the bytes that one account takes.
func (s *scene) fill(accounts int) int {
	ctx, client, model := s.b.Context(), s.redis.Client, s.borrowers[0]
	used := func() int {
		bytes, err := strconv.Atoi(client.InfoMap(ctx, "memory").Item("Memory", "used_memory"))
		require.NoError(s.b, err)
		return bytes
	}
	tag := borrower.Tag(model.Who.CUID)
	own := map[string]string{}
	for key, value := range s.redis.Strings() {
		if key == "sv1:{"+tag+"}:account" || strings.HasSuffix(key, ":claim") && strings.Contains(key, model.Who.Username) ||
			strings.HasSuffix(key, ":accounts") && strings.Contains(value, tag) {
			own[key] = value
		}
	}
	require.Len(s.b, own, 3)
	before, pipe := used(), client.Pipeline()
	for i := range accounts {
		serial := fmt.Sprintf("%07d}", i)
		for key, value := range own {
			end := strings.Index(key, "}") + 1
			pipe.Set(ctx, key[:end-len(serial)]+serial+key[end:], value, 0)
		}
		if (i+1)%1000 == 0 {
			_, err := pipe.Exec(ctx)
			require.NoError(s.b, err)
		}
	}
	return (used() - before) / accounts
}
