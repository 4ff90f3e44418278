package web

import (
	"regexp"
	"slices"
	"strings"

	"sovay/gateway/internal/contract"
)

var undialled = regexp.MustCompile(`[^\d+]`)

// loginPage fills the template that webapp/build/loginTemplate.tsx draws from the app's own components.
// The app takes the page over only if it would have drawn the same, so these fields follow its rules.
type loginPage struct {
	English       bool
	IdentityCheck bool
	Passkeys      bool
	Demo          string
	Pages         []pageLink
	Name          string
	LegalName     string
	LogoURL       string
	Hotline       string
	Dialled       string
}

type pageLink struct {
	ID    string
	Title string
}

func loginPageOf(site contract.Site, language, host string) loginPage {
	page := loginPage{
		English:       language == "en",
		IdentityCheck: !slices.Contains(site.Unsupported, "findCustomer"),
		Passkeys:      slices.ContainsFunc(site.PasskeyOrigins, func(origin string) bool { return strings.HasSuffix(origin, "://"+host) }),
		Demo:          site.DemoCodesURL,
		Name:          site.Name,
		LegalName:     site.LegalName,
		LogoURL:       site.LogoURL,
		Hotline:       site.Hotline,
		Dialled:       undialled.ReplaceAllString(site.Hotline, ""),
	}
	for _, link := range site.Pages {
		title := link.Title.Vi
		if page.English {
			title = link.Title.En
		}
		page.Pages = append(page.Pages, pageLink{ID: link.ID, Title: title})
	}
	return page
}

// draw uses text/template, since html/template would drop the comments by which React finds its way.
// The template escapes every field.
func (s *Site) draw(part string, page loginPage) string {
	var drawn strings.Builder
	if err := s.login.ExecuteTemplate(&drawn, part, page); err != nil {
		panic(err) // The template was built with this program.
	}
	return drawn.String()
}
