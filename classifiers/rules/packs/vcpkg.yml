# vcpkg.

- id: vcpkg.stale-checkout
  kind: dependency-resolution
  match:
    - 'no version database entry for (?P<package>[\w-]+)'
    - 'the baseline does not contain an entry for port (?P<package>[\w-]+)'
    - 'failed to \Wgit show\W versions/baseline\.json'
    - 'while checking out baseline'
  subject: package
  title: The vcpkg checkout doesn't have the versions that the manifest asks for
  fixes:
    - id: update-vcpkg
      text: >-
        Run `git pull` in vcpkg's own folder (`git fetch --unshallow` first, in a shallow clone),
        then its bootstrap script.
      category: version
      step: []
    - id: update-baseline
      text: >-
        Run `vcpkg x-update-baseline` in the project: the port is newer than its `builtin-baseline`.
      when: {shows: baseline does not contain an entry}
  examples:
    - 'error: no version database entry for fmt at 11.0.2.'
    - 'error: the baseline does not contain an entry for port tiles'
    - 'error: failed to `git show` versions/baseline.json. This may be fixed by fetching commits with `git fetch`.'
    - "error: while checking out baseline from commit '1a2b3c4d'"

- id: vcpkg.no-baseline
  kind: build-config
  match:
    - 'this vcpkg instance requires a manifest with a specified baseline'
    - 'does not have a classic mode instance'
  title: This vcpkg works only with a manifest and a baseline
  fixes:
    - id: cloned-vcpkg
      text: >-
        Use a vcpkg cloned from git, with `VCPKG_ROOT` and `PATH` pointing at it. The copy inside
        Visual Studio has no ports of its own.
    - id: add-baseline
      text: Run `vcpkg x-update-baseline --add-initial-baseline` beside `vcpkg.json`.
      when: {shows: specified baseline}
  examples:
    - 'error: this vcpkg instance requires a manifest with a specified baseline in order to interact with ports.'
    - 'error: Could not locate a manifest (vcpkg.json) above the current working directory. This vcpkg distribution does not have a classic mode instance.'

- id: vcpkg.unsupported-triplet
  kind: platform
  match: '(?P<package>[\w-]+)(?:\[[\w,-]+\])?(?::[\w-]+)? is only supported on \W'
  subject: package
  title: A port doesn't support this triplet
  fixes:
    - id: x64-triplet
      text: 'Pass `--triplet x64-windows`: older vcpkg builds for 32 bits by default.'
      when: {shows: does not match x86-windows}
    - id: other-triplet
      text: >-
        Choose a triplet that fits the expression in the message, or turn off the feature that needs
        `{package}`.
      guess: true
  examples:
    - tiles is only supported on '!uwp & !arm', which does not match arm64-windows.

- id: vcpkg.no-visual-studio
  kind: missing-dependency
  owner: environment
  match:
    - 'Unable to find a valid Visual Studio instance'
    - 'Could not locate a complete Visual Studio instance'
  title: vcpkg can't find Visual Studio's C++ tools
  fixes:
    - id: install-workload
      text: >-
        In the Visual Studio Installer, add "Desktop development with C++", the English language
        pack, and the tools for the triplet's architecture.
      category: install
    - id: mingw-triplet
      text: >-
        To build with MinGW, pass `--triplet x64-mingw-dynamic --host-triplet x64-mingw-dynamic`.
      when: {tool: mingw}
  examples:
    - 'error: in triplet x64-windows: Unable to find a valid Visual Studio instance'
    - Could not locate a complete Visual Studio instance

- id: vcpkg.no-compiler
  kind: missing-dependency
  match: 'vcpkg was unable to detect the active compiler''s information'
  title: vcpkg can't run the compiler for this triplet
  fixes:
    - id: android-ndk
      text: Set `ANDROID_NDK_HOME` to the NDK's folder.
      when: {shows: '(?:arm64|arm|x64|x86|neon)-android'}
    - id: read-log
      text: >-
        Look in the `detect_compiler` log that the message names. Usually the compiler, Ninja or the
        Windows SDK is missing.
      guess: true
  examples:
    - "error: vcpkg was unable to detect the active compiler's information."

