package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"go.opentelemetry.io/otel"

	"sovay/gateway/internal/app"
	"sovay/gateway/internal/app/config"
	"sovay/gateway/internal/platform/telemetry"
)

func serveCommand() *cobra.Command {
	return &cobra.Command{Use: "serve", Short: "Run the gateway", Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error {
		settings, err := config.Load(configFile(command), os.Environ())
		if err != nil {
			return err
		}
		keepHeapFloor()
		// Otherwise Go ends the program when the reader of its stdout goes away.
		signal.Ignore(syscall.SIGPIPE)
		hangups := make(chan os.Signal, 1)
		signal.Notify(hangups, syscall.SIGHUP)
		logs := telemetry.NewQueue(os.Stdout)
		defer logs.Close()
		gateway, err := app.New(&settings, logs, time.Now)
		if err != nil {
			return err
		}
		otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { gateway.Log.Warn("tracing failed", "error", err) }))
		for _, stray := range config.Strays(os.Environ()) {
			gateway.Log.Warn("this variable is not a setting", "variable", stray)
		}
		for _, warning := range settings.Warnings() {
			gateway.Log.Warn(warning)
		}
		go func() {
			for range hangups {
				gateway.Reload()
				gateway.Log.Info("the content and the mappings were looked at, after SIGHUP")
			}
		}()
		return errors.Join(gateway.Serve(command.Context()), gateway.Close())
	}}
}
