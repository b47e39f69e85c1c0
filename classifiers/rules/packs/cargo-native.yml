# The C tools and libraries that crates' build scripts need.

- id: cargo.no-linker
  kind: missing-dependency
  owner: environment
  match: 'linker \W?(?P<command>[\w./+-]+)\W? not found'
  unless: 'link\.exe'
  subject: command
  title: Rust found no linker
  explain: It links through `{command}`, which comes with a C toolchain.
  fixes:
    - id: install
      text: "Install one: {'cc'|install}."
      when: {name: {command: 'cc|gcc'}}
      action: {packages: "{'cc'|debian}"}
    - id: cross-compiler
      text: 'Install it: {command|install}.'
      when: {name: {command: '.+-(?:gcc|g\+\+)|clang|lld|mold'}}
      action: {packages: '{command|debian}'}
    - id: configured-linker
      text: >-
        Put `{command}` on the `PATH`, or correct the `linker` entry that names it in
        `.cargo/config.toml`.
      when: {name: {command: '.*[-/].*|clang|lld|mold'}}
  examples:
    - 'error: linker `cc` not found'
  counter_examples:
    - 'error: linker `link.exe` not found'

- id: cargo.no-msvc
  kind: missing-dependency
  owner: environment
  match: 'linker .?link\.exe.? not found|the msvc targets depend on the msvc linker|link: extra operand'
  title: Rust needs Microsoft's linker
  fixes:
    - id: build-tools
      text: >-
        Install Visual Studio Build Tools with the "Desktop development with C++" workload, which
        includes the Windows SDK, and open a new terminal. VS Code isn't enough.
      category: install
  examples:
    - 'error: linker `link.exe` not found'

- id: cargo.build-tool
  kind: missing-dependency
  owner: environment
  match:
    - '[Ff]ailed to find tool\.? (?:Is )?.(?P<command>[\w./+-]+)'
    - 'is \W?(?P<command>cmake|make|nasm|perl)\W? not installed\?'
    - 'Could not find \W?(?P<command>protoc)'
    - 'could not execute process \W?(?P<command>[\w.+-]+) .*\(never executed\)'
    - 'Error calling dlltool \W?(?P<command>[\w.+-]+)'
    - 'Missing dependency: (?P<command>cmake|nasm)\b|(?P<command>NASM) command not found'
  subject: command
  title: The build needs a tool that isn't installed
  fixes:
    - id: install
      text: 'Install it: {command|install}.'
      action: {packages: '{command|debian}'}
    - id: msvc-toolchain
      text: >-
        The GNU toolchain needs MinGW's `bin` folder on the `PATH`. With Visual Studio's C++ tools
        installed, switch with `rustup default stable-msvc`.
      when: {name: {command: 'dlltool(?:\.exe)?'}}
      category: version
    - id: ndk
      text: >-
        Current NDKs have no compiler of that name. Build with `cargo ndk`, from `cargo install
        cargo-ndk`, which selects the right one.
      when: {name: {command: '.*-android.*'}}
      step: 'cargo ndk'
    - id: remove-wrapper
      text: >-
        `sccache` is only a cache: unset `RUSTC_WRAPPER`, or remove `rustc-wrapper` from
        `.cargo/config.toml`.
      when: {name: {command: sccache}}
      step: []
      action: {drop: RUSTC_WRAPPER}
    - id: path
      text: Put the folder of an installed `{command}` on the `PATH`.
      guess: true
  examples:
    - 'error occurred: Failed to find tool. Is `musl-gcc` installed?'
    - 'is `cmake` not installed?'
    - 'Error: Could not find `protoc`. If `protoc` is installed, try setting the `PROTOC` environment variable'
    - 'could not execute process `sccache rustc -vV` (never executed)'
    - "error: Error calling dlltool 'dlltool.exe': program not found"
    - 'Missing dependency: cmake'

- id: cargo.script-program
  kind: missing-dependency
  match: 'Err. value: (?:Error \{ kind: NotFound, message: "program not found|Os \{ code: 2, kind: NotFound)'
  near: 'failed to run custom build command|build\.rs:\d'
  title: A crate's build script can't find a program or a file
  fixes:
    - id: build-tools
      text: >-
        Install the program that the `build.rs` line in the panic runs, often CMake, Perl, `protoc`
        or `patch`.
      category: install
      guess: true
    - id: submodules
      text: In a git checkout, run `git submodule update --init --recursive`.
      guess: true
      action: {submodules: true}
  examples:
    - |
      error: failed to run custom build command for `kit-sys v0.1.7`
      called `Result::unwrap()` on an `Err` value: Error { kind: NotFound, message: "program not found" }

