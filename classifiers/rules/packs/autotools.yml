# Autoconf, Automake, Libtool and pkg-config.

- id: autotools.no-compiler
  kind: missing-dependency
  owner: environment
  match:
    - 'configure: error: no acceptable C compiler found'
    - 'configure: error: C\+\+ preprocessor "/lib/cpp" fails sanity check'
  title: "`configure` can't find a compiler"
  fixes:
    - id: install
      text: "Install the C and C++ compilers: {'g++'|install}."
      action: {packages: g++}
  examples:
    - 'configure: error: no acceptable C compiler found in $PATH'
    - 'configure: error: C++ preprocessor "/lib/cpp" fails sanity check'

- id: autotools.broken-compiler
  kind: missing-dependency
  match: 'configure: error: C(?:\+\+)? compiler cannot create executables'
  title: The compiler can't build even an empty program
  fixes:
    - id: separators
      text: >-
        Separate the folders in `CPPFLAGS` and `LDFLAGS` with spaces, each with its own `-I` or
        `-L`: a semicolon cuts the compiler's command in two.
      step: []
      when: {shows: 'FLAGS=\W?-[IL]\S*;'}
    - id: unset-flags
      text: >-
        A bad compiler setting is the usual reason: run `unset CC CXX CFLAGS CXXFLAGS CPPFLAGS
        LDFLAGS LIBS`, and configure again.
      when: {shows: '\bexport (?:CC|\w+FLAGS)='}
      action: quoted
    - id: command-line-tools
      text: 'Reinstall the Command Line Tools: `xcode-select --install`.'
      category: install
      when: {os: macos}
    - id: config-log
      text: >-
        The compiler's own error is in `config.log`: `grep -B25 "cannot create executables"
        config.log` shows it.
      tried: 'config\.log'
    - id: toolchain
      text: "Install the whole toolchain: {'g++'|install}."
      guess: true
      when: {os: linux}
      action: quoted
  examples:
    - |
      checking whether the C compiler works... no
      configure: error: C compiler cannot create executables

- id: autotools.cannot-run
  kind: platform
  match:
    - 'configure: error: cannot run (?:C|C\+\+) compiled programs'
    - 'configure: error: cannot run test program while cross compiling'
  title: "`configure` can't run the programs that it compiles"
  fixes:
    - id: preset-result
      text: >-
        A check has to run a program, which a cross build can't: pass its result to `configure`, in
        the `ac_cv_` variable that `configure` tests there.
      when: {shows: while cross compiling}
    - id: host
      text: >-
        Name the target with `--host`, such as `--host=aarch64-linux-gnu`, so that `configure`
        doesn't run what it compiles.
      step: --host
      when: {shows: '\bCC=\S+-(?:gcc|clang)|(?i:cross.?compiling (?:for|to))'}
    - id: antivirus
      text: Exclude the build folder from the antivirus, which takes `conftest.exe` for malware.
      when: {shows: '(?i)virus|defender|trojan|malware'}
    - id: config-log
      text: '`config.log` has the reason: often a library missing at run time, or a `noexec` mount.'
      guess: true
  examples:
    - 'configure: error: cannot run C compiled programs.'
    - 'configure: error: cannot run test program while cross compiling'

- id: autotools.unknown-system
  kind: platform
  match:
    - 'configure: error: cannot guess build type'
    - 'Invalid configuration \W\S+ (?:machine|system|OS) \W\S+ not recognized'
  title: The package's `config.guess` and `config.sub` predate this platform
  fixes:
    - id: aarch64
      text: >-
        On Apple silicon, pass `--build=aarch64-apple-darwin`: old scripts don't know the name
        `arm64`.
      when: {shows: arm64-apple}
    - id: newer-scripts
      text: >-
        Replace both with Automake's current copies: in their folder, run `cp "$(automake
        --print-libdir)"/config.{guess,sub} .`.
  examples:
    - 'configure: error: cannot guess build type; you must specify one'
    - "Invalid configuration `arm64-apple-darwin23': machine `arm64-apple' not recognized"

