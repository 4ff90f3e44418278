package redis

import (
	"context"
	"errors"
	"fmt"

	"github.com/redis/go-redis/v9"
)

// awaitReplica returns once a replica has the commit that left a mark, or at once where the primary has no replica.
//
// WAIT covers only its own connection's writes, so it is pipelined with a write to the mark. Replicas apply
// writes in order, so that covers the commit too. A mark that is gone means that a failover lost the commit.
func (s *Store) awaitReplica(ctx context.Context, mark string) error {
	return s.call(ctx, "wait", func(ctx context.Context) error {
		node, err := s.primaryOf(ctx, mark)
		if err != nil {
			return err
		}
		wanted := s.options.MinReplicas
		if wanted == 0 {
			online, err := onlineReplicas(ctx, node)
			if err != nil || online == 0 {
				return err
			}
			wanted = 1
		}
		pipe := node.Pipeline()
		marked := pipe.PExpire(ctx, mark, commitMemory)
		confirmed := pipe.Do(ctx, "WAIT", wanted, (s.options.Deadline * 8 / 10).Milliseconds())
		if _, err := pipe.Exec(ctx); err != nil {
			return err
		}
		if count := number(confirmed.Val()); !marked.Val() || count < int64(wanted) {
			return fmt.Errorf("%d of %d replicas confirmed the write", count, wanted)
		}
		return nil
	})
}

func onlineReplicas(ctx context.Context, node redis.UniversalClient) (int, error) {
	role, err := node.Do(ctx, "ROLE").Slice()
	if refused(err) {
		return 0, nil // This Redis will not tell. redis.min_replicas is the setting for it.
	}
	if err != nil {
		return 0, err
	}
	if len(role) < 3 || text(role[0]) != "master" {
		return 0, errors.New("the primary has changed")
	}
	replicas, _ := role[2].([]any)
	return len(replicas), nil
}

func (s *Store) primaryOf(ctx context.Context, key string) (redis.UniversalClient, error) {
	if cluster, isCluster := s.redis.(*redis.ClusterClient); isCluster {
		return cluster.MasterForKey(ctx, key)
	}
	return s.redis, nil
}

// eachPrimary visits the one primary, or each of a cluster's, in turn.
func (s *Store) eachPrimary(ctx context.Context, visit func(redis.UniversalClient) error) error {
	cluster, isCluster := s.redis.(*redis.ClusterClient)
	if !isCluster {
		return visit(s.redis)
	}
	turn := make(chan struct{}, 1)
	return cluster.ForEachMaster(ctx, func(_ context.Context, node *redis.Client) error {
		turn <- struct{}{}
		defer func() { <-turn }()
		return visit(node)
	})
}
