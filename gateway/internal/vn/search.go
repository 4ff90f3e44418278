package vn

import (
	"regexp"
	"slices"
	"strings"
)

var (
	abbreviations = map[string]string{
		"tp": "thanh pho", "tphcm": "ho chi minh", "hcm": "ho chi minh", "hcmc": "ho chi minh", "hn": "ha noi", "hanoi": "ha noi",
		"sg": "sai gon", "saigon": "sai gon", "p": "phuong", "x": "xa", "q": "quan", "h": "huyen", "tt": "thi tran", "tx": "thi xa",
		"dk": "dac khu", "hd": "hop dong", "mk": "mat khau", "sdt": "so dien thoai", "tk": "tai khoan", "cccd": "can cuoc",
		"cmnd": "can cuoc", "cn": "chi nhanh", "pgd": "phong giao dich",
	}
	gluedNumber = regexp.MustCompile(`^([pq])(\d+)$`)
	// "Quy Nhơn" and "Qui Nhơn" are one place, as are "Đắk Lắk" and "Đắc Lắc".
	finalY = regexp.MustCompile(`^(qu|[hklmstv])y$`)
)

// Words are a text prepared for searching.
type Words []string

// SearchWords folds a text and evens out its spellings.
func SearchWords(text string) Words {
	words := strings.Fields(Fold(text))
	for i, word := range words {
		if stem, found := strings.CutSuffix(word, "k"); found && len(word) > 2 {
			word = stem + "c"
		}
		words[i] = finalY.ReplaceAllString(word, "${1}i")
	}
	return words
}

// QueryWords is SearchWords for what somebody typed: it also spells abbreviations out.
func QueryWords(typed string) Words {
	var spelt []string
	for word := range strings.FieldsSeq(Fold(typed)) {
		for part := range strings.FieldsSeq(gluedNumber.ReplaceAllString(word, "$1 $2")) {
			if full, short := abbreviations[part]; short {
				part = full
			}
			spelt = append(spelt, part)
		}
	}
	return SearchWords(strings.Join(spelt, " "))
}

// Count is how many words of the query the text has. The last may be only begun.
func (w Words) Count(query Words) int {
	count := 0
	for i, wanted := range query {
		if slices.ContainsFunc(w, func(word string) bool {
			return word == wanted || (i == len(query)-1 && strings.HasPrefix(word, wanted))
		}) {
			count++
		}
	}
	return count
}

// HasPhrase tells whether the text has the query's words whole and in a row.
func (w Words) HasPhrase(query Words) bool {
	for start := 0; start+len(query) <= len(w); start++ {
		if slices.Equal(w[start:start+len(query)], query) {
			return true
		}
	}
	return false
}

// Rank keeps the items whose score is above zero, best first, and otherwise in their order.
func Rank[T any](items []T, score func(T) int) []T {
	type scored struct {
		item  T
		score int
	}
	var kept []scored
	for _, item := range items {
		if points := score(item); points > 0 {
			kept = append(kept, scored{item, points})
		}
	}
	slices.SortStableFunc(kept, func(a, b scored) int { return b.score - a.score })
	ranked := make([]T, len(kept))
	for i, entry := range kept {
		ranked[i] = entry.item
	}
	return ranked
}
