package content

import (
	"fmt"
	"io/fs"
	"strings"
)

// Misnamed names each file that was probably meant to be read and is not, such as faq.yml or Offices.csv.
// They are no fault, since a folder may hold any other file.
func Misnamed(folder fs.FS) (warnings []string) {
	known, _ := fs.ReadDir(Sample(), ".") // It is embedded.
	own, _ := fs.ReadDir(folder, ".")     // Loading reports what cannot be read.
	for _, wanted := range known {
		if _, err := fs.Stat(folder, wanted.Name()); err == nil {
			continue
		}
		for _, file := range own {
			if stem(file.Name()) == stem(wanted.Name()) {
				warnings = append(warnings, fmt.Sprintf("%s is not read; the gateway looks for %s", file.Name(), wanted.Name()))
			}
		}
	}
	return warnings
}

// stem is a name without its letter case, its endings and the choice between a hyphen and an underscore.
func stem(name string) string {
	name, _, _ = strings.Cut(strings.ToLower(name), ".")
	return strings.ReplaceAll(name, "_", "-")
}
