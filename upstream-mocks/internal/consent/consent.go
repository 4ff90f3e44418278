// Package consent is the mock consent system.
package consent

import (
	"slices"
	"strings"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

// Routes implement openapi/consent.yaml.
func Routes() []service.Route {
	return []service.Route{
		{Pattern: "GET /notice", Operation: "getNotice", Handle: service.Always(notice)},
		{Pattern: "GET /products", Operation: "listProducts", Handle: service.Always(products)},
		{Pattern: "GET /customers/{cuid}/consent", Operation: "getConsent", Handle: service.WithCustomer(current)},
		{Pattern: "GET /links/{link}", Operation: "getConsentLink", Handle: link},
		{Pattern: "POST /records", Operation: "recordConsent", Write: true, Handle: service.WithBody(record), Subject: recordSubject},
	}
}

func current(_ service.Call, customer *lender.Customer) (any, error) {
	return contract.CustomerConsent{CUID: customer.CUID, Consent: customer.Consent}, nil
}

func link(call service.Call) (any, error) {
	if found, exists := call.Lender.ConsentLinks[call.PathValue("link")]; exists {
		return found, nil
	}
	return nil, lender.NotFound("link")
}

func record(call service.Call, in contract.ConsentRecord) (any, error) {
	if in.NoticeVersion != notice.Version {
		return nil, lender.Refused("Thông báo đã có phiên bản mới.")
	}
	consent := contract.Consent{
		Status:        contract.ConsentStatusDeclined,
		NoticeVersion: notice.Version,
		Purposes:      []string{},
		DecidedAt:     &in.DecidedAt,
	}
	for _, purpose := range notice.Purposes {
		if in.Choices[purpose.ID] {
			consent.Status = contract.ConsentStatusGiven
			consent.Purposes = append(consent.Purposes, purpose.ID)
			consent.OffersAllowed = consent.OffersAllowed || purpose.Offers
		}
	}
	if customer := decider(call.Lender, in); customer != nil {
		customer.Consent = consent
	}
	call.Lender.ConsentRecords = append(call.Lender.ConsentRecords, in)
	return service.Done, nil
}

// decider finds the customer whose choices these are, or nil for somebody who is not one.
// A link's code proves a phone. Where customers share that phone, the link's name tells them apart.
func decider(books *lender.Lender, in contract.ConsentRecord) *lender.Customer {
	if in.CUID != "" {
		return books.Customers[in.CUID]
	}
	link := books.ConsentLinks[in.Link]
	var holders []*lender.Customer
	for _, customer := range books.Customers {
		if lender.SameContact(link.Phone, customer.Phone) {
			holders = append(holders, customer)
		}
	}
	if len(holders) == 1 {
		return holders[0]
	}
	return books.Find(func(c *lender.Customer) bool {
		return slices.Contains(holders, c) && strings.EqualFold(c.FullName, link.Name)
	})
}

func recordSubject(call service.Call) string {
	var in contract.ConsentRecord
	_ = call.Decode(&in) // The handler reports a bad body.
	return in.CUID
}
