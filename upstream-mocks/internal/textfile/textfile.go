// Package textfile reads the files that people save for the mocks.
package textfile

import (
	"bytes"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read gives a file as UTF-8, though Excel or PowerShell saved it with a byte-order mark or as UTF-16.
func Read(folder fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil || bytes.ContainsAny(data, "\x00\uFFFD") {
		return nil, fmt.Errorf("%s: save it as UTF-8", name)
	}
	return data, nil
}
