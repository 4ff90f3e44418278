package security

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
)

// SetQuickView lets the caller's device show the amount due before login, or stops it.
func (s *Service) SetQuickView(ctx context.Context, caller borrower.Caller, in contract.Switch) error {
	if in.Enabled == nil {
		return fault.Field("enabled", fault.Required)
	}
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		trust := state.Trust(caller.Visitor, s.Policy.Device, s.Now())
		if trust == nil {
			return ErrNotTrusted
		}
		trust.QuickView = *in.Enabled
		return nil
	})
}

// QuickViewer is the account whose amount due this device may show before login, or fault.NotFound.
// With no username it is the last one used of those that opted in.
func (s *Service) QuickViewer(ctx context.Context, visitor borrower.Visitor, username string) (*account.Account, error) {
	trusting, err := s.Directory.Trusting(ctx, visitor, username)
	if err != nil {
		return nil, err
	}
	for _, owner := range trusting {
		if !owner.StaffLocked && s.Access.Describe(owner, visitor).QuickView {
			return owner, nil
		}
	}
	return nil, fault.NotFound
}
