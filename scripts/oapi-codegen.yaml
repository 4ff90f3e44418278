# Every contract of a module goes into one package, as plain structs.
package: contract
generate: { models: true }
compatibility: { always-prefix-enum-values: true }
import-mapping: { upstream.yaml: "-", loan.yaml: "-", crm.yaml: "-", consent.yaml: "-", gateway-qa.yaml: "-" }
output-options:
  skip-prune: true
  include-tags: [models-only] # No operation has this tag.
  exclude-schemas: [Done, Success]
  prefer-skip-optional-pointer: true
  name-normalizer: ToCamelCaseWithInitialisms
  additional-initialisms: [CUID]
  type-mapping:
    string:
      formats:
        date: { type: string }
        binary: { type: "[]byte" }
