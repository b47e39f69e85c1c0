# CMake: versions, the source tree, the cache and the project's own scripts.

- id: cmake.too-old
  kind: version-mismatch
  owner: environment
  match: 'CMake (?P<needed>\d[\d.]*\d)(?:\.\.\.[\d.]+)? or higher is required\.(?:\s+You are running version (?P<found>\d[\d.]*\d))?'
  title: CMake is too old for this project
  explain: The project needs CMake {needed} or later. The one that ran is {found}.
  fixes:
    - id: sdk-cmake
      text: >-
        Install CMake {needed} or later in Android's SDK Manager, and name that version in
        `externalNativeBuild.cmake.version`.
      category: version
      when: {tool: gradle}
    - id: newer-cmake
      text: >-
        Get CMake {needed} or later: run `pip install --upgrade cmake` (or `pipx install cmake`),
        and open a new shell.
      category: version
      when: {not_tool: gradle}
      action: {tools: {cmake: '{needed}'}}
  needs: {tool: cmake, at_least: '{needed}'}
  examples:
    - |
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        CMake 3.28 or higher is required.  You are running version 3.22.1

- id: cmake.old-policy-removed
  kind: version-mismatch
  match: 'Compatibility with CMake < 3\.5 has been removed from CMake'
  title: CMake 4 refuses a project that declares a minimum below 3.5
  fixes:
    - id: policy-minimum
      text: >-
        Build with {'CMAKE_POLICY_VERSION_MINIMUM=3.5'|env}. Unlike the `-D` option, the variable
        also reaches dependencies that run a CMake of their own.
      step: CMAKE_POLICY_VERSION_MINIMUM=3.5
      action: {env: {CMAKE_POLICY_VERSION_MINIMUM: '3.5'}}
    - id: older-cmake
      text: 'Use CMake 3: `pip install "cmake<4"`.'
      category: version
      action: {tools: {cmake: '3.31'}}
    - id: raise-minimum
      text: Raise `cmake_minimum_required` to 3.10 in the file that the error names.
      category: patch
  examples:
    - |
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        Compatibility with CMake < 3.5 has been removed from CMake.

- id: cmake.old-behaviour-removed
  kind: version-mismatch
  match: 'Policy (?P<policy>CMP\d+) may not be set to OLD behavior'
  subject: policy
  title: The project asks for a behaviour that CMake 4 removed
  fixes:
    - id: older-cmake
      text: 'Use CMake 3: `pip install "cmake<4"`.'
      category: version
      action: {tools: {cmake: '3.31'}}
    - id: drop-policy
      text: >-
        Remove `cmake_policy(SET {policy} OLD)` from that file, and adapt anything that relied on
        it.
      category: patch
      step: []
  examples:
    - Policy CMP0026 may not be set to OLD behavior because this version of CMake

- id: cmake.unknown-policy
  kind: version-mismatch
  match: 'Policy "(?P<policy>CMP\d+)" is not known to this version of CMake'
  subject: policy
  title: CMake is too old for a policy that the project sets
  fixes:
    - id: newer-cmake
      text: >-
        Get CMake {policy|cmake_policy} or later: run `pip install --upgrade cmake` (or `pipx
        install cmake`), and open a new shell.
      category: version
      action: {tools: {cmake: '{policy|cmake_policy}'}}
    - id: guard-policy
      text: Wrap that line in `if(POLICY {policy})` and `endif()`, so that an older CMake skips it.
      category: patch
  examples:
    - Policy "CMP0135" is not known to this version of CMake.

