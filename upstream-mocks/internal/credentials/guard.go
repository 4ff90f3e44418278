// Package credentials makes the mock systems ask who is calling.
package credentials

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

const tokenLifetime = time.Hour

var errUnauthorized = &lender.Problem{
	Status: http.StatusUnauthorized,
	Code:   "UNAUTHORIZED",
	Reason: "the credentials are missing or wrong",
}

// Guard knows what each system asks for.
type Guard struct {
	usual contract.Credentials
	now   func() time.Time

	mu       sync.RWMutex
	required map[string]contract.Credentials
	tokens   map[grant]time.Time // when each expires
}

// grant is a token that one system takes.
type grant struct{ system, token string }

// NewGuard asks for the usual credentials until QA says otherwise.
func NewGuard(usual contract.Credentials, now func() time.Time) *Guard {
	return &Guard{usual: usual, now: now, required: map[string]contract.Credentials{}, tokens: map[grant]time.Time{}}
}

// Require changes what a system asks for, and ends its tokens.
func (g *Guard) Require(system string, required contract.Credentials) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, known := g.required[system]; !known {
		return service.ErrNoSystem
	}
	if !required.Type.Valid() {
		return lender.Invalid("type must be none, api_key, basic, oauth2 or hmac, not %q", required.Type)
	}
	if required.Type != contract.CredentialsTypeNone && required.Secret == "" {
		return lender.Invalid("%s needs a secret", required.Type)
	}
	g.required[system] = required
	for issued := range g.tokens {
		if issued.system == system {
			delete(g.tokens, issued)
		}
	}
	return nil
}

// Reset goes back to the usual credentials.
func (g *Guard) Reset() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for system := range g.required {
		g.required[system] = g.usual
	}
}

// Protect puts a system behind the guard. It is called before serving starts.
func (g *Guard) Protect(system string, next http.Handler) http.Handler {
	g.required[system] = g.usual
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if g.admits(system, w, request) {
			next.ServeHTTP(w, request)
		} else {
			service.WriteProblem(w, errUnauthorized)
		}
	})
}

func (g *Guard) admits(system string, w http.ResponseWriter, request *http.Request) bool {
	g.mu.RLock()
	required := g.required[system]
	expires := g.tokens[grant{system, strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer ")}]
	g.mu.RUnlock()
	switch required.Type {
	case contract.CredentialsTypeAPIKey:
		return request.Header.Get("X-API-Key") == required.Secret
	case contract.CredentialsTypeBasic:
		id, secret, _ := request.BasicAuth()
		return id == required.ID && secret == required.Secret
	case contract.CredentialsTypeOauth2:
		return g.now().Before(expires)
	case contract.CredentialsTypeHmac:
		stamp, _ := strconv.ParseInt(request.Header.Get("X-Timestamp"), 10, 64)
		mac := hmac.New(sha256.New, []byte(required.Secret))
		bodyHash := sha256.Sum256(service.ReadBody(w, request))
		fmt.Fprintf(mac, "%s\n%s\n%d\n%x", request.Method, request.URL.RequestURI(), stamp, bodyHash)
		return request.Header.Get("X-Key-Id") == required.ID && request.Header.Get("X-Signature") == hex.EncodeToString(mac.Sum(nil))
	default:
		return true
	}
}

// IssueToken is the OAuth2 client-credentials grant. A token serves each system that has that client.
func (g *Guard) IssueToken(w http.ResponseWriter, request *http.Request) {
	client := contract.Credentials{
		Type:   contract.CredentialsTypeOauth2,
		ID:     request.PostFormValue("client_id"),
		Secret: request.PostFormValue("client_secret"),
	}
	if id, secret, given := request.BasicAuth(); given {
		client.ID, _ = url.QueryUnescape(id) // What cannot be read matches no client.
		client.Secret, _ = url.QueryUnescape(secret)
	}
	token := rand.Text()
	granted := false
	g.mu.Lock()
	defer g.mu.Unlock()
	for system, required := range g.required {
		if required == client && request.PostFormValue("grant_type") == "client_credentials" {
			g.tokens[grant{system, token}] = g.now().Add(tokenLifetime)
			granted = true
		}
	}
	if !granted {
		service.WriteProblem(w, errUnauthorized)
		return
	}
	service.WriteJSON(w, map[string]any{"access_token": token, "token_type": "Bearer", "expires_in": tokenLifetime.Seconds()})
}
