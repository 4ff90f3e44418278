package profile

import (
	"context"
	"errors"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

const maxAddressLength = 4000

// ChangeAddress files a new mailing address, in one of today's wards.
func (s *Service) ChangeAddress(
	ctx context.Context, caller borrower.Caller, key string, in contract.AddressInput,
) (contract.Submission, error) {
	var form fault.Form
	in.Street = fault.Read(&form, "street", in.Street, vn.Line(maxAddressLength))
	form.Require("wardCode", in.WardCode)
	if err := form.Err(); err != nil {
		return contract.Submission{}, err
	}
	repeated, known, err := s.Submissions.Repeat(ctx, caller.Tag, key, in)
	if known || err != nil {
		return repeated, err // A repeat needs no answer from the CRM.
	}
	ward, err := s.Addresses.Ward(ctx, in.WardCode)
	if errors.Is(err, fault.NotFound) {
		err = fault.Field("wardCode", fault.Because("ward"))
	}
	if err != nil {
		return contract.Submission{}, err
	}
	address := contract.MailingAddress{
		Street:       in.Street,
		WardCode:     ward.Code,
		WardName:     ward.Name,
		ProvinceCode: ward.ProvinceCode,
		ProvinceName: ward.ProvinceName,
	}
	return s.submit(ctx, caller, change{
		key:     key,
		request: contract.ProfileRequest{Type: contract.RequestTypeAddressChange, Address: &address},
		asked:   strings.Join([]string{in.Street, ward.Name, ward.ProvinceName}, ", "),
		body:    in,
	})
}
