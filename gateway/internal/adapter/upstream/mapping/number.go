package mapping

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/cockroachdb/apd/v3"
)

const (
	missing = "is missing or null"
	// Beyond 2^53 a browser would show another number.
	amountLimit = 1 << 53
	// longestNumber keeps every sum far inside the range of apd's exponents, which is all that its arithmetic can fail on.
	longestNumber = 1000

	unknownMark = `is not a decimal mark; use "." or ","`
	unknownMode = `is not a way to round; use "half_up", "half_even", "up" or "down"`
)

var (
	plainNumber = regexp.MustCompile(`^[-+]?\d+(\.\d+)?([eE][-+]?\d\d?)?$`)
	// By decimal mark: a number whose thousands are set apart by the other mark, or by spaces.
	groupedNumber = map[string]*regexp.Regexp{
		".": regexp.MustCompile(`^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$`),
		",": regexp.MustCompile(`^-?([1-9]\d{0,2}([. ]\d{3})+|\d+)(,\d+)?$`),
	}
	// ambiguousNumber is fifty to one core and fifty thousand to another.
	ambiguousNumber = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.\d{3}$`)
	// By decimal mark: what makes a grouped number plain.
	ungrouping = map[string]*strings.Replacer{
		".": strings.NewReplacer(",", "", " ", ""),
		",": strings.NewReplacer(".", "", " ", "", ",", "."),
	}
	roundingModes = []string{"half_up", "half_even", "up", "down"}

	one  = apd.New(1, 0)
	half = apd.New(5, -1)
)

// exact reads a number from its digits, or gives nil. A float has been through jq's arithmetic, and is no longer exact.
func exact(value any, mark string) *apd.Decimal {
	text := textOf(value)
	switch value.(type) {
	case float64:
		return nil
	case json.Number, int:
		if strings.ContainsAny(text, "eE") && !plainNumber.MatchString(text) {
			return nil
		}
	default:
		if groupedNumber[mark].MatchString(text) {
			text = ungrouping[mark].Replace(text)
		} else if mark == "," || !plainNumber.MatchString(text) {
			return nil
		}
	}
	if len(text) > longestNumber {
		return nil
	}
	number, _, _ := apd.NewFromString(text) // The text is a number by now.
	return number
}

// readNumber reads a number or decimal text exactly. Mark is "" where the file does not say which the core uses.
func readNumber(value any, mark string) (*apd.Decimal, error) {
	refuse := func(problem string) (*apd.Decimal, error) { return nil, &badValue{value: value, problem: problem} }
	_, isText := value.(string)
	_, computed := value.(float64)
	switch {
	case value == nil:
		return refuse(missing + "; where the core may leave it out, write `optional(...)` or `// 0`")
	case computed:
		return refuse("went through jq's arithmetic or tonumber, which are not exact; pass it as it came, or use sum and minus")
	case isText && textOf(value) == "":
		return refuse("is empty")
	case isText && mark == "" && mayBeGrouped(textOf(value)):
		return refuse(`has a mark that may set thousands apart; name the decimal mark, as in amount("VND"; ",") or number(",")`)
	}
	if mark == "" {
		mark = "."
	}
	number := exact(value, mark)
	if number == nil {
		return refuse("is not a number")
	}
	return number, nil
}

func mayBeGrouped(text string) bool {
	if plainNumber.MatchString(text) {
		return ambiguousNumber.MatchString(text)
	}
	return groupedNumber["."].MatchString(text) || groupedNumber[","].MatchString(text)
}

// asNumber keeps every digit, as a reply's own numbers do.
func asNumber(number *apd.Decimal) json.Number {
	reduced, _ := new(apd.Decimal).Reduce(number)
	return json.Number(reduced.Text('f'))
}

// asInt fails for a fraction, and beyond amountLimit.
func asInt(number *apd.Decimal) (whole int, fits bool) {
	read, err := number.Int64()
	return int(read), err == nil && read > -amountLimit && read < amountLimit
}

// add changes total. A context without a precision keeps every digit.
func add(total, more *apd.Decimal) { _, _ = apd.BaseContext.Add(total, total, more) } // See longestNumber.

func subtract(from, taken *apd.Decimal) { add(from, new(apd.Decimal).Neg(taken)) }

// shift multiplies a number by a power of ten.
func shift(number *apd.Decimal, places int) { number.Exponent += int32(places) }

// split gives the floor of a number, and the fraction above it.
func split(number *apd.Decimal) (floor, fraction *apd.Decimal) {
	floor, fraction = new(apd.Decimal), new(apd.Decimal)
	number.Modf(floor, fraction)
	if fraction.Sign() < 0 {
		subtract(floor, one)
		add(fraction, one)
	}
	return floor, fraction
}

func isWhole(number *apd.Decimal) bool {
	_, fraction := split(number)
	return fraction.IsZero()
}

// round treats a negative number as its positive twin, so "up" is away from zero.
// It does not use apd's own rounding, which takes 0.01 up to 0.
func round(number *apd.Decimal, mode any) (*apd.Decimal, error) {
	whole, fraction := split(new(apd.Decimal).Abs(number))
	againstHalf := fraction.Cmp(half)
	var up bool
	switch textOf(mode) {
	case "half_up":
		up = againstHalf >= 0
	case "half_even":
		up = againstHalf > 0 || (againstHalf == 0 && whole.Coeff.Bit(0) == 1)
	case "up":
		up = fraction.Sign() > 0
	case "down":
	default:
		return nil, &badValue{value: mode, problem: unknownMode}
	}
	if up {
		add(whole, one)
	}
	if number.Sign() < 0 {
		whole.Neg(whole)
	}
	return whole, nil
}

func markOf(args []any) (string, error) {
	if len(args) == 0 {
		return "", nil
	}
	mark := textOf(args[0])
	if groupedNumber[mark] == nil {
		return "", &badValue{value: args[0], problem: unknownMark}
	}
	return mark, nil
}

// markedNumber is number(MARK).
func markedNumber(value any, args []any) (any, error) {
	mark, err := markOf(args)
	if err != nil {
		return nil, err
	}
	number, err := readNumber(value, mark)
	if err != nil {
		return nil, err
	}
	return asNumber(number), nil
}

func sum(value any, _ []any) (any, error) {
	items, isList := value.([]any)
	if !isList {
		return nil, &badValue{value: value, problem: "is not a list, which sum needs"}
	}
	total := new(apd.Decimal)
	for _, item := range items {
		number, err := readNumber(item, "")
		if err != nil {
			return nil, err
		}
		add(total, number)
	}
	return asNumber(total), nil
}

func minus(value any, args []any) (any, error) {
	from, err := readNumber(value, "")
	if err != nil {
		return nil, err
	}
	taken, err := readNumber(args[0], "")
	if err != nil {
		return nil, err
	}
	subtract(from, taken)
	return asNumber(from), nil
}

// wholeNumber is int.
func wholeNumber(value any, _ []any) (any, error) {
	if number, err := readNumber(value, ""); err == nil {
		if whole, fits := asInt(number); fits {
			return whole, nil
		}
	}
	return nil, &badValue{value: value, problem: "is not a whole number"}
}

// decimal spells a rate as the contract does: 12.0 and "12,0" are "12".
func decimal(value any, _ []any) (any, error) {
	rate := exact(strings.Replace(textOf(value), ",", ".", 1), ".")
	if rate == nil {
		return nil, &badValue{value: value, problem: "is not a decimal number"}
	}
	return asNumber(rate).String(), nil
}
