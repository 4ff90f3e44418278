// Package crm is the mock CRM.
package crm

import (
	"strings"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

// Routes implement openapi/crm.yaml.
func Routes(addresses Addresses) []service.Route {
	holds := func(kind contract.RequestType) bool { return !lender.ForLoanSystem(kind) }
	return append(service.RequestReads("Profile", holds), []service.Route{
		{Pattern: "POST /customers/search", Operation: "findCustomer", Handle: search, Subject: searchSubject},
		{Pattern: "GET /customers/{cuid}", Operation: "getCustomer", Handle: service.WithCustomer(record)},
		{Pattern: "POST /customers/{cuid}/requests", Operation: "submitProfileRequest", Write: true, Handle: service.WithBody(submit)},
		{
			Pattern: "POST /customers/{cuid}/service-requests", Operation: "submitServiceRequest",
			Write: true, Handle: service.WithBody(submitServiceRequest),
		},
		{Pattern: "GET /customers/{cuid}/notifications", Operation: "listNotifications", Handle: service.WithCustomer(notifications)},
		{
			Pattern: "POST /customers/{cuid}/notifications/read", Operation: "markNotificationsRead",
			Write: true, Handle: service.WithCustomer(markRead),
		},
		{
			Pattern: "GET /customers/{cuid}/notification-channels", Operation: "getNotificationChannels",
			Handle: service.WithCustomer(channels),
		},
		{
			Pattern: "PUT /customers/{cuid}/notification-channels", Operation: "setNotificationChannels",
			Write: true, Handle: service.WithCustomer(setChannels),
		},
		{Pattern: "GET /addresses/wards", Operation: "listWards", Handle: service.Always(addresses.Present)},
		{Pattern: "GET /addresses/former-wards", Operation: "listFormerWards", Handle: service.Always(addresses.Former)},
		{Pattern: "POST /contact-messages", Operation: "sendContactMessage", Write: true, Handle: service.WithBody(contact)},
		{Pattern: "POST /interests", Operation: "submitInterest", Write: true, Handle: service.WithBody(submitInterest)},
	}...)
}

func searched(call service.Call) (*lender.Customer, error) {
	var in contract.CustomerSearch
	if err := call.Decode(&in); err != nil {
		return nil, err
	}
	if customer := call.Lender.Find(func(c *lender.Customer) bool { return c.NationalID == in.NationalID }); customer != nil {
		return customer, nil
	}
	return nil, lender.NotFound("customer")
}

func search(call service.Call) (any, error) {
	customer, err := searched(call)
	if err != nil {
		return nil, err
	}
	return customer.Customer, nil
}

func searchSubject(call service.Call) string {
	if customer, err := searched(call); err == nil {
		return customer.CUID
	}
	return ""
}

func record(_ service.Call, customer *lender.Customer) (any, error) { return customer.Customer, nil }

func submit(call service.Call, in contract.ProfileRequest) (any, error) {
	details := map[string]any{}
	switch {
	case in.Phone != "":
		details["phone"] = in.Phone
	case in.Email != "":
		details["email"] = in.Email
	case in.Address != nil:
		details["address"] = strings.Join([]string{in.Address.Street, in.Address.WardName, in.Address.ProvinceName}, ", ")
		details["wardCode"] = in.Address.WardCode
	case in.IdentityCard != nil:
		details["nationalId"] = in.IdentityCard.NationalID
		details["issueDate"] = in.IdentityCard.IssueDate
		details["photos"] = in.IdentityCard.Photos
	default:
		return nil, lender.Invalid("a change needs a phone, email, address or identityCard")
	}
	return call.File(contract.HeldRequest{CUID: call.PathValue("cuid"), Key: in.Key, Type: in.Type, Details: details})
}

func contact(call service.Call, in contract.ContactMessage) (any, error) {
	call.Lender.ContactMessages = append(call.Lender.ContactMessages, in)
	return contract.ContactReceipt{Reference: call.Lender.NextReference("LH")}, nil
}
