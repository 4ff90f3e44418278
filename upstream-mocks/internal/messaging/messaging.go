// Package messaging is the mock SMS and e-mail service. It delivers to an inbox that QA reads.
package messaging

import (
	"regexp"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

const inboxSize = 50_000

var codePattern = regexp.MustCompile(`(?:^|[\s:])(\d{6,8})(?:$|[\s.,])`)

// Routes implement openapi/messaging.yaml.
func Routes() []service.Route {
	return []service.Route{
		{Pattern: "POST /messages", Operation: "sendMessage", Write: true, Handle: service.WithBody(send), Subject: recipient},
	}
}

func send(call service.Call, in contract.OutgoingMessage) (any, error) {
	if !in.Channel.Valid() || in.To == "" || in.Text == "" {
		return nil, lender.Invalid("channel (sms or email), to and text are required")
	}
	message := contract.SentMessage{
		Channel: in.Channel,
		To:      in.To,
		Subject: in.Subject,
		Text:    in.Text,
		SentAt:  call.Lender.Now().UTC(),
	}
	if match := codePattern.FindStringSubmatch(in.Text); match != nil {
		message.Code = match[1]
	}
	inbox := call.Lender.Messages
	call.Lender.Messages = append(inbox[max(len(inbox)-inboxSize, 0):], message)
	return service.Done, nil
}

func recipient(call service.Call) string {
	var in contract.OutgoingMessage
	_ = call.Decode(&in) // The handler reports a bad body.
	customer := call.Lender.Find(func(c *lender.Customer) bool {
		return lender.SameContact(c.Phone, in.To) || lender.SameContact(c.Email, in.To)
	})
	if customer == nil {
		return ""
	}
	return customer.CUID
}
