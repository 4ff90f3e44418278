package mapping

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"sovay/gateway/internal/platform/vn"
)

const (
	epochMillis  = "epoch_millis"
	epochSeconds = "epoch_seconds"
)

var (
	patternToken = regexp.MustCompile(`(?s)'[^']*'|y+|M+|d+|H+|h+|m+|s+|[.,]S+|X+|.`)
	// patternParts gives each token's part of a date, and its spelling in a layout of package time.
	patternParts = map[string]struct{ part, layout string }{
		"yyyy": {"year", "2006"}, "yy": {"year", "06"},
		"MMMM": {"month", "January"}, "MMM": {"month", "Jan"}, "MM": {"month", "01"}, "M": {"month", "1"},
		"dd": {"day", "02"}, "d": {"day", "2"},
		"HH": {"hour", "15"}, "H": {"hour", "15"}, "hh": {"hour", "03"}, "h": {"hour", "3"}, "a": {"AM or PM", "PM"},
		"mm": {"minute", "04"}, "ss": {"second", "05"},
		"XXX": {"zone", "Z07:00"}, "XX": {"zone", "Z0700"},
	}
	separator = regexp.MustCompile(`^[-/.,: T]$`)
	// layoutWord is text that package time would take for a part of the date.
	layoutWord = regexp.MustCompile(`\d|_|Jan|Mon|MST|PM|pm`)
	// minutesFirst is a date's mm with no hour before it.
	minutesFirst = regexp.MustCompile(`^[^Hh135]*mm`)

	// plainLayouts can mean only one thing, so they are read whatever the pattern. Seconds may have any decimals.
	plainLayouts = []string{
		time.DateOnly, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04:05Z0700",
		"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05Z07", "02-Jan-06", "02-Jan-2006",
	}
	// plainMillis are the years from 2001. Shorter digits could be a date such as 202603011200.
	plainMillis = regexp.MustCompile(`^\d{13}$`)

	errMinutesForMonths = errors.New("mm is minutes; write MM for the month")
	errNotADate         = errors.New("it is not a date")
)

func hasMinutesForMonths(pattern string) bool {
	return minutesFirst.MatchString(pattern) && strings.ContainsAny(pattern, "ydYD")
}

// layoutOf turns a pattern such as dd/MM/yyyy into a layout of package time. One for reading must name a whole day.
func layoutOf(pattern string, reading bool) (string, error) {
	if pattern == epochMillis || pattern == epochSeconds {
		return pattern, nil
	}
	if hasMinutesForMonths(pattern) {
		return "", errMinutesForMonths
	}
	var layout strings.Builder
	seen := map[string]string{}
	for _, token := range patternToken.FindAllString(pattern, -1) {
		known, isPart := patternParts[token]
		switch {
		case isPart && seen[known.part] != "":
			return "", fmt.Errorf("it has the %s twice; MM is the month, and mm the minute", known.part)
		case isPart:
			seen[known.part] = token
			layout.WriteString(known.layout)
		case separator.MatchString(token):
			layout.WriteString(token)
		case len(token) > 1 && token[0] == '\'' && !layoutWord.MatchString(token):
			layout.WriteString(strings.Trim(token, "'"))
		case len(token) > 1 && token[1] == 'S' && strings.HasSuffix(layout.String(), "05"):
			if !reading { // In reading, any decimals may follow the seconds.
				layout.WriteString(strings.ReplaceAll(token, "S", "0"))
			}
		default:
			return "", fmt.Errorf("%q is not known; use yyyy, yy, MM, MMM, dd, HH, mm, ss, .SSS and XXX, and put other text in 'quotes'", token)
		}
	}
	return layout.String(), checkParts(seen, reading)
}

