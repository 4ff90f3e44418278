package loan

import (
	"cmp"
	"context"
	"errors"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// Why there is no QR code.
var (
	ErrNothingToPay      = fault.New(fault.Rejected, "NOTHING_TO_PAY")
	ErrNoQR              = fault.New(fault.Rejected, "QR_UNAVAILABLE")
	ErrNoSettlement      = fault.New(fault.Rejected, "NO_SETTLEMENT")
	ErrSettlementExpired = fault.New(fault.Rejected, "SETTLEMENT_EXPIRED")
	errNoFigures         = fault.Unavailable.Wrapping(errors.New("the loan's figures are missing"))
)

// PaymentQR is a VietQR code for the amount that is typed, or else for what is payable.
func (s *Service) PaymentQR(ctx context.Context, cuid, contractNumber, typedAmount string) (contract.PaymentQr, error) {
	chosen, err := s.chooseAmount(ctx, cuid, contractNumber, typedAmount)
	if err != nil {
		return contract.PaymentQr{}, err
	}
	return s.qrOf(*chosen.ref.Loan, chosen.amount, chosen.freshness)
}

// QRFor is a VietQR code whose amount follows from its purpose. The only purpose is `settlement`.
func (s *Service) QRFor(ctx context.Context, cuid, contractNumber, purpose, typedAmount string) (out contract.PaymentQr, err error) {
	if purpose != string(contract.RequestTypeSettlement) || typedAmount != "" {
		return out, fault.Field("for", fault.Because("invalid"))
	}
	ref, freshness, err := s.find(ctx, cuid, contractNumber)
	if err != nil {
		return out, err
	}
	found, err := s.findSettlement(ctx, ref, freshness)
	switch {
	case err != nil:
		return out, err
	case !Running(*ref.Loan):
		return out, ErrNothingToPay
	case lacksFigures(*ref.Loan):
		return out, errNoFigures
	case found == nil:
		return out, ErrNoSettlement
	case found.Expired:
		return out, ErrSettlementExpired
	}
	freshness.Stale = !found.confirmed
	return s.qrOf(*ref.Loan, found.Total, freshness)
}

// qrOf is the code that sends an amount to a loan.
func (s *Service) qrOf(loan contract.Loan, amount int64, freshness contract.Freshness) (out contract.PaymentQr, err error) {
	transferText, fitsQR := TransferText(loan)
	if *loan.Currency != "VND" || !fitsQR {
		return out, ErrNoQR
	}
	out.Amount = amount
	account := cmp.Or(loan.CollectionAccount, s.Content.Current().CollectionAccount())
	transfer := vn.Transfer{BankBIN: account.BankBin, Account: account.AccountNumber, Amount: out.Amount, Purpose: transferText}
	if out.Payload, err = transfer.VietQR(); err != nil {
		return out, ErrNoQR.Wrapping(err)
	}
	out.Banks = s.Content.Current().BankLinks(transfer, account.AccountName, out.Payload)
	out.AsOf = freshness.AsOf
	out.Stale = freshness.Stale
	return out, nil
}
