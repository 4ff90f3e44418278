package scenario

import (
	"fmt"
	"regexp"
	"strings"
)

// slips are the usual reasons why a pasted scenario is not YAML. The library's own message names none of them.
var slips = []struct {
	line *regexp.Regexp
	says string
}{
	{regexp.MustCompile("^```"), "is a Markdown fence"},
	{regexp.MustCompile(`^ *\t`), "is indented with a tab"},
	{regexp.MustCompile(`^[ -]*(\w+:)?\x{a0}`), "has a no-break space"},
}

// likelyCause names the first slip, as an addition to the library's message.
func likelyCause(text string) string {
	for i, line := range strings.Split(text, "\n") {
		for _, slip := range slips {
			if slip.line.MatchString(line) {
				return fmt.Sprintf(" (perhaps because line %d %s)", i+1, slip.says)
			}
		}
	}
	return ""
}
