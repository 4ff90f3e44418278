package redis

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/platform/effect"
)

// A parcel's key outlives the parcel, so that the courier finds it expired and raises its alert.
const expiredParcelMemory = 7 * 24 * time.Hour

// parcelQueueKeys are the KEYS of the scripts in queue.go. A member is a parcel's key.
var parcelQueueKeys = []string{parcelsKey, parcelsKey + ":leased", parcelsKey + ":attempts"}

var countParcelsScript = redis.NewScript(`return {redis.call('ZCARD', KEYS[1]) + redis.call('ZCARD', KEYS[2])}`)

// Post queues a parcel that comes with no change.
func (s *Store) Post(ctx context.Context, tag string, parcel courier.Parcel) error {
	var effects effect.Effects
	effects.Post(parcel)
	return s.saveAlone(ctx, tag, effects)
}

// TakeParcels implements courier.Queue.
func (s *Store) TakeParcels(ctx context.Context, now time.Time, limit int, lease time.Duration) ([]courier.Claim, error) {
	pairs, err := s.run(ctx, "take parcels", leaseDueScript, parcelQueueKeys, now.UnixMilli(), limit, lease.Milliseconds())
	var claims []courier.Claim
	for pair := range slices.Chunk(pairs, 2) {
		claims = append(claims, courier.Claim{ID: text(pair[0]), Attempt: int(number(pair[1]))})
	}
	return claims, err
}

// OpenParcel implements courier.Queue.
func (s *Store) OpenParcel(ctx context.Context, claim courier.Claim) (courier.Parcel, error) {
	sealed, err := s.get(ctx, claim.ID)
	if err != nil {
		return courier.Parcel{}, err
	}
	if sealed == "" {
		return courier.Parcel{}, courier.ErrMissing
	}
	var parcel courier.Parcel
	data, err := s.ring.Open(sealed, claim.ID)
	if err != nil || json.Unmarshal(data, &parcel) != nil {
		return courier.Parcel{}, courier.ErrUnreadable
	}
	return parcel, nil
}

// PostponeParcel implements courier.Queue.
func (s *Store) PostponeParcel(ctx context.Context, claim courier.Claim, until time.Time) error {
	_, err := s.run(ctx, "postpone parcel", postponeScript, parcelQueueKeys, claim.ID, claim.Attempt, until.UnixMilli())
	return err
}

// RemoveParcel implements courier.Queue.
func (s *Store) RemoveParcel(ctx context.Context, claim courier.Claim) error {
	if err := s.set(ctx, claim.ID, "", 0); err != nil {
		return err
	}
	_, err := s.run(ctx, "unlist parcel", unlistScript, parcelQueueKeys, claim.ID)
	return err
}

// QueuedParcels counts the parcels that have been neither delivered nor given up.
func (s *Store) QueuedParcels(ctx context.Context) (int, error) {
	count, err := s.run(ctx, "count parcels", countParcelsScript, parcelQueueKeys)
	if err != nil {
		return 0, err
	}
	return int(number(count[0])), nil
}

// parcelWrites seals parcels under new keys of a group.
func (s *Store) parcelWrites(group string, parcels []courier.Parcel) []write {
	var writes []write
	for _, parcel := range parcels {
		parcel.PostedAt = s.options.Now().UTC()
		data, _ := json.Marshal(parcel) // A parcel is plain data.
		key := parcelKey(group, rand.Text())
		writes = append(writes, write{
			document: document{key: key, lifetime: parcel.Lifetime + expiredParcelMemory, durable: true},
			after:    s.ring.Seal(data, key),
		})
	}
	return writes
}

// announce lists parcels before their commit, as due once it must be over. The list is in another Cluster slot than
// they are, so it cannot change in that commit. A gateway that dies next leaves at worst a listed key that does not exist.
func (s *Store) announce(ctx context.Context, writes []write, due time.Time) error {
	var members []redis.Z
	for _, w := range writes {
		members = append(members, redis.Z{Member: w.key, Score: float64(due.UnixMilli())})
	}
	return s.listParcels(ctx, members)
}

// release gives parcels their true place in the list, after their commit.
func (s *Store) release(ctx context.Context, writes []write, parcels []courier.Parcel) error {
	var members []redis.Z
	for i, parcel := range parcels {
		member := redis.Z{Member: writes[i].key} // A score of zero is ahead of any backlog.
		if !parcel.NotBefore.IsZero() {
			member.Score = float64(parcel.NotBefore.UnixMilli())
		}
		members = append(members, member)
	}
	return s.listParcels(ctx, members)
}

func (s *Store) listParcels(ctx context.Context, members []redis.Z) error {
	if len(members) == 0 {
		return nil
	}
	return s.call(ctx, "list parcels", func(ctx context.Context) error {
		return s.redis.ZAdd(ctx, parcelsKey, members...).Err()
	})
}