- id: cmake.unknown-dialect
  kind: version-mismatch
  owner: environment
  match:
    - 'requires the language dialect "(?P<standard>\w+)"'
    - '(?:CXX|CUDA|C)_STANDARD is set to invalid value \W(?P<standard>\d+)'
    - 'The compiler feature "(?P<standard>\w+)" is not known to'
    - 'specified unknown feature "(?P<standard>\w+_std_\d+)"'
  subject: standard
  title: CMake or the compiler is too old for the language standard
  fixes:
    - id: newer-cmake
      text: >-
        Check that `cmake --version` is {standard|cmake_since} or later, and if not, update it: run
        `pip install --upgrade cmake` (or `pipx install cmake`), and open a new shell.
      category: version
      step: []
      when: {shows: language dialect|specified unknown feature}
      action: {tools: {cmake: '{standard|cmake_since}'}}
    - id: newer-cmake
      text: >-
        Update CMake, as this one predates that standard: run `pip install --upgrade cmake` (or
        `pipx install cmake`), and open a new shell.
      category: version
      step: []
      when: {shows: _STANDARD is set to invalid value}
    - id: newer-compiler
      text: >-
        Select a newer compiler with `CC` and `CXX`. CMake knows C++17 from GCC 5, C++20 from GCC 8,
        and C++23 from GCC 11 and Clang 12.
      category: version
      when: {shows: language dialect|is not known to}
  clean: true
  versions: [cmake, gcc]
  examples:
    - Target "viewer" requires the language dialect "CXX20" (with compiler
    - CXX_STANDARD is set to invalid value '20'
    - target_compile_features The compiler feature "cxx_std_20" is not known to
    - target_compile_features specified unknown feature "cxx_std_23" for target

- id: cmake.newer-command
  kind: version-mismatch
  match: 'Unknown CMake command "(?P<name>add_link_options|target_link_options|target_link_directories|add_compile_definitions|target_precompile_headers|cmake_path|cmake_language|block|FetchContent_MakeAvailable)"'
  subject: name
  title: CMake is too old for a command that the project uses
  fixes:
    - id: newer-cmake
      text: >-
        Get CMake {name|cmake_since} or later, which brought `{name}`: run `pip install --upgrade
        cmake` (or `pipx install cmake`), and open a new shell.
      category: version
      action: {tools: {cmake: '{name|cmake_since}'}}
    - id: include-module
      text: Add `include(FetchContent)` before that call.
      category: patch
      guess: true
      when: {name: {name: 'FetchContent.*'}}
  examples:
    - Unknown CMake command "target_link_options".

- id: cmake.unknown-command
  kind: build-config
  match: 'Unknown CMake command "(?P<name>\w+)"'
  unless: '"(?:add_link_options|target_link_options|target_link_directories|add_compile_definitions|target_precompile_headers|cmake_path|cmake_language|block|FetchContent_MakeAvailable)"'
  subject: name
  title: The project calls a CMake command that isn't defined
  explain: Nothing that CMake had loaded by that line defines `{name}`.
  fixes:
    - id: top-folder
      text: >-
        Run CMake on the repository's top folder: this `CMakeLists.txt` is only a part of the
        project.
      step: []
      when: {shows: 'No (?:cmake_minimum_required|project\(\)) command is present'}
    - id: include-module
      text: >-
        Include CMake's module for `{name}` before the call. It has the command's name in CamelCase,
        as in `include(CheckSymbolExists)`.
      category: patch
      when: {name: {name: '(?i)check_\w+'}}
    - id: find-pkg-config
      text: Call `find_package(PkgConfig REQUIRED)` before it.
      category: patch
      when: {name: {name: '(?i)pkg_(?:check_modules|search_module)'}}
    - id: include-fetch
      text: Add `include(FetchContent)` or `include(ExternalProject)` before it.
      category: patch
      when: {name: {name: '(?i)(?:FetchContent|ExternalProject)_\w+'}}
    - id: qt-linguist
      text: >-
        Install Qt's translation tools ({'Qt5LinguistTools'|install}), and list `LinguistTools`
        among the components of `find_package`.
      when: {name: {name: '(?i)qt5_(?:add|create)_translations?'}}
    - id: protobuf-module
      text: >-
        Pass `-Dprotobuf_MODULE_COMPATIBLE=ON`: Protobuf's own CMake files define this command only
        then.
      when: {name: {name: '(?i)protobuf_generate_(?:cpp|python)'}}
      action: quoted
    - id: submodules
      text: >-
        Run `git submodule update --init --recursive`: the file that should define the command is
        missing.
      when: {shows: include could not find|does not contain a CMakeLists|not an existing directory}
      action: {submodules: true}
    - id: top-folder-guess
      text: Run CMake on the repository's top folder, in a clone made with `--recursive`.
      guess: true
      step: []
  examples:
    - Unknown CMake command "add_plugin".
  counter_examples:
    - Unknown CMake command "target_link_options".

- id: cmake.empty-submodule
  kind: build-config
  match:
    - 'does not contain a CMakeLists\.txt file'
    - 'add_subdirectory given source "(?P<file>[^"]+)" which is not an'
    - 'add_subdirectory given source$'
  title: A directory that the build needs is empty or missing
  explain: >-
    That is usually a git submodule which wasn't fetched. GitHub's "Source code" archives leave
    submodules out.
  fixes:
    - id: submodules
      text: >-
        Run `git submodule update --init --recursive`. A downloaded archive has no submodules, so
        use `git clone --recursive` in its place.
      action: {submodules: true}
  examples:
    - |
      CMake Error at CMakeLists.txt:12 (add_subdirectory):
        The source directory
          /src/viewer/extern/tinylog
        does not contain a CMakeLists.txt file.
    - add_subdirectory given source "extern/tinylog" which is not an existing
    - |
      add_subdirectory given source
      "/src/viewer/extern/tinylog" which is not an existing directory.

- id: cmake.stale-submodule
  kind: build-config
  owner: environment
  match:
    - '[Ss]ubmodule \W\S+\W is not (?:up-to-date|initiali[sz]ed|checked out)'
    - '(?i)submodules? (?:were|was|are|is|have) not (?:been )?(?:downloaded|initiali[sz]ed|checked out)'
    - 'Submodules not up to date'
    - '(?i)submodule (?:directory )?is (?:missing|empty)'
    - '(?:ERROR|[Ee]rror|\*\*\*).*(?:[Rr]un|[Tt]ry) \W?git submodule update --init'
  title: A git submodule is missing or at the wrong commit
  fixes:
    - id: submodules
      text: >-
        Run `git submodule sync --recursive && git submodule update --init --force --recursive`. It
        discards edits inside the submodules.
      step: git submodule update --init --force
      action: {submodules: true}
  examples:
    - Submodule 'extern/tinylog' is not up-to-date.
    - The submodules were not downloaded!
    - Submodules not up to date.
    - The tinylog submodule directory is missing!
    - 'ERROR: extern/tinylog is empty, run git submodule update --init'

- id: cmake.no-project
  kind: build-config
  match:
    - 'does not appear to contain CMakeLists\.txt'
    - 'CMake Error: The source directory "[^"]*" does not exist'
  title: CMake was pointed at a directory without a `CMakeLists.txt`
  fixes:
    - id: submodules
      text: >-
        Run `git submodule update --init --recursive`: that folder looks like a submodule which
        wasn't fetched.
      when:
        shows: source directory "[^"]*/(?:third.?party|3rd.?party|extern(?:al)?|deps|vendor|submodules)/
      action: {submodules: true}
    - id: source-folder
      text: >-
        Run `cmake -S . -B build` in the folder that holds the project's top `CMakeLists.txt`.
        Before CMake 3.13, run `cmake ..` from a `build` folder inside it.
      step: []
      when: {not_tool: [pip, uv, cargo, npm]}
  examples:
    - 'CMake Error: The source directory "/src/viewer/build" does not appear to contain CMakeLists.txt.'
    - 'CMake Error: The source directory "/src/viewer/build" does not exist.'

