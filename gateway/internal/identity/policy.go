// Package identity holds the limits that the packages below it share. Those packages are of three kinds:
//
//   - Records and their rules: account, device, session, challenge and allowance (the day's messages),
//     which borrower joins into one State.
//   - Steps that several flows share: proof (password, PIN, passkey), passkey (WebAuthn), otp (one-time codes),
//     access (sessions and tokens), confirmation (the proof of one request), directory (from a username or a device
//     to an account), identify (number and birth date), contact (the wait for a new one) and counter (names of counts).
//   - Flows: registration, login, recovery, security (a borrower's own secrets and devices) and staff.
package identity

import (
	"time"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/platform/limit"
)

// Policy is every limit that the flows keep.
type Policy struct {
	Session      session.Policy         `yaml:"session"`
	Code         challenge.Policy       `yaml:"code"`
	Device       device.Policy          `yaml:"device"`
	Password     account.PasswordPolicy `yaml:"password"`
	Lockout      account.LockoutPolicy  `yaml:"lockout"`
	MinAge       int                    `yaml:"min_age"`
	MaxAge       int                    `yaml:"max_age"`
	BirthDates   limit.Quota            `yaml:"wrong_birth_dates"`
	Reminders    limit.Quota            `yaml:"username_reminders"`
	AddressFails limit.Quota            `yaml:"failures_per_address"`
	// MessagesPerDay caps the SMS and e-mail that one account causes.
	MessagesPerDay int `yaml:"messages_per_day"`
	// NewContactWait is how long a contact that was changed through the portal cannot recover the account.
	NewContactWait time.Duration `yaml:"new_contact_wait"`
}
