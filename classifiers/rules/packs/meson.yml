# Meson.

- id: meson.too-old
  kind: version-mismatch
  owner: environment
  match: 'Meson version is (?P<found>[\d.]*\d) but project requires >= ?(?P<needed>[\d.]*\d)'
  title: Meson is too old for this project
  explain: The project needs Meson {needed} or later, and {found} ran.
  fixes:
    - id: newer-meson
      text: >-
        Get Meson {needed} or later with `pipx install meson`, or `pip install --upgrade meson`, and
        open a new shell.
      category: version
      action: {tools: {meson: '{needed}'}}
  examples:
    - 'meson.build:1:0: ERROR: Meson version is 0.61.2 but project requires >= 1.1.0'

- id: meson.newer-syntax
  kind: version-mismatch
  match:
    - 'meson(?:\.build|_options\.txt|\.options):\d+:\d+: ERROR: (?:Unknown (?:method|function|type)|Expecting \w+ got|lexer|Module "\S+ does not exist|\S+ got unknown keyword arguments)'
    - 'Meson encountered an error in file meson'
  title: This Meson doesn't understand a build file
  fixes:
    - id: newer-meson
      text: >-
        Get a newer Meson with `pipx install meson`, or `pip install --upgrade meson`, and open a
        new shell. An old one stops at new syntax before it checks the project's minimum.
      category: version
  examples:
    - 'meson.build:1:0: ERROR: project got unknown keyword arguments "license_files"'
    - 'Meson encountered an error in file meson.build, line 12, column 4:'

- id: meson.positional-arguments
  kind: version-mismatch
  match: 'ERROR: Function does not take positional arguments'
  title: Meson 0.60 and later reject an argument that used to be ignored
  fixes:
    - id: drop-argument
      text: >-
        Delete the unnamed first argument of the call on that line, most often `i18n.merge_file()`.
      category: patch
      step: []
    - id: older-meson
      text: Build with `pip install "meson<0.60"`.
      category: version
      action: {tools: {meson: '0.59'}}
  examples:
    - 'data/meson.build:8:5: ERROR: Function does not take positional arguments.'

- id: meson.missing-dependency
  kind: missing-dependency
  match: 'ERROR: Dependency ["''](?P<package>[\w+.-]+)["''](?: is required but)? not found'
  subject: package
  title: Meson can't find a required library
  fixes:
    - id: scipy-wheel
      text: Use a Python version for which `{built}` has a wheel, so that it needn't be compiled.
      category: prebuilt
      when: {tool: [pip, uv], name: {package: '(?i)openblas'}}
    - id: install-package
      text: 'Install its development package: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: pkg-config-path
      text: >-
        For a copy outside the system's folders, add the folder of `{package}.pc` to
        `PKG_CONFIG_PATH`.
      guess: true
      step: PKG_CONFIG_PATH
  examples:
    - 'meson.build:4:6: ERROR: Dependency "jansson" not found, tried pkgconfig and cmake'

- id: meson.dependency-version
  kind: version-mismatch
  owner: environment
  match: 'ERROR: .*Invalid version(?: of dependency)?, need \W(?P<package>[\w+.-]+)\W .*found \W(?P<found>[\d.]*\d)'
  subject: package
  title: A library is installed in the wrong version
  explain: Meson found `{package}` {found}.
  fixes:
    - id: newer-library
      text: >-
        Build the `{package}` that the message asks for under a prefix of its own, and put its
        `pkgconfig` folder first in `PKG_CONFIG_PATH`.
      category: version
    - id: older-project
      text: >-
        Build an older release of this project, from the time of your distribution's `{package}`
        {found}.
      category: version
  examples:
    - "meson.build:6:0: ERROR: Dependency lookup for glib-2.0 with method 'pkgconfig' failed: Invalid version, need 'glib-2.0' ['>= 2.80'] found '2.74.6'."

