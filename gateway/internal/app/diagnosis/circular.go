package diagnosis

import (
	"fmt"
	"time"

	"sovay/gateway/internal/app"
	"sovay/gateway/internal/identity"
)

const (
	day = 24 * time.Hour

	longestCode            = 5 * time.Minute
	longestSecret          = 365 * day
	longestDefaultPassword = 30 * day
	mostTries              = 10
)

// circular warns of what goes beyond Circular 50/2024/TT-NHNN. None of it stops the gateway.
func (r *Report) circular(gateway *app.App) {
	causes := beyondCircular(gateway.Config.Auth)
	if refused := gateway.Content.Current().Refused; refused != nil {
		causes = append(causes, refused.Error())
	}
	r.warnOf("Circular 50/2024", causes)
}

func beyondCircular(policy identity.Policy) (causes []string) {
	for _, rule := range []struct {
		setting string
		beyond  bool
		limit   string
	}{
		{"auth.code.lifetime", policy.Code.Lifetime > longestCode, "5 minutes"},
		{"auth.code.tries", policy.Code.Tries > mostTries, "10 tries"},
		{"auth.device.pin_tries", policy.Device.PINTries > mostTries, "10 tries"},
		{"auth.lockout.lock_after", policy.Lockout.LockAfter > mostTries, "10 tries"},
		{"auth.device.pin_lifetime", policy.Device.PINLifetime > longestSecret, "12 months"},
		{"auth.password.lifetime", policy.Password.Lifetime > longestSecret, "12 months"},
		{"auth.password.default_lifetime", policy.Password.DefaultLifetime > longestDefaultPassword, "30 days"},
	} {
		if rule.beyond {
			causes = append(causes, fmt.Sprintf("%s is over the limit of %s", rule.setting, rule.limit))
		}
	}
	return causes
}
