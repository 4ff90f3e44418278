package bench

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/test/rig"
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
		few, many := scenes[0].measure(targets[0], runTime), scenes[1].measure(targets[1], runTime)
		gateway, redis = append(gateway, float64(many.cpu)/float64(few.cpu)), append(redis, float64(many.redisCPU)/float64(few.redisCPU))
	}
	fmt.Printf("A request among a million accounts against ten thousand: gateway %.2f×, Redis %.2f×\n", median(gateway), median(redis))
}

// BenchmarkKeys follows one borrower, and prints what each step adds to Redis.
func BenchmarkKeys(b *testing.B) {
	service := rig.StartPushService(b)
	w := rig.Assemble(b, rig.StartRedis(b), rig.StartMocks(b), service.Env())
	before := bytesByKind(b, w.Redis)
	report := func(step string) {
		after := bytesByKind(b, w.Redis)
		fmt.Printf("%s:", step)
		for _, kind := range slices.Sorted(maps.Keys(after)) {
			if after[kind] > before[kind] {
				fmt.Printf(" %s +%d", kind, after[kind]-before[kind])
			}
		}
		fmt.Println()
		before = after
	}

	who := w.Visitor(threeLoans(modelCUID)).Register().Enter().WithPIN()
	report("Registering, with a PIN")
	w.Deliver()
	report("The courier's round")
	who.Get("/home").OK()
	report("The home screen")
	who.Get("/loans/" + who.Who.Contract + "/schedule").OK()
	who.Get("/loans/" + who.Who.Contract + "/payments").OK()
	report("A loan's schedule and payments")
	service.Subscribe(who)
	report("Reminders by push")
	for range audit.HistoryLength {
		who.PINLogin(rig.PIN).OK()
	}
	report("A full history")
}

// bytesByKind sums the keys by the first word of their name, which follows their group.
func bytesByKind(b *testing.B, redis *rig.Redis) map[string]int64 {
	sums := map[string]int64{}
	for _, key := range redis.Client.Keys(b.Context(), "sv1:*").Val() {
		_, name, _ := strings.Cut(key, "}:")
		kind, _, _ := strings.Cut(name, ":")
		sums[kind] += redis.Client.MemoryUsage(b.Context(), key, 0).Val()
	}
	return sums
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
