#!/bin/sh
# Two containers run this, and share /link:
#   filter  has a network, and offers squid on the socket /link/proxy.sock
#   relay   has none, and offers that socket on its loopback, which the build joins
# Each prints "ready" with the version of its rules, and ends when its stdin closes, so neither
# outlives buildmedic.
set -euf

case $1 in
    filter)
        : >/tmp/hosts.conf
        if [ -n "${HOSTS:-}" ]; then
            printf 'acl listed dstdomain -n %s\nhttp_access deny !listed\n' "$HOSTS" >/tmp/hosts.conf
        fi
        for host in ${SERVICE:-}; do
            printf 'acl service dstdomain -n %s\n' "$host"
            getent ahosts "$host" | awk '$2 == "STREAM" { print "acl service_address dst", $1 }'
        done | sort -u >/tmp/service.conf
        for acl in $(awk '{ print $2 }' /tmp/service.conf | uniq); do
            echo "http_access deny $acl"
        done | cat /tmp/service.conf - >>/tmp/hosts.conf
        # On the host's network all filters share one loopback, so each takes an address of its own.
        address=127.$(shuf -r -i 1-254 -n 3 | paste -sd .):3128
        echo "http_port $address" >/tmp/port.conf
        squid -N -d 0 >&2 &
        socat -u /dev/null "TCP:$address,retry=300,interval=0.1"
        socat -t 600 UNIX-LISTEN:/link/proxy.sock,fork "TCP:$address" 2>/dev/null &
        socat -u /dev/null UNIX-CONNECT:/link/proxy.sock,retry=300,interval=0.1
        ;;
    relay)
        socat -t 600 TCP-LISTEN:3128,bind=127.0.0.1,backlog=128,fork UNIX-CONNECT:/link/proxy.sock \
            2>/dev/null &
        socat -u /dev/null TCP:127.0.0.1:3128,retry=300,interval=0.1
        ;;
esac
echo ready 2
read -r _ || :
# Podman can't remove the relay while the build, which is ending too, still shares its network.
trap exit TERM
sleep 5 &
wait $!
