package vn

import (
	"fmt"
	"regexp"
	"time"

	"sovay/gateway/internal/platform/fault"
)

// Zone is Asia/Ho_Chi_Minh, which keeps no summer time.
var Zone = time.FixedZone("ICT", 7*60*60)

var (
	yearFirst = regexp.MustCompile(`^(?P<y>\d{4})[-/. ]+(?P<m>\d\d?)[-/. ]+(?P<d>\d\d?)$`)
	dayFirst  = regexp.MustCompile(`^(?P<d>\d\d?)[-/. ]+(?P<m>\d\d?)[-/. ]+(?P<y>\d{4})$`)
	unspaced  = regexp.MustCompile(`^(?P<d>\d\d)(?P<m>\d\d)(?P<y>\d{4})$`)
)

// ParseDate gives YYYY-MM-DD. The day comes before the month, and the year has four digits.
// Dates in this form compare as text.
func ParseDate(typed string) (string, error) {
	text := Plain(typed)
	for _, spelling := range []*regexp.Regexp{yearFirst, dayFirst, unspaced} {
		if !spelling.MatchString(text) {
			continue
		}
		day, err := time.Parse("2006-1-2", spelling.ReplaceAllString(text, "$y-$m-$d"))
		if err != nil || day.Year() < 1900 {
			return "", fault.Because("no_such_date")
		}
		return day.Format(time.DateOnly), nil
	}
	return "", fault.Because("date")
}

// Day is the calendar date in Vietnam at a moment.
func Day(moment time.Time) string { return moment.In(Zone).Format(time.DateOnly) }

// FormatDate writes YYYY-MM-DD as DD/MM/YYYY.
func FormatDate(date string) string {
	if day, err := time.Parse(time.DateOnly, date); err == nil {
		return day.Format("02/01/2006")
	}
	return date
}

// FormatMoment writes the time and the date in Vietnam, such as 09:30 15/01/2027.
func FormatMoment(moment time.Time) string { return moment.In(Zone).Format("15:04 02/01/2006") }

// Age counts the birthdays that somebody born on a date has had by a moment.
func Age(dateOfBirth string, now time.Time) int {
	born, _ := time.Parse(time.DateOnly, dateOfBirth)
	today := now.In(Zone)
	age := today.Year() - born.Year()
	if Day(now) < fmt.Sprintf("%04d-%s", today.Year(), born.Format("01-02")) {
		age--
	}
	return age
}
