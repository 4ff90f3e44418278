package reconcile

import (
	"strings"

	"sovay/gateway/internal/platform/textfile"
)

var customerColumn = textfile.Column{
	Name:    "cuid",
	Aliases: []string{"customer", "customer id", "client id", "cif", "mã khách hàng", "mã KH"},
}

// ParseCustomers reads customer ids, one to a line or in a table's cuid column. A repeated id counts once.
func ParseCustomers(name string, data []byte) ([]string, error) {
	text, err := textfile.Decode(name, data)
	if err != nil {
		return nil, err
	}
	columns := []textfile.Column{customerColumn}
	addedLines := 0
	rows, err := textfile.Table(name, data, columns)
	if err != nil {
		// A bare list is a table whose header was left out.
		addedLines = 1
		rows, err = textfile.Table(name, []byte("cuid\n"+text), columns)
	}
	if err != nil {
		return nil, err
	}
	var cuids []string
	seen := map[string]bool{}
	for row := range rows {
		line := row.Line - addedLines
		cuid := strings.TrimRight(row.Cells["cuid"], "; ")
		if row.Err != nil || strings.ContainsAny(cuid, " ;") {
			return nil, textfile.Errorf(name, line, `this is not one customer id; write one to a line, or head their column "cuid"`)
		}
		if err := checkIntact(cuid); err != nil {
			return nil, textfile.Errorf(name, line, "%w", err)
		}
		if cuid != "" && !seen[cuid] {
			seen[cuid] = true
			cuids = append(cuids, cuid)
		}
	}
	if len(cuids) == 0 {
		return nil, textfile.Errorf(name, 0, "it has no customer ids")
	}
	return cuids, nil
}
