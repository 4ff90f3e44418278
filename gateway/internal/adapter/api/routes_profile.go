package api

import "net/http"

func (s *Server) profileRoutes() {
	s.route(http.MethodGet, "/me", passwordOwing, result(s.Profile.CurrentUser))
	s.route(http.MethodGet, "/profile", loggedIn, result(s.Profile.Get))
	s.route(http.MethodPost, "/profile/contact-check", loggedIn, resultWithBody(s.Profile.CheckContactChange))
	s.route(http.MethodPut, "/preferences", loggedIn, resultWithBody(s.Profile.SetPreferences))

	s.route(http.MethodGet, "/profile/avatar", loggedIn, result(s.Profile.Avatar))
	s.route(http.MethodDelete, "/profile/avatar", loggedIn, action(s.Profile.RemoveAvatar))
	s.route(http.MethodPut, "/profile/avatar", loggedIn, func(r *request) (any, error) {
		form, err := r.upload()
		if err != nil {
			return nil, err
		}
		return s.Profile.SetAvatar(r.ctx, r.caller, form.take("photo"))
	})

	s.route(http.MethodGet, "/notifications", loggedIn, func(r *request) (any, error) {
		return s.Profile.Notifications(r.ctx, r.caller, r.QueryParam("page"))
	})
	s.route(http.MethodPost, "/notifications/read", loggedIn, actionWithBody(s.Profile.MarkRead))
	s.route(http.MethodGet, "/notifications/channels", loggedIn, result(s.Profile.Channels))
	s.route(http.MethodPut, "/notifications/channels", loggedIn, resultWithBody(s.Profile.SetChannels))

	s.route(http.MethodGet, "/consent", loggedIn, result(s.Consent.Own))
	s.route(http.MethodPut, "/consent", loggedIn, resultWithBody(s.Consent.SetOwn))
}
