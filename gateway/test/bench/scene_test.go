// Package bench measures the gateway beside Traefik and nginx. Run it with `make bench`; docs/performance.md has the method.
package bench

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"sovay/gateway/test/rig"
)

var rounds = flag.Int("rounds", 7, "how often each target is measured")

const (
	connections = 64
	runTime     = 3 * time.Second
)

type J = rig.J

// scene is what every measurement shares: borrowers who are logged in, and a loan system in the native form.
type scene struct {
	b         *testing.B
	redis     *rig.Redis
	native    *upstream
	borrowers []*rig.Borrower
}

// target is something to call, and the process whose work is measured.
type target struct {
	name    string
	process *rig.Process
	address string
	// paths are the requests that make one read of a borrower's loans.
	paths func(*rig.Borrower) []string
	// Each read must make this many calls to this upstream.
	upstream *upstream
	calls    int
	// adminURL is empty for a proxy.
	adminURL string
}

func contractNumber(cuid string, loan int) string { return fmt.Sprintf("HD-%s%d", cuid, loan) }

// threeLoans describes a customer to the mocks.
func threeLoans(cuid string) J {
	return J{"cuid": cuid, "loans": []J{
		rig.Loan(contractNumber(cuid, 0), 5), rig.Loan(contractNumber(cuid, 1), 4), rig.Loan(contractNumber(cuid, 2), 5),
	}}
}

func newScene(b *testing.B, borrowers int) *scene {
	w := rig.Assemble(b, rig.StartRedis(b), rig.StartMocks(b))
	s := &scene{b: b, redis: w.Redis, native: startUpstream(b, replaying(b, w.Mocks))}
	first, _ := strconv.Atoi(modelCUID)
	for i := range borrowers {
		who := w.Borrower(threeLoans(strconv.Itoa(first + i))).WithPIN()
		who.Cookie = "__Host-" + who.Cookie
		s.borrowers = append(s.borrowers, who)
	}
	s.logIn(s.serve(rig.CheapHashes...))
	return s
}

// logIn gives the borrowers tokens under the production key, and password hashes of the gateway's cost.
func (s *scene) logIn(gateway *rig.Gateway) {
	for _, who := range s.borrowers {
		who.URL = gateway.URL
		who.Login(rig.Password).OK()
	}
}

// serve starts a gateway outside demo mode. Its rate limiter counts every request, against a limit that is never reached.
func (s *scene) serve(env ...string) *rig.Gateway {
	return rig.Serve(s.b, slices.Concat(
		s.redis.Env(), rig.UpstreamsAt("http://"+s.native.address), rig.Production(),
		[]string{"SOVAY_LIMITS_REQUESTS_PER_MINUTE=100000000"}, env,
	)...)
}

func route(name string, gateway *rig.Gateway, path string, core *upstream, calls int) target {
	return target{
		name: name, process: gateway.Process, address: strings.TrimPrefix(gateway.URL, "http://"), adminURL: gateway.AdminURL,
		paths:    func(*rig.Borrower) []string { return []string{path} },
		upstream: core, calls: calls,
	}
}

func (s *scene) nativeLoans() target { return route("native", s.serve(), "/api/loans", s.native, 1) }

func (s *scene) nativeHome() target { return route("native home", s.serve(), "/api/home", s.native, 3) }

func (s *scene) soapLoans() target {
	mocks := rig.StartMocks(s.b, "--dialect", "awkward")
	mocks.Customer(threeLoans(modelCUID))
	core := startUpstream(s.b, replaying(s.b, mocks))
	gateway := s.serve(
		"SOVAY_UPSTREAMS_LOAN_URL=http://"+core.address+"/loan",
		"SOVAY_UPSTREAMS_LOAN_MAPPING="+rig.Root("deploy/mappings/awkward.yaml"),
		"SOVAY_UPSTREAMS_LOAN_AUTH_TYPE=oauth2",
		"SOVAY_UPSTREAMS_LOAN_AUTH_ID=sovay",
		"SOVAY_UPSTREAMS_LOAN_AUTH_SECRET=demo-secret",
		"SOVAY_UPSTREAMS_LOAN_AUTH_TOKEN_URL=http://"+core.address+"/oauth/token",
	)
	return route("SOAP", gateway, "/api/loans", core, 1)
}

func (s *scene) fineractLoans() target {
	core := startUpstream(s.b, answeringAsFineract())
	gateway := s.serve(
		"SOVAY_UPSTREAMS_LOAN_URL=http://"+core.address,
		"SOVAY_UPSTREAMS_LOAN_MAPPING="+rig.Root("deploy/mappings/fineract.yaml"),
		"SOVAY_UPSTREAMS_LOAN_AUTH_TYPE=basic",
		"SOVAY_UPSTREAMS_LOAN_AUTH_ID=sovay",
		"SOVAY_UPSTREAMS_LOAN_AUTH_SECRET=demo-secret",
	)
	return route("Fineract", gateway, "/api/loans", core, 4)
}

func nativePaths(who *rig.Borrower) []string {
	return []string{"/loan/customers/" + who.Who.CUID + "/loans"}
}

// proxy passes on the replies that a gateway would read.
func (s *scene) proxy(name string, process *rig.Process, core *upstream, paths func(*rig.Borrower) []string) target {
	return target{name: name, process: process, address: process.Address, paths: paths, upstream: core, calls: len(paths(s.borrowers[0]))}
}
