package vn

import (
	"regexp"
	"strings"

	"sovay/gateway/internal/platform/fault"
)

var emailPattern = regexp.MustCompile("^[\\w!#$%&'*+/=?^`{|}~-]+(\\.[\\w!#$%&'*+/=?^`{|}~-]+)*" +
	"@([a-z0-9]([a-z0-9-]*[a-z0-9])?\\.)+[a-z][a-z0-9-]+$")

// ParsePhone gives a Vietnamese number in national form, such as 0901234567.
func ParsePhone(typed string) (string, error) {
	phone := without(Plain(typed), " .-()")
	for _, prefix := range []string{"+84", "0084", "84"} {
		if rest, found := strings.CutPrefix(phone, prefix); found {
			phone = "0" + strings.TrimPrefix(rest, "0")
			break
		}
	}
	if !allDigits(phone) || phone[0] != '0' || len(phone) < 10 || len(phone) > 12 || phone[1] == '0' {
		return "", fault.Because("phone")
	}
	return phone, nil
}

var retiredPhonePattern = regexp.MustCompile(`^01\d{9}$`)

// IsRetiredPhone knows, in national form, the 11-digit mobile numbers that were shortened to 10 digits in 2018.
// A record that still holds one has not been confirmed since, so today's form of it may be a stranger's.
func IsRetiredPhone(phone string) bool { return retiredPhonePattern.MatchString(phone) }

// ParseEmail gives an address in lower case.
func ParseEmail(typed string) (string, error) {
	email := strings.ToLower(Plain(typed))
	if len(email) > 254 || !emailPattern.MatchString(email) {
		return "", fault.Because("email")
	}
	return email, nil
}

// Mask hides all of a phone or e-mail address but enough for its owner to know it.
func Mask(contact string) string {
	if local, domain, isEmail := strings.Cut(contact, "@"); isEmail {
		letters := []rune(local)
		return string(letters[:min(len(letters)/2, 2)]) + "***@" + domain
	}
	hidden := max(len(contact)-3, len(contact)/2)
	return strings.Repeat("*", hidden) + contact[hidden:]
}
