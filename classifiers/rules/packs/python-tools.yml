# Compilers and libraries that a Python package's source build needs.

- id: python-build.msvc-missing
  kind: missing-dependency
  owner: environment
  match: 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|Unable to find vcvarsall\.bat|Unable to find a compatible Visual Studio installation'
  title: Building this package needs Microsoft's C++ compiler
  fixes:
    - id: build-tools
      text: >-
        Install Visual Studio Build Tools with the "Desktop development with C++" workload, which
        the installer doesn't tick by itself, and open a new terminal.
      category: install
      tried: '(?i)installed[^.\n]*(?:build ?tools|desktop development)'
    - id: wheel
      text: >-
        Avoid compiling: use a Python version for which the package has a Windows wheel, or a newer
        release of the package.
      category: prebuilt
  examples:
    - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'

- id: python-build.compiler-missing
  kind: missing-dependency
  match:
    - 'error: command .(?:\S*/)?(?P<command>[\w.+-]+)\W? failed: No such file or directory'
    - 'unable to execute .?(?:\S*/)?\b(?P<command>[\w.+-]+).?: No such file or directory'
    - '(?:^| )error: \[Errno 2\] No such file or directory: \W?(?P<command>gcc|g\+\+|cc|c\+\+|clang|clang\+\+|cmake|make|swig|ninja|pkg-config|cargo)\W*$'
  subject: command
  title: A tool for compiling the package isn't installed
  explain: The build runs `{command}`, which isn't on the `PATH`.
  fixes:
    - id: compilers
      text: "Install the compilers: {'g++'|install}."
      when: {name: {command: '.*(?:gcc|cc|g\+\+|c\+\+)'}}
      action: {packages: "{'g++'|debian}"}
    - id: use-gcc
      text: >-
        The name comes from how this Python was built. To use GCC instead, build with `export CC=gcc
        CXX=g++`.
      when: {name: {command: 'clang.*'}, os: linux}
      action: {env: {CC: gcc, CXX: 'g++'}}
    - id: install
      text: 'Install it: {command|install}.'
      when: {name: {command: 'clang.*|cmake|make|swig|ninja|pkg-config|cargo'}}
      action: {packages: '{command|debian}'}
    - id: wheel
      text: Avoid compiling, with a Python version for which the package has a wheel.
      category: prebuilt
      guess: true
  examples:
    - "error: command 'x86_64-linux-gnu-gcc' failed: No such file or directory"
    - "unable to execute 'gcc': No such file or directory"
    - "error: [Errno 2] No such file or directory: 'cmake'"

- id: python-build.cmake-missing
  kind: missing-dependency
  owner: environment
  match: 'CMake must be installed to build|CMake is not installed on your system|Could not find .cmake. executable|Problem with the CMake installation, aborting build|Cannot find CMake executable'
  title: Building this package needs CMake
  fixes:
    - id: broken-wrapper
      text: >-
        The `cmake` on the `PATH` is pip's wrapper, which can't run inside an isolated build. Run
        `pip uninstall cmake`, and install the system's CMake.
      when: {shows: 'No module named .cmake'}
    - id: install
      text: "Install it: {'cmake'|install}."
      action: {packages: cmake}
    - id: wheel
      text: Avoid compiling, with a Python version for which the package has a wheel.
      category: prebuilt
      guess: true
  examples:
    - 'RuntimeError: CMake must be installed to build the following extensions: _fastgrid'

- id: python-build.rust-missing
  kind: missing-dependency
  match:
    - 'can.t find Rust compiler|Cargo, the Rust package manager, is not installed|This package requires Rust and Cargo to compile'
    - 'Do you have cargo in your PATH'
  title: Building this package needs Rust
  fixes:
    - id: wheel
      text: >-
        Avoid compiling: loosen the pin on the package, or use an older Python that the pinned
        release has a wheel for.
      category: prebuilt
    - id: rustup
      text: Install Rust with `rustup`, and open a new shell, so that `cargo` is on the `PATH`.
      category: install
      tried: '(?i)installed[^.\n]*rust'
      action: {tools: {rust: ''}}
  examples:
    - "error: can't find Rust compiler"
    - 'Caused by: Cargo metadata failed. Do you have cargo in your PATH?'

