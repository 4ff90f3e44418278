// Package fineract replays saved replies of an Apache Fineract server: one client, and one of their loans.
package fineract

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"strings"

	"sovay/upstream-mocks/internal/service"
	"sovay/upstream-mocks/internal/textfile"
)

const root = "/fineract-provider/api/v1"

// savedNames are the files that a folder of replies holds, without their ".json".
var savedNames = []string{"client", "clientAccounts", "loanAccount", "loanAccountWithRepaymentSchedule", "loanAccountWithTransactions"}

// savedAssociations name the file that adds each association to a loan.
var savedAssociations = map[string]string{
	"repaymentSchedule": "loanAccountWithRepaymentSchedule",
	"transactions":      "loanAccountWithTransactions",
}

type reply map[string]json.RawMessage

// Mount serves the replies that a folder holds.
func Mount(mux *http.ServeMux, folder fs.FS) error {
	saved := map[string]reply{}
	for _, name := range savedNames {
		data, err := textfile.Read(folder, name+".json")
		if err != nil {
			return err
		}
		var fields reply
		if err := json.Unmarshal(data, &fields); err != nil {
			return fmt.Errorf("%s.json: %w", name, err)
		}
		saved[name] = fields
	}
	client := saved["client"]
	mux.HandleFunc(root+"/", func(w http.ResponseWriter, request *http.Request) {
		query := request.URL.Query()
		switch request.Method + " " + strings.TrimPrefix(request.URL.Path, root) {
		case "GET /clients":
			found := []reply{}
			if strings.Contains(string(client["externalId"]), query.Get("externalId")) {
				found = append(found, client)
			}
			service.WriteJSON(w, map[string]any{"totalFilteredRecords": len(found), "pageItems": found})
		case "GET /clients/" + string(client["id"]):
			service.WriteJSON(w, client)
		case "GET /clients/" + string(client["id"]) + "/accounts":
			service.WriteJSON(w, saved["clientAccounts"])
		case "GET /loans/" + string(saved["loanAccount"]["id"]):
			loan := maps.Clone(saved["loanAccount"])
			for association, name := range savedAssociations {
				if strings.Contains(query.Get("associations"), association) {
					maps.Copy(loan, saved[name])
				}
			}
			service.WriteJSON(w, loan)
		default:
			http.Error(w, `{"userMessageGlobalisationCode": "error.msg.resource.not.found"}`, http.StatusNotFound)
		}
	})
	return nil
}
