package textfile

import "regexp"

var roundedNumber = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)

// IsRounded tells a long number as a spreadsheet rewrites it, such as 1.2E+11, with its last digits lost.
func IsRounded(cell string) bool { return roundedNumber.MatchString(cell) }