- id: cargo.openssl
  kind: missing-dependency
  match:
    - 'Could not find directory of OpenSSL installation|Could not find openssl via pkg-config|Failed to find OpenSSL development headers'
    - 'could not find system library .?openssl.? required'
  title: "`openssl-sys` can't find OpenSSL's development files"
  fixes:
    - id: vendored
      text: >-
        The host's OpenSSL doesn't serve another target. Build it from source, with `cargo add
        openssl --features vendored`.
      when: {shows: 'TARGET = \S+-(?:musl|android\w*)|cross.compil'}
      category: patch
      action: quoted
    - id: pkg-config
      text: "Install pkg-config, through which the crate finds OpenSSL: {'pkg-config'|install}."
      when: {shows: 'pkg-config.? (?:command )?could not be found|[Cc]ould not run .*pkg-config'}
      action: quoted
    - id: install
      text: "Install them: {'openssl'|install}."
      action: {packages: [pkg-config, libssl-dev]}
    - id: pkg-config
      text: >-
        Install pkg-config, without which the crate can't find an installed OpenSSL:
        {'pkg-config'|install}.
      when: {os: linux}
      action: {packages: pkg-config}
    - id: openssl-dir
      text: >-
        For an OpenSSL in another place, set `OPENSSL_DIR` to the folder that holds its `include`
        and `lib`.
      guess: true
  examples:
    - 'Could not find directory of OpenSSL installation, and this `-sys` crate cannot'
    - "could not find system library 'openssl' required by the 'openssl-sys' crate"

- id: cargo.system-library
  kind: missing-dependency
  match:
    - 'The system library \W?(?P<package>[\w.+-]+)\W? required by crate'
    - '"pkg-config" "--libs" "--cflags" "(?P<package>[\w.+-]+)".* did not exit successfully'
  unless: '"openssl"'
  subject: package
  title: A crate needs a system library's development files
  explain: pkg-config found no `{package}` of a version that the crate accepts.
  fixes:
    - id: webkitgtk
      text: >-
        Ubuntu 24.04 and Debian 13 no longer have WebKitGTK 4.0: build on an older release, or move
        the project to 4.1 (Tauri 2).
      when:
        name: {package: '(?:webkit2gtk|javascriptcoregtk)-4\.0'}
        shows: '24\.04|2[56]\.\d\d|(?i:noble|trixie|debian 13)'
      category: version
    - id: too-old
      text: >-
        The installed `{package}` is older than the crate needs: build on a newer system, or use an
        older release of the crate.
      when: {shows: 'but version of .* is \d|has version .\d.*required version'}
      category: version
    - id: install
      text: 'Install them: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: search
      text: Find its package with {'{package}.pc'|search}, and install that.
    - id: pkg-config-path
      text: For a copy in another place, add the folder of `{package}.pc` to `PKG_CONFIG_PATH`.
      guess: true
  examples:
    - 'The system library `alsa` required by crate `alsa-sys` was not found.'
    - '`"pkg-config" "--libs" "--cflags" "dbus-1" "dbus-1 >= 1.6"` did not exit successfully: exit status: 1'
  counter_examples:
    - '`"pkg-config" "--libs" "--cflags" "openssl"` did not exit successfully: exit status: 1'

- id: cargo.pkg-config-cross
  kind: platform
  match: 'pkg-config has not been configured to support cross-compilation'
  title: pkg-config isn't set up for the cross target
  fixes:
    - id: vendored
      text: Build OpenSSL from source for the target, with `cargo add openssl --features vendored`.
      when: {shows: openssl-sys}
      category: patch
      action: quoted
    - id: sysroot
      text: >-
        Install the library for the target, then set `PKG_CONFIG_SYSROOT_DIR` to the target's root,
        and `PKG_CONFIG_PATH` to its `pkgconfig` folder.
  examples:
    - 'pkg-config has not been configured to support cross-compilation.'

- id: cargo.libclang
  kind: missing-dependency
  owner: environment
  match: 'Unable to find libclang'
  title: bindgen can't find libclang
  fixes:
    - id: llvm
      text: Run `winget install LLVM.LLVM`, and set `LIBCLANG_PATH` to `C:\Program Files\LLVM\bin`.
      when: {os: windows}
      category: install
    - id: install
      text: "Install it: {'libclang'|install}."
      action: {packages: libclang-dev}
    - id: libclang-path
      text: For a copy in another place, set `LIBCLANG_PATH` to the folder that holds it.
      guess: true
  examples:
    - 'Unable to find libclang: "couldn''t find any valid shared libraries matching: [''libclang.so'']"'

- id: cargo.static-library
  kind: missing-dependency
  match: 'could not find native static library \W?(?P<library>[\w.+-]+)'
  subject: library
  title: rustc can't find a static library that a crate links
  fixes:
    - id: library-path
      text: >-
        Install or build the static form of `{library}`, and give its folder with `-L` in
        `RUSTFLAGS`.
      guess: true
      step: []
  examples:
    - 'error: could not find native static library `kit`, perhaps an -L flag is missing?'
