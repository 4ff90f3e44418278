package api

import (
	"io"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

func TestOnlyTheLoginPageComesWithItsForm(t *testing.T) {
	w := rig.New(t)
	_, page, _ := rig.Fetch(t, w.URL+"/")
	require.Regexp(t, `<form[^>]* method="post"`, page)
	require.Regexp(t, `(?i)autocomplete="current-password"`, page)
	require.Contains(t, page, "Sen Vàng không bao giờ")
	require.NotRegexp(t, `%[A-Z_]{4,}%|@@|{{|<script[^>]*>[^<]| style=`, page)

	_, page, _ = rig.Fetch(t, w.URL+"/customer/setting")
	require.NotContains(t, page, `name="password"`)
}

func TestThePageTakesOnlyKnownPreferencesFromCookies(t *testing.T) {
	w := rig.New(t)
	for cookie, want := range map[string]string{
		"language=en; size=large":         `<html lang="en" data-size="large"`,
		"language=vi; __Host-language=en": `<html lang="en" data-size="medium"`,
		"language=fr; size=<b>":           `<html lang="vi" data-size="medium"`,
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, w.URL, nil)
		require.NoError(t, err)
		request.Header.Set("Cookie", cookie)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		page, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		require.Contains(t, string(page), want, cookie)
	}
}

func TestOnlyThePresentVersionOfTheBrandsColoursIsKeptForGood(t *testing.T) {
	w := rig.New(t)
	_, page, _ := rig.Fetch(t, w.URL+"/")
	_, _, header := rig.Fetch(t, w.URL+regexp.MustCompile(`/brand\.css\?v=\w+`).FindString(page))
	require.Contains(t, header.Get("Cache-Control"), "immutable")
	for _, path := range []string{"/brand.css", "/brand.css?v=another"} {
		_, _, header = rig.Fetch(t, w.URL+path)
		require.Equal(t, "no-cache", header.Get("Cache-Control"), path)
	}
}
