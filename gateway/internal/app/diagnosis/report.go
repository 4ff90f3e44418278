package diagnosis

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"sovay/gateway/internal/platform/fault"
)

// Verdict is how a check ended.
type Verdict string

// The verdicts.
const (
	Passed  Verdict = "ok"
	Shown   Verdict = "shows"
	Skipped Verdict = "skipped"
	Warning Verdict = "warning"
	Failed  Verdict = "FAILED"
)

// Finding is one line of the report.
type Finding struct {
	Check   string
	Verdict Verdict
	Cause   string
	Cure    string
}

// Report is what was found.
type Report []Finding

// add gives a check the row that its error calls for. A fault's cause starts with the address that was tried, if any.
func (r *Report) add(check, address string, err error) (passed bool) {
	switch {
	case err == nil:
		r.note(check, Passed, "")
	case errors.Is(err, fault.Unsupported):
		r.note(check, Skipped, "declared unsupported, or optional and not turned on")
	default:
		cause, cure := explain(err)
		if address != "" {
			cause = address + ": " + cause
		}
		r.fail(check, cause, cure)
	}
	return err == nil
}

// trying gives a function that adds the row of one of a system's operations, and tells whether it passed.
func (r *Report) trying(system, address string) func(operation string, err error) bool {
	return func(operation string, err error) bool { return r.add(system+" "+operation, address, err) }
}

// reached adds a connection's row, which says how little a HEAD request proves.
func (r *Report) reached(system, address string, err error) bool {
	if err != nil {
		return r.add(system+" connection", address, err)
	}
	r.note(system+" connection", Passed, "it answers; only a read tries the paths, and any secret that a mapping sends")
	return true
}

// warnOf adds one row for all the causes, or passes the check where there are none.
func (r *Report) warnOf(check string, causes []string) {
	if len(causes) == 0 {
		r.note(check, Passed, "")
		return
	}
	r.note(check, Warning, strings.Join(causes, "\n"))
}

func (r *Report) note(check string, verdict Verdict, detail string) {
	*r = append(*r, Finding{Check: check, Verdict: verdict, Cause: detail})
}

func (r *Report) fail(check, cause, cure string) {
	*r = append(*r, Finding{Check: check, Verdict: Failed, Cause: cause, Cure: cure})
}

// Print writes the table, and gives the count of faults.
func (r Report) Print(out io.Writer) (faults int) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "CHECK\tRESULT\tDETAIL")
	for _, finding := range r {
		fmt.Fprintf(table, "%s\t%s\t%s\n", finding.Check, finding.Verdict, strings.ReplaceAll(finding.Cause, "\n", "\n\t\t"))
		if finding.Verdict == Failed {
			faults++
			fmt.Fprintf(table, "\t\tCure: %s\n", cmp.Or(finding.Cure, "Correct what is named above."))
		}
	}
	_ = table.Flush() // The exit status tells the result even if the table cannot be written.
	return faults
}
