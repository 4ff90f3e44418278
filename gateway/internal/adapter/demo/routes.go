package demo

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

// Handler serves openapi/gateway-qa.yaml: plain JSON, with no envelope.
func (s *Service) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("PUT /qa/accounts", route(func(r *http.Request, in contract.QaAccount) (any, error) {
		return s.PutAccount(r.Context(), in)
	}))
	mux.Handle("GET /qa/accounts/{cuid}", route(func(r *http.Request, _ struct{}) (any, error) {
		return s.Account(r.Context(), r.PathValue("cuid"))
	}))
	mux.Handle("POST /qa/accounts/{cuid}/expire/{what}", route(func(r *http.Request, _ struct{}) (any, error) {
		return struct{}{}, s.Expire(r.Context(), r.PathValue("cuid"), r.PathValue("what"))
	}))
	mux.Handle("POST /qa/accounts/{cuid}/clear-limits", route(func(r *http.Request, in contract.QaLimits) (any, error) {
		return struct{}{}, s.ClearLimits(r.Context(), r.PathValue("cuid"), in)
	}))
	mux.Handle("POST /qa/captcha", route(func(*http.Request, struct{}) (any, error) {
		solved, err := s.Captcha.Solved()
		return contract.QaCaptcha{Captcha: solved}, err
	}))
	mux.Handle("POST /qa/payment-notices", route(func(r *http.Request, in contract.QaNotice) (any, error) {
		return s.SendNotice(r.Context(), in)
	}))
	return http.NewCrossOriginProtection().Handler(mux)
}

func route[In any](handle func(*http.Request, In) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		var out any
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 64<<10)).Decode(&in)
		if err == nil || errors.Is(err, io.EOF) {
			out, err = handle(r, in)
		}
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			status, problem := problemOf(err)
			w.WriteHeader(status)
			out = problem
		}
		_ = json.NewEncoder(w).Encode(out) // A caller that has gone needs no reply.
	}
}

// statuses are for the faults that are no bad request.
var statuses = map[fault.Kind]int{
	fault.Missing:  http.StatusNotFound,
	fault.Rejected: http.StatusConflict,
	fault.Away:     http.StatusServiceUnavailable,
}

func problemOf(err error) (status int, problem contract.Problem) {
	problem = contract.Problem{Code: "INVALID", Reason: fault.Explain(err)}
	refusal, isFault := errors.AsType[*fault.Error](err)
	if !isFault {
		return http.StatusBadRequest, problem
	}
	problem.Code = refusal.Code
	return cmp.Or(statuses[refusal.Kind], http.StatusBadRequest), problem
}
