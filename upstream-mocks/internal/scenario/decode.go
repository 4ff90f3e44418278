package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

const maxValues = 1_000_000 // Aliases can make a small file stand for a huge one.

var (
	wholeNumber = regexp.MustCompile(`^\d+$|^[1-9]\d{0,2}([.,_ ]\d{3})+$`)
	notDigit    = regexp.MustCompile(`\D`)
	rate        = regexp.MustCompile(`^(0|[1-9]\d*)([.,]\d+)?$`)
	flags       = map[string]bool{"true": true, "yes": true, "false": false, "no": false}

	dateFields  = []string{"date", "dateOfBirth", "disbursementDate", "today"}
	dateDashes  = strings.NewReplacer("/", "-", ".", "-", " ", "")
	dateLayouts = []string{"2006-1-2", "2-1-2006"}
)

// decode reads YAML by the JSON names and the types of the contract. YAML's own guesses would
// turn an identity number with a leading zero into another number.
func decode(data []byte, into *file) error {
	var document yaml.Node
	stream := yaml.NewDecoder(bytes.NewReader(data))
	err := stream.Decode(&document)
	if errors.Is(err, io.EOF) {
		return errors.New("the scenario is empty")
	}
	if err != nil {
		return fmt.Errorf("%w%s", err, likelyCause(string(data)))
	}
	var second yaml.Node
	err = stream.Decode(&second)
	nothingFollows := errors.Is(err, io.EOF) || (err == nil && second.Content[0].Tag == "!!null")
	if !nothingFollows {
		return errors.New("a scenario is one YAML document, and this has more after a --- line")
	}
	return new(decoder).fill(document.Content[0], reflect.ValueOf(into).Elem(), "the scenario")
}

type decoder struct{ values int }

func (d *decoder) fill(node *yaml.Node, target reflect.Value, name string) error {
	wrong := func(wanted string) error { return fmt.Errorf("line %d: %s should be %s", node.Line, name, wanted) }
	d.values++
	if d.values > maxValues {
		return errors.New("the scenario is too large")
	}
	switch {
	case node.Alias != nil:
		return d.fill(node.Alias, target, name)
	case node.Tag == "!!null":
		return nil
	case target.Kind() == reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return d.fill(node, target.Elem(), name)
	case target.Kind() == reflect.Struct && node.Kind != yaml.MappingNode:
		return wrong("fields, as name: value")
	case target.Kind() == reflect.Struct:
		return d.fillFields(node, target)
	case target.Kind() == reflect.Slice && node.Kind != yaml.SequenceNode:
		return wrong("a list, each item after a dash")
	case target.Kind() == reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), len(node.Content), len(node.Content)))
		for i, item := range node.Content {
			if err := d.fill(item, target.Index(i), "an item of "+name); err != nil {
				return err
			}
		}
		return nil
	case node.Kind != yaml.ScalarNode:
		return wrong("a single value")
	}
	if wanted := setScalar(target, name, node.Value); wanted != "" {
		return wrong(wanted)
	}
	return nil
}

// setScalar says what the text should have been, if it cannot be read.
func setScalar(target reflect.Value, name, text string) (wanted string) {
	switch {
	case slices.Contains(dateFields, name):
		for _, layout := range dateLayouts {
			if day, err := time.Parse(layout, dateDashes.Replace(text)); err == nil {
				target.SetString(day.Format(time.DateOnly))
				return ""
			}
		}
		return "a date such as 2026-07-20 or 20/07/2026"
	case target.Type() == reflect.TypeFor[json.Number]():
		text = strings.TrimSpace(strings.TrimSuffix(text, "%"))
		if !rate.MatchString(text) {
			return "a rate such as 24 or 21.5"
		}
		target.SetString(strings.Replace(text, ",", ".", 1))
	case target.Kind() == reflect.Bool:
		flag, known := flags[strings.ToLower(text)]
		if !known {
			return "true or false"
		}
		target.SetBool(flag)
	case target.CanInt():
		number, err := strconv.ParseInt(notDigit.ReplaceAllString(text, ""), 10, 64)
		if err != nil || !wholeNumber.MatchString(text) {
			return "a whole number"
		}
		target.SetInt(number)
	default:
		target.SetString(text)
	}
	return ""
}

func (d *decoder) fillFields(node *yaml.Node, target reflect.Value) error {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(target.Type()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			fields[name] = field.Index
		}
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key := pair[0]
		index, known := fields[key.Value]
		if !known {
			return fmt.Errorf("line %d: %q is not one of %s", key.Line, key.Value, strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		}
		if seen[key.Value] {
			return fmt.Errorf("line %d: %s is given twice", key.Line, key.Value)
		}
		seen[key.Value] = true
		if err := d.fill(pair[1], target.FieldByIndex(index), key.Value); err != nil {
			return err
		}
	}
	return nil
}
