# The shim for make and ninja, whose own path is $bm_real. It holds the number of jobs to what the
# sandbox can bear, and lets first.sh go ahead. All else reaches the program as it was given.
# The variables have a prefix, or they would replace those that the build has exported.

. /tmp/.buildmedic/settings
bm_name=${0##*/} bm_folder=. bm_goals= bm_has_jobs= bm_is_build=1 bm_is_makefile=1
# Sub-makes must come through here too.
case $bm_name in *make) export MAKE="${MAKE:-$bm_name}" ;; esac

bm_limit() { # a number of jobs, of which none and 0 mean any
    bm_has_jobs=1 bm_count=$bm_jobs
    case $1 in [1-9] | [1-9][0-9] | [1-9][0-9][0-9]) [ "$1" -gt "$bm_jobs" ] || bm_count=$1 ;; esac
}

bm_enter() {
    case $1 in /*) bm_folder=$1 ;; *) bm_folder=$bm_folder/$1 ;; esac
}

# A parent make's jobs are limited already. Those from the environment are not.
case " ${MAKEFLAGS-}" in
    *--jobserver*) case $bm_name in *make) bm_has_jobs=1 ;; esac ;;
    *" -j"* | *" --jobs"* | " j"*)
        case $bm_name in *make)
            bm_word=${MAKEFLAGS#*j} && bm_word=${bm_word#obs} && bm_word=${bm_word#[= ]}
            bm_limit "${bm_word%% *}"
            set -- "-j$bm_count" "$@" ;;
        esac
        ;;
esac

# Each argument is taken from the front, and put back at the end.
bm_left=$#
while [ "$bm_left" -gt 0 ]; do
    bm_word=$1 bm_left=$((bm_left - 1))
    shift
    case $bm_word in
        --jobs | --jobs=* | -j* | -[Bkrsvw]j* | -[Bkrsvw][Bkrsvw]j*)
            bm_value=${bm_word#*j} && bm_value=${bm_value#obs} && bm_value=${bm_value#=}
            if [ -z "$bm_value" ] && [ "$bm_left" -gt 0 ]; then
                case $1 in "" | *[!0-9]*) ;; *) bm_value=$1 bm_left=$((bm_left - 1)) && shift ;; esac
            fi
            case $bm_value in *[!0-9]*) ;; *) # anything else is for the program to refuse
                bm_limit "$bm_value"
                case $bm_word in --*) bm_word=-j ;; esac
                bm_word=${bm_word%%j*}j$bm_count ;;
            esac
            ;;
        -C | --directory | -f)
            if [ "$bm_left" -gt 0 ]; then
                case $bm_word:$1 in
                    -f:Makefile | -f:build.ninja) ;;
                    -f:*) bm_is_makefile= ;;
                    *) bm_enter "$1" ;;
                esac
                set -- "$@" "$bm_word"
                bm_word=$1 bm_left=$((bm_left - 1))
                shift
            fi
            ;;
        -C*) bm_enter "${bm_word#-C}" ;;
        --directory=*) bm_enter "${bm_word#*=}" ;;
        -[kswl] | -[kl][0-9]* | --keep-going | --silent | --verbose | --*print-directory) ;;
        -v) case $bm_name in *make) bm_is_build= ;; esac ;;
        -*) bm_is_build= ;; # it may ask a question, or change what a build means
        *=*) ;;
        *[!0-9.]*) bm_goals="$bm_goals $bm_word" ;;
    esac
    set -- "$@" "$bm_word"
done

bm_kind=
if [ "$bm_is_makefile" ]; then
    case $bm_name in
        ninja*) bm_kind=ninja ;;
        *)
            [ -r "$bm_folder/Makefile" ] && [ ! -e "$bm_folder/GNUmakefile" ] &&
                read -r bm_word <"$bm_folder/Makefile"
            case $bm_word in
                "# CMAKE generated file"*) bm_kind=cmake ;;
                "# Makefile.in generated "*"by automake"*) bm_kind=automake ;;
            esac
            ;;
    esac
fi
case $PWD/$bm_folder in */CMakeFiles/CMakeTmp* | */CMakeFiles/CMakeScratch/*) bm_kind= ;; esac

if [ "$bm_first" = configure ]; then
    [ -z "$bm_kind" ] || : >/tmp/.buildmedic/first-passed
elif [ "$bm_first" ] && [ "$bm_kind" ] && [ "$bm_is_build" ] && [ ! -d /tmp/.buildmedic/first-begun ]; then
    (cd "$bm_folder" 2>/dev/null || exit 0; . /tmp/.buildmedic/first.sh) || exit
fi
# What CMake generates is safe to run in parallel, and ninja would count the host's processors.
case $bm_has_jobs:$bm_kind in :cmake | :ninja) set -- "-j$bm_jobs" "$@" ;; esac
exec "$bm_real" "$@"
