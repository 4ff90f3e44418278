// Package service turns a mock system's operations into HTTP, counting calls and applying QA's faults.
package service

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
)

const maxBodyBytes = 32 << 20

// Route is one operation of a contract.
type Route struct {
	Pattern   string // method and path, as http.ServeMux takes them
	Operation string
	Write     bool
	Handle    func(Call) (any, error)
	// Subject names the customer that a call is about, where the path does not.
	Subject func(Call) string
}

// Call is a request whose body has been read, and the books to answer it from.
type Call struct {
	*http.Request
	Lender *lender.Lender
	body   []byte
}

// Decode reads the JSON body.
func (c Call) Decode(into any) error {
	if err := json.Unmarshal(c.body, into); err != nil {
		return lender.Invalid("the body is not the JSON that this route takes: %v", err)
	}
	return nil
}

// Query is one value of the query string.
func (c Call) Query(name string) string { return c.URL.Query().Get(name) }

// WithBody adapts a handler that takes a JSON body.
func WithBody[In any](handle func(Call, In) (any, error)) func(Call) (any, error) {
	return func(call Call) (any, error) {
		var in In
		if err := call.Decode(&in); err != nil {
			return nil, err
		}
		return handle(call, in)
	}
}

// WithCustomer adapts a handler that is about the customer in the path.
func WithCustomer(handle func(Call, *lender.Customer) (any, error)) func(Call) (any, error) {
	return func(call Call) (any, error) {
		customer, err := call.Lender.Customer(call.PathValue("cuid"))
		if err != nil {
			return nil, err
		}
		return handle(call, customer)
	}
}

// Done is the reply of a write that has nothing to say.
var Done = struct{}{}

// Handler serves a route with no faults and no counting.
func (r Route) Handler(books *lender.Lender) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		r.answer(readCall(w, request, books)).writeTo(w)
	}
}

func readCall(w http.ResponseWriter, request *http.Request, books *lender.Lender) Call {
	return Call{Request: request, Lender: books, body: ReadBody(w, request)}
}

func (r Route) answer(call Call) reply {
	lock := call.Lender.RLocker()
	if r.Write {
		lock = call.Lender
	}
	lock.Lock()
	defer lock.Unlock()
	result, err := r.Handle(call)
	if err != nil {
		return problemReply(err)
	}
	return jsonReply(http.StatusOK, result)
}

type reply struct {
	status int
	body   []byte
}

func jsonReply(status int, value any) reply {
	body, err := json.Marshal(value)
	if err != nil {
		return problemReply(err)
	}
	return reply{status: status, body: body}
}

func problemReply(err error) reply {
	problem := &lender.Problem{Status: http.StatusInternalServerError, Code: "INTERNAL", Reason: err.Error()}
	errors.As(err, &problem)
	return jsonReply(problem.Status, contract.Problem{Code: problem.Code, Reason: problem.Reason})
}

func (r reply) writeTo(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(r.status)
	_, _ = w.Write(r.body) // A caller that has gone needs no reply.
}

// WriteProblem answers with an error, as a route would.
func WriteProblem(w http.ResponseWriter, err error) { problemReply(err).writeTo(w) }

// WriteJSON answers with a value, as a route would.
func WriteJSON(w http.ResponseWriter, value any) { jsonReply(http.StatusOK, value).writeTo(w) }

// ReadBody reads a request's body, and leaves it there to be read again.
func ReadBody(w http.ResponseWriter, request *http.Request) []byte {
	body, _ := io.ReadAll(http.MaxBytesReader(w, request.Body, maxBodyBytes)) // A cut body fails to decode.
	request.Body = io.NopCloser(bytes.NewReader(body))
	return body
}

// Always is a handler whose reply never changes.
func Always(value any) func(Call) (any, error) {
	return func(Call) (any, error) { return value, nil }
}
