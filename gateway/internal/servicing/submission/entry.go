package submission

import (
	"cmp"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/keyring"
)

// Status is the state of an entry. Its values are a stored format.
type Status string

// The states. Callers never see sending: to them it is unknown.
const (
	sending   Status = "sending"
	unknown   Status = "unknown"
	failed    Status = "failed"
	submitted Status = "submitted"
	approved  Status = "approved"
	rejected  Status = "rejected"
)

// Entry is one submission. Its JSON names are a stored format.
type Entry struct {
	// ID is also the key that the upstream gets.
	ID             string    `json:"id"`
	Type           string    `json:"type"`
	Status         Status    `json:"status"`
	CreatedAt      time.Time `json:"createdAt"`
	ContractNumber string    `json:"contractNumber,omitempty"`
	Amount         int64     `json:"amount,omitempty"`
	Currency       string    `json:"currency,omitempty"`
	TermMonths     int       `json:"termMonths,omitempty"`
	SettlementDate string    `json:"settlementDate,omitempty"`
	Reference      string    `json:"reference,omitempty"`
	Reason         string    `json:"reason,omitempty"`
	PaymentDate    string    `json:"paymentDate,omitempty"`
	Cancellable    bool      `json:"cancellable,omitempty"`
	Cancelled      bool      `json:"cancelled,omitempty"`
	NextStep       nextStep  `json:"nextStep,omitzero"`
	// ReceivedAt and DecidedAt are the upstream's own times.
	ReceivedAt time.Time `json:"receivedAt,omitzero"`
	DecidedAt  time.Time `json:"decidedAt,omitzero"`
	// Lapsed marks a settlement that expired and was asked for anew. It holds no slot, whatever its system reports.
	Lapsed bool `json:"lapsed,omitempty"`
	// Core is the loan system that it was sent to. It is empty for the first, and for the CRM.
	Core string `json:"core,omitempty"`
	// SealedAsked is what a change asked for. It may be a home address, so it is never stored readable.
	SealedAsked string `json:"sealedAsked,omitempty"`
	// Fingerprint is a keyed hash of the body, which is not kept.
	Fingerprint string `json:"fingerprint"`
	// SentAt is when the latest attempt began, on the store's clock.
	SentAt  time.Time `json:"sentAt"`
	Attempt int       `json:"attempt"`
}

// attempt is one send of an entry.
type attempt struct {
	number int
	// inDoubt says that an earlier attempt may have arrived.
	inDoubt bool
}

func (e *Entry) kind() contract.RequestType { return contract.RequestType(e.Type) }

func (e *Entry) unsettled() bool { return e.Status == sending || e.Status == unknown }

// matches tells whether a request that a system lists is this entry.
func (e *Entry) matches(request filing) bool {
	sameReference := e.Reference != "" && request.Reference == e.Reference && request.kind() == e.kind()
	return request.Key == e.ID || (sameReference && request.core == e.Core)
}

// begin starts an attempt, and its lease.
func (e *Entry) begin(now time.Time) attempt {
	started := attempt{number: e.Attempt + 1, inDoubt: e.unsettled()}
	e.Status = sending
	e.Attempt = started.number
	e.SentAt = now
	e.Reason = ""
	return started
}

// awaits tells whether an attempt's outcome is still wanted: nothing has been learnt or sent since it began.
func (e *Entry) awaits(a attempt) bool { return e.Status == sending && e.Attempt == a.number }

// turnedDown ends an attempt that had no effect. That says nothing of an earlier attempt:
// a system that holds the request may well refuse its repeat.
func (e *Entry) turnedDown(a attempt, reason string) {
	switch {
	case !e.awaits(a):
	case a.inDoubt:
		e.Status = unknown
	default:
		e.Status = failed
		e.Reason = reason
	}
}

// unanswered ends an attempt that may have arrived.
func (e *Entry) unanswered(a attempt) {
	if e.awaits(a) {
		e.Status = unknown
	}
}

// neverArrived takes the word that no attempt up to a number has arrived. A later one still may.
func (e *Entry) neverArrived(upTo int) {
	if e.unsettled() && e.Attempt == upTo {
		e.Status = failed
	}
}

// adopt takes the upstream's own record, which overrules whatever was believed.
func (e *Entry) adopt(request contract.FiledRequest) {
	switch request.Status {
	case contract.FiledRequestStatusApproved:
		e.Status = approved
	case contract.FiledRequestStatusRejected:
		e.Status = rejected
	default:
		e.Status = submitted
	}
	e.Reference = request.Reference
	e.Reason = request.Reason
	e.Currency = request.Currency
	e.Cancelled = request.Cancelled && e.Status == rejected
	e.Cancellable = request.Cancellable && e.Status != rejected
	e.NextStep = nextStepOf(request)
	e.ReceivedAt = request.CreatedAt.UTC()
	e.DecidedAt = time.Time{}
	if request.DecidedAt != nil {
		e.DecidedAt = request.DecidedAt.UTC()
	}
}

// describe takes what the borrower is later shown. The ID names its owner, so a seal fits no other entry.
func (e *Entry) describe(summary contract.Submission, ring *keyring.Ring) {
	e.Type = string(summary.Type)
	e.ContractNumber = summary.ContractNumber
	e.Amount = summary.Amount
	e.TermMonths = summary.TermMonths
	e.SettlementDate = summary.SettlementDate
	e.PaymentDate = summary.PaymentDate
	if summary.Asked != "" {
		e.SealedAsked = ring.Seal([]byte(summary.Asked), e.ID)
	}
}

func (e *Entry) shown(ring *keyring.Ring) contract.Submission {
	shown := contract.Submission{
		ID:             e.ID,
		Status:         contract.SubmissionStatus(e.Status),
		CreatedAt:      e.CreatedAt,
		ContractNumber: e.ContractNumber,
		Amount:         e.Amount,
		Currency:       cmp.Or(e.Currency, "VND"),
		TermMonths:     e.TermMonths,
		SettlementDate: e.SettlementDate,
		Reference:      e.Reference,
		Reason:         e.Reason,
		PaymentDate:    e.PaymentDate,
		NextStep:       e.NextStep.shown(),
		Cancellable:    e.Cancellable,
		Cancelled:      e.Cancelled,
		ReceivedAt:     ifKnown(e.ReceivedAt),
		DecidedAt:      ifKnown(e.DecidedAt),
	}
	shown.Type, shown.ServiceType = typesOf(e.kind())
	if e.unsettled() {
		shown.Status = contract.SubmissionStatusUnknown
	}
	// Once its key has left the ring, a request is still shown, without what it asked for.
	if asked, err := ring.Open(e.SealedAsked, e.ID); err == nil {
		shown.Asked = string(asked)
	}
	return shown
}

func ifKnown(moment time.Time) *time.Time {
	if moment.IsZero() {
		return nil
	}
	return &moment
}

func (e *Entry) details() audit.Details {
	return audit.Details{"request": e.ID, "type": e.Type, "status": string(e.Status)}
}
