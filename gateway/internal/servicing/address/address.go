// Package address finds today's wards: by name, or from an address as it was before July 2025.
package address

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/convert"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/vn"
)

const maxMatches = 50

var wardKind = regexp.MustCompile(`(?i)^(phường|xã|đặc khu) `)

// Lists is where the CRM keeps places.
type Lists interface {
	PresentAddresses(ctx context.Context) (contract.PresentAddresses, error)
	FormerAddresses(ctx context.Context) (contract.FormerAddresses, error)
}

// Service may be called by anybody: the lists are public.
type Service struct {
	present cached[country]
	former  cached[contract.FormerAddresses]
}

type country struct {
	provinces []contract.Province
	wards     []ward
}

type ward struct {
	contract.WardMatch
	name  vn.Words // without "phường" or "xã"
	whole vn.Words // the ward with its province, in both languages
}

// NewService reads the lists when they are first needed.
func NewService(lists Lists, now func() time.Time) *Service {
	present := func(ctx context.Context) (country, error) {
		read, err := lists.PresentAddresses(ctx)
		return index(read), err
	}
	return &Service{
		present: cached[country]{read: present, now: now},
		former:  cached[contract.FormerAddresses]{read: lists.FormerAddresses, now: now},
	}
}

func index(read contract.PresentAddresses) country {
	provinces := map[string]contract.Province{}
	for _, province := range read.Provinces {
		provinces[province.Code] = province
	}
	indexed := country{provinces: read.Provinces}
	for _, w := range read.Wards {
		province := provinces[w.ProvinceCode]
		match := contract.WardMatch{
			Code:         w.Code,
			Name:         w.Name,
			NameEn:       w.NameEn,
			ProvinceCode: w.ProvinceCode,
			ProvinceName: province.Name,
		}
		indexed.wards = append(indexed.wards, ward{
			WardMatch: match,
			name:      vn.SearchWords(wardKind.ReplaceAllString(vn.Tidy(w.Name), "")),
			whole:     vn.SearchWords(strings.Join([]string{w.Name, province.Name, w.NameEn, province.NameEn}, " ")),
		})
	}
	vn.SortByName(indexed.wards, func(w ward) string { return w.Name })
	return indexed
}

// Provinces lists today's provinces.
func (s *Service) Provinces(ctx context.Context) (contract.Places, error) {
	all, err := s.present.get(ctx)
	return places(all.provinces, func(p contract.Province) (string, string) { return p.Code, p.Name }), err
}

// Wards lists all of a province's wards in alphabetical order, or the best matches for what was typed.
func (s *Service) Wards(ctx context.Context, typed, provinceCode string) (contract.Wards, error) {
	all, err := s.present.get(ctx)
	query := vn.Places.Read(typed)
	ranked := vn.Rank(all.wards, func(w ward) int {
		if provinceCode != "" && w.ProvinceCode != provinceCode {
			return 0
		}
		return w.score(query)
	})
	if len(query.Words) > 0 {
		ranked = ranked[:min(len(ranked), maxMatches)]
	}
	return matches(ranked), err
}

// score puts first the ward whose name is all that was typed, then those whose name is a part of it.
func (w ward) score(query vn.Query) int {
	const named, namedExactly = 1000, 2000
	match := query.Match(w.whole)
	if !match.Whole() {
		return 0
	}
	score := 1 + match.Closeness + query.Match(w.name).Closeness
	switch {
	case !query.Words.HasPhrase(w.name):
		return score
	case w.name.HasPhrase(query.Words):
		return score + namedExactly
	}
	return score + named
}

// Ward gives the ward with a code, or fault.NotFound.
func (s *Service) Ward(ctx context.Context, code string) (contract.WardMatch, error) {
	all, err := s.present.get(ctx)
	if err != nil {
		return contract.WardMatch{}, err
	}
	if at := slices.IndexFunc(all.wards, func(w ward) bool { return w.Code == code }); at >= 0 {
		return all.wards[at].WardMatch, nil
	}
	return contract.WardMatch{}, fault.NotFound
}

func matches(wards []ward) contract.Wards {
	return contract.Wards{Wards: convert.Each(wards, func(w ward) contract.WardMatch { return w.WardMatch })}
}

// places lists each code once, in the order of the names.
func places[T any](items []T, describe func(T) (code, name string)) contract.Places {
	out := contract.Places{Places: []contract.Place{}}
	seen := map[string]bool{}
	for _, item := range items {
		code, name := describe(item)
		if !seen[code] {
			seen[code] = true
			out.Places = append(out.Places, contract.Place{Code: code, Name: name})
		}
	}
	vn.SortByName(out.Places, func(p contract.Place) string { return p.Name })
	return out
}
