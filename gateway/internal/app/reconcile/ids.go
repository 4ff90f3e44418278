package reconcile

import (
	"errors"
	"regexp"

	"sovay/gateway/internal/platform/textfile"
)

// A spreadsheet takes an id of digits for a number: it rounds a long one, and drops leading zeros.
const (
	lostZeros = "a spreadsheet seems to have dropped leading zeros"
	cureZeros = "Export that column as text."
)

// bareNumber is an id that may have lost its leading zeros.
var bareNumber = regexp.MustCompile(`^[1-9]\d*$`)

func checkIntact(id string) error {
	if textfile.IsRounded(id) {
		return errors.New("a spreadsheet has rounded this number to " + id + "; export its column as text")
	}
	return nil
}
