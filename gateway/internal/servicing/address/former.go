package address

import (
	"context"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

type link = contract.FormerWardLink

// FormerProvinces lists the provinces that there were.
func (s *Service) FormerProvinces(ctx context.Context) (contract.Places, error) {
	links, err := s.links(ctx, func(link) bool { return true })
	return places(links, func(l link) (string, string) { return l.ProvinceCode, l.ProvinceName }), err
}

// FormerDistricts lists the districts of a former province.
func (s *Service) FormerDistricts(ctx context.Context, provinceCode string) (contract.Places, error) {
	if provinceCode == "" {
		return contract.Places{}, fault.Field("provinceCode", fault.Required)
	}
	links, err := s.links(ctx, func(l link) bool { return l.ProvinceCode == provinceCode })
	return places(links, func(l link) (string, string) { return l.DistrictCode, l.DistrictName }), err
}

// FormerWards lists the wards of a former district.
func (s *Service) FormerWards(ctx context.Context, districtCode string) (contract.Places, error) {
	if districtCode == "" {
		return contract.Places{}, fault.Field("districtCode", fault.Required)
	}
	links, err := s.links(ctx, func(l link) bool { return l.DistrictCode == districtCode && l.FormerWardCode != "" })
	return places(links, func(l link) (string, string) { return l.FormerWardCode, l.FormerWardName }), err
}

// Convert gives what a former ward became: several wards where it was split, and none where it is not known.
// An island district that had no wards converts by its own code.
func (s *Service) Convert(ctx context.Context, formerWardCode, formerDistrictCode string) (contract.Wards, error) {
	if formerWardCode == "" && formerDistrictCode == "" {
		return contract.Wards{}, fault.Field("formerWardCode", fault.Required)
	}
	links, err := s.links(ctx, func(l link) bool {
		return l.FormerWardCode == formerWardCode && (formerWardCode != "" || l.DistrictCode == formerDistrictCode)
	})
	if err != nil {
		return contract.Wards{}, err
	}
	all, err := s.present.get(ctx)
	var became []ward
	for i := range all.wards {
		if slices.ContainsFunc(links, func(l link) bool { return l.WardCode == all.wards[i].Code }) {
			became = append(became, all.wards[i])
		}
	}
	return matches(became), err
}

func (s *Service) links(ctx context.Context, wanted func(link) bool) (kept []link, err error) {
	all, err := s.former.get(ctx)
	for _, l := range all.Links {
		if wanted(l) {
			kept = append(kept, l)
		}
	}
	return kept, err
}