- id: cmake.not-configured
  kind: build-config
  owner: environment
  match:
    - 'Error: could not load cache'
    - 'Error: \S+ is not a directory$'
    - 'Error: not a CMake build directory'
  near: '(?i)cmake'
  title: "`cmake --build` ran on a directory that isn't configured"
  fixes:
    - id: configure-first
      text: >-
        Configure first, then build the same directory: `cmake -S . -B build && cmake --build
        build`.
  examples:
    - |
      $ cmake --build .
      Error: could not load cache
    - |
      $ cmake --build build
      Error: /src/viewer/build is not a directory
    - |
      $ cmake --build .
      Error: not a CMake build directory (missing CMakeCache.txt)

- id: cmake.missing-include
  kind: build-config
  match: 'include could not find (?:load|requested) file'
  title: A CMake file that the project includes is missing
  fixes:
    - id: conan-install
      text: Run `conan install` for the build folder first, as it writes that file.
      step: []
      when: {shows: conanbuildinfo|conan_toolchain|conan_paths}
    - id: newer-cmake
      text: >-
        Update CMake, as this one predates that module: run `pip install --upgrade cmake` (or `pipx
        install cmake`), and open a new shell.
      category: version
      when:
        shows: ^(?:FetchContent|GoogleTest|CheckLinkerFlag|CheckCompilerFlag|CheckSourceCompiles|CheckPIESupported|CheckIPOSupported)$
    - id: esp-idf
      text: "Run ESP-IDF's `export.sh` in this shell first: `IDF_PATH` is empty."
      when: {shows: '^/tools/cmake/project\.cmake'}
    - id: submodules
      text: >-
        Run `git submodule update --init --recursive`: the file is in a folder that looks like a
        submodule.
      when:
        shows: (?i)^\S*(?:third.?party|3rd.?party|extern(?:al)?|deps|vendor|submodules)/\S+\.cmake$
      action: {submodules: true}
    - id: top-folder
      text: Run CMake on the repository's top folder, in a clone made with `--recursive`.
      guess: true
      step: []
  examples:
    - |
      CMake Error at CMakeLists.txt:5 (include):
        include could not find requested file:

