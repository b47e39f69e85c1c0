# CMake called, installed or written in a way that it doesn't accept.

- id: cmake.broken-installation
  kind: missing-dependency
  owner: environment
  match: 'Could not find CMAKE_ROOT'
  title: This `cmake` can't find its own modules
  fixes:
    - id: new-shell
      text: >-
        Run `hash -r`, or open a new shell: after an upgrade, the shell still starts the old
        `cmake`.
    - id: reinstall
      text: Reinstall CMake whole, as the program needs its `share` folder beside `bin`.
  examples:
    - 'CMake Error: Could not find CMAKE_ROOT !!!'

- id: cmake.not-the-top
  kind: build-config
  match: 'No cmake_minimum_required command is present'
  near: 'CMake Error in CMakeLists.txt'
  title: CMake was run on a file that isn't a project's top one
  fixes:
    - id: top-folder
      text: >-
        Run CMake on the project's top folder: a subfolder's `CMakeLists.txt` works only through
        `add_subdirectory`. If this is the top one, begin it with
        `cmake_minimum_required(VERSION 3.10)`, which CMake 4 insists on.
      step: []
  examples:
    - |
      CMake Error in CMakeLists.txt:
        No cmake_minimum_required command is present.  A line of code such as

- id: cmake.generator-platform
  kind: build-config
  match: 'does not support (?:platform|toolset) specification, but'
  title: '`-A` or `-T` was given to a generator that takes neither'
  fixes:
    - id: build-tools
      text: >-
        Install Visual Studio's Build Tools with "Desktop development with C++": CMake falls back to
        NMake when it finds none.
      category: install
      when: {shows: NMake Makefiles}
    - id: drop-option
      text: Leave `-A` and `-T` out for Ninja and Makefiles, and unset `CMAKE_GENERATOR_PLATFORM`.
      step: []
  clean: true
  examples:
    - does not support platform specification, but platform

- id: cmake.mixed-link-signatures
  kind: build-config
  match: 'The (?:keyword|plain) signature for target_link_libraries has already been used'
  title: One target is linked both with and without `PRIVATE` or `PUBLIC`
  fixes:
    - id: one-signature
      text: >-
        Use a keyword in every `target_link_libraries` call for it, or in none. For
        `cuda_add_library`, set `CUDA_LINK_LIBRARIES_KEYWORD`.
      category: patch
  examples:
    - The keyword signature for target_link_libraries has already been used with

- id: cmake.target-not-defined
  kind: build-config
  match: 'Cannot specify [a-z ]+ for target "(?P<name>[\w:.+-]+)" which is not'
  subject: name
  title: A command names a target that doesn't exist yet
  fixes:
    - id: newer-cmake
      text: >-
        Use CMake 3.13 or later, if `{name}` is made in another folder: older ones link only targets
        of the same one.
      category: version
      guess: true
      when: {shows: Cannot specify link libraries}
      action: {tools: {cmake: '3.13'}}
    - id: define-first
      text: >-
        Put it after the `add_executable` or `add_library` that makes `{name}`, and check the
        spelling and any option that skips the target.
      category: patch
      guess: true
  examples:
    - Cannot specify link libraries for target "viewer" which is not built by this

- id: cmake.not-exported
  kind: build-config
  match: 'requires target "(?P<name>[\w:.+-]+)" that is not in (?:any|the) export set'
  subject: name
  title: An installed target depends on one that isn't installed
  fixes:
    - id: install-abseil
      text: Pass `-DABSL_ENABLE_INSTALL=ON`.
      when: {name: {name: 'absl.*'}}
      action: {flags: -DABSL_ENABLE_INSTALL=ON}
    - id: install-subproject
      text: >-
        Turn on the install option of the subproject that makes `{name}`, or turn off that of the
        one which needs it. `cmake -LH` in the build folder lists the options.
      step: []
  examples:
    - 'CMake Error: install(EXPORT "tiles" ...) includes target "tiles" which requires target "grid" that is not in any export set.'

- id: cmake.no-module-scanner
  kind: missing-dependency
  owner: environment
  match: 'CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND\W*: (?:command )?not found'
  title: CMake scans C++20 code for modules, and `clang-scan-deps` is missing
  fixes:
    - id: no-scan
      text: Pass `-DCMAKE_CXX_SCAN_FOR_MODULES=OFF`, unless the project uses C++ modules.
      action: {flags: -DCMAKE_CXX_SCAN_FOR_MODULES=OFF}
    - id: install-scanner
      text: Install Clang's tools for your Clang version (`clang-tools` on Debian and Ubuntu).
      category: install
      action: {packages: clang-tools}
  clean: true
  examples:
    - '/bin/sh: 1: CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND: not found'

- id: cmake.modules-unsupported
  kind: build-config
  match: 'has C\+\+ sources that (?:may )?use modules, but'
  title: The generator or the compiler can't build C++ modules
  fixes:
    - id: no-scan
      text: Pass `-DCMAKE_CXX_SCAN_FOR_MODULES=OFF`, unless the project really has modules.
      when: {shows: may use modules}
      action: {flags: -DCMAKE_CXX_SCAN_FOR_MODULES=OFF}
    - id: module-toolchain
      text: >-
        Configure with `-G Ninja` (1.11 or later), and GCC 14, Clang 16 with `clang-scan-deps`, or
        Visual Studio 2022 17.4. Apple's Clang won't do.
      category: version
      step: []
  clean: true
  examples:
    - The target named "viewer" has C++ sources that may use modules, but the

