package app

import (
	"fmt"

	"sovay/gateway/internal/adapter/hooks"
	"sovay/gateway/internal/servicing/payment"
)

// wirePayments sets up payment notices. A demo keeps them without a secret too, for the QA console to send.
func (a *App) wirePayments() error {
	settings := a.Config.Hooks.Payments
	a.notices = &payment.Service{
		Policy:  settings.Policy,
		Store:   a.Store,
		Loans:   a.Loans,
		Content: a.Content,
		Log:     a.Log,
		Now:     a.now,
		Count:   func(outcome payment.Outcome) { a.metrics.PaymentNotices.WithLabelValues(string(outcome)).Inc() },
	}
	// Each series starts at zero, or an alert on its increase would miss the first notice.
	for _, outcome := range payment.Outcomes {
		a.metrics.PaymentNotices.WithLabelValues(string(outcome))
	}
	if settings.Secret != "" || a.Config.Demo.Enabled {
		a.Loans.Notices = a.notices
	}
	if settings.Secret == "" {
		return nil
	}
	sender, err := a.paymentSender()
	a.paymentHook = &hooks.Payments{
		Sender: sender, Notices: a.notices, MaxBytes: a.Config.Limits.JSONBytes, Log: a.Log, Metrics: a.metrics,
	}
	return err
}

func (a *App) paymentSender() (hooks.Sender, error) {
	settings := a.Config.Hooks.Payments
	if settings.Mapping != "" {
		return hooks.NewMapped(string(settings.Mapping), string(settings.Secret), a.now)
	}
	sender, err := hooks.NewStandard(string(settings.Secret))
	if err != nil {
		return nil, fmt.Errorf("hooks.payments.secret: %w", err)
	}
	return sender, nil
}
