package operations

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"

	"sovay/gateway/test/rig"
)

func TestAnExportRestoresAccountsWithTheirDevicesAndPINs(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower().WithPIN()
	file := filepath.Join(t.TempDir(), "accounts.jsonl")
	w.Sovay("accounts", "export", file)
	require.NoError(t, w.Redis.Client.FlushAll(t.Context()).Err())
	require.False(t, b.PINLogin(rig.PIN).Succeeded())

	for _, wanted := range []string{"Imported 1 accounts; 0 were there", "Imported 0 accounts; 1 were there"} {
		said, code := w.Sovay("accounts", "import", file)
		require.Zero(t, code, said)
		require.Contains(t, said, wanted)
	}
	b.PINLogin(rig.PIN).OK()

	lines := strings.SplitAfter(rig.Read(t, file), "\n")
	said, code := w.Sovay("accounts", "import", rig.Write(t, "cut.jsonl", lines[0]+lines[1]))
	require.Equal(t, 1, code)
	require.Contains(t, said, "cut short")
}

func TestMovingInFromAFormerPortal(t *testing.T) {
	w := rig.New(t)
	b := w.Visitor()
	hash, err := bcrypt.GenerateFromPassword([]byte(rig.Password), bcrypt.MinCost)
	require.NoError(t, err)
	file := rig.Write(t, "former.csv", strings.Join([]string{
		"\ufeffUsername;CUID;Password_Hash",
		strings.ToUpper(b.Who.Username) + ";" + b.Who.CUID + ";" + string(hash),
		"plaintext;C2;Hunter#2222",
		"rounded;1,23457E+11;" + string(hash),
		b.Who.Username + ";C4;" + string(hash),
		"rounded2;1e+11;" + string(hash),
	}, "\r\n"))

	said, code := w.Sovay("accounts", "import", file, "--dry-run")
	require.Equal(t, 1, code)
	for _, part := range []string{
		"Would import 1 accounts", "4 lines are bad", "line 3:", "line 4: a spreadsheet has rounded",
		"line 5: line 2 has this username", "line 6: a spreadsheet has rounded",
	} {
		require.Contains(t, said, part)
	}
	require.NotContains(t, said, "Hunter")
	require.False(t, b.Login(rig.Password).Succeeded())

	w.Sovay("accounts", "import", file)
	b.Enter().Get("/loans").OK()
	for _, value := range w.Redis.Strings() {
		require.NotContains(t, value, string(hash), "the first login replaces the former portal's hash")
	}
}

func TestAFileThatCannotBeImportedSaysWhy(t *testing.T) {
	w := rig.New(t)
	for text, cause := range map[string]string{
		"": "the file is empty",
		`{"format":"sovay-accounts","version":"1"}`: "this is not the header of a Sovay export",
		`{"format":"sovay-accounts","version":2}`:   "the file is version 2",
	} {
		said, code := w.Sovay("accounts", "import", rig.Write(t, "accounts.jsonl", text))
		require.Equal(t, 1, code)
		require.Contains(t, said, cause)
	}
}

func TestRotatingTheKeysLogsNobodyOutAndBreaksNoPIN(t *testing.T) {
	const former, next = "former:0123456789abcdef0123456789abcdef", "next:fedcba9876543210fedcba9876543210"
	w := rig.New(t, "SOVAY_KEYS="+former)
	b := w.Borrower().WithPIN()
	b.Get("/loans").OK()
	b.Submit(rig.Apply, "rotation-key", b.Application()).OK()
	newPhone := w.Holding(b.Who)
	challenge := newPhone.Login(rig.Password).Text("challengeId")
	code := newPhone.SendCode(challenge)

	knowing, using, done := w.Another("SOVAY_KEYS="+former+","+next), w.Another("SOVAY_KEYS="+next+","+former), w.Another("SOVAY_KEYS="+next)
	b.Via(using.URL).Submit(rig.Apply, "rotation-key", b.Application()).Has(J{"status": "submitted"})
	w.Mocks.Fault("loan", "closed")
	b.Via(using.URL).Get("/loans").Has(J{"stale": true})
	w.Mocks.Fault("loan", "ok")
	b.Via(done.URL).Get("/loans").Is(401, "SESSION_EXPIRED")

	newPhone.Phone = newPhone.Via(using.URL)
	newPhone.Token = newPhone.Verify(challenge, code).OK().Text("accessToken")
	newPhone.Via(knowing.URL).Get("/loans").OK()
	newPhone.Via(done.URL).Get("/loans").OK()
	b.Phone = b.Via(done.URL)
	b.PINLogin(rig.PIN).OK()
}

