package session

import (
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"
	lru "github.com/hashicorp/golang-lru/v2"

	"sovay/gateway/internal/platform/keyring"
)

const (
	audience         = "sovay"
	tokensRemembered = 16_384
)

// Claims are what a token says. Its subject is the account's tag.
type Claims struct {
	jwt.RegisteredClaims
	SessionID string `json:"sid,omitempty"` // empty while a code is owed
	Binding   string `json:"dev"`
}

// Tokens signs and reads access tokens.
type Tokens struct {
	ring *keyring.Ring
	// verified spares checking one signature again and again. Expiry and the session are checked every time.
	verified *lru.Cache[string, *Claims]
}

// NewTokens signs with the ring's first key.
func NewTokens(ring *keyring.Ring) *Tokens {
	verified, _ := lru.New[string, *Claims](tokensRemembered) // It fails only for a size below one.
	return &Tokens{ring: ring, verified: verified}
}

// Issue makes a token for one session on one device.
func (t *Tokens) Issue(tag, sessionID, binding string, expires time.Time) (string, error) {
	claims := Claims{SessionID: sessionID, Binding: binding}
	claims.Subject = tag
	claims.Audience = jwt.ClaimStrings{audience}
	claims.ExpiresAt = jwt.NewNumericDate(expires)
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims)
	token.Header["kid"] = t.ring.Current()
	key, _ := t.ring.SigningKey(t.ring.Current())
	return token.SignedString(key)
}

// Read returns ErrExpired for a token that is forged, too old, or another device's.
func (t *Tokens) Read(token, binding string, now time.Time) (*Claims, error) {
	claims, known := t.verified.Get(token)
	if !known {
		claims = &Claims{}
		_, err := jwt.ParseWithClaims(token, claims, t.keyOf, jwt.WithValidMethods([]string{"HS256"}), jwt.WithStrictDecoding(),
			jwt.WithAudience(audience), jwt.WithExpirationRequired(), jwt.WithTimeFunc(func() time.Time { return now }))
		if err != nil {
			return nil, ErrExpired
		}
		t.verified.Add(token, claims)
	}
	if claims.Binding != binding || !now.Before(claims.ExpiresAt.Time) {
		return nil, ErrExpired
	}
	return claims, nil
}

func (t *Tokens) keyOf(token *jwt.Token) (any, error) {
	id, _ := token.Header["kid"].(string)
	if key, known := t.ring.SigningKey(id); known {
		return key, nil
	}
	return nil, errors.New("unknown key")
}
