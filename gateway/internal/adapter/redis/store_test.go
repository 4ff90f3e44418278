package redis_test

import (
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/adapter/redis"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/session"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/test/rig"
)

const cuid = "C00001"

var (
	tag        = borrower.Tag(cuid)
	accountKey = "sv1:{" + tag + "}:account"
)

// openStore gives a store on a server of its own, which holds one account as a later build might have written it.
// The store logs in with the ACL that the manual gives, followed by any further rules.
func openStore(t *testing.T, rules ...string) (*redis.Store, *rig.Redis) {
	t.Parallel()
	acl := regexp.MustCompile(`(?m)^user sovay on >PASSWORD .*$`).FindString(rig.Read(t, "../../../../docs/redis.md"))
	require.NotEmpty(t, acl, "the manual gives an ACL")
	server := rig.StartRedis(t, acl+" "+strings.Join(rules, " "))
	ring, err := keyring.New([]string{"test:" + strings.Repeat("k", 32)})
	require.NoError(t, err)
	store, err := redis.Open(redis.Options{
		URL:          "redis://sovay:PASSWORD@" + server.Address,
		Mode:         "single",
		Deadline:     10 * time.Second,
		Session:      session.Policy{Idle: time.Minute, Lifetime: time.Hour},
		CopyLifetime: time.Hour,
		AuditLog:     audit.Log{Logger: slog.New(slog.DiscardHandler)},
		Now:          time.Now,
	}, ring)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, store.Close()) })

	stored := `{"cuid":"` + cuid + `","username":"lan","later":{"kept":true}}`
	require.NoError(t, server.Client.Set(t.Context(), accountKey, stored, 0).Err())
	return store, server
}

func countFailure(state *borrower.State) error {
	state.Account.Lockout.Failures++
	return nil
}

func TestWritersAtOnceLoseNoChangeAndNoUnknownField(t *testing.T) {
	store, server := openStore(t)
	for _, err := range rig.AtOnce(12, func(int) error { return store.Update(t.Context(), tag, countFailure) }) {
		require.NoError(t, err)
	}
	state, err := store.Load(t.Context(), tag)
	require.NoError(t, err)
	require.Equal(t, 12, state.Account.Lockout.Failures)
	require.Contains(t, server.Strings()[accountKey], `"later":{"kept":true}`)
}

func TestNothingIsWrittenWithoutAChange(t *testing.T) {
	store, server := openStore(t)
	before := server.Strings()
	require.NoError(t, store.Update(t.Context(), tag, func(*borrower.State) error { return nil }))
	require.NoError(t, store.Probe(t.Context()))
	err := store.Update(t.Context(), tag, func(state *borrower.State) error {
		state.Account.Username = "changed"
		return fault.NotFound
	})
	require.ErrorIs(t, err, fault.NotFound)
	require.Equal(t, before, server.Strings())
}

func TestAnUnreadableAccountIsNeverOverwritten(t *testing.T) {
	store, server := openStore(t)
	require.NoError(t, server.Client.Set(t.Context(), accountKey, `{"cuid":`, 0).Err())
	require.Error(t, store.Update(t.Context(), tag, func(state *borrower.State) error {
		state.Account = &account.Account{CUID: cuid}
		return nil
	}))
	require.Equal(t, `{"cuid":`, server.Strings()[accountKey])
}

func TestScriptsAreLoadedAgainWhenRedisForgetsThem(t *testing.T) {
	store, server := openStore(t)
	require.NoError(t, store.Update(t.Context(), tag, countFailure))
	require.NoError(t, server.Client.ScriptFlush(t.Context()).Err())
	require.NoError(t, store.Update(t.Context(), tag, countFailure))
}

func TestOnlyTheAccountIsKeptForGood(t *testing.T) {
	store, server := openStore(t)
	require.NoError(t, store.Update(t.Context(), tag, func(state *borrower.State) error {
		state.Session = session.Session{ID: "one", ActiveAt: time.Now()}
		return countFailure(state)
	}))
	require.NoError(t, store.SaveCopy(t.Context(), tag, "loans", []byte("HD-00001")))
	require.NoError(t, store.TryCommands(t.Context()))
	for key, value := range server.Strings() {
		lapses := server.Client.PTTL(t.Context(), key).Val() > 0
		require.Equal(t, key != accountKey, lapses, key)
		require.NotContains(t, key+value, "HD-00001")
	}
}

func TestStaffsLatestLooksAreKeptForATime(t *testing.T) {
	store, server := openStore(t)
	for range audit.HistoryLength {
		require.NoError(t, store.RecordLook(t.Context(), tag, audit.AccountFound, nil))
	}
	require.NoError(t, store.RecordLook(t.Context(), tag, audit.AccountViewed, nil))

	looks, err := store.Looks(t.Context(), tag)
	require.NoError(t, err)
	require.Len(t, looks, audit.HistoryLength)
	require.Equal(t, audit.AccountViewed, looks[0].Kind)
	require.Positive(t, server.Client.PTTL(t.Context(), "sv1:{"+tag+"}:looks").Val())
}

func TestTheCheckNamesTheCommandsThatPaymentNoticesAndErasureNeed(t *testing.T) {
	store, _ := openStore(t, "-@set", "-lrem")
	err := store.TryCommands(t.Context())
	for _, command := range []string{"SADD", "SRANDMEMBER", "SREM", "LREM"} {
		require.ErrorContains(t, err, command)
	}
}
