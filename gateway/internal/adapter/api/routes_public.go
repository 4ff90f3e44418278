package api

import (
	"net/http"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
)

func (s *Server) publicRoutes() {
	get := func(path string, handle handler) { s.route(http.MethodGet, path, public, handle) }
	places := s.Addresses
	site := s.Content

	get("/addresses/provinces", func(r *request) (any, error) { return places.Provinces(r.ctx) })
	get("/addresses/wards", func(r *request) (any, error) {
		return places.Wards(r.ctx, r.QueryParam("q"), r.QueryParam("provinceCode"))
	})
	get("/addresses/former-provinces", func(r *request) (any, error) { return places.FormerProvinces(r.ctx) })
	get("/addresses/former-districts", func(r *request) (any, error) {
		return places.FormerDistricts(r.ctx, r.QueryParam("provinceCode"))
	})
	get("/addresses/former-wards", func(r *request) (any, error) {
		return places.FormerWards(r.ctx, r.QueryParam("districtCode"))
	})
	get("/addresses/convert", func(r *request) (any, error) {
		return places.Convert(r.ctx, r.QueryParam("formerWardCode"), r.QueryParam("formerDistrictCode"))
	})

	get("/faq", func(r *request) (any, error) { return site.Current().FAQ(r.caller.Language), nil })
	get("/faq/search", func(r *request) (any, error) { return site.Current().SearchFAQ(r.QueryParam("q"), r.caller.Language) })
	get("/tutorials", func(r *request) (any, error) { return site.Current().Tutorials(r.caller.Language), nil })
	get("/pages/:id", func(r *request) (any, error) { return site.Current().Page(r.param("id"), r.caller.Language) })
	get("/contact", func(r *request) (any, error) { return site.Current().Contact(r.caller.Language), nil })
	get("/offices", func(r *request) (any, error) {
		return site.Current().Offices(content.OfficeQuery{
			Text: r.QueryParam("q"), Region: r.QueryParam("region"), Province: r.QueryParam("province"), Kind: r.QueryParam("kind"),
			Latitude: r.QueryParam("latitude"), Longitude: r.QueryParam("longitude"),
		}, r.caller.Language)
	})
	s.route(http.MethodPost, "/contact", public, resultWithKey(s.Enquiries.Send))

	s.route(http.MethodGet, "/consent/:link", withCookie, func(r *request) (any, error) {
		return s.Consent.Open(r.ctx, r.caller.Visitor, r.param("link"))
	})
	s.route(http.MethodPost, "/consent/:link", public, withBody(func(r *request, in contract.ConsentLinkInput) (any, error) {
		return s.Consent.Answer(r.ctx, r.caller.Visitor, r.param("link"), in)
	}))
	s.route(http.MethodPost, "/consent/:link/interest", public, withBody(func(r *request, in contract.InterestInput) (any, error) {
		return s.Consent.TellInterest(r.ctx, r.caller.Visitor, r.param("link"), in)
	}))
}
