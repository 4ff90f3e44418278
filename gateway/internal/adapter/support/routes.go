package support

import (
	"context"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

const maxReasonLength, maxReferenceLength = 500, 100

// done is the reply of an action that has no result.
var done = struct{}{}

type route struct {
	pattern string
	least   contract.SupportRole
	handle  handler
}

func (s *Server) routes() []route {
	return []route{
		{"GET /api/me", viewer, func(c *call) (any, error) { return c.agent, nil }},
		{"POST /api/accounts/search", viewer, withBody(s.search)},
		{"GET /api/accounts/{cuid}", viewer, look(s.Staff.View)},
		{"GET /api/accounts/{cuid}/events", viewer, look(s.Staff.Timeline)},
		{"POST /api/accounts/{cuid}/lock", agent, action(s.Staff.Lock)},
		{"POST /api/accounts/{cuid}/unlock", agent, action(s.Staff.Unlock)},
		{"POST /api/accounts/{cuid}/reset-password", agent, action(s.Staff.ResetPassword)},
		{"POST /api/accounts/{cuid}/remove-devices", agent, action(s.Staff.RevokeDevices)},
		{"POST /api/accounts/{cuid}/export", admin, withReason(s.export)},
		{"POST /api/accounts/{cuid}/erase", admin, withReason(s.erase)},
		{"GET /api/requests/unknown", admin, s.unknownRequests},
		{"POST /api/requests/{id}/resolve", admin, withBody(s.resolve)},
		{"GET /api/maintenance", viewer, s.maintenance},
		{"PUT /api/maintenance", admin, withBody(s.setMaintenance)},
	}
}

// look serves a method that reads about the path's customer, and records that it did.
func look[Out any](method func(ctx context.Context, cuid string) (Out, error)) handler {
	return func(c *call) (any, error) { return method(c.ctx, c.PathValue("cuid")) }
}

// action serves a method that changes the account of the path's customer.
func action(method func(ctx context.Context, cuid string) error) handler {
	return withReason(func(c *call) (any, error) { return done, method(c.ctx, c.PathValue("cuid")) })
}

// withReason serves a route whose body is only a reason.
func withReason(handle handler) handler {
	return withBody(func(c *call, in contract.SupportReason) (any, error) {
		if err := c.readReason(&fault.Form{}, in.Reason); err != nil {
			return nil, err
		}
		return handle(c)
	})
}

// readReason adds the reason for an action to its form and to its events, and gives all that is wrong with the form.
func (c *call) readReason(form *fault.Form, reason string) error {
	c.actAs(fault.Read(form, "reason", reason, vn.Line(maxReasonLength)))
	return form.Err()
}

func (s *Server) search(c *call, in contract.SupportSearch) (any, error) {
	return s.Staff.Search(c.ctx, in.Query)
}

func (s *Server) export(c *call) (any, error) {
	return s.Privacy.Export(c.ctx, c.PathValue("cuid"))
}

func (s *Server) erase(c *call) (any, error) {
	return done, s.Privacy.Erase(c.ctx, c.PathValue("cuid"))
}

func (s *Server) unknownRequests(c *call) (any, error) {
	backlog, err := s.Submissions.Sweep(c.ctx)
	if err != nil {
		return nil, err
	}
	requests := make([]contract.SupportRequest, len(backlog.Unsettled))
	for i, u := range backlog.Unsettled {
		requests[i] = contract.SupportRequest{
			ID: u.ID, CUID: u.CUID, Type: string(u.Type), CreatedAt: u.CreatedAt,
			ContractNumber: u.ContractNumber, Amount: u.Amount, Currency: u.Currency,
		}
	}
	s.Audit.Record(c.ctx, audit.NoAccount, audit.UnknownRequestsViewed, nil)
	return requests, nil
}

func (s *Server) resolve(c *call, in contract.SupportResolution) (any, error) {
	var form fault.Form
	var reference string
	switch {
	case in.Arrived == nil:
		form.Add("arrived", fault.Required)
	case *in.Arrived:
		reference = fault.Read(&form, "reference", in.Reference, vn.Line(maxReferenceLength))
	case in.Reference != "":
		form.Add("reference", fault.Because("reference_unwanted"))
	}
	if err := c.readReason(&form, in.Reason); err != nil {
		return nil, err
	}
	return done, s.Submissions.Resolve(c.ctx, c.PathValue("id"), reference)
}

func (s *Server) maintenance(c *call) (any, error) {
	on, err := s.Staff.Records.Maintenance(c.ctx)
	return contract.SupportMaintenance{Enabled: on}, err
}

func (s *Server) setMaintenance(c *call, in contract.SupportMaintenanceChange) (any, error) {
	var form fault.Form
	if in.Enabled == nil {
		form.Add("enabled", fault.Required)
	}
	if err := c.readReason(&form, in.Reason); err != nil {
		return nil, err
	}
	return contract.SupportMaintenance{Enabled: *in.Enabled}, s.Staff.SetMaintenance(c.ctx, *in.Enabled)
}
