package reconcile

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAmountsAreReadAsPeopleWriteThem(t *testing.T) {
	for cell, wanted := range map[string]string{
		"1.780.000 ₫": "1780000.00", "1,780,000.00": "1780000.00", "1 780 000": "1780000.00",
		"888,49": "888.49", "0100": "100.00", "-": "0.00", "1780000.000": "1780000.00",
	} {
		amount, err := decimalMarks{}.read(cell)
		require.NoError(t, err, cell)
		require.Equal(t, wanted, amount.FloatString(2), cell)
	}
}

func TestAnAmbiguousAmountNeedsAnotherToSettleIt(t *testing.T) {
	const file = "Số hợp đồng;Amount due\nA;500.000\n"
	_, err := ParseExpected("own.csv", []byte(file))
	require.ErrorContains(t, err, `own.csv: line 2: amountDue: "500.000" is ambiguous`)

	expected, err := ParseExpected("own.csv", []byte(file+"B;1.780.000\n"))
	require.NoError(t, err)
	require.Equal(t, "500000", expected.byContract["A"].amounts["amountDue"].RatString())
}

func TestAMisspeltColumnIsNotAmongTheFiguresCompared(t *testing.T) {
	expected, err := ParseExpected("own.csv", []byte("contract,due,amountPastDeu,outstanding\nA,0,5,\nB,,5,7\n"))
	require.NoError(t, err)
	require.Equal(t, []string{"amountDue", "totalOutstanding"}, expected.Figures())
}

func TestARowOfTotalsIsRefusedWithItsCure(t *testing.T) {
	_, err := ParseExpected("own.csv", []byte("cuid,contract,due\n1,A,5\nTổng cộng,,5\n"))
	require.ErrorContains(t, err, "own.csv: line 3: it has no contractNumber; remove the row if it is a total")
}

func TestCustomerIDsComeAsAListOrATable(t *testing.T) {
	for _, file := range []string{"\ufeff007\r\n\r\n B \r\n007", "Khách hàng\nTên;Mã KH\nAn;007\nBa;B\n"} {
		cuids, err := ParseCustomers("ids", []byte(file))
		require.NoError(t, err)
		require.Equal(t, []string{"007", "B"}, cuids)
	}
	_, err := ParseCustomers("ids", []byte("A\n1.23457E+11\n"))
	require.ErrorContains(t, err, "ids: line 2: a spreadsheet has rounded")
}

func FuzzFiles(f *testing.F) {
	f.Add("cuid,contract,due\n1,A,\"1.780,5\"\n")
	f.Fuzz(func(t *testing.T, file string) {
		if cuids, err := ParseCustomers("file", []byte(file)); err == nil {
			require.NotContains(t, cuids, "")
		}
		if expected, err := ParseExpected("file", []byte(file)); err == nil {
			require.Len(t, expected.byContract, len(expected.rows))
		}
	})
}
