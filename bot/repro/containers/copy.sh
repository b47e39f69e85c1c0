# A Dockerfile's COPY or ADD, from the tar file on stdin. The arguments after these are the sources.
set -e
size=$1 scratch=$2/files verb=$3 owner=$4 mode=$5 target=$6
shift 6
IFS= # so that a source's wildcards expand, and its spaces stay

make_folder() {
    [ -d "$1" ] && return
    mkdir -p "$1"
    [ -z "$owner" ] || chown "$owner" "$1"
}

place() {
    [ -z "$owner" ] || chown -R "$owner" "$1"
    [ -z "$mode" ] || chmod -R "$mode" "$1"
    if [ -d "$1" ]; then
        # Entry by entry, since the target keeps its own owner and mode.
        make_folder "$target"
        for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
            if [ -e "$entry" ] || [ -L "$entry" ]; then cp -a "$entry" "$target"; fi
        done
    else
        make_folder "${target%/*}/"
        cp -p "$1" "$target"
    fi
}

rm -rf "$scratch"
mkdir "$scratch"
cd "$scratch"
head -c "$size" | tar -xf -

for pattern; do
    case $verb:$pattern in
        ADD:http://* | ADD:https://*)
            name=${pattern%%\?*}
            name=./${name##*/}
            if command -v curl >/dev/null; then
                curl -fsSL -o "$name" "$pattern"
            else
                wget -O "$name" "$pattern"
            fi
            place "$name"
            continue
            ;;
    esac
    for source in ./$pattern; do
        case $verb:$source in
            *[*?]*) [ ! -e "$source" ] || place "$source" ;; # a wildcard may match nothing
            ADD:*.tar | ADD:*.tar.?z | ADD:*.tar.bz2 | ADD:*.t?z)
                make_folder "$target"
                tar -xf "$source" -C "$target"
                ;;
            *) place "$source" ;;
        esac
    done
done
