package operations

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/app/backup"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/test/rig"
)

func isWhole(b *rig.Borrower, s sample) {
	b.PINLogin(rig.PIN).Has(J{"user.username": "khach00001", "user.quickView": true, "user.preferences.language": "en"})
	b.Get("/profile/avatar").Has(J{"dataUrl": s.AvatarURL})
	b.Login(rig.Password).Has(J{"is_verify": true})
	b.Post("/registration/username", J{"username": "khach00001"}).Is(200, "USERNAME_TAKEN")
}

func TestRedisDataOfRelease1Opens(t *testing.T) {
	w := rig.New(t)
	s := readSample(t, "testdata/redis-v1.json")
	b := s.holder(w)
	s.copyTo(t, w.Redis)
	b.Submit(rig.Apply, "sample-key", b.Application()).Has(J{"reference": s.Submission})
	require.Empty(t, w.Mocks.Requests(b.Who))
	w.Mocks.Fault("loan", "closed")
	b.Get("/loans").Has(J{"stale": true, "loans.0.loanAmount": 30_000_000})
	isWhole(b, s)
}

func TestAnExportOfRelease1Opens(t *testing.T) {
	w := rig.New(t)
	s := readSample(t, "testdata/redis-v1.json")
	b := s.holder(w)
	said, code := w.Sovay("accounts", "import", "testdata/export-v1.jsonl")
	require.Zero(t, code, said)
	isWhole(b, s)
}

// withRelease3Data opens the sample that makeSample wrote for release 3, and ends its maintenance.
func withRelease3Data(t *testing.T) (sampleWorld, *rig.Borrower, sample) {
	w := newSampleWorld(t)
	s := readSample(t, "testdata/redis-v1-release3.json")
	b := s.holder(w.World)
	s.copyTo(t, w.Redis)
	closed, err := w.App.Store.Maintenance(t.Context())
	require.NoError(t, err)
	require.True(t, closed)
	require.NoError(t, w.App.Store.SetMaintenance(t.Context(), false))
	return w, b, s
}

// pushTo is the address and the secret of the sample's browser.
const pushTo = "https://push.example/sample c2FtcGxlLWF1dGgtMDAwMQ "

// remindOn sends the reminders of a day in July, and gives all pushes so far.
func (w sampleWorld) remindOn(day int, b *rig.Borrower) string {
	round := reminding{World: w.World}
	round.goTo(july(day, 10), b)
	round.remind()
	return w.pushes.String()
}

func TestABorrowersRecordsOfRelease3Open(t *testing.T) {
	w, b, s := withRelease3Data(t)
	b.Submit(rig.Apply, "sample-key", b.Application()).Has(J{"reference": s.Submission})
	require.Empty(t, w.Mocks.Requests(b.Who))
	b.Get("/requests?type=contact_message").Has(J{"requests.0.asked": "Phí"})
	b.Get("/reminders").Has(J{"push": true, "sms": true})

	w.Mocks.Fault("loan", "closed")
	b.Get("/loans").Has(J{"stale": true, "loans.0.loanAmount": 30_000_000, "loans.0.received.amount": 500_000})
	b.Get("/loans/HD-00001/schedule").Has(J{"stale": true, "instalments.#": 24, "instalments.5.total": 1_586_133})
	b.Get("/loans/HD-00001/payments").Has(J{"stale": true, "payments.#": 5, "payments.0.amount": 1_586_133})
	w.QA("POST", "/payment-notices", J{"cuid": b.Who.CUID, "contractNumber": b.Who.Contract, "amount": 70_000})
	b.Get("/loans").Has(J{"loans.0.received.amount": 570_000})

	b.PINLogin(rig.PIN).Has(J{"user.username": "khach00001"})
	b.PasskeyLogin(s.Passkey).Has(J{"user.username": "khach00001"})
	w.Holding(rig.Customer{Username: unknownName}).Login(rig.Password).Is(401, "CAPTCHA_REQUIRED")
}

func TestTheHistoryOfRelease3Opens(t *testing.T) {
	w, _, _ := withRelease3Data(t)
	w.Desk().As("viewer", "GET", "/accounts/C00001/events", nil).Has(J{
		`#(kind=="unlocked_by_staff").[actor.name,reason]`: []string{"the-agent", "Phiếu hỗ trợ 4711"},
		`#(kind=="account_viewed").[actor.name,at]`:        []string{"the-viewer", "2026-07-12T02:00:00.12661472Z"},
		`#(kind=="logged_in")#.details.method`:             []string{"password", "code"},
		`#(kind=="request_sent")#.details.type`:            []string{"contact_message", "additional_loan"},
	})
}

