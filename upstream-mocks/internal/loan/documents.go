package loan

import (
	"encoding/base64"
	"slices"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/engine"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

const printedDate = "02/01/2006"

// documentsOf gives every loan its contract, and a closed one its paid-off letter too.
func documentsOf(loan *lender.Loan, today time.Time) []contract.Document {
	documents := []contract.Document{{ID: "contract", Kind: contract.DocumentKindContract, Date: date(loan.Disbursed)}}
	if day, closed := closedOn(loan, today); closed {
		documents = append(documents, contract.Document{ID: "paid-off", Kind: contract.DocumentKindPaidOffLetter, Date: date(day)})
	}
	return documents
}

// closedOn is the date of the first entry that left nothing to pay.
func closedOn(loan *lender.Loan, today time.Time) (day time.Time, closed bool) {
	if loan.On(today).Outstanding() > 0 {
		return day, false
	}
	byDate := slices.SortedFunc(slices.Values(loan.Ledger), func(a, b engine.Entry) int { return a.Date.Compare(b.Date) })
	for _, entry := range byDate {
		if loan.On(entry.Date).Outstanding() == 0 {
			return entry.Date, true
		}
	}
	return day, false
}

func listDocuments(call service.Call, loan *lender.Loan, today time.Time) (any, error) {
	return contract.LoanDocuments{
		CUID:           call.PathValue("cuid"),
		ContractNumber: loan.ContractNumber,
		Documents:      documentsOf(loan, today),
	}, nil
}

func getDocument(call service.Call, loan *lender.Loan, today time.Time) (any, error) {
	customer := call.Lender.Customers[call.PathValue("cuid")]
	for _, document := range documentsOf(loan, today) {
		if document.ID == call.PathValue("documentId") {
			content := base64.StdEncoding.EncodeToString(printDocument(document, customer, loan))
			return contract.DocumentFile{CUID: customer.CUID, ContractNumber: loan.ContractNumber, Content: content}, nil
		}
	}
	return nil, lender.NotFound("document")
}

func printDocument(document contract.Document, customer *lender.Customer, loan *lender.Loan) []byte {
	vietnamese := message.NewPrinter(language.Vietnamese)
	lines := []string{
		"Bản mẫu, không có giá trị pháp lý / A sample, with no legal force",
		"",
		"Bên vay / Borrower: " + customer.FullName,
		"Số hợp đồng / Contract: " + loan.ContractNumber,
		vietnamese.Sprintf("Số tiền vay / Amount: %d VND", loan.Principal),
		vietnamese.Sprintf("Số tháng / Months: %d", loan.Months),
		"Lãi suất năm / Yearly rate: " + loan.RatePercent + "%",
		"Ngày giải ngân / Paid out on: " + loan.Disbursed.Format(printedDate),
	}
	if document.Kind == contract.DocumentKindContract {
		return onePagePDF("HỢP ĐỒNG VAY / LOAN CONTRACT", lines)
	}
	day, _ := time.Parse(time.DateOnly, document.Date) // It was written by documentsOf.
	lines = append(lines, "Ngày tất toán / Paid off on: "+day.Format(printedDate))
	return onePagePDF("GIẤY XÁC NHẬN TẤT TOÁN / PAID-OFF LETTER", lines)
}
