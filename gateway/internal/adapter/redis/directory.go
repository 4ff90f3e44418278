package redis

import (
	"context"

	"sovay/gateway/internal/identity/directory"
)

// Claim implements directory.Store.
func (s *Store) Claim(ctx context.Context, username string) (directory.Claim, error) {
	return load[directory.Claim](ctx, s, claimKey(username))
}

// UpdateClaim implements directory.Store.
func (s *Store) UpdateClaim(ctx context.Context, username string, change func(*directory.Claim) error) error {
	return update(ctx, s, document{key: claimKey(username), durable: true}, change)
}

// DeviceAccounts implements directory.Store.
func (s *Store) DeviceAccounts(ctx context.Context, deviceKey string) (directory.DeviceAccounts, error) {
	return load[directory.DeviceAccounts](ctx, s, deviceAccountsKey(deviceKey))
}

// UpdateDeviceAccounts implements directory.Store.
func (s *Store) UpdateDeviceAccounts(ctx context.Context, deviceKey string, change func(*directory.DeviceAccounts) error) error {
	return update(ctx, s, document{key: deviceAccountsKey(deviceKey), lifetime: s.options.DeviceLifetime}, change)
}
