package api

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

func TestTheFAQSearchIgnoresAccentsAndRanksQuestionsFirst(t *testing.T) {
	phone := rig.New(t).Phone()
	for _, typed := range []string{"tat toan", "TẤT TOÁN"} {
		require.Contains(t, strings.ToLower(phone.Get("/faq/search?q="+url.QueryEscape(typed)).Text("questions.0.question")), "tất toán")
	}
	phone.Get("/faq/search?q=zzzz").Has(J{"questions": []J{}})
	for _, language := range []string{"vi", "en"} {
		speaker := phone.With(J{"Accept-Language": language})
		for _, keyword := range speaker.Get("/faq").Get("keywordCommons").Array() {
			require.NotEmpty(t, speaker.Get("/faq/search?q="+url.QueryEscape(keyword.Str)).Get("questions").Array(), keyword.Str)
		}
		require.NotEmpty(t, speaker.Get("/tutorials").Text("tutorials.0.steps.0.html"))
	}
}

func TestOfficesComeNearestFirst(t *testing.T) {
	phone := rig.New(t).Phone()
	phone.Get("/offices?latitude=21.03&longitude=105.85").Has(J{"offices.0.region": "north"})
	phone.Get("/offices?latitude=10.77&longitude=106.70").Has(J{"offices.0.region": "south"})
	require.Contains(t, phone.Get("/offices?q=da+nang").Text("offices.0.province"), "Đà Nẵng")
	require.NotContains(t, phone.Get("/offices?region=north").Get("offices.#.region").Raw, "south")
	phone.Get("/offices?latitude=north&longitude=105").Faults("latitude")
}

func TestAContactMessageIsSentOnceWithACaptchaAndALimit(t *testing.T) {
	w := rig.New(t)
	phone := w.Phone()
	message := func() J {
		return J{
			"fullName": "Nguyễn  Thị Hồng ", "email": " an@Example.COM ", "title": "Hỏi về <lãi>", "content": "Lãi suất là bao nhiêu?\nCảm ơn.",
			"captcha": w.QA("POST", "/captcha", nil).Get("captcha").Str,
		}
	}
	require.False(t, phone.Submit("/contact", "contact-key-0", rig.With(message(), J{"captcha": "guess"})).Succeeded())
	first := message()
	for range 2 {
		phone.Submit("/contact", "contact-key-1", first).Has(J{"status": "submitted"})
	}
	require.JSONEq(t, `[{"fullName":"Nguyễn Thị Hồng","title":"Hỏi về <lãi>","content":"Lãi suất là bao nhiêu?\nCảm ơn."}]`,
		w.Mocks.QA("GET", "/contact-messages?email=an@example.com", nil).Get("#.{fullName,title,content}").Raw)
	for i := 2; i <= 3; i++ {
		phone.Submit("/contact", fmt.Sprint("contact-key-", i), message()).OK()
	}
	phone.Submit("/contact", "contact-key-4", message()).Is(429, "RATE_LIMITED")
}

func TestMaintenanceNeedsNoRestart(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower()
	turn := func(state string) {
		printed, code := w.Sovay("maintenance", state)
		require.Zero(t, code, printed)
		w.App.Refresh(t.Context())
	}
	turn("on")
	b.Get("/loans").Is(503, "MAINTENANCE")
	turn("off")
	b.Get("/loans").OK()
}
