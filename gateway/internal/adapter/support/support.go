// Package support serves openapi/support.yaml, the API of the lender's hotline, on an address of its own.
// It checks who is asking and why, and leaves the work to the services that the commands use too.
package support

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"sovay/gateway/internal/adapter/api"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/staff"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/telemetry"
	"sovay/gateway/internal/servicing/privacy"
	"sovay/gateway/internal/servicing/submission"
)

// Server is the support API.
type Server struct {
	Provider    *Provider
	Naming      Naming
	Staff       *staff.Service
	Privacy     *privacy.Service
	Submissions *submission.Service
	Audit       audit.Trail
	// Console gives what the browser console needs to start a login.
	Console func() contract.SupportConsole
	// Pages serves whatever is not the API.
	Pages    http.Handler
	Proxies  []*net.IPNet
	Log      *slog.Logger
	CountBug func()
}

// call is a request whose sender has the route's role.
type call struct {
	*http.Request
	ctx   context.Context
	agent contract.SupportAgent
}

type handler func(*call) (any, error)

// actAs names the agent, and their reason if they gave one, in every event of the call.
func (c *call) actAs(reason string) {
	actor := audit.Actor{Role: audit.Agent, Name: c.agent.Name, Reason: reason}
	c.ctx = audit.WithActor(c.ctx, func() audit.Actor { return actor })
}

// Handler routes the support address.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	for _, route := range s.routes() {
		mux.Handle(route.pattern, s.serve(s.guarded(route)))
	}
	mux.Handle("GET /console.json", s.serve(func(*call) (any, error) { return s.Console(), nil }))
	mux.Handle("/api/", s.serve(func(*call) (any, error) { return nil, fault.NotFound }))
	mux.Handle("/", s.Pages)
	return mux
}

func (s *Server) guarded(route route) handler {
	return func(c *call) (data any, err error) {
		defer fault.Recover(&err)
		c.agent, err = s.authenticate(c.ctx, c.Header.Get("Authorization"))
		if err != nil {
			return nil, err
		}
		c.actAs("")
		if !allows(c.agent.Role, route.least) {
			s.Audit.Record(c.ctx, audit.NoAccount, audit.StaffRefused, audit.Details{"route": route.pattern})
			return nil, errRole.Saying("ROLE_NEEDED", string(route.least))
		}
		return route.handle(c)
	}
}

// serve gives a handler an id, a reply and a line in the log, which names the route's pattern and never its URL.
func (s *Server) serve(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		started := time.Now()
		request := &telemetry.Request{ID: rand.Text(), Address: api.ClientAddress(r, s.Proxies)}
		w.Header().Set("X-Request-Id", request.ID)
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		// An action must not stop halfway because its sender hung up. Each call to another system has its own deadline.
		c := &call{Request: r, ctx: telemetry.WithRequest(context.WithoutCancel(r.Context()), request)}

		data, err := handle(c)
		if err != nil {
			refusal := api.FaultOf(err)
			status := writeProblem(w, refusal, api.LanguageOf(r.Header.Get("Accept-Language")))
			s.logRefusal(c, status, refusal)
			return
		}
		writeJSON(w, http.StatusOK, data)
		took := time.Since(started)
		s.Log.InfoContext(c.ctx, "support request", "route", r.Pattern, "status", http.StatusOK, "micros", took.Microseconds())
	}
}

func (s *Server) logRefusal(c *call, status int, refusal *fault.Error) {
	level := slog.LevelInfo
	line := []any{"route", c.Pattern, "status", status, "message", refusal.Code}
	if refusal.Err != nil {
		level = slog.LevelWarn
		line = append(line, "error", refusal.Err.Error())
	}
	if refusal.Kind == fault.Bug {
		level = slog.LevelError
		s.CountBug()
	}
	if panicked, isPanic := errors.AsType[*fault.Panic](refusal); isPanic {
		line = append(line, "stack", panicked.Stack)
	}
	s.Log.Log(c.ctx, level, "support request", line...)
}
