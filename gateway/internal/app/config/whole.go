package config

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// notWhole is a fraction, or a number with a dot before its thousands, as Vietnamese writes it.
var notWhole = regexp.MustCompile(`^\d*\.(\d*[1-9]\d*|000)$`)

// checkWhole refuses what the YAML library would cut short without a word: it reads 1.200 as 1.
func (l *loader) checkWhole(s leaf) error {
	switch s.value.Interface().(type) {
	case int, []int:
	default:
		return nil
	}
	dot := strings.LastIndex(s.name, ".")
	node := l.writtenUnder(s.name[:max(dot, 0)])[s.name[dot+1:]]
	for _, number := range append([]*yaml.Node{&node}, node.Content...) {
		if notWhole.MatchString(number.Value) {
			return s.errorf("%s on line %d should be a whole number, without separators", number.Value, number.Line)
		}
	}
	return nil
}
