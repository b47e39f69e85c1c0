# Sourced by the build's shell. Puts a shim before each program that buildmedic steers, and only
# before those that the image has: what is missing must stay missing.

buildmedic_shims() (
    tools=/tmp/.buildmedic
    rm -rf $tools/bin && mkdir $tools/bin || exit
    . $tools/settings

    shim() { # NAME CODE, in which $bm_real is the program
        real=$(command -v "$1") && [ ! -e "$tools/bin/$1" ] || return
        case $real in *\'* | [!/]*) return ;; esac
        printf "#!/bin/sh\nbm_real='%s'\n%s\n" "$real" "$2" >"$tools/bin/$1"
    }

    shim nproc "[ \$# = 0 ] || [ \"\$1\" = --all ] || exec \"\$bm_real\" \"\$@\"; echo $bm_cpus"
    for name in make gmake ninja ninja-build; do
        shim $name ". $tools/make.sh"
    done
    if [ -s $tools/cache ] && ccache=$(command -v ccache); then
        IFS=:
        for folder in $PATH; do
            for path in "$folder"/*cc "$folder"/*++ "$folder"/*clang \
                "$folder"/*gcc-[0-9]* "$folder"/*++-[0-9]* "$folder"/*clang-[0-9]*; do
                name=${path##*/}
                case -${name%-[0-9]*} in
                    *-cc | *-c++ | *-gcc | *-g++ | *-clang | *-clang++)
                        [ "$(command -v "$name")" -ef "$ccache" ] ||
                            shim "$name" ". $tools/cache; exec '$ccache' \"\$bm_real\" \"\$@\""
                        ;;
                esac
            done
        done
    fi
    chmod +x $tools/bin/*
)

# A compiler that is named by its path goes through the shim only if that leads to the same one.
buildmedic_shim_for() {
    if grep -qsF "real='$1'" "/tmp/.buildmedic/bin/${1##*/}"; then
        echo "/tmp/.buildmedic/bin/${1##*/}"
    else
        echo "$1"
    fi
}

case $PATH in */tmp/.buildmedic/bin:*)
    PATH=${PATH%%/tmp/.buildmedic/bin:*}${PATH#*/tmp/.buildmedic/bin:} ;;
esac
buildmedic_shims 2>/dev/null
export PATH="/tmp/.buildmedic/bin:$PATH"
case ${CC-} in /*) CC=$(buildmedic_shim_for "$CC") ;; esac
case ${CXX-} in /*) CXX=$(buildmedic_shim_for "$CXX") ;; esac
. /tmp/.buildmedic/cache # for projects that call ccache themselves
