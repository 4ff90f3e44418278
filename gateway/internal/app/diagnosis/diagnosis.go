// Package diagnosis is `sovay check`: it tries all that the gateway depends on, and writes nothing upstream
// but a test message that was asked for.
package diagnosis

import (
	"context"
	"io"
	"time"

	"sovay/gateway/internal/app"
	"sovay/gateway/internal/app/config"
)

// Run checks the settings in a file and the environment. With a CUID it also tries each read for that customer,
// and with a contact it sends a test message there.
func Run(ctx context.Context, file string, environment []string, cuid, sendTo string) (report Report) {
	settings, err := config.Load(file, environment)
	report.add("settings", "", err)
	for _, warning := range settings.Warnings() {
		report.note("settings", Warning, warning)
	}
	for _, stray := range config.Strays(environment) {
		report.fail("settings", stray+" is not a setting", "Correct its spelling, or unset it. `sovay settings` lists them all.")
	}
	if err != nil {
		return report
	}
	gateway, err := openQuietly(settings)
	report.add("content, mappings and certificates", "", err)
	if err != nil {
		return report
	}
	defer gateway.Close()
	for _, note := range gateway.Systems.UpgradeNotes() {
		report.note("mapping version 1", Warning, note)
	}
	report.circular(gateway)
	report.redis(ctx, gateway)
	report.upstreams(ctx, gateway, cuid)
	report.messaging(ctx, gateway, sendTo)
	return report
}

// openQuietly gives the gateway's parts, with no log and without touching the running gateway's audit file.
func openQuietly(settings config.Config) (*app.App, error) {
	settings.Telemetry.AuditFile = ""
	return app.New(&settings, io.Discard, time.Now)
}
