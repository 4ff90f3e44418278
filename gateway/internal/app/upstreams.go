package app

import (
	"slices"

	"sovay/gateway/internal/adapter/upstream"
)

func (a *App) connect() (upstream.Systems, error) {
	a.tokens = upstream.NewTokens(a.Store)
	// A renewed token must be saved before the store closes.
	a.closers = slices.Insert(a.closers, 0, a.tokens.Close)
	shared := upstream.Shared{Log: a.Log, Tracer: a.tracer, Observer: a.metrics, Now: a.now, Tokens: a.tokens, Load: upstream.NewLoad()}
	return upstream.Connect(a.Config.Upstreams, a.Config.Messages.Delivery(), shared)
}
