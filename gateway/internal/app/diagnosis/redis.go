package diagnosis

import (
	"context"
	"net/url"

	"sovay/gateway/internal/app"
)

func (r *Report) redis(ctx context.Context, gateway *app.App) {
	address := "redis.url"
	if parsed, err := url.Parse(string(gateway.Config.Redis.URL)); err == nil {
		address = parsed.Scheme + "://" + parsed.Host
	}
	if !r.add("redis", address, gateway.Store.Probe(ctx)) {
		return
	}
	r.add("redis allows each command", address, gateway.Store.TryCommands(ctx))
	if gateway.Config.Demo.Enabled {
		return
	}
	const check = "redis keeps accounts"
	warnings, err := gateway.Store.Safety(ctx)
	if err != nil {
		r.add(check, address, err)
	}
	// Where Redis would not say, the check has not passed.
	if err == nil || len(warnings) > 0 {
		r.warnOf(check, warnings)
	}
}
