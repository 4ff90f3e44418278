package operations

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

// sample is what a release left in Redis for one fictitious borrower, and the phone that they held.
// Its field names are those of the files in testdata, which never change.
type sample struct {
	At               time.Time
	DeviceID, Cookie string
	Token            string
	Passkey          rig.Passkey `json:",omitzero"`
	AvatarURL        string      `json:",omitempty"`
	Submission       string
	ConsentLink      string `json:",omitempty"`

	Strings    map[string][]byte
	Lists      map[string][]string
	Sets       map[string][]string
	SortedSets map[string]map[string]float64
	Hashes     map[string]map[string]string
}

func readSample(t *testing.T, name string) (s sample) {
	require.NoError(t, json.Unmarshal([]byte(rig.Read(t, name)), &s))
	return s
}

// holder sets the world's clock to the sample's, and gives its borrower with their phone.
func (s sample) holder(w *rig.World) *rig.Borrower {
	w.Wait(time.Until(s.At))
	b := w.Visitor()
	b.ID = s.DeviceID
	b.Cookie = s.Cookie
	b.Token = s.Token
	return b
}

// copyFrom reads every key of a Redis.
func (s *sample) copyFrom(t *testing.T, server *rig.Redis) {
	ctx, client := t.Context(), server.Client
	s.Strings = map[string][]byte{}
	s.Lists = map[string][]string{}
	s.Sets = map[string][]string{}
	s.SortedSets = map[string]map[string]float64{}
	s.Hashes = map[string]map[string]string{}
	for _, key := range client.Keys(ctx, "*").Val() {
		if kindOf(key) == "commit" || strings.HasSuffix(key, ":pace") {
			continue // These live for a minute or so on Redis's own clock, which a test cannot set.
		}
		switch client.Type(ctx, key).Val() {
		case "string":
			s.Strings[key] = []byte(client.Get(ctx, key).Val())
		case "list":
			s.Lists[key] = client.LRange(ctx, key, 0, -1).Val()
		case "set":
			s.Sets[key] = client.SMembers(ctx, key).Val()
		case "hash":
			s.Hashes[key] = client.HGetAll(ctx, key).Val()
		case "zset":
			s.SortedSets[key] = map[string]float64{}
			for _, entry := range client.ZRangeWithScores(ctx, key, 0, -1).Val() {
				s.SortedSets[key][entry.Member.(string)] = entry.Score
			}
		}
	}
}

// commands are the Redis commands that put the sample back. Each has its key second.
func (s sample) commands() (all [][]any) {
	for key, value := range s.Strings {
		all = append(all, []any{"SET", key, value})
	}
	for command, keys := range map[string]map[string][]string{"RPUSH": s.Lists, "SADD": s.Sets} {
		for key, items := range keys {
			for _, item := range items {
				all = append(all, []any{command, key, item})
			}
		}
	}
	for key, members := range s.SortedSets {
		for member, score := range members {
			all = append(all, []any{"ZADD", key, score, member})
		}
	}
	for key, fields := range s.Hashes {
		for field, value := range fields {
			all = append(all, []any{"HSET", key, field, value})
		}
	}
	return all
}

func (s sample) copyTo(t *testing.T, server *rig.Redis) {
	for _, command := range s.commands() {
		require.NoError(t, server.Client.Do(t.Context(), command...).Err())
	}
}

// kinds names what the sample holds, such as "account" and "history".
func (s sample) kinds() (kinds []string) {
	for _, command := range s.commands() {
		kinds = append(kinds, kindOf(command[1].(string)))
	}
	return kinds
}

var keyKind = regexp.MustCompile(`^sv1:\{[^}]+\}:([a-z]+)`)

func kindOf(key string) string { return keyKind.FindStringSubmatch(key)[1] }
