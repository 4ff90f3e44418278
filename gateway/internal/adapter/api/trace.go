package api

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	semconv "go.opentelemetry.io/otel/semconv/v1.40.0"
	"go.opentelemetry.io/otel/trace"
)

var knownMethods = []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "CONNECT", "TRACE"}

// startSpan continues the caller's trace, if there is one. The span follows OpenTelemetry's conventions for HTTP,
// but for the path, the query and the client's address, which are personal data.
func (s *Server) startSpan(request *http.Request, route string) (ctx context.Context, end func(status int)) {
	ctx = propagation.TraceContext{}.Extract(request.Context(), propagation.HeaderCarrier(request.Header))
	if s.Tracer == nil {
		return ctx, func(int) {}
	}
	name := request.Method
	method := request.Method
	if !slices.Contains(knownMethods, method) {
		name = "HTTP"
		method = "_OTHER"
	}
	scheme := "https"
	if s.Options.PlainHTTP {
		scheme = "http"
	}
	attributes := []trace.SpanStartOption{trace.WithSpanKind(trace.SpanKindServer), trace.WithAttributes(
		semconv.HTTPRequestMethodKey.String(method),
		semconv.URLScheme(scheme),
		semconv.NetworkProtocolVersion(fmt.Sprintf("%d.%d", request.ProtoMajor, request.ProtoMinor)),
	)}
	if _, template, matched := strings.Cut(route, " "); matched {
		name = route
		attributes = append(attributes, trace.WithAttributes(semconv.HTTPRoute(template)))
	}
	ctx, span := s.Tracer.Start(ctx, name, attributes...)
	return ctx, func(status int) {
		span.SetAttributes(semconv.HTTPResponseStatusCode(status))
		if status >= http.StatusInternalServerError {
			span.SetAttributes(semconv.ErrorTypeKey.String(strconv.Itoa(status)))
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}
