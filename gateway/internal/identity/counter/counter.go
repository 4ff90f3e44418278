// Package counter names the counts that the flows keep apart from any account.
// A name that comes from personal data is a keyed hash.
package counter

import (
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/keyring"
)

// Names makes the names.
type Names struct{ Ring *keyring.Ring }

// BirthDates counts wrong birth dates for an identity number.
func (n Names) BirthDates(nationalID string) string { return n.Ring.Hash("birth dates", nationalID) }

// TrustedBirthDates is BirthDates for the account's own devices.
func (n Names) TrustedBirthDates(nationalID string) string {
	return n.Ring.Hash("trusted birth dates", nationalID)
}

// OverAgeBirthDates is BirthDates for dates above the age limit.
func (n Names) OverAgeBirthDates(nationalID string) string {
	return n.Ring.Hash("over-age birth dates", nationalID)
}

// CodesTo counts the codes sent to a phone or an e-mail address. Login codes have a count of their own,
// which a stranger cannot use up.
func (n Names) CodesTo(destination string, purpose challenge.Purpose) string {
	if purpose == challenge.Login {
		return n.Ring.Hash("login destination", destination)
	}
	return n.Ring.Hash("destination", destination)
}

// FailuresFrom counts failed logins from a network address.
func (n Names) FailuresFrom(address string) string { return n.Ring.Hash("address failures", address) }

// Reminders counts a customer's username reminders.
func (Names) Reminders(cuid string) string { return "reminders:" + borrower.Tag(cuid) }

// Enquiries counts the contact messages of a device, an e-mail address or an account's tag.
func (n Names) Enquiries(sender string) string { return n.Ring.Hash("enquiries", sender) }

// OfPerson lists the counts that are a customer's own.
func (n Names) OfPerson(customer contract.Customer) []string {
	names := []string{
		n.BirthDates(customer.NationalID),
		n.TrustedBirthDates(customer.NationalID),
		n.OverAgeBirthDates(customer.NationalID),
		n.Reminders(customer.CUID),
		n.Enquiries(borrower.Tag(customer.CUID)),
	}
	for _, destination := range notify.ContactsOf(customer) {
		names = append(names, n.CodesTo(destination, challenge.Login), n.CodesTo(destination, challenge.Recovery))
		names = append(names, n.Enquiries(destination))
	}
	return names
}
