// Package keyring holds the gateway's secrets. The first key makes new tokens, hashes and ciphertexts.
// Each of those names its key, so any key of the ring can check or open it.
package keyring

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

const minSecretLength = 32

var (
	idPattern = regexp.MustCompile(`^[A-Za-z0-9-]{1,16}$`)
	encoding  = base64.RawURLEncoding
	// ErrUnreadable is a ciphertext that was altered, or whose key has left the ring.
	ErrUnreadable = errors.New("no key of the ring opens this")
)

// Ring is a set of named keys.
type Ring struct {
	current string
	keys    map[string]key
}

// key is one secret, split so that no two uses share key material.
type key struct {
	signing, hashing []byte
	cipher           cipher.AEAD
}

// New reads keys written as "id:secret".
func New(entries []string) (*Ring, error) {
	if len(entries) == 0 {
		return nil, errors.New("at least one key is needed, written as id:secret")
	}
	ring := &Ring{keys: map[string]key{}}
	for i, entry := range entries {
		id, secret, _ := strings.Cut(entry, ":")
		if !idPattern.MatchString(id) || len(secret) < minSecretLength {
			return nil, fmt.Errorf("key %d must be id:secret, with an id of up to 16 letters, digits or hyphens "+
				"and a secret of %d characters or more", i+1, minSecretLength)
		}
		if _, repeated := ring.keys[id]; repeated {
			return nil, fmt.Errorf("two keys have the id %s", id)
		}
		block, err := aes.NewCipher(mac([]byte(secret), "sealing"))
		if err != nil {
			return nil, err
		}
		gcm, err := cipher.NewGCMWithRandomNonce(block)
		if err != nil {
			return nil, err
		}
		ring.keys[id] = key{signing: mac([]byte(secret), "signing"), hashing: mac([]byte(secret), "hashing"), cipher: gcm}
		if i == 0 {
			ring.current = id
		}
	}
	return ring, nil
}

// Current names the key that makes new things.
func (r *Ring) Current() string { return r.current }

// IsCurrent tells whether a ciphertext was made by the key that makes new things.
func (r *Ring) IsCurrent(sealed string) bool { return strings.HasPrefix(sealed, r.current+".") }

// SigningKey is the named key's secret for signatures.
func (r *Ring) SigningKey(id string) ([]byte, bool) {
	k, known := r.keys[id]
	return k.signing, known
}

// Hash is a keyed hash of the parts. The first part should say what the hash is for.
func (r *Ring) Hash(parts ...string) string { return r.hashWith(r.current, parts) }

// Matches tells whether a hash made by any key of the ring is of these parts.
func (r *Ring) Matches(hash string, parts ...string) bool {
	id, _, _ := strings.Cut(hash, ".")
	_, known := r.keys[id]
	return known && hmac.Equal([]byte(hash), []byte(r.hashWith(id, parts)))
}

func (r *Ring) hashWith(id string, parts []string) string {
	return id + "." + encoding.EncodeToString(mac(r.keys[id].hashing, parts...)[:18])
}

// Seal encrypts data, so that it opens only for the same owner.
func (r *Ring) Seal(data []byte, owner string) string {
	return r.current + "." + encoding.EncodeToString(r.keys[r.current].cipher.Seal(nil, nil, data, []byte(owner)))
}

// Open undoes Seal.
func (r *Ring) Open(sealed, owner string) ([]byte, error) {
	id, text, _ := strings.Cut(sealed, ".")
	k, known := r.keys[id]
	raw, err := encoding.DecodeString(text)
	if !known || err != nil {
		return nil, ErrUnreadable
	}
	data, err := k.cipher.Open(nil, nil, raw, []byte(owner))
	if err != nil {
		return nil, ErrUnreadable
	}
	return data, nil
}

func mac(secret []byte, parts ...string) []byte {
	h := hmac.New(sha256.New, secret)
	for _, part := range parts {
		h.Write(fmt.Appendf(nil, "%d:%s", len(part), part))
	}
	return h.Sum(nil)
}
