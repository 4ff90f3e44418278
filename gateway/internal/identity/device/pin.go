package device

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"time"

	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

const pinLength = 6

// PIN is a quick login code. Its hash is keyed by the device's secret, which Redis does not hold,
// so a copy of Redis cannot be searched for it.
type PIN struct {
	Salt       string    `json:"salt"`
	Hash       []byte    `json:"hash"`
	SetAt      time.Time `json:"setAt"`
	WrongTries int       `json:"wrongTries,omitempty"`
}

// ExpiresAt is when the PIN stops serving.
func (p *PIN) ExpiresAt(policy Policy) time.Time { return p.SetAt.Add(policy.PINLifetime) }

// ParsePIN reads a PIN that is offered as proof.
func ParsePIN(typed string) (string, error) {
	pin := strings.ReplaceAll(vn.Plain(typed), " ", "")
	if len(pin) != pinLength || !vn.IsAlphanumeric(pin) {
		return "", fault.Because("pin")
	}
	return pin, nil
}

// ParseNewPIN also refuses one repeated character, and a straight run up or down.
func ParseNewPIN(typed string) (string, error) {
	pin, err := ParsePIN(typed)
	if err != nil {
		return "", err
	}
	const runs = "01234567890 09876543210 abcdefghijklmnopqrstuvwxyz zyxwvutsrqponmlkjihgfedcba"
	if lower := strings.ToLower(pin); strings.Count(lower, lower[:1]) == pinLength || strings.Contains(runs, lower) {
		return "", fault.Because("pin_easy")
	}
	return pin, nil
}

// SetPIN gives the device a new PIN.
func (t *Trust) SetPIN(identity Identity, pin string, now time.Time) {
	salt := rand.Text()
	t.PIN = &PIN{Salt: salt, Hash: pinHash(identity, salt, pin), SetAt: now}
}

// HasPIN tells whether the device has a PIN that still serves. A nil Trust has none.
func (t *Trust) HasPIN(policy Policy, now time.Time) bool {
	return t != nil && t.PIN != nil && now.Before(t.PIN.ExpiresAt(policy))
}

// JudgePIN counts a try on a device that has a PIN. The last wrong try erases it.
func (t *Trust) JudgePIN(identity Identity, pin string, policy Policy) (right bool, triesLeft int) {
	if hmac.Equal(t.PIN.Hash, pinHash(identity, t.PIN.Salt, pin)) {
		t.PIN.WrongTries = 0
		return true, policy.PINTries
	}
	t.PIN.WrongTries++
	triesLeft = max(policy.PINTries-t.PIN.WrongTries, 0)
	if triesLeft == 0 {
		t.PIN = nil
	}
	return false, triesLeft
}

func pinHash(identity Identity, salt, pin string) []byte {
	h := hmac.New(sha256.New, []byte(identity.Secret))
	h.Write([]byte(salt + pin))
	return h.Sum(nil)
}