func checkParts(seen map[string]string, reading bool) error {
	switch {
	case len(seen) == 0, reading && (seen["year"] == "" || seen["month"] == "" || seen["day"] == ""):
		return errors.New("it needs a year, a month and a day")
	case strings.HasPrefix(seen["hour"], "h") != (seen["AM or PM"] != ""):
		return errors.New("hh counts to 12 and goes with a, for AM or PM; HH counts to 24")
	case reading && seen["second"] != "" && seen["minute"] == "":
		return errors.New("it has seconds without minutes")
	}
	return nil
}

// readMoment reads a layout or a plain spelling, in Vietnam's time unless the value has a zone.
func readMoment(value any, layout string) (time.Time, error) {
	if parts, isList := value.([]any); isList && len(parts) >= 3 {
		return readDayParts(parts)
	}
	text := textOf(value)
	if zoned, err := time.Parse(time.RFC3339, text); err == nil {
		return zoned, nil
	}
	if layout == epochMillis || layout == epochSeconds {
		return readEpoch(text, layout)
	}
	for _, candidate := range append([]string{layout}, plainLayouts...) {
		if read, err := time.ParseInLocation(candidate, text, vn.Zone); err == nil && text != "" {
			return read, nil
		}
	}
	if plainMillis.MatchString(text) {
		return readEpoch(text, epochMillis)
	}
	return time.Time{}, errNotADate
}

// readDayParts reads [year, month, day].
func readDayParts(parts []any) (time.Time, error) {
	// What is no whole number becomes 0, which no date has.
	year, _ := strconv.Atoi(textOf(parts[0]))
	month, _ := strconv.Atoi(textOf(parts[1]))
	day, _ := strconv.Atoi(textOf(parts[2]))
	read := time.Date(year, time.Month(month), day, 0, 0, 0, 0, vn.Zone)
	if year < 1000 || year > 9999 || int(read.Month()) != month || read.Day() != day {
		return time.Time{}, errNotADate
	}
	return read, nil
}

func readEpoch(text, unit string) (time.Time, error) {
	count, err := strconv.ParseInt(text, 10, 48)
	read := time.UnixMilli(count)
	if unit == epochSeconds {
		read = time.Unix(count, 0)
	}
	if err != nil || read.Year() < 1900 || read.Year() > 2300 {
		return time.Time{}, errNotADate
	}
	return read, nil
}

func asDay(moment time.Time) string { return vn.Day(moment) }

func asInstant(moment time.Time) string { return moment.UTC().Format(time.RFC3339) }

type patternUse struct {
	pattern string
	reading bool
}

// layouts are those of the patterns in use. It is bounded, since a pattern may come from a reply.
var layouts, _ = lru.New[patternUse, string](256) // It fails only for a size below one.

func layoutArgument(pattern any, reading bool) (string, error) {
	use := patternUse{pattern: textOf(pattern), reading: reading}
	if layout, known := layouts.Get(use); known {
		return layout, nil
	}
	layout, err := layoutOf(use.pattern, reading)
	if err != nil {
		return "", &badValue{value: pattern, problem: "has an impossible date pattern"}
	}
	layouts.Add(use, layout)
	return layout, nil
}

// dateReader is date(PATTERN) or time(PATTERN).
func dateReader(spell func(time.Time) string) helper {
	return func(value any, args []any) (any, error) {
		layout, err := layoutArgument(args[0], true)
		if err != nil {
			return nil, err
		}
		read, err := readMoment(value, layout)
		if err != nil {
			return nil, &badValue{value: value, problem: "is not a date in the mapping's pattern"}
		}
		return spell(read), nil
	}
}

func formatDate(value any, args []any) (any, error) {
	layout, err := layoutArgument(args[0], false)
	if err != nil {
		return nil, err
	}
	read, err := readMoment(value, time.DateOnly)
	switch {
	case err != nil:
		return nil, &badValue{value: value, problem: "is not YYYY-MM-DD or an RFC 3339 time, which format_date needs"}
	case layout == epochMillis:
		return int(read.UnixMilli()), nil
	case layout == epochSeconds:
		return int(read.Unix()), nil
	}
	return read.In(vn.Zone).Format(layout), nil
}
