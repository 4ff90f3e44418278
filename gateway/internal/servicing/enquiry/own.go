package enquiry

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
)

// SendOwn files a borrower's message under their account. A session stands in for the captcha.
// A contract that is not theirs is fault.NotFound.
func (s *Service) SendOwn(
	ctx context.Context, caller borrower.Caller, key string, in contract.OwnMessageInput,
) (contract.Submission, error) {
	var form fault.Form
	message := s.read(&form, contract.ContactInput{
		FullName: in.FullName,
		Email:    in.Email,
		Category: in.Category,
		Title:    in.Title,
		Content:  in.Content,
	})
	if err := form.Err(); err != nil {
		return contract.Submission{}, err
	}
	message.Tag = caller.Tag
	message.CUID = caller.CUID
	message.ContractNumber = in.ContractNumber
	return s.submit(ctx, key, message, func(ctx context.Context) error {
		if in.ContractNumber != "" {
			if _, err := s.Loans.Get(ctx, caller.CUID, in.ContractNumber); err != nil {
				return err
			}
		}
		return s.count(ctx, caller.Tag)
	})
}
