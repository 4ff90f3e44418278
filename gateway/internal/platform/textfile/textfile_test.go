package textfile

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func TestYAMLFaultsNameTheLineInAWritersTerms(t *testing.T) {
	for text, wanted := range map[string]string{
		"name: a\nNmae: b":                 `f.yaml: line 2: "Nmae" is not a known key`,
		"name: a\ncount: many":             "line 2: the value `many` should be a number",
		"name: a\nname: b":                 "line 2",
		"name: a\n---\ncount: 1":           "a second document",
		"count: 1\nname: H\xe0":            "line 2: this is not Unicode text",
		"count: '1'\nsize: '2'":            "line 1: the value `1` should be a number, without quotes or separators; line 2: the value `2` should be",
		"name:\n\tcount: 1":                "line 2 is indented with a tab",
		"name:\u00a0a\ncount: 1":           "line 1 has a no-break space",
		"```yaml\nname: a\n```":            "line 1 is a Markdown fence",
		"count: 1\nname: Lưu ý: phí":       "line 2 has a text that needs quotes",
		"count: 1\nname: {brand} xin chào": "line 2 has a text that needs quotes",
		"count: 1\nname: **Phí** trả chậm": "line 2 has a text that needs quotes",
	} {
		var into struct {
			Name  string
			Count int
			Size  int
		}
		require.ErrorContains(t, YAML("f.yaml", []byte(text), &into), wanted)
	}
}

func TestAnEmptyTableIsCalledEmpty(t *testing.T) {
	_, err := Table("f.csv", []byte("\ufeff\r\n"), []Column{{Name: "name"}})
	require.EqualError(t, err, "f.csv: the file is empty")
}

func FuzzTable(f *testing.F) {
	for _, seed := range []string{"name,city\nAn,Huế", "title\n\nNAME;City\r\n\"a;b\";c", "\xff\xfen\x00a\x00m\x00e\x00", "name\n\"open", "name,city\na,b,c"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rows, err := Table("f.csv", data, []Column{{Name: "name"}, {Name: "city", Optional: true}})
		if err != nil {
			require.True(t, strings.HasPrefix(err.Error(), "f.csv: "), err)
			return
		}
		last := 1
		for row := range rows {
			require.Greater(t, row.Line, last)
			require.True(t, utf8.ValidString(row.Cells["name"]))
			last = row.Line
		}
	})
}

func TestANoBreakSpaceIsNamedInAFileThatParses(t *testing.T) {
	for _, text := range []string{"listen:\u00a0here\n", "\u00a0\u00a0listen: here\n"} {
		var settings struct{ Listen string }
		require.ErrorContains(t, YAML("f.yaml", []byte(text), &settings), "line 1 has a no-break space")
	}
}

func TestANumberMarkedAsTextLosesOnlyItsMark(t *testing.T) {
	rows, err := Table("f.csv", []byte("id\n'0012\n\"=\"\"0034\"\"\"\n'028 0001\n'Tis\n"), []Column{{Name: "id"}})
	require.NoError(t, err)
	var ids []string
	for row := range rows {
		ids = append(ids, row.Cells["id"])
	}
	require.Equal(t, []string{"0012", "0034", "028 0001", "'Tis"}, ids)
}
