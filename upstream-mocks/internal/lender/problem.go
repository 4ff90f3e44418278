package lender

import (
	"fmt"
	"net/http"
)

// Problem is a refusal, with the HTTP status that carries it.
type Problem struct {
	Status int
	Code   string
	Reason string
}

func (p *Problem) Error() string { return p.Reason }

// NotFound says that a thing does not exist.
func NotFound(thing string) error {
	return &Problem{Status: http.StatusNotFound, Code: "NOT_FOUND", Reason: "no such " + thing}
}

// Invalid says what is wrong with a call.
func Invalid(format string, args ...any) error {
	return &Problem{Status: http.StatusBadRequest, Code: "INVALID", Reason: fmt.Sprintf(format, args...)}
}

// Refused turns a valid call down on business grounds, in words for the borrower.
func Refused(reason string) error {
	return &Problem{Status: http.StatusUnprocessableEntity, Code: "REFUSED", Reason: reason}
}

// Closed says that the books are shut for nightly processing.
func Closed() error {
	return &Problem{Status: http.StatusServiceUnavailable, Code: "CLOSED", Reason: "closed for nightly processing"}
}
