package reconcile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/loan"
)

// CustomersAtOnce is the most calls that a batch has in flight.
const CustomersAtOnce = 8

// Batch reconciles many customers.
type Batch struct {
	Systems  []loan.System
	CUIDs    []string
	Expected *Expected // nil for none
	Rate     int       // reads a second
	Explain  func(error) (cause, cure string)
	Progress func(Tally) // called after each customer
}

// Tally counts what a batch has done so far.
type Tally struct {
	Customers int
	Loans     int
	Found     map[Severity]int
}

type customerResult struct {
	cuid  string
	loans []Figures
	// failures are those of the loan systems whose list was not read.
	failures []error
	// known is false where each loan system says that it has no such customer.
	known bool
}

// Run writes the differences as a CSV. When the context ends, the report's last row says how far it came.
func (b Batch) Run(ctx context.Context, out io.Writer) (Tally, error) {
	tally := Tally{Found: map[Severity]int{}}
	file, err := startReport(out)
	if err != nil {
		return tally, err
	}
	record := func(differences []Difference) error {
		for _, difference := range differences {
			tally.Found[difference.Severity]++
			if err := file.write(difference); err != nil {
				return err
			}
		}
		return nil
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var clashes Clashes
	unlisted := map[string]bool{}
	for result := range b.readAll(ctx) {
		if !result.known || result.failures != nil {
			unlisted[result.cuid] = true
		}
		if err := record(b.differences(result, &clashes)); err != nil {
			return tally, err
		}
		tally.Customers++
		tally.Loans += len(result.loans)
		b.Progress(tally)
	}
	if tally.Customers < len(b.CUIDs) {
		problem := fmt.Sprintf("the run was interrupted after %d of %d customers", tally.Customers, len(b.CUIDs))
		return tally, errors.Join(errors.New(problem), file.write(Difference{Severity: Unread, Check: "run", Problem: problem}))
	}
	if b.Expected != nil {
		err = record(b.Expected.unmatched(unlisted))
	}
	return tally, err
}

// readAll gives each customer's figures as they arrive. Reads that an interruption cut off are left out.
func (b Batch) readAll(ctx context.Context) <-chan customerResult {
	waiting := make(chan string, len(b.CUIDs))
	for _, cuid := range b.CUIDs {
		waiting <- cuid
	}
	close(waiting)
	ticker := time.NewTicker(time.Second / time.Duration(b.Rate))
	results := make(chan customerResult)
	var readers sync.WaitGroup
	for range CustomersAtOnce {
		readers.Go(func() {
			for cuid := range waiting {
				result := b.read(ctx, cuid, ticker.C)
				if ctx.Err() != nil {
					return
				}
				select {
				case results <- result:
				case <-ctx.Done():
				}
			}
		})
	}
	go func() {
		readers.Wait()
		ticker.Stop()
		close(results)
	}()
	return results
}

// read gives a customer's loans in every loan system.
func (b Batch) read(ctx context.Context, cuid string, ticks <-chan time.Time) customerResult {
	result := customerResult{cuid: cuid}
	for _, system := range b.Systems {
		loans, err := ReadCustomer(ctx, paced{system, ticks}, cuid)
		if errors.Is(err, fault.NotFound) {
			continue
		}
		result.known = true
		result.loans = append(result.loans, loans...)
		if err != nil {
			result.failures = append(result.failures, err)
		}
	}
	return result
}

func (b Batch) differences(result customerResult, clashes *Clashes) []Difference {
	if !result.known {
		return []Difference{unknownCustomer(result.cuid)}
	}
	var found []Difference
	for _, err := range result.failures {
		cause, cure := b.Explain(err)
		found = append(found, Difference{Unread, result.cuid, "", "listLoans", cause, cure})
	}
	for _, figures := range result.loans {
		for _, read := range figures.Reads {
			if read.Err != nil && !errors.Is(read.Err, fault.Unsupported) {
				cause, cure := b.Explain(read.Err)
				found = append(found, Difference{Unread, result.cuid, figures.Loan.ContractNumber, read.Operation, cause, cure})
			}
		}
		found = append(found, figures.Differences()...)
		found = append(found, clashes.Add(figures)...)
		if b.Expected != nil {
			found = append(found, b.Expected.compare(figures)...)
		}
	}
	return found
}

func unknownCustomer(cuid string) Difference {
	unknown := Difference{Severity: Failure, CUID: cuid, Check: "listLoans", Problem: "the loan system does not know this customer"}
	if bareNumber.MatchString(cuid) {
		unknown.Cure = "If your ids start with zeros, a spreadsheet has dropped the leading zeros. " + cureZeros
	}
	return unknown
}
