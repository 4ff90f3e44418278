package diagnosis

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/app"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

// messaging says ok only of a message that was taken. Many providers read their secret from the message itself,
// so an address that answers proves nothing.
func (r *Report) messaging(ctx context.Context, gateway *app.App, sendTo string) {
	system := gateway.Systems.Messaging
	if err := system.Reach(ctx); err != nil {
		r.add("messaging connection", system.URL(), err)
	}
	if set, err := system.CheckSMTP(ctx); set {
		r.add("smtp", gateway.Config.Messages.SMTP.Host, err)
	}

	to := r.recipient(gateway, sendTo)
	for _, channel := range system.Channels() {
		if to != "" && notify.ChannelOf(to) == channel {
			r.testMessages(ctx, gateway, to)
		} else {
			r.note("messaging "+string(channel), Skipped, "sending was not tried; give --send-to to try it")
		}
	}
	if gateway.Notifier.Offers(contract.ChannelSms) {
		r.segments(gateway)
	}
}

// recipient reads --send-to. It gives nothing where that is absent or is no contact.
func (r *Report) recipient(gateway *app.App, typed string) string {
	if typed == "" {
		return ""
	}
	channel := notify.ChannelOf(typed)
	parse := vn.ParsePhone
	if channel == contract.ChannelEmail {
		parse = vn.ParseEmail
	}
	contact, err := parse(typed)
	if err != nil || vn.IsRetiredPhone(contact) {
		const cause = "--send-to is neither a Vietnamese phone number of today nor an e-mail address"
		r.fail("messaging", cause, "Give one such as 0901234567 or an@example.com.")
		return ""
	}
	if !gateway.Notifier.Offers(channel) {
		cause := fmt.Sprintf("the channel %s is off", channel)
		r.fail("messaging", cause, "See messages.sms, messages.email and the mapping's channels.")
	}
	return contact
}

// testMessages sends the lender's own texts, since a provider refuses any that was not registered with it.
func (r *Report) testMessages(ctx context.Context, gateway *app.App, to string) {
	r.testMessage(ctx, gateway, to, "code_registration")
	// With a second provider, a code that the first takes would leave the second untried.
	if len(gateway.Config.Upstreams.Messaging.Connections) > 0 && notify.ChannelOf(to) == contract.ChannelSms {
		r.testMessage(ctx, gateway, to, "username_reminder")
	}
}

func (r *Report) testMessage(ctx context.Context, gateway *app.App, to, template string) {
	check := fmt.Sprintf("messaging %s %s", notify.ChannelOf(to), template)
	var oneAtATime sync.Mutex // The calls of an `each` run side by side.
	ctx = upstream.WatchingSkips(ctx, func(call string, err error) {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		r.add(check+", call "+call, "", err)
		if verdict, answered := errors.AsType[*mapping.Verdict](err); answered && verdict.Outcome == mapping.Refused {
			(*r)[len(*r)-1].Verdict = Warning // The fault may be this recipient's alone, which is what a fallback is for.
		}
	})
	taken := r.add(check, "", gateway.Notifier.Send(ctx, to, exampleMessage(gateway, template, "vi")))
	row := &(*r)[len(*r)-1]
	if taken {
		row.Cause = "taken for delivery to " + vn.Mask(to) + "; see that it arrives"
	} else {
		row.Cure = strings.TrimSpace("Check messaging's secrets, and look up any code in the provider's documents. " + row.Cure)
	}
}

// exampleMessage has values as long as real ones. Its code and its password open nothing.
func exampleMessage(gateway *app.App, template, language string) notify.Message {
	policy := gateway.Config.Auth
	examples := map[string]string{
		"code":     strings.Repeat("0", policy.Code.Digits),
		"minutes":  strconv.Itoa(fault.Minutes(policy.Code.Lifetime)),
		"username": "nguyenvanan1990",
		"password": account.RandomPassword(),
		"days":     strconv.Itoa(int(policy.Password.DefaultLifetime / day)),
		"device":   "Chrome, Android",
		"date":     "15/01/2027",
		"contract": "0123",
		"request":  "vay khoản mới, 20.000.000 VND, 12 tháng, HĐ 2026000123",
		"amount":   "100.000.000 VND",
		"time":     "09:30 15/01/2027",
	}
	values := map[string]string{}
	for _, name := range content.MessageTemplates()[template] {
		values[name] = examples[name]
	}
	return notify.Message{Template: template, Language: language, Values: values}
}
