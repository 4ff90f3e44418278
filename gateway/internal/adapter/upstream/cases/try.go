package cases

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/adapter/upstream/shape"
)

// Trial runs an operation on replies that are saved as files, and expects nothing of it.
type Trial struct {
	Mapping, Operation string
	In                 string   // JSON
	Replies            []string // files, each perhaps after a status and a colon
	Now                time.Time
	Trace              io.Writer // gets the requests that would be sent, and which file answered each
}

// Run gives the mapped reply, also when it breaks the contract.
func (t Trial) Run(ctx context.Context) ([]byte, error) {
	file, err := upstream.LoadMapping(t.Mapping)
	if err != nil {
		return nil, err
	}
	decoded, _ := mapping.DecodeJSON([]byte(t.In))
	in, isObject := decoded.(map[string]any)
	if !isObject {
		return nil, errors.New("--in should be a JSON object")
	}
	replies, err := readReplyFiles(t.Replies)
	if err != nil {
		return nil, err
	}
	skipped := func(call string, err error) { fmt.Fprintf(t.Trace, "the optional call %s failed: %v\n", call, err) }
	rehearsal := upstream.Rehearsal{File: file, Operation: t.Operation, In: in, Now: t.Now, Skipped: skipped}
	rehearsed, err := rehearsal.Run(ctx, func(request mapping.Request) (*http.Response, error) {
		fmt.Fprintln(t.Trace, strings.TrimSpace(fmt.Sprintf("%s %s\n%s", request.Method, request.Path, request.Body)))
		if len(replies) == 0 {
			fmt.Fprintln(t.Trace, "  < 404, as no reply file is left")
			return Reply{Status: http.StatusNotFound}.response(), nil
		}
		next := replies[0]
		replies = replies[1:]
		fmt.Fprintf(t.Trace, "  < %d %s\n", next.status(), next.describe())
		return next.response(), nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", t.Mapping, err)
	}
	for _, unused := range replies {
		fmt.Fprintf(t.Trace, "no request took %s\n", unused.name)
	}
	return rehearsed.Reply, blameInput(in, rehearsed.Failure)
}

// blameInput says so where a result lacks a field that the gateway would have copied from the input.
func blameInput(in map[string]any, failure error) error {
	violation, broken := errors.AsType[*shape.Violation](failure)
	for _, name := range []string{"cuid", "contractNumber"} {
		if broken && violation.Field == "/"+name && in[name] == nil {
			return fmt.Errorf("%w; if the operation takes %s, give it in --in", failure, name)
		}
	}
	return failure
}
