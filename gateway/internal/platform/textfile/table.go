package textfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"sovay/gateway/internal/platform/vn"
)

// headerWithin is how many title rows may stand above the header.
const headerWithin = 20

// markedAsText is a number written as '0012 or ="0012", so that a spreadsheet keeps its leading zeros.
var markedAsText = regexp.MustCompile(`^'(\PL+)$|^="([^"]*)"$`)

// Column is a column that a table may have. Case, accents and punctuation of its header do not matter.
type Column struct {
	Name     string
	Aliases  []string
	Optional bool
}

// Row is one line of a table, by column name. Err is set for a line that cannot be split into the columns.
type Row struct {
	Line  int
	Cells map[string]string
	Err   error
}

// Table finds the header and the separator of a CSV file, and gives the rows that are not empty.
func Table(name string, data []byte, columns []Column) (iter.Seq[Row], error) {
	text, err := Decode(name, data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, Errorf(name, 0, "the file is empty")
	}
	var best header
	for _, separator := range ",;\t|" {
		if found := findHeader(text, separator, columns); len(found.at) > len(best.at) {
			best = found
		}
	}
	for _, column := range columns {
		if _, found := best.at[column.Name]; !found && !column.Optional {
			return nil, Errorf(name, best.line, "the header has no column %q", column.Name)
		}
	}
	if best.repeated != "" {
		return nil, Errorf(name, best.line, "the header has the column %q twice", best.repeated)
	}
	return func(yield func(Row) bool) {
		for line, record := range records(text, best.separator) {
			if line <= best.line || (record.err == nil && (strings.Join(record.cells, "") == "" || slices.Equal(record.cells, best.cells))) {
				continue
			}
			if !yield(best.row(line, record)) {
				return
			}
		}
	}, nil
}

type header struct {
	separator rune
	line      int
	cells     []string
	at        map[string]int
	repeated  string
}

func findHeader(text string, separator rune, columns []Column) (best header) {
	squeeze := func(text string) string { return strings.ReplaceAll(vn.Fold(text), " ", "") }
	for line, record := range records(text, separator) {
		if line > headerWithin {
			break
		}
		found := header{separator: separator, line: line, cells: record.cells, at: map[string]int{}}
		for i, cell := range record.cells {
			for _, column := range columns {
				if !slices.ContainsFunc(append([]string{column.Name}, column.Aliases...), func(name string) bool { return squeeze(name) == squeeze(cell) }) {
					continue
				}
				if _, again := found.at[column.Name]; again {
					found.repeated = column.Name
				}
				found.at[column.Name] = i
			}
		}
		if len(found.at) > len(best.at) {
			best = found
		}
	}
	return best
}

func (h header) row(line int, r record) Row {
	row := Row{Line: line, Cells: map[string]string{}, Err: r.err}
	if len(r.cells) > len(h.cells) && strings.Join(r.cells[len(h.cells):], "") != "" {
		row.Err = fmt.Errorf("it has %d values for %d columns; put quotes around a value that holds %q", len(r.cells), len(h.cells), h.separator)
	}
	for name, i := range h.at {
		if i < len(r.cells) {
			row.Cells[name] = r.cells[i]
		}
	}
	return row
}

type record struct {
	cells []string
	err   error
}

// records gives each record with its line.
func records(text string, separator rune) iter.Seq2[int, record] {
	return func(yield func(int, record) bool) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		for {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			var line int
			if broken, isBroken := errors.AsType[*csv.ParseError](err); isBroken {
				line, err = broken.StartLine, broken.Err
			} else {
				line, _ = reader.FieldPos(0)
			}
			for i, cell := range cells {
				cells[i] = markedAsText.ReplaceAllString(vn.Tidy(cell), "$1$2")
			}
			if !yield(line, record{cells, err}) {
				return
			}
		}
	}
}
