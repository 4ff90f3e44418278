package mapping

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/itchyny/gojq"

	"sovay/gateway/internal/vn"
)

// helperDefinitions are the helpers that jq itself can express.
const helperDefinitions = `
def list: if . == null or . == "" then [] elif type == "array" then . else [.] end;
def blank: if . == "" then null else . end;
def code($table): if . == null then null else $table[tostring] // "unknown code" end;
def minor($places): minor($places; ".");
def int: minor(0);
def date: date("yyyy-MM-dd");
.`

// Helpers pass null through. What they cannot read becomes text that the contract refuses,
// so that the fault names the field instead of quoting the value.
var helpers = []gojq.CompilerOption{
	gojq.WithFunction("minor", 2, 2, skippingBlank(minor)),
	gojq.WithFunction("major", 1, 1, skippingBlank(major)),
	gojq.WithFunction("decimal", 0, 0, skippingBlank(decimal)),
	gojq.WithFunction("date", 1, 1, skippingBlank(readDate)),
	gojq.WithFunction("time", 1, 1, skippingBlank(readTime)),
	gojq.WithFunction("format_date", 1, 1, skippingBlank(writeDate)),
	gojq.WithFunction("unaccent", 0, 0, skippingBlank(func(value any, _ []any) any { return vn.Unaccent(textOf(value)) })),
}

var (
	plainNumber = regexp.MustCompile(`^[-+]?\d+(\.\d+)?([eE][-+]?\d\d?)?$`)
	// By decimal mark: a number whose thousands are set apart by the other mark, or by spaces.
	groupedNumber = map[string]*regexp.Regexp{
		".": regexp.MustCompile(`^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$`),
		",": regexp.MustCompile(`^-?([1-9]\d{0,2}([. ]\d{3})+|\d+)(,\d+)?$`),
	}
	layouts = strings.NewReplacer("yyyy", "2006", "MMMM", "January", "MMM", "Jan", "MM", "01", "dd", "02", "HH", "15", "mm", "04", "ss", "05", "M", "1", "d", "2")
)

func skippingBlank(helper func(any, []any) any) func(any, []any) any {
	return func(value any, args []any) any {
		if value == nil || value == "" {
			return nil
		}
		return helper(value, args)
	}
}

func textOf(value any) string {
	text, _ := asText(value)
	return strings.TrimSpace(text)
}

// exact reads a number from its digits. A float has been through jq's arithmetic, and is no longer exact.
func exact(value any, mark string) *big.Rat {
	if _, computed := value.(float64); computed {
		return nil
	}
	text := textOf(value)
	if _, isText := value.(string); isText && groupedNumber[mark].MatchString(text) {
		whole, fraction, _ := strings.Cut(text, mark)
		text = strings.NewReplacer(".", "", ",", "", " ", "").Replace(whole) + "." + fraction + "0"
	} else if isText && mark == "," {
		return nil
	}
	if !plainNumber.MatchString(text) {
		return nil
	}
	number, _ := new(big.Rat).SetString(text)
	return number
}

func scaleOf(places any) (digits int, scale *big.Rat) {
	count := exact(places, ".")
	if count == nil || !count.IsInt() || count.Sign() < 0 || count.Cmp(big.NewRat(9, 1)) > 0 {
		return 0, nil
	}
	return int(count.Num().Int64()), new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), count.Num(), nil))
}

// minor turns a decimal amount into minor units, exactly. It never rounds.
func minor(value any, args []any) any {
	mark := textOf(args[1])
	if groupedNumber[mark] == nil {
		return errors.New(`the decimal mark is "." or ","`)
	}
	_, scale := scaleOf(args[0])
	amount := exact(value, mark)
	if scale == nil || amount == nil || !amount.Mul(amount, scale).IsInt() || amount.Num().BitLen() > 53 {
		return "unreadable amount"
	}
	return int(amount.Num().Int64())
}

// major turns minor units into decimal text.
func major(value any, args []any) any {
	digits, scale := scaleOf(args[0])
	amount := exact(value, ".")
	if scale == nil || amount == nil || !amount.IsInt() {
		return errors.New("major takes whole minor units, and 0 to 9 places")
	}
	return amount.Quo(amount, scale).FloatString(digits)
}

// decimal spells a rate as the contract does: 12.0 and "12,0" are "12".
func decimal(value any, _ []any) any {
	rate := exact(strings.Replace(textOf(value), ",", ".", 1), ".")
	if rate == nil {
		return "unreadable rate"
	}
	digits, _ := rate.FloatPrec()
	return rate.FloatString(digits)
}

// moment reads a pattern such as dd/MM/yyyy, RFC 3339, or [year, month, day], in Vietnam's time unless it has a zone.
func moment(value, pattern any) (time.Time, error) {
	if parts, isList := value.([]any); isList && len(parts) >= 3 {
		return time.ParseInLocation("2006 1 2", fmt.Sprint(textOf(parts[0]), " ", textOf(parts[1]), " ", textOf(parts[2])), vn.Zone)
	}
	if zoned, err := time.Parse(time.RFC3339, textOf(value)); err == nil {
		return zoned, nil
	}
	return time.ParseInLocation(layouts.Replace(textOf(pattern)), textOf(value), vn.Zone)
}

func readDate(value any, args []any) any {
	if read, err := moment(value, args[0]); err == nil {
		return vn.Day(read)
	}
	return "unreadable date"
}

func readTime(value any, args []any) any {
	if read, err := moment(value, args[0]); err == nil {
		return read.UTC().Format(time.RFC3339)
	}
	return "unreadable time"
}

func writeDate(value any, args []any) any {
	read, err := moment(value, "yyyy-MM-dd")
	if err != nil {
		return errors.New("format_date takes YYYY-MM-DD or an RFC 3339 time")
	}
	return read.In(vn.Zone).Format(layouts.Replace(textOf(args[0])))
}