- id: vcpkg.system-binaries
  kind: platform
  owner: environment
  match: 'VCPKG_FORCE_SYSTEM_BINARIES must be set'
  title: vcpkg has no tools of its own for this CPU
  fixes:
    - id: system-binaries
      text: Install CMake and Ninja, and `export VCPKG_FORCE_SYSTEM_BINARIES=1`.
      action: {env: {VCPKG_FORCE_SYSTEM_BINARIES: '1'}}
  examples:
    - Environment variable VCPKG_FORCE_SYSTEM_BINARIES must be set on arm, s390x, ppc64le and riscv platforms.

- id: vcpkg.download
  kind: network
  match:
    - 'Failed to download (?:from mirror set|file with error)'
    - '(?:File does not have (?:the )?expected hash|download from \S+ had an unexpected hash)'
  title: vcpkg couldn't download a port's sources intact
  fixes:
    - id: proxy
      text: >-
        Behind a proxy, set `HTTPS_PROXY` and `HTTP_PROXY`, both with the `http` scheme. You can
        also download the file by other means into vcpkg's `downloads` folder.
      when:
        shows: (?i)WinHttp\w+ failed|resolve host|timed? ?out|SSL connect error|Failed to connect
    - id: update-vcpkg
      text: >-
        Update vcpkg (`git pull` in its folder), and the project's baseline with `vcpkg
        x-update-baseline`: old ports name files that have moved or changed.
      category: version
      step: []
      when: {shows: '\b40[34]\b|expected hash'}
  examples:
    - 'error: Failed to download from mirror set'
    - 'error: File does not have the expected hash:'

- id: vcpkg.system-packages
  kind: missing-dependency
  owner: environment
  match: '(?P<package>[\w-]+) (?:currently )?requires (?:the following \w+|[\w-]+) from the system package'
  near: 'CMake Error at|failed with: BUILD_FAILED'
  subject: package
  title: A port needs tools or libraries that vcpkg doesn't supply
  fixes:
    - id: install-listed
      text: >-
        Install the packages that the message lists for `{package}`. vcpkg prints such a list even
        when they are all there.
      category: install
      guess: true
  examples:
    - |
      CMake Error at ports/tiles/portfile.cmake:8 (message):
        tiles currently requires the following programs from the system package manager:

- id: vcpkg.autoreconf
  kind: missing-dependency
  owner: environment
  match: 'Command failed: .*autoreconf\S* -vfi'
  title: A port's `autoreconf` step failed, usually for a missing tool
  fixes:
    - id: install-autotools
      text: >-
        Install `autoconf`, `autoconf-archive`, `automake`, `libtool` and `pkg-config` with the
        system's package manager, and `libltdl-dev` too on Debian and Ubuntu.
      action: {packages: [autoconf, autoconf-archive, automake, libtool, pkg-config]}
  examples:
    - 'Command failed: /usr/bin/autoreconf -vfi'

- id: vcpkg.bootstrap-tools
  kind: missing-dependency
  owner: environment
  match: 'Could not find (?P<command>zip|unzip|curl|tar)\. Please install it \(and other dependencies\)'
  subject: command
  title: vcpkg's bootstrap script lacks a tool
  fixes:
    - id: install-tools
      text: Install `curl`, `zip`, `unzip` and `tar`.
      action: {packages: [curl, zip, unzip, tar]}
  examples:
    - 'Could not find zip. Please install it (and other dependencies) with:'

- id: vcpkg.failed
  role: wrapper
  match:
    - '[Bb]uilding (?:package )?\S+ failed with: \w+'
    - 'vcpkg install failed'
    - 'Running vcpkg install - failed'
    - 'CMake Error at \S*vcpkg_execute_\w+\.cmake'
  examples:
    - 'error: building zlib:x64-linux failed with: BUILD_FAILED'
    - 'vcpkg install failed.  See logs for more information:'
    - -- Running vcpkg install - failed
    - 'CMake Error at scripts/cmake/vcpkg_execute_required_process.cmake:127 (message):'
