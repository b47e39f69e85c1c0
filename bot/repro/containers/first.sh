# Builds $bm_first, a source file, an object or a target, ahead of the rest, and ends with that
# status. make.sh sources this in a configured folder, with the command's arguments.
#
# Only what the command would build anyway is built: so a failure here is one that it would have.
# $bm_first is a stranger's text. It is only compared, and the names come from the build files.

set -f
for bm_word; do # of the arguments, keep the variables
    shift
    case $bm_word in -*) ;; *=*) set -- "$@" "$bm_word" ;; esac
done
[ "$bm_kind" = ninja ] && set --

bm_awk() { # PROGRAM FILE...
    bm_program=$1
    shift
    FIRST=${bm_first#./} GOALS=$bm_goals awk '
        BEGIN { first = ENVIRON["FIRST"]; most = 3 } # one source can be a part of many targets
        function ends(path, end) { return substr("/" path, length(path) - length(end) + 1) == "/" end }
        function is_first(path) { return ends(path, first) }
        '"$bm_program" "$@" 2>/dev/null
}

# Each of these prints steps: a line is a folder, a build file and what to make there.

bm_ninja_steps() {
    "$bm_real" -t commands $bm_goals 2>/dev/null | bm_awk '
        {
            made = source = ""
            gsub(/["\047]/, "")
            for (i = 1; i < NF; i++) {
                if ($i == "-o") made = $(i + 1)
                if ($i == "-c") source = $(i + 1)
            }
            if (made != "" && (is_first(made) || is_first(source)) && found++ < most)
                all = all " " made
            if (index("/" made, "/CMakeFiles/" first ".dir/")) target = " " first
        }
        END { if (all target != "") print ". build.ninja" (all != "" ? all : target) }'
}

# A target's own rule would build all the libraries that it links with. An object needs only what
# they generate, so this does as CMake does for ninja.
bm_cmake_steps() {
    bm_top=$(sed -n 's/^CMAKE_BINARY_DIR = //p' Makefile)
    bm_here=$(pwd -P)/
    cd "$bm_top" 2>/dev/null || return
    HERE=${bm_here#"$(pwd -P)"/} TOP=$bm_top bm_awk '
        function folder_of(node) { return substr(node, 1, length(node) - length("/all")) }
        function step(file, what) { print ENVIRON["TOP"], file, what }
        function reach(node,    n, i, next_ones) {
            if (node in seen) return
            seen[node] = 1
            n = split(needs[node], next_ones)
            for (i = 1; i <= n; i++) reach(next_ones[i])
            if (node ~ /\.dir\/all$/) order[++count] = node
        }
        function start_at(node) { split("", seen); count = 0; reach(node) }
        function read_rules(node,    file, line, word, object) {
            file = folder_of(node) "/build.make"
            while ((getline line <file) > 0) {
                if (split(line, word) < 2 || word[1] !~ /:$/) continue
                if (word[1] ~ /\.dir\/depend:$/) generates[node] = 1
                if (word[1] !~ /\.dir\/.*\.(o|obj):$/) continue
                compiles[node] = 1
                object = substr(word[1], 1, length(word[1]) - 1)
                if ((is_first(object) || is_first(word[2])) && !(object in owner) && found < most)
                    owner[objects[++found] = object] = node
            }
            close(file)
        }
        $1 ~ /^[^#.].*:$/ && !/^\t/ {
            node = substr($1, 1, length($1) - 1)
            for (i = 2; i <= NF; i++) {
                sub(/\.dir\/rule$/, ".dir/all", $i)
                needs[node] = needs[node] " " $i
            }
        }
        END {
            n = split(ENVIRON["GOALS"] == "" ? "all" : ENVIRON["GOALS"], goals)
            for (g = 1; g <= n; g++) {
                is_all = goals[g] ~ /^(all|install|install\/strip|package)$/
                needs[":"] = needs[":"] " " (is_all ? ENVIRON["HERE"] "all" : goals[g])
            }
            start_at(":")
            for (k = 1; k <= count; k++) {
                if (ends(order[k], "CMakeFiles/" first ".dir/all")) {
                    step("CMakeFiles/Makefile2", order[k])
                    exit
                }
                read_rules(order[k])
            }
            for (f = 1; f <= found; f++) {
                start_at(owner[objects[f]])
                for (k = 1; k <= count; k++) {
                    if ((node = order[k]) in ready) continue
                    ready[node] = 1
                    if (!(node in compiles)) step("CMakeFiles/Makefile2", node)
                    else if (node in generates)
                        step(folder_of(node) "/build.make", folder_of(node) "/depend " needs[node])
                }
                step(folder_of(owner[objects[f]]) "/build.make", objects[f])
            }
        }' CMakeFiles/Makefile2
}

# Automake writes rules for what `configure` has turned off too, so make is asked what is on.
bm_automake_steps() {
    bm_products='$(PROGRAMS) $(LIBRARIES) $(LTLIBRARIES)'
    for bm_word in $bm_goals; do
        case $bm_word in
            all | install | install-strip) ;;
            check) bm_products="$bm_products"' $(check_PROGRAMS) $(check_LIBRARIES) $(check_LTLIBRARIES)' ;;
            *) return ;;
        esac
    done
    bm_query=/tmp/.buildmedic/query-$$.mk
    {
        echo "bm_products = $bm_products"
        echo 'bm_canonical = $(subst +,_,$(subst -,_,$(subst .,_,$(subst /,_,$(1:$(EXEEXT)=)))))'
        echo 'bm_objects = $(foreach it,$(bm_products),$($(call bm_canonical,$(it))_OBJECTS))'
        echo 'buildmedic-query:'
        printf '\t%s\n' '$(info generates $(CURDIR) $(BUILT_SOURCES))' \
            '$(info builds $(CURDIR) $(bm_products) $(bm_objects))' \
            '@for it in $(filter-out .,$(SUBDIRS)); do \' \
            "\$(MAKE) -C \$\$it -o Makefile -f Makefile -f $bm_query buildmedic-query; done"
    } >"$bm_query"
    MAKE=$bm_real "$bm_real" -o Makefile -f Makefile -f "$bm_query" "$@" buildmedic-query 2>/dev/null | bm_awk '
        BEGIN {
            folder = stem = first
            sub(/[^\/]*$/, "", folder)
            sub(/.*\//, "", stem)
            is_source = stem !~ /\.(o|lo|la|a|obj)$/ && sub(/\.[^.]+$/, "", stem)
        }
        # src/x.c gives src/x.o, or src/PROGRAM-x.o; without `subdir-objects`, x.o.
        function is_of_source(made, path,    name) {
            if (!is_source || !sub(/\.(o|lo|obj)$/, "", made)) return 0
            name = made
            sub(/.*\//, "", name)
            if (name != stem && substr(name, length(name) - length(stem)) != "-" stem) return 0
            sub(/\/[^\/]*$/, "/", path)
            return folder == "" || name == made || ends(path, folder)
        }
        $1 == "generates" && NF > 2 { $1 = ""; $2 = $2 " Makefile"; waiting = waiting $0 "\n" }
        $1 == "builds" {
            for (i = 3; i <= NF; i++)
                if ((is_first($2 "/" $i) || is_of_source($i, $2 "/" $i)) && found++ < most) {
                    print waiting $2, "Makefile", $i
                    waiting = ""
                }
        }'
}

bm_steps=$("bm_${bm_kind}_steps" "$@")
[ "$bm_steps" ] && mkdir /tmp/.buildmedic/first-begun 2>/dev/null || exit 0

bm_parallel=-j$bm_jobs
case $bm_kind:${MAKEFLAGS-} in *make:*--jobserver* | automake:*) bm_parallel= ;; esac
echo "$bm_steps" | while read -r bm_folder bm_file bm_goals; do
    cd "$bm_folder" || exit 0
    case $bm_kind:$bm_goals in cmake:*.dir/depend*)
        # If its generator is a program of the project's, the targets that it needs come first.
        bm_word=${bm_goals%% *}
        "$bm_real" -s -f "$bm_file" "$@" -- "$bm_word" </dev/null >/dev/null 2>&1 && continue
        bm_goals=${bm_goals#"$bm_word"}
        [ -z "$bm_goals" ] || "$bm_real" $bm_parallel -s -f CMakeFiles/Makefile2 "$@" -- $bm_goals </dev/null || exit
        bm_goals=$bm_word ;;
    esac
    [ "$bm_kind" = cmake ] && bm_quiet=--no-print-directory || bm_quiet=
    "$bm_real" $bm_parallel $bm_quiet -f "$bm_file" "$@" -- $bm_goals </dev/null || exit
done && : >/tmp/.buildmedic/first-passed && exit 0
bm_status=$?
: >/tmp/.buildmedic/first-failed
exit $bm_status
