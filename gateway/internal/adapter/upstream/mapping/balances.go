package mapping

import (
	"time"

	"github.com/cockroachdb/apd/v3"
)

// debt is what is unpaid of an instalment.
type debt struct {
	date   string
	unpaid *apd.Decimal // in minor units
}

// balances is balances(CURRENCY; MODE), with $today as its first argument. It rounds the running total,
// so that paying each amount that it gives clears the debt exactly.
func balances(value any, args []any) (any, error) {
	today, code, mode := textOf(args[0]), args[1], args[2]
	debts, err := readDebts(value, code)
	if err != nil {
		return nil, err
	}
	var overdueSince, nextDate string
	for _, owed := range debts {
		if owed.date < today {
			overdueSince = earlier(overdueSince, owed.date)
		} else {
			nextDate = earlier(nextDate, owed.date)
		}
	}
	pastDue, err := roundedDebt(debts, mode, func(date string) bool { return date < today })
	if err != nil {
		return nil, err
	}
	result := map[string]any{
		"amountPastDue": pastDue, "amountDue": pastDue, "overdueSince": nil, "nextPaymentDate": nil, "nextPaymentAmount": nil,
	}
	if overdueSince != "" {
		result["overdueSince"] = overdueSince
	}
	if nextDate == "" {
		return result, nil
	}
	withNext, err := roundedDebt(debts, mode, func(date string) bool { return date <= nextDate })
	result["nextPaymentDate"] = nextDate
	result["nextPaymentAmount"] = withNext - pastDue
	if nextDate == today {
		result["amountDue"] = withNext
	}
	return result, err
}

// readDebts leaves out the instalments of which nothing is unpaid.
func readDebts(value, code any) ([]debt, error) {
	rows, isList := value.([]any)
	if !isList {
		return nil, &badValue{value: value, problem: "is not a list, which balances needs"}
	}
	places, err := currencyPlaces(code)
	if err != nil {
		return nil, err
	}
	var debts []debt
	for _, row := range rows {
		fields, _ := row.(map[string]any)
		date, _ := fields["date"].(string)
		if _, err := time.Parse(time.DateOnly, date); err != nil {
			return nil, &badValue{value: fields["date"], problem: "is not YYYY-MM-DD, which balances needs as each item's date"}
		}
		unpaid, err := readNumber(fields["unpaid"], "")
		if err != nil {
			return nil, err
		}
		if unpaid.Sign() > 0 {
			shift(unpaid, places)
			debts = append(debts, debt{date: date, unpaid: unpaid})
		}
	}
	return debts, nil
}

// earlier takes "" for no date.
func earlier(known, date string) string {
	if known == "" {
		return date
	}
	return min(known, date)
}

func roundedDebt(debts []debt, mode any, counts func(date string) bool) (int, error) {
	total := new(apd.Decimal)
	for _, owed := range debts {
		if counts(owed.date) {
			add(total, owed.unpaid)
		}
	}
	whole, err := round(total, mode)
	if err != nil {
		return 0, err
	}
	return asAmount(whole, nil)
}
