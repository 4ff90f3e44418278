package submission

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/confirmation"
)

// The proofs that a lender may ask for.
const (
	BySession = "session"
	BySecret  = string(contract.FailureDetailsProofSecret)
	ByCode    = string(contract.FailureDetailsProofCode)
)

// Proofs is the lender's choice for each kind of request.
type Proofs struct {
	AdditionalLoan     string `yaml:"additional_loan"`
	TopUp              string `yaml:"top_up"`
	PreferentialLoan   string `yaml:"preferential_loan"`
	Settlement         string `yaml:"settlement"`
	AddressChange      string `yaml:"address_change"`
	PhoneChange        string `yaml:"phone_change"`
	EmailChange        string `yaml:"email_change"`
	IdentityCardChange string `yaml:"identity_card_change"`
	PaymentPromise     string `yaml:"payment_promise"`
	Hardship           string `yaml:"hardship"`
	PaymentQuery       string `yaml:"payment_query"`
}

// Rule is what holds for one kind of request.
type Rule struct {
	Proof string
	// SecretInForm marks a change that could lock its owner out. Its own form always takes a secret.
	SecretInForm bool
	nameKey      string
}

// Rules gives the rule of each kind that a lender may choose a proof for.
func (p Proofs) Rules() map[contract.RequestType]Rule {
	return map[contract.RequestType]Rule{
		contract.RequestTypeAdditionalLoan:     {Proof: p.AdditionalLoan, nameKey: "name_additional_loan"},
		contract.RequestTypeTopUp:              {Proof: p.TopUp, nameKey: "name_top_up"},
		contract.RequestTypePreferentialLoan:   {Proof: p.PreferentialLoan, nameKey: "name_preferential_loan"},
		contract.RequestTypeSettlement:         {Proof: p.Settlement, nameKey: "name_settlement"},
		contract.RequestTypeAddressChange:      {Proof: p.AddressChange, nameKey: "name_address_change"},
		contract.RequestTypePhoneChange:        {Proof: p.PhoneChange, nameKey: "name_phone_change", SecretInForm: true},
		contract.RequestTypeEmailChange:        {Proof: p.EmailChange, nameKey: "name_email_change", SecretInForm: true},
		contract.RequestTypeIdentityCardChange: {Proof: p.IdentityCardChange, nameKey: "name_identity_card_change", SecretInForm: true},

		contract.RequestType(contract.ServiceRequestTypePaymentPromise): {Proof: p.PaymentPromise, nameKey: "name_payment_promise"},
		contract.RequestType(contract.ServiceRequestTypeHardship):       {Proof: p.Hardship, nameKey: "name_hardship"},
		contract.RequestType(contract.ServiceRequestTypePaymentQuery):   {Proof: p.PaymentQuery, nameKey: "name_payment_query"},
	}
}

// needsConfirming is false where the session, or the request's own form, is proof enough.
func (r Rule) needsConfirming() bool {
	return r.Proof == ByCode || (r.Proof == BySecret && !r.SecretInForm)
}

// requireProof returns confirmation.ErrRequired until the order has the proof that the lender asks for.
func (s *Service) requireProof(ctx context.Context, order Order, fingerprint []string) error {
	rule := s.Policy.Proof.Rules()[order.Summary.Type]
	if !rule.needsConfirming() {
		return nil
	}
	request := toConfirm(order, rule, fingerprint)
	request.Name = contract.Text{Vi: nameOfOrder(order, "vi"), En: nameOfOrder(order, "en")}
	return s.Confirmations.Require(ctx, order.Caller, request)
}

// Confirmed tells whether an order has been refused for want of a proof, and has been given it since.
// Such an order has passed its Check once, with the same contents.
func (s *Service) Confirmed(ctx context.Context, order Order) (bool, error) {
	rule := s.Policy.Proof.Rules()[order.Summary.Type]
	if !rule.needsConfirming() {
		return false, nil
	}
	return s.Confirmations.Given(ctx, order.Caller, toConfirm(order, rule, fingerprintOf(order.Body)))
}

func toConfirm(order Order, rule Rule, fingerprint []string) confirmation.Request {
	digest := sha256.Sum256([]byte(string(order.Summary.Type) + strings.Join(fingerprint, "")))
	return confirmation.Request{
		ID:     idOf(order.Caller.Tag, order.Key),
		Digest: hex.EncodeToString(digest[:]),
		Proof:  contract.FailureDetailsProof(rule.Proof),
	}
}