- id: meson.missing-pkg-config
  kind: missing-dependency
  owner: environment
  match: 'ERROR: .*Pkg-config (?:binary )?for machine .* not found'
  title: Meson needs pkg-config to find a library
  fixes:
    - id: install-pkg-config
      text: >-
        Install it: {'pkg-config'|install}. For a cross build, name it under `[binaries]` in the
        cross file.
      action: {packages: pkg-config}
  examples:
    - "meson.build:4:6: ERROR: Dependency lookup for zlib with method 'pkgconfig' failed: Pkg-config for machine host machine not found. Giving up."

- id: meson.missing-python
  kind: missing-dependency
  owner: environment
  match: 'ERROR: (?:Python dependency not found|Problem encountered: Cannot compile .Python\.h.)'
  title: Meson can't find Python's development files
  fixes:
    - id: install-headers
      text: >-
        Install them, with pkg-config, for the Python that runs the build: {'Python.h'|install}.
      action: {packages: python3-dev}
  examples:
    - 'meson.build:21:12: ERROR: Python dependency not found'

- id: meson.missing-python-module
  kind: missing-dependency
  owner: environment
  match: 'ERROR: .*python\S* is missing modules: (?P<module>[\w.]+)'
  subject: module
  title: The build runs a Python script whose module isn't installed
  fixes:
    - id: install-module
      text: 'Install it for the Python that Meson found: {module|install}.'
      action: quoted
    - id: install-by-name
      text: Install the Python module `{module}`, as the system's package or with pip.
      category: install
      guess: true
  examples:
    - 'meson.build:30:2: ERROR: python3 is missing modules: yaml'

- id: meson.gnu-link
  kind: build-config
  owner: environment
  match: 'ERROR: Found GNU link\.exe instead of MSVC link\.exe'
  title: Git's or MSYS2's `link.exe` hides Microsoft's linker
  fixes:
    - id: developer-prompt
      text: Build from the "x64 Native Tools Command Prompt", not from Git Bash or MSYS2.
  examples:
    - 'meson.build:1:0: ERROR: Found GNU link.exe instead of MSVC link.exe in C:\Git\usr\bin\link.EXE.'

- id: meson.missing-program
  kind: missing-dependency
  match:
    - 'ERROR: Program(?:\(s\))? \[?\W(?P<command>[\w+.-]+)[^:]* not found'
    - 'ERROR: Could not detect (?P<command>Ninja)'
    - 'ERROR: (?P<command>Git) program not found'
  subject: command
  title: Meson can't find a program that the build runs
  fixes:
    - id: install-program
      text: 'Install it: {command|install}.'
      action: {packages: '{command|debian}'}
    - id: on-path
      text: Put the folder of `{command}` on `PATH`.
      guess: true
  examples:
    - "meson.build:7:0: ERROR: Program 'flex' not found or not executable"
    - 'ERROR: Could not detect Ninja v1.8.2 or newer'
    - 'meson.build:9:0: ERROR: Git program not found, cannot download tinylog.wrap via git.'

- id: meson.missing-library
  kind: missing-dependency
  match:
    - 'ERROR: C(?:\+\+)? (?:shared or static |static |shared )?library \W(?P<library>[\w+.-]+)\W not found'
    - 'ERROR: C(?:\+\+)? header \W(?P<header>[\w+./-]+)\W not (?:found|usable)'
  subject: [library, header]
  title: Meson can't find a required library or header
  fixes:
    - id: install-library
      text: 'Install its development package: {library|install}.'
      action: {packages: '{library|debian}'}
    - id: install-header
      text: 'Install the development package: {header|install}.'
      action: {packages: '{header|debian}'}
    - id: search-paths
      text: >-
        For a copy outside the system's folders, pass its `-I` in `c_args` and its `-L` in
        `c_link_args`.
      guess: true
      step: []
  examples:
    - "meson.build:5:9: ERROR: C shared or static library 'pcap' not found"
    - "meson.build:6:3: ERROR: C header 'pcap.h' not found"

