package operations

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"mime/multipart"
	"os"
	"strings"
	"testing"
	"time"

	"sovay/gateway/test/rig"
)

func TestMakeSample(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower().WithPIN()
	var pic, body bytes.Buffer
	png.Encode(&pic, image.NewGray(image.Rect(0, 0, 8, 8)))
	form := multipart.NewWriter(&body)
	form.WriteField("photo", pic.String())
	form.Close()
	b.With(J{"Content-Type": form.FormDataContentType()}).Put("/profile/avatar", body.String()).OK()
	b.Put("/quick-view", J{"enabled": true}).OK()
	b.Put("/preferences", J{"language": "en"}).OK()
	b.Get("/loans").OK()
	s := sample{DeviceID: b.ID, Cookie: b.Cookie, Token: b.Token, Strings: map[string][]byte{}, SortedSets: map[string]map[string]float64{}}
	s.Submission = b.Submit(apply, "sample-key", b.Application()).OK().Text("reference")
	s.AvatarURL = b.Get("/profile/avatar").Text("dataUrl")
	s.At = time.Now().UTC().Add(time.Second).Truncate(time.Second)
	for key, value := range w.Redis.Strings() {
		if w.Redis.Client.Type(t.Context(), key).Val() == "zset" {
			s.SortedSets[key] = map[string]float64{}
			for _, z := range w.Redis.Client.ZRangeWithScores(t.Context(), key, 0, -1).Val() {
				s.SortedSets[key][z.Member.(string)] = z.Score
			}
		} else if !strings.Contains(key, ":commit:") {
			s.Strings[key] = []byte(value)
		}
	}
	data, _ := json.MarshalIndent(s, "", "  ")
	os.WriteFile("testdata/redis-v1.json", append(data, '\n'), 0o644)
	w.Sovay("accounts", "export", "testdata/export-v1.jsonl")
}
