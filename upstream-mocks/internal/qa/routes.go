// Package qa lets a tester put the mocks into any state, and see what they received.
package qa

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/credentials"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/loan"
	"sovay/upstream-mocks/internal/service"
)

// Routes implement openapi/qa.yaml.
func Routes(board *service.Switchboard, guard *credentials.Guard, app contract.AppAddress) []service.Route {
	setCredentials := func(call service.Call, in contract.Credentials) (any, error) {
		return in, guard.Require(call.PathValue("system"), in)
	}
	listCalls := func(call service.Call) (any, error) {
		cuid := call.Query("cuid")
		return newestFirst(board.Log(), func(c contract.LoggedCall) bool { return cuid == "" || c.CUID == cuid }), nil
	}
	setFault := func(call service.Call, in contract.Fault) (any, error) {
		in.CUID = cmp.Or(in.CUID, call.Query("cuid"))
		return in, board.SetFault(call.PathValue("system"), in)
	}
	reset := func(call service.Call) (any, error) {
		board.Reset()
		guard.Reset()
		return service.Done, call.Lender.Reset()
	}
	return []service.Route{
		{Pattern: "POST /qa/customers", Write: true, Handle: service.WithBody(addCustomer)},
		{Pattern: "GET /qa/customers", Handle: listCustomers},
		{Pattern: "GET /qa/messages", Handle: listMessages},
		{Pattern: "GET /qa/requests", Handle: listRequests},
		{Pattern: "POST /qa/requests", Write: true, Handle: service.WithBody(fileAtBranch)},
		{Pattern: "PUT /qa/requests/{reference}", Write: true, Handle: service.WithBody(decide)},
		{Pattern: "GET /qa/payments", Handle: listPayments},
		{Pattern: "POST /qa/payments", Write: true, Handle: service.WithBody(pay)},
		{Pattern: "POST /qa/payments/{reference}/reversal", Write: true, Handle: reversePayment},
		{Pattern: "GET /qa/adjustments", Handle: listAdjustments},
		{Pattern: "POST /qa/adjustments", Write: true, Handle: service.WithBody(adjust)},
		{Pattern: "POST /qa/adjustments/{reference}/reversal", Write: true, Handle: reverseAdjustment},
		{Pattern: "POST /qa/write-offs", Write: true, Handle: service.WithBody(writeOff)},
		{Pattern: "POST /qa/notifications", Write: true, Handle: service.WithBody(notify)},
		{Pattern: "GET /qa/calls", Handle: func(call service.Call) (any, error) { return board.Calls(call.Query("cuid")), nil }},
		{Pattern: "GET /qa/call-log", Handle: listCalls},
		{Pattern: "GET /qa/clock", Handle: func(call service.Call) (any, error) { return clock(call, call.Query("cuid")), nil }},
		{Pattern: "PUT /qa/clock", Write: true, Handle: service.WithBody(setClock)},
		{Pattern: "PUT /qa/credentials/{system}", Handle: service.WithBody(setCredentials)},
		{Pattern: "GET /qa/faults", Handle: func(service.Call) (any, error) { return board.Faults(), nil }},
		{Pattern: "PUT /qa/faults/{system}", Handle: service.WithBody(setFault)},
		{Pattern: "POST /qa/consent-links", Write: true, Handle: service.WithBody(addConsentLink)},
		{Pattern: "GET /qa/app", Handle: service.Always(app)},
		{Pattern: "GET /qa/consent-records", Handle: listConsentRecords},
		{Pattern: "GET /qa/contact-messages", Handle: listContactMessages},
		{Pattern: "GET /qa/interests", Handle: listInterests},
		{Pattern: "POST /qa/reset", Write: true, Handle: reset},
	}
}

func summary(call service.Call, c *lender.Customer) contract.CustomerSummary {
	today := call.Lender.Today(c.CUID)
	return contract.CustomerSummary{
		CUID: c.CUID, NationalID: c.NationalID, DateOfBirth: c.DateOfBirth, FullName: c.FullName, Phone: c.Phone, Email: c.Email,
		Today: today.Format(time.DateOnly), Loans: loan.Summaries(c, today),
	}
}

