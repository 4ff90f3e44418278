// Package profile is a borrower's record, their preferences and their notifications.
// Every method is for a caller who is logged in.
package profile

import (
	"context"
	"log/slog"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/access"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/contact"
	"sovay/gateway/internal/identity/otp"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/servicing/address"
	"sovay/gateway/internal/servicing/submission"
)

// CRM is what this package asks of the CRM.
type CRM interface {
	notify.Customers
	Submit(ctx context.Context, cuid string, request contract.ProfileRequest) (contract.FiledRequest, error)
	Notifications(ctx context.Context, cuid string, page, size int) (contract.CustomerNotifications, error)
	MarkRead(ctx context.Context, cuid string, ids contract.NotificationIds) error
	Channels(ctx context.Context, cuid string) (contract.NotificationChannels, error)
	SetChannels(ctx context.Context, cuid string, channels contract.NotificationChannels) error
}

// Store keeps accounts and their avatars.
type Store interface {
	borrower.Store
	Avatar(ctx context.Context, tag string) ([]byte, error)
	SetAvatar(ctx context.Context, tag string, jpeg []byte) error
}

// Service reads and changes profiles.
type Service struct {
	CRM         CRM
	Store       Store
	Access      *access.Service
	Proofs      *proof.Service
	Codes       *otp.Service
	Contacts    *contact.Service
	Notify      *notify.Service
	Submissions *submission.Service
	Addresses   *address.Service
	Content     *content.Folder
	Log         *slog.Logger
	Now         func() time.Time
	// MessagesPerDay is the cap that notices count against.
	MessagesPerDay int
}

// Get gives the caller's record.
func (s *Service) Get(ctx context.Context, caller borrower.Caller) (contract.Profile, error) {
	owner, err := caller.Account(ctx, s.Store)
	if err != nil {
		return contract.Profile{}, err
	}
	c, err := s.CRM.Customer(ctx, caller.CUID)
	return contract.Profile{
		Username:    owner.Username,
		FullName:    c.FullName,
		NationalID:  c.NationalID,
		DateOfBirth: c.DateOfBirth,
		Phone:       c.Phone,
		Email:       c.Email,
		Gender:      string(c.Gender),
		Address:     c.Address,
		KycRequired: c.KycRequired,
	}, err
}

// CurrentUser is a user, with the CRM's KYC flag.
type CurrentUser struct {
	contract.User
	ShowPopupKyc bool `json:"showPopupKyc"`
}

// CurrentUser answers without the flag while the CRM is away.
func (s *Service) CurrentUser(ctx context.Context, caller borrower.Caller) (CurrentUser, error) {
	user, err := s.Access.User(ctx, caller)
	return CurrentUser{User: user, ShowPopupKyc: s.owesIdentityCard(ctx, caller)}, err
}

// owesIdentityCard is true when the CRM asks for a card, and none is waiting for its decision.
func (s *Service) owesIdentityCard(ctx context.Context, caller borrower.Caller) bool {
	customer, err := s.CRM.Customer(ctx, caller.CUID)
	if err != nil || !customer.KycRequired {
		return false
	}
	return s.Submissions.CheckFree(ctx, caller, contract.RequestTypeIdentityCardChange) == nil
}
