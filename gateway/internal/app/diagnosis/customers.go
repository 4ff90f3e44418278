package diagnosis

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/app/config"
	"sovay/gateway/internal/app/reconcile"
)

const (
	maxRate       = 10_000
	progressEvery = 2 * time.Second
)

// Customers is a check of every customer in a file.
type Customers struct {
	File         string
	ExpectedFile string // empty for none
	ReportFile   string
	Rate         int // reads a second
	Out          io.Writer
	Progress     io.Writer
}

// Run reconciles the customers under the settings in a file and the environment. Warnings alone are no error.
func (c Customers) Run(ctx context.Context, settingsFile string, environment []string) error {
	batch, err := c.readFiles()
	if err != nil {
		return err
	}
	settings, err := config.Load(settingsFile, environment)
	if err != nil {
		return err
	}
	settings.Upstreams.Loan = forBatch(settings.Upstreams.Loan)
	gateway, err := openQuietly(settings)
	if err != nil {
		return err
	}
	defer gateway.Close()
	for _, system := range gateway.Systems.Loans {
		batch.Systems = append(batch.Systems, system)
	}

	report, err := os.OpenFile(c.ReportFile, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists already; give --report another name", c.ReportFile)
	}
	if err != nil {
		return err
	}
	tally, err := batch.Run(ctx, report)
	failures := tally.Found[reconcile.Failure]
	unread := tally.Found[reconcile.Unread]
	fmt.Fprintf(c.Out, "Checked %d customers and %d loans: %d failures, %d warnings, %d unread. The report is %s.\n",
		tally.Customers, tally.Loans, failures, tally.Found[reconcile.Warning], unread, c.ReportFile)
	if err == nil && failures+unread > 0 {
		err = errors.New("not every loan was reconciled; see the report")
	}
	return errors.Join(err, report.Close())
}

// forBatch leaves it to the rate to protect the cores. An open breaker would fail customers whom a core was never asked about.
func forBatch(system upstream.SystemOptions) upstream.SystemOptions {
	system.Breaker.MinCalls = math.MaxInt
	system.MaxInFlight = reconcile.CustomersAtOnce
	for name, connection := range system.Connections {
		system.Connections[name] = forBatch(connection)
	}
	return system
}

// readFiles refuses bad input before any call is made.
func (c Customers) readFiles() (reconcile.Batch, error) {
	batch := reconcile.Batch{Rate: c.Rate, Explain: explain}
	if c.Rate < 1 || c.Rate > maxRate {
		return batch, fmt.Errorf("--rate must be from 1 to %d", maxRate)
	}
	data, err := os.ReadFile(c.File)
	if err != nil {
		return batch, err
	}
	batch.CUIDs, err = reconcile.ParseCustomers(c.File, data)
	if err != nil {
		return batch, err
	}
	batch.Progress = c.progress(len(batch.CUIDs))
	if c.ExpectedFile == "" {
		return batch, nil
	}
	data, err = os.ReadFile(c.ExpectedFile)
	if err != nil {
		return batch, err
	}
	batch.Expected, err = reconcile.ParseExpected(c.ExpectedFile, data)
	if err != nil {
		return batch, err
	}
	// A misspelt heading would otherwise pass for a column without differences.
	fmt.Fprintf(c.Progress, "Comparing %s from %s, and no other column.\n", strings.Join(batch.Expected.Figures(), ", "), c.ExpectedFile)
	return batch, nil
}

func (c Customers) progress(total int) func(reconcile.Tally) {
	var told time.Time
	return func(tally reconcile.Tally) {
		if time.Since(told) < progressEvery {
			return
		}
		told = time.Now()
		fmt.Fprintf(c.Progress, "%d of %d customers: %d failures, %d unread\n",
			tally.Customers, total, tally.Found[reconcile.Failure], tally.Found[reconcile.Unread])
	}
}
