package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestInitAddsNothingToALendersOwnFolder(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "brand.yaml"), []byte("name: Own"), 0o600))

	require.ErrorContains(t, initContent(nil, []string{folder}), "already holds content")
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	require.Len(t, files, 1)
}
