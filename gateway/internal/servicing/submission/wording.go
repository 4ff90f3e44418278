package submission

import (
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// KindName words a kind of request. It is empty for a contact message.
func KindName(kind, language string) string {
	return fault.Because(Proofs{}.Rules()[contract.RequestType(kind)].nameKey).In(language)
}

// nameOfOrder gives a text such as "additional loan, 20,000,000 VND, 12 months, contract HD0123".
func nameOfOrder(order Order, language string) string {
	summary := order.Summary
	parts := []string{KindName(string(summary.Type), language)}
	if order.Currency != nil {
		parts = append(parts, amountForSMS(summary.Amount, order.Currency(), language))
	}
	if summary.TermMonths > 0 {
		parts = append(parts, fault.Because("name_term", summary.TermMonths).In(language))
	}
	if summary.ContractNumber != "" {
		parts = append(parts, fault.Because("name_contract", summary.ContractNumber).In(language))
	}
	return strings.Join(parts, ", ")
}

// A single "₫" or non-breaking space would halve the room in an SMS that has no accents.
var smsSpelling = strings.NewReplacer("₫", "VND", "\u00a0", " ")

func amountForSMS(amount int64, currency, language string) string {
	return smsSpelling.Replace(vn.Money{Amount: amount, Currency: currency}.In(language))
}