func TestAnExportNamesAndSkipsUnreadableAccounts(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower()
	const garbled, empty, list = "sv1:{garbled}:account", "sv1:{empty}:account", "sv1:{list}:account"
	require.NoError(t, w.Redis.Client.MSet(t.Context(), garbled, `{"cuid":`, empty, "null").Err())
	require.NoError(t, w.Redis.Client.LPush(t.Context(), list, "item").Err())

	file := filepath.Join(t.TempDir(), "accounts.jsonl")
	said, code := w.Sovay("accounts", "export", file)
	require.Equal(t, 1, code)
	for _, part := range []string{garbled, empty, list, "Exported 1 accounts", "3 unreadable accounts"} {
		require.Contains(t, said, part)
	}

	require.NoError(t, w.Redis.Client.FlushAll(t.Context()).Err())
	said, code = w.Sovay("accounts", "import", file)
	require.Zero(t, code, said)
	b.Login(rig.Password).OK()
}

func TestADamagedAccountIsNamedCountedAndRestored(t *testing.T) {
	w := rig.New(t)
	b := w.Borrower()
	file := filepath.Join(t.TempDir(), "accounts.jsonl")
	w.Sovay("accounts", "export", file)
	key := w.Redis.Client.Keys(t.Context(), "sv1:*:account").Val()[0]
	require.NoError(t, w.Redis.Client.Set(t.Context(), key, "{bad", 0).Err())

	b.Get("/me").Is(503, "UNAVAILABLE")
	require.Contains(t, w.Logs.String(), key)
	_, metrics, _ := rig.Fetch(t, w.AdminURL+"/metrics")
	require.Contains(t, metrics, "sovay_unreadable_records_total 1\n")
	said, code := w.Sovay("accounts", "import", file)
	require.Equal(t, 1, code)
	require.Contains(t, said, key+" cannot be read; delete that key")

	require.NoError(t, w.Redis.Client.Del(t.Context(), key).Err())
	w.Sovay("accounts", "import", file)
	b.Login(rig.Password).OK()
	said, _ = w.Sovay("accounts", "events", "--cuid", b.Who.CUID)
	require.Contains(t, said, `"kind":"registered"`)
}

func TestAnImportedPasswordThatBreaksTheRulesLogsInAndMustBeChanged(t *testing.T) {
	w := rig.New(t)
	b := w.Visitor()
	const short, hash = "lan#83", "$2y$06$MR8Mh4ARx0KlOkfifMah/ODNtKmzhbkSqjK/wuboTlAy2dLfQ7MuO"
	said, code := w.Sovay("accounts", "import", rig.Write(t, "former.csv", "username,cuid,hash\n"+b.Who.Username+","+b.Who.CUID+","+hash))
	require.Zero(t, code, said)

	b.Login("lan#84").Is(400, "INVALID_INPUT")
	b.Login("lan#84", rig.J{"username": "nobody"}).Is(400, "INVALID_INPUT")
	for range 2 {
		b.EnterWith(short).Get("/loans").Is(403, "PASSWORD_EXPIRED")
	}
	b.Put("/auth/password", rig.J{"currentPassword": short, "newPassword": rig.Password}).OK()
	b.Get("/loans").OK()
	b.Enter().Get("/loans").OK()
}
