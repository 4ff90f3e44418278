package hooks

import (
	"context"
	"crypto/hmac"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/vn"
)

// The operations of openapi/sender.yaml, and the name by which they read the secret.
const (
	checkSender = "checkPaymentSender"
	readNotice  = "readPaymentNotice"
	secretName  = "hook"
)

// mapped is a sender whose form a mapping file translates.
type mapped struct {
	file *mapping.File
	now  func() time.Time
}

// NewMapped reads a sender's mapping file.
func NewMapped(path, secret string, now func() time.Time) (Sender, error) {
	file, err := upstream.LoadMapping(path)
	if err != nil {
		return nil, err
	}
	for _, id := range []string{checkSender, readNotice} {
		if operation := file.Operations[id]; operation == nil || len(operation.Calls) > 0 {
			return nil, fmt.Errorf("%s should map %s, with a reply and no calls", path, id)
		}
	}
	secretsRead := file.Supply(nil, now) // With none supplied, every secret that the file reads is lacking.
	if len(secretsRead) == 0 {
		return nil, fmt.Errorf("%s never reads $secrets.%s, so anyone could send a notice", path, secretName)
	}
	lacking := file.Supply(map[string]string{secretName: secret}, now)
	if lacking != nil {
		return nil, fmt.Errorf("%s:%d: a sender's only secret is $secrets.%s", path, lacking[0].Line, secretName)
	}
	return mapped{file, now}, nil
}

// Authentic compares in Go, since jq's == would take longer the more of a guess is right.
func (m mapped) Authentic(ctx context.Context, header http.Header, body []byte) bool {
	var proof struct{ Presented, Expected string }
	err := m.run(ctx, checkSender, map[string]any{"headers": headersOf(header), "text": string(body)}, &proof)
	return err == nil && hmac.Equal([]byte(proof.Presented), []byte(proof.Expected))
}

func (m mapped) Read(ctx context.Context, header http.Header, body []byte) (notice contract.PaymentNotice, err error) {
	decoded, err := mapping.DecodeJSON(body)
	if err != nil {
		return notice, errors.New("the body should be JSON")
	}
	err = m.run(ctx, readNotice, map[string]any{"headers": headersOf(header), "body": decoded}, &notice)
	if verdict, answered := errors.AsType[*mapping.Verdict](err); answered && verdict.Outcome == mapping.NotFound {
		return notice, ErrNotPayment
	}
	return notice, err
}

func (m mapped) run(ctx context.Context, id string, in map[string]any, into any) error {
	reply, err := m.file.Operations[id].Run(ctx, mapping.Input{In: in, Today: vn.Day(m.now())}, nil)
	if err != nil {
		return err
	}
	if err := upstream.Operations()[id].Check(reply); err != nil {
		return err
	}
	return json.Unmarshal(reply, into)
}

func headersOf(header http.Header) map[string]any {
	byName := map[string]any{}
	for name := range header {
		byName[strings.ToLower(name)] = header.Get(name)
	}
	return byName
}
