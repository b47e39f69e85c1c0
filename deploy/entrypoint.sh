#!/bin/sh
# The image's `buildmedic`. Hosts mount volumes as root, so it starts as root, hands the data
# folder to the user 10001, and runs the real command as that user.
set -eu
program=/opt/buildmedic/bin/buildmedic
[ "$(id -u)" = 0 ] || exec "$program" "$@"

# A builder needs no data folder, and the service says so itself if it can't write to this one.
{ mkdir -p "$BUILDMEDIC_HOME" && chown -R --from=0 10001:10001 "$BUILDMEDIC_HOME"; } 2>/dev/null || :
# A group that --group-add gave may open the engine's socket. Root's own is left behind.
groups=$(id -G | tr ' ' '\n' | sed 's/^0$/10001/' | paste -sd ,)
HOME=$BUILDMEDIC_HOME exec setpriv --reuid 10001 --regid 10001 --groups "$groups" --no-new-privs \
    "$program" "$@"
