package statement

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"sovay/gateway/internal/contract"
)

func TestAnInstalmentThatMovedToNewTermsIsNotAskedFor(t *testing.T) {
	moved := contract.ShownInstalment{
		Status:          contract.InstalmentStatusOverdue,
		Total:           1_040_000,
		Remaining:       new(int64(1_040_000)),
		MovedToNewTerms: true,
	}
	assert.Equal(t, "Rescheduled", language("en").word(stateOf(moved)))
	assert.Equal(t, new(int64(0)), leftToPay(moved))
}
