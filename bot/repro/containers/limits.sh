# Prints the limits that the kernel holds this container to, under cgroup v2 or v1,
# and whether the image has ccache.

show() { # NAME FILE...
    name=$1
    shift
    for file; do
        [ -r "$file" ] && read -r value _ <"$file" && echo "$name $value" >&2
    done
}

cd /sys/fs/cgroup
show memory memory.max memory/memory.limit_in_bytes
show processes pids.max pids/pids.max
show CPU cpu.max cpu/cpu.cfs_quota_us
while read -r _ place type options _; do
    case "$place $type $options" in
        "/tmp tmpfs "*size=*) size=${options#*size=} && echo "disk $((${size%%k*} * 1024))" >&2 ;;
    esac
done </proc/mounts
command -v ccache >/dev/null && echo "ccache 1" >&2
echo "probed 1" >&2
