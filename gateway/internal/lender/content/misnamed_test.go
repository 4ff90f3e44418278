package content

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

func TestAFileThatJustMissesItsNameIsPointedOut(t *testing.T) {
	folder := fstest.MapFS{
		"brand.yaml": {}, "brand.yaml.bak": {}, "notes.txt": {},
		"faq.yml": {}, "Offices.csv": {}, "payment_guides.yaml.txt": {},
	}
	require.Equal(t, []string{
		"faq.yml is not read; the gateway looks for faq.yaml",
		"Offices.csv is not read; the gateway looks for offices.csv",
		"payment_guides.yaml.txt is not read; the gateway looks for payment-guides.yaml",
	}, Misnamed(folder))
}
