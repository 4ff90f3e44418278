// Package web serves the embedded app under the lender's brand.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
	"text/template"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
)

// `make build` puts the app here.
//
//go:embed all:dist
var embedded embed.FS

//go:embed sw.js
var serviceWorker []byte

const keptForGood = "public, max-age=31536000, immutable"

var tileOrigin = regexp.MustCompile(`^https?://[^/]+`)

// Options are the settings that the app is told of.
type Options struct {
	ClientToken    string
	Idle           time.Duration
	NewContactWait time.Duration
	// PlainHTTP does without what needs HTTPS, as a demo must.
	PlainHTTP bool
	// DemoCodesURL is where a demo's visitor reads their codes.
	DemoCodesURL string
	// PasskeyOrigins are the addresses on which passkeys work.
	PasskeyOrigins []string
	// Map has no URL where the offices have no map.
	Map contract.MapTiles
}

// Site answers everything outside /api.
type Site struct {
	Options     Options
	Content     *content.Folder
	Maintenance *atomic.Bool
	Unsupported func() []string
	Channels    func() []contract.Channel

	index []byte
	login *template.Template
	build string
}

// Handler builds the routes. Any path that is not a file gets the app, which has its own page for "not found".
func (s *Site) Handler() http.Handler {
	s.index, _ = embedded.ReadFile("dist/index.html") // Without it, page says how to build the app.
	login, _ := embedded.ReadFile("dist/login.html")
	s.login = template.Must(template.New("login").Parse(string(login)))
	s.build = digest(s.index)
	worker := bytes.ReplaceAll(serviceWorker, []byte("%BUILD%"), []byte(s.build))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", s.page)
	mux.HandleFunc("POST /{$}", backToPage)
	mux.HandleFunc("GET /assets/", asset)
	mux.HandleFunc("GET /site.json", s.siteJSON)
	mux.HandleFunc("GET "+brandPath, s.brandCSS)
	mux.HandleFunc("GET /manifest.webmanifest", s.manifest)
	mux.HandleFunc("GET /sw.js", func(w http.ResponseWriter, r *http.Request) {
		revalidated(w, r, "text/javascript; charset=utf-8", worker)
	})
	mux.HandleFunc("GET /icon-192.png", s.icon(192))
	mux.HandleFunc("GET /icon-512.png", s.icon(512))
	mux.HandleFunc("GET /favicon.ico", s.icon(192))
	mux.HandleFunc("GET "+content.PicturePath+"{name...}", s.picture)

	tiles := strings.Replace(tileOrigin.FindString(s.Options.Map.URL), "{s}", "*", 1)
	headers := map[string]string{
		"Content-Security-Policy": "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data: blob: " + tiles +
			"; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
		"X-Frame-Options":    "DENY",
		"Permissions-Policy": "geolocation=(self), camera=(), microphone=(), payment=()", "Cross-Origin-Resource-Policy": "same-origin",
	}
	if !s.Options.PlainHTTP { // This needs HTTPS.
		headers["Cross-Origin-Opener-Policy"] = "same-origin"
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range headers {
			w.Header().Set(name, value)
		}
		mux.ServeHTTP(w, r)
	})
}

// asset serves a file whose name holds its hash, so it can be kept for good. The build has compressed it already.
func asset(w http.ResponseWriter, r *http.Request) {
	for _, variant := range [][2]string{{"br", ".br"}, {"gzip", ".gz"}, {"", ""}} {
		if !strings.Contains(r.Header.Get("Accept-Encoding"), variant[0]) {
			continue
		}
		data, err := fs.ReadFile(embedded, "dist"+r.URL.Path+variant[1])
		if err != nil {
			continue
		}
		if variant[0] != "" {
			w.Header().Set("Content-Encoding", variant[0])
		}
		w.Header().Set("Vary", "Accept-Encoding")
		w.Header().Set("Cache-Control", keptForGood)
		serve(w, r, mime.TypeByExtension(path.Ext(r.URL.Path)), data)
		return
	}
	http.NotFound(w, r)
}

// revalidated serves what may change at any time.
func revalidated(w http.ResponseWriter, r *http.Request, contentType string, data []byte) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", `"`+digest(data)+`"`)
	serve(w, r, contentType, data)
}

func serve(w http.ResponseWriter, r *http.Request, contentType string, data []byte) {
	if contentType != "" {
		w.Header().Set("Content-Type", contentType)
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