- id: autotools.missing-libtool
  kind: missing-dependency
  owner: environment
  match:
    - 'Libtool library used but \WLIBTOOL\W is undefined'
    - 'possibly undefined macro: (?:AC_PROG_LIBTOOL|AM_PROG_LIBTOOL|LT_INIT|AC_LIBTOOL_\w+|AC_(?:DIS|EN)ABLE_S\w+)'
    - 'Can''t exec "g?libtoolize"'
    - 'libtoolize or glibtoolize not found'
  title: Libtool isn't installed
  fixes:
    - id: install
      text: Install it with {'libtoolize'|install}, then run `autoreconf -fi`.
      action: {packages: libtool}
  examples:
    - "Makefile.am:1: error: Libtool library used but 'LIBTOOL' is undefined"
    - 'configure.ac:18: error: possibly undefined macro: AC_PROG_LIBTOOL'
    - 'Can''t exec "libtoolize": No such file or directory at /usr/share/autoconf/Autom4te/FileUtils.pm line 293.'
    - 'autogen.sh: libtoolize or glibtoolize not found'

- id: autotools.missing-pkg-config-macros
  kind: missing-dependency
  owner: environment
  match: 'possibly undefined macro: (?:PKG_\w+|AC_MSG_ERROR|AC_DEFINE|AC_SUBST|AS_IF)\b'
  title: Autoconf can't find pkg-config's macros
  fixes:
    - id: install
      text: >-
        Install it with {'pkg-config'|install}, then generate `configure` again with `autoreconf
        -fi`.
      action: {packages: pkg-config}
    - id: archive
      text: 'Install `autoconf-archive`: a missing `AX_` macro gives the same error.'
      category: install
      action: {packages: autoconf-archive}
  examples:
    - 'configure.ac:9: error: possibly undefined macro: AC_MSG_ERROR'

- id: autotools.missing-macro
  kind: missing-dependency
  match:
    - 'possibly undefined macro: (?P<name>\w+)'
    - 'configure: line \d+: (?P<name>A[XM]_[A-Z_\d]+): command not found'
  unless: 'macro: (?:PKG_|AC_MSG_ERROR|AC_DEFINE|AC_SUBST|AS_IF|A[CM]_PROG_LIBTOOL|LT_INIT|AC_LIBTOOL|AC_(?:DIS|EN)ABLE_S)'
  subject: name
  title: An Autoconf macro isn't installed
  fixes:
    - id: archive
      text: Install `autoconf-archive`, then run `autoreconf -fi`.
      category: install
      step: []
      when: {name: {name: AX_.*}}
      action: {packages: autoconf-archive}
    - id: gettext
      text: Install `gettext` (and `autopoint` on Debian and Ubuntu), then run `autoreconf -fi`.
      category: install
      step: []
      when: {name: {name: 'AM_(?:GNU_GETTEXT.*|ICONV|NLS)'}}
      action: {packages: [gettext, autopoint]}
    - id: autoreconf
      text: Generate `configure` with `autoreconf -fi`, not with `autoconf` alone.
      when: {name: {name: 'AM_(?:INIT_AUTOMAKE|CONDITIONAL|PROG_\w+|SILENT_RULES|MAINTAINER_MODE)'}}
      action: quoted
    - id: library-macro
      text: >-
        `{name}` comes with the development package of the library that it names: install that, then
        run `autoreconf -fi`.
      category: install
      step: []
      when: {name: {name: 'AM_PATH_\w+'}}
  examples:
    - 'configure.ac:12: error: possibly undefined macro: AX_PTHREAD'
    - './configure: line 4120: AX_PTHREAD: command not found'
  counter_examples:
    - 'configure.ac:9: error: possibly undefined macro: PKG_CHECK_MODULES'

