package app

import (
	"sovay/gateway/internal/servicing/activity"
	"sovay/gateway/internal/servicing/address"
	"sovay/gateway/internal/servicing/assistance"
	"sovay/gateway/internal/servicing/consent"
	"sovay/gateway/internal/servicing/enquiry"
	"sovay/gateway/internal/servicing/home"
	"sovay/gateway/internal/servicing/loan"
	"sovay/gateway/internal/servicing/privacy"
	"sovay/gateway/internal/servicing/profile"
	"sovay/gateway/internal/servicing/statement"
)

func (a *App) wireServicing() {
	crm := a.Systems.CRM
	consents := a.Systems.Consent
	var cores []loan.Core
	for _, system := range a.Systems.Loans {
		cores = append(cores, loan.Core{Name: system.Core, Checked: loan.Checked{System: system}})
	}
	a.Loans = &loan.Service{
		Cores:          cores,
		Consents:       consents,
		Copies:         loan.NewCopies(a.Store),
		Submissions:    a.Submissions,
		Counters:       a.Store,
		OffersWhenLate: a.Config.Late.Offers,
		Content:        a.Content,
		Log:            a.Log,
		Now:            a.now,
	}
	a.Home = &home.Service{Loans: a.Loans, Customers: crm, Consents: consents, Log: a.Log}
	a.Statements = &statement.Service{
		Loans:     a.Loans,
		Customers: crm,
		Content:   a.Content,
		Drawing:   a.places("statements", a.Config.Limits.Statements),
		Fetching:  a.places("documents", a.Config.Limits.Documents),
	}
	a.Addresses = address.NewService(crm, a.now)
	a.wireProfile()
	a.wireAssistance()
	a.wireEnquiries()
}

func (a *App) wireProfile() {
	a.Profile = &profile.Service{
		CRM:            a.Systems.CRM,
		Store:          a.Store,
		Access:         a.Access,
		Proofs:         a.proofs,
		Codes:          a.Codes,
		Contacts:       a.contacts,
		Notify:         a.Notifier,
		Submissions:    a.Submissions,
		Addresses:      a.Addresses,
		Log:            a.Log,
		MessagesPerDay: a.Config.Auth.MessagesPerDay,
		Content:        a.Content,
		Now:            a.now,
	}
	a.Activity = &activity.Service{Store: a.Store}
	a.Consent = &consent.Service{
		System:      a.Systems.Consent,
		CRM:         a.Systems.CRM,
		Submissions: a.Submissions,
		CodePolicy:  a.Config.Auth.Code,
		Codes:       a.Codes,
		Store:       a.Store,
		Ring:        a.ring,
		Audit:       a.Store,
		Now:         a.now,
	}
}

func (a *App) wireAssistance() {
	a.Assistance = &assistance.Service{
		CRM:         a.Systems.CRM,
		Loans:       a.Loans,
		Submissions: a.Submissions,
		PromiseDays: a.Config.Late.PromiseDays,
		Now:         a.now,
	}
}

func (a *App) wireEnquiries() {
	a.Enquiries = &enquiry.Service{
		CRM:         a.Systems.CRM,
		Submissions: a.Submissions,
		Loans:       a.Loans,
		Captcha:     a.Captcha,
		Counters:    a.Store,
		Quota:       a.Config.Limits.ContactMessages,
		Content:     a.Content,
		Ring:        a.ring,
		Now:         a.now,
	}
}

// Privacy exports and erases what the gateway holds about a person.
func (a *App) Privacy() *privacy.Service {
	return &privacy.Service{
		Store:       a.Store,
		Submissions: a.Submissions,
		Customers:   a.Systems.CRM,
		Counters:    a.Store,
		Names:       a.counterNames(),
		Now:         a.now,
	}
}
