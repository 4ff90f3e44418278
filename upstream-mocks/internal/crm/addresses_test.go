package crm

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

func TestColumnsMayBeSeparatedAsAnySpreadsheetDoes(t *testing.T) {
	const table = "ward_code|ward_name\r\n00004|\"Ba Đình, Hà Nội; cũ\"\r\n"
	for _, separator := range []string{",", ";", "\t"} {
		folder := fstest.MapFS{"wards.csv": {Data: []byte(strings.ReplaceAll(table, "|", separator))}}
		rows, err := readColumns(folder, "wards.csv", "ward_code", "ward_name")
		require.NoError(t, err, "%q", separator)
		require.Equal(t, [][]string{{"00004", "Ba Đình, Hà Nội; cũ"}}, rows, "%q", separator)
	}
}