- id: autotools.unexpanded-macro
  kind: missing-dependency
  owner: environment
  match: 'configure: line \d+: syntax error near unexpected token'
  near: 'configure: line \d+: \W\s*(?P<name>[A-Z]+_[A-Z_\d]+)\('
  subject: name
  title: '`configure` was generated without one of its macros'
  explain: >-
    `{name}` was left in the script as it stands, because the package that defines it isn't
    installed.
  fixes:
    - id: archive
      text: Install `autoconf-archive`, then run `autoreconf -fi`.
      category: install
      step: []
      when: {name: {name: AX_.*}}
      action: {packages: autoconf-archive}
    - id: pkg-config
      text: Install pkg-config with {'pkg-config'|install}, then run `autoreconf -fi`.
      when: {name: {name: PKG_.*}}
      action: {packages: pkg-config}
    - id: libtool
      text: Install Libtool with {'libtoolize'|install}, then run `autoreconf -fi`.
      when: {name: {name: LT_.*}}
      action: {packages: libtool}
    - id: autoreconf
      text: >-
        Generate `configure` again with `autoreconf -fi`, once the package that defines `{name}` is
        installed.
      when: {name: {name: '(?:A[CM]|[B-KM-OQ-Z]).*'}}
  examples:
    - |
      ./configure: line 3084: syntax error near unexpected token `17,'
      ./configure: line 3084: `AX_CXX_COMPILE_STDCXX(17, noext)'

- id: autotools.missing-tool
  kind: missing-dependency
  owner: environment
  match: 'Can''t exec "(?P<command>aclocal|automake|autopoint|autoconf|gtkdocize|intltoolize)"'
  subject: command
  title: One of the Autotools isn't installed
  fixes:
    - id: install
      text: 'Install it: {command|install}.'
      action: {packages: '{command|debian}'}
  examples:
    - 'Can''t exec "aclocal": No such file or directory at /usr/share/autoconf/Autom4te/FileUtils.pm line 274.'

- id: autotools.stale-generated-files
  kind: build-config
  match:
    - '\W(?:aclocal|automake)-1\.\d+\W is missing on your system'
    - '(?:aclocal|automake)-1\.\d+: (?:command )?not found'
    - 'libtool: Version mismatch error'
    - 'error: version mismatch\.\s+This is Automake'
  title: The generated build files want another Autotools version
  explain: Changed timestamps, as after a git checkout, make them try to regenerate themselves.
  fixes:
    - id: autoreconf
      text: >-
        Run `autoreconf -fi` with Autoconf, Automake and Libtool installed, then `./configure`
        again.
      action: {setup: autoreconf -fi}
  examples:
    - "WARNING: 'aclocal-1.15' is missing on your system."
    - '/bin/sh: automake-1.16: command not found'
    - 'libtool: Version mismatch error.  This is libtool 2.4.7, but the'
    - 'configure.ac:6: error: version mismatch.  This is Automake 1.16.5,'

- id: autotools.missing-auxiliary-files
  kind: build-config
  match:
    - 'configure: error: cannot find (?:required auxiliary files|install-sh)'
    - 'error: required file \W\S+ not found'
    - 'config\.status: error: cannot find input file'
    - 'configure: error: cannot run \S+ \S*config\.sub'
  title: Autotools' helper files haven't been generated
  fixes:
    - id: autoreconf
      text: Run `autoreconf -fi`, with Automake and Libtool installed, then `./configure` again.
      action: {setup: autoreconf -fi}
    - id: install
      text: "Install Automake and Libtool, which supply those files: {'automake'|install}."
      action: {packages: [automake, libtool]}
  examples:
    - 'configure: error: cannot find required auxiliary files: install-sh config.sub'
    - "configure.ac:8: error: required file 'build-aux/ltmain.sh' not found"
    - "config.status: error: cannot find input file: `Makefile.in'"
    - 'configure: error: cannot run /bin/sh build-aux/config.sub'

- id: autotools.too-old
  kind: version-mismatch
  owner: environment
  match:
    - 'error: (?P<name>Autoconf) version (?P<needed>[\d.]*\d) or higher is required'
    - 'error: require (?P<name>Automake) (?P<needed>[\d.]*\d), but have'
  subject: name
  title: Autoconf or Automake is too old for this project
  fixes:
    - id: newer
      text: >-
        Install `{name}` {needed} or later, or build from a release tarball, which needs neither.
      category: version
  examples:
    - 'configure.ac:2: error: Autoconf version 2.71 or higher is required'
    - 'configure.ac:5: error: require Automake 1.16, but have 1.13.4'

