package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"sovay/gateway/internal/app/diagnosis"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check",
		Short: "Try the settings, content, Redis and each upstream, or reconcile loans; change no record",
		Args:  cobra.NoArgs,
	}
	customers := diagnosis.Customers{Out: stdout, Progress: stderr}
	flags := command.Flags()
	cuid := flags.String("cuid", "", "also try every read for this customer, and print and compare their figures")
	sendTo := flags.String("send-to", "", "send a test message to this `contact`, a phone number or an e-mail address")
	flags.StringVar(&customers.File, "customers", "", "reconcile the loans of every customer id in this `file`")
	flags.StringVar(&customers.ExpectedFile, "expected", "", "with --customers, a CSV `file` of your own amounts")
	flags.StringVar(&customers.ReportFile, "report", "", "with --customers, a new CSV `file` for the differences")
	flags.IntVar(&customers.Rate, "rate", 20, "with --customers, the most `reads` of the loan system in a second")
	exchanges := &diagnosis.Exchanges{Out: stderr}
	flags.BoolVar(&exchanges.Verbose, "verbose", false, "show each request and reply, with its personal data")
	flags.StringVar(&exchanges.Folder, "record", "", "save the exchanges as a mapping's test cases in this `folder`")
	for _, name := range []string{"cuid", "send-to", "verbose", "record"} {
		command.MarkFlagsMutuallyExclusive(name, "customers")
	}
	command.RunE = func(command *cobra.Command, _ []string) error {
		if flags.Changed("customers") {
			if customers.ReportFile == "" {
				customers.ReportFile = time.Now().Format("sovay-check-20060102-150405.csv")
			}
			return customers.Run(command.Context(), configFile(command), os.Environ())
		}
		if flags.Changed("expected") || flags.Changed("report") || flags.Changed("rate") {
			return errors.New("--expected, --report and --rate need --customers")
		}
		report := diagnosis.Run(exchanges.Watch(command.Context()), configFile(command), os.Environ(), *cuid, *sendTo)
		faults := report.Print(stdout)
		err := exchanges.Save(command.Context())
		if faults > 0 {
			err = errors.Join(err, fmt.Errorf("%d of the checks failed", faults))
		}
		return err
	}
	return command
}
