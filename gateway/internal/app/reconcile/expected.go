package reconcile

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/textfile"
)

// amountColumns are the figures that a lender may state.
var amountColumns = []struct {
	name    string
	aliases []string
	of      func(contract.Loan) *int64
}{
	{"amountDue", []string{"due", "số tiền đến hạn"}, func(l contract.Loan) *int64 { return l.AmountDue }},
	{"amountPastDue", []string{"past due", "số tiền quá hạn"}, func(l contract.Loan) *int64 { return l.AmountPastDue }},
	{"totalOutstanding", []string{"outstanding", "tổng dư nợ"}, func(l contract.Loan) *int64 { return l.TotalOutstanding }},
	{"nextPaymentAmount", []string{"next payment"}, func(l contract.Loan) *int64 { return l.NextPaymentAmount }},
	{"loanAmount", []string{"số tiền vay"}, func(l contract.Loan) *int64 { return l.LoanAmount }},
}

// Expected is the lender's own amounts, by contract.
type Expected struct {
	rows       []*expectedRow
	byContract map[string]*expectedRow
	// withoutZeros finds the row of a contract whose leading zeros a spreadsheet has dropped.
	withoutZeros map[string]*expectedRow
}

type expectedRow struct {
	holder
	line    int
	amounts map[string]*big.Rat
	matched bool
}

// ParseExpected reads a CSV with a contractNumber column, at least one of amountColumns, and optionally a cuid.
func ParseExpected(name string, data []byte) (*Expected, error) {
	columns := []textfile.Column{
		{Name: "contractNumber", Aliases: []string{"contract", "số hợp đồng", "số HĐ"}},
		{Name: customerColumn.Name, Aliases: customerColumn.Aliases, Optional: true},
	}
	for _, column := range amountColumns {
		columns = append(columns, textfile.Column{Name: column.name, Aliases: column.aliases, Optional: true})
	}
	rows, err := textfile.Table(name, data, columns)
	if err != nil {
		return nil, err
	}
	marks := decimalMarks{}
	for row := range rows {
		for _, column := range amountColumns {
			marks.learn(row.Cells[column.name])
		}
	}
	expected := &Expected{byContract: map[string]*expectedRow{}, withoutZeros: map[string]*expectedRow{}}
	for row := range rows {
		if err := expected.add(row, marks); err != nil {
			return nil, textfile.Errorf(name, row.Line, "%w", err)
		}
	}
	if len(expected.Figures()) == 0 {
		return nil, textfile.Errorf(name, 0, "it has no amounts; give a column such as amountDue, amountPastDue or totalOutstanding")
	}
	return expected, nil
}

// Figures names the amounts that the file states. A column with another heading is not among them.
func (e *Expected) Figures() []string {
	var names []string
	for _, column := range amountColumns {
		if slices.ContainsFunc(e.rows, func(row *expectedRow) bool { return row.amounts[column.name] != nil }) {
			names = append(names, column.name)
		}
	}
	return names
}

func (e *Expected) add(row textfile.Row, marks decimalMarks) error {
	owner := holder{row.Cells["cuid"], row.Cells["contractNumber"]}
	if err := cmp.Or(row.Err, checkIntact(owner.cuid), checkIntact(owner.contract)); err != nil {
		return err
	}
	if owner.contract == "" {
		return errors.New("it has no contractNumber; remove the row if it is a total or a note")
	}
	if earlier := e.byContract[owner.contract]; earlier != nil {
		return fmt.Errorf("contract %s is also on line %d", owner.contract, earlier.line)
	}
	parsed := &expectedRow{holder: owner, line: row.Line, amounts: map[string]*big.Rat{}}
	for _, column := range amountColumns {
		cell := row.Cells[column.name]
		if cell == "" {
			continue
		}
		amount, err := marks.read(cell)
		if err != nil {
			return fmt.Errorf("%s: %w", column.name, err)
		}
		parsed.amounts[column.name] = amount
	}
	e.rows = append(e.rows, parsed)
	e.byContract[owner.contract] = parsed
	if bareNumber.MatchString(owner.contract) {
		e.withoutZeros[owner.contract] = parsed
	}
	return nil
}
