package app

import "sovay/gateway/internal/lender/notify"

func (a *App) wireMessages() {
	a.Notifier = &notify.Service{
		Messaging: a.Systems.Messaging,
		Customers: a.Systems.CRM,
		Content:   a.Content,
		PlainSMS:  a.Config.Messages.PlainSMS,
	}
}
