#!/usr/bin/env bash
# Fails on a change to openapi/ that breaks a program written against a release. Run it through `make check-contracts`.
set -euo pipefail
cd "$(dirname "$0")/.."

releases=(b3d7da1 4e2bd1b)
upstreams=(loan crm consent messaging)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# An operation that a lender's system lacks is no break: each new one is optional.
printf '%s none\n' api-path-removed-without-deprecation api-removed-without-deprecation >"$scratch/levels"

# compare WHAT OLD NEW [FLAG...]
compare() {
  local what=$1 report
  shift
  if ! report=$(.tools/oasdiff breaking --fail-on ERR "$@" 2>&1); then
    printf '%s\n%s\n' "$what:" "$report" >&2
    exit 1
  fi
}

for release in "${releases[@]}"; do
  if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
    echo "Left out, as this clone lacks its commit: the comparison with release $release. Run 'git fetch --unshallow'."
    continue
  fi
  git archive --prefix "$release/" "$release" openapi | tar -x -C "$scratch"
  released=$scratch/$release/openapi

  for file in "$released"/*.yaml; do
    name=$(basename "$file")
    compare "openapi/$name breaks a client of $release" "$file" "openapi/$name"
  done

  # Sovay is the client of these, so today's contract must also accept a system that was built to the released one.
  for name in "${upstreams[@]}"; do
    compare "openapi/$name.yaml breaks a system built to $release" "openapi/$name.yaml" "$released/$name.yaml" \
      --severity-levels "$scratch/levels"
  done
  echo "The contracts keep what $release promised."
done
