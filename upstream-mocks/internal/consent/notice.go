package consent

import (
	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
)

var notice = contract.ConsentNotice{
	Version: lender.NoticeVersion,
	Title:   contract.Text{Vi: "Thông báo xử lý dữ liệu cá nhân", En: "Personal data notice"},
	Text: contract.Text{
		Vi: "Chúng tôi muốn dùng họ tên, số điện thoại, giới tính và lịch sử tín dụng của bạn cho các mục đích dưới đây. " +
			"Bạn chọn từng mục đích. Việc từ chối không ảnh hưởng đến khoản vay hiện có.\n\n" +
			"Dữ liệu được lưu tại Việt Nam trong 24 tháng, hoặc đến khi bạn rút lại sự đồng ý. " +
			"Bạn có quyền xem, sửa, yêu cầu xóa dữ liệu và rút lại sự đồng ý bất cứ lúc nào.",
		En: "We would like to use your name, phone number, gender and credit history for the purposes below. " +
			"You choose each purpose. Declining does not affect any loan that you have.\n\n" +
			"The data is kept in Vietnam for 24 months, or until you withdraw your consent. " +
			"You may see it, correct it, ask us to erase it, and withdraw your consent at any time.",
	},
	Purposes: []contract.ConsentPurpose{
		{
			ID: "offers", Offers: true,
			Title: contract.Text{Vi: "Giới thiệu khoản vay ưu đãi", En: "Loan offers"},
			Description: contract.Text{
				Vi: "Xét và gửi cho bạn các khoản vay phù hợp.",
				En: "Work out and show the loans that suit you.",
			},
		},
		{
			ID:    "analytics",
			Title: contract.Text{Vi: "Cải thiện dịch vụ", En: "Improving our service"},
			Description: contract.Text{
				Vi: "Phân tích cách bạn dùng dịch vụ và mời bạn khảo sát.",
				En: "Study how you use the service, and invite you to surveys.",
			},
		},
		{
			ID:    "partners",
			Title: contract.Text{Vi: "Chia sẻ với đối tác bảo hiểm", En: "Sharing with insurance partners"},
			Description: contract.Text{
				Vi: "Cho phép đối tác liên hệ về bảo hiểm khoản vay.",
				En: "Let partners contact you about loan insurance.",
			},
		},
	},
}

var products = contract.PreferentialProducts{Products: []contract.PreferentialProduct{
	{Name: contract.Text{Vi: "Vay tiền mặt ưu đãi", En: "Preferential cash loan"}, AnnualInterestRate: "19.5", Limit: 100_000_000},
	{Name: contract.Text{Vi: "Vay mua xe máy", En: "Motorbike loan"}, AnnualInterestRate: "17.9", Limit: 60_000_000},
}}
