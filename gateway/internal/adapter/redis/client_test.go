package redis_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/adapter/redis"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/test/rig"
)

func TestANameThatNoSentinelKnowsIsNotAnEmptyRedis(t *testing.T) {
	t.Parallel()
	sentinel := rig.StartSentinel(t).Sentinels[0]
	ring, err := keyring.New([]string{"test:" + strings.Repeat("k", 32)})
	require.NoError(t, err)
	store, err := redis.Open(redis.Options{
		URL:      "redis://" + sentinel.Address + "?master_name=misspelt",
		Mode:     "sentinel",
		Deadline: 10 * time.Second,
		Now:      time.Now,
	}, ring)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, store.Close()) })

	require.ErrorContains(t, store.Probe(t.Context()), `knows the master_name "misspelt"`)
}
