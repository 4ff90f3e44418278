package lender

import (
	"encoding/json"
	"fmt"
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/engine"
)

// addDemoCustomers adds plainly fictitious people. Their loans are dated from today, so the demo never ages.
func (l *Lender) addDemoCustomers() error {
	today := l.Today("")
	// loan has had `elapsed` due dates, the latest about daysAgo days ago.
	loan := func(number string, millions int64, rate string, months, elapsed, paid, daysAgo int) contract.NewLoan {
		return contract.NewLoan{
			ContractNumber: number, LoanAmount: millions * 1_000_000, AnnualInterestRate: json.Number(rate), TermMonths: months,
			DisbursementDate: engine.AddMonths(today.AddDate(0, 0, -daysAgo), -elapsed).Format(time.DateOnly), PaidInstalments: paid,
			ProductName: "Vay tiền mặt",
		}
	}
	phone := loan("DEMO-1003", 15, "32", 12, 4, 3, 6)
	phone.ProductName = "Trả góp điện thoại"
	current := func(number string) []contract.NewLoan {
		return []contract.NewLoan{loan(number, 30, "24", 24, 7, 7, 18)}
	}
	customers := []contract.NewCustomer{
		{FullName: "Nguyễn Thị Mẫu", Gender: "female", Loans: current("DEMO-1001")},
		{FullName: "Trần Văn Trễ Hạn", Gender: "male", Loans: []contract.NewLoan{loan("DEMO-1002", 50, "30", 36, 9, 7, 12)}},
		{FullName: "Lê Thị Nhiều Khoản", Gender: "female", Loans: []contract.NewLoan{
			loan("0123/DEMO/HĐTD", 80, "21.5", 48, 14, 14, 24), phone, loan("DEMO-0903", 12, "28", 12, 16, 12, 9),
		}},
		{FullName: "Phạm Văn Tất Toán", Gender: "male", Loans: []contract.NewLoan{loan("DEMO-0904", 20, "26", 12, 14, 12, 5)}},
		{FullName: "Hoàng Thị Chưa Vay", Gender: "female"},
		{FullName: "Võ Văn Khách Mới", Gender: "male", Loans: current("DEMO-1006")},
		{FullName: "Đặng Thị Mặc Định", Gender: "female", Loans: current("DEMO-1007")},
		{FullName: "Bùi Văn Sắp Hết Hạn", Gender: "male", Loans: current("DEMO-1008")},
		{FullName: "Đỗ Thị Hết Hạn", Gender: "female", Loans: current("DEMO-1009")},
		{FullName: "Ngô Văn Định Danh", Gender: "male", Loans: current("DEMO-1010"), KycRequired: true},
		{FullName: "Dương Thị Chưa Đồng Ý", Gender: "female", Loans: current("DEMO-1011"), Consent: "missing"},
	}
	for i, in := range customers {
		n := i + 1
		in.CUID = fmt.Sprintf("DEMO%04d", n)
		in.NationalID = fmt.Sprintf("%012d", n)
		in.Phone = fmt.Sprintf("0100000%03d", n)
		in.Email = fmt.Sprintf("demo%d@example.com", n)
		in.DateOfBirth = "1990-01-15"
		in.Address = fmt.Sprintf("%d Đường Ví Dụ, Phường Sài Gòn, Thành phố Hồ Chí Minh", n)
		customer, err := l.AddCustomer(in)
		if err != nil {
			return err
		}
		for _, loan := range customer.Loans {
			latest := loan.Ledger[len(loan.Ledger)-1]
			l.notifyPayment(customer, loan, latest)
			customer.Notifications[0].CreatedAt = latest.Date.Add(3 * time.Hour)
		}
	}
	l.ConsentLinks["demo"] = contract.ConsentLink{
		Link: "demo", Name: "Lý Thị Tiềm Năng", Phone: "0100000099", Gender: contract.ConsentLinkGenderFemale, Campaign: "DEMO",
	}
	return nil
}
