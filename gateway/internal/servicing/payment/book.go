package payment

import (
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/effect"
)

const (
	// Memory is how long a contract can be matched after its borrower's loans were last read.
	Memory = 180 * 24 * time.Hour
	// noticeMemory outlasts any sender's retries, and a month, so that one payment never stands for two notices.
	noticeMemory = 60 * 24 * time.Hour
)

// Book holds one account's notices, and the contracts that a transfer may name. Its JSON names are a stored format.
type Book struct {
	effect.Effects `json:"-"`

	CUID    string   `json:"cuid,omitempty"`
	Payees  []Payee  `json:"payees,omitempty"`
	Notices []Notice `json:"notices,omitempty"`
}

// Payee is a contract as it was last listed.
type Payee struct {
	ContractNumber string    `json:"contractNumber"`
	TransferText   string    `json:"transferText"`
	Account        string    `json:"account,omitempty"` // where the loan system gives one
	Currency       string    `json:"currency"`
	Figures        Figures   `json:"figures"`
	SeenAt         time.Time `json:"seenAt"`
}

// Figures are those of a loan that a posted payment lowers.
type Figures struct {
	Outstanding int64 `json:"outstanding"`
	Due         int64 `json:"due"`
}

func (f Figures) below(former Figures) bool {
	return f.Outstanding < former.Outstanding || f.Due < former.Due
}

// Notice is one transfer that was matched to a contract.
type Notice struct {
	ID             string    `json:"id"`
	ContractNumber string    `json:"contractNumber"`
	Amount         int64     `json:"amount"`
	Reference      string    `json:"reference,omitempty"`
	At             time.Time `json:"at"`
	StoredAt       time.Time `json:"storedAt"`
	// Before are the loan's figures shortly before the notice came, where they were read then.
	Before *Figures `json:"before,omitempty"`
	// Checked are its figures when its payments were last searched in vain.
	Checked *Figures `json:"checked,omitempty"`
	Posted  bool     `json:"posted,omitempty"`
	// Payments name the entries that it became, so that no other notice takes them.
	Payments []string `json:"payments,omitempty"`
}

func (b *Book) payee(contractNumber string) *Payee {
	i := slices.IndexFunc(b.Payees, func(p Payee) bool { return p.ContractNumber == contractNumber })
	if i < 0 {
		return nil
	}
	return &b.Payees[i]
}

func (b *Book) notice(id string) *Notice {
	i := slices.IndexFunc(b.Notices, func(n Notice) bool { return n.ID == id })
	if i < 0 {
		return nil
	}
	return &b.Notices[i]
}

// unposted gives a contract's notices that the loan system has not listed, in the order of their arrival.
func (b *Book) unposted(contractNumber string) (notices []*Notice) {
	for i, notice := range b.Notices {
		if notice.ContractNumber == contractNumber && !notice.Posted {
			notices = append(notices, &b.Notices[i])
		}
	}
	return notices
}

// received sums a contract's unposted notices that came after a time. It is nil where there is none.
func (b *Book) received(contractNumber string, after time.Time) (sum *contract.ReceivedPayment) {
	for _, notice := range b.unposted(contractNumber) {
		if notice.StoredAt.Before(after) {
			continue
		}
		if sum == nil {
			sum = &contract.ReceivedPayment{}
		}
		sum.Amount += notice.Amount
		if !notice.At.Before(sum.At) {
			sum.At = notice.At
			sum.Reference = notice.Reference
		}
	}
	return sum
}

func (b *Book) forgetOld(now time.Time) {
	b.Payees = slices.DeleteFunc(b.Payees, func(p Payee) bool { return now.Sub(p.SeenAt) > Memory })
	b.Notices = slices.DeleteFunc(b.Notices, func(n Notice) bool { return now.Sub(n.StoredAt) > noticeMemory })
}
