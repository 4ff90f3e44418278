// Package scenario loads a YAML file of customers and states, as a run of QA calls.
package scenario

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

// file is a scenario. Its sections are loaded in this order, but for the three that loadLedgers merges.
type file struct {
	Customers []struct {
		contract.NewCustomer
		Today   string              `json:"today"`
		Account *contract.QaAccount `json:"account"`
	} `json:"customers"`
	Payments    []contract.NewPayment    `json:"payments"`
	Adjustments []contract.NewAdjustment `json:"adjustments"`
	WriteOffs   []contract.NewWriteOff   `json:"writeOffs"`
	Requests    []struct {
		contract.BranchRequest
		contract.Decision
	} `json:"requests"`
	Notifications []contract.NewNotification `json:"notifications"`
	ConsentLinks  []contract.NewConsentLink  `json:"consentLinks"`
	Faults        []contract.SystemFault     `json:"faults"`
}

// Loader answers POST /qa/scenarios by calling the other QA routes.
func Loader(qa http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		var scenario file
		if err := decode(service.ReadBody(w, request), &scenario); err != nil {
			service.WriteProblem(w, lender.Invalid("%v; nothing was loaded", err))
			return
		}
		r := run{qa: qa, request: request, loaded: contract.LoadedScenario{Accounts: []contract.QaAccount{}, ConsentLinks: []string{}}}
		r.load(scenario)
		if r.err != nil {
			service.WriteProblem(w, r.err)
			return
		}
		service.WriteJSON(w, r.loaded)
	}
}

// run is the loading of one scenario. It stops at its first error.
type run struct {
	qa      http.Handler
	request *http.Request
	loaded  contract.LoadedScenario
	err     error
}

func (r *run) load(scenario file) {
	for i, customer := range scenario.Customers {
		call := r.caller("customers", i)
		call("PUT", "/clock", contract.Clock{CUID: cmp.Or(customer.CUID, "-"), Today: customer.Today}, nil)
		call("POST", "/customers", customer.NewCustomer, nil)
		if account := customer.Account; account != nil {
			account.CUID = customer.CUID
			call("PUT", "/gateway/accounts", account, account)
			r.loaded.Accounts = append(r.loaded.Accounts, *account)
		}
	}
	r.loadLedgers(scenario)
	for i, request := range scenario.Requests {
		call := r.caller("requests", i)
		var held contract.HeldRequest
		call("POST", "/requests", request.BranchRequest, &held)
		if request.Status != "" && request.Status != "pending" {
			call("PUT", "/requests/"+held.Reference, request.Decision, nil)
		}
	}
	for i, notification := range scenario.Notifications {
		r.caller("notifications", i)("POST", "/notifications", notification, nil)
	}
	for i, link := range scenario.ConsentLinks {
		var created contract.CreatedLink
		r.caller("consentLinks", i)("POST", "/consent-links", link, &created)
		r.loaded.ConsentLinks = append(r.loaded.ConsentLinks, created.Link)
	}
	for i, fault := range scenario.Faults {
		r.caller("faults", i)("PUT", "/faults/"+url.PathEscape(cmp.Or(fault.System, "-")), fault, nil)
	}
}

// loadLedgers books payments, adjustments and write-offs by date, as each may rest on an earlier one of another kind.
// Those without a date fall on the business date, and come last.
func (r *run) loadLedgers(scenario file) {
	type booking struct {
		date, section, path string
		index               int
		body                any
	}
	var bookings []booking
	for i, payment := range scenario.Payments {
		bookings = append(bookings, booking{payment.Date, "payments", "/payments", i, payment})
	}
	for i, adjustment := range scenario.Adjustments {
		bookings = append(bookings, booking{adjustment.Date, "adjustments", "/adjustments", i, adjustment})
	}
	for i, writeOff := range scenario.WriteOffs {
		bookings = append(bookings, booking{writeOff.Date, "writeOffs", "/write-offs", i, writeOff})
	}
	const last = "9999-12-31"
	slices.SortStableFunc(bookings, func(a, b booking) int { return cmp.Compare(cmp.Or(a.date, last), cmp.Or(b.date, last)) })
	for _, b := range bookings {
		r.caller(b.section, b.index)("POST", b.path, b.body, nil)
	}
}

// caller makes the calls of one item of a section.
func (r *run) caller(section string, index int) func(method, path string, in, out any) {
	r.loaded.Steps++
	return func(method, path string, in, out any) {
		if r.err != nil {
			return
		}
		recorded := httptest.NewRecorder()
		body, err := json.Marshal(in)
		if err == nil {
			r.qa.ServeHTTP(recorded, httptest.NewRequestWithContext(r.request.Context(), method, "/qa"+path, bytes.NewReader(body)))
		}
		if recorded.Code != http.StatusOK {
			var problem contract.Problem
			_ = json.Unmarshal(recorded.Body.Bytes(), &problem) // The status stands in for a reason.
			err = errors.New(cmp.Or(problem.Reason, http.StatusText(recorded.Code)))
		} else if err == nil && out != nil {
			err = json.Unmarshal(recorded.Body.Bytes(), out)
		}
		if err != nil {
			r.err = lender.Invalid("%s, item %d: %v; what comes before it was loaded", section, index+1, err)
		}
	}
}
