module sovay/gateway

go 1.26

require sovay/openapi v0.0.0

replace sovay/openapi => ../openapi
