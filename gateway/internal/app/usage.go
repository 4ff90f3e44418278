package app

import (
	"context"
	"errors"

	"github.com/prometheus/client_golang/prometheus"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// wireUsageMetrics counts how borrowers use the portal, for the steps that leave no audit event. countEvent counts the rest.
func (a *App) wireUsageMetrics() {
	steps := a.metrics.Registrations
	a.Registration.Checked = func(status contract.RegistrationCheckStatus) {
		steps.WithLabelValues("check_" + string(status)).Inc()
	}
	a.Codes.CodeSent = func(purpose challenge.Purpose, channel contract.Channel) {
		a.metrics.CodesSent.WithLabelValues(string(purpose), string(channel)).Inc()
	}
	a.Codes.CodeVerified = func(purpose challenge.Purpose) {
		if purpose == challenge.Registration {
			steps.WithLabelValues("code_verified").Inc()
		}
	}
	a.Notifier.Messaging = countedMessaging{Messaging: a.Notifier.Messaging, attempts: a.metrics.Messages}

	// These start at zero, or a quiet day's increase would miss the first of each.
	for _, step := range []string{"check_unregistered", "code_sent", "code_verified", "registered"} {
		steps.WithLabelValues(step)
	}
	for _, method := range []string{"password", "pin", "passkey", "code", "registration"} {
		a.metrics.Logins.WithLabelValues(method)
	}
}

func (a *App) countEvent(event audit.Event) {
	a.metrics.Events.WithLabelValues(string(event.Kind)).Inc()
	switch event.Kind {
	case audit.LoggedIn:
		a.metrics.Logins.WithLabelValues(event.Details["method"]).Inc()
	case audit.CodeSent:
		if event.Details["purpose"] == string(challenge.Registration) {
			a.metrics.Registrations.WithLabelValues("code_sent").Inc()
		}
	case audit.Registered:
		a.metrics.Registrations.WithLabelValues("registered").Inc()
	case audit.RequestSent:
		a.metrics.Submissions.WithLabelValues(event.Details["type"], event.Details["status"]).Inc()
	default:
	}
}

type countedMessaging struct {
	notify.Messaging
	attempts *prometheus.CounterVec
}

func (m countedMessaging) SendMessage(ctx context.Context, message notify.Outgoing) error {
	err := m.Messaging.SendMessage(ctx, message)
	outcome := "failed"
	switch {
	case err == nil:
		outcome = "sent"
	case errors.Is(err, fault.ErrNoReply):
		outcome = "unknown"
	}
	m.attempts.WithLabelValues(message.Source.Template, string(message.Channel), outcome).Inc()
	return err
}
