package api

import (
	"net/http"
	"strings"
	"time"

	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/platform/fault"
)

// audience says who may call a route.
type audience int

const (
	public        audience = iota
	withCookie             // public, and the device gets its cookie
	loggedIn               // with no step owed
	passwordOwing          // logged in, though perhaps with a password that must be changed
	watching               // logged in, on a route that is only ever polled, and so keeps no session alive
)

var errMaintenance = fault.New(fault.Away, "MAINTENANCE").RetryAfter(time.Minute)

// admit checks the headers, maintenance, the rate and the session, and fills in the request's caller.
func (s *Server) admit(r *request, allowed audience) (err error) {
	header := r.Request().Header
	identity := &r.caller.Device
	identity.ClientID, err = s.checkHeaders(header)
	if err != nil {
		return err
	}
	if s.Maintenance.Load() {
		return errMaintenance
	}
	identity.UserAgent = header.Get("User-Agent")
	if cookie, err := r.Cookie(s.cookieName()); err == nil && device.IsSecret(cookie.Value) {
		identity.Secret = cookie.Value
	}
	if allowed == withCookie {
		r.renewCookie()
	}
	if allowed == public || allowed == withCookie {
		return s.AdmitVisitor(r.ctx, identity.ClientID)
	}
	scheme, token, _ := strings.Cut(header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		token = ""
	}
	polled := allowed == watching || header.Get("Sovay-Poll") != ""
	entry := access.Entry{Token: token, Active: !polled, PasswordMayBeOwed: allowed == passwordOwing}
	caller, err := s.Access.Authenticate(r.ctx, r.caller.Visitor, entry)
	if err == nil {
		r.caller = caller
	}
	return err
}

// cookieName has the prefix that keeps a sibling domain from planting the cookie. It needs HTTPS, which a demo lacks.
func (s *Server) cookieName() string {
	if s.Options.PlainHTTP {
		return "sovay_device"
	}
	return "__Host-sovay_device"
}

func (r *request) renewCookie() {
	identity := &r.caller.Device
	options := r.server.Options
	if identity.Secret == "" {
		identity.Secret = device.NewSecret()
	}
	r.SetCookie(&http.Cookie{
		Name: r.server.cookieName(), Value: identity.Secret, Path: "/", MaxAge: int(options.CookieLifetime.Seconds()),
		HttpOnly: true, Secure: !options.PlainHTTP, SameSite: http.SameSiteStrictMode,
	})
}

// LanguageOf takes the first of the client's languages that we have.
func LanguageOf(header string) string {
	for wanted := range strings.SplitSeq(strings.ToLower(header), ",") {
		switch tag := strings.TrimSpace(wanted); {
		case strings.HasPrefix(tag, "en"):
			return "en"
		case strings.HasPrefix(tag, "vi"):
			return "vi"
		}
	}
	return "vi"
}
