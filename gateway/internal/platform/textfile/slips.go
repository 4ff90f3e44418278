package textfile

import (
	"fmt"
	"regexp"
	"strings"
)

// slip is a mistake that shows in one line.
type slip struct {
	line *regexp.Regexp
	says string
}

// noBreakSpace can also leave a file that parses, with keys that look right and are not.
var noBreakSpace = slip{regexp.MustCompile(`^[ -]*(\w+:)?\x{a0}`), "has a no-break space, as in text copied from a web page; type a plain space"}

// syntaxSlips are the usual reasons why a file is not YAML. The library's own message names none of them,
// and often points at another line.
var syntaxSlips = []slip{
	{regexp.MustCompile("^```"), "is a Markdown fence; remove it"},
	{regexp.MustCompile(`^ *\t`), "is indented with a tab; use spaces"},
	noBreakSpace,
	{
		regexp.MustCompile(`^[ -]*\w+: +(\pL[^#]*: |\{\w+\}|\*\*|\[[^]]*\]\()`),
		`has a text that needs quotes, since it holds ": " or starts with {, [ or *`,
	},
}

// likelyCause names the first slip in a file that was refused, as an addition to the library's message.
func likelyCause(text string, slips ...slip) string {
	for i, line := range strings.Split(text, "\n") {
		for _, slip := range slips {
			if slip.line.MatchString(line) {
				return fmt.Sprintf(" (perhaps because line %d %s)", i+1, slip.says)
			}
		}
	}
	return ""
}