- id: cmake.missing-source
  kind: build-config
  match: 'Cannot find source file:'
  title: The project lists a source file that isn't there
  fixes:
    - id: submodules
      text: >-
        Run `git submodule update --init --recursive`: the file is in a folder that looks like a
        submodule.
      when:
        shows: '(?i)(?:^|source file: +)\S*(?:third.?party|3rd.?party|extern(?:al)?|deps|vendor|submodules)/\S+\.\w+$'
      action: {submodules: true}
    - id: fresh-folder
      text: >-
        Configure again in an empty build folder, in case the old one remembers a file that has
        moved.
      category: clean
      guess: true
  examples:
    - |
      CMake Error at CMakeLists.txt:8 (add_executable):
        Cannot find source file:
          src/viewer.cpp

- id: cmake.missing-toolchain-file
  kind: build-config
  owner: environment
  match: 'Could not find toolchain file'
  title: The toolchain file isn't where `CMAKE_TOOLCHAIN_FILE` says
  fixes:
    - id: vcpkg-root
      text: "Set `VCPKG_ROOT` to vcpkg's folder: it is empty, so the path starts at `/scripts`."
      when: {shows: 'toolchain file:? *"?/scripts/buildsystems|^"?/scripts/buildsystems'}
    - id: android-ndk
      text: >-
        Set the NDK's variable that the command uses, `ANDROID_NDK` or `ANDROID_NDK_HOME`: it is
        empty, so the path starts at `/build`.
      when: {shows: 'toolchain file:? *"?/build/cmake/android|^"?/build/cmake/android'}
    - id: conan-install
      text: Run `conan install` first, and pass the path of `conan_toolchain.cmake` that it prints.
      step: []
      when: {shows: 'conan_toolchain\.cmake'}
    - id: absolute-path
      text: >-
        Give `CMAKE_TOOLCHAIN_FILE` an absolute path, without `~`, and in quotes if it has spaces.
      step: []
  clean: true
  examples:
    - 'Could not find toolchain file: /scripts/buildsystems/vcpkg.cmake'

- id: cmake.stale-cache
  kind: build-config
  match:
    - 'The current CMakeCache\.txt directory .* is different'
    - 'CMake Error: The source "[^"]+" does not match the source'
    - '[Dd]oes not match the (?:generator|platform|toolset) used previously'
  title: The build directory was configured for another path or generator
  fixes:
    - id: delete-cache
      text: >-
        Delete the build directory, or its `CMakeCache.txt` and `CMakeFiles`, and configure again
        (`cmake --fresh` from 3.24).
      category: clean
    - id: dockerignore
      text: Add the build directory to `.dockerignore`, so that the host's cache isn't copied in.
      when: {tool: docker}
  examples:
    - 'CMake Error: The current CMakeCache.txt directory /src/build/CMakeCache.txt is different than the directory /old/build where CMakeCache.txt was created.'
    - 'CMake Error: The source "/src/viewer/CMakeLists.txt" does not match the source "/old/viewer/CMakeLists.txt" used to generate cache.'
    - 'Does not match the generator used previously: Unix Makefiles'

