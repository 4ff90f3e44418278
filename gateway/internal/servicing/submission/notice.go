package submission

import (
	"cmp"
	"context"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/courier"
)

// FiledParcel is the kind of parcel that holds a Filed.
const FiledParcel courier.Kind = "request_filed"

const filedLifetime = 72 * time.Hour

// Filed is a request about money that has reached the lender. Its JSON names are a stored format.
type Filed struct {
	CUID     string    `json:"cuid"`
	Type     string    `json:"type"`
	Amount   int64     `json:"amount,omitempty"`
	Currency string    `json:"currency,omitempty"`
	At       time.Time `json:"at"`
}

// Announcing is a Store that posts a Filed in the very change that learns of a request's arrival,
// whether from the lender's reply, a later question or an operator.
type Announcing struct{ Store }

// UpdateJournal implements Store.
func (a Announcing) UpdateJournal(ctx context.Context, tag string, change func(*Journal) error) error {
	return a.Store.UpdateJournal(ctx, tag, func(journal *Journal) error {
		arrivedBefore := map[string]bool{}
		for _, entry := range journal.Entries {
			arrivedBefore[entry.ID] = entry.arrived()
		}
		if err := change(journal); err != nil {
			return err
		}
		for _, entry := range journal.Entries {
			before, known := arrivedBefore[entry.ID]
			if known && !before && entry.arrived() && familyOf(entry.kind()) == LoanSystem {
				filed := Filed{
					CUID:     journal.CUID,
					Type:     entry.Type,
					Amount:   entry.Amount,
					Currency: entry.Currency,
					At:       entry.CreatedAt,
				}
				journal.Post(courier.Pack(FiledParcel, filed, filedLifetime))
			}
		}
		return nil
	})
}

func (e *Entry) arrived() bool { return !e.unsettled() && e.Status != failed }

// Announcer turns a Filed into a security notice. That takes the account, which holds its owner's language and allowance.
type Announcer struct {
	Store          borrower.Store
	MessagesPerDay int
	Now            func() time.Time
}

// Tell is the courier's handler of a Filed.
func (a Announcer) Tell(ctx context.Context, filed Filed) error {
	return a.Store.Update(ctx, borrower.Tag(filed.CUID), func(state *borrower.State) error {
		if state.Account == nil {
			return nil // It has been erased.
		}
		notice := borrower.Notice(state.Account, borrower.Visitor{Language: "vi"}, "notice_settlement_request", filed.At)
		if contract.RequestType(filed.Type) != contract.RequestTypeSettlement {
			notice.Template = "notice_loan_request"
			notice.Values["amount"] = amountForSMS(filed.Amount, cmp.Or(filed.Currency, "VND"), notice.Language)
		}
		state.Tell(notice, a.MessagesPerDay, a.Now())
		return nil
	})
}
