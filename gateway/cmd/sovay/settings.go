package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"sovay/gateway/internal/app/config"
)

func settingsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "settings",
		Short: "List every setting, with its variable and its default",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			for _, setting := range config.List() {
				fmt.Fprintf(table, "%s\t%s\t%v\n", setting.Name, setting.Variable, setting.Default)
			}
			return table.Flush()
		},
	}
}
