package oidc

import (
	"crypto/rand"
	_ "embed"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"time"
)

const codeLifetime = time.Minute

type member struct {
	Login string
	May   string
	Roles []string
}

var staff = []member{
	{"demo-viewer", "Finds callers and reads their timelines", []string{"viewer"}},
	{"demo-agent", "Also unlocks, locks, resets passwords and removes devices", []string{"agent"}},
	{"demo-admin", "Also resolves requests, switches maintenance, exports and erases", []string{"admin"}},
	{"demo-outsider", "Has no role at the desk", []string{}},
}

func findMember(name string) (member, bool) {
	at := slices.IndexFunc(staff, func(m member) bool { return m.Login == name })
	if at < 0 {
		return member{}, false
	}
	return staff[at], true
}

// login is a member's choice, waiting for the client to exchange its code.
type login struct {
	member  member
	request url.Values
	expires time.Time
}

//go:embed chooser.html
var chooserPage string

var chooser = template.Must(template.New("chooser").Parse(chooserPage))

// authorize shows the staff, until login_hint names one. Then it sends the browser back with a code.
func (p *provider) authorize(w http.ResponseWriter, r *http.Request) {
	request := r.URL.Query()
	back, err := url.Parse(request.Get("redirect_uri"))
	if err != nil || back.Host == "" {
		refuse(w, "invalid_request", "redirect_uri must be a whole URL")
		return
	}
	if request.Get("response_type") != "code" || request.Get("code_challenge_method") != "S256" {
		refuse(w, "invalid_request", "ask for response_type=code, with code_challenge_method=S256")
		return
	}
	chosen, found := findMember(request.Get("login_hint"))
	if !found {
		request.Del("login_hint")
		_ = chooser.Execute(w, map[string]any{"Staff": staff, "Request": request}) // A caller that has gone needs no reply.
		return
	}
	answer := back.Query()
	answer.Set("code", p.newCode(chosen, request))
	answer.Set("state", request.Get("state"))
	back.RawQuery = answer.Encode()
	http.Redirect(w, r, back.String(), http.StatusSeeOther)
}

func (p *provider) newCode(chosen member, request url.Values) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.now()
	maps.DeleteFunc(p.logins, func(_ string, old login) bool { return now.After(old.expires) })
	code := rand.Text()
	p.logins[code] = login{member: chosen, request: request, expires: now.Add(codeLifetime)}
	return code
}

func (p *provider) spendCode(code string) (login, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	waiting, found := p.logins[code]
	delete(p.logins, code)
	return waiting, found && p.now().Before(waiting.expires)
}
