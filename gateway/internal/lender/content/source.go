package content

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/textfile"
)

const maxPictureBytes = 2 << 20

var (
	placeholder  = regexp.MustCompile(`\{(\w+)\}`)
	idPattern    = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)
	pictureTypes = []string{".svg", ".png", ".jpg", ".jpeg", ".webp"}
	brandValues  = []string{"brand", "hotline", "email"}
)

// source reads the files, and gathers every fault in them.
type source struct {
	own      fs.FS
	dir      string
	pictures map[string][]byte
	faults   []error
}

// spot is a line of a file, which faults are reported against.
type spot struct {
	*source
	file string
	line int
}

// yamlFile is a file that has been decoded.
type yamlFile struct {
	spot
	outline *textfile.Outline
}

// read falls back on the sample for a file that the lender has not written.
func (s *source) read(name string) ([]byte, error) {
	data, err := fs.ReadFile(s.own, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.ReadFile(Sample(), name)
	}
	return data, err
}

func (s *source) at(name string) spot { return spot{source: s, file: filepath.Join(s.dir, name)} }

func (s *source) yaml(name string, into any) (yamlFile, bool) {
	file := yamlFile{spot: s.at(name)}
	data, err := s.read(name)
	if err == nil {
		err = textfile.YAML(file.file, data, into)
	}
	file.outline = textfile.OutlineOf(data)
	s.faults = append(s.faults, err)
	return file, err == nil
}

// item is the spot of an item of the list under the keys, or of the value there if it is no list.
func (f yamlFile) item(index int, keys ...string) spot {
	return spot{source: f.source, file: f.file, line: f.outline.Lines(keys...)(index)}
}

func (s spot) must(holds bool, format string, args ...any) {
	if !holds {
		s.faults = append(s.faults, textfile.Errorf(s.file, s.line, format, args...))
	}
}

// text checks that a text is there in Vietnamese, which English falls back on, and uses only known placeholders.
func (s spot) text(name string, text contract.Text, values ...string) {
	s.must(strings.TrimSpace(text.Vi) != "", "%s needs a text under vi", name)
	values = slices.Concat(values, brandValues)
	for _, used := range placeholder.FindAllStringSubmatch(text.Vi+text.En, -1) {
		s.must(slices.Contains(values, used[1]), "%s has %s, which is not one of {%s}", name, used[0], strings.Join(values, "}, {"))
	}
}

func (s spot) id(id string, seen map[string]bool) {
	s.must(idPattern.MatchString(id), "the id %q should be small letters, digits and hyphens", id)
	s.must(!seen[id], "the id %q is used twice", id)
	seen[id] = true
}

// picture loads a picture, and gives its name with forward slashes.
func (s spot) picture(name string) string {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	data, err := s.read(name)
	switch {
	case name == ".":
		s.must(false, "a picture is missing here; name its file, such as pictures/logo.svg")
	case !slices.Contains(pictureTypes, strings.ToLower(path.Ext(name))):
		s.must(false, "the picture %q should end in one of %s", name, strings.Join(pictureTypes, ", "))
	case err != nil:
		s.must(false, "the picture %q is not in the content folder", name)
	default:
		s.must(len(data) <= maxPictureBytes, "the picture %q is larger than 2 MB", name)
		s.pictures[name] = data
	}
	return name
}
