package app

import (
	"context"
	"fmt"

	"sovay/gateway/internal/adapter/redis"
	"sovay/gateway/internal/platform/telemetry"
)

func (a *App) openStore() (err error) {
	settings := a.Config
	a.ring, err = settings.Ring()
	if err != nil {
		return err
	}
	secure, err := settings.Redis.TLS.Build()
	if err != nil {
		return fmt.Errorf("redis.tls: %w", err)
	}
	options := redis.Options{
		URL:               string(settings.Redis.URL),
		Mode:              settings.Redis.Mode,
		Password:          string(settings.Redis.Password),
		TLS:               secure,
		Deadline:          settings.Redis.Deadline,
		MinReplicas:       settings.Redis.MinReplicas,
		Session:           settings.Auth.Session,
		DeviceLifetime:    settings.Auth.Device.Lifetime,
		CopyLifetime:      settings.Loans.CopyLifetime,
		RequestsPerMinute: settings.Limits.RequestsPerMinute,
		Tracer:            a.tracer,
		AuditLog:          a.auditLog,
		Now:               a.now,
	}
	a.Store, err = redis.Open(options, a.ring)
	if err != nil {
		return err
	}
	a.closers = append(a.closers, a.Store.Close)
	return nil
}

// watchRedis notes whether Redis can serve, picks up the maintenance switch, and looks after the stored tokens.
func (a *App) watchRedis(ctx context.Context) {
	on, err := a.Store.Maintenance(ctx)
	if err == nil {
		a.maintenance.Store(on)
		err = a.Store.Probe(ctx)
	}
	telemetry.Flag(a.metrics.RedisUp, err == nil)
	if err == nil {
		a.tokens.Tend(ctx)
	}
}
