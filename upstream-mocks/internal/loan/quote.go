package loan

import (
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

func quote(call service.Call, loan *lender.Loan, today time.Time) (any, error) {
	day := today
	if asked := call.Query("date"); asked != "" {
		var err error
		if day, err = lender.ParseDate("date", asked); err != nil {
			return nil, err
		}
	}
	if day.Before(today) || day.After(today.AddDate(0, 0, quoteDays)) {
		return nil, lender.Refused("Ngày tất toán phải nằm trong 30 ngày kể từ hôm nay.")
	}
	position := loan.On(day)
	if position.WrittenOff {
		return nil, lender.Refused("Khoản vay đã được xử lý rủi ro. Vui lòng liên hệ tổng đài.")
	}
	q := position.Quote()
	return contract.SettlementQuote{
		ContractNumber:     loan.ContractNumber,
		Currency:           currency,
		SettlementDate:     date(day),
		RemainingPrincipal: q.RemainingPrincipal,
		PrepaymentPenalty:  q.PrepaymentPenalty,
		InterestToDate:     q.InterestToDate,
		OverdueDebt:        q.OverdueDebt,
		LatePenalty:        q.LatePenalty,
		ResidualMoney:      q.ResidualMoney,
		Total:              q.Total(),
	}, nil
}
