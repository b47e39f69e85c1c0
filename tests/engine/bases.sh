#!/bin/bash
# Makes Debian's slim images under their official names, without an image registry, from the
# mirror that this machine's apt uses. Run it as root, with DOCKER_HOST set:
#
#     tests/engine/bases.sh 11 12 13
#
# The images trust the certificates that this machine trusts, since a package cache may have its own.
set -euo pipefail

declare -A suites=([11]=bullseye [12]=bookworm [13]=trixie)
[ $# -gt 0 ] || { echo "usage: $0 RELEASE..., of: ${!suites[*]}" >&2; exit 2; }
cache=${XDG_CACHE_HOME:-$HOME/.cache}/buildmedic
mkdir -p "$cache"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

bootstrap() { # SUITE ARCHIVE
    local mirror
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Identifier: Packages' \
        "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sed -n 1p)
    mmdebstrap --quiet --variant=apt --dpkgopt=force-unsafe-io \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
        "$1" "$work/partial.tar" "$mirror"
    mv "$work/partial.tar" "$2"
}

# update-ca-certificates keeps what lies here, when an image gets its own certificates later.
bundle=/usr/local/share/ca-certificates/host.crt
install -D -m 644 /etc/ssl/certs/ca-certificates.crt "$work/trust$bundle"
variables=(--change "ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin")
for name in SSL_CERT_FILE PIP_CERT REQUESTS_CA_BUNDLE CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS CONDA_SSL_VERIFY; do
    variables+=(--change "ENV $name=$bundle")
done
[ -z "${COREPACK_NPM_REGISTRY:-}" ] || variables+=(--change "ENV COREPACK_NPM_REGISTRY=$COREPACK_NPM_REGISTRY")

for release; do
    suite=${suites[$release]:?is not a release that this script knows}
    [ -f "$cache/$suite.tar" ] || bootstrap "$suite" "$cache/$suite.tar"
    docker image inspect "debian:$release-slim" >/dev/null 2>&1 && continue
    cp "$cache/$suite.tar" "$work/image.tar"
    tar --append --file "$work/image.tar" --directory "$work/trust" ".$bundle"
    docker import "${variables[@]}" "$work/image.tar" "debian:$release-slim"
done
