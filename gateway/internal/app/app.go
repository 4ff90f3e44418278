// Package app wires the gateway together from its settings, and runs it.
package app

import (
	"errors"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"go.opentelemetry.io/otel/trace"

	"sovay/gateway/internal/adapter/api"
	"sovay/gateway/internal/adapter/hooks"
	"sovay/gateway/internal/adapter/redis"
	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/app/config"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/contact"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/identity/staff"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/internal/platform/telemetry"
	"sovay/gateway/internal/servicing/payment"
)

// App is one gateway.
type App struct {
	api.Services
	Config    *config.Config
	Store     *redis.Store
	Systems   upstream.Systems
	Directory *directory.Service
	Staff     *staff.Service
	Notifier  *notify.Service
	Courier   *courier.Courier
	Log       *slog.Logger

	now         func() time.Time
	ring        *keyring.Ring
	tokens      *upstream.Tokens
	auditLog    audit.Log
	metrics     *telemetry.Metrics
	tracer      trace.Tracer
	hasher      *account.Hasher
	proofs      *proof.Service
	contacts    *contact.Service
	notices     *payment.Service
	paymentHook *hooks.Payments // nil while it has no secret
	maintenance atomic.Bool
	reloading   sync.Mutex
	draining    atomic.Bool
	closers     []func() error
}

// New reads every file that the settings name. It connects to nothing yet.
func New(settings *config.Config, logs io.Writer, now func() time.Time) (a *App, err error) {
	a = &App{Config: settings, now: now, metrics: telemetry.NewMetrics()}
	if err := a.openTelemetry(logs); err != nil {
		return nil, err
	}
	var contentErr, systemsErr error
	a.Content, contentErr = content.Open(string(settings.ContentDir))
	storeErr := a.openStore()
	a.Systems, systemsErr = a.connect()
	if err := errors.Join(contentErr, systemsErr, storeErr); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	a.wireMessages()
	a.wireIdentity()
	a.wireSubmissions()
	a.wireServicing()
	if err := errors.Join(a.wireReminders(), a.wirePayments()); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	a.wireCourier()
	a.wireUsageMetrics()
	a.reportRefusedContent()
	return a, nil
}

// Close sends what telemetry is waiting, and ends the connections.
func (a *App) Close() (err error) {
	for _, closeOne := range a.closers {
		err = errors.Join(err, closeOne())
	}
	a.closers = nil
	return err
}
