# The first process of a build's container. $1 is the size of the tar file on stdin, $2 the script.
# $3 is a folder for buildmedic's own files, whose names and texts follow in pairs.
# The build's output goes to stdout. Stderr carries facts for buildmedic, as "name value" lines.

# Only built-in commands: the build may have left no room for another process.
limit_reached() {
    for file in memory.events memory/memory.oom_control pids.events pids/pids.events; do
        [ -r /sys/fs/cgroup/$file ] || continue
        while read -r name count; do
            fact="${file%%[./]*}.$name $count"
            case $fact in
                "memory.oom_kill "[1-9]* | "pids.max "[1-9]*) echo "$fact" >&2 && return ;;
            esac
        done </sys/fs/cgroup/$file
    done
    return 1
}

# Called once a second. What failed for the reporter has built, and the rest may take hours.
seen_enough() {
    [ -e "$tools/first-passed" ] || return 1
    [ "$bm_told" ] || { bm_told=1 && echo "first_passed 1" >&2; }
    [ "$bm_patience" ] || return 1
    bm_patience=$((bm_patience - 1))
    [ "$bm_patience" -lt 0 ] && echo "seen_enough 1" >&2
}

size=$1 script=$2 tools=$3
shift 3
mkdir -p "$HOME" "$tools" /tmp/source && cd /tmp/source || exit
while [ $# -gt 0 ]; do
    printf %s "$2" >"$tools/$1"
    shift 2
done
head -c "$size" | tar -xf - 2>&1 || exit
echo "unpacked 1" >&2
# Unpacking changed the files' times, which some of git's commands would take for edits.
[ -d .git ] && git update-index -q --refresh >/dev/null 2>&1

# Stdin closes when buildmedic dies, and the build must not outlive it.
exec 3<&0 </dev/null
{ while read -r _; do :; done; kill -9 -1; } <&3 &

# A build that has hit a limit proves nothing, so don't wait for it. Failing to fork ends this too.
if command -v sleep >/dev/null; then
    . "$tools/settings"
    bm_told=
    (trap 'kill -9 -1' EXIT; until limit_reached || seen_enough; do sleep 1; done) &
fi

shell=sh
command -v bash >/dev/null && shell=bash
("$shell" -c "$script" 4>&2 2>&1 3<&-)
echo "status $?" >&2
[ -e "$tools/first-failed" ] && echo "ended_early 1" >&2

kill -9 -1
wait
limit_reached
echo "free_blocks $(stat -f -c %a /tmp)" >&2
