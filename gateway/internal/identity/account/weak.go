package account

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"github.com/ccojocar/zxcvbn-go/data"

	"sovay/gateway/internal/platform/vn"
)

// localWords are what people in Vietnam, and administrators everywhere, build weak passwords on.
const localWords = `matkhau matkhaumoi vietnam hanoi saigon anhyeuem emyeuanh yeuem khongbiet khongco xinchao
	nguyen tran pham hoang huynh danang hochiminh tphcm haiphong cantho taikhoan dangnhap hanhphuc mayman
	admin administrator welcome changeme letmein user test qwerty qwe asd zxc qaz qazwsx abc abcd abcde abcdef a aa pass`

var (
	// A word between digits and symbols, which is how a weak password gets past the rules on kinds of character.
	dressedWord = regexp.MustCompile(`^([^a-z]*)([a-z](?:.*[a-z])?)([^a-z]*)$`)
	easyNumber  = regexp.MustCompile(`^(\d{0,2}|(19|20)\d\d|0+|1+|6+|8+|9+|(123)+|(12)+|(68)+|` +
		`112233|102030|147258(369)?|159753|1314|007)$`)
	notDigits = regexp.MustCompile(`\D`)
	unleet    = strings.NewReplacer("@", "a", "4", "a", "0", "o", "$", "s", "5", "s", "3", "e", "1", "i", "!", "i")
)

var commonWords = sync.OnceValue(func() map[string]bool {
	var leaked struct{ List []string }
	if err := json.Unmarshal(data.MustAsset("data/Passwords.json"), &leaked); err != nil {
		panic(err)
	}
	words := map[string]bool{}
	for _, word := range append(leaked.List, strings.Fields(localWords)...) {
		words[word] = true
	}
	return words
})

// isCommon spots a keyboard walk, a much-used password or the lender's name,
// also when it is dressed up as P@ssw0rd or Matkhau@123.
func isCommon(password, lender string) bool {
	lower := strings.ToLower(vn.Unaccent(password))
	if isWalk(lower) || commonWords()[squeezed(lower)] {
		return true
	}
	parts := dressedWord.FindStringSubmatch(lower)
	if parts == nil {
		return false
	}
	before, word, after := parts[1], parts[2], parts[3]
	if isEasyNumber(before+after) && isCommonWord(word, lender) {
		return true
	}
	// What stands before the word may be its first letter, as in @dmin123.
	return isEasyNumber(after) && isCommonWord(before+word, lender)
}

func isEasyNumber(dressing string) bool {
	number := notDigits.ReplaceAllString(dressing, "")
	return easyNumber.MatchString(number) || strings.Contains("01234567890 9876543210", number)
}

// isCommonWord reads look-alike digits and symbols as letters, and also passes over separators.
func isCommonWord(word, lender string) bool {
	for _, spelling := range []string{unleet.Replace(word), unleet.Replace(strings.ReplaceAll(word, "1", "l")), word} {
		if plain := squeezed(spelling); commonWords()[plain] || plain == squeezed(lender) {
			return true
		}
	}
	return false
}

func squeezed(text string) string { return strings.ReplaceAll(vn.Fold(text), " ", "") }
