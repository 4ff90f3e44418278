package crm

import (
	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

func submitServiceRequest(call service.Call, in contract.ServiceRequest) (any, error) {
	if !in.Type.Valid() || in.ContractNumber == "" {
		return nil, lender.Invalid("a service request needs its type and a contractNumber")
	}
	details := map[string]any{"date": in.Date, "note": in.Note}
	if len(in.Jpeg) > 0 {
		details["photos"] = []map[string]any{{"side": "receipt", "jpeg": in.Jpeg}}
	}
	return call.File(contract.HeldRequest{
		CUID:           call.PathValue("cuid"),
		Key:            in.Key,
		Type:           contract.RequestTypeContactMessage,
		ServiceType:    in.Type,
		ContractNumber: in.ContractNumber,
		Amount:         in.Amount,
		Details:        details,
	})
}
