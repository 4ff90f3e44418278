package redis

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"
)

// ErrEvicts is a Redis that may drop accounts to free memory.
var ErrEvicts = errors.New("this Redis may evict accounts; set its maxmemory-policy to noeviction")

// Safety returns ErrEvicts, or warnings about how well Redis keeps what it is given.
func (s *Store) Safety(ctx context.Context) (warnings []string, err error) {
	err = s.eachPrimary(ctx, func(node redis.UniversalClient) error {
		var info map[string]string
		err := s.call(ctx, "info", func(ctx context.Context) (err error) {
			info, err = readInfo(ctx, node)
			return err
		})
		if err != nil {
			return err
		}
		switch policy := info["maxmemory_policy"]; {
		case policy == "":
			warnings = append(warnings, "Redis will not tell its maxmemory-policy; make sure that it is noeviction")
		case strings.HasPrefix(policy, "allkeys"):
			return fmt.Errorf("maxmemory-policy is %s: %w", policy, ErrEvicts)
		case policy != "noeviction":
			warnings = append(warnings, "Redis's maxmemory-policy is "+policy+
				", which may drop sessions and the request journal; set it to noeviction")
		}
		if info["cluster_enabled"] == "1" && s.options.Mode != "cluster" {
			warnings = append(warnings, "this Redis is a node of a Cluster, and may hold only some of the keys; set redis.mode to cluster")
		}
		switch info["aof_enabled"] {
		case "":
			warnings = append(warnings, "Redis will not tell whether it has an append-only file; "+
				"make sure that it keeps data across restarts")
		case "0":
			warnings = append(warnings, "Redis has no append-only file, so a restart loses recent accounts; set appendonly yes")
		}
		return nil
	})
	if s.options.Mode != "single" && s.options.MinReplicas == 0 {
		warnings = append(warnings, "a primary that is cut off from its replicas will acknowledge accounts that a failover then loses; "+
			"set redis.min_replicas to 1")
	}
	slices.Sort(warnings)
	return slices.Compact(warnings), err
}

// readInfo gives nothing where Redis refuses the command.
func readInfo(ctx context.Context, node redis.UniversalClient) (map[string]string, error) {
	report, err := node.Info(ctx).Result()
	if refused(err) {
		return nil, node.Ping(ctx).Err()
	}
	info := map[string]string{}
	for line := range strings.Lines(report) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		info[name] = value
	}
	return info, err
}
