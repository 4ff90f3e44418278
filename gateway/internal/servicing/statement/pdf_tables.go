package statement

import (
	"strconv"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/vn"
)

const noteOffset = 4.0 // millimetres below the cells

type column struct {
	word  string
	width float64
	align string
}

// row has its note in small print, from the second column on.
type row struct {
	cells  []string
	urgent bool
	struck bool
	note   string
}

var scheduleColumns = []column{
	{"number", 8, "L"}, {"dueDate", 22, "L"}, {"principal", 25, "R"}, {"interest", 23, "R"}, {"fees", 22, "R"},
	{"total", 25, "R"}, {"remaining", 25, "R"}, {"status", 30, "R"},
}

// Each direction has a column of its own, so that money returned cannot be read as money paid.
var historyColumns = []column{
	{"date", 22, "L"}, {"entry", 62, "L"}, {"paidByYou", 30, "R"}, {"returned", 32, "R"}, {"credit", 34, "R"},
}

func (p page) schedule(schedule contract.Schedule) {
	money := func(amount int64) string { return p.money(amount, schedule.Currency) }
	var rows []row
	for _, i := range schedule.Instalments {
		cells := []string{
			strconv.Itoa(i.Number), vn.FormatDate(i.DueDate), money(i.Principal), money(i.Interest), money(i.Fees),
			money(i.Total), orDash(leftToPay(i), money), p.word(stateOf(i)),
		}
		rows = append(rows, row{
			cells:  cells,
			note:   strings.Join(p.words(notesOn(i)...), " · "),
			urgent: isOpen(i) && i.Status == contract.InstalmentStatusOverdue,
		})
	}
	p.table("schedule", rows, scheduleColumns)
}

func (p page) payments(history contract.Payments) {
	var rows []row
	for _, e := range entriesOf(history) {
		line := row{cells: []string{vn.FormatDate(e.date), p.word(e.reason), "", "", ""}}
		for i, c := range historyColumns {
			if c.word == e.direction {
				line.cells[i] = p.money(e.amount, history.Currency)
			}
		}
		var notes []string
		if e.reversed {
			line.struck = true
			notes = append(notes, p.word("reversed"))
		}
		if e.reference != "" {
			notes = append(notes, p.word("reference")+": "+e.reference)
		}
		line.note = strings.Join(notes, " · ")
		rows = append(rows, line)
	}
	p.table("payments", rows, historyColumns)
	if rows == nil {
		p.line(label, "L", p.word("noPayments"))
	}
}

// table repeats its header on each page.
func (p page) table(title string, rows []row, columns []column) {
	p.Ln(lineHeight)
	p.makeRoom(4 * lineHeight)
	p.heading(margin, title)
	p.header(columns)
	for _, r := range rows {
		if p.makeRoom(r.height()) {
			p.header(columns)
		}
		p.row(r, columns)
	}
}

func (r row) height() float64 {
	if r.note != "" {
		return lineHeight + noteOffset
	}
	return lineHeight
}

func (p page) header(columns []column) {
	p.fill(p.palette.Strong, lineHeight)
	for _, c := range columns {
		p.write(headerCell, c.width, c.align, p.word(c.word))
	}
	p.Ln(lineHeight)
}

func (p page) row(r row, columns []column) {
	look := cell
	if r.urgent {
		look = urgentCell
		p.fill(alertTint, r.height())
	}
	for i, c := range columns {
		p.write(look, c.width, c.align, r.cells[i])
		if r.struck && r.cells[i] != "" {
			p.strike(r.cells[i], c)
		}
	}
	if r.note != "" {
		p.Ln(noteOffset)
		p.SetX(margin + columns[0].width)
		p.write(small, pageWidth-columns[0].width, "L", r.note)
	}
	p.Ln(lineHeight)
	p.rule(margin, pageWidth)
}

// strike crosses out the cell that was just written. The library's own strike-out lies on this font's baseline.
func (p page) strike(text string, c column) {
	const thickness = 0.25
	width := p.GetStringWidth(text)
	left := p.GetX() - c.width + p.GetCellMargin()
	switch c.align {
	case "R":
		left = p.GetX() - p.GetCellMargin() - width
	case "C":
		left = p.GetX() - (c.width+width)/2
	}
	p.SetFillColor(channels(ink))
	p.Rect(left, p.GetY()+lineHeight/2, width, thickness, "F")
}
