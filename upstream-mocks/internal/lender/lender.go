// Package lender holds the state that the four mock systems and the QA routes share.
package lender

import (
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode"

	"sovay/upstream-mocks/internal/contract"
)

// Vietnam is the lender's time zone.
var Vietnam = time.FixedZone("ICT", 7*60*60)

// Lender is the mock lender's books. Callers hold its lock.
type Lender struct {
	sync.RWMutex
	Now             func() time.Time
	Customers       map[string]*Customer
	Messages        []contract.SentMessage
	Requests        []*contract.HeldRequest
	ConsentLinks    map[string]contract.ConsentLink
	ConsentRecords  []contract.ConsentRecord
	ContactMessages []contract.ContactMessage
	Interests       []contract.Interest

	clocks map[string]time.Time // by CUID; "" is everybody's
	serial int
}

// New opens the books with the demo customers.
func New(now func() time.Time) (*Lender, error) {
	lender := &Lender{Now: now}
	return lender, lender.Reset()
}

// Reset forgets everything but the demo customers.
func (l *Lender) Reset() error {
	l.Customers = map[string]*Customer{}
	l.ConsentLinks = map[string]contract.ConsentLink{}
	l.clocks = map[string]time.Time{}
	l.Messages = nil
	l.Requests = nil
	l.ConsentRecords = nil
	l.ContactMessages = nil
	l.Interests = nil
	return l.addDemoCustomers()
}

// Today is a customer's business date: their own clock, else everybody's, else the calendar.
func (l *Lender) Today(cuid string) time.Time {
	for _, owner := range []string{cuid, ""} {
		if day, set := l.clocks[owner]; set {
			return day
		}
	}
	year, month, day := l.Now().In(Vietnam).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// SetToday fixes a business date. An empty day follows the calendar again.
func (l *Lender) SetToday(cuid, day string) error {
	if day == "" {
		delete(l.clocks, cuid)
		return nil
	}
	parsed, err := ParseDate("today", day)
	if err == nil {
		l.clocks[cuid] = parsed
	}
	return err
}

// NextReference makes a reference that has not been used.
func (l *Lender) NextReference(prefix string) string {
	l.serial++
	return fmt.Sprintf("%s%07d", prefix, l.serial)
}

// ParseDate reads a YYYY-MM-DD field.
func ParseDate(field, text string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, Invalid("%s must be a date such as 2026-07-01, not %q", field, text)
	}
	return day, nil
}

// SameContact tells whether two spellings name one phone or mailbox.
func SameContact(a, b string) bool { return a != "" && contactKey(a) == contactKey(b) }

func contactKey(contact string) string {
	if strings.Contains(contact, "@") {
		return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(contact), " ", "+")) // a query string turns + into a space
	}
	digits := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, contact)
	if len(digits) > 10 {
		digits = strings.TrimPrefix(strings.TrimPrefix(digits, "00"), "84")
	}
	return strings.TrimPrefix(digits, "0")
}
