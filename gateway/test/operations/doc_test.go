// Package operations tests what running in production needs: real Redis set-ups, backup, keys, overload, telemetry and packaging.
package operations

import "sovay/gateway/test/rig"

type J = rig.J