- id: python-build.pyo3-too-old
  kind: version-mismatch
  match:
    - 'Python interpreter version \((?P<found>[\d.]+)\) is newer than PyO3.s maximum supported version \((?P<needed>[\d.]+)\)'
    - 'is newer than PyO3.s maximum'
  title: A Rust extension doesn't support this Python yet
  explain: Its PyO3 supports Python up to {needed}, and this is {found}.
  fixes:
    - id: older-python
      text: Use Python {needed}.
      category: version
      action: {tools: {python: '{needed}'}}
    - id: newer-release
      text: Upgrade that package, or whatever pins it, to a release with wheels for this Python.
      category: version
  examples:
    - "error: the configured Python interpreter version (3.14) is newer than PyO3's maximum supported version (3.13)"

- id: python-build.pg-config
  kind: missing-dependency
  owner: environment
  match: 'pg_config executable not found|You need to install postgresql-server-dev'
  title: PostgreSQL's client development files are missing
  fixes:
    - id: wheel-for-python
      text: >-
        The pinned `psycopg2-binary` has no wheel for this Python: loosen the pin. Python 3.12 needs
        2.9.9, and 3.13 needs 2.9.10.
      when: {shows: 'psycopg2[-_]binary-\d\S*\.tar\.gz'}
      category: prebuilt
    - id: binary-package
      text: Require `psycopg2-binary` in place of `psycopg2`, which needs no compiling.
      when: {shows: psycopg}
      category: prebuilt
      tried: 'psycopg2[-_]binary'
    - id: install
      text: "Install them, with `pg_config` on the `PATH`: {'libpq'|install}."
      action: {packages: libpq-dev}
  examples:
    - 'Error: pg_config executable not found.'

- id: python-build.mysql-config
  kind: missing-dependency
  owner: environment
  match: '(?:mysql|mariadb)_config:? not found|Can not find valid pkg-config name|Specify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS'
  title: MySQL's client development files are missing
  fixes:
    - id: install
      text: "Install them: {'mysql_config'|install}."
      action: {packages: default-libmysqlclient-dev}
    - id: pkg-config
      text: "Install pkg-config, through which the build finds the client: {'pkg-config'|install}."
      when: {shows: pkg-config}
      action: quoted
    - id: homebrew-path
      text: >-
        Show the build where Homebrew's client is: `export PKG_CONFIG_PATH="$(brew --prefix
        mysql-client)/lib/pkgconfig"`.
      when: {os: macos}
  examples:
    - 'OSError: mysql_config not found'

- id: python-build.library-missing
  kind: missing-dependency
  match:
    - 'The headers or library files could not be found for (?P<library>\w+)'
    - 'Please make sure the (?P<library>libxml2) and libxslt development packages are installed'
    - 'A (?P<library>GDAL) API version must be specified'
    - 'No such file or directory: \W?(?P<library>gdal|geos|curl)-config'
    - '(?i:no) (?P<library>(?i:lapack|blas))\S* (?:resources|libraries) found'
  subject: library
  title: A library that the package compiles against is missing
  fixes:
    - id: wheel
      text: >-
        Avoid compiling: loosen the pin on the package, or use an older Python that the pinned
        release has a wheel for.
      when: {name: {library: '(?i)jpeg|zlib|libxml2|lapack|blas|geos'}}
      category: prebuilt
    - id: install
      text: 'Install the development files: {library|install}.'
      action: {packages: '{library|debian}'}
    - id: install-libxslt
      text: "Install libxslt's development files as well as libxml2's: {'libxslt'|install}."
      when: {name: {library: libxml2}}
      action: {packages: [libxml2-dev, libxslt1-dev]}
  examples:
    - 'The headers or library files could not be found for jpeg,'
    - 'Error: Please make sure the libxml2 and libxslt development packages are installed.'
    - 'CRITICAL:root:A GDAL API version must be specified. Provide a path to gdal-config using a GDAL_CONFIG environment variable'
    - "FileNotFoundError: [Errno 2] No such file or directory: 'gdal-config'"
    - 'numpy.distutils.system_info.NotFoundError: no lapack/blas resources found'

- id: python-build.gdal-version
  kind: version-mismatch
  match: 'Python bindings of GDAL [\d.]+ require at least libgdal [\d.]+, but (?P<version>[\d.]*\d) was found'
  title: GDAL's Python bindings are newer than the installed library
  fixes:
    - id: matching-bindings
      text: 'Install the bindings of the library''s own version: `pip install "gdal=={version}"`.'
      category: version
      action: {pins: 'gdal=={version}'}
  examples:
    - 'Exception: Python bindings of GDAL 3.9.1 require at least libgdal 3.9.1, but 3.4.1 was found'
