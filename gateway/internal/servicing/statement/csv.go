package statement

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/vn"
)

// A spreadsheet would run these as formulas, or turn them into numbers or dates.
var notPlainText = regexp.MustCompile(`^[\s=+\-@]|^[\d\s./:,eE+-]+$`)

// csvOf is the schedule for a program: UTF-8 with a byte-order mark, commas and decimal points.
func csvOf(schedule contract.Schedule, languageCode string) ([]byte, error) {
	return delimited(scheduleRows(schedule, language(languageCode), "."), ',')
}

// spreadsheetOf is the schedule for a person to open. Excel splits a UTF-8 file at the region's list separator, which is
// a semicolon in Vietnam and a comma in English. It splits UTF-16 at tabs in every region.
func spreadsheetOf(schedule contract.Schedule, languageCode string) ([]byte, error) {
	l := language(languageCode)
	data, err := delimited(scheduleRows(schedule, l, l.decimalMark()), '\t')
	if err != nil {
		return nil, err
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes(data)
}

// scheduleRows has ISO dates and ungrouped amounts, which every locale reads alike. A new column goes last, as
// spreadsheets refer to columns by their place.
func scheduleRows(schedule contract.Schedule, l language, decimalMark string) [][]string {
	rows := [][]string{l.words(
		"contract", "number", "dueDate", "principal", "interest", "fees", "total",
		"currency", "status", "asOfColumn", "remaining", "note",
	)}
	amount := func(minor int64) string {
		return strings.Replace(vn.Money{Amount: minor, Currency: schedule.Currency}.Decimal(), ".", decimalMark, 1)
	}
	for _, i := range schedule.Instalments {
		remaining := ""
		if left := leftToPay(i); left != nil {
			remaining = amount(*left)
		}
		rows = append(rows, []string{
			asText(schedule.ContractNumber),
			strconv.Itoa(i.Number),
			i.DueDate,
			amount(i.Principal),
			amount(i.Interest),
			amount(i.Fees),
			amount(i.Total),
			schedule.Currency,
			l.word(stateOf(i)),
			schedule.AsOf.In(vn.Zone).Format("2006-01-02 15:04"),
			remaining,
			strings.Join(l.words(notesOn(i)...), " · "),
		})
	}
	return rows
}

// delimited starts with a byte-order mark, from which a spreadsheet learns the encoding.
func delimited(rows [][]string, separator rune) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma = separator
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return out.Bytes(), err
}

func asText(cell string) string {
	if notPlainText.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
