# Ninja.

- id: ninja.missing-input
  kind: build-config
  match: 'ninja: error: \W(?P<file>[^'']+)\W, needed by .*missing and no known rule to make it'
  subject: file
  title: A file that the build needs is missing
  explain: "`{file}` doesn't exist, and no rule makes it."
  fixes:
    - id: clean
      text: >-
        Configure again in an empty build folder: an upgrade has probably moved this system file.
      category: clean
      when: {name: {file: '/(?:usr|opt|lib|Library|Applications).*'}}
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
    - id: byproducts
      text: >-
        Configure with `-G "Unix Makefiles"`, or list `{file}` in the `BUILD_BYPRODUCTS` of the
        `ExternalProject` that makes it: Ninja needs that, and make doesn't.
      category: patch
      when: {tool: cmake, shows: 'ExternalProject|-prefix/'}
    - id: submodules
      text: 'Fetch the submodules: `git submodule update --init --recursive`.'
      when:
        name: {file: '(?i).*(?:third[_-]?party|3rdparty|extern(?:al)?|deps|vendor|submodules)/.*\.(?:c|cc|cpp|h|hpp)'}
      tried: '(?i)submodule update|--recurs'
      action: {submodules: true}
    - id: build-first
      text: Build or download `{file}` first, where the instructions have a step for it.
      guess: true
  examples:
    - "ninja: error: 'extern/libtiles.a', needed by 'viewer', missing and no known rule to make it"

- id: ninja.not-configured
  kind: build-config
  match: 'ninja: error: loading \Wbuild\.ninja\W: '
  title: There is no `build.ninja` in this directory
  fixes:
    - id: configure-failed
      text: >-
        The configure step failed, and writes `build.ninja` only when it succeeds: its error is the
        one to fix.
      when: {shows: 'Configuring incomplete|CMake Error|meson\.build:\d+:\d+: ERROR'}
    - id: clean
      text: >-
        Delete the build folder and start again: a configure step that failed once leaves it without
        `build.ninja`.
      category: clean
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
    - id: configure
      text: >-
        Configure first (`cmake -G Ninja -B build` or `meson setup build`), then run `ninja -C
        build`.
      guess: true
  examples:
    - "ninja: error: loading 'build.ninja': No such file or directory"

- id: ninja.unknown-target
  kind: build-config
  match: 'ninja: error: unknown target \W(?P<name>[^'']+)'
  subject: name
  title: This build has no such target
  fixes:
    - id: list-targets
      text: >-
        List the targets with `ninja -t targets all`. `{name}` may exist only when an option is
        turned on at configure time.
      guess: true
  examples:
    - "ninja: error: unknown target 'docs'"

- id: ninja.duplicate-output
  kind: build-config
  match: 'ninja: error: .*multiple rules generate (?P<file>\S+)'
  subject: file
  title: Two build rules write the same file
  fixes:
    - id: one-kind
      text: >-
        A static library and a DLL's import library have the same name: build only the static or
        only the shared one.
      when: {name: {file: '.*\.lib'}}
    - id: makefiles
      text: 'Configure with `-G "Unix Makefiles"`: make lets this pass.'
      when: {tool: cmake, os: [linux, macos]}
  examples:
    - 'ninja: error: build.ninja:210: multiple rules generate tiles.lib'

- id: ninja.too-old
  kind: version-mismatch
  owner: environment
  match:
    - 'ninja version \((?P<found>[\d.]*\d)[^)]*\) incompatible with build file'
    - 'multiple outputs aren''t \(yet\?\) supported by depslog'
  title: Ninja is too old for this build
  fixes:
    - id: newer-ninja
      text: 'Update it: `python -m pip install --upgrade ninja`.'
      category: version
  examples:
    - 'ninja: fatal: ninja version (1.8.2) incompatible with build file ninja_required_version version (1.10).'
    - "ninja: error: build.ninja:88: multiple outputs aren't (yet?) supported by depslog; bring this up on the mailing list if it affects you"

- id: ninja.still-dirty
  kind: filesystem
  match: 'manifest \Wbuild\.ninja\W still dirty after \d+ tries'
  title: Ninja keeps regenerating its build file
  fixes:
    - id: short-path
      text: >-
        Move the project to a short folder such as `C:\b`: this is usually a path over 260
        characters.
      when: {os: windows}
    - id: timestamps
      text: >-
        Some files may be dated in the future: correct the clock, then run `find . -type f -exec
        touch {} +` in the source folder.
      when: {not_tool: [msvc, gradle]}
  examples:
    - "ninja: error: manifest 'build.ninja' still dirty after 100 tries"

- id: ninja.path-too-long
  kind: filesystem
  owner: environment
  match:
    - 'ninja: error: .*Filename longer than 260 characters'
    - 'ninja: error: mkdir\(.*\.dir/[A-Za-z]_/.*No such file or directory'
  title: A path in the build is longer than Windows allows
  fixes:
    - id: short-path
      text: >-
        Move the project to a short folder such as `C:\b`, or use Ninja 1.12 or later with Windows'
        long paths turned on.
  examples:
    - 'ninja: error: Stat(C:/src/app/build/CMakeFiles/tiles.dir/grid.cpp.o): Filename longer than 260 characters'
    - 'ninja: error: mkdir(CMakeFiles/tiles.dir/C_/src/app/node_modules/tiles/cpp): No such file or directory'

- id: ninja.error
  role: generic
  kind: build-config
  match: 'ninja: (?:error|fatal): '
  examples:
    - 'ninja: error: dependency cycle: gen.h -> gen -> gen.h'

- id: ninja.failed
  role: wrapper
  match:
    - 'ninja: build stopped: '
    - 'FAILED: (?:\[code=\d+\] )?\S*(?:\.(?:o|obj|so|a|dll|lib|exe|dylib)\b|/)'
    - 'ninja: error: rebuilding \Wbuild\.ninja\W: subcommand failed'
  examples:
    - 'FAILED: CMakeFiles/viewer.dir/main.cpp.o'
    - 'ninja: build stopped: subcommand failed.'
    - "ninja: error: rebuilding 'build.ninja': subcommand failed"
