package reconcile

import (
	"fmt"
	"math/big"
	"strings"

	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
)

// compare holds a loan to its row.
func (e *Expected) compare(figures Figures) []Difference {
	c := comparison{Figures: figures}
	number := vn.Tidy(figures.Loan.ContractNumber)
	row := e.byContract[number]
	if row == nil {
		row = e.withoutZeros[strings.TrimLeft(number, "0")]
		if row != nil {
			problem := fmt.Sprintf("the loan has no expected row, but line %d has %s: %s", row.line, row.contract, lostZeros)
			c.add(Failure, "expected", problem, cureZeros)
			row.matched = true
		} else if loan.Running(figures.Loan) {
			c.add(Failure, "expected", "the loan has no expected row", "")
		} else {
			c.add(Warning, "expected", "the loan has no expected row, and is not running", "")
		}
		return c.found
	}
	row.matched = true
	if row.cuid != "" && row.cuid != figures.CUID {
		problem := fmt.Sprintf("line %d gives this contract to customer %s", row.line, row.cuid)
		if row.cuid == strings.TrimLeft(figures.CUID, "0") {
			problem += ": " + lostZeros
		}
		c.add(Failure, "expected", problem, "")
	}
	for _, column := range amountColumns {
		if wanted := row.amounts[column.name]; wanted != nil && !figures.Loan.Incomplete {
			c.expect(column.name, column.of(figures.Loan), wanted, row.line)
		}
	}
	return c.found
}

func (c *comparison) expect(figure string, shown *int64, wanted *big.Rat, line int) {
	actual := new(big.Rat)
	if shown != nil {
		actual.SetString(vn.Money{Amount: *shown, Currency: *c.Loan.Currency}.Decimal())
	}
	if actual.Cmp(wanted) == 0 {
		return
	}
	places, _ := wanted.FloatPrec()
	problem := fmt.Sprintf("the borrower sees %s; line %d expects %s", c.shown(shown), line, wanted.FloatString(places))
	c.add(Failure, "expected "+figure, problem, "")
}

// unmatched reports the rows that no loan claimed. A row of a customer whose list failed proves nothing.
func (e *Expected) unmatched(unlisted map[string]bool) []Difference {
	var found []Difference
	for _, row := range e.rows {
		if row.matched || unlisted[row.cuid] {
			continue
		}
		severity := Failure
		problem := fmt.Sprintf("line %d matches no loan of the customers that were checked", row.line)
		if row.cuid == "" && len(unlisted) > 0 {
			severity = Unread
			problem += "; it may belong to one whose loans could not be listed"
		}
		found = append(found, Difference{severity, row.cuid, row.contract, "expected", problem, ""})
	}
	return found
}
