package dialect

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"sovay/upstream-mocks/internal/lender"
)

const (
	dateLayout = "02/01/2006"
	timeLayout = "02/01/2006 15:04:05"
)

var (
	// Every other number is an amount.
	counts      = []string{"termMonths", "terms", "monthlyPaymentDay", "paidInstalments", "daysPastDue", "number"}
	statusCodes = map[string]string{
		"active": "HD", "overdue": "QH", "closed": "TT", "pending": "CD", "written_off": "XL",
		"paid": "DT", "due": "DH", "upcoming": "CT", "approved": "DY", "rejected": "TC",
	}
	vietnamese = message.NewPrinter(language.Vietnamese)
	capital    = regexp.MustCompile(`[A-Z]`)
	wordStart  = regexp.MustCompile(`_[a-z]`)
	amountText = regexp.MustCompile(`^\d{1,3}(\.\d{3})*,00$`)
)

// spelling turns native values into the dialect's, and back.
type spelling struct{ customerPrefix string }

// element is any XML element.
type element struct {
	XMLName  xml.Name
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// elementName spells contractNumber as CONTRACT_NUMBER.
func elementName(name string) string {
	if name == "cuid" {
		return "CIF"
	}
	return strings.ToUpper(capital.ReplaceAllString(name, "_$0"))
}

func nativeName(name string) string {
	if name == "CIF" {
		return "cuid"
	}
	return wordStart.ReplaceAllStringFunc(strings.ToLower(name), func(start string) string { return strings.ToUpper(start[1:]) })
}

func isDate(field string) bool {
	return strings.HasSuffix(field, "Date") || slices.Contains([]string{"date", "dateOfBirth", "overdueSince", "quoteUntil"}, field)
}

func isTime(field string) bool { return strings.HasSuffix(field, "At") }

// write spells a native field's value as the element tag. A null is left out, and a list is rows.
func (s spelling) write(out *bytes.Buffer, tag, field string, value any) {
	if value == nil {
		return
	}
	fmt.Fprintf(out, "<%s>", tag)
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			s.write(out, elementName(name), name, value[name])
		}
	case []any:
		for _, row := range value {
			s.write(out, "ROW", field, row)
		}
	default:
		_ = xml.EscapeText(out, []byte(s.spell(field, value))) // A buffer takes every write.
	}
	fmt.Fprintf(out, "</%s>", tag)
}

func (s spelling) spell(field string, value any) string {
	text := fmt.Sprint(value)
	number, isNumber := value.(json.Number)
	switch {
	case value == true:
		return "Y"
	case value == false:
		return "N"
	case isNumber && !slices.Contains(counts, field):
		amount, _ := number.Int64() // The native routes write integers alone.
		return vietnamese.Sprintf("%d,00", amount)
	case field == "cuid":
		return s.customerPrefix + text
	case field == "status":
		return cmp.Or(statusCodes[text], text)
	case field == "annualInterestRate":
		return strings.Replace(text, ".", ",", 1)
	case isDate(field):
		day, _ := time.Parse(time.DateOnly, text)
		return day.Format(dateLayout)
	case isTime(field):
		moment, _ := time.Parse(time.RFC3339, text)
		return moment.In(lender.Vietnam).Format(timeLayout)
	}
	return text
}

// readFields refuses a value that is spelt natively, so that a mapping that skips a conversion fails.
func (s spelling) readFields(parent element) (fields map[string]any, ok bool) {
	fields = map[string]any{}
	for _, child := range parent.Children {
		name := nativeName(child.XMLName.Local)
		fields[name], ok = s.read(name, parent.XMLName.Local == "CHOICES", child)
		if !ok {
			return nil, false
		}
	}
	return fields, true
}

func (s spelling) read(field string, isChoice bool, e element) (any, bool) {
	switch {
	case field == "ids" || field == "photos":
		rows := []any{}
		for _, child := range e.Children {
			row, ok := s.read("", false, child)
			if !ok {
				return nil, false
			}
			rows = append(rows, row)
		}
		return rows, true
	case len(e.Children) > 0:
		return s.readFields(e)
	case isChoice || (field == "sms" || field == "email") && len(e.Text) == 1:
		return e.Text == "Y", e.Text == "Y" || e.Text == "N"
	case field == "cuid":
		return strings.CutPrefix(e.Text, s.customerPrefix)
	case field == "amount" || field == "monthlyIncome":
		return json.Number(strings.ReplaceAll(strings.TrimSuffix(e.Text, ",00"), ".", "")), amountText.MatchString(e.Text)
	case slices.Contains(counts, field):
		count, err := strconv.Atoi(e.Text)
		return count, err == nil
	case isDate(field):
		day, err := time.Parse(dateLayout, e.Text)
		return day.Format(time.DateOnly), err == nil
	case isTime(field):
		moment, err := time.ParseInLocation(timeLayout, e.Text, lender.Vietnam)
		return moment.Format(time.RFC3339), err == nil
	}
	return e.Text, true
}
