// Package oidc stands in for the lender's OpenID Connect provider, at /oidc. It asks for no password:
// a tester chooses a member of staff.
package oidc

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
)

// TokenRoute is called by a page on the support desk's own origin.
const TokenRoute = "POST /oidc/token"

type provider struct {
	now func() time.Time
	key func() jose.JSONWebKey

	mu     sync.Mutex
	logins map[string]login // by their unspent codes
}

// Mount serves the provider under /oidc.
func Mount(mux *http.ServeMux, now func() time.Time) {
	// An RSA key is slow to make, and most runs never need one.
	p := &provider{now: now, key: sync.OnceValue(newKey), logins: map[string]login{}}
	mux.HandleFunc("GET /oidc/.well-known/openid-configuration", describe)
	mux.HandleFunc("GET /oidc/keys", p.publishKeys)
	mux.HandleFunc("GET /oidc/authorize", p.authorize)
	mux.HandleFunc(TokenRoute, p.issueTokens)
}

func newKey() jose.JSONWebKey {
	key, _ := rsa.GenerateKey(rand.Reader, 2048) // It fails only for a size that is too small.
	return jose.JSONWebKey{Key: key, KeyID: rand.Text(), Algorithm: string(jose.RS256), Use: "sig"}
}

func issuerOf(r *http.Request) string {
	return "http://" + r.Host + "/oidc"
}

func describe(w http.ResponseWriter, r *http.Request) {
	issuer := issuerOf(r)
	reply(w, http.StatusOK, map[string]any{
		"issuer":                                issuer,
		"authorization_endpoint":                issuer + "/authorize",
		"token_endpoint":                        issuer + "/token",
		"jwks_uri":                              issuer + "/keys",
		"response_types_supported":              []string{"code"},
		"grant_types_supported":                 []string{"authorization_code", "client_credentials"},
		"subject_types_supported":               []string{"public"},
		"code_challenge_methods_supported":      []string{"S256"},
		"id_token_signing_alg_values_supported": []jose.SignatureAlgorithm{jose.RS256},
	})
}

func (p *provider) publishKeys(w http.ResponseWriter, _ *http.Request) {
	key := p.key()
	reply(w, http.StatusOK, jose.JSONWebKeySet{Keys: []jose.JSONWebKey{key.Public()}})
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A caller that has gone needs no reply.
}

func refuse(w http.ResponseWriter, code, reason string) {
	reply(w, http.StatusBadRequest, map[string]string{"error": code, "error_description": reason})
}
