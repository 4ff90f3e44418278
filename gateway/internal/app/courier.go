package app

import (
	"context"
	"maps"
	"slices"

	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/servicing/consent"
	"sovay/gateway/internal/servicing/enquiry"
	"sovay/gateway/internal/servicing/payment"
	"sovay/gateway/internal/servicing/reminder"
	"sovay/gateway/internal/servicing/submission"
)

func (a *App) wireCourier() {
	announcer := submission.Announcer{Store: a.Store, MessagesPerDay: a.Config.Auth.MessagesPerDay, Now: a.now}
	a.Courier = &courier.Courier{
		Queue: a.Store,
		Handlers: map[courier.Kind]courier.Handler{
			notify.NoticeParcel:     courier.Handle(a.Notifier.Deliver),
			reminder.ReceivedParcel: courier.Handle(a.Reminders.DeliverReceived),
			enquiry.MessageParcel:   courier.Handle(a.Enquiries.Deliver),
			consent.InterestParcel:  courier.Handle(a.Consent.DeliverInterest),
			payment.FollowUpParcel:  courier.Handle(a.notices.AlertIfUnposted),
			submission.FiledParcel:  courier.Handle(announcer.Tell),
		},
		Log: a.Log,
		Now: a.now,
		Count: func(kind courier.Kind, outcome courier.Outcome) {
			a.metrics.Parcels.WithLabelValues(string(kind), string(outcome)).Inc()
		},
	}
	// Each series starts at zero, or an alert on its increase would miss the first parcel.
	for _, kind := range append(slices.Collect(maps.Keys(a.Courier.Handlers)), courier.Other) {
		for _, outcome := range courier.Outcomes {
			a.metrics.Parcels.WithLabelValues(string(kind), string(outcome))
		}
	}
}

func (a *App) measureParcels(ctx context.Context) {
	if queued, err := a.Store.QueuedParcels(ctx); err == nil {
		a.metrics.QueuedParcels.Set(float64(queued))
	}
}
