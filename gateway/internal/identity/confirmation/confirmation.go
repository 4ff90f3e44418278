// Package confirmation has a borrower confirm one request, with a secret or with a code that names it.
//
// The request is refused with a challenge. The borrower passes that challenge, and sends the same request again.
// A challenge serves only the contents, the account and the device that opened it, and only one submission.
package confirmation

import (
	"context"
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/identity/proof"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/keyring"
)

// errRequired refuses a request until its challenge has been passed.
var errRequired = fault.New(fault.StepOwed, "PROOF_REQUIRED")

// Service may be called by a borrower who is logged in.
type Service struct {
	Policy challenge.Policy
	Store  borrower.Store
	Proofs *proof.Service
	Ring   *keyring.Ring
	Now    func() time.Time
}

// Request is what must be confirmed.
type Request struct {
	// ID names the submission. Another one needs another confirmation, even with the same contents.
	ID string
	// Digest stands for all that the request says.
	Digest string
	// Name is what the borrower reads before they confirm.
	Name  contract.Text
	Proof contract.FailureDetailsProof
}

func (r Request) purpose() challenge.Purpose {
	if r.Proof == contract.FailureDetailsProofCode {
		return challenge.Request
	}
	return challenge.RequestSecret
}

// Require spends the caller's confirmation of a request. Without one, it returns PROOF_REQUIRED with the challenge to pass.
func (s *Service) Require(ctx context.Context, caller borrower.Caller, request Request) error {
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		found := s.find(state, caller, request)
		if found == nil {
			return borrower.Counted(refusal(request, s.open(state, caller, request)))
		}
		if found.VerifiedAt.IsZero() {
			return refusal(request, found.ID)
		}
		found.SpentBy = request.ID
		return nil
	})
}

// Given tells whether the caller has confirmed a request, and spends nothing.
func (s *Service) Given(ctx context.Context, caller borrower.Caller, request Request) (bool, error) {
	state, err := s.Store.Load(ctx, caller.Tag)
	if err != nil {
		return false, err
	}
	found := s.find(state, caller, request)
	return found != nil && !found.VerifiedAt.IsZero(), nil
}

// find gives the challenge that can still serve a request. So a page that was reloaded goes on with the code that it was sent.
func (s *Service) find(state *borrower.State, caller borrower.Caller, request Request) *challenge.Challenge {
	now := s.Now()
	for _, opened := range slices.Backward(state.Challenges.Challenges) {
		fits := opened.Purpose == request.purpose() && opened.Binding == caller.Device.Binding()
		live := now.Before(opened.ExpiresAt) && (opened.VerifiedAt.IsZero() || opened.StepLeft(s.Policy, now) > 0)
		free := opened.SpentBy == "" || opened.SpentBy == request.ID
		if fits && live && free && s.Ring.Matches(opened.RequestHash, "request", request.Digest) {
			return opened
		}
	}
	return nil
}

func (s *Service) open(state *borrower.State, caller borrower.Caller, request Request) string {
	opened := challenge.Challenge{
		Purpose:     request.purpose(),
		Binding:     caller.Device.Binding(),
		Subject:     caller.CUID,
		RequestHash: s.Ring.Hash("request", request.Digest),
		RequestName: request.Name,
	}
	return state.Challenges.Open(caller.Tag, opened, s.Now())
}

func refusal(request Request, challengeID string) error {
	details := contract.FailureDetails{Proof: request.Proof, ChallengeID: challengeID}
	return errRequired.Saying("PROOF_REQUIRED", request.Name).With(details)
}

// Confirm passes a challenge that asks for a secret. Wrong tries share login's counts and locks.
// A repeat succeeds without being judged, since a passkey's answer works only once.
func (s *Service) Confirm(ctx context.Context, caller borrower.Caller, in contract.ConfirmationInput) error {
	if in.ChallengeID == "" {
		return fault.Field("challengeId", fault.Required)
	}
	state, err := s.Store.Load(ctx, caller.Tag)
	if err != nil {
		return err
	}
	opened, err := s.askingForSecret(state, caller, in.ChallengeID)
	if err != nil || !opened.VerifiedAt.IsZero() {
		return err
	}
	if err := s.Proofs.ConfirmAny(ctx, caller, in.Password, in.Pin, in.Passkey); err != nil {
		return err
	}
	return caller.Edit(ctx, s.Store, func(state *borrower.State) error {
		opened, err := s.askingForSecret(state, caller, in.ChallengeID)
		if err == nil {
			opened.VerifiedAt = s.Now()
		}
		return err
	})
}

func (s *Service) askingForSecret(state *borrower.State, caller borrower.Caller, id string) (*challenge.Challenge, error) {
	opened, err := state.Challenges.Find(id, caller.Device.Binding(), s.Now())
	if err == nil && opened.Purpose != challenge.RequestSecret {
		return nil, challenge.ErrInvalid
	}
	return opened, err
}
