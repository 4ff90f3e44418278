package lender

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"sovay/upstream-mocks/internal/contract"
)

// OfferRates are the yearly rates that the mock lender lends more at.
var OfferRates = map[contract.OfferType]string{
	contract.OfferTypeAdditionalLoan: "28", contract.OfferTypeTopUp: "26", contract.OfferTypePreferentialLoan: "19.5",
}

// ForLoanSystem tells the loan system's requests from the CRM's.
func ForLoanSystem(kind contract.RequestType) bool {
	return kind == contract.RequestTypeSettlement || contract.OfferType(kind).Valid()
}

// identifyingChanges are the requests that a customer's next step follows.
var identifyingChanges = []contract.RequestType{
	contract.RequestTypeIdentityCardChange, contract.RequestTypePhoneChange, contract.RequestTypeEmailChange,
}

// File records a request. It does not deduplicate, so that a gateway's duplicates show.
func (l *Lender) File(request contract.HeldRequest) (*contract.HeldRequest, error) {
	customer, err := l.Customer(request.CUID)
	if err != nil {
		return nil, err
	}
	if !request.Type.Valid() {
		return nil, Invalid("%q is not a type of request", request.Type)
	}
	request.Reference = l.NextReference("YC")
	request.Status = contract.HeldRequestStatusPending
	request.CreatedAt = l.Now().UTC()
	if slices.Contains(identifyingChanges, request.Type) {
		request.NextStep = customer.NextStep
	}
	l.Requests = append(l.Requests, &request)
	return &request, nil
}

// Decide approves or rejects a pending request. An approved one takes effect.
func (l *Lender) Decide(reference string, decision contract.Decision) (*contract.HeldRequest, error) {
	index := slices.IndexFunc(l.Requests, func(r *contract.HeldRequest) bool { return r.Reference == reference })
	if index < 0 {
		return nil, NotFound("request")
	}
	request := l.Requests[index]
	if !decision.Status.Valid() || request.Status != contract.HeldRequestStatusPending {
		return nil, Invalid("only a pending request can be decided, as approved or rejected")
	}
	customer := l.Customers[request.CUID]
	title := contract.Text{Vi: "Yêu cầu không được duyệt", En: "Request not approved"}
	if decision.Status == contract.DecisionStatusApproved {
		if err := l.carryOut(customer, request); err != nil {
			return nil, err
		}
		title = contract.Text{Vi: "Yêu cầu đã được duyệt", En: "Request approved"}
	}
	request.Status = contract.HeldRequestStatus(decision.Status)
	request.Reason = decision.Reason
	request.DecidedAt = new(l.Now().UTC())
	l.Notify(customer, title, contract.Text{
		Vi: fmt.Sprintf("Yêu cầu %s đã có kết quả. Xem chi tiết trong Lịch sử yêu cầu.", reference),
		En: fmt.Sprintf("Request %s has been decided. See your request history for details.", reference),
	})
	return request, nil
}

func (l *Lender) carryOut(customer *Customer, request *contract.HeldRequest) error {
	if rate, lends := OfferRates[contract.OfferType(request.Type)]; lends {
		return l.lend(customer, contract.NewLoan{
			ContractNumber: l.NextReference("HD"), LoanAmount: request.Amount, AnnualInterestRate: json.Number(rate),
			TermMonths: request.TermMonths, DisbursementDate: l.Today(customer.CUID).Format(time.DateOnly),
		})
	}
	if ForLoanSystem(request.Type) {
		return nil // A settlement closes the loan only once its quote is paid.
	}
	for name, field := range map[string]*string{
		"phone": &customer.Phone, "email": &customer.Email, "address": &customer.Address, "nationalId": &customer.NationalID,
	} {
		if value, _ := request.Details[name].(string); value != "" {
			*field = value
		}
	}
	if request.Type == contract.RequestTypeIdentityCardChange {
		customer.KycRequired = false
	}
	return nil
}
