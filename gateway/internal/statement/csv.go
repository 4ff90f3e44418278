package statement

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/vn"
)

// A spreadsheet would run these as formulas, or turn them into numbers or dates.
var notPlainText = regexp.MustCompile(`^[\s=+\-@]|^[\d\s./:,eE+-]+$`)

// CSV is the schedule for a spreadsheet. The byte-order mark tells Excel that it is UTF-8.
// Dates are ISO and amounts ungrouped, which every locale reads alike.
func CSV(schedule contract.Schedule, languageCode string) ([]byte, error) {
	l := language(languageCode)
	rows := [][]string{l.say("contract", "number", "dueDate", "principal", "interest", "fees", "total", "currency", "status", "asOf")}
	amount := func(minor int64) string { return vn.Money{Amount: minor, Currency: schedule.Currency}.Decimal() }
	for _, i := range schedule.Instalments {
		rows = append(rows, []string{
			asText(schedule.ContractNumber), strconv.Itoa(i.Number), i.DueDate, amount(i.Principal), amount(i.Interest), amount(i.Fees),
			amount(i.Total), schedule.Currency, l.word(string(i.Status)), schedule.AsOf.In(vn.Zone).Format("2006-01-02 15:04"),
		})
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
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
