// Package textfile reads the YAML and CSV files that people write, however their editor saved them.
// Its errors name the file, the line and the cause.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// Errorf is a fault at a line of a file. Line 0 is the file as a whole.
func Errorf(name string, line int, format string, args ...any) error {
	if line > 0 {
		name = fmt.Sprintf("%s: line %d", name, line)
	}
	return fmt.Errorf("%s: %w", name, fmt.Errorf(format, args...))
}

// Decode gives UTF-8 with composed accents and Unix line ends, from UTF-8 or UTF-16.
func Decode(name string, data []byte) (string, error) {
	head := data[:min(len(data), 4)]
	if bytes.HasPrefix(head, []byte{0xFF, 0xFE}) || bytes.HasPrefix(head, []byte{0xFE, 0xFF}) || bytes.IndexByte(head, 0) >= 0 {
		order := unicode.LittleEndian
		if head[0] == 0 {
			order = unicode.BigEndian
		}
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // What it cannot read becomes U+FFFD.
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(strings.TrimSuffix(string(data), "\x1a"))
	if at := strings.IndexAny(text, "\x00"+string(utf8.RuneError)); at >= 0 {
		return "", Errorf(name, 1+strings.Count(text[:at], "\n"), `this is not Unicode text; save the file as UTF-8 (in Excel, "CSV UTF-8")`)
	}
	return norm.NFC.String(text), nil
}

var (
	unknownKey = regexp.MustCompile(`field (\S+) not found in type \S+`)
	wrongType  = regexp.MustCompile("cannot unmarshal !!\\w+ (`(?s:.*?)` )?into ([^\\s;]+)")
)

// YAML decodes a file of one document, and refuses keys that the value has no place for.
func YAML(name string, data []byte, into any) error {
	text, err := Decode(name, data)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil && !errors.Is(err, io.EOF) {
		if _, isMismatch := errors.AsType[*yaml.TypeError](err); !isMismatch {
			return Errorf(name, 0, "%s%s", reword(err), likelyCause(text, syntaxSlips...))
		}
		return Errorf(name, 0, "%s%s", reword(err), likelyCause(text, noBreakSpace))
	}
	var extra yaml.Node
	if decoder.Decode(&extra) == nil && len(extra.Content) > 0 && extra.Content[0].Tag != "!!null" {
		return Errorf(name, extra.Line, "a second document starts here; remove the --- line")
	}
	return nil
}

// reword says in a writer's terms what the YAML library says in Go's.
func reword(err error) string {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if mismatch, isMismatch := errors.AsType[*yaml.TypeError](err); isMismatch {
		message = strings.Join(mismatch.Errors, "; ")
	}
	message = unknownKey.ReplaceAllString(message, `"$1" is not a known key; check its spelling, letter case and indentation`)
	return wrongType.ReplaceAllStringFunc(message, func(found string) string {
		parts := wrongType.FindStringSubmatch(found)
		wanted := "keys and values"
		switch kind := parts[2]; {
		case strings.HasPrefix(kind, "[]"):
			wanted = "a list"
		case kind == "time.Duration":
			wanted = "a time such as 30s, 10m or 72h"
		case kind == "bool":
			wanted = "true or false"
		case strings.HasPrefix(kind, "int"), strings.HasPrefix(kind, "float"):
			wanted = "a number, without quotes or separators"
		case kind == "string":
			wanted = "text"
		}
		return "the value " + parts[1] + "should be " + wanted
	})
}

// Outline knows on which line each part of a YAML file stands.
type Outline struct{ root yaml.Node }

// OutlineOf parses a file once, for any number of lookups.
func OutlineOf(data []byte) *Outline {
	outline := &Outline{}
	text, _ := Decode("", data)
	_ = yaml.Unmarshal([]byte(text), &outline.root) // YAML has already read this file.
	return outline
}

// Lines gives the line of each item of a YAML list, found by following keys from the top of the file.
func (o *Outline) Lines(keys ...string) func(index int) int {
	node := &o.root
	if len(node.Content) > 0 {
		node = node.Content[0]
	}
	for _, key := range keys {
		for i := 0; i+1 < len(node.Content); i += 2 {
			if node.Content[i].Value == key {
				node = node.Content[i+1]
				break
			}
		}
	}
	return func(index int) int {
		if node.Kind == yaml.SequenceNode && index < len(node.Content) {
			return node.Content[index].Line
		}
		return node.Line
	}
}
