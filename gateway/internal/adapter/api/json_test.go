package api

import (
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/platform/fault"
)

func TestAFieldOfTheWrongTypeIsToldTheContractsType(t *testing.T) {
	var body struct {
		Name    string   `json:"name"`
		Enabled *bool    `json:"enabled"`
		Months  int      `json:"months"`
		Amount  int64    `json:"amount"`
		IDs     []string `json:"ids"`
		Keys    struct{} `json:"keys"`
	}
	for sent, told := range map[string]string{
		`{"name": 1}`:       "name: This must be of type string.",
		`{"enabled": "no"}`: "enabled: This must be of type boolean.",
		`{"months": "6"}`:   "months: This must be of type integer.",
		`{"amount": 1.5}`:   "amount: This must be of type integer.",
		`{"ids": "a"}`:      "ids: This must be of type array.",
		`{"keys": "a"}`:     "keys: This must be of type object.",
	} {
		require.Contains(t, fault.Explain(DecodeJSON([]byte(sent), &body)), told)
	}
}
