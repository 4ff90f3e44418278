package profile

import (
	"context"
	"encoding/base64"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/photo"
)

// Avatar gives the caller's picture, or fault.NotFound.
func (s *Service) Avatar(ctx context.Context, caller borrower.Caller) (contract.Avatar, error) {
	jpeg, err := s.Store.Avatar(ctx, caller.Tag)
	if err == nil && len(jpeg) == 0 {
		err = fault.NotFound
	}
	return avatarOf(jpeg), err
}

// SetAvatar stores a small square of the picture.
func (s *Service) SetAvatar(ctx context.Context, caller borrower.Caller, picture []byte) (contract.Avatar, error) {
	jpeg, err := photo.Avatar(ctx, picture)
	if err != nil {
		return contract.Avatar{}, fault.Field("photo", err)
	}
	return avatarOf(jpeg), s.storeAvatar(ctx, caller, jpeg)
}

// RemoveAvatar removes the caller's picture.
func (s *Service) RemoveAvatar(ctx context.Context, caller borrower.Caller) error {
	return s.storeAvatar(ctx, caller, nil)
}

func (s *Service) storeAvatar(ctx context.Context, caller borrower.Caller, jpeg []byte) error {
	if err := s.Store.SetAvatar(ctx, caller.Tag, jpeg); err != nil {
		return err
	}
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		state.Account.HasAvatar = jpeg != nil
		return nil
	})
}

func avatarOf(jpeg []byte) contract.Avatar {
	return contract.Avatar{DataURL: "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg)}
}
