package mapping

import (
	"errors"
	"strings"
	"time"

	"github.com/itchyny/gojq"

	"sovay/gateway/internal/platform/vn"
)

// version1 has the helpers that files written for it rely on. They pass null through.
// What they cannot read becomes text that the contract refuses, so that the fault names the contract's field.
var version1 = library{
	definitions: `
def code($table): if . == null then null else $table[tostring] // "unknown code" end;
def minor($places): minor($places; ".");
def int: minor(0);`,
	functions: []gojq.CompilerOption{
		lenient("minor", 2, minor),
		lenient("major", 1, major),
		lenient("decimal", 0, lenientDecimal),
		lenient("date", 1, lenientDateReader(asDay, "unreadable date")),
		lenient("time", 1, lenientDateReader(asInstant, "unreadable time")),
		lenient("format_date", 1, lenientFormatDate),
	},
}

// version1Layouts leaves what it does not know as it is, so a pattern may hold parts of a layout of package time.
var version1Layouts = strings.NewReplacer(
	"yyyy", "2006", "MMMM", "January", "MMM", "Jan", "MM", "01", "dd", "02", "HH", "15", "mm", "04", "ss", "05", "M", "1", "d", "2")

func lenient(name string, arguments int, convert func(any, []any) any) gojq.CompilerOption {
	return function(name, arguments, skippingBlank(func(value any, args []any) (any, error) { return convert(value, args), nil }))
}

// placesOf reads a number of decimal places.
func placesOf(value any) (places int, valid bool) {
	count := exact(value, ".")
	if count == nil {
		return 0, false
	}
	places, valid = asInt(count)
	return places, valid && places >= 0 && places <= 9
}

// minor turns a decimal amount into minor units, exactly. It never rounds.
func minor(value any, args []any) any {
	mark := textOf(args[1])
	if groupedNumber[mark] == nil {
		return errors.New(`the decimal mark is "." or ","`)
	}
	places, valid := placesOf(args[0])
	if number := exact(value, mark); valid && number != nil {
		shift(number, places)
		if amount, fits := asInt(number); fits {
			return amount
		}
	}
	return "unreadable amount"
}

// major turns minor units into decimal text.
func major(value any, args []any) any {
	places, valid := placesOf(args[0])
	if number := exact(value, "."); valid && number != nil {
		if units, err := number.Int64(); err == nil {
			return spellMajor(units, places)
		}
	}
	return errors.New("major takes whole minor units, and 0 to 9 places")
}

func lenientDecimal(value any, _ []any) any {
	rate, err := decimal(value, nil)
	if err != nil {
		return "unreadable rate"
	}
	return rate
}

func lenientDateReader(spell func(time.Time) string, unreadable string) func(any, []any) any {
	return func(value any, args []any) any {
		pattern := textOf(args[0])
		if hasMinutesForMonths(pattern) {
			return errMinutesForMonths
		}
		if read, err := readMoment(value, version1Layouts.Replace(pattern)); err == nil {
			return spell(read)
		}
		if spelt, err := dateReader(spell)(value, args); err == nil {
			return spelt
		}
		return unreadable
	}
}

func lenientFormatDate(value any, args []any) any {
	pattern := textOf(args[0])
	if hasMinutesForMonths(pattern) {
		return errMinutesForMonths
	}
	read, err := readMoment(value, time.DateOnly)
	if err != nil {
		return errors.New("format_date takes YYYY-MM-DD or an RFC 3339 time")
	}
	return read.In(vn.Zone).Format(version1Layouts.Replace(pattern))
}
