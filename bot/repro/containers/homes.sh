# Sourced by the build's shell. Images point their tools at folders that only root can write to,
# and here nobody can. Each gets a twin under $HOME, with links in place of its large files.

for bm_name in BAZELISK_HOME CARGO_HOME COREPACK_HOME GOPATH GRADLE_USER_HOME RUSTUP_HOME XDG_CACHE_HOME; do
    eval "bm_folder=\${$bm_name-}"
    case $bm_folder in "" | /tmp | /tmp/* | *:* | [!/]*) continue ;; esac
    bm_twin=$HOME/.twins/$bm_name
    mkdir -p "$bm_twin" && export "$bm_name=$bm_twin" || continue
    (
        cd "$bm_folder" || exit
        cp -Rs "$bm_folder/." "$bm_twin"
        chmod -R u+w "$bm_twin"
        # Settings, lists and locks are written in place.
        find . -name share -prune -o -type f -size -64k \
            -exec cp --parents --remove-destination -t "$bm_twin" {} +
    ) 2>/dev/null
done

# The JVM takes its home from /etc/passwd. JAVA_TOOL_OPTIONS would add a line to all its output.
for bm_name in ANT_OPTS GRADLE_OPTS MAVEN_OPTS SBT_OPTS; do
    eval "export $bm_name=\"-Duser.home=\$HOME \${$bm_name-}\""
done
export GRADLE_USER_HOME="${GRADLE_USER_HOME:-$HOME/.gradle}"
# Maven's image names a folder there, and Maven's wrapper takes that for an argument.
case ${MAVEN_CONFIG-} in /*) unset MAVEN_CONFIG ;; esac

# `corepack enable` puts yarn and pnpm beside the `corepack` that it finds on PATH.
if bm_folder=$(command -v corepack); then
    mkdir -p "$HOME/.twins/bin" && ln -s "$bm_folder" "$HOME/.twins/bin" && PATH=$HOME/.twins/bin:$PATH
fi
