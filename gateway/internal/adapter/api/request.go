package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/device"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
)

// request is a call that has passed the guards. On a public route its caller is only a visitor.
type request struct {
	echo.Context
	server *Server
	ctx    context.Context
	id     string
	caller borrower.Caller
	// releasePlace is set once an upload has its place.
	releasePlace func()
}

func (r *request) release() {
	if r.releasePlace != nil {
		r.releasePlace()
	}
}

// handler gives the envelope's data.
type handler func(*request) (any, error)

// param is a value of the path. Echo leaves it escaped when the URL holds such as %2F.
func (r *request) param(name string) string {
	value := r.Param(name)
	if unescaped, err := url.PathUnescape(value); err == nil && r.Request().URL.RawPath != "" {
		return unescaped
	}
	return value
}

// actor is the borrower and their device, as the audit names them.
func (r *request) actor() audit.Actor {
	identity := r.caller.Device
	actor := audit.Actor{Role: audit.Borrower, Name: device.Name(identity.UserAgent)}
	if identity.Secret != "" {
		actor.DeviceID = identity.Key()
	}
	return actor
}

func (r *request) idempotencyKey() string { return r.Request().Header.Get("Idempotency-Key") }

func tooLarge(limit int) error { return fault.TooLarge.Saying("TOO_LARGE", limit>>10) }

// body refuses what is larger than the limit, by its declared length where there is one.
func (r *request) body(limit int) ([]byte, error) {
	if r.Request().ContentLength > int64(limit) {
		return nil, tooLarge(limit)
	}
	data, err := io.ReadAll(http.MaxBytesReader(r.Response().Writer, r.Request().Body, int64(limit)))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge(limit)
	}
	if err != nil {
		return nil, fault.InvalidInput
	}
	return data, nil
}

func (r *request) decode(into any) error {
	data, err := r.body(r.server.Options.JSONBytes)
	if err != nil {
		return err
	}
	return DecodeJSON(data, into)
}
