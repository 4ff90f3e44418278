package redis

import "github.com/redis/go-redis/v9"

// A queue hands each of its members to one replica at a time, under a lease. Parcels wait in one queue,
// and the accounts that want reminders in another.
//
// Each script below takes three KEYS: the members that wait, by when they are due on the gateways' clock;
// those that are taken, by when the lease ends on Redis's clock; and how often each has been taken.

// leaseDueScript gives pairs of a member and its attempt. ARGV are the gateway's time, the limit and the lease.
var leaseDueScript = redis.NewScript(luaNow + `
for _, key in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now, 'LIMIT', 0, ARGV[2])) do
  redis.call('ZREM', KEYS[2], key)
  redis.call('ZADD', KEYS[1], 0, key)
end

local claims = {}
for _, key in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])) do
  redis.call('ZREM', KEYS[1], key)
  if redis.call('ZADD', KEYS[2], 'NX', now + ARGV[3], key) == 1 then
    table.insert(claims, key)
    table.insert(claims, redis.call('HINCRBY', KEYS[3], key, 1))
  end
end
return claims`)

// postponeScript takes a member, its attempt and its next due time.
var postponeScript = redis.NewScript(`
if redis.call('HGET', KEYS[3], ARGV[1]) == ARGV[2] and redis.call('ZREM', KEYS[2], ARGV[1]) == 1 then
  redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
end
return {1}`)

// unlistScript takes a member out of the queue, whether it waits or is taken.
var unlistScript = redis.NewScript(`
redis.call('ZREM', KEYS[1], ARGV[1])
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('HDEL', KEYS[3], ARGV[1])
return {1}`)
