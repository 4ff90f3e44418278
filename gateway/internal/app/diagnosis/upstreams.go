package diagnosis

import (
	"context"
	"errors"

	"sovay/gateway/internal/app"
	"sovay/gateway/internal/platform/fault"
)

// absentKey is one that no request has.
const absentKey = "00000000000000000000000000000000"

func errorOf[T any](_ T, err error) error { return err }

// absent is for a call that should find nothing.
func absent[T any](_ T, err error) error {
	if errors.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

func (r *Report) upstreams(ctx context.Context, gateway *app.App, cuid string) {
	systems := gateway.Systems
	settings := gateway.Config.Upstreams
	r.loanSystems(ctx, systems.Loans, cuid)
	if !settings.CRM.HasAddress() {
		r.note("crm", Shown, "the loan system is the CRM; the app hides what its mapping leaves out")
	}
	if r.reached("crm", systems.CRM.URL(), systems.CRM.Reach(ctx)) {
		r.crmReads(ctx, gateway, cuid)
	}
	if !settings.Consent.HasAddress() && settings.Consent.Mapping == "" {
		r.note("consent", Skipped, "there is no consent system, so the app asks for no consent and shows every offer of the loan system")
	} else if r.reached("consent", systems.Consent.URL(), systems.Consent.Reach(ctx)) {
		r.consentReads(ctx, gateway, cuid)
	}
	if cuid == "" {
		r.note("a customer's reads", Skipped, "give --cuid to try them")
	}
}

func (r *Report) consentReads(ctx context.Context, gateway *app.App, cuid string) {
	consent := gateway.Systems.Consent
	try := r.trying("consent", consent.URL())
	try("getNotice", errorOf(consent.Notice(ctx)))
	try("listProducts", errorOf(consent.Products(ctx)))
	try("getConsentLink", absent(consent.Link(ctx, "0")))
	if cuid != "" {
		try("getConsent", errorOf(consent.Consent(ctx, cuid)))
	}
}

func (r *Report) crmReads(ctx context.Context, gateway *app.App, cuid string) {
	crm := gateway.Systems.CRM
	try := r.trying("crm", crm.URL())
	try("listWards", errorOf(crm.PresentAddresses(ctx)))
	try("listFormerWards", errorOf(crm.FormerAddresses(ctx)))
	if cuid == "" {
		return
	}
	customer, err := crm.Customer(ctx, cuid)
	if !try("getCustomer", forCustomer(cuid, err)) {
		return
	}
	try("findCustomer", errorOf(crm.FindCustomer(ctx, customer.NationalID)))
	try("listNotifications", errorOf(crm.Notifications(ctx, cuid, 1, 1)))
	try("getNotificationChannels", errorOf(crm.Channels(ctx, cuid)))
	try("listProfileRequests", errorOf(crm.Requests(ctx, cuid)))
	try("findProfileRequest", absent(crm.FindRequest(ctx, cuid, absentKey)))
}
