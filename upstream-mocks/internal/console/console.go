// Package console serves the QA console, which is built from webapp/console.
package console

import (
	"embed"
	"io/fs"
	"net/http"
)

//go:embed all:dist
var built embed.FS

// Mount serves the console's page and its assets.
func Mount(mux *http.ServeMux) {
	files, _ := fs.Sub(built, "dist") // The name is a valid path.
	for _, page := range []string{"GET /{$}", "GET /qa", "GET /qa/{$}"} {
		mux.HandleFunc(page, func(w http.ResponseWriter, request *http.Request) {
			http.ServeFileFS(w, request, files, "index.html")
		})
	}
	mux.Handle("GET /assets/", http.FileServerFS(files))
}
