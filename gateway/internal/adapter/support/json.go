package support

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"sovay/gateway/internal/adapter/api"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/platform/fault"
)

const maxBodyBytes = 16 << 10

var statuses = map[fault.Kind]int{
	fault.Rejected:        http.StatusConflict,
	fault.LinkExpired:     http.StatusConflict,
	fault.Invalid:         http.StatusBadRequest,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.StepOwed:        http.StatusForbidden,
	fault.Missing:         http.StatusNotFound,
	fault.Oversized:       http.StatusRequestEntityTooLarge,
	fault.Throttled:       http.StatusTooManyRequests,
	fault.Bug:             http.StatusInternalServerError,
	fault.Away:            http.StatusServiceUnavailable,
}

// withBody decodes the JSON body before it calls the handler. No body reads as one with no fields.
func withBody[In any](handle func(*call, In) (any, error)) handler {
	return func(c *call) (any, error) {
		var in In
		data, err := io.ReadAll(c.Body)
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return nil, fault.TooLarge.Saying("TOO_LARGE", maxBodyBytes>>10)
		}
		if err != nil {
			return nil, fault.InvalidInput.Saying("malformed_json")
		}
		if len(data) == 0 {
			return handle(c, in)
		}
		if err := api.DecodeJSON(data, &in); err != nil {
			return nil, err
		}
		return handle(c, in)
	}
}

func writeProblem(w http.ResponseWriter, refusal *fault.Error, language string) (status int) {
	problem := contract.SupportProblem{Code: refusal.Code, Message: refusal.Message.In(language), Fields: map[string]string{}}
	for field, cause := range refusal.Fields {
		problem.Fields[field] = cause.In(language)
	}
	status = statuses[refusal.Kind]
	if errors.Is(refusal, account.ErrNotFound) {
		status = http.StatusNotFound
	}
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	writeJSON(w, status, problem)
	return status
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; base-uri 'none'; frame-ancestors 'none'")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A client that has gone needs no reply.
}
