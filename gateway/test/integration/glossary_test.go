package integration

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

// refusedTerms matches the glossary's last column, as whole words.
func refusedTerms(t *testing.T) *regexp.Regexp {
	var terms []string
	for line := range strings.Lines(rig.Read(t, rig.Root("docs/vietnamese.md"))) {
		if !strings.HasPrefix(line, "|") {
			continue
		}
		for _, term := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(line, -1) {
			terms = append(terms, regexp.QuoteMeta(term[1]))
		}
	}
	return regexp.MustCompile(`(?i)(^|\PL)(` + strings.Join(terms, "|") + `)(\PL|$)`)
}

func TestTheVietnameseTextsKeepToTheGlossary(t *testing.T) {
	refused := refusedTerms(t)
	require.Regexp(t, refused, "Xoá mã PIN")
	require.NotRegexp(t, refused, "Xóa khoản vay")
	for _, pattern := range []string{
		"webapp/src/i18n/locales/vi/*.json",
		"gateway/internal/platform/fault/words/*.yaml",
		"gateway/internal/lender/content/sample/*.yaml",
		"gateway/internal/lender/content/sample/pages/*.vi.md",
		"gateway/internal/servicing/statement/words.go",
	} {
		files, err := filepath.Glob(rig.Root(pattern))
		require.NoError(t, err)
		require.NotEmpty(t, files, pattern)
		for _, file := range files {
			for line := range strings.Lines(rig.Read(t, file)) {
				isReleased := strings.Contains(line, `"asOfColumn"`) || strings.Contains(line, "vừa nhận yêu cầu đổi giấy tờ")
				assert.True(t, isReleased || !refused.MatchString(line), "%s: %s", filepath.Base(file), line)
			}
		}
	}
}
