package diagnosis

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sovay/gateway/internal/app"
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/lender/notify"
)

// segments warns of the texts that cost more than one SMS.
func (r *Report) segments(gateway *app.App) {
	var long []string
	for _, template := range slices.Sorted(maps.Keys(content.MessageTemplates())) {
		var sizes []string
		for _, language := range []string{"vi", "en"} {
			_, text := gateway.Notifier.Word(contract.ChannelSms, exampleMessage(gateway, template, language))
			if size := notify.SizeOf(text); size.Segments > 1 {
				sizes = append(sizes, fmt.Sprintf("%s takes %d (%d in %s)", language, size.Segments, size.Length, size.Encoding.Name))
			}
		}
		if sizes != nil {
			long = append(long, template+": "+strings.Join(sizes, ", "))
		}
	}
	if len(long) > 0 {
		const advice = "One segment holds %d characters with accents, or %d without (messages.plain_sms)."
		long = append(long, fmt.Sprintf(advice, notify.UCS2.Single, notify.GSM7.Single))
	}
	r.warnOf("sms segments", long)
}
