// Package api tests the gateway through its routes, on a real Redis and the mocks.
// With SOVAY_TEST_DIALECT=awkward the same tests run on the mocks' SOAP dialect.
package api

import "sovay/gateway/test/rig"

type J = rig.J

// wrong gives a code that differs from the right one.
func wrong(code string) string {
	if code == "000000" {
		return "000001"
	}
	return "000000"
}
