// Package server puts the mock systems and the QA routes on one address.
package server

import (
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"time"

	"sovay/upstream-mocks/internal/consent"
	"sovay/upstream-mocks/internal/console"
	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/credentials"
	"sovay/upstream-mocks/internal/crm"
	"sovay/upstream-mocks/internal/dialect"
	"sovay/upstream-mocks/internal/fineract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/loan"
	"sovay/upstream-mocks/internal/messaging"
	"sovay/upstream-mocks/internal/oidc"
	"sovay/upstream-mocks/internal/qa"
	"sovay/upstream-mocks/internal/scenario"
	"sovay/upstream-mocks/internal/service"
)

// Options say what kind of lender to stand in for.
type Options struct {
	Now       func() time.Time
	Addresses crm.Addresses
	Dialect   string // native or awkward
	Gateway   string // the admin URL of a gateway in demo mode
	App       string // the URL at which testers open the app
	Fineract  string // a folder of saved replies, or empty
}

// New serves a fresh lender with the demo customers.
func New(options Options) (http.Handler, error) {
	required := contract.Credentials{Type: contract.CredentialsTypeNone}
	awkward := options.Dialect == "awkward"
	if awkward {
		required = dialect.Credentials
	} else if options.Dialect != "native" {
		return nil, fmt.Errorf("the dialect is native or awkward, not %q", options.Dialect)
	}
	gateway, err := gatewayProxy(options.Gateway)
	if err != nil {
		return nil, err
	}
	app, err := appAddress(options.App)
	if err != nil {
		return nil, err
	}
	books, err := lender.New(options.Now)
	if err != nil {
		return nil, err
	}

	mux := http.NewServeMux()
	board := service.NewSwitchboard()
	guard := credentials.NewGuard(required, options.Now)
	systems := map[string][]service.Route{
		"loan": loan.Routes(), "crm": crm.Routes(options.Addresses), "consent": consent.Routes(), "messaging": messaging.Routes(),
	}
	for system, routes := range systems {
		native := http.NewServeMux()
		board.Mount(native, books, system, routes)
		var spoken http.Handler = native
		if awkward {
			spoken = dialect.Translate(system, routes, native)
		}
		mux.Handle("/"+system+"/", guard.Protect(system, spoken))
	}
	if options.Fineract != "" {
		if err := fineract.Mount(mux, os.DirFS(options.Fineract)); err != nil {
			return nil, fmt.Errorf("the Fineract replies in %s: %w", options.Fineract, err)
		}
	}
	mux.HandleFunc("POST /oauth/token", guard.IssueToken)
	for _, route := range qa.Routes(board, guard, app) {
		mux.Handle(route.Pattern, route.Handler(books))
	}
	mux.Handle("/qa/gateway/", gateway)
	mux.Handle("POST /qa/scenarios", scenario.Loader(mux))
	console.Mount(mux)
	oidc.Mount(mux, options.Now)
	// A page of another site, open in a tester's browser, cannot drive the mocks.
	protection := http.NewCrossOriginProtection()
	protection.AddInsecureBypassPattern(oidc.TokenRoute)
	return protection.Handler(mux), nil
}

func appAddress(address string) (contract.AppAddress, error) {
	app, err := url.Parse(address)
	if err != nil || app.Host == "" || (app.Scheme != "http" && app.Scheme != "https") {
		return contract.AppAddress{}, fmt.Errorf("the app's URL should look like http://127.0.0.1:8080, not %q", address)
	}
	return contract.AppAddress{URL: strings.TrimSuffix(address, "/")}, nil
}

// gatewayProxy passes /qa/gateway/… on to the gateway's own /qa/….
func gatewayProxy(address string) (http.Handler, error) {
	target, err := url.Parse(address)
	if err != nil || target.Host == "" {
		return nil, fmt.Errorf("the gateway's admin URL should look like http://127.0.0.1:8081, not %q", address)
	}
	return &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Path = strings.Replace(r.In.URL.Path, "/gateway", "", 1)
			r.Out.URL.RawPath = ""
			r.Out.Header.Del("Origin")
			r.SetURL(target)
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			reason := "no gateway answers at " + address + ": start one in demo mode, or give its admin address with --gateway"
			service.WriteProblem(w, &lender.Problem{Status: http.StatusBadGateway, Code: "NO_GATEWAY", Reason: reason})
		},
	}, nil
}
