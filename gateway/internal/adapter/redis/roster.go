package redis

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"

	"sovay/gateway/internal/servicing/reminder"
)

// marksMemory outlasts the day on which a reminder could be repeated.
const marksMemory = 3 * 24 * time.Hour

// rosterKeys are the KEYS of the scripts in queue.go. A member is an account's tag, and a turn is its attempt.
var rosterKeys = []string{rosterKey, rosterKey + ":leased", rosterKey + ":turns"}

// dropTurnScript takes a tag and its turn. It leaves the waiting set alone, where the borrower may have enrolled again.
var dropTurnScript = redis.NewScript(`
if redis.call('HGET', KEYS[3], ARGV[1]) == ARGV[2] then
  redis.call('ZREM', KEYS[2], ARGV[1])
  redis.call('HDEL', KEYS[3], ARGV[1])
end
return {1}`)

// reserveReadScript keeps the next free moment. ARGV is the gap, and the reply is the wait, both in microseconds.
var reserveReadScript = redis.NewScript(luaNow + `
local wait = math.max((tonumber(redis.call('GET', KEYS[1])) or 0) - now * 1000, 0)
redis.call('SET', KEYS[1], string.format('%.0f', now * 1000 + wait + ARGV[1]), 'PX', 60000)
return {wait}`)

// Enrol implements reminder.Store.
func (s *Store) Enrol(ctx context.Context, tag string, due time.Time) error {
	return s.call(ctx, "enrol", func(ctx context.Context) error {
		return s.redis.ZAdd(ctx, rosterKey, redis.Z{Member: tag, Score: float64(due.UnixMilli())}).Err()
	})
}

// TakeTurn implements reminder.Store.
func (s *Store) TakeTurn(ctx context.Context, now time.Time, lease time.Duration) (*reminder.Turn, error) {
	pair, err := s.run(ctx, "take turn", leaseDueScript, rosterKeys, now.UnixMilli(), 1, lease.Milliseconds())
	if err != nil || len(pair) == 0 {
		return nil, err
	}
	return &reminder.Turn{Tag: text(pair[0]), Number: int(number(pair[1]))}, nil
}

// PostponeTurn implements reminder.Store.
func (s *Store) PostponeTurn(ctx context.Context, turn reminder.Turn, until time.Time) error {
	_, err := s.run(ctx, "postpone turn", postponeScript, rosterKeys, turn.Tag, turn.Number, until.UnixMilli())
	return err
}

// DropTurn implements reminder.Store.
func (s *Store) DropTurn(ctx context.Context, turn reminder.Turn) error {
	_, err := s.run(ctx, "drop turn", dropTurnScript, rosterKeys, turn.Tag, turn.Number)
	return err
}

// ReserveRead implements reminder.Store.
func (s *Store) ReserveRead(ctx context.Context, gap time.Duration) (time.Duration, error) {
	wait, err := s.run(ctx, "reserve read", reserveReadScript, []string{rosterKey + ":pace"}, gap.Microseconds())
	if err != nil {
		return 0, err
	}
	return time.Duration(number(wait[0])) * time.Microsecond, nil
}

// UpdateMarks implements reminder.Store.
func (s *Store) UpdateMarks(ctx context.Context, tag string, change func(*reminder.Marks) error) error {
	return update(ctx, s, document{key: remindedKey(tag), lifetime: marksMemory, durable: true}, change)
}
