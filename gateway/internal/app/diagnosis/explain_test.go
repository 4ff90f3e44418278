package diagnosis

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASlipInTheRedisSettingsGetsItsOwnCure(t *testing.T) {
	for cause, wanted := range map[string]string{
		"redis: all sentinels specified in configuration are unreachable: NOAUTH Authentication required.": "The sentinels want",

		"redis probe: NOAUTH Authentication required.":           "The credentials were refused",
		"redis probe: MOVED 3999 127.0.0.1:6381":                 "Set redis.mode to cluster",
		"redis.url: redis: unexpected option: addr, master_name": "redis.mode is sentinel or cluster",
	} {
		_, cure := explain(errors.New(cause))
		assert.Contains(t, cure, wanted, cause)
	}
}
