package web

import (
	"encoding/json"
	"fmt"
	"math"
	"mime"
	"net/http"
	"path"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
)

const brandPath = "/brand.css"

func (s *Site) siteJSON(w http.ResponseWriter, r *http.Request) {
	serveJSON(w, r, "application/json", s.describe(s.Content.Current()))
}

// describe gives all that the app is told before its first call.
func (s *Site) describe(current *content.Content) contract.Site {
	site := current.Site()
	site.Build = s.build
	site.Maintenance = s.Maintenance.Load()
	site.Unsupported = append([]string{}, s.Unsupported()...)
	site.Channels = s.Channels()
	site.ClientToken = s.Options.ClientToken
	site.IdleSeconds = int(s.Options.Idle.Seconds())
	site.NewContactWaitHours = int(math.Ceil(s.Options.NewContactWait.Hours()))
	site.DemoCodesURL = s.Options.DemoCodesURL
	site.PasskeyOrigins = s.Options.PasskeyOrigins
	if s.Options.Map.URL != "" {
		site.Map = &s.Options.Map
	}
	return site
}

// brandCSS can be kept for good under the version that the page names, so that a return visit does not wait for it.
func (s *Site) brandCSS(w http.ResponseWriter, r *http.Request) {
	const contentType = "text/css; charset=utf-8"
	css := paletteCSS(s.Content.Current().Palette)
	if r.URL.Query().Get("v") != digest(css) {
		revalidated(w, r, contentType, css)
		return
	}
	w.Header().Set("Cache-Control", keptForGood)
	serve(w, r, contentType, css)
}

func paletteCSS(p content.Palette) []byte {
	css := fmt.Appendf(nil, ":root{--brand:%s;--brand-fill:%s;%s}\n", p.Brand, p.Strong, shadesCSS(p.Shades))
	return fmt.Appendf(css, "@media screen and (prefers-color-scheme:dark){:root{%s}}\n", shadesCSS(p.Dark))
}

func shadesCSS(shades content.Shades) string {
	return fmt.Sprintf("--brand-strong:%s;--brand-deep:%s;--brand-soft:%s", shades.Strong, shades.Deep, shades.Soft)
}

func (s *Site) manifest(w http.ResponseWriter, r *http.Request) {
	current := s.Content.Current()
	serveJSON(w, r, "application/manifest+json", map[string]any{
		"id": "/", "name": current.Brand.Name, "short_name": current.Brand.Name, "lang": "vi", "start_url": "/", "display": "standalone",
		"theme_color": current.Palette.Strong.String(), "background_color": "#ffffff",
		"icons": []map[string]string{
			{"src": "/icon-192.png", "sizes": "192x192", "type": "image/png"}, {"src": "/icon-512.png", "sizes": "512x512", "type": "image/png"},
		},
	})
}

func (s *Site) icon(size int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		revalidated(w, r, "image/png", s.Content.Current().Icons[size])
	}
}

// picture serves only what the content files name. The sandbox stops script in an SVG that is opened by itself.
func (s *Site) picture(w http.ResponseWriter, r *http.Request) {
	data, named := s.Content.Current().Pictures[r.PathValue("name")]
	if !named {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'; sandbox")
	revalidated(w, r, mime.TypeByExtension(path.Ext(r.URL.Path)), data)
}

func serveJSON(w http.ResponseWriter, r *http.Request, contentType string, value any) {
	data, _ := json.Marshal(value) // The values are plain.
	revalidated(w, r, contentType, data)
}
