package lender

import (
	"cmp"
	"slices"

	"sovay/upstream-mocks/internal/contract"
)

// NoticeVersion names the personal-data notice in force.
const NoticeVersion = "2026-01"

// Customer is one person, as all four systems know them.
type Customer struct {
	contract.Customer
	Loans         []*Loan
	MayBorrow     bool
	NextStep      *contract.NextStep // asked for after a change of identity card, phone or e-mail
	Consent       contract.Consent
	Notifications []contract.Notification // newest first
	Channels      contract.NotificationChannels

	serial int
}

// Customer finds a customer by CUID.
func (l *Lender) Customer(cuid string) (*Customer, error) {
	if customer := l.Customers[cuid]; customer != nil {
		return customer, nil
	}
	return nil, NotFound("customer")
}

// Find gives the latest customer who matches, or nil.
func (l *Lender) Find(matches func(*Customer) bool) *Customer {
	var found *Customer
	for _, customer := range l.Customers {
		if matches(customer) && (found == nil || customer.serial > found.serial) {
			found = customer
		}
	}
	return found
}

// AddCustomer adds a customer, or replaces the one with that CUID.
func (l *Lender) AddCustomer(in contract.NewCustomer) (*Customer, error) {
	if in.CUID == "" || in.NationalID == "" || in.FullName == "" {
		return nil, Invalid("cuid, nationalId and fullName are required")
	}
	if _, err := ParseDate("dateOfBirth", in.DateOfBirth); err != nil {
		return nil, err
	}
	gender := contract.CustomerGender(cmp.Or(in.Gender, "other"))
	if !gender.Valid() {
		return nil, Invalid("gender must be male, female or other, not %q", in.Gender)
	}
	consent := contract.Consent{Status: contract.ConsentStatus(cmp.Or(in.Consent, "given")), Purposes: []string{}}
	if !consent.Status.Valid() {
		return nil, Invalid("consent must be given, declined, missing or expired, not %q", in.Consent)
	}
	if consent.Status == contract.ConsentStatusGiven {
		consent.NoticeVersion = NoticeVersion
		consent.Purposes = []string{"offers", "analytics"}
		consent.OffersAllowed = true
	}
	if in.NextStep != nil && !in.NextStep.Kind.Valid() {
		return nil, Invalid("nextStep.kind must be face_check or visit, not %q", in.NextStep.Kind)
	}
	l.serial++
	customer := &Customer{
		Customer: contract.Customer{
			CUID: in.CUID, NationalID: in.NationalID, DateOfBirth: in.DateOfBirth, FullName: in.FullName,
			Phone: in.Phone, Email: in.Email, Gender: gender, Address: in.Address, KycRequired: in.KycRequired,
		},
		MayBorrow: in.MayBorrow == nil || *in.MayBorrow,
		NextStep:  in.NextStep,
		Consent:   consent,
		Channels:  contract.NotificationChannels{Sms: true},
		serial:    l.serial,
	}
	for _, terms := range in.Loans {
		if err := l.lend(customer, terms); err != nil {
			return nil, err
		}
	}
	l.Customers[in.CUID] = customer
	l.Requests = slices.DeleteFunc(l.Requests, func(r *contract.HeldRequest) bool { return r.CUID == in.CUID })
	return customer, nil
}

// Notify adds an unread notification.
func (l *Lender) Notify(customer *Customer, title, body contract.Text) {
	notification := contract.Notification{ID: l.NextReference("TB"), Title: title, Body: body, CreatedAt: l.Now().UTC()}
	customer.Notifications = slices.Insert(customer.Notifications, 0, notification)
}
