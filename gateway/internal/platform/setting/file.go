package setting

import (
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read gives a secret or a certificate as UTF-8, though Notepad or PowerShell saved it with a byte-order mark or as UTF-16.
// Any other file stays as it is, byte for byte.
func (p Path) Read() ([]byte, error) {
	data, err := os.ReadFile(string(p))
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	return data, err
}
