# shellcheck shell=bash
# Source this from the top of the checkout. It installs what the voice tests need, and fetches their models, once.
# The tests start a private PulseAudio themselves. It needs the packages in requirements/ci.txt in $VENV (.venv by default).

source .ci/debian.sh
install_packages espeak-ng libasound2-plugins libportaudio2 pulseaudio pulseaudio-utils || return
"${VENV:-.venv}/bin/python" -m tests.voice.fetch