- id: autotools.old-compiler
  kind: version-mismatch
  owner: environment
  match: 'A compiler with support for C\+\+(?P<needed>\d\d) language features is required'
  title: The C++ compiler is missing or too old
  fixes:
    - id: install
      text: "Install a C++ compiler: {'g++'|install}."
      when: {shows: 'checking for g\+\+\.\.\. no'}
      action: {packages: g++}
    - id: newer-compiler
      text: >-
        Install a compiler that supports C++{needed}, and select it by passing `CC` and `CXX` to
        `./configure`.
      category: version
  examples:
    - 'configure: error: *** A compiler with support for C++20 language features is required.'

- id: autotools.missing-pkg-config
  kind: missing-dependency
  owner: environment
  match:
    - 'The pkg-config script could not be found or is too old'
    - 'configure: error: .*pkg-config (?:is required|not found)'
  title: pkg-config isn't installed
  fixes:
    - id: install
      text: "Install it: {'pkg-config'|install}."
      action: {packages: pkg-config}
  examples:
    - 'configure: error: The pkg-config script could not be found or is too old.  Make sure it'
    - 'configure: error: pkg-config is required to build this package'

- id: autotools.package-version
  kind: version-mismatch
  owner: environment
  match:
    - 'Requested \W(?P<package>[\w+.-]+) [>=]+ (?P<needed>[\d.]*\d)\S* but version of .* is (?P<found>[\d.]*\d)'
    - 'Package \W(?P<package>[\w+.-]+)\W has version \W(?P<found>[\d.]*\d)\w*\W, required version is \W[>=]+ (?P<needed>[\d.]*\d)'
  subject: package
  title: An installed library is too old
  explain: pkg-config found `{package}` {found}, and the build needs {needed}.
  fixes:
    - id: newer
      text: >-
        Install a newer one, from a newer release of your distribution or from source, and put its
        `lib/pkgconfig` first in `PKG_CONFIG_PATH`.
      category: version
  examples:
    - Requested 'libzip >= 1.9' but version of libzip is 1.7.3
    - "Package 'libzip' has version '1.7.3', required version is '>= 1.9'"

- id: autotools.missing-package
  kind: missing-dependency
  match:
    - 'No package \W(?P<package>[\w+.-]+)\W found'
    - 'Package \W?(?P<package>[\w+./-]+)\W? was not found in the pkg-config search path'
    - 'Package \W(?P<package>[\w+.-]+)\W,? (?:required by \W[\w:+.-]+\W, )?not found'
    - 'configure: error: Package requirements \((?P<package>[\w+.-]+)(?: [>=]+ [\w.]+)?\) were not met'
  unless: '-- +(?:No package|Package)'
  subject: package
  title: pkg-config can't find a library
  explain: >-
    There is no `{package}.pc` on its search path. That file comes with the library's development
    package.
  fixes:
    - id: install
      text: 'Install it: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: pkg-config-path
      text: >-
        For a copy outside the system's folders, add the folder of `{package}.pc` to
        `PKG_CONFIG_PATH`.
      guess: true
  examples:
    - Package jansson was not found in the pkg-config search path.
    - No package 'libseccomp' found
    - "Package 'libffi', required by 'gobject-2.0', not found"
    - 'configure: error: Package requirements (jansson >= 2.7) were not met:'
  counter_examples:
    - --   No package 'libsystemd' found

