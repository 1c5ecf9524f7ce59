# shellcheck shell=bash

install_packages() {
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed)" = "$#" ] && return
    local root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")
    "${root[@]}" apt-get update -qq && "${root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}
