package rig

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
)

// redisProgram lets the same tests run on Valkey, or on another version of Redis.
var redisProgram = cmp.Or(os.Getenv("SOVAY_TEST_REDIS_SERVER"), "redis-server")

// Redis is one redis-server, and a client for looking into it.
type Redis struct {
	*Process
	Client *redis.Client
}

// StartRedis runs a server with the given lines of configuration.
func StartRedis(t testing.TB, lines ...string) *Redis { return startRedis(t, nil, lines) }

func startRedis(t testing.TB, flags, lines []string) *Redis {
	address := Address()
	_, port, _ := net.SplitHostPort(address)
	usual := []string{"bind 127.0.0.1", "port " + port, `save ""`, "dir " + t.TempDir(), "repl-diskless-sync-delay 0"}
	if flags != nil {
		usual = usual[:2]
	}
	file := Write(t, "redis.conf", strings.Join(append(usual, lines...), "\n"))
	server := &Redis{
		Process: (&Process{Address: address, Args: append([]string{redisProgram, file}, flags...)}).Start(t),
		Client:  redis.NewClient(&redis.Options{Addr: address}),
	}
	t.Cleanup(func() { _ = server.Client.Close() })
	return server
}

// Env points a gateway at this server.
func (r *Redis) Env() []string { return []string{"SOVAY_REDIS_URL=redis://" + r.Address} }

// Says tells whether a command's reply holds a text.
func (r *Redis) Says(text string, command ...any) bool {
	return strings.Contains(fmt.Sprint(r.Client.Do(context.Background(), command...).Val()), text)
}

// Strings gives every string key and its value.
func (r *Redis) Strings() map[string]string {
	all := map[string]string{}
	for _, key := range r.Client.Keys(context.Background(), "*").Val() {
		all[key] = r.Client.Get(context.Background(), key).Val()
	}
	return all
}

// StartReplica runs a replica of this server, and waits until it follows.
func (r *Redis) StartReplica(t testing.TB) *Redis {
	replica := StartRedis(t, "replicaof "+strings.Replace(r.Address, ":", " ", 1))
	r.awaitReplicas(t, 1)
	return replica
}

// awaitReplicas waits until replicas confirm a write. One that INFO calls online may get no writes for another second.
func (r *Redis) awaitReplicas(t testing.TB, count int64) {
	Await(t, "the replicas to confirm a write", func() bool {
		if strings.Count(r.Client.Info(t.Context(), "replication").Val(), "state=online") != int(count) {
			return false
		}
		pipe := r.Client.Pipeline()
		pipe.Publish(t.Context(), "rig", "") // It is replicated, and leaves no key.
		confirmed := pipe.Do(t.Context(), "WAIT", count, 100)
		_, err := pipe.Exec(t.Context())
		return err == nil && confirmed.Val() == count
	})
}

// Sentinel is a primary and two replicas, watched by three sentinels.
type Sentinel struct{ Servers, Sentinels []*Redis }

// StartSentinel waits until a failover is possible.
func StartSentinel(t testing.TB) *Sentinel {
	primary := StartRedis(t)
	spaced := strings.Replace(primary.Address, ":", " ", 1)
	s := &Sentinel{Servers: []*Redis{primary, StartRedis(t, "replicaof "+spaced), StartRedis(t, "replicaof "+spaced)}}
	primary.awaitReplicas(t, 2)
	for range 3 {
		s.Sentinels = append(s.Sentinels, startRedis(t, []string{"--sentinel"}, []string{
			"sentinel monitor sovay " + spaced + " 2", "sentinel down-after-milliseconds sovay 3000", "sentinel failover-timeout sovay 5000",
		}))
	}
	for _, sentinel := range s.Sentinels {
		Await(t, "the sentinels to meet", func() bool { return sentinel.Says("slaves=2,sentinels=3", "INFO", "sentinel") })
	}
	return s
}

// Env points a gateway at the sentinels.
func (s *Sentinel) Env() []string {
	url := fmt.Sprintf("redis://%s?master_name=sovay&addr=%s&addr=%s", s.Sentinels[0].Address, s.Sentinels[1].Address, s.Sentinels[2].Address)
	return []string{"SOVAY_REDIS_MODE=sentinel", "SOVAY_REDIS_URL=" + url}
}