- id: autotools.missing-header
  kind: missing-dependency
  match:
    - 'configure: error: .*(?:[Cc]annot find|[Cc]ould not find|[Uu]nable to find|[Mm]issing)\b.*?[\s<''"](?P<header>[\w/+-]+\.h)\b'
    - 'configure: error: (?:.*[\s<''"])?(?P<header>[\w/+-]+\.h)\W.*(?:not found|missing|required)'
  subject: header
  title: "`configure` can't find a required header"
  fixes:
    - id: install
      text: 'Install the development package: {header|install}.'
      action: {packages: '{header|debian}'}
    - id: homebrew-path
      text: >-
        Pass Homebrew's folders to `configure`: `CPPFLAGS="-I$(brew --prefix)/include"
        LDFLAGS="-L$(brew --prefix)/lib"`.
      when: {os: macos}
    - id: search
      text: '{header|search} names the package to install.'
      guess: true
  examples:
    - 'configure: error: pcap.h not found'
    - 'configure: error: cannot find header file pcap.h'

- id: autotools.missing-requirement
  kind: missing-dependency
  match:
    - 'configure: error: (?:\*+ )?(?:[Cc]annot find|[Cc]ould not find|[Cc]ouldn''t find|[Uu]nable to (?:find|locate)|[Pp]lease install) (?:the |a |an )?(?:version of the )?(?P<name>[\w+.-]*[\w+])'
    - 'configure: error: (?:\*+ )?(?P<name>[\w+.-]*[\w+]) (?:\w+ )?(?:\w+ )?(?:not found|missing|is required|are required|not installed)'
    - 'configure: error: Please reinstall the (?P<name>[\w+.-]+) distribution'
    - 'configure: error: .* requires the (?P<name>[\w+.-]+) library'
  unless: '\.h\b|auxiliary|install-sh|pkg-config|A compiler with|find sources'
  subject: name
  title: "`configure` can't find something that the build needs"
  fixes:
    - id: install
      text: 'Install it, with its development files: {name|install}.'
      action: {packages: '{name|debian}'}
    - id: homebrew-path
      text: >-
        Pass Homebrew's folders to `configure`, which doesn't look there for {name|provider}:
        `CPPFLAGS="-I$(brew --prefix)/include" LDFLAGS="-L$(brew --prefix)/lib"`.
      when: {os: macos}
    - id: config-log
      text: Where it is installed already, `config.log` shows why the test failed.
      guess: true
  examples:
    - 'configure: error: libcurl not found'
    - 'configure: error: Could not find libevent'
    - 'configure: error: Please reinstall the libzip distribution'
    - 'configure: error: this program requires the ncurses library'
  counter_examples:
    - 'configure: error: pcap.h not found'

- id: autotools.missing-archive
  kind: missing-dependency
  owner: environment
  match: 'error: \Wautoconf-archive\W is missing'
  title: The Autoconf Archive's macros are missing
  fixes:
    - id: install
      text: Install `autoconf-archive` with the system's package manager, and configure afresh.
      category: install
      action: {packages: autoconf-archive}
  examples:
    - "configure: error: 'autoconf-archive' is missing"

- id: autotools.no-python
  kind: missing-dependency
  owner: environment
  match: 'configure: error: no suitable Python interpreter found'
  title: "`configure` can't find a Python that is new enough"
  fixes:
    - id: name-python
      text: >-
        Install the version that the check above names, or point to one: `./configure
        PYTHON=/usr/bin/python3`.
  examples:
    - 'checking for a Python interpreter with version >= 3.6... configure: error: no suitable Python interpreter found'

- id: autotools.dependency-tracking
  kind: missing-dependency
  match: 'Something went wrong bootstrapping makefile fragments'
  title: "`configure` couldn't run GNU make"
  fixes:
    - id: gmake
      text: Run `./configure` with `MAKE=gmake`, and build with `gmake`.
      step: MAKE=gmake
      when: {os: [freebsd, openbsd, netbsd, solaris]}
    - id: install
      text: "Install it: {'make'|install}."
      action: {packages: make}
    - id: no-tracking
      text: Configure with `--disable-dependency-tracking`.
      action: quoted
  examples:
    - 'config.status: error: Something went wrong bootstrapping makefile fragments'

- id: autotools.unknown-option
  kind: build-config
  match: 'configure: error: unrecognized options?: \W?(?P<flag>--[\w-]+)'
  subject: flag
  title: This `configure` has no such option
  fixes:
    - id: help
      text: '`./configure --help` lists what this version has in place of `{flag}`.'
      guess: true
      step: []
  examples:
    - 'configure: error: unrecognized options: --with-jpeg-dir'

- id: autotools.already-configured
  kind: build-config
  owner: environment
  match:
    - 'configure: error: source directory already configured'
    - 'configure: error: changes in the environment can compromise the build'
  title: An earlier configuration is in the way
  fixes:
    - id: distclean
      text: >-
        Run `make distclean` in the source directory, delete any `config.cache`, and configure
        again.
      category: clean
    - id: config-status
      text: >-
        Delete `config.status` from the source folder: that file is what `configure` objects to.
      category: clean
      when: {shows: already configured}
  examples:
    - 'configure: error: source directory already configured; run "make distclean" there first'
    - 'configure: error: changes in the environment can compromise the build'

- id: autotools.stale-libtool-archive
  kind: build-config
  match:
    - 'libtool:\s+(?:link|error): \W(?P<file>\S+\.la)\W is not a valid libtool archive'
    - 'libtool:\s+(?:link|error): cannot find the library \W(?P<file>/\S+\.la)\W'
  subject: file
  title: Libtool refers to a `.la` file that is gone or broken
  fixes:
    - id: stale-archives
      text: >-
        An installed library's `.la` file still names `{file}`: reinstall that library, or delete
        its `.la` file, which a shared link doesn't need.
      when: {name: {file: '/(?:usr|opt|lib|mingw).*'}}
    - id: clean
      text: Run `make distclean`, then configure and build again in a path without spaces.
      category: clean
  examples:
    - "libtool:   error: '/usr/lib/libtiles.la' is not a valid libtool archive"
    - "libtool: link: cannot find the library `/usr/lib/libtiles.la' or unhandled argument `/usr/lib/libtiles.la'"

