// Package hooks takes the calls that other systems make to the gateway. openapi/hooks.yaml describes them.
package hooks

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/telemetry"
	"sovay/gateway/internal/servicing/payment"
)

// PaymentsPath is where payment notices come, on the public address.
const PaymentsPath = "/hooks/payments"

// ErrNotPayment is a valid call that tells of something other than money coming in.
var ErrNotPayment = errors.New("the call tells of no incoming payment")

// Sender is the form in which one bank or aggregator calls.
type Sender interface {
	// Authentic tells whether the caller has the secret.
	Authentic(ctx context.Context, header http.Header, body []byte) bool
	// Read gives the notice, ErrNotPayment, or why the call cannot be read.
	Read(ctx context.Context, header http.Header, body []byte) (contract.PaymentNotice, error)
}

// Payments serves PaymentsPath.
type Payments struct {
	Sender   Sender
	Notices  *payment.Service
	MaxBytes int
	Log      *slog.Logger
	Metrics  *telemetry.Metrics
}

func (p *Payments) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	started := time.Now()
	status, reason := p.take(w, r)
	p.Metrics.Request("POST "+PaymentsPath, status, time.Since(started))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	// A sender that has gone will call again.
	_ = json.NewEncoder(w).Encode(contract.HookReply{Success: status == http.StatusOK, Reason: reason})
}

func (p *Payments) take(w http.ResponseWriter, r *http.Request) (status int, reason string) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return http.StatusMethodNotAllowed, "send a notice with POST"
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(p.MaxBytes)))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return http.StatusRequestEntityTooLarge, "the body is too large"
	}
	if err != nil {
		return http.StatusBadRequest, "the body did not arrive whole"
	}
	ctx := r.Context()
	if !p.Sender.Authentic(ctx, r.Header, body) {
		p.Log.WarnContext(ctx, "a payment notice has a wrong secret, signature or time")
		return http.StatusUnauthorized, "the secret, the signature or its time is wrong"
	}

	notice, err := p.Sender.Read(ctx, r.Header, body)
	if errors.Is(err, ErrNotPayment) {
		return http.StatusOK, ""
	}
	if err != nil {
		return p.refuse(ctx, err)
	}
	_, err = p.Notices.Take(ctx, notice)
	if errors.Is(err, fault.InvalidInput) {
		return p.refuse(ctx, errors.Unwrap(err))
	}
	if err != nil {
		p.Log.WarnContext(ctx, "a payment notice was not stored", "error", err)
		return http.StatusServiceUnavailable, "the notice was not stored; send it again"
	}
	return http.StatusOK, ""
}

// refuse tells the cause to the sender alone, since it may quote what a customer wrote.
func (p *Payments) refuse(ctx context.Context, cause error) (status int, reason string) {
	p.Log.ErrorContext(ctx, "a payment notice cannot be read; the reply to its sender says why")
	return http.StatusBadRequest, cause.Error()
}
