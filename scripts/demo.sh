#!/usr/bin/env bash
# Runs the mocks and the gateway together, until Ctrl-C or until either ends. Run it through `make run`.
set -uo pipefail
cd "$(dirname "$0")/.."

children=()
stop() {
  trap - EXIT INT TERM
  # The gateway goes first, so that it drains while its Redis is still there.
  for ((i = ${#children[@]} - 1; i >= 0; i--)); do
    kill "${children[i]}" 2>/dev/null && wait "${children[i]}"
  done
  exit "$1"
}
trap 'stop 0' INT TERM
trap 'stop 1' EXIT

# Job control keeps the terminal's Ctrl-C from reaching the children out of order.
set -m
bin/sovay-mocks --listen 127.0.0.1:8090 --redis 127.0.0.1:6390 </dev/null &
children+=($!)
until (: </dev/tcp/127.0.0.1/8090) 2>/dev/null; do
  kill -0 "${children[0]}" 2>/dev/null || exit
  sleep 0.1
done
bin/sovay serve --config deploy/demo/sovay.yaml </dev/null &
children+=($!)
set +m

while kill -0 "${children[0]}" 2>/dev/null && kill -0 "${children[1]}" 2>/dev/null; do
  sleep 0.5
done
