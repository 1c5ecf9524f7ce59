# shellcheck shell=bash
# Source this from the top of the checkout. It installs what the voice tests need, and fetches their models, once.
# The tests start a private PulseAudio themselves. It needs the packages in requirements/ci.txt in $VENV (.venv by default).

audio_packages=(espeak-ng libasound2-plugins libportaudio2 pulseaudio pulseaudio-utils)
if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${audio_packages[@]}" 2>/dev/null | grep -cx installed)" != "${#audio_packages[@]}" ]; then
    audio_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || audio_root=(sudo "${audio_root[@]}")
    "${audio_root[@]}" apt-get update -qq || return
    "${audio_root[@]}" apt-get install -qq --yes --no-install-recommends "${audio_packages[@]}" >/dev/null || return
fi
"${VENV:-.venv}/bin/python" -m tests.voice.fetch || return
unset audio_packages audio_root