func addCustomer(call service.Call, in contract.NewCustomer) (any, error) {
	customer, err := call.Lender.AddCustomer(in)
	if err != nil {
		return nil, err
	}
	return summary(call, customer), nil
}

func listCustomers(call service.Call) (any, error) {
	out := []contract.CustomerSummary{}
	for _, cuid := range slices.Sorted(maps.Keys(call.Lender.Customers)) {
		out = append(out, summary(call, call.Lender.Customers[cuid]))
	}
	return out, nil
}

// newestFirst lists the items that match.
func newestFirst[T any](items []T, matches func(T) bool) []T {
	out := []T{}
	for _, item := range slices.Backward(items) {
		if matches(item) {
			out = append(out, item)
		}
	}
	return out
}

func listMessages(call service.Call) (any, error) {
	to := call.Query("to")
	return newestFirst(call.Lender.Messages, func(m contract.SentMessage) bool { return to == "" || lender.SameContact(m.To, to) }), nil
}

func listRequests(call service.Call) (any, error) {
	cuid := call.Query("cuid")
	return newestFirst(call.Lender.Requests, func(r *contract.HeldRequest) bool { return cuid == "" || r.CUID == cuid }), nil
}

func listConsentRecords(call service.Call) (any, error) {
	cuid := call.Query("cuid")
	link := call.Query("link")
	return newestFirst(call.Lender.ConsentRecords, func(r contract.ConsentRecord) bool {
		return (cuid == "" || r.CUID == cuid) && (link == "" || r.Link == link)
	}), nil
}

func listInterests(call service.Call) (any, error) {
	link := call.Query("link")
	return newestFirst(call.Lender.Interests, func(interest contract.Interest) bool {
		return link == "" || interest.Link == link
	}), nil
}

func listContactMessages(call service.Call) (any, error) {
	email := call.Query("email")
	return newestFirst(call.Lender.ContactMessages, func(m contract.ContactMessage) bool {
		return email == "" || lender.SameContact(m.Email, email)
	}), nil
}

func fileAtBranch(call service.Call, in contract.BranchRequest) (any, error) {
	return call.Lender.File(contract.HeldRequest{
		CUID: in.CUID, Type: in.Type, ContractNumber: in.ContractNumber, Amount: in.Amount, TermMonths: in.TermMonths,
	})
}

func decide(call service.Call, in contract.Decision) (any, error) {
	return call.Lender.Decide(call.PathValue("reference"), in)
}

func notify(call service.Call, in contract.NewNotification) (any, error) {
	customer, err := call.Lender.Customer(in.CUID)
	if err != nil {
		return nil, err
	}
	call.Lender.Notify(customer, contract.Text{Vi: in.Title, En: in.Title}, contract.Text{Vi: in.Body, En: in.Body})
	return service.Done, nil
}

func clock(call service.Call, cuid string) contract.Clock {
	return contract.Clock{CUID: cuid, Today: call.Lender.Today(cuid).Format(time.DateOnly)}
}

func setClock(call service.Call, in contract.Clock) (any, error) {
	cuid := cmp.Or(in.CUID, call.Query("cuid"))
	if err := call.Lender.SetToday(cuid, in.Today); err != nil {
		return nil, err
	}
	return clock(call, cuid), nil
}

func addConsentLink(call service.Call, in contract.NewConsentLink) (any, error) {
	gender := contract.ConsentLinkGender(cmp.Or(in.Gender, "other"))
	if in.Name == "" || in.Phone == "" || !gender.Valid() {
		return nil, lender.Invalid("name and phone are required, and gender is male, female or other")
	}
	// Lenders use a timestamp here, which is why a link must reveal nothing by itself.
	stamp := call.Lender.Now().UnixMilli()
	for call.Lender.ConsentLinks[strconv.FormatInt(stamp, 10)].Link != "" {
		stamp++
	}
	link := strconv.FormatInt(stamp, 10)
	call.Lender.ConsentLinks[link] = contract.ConsentLink{
		Link:     link,
		Name:     in.Name,
		Phone:    in.Phone,
		Gender:   gender,
		Expired:  in.Expired,
		Campaign: in.Campaign,
	}
	return contract.CreatedLink{Link: link}, nil
}
