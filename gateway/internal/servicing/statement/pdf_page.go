package statement

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"

	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/vn"
)

// Lengths are millimetres on A4.
const (
	margin     = 15.0
	pageWidth  = 180.0 // between the margins
	lastLine   = 276.0
	lineHeight = 6.5
	logoSize   = 14.0
	font       = "sans"
	pageCount  = "{pages}" // the library puts the number in its place
)

var (
	ink       = content.Colour{R: 23, G: 33, B: 43}
	grey      = content.Colour{R: 85, G: 98, B: 111}
	ruleGrey  = content.Colour{R: 221, G: 227, B: 233}
	white     = content.Colour{R: 255, G: 255, B: 255}
	alert     = content.Colour{R: 160, G: 30, B: 24}
	alertTint = content.Colour{R: 253, G: 236, B: 235}
)

// style is how a text looks. Its size is in points.
type style struct {
	weight string
	size   float64
	colour content.Colour
}

var (
	label      = style{"", 9.5, grey}
	value      = style{"B", 9.5, ink}
	warning    = style{"B", 9.5, alert}
	small      = style{"", 7.5, grey}
	cell       = style{"", 8.5, ink}
	urgentCell = style{"B", 8.5, alert}
	headerCell = style{"B", 8.5, white}
)

// page is a document on the lender's letterhead.
type page struct {
	*fpdf.Fpdf
	language
	palette content.Palette
}

// fact is a value under the word that names it.
type fact struct{ word, value string }

// newPage starts a document about a contract. Its title is a key of words.
func newPage(site *content.Content, languageCode, title, contractNumber string) page {
	p := page{Fpdf: fpdf.New("P", "mm", "A4", ""), language: language(languageCode), palette: site.Palette}
	p.AliasNbPages(pageCount)
	p.AddUTF8FontFromBytes(font, "", bytes.Clone(liberationsansregular.TTF)) // Subsetting writes into the font's bytes.
	p.AddUTF8FontFromBytes(font, "B", bytes.Clone(liberationsansbold.TTF))
	name := p.word(title) + " " + contractNumber
	p.SetTitle(name, true)
	p.SetAuthor(site.Brand.LegalName, true)
	p.SetMargins(margin, margin, margin)
	p.SetAutoPageBreak(false, 0)
	p.SetDrawColor(channels(ruleGrey))
	p.SetFooterFunc(func() { p.footer(site.Brand, name) })
	p.AddPage()
	p.letterhead(site)
	p.line(style{"B", 17, ink}, "C", strings.ToUpper(p.word(title)))
	return p
}

func (p page) file() ([]byte, error) {
	var out bytes.Buffer
	err := p.Output(&out)
	return out.Bytes(), err
}

func channels(c content.Colour) (red, green, blue int) { return int(c.R), int(c.G), int(c.B) }

func (p page) letterhead(site *content.Content) {
	const nameWidth, detailHeight = 60.0, 4.2
	const detailsLeft = margin + logoSize + 2 + nameWidth
	const detailsWidth = margin + pageWidth - detailsLeft
	brand := site.Brand
	options := fpdf.ImageOptions{ImageType: "PNG"}
	p.RegisterImageOptionsReader("logo", options, bytes.NewReader(site.Icons[192]))
	p.ImageOptions("logo", margin, margin, logoSize, logoSize, false, options, 0, "")
	p.SetXY(margin+logoSize+2, margin+(logoSize-lineHeight)/2)
	p.write(style{"B", 17, p.palette.Strong}, nameWidth, "L", brand.Name)

	p.SetXY(detailsLeft, margin-0.5)
	p.write(value, detailsWidth, "R", brand.LegalName)
	contacts := fmt.Sprintf("%s %s · %s", p.word("hotline"), brand.Hotline, brand.Email)
	for _, detail := range []string{brand.Address.In(string(p.language)), contacts} {
		p.SetXY(detailsLeft, p.GetY()+detailHeight)
		p.write(small, detailsWidth, "R", detail)
	}

	p.SetY(margin + logoSize + 4)
	p.fill(p.palette.Strong, 0.7)
	p.Ln(lineHeight + 2)
}

// footer names the document, so that a loose page can be placed.
func (p page) footer(brand content.Brand, name string) {
	const numberWidth = 15.0
	p.SetY(-margin)
	p.rule(margin, pageWidth)
	p.write(small, pageWidth-numberWidth, "L", fmt.Sprintf("%s · %s · %s %s", name, brand.Name, p.word("hotline"), brand.Hotline))
	// The cell has room for the count's placeholder, which is wider than the count.
	p.write(small, 2*numberWidth, "L", fmt.Sprintf("%s %d/%s", p.word("page"), p.PageNo(), pageCount))
}

// write makes a text smaller where it would overrun its width. It replaces what the font cannot hold, such as an emoji.
func (p page) write(look style, width float64, align, text string) {
	text = strings.Map(func(r rune) rune {
		if r > 0xFFFF {
			return '?'
		}
		return r
	}, vn.Tidy(text))
	p.SetFont(font, look.weight, look.size)
	room := width - 2*p.GetCellMargin()
	needed := p.GetStringWidth(text)
	if needed > room {
		p.SetFontSize(look.size * room / needed)
	}
	p.SetTextColor(channels(look.colour))
	p.CellFormat(width, lineHeight, text, "", 0, align, false, 0, "")
}

// line writes across the page, and moves down.
func (p page) line(look style, align, text string) {
	p.write(look, pageWidth, align, text)
	p.Ln(lineHeight)
}

// fill paints a band across the page, from the present line down.
func (p page) fill(colour content.Colour, height float64) {
	p.SetFillColor(channels(colour))
	p.Rect(margin, p.GetY(), pageWidth, height, "F")
}

func (p page) rule(left, width float64) { p.Line(left, p.GetY(), left+width, p.GetY()) }

// makeRoom starts a new page if that height does not fit on this one, and tells whether it did.
func (p page) makeRoom(height float64) bool {
	full := p.GetY()+height > lastLine
	if full {
		p.AddPage()
	}
	return full
}

func (p page) subtitle(asOf time.Time) {
	p.line(label, "C", p.word("asOf")+" "+vn.FormatMoment(asOf))
	p.Ln(2)
}

func (p page) heading(left float64, word string) {
	p.SetX(left)
	p.write(style{"B", 11, p.palette.Strong}, pageWidth/2, "L", p.word(word))
	p.Ln(lineHeight + 1)
}

// facts lists labels with their values, and leaves out those that are empty.
func (p page) facts(left, width float64, facts []fact) {
	for _, f := range facts {
		if f.value == "" {
			continue
		}
		p.SetFont(font, label.weight, label.size)
		labelWidth := p.GetStringWidth(p.word(f.word)) + 3*p.GetCellMargin()
		p.SetX(left)
		p.write(label, labelWidth, "L", p.word(f.word))
		p.write(value, width-labelWidth, "R", f.value)
		p.Ln(lineHeight)
		p.rule(left, width)
	}
}

func (p page) notice(word string) {
	p.Ln(2)
	p.fill(alertTint, lineHeight)
	p.line(warning, "C", p.word(word))
}

func (p page) smallPrint(word string) {
	p.Ln(2)
	p.makeRoom(lineHeight)
	p.line(small, "L", p.word(word))
}
