#!/usr/bin/env bash
# On the newest Python: the README's install line gives a program that plays both games away from the checkout, and
# the tests pass. It needs micromamba.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

micromamba create --yes --quiet --prefix "$work/python" --override-channels --channel conda-forge 'python>=3.14' pip
export COMPANION_HOME="$work/home" PATH="$work/python/bin:$PATH" PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1
unset PYTHONPATH PYTHONDONTWRITEBYTECODE
cd "$work"
python --version
python -m pip install "$checkout"

python -m companion play one --from baggage --json <<<"Nadia attacks with force" | grep -c '"ok": *true' >/dev/null
companion play two --from ferry --json <<<"bring down the pain" | grep -c '"ok": *true' >/dev/null
companion export one --format html | grep -c "Unclaimed Baggage" >/dev/null
companion new foe foe.yaml >/dev/null
companion check foe.yaml
ls python/lib/python3*/site-packages/companion/web/static/index.html >/dev/null
echo "The installed program works."

cd "$checkout"
python -m pip install --requirement requirements/test.txt
python -m pytest -n auto --dist worksteal -m "not real" -p no:cacheprovider "$@"
