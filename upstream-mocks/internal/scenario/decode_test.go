package scenario

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func example(t testing.TB) string {
	data, err := os.ReadFile("../../../deploy/scenarios/overdue.yaml")
	require.NoError(t, err)
	return string(data)
}

func TestAScenarioKeepsLeadingZerosHoweverItWasSaved(t *testing.T) {
	var wanted file
	require.NoError(t, decode([]byte(example(t)), &wanted))
	require.Equal(t, "000000009001", wanted.Customers[0].NationalID)

	windows := strings.ReplaceAll(example(t), "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, text := range []string{"\ufeff" + windows, wide, strings.NewReplacer("40000000", "40.000.000", "27.5", "27,5%").Replace(windows)} {
		var got file
		require.NoError(t, decode([]byte(text), &got))
		require.Equal(t, wanted, got)
	}
}

func TestDatesAreReadYearFirstOrDayFirst(t *testing.T) {
	var wanted file
	require.NoError(t, decode([]byte(example(t)), &wanted))
	require.Equal(t, "2026-07-02", wanted.Payments[0].Date)

	iso := regexp.MustCompile(`(\d{4})-(0?(\d+))-(0?(\d+))`)
	for _, spelling := range []string{"$4/$2/$1", "$5/$3/$1", "$4.$2.$1", "$4-$2-$1", "$1/$2/$4", "$5 / $3 / $1"} {
		var got file
		require.NoError(t, decode([]byte(iso.ReplaceAllString(example(t), spelling)), &got), spelling)
		require.Equal(t, wanted, got, spelling)
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for text, wanted := range map[string]string{
		"customers:\n  - fulName: A":   `line 2: "fulName" is not one of`,
		"payments:\n  - amount: 10.5":  "line 2: amount should be a whole number",
		"payments: [date: 07/20/2026]": "line 1: date should be a date",
		"payments: [date: 29/02/2026]": "line 1: date should be a date",
		"payments: [date: 02/07/26]":   "line 1: date should be a date",
		"payments: {amount: 1}":        "line 1: payments should be a list",
		"payments: []\npayments: []\n": "line 2: payments is given twice",
	} {
		assert.ErrorContains(t, decode([]byte(text), &file{}), wanted)
	}
}

func TestAPastedScenarioNamesItsSlip(t *testing.T) {
	for text, wanted := range map[string]string{
		"```yaml\npayments: []\n```":                    "line 1 is a Markdown fence",
		"customers:\n\t- cuid: A":                       "line 2 is indented with a tab",
		"customers:\n  - cuid:\u00a0A\n    fullName: B": "line 2 has a no-break space",
	} {
		assert.ErrorContains(t, decode([]byte(text), &file{}), wanted)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{example(f), "customers: &a [*a]", "---\n---\n", "faults: [{count: 99999999999999999999}]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		require.NotPanics(t, func() { _ = decode(data, &file{}) })
	})
}