- id: autotools.apple-libtool
  kind: build-config
  owner: environment
  match: 'libtool:\s+(?:error: )?unrecognized option:? \W-static\W'
  title: GNU Libtool ran where the build wants Apple's `libtool`
  fixes:
    - id: apple-first
      text: >-
        Put Apple's first: `export PATH="/usr/bin:$PATH"`. The other usually comes from conda, or
        from Homebrew's `gnubin` folder.
  examples:
    - "libtool:   error: unrecognized option: '-static'"

- id: autotools.error
  role: generic
  kind: missing-dependency
  match: 'configure: error: '
  examples:
    - 'configure: error: no usable TLS backend'

- id: autotools.macro-error
  role: generic
  kind: build-config
  match:
    - '(?:configure\.(?:ac|in)|Makefile\.am):\d+: error: '
    - '(?:libtool|aclocal|automake|autoreconf|config\.status):\s+error: '
  examples:
    - 'configure.ac:14: error: AC_CONFIG_MACRO_DIR can only be used once'
    - "libtool:   error: cannot install 'libtiles.la' to a directory not ending in /usr/lib"

- id: autotools.failed
  role: wrapper
  match:
    - 'configure: error: in \W'
    - 'See \Wconfig\.log\W for more details'
    - '(?:autoreconf|autom4te|aclocal)[\d.]*: (?:error: )?\S+ failed with exit status'
    - 'configure: error: \S+ failed for \S+'
    - 'Perhaps you should add the directory containing'
    - 'Consider adjusting the PKG_CONFIG_PATH'
    - 'config\.status: error: in \W'
  examples:
    - "configure: error: in `/src/viewer':"
    - "See `config.log' for more details"
    - 'autoreconf: error: aclocal failed with exit status: 1'
    - 'configure: error: ./configure failed for src/tiles'
    - "Perhaps you should add the directory containing `jansson.pc'"
    - 'Consider adjusting the PKG_CONFIG_PATH environment variable if you'
    - "config.status: error: in `/src/viewer':"

- id: autotools.probe
  role: decoy
  match:
    - 'checking .*\.\.\. (?:no\b|not found|none|failed|missing|unsupported)'
    - 'configure: WARNING: '
    - 'configure: failed program was:'
    - '(?:configure\.ac|Makefile\.am):\d+: (?:warning|installing)'
    - 'configure: line \d+: PKG_PROG_PKG_CONFIG: command not found'
  unless: 'configure: error'
  examples:
    - checking for libavahi-client... no
    - checking for error_at_line... no
    - 'configure: WARNING: unrecognized options: --with-tiles'
    - 'configure: failed program was:'
    - "configure.ac:10: installing 'build-aux/compile'"
    - './configure: line 4410: PKG_PROG_PKG_CONFIG: command not found'
  counter_examples:
    - 'checking for tiles... no; configure: error: giving up'
