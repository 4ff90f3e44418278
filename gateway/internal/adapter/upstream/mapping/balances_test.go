package mapping

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBalancesRoundTheRunningTotal(t *testing.T) {
	schedule, err := DecodeJSON([]byte(`[
		{"date": "2026-04-15", "unpaid": 100.4}, {"date": "2026-01-15", "unpaid": 0}, {"date": "2026-02-15", "unpaid": 100.4},
		{"date": "2026-03-15", "unpaid": 100.4}, {"date": "2026-03-15", "unpaid": "50"}
	]`))
	require.NoError(t, err)
	for today, wanted := range map[string][]any{
		"2026-01-20": {0, 0, nil, "2026-02-15", 101},
		"2026-02-15": {0, 101, nil, "2026-02-15", 101},
		"2026-03-01": {101, 101, "2026-02-15", "2026-03-15", 150},
		"2026-03-15": {101, 251, "2026-02-15", "2026-03-15", 150},
		"2026-04-16": {352, 352, "2026-02-15", nil, nil},
	} {
		result, err := balances(schedule, []any{today, "VND", "up"})
		require.NoError(t, err)
		assert.Equal(t, object{
			"amountPastDue": wanted[0], "amountDue": wanted[1], "overdueSince": wanted[2],
			"nextPaymentDate": wanted[3], "nextPaymentAmount": wanted[4],
		}, result, today)
	}
}
