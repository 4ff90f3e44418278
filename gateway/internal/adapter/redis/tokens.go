package redis

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

// tokenLifetime outlasts any refresh token. It clears away the tokens of settings that are not in use.
const tokenLifetime = 400 * 24 * time.Hour

// leaseTokenScript takes a holder and a lease. It says yes again to the same holder, whose reply may have been lost.
var leaseTokenScript = redis.NewScript(`
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return {0} end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return {1}`)

var releaseTokenScript = redis.NewScript(`
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
return {1}`)

// LeaseToken implements upstream.TokenStore. The lease ends by Redis's clock.
func (s *Store) LeaseToken(ctx context.Context, name, holder string, lease time.Duration) (bool, error) {
	result, err := s.run(ctx, "lease token", leaseTokenScript, []string{tokenLeaseKey(name)}, holder, lease.Milliseconds())
	return err == nil && number(result[0]) == 1, err
}

// ReleaseToken implements upstream.TokenStore.
func (s *Store) ReleaseToken(ctx context.Context, name, holder string) error {
	_, err := s.run(ctx, "release token", releaseTokenScript, []string{tokenLeaseKey(name)}, holder)
	return err
}

// LoadToken implements upstream.TokenStore.
func (s *Store) LoadToken(ctx context.Context, name string) ([]byte, error) {
	sealed, err := s.get(ctx, tokenKey(name))
	return s.openToken(name, sealed), err
}

// SaveToken implements upstream.TokenStore.
func (s *Store) SaveToken(ctx context.Context, name string, data []byte, replaces func(stored []byte) bool) error {
	return s.rewriteToken(ctx, name, func(sealed string) []byte {
		if replaces(s.openToken(name, sealed)) {
			return data
		}
		return nil
	})
}

// ResealToken implements upstream.TokenStore.
func (s *Store) ResealToken(ctx context.Context, name string) error {
	return s.rewriteToken(ctx, name, func(sealed string) []byte {
		if s.ring.IsCurrent(sealed) {
			return nil
		}
		return s.openToken(name, sealed)
	})
}

func (s *Store) openToken(name, sealed string) []byte {
	data, _ := s.ring.Open(sealed, tokenKey(name)) // A token whose key has left the ring is as good as none.
	return data
}

// rewriteToken stores what a change makes of the sealed token, unless that is nil.
func (s *Store) rewriteToken(ctx context.Context, name string, change func(sealed string) []byte) error {
	token := document{key: tokenKey(name), lifetime: tokenLifetime, durable: true}
	return s.transact(ctx, []document{token}, func(before []string) (changed, error) {
		data := change(before[0])
		if data == nil {
			return changed{values: before}, nil
		}
		return changed{values: []string{s.ring.Seal(data, token.key)}}, nil
	})
}
