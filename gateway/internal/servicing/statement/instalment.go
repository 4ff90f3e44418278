package statement

import (
	"cmp"

	"sovay/gateway/internal/contract"
)

// outcomeOf is empty unless an instalment ended without simply being paid.
func outcomeOf(instalment contract.ShownInstalment) string {
	if instalment.MovedToNewTerms {
		return "rescheduled"
	}
	return string(instalment.Outcome)
}

// stateOf gives the key of the word for an instalment: how it ended, or else its status.
func stateOf(instalment contract.ShownInstalment) string {
	return cmp.Or(outcomeOf(instalment), string(instalment.Status))
}

// leftToPay is nil where the loan system does not say. Only the lender's staff can tell it after a write-off.
func leftToPay(instalment contract.ShownInstalment) *int64 {
	switch {
	case instalment.Outcome == contract.InstalmentOutcomeWrittenOff:
		return nil
	case !isOpen(instalment):
		return new(int64(0))
	}
	return instalment.Remaining
}

// isOpen tells whether the borrower is still asked to pay an instalment.
func isOpen(instalment contract.ShownInstalment) bool {
	return outcomeOf(instalment) == "" && instalment.Status != contract.InstalmentStatusPaid
}

// notesOn gives the keys of the words that are added to an instalment's state.
func notesOn(instalment contract.ShownInstalment) []string {
	var notes []string
	if instalment.DownPayment {
		notes = append(notes, "down_payment")
	}
	if isOpen(instalment) && instalment.Remaining != nil && *instalment.Remaining < instalment.Total {
		notes = append(notes, "partPaid")
	}
	return notes
}
