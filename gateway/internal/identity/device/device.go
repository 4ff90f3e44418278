// Package device is how a phone or computer is recognised, and what an account trusts it with.
package device

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"time"
)

const secretLength = 52

// Policy says how long trust lasts.
type Policy struct {
	Lifetime    time.Duration `yaml:"lifetime"`
	MaxDevices  int           `yaml:"max_per_account"`
	PINLifetime time.Duration `yaml:"pin_lifetime"`
	PINTries    int           `yaml:"pin_tries"`
	// FirstPINWindow is how long after a password login a first PIN needs no password.
	FirstPINWindow time.Duration `yaml:"first_pin_window"`
}

// Identity is what a request says of its device. Only the secret proves anything.
type Identity struct {
	ClientID  string // the DEVICE-ID header
	Secret    string // from the cookie; empty without one
	UserAgent string
	Address   string
}

// NewSecret makes the value of a device's cookie.
func NewSecret() string { return rand.Text()[:secretLength/2] + rand.Text()[:secretLength/2] }

// IsSecret tells whether a cookie has the shape of one that the gateway issues.
func IsSecret(cookie string) bool { return len(cookie) == secretLength }

// Key names the device in an account. Nothing is ever stored under the key of a device with no secret.
func (i Identity) Key() string { return digest("key|" + i.Secret) }

// Binding ties a session or a challenge to this cookie and this DEVICE-ID.
func (i Identity) Binding() string { return digest("binding|" + i.Secret + "|" + i.ClientID) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// Trust is one device of one account. Its JSON names are a stored format.
type Trust struct {
	Key         string    `json:"key"`
	Name        string    `json:"name"`
	LastLoginAt time.Time `json:"lastLoginAt"`
	PIN         *PIN      `json:"pin,omitempty"`
	QuickView   bool      `json:"quickView,omitempty"`
	// Push is the browser's subscription to reminders, encrypted.
	Push string `json:"push,omitempty"`
}

// Live tells whether the device has been used recently enough to be trusted still.
func (t *Trust) Live(policy Policy, now time.Time) bool {
	return now.Before(t.LastLoginAt.Add(policy.Lifetime))
}

// Trusted is an account's devices, last used first.
type Trusted []*Trust

// Find gives the device's trust, or nil.
func (t Trusted) Find(identity Identity, policy Policy, now time.Time) *Trust {
	key := identity.Key()
	for _, trust := range t {
		if trust.Key == key && trust.Live(policy, now) {
			return trust
		}
	}
	return nil
}

// Renew records a login, and trusts the device if it is new. The longest unused device makes room.
func (t *Trusted) Renew(identity Identity, policy Policy, now time.Time) {
	trust := t.Find(identity, policy, now)
	if trust == nil {
		trust = &Trust{Key: identity.Key()}
	}
	trust.Name = Name(identity.UserAgent)
	trust.LastLoginAt = now
	t.Remove(trust.Key)
	*t = slices.Insert(*t, 0, trust)
	*t = (*t)[:min(len(*t), policy.MaxDevices)]
}

// KeepOnly ends the trust of every device but one.
func (t *Trusted) KeepOnly(key string) {
	*t = slices.DeleteFunc(*t, func(trust *Trust) bool { return trust.Key != key })
}

// Remove ends a device's trust, with its PIN and quick view, and tells whether it had any.
func (t *Trusted) Remove(key string) bool {
	before := len(*t)
	*t = slices.DeleteFunc(*t, func(trust *Trust) bool { return trust.Key == key })
	return len(*t) < before
}
