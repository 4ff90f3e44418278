package reminder

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/url"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/fault"
)

// Channel is a way to reach a borrower.
type Channel string

// The channels. A mapping may carry an SMS over Zalo.
const (
	ByPush Channel = "push"
	BySMS  Channel = "sms"
)

// Outcome is how a send ended.
type Outcome string

// Only a send that failed is tried again.
const (
	Sent        Outcome = "sent"
	Unconfirmed Outcome = "unconfirmed"
	Gone        Outcome = "gone"
	Refused     Outcome = "refused"
	Failed      Outcome = "failed"
)

// Channels and Outcomes list them all.
var (
	Channels = []Channel{ByPush, BySMS}
	Outcomes = []Outcome{Sent, Unconfirmed, Gone, Refused, Failed}
)

const (
	payPath = "/customer/payment"
	// shownOfContract is how many characters of a contract's number a locked screen may show.
	shownOfContract = 4
)

// message is one thing to tell a borrower. It holds no amount.
type message struct {
	// A recipient gets one message of a series for each id.
	series, id     string
	template       string
	values         map[string]string
	contractNumber string
	path           string
	lifetime       time.Duration // of a push
}

func aboutLoan(template, contractNumber string) message {
	characters := []rune(contractNumber)
	ending := string(characters[max(len(characters)-shownOfContract, 0):])
	return message{
		template:       template,
		values:         map[string]string{"contract": ending},
		contractNumber: contractNumber,
		path:           payPath + "/" + url.PathEscape(contractNumber),
	}
}

// recipient is one device, or the phone on record.
type recipient struct {
	name    string
	channel Channel
	send    func(context.Context, message) error
}

func languageOf(owner *account.Account) string { return cmp.Or(owner.Preferences.Language, "vi") }

func (s *Service) devicesOf(owner *account.Account) (recipients []recipient) {
	for _, trust := range owner.Devices {
		subscription, usable := s.subscriptionOf(trust)
		if !usable || owner.StaffLocked {
			continue
		}
		send := func(ctx context.Context, m message) error {
			err := s.Pusher.Send(ctx, subscription, s.pushOf(owner, m))
			if errors.Is(err, ErrUnsubscribed) {
				return errors.Join(err, s.dropSubscription(ctx, borrower.Tag(owner.CUID), trust.Push))
			}
			return err
		}
		recipients = append(recipients, recipient{name: trust.Key, channel: ByPush, send: send})
	}
	return recipients
}

func (s *Service) pushOf(owner *account.Account, m message) Push {
	push := Push{Language: languageOf(owner), Path: m.path, Lifetime: m.lifetime}
	push.Title, push.Body = s.Notifier.Content.Current().Message(m.template, push.Language, m.values)
	// The push service reads the topic, so it is keyed. One for each loan lets a payment's news replace its reminder.
	push.Topic = digest(s.Ring.Hash("push topic", owner.CUID, m.contractNumber))
	return push
}

func (s *Service) wantsSMS(owner *account.Account) bool {
	return owner.SMSReminders && s.offersSMS() && !owner.StaffLocked
}

// sendSMS sends an SMS to the phone that the CRM holds now, if the borrower has asked for that.
func (s *Service) sendSMS(ctx context.Context, owner *account.Account, m message) error {
	if !s.wantsSMS(owner) {
		return nil
	}
	customer, err := s.Notifier.Customers.Customer(ctx, owner.CUID)
	if err != nil {
		return err
	}
	phone := notify.ContactsOf(customer)[contract.ChannelSms]
	send := func(ctx context.Context, m message) error {
		if phone == "" {
			return notify.ErrNoContact
		}
		id := digest(s.Ring.Hash("reminder", owner.CUID, m.id))
		return s.Notifier.Send(ctx, phone, notify.Message{ID: id, Template: m.template, Language: languageOf(owner), Values: m.values})
	}
	return s.sendOnce(ctx, borrower.Tag(owner.CUID), recipient{name: "phone", channel: BySMS, send: send}, m)
}

// digest gives 32 hexadecimal digits, which is as long as a push's topic may be.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

// sendToAll fails if some recipient is still to be tried again.
func (s *Service) sendToAll(ctx context.Context, owner *account.Account, recipients []recipient, m message) (err error) {
	for _, to := range recipients {
		err = errors.Join(err, s.sendOnce(ctx, borrower.Tag(owner.CUID), to, m))
	}
	return err
}

// sendOnce marks a message as sent before it sends, and takes the mark back only when nothing can have arrived.
// So neither a lost reply nor a gateway's death makes a borrower hear the same thing twice.
func (s *Service) sendOnce(ctx context.Context, tag string, to recipient, m message) error {
	name := m.series + " " + to.name
	former, err := s.swapMark(ctx, tag, name, m.id)
	if err != nil || former == m.id {
		return err
	}
	err = to.send(ctx, m)
	outcome := outcomeOf(err)
	s.Count(to.channel, outcome)
	if outcome == Failed {
		_, unmarkErr := s.swapMark(context.WithoutCancel(ctx), tag, name, former)
		return errors.Join(err, unmarkErr)
	}
	if outcome == Refused {
		s.Log.WarnContext(ctx, "a reminder was refused", "account", tag, "channel", to.channel, "error", err)
	}
	return nil
}

// swapMark saves the id that a recipient was last sent, and gives the one before it.
func (s *Service) swapMark(ctx context.Context, tag, name, id string) (former string, err error) {
	err = s.Store.UpdateMarks(ctx, tag, func(marks *Marks) error {
		if *marks == nil {
			*marks = Marks{}
		}
		former = (*marks)[name]
		(*marks)[name] = id
		return nil
	})
	return former, err
}

func outcomeOf(err error) Outcome {
	failure, isFault := errors.AsType[*fault.Error](err)
	switch {
	case err == nil:
		return Sent
	case errors.Is(err, fault.ErrNoReply):
		return Unconfirmed
	case errors.Is(err, ErrUnsubscribed):
		return Gone
	case errors.Is(err, ErrPushRefused), isFault && failure.Kind == fault.Rejected:
		return Refused
	}
	return Failed
}
