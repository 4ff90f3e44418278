package statement

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
)

func TestAnInstalmentPaidAheadIsCancelledWithItsReminders(t *testing.T) {
	schedule := contract.Schedule{
		ContractNumber: "HD-1", Currency: "VND", AsOf: time.Date(2026, time.July, 1, 3, 0, 0, 0, time.UTC),
		Instalments: []contract.ShownInstalment{
			{Number: 1, DueDate: "2026-06-15", Status: contract.InstalmentStatusPaid},
			{Number: 2, DueDate: "2026-07-15", Status: contract.InstalmentStatusPaid},
			{Number: 3, DueDate: "2026-08-15", Status: contract.InstalmentStatusUpcoming},
		},
	}
	calendar, err := calendarOf(schedule, content.Brand{Name: "Sen Vàng"}, "vi")
	require.NoError(t, err)
	events := strings.Split(string(calendar), "BEGIN:VEVENT")[1:]
	require.Len(t, events, 2, "a paid date in the past has no event")
	require.Regexp(t, `(?s)DATE:20260715.*STATUS:CANCELLED.*Sen Vàng: Đã trả`, events[0])
	require.NotContains(t, events[0], "VALARM")
	require.Regexp(t, `(?s)DATE:20260815.*STATUS:CONFIRMED.*VALARM`, events[1])
}
