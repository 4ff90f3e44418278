package reconcile

import (
	"errors"
	"regexp"
)

// A spreadsheet takes an id of digits for a number: it rounds a long one, and drops leading zeros.
const (
	lostZeros = "a spreadsheet seems to have dropped leading zeros"
	cureZeros = "Export that column as text."
)

var (
	// scientific is what a spreadsheet makes of a long number, such as 1.23457E+11.
	scientific = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
	// bareNumber is an id that may have lost its leading zeros.
	bareNumber = regexp.MustCompile(`^[1-9]\d*$`)
)

func checkIntact(id string) error {
	if scientific.MatchString(id) {
		return errors.New("a spreadsheet has rounded this number to " + id + "; export its column as text")
	}
	return nil
}
