package main

import (
	"errors"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"sovay/gateway/internal/app"
	"sovay/gateway/internal/config"
	"sovay/gateway/internal/telemetry"
)

// ballast is never touched, and spaces out the collections of a small heap. A higher GOGC would also multiply
// a large one, such as that of many password hashes at once.
const ballast = 32 << 20

func serveCommand() *cobra.Command {
	return &cobra.Command{Use: "serve", Short: "Run the gateway", Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error {
		settings, err := config.Load(configFile(command), os.Environ())
		if err != nil {
			return err
		}
		defer runtime.KeepAlive(make([]byte, ballast))
		logs := telemetry.NewBuffered(os.Stdout)
		defer logs.Flush()
		gateway, err := app.New(&settings, logs, time.Now)
		if err != nil {
			return err
		}
		for _, stray := range config.Strays(os.Environ()) {
			gateway.Log.Warn("this variable is not a setting", "variable", stray)
		}
		return errors.Join(gateway.Serve(command.Context()), gateway.Close())
	}}
}
