package content

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withPages reads the sample's brand, and these pages by their file names.
func withPages(t *testing.T, pages map[string]string) (*Content, error) {
	files := fstest.MapFS{"brand.yaml": {Data: []byte(sampleFile(t, "brand.yaml"))}}
	for name, text := range pages {
		files["pages/"+name] = &fstest.MapFile{Data: []byte(text), Mode: fs.ModePerm}
	}
	return load(&source{own: files})
}

func TestALenderWithoutPagesShowsNoneOfTheSample(t *testing.T) {
	c, err := withPages(t, nil)
	require.NoError(t, err)
	require.Empty(t, c.Site().Pages)
}

func TestAPageIsRenderedHoweverItWasSaved(t *testing.T) {
	const written = "\n# Phí & *lãi* của {brand}\n\n<!-- a note\nto self -->\n\n##\u00a0Mục 1\n\n" +
		"[Viết thư](mailto:{email}) [bấm](javascript:alert(1)) ![Hình](../pictures/bay.svg)\n\n| A |\n|---|\n| 1 |\n"
	for how, text := range savings(written) {
		c, err := withPages(t, map[string]string{"Fees.VI.md": text, "about.vi.md": "# Giới thiệu", "._fees.vi.md": "\x00\x05"})
		require.NoError(t, err, how)
		page, err := c.Page("fees", "en")
		require.NoError(t, err)
		assert.Equal(t, "Phí & lãi của Sen Vàng", page.Title, how)
		assert.Equal(t, "vi", page.Language)
		for _, wanted := range []string{"<h3>Mục 1</h3>", `"mailto:hotro@senvang.example"`, `"/content/pictures/bay.svg"`, "<td>1</td>"} {
			assert.Contains(t, page.HTML, wanted, how)
		}
		assert.NotRegexp(t, "javascript|to self|Phí", page.HTML)
		assert.Equal(t, "fees", c.Site().Pages[0].ID, "the usual pages come first")
	}
}

func htmlOfPage(t *testing.T, written string) string {
	c, err := withPages(t, map[string]string{"terms.vi.md": "# A\n\n" + written})
	require.NoError(t, err, written)
	page, err := c.Page("terms", "vi")
	require.NoError(t, err)
	return page.HTML
}

func TestALinkLeadsWhereItsWriterMeant(t *testing.T) {
	for written, address := range map[string]string{
		"[a](fees.vi.md)":                   "/pages/fees",
		"[a](./Fees.EN.md#late)":            "/pages/fees",
		"[a][b]\n\n[b]: fees.vi.md":         "/pages/fees",
		"[a](/pages/fees)":                  "/pages/fees",
		"[a](www.a.example/Phi)":            "https://www.a.example/Phi",
		"[a](https://a.example/fees.vi.md)": "https://a.example/fees.vi.md",
		"[a](JavaScript:alert(1))":          "",
		"[a](&#106;avascript:alert(1))":     "",
		"<javascript:alert(1)>":             "",
	} {
		assert.Contains(t, htmlOfPage(t, written), `href="`+address+`"`, written)
	}
}

func TestAColumnIsAlignedWithoutAnInlineStyle(t *testing.T) {
	assert.Contains(t, htmlOfPage(t, "| Phí |\n|---:|\n| 1 |\n"), `<td align="right">1</td>`)
}

func TestAFaultInAPageNamesItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"terms.md", "# A", "terms.md: a page is named by its id and language"},
		{"terms.vi.md.txt", "# A", "a page is named by its id and language"},
		{"terms.en.md", "# A", "terms.vi.md: this file is needed"},
		{"terms.vi.md", "", "line 1: a page starts with its title"},
		{"terms.vi.md", "Điều 1\n\n# A", "line 1: a page starts with its title"},
		{"terms.vi.md", "# A\n\n<script>alert(1)</script>", `line 3: "<script>alert(1)</script>" is HTML`},
		{"terms.vi.md", "# A\n\nMột\nhai<br>ba", `line 4: "<br>" is HTML`},
		{"terms.vi.md", "# A\n\n<!-- x\n--> Điều 2", `line 3: "Điều 2" is HTML`},
		{"terms.vi.md", "# A\n{phone}", "line 2: {phone} is not one of"},
		{"terms.vi.md", "# A\n![](https://a.example/a.png)", "is not in the content folder"},
		{"terms.vi.md", "# A\nC\xe2\xccn", "line 2: this is not Unicode text"},
		{"terms.vi.md", "# A\n" + strings.Repeat("a", maxPageBytes), "256 KB at most"},
	} {
		_, err := withPages(t, map[string]string{c[0]: c[1]})
		assert.ErrorContains(t, err, c[2])
	}
}
