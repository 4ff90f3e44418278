package bench

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

var (
	crowd    = flag.Int("borrowers", 2000, "how many borrowers read their loans in BenchmarkCPU")
	profiles = flag.String("profiles", "", "write a CPU profile of each gateway of BenchmarkCPU into this folder")
)

// comparison is targets that are measured against the first of them.
type comparison []target

// compare measures all targets in turn, round after round, and prints the medians.
func (s *scene) compare(comparisons ...comparison) {
	targets := slices.Concat(comparisons...)
	for _, t := range targets {
		s.measure(t, time.Second)
	}
	costs := map[string][]cost{}
	for range *rounds {
		for _, t := range targets {
			costs[t.name] = append(costs[t.name], s.measure(t, runTime))
		}
	}
	for _, compared := range comparisons {
		for _, t := range compared {
			printCosts(t.name, costs[t.name], costs[compared[0].name])
		}
	}
}

func printCosts(name string, own, yardstick []cost) {
	var cpu, redisCPU []int64
	var ratios []float64
	for round, measured := range own {
		cpu = append(cpu, measured.cpu.Microseconds())
		redisCPU = append(redisCPU, measured.redisCPU.Microseconds())
		ratios = append(ratios, float64(measured.cpu)/float64(yardstick[round].cpu))
	}
	fmt.Printf("  %-18s %5d µs  %.2f× (%.2f to %.2f)  Redis %3d µs  %6d bytes\n",
		name, median(cpu), median(ratios), slices.Min(ratios), slices.Max(ratios), median(redisCPU), own[0].bytes)
}

func (s *scene) profile(t target) {
	var loading sync.WaitGroup
	loading.Go(func() { s.load(t, connections, 5*time.Second) })
	_, samples, _ := rig.Fetch(s.b, t.adminURL+"/debug/pprof/profile?seconds=5")
	loading.Wait()
	require.NoError(s.b, os.WriteFile(filepath.Join(*profiles, t.name+".prof"), []byte(samples), 0o600))
}

func BenchmarkCPU(b *testing.B) {
	s := newScene(b, *crowd)
	native, soap, fineract := s.nativeLoans(), s.soapLoans(), s.fineractLoans()
	traefik := s.proxy("Traefik", startTraefik(b, s.native), s.native, nativePaths)
	nginx := s.proxy("nginx", startNginx(b, s.native), s.native, nativePaths)
	traefikOfFineract := s.proxy("Traefik, 4 replies", startTraefik(b, fineract.upstream), fineract.upstream, fineractPaths)

	fmt.Printf("CPU time for a read of three loans, among %d borrowers\n", *crowd)
	s.compare(comparison{traefik, native, soap, nginx}, comparison{traefikOfFineract, fineract})
	if *profiles != "" {
		for _, gateway := range []target{native, soap, fineract} {
			s.profile(gateway)
		}
	}
}

func BenchmarkLogin(b *testing.B) {
	const repeats = 4
	s := newScene(b, connections)
	gateway := s.serve()
	s.logIn(gateway)
	for name, login := range map[string]func(*rig.Borrower) rig.Reply{
		"password": func(who *rig.Borrower) rig.Reply { return who.Login(rig.Password) },
		"PIN":      func(who *rig.Borrower) rig.Reply { return who.PINLogin(rig.PIN) },
	} {
		before := cpuOf(b, gateway.Process)
		for range repeats {
			for _, who := range s.borrowers {
				login(who).OK()
			}
		}
		fmt.Printf("CPU time for a login by %s: %v\n", name, (cpuOf(b, gateway.Process)-before)/(repeats*connections))
	}
}
