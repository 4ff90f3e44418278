package app

import (
	"context"
	"time"

	"sovay/gateway/internal/adapter/push"
	"sovay/gateway/internal/servicing/reminder"
)

func (a *App) wireReminders() error {
	pusher, err := push.New(a.Config.PushOptions())
	if err != nil {
		return err
	}
	a.Reminders = &reminder.Service{
		Policy:   a.Config.Reminders.Policy,
		Devices:  a.Config.Auth.Device,
		Store:    a.Store,
		Loans:    a.Loans,
		Pusher:   pusher,
		Notifier: a.Notifier,
		Ring:     a.ring,
		Log:      a.Log,
		Now:      a.now,
		Count: func(channel reminder.Channel, outcome reminder.Outcome) {
			a.metrics.Reminders.WithLabelValues(string(channel), string(outcome)).Inc()
		},
	}
	// Each series starts at zero, or an alert on its increase would miss the first.
	for _, channel := range reminder.Channels {
		for _, outcome := range reminder.Outcomes {
			a.metrics.Reminders.WithLabelValues(string(channel), string(outcome))
		}
	}
	return nil
}

func (a *App) sendReminders(ctx context.Context) {
	every(ctx, time.Second, func() {
		if !a.maintenance.Load() { // A reminder would lead to a page that is closed.
			_ = a.Reminders.SendDue(ctx) // A Redis that is away is reported by the readiness check.
		}
	})
}
