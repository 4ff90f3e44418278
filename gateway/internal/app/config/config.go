// Package config reads the gateway's settings from a file and the environment, and checks them.
package config

import (
	"time"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/identity"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/passkey"
	"sovay/gateway/internal/platform/captcha"
	"sovay/gateway/internal/platform/setting"
	"sovay/gateway/internal/servicing/submission"
)

const day = 24 * time.Hour

// Config is every setting. A number or a time must be above zero unless it is tagged `zero:"ok"`.
type Config struct {
	Listen         string            `yaml:"listen"`
	AdminListen    string            `yaml:"admin_listen"`
	ClientTokens   []string          `yaml:"client_tokens"`
	Clients        map[string]Client `yaml:"clients"`
	Keys           []setting.Secret  `yaml:"keys"`
	TrustedProxies []string          `yaml:"trusted_proxies"`
	ContentDir     setting.Path      `yaml:"content_dir"`

	Demo      Demo               `yaml:"demo"`
	Redis     Redis              `yaml:"redis"`
	Upstreams upstream.Options   `yaml:"upstreams"`
	Messages  Messages           `yaml:"messages"`
	Limits    Limits             `yaml:"limits"`
	Auth      identity.Policy    `yaml:"auth"`
	Passkeys  passkey.Policy     `yaml:"passkeys"`
	Hashing   account.HashPolicy `yaml:"hashing"`
	Captcha   captcha.Policy     `yaml:"captcha"`
	Requests  submission.Policy  `yaml:"requests"`
	Late      Late               `yaml:"late"`
	Loans     Loans              `yaml:"loans"`
	Reminders Reminders          `yaml:"reminders"`
	Hooks     Hooks              `yaml:"hooks"`
	Support   Support            `yaml:"support"`
	Map       Map                `yaml:"map"`
	Telemetry Telemetry          `yaml:"telemetry"`
	Shutdown  Shutdown           `yaml:"shutdown"`

	warnings []string
}

// Warnings name the settings that loaded, but may not do what was meant.
func (c *Config) Warnings() []string { return c.warnings }

// Demo relaxes what a laptop cannot give (HTTPS, a private key, a durable Redis), and opens the QA routes.
type Demo struct {
	Enabled  bool   `yaml:"enabled"`
	Accounts bool   `yaml:"accounts"`
	CodesURL string `yaml:"codes_url"`
}

// Map turns the offices' map on.
type Map struct {
	Tiles       string `yaml:"tiles"`
	Attribution string `yaml:"attribution"`
}

// Shutdown is how SIGTERM drains the gateway.
type Shutdown struct {
	Delay   time.Duration `yaml:"delay" zero:"ok"`
	Timeout time.Duration `yaml:"timeout"`
}

// Defaults are the settings before the file and the environment.
func Defaults() Config {
	return Config{
		Listen:      "127.0.0.1:8080",
		AdminListen: "127.0.0.1:8081",
		Redis:       defaultRedis(),
		Upstreams:   defaultUpstreams(),
		Messages:    defaultMessages(),
		Limits:      defaultLimits(),
		Auth:        defaultAuth(),
		Passkeys:    defaultPasskeys(),
		Hashing:     defaultHashing(),
		Captcha:     defaultCaptcha(),
		Requests:    defaultRequests(),
		Late:        defaultLate(),
		Loans:       defaultLoans(),
		Reminders:   defaultReminders(),
		Hooks:       defaultHooks(),
		Support:     defaultSupport(),
		Telemetry:   defaultTelemetry(),
		Shutdown:    Shutdown{Timeout: 30 * time.Second},
	}
}
