package diagnosis

import (
	"slices"

	"sovay/gateway/internal/app/reconcile"
	"sovay/gateway/internal/servicing/loan"
)

func isRunning(figures reconcile.Figures) bool { return loan.Running(figures.Loan) }

// figures prints each loan, with how its reads ended and where they disagree.
func (r *Report) figures(loans []reconcile.Figures, system, address string, clashes *reconcile.Clashes) {
	for _, figures := range loans {
		r.note("contract "+figures.Loan.ContractNumber, Shown, figures.Describe())
		for _, read := range figures.Reads {
			r.add(system+" "+read.Operation, address, read.Err)
		}
		differences := append(figures.Differences(), clashes.Add(figures)...)
		for _, difference := range differences {
			verdict := Failed
			if difference.Severity == reconcile.Warning {
				verdict = Warning
			}
			*r = append(*r, Finding{system + " " + difference.Check, verdict, difference.Problem, difference.Cure})
		}
		if len(differences) == 0 && figures.Schedule != nil {
			r.note(system+" figures agree", Passed, "")
		}
	}
	if !slices.ContainsFunc(loans, isRunning) {
		r.note(system+" getSettlementQuote", Skipped, "this customer has no running loan")
	}
}