- id: cmake.in-source
  kind: build-config
  owner: environment
  match: '(?i)in-source builds? (?:are|is) (?:not (?:allowed|permitted|supported)|forbidden|disabled)'
  title: This project can't be built in its source directory
  fixes:
    - id: separate-folder
      text: >-
        Delete the `CMakeCache.txt` and `CMakeFiles` that the attempt left there, then run `cmake -S
        . -B build`.
      category: clean
      step: []
  examples:
    - In-source builds are not allowed.

- id: cmake.unknown-link-target
  kind: build-config
  match:
    - 'Target "[\w.+-]+" links to target "(?P<name>[\w:.+-]+)"'
    - 'Target "[\w.+-]+" links to:'
    - 'The link interface of target "[\w:.+-]+" contains:'
  subject: name
  title: A target links to an imported target that doesn't exist
  fixes:
    - id: find-threads
      text: Add `find_package(Threads REQUIRED)` before that target is linked.
      category: patch
      when: {shows: Threads::Threads}
    - id: newer-cmake
      text: >-
        Update CMake, since one that is older than your Boost defines no `Boost::` targets: run `pip
        install --upgrade cmake` (or `pipx install cmake`), and open a new shell.
      category: version
      when: {name: {name: 'Boost::\w+'}}
    - id: find-package
      text: >-
        Call `find_package` for the library that the message names, with that component, before the
        target is linked.
      category: patch
      guess: true
  examples:
    - Target "viewer" links to target "Threads::Threads" but the target was not
    - |
      Target "viewer" links to:
      tiles::tiles
      but the target was not found.  Possible reasons include:
    - |
      The link interface of target "tiles::tiles" contains:
      grid::grid

- id: cmake.duplicate-target
  kind: build-config
  match: 'cannot create (?:ALIAS |imported )?target "(?P<name>[\w:.+-]+)" because'
  subject: name
  title: Two parts of the build define the same target
  explain: '`{name}` is created twice.'
  fixes:
    - id: guard-target
      text: Add it only once, guarded by `if(NOT TARGET {name})`, or switch off the bundled copy.
      category: patch
      guess: true
  examples:
    - add_library cannot create target "gtest" because another target with the

- id: cmake.empty-argument
  kind: build-config
  match: '(?:string|list|file|get_filename_component|set_target_properties|target_link_libraries|install|math) (?:sub-command \w+,? .*(?:requires|needs)|called with incorrect number of arguments)'
  title: A CMake command got too few arguments
  explain: That usually means that a variable at that line is empty.
  fixes:
    - id: git-tags
      text: >-
        Build from a full `git clone`, with its tags (`git fetch --tags --unshallow` in a shallow
        one): the script reads the version from git.
      step: git fetch --tags
      when: {shows: '(?i)not a git repository|No names found|No tags can describe'}
    - id: build-type
      text: Pass `-DCMAKE_BUILD_TYPE=Release`, in case that is the variable which the line reads.
      guess: true
      action: {flags: -DCMAKE_BUILD_TYPE=Release}
  examples:
    - string sub-command REGEX, mode REPLACE needs at least 6 arguments total to

