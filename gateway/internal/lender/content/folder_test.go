package content

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func sampleFile(t *testing.T, name string) string {
	data, err := fs.ReadFile(Sample(), name)
	require.NoError(t, err)
	return string(data)
}

// folderWith is the sample's brand, and one more file.
func folderWith(t *testing.T, name, text string) string {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "brand.yaml"), []byte(sampleFile(t, "brand.yaml")), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	return dir
}

func read(t *testing.T, name, text string) *Content {
	folder, err := Open(folderWith(t, name, text))
	require.NoError(t, err)
	return folder.Current()
}

// savings are the ways in which editors save one text.
func savings(text string) map[string]string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	return map[string]string{"Windows": "\ufeff" + windows, "UTF-16LE": little, "UTF-16BE": big, "decomposed": norm.NFD.String(text)}
}

const offices = `name,kind,region,province,address,latitude,longitude,phone,days
Điểm Một,branch,South,Cần Thơ,"1 Đường Mẫu, Ninh Kiều",10.0341,105.7836,02920000003,Mon-Sat
`

func TestOfficesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	wanted := read(t, "offices.csv", offices).offices
	require.Len(t, wanted, 1)
	require.Equal(t, []any{10.0341, []int{1, 2, 3, 4, 5, 6}}, []any{wanted[0].Latitude, wanted[0].WorkingDays})

	variants := savings(offices)
	variants["a title and empty rows"] = "Danh sách điểm,,,\n\n" + strings.ReplaceAll(offices, "\n", "\n,,,,,,,,\n\n")
	variants["Vietnamese Excel"] = "sep=;\nTÊN;Loại;Miền;Tỉnh;Địa chỉ;Vĩ độ;Kinh độ;Điện thoại;Ngày làm việc\n" +
		"Điểm Một; CHI NHÁNH ;miền nam;Cần Thơ;1 Đường Mẫu, Ninh Kiều;10,0341;105,7836;2920000003;T2 – T7\n"
	variants["tabs, in another order"] = "days\tphone\tlng\tlat\taddress\tprovince\tregion\tkind\tname\tnote\n" +
		"mon-sat\t02920000003\t105.7836\t10.0341\t1 Đường Mẫu, Ninh Kiều\tCần Thơ\tsouth\tBranch\tĐiểm Một\tx\n"
	for name, text := range variants {
		assert.Equal(t, wanted, read(t, "offices.csv", text).offices, name)
	}
}

func TestYAMLReadsTheSameHoweverItWasSaved(t *testing.T) {
	for _, file := range []string{"brand.yaml", "faq.yaml", "messages.yaml", "payment-guides.yaml", "tutorials.yaml"} {
		wanted := read(t, file, sampleFile(t, file))
		for name, text := range savings(sampleFile(t, file)) {
			assert.True(t, assert.ObjectsAreEqual(wanted, read(t, file, text)), "%s as %s", file, name)
		}
	}
}

func TestAFaultNamesItsFileLineAndCause(t *testing.T) {
	office := func(old, replacement string) string { return strings.Replace(offices, old, replacement, 1) }
	for _, c := range [][3]string{
		{"offices.csv", office("10.0341,105.7836", "105.7836,10.0341"), `line 2: the latitude "105.7836"`},
		{"offices.csv", office("10.0341", "10,0341"), "line 2: it has 10 values for 9 columns"},
		{"offices.csv", office("02920000003", "2.92E+09"), "line 2: the phone"},
		{"offices.csv", office("Mon-Sat", "daily"), "line 2: the days"},
		{"offices.csv", office("branch", "kiosk"), "line 2: the kind"},
		{"offices.csv", office("latitude", "height"), `line 1: the header has no column "latitude"`},
		{"offices.csv", office("Cần Thơ", "C\xe2\xccn Th\xf5"), "line 2: this is not Unicode text"},
		{"messages.yaml", "code_login:\n  subject: {vi: Mã}\n  text: {vi: Mã của bạn}", "line 2: the text needs {code}"},
		{"messages.yaml", "code_login:\n  subject: {vi: Mã}\n  text: {vi: '{code} https://a.example'}", "line 2: a message may hold no link"},
		{"brand.yaml", strings.Replace(sampleFile(t, "brand.yaml"), "pictures/logo.svg", "", 1), "line 12: a picture is missing"},
		{"payment-guides.yaml", "- method: atm\n  title: {vi: ATM}\n  steps: {vi: '{contract}'}", "line 1: steps has {contract}"},
	} {
		_, err := Open(folderWith(t, c[0], c[1]))
		assert.ErrorContains(t, err, c[0]+": "+c[2])
	}
}

func TestABrokenBrandIsNotBlamedOnOtherFiles(t *testing.T) {
	dir := folderWith(t, "offices.csv", offices)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "brand.yaml"), []byte("\tname: x"), 0o600))
	_, err := Open(dir)
	require.ErrorContains(t, err, "brand.yaml")
	require.NotContains(t, err.Error(), "offices.csv")
}

func TestABrokenFileLeavesTheLastGoodContentUp(t *testing.T) {
	dir := folderWith(t, "offices.csv", offices)
	folder, err := Open(dir)
	require.NoError(t, err)
	save := func(text string) error {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "offices.csv"), []byte(text), 0o600))
		_, err := folder.Reload()
		return err
	}
	require.ErrorContains(t, save(offices+"half a row"), "line 3")
	require.Equal(t, "Điểm Một", folder.Current().offices[0].Name)
	require.NoError(t, save(strings.Replace(offices, "Một", "Hai", 1)))
	require.Equal(t, "Điểm Hai", folder.Current().offices[0].Name)
}

func FuzzMarkdownRunsNoScript(f *testing.F) {
	for _, seed := range []string{
		"<script>alert(1)</script>", "a <img src=x onerror=alert(1)>", "[a](javascript:alert(1))", "[a](JaVaScRiPt:alert(1))", "<javascript:alert(1)>",
		"[a](java&#115;cript:alert(1))", "![a](data:text/html,x)", `[a](/b "c\" onclick=\"d")`, "{amount}", "[a]({amount})",
		"[a](javascript)",
	} {
		f.Add(seed)
	}
	runs := regexp.MustCompile(`(?i)<(script|iframe|svg|style)|<\w+( \w+="[^"]*")* (on\w+=|(href|src)="\s*(javascript:|vbscript:|data:text))`)
	f.Fuzz(func(t *testing.T, source string) {
		require.NotRegexp(t, runs, new(Content).html(source, map[string]string{"amount": `"><script>`}))
	})
}

func TestAListPastedFromAWordProcessorStaysAList(t *testing.T) {
	content := read(t, "payment-guides.yaml", "- {method: bank, title: {vi: A}, steps: {vi: \"-\u00a0Một\"}}")
	require.Equal(t, "<ul>\n<li>Một</li>\n</ul>\n", content.PaymentGuides("vi", nil)[0].HTML)
}
