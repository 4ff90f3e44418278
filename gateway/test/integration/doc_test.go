// Package integration tests what an integration team and QA use: mappings, credentials, the commands, scenarios and the manual.
package integration

import "sovay/gateway/test/rig"

type J = rig.J
