package apidocs

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/openapi"
)

func TestTheMenuListsEveryContract(t *testing.T) {
	files, err := fs.Glob(openapi.Files, "*.yaml")
	require.NoError(t, err)
	var listed []string
	for _, name := range contracts {
		listed = append(listed, name+".yaml")
	}
	require.ElementsMatch(t, files, listed)
}
