package redis

import "time"

// luaNow starts a script that needs Redis's clock. It sets now, in milliseconds.
//
// The ACL that release 1 documents refuses TIME. There, the time is told by how long a key has until a far date.
const luaNow = `
local now
local time = redis.pcall('TIME')
if time.err then
  local key, farDate = KEYS[1] .. ':clock', '9000000000000'
  redis.call('SET', key, '', 'PXAT', farDate)
  now = farDate - redis.call('PTTL', key)
  redis.call('DEL', key)
else
  now = time[1] * 1000 + math.floor(time[2] / 1000)
end
`

// instant reads the time that luaNow gives.
func instant(value any) time.Time { return time.UnixMilli(number(value)).UTC() }
