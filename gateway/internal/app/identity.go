package app

import (
	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/contact"
	"sovay/gateway/internal/identity/counter"
	"sovay/gateway/internal/identity/directory"
	"sovay/gateway/internal/identity/identify"
	"sovay/gateway/internal/identity/login"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/identity/passkey"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/identity/recovery"
	"sovay/gateway/internal/identity/registration"
	"sovay/gateway/internal/identity/security"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/identity/staff"
	"sovay/gateway/internal/platform/captcha"
)

func (a *App) wireIdentity() {
	a.wireIdentitySteps()
	a.wireIdentityFlows()
}

// wireIdentitySteps builds what several flows share.
func (a *App) wireIdentitySteps() {
	a.hasher = account.NewHasher(a.Config.Hashing)
	a.Captcha = &captcha.Service{Policy: a.Config.Captcha, Ring: a.ring, Counters: a.Store, Now: a.now}
	a.Directory = &directory.Service{Policy: a.Config.Auth.Device, Store: a.Store, Now: a.now}
	a.contacts = &contact.Service{
		Wait: a.Config.Auth.NewContactWait,
		CRM:  a.Systems.CRM,
		Ring: a.ring,
		Now:  a.now,
	}
	a.proofs = &proof.Service{
		Lockout:  a.Config.Auth.Lockout,
		Devices:  a.Config.Auth.Device,
		Passkeys: &passkey.Service{Policy: a.Config.PasskeyPolicy(), Ring: a.ring, Counters: a.Store, Now: a.now},
		Store:    a.Store,
		Hasher:   a.hasher,
		Now:      a.now,
	}
	a.Access = &access.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Directory: a.Directory,
		Tokens:    session.NewTokens(a.ring),
		Now:       a.now,
	}
	a.Codes = &otp.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Customers: a.Systems.CRM,
		Contacts:  a.contacts,
		Access:    a.Access,
		Notify:    a.Notifier,
		Hasher:    a.hasher,
		Counters:  a.Store,
		Names:     a.counterNames(),
		Ring:      a.ring,
		Audit:     a.Store,
		Now:       a.now,
	}
}

func (a *App) wireIdentityFlows() {
	identifier := &identify.Service{
		WrongDates: a.Config.Auth.BirthDates,
		CRM:        a.Systems.CRM,
		Directory:  a.Directory,
		Counters:   a.Store,
		Names:      a.counterNames(),
		Audit:      a.Store,
		Now:        a.now,
	}
	a.Registration = &registration.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Identify:  identifier,
		Directory: a.Directory,
		Codes:     a.Codes,
		Access:    a.Access,
		Hasher:    a.hasher,
		Content:   a.Content,
		Now:       a.now,
	}
	a.Login = &login.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Directory: a.Directory,
		Proofs:    a.proofs,
		Codes:     a.Codes,
		Access:    a.Access,
		Captcha:   a.Captcha,
		Counters:  a.Store,
		Names:     a.counterNames(),
		Ring:      a.ring,
		Audit:     a.Store,
		Now:       a.now,
	}
	a.Recovery = &recovery.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Identify:  identifier,
		Directory: a.Directory,
		Contacts:  a.contacts,
		Codes:     a.Codes,
		Notify:    a.Notifier,
		Hasher:    a.hasher,
		Content:   a.Content,
		Counters:  a.Store,
		Names:     a.counterNames(),
		Audit:     a.Store,
		Now:       a.now,
	}
	a.Security = &security.Service{
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Directory: a.Directory,
		Proofs:    a.proofs,
		Access:    a.Access,
		Hasher:    a.hasher,
		Content:   a.Content,
		Now:       a.now,
	}
	a.Staff = &staff.Service{
		Records:   a.Store,
		Policy:    a.Config.Auth,
		Store:     a.Store,
		Directory: a.Directory,
		Customers: a.Systems.CRM,
		Notify:    a.Notifier,
		Hasher:    a.hasher,
		Now:       a.now,
	}
}

func (a *App) counterNames() counter.Names { return counter.Names{Ring: a.ring} }