- id: meson.missing-compiler
  kind: missing-dependency
  owner: environment
  match: 'ERROR: Unknown compiler\(s\): \[\[\W(?P<command>[\w+-]+)'
  subject: command
  title: Meson can't find a compiler
  fixes:
    - id: use-wheel
      text: >-
        Use a 64-bit Python of a version for which `{built}` has a wheel, so that it needn't be
        compiled.
      category: prebuilt
      when: {tool: [pip, uv]}
    - id: install-fortran
      text: "Install a Fortran compiler: {'gfortran'|install}."
      when: {name: {command: 'gfortran|ifort|ifx|flang.*'}}
      action: {packages: gfortran}
    - id: install-compilers
      text: "Install the C and C++ compilers: {'g++'|install}."
      when: {name: {command: 'cc|gcc|c\+\+|g\+\+'}}
      action: {packages: g++}
    - id: build-tools
      text: Install Visual Studio Build Tools with "Desktop development with C++".
      category: install
      when: {name: {command: icl|cl}}
  examples:
    - "meson.build:1:0: ERROR: Unknown compiler(s): [['gfortran'], ['flang'], ['nvfortran']]"

- id: meson.unknown-option
  kind: build-config
  match: 'ERROR: Unknown options?: "(?P<name>[\w:.-]+)'
  subject: name
  title: This project has no such Meson option
  fixes:
    - id: drop-option
      text: >-
        Take `-D{name}` out of the command, and delete the build folder, which remembers it. `meson
        configure` in the source folder lists this revision's options.
      step: []
      action: {drop: '-D{name}'}
  examples:
    - 'meson.build:1:0: ERROR: Unknown options: "gui"'

- id: meson.stale-directory
  kind: build-config
  owner: environment
  match:
    - 'Build directory has been generated with Meson version'
    - 'Build data file .* references functions or classes that don''t exist'
  title: The build directory was made by another Meson version
  fixes:
    - id: wipe
      text: >-
        Run `meson setup --wipe` on it, or delete it. Use the same `meson` under `sudo` as without.
      category: clean
  examples:
    - 'ERROR: Build directory has been generated with Meson version 0.61.2, which is incompatible with the current version 1.3.0.'
    - "ERROR: Build data file '/src/build/meson-private/build.dat' references functions or classes that don't exist."

- id: meson.missing-subproject
  kind: build-config
  match:
    - 'ERROR: (?:Subproject exists but has no meson\.build|Neither a subproject directory nor a|Nonexistent build file)'
    - 'ERROR: Automatic wrap-based subproject downloading is disabled'
  title: A subproject or subdirectory hasn't been fetched
  fixes:
    - id: allow-download
      text: >-
        Install the dependency that the log last reports as not found, or run `meson subprojects
        download` first.
      when: {shows: wrap-based subproject downloading is disabled}
      action: {setup: 'meson subprojects download'}
    - id: submodules
      text: >-
        Run `git submodule update --init --recursive`. If the folder stays empty, delete it and run
        `meson subprojects download`.
      when: {shows: 'has no meson\.build|Neither a subproject directory|Nonexistent build file'}
      action: {submodules: true}
  examples:
    - 'meson.build:9:0: ERROR: Subproject exists but has no meson.build file'
    - 'meson.build:9:0: ERROR: Automatic wrap-based subproject downloading is disabled'

- id: meson.error
  role: generic
  kind: build-config
  match: 'meson\.build:\d+:\d+: ERROR: '
  examples:
    - 'meson.build:8:0: ERROR: Unknown variable "sources".'

- id: meson.probe
  role: decoy
  match:
    - '(?:Run-time dependency|Build-time dependency|Dependency|Program|Library) \S+ found: NO'
    - '(?:Has header|Checking for (?:function|type)|Checking if|Compiler for \S+ supports) .*: NO\b'
  examples:
    - 'Run-time dependency libsystemd found: NO (tried pkgconfig)'
    - 'Has header "sys/event.h" : NO'

- id: meson.failed
  role: wrapper
  match: 'A full log can be found at \S+meson-log\.txt'
  examples:
    - A full log can be found at /src/build/meson-logs/meson-log.txt
