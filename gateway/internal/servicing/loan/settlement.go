package loan

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/shown"
)

// ErrQuoteChanged carries the new quote, which the borrower must see before they confirm again.
var ErrQuoteChanged = fault.New(fault.Rejected, "QUOTE_CHANGED")

// RequestSettlement asks to settle at the total that the borrower saw, or returns ErrQuoteChanged.
func (s *Service) RequestSettlement(
	ctx context.Context, caller borrower.Caller, key string, in contract.SettlementInput,
) (contract.Submission, error) {
	var form fault.Form
	form.Require("contractNumber", in.ContractNumber)
	request := contract.LoanRequest{
		Type:           contract.RequestTypeSettlement,
		ContractNumber: in.ContractNumber,
		SettlementDate: fault.Read(&form, "settlementDate", in.SettlementDate, vn.ParseDate),
		Amount:         fault.Read(&form, "total", string(in.Total), vn.ParseAmount),
	}
	if err := form.Err(); err != nil {
		return contract.Submission{}, err
	}
	return s.submit(ctx, caller, key, request, func(ctx context.Context) (Ref, error) {
		ref, quote, err := s.freshQuote(ctx, caller.CUID, request.ContractNumber, request.SettlementDate)
		if err != nil {
			return ref, err
		}
		if err := s.lapseExpired(ctx, ref); err != nil {
			return ref, err
		}
		if quote.Total != request.Amount {
			return ref, ErrQuoteChanged.With(contract.FailureDetails{Quote: new(shown.SettlementQuote(quote))})
		}
		ref.currency = quote.Currency
		return ref, nil
	})
}
