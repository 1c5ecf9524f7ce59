#!/usr/bin/env bash
# The built wheel, with only its own dependencies, plays both games away from the checkout.
set -euo pipefail
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

"${VENV:-.venv}/bin/python" -m build --wheel --outdir "$work" >/dev/null
"${VENV:-.venv}/bin/python" -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet --disable-pip-version-check --constraint requirements/play.txt "$work"/*.whl
cd "$work"
export COMPANION_HOME="$work/home" PATH="$work/venv/bin:$PATH"

companion play one --from baggage --json <<<"Nadia attacks with force" | grep -c '"ok": *true' >/dev/null
companion play two --from ferry --json <<<"bring down the pain" | grep -c '"ok": *true' >/dev/null
companion export one --format html | grep -c "Unclaimed Baggage" >/dev/null
companion new foe foe.yaml >/dev/null
companion check foe.yaml
ls venv/lib/*/site-packages/companion/web/static/index.html >/dev/null
echo "The wheel works."
