// Package statement writes a loan out for the borrower to keep: as a PDF, a spreadsheet and a calendar.
package statement

import (
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/vn"
)

var words = map[string]contract.Text{
	"title":       {Vi: "Sao kê khoản vay", En: "Loan statement"},
	"borrower":    {Vi: "Khách hàng", En: "Borrower"},
	"contract":    {Vi: "Số hợp đồng", En: "Contract number"},
	"asOf":        {Vi: "Số liệu lúc", En: "Figures as of"},
	"stale":       {Vi: "Hệ thống khoản vay đang tạm ngưng. Đây là bản lưu gần nhất.", En: "The loan system is closed. This is the last saved copy."},
	"loanAmount":  {Vi: "Số tiền vay", En: "Loan amount"},
	"disbursed":   {Vi: "Ngày giải ngân", En: "Disbursement date"},
	"maturity":    {Vi: "Ngày kết thúc hợp đồng", En: "Maturity date"},
	"term":        {Vi: "Kỳ hạn (tháng)", En: "Term (months)"},
	"rate":        {Vi: "Lãi suất (%/năm)", En: "Interest rate (% a year)"},
	"amountDue":   {Vi: "Số tiền cần thanh toán", En: "Amount due"},
	"pastDue":     {Vi: "Số tiền quá hạn", En: "Amount past due"},
	"outstanding": {Vi: "Tổng còn phải trả", En: "Total left to pay"},
	"schedule":    {Vi: "Lịch trả nợ", En: "Repayment schedule"},
	"payments":    {Vi: "Lịch sử thanh toán", En: "Payment history"},
	"noPayments":  {Vi: "Chưa có thanh toán nào.", En: "No payments yet."},
	"number":      {Vi: "Kỳ", En: "No."},
	"dueDate":     {Vi: "Ngày đến hạn", En: "Due date"},
	"principal":   {Vi: "Gốc", En: "Principal"},
	"interest":    {Vi: "Lãi", En: "Interest"},
	"fees":        {Vi: "Phí", En: "Fees"},
	"total":       {Vi: "Tổng", En: "Total"},
	"currency":    {Vi: "Tiền tệ", En: "Currency"},
	"status":      {Vi: "Trạng thái", En: "Status"},
	"date":        {Vi: "Ngày", En: "Date"},
	"reference":   {Vi: "Mã giao dịch", En: "Reference"},
	"amount":      {Vi: "Số tiền", En: "Amount"},
	"received":    {Vi: "Đã nhận", En: "Received"},
	"reversed":    {Vi: "Đã huỷ", En: "Reversed"},
	"paid":        {Vi: "Đã trả", En: "Paid"},
	"overdue":     {Vi: "Quá hạn", En: "Overdue"},
	"due":         {Vi: "Đến hạn", En: "Due today"},
	"upcoming":    {Vi: "Chưa đến hạn", En: "Upcoming"},
	"event":       {Vi: "Đến hạn trả nợ", En: "Loan payment due"},
	"hotline":     {Vi: "Tổng đài", En: "Hotline"},
}

// language picks the words.
type language string

func (l language) say(keys ...string) []string {
	said := make([]string, len(keys))
	for i, key := range keys {
		said[i] = l.word(key)
	}
	return said
}

func (l language) word(key string) string { return words[key].In(string(l)) }

func (l language) money(amount int64, currency string) string {
	return vn.Money{Amount: amount, Currency: currency}.In(string(l))
}

func moment(at time.Time) string { return at.In(vn.Zone).Format("15:04 02/01/2006") }
