package web

import (
	"encoding/json"
	"html"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// buildHeader marks the app's page, which is the only reply to a navigation that the service worker keeps.
const buildHeader = "Sovay-Build"

// page fills in the app's HTML. It must hold nothing of a borrower, as the service worker keeps it for whoever comes next.
func (s *Site) page(w http.ResponseWriter, r *http.Request) {
	if s.index == nil {
		http.Error(w, "This program was built without the web app. Build it with `make build`.", http.StatusNotFound)
		return
	}
	current := s.Content.Current()
	site := s.describe(current)
	siteJSON, _ := json.Marshal(site) // The values are plain.
	language := preference(r, "language", "vi", "en")
	var login, pinPanel string
	if !site.Maintenance {
		fields := loginPageOf(site, language, r.Host)
		pinPanel = s.draw("pin", fields)
		if r.URL.Path == "/" {
			login = s.draw("page", fields)
		}
	}
	blanks := strings.NewReplacer(
		"%BRAND_NAME%", html.EscapeString(site.Name),
		"%BRAND_COLOUR%", current.Palette.Strong.String(),
		"%BUILD%", s.build,
		"%LANGUAGE%", language,
		"%SIZE%", preference(r, "size", "medium", "large", "small", "mini"),
		"%SITE%", html.EscapeString(string(siteJSON)),
		"%IDLE%", strconv.Itoa(site.IdleSeconds),
		"%LOGIN_PAGE%", login,
		"%PIN_PANEL%", pinPanel,
		brandPath, brandPath+"?v="+digest(paletteCSS(current.Palette)),
	)
	w.Header().Set(buildHeader, s.build)
	w.Header().Set("Vary", "Cookie")
	revalidated(w, r, "text/html; charset=utf-8", []byte(blanks.Replace(string(s.index))))
}

// preference reads a cookie that the app wrote, over HTTPS with a prefix. Any value but the known ones counts as the usual.
func preference(r *http.Request, name, usual string, others ...string) string {
	cookies := append(r.CookiesNamed("__Host-"+name), r.CookiesNamed(name)...)
	if len(cookies) > 0 && slices.Contains(others, cookies[0].Value) {
		return cookies[0].Value
	}
	return usual
}

// backToPage answers the login form of a browser that runs no script, without reading it.
func backToPage(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/", http.StatusSeeOther)
}
