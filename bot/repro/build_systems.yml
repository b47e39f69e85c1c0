# How to build with no configuration. build_systems.py describes the keys.
# Where a report fits several systems, the earlier one wins.
bazel:
  programs: [bazel, bazelisk]
  files: [MODULE.bazel, WORKSPACE, WORKSPACE.bazel]
  tools: [bazel, gcc, python]
  stages:
    - match: 'configure|python configure\.py'
      default: ""
    - match: 'bazel(isk)? (.* )?(build|test|run) '
      default: bazel build //...
conda:
  programs: [conda, mamba, micromamba]
  files: [environment.yml, environment.yaml]
  only_if_used: true
  tools: [conda]
  env: {CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true"}
  stages:
    - match: '(conda|(micro)?mamba) (install|create|env (create|update)|build)|pip install'
      repeats: true
      default:
        environment.yaml: conda env create --file environment.yaml
        .: conda env create --file environment.yml
  installs: [install, create]
uv:
  programs: [uv, uvx]
  files: [uv.lock, pyproject.toml, setup.py]
  only_if_used: true
  tools: [python, uv, gcc]
  env: {VIRTUAL_ENV: /tmp/venv, UV_PROJECT_ENVIRONMENT: /tmp/venv}
  setup: ["uv venv --quiet /tmp/venv && . /tmp/venv/bin/activate"]
  stages:
    - match: 'uvx? |python (-c|-m|\S+\.py)'
      repeats: true
      default: uv pip install .
  installs: [pip install, tool install, add]
  empty_setup: ["uv init --quiet --name example"]
pip:
  programs: [pip, python]
  files: [pyproject.toml, setup.py]
  tools: [python, pip, gcc]
  env: {PIP_DISABLE_PIP_VERSION_CHECK: "1"}
  # The image is read-only, and its pip has the reported version. Python 2 has no venv.
  setup:
    - >-
      if python -m venv --without-pip --system-site-packages /tmp/venv; then . /tmp/venv/bin/activate;
      for pip in pip pip3; do printf '#!/bin/sh\nexec python -m pip "$@"\n' >/tmp/venv/bin/$pip;
      done; chmod +x /tmp/venv/bin/pip*; else export PIP_USER=1; fi
  stages:
    - match: 'pip (-\S+ )*(install|wheel|download) |python (setup\.py|-m|-c|\S+\.py)'
      repeats: true
      default: python3 -m pip install .
  installs: [install]
npm:
  programs: [npm, npx, yarn, pnpm, node]
  files: [package.json]
  tools: [node, npm, gcc, python]
  env: {npm_config_prefix: /tmp/home/.local, npm_config_update_notifier: "false"}
  setup: ['export PATH="$HOME/.local/bin:$PATH"']
  stages:
    - match: '(p?npm|yarn) (install|i|ci|add|init)\b|yarn( -|$)|npx (\S*/)?create'
      repeats: true
      default: {pnpm-lock.yaml: pnpm install, yarn.lock: yarn install, .: npm install}
    - match: '(p?npm|yarn) (run|build|test|rebuild|exec)\b|npx |node (-[ep] |\S+\.[cm]?[jt]s)'
      repeats: true
      optional: true
      default: npm run build --if-present
  installs: [install, i, add]
cargo:
  programs: [cargo]
  files: [Cargo.toml]
  tools: [rust, gcc]
  env: {CARGO_HOME: /tmp/home/.cargo}
  stages:
    - match: 'cargo (\+\S+ )?(build|b|install|check|run|test)\b'
      default: cargo build
  installs: [install]
go:
  programs: [go]
  files: [go.mod]
  tools: [go, gcc]
  env: {GOPATH: /tmp/home/go}
  stages:
    - match: 'go (build|install|get|run|test)\b'
      default: go build ./...
  installs: [install]
maven:
  programs: [mvn, mvnw]
  files: [pom.xml]
  tools: [java, maven]
  stages:
    - match: 'mvnw? '
      default: mvn --batch-mode package
gradle:
  programs: [gradle, gradlew]
  files: [build.gradle, build.gradle.kts, settings.gradle, settings.gradle.kts]
  tools: [java, gradle]
  stages:
    - match: 'gradlew? '
      default: {gradlew: ./gradlew assemble, .: gradle assemble}
meson:
  programs: [meson]
  files: [meson.build]
  tools: [gcc, meson, ninja]
  stages:
    - match: 'meson (setup|-|\.|_?build)'
      default: meson setup build
    - match: 'meson compile|ninja'
      default: meson compile -C {build}
cmake:
  programs: [cmake]
  files: [CMakeLists.txt]
  tools: [gcc, cmake]
  stages:
    - match: 'cmake ([^-]|-[BCDGSW]|--(preset|fresh|toolchain))'
      default: cmake -S . -B build
    - match: 'cmake --build|g?make( |$)|ninja'
      default: cmake --build {build}
autotools:
  programs: [configure, autogen.sh, bootstrap, bootstrap.sh, autoreconf]
  files: [configure, configure.ac]
  tools: [gcc, autotools]
  stages:
    - match: autogen\.sh|bootstrap|autoreconf
      default:
        {configure: "", autogen.sh: ./autogen.sh, bootstrap: ./bootstrap, .: autoreconf --install}
    - match: configure
      default: ./configure
    - match: 'g?make( |$)'
      default: make
qmake:
  programs: [qmake]
  files: []
  tools: [gcc, qmake]
  stages:
    - match: qmake
      default: qmake
    - match: 'g?make( |$)'
      default: make
make:
  programs: [make, gmake, ninja, gcc, g++, cc, c++, clang, clang++]
  files: [Makefile, GNUmakefile, makefile]
  tools: [gcc]
  stages:
    - match: 'g?make( |$)|ninja|(gcc|g\+\+|cc|c\+\+|clang|clang\+\+) '
      default: make
