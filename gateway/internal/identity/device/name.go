package device

import (
	"cmp"
	"strings"

	"sovay/gateway/internal/platform/fault"
)

// marks pair a piece of a User-Agent with a name. The first match wins, as browsers claim to be one another.
type marks [][2]string

var (
	browsers = marks{
		{"Zalo", "Zalo"}, {"FBAN", "Facebook"}, {"FBAV", "Facebook"}, {"coc_coc", "Cốc Cốc"},
		{"SamsungBrowser", "Samsung Internet"}, {"Edg", "Edge"}, {"OPR/", "Opera"},
		{"Firefox", "Firefox"}, {"FxiOS", "Firefox"}, {"CriOS", "Chrome"}, {"Chrome", "Chrome"}, {"Safari", "Safari"},
	}
	systems = marks{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"CrOS", "ChromeOS"}, {"Linux", "Linux"},
	}
)

// Name is a readable name, such as "Chrome, Android", or empty for an unknown kind of device.
// It holds none of the client's own text, so it is safe in a message.
func Name(userAgent string) string {
	var parts []string
	for _, table := range []marks{browsers, systems} {
		for _, mark := range table {
			if strings.Contains(userAgent, mark[0]) {
				parts = append(parts, mark[1])
				break
			}
		}
	}
	return strings.Join(parts, ", ")
}

// Label is a Name as people read it, which is never empty.
func Label(name, language string) string {
	return cmp.Or(name, fault.Because("unknown_device").In(language))
}
