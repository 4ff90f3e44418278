package app

import "sovay/gateway/internal/adapter/demo"

func (a *App) demo() *demo.Service {
	return &demo.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Directory: a.Directory,
		Customers: a.Systems.CRM,
		Hasher:    a.hasher,
		Captcha:   a.Captcha,
		Counters:  a.Store,
		Names:     a.counterNames(),
		Notices:   a.notices,
		Now:       a.now,
	}
}
