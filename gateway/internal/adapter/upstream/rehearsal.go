package upstream

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/platform/vn"
)

// Rehearsal runs a mapped operation with no network. The same rehearsal always makes the same requests.
type Rehearsal struct {
	File      *mapping.File
	Operation string // of a contract, or `login`, or `logins.NAME`
	In        map[string]any
	Now       time.Time
	Secrets   map[string]string
	Token     string
	Skipped   func(call string, err error)
	// WholeReplies ignores skip_unnamed.
	WholeReplies bool
}

// Rehearsed is how a rehearsal ended.
type Rehearsed struct {
	Reply   []byte // also when it breaks the contract
	Outcome string // as in the metrics
	Failure error
}

// Run gives answer the requests one at a time. Its error is an operation that the file does not map.
func (r Rehearsal) Run(ctx context.Context, answer func(mapping.Request) (*http.Response, error)) (Rehearsed, error) {
	operation := r.File.Operations[r.Operation]
	if r.Operation == "login" {
		operation = r.File.Login
	} else if name, isLogin := strings.CutPrefix(r.Operation, "logins."); isLogin {
		operation = r.File.Logins[name]
	}
	if operation == nil {
		return Rehearsed{}, fmt.Errorf("the mapping has no operation %q", r.Operation)
	}
	r.File.Supply(r.Secrets, func() time.Time { return r.Now })
	r.File.CountUUIDs()
	send := func(_ context.Context, request mapping.Request, read func(mapping.Response) (any, error)) (any, error) {
		saved, err := answer(request)
		if err != nil {
			return nil, err
		}
		defer saved.Body.Close()
		response, err := readReply(saved.StatusCode, saved.Header, saved.Body)
		if err != nil {
			return nil, err
		}
		return read(response)
	}
	token := func(context.Context, string) (string, error) { return cmp.Or(r.Token, "[token]"), nil }
	input := mapping.Input{In: r.In, Today: vn.Day(r.Now), Skipped: r.Skipped, Token: token, InOrder: true, WholeReplies: r.WholeReplies}
	reply, err := operation.Run(ctx, input, send)
	if contract := Operations()[r.Operation]; err == nil && contract != nil {
		if err = contract.Check(reply); err != nil {
			err = fmt.Errorf("%s breaks the contract: %w", r.Operation, err)
		}
	}
	return Rehearsed{Reply: reply, Outcome: outcomeLabel(err), Failure: err}, nil
}