func TestTheParcelsOfRelease3AreDelivered(t *testing.T) {
	w, b, s := withRelease3Data(t)
	w.Wait(longestBackoff)
	w.Deliver()
	notices := fmt.Sprint(w.Mocks.Messages(b.Who.Phone))
	require.Contains(t, notices, "vừa thêm khóa truy cập")
	require.Contains(t, notices, "yêu cầu vay 20.000.000 VND của bạn lúc 09:00 12/07/2026")
	require.Equal(t, pushTo+"Đã nhận được thanh toán\n", w.pushes.String())
	messages := w.Mocks.QA("GET", "/contact-messages?email="+b.Who.Email, nil)
	require.JSONEq(t, `[["C00001", "[HD-00001] Phí", "Phí gì?"]]`, messages.Get("#.[cuid,title,content]").Raw)
	interests := w.Mocks.QA("GET", "/interests?link="+s.ConsentLink, nil)
	require.JSONEq(t, `[["TET-2027", "Nguyễn Thị Thử", "0901000001"]]`, interests.Get("#.[campaign,fullName,phone]").Raw)

	w.Wait(25 * time.Hour)
	w.Deliver()
	require.Contains(t, fetched(t, w.AdminURL+"/metrics"), `sovay_payment_notices_total{outcome="unposted"} 1`)
	requireQueued(w.World, 0)
}

// forget deletes one of the borrower's keys.
func (w sampleWorld) forget(b *rig.Borrower, kind string) {
	deleted := w.Redis.Client.Del(w.T.Context(), "sv1:{"+borrower.Tag(b.Who.CUID)+"}:"+kind).Val()
	require.EqualValues(w.T, 1, deleted)
}

func TestTheRosterOfRelease3GoesOn(t *testing.T) {
	w, b, _ := withRelease3Data(t)
	w.forget(b, "payments") // A payment that is being posted holds reminders back.
	require.Equal(t, pushTo+todayTitle+"\n", w.remindOn(15, b))
}

func TestAReminderThatRelease3SentIsNotRepeated(t *testing.T) {
	w, b, _ := withRelease3Data(t)
	w.forget(b, "payments")
	anotherTurn := func() string {
		require.NoError(t, w.App.Store.Enrol(t.Context(), borrower.Tag(b.Who.CUID), july(12, 0)))
		return w.remindOn(12, b)
	}
	require.Empty(t, anotherTurn())
	require.Empty(t, remindersBySMS(w.Mocks, b))

	w.forget(b, "reminded")
	require.Contains(t, anotherTurn(), pushTo+soonTitle, "only the stored marks held it back")
}

func TestTheUpstreamTokenOfRelease3ServesAndIsRenewed(t *testing.T) {
	w, b, _ := withRelease3Data(t)
	w.Wait(time.Minute) // The sample's last code was sent just now.
	provider := &tokenProvider{grants: 1, revoked: true}
	provider.sendCode(w.World, b.Who)
	require.Equal(t, []string{"access-1", "refresh-1", "access-2"}, provider.heard)
}

func TestAnExportOfRelease3Opens(t *testing.T) {
	w := newSampleWorld(t)
	s := readSample(t, "testdata/redis-v1-release3.json")
	b := s.holder(w.World)
	file, err := os.Open("testdata/export-v1-release3.jsonl")
	require.NoError(t, err)
	defer file.Close()
	backups := backup.Service{Store: w.App.Store, Directory: w.App.Directory, Now: w.Now}
	tally, err := backups.Import(t.Context(), file.Name(), file, false, func(bad error) { t.Error(bad) })
	require.NoError(t, err)
	require.Equal(t, backup.Tally{Imported: 1}, tally)

	b.Login(rig.Password).Has(J{"user.username": "khach00001"})
	b.PINLogin(rig.PIN).OK()
	b.PasskeyLogin(s.Passkey).OK()
	require.Equal(t, pushTo+todayTitle+"\n", w.remindOn(15, b))
	require.Len(t, remindersBySMS(w.Mocks, b), 1)
}

func TestALaterBuildsFieldsSurviveReadsAndWrites(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower().WithPIN()
	b.Submit(rig.Apply, "the-one-key", b.Application()).OK()
	documents := func() map[string]string {
		all := w.Redis.Strings()
		maps.DeleteFunc(all, func(_, value string) bool { return !strings.HasPrefix(value, `{"`) })
		return all
	}
	for key, value := range documents() {
		value = strings.ReplaceAll(value, `{"`, `{"later":[],"`)
		require.NoError(t, w.Redis.Client.Do(t.Context(), "SET", key, value, "KEEPTTL").Err())
	}

	before := documents()
	for _, path := range []string{"/profile", "/me", "/devices", "/requests", "/home"} {
		require.NotContains(t, b.Get(path).OK().Body, `"later"`)
	}
	require.Equal(t, before, documents())

	b.PINLogin(rig.PIN).OK()
	key := "sv1:{" + borrower.Tag(b.Who.CUID) + "}:account"
	after := documents()[key]
	require.NotEqual(t, before[key], after)
	require.Equal(t, strings.Count(before[key], `"later"`), strings.Count(after, `"later"`))
}
