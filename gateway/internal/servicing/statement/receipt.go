package statement

import (
	"cmp"
	"context"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// receipt is one payment of a history.
type receipt struct {
	borrower string // empty while the CRM is away
	history  contract.Payments
	payment  contract.ShownPayment
}

// Receipt gives the PDF of one payment. An id that the loan does not have is fault.NotFound.
func (s *Service) Receipt(ctx context.Context, caller borrower.Caller, contractNumber, paymentID string) (File, error) {
	history, err := s.Loans.Payments(ctx, caller.CUID, contractNumber)
	if err != nil {
		return File{}, err
	}
	at := slices.IndexFunc(history.Payments, func(p contract.ShownPayment) bool { return p.ID == paymentID })
	if at < 0 {
		return File{}, fault.NotFound
	}
	r := receipt{borrower: s.nameOf(ctx, caller), history: history, payment: history.Payments[at]}
	kind := contract.Text{Vi: "bien-nhan-" + r.payment.Date, En: "receipt-" + r.payment.Date}
	return s.drawPDF(ctx, caller, fileName(kind, caller, contractNumber, "pdf"), r.pdf)
}

func (r receipt) pdf(site *content.Content, languageCode string) ([]byte, error) {
	p := newPage(site, languageCode, "receipt", r.history.ContractNumber)
	p.subtitle(r.history.AsOf)
	if r.payment.Reversed {
		p.notice("reversed")
	}
	if r.history.Stale {
		p.notice("stale")
	}
	r.amountPanel(p)
	p.facts(margin, pageWidth, []fact{
		{"paymentDate", vn.FormatDate(r.payment.Date)},
		{"entry", p.word(cmp.Or(string(r.payment.Purpose), "payment"))},
		{"method", r.payment.Method},
		{"reference", r.payment.Reference},
		{"borrower", r.borrower},
		{"contract", r.history.ContractNumber},
		{"lender", site.Brand.LegalName},
	})
	p.smallPrint("receiptNote")
	return p.file()
}

// amountPanel also has the amount in words, as a Vietnamese receipt does.
func (r receipt) amountPanel(p page) {
	const height, padding = 32.0, 4.0
	top := p.GetY() + padding
	amount := p.money(r.payment.Amount, r.history.Currency)
	p.SetY(top)
	p.fill(p.palette.Soft, height)
	p.SetY(top + padding)
	p.line(label, "C", p.word("paidByYou"))
	p.Ln(2)
	p.write(style{"B", 24, p.palette.Strong}, pageWidth, "C", amount)
	if r.payment.Reversed {
		p.strike(amount, column{width: pageWidth, align: "C"})
	}
	p.Ln(lineHeight + 2)
	if p.language != "en" && r.history.Currency == "VND" {
		p.line(label, "C", p.word("inWords")+": "+vn.DongInWords(r.payment.Amount))
	}
	p.SetY(top + height + padding)
}
