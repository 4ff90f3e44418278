package profile

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/platform/fault"
)

// SetPreferences changes those that are given.
func (s *Service) SetPreferences(
	ctx context.Context, caller borrower.Caller, in contract.Preferences,
) (out contract.Preferences, err error) {
	var form fault.Form
	check := func(field string, valid bool, allowed string) {
		if !valid {
			form.Add(field, fault.Because("one_of", allowed))
		}
	}
	check("language", in.Language == "" || in.Language.Valid(), "vi, en")
	check("size", in.Size == "" || in.Size.Valid(), "medium, small, mini")
	check("codeChannel", in.CodeChannel == "" || in.CodeChannel.Valid(), "sms, email")
	if in.CodeChannel.Valid() && !s.Notify.Offers(in.CodeChannel) {
		form.Add("codeChannel", fault.Because("channel_off"))
	}
	if in.Wallpaper != "" && !s.Content.Current().HasWallpaper(in.Wallpaper) {
		form.Add("wallpaper", fault.Because("invalid"))
	}
	if err := form.Err(); err != nil {
		return out, err
	}
	if in.CodeChannel == contract.ChannelEmail {
		if err := s.requireEmail(ctx, caller, "codeChannel"); err != nil {
			return out, err
		}
	}
	err = caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		state.Account.Preferences.Change(in)
		out = state.Account.Preferences.Shown()
		return nil
	})
	return out, err
}
