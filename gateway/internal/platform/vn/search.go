package vn

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// respellings even out the ways in which one word is written. They apply alike to a text and to a query.
var respellings = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\b([pq])(\d)`), "$1 $2"},               // Q1, Q.1
	{regexp.MustCompile(`\b0+(\d)`), "$1"},                      // Phường 01, Phường 1
	{regexp.MustCompile(`(qu|[hklmstv])y([^e]|$)`), "${1}i$2"},  // Quy Nhơn, Qui Nhơn
	{regexp.MustCompile(`([aeiou])k([^aeiouyh]|$)`), "${1}c$2"}, // Đắk Lắk, Đắc Lắc
	{regexp.MustCompile(`(\w\w[^s\W])s\b`), "$1"},               // fees, fee
}

// Words are a text prepared for searching.
type Words []string

// SearchWords folds a text and evens out its spellings.
func SearchWords(text string) Words {
	folded := Fold(text)
	for _, rule := range respellings {
		folded = rule.pattern.ReplaceAllString(folded, rule.with)
	}
	return strings.Fields(folded)
}

// joined is the form in which phrases are compared, so that "Danang" is "Đà Nẵng" and "e-mail" is "email".
func (w Words) joined() string { return strings.Join(w, "") }

// HasPhrase tells whether the text has the phrase in whole words, wherever either of them puts its spaces.
func (w Words) HasPhrase(phrase Words) bool { return w.spells(phrase.joined()) }

func (w Words) spells(joined string) bool {
	for start := range w {
		rest := joined
		for _, word := range w[start:] {
			var fits bool
			rest, fits = strings.CutPrefix(rest, word)
			if !fits {
				break
			}
			// These two are English words, and no syllables: "do I" is not "đổi".
			if rest == "" && word != joined && (word == "i" || word == "a") {
				break
			}
			if rest == "" {
				return true
			}
		}
	}
	return false
}

// begins tells whether a word of the text starts with the letters.
func (w Words) begins(letters string) bool {
	return slices.ContainsFunc(w, func(word string) bool { return strings.HasPrefix(word, letters) })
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

// SortByName puts items in the order of the Vietnamese alphabet, with "Phường 2" before "Phường 10".
func SortByName[T any](items []T, name func(T) string) {
	alphabet := collate.New(language.Vietnamese, collate.Numeric)
	slices.SortStableFunc(items, func(a, b T) int { return alphabet.CompareString(name(a), name(b)) })
}
