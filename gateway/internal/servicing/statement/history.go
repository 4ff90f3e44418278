package statement

import (
	"cmp"
	"slices"

	"sovay/gateway/internal/contract"
)

// entry is a payment or an adjustment. Its direction and reason are keys of words.
type entry struct {
	date, direction, reason, reference string
	amount                             int64
	reversed                           bool
}

// entriesOf is the whole history, newest first. Within a day, an adjustment is taken to follow the payments.
func entriesOf(history contract.Payments) []entry {
	var entries []entry
	for _, a := range history.Adjustments {
		entries = append(entries, entry{
			date: a.Date, direction: string(a.Kind), reason: cmp.Or(string(a.Cause), string(a.Kind)),
			reference: a.Reference, amount: a.Amount, reversed: a.Reversed,
		})
	}
	for _, p := range history.Payments {
		entries = append(entries, entry{
			date: p.Date, direction: "paidByYou", reason: cmp.Or(string(p.Purpose), "payment"),
			reference: p.Reference, amount: p.Amount, reversed: p.Reversed,
		})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(b.date, a.date) })
	return entries
}