- id: cmake.shell-on-path
  kind: build-config
  owner: environment
  match: 'sh\.exe was found in your PATH'
  title: Before 3.17, CMake refuses MinGW Makefiles when `sh.exe` is on `PATH`
  fixes:
    - id: ignore-shell
      text: Pass `-DCMAKE_SH=CMAKE_SH-NOTFOUND`, or update CMake.
  examples:
    - 'sh.exe was found in your PATH, here:'

- id: cmake.install-needs-destination
  kind: version-mismatch
  match: 'install TARGETS given no (?:LIBRARY|ARCHIVE|RUNTIME) DESTINATION for'
  title: Before 3.14, CMake has no default folders to install into
  fixes:
    - id: newer-cmake
      text: >-
        Get CMake 3.14 or later: run `pip install --upgrade cmake` (or `pipx install cmake`), and
        open a new shell.
      category: version
      action: {tools: {cmake: '3.14'}}
  examples:
    - install TARGETS given no LIBRARY DESTINATION for shared library target

- id: cmake.no-git
  kind: missing-dependency
  owner: environment
  match: 'error: could not find git for clone of'
  title: CMake needs git to fetch a dependency
  fixes:
    - id: install-git
      text: "Install it: {'git'|install}."
      action: {packages: git}
  examples:
    - 'error: could not find git for clone of tiles-populate'

- id: cmake.unknown-git-tag
  kind: build-config
  match: 'Failed to checkout tag: \W(?P<name>[\w./-]+)'
  subject: name
  title: A fetched dependency has no such branch or tag
  fixes:
    - id: renamed-branch
      text: The branch has probably been renamed. Set `GIT_TAG` to `main`, or better to a release.
      category: patch
      when: {name: {name: '(?:origin/)?master'}}
    - id: full-clone
      text: >-
        Remove `GIT_SHALLOW` where that dependency is declared: a shallow clone has only the tips of
        branches and tags.
      category: patch
      when: {name: {name: '[0-9a-f]{7,40}'}}
    - id: fetch-again
      text: Delete the build folder's `_deps`, so that the dependency is cloned again.
      category: clean
      guess: true
  examples:
    - "Failed to checkout tag: 'master'"

- id: cmake.empty-condition
  kind: build-config
  match:
    - 'given arguments: "(?:STREQUAL|MATCHES|EQUAL|LESS|GREATER|VERSION_\w+)"'
    - '^"(?:NOT" ")?(?:STREQUAL|MATCHES|EQUAL|LESS|GREATER|VERSION_[A-Z_]+)" "'
  title: An `if()` compares a variable that is empty
  fixes:
    - id: build-type
      text: Pass `-DCMAKE_BUILD_TYPE=Release`.
      when: {shows: '"(?:STREQUAL|MATCHES)" "(?i:debug|release)"'}
      action: {flags: -DCMAKE_BUILD_TYPE=Release}
    - id: quote-variable
      text: >-
        Put the `${VARIABLE}` on that line in double quotes, so that an empty value still counts as
        an argument.
      category: patch
  examples:
    - |
      CMake Error at CMakeLists.txt:12 (if):
      if given arguments:
      "STREQUAL" "Debug"
      Unknown arguments specified
    - 'if given arguments: "STREQUAL" "Linux"'

- id: cmake.newer-subcommand
  kind: version-mismatch
  match: '(?:string|list|file) does not recognize sub-command (?P<name>[A-Z_]+)'
  subject: name
  title: This CMake doesn't know a sub-command
  fixes:
    - id: newer-cmake
      text: >-
        Get CMake {name|cmake_since} or later, which brought `{name}`: run `pip install --upgrade
        cmake` (or `pipx install cmake`), and open a new shell.
      category: version
      action: {tools: {cmake: '{name|cmake_since}'}}
  examples:
    - |
      CMake Error at CMakeLists.txt:31 (file):
      file does not recognize sub-command REAL_PATH

- id: cmake.short-list
  kind: build-config
  match: '(?:list|LIST) index: -?\d+ out of range'
  title: A CMake script reads past the end of a list
  fixes:
    - id: git-tags
      text: >-
        Build from a full `git clone`, with its tags (`git fetch --tags`): the script splits a
        version that it reads from git.
      step: git fetch --tags
      when: {shows: '(?i)not a git repository|No names found|No tags can describe'}
    - id: full-version
      text: >-
        Where that line splits the output of GCC's `-dumpversion`, use `-dumpfullversion`: since GCC
        7 the former may give one number.
      category: patch
      guess: true
      step: []
  examples:
    - |
      CMake Error at cmake/Platform.cmake:19 (list):
      list index: 1 out of range (-1, 0)

- id: cmake.dependency-cycle
  kind: build-config
  match: 'The inter-target dependency graph contains the following strongly connected component'
  title: The project's targets depend on each other in a circle
  explain: CMake allows that only among static libraries.
  fixes:
    - id: static-libraries
      text: Build static libraries, with `-DBUILD_SHARED_LIBS=OFF`.
      action: {flags: -DBUILD_SHARED_LIBS=OFF}
  examples:
    - 'CMake Error: The inter-target dependency graph contains the following strongly connected component (cycle):'
