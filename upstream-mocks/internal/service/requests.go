package service

import (
	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
)

// RequestReads are the two routes by which the loan system and the CRM report their requests.
// The subject is "Loan" or "Profile", as in their operation ids.
func RequestReads(subject string, holds func(contract.RequestType) bool) []Route {
	held := func(call Call, customer *lender.Customer) []contract.FiledRequest {
		requests := []contract.FiledRequest{}
		for _, request := range call.Lender.Requests {
			if request.CUID == customer.CUID && holds(request.Type) {
				requests = append(requests, Filed(request))
			}
		}
		return requests
	}
	list := func(call Call, customer *lender.Customer) (any, error) {
		return contract.FiledRequests{CUID: customer.CUID, Requests: held(call, customer)}, nil
	}
	find := func(call Call, customer *lender.Customer) (any, error) {
		for _, request := range held(call, customer) {
			if request.Key == call.PathValue("key") {
				return request, nil
			}
		}
		return nil, lender.NotFound("request")
	}
	return []Route{
		{Pattern: "GET /customers/{cuid}/requests", Operation: "list" + subject + "Requests", Handle: WithCustomer(list)},
		{Pattern: "GET /customers/{cuid}/requests/by-key/{key}", Operation: "find" + subject + "Request", Handle: WithCustomer(find)},
	}
}

// Filed is a request as the gateway sees it.
func Filed(r *contract.HeldRequest) contract.FiledRequest {
	return contract.FiledRequest{
		Reference:      r.Reference,
		Key:            r.Key,
		Type:           r.Type,
		Status:         contract.FiledRequestStatus(r.Status),
		Reason:         r.Reason,
		ContractNumber: r.ContractNumber,
		Amount:         r.Amount,
		TermMonths:     r.TermMonths,
		CreatedAt:      r.CreatedAt,
		DecidedAt:      r.DecidedAt,
		ServiceType:    r.ServiceType,
		Cancellable:    lender.Cancellable(r),
		Cancelled:      r.Cancelled,
		NextStep:       r.NextStep,
	}
}

// File records a request, and answers with it as the gateway sees it.
func (c Call) File(request contract.HeldRequest) (any, error) {
	held, err := c.Lender.File(request)
	if err != nil {
		return nil, err
	}
	return Filed(held), nil
}
