package statement

import (
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/vn"
)

var words = map[string]contract.Text{
	"title":    {Vi: "Sao kê khoản vay", En: "Loan statement"},
	"borrower": {Vi: "Khách hàng", En: "Borrower"},
	"contract": {Vi: "Số hợp đồng", En: "Contract number"},
	"asOf":     {Vi: "Cập nhật lúc", En: "Figures as of"},
	"stale": {
		Vi: "Hệ thống khoản vay đang tạm gián đoạn. Đây là bản lưu gần nhất.",
		En: "The loan system is closed. This is the last saved copy.",
	},
	"loanAmount":  {Vi: "Số tiền vay", En: "Loan amount"},
	"disbursed":   {Vi: "Ngày giải ngân", En: "Disbursement date"},
	"maturity":    {Vi: "Ngày kết thúc hợp đồng", En: "Contract end date"},
	"term":        {Vi: "Kỳ hạn (tháng)", En: "Term (months)"},
	"rate":        {Vi: "Lãi suất (%/năm)", En: "Interest rate (% a year)"},
	"amountDue":   {Vi: "Số tiền đến hạn", En: "Amount due"},
	"lateCharges": {Vi: "Trong đó lãi chậm trả", En: "Of which late charges"},
	"pastDue":     {Vi: "Số tiền quá hạn", En: "Amount past due"},
	"outstanding": {Vi: "Tổng còn phải trả", En: "Total left to pay"},
	"schedule":    {Vi: "Lịch trả nợ", En: "Repayment schedule"},
	"payments":    {Vi: "Lịch sử thanh toán", En: "Payment history"},
	"noPayments":  {Vi: "Chưa có khoản thanh toán nào.", En: "No payments yet."},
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
	"reversed":    {Vi: "Đã hủy, không được tính", En: "Reversed, does not count"},
	"paid":        {Vi: "Đã trả", En: "Paid"},
	"overdue":     {Vi: "Quá hạn", En: "Overdue"},
	"due":         {Vi: "Đến hạn", En: "Due"},
	"upcoming":    {Vi: "Chưa đến hạn", En: "Upcoming"},
	"event":       {Vi: "Đến hạn thanh toán", En: "Loan payment due"},
	"hotline":     {Vi: "Tổng đài", En: "Hotline"},

	"terms":       {Vi: "Thông tin hợp đồng", En: "Contract details"},
	"balance":     {Vi: "Tình trạng khoản vay", En: "Where the loan stands"},
	"page":        {Vi: "Trang", En: "Page"},
	"inWords":     {Vi: "Bằng chữ", En: "In words"},
	"paymentDate": {Vi: "Ngày thanh toán", En: "Payment date"},
	"nextDate":    {Vi: "Hạn kỳ tới", En: "Next due date"},
	"nextAmount":  {Vi: "Số tiền kỳ tới", En: "Next instalment"},
	"statementNote": {
		Vi: "Sao kê này lập theo số liệu của hệ thống khoản vay. Nếu thấy sai lệch, vui lòng gọi tổng đài để được tra soát.",
		En: "This statement shows the loan system's record. If anything looks wrong, please call the hotline.",
	},

	// Programs read the CSV by its released headings.
	"asOfColumn": {Vi: "Số liệu lúc", En: "Figures as of"},

	"receipt": {Vi: "Biên nhận thanh toán", En: "Payment receipt"},
	"lender":  {Vi: "Bên nhận", En: "Received by"},
	"method":  {Vi: "Hình thức", En: "Method"},
	"receiptNote": {
		Vi: "Biên nhận này lập theo số liệu của hệ thống khoản vay, và không thay cho hóa đơn.",
		En: "This receipt shows the loan system's record. It is not a tax invoice.",
	},

	"paidByYou": {Vi: "Bạn đã trả", En: "You paid"},
	"returned":  {Vi: "Hoàn lại cho bạn", En: "Returned to you"},
	"credit":    {Vi: "Giảm trừ dư nợ", En: "Taken off your debt"},
	"entry":     {Vi: "Nội dung", En: "Description"},
	"remaining": {Vi: "Còn phải trả", En: "Left to pay"},
	"note":      {Vi: "Ghi chú", En: "Note"},
	"partPaid":  {Vi: "Đã trả một phần", En: "Partly paid"},
	"overpaid":  {Vi: "Chúng tôi cần hoàn lại cho bạn", En: "We owe you"},
	"overpaidHow": {
		Vi: "Bạn đã nộp thừa. Để nhận lại, vui lòng gọi tổng đài hoặc đến điểm giao dịch.",
		En: "You paid more than you owed. To get it back, call the hotline or visit an office.",
	},
	"rescheduledHow": {
		Vi: "Khoản vay đã được cơ cấu lại. Phần chưa trả được chuyển sang lịch trả nợ mới.",
		En: "This loan was rescheduled. What was left to pay has moved to new terms.",
	},
	"writtenOffHow": {
		Vi: "Khoản vay đã được xử lý rủi ro khi chưa trả hết. Vui lòng liên hệ để biết số tiền còn phải trả.",
		En: "This loan was written off before it was repaid. Contact us to learn what you still owe.",
	},

	// Outcomes, purposes and causes, under their names in the contract.
	"settled":            {Vi: "Tất toán trước hạn", En: "Settled early"},
	"waived":             {Vi: "Được miễn", En: "Waived"},
	"rescheduled":        {Vi: "Đã cơ cấu lại", En: "Rescheduled"},
	"written_off":        {Vi: "Đã xử lý rủi ro", En: "Written off"},
	"charge":             {Vi: "Thanh toán phí, lãi chậm trả", En: "Payment of fees or late charges"},
	"chargeback":         {Vi: "Hoàn tiền do tra soát", En: "Chargeback"},
	"correction":         {Vi: "Điều chỉnh", En: "Correction"},
	"down_payment":       {Vi: "Khoản trả trước", En: "Down payment"},
	"goodwill":           {Vi: "Hỗ trợ khách hàng", En: "Goodwill credit"},
	"merchant_refund":    {Vi: "Bên bán hàng hoàn tiền", En: "Refund from the merchant"},
	"overpayment_refund": {Vi: "Hoàn tiền nộp thừa", En: "Refund of overpayment"},
	"payment":            {Vi: "Thanh toán khoản vay", En: "Loan payment"},
	"recovery":           {Vi: "Trả nợ sau xử lý rủi ro", En: "Payment after write-off"},
	"refund":             {Vi: "Hoàn tiền", En: "Refund"},
	"waiver":             {Vi: "Miễn giảm", En: "Waiver"},
}

// language is "vi" or "en". It gives the words and the amounts of a file.
type language string

func (l language) words(keys ...string) []string {
	return convert.Each(keys, l.word)
}

func (l language) word(key string) string { return words[key].In(string(l)) }

func (l language) money(amount int64, currency string) string {
	return vn.Money{Amount: amount, Currency: currency}.In(string(l))
}

func (l language) decimalMark() string {
	if l == "en" {
		return "."
	}
	return ","
}
