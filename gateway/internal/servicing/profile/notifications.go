package profile

import (
	"context"
	"strconv"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/shown"
)

const pageSize = 20

func parsePage(typed string) (int, error) {
	page, err := strconv.ParseUint(typed, 10, 16)
	if err != nil || page == 0 {
		return 0, fault.Because("invalid")
	}
	return int(page), nil
}

// Notifications gives one page, the first by default.
func (s *Service) Notifications(ctx context.Context, caller borrower.Caller, typedPage string) (contract.Notifications, error) {
	var form fault.Form
	page := max(fault.ReadOptional(&form, "page", typedPage, parsePage), 1)
	if err := form.Err(); err != nil {
		return contract.Notifications{}, err
	}
	read, err := s.CRM.Notifications(ctx, caller.CUID, page, pageSize)
	return contract.Notifications{
		Notifications: convert.Each(read.Notifications, shown.Notification),
		Page:          page,
		Pages:         (read.Total + pageSize - 1) / pageSize,
		Unread:        read.Unread,
	}, err
}

// MarkRead marks some of the caller's notifications.
func (s *Service) MarkRead(ctx context.Context, caller borrower.Caller, in contract.NotificationIds) error {
	if len(in.Ids) == 0 {
		return fault.Field("ids", fault.Required)
	}
	return s.CRM.MarkRead(ctx, caller.CUID, in)
}

// Channels says how the caller is notified.
func (s *Service) Channels(ctx context.Context, caller borrower.Caller) (contract.ShownNotificationChannels, error) {
	channels, err := s.CRM.Channels(ctx, caller.CUID)
	return shown.NotificationChannels(channels), err
}

// SetChannels changes how the caller is notified.
func (s *Service) SetChannels(
	ctx context.Context, caller borrower.Caller, in contract.ChannelsInput,
) (contract.ShownNotificationChannels, error) {
	var form fault.Form
	for field, value := range map[string]*bool{"sms": in.Sms, "email": in.Email} {
		if value == nil {
			form.Add(field, fault.Required)
		}
	}
	if err := form.Err(); err != nil {
		return contract.ShownNotificationChannels{}, err
	}
	channels := contract.NotificationChannels{Sms: *in.Sms, Email: *in.Email}
	if channels.Email && !channels.Sms {
		if err := s.requireEmail(ctx, caller, "email"); err != nil {
			return contract.ShownNotificationChannels{}, err
		}
	}
	return shown.NotificationChannels(channels), s.CRM.SetChannels(ctx, caller.CUID, channels)
}

// requireEmail refuses a field that chooses e-mail, where the caller has no address on record.
func (s *Service) requireEmail(ctx context.Context, caller borrower.Caller, field string) error {
	customer, err := s.CRM.Customer(ctx, caller.CUID)
	if err != nil {
		return err
	}
	if notify.ContactsOf(customer)[contract.ChannelEmail] == "" {
		return fault.Field(field, fault.Because("no_email"))
	}
	return nil
}
