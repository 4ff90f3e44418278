package qa

import (
	_ "embed"
	"html/template"
	"net/http"
	"slices"

	"sovay/upstream-mocks/internal/lender"
)

const inboxPageSize = 30

//go:embed inbox.html
var inboxSource string

var inboxPage = template.Must(template.New("inbox").Parse(inboxSource))

// Inbox is a page of the latest messages, with their codes.
func Inbox(books *lender.Lender) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		books.RLock()
		latest := slices.Clone(books.Messages[max(len(books.Messages)-inboxPageSize, 0):])
		books.RUnlock()
		slices.Reverse(latest)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = inboxPage.Execute(w, latest) // It fails only when the reader has gone.
	}
}
