# How a machine gets each tool and library. tools.py describes the keys.
# A tool comes after those that it needs.

git:
  packages:
    apt: ca-certificates git ccache
    dnf: ca-certificates git tar findutils
    zypper: ca-certificates git tar gzip findutils ccache
    pacman: git ccache
    apk: ca-certificates git bash ccache
  extras: {dnf: ccache}

gcc:
  parts: 2
  series: 1
  pace: {date: 2015-05, number: 5, days: 365}
  base:
    apt: g++ libc6-dev make
    dnf: gcc-c++ make
    zypper: gcc-c++ make
    pacman: gcc make
    apk: g++ musl-dev make
  numbered:
    packages: ["g++-{version}"]
    install:
      - >-
        cd /usr/local/bin && ln -sf /usr/bin/gcc-{version} gcc && ln -sf /usr/bin/g++-{version} g++
        && ln -sf gcc cc && ln -sf g++ c++
  conda:
    specs: gxx_impl_linux-$(uname -m | sed s/x86_//)={version}
    versions: 7 8 9 10 11 12 13 14 15 16
    # It gets the distribution's C library, headers and linker in place of its own, and the newest
    # libstdc++, which the distribution's C++ libraries can be linked with.
    then: >-
      t=$(uname -m)-conda-linux-gnu m=$(uname -m)-linux-gnu
      && rm -rf $t/sysroot $t/lib/libstdc++.so* bin/$t-ld* lib/libzstd.so
      && find $t/bin lib/gcc libexec ! -type d \( -name ld -o -name 'ld.*' -o -path '*-fixed/*'
      ! -name '*limits.h' \) -delete && ln -s /usr/bin/ld* $t/bin
      && for name in gcc g++ cc c++; do rm -f /usr/local/bin/$name && printf '#!/bin/sh\nexec %s "$@"\n'
      "$PWD/bin/$t-$name --sysroot=/ -B/usr/local/lib -B/usr/lib/$m -B/usr/lib64 -B$PWD/lib
      -isystem /usr/local/include -idirafter /usr/include/$m" >/usr/local/bin/$name
      && chmod +x /usr/local/bin/$name && ln -sf $name /usr/local/bin/$name-{version}; done

clang:
  needs: [gcc]
  parts: 1
  series: 1
  pace: {date: 2017-06, number: 4, days: 183}
  packages: clang lld
  numbered:
    packages: ["clang-{version}"]
    extras: ["lld-{version}"]
    install:
      - >-
        cd /usr/local/bin && ln -sf /usr/bin/clang-{version} clang
        && ln -sf /usr/bin/clang++-{version} clang++
  conda:
    specs: clangxx={version}
    versions: 8 9 10 11 12 13 14 16 17 18 19 20 21 22 23
    # As its own target it would look for conda's C library and GCC.
    then: >-
      rm -rf bin/*.cfg bin/*-ld* bin/ld *-conda*/ lib/gcc lib/libstdc++.so
      && for name in clang clang++; do rm -f /usr/local/bin/$name && printf '#!/bin/sh\nexec %s "$@"\n'
      "$PWD/bin/$name --target=$(/usr/bin/gcc -dumpmachine) --sysroot=/ --gcc-toolchain=/usr
      -Qunused-arguments" >/usr/local/bin/$name
      && chmod +x /usr/local/bin/$name && ln -sf $name /usr/local/bin/$name-{version}; done
  own_image:
    packages: ["clang-{version}"]
    env: {CC: "clang-{version}", CXX: "clang++-{version}"}

# Cross compilers, which only Debian and Ubuntu get.
aarch64-linux-gnu:
  needs: [gcc]
  is_target: true
  architecture: arm64
  packages: &cross {apt: "g++-{name}"}
  numbered: &numbered
    packages: ["g++-{version}-{name}"]
    install:
      - >-
        for program in gcc g++ cpp; do
        ln -sf /usr/bin/{name}-$program-{version} /usr/local/bin/{name}-$program; done
arm-linux-gnueabihf:
  {needs: [gcc], is_target: true, architecture: armhf, packages: *cross, numbered: *numbered}
riscv64-linux-gnu:
  {needs: [gcc], is_target: true, architecture: riscv64, packages: *cross, numbered: *numbered}
powerpc64le-linux-gnu:
  {needs: [gcc], is_target: true, architecture: ppc64el, packages: *cross, numbered: *numbered}
s390x-linux-gnu:
  {needs: [gcc], is_target: true, architecture: s390x, packages: *cross, numbered: *numbered}
x86_64-w64-mingw32: {needs: [gcc], is_target: true, packages: {apt: g++-mingw-w64-x86-64}}
i686-w64-mingw32: {needs: [gcc], is_target: true, packages: {apt: g++-mingw-w64-i686}}
x86_64-linux-musl: {needs: [gcc], is_target: true, packages: {apt: musl-tools}}
i686-linux-gnu:
  needs: [gcc]
  is_target: true
  architecture: i386
  packages: {apt: g++-multilib}
  numbered: {packages: ["g++-{version}-multilib", gcc-multilib]}
  install:
    - >-
      cd /usr/local/bin && for name in gcc g++; do
      printf '#!/bin/sh\nexec %s -m32 "$@"\n' $name >{name}-$name && chmod +x {name}-$name; done

# The reporter's own processor. The command stays theirs, and gets a cross compiler.
arm64: {needs: [aarch64-linux-gnu], is_processor: true}
arm: {needs: [arm-linux-gnueabihf], is_processor: true}
riscv64: {needs: [riscv64-linux-gnu], is_processor: true}
ppc64le: {needs: [powerpc64le-linux-gnu], is_processor: true}
s390x: {needs: [s390x-linux-gnu], is_processor: true}
x86: {needs: [i686-linux-gnu], is_processor: true}

cuda:
  needs: [gcc]
  parts: 2
  usual: 12.9
  conda:
    specs: cuda-nvcc-impl={version} cuda-cudart-dev cuda-cudart-static cuda-driver-dev
    versions: 12.0 12.1 12.2 12.4 12.6 12.8 12.9 13.0 13.1 13.2
    then: >-
      rm -rf include lib64 && ln -s targets/*/include include && ln -s targets/*/lib lib64
      && ln -s $PWD /usr/local/cuda
      && printf '#!/bin/sh\nexec %s "$@"\n' $PWD/bin/nvcc >/usr/local/bin/nvcc
      && chmod +x /usr/local/bin/nvcc
  env: {CUDA_HOME: /usr/local/cuda, CUDACXX: /usr/local/cuda/bin/nvcc}

autotools: {packages: autoconf automake libtool}
pkg-config:
  packages: {apt: pkg-config, dnf: pkgconfig, zypper: pkg-config, pacman: pkgconf, apk: pkgconf}
ninja:
  packages: {apt: ninja-build, dnf: ninja-build, zypper: ninja, pacman: ninja, apk: ninja}
qmake:
  packages:
    apt: qt5-qmake qtbase5-dev
    dnf: qt5-qtbase-devel
    zypper: libqt5-qtbase-devel
    pacman: qt5-base
    apk: qt5-qtbase-dev
  env: {QT_SELECT: qt5}

cmake:
  parts: 2
  packages: cmake
  conda:
    specs: cmake={version}
    versions: >-
      3.5 3.10 3.12 3.14 3.15 3.16 3.17 3.18 3.19 3.20 3.21 3.22 3.23 3.24 3.25 3.26 3.27 3.28 3.29
      3.30 3.31 4.0 4.1 4.2 4.3 4.4
    programs: cmake ctest cpack
    # CMake searches its own prefix, where it would find libraries that the reporter lacks.
    then: >-
      rm -rf include lib/pkgconfig lib/cmake lib/*.a && find . -path './lib/*.so' -type l -delete
      && find bin ! -type d ! -name cmake ! -name ctest ! -name cpack -delete
  own_image:
    packages: [python3-pip]
    install: ['PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install "cmake=={version}.*"']

meson:
  needs: [ninja]
  parts: 3
  packages: meson
  conda:
    specs: meson={version}
    versions: 1.0 1.2 1.7 1.8 1.9 1.10 1.11 1.12
    programs: meson
  own_image:
    packages: [python3-pip, ninja-build]
    install: ['PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install "meson=={version}.*"']

python:
  parts: 3
  packages:
    apt: python3 python3-dev python3-pip python3-venv python3-setuptools python3-wheel
    dnf: python3 python3-devel python3-pip
    zypper: python3 python3-devel python3-pip
    pacman: python python-pip
    apk: python3 python3-dev py3-pip
  install: ["command -v python || ln -s /usr/bin/python3 /usr/local/bin/python"]
  conda:
    specs: python={version} pip setuptools wheel
    versions: 2.7 3.5 3.6 3.7 3.8 3.9 3.10 3.11 3.12 3.13 3.14 3.15
    programs: python* pip*
    # Extensions are compiled against this prefix, and must get the distribution's libraries.
    then: >-
      rm -rf compiler_compat/ld share/python_compiler_compat/ld lib/lib[!p]*.a
      && find include -mindepth 1 -maxdepth 1 ! -name 'python*' -exec rm -r {} +
      && find lib -maxdepth 1 -name '*.so' ! -name 'libpython*' -type l -delete
pip:
  needs: [python]
  parts: 3
  pinned: &pip
    install: ['PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install "pip=={version}"']
  own_image: *pip
uv:
  needs: [python]
  parts: 3
  packages: {apk: uv}
  usual: 0.9
  conda:
    specs: uv={version}
    versions: 0.1 0.2 0.4 0.5 0.6 0.7 0.8 0.9 0.10 0.11 0.12
    programs: uv uvx
  own_image: {install: ['python3 -m pip install "uv=={version}"']}
conda:
  parts: 2
  usual: 25.11
  conda:
    specs: conda={version}
    versions: 4.10 4.12 4.14 22.11 23.3 23.7 23.11 24.1 24.5 24.9 24.11 25.1 25.5 25.9 25.11 26.3 26.7
    programs: conda
  env: {CONDA_CHANNELS: conda-forge, CONDA_ALWAYS_YES: true, CONDA_PKGS_DIRS: /tmp/home/.conda/pkgs}
  # The image is read-only, so `conda install` needs another environment than the base.
  setup:
    - . /opt/conda/etc/profile.d/conda.sh
    - conda create --quiet --offline --prefix /tmp/conda && conda activate /tmp/conda

node:
  parts: 3
  series: 1
  pace: {date: 2015-10, number: 4, days: 183}
  usual: 6 8 10 12 14 16 18 20 22 24 26
  packages: nodejs npm
  conda:
    specs: nodejs={version}
    versions: 4 6 8 9 10 11 12 13 14 15 16 17 18 20 22 24 25 26
    programs: node npm npx corepack
    # node-gyp then takes these headers, and downloads none.
    then: cd include && for name in uv uv*.h openssl z*.h; do [ ! -e $name ] || [ -e node/$name ] || ln -s ../$name node/; done
    env: {npm_config_nodedir: /opt/node}
npm:
  needs: [node]
  parts: 3
  pinned: {install: ["npm install --global --force --prefix /usr/local npm@{version}"]}
  own_image: {install: ["npm install --global npm@{version}"]}
# Corepack runs the version that the project asks for. It came with Node.js 14.19 to 24, and an
# older one gets the last Yarn or pnpm that runs on it.
yarn: &corepack
  needs: [node]
  install:
    - >-
      add="npm install --global --force --prefix /usr/local"; case $(node --version) in
      v2[5-9].* | v[3-9]?.*) $add corepack ;; esac;
      corepack enable --install-directory /usr/local/bin {name}
      || $add $(echo {name} | sed s/pnpm/pnpm@6/)
  env: {COREPACK_ENABLE_DOWNLOAD_PROMPT: 0, COREPACK_DEFAULT_TO_LATEST: 0, COREPACK_ENABLE_AUTO_PIN: 0}
pnpm: *corepack

rust:
  needs: [gcc]
  parts: 3
  pace: {date: 2015-05-15, number: 0, days: 42}
  packages: {apt: cargo, dnf: cargo, zypper: cargo, pacman: rust, apk: cargo}
  conda:
    specs: rust={version}
    versions: >-
      1.19 1.21 1.24 1.26 1.28 1.29 1.31 1.36 1.38 1.41 1.45 1.48 1.49 1.50 1.51 1.53 1.54 1.55 1.56
      1.57 1.58 1.59 1.60 1.61 1.62 1.63 1.64 1.65 1.66 1.67 1.68 1.69 1.70 1.71 1.72 1.73 1.74 1.75
      1.76 1.77 1.78 1.79 1.80 1.81 1.82 1.83 1.84 1.85 1.86 1.87 1.88 1.89 1.90 1.91 1.92 1.93 1.94
      1.95 1.96
    programs: cargo* rust*
    then: rm -rf *-conda*/sysroot libexec/gcc share/doc

go:
  needs: [gcc]
  parts: 3
  pace: {date: 2017-02-16, number: 8, days: 183}
  packages: {apt: golang-go, dnf: golang, zypper: go, pacman: go, apk: go}
  conda:
    specs: go={version}
    versions: 1.11 1.12 1.13 1.14 1.15 1.16 1.17 1.18 1.19 1.20 1.21 1.22 1.23 1.24 1.25 1.26
    programs: go gofmt
    env: {CC: gcc, CXX: g++, CGO_ENABLED: 1}

java:
  parts: 1
  series: 1
  pace: {date: 2019-04, number: 11, days: 183}
  usual: 8 11 17 21 25
  packages:
    apt: default-jdk-headless
    dnf: java-devel
    zypper: java-devel
    pacman: jdk-openjdk
    apk: openjdk17-jdk
  conda:
    specs: openjdk={version}
    versions: 8 11 17 20 21 22 23 24 25
    programs: java javac jar javadoc
    then: ln -s "$(dirname "$(dirname "$(readlink -f bin/javac)")")" home
    env: {JAVA_HOME: /opt/java/home}
  # The JVM ignores HOME, and Maven 3.9 the proxy's properties.
  env:
    JAVA_TOOL_OPTIONS: -Duser.home=/tmp/home -Daether.connector.http.useSystemProperties=true
maven:
  needs: [java]
  parts: 3
  usual: 3.9
  packages: maven
  conda: {specs: "--no-deps maven={version}", versions: 3.5 3.6 3.8 3.9, programs: mvn}
gradle:
  needs: [java]
  parts: 2
  pace: {date: 2019-03, number: 5, days: 550}
  usual: 5.6 6.8 7.4 8.11 9.3
  packages: gradle
  conda:
    specs: --no-deps gradle={version}
    versions: 5.3 5.5 5.6 6.1 6.2 6.6 6.8 7.0 7.4 8.9 8.10 8.11 9.0 9.2 9.3
    programs: gradle

bazel:
  needs: [gcc, python]
  parts: 3
  padded: true
  pace: {date: 2021-02, number: 4, days: 365}
  usual: 4.2 5.4 6.5 7.7 8.7 9.0
  conda:
    specs: bazel={version}
    versions: 4.0 4.2 5.4 6.0 6.5 6.6 7.3 7.4 7.5 7.6 7.7 8.7 9.0
    # Bazel unpacks helpers that need this prefix's libraries, into a folder of any depth.
    then: >-
      printf '#!/bin/sh\nJAVA_HOME=${JAVA_HOME:-%s/lib/jvm} LD_LIBRARY_PATH=%s/lib exec %s/bin/bazel
      --output_user_root=$HOME/.cache/bazel "$@"\n'
      $PWD $PWD $PWD >/usr/local/bin/bazel && chmod +x /usr/local/bin/bazel
      && ln -s bazel /usr/local/bin/bazelisk
  own_image: {env: {USE_BAZEL_VERSION: "{version}"}}

# A library from conda-forge appears in /usr/local, as if it had been built from its source.
boost:
  parts: 2
  library: ^(lib)?boost
  packages:
    apt: libboost-all-dev
    dnf: boost-devel
    zypper: boost-devel
    pacman: boost
    apk: boost-dev
  for_a_target: >-
    libboost-dev libboost-atomic-dev libboost-chrono-dev libboost-context-dev libboost-date-time-dev
    libboost-filesystem-dev libboost-iostreams-dev libboost-locale-dev libboost-program-options-dev
    libboost-regex-dev libboost-serialization-dev libboost-system-dev libboost-test-dev libboost-thread-dev
  conda:
    specs: boost-cpp={version}
    renamed: {1.82: "libboost-devel={version}"}
    # 1.68 suits only C++11.
    versions: >-
      1.63 1.64 1.65 1.66 1.67 1.69 1.70 1.71 1.72 1.73 1.74 1.75 1.76 1.77 1.78 1.79 1.80 1.81 1.82 1.83
      1.84 1.85 1.86 1.88 1.89 1.90 1.91
    files: include/boost lib/libboost_* lib/cmake/[Bb]oost*
    # Another package may have pulled in the release's Boost, which must not be linked in its place.
    # It may need a newer libstdc++. Of those in one folder, ldconfig links the newest.
    # The early ones have the std::string of GCC 4, so the compiler must use that too.
    then: >-
      rm -rf /usr/lib/*/cmake/[Bb]oost* /usr/lib/*/libboost_*.so /usr/lib/*/libboost_*.a
      && cp lib/libstdc++.so.6.*[0-9] "$(dirname "$(ldconfig -p | sed -n 's/.*libstdc++.so.6 .*64.*=> //p' | tail -n 1)")"
      && { grep -q __cxx11 lib/libboost_filesystem.so || find /usr/include /opt -name c++config.h
      -exec sed -i 's/\(define _GLIBCXX_USE_CXX11_ABI\) 1/\1 0/' {} +; }
    env: &local {LIBRARY_PATH: /usr/local/lib}
openssl:
  parts: 2
  library: ^(libssl[\d.]*-dev|(lib)?openssl-dev(el)?)$
  packages:
    apt: libssl-dev
    dnf: openssl-devel
    zypper: libopenssl-devel
    pacman: openssl
    apk: openssl-dev
  conda:
    specs: openssl={version}
    versions: 1.0 1.1 3.0 3.1 3.2 3.3 3.4 3.5 3.6 4.0
    files: include/openssl lib/libssl.so lib/libcrypto.so lib/pkgconfig/*ssl.pc lib/pkgconfig/libcrypto.pc
    env: *local
