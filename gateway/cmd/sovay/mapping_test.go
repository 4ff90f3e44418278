package main

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestATrialLeavesOutOnlyTheIDsThatAreNull(t *testing.T) {
	for reply, shown := range map[string]string{
		`{"contractNumber":null,"cuid":"1","email":null}`: `{"cuid":"1","email":null}`,
		`{"amount":9007199254740993,"cuid":null}`:         `{"amount":9007199254740993}`,
		`[{"contractNumber":null}]`:                       `[{"contractNumber":null}]`,
	} {
		require.Equal(t, shown, string(withoutNullIDs([]byte(reply))))
	}
}
