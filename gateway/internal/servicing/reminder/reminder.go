// Package reminder tells borrowers who have asked for it that a payment is near, due or late, and that one has arrived.
//
// A borrower who opts in joins the roster. Once a day some replica takes each from it, reads their loans afresh,
// and sends what the schedule calls for. Nothing is worded ahead of time, so nothing can be sent after a payment.
package reminder

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/keyring"
)

// Policy is the lender's schedule. Hours are those of Vietnam.
type Policy struct {
	DaysBefore []int `yaml:"days_before"` // zero is the due date itself
	DaysLate   []int `yaml:"days_late"`
	FromHour   int   `yaml:"from_hour" zero:"ok"`
	UntilHour  int   `yaml:"until_hour"`
	// ReadsPerSecond caps the lists of loans that all replicas together ask of a core for reminders.
	ReadsPerSecond int  `yaml:"reads_per_second"`
	SMS            bool `yaml:"sms"`
}

// Subscription is a browser's address for pushes. Its JSON names are a stored format.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	P256dh   string `json:"p256dh"`
	Auth     string `json:"auth"`
	// ServerKey is the gateway's public key that the browser subscribed to.
	ServerKey string `json:"serverKey"`
}

// Push is a notification, as the service worker reads it.
type Push struct {
	Title    string `json:"title"`
	Body     string `json:"body"`
	Language string `json:"lang"`
	// Path is the page that a tap opens.
	Path string `json:"path"`
	// Topic makes a push replace an earlier one, on the screen and at the push service.
	Topic string `json:"tag"`
	// Lifetime is how long the push service may hold it for a phone that is off.
	Lifetime time.Duration `json:"-"`
}

// What a push service may answer for good.
var (
	ErrUnsubscribed = errors.New("the browser's subscription has ended")
	ErrPushRefused  = errors.New("the push was refused")
)

// Pusher reaches the browsers' push services.
type Pusher interface {
	// PublicKey is empty where the lender sends no pushes.
	PublicKey() string
	// Check names the fields of a subscription that cannot be used.
	Check(Subscription) error
	// Send may fail with ErrUnsubscribed, ErrPushRefused or fault.ErrNoReply. After any other error nothing has arrived.
	Send(ctx context.Context, to Subscription, push Push) error
}

// Turn is one replica's claim to serve a borrower of the roster. Its Number tells it from a later claim.
type Turn struct {
	Tag    string
	Number int
}

// Marks say what each recipient was last sent. They are a stored format.
type Marks map[string]string

// Roster lists the borrowers who have opted in.
type Roster interface {
	// Enrol adds a borrower, or moves their turn.
	Enrol(ctx context.Context, tag string, due time.Time) error
}

// Store keeps the accounts, the roster and the marks.
type Store interface {
	borrower.Store
	Roster
	// TakeTurn claims a borrower who is due by now, if there is one. The lease runs on the store's own clock.
	TakeTurn(ctx context.Context, now time.Time, lease time.Duration) (*Turn, error)
	// PostponeTurn gives a borrower back, unless they have been claimed again.
	PostponeTurn(ctx context.Context, turn Turn, until time.Time) error
	// DropTurn takes a borrower off the roster, unless they have enrolled again.
	DropTurn(ctx context.Context, turn Turn) error
	// ReserveRead books the next moment that is a gap after the last one booked by any replica, and gives the wait until it.
	ReserveRead(ctx context.Context, gap time.Duration) (time.Duration, error)
	UpdateMarks(ctx context.Context, tag string, change func(*Marks) error) error
}

// Loans lists a customer's loans as the borrower sees them.
type Loans interface {
	List(ctx context.Context, cuid string) (contract.Loans, error)
}

// Service keeps each borrower's choice, and sends the reminders. Every replica runs one.
type Service struct {
	Policy   Policy
	Devices  device.Policy
	Store    Store
	Loans    Loans
	Pusher   Pusher
	Notifier *notify.Service
	Ring     *keyring.Ring
	Log      *slog.Logger
	Now      func() time.Time
	// Count is told how each send ended.
	Count func(Channel, Outcome)
}
