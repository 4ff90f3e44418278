#!/usr/bin/env bash
# Checks the deployment files as far as that goes without a container engine. Run it through `make check-deploy`.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=.tools/deploy/bin

"$tools/promtool" check rules deploy/alerts.yaml
sed -n 's/.*- alert: //p' deploy/alerts.yaml | while read -r alert; do
  grep -q "\`$alert\`" docs/operations.md || { echo "$alert has no runbook in docs/operations.md." >&2 && exit 1; }
done

"$tools/docker-compose" --file deploy/compose.yaml config --quiet

values=(--set image=sovay:1 --set secretName=sovay --set contentVolume.persistentVolumeClaim.claimName=content
  --set ingress.host=portal.example --set-file 'files.core\.yaml=deploy/mappings/fineract.yaml')
"$tools/helm" lint --strict --quiet deploy/helm/sovay "${values[@]}"
"$tools/helm" template sovay deploy/helm/sovay "${values[@]}" >/dev/null

sed -n '/--from=/d; s/^COPY \(.*\) [^ ]*$/\1/p' Dockerfile | xargs ls -d >/dev/null