- id: cmake.syntax
  kind: build-config
  match:
    - 'Parse error\.\s+(?:Expected|Function missing)'
    - 'Flow control statements are not properly nested'
    - 'Invalid (?:character escape|escape sequence) \W?\\'
  title: A CMake file has a syntax error
  fixes:
    - id: forward-slashes
      text: >-
        Write Windows paths with `/` in the options and environment variables that you give CMake:
        it reads `\` as an escape.
      when: {shows: 'Invalid (?:character escape|escape sequence)'}
  examples:
    - Parse error.  Function missing ending ")".  End of file reached.
    - Flow control statements are not properly nested.
    - Invalid character escape '\U'.

- id: cmake.cross-try-run
  kind: platform
  match: '(?i)try_run\(\) invoked in cross-compiling mode'
  title: A configure check has to run a program, which a cross build can't
  fixes:
    - id: emulator
      text: >-
        Set `CMAKE_CROSSCOMPILING_EMULATOR` to QEMU for the target, or fill in the
        `TryRunResults.cmake` that CMake wrote and pass it with `-C`.
      step: []
  examples:
    - 'CMake Error: try_run() invoked in cross-compiling mode, please set the following cache variables appropriately:'

- id: cmake.presets-version
  kind: version-mismatch
  owner: environment
  match: 'Could not read presets from .*Unrecognized "version" field'
  title: CMake is too old for the project's presets file
  fixes:
    - id: newer-cmake
      text: >-
        Update CMake: run `pip install --upgrade cmake` (or `pipx install cmake`), and open a new
        shell.
      category: version
  examples:
    - 'CMake Error: Could not read presets from /src/viewer: Unrecognized "version" field'

- id: cmake.install-permission
  kind: filesystem
  owner: environment
  match: 'file (?:INSTALL )?cannot (?:copy file|make directory|create directory|set permissions on)'
  near: 'Permission denied|administrative privileges|Operation not permitted|Read-only'
  title: The install step can't write to its destination
  fixes:
    - id: own-prefix
      text: Install into a folder of your own, with `-DCMAKE_INSTALL_PREFIX="$HOME/.local"`.
    - id: sudo-install
      text: Run the install step, and only that, with `sudo`.
      step: []
      when: {os: [linux, macos, freebsd]}
    - id: administrator
      text: Run the install step from an administrator's prompt.
      when: {os: windows}
  examples:
    - |
      file INSTALL cannot copy file "/src/build/libtiles.a" to
      "/usr/local/lib/libtiles.a": Permission denied.

- id: cmake.install-missing-file
  kind: build-config
  match: 'file INSTALL cannot find'
  title: The install step wants a file that wasn't built
  fixes:
    - id: same-configuration
      text: >-
        Build and install the same configuration: `cmake --build build --config Release`, then
        `cmake --install build --config Release`.
      when: {shows: 'cannot find.*/(?:Release|Debug)/|^"\S+/(?:Release|Debug)/'}
    - id: build-all
      text: Build every target before installing, not only the one that you need.
      guess: true
      step: []
  examples:
    - |
      CMake Error at cmake_install.cmake:57 (file):
        file INSTALL cannot find "/src/build/libtiles.so": No such file or directory.

- id: cmake.symlink
  kind: filesystem
  owner: environment
  match: 'CMake Error: (?:failed to create symbolic link|cmake_symlink_\w+: System Error)'
  title: CMake can't create a symbolic link there
  fixes:
    - id: other-file-system
      text: >-
        Build on a native file system: FAT, exFAT and folders shared with a virtual machine have no
        symbolic links. On Windows, turn on Developer Mode.
  examples:
    - "CMake Error: failed to create symbolic link 'libtiles.so.2': Operation not supported"

- id: cmake.download
  kind: network
  match:
    - 'Each download failed!'
    - 'error: downloading \W\S+ failed'
    - 'Failed to clone repository: '
    - 'file DOWNLOAD cannot compute hash on failed download'
  title: CMake couldn't download a dependency
  fixes:
    - id: no-https
      text: >-
        Use an official CMake binary, such as that of `pip install cmake`: this one was built
        without HTTPS.
      category: version
      when: {shows: '(?i)unsupported protocol|Protocol "?https"? not supported'}
    - id: proxy
      text: Behind a proxy or firewall, set `https_proxy` and `http_proxy` before running CMake.
      when:
        shows: (?i)resolve (?:host|proxy)|connect to server|Failed to connect|timeout was reached|timed out
    - id: moved-file
      text: >-
        Change the URL in the CMake file to where that archive lives now: the server no longer gives
        it out.
      category: patch
      when: {shows: 'returned error: 40[34]|404 Not Found'}
    - id: local-copy
      text: >-
        Fetch the dependency yourself, and name its folder in `FETCHCONTENT_SOURCE_DIR_` followed by
        its name in capitals.
      guess: true
  examples:
    - |
      CMake Error at download-tinylog.cmake:170 (message):
        Each download failed!
    - "error: downloading 'https://files.example/tinylog.zip' failed"
    - "Failed to clone repository: 'https://git.example/tinylog.git'"
    - file DOWNLOAD cannot compute hash on failed download

- id: cmake.download-hash
  kind: network
  match:
    - 'file DOWNLOAD HASH mismatch'
    - 'does not match expected value'
  near: '(?i)cmake'
  title: A download doesn't match its expected checksum
  fixes:
    - id: empty-download
      text: >-
        Check your proxy settings and the URL: the hash in the log is that of an empty file, so
        nothing was downloaded.
      when: {shows: e3b0c44298fc1c14|d41d8cd98f00b204|da39a3ee5e6b4b0d}
    - id: download-again
      text: >-
        Delete the downloaded file and configure again. If the wrong hash stays the same, the file
        changed on the server.
      category: clean
      guess: true
  examples:
    - |
      CMake Error at cmake/Fetch.cmake:9 (file):
        file DOWNLOAD HASH mismatch
    - |
      -- SHA256 hash of /src/build/CMakeFiles/tinylog.zip
      does not match expected value

- id: cmake.build-tool-gone
  kind: missing-dependency
  owner: environment
  match: 'Generator: (?:execution of make failed|build tool execution failed)'
  title: CMake can't start the build tool that it recorded
  fixes:
    - id: fresh-folder
      text: >-
        Delete the build folder and configure again: it remembers a tool's path from an environment
        that is gone, such as pip's temporary one.
      category: clean
    - id: install-tool
      text: Install the tool that the message names, Ninja or make, if it isn't on `PATH`.
      category: install
  clean: true
  examples:
    - 'CMake Error: Generator: execution of make failed. Make command was: /tmp/env/bin/ninja install'

- id: cmake.script-error
  role: generic
  kind: build-config
  match:
    - 'CMake Error (?:at|in) \S.*:$'
    - 'CMake Error: \S'
  unless: '\((?:message|find_package|find_library|project)\):'
  examples:
    - 'CMake Error at src/CMakeLists.txt:14 (target_sources):'
    - 'CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.'
  counter_examples:
    - 'CMake Error at CMakeLists.txt:21 (message):'

- id: cmake.error
  role: generic
  match: 'CMake Error at .*\((?:message|find_package|find_library|project)\):'
  examples:
    - 'CMake Error at CMakeLists.txt:21 (message):'

- id: cmake.failed
  role: wrapper
  match:
    - 'Configuring incomplete, errors occurred'
    - 'CMake (?:Generate|Configure) step failed'
    - '(?:Build|CMake) step for \S+ failed: \d'
    - 'No SOURCES given to target'
    - 'See also "\S+CMake(?:Output|Error)\.log"'
    - 'Call Stack \(most recent call first\)'
  examples:
    - -- Configuring incomplete, errors occurred!
    - CMake Generate step failed.  Build files cannot be regenerated correctly.
    - 'Build step for tinylog failed: 2'
    - 'No SOURCES given to target: viewer'
    - See also "/src/build/CMakeFiles/CMakeOutput.log".
    - 'Call Stack (most recent call first):'

- id: cmake.warning
  role: decoy
  match:
    - 'CMake (?:Deprecation )?Warning'
    - 'This warning is for project developers'
    - 'Compatibility with CMake < [\d.]+ will be removed'
    - 'Manually-specified variables were not used'
  examples:
    - 'CMake Warning (dev) at CMakeLists.txt:4 (option):'
    - This warning is for project developers.  Use -Wno-dev to suppress it.
    - Compatibility with CMake < 3.10 will be removed from a future version of
    - 'Manually-specified variables were not used by the project:'
