package push

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// BrowserHosts are the push services of the Chromium browsers, Firefox, Safari and Edge.
func BrowserHosts() []string {
	return []string{"fcm.googleapis.com", "updates.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com"}
}

// parseHost reads a host, which is reached by HTTPS, or an origin. A leading "*." stands for any subdomain.
func parseHost(entry string) (*url.URL, error) {
	origin := entry
	if !strings.Contains(entry, "://") {
		origin = "https://" + entry
	}
	parsed, err := url.Parse(strings.ToLower(strings.TrimSuffix(origin, "/")))
	bare := err == nil && parsed.Host != "" && parsed.User == nil && parsed.Path == "" && parsed.RawQuery == ""
	isWeb := bare && (parsed.Scheme == "https" || parsed.Scheme == "http")
	if !isWeb || strings.Contains(strings.TrimPrefix(parsed.Host, "*."), "*") {
		return nil, fmt.Errorf("%q should be a host, such as push.example.com or *.push.example.com", entry)
	}
	return parsed, nil
}

// CheckHost says what is wrong with an entry of the hosts.
func CheckHost(entry string) error {
	_, err := parseHost(entry)
	return err
}

func allows(hosts []string, endpoint *url.URL) bool {
	host := strings.ToLower(endpoint.Host)
	return slices.ContainsFunc(hosts, func(entry string) bool {
		listed, err := parseHost(entry)
		if err != nil || endpoint.Scheme != listed.Scheme || endpoint.User != nil {
			return false
		}
		domain, wild := strings.CutPrefix(listed.Host, "*")
		return host == listed.Host || (wild && strings.HasSuffix(host, domain))
	})
}
