#!/bin/bash
# Installs and starts a container engine on Debian, as root, and builds the tests' images without
# an image registry. Prints DOCKER_HOST's value, and nothing else, on stdout:
#
#     export DOCKER_HOST=$(tests/engine/start.sh [--podman])
#
# A DOCKER_HOST that is already set is used as it is. Everything is kept in ~/.cache/buildmedic, so
# a second run takes seconds.
set -euo pipefail
exec 3>&1 1>&2

here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/buildmedic
case ${1:-} in
    "") engine=docker ;;
    --podman) engine=podman ;;
    *) echo "usage: $0 [--podman]"; exit 2 ;;
esac
state=$cache/$engine
mkdir -p "$state"

need() { # PROGRAM PACKAGE...
    command -v "$1" >/dev/null && return
    shift
    apt-get -o DPkg::Lock::Timeout=600 update -qq
    DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -qq -y \
        --no-install-recommends "$@"
}

answers() { docker version >/dev/null 2>&1; }

start_docker() {
    need dockerd docker.io
    # No bridge and no firewall rules: the machine's network stays as it is.
    setsid dockerd --data-root "$state/data" --exec-root "$state/exec" --pidfile "$state/pid" \
        -H "$DOCKER_HOST" --bridge=none --iptables=false --ip6tables=false --ip-forward=false \
        --ip-masq=false >"$state/log" 2>&1 </dev/null 3>&- &
}

start_podman() {
    need podman podman runc
    cat >"$state/containers.conf" <<CONF
[containers]
default_ulimits=["nofile=4096:4096","nproc=4096:4096"]
[engine]
runtime="runc"
CONF
    # As Docker does by itself, since the tests' registry speaks plain HTTP.
    printf '[[registry]]\nlocation="127.0.0.1"\ninsecure=true\n' >"$state/registries.conf"
    CONTAINERS_CONF=$state/containers.conf CONTAINERS_REGISTRIES_CONF=$state/registries.conf \
        setsid podman --root "$state/data" \
        system service --time 0 "$DOCKER_HOST" >"$state/log" 2>&1 </dev/null 3>&- &
    echo $! >"$state/pid"
}

import_debian() {
    . /etc/os-release
    [ -f "$cache/$VERSION_CODENAME.tar" ] || need mmdebstrap mmdebstrap
    "$here/bases.sh" "$VERSION_ID"
    docker image inspect buildmedic-test/debian >/dev/null 2>&1 \
        || docker import "$cache/$VERSION_CODENAME.tar" buildmedic-test/debian
}

build() { # NAME ARGUMENT...
    DOCKER_BUILDKIT=0 docker build --quiet --force-rm --network host -t "buildmedic-test/$1" "${@:2}"
}

need docker docker.io
if [ -z "${DOCKER_HOST:-}" ]; then
    export DOCKER_HOST=unix://$state/engine.sock
    answers || "start_$engine"
    for _ in $(seq 120); do answers && break || sleep 0.5; done
fi
answers || { echo "No engine answers at $DOCKER_HOST. See $state/log"; exit 1; }

import_debian
build base -f "$here/base.Dockerfile" "$here"
build tools -f "$here/tools.Dockerfile" "$here"
build proxy --build-arg BASE=buildmedic-test/debian "$here/../../deploy/proxy"
echo "$DOCKER_HOST" >&3
