# gcc and clang: source code that is rejected, mostly because a compiler or library moved on.

- id: cc.warning-as-error
  kind: compile-error
  match:
    - '\[-Werror[=,](?:-W)?(?P<warning>[\w+#-]+)=?\]'
    - 'error: .*\[-Werror\]'
  unless:
    - 'implicit-function-declaration|incompatible-pointer-types'
    - '/var/lib/dkms/'
  title: A warning stopped the build, because of `-Werror`
  explain: The compiler only warns here, and the build is set to treat warnings as errors.
  fixes:
    - id: no-error
      text: "Let this warning pass: build with {'-Wno-error={warning}'|ccflags}."
      when: {not_tool: bazel}
      action: {env: {CFLAGS: '-Wno-error={warning}', CXXFLAGS: '-Wno-error={warning}'}}
    - id: no-error
      text: "Let this warning pass: build with {'-Wno-error={warning}'|ccflags}."
      when: {tool: bazel}
      action: {flags: ['--copt=-Wno-error={warning}', '--host_copt=-Wno-error={warning}']}
    - id: no-werror
      text: >-
        Take `-Werror` out of the build files, or turn off the option that adds it: `git grep -n
        Werror` shows where.
      category: patch
      step: []
  examples:
    - |
      src/io.c:41:9: error: unused variable 'count' [-Werror=unused-variable]
      cc1: all warnings being treated as errors
    - "src/io.c:52:7: error: variable 'n' set but not used [-Werror,-Wunused-but-set-variable]"
    - 'src/io.c:8:0: error: "_GNU_SOURCE" redefined [-Werror]'
  counter_examples:
    - "src/io.c:41:9: warning: unused variable 'count' [-Wunused-variable]"
    - "src/io.c:9:5: error: implicit declaration of function 'tidy' [-Werror=implicit-function-declaration]"

- id: cc.implicit-declaration
  kind: compile-error
  match: 'error: (?:implicit declaration of function|call to undeclared (?:library )?function|implicitly declaring library function) \W(?P<symbol>\w+)'
  unless:
    - 'function \W(?:_?Py[A-Z_]|avcodec_|av_register_all)'
    - '/var/lib/dkms/'
  subject: symbol
  title: C code calls a function that no included header declares
  explain: Nothing that this file includes declares `{symbol}`.
  fixes:
    - id: gnu-source
      text: "Strict ISO mode hides `{symbol}`: build with {'-D_GNU_SOURCE'|cflags}."
      when:
        name: {symbol: 'strn?dup|strn?casecmp|strtok_r|usleep|nanosleep|fileno|fdopen|getline|v?asprintf|realpath|setenv|popen|clock_gettime|posix_memalign|strptime'}
        os: linux
      action: {env: {CFLAGS: -D_GNU_SOURCE}}
    - id: include
      text: Add `#include <string.h>` to that file.
      category: patch
      when:
        name: {symbol: 'mem(?:cpy|set|cmp|move|chr)|str(?:len|n?cmp|n?cpy|n?cat|error|r?chr|str)'}
      action: quoted
    - id: include
      text: Add `#include <stdlib.h>` to that file.
      category: patch
      when:
        name: {symbol: 'exit|abort|[mc]alloc|realloc|free|ato[ifl]|strto(?:u?l|d)|getenv|s?rand|abs|qsort'}
      action: quoted
    - id: include
      text: Add `#include <stdio.h>` to that file.
      category: patch
      when: {name: {symbol: '(?:f|s|sn)?printf|s?scanf|puts|perror|fopen'}}
      action: quoted
    - id: include
      text: Add `#include <time.h>` to that file.
      category: patch
      when: {name: {symbol: 'time|clock|(?:local|gm|mk|strf)time'}}
      action: quoted
    - id: include
      text: Add `#include <ctype.h>` to that file.
      category: patch
      when: {name: {symbol: 'is(?:alpha|alnum|x?digit|space|upper|lower|print)|to(?:upper|lower)'}}
      action: quoted
    - id: include
      text: Add `#include <unistd.h>` to that file.
      category: patch
      when:
        name: {symbol: 'read|write|close|lseek|getpid|getopt|getcwd|unlink|chdir|isatty|access'}
        not_tool: [mingw, msvc]
      action: quoted
    - id: include
      text: Add `#include <sys/ioctl.h>` to that file.
      category: patch
      when: {name: {symbol: ioctl}}
      action: quoted
    - id: include
      text: Add `#include <sys/time.h>` to that file.
      category: patch
      when: {name: {symbol: gettimeofday}}
      action: quoted
    - id: include
      text: 'Add `#include <sys/sysmacros.h>` to that file: glibc 2.28 moved `{symbol}` there.'
      category: patch
      when: {name: {symbol: 'major|minor|makedev'}}
      action: quoted
    - id: newer-driver
      text: >-
        This is a kernel module, and the kernel's internal interfaces change with each version.
        Install a release of the driver that is newer than this kernel, or boot the older kernel
        that the distribution's release came with.
      category: version
      when: {shows: '/var/lib/dkms/|DKMS make\.log|\b\w+-dkms\b|(?:Building|Bad return status for) module'}
    - id: other-headers
      text: >-
        This name belongs to `lib{symbol|symbol_library}`, whose new release has probably dropped
        it. Build against the release before, or take a newer version of this project.
      category: version
      step: []
      when:
        shows: '(?i)(?:with|against|since) (?:the |a )?(?:new|newer|newest|latest) (?:release|version) of'
        name: {symbol: '(?:uv|zmq|ts|mdb|utf8proc|curl|sqlite3|png|libusb|ZSTD|LZ4F?|nghttp2|sodium|crypto|event|evhttp|lzma|pcap|hwloc|XML|ffi|ub|opus|vpx)_\w+'}
    - id: other-headers
      text: >-
        This name belongs to `lib{symbol|symbol_library}`, so the headers that the compiler found are
        probably older than the code needs. Update that library, or remove an old copy that comes
        first, as under `/usr/local` or in a dependency folder of an earlier build.
      category: version
      step: []
      when:
        name: {symbol: '(?:uv|zmq|ts|mdb|utf8proc|curl|sqlite3|png|libusb|ZSTD|LZ4F?|nghttp2|sodium|crypto|event|evhttp|lzma|pcap|hwloc|XML|ffi|ub|opus|vpx)_\w+'}
    - id: no-error
      text: >-
        GCC 14, Clang 16 and Xcode 12 made this warning an error. Where the function exists,
        {'-Wno-error=implicit-function-declaration'|cflags} gets old code through.
      guess: true
      action: {env: {CFLAGS: -Wno-error=implicit-function-declaration}}
  examples:
    - "src/pty.c:88:5: error: implicit declaration of function 'ioctl' [-Wimplicit-function-declaration]"
  counter_examples:
    - "fast/_parse.c:870:9: error: implicit declaration of function 'PyUnicode_GET_SIZE'"

- id: cc.stricter-c
  kind: compile-error
  match: 'error: .*\[-W(?:error[=,](?:-W)?)?(?P<warning>incompatible-(?:function-)?pointer-types|int-conversion|implicit-int|return-mismatch)\]'
  unless: '/var/lib/dkms/'
  title: The compiler rejects loosely typed C code
  explain: GCC 14, and Clang 15 and 16, turned this warning into an error.
  fixes:
    - id: no-error
      text: Build with {'-Wno-error={warning}'|cflags}.
      action: {env: {CFLAGS: '-Wno-error={warning}'}}
    - id: gnu17
      text: 'GCC 15 reads `()` as "no arguments", as C23 does: build with {''-std=gnu17''|cflags}.'
      when: {shows: 'error: .*\(\*\)\(void\).*incompatible.pointer'}
      action: {env: {CFLAGS: -std=gnu17}}
  examples:
    - "src/hook.c:31:14: error: assignment to 'char *' from 'int' makes pointer from integer without a cast [-Wint-conversion]"
  counter_examples:
    - '/var/lib/dkms/owl/1.0/build/owl.c:9:4: error: assignment from incompatible pointer type [-Werror=incompatible-pointer-types]'

- id: cc.c23-keyword
  kind: compile-error
  match:
    - 'error: \Wbool\W cannot be defined via \Wtypedef'
    - 'error: cannot use keyword \W(?:false|true)\W as enumeration constant'
    - '\.[ch]:\d+:\d+: error: two or more data types in declaration specifiers'
  near: 'error: \Wbool\W cannot|error: cannot use keyword|typedef .*\bbool;'
  title: Old C code is being compiled as C23
  explain: >-
    GCC 15 defaults to C23, where `bool`, `true` and `false` are keywords and `f()` takes no
    arguments.
  fixes:
    - id: gnu17
      text: Build with {'-std=gnu17'|cflags}.
      action: {env: {CFLAGS: -std=gnu17}}
  examples:
    - "compat.h:12:13: error: 'bool' cannot be defined via 'typedef'"
    - "compat.h:9:16: error: cannot use keyword 'false' as enumeration constant"
    - |
      compat.h:12:13: error: two or more data types in declaration specifiers
      12 | typedef int bool;

- id: cc.c23-prototype
  kind: compile-error
  match: '\.[ch]:\d+:\d+: error: too many arguments to function \W[^;]+; expected 0, have \d'
  title: Old C code is being compiled as C23
  explain: GCC 15 defaults to C23, where a function declared with `()` takes no arguments.
  fixes:
    - id: gnu17
      text: Build with {'-std=gnu17'|cflags}.
      action: {env: {CFLAGS: -std=gnu17}}
  examples:
    - "probe.c:12:48: error: too many arguments to function 'visit'; expected 0, have 2"

- id: cc.needs-c99
  kind: build-config
  match: 'loop initial declarations? (?:are only allowed in|used outside) C99'
  title: C99 code is being compiled as C89
  explain: GCC before 5 defaults to C89.
  fixes:
    - id: gnu99
      text: Build with {'-std=gnu99'|cflags}.
      action: {env: {CFLAGS: -std=gnu99}}
  examples:
    - "sum.c:5:3: error: 'for' loop initial declarations are only allowed in C99 mode"

- id: cc.needs-newer-standard
  kind: build-config
  match:
    - 'error: .*(?:requires compiler and library support for the ISO C\+\+ 20(?P<needed>11)|C\+\+ versions less than C\+\+(?P<needed_version>\d\d) are not supported)'
    - 'error: .*(?:requires (?:at least )?C\+\+ ?|You need C\+\+)(?P<needed>\d\d)'
    - 'error: (?:#error )?"?C\+\+(?P<needed>\d\d) or later (?:compatible compiler is )?required'
    - 'error: .* only available with \W?-std=c\+\+(?P<needed>\d\d)'
  title: The code needs a newer C++ standard than the build selects
  fixes:
    - id: newer-gcc
      text: 'Use GCC 9 or later: this GCC has too little of C++17 and later standards.'
      category: version
      when:
        shows: '(?i)(?:identification is GNU |\bg(?:cc|\+\+)[ -](?:version |\([^)]*\) )?|include/c\+\+/)[4-6]\b'
        name: {needed: '17|2\d'}
      action: {tools: {gcc: '9'}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD={needed}`. Where `CMakeLists.txt` sets a standard
        itself, change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD={needed}'}
    - id: standard
      text: >-
        Build with {'-std=gnu++{needed}'|cxxflags}. Where the build files pass a `-std` of their
        own, change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++{needed}'}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD={needed_version}`. Where `CMakeLists.txt` sets a
        standard itself, change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD={needed_version}'}
    - id: standard
      text: >-
        Build with {'-std=gnu++{needed_version}'|cxxflags}. Where the build files pass a `-std` of
        their own, change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++{needed_version}'}}
  examples:
    - 'policy_checks.h:79:2: error: #error "C++ versions less than C++17 are not supported."'
    - 'core.h:4:2: error: #error C++17 or later compatible compiler is required'
    - 'c++0x_warning.h:32:2: error: #error This file requires compiler and library support for the ISO C++ 2011 standard.'
    - 'core.h:6:2: error: #error "tinyqueue requires at least C++14"'
    - "grid.h:19:1: error: 'auto' return without trailing return type only available with '-std=c++14' or '-std=gnu++14'"

- id: cc.cxx11-name
  kind: build-config
  match:
    - 'error: \W(?P<name>nullptr)\W was not declared in this scope'
    - 'error: \W(?P<name>constexpr)\W does not name a type'
    - 'error: unknown type name \W(?P<name>constexpr)\W'
    - 'error: (?P<name>range-based) \Wfor\W loops are not allowed in C\+\+98 mode'
  unless: '\.[ch]:\d+:\d+: error: unknown type'
  title: C++11 code is being compiled as C++98
  explain: GCC before 6, and Apple's Clang before Xcode 16.3, default to C++98.
  fixes:
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=14`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=14'}
    - id: standard
      text: >-
        Build with {'-std=gnu++14'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++14'}}
  examples:
    - "grid.cpp:14:12: error: 'nullptr' was not declared in this scope"
    - "grid.h:8:1: error: 'constexpr' does not name a type"
    - "grid.hpp:8:1: error: unknown type name 'constexpr'"
    - "grid.cpp:20:19: error: range-based 'for' loops are not allowed in C++98 mode"
  counter_examples:
    - "limits.c:8:1: error: unknown type name 'constexpr'"

- id: cc.cxx14-name
  kind: build-config
  match:
    - 'error: no (?:member|template|type) named \W(?P<name>enable_if_t|decay_t|conditional_t|remove_(?:cv|const|reference)_t|(?:make_)?index_sequence)\W in namespace \Wstd\W'
    - 'error: \W(?P<name>enable_if_t|decay_t|conditional_t|remove_(?:cv|const|reference)_t|(?:make_)?index_sequence)\W (?:is not a member of|in namespace) \Wstd\b'
  subject: name
  title: The code needs C++14 or later, and the build selects an older standard
  fixes:
    - id: newer-gcc
      text: 'Use GCC 5 or later: GCC 4 has only a part of C++14.'
      category: version
      when:
        shows: '(?i)(?:identification is GNU |\bg(?:cc|\+\+)[ -](?:version |\([^)]*\) )?|include/c\+\+/)4\b'
      action: {tools: {gcc: '5'}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=17`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=17'}
    - id: standard
      text: >-
        Build with {'-std=gnu++17'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++17'}}
  examples:
    - 'include/tiles/traits.h:23:19: error: no template named ''enable_if_t'' in namespace ''std''; did you mean ''enable_if''?'
    - "traits.h:23:19: error: 'enable_if_t' in namespace 'std' does not name a template type"

- id: cc.make-unique
  kind: compile-error
  match:
    - 'error: \Wmake_unique\W is not a member of \Wstd\W'
    - 'error: no member named \Wmake_unique\W in namespace \Wstd\W'
  title: '`std::make_unique` needs C++14 and `<memory>`'
  fixes:
    - id: newer-gcc
      text: 'Use GCC 5 or later: GCC 4 has only a part of C++14.'
      category: version
      when:
        shows: '(?i)(?:identification is GNU |\bg(?:cc|\+\+)[ -](?:version |\([^)]*\) )?|include/c\+\+/)4\b'
      action: {tools: {gcc: '5'}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=14`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=14'}
    - id: standard
      text: >-
        Build with {'-std=gnu++14'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++14'}}
    - id: include
      text: Add `#include <memory>` to that file.
      category: patch
      action: quoted
  examples:
    - "pool.cpp:31:17: error: 'make_unique' is not a member of 'std'"
    - "pool.cpp:31:22: error: no member named 'make_unique' in namespace 'std'"

- id: cc.old-gcc-library
  kind: version-mismatch
  match:
    - 'error: \W(?P<name>put_time|get_time|is_trivially_(?:copyable|\w*constructible|\w*assignable)|hexfloat|defaultfloat|align|aligned_union)\W is not a member of \Wstd\W$'
    - 'fatal error: (?P<name>codecvt): No such file'
    - 'error: use of deleted function \Wstd::(?P<name>basic_[io]?(?:f|string)stream)<char>'
  near: '(?i)\bg(?:cc|\+\+)\S*[ -](?:version |\([^)]*\) )?4\.|GNU 4\.|/4\.[4-9]|codecvt|trivially|centos.?7|trusty|14\.04'
  subject: name
  title: GCC 4's standard library lacks a part of C++11
  explain: It was completed in GCC 5. No `-std` flag brings `{name}` to an older one.
  fixes:
    - id: toolset
      text: >-
        Install a newer GCC and enter it: `sudo yum install centos-release-scl`, `sudo yum install
        devtoolset-9`, then `scl enable devtoolset-9 bash`.
      category: version
      when: {os: rhel}
    - id: newer-gcc
      text: Build with GCC 5 or later, selected with `CC` and `CXX`.
      category: version
      action: {tools: {gcc: '5'}}
  clean: true
  examples:
    - "cell.h:17:19: error: 'is_trivially_copyable' is not a member of 'std'"
    - 'text.cpp:3:19: fatal error: codecvt: No such file or directory'
    - |
      log.cpp:12:9: error: use of deleted function 'std::basic_ofstream<char>::basic_ofstream(const std::basic_ofstream<char>&)'
      In file included from /usr/include/c++/4.8/fstream:38:0,

- id: cc.old-gcc-bug
  kind: compile-error
  match:
    - 'sorry, unimplemented: non-trivial designated initializers not supported'
    - 'error: converting to \W(?:const )?std::(?:tuple|unordered_\w+|map|set)<.* from initializer list would use explicit constructor'
    - 'error: function \W.*\W defaulted on its (?:first declaration|redeclaration) with an exception-specification that differs'
  title: An old GCC rejects C++ that newer ones accept
  fixes:
    - id: newer-gcc
      text: Build with GCC 10 or later, selected with `CC` and `CXX`, or with Clang.
      category: version
      action: {tools: {gcc: '10'}}
  clean: true
  examples:
    - 'opts.cpp:14:1: sorry, unimplemented: non-trivial designated initializers not supported'
    - "span.cpp:9:17: error: converting to 'std::tuple<int, int>' from initializer list would use explicit constructor 'constexpr std::tuple<_T1, _T2>::tuple(_U1&&, _U2&&)'"
    - "cell.h:12:5: error: function 'Cell::Cell(Cell&&)' defaulted on its first declaration with an exception-specification that differs from the implicit declaration 'Cell::Cell(Cell&&)'"

- id: cc.cxx14-constexpr
  kind: build-config
  match: 'error: body of \W?constexpr\W? function .* not a return-statement'
  title: A `constexpr` function needs C++14
  fixes:
    - id: newer-gcc
      text: "Use GCC 5 or later: GCC 4 allows only C++11's `constexpr`, whatever the flags."
      category: version
      when:
        shows: '(?i)(?:identification is GNU |\bg(?:cc|\+\+)[ -](?:version |\([^)]*\) )?|include/c\+\+/)4\b'
      action: {tools: {gcc: '5'}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=14`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=14'}
    - id: standard
      text: >-
        Build with {'-std=gnu++14'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++14'}}
  examples:
    - "bits.h:12:1: error: body of constexpr function 'constexpr int width(int)' not a return-statement"

- id: cc.cxx17-name
  kind: compile-error
  match:
    - 'error: \W(?P<name>optional|variant|string_view|filesystem|any|byte|clamp|is_same_v|invoke_result_t|void_t|nullopt|scoped_lock|shared_mutex)\W (?:in namespace \Wstd\W does not name|is not a member of \Wstd\W$)'
    - 'error: \W(?P<name>is_\w+_v)\W is not a member of \Wstd\W'
    - 'error: no (?:template|member|type) named \W(?P<name>optional|variant|string_view|filesystem|any|byte|clamp|is_same_v|invoke_result_t|void_t|nullopt|scoped_lock)\W in namespace \Wstd\W'
    - 'error: \Wstd::(?P<name>filesystem|string_view|optional)\W has not been declared'
    - 'C2039: \W(?P<name>optional|variant|string_view|filesystem|clamp)\W: is not a member of \Wstd\W'
  subject: name
  title: The compiler doesn't know a C++17 name
  explain: '`std::{name}` needs C++17, and its header.'
  fixes:
    - id: newer-gcc
      text: "Use GCC 9 or later: this GCC's library has too little of C++17."
      category: version
      when:
        shows: '(?i)(?:identification is GNU |\bg(?:cc|\+\+)[ -](?:version |\([^)]*\) )?|include/c\+\+/)[4-6]\b'
      action: {tools: {gcc: '9'}}
    - id: include
      text: 'Add `#include <{name|std_header}>` to that file: the build selects C++17 already.'
      category: patch
      when:
        shows: 'std[=:](?:c|gnu)\+\+(?:17|2\w)|did you forget to \W#include|probably fixable by adding'
      action: quoted
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=17`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=17'}
    - id: standard
      text: >-
        Build with {'-std=gnu++17'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++17'}}
    - id: standard
      text: Build with {'/std:c++17'|cxxflags}.
      when: {tool: msvc, not_tool: cmake}
    - id: include
      text: Add `#include <{name|std_header}>` to that file.
      category: patch
      guess: true
      action: quoted
  examples:
    - "conf.h:21:8: error: 'optional' in namespace 'std' does not name a template type"
    - "traits.h:9:24: error: 'is_integral_v' is not a member of 'std'; did you mean 'is_integral'?"
    - "conf.h:21:8: error: no template named 'optional' in namespace 'std'"
    - "paths.cpp:7:21: error: 'std::filesystem' has not been declared"
    - "conf.h(21): error C2039: 'optional': is not a member of 'std'"

- id: cc.cxx20-name
  kind: compile-error
  match:
    - 'error: \W(?P<name>span|format|jthread|bit_cast|source_location|ranges|numbers)\W (?:in namespace \Wstd\W does not name|is not a member of \Wstd\W$)'
    - 'error: no (?:template|member|type) named \W(?P<name>span|format|jthread|bit_cast|source_location|ranges|numbers)\W in namespace \Wstd\W'
    - 'error: \W(?:std::)?(?P<name>ranges|concept|consteval)\W (?:has not been declared|does not name a type)'
  subject: name
  title: C++20 code needs a newer standard or standard library
  fixes:
    - id: newer-compiler
      text: >-
        `std::format` takes GCC 13, Clang 17 with libc++, or Xcode 15.3: build with one of those or
        later.
      category: version
      when: {name: {name: format}}
      action: {tools: {gcc: '13'}}
    - id: newer-compiler
      text: 'Use GCC 11 or later: this GCC has too little of C++20.'
      category: version
      when:
        shows: '(?i)(?:identification is GNU |\bg(?:cc|\+\+)[ -](?:version |\([^)]*\) )?|include/c\+\+/)(?:[4-9]|10)\b'
        name: {name: '[^f].*'}
      action: {tools: {gcc: '11'}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=20`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=20'}
    - id: standard
      text: >-
        Build with {'-std=gnu++20'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++20'}}
  examples:
    - "view.h:9:6: error: 'span' in namespace 'std' does not name a template type"
    - "view.h:9:6: error: no template named 'span' in namespace 'std'"
    - "view.h:14:1: error: 'concept' does not name a type"

- id: cc.removed-from-standard
  kind: compile-error
  match:
    - 'error: no (?:template|member|type) named \W(?P<name>auto_ptr|unary_function|binary_function|random_shuffle|bind2nd|bind1st|ptr_fun|mem_fun|result_of)\W'
    - 'ISO C\+\+1[7z] does not allow \W?(?P<name>register|dynamic exception)'
  unless: 'warning: '
  subject: name
  title: Old C++ code uses something that newer standards removed
  explain: C++17 removed it, or C++20 did. GCC 11 and Clang 16 default to C++17.
  fixes:
    - id: libcxx-compatibility
      text: >-
        Bring it back: build with {'-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION'|cxxflags}.
        Boost needs this before 1.81.
      when: {name: {name: 'unary_function|binary_function'}}
      action: quoted
    - id: allow-register
      text: Build with {'-Wno-register'|cxxflags}.
      when: {name: {name: register}}
      action: {env: {CXXFLAGS: -Wno-register}}
    - id: standard
      text: >-
        Configure with `-DCMAKE_CXX_STANDARD=14`. Where `CMakeLists.txt` sets a standard itself,
        change it there.
      when: {tool: cmake}
      action: {flags: '-DCMAKE_CXX_STANDARD=14'}
    - id: standard
      text: >-
        Build with {'-std=gnu++14'|cxxflags}. Where the build files pass a `-std` of their own,
        change it there.
      when: {not_tool: [cmake, msvc]}
      action: {env: {CXXFLAGS: '-std=gnu++14'}}
  examples:
    - "hash.hpp:131:33: error: no template named 'unary_function' in namespace 'std'"
    - 'pool.h:18:25: error: ISO C++17 does not allow dynamic exception specifications'
  counter_examples:
    - "pool.h:18:25: warning: ISO C++17 does not allow 'register' storage class specifier [-Wregister]"

- id: cc.missing-cstdint
  kind: compile-error
  match:
    - 'error: \W(?:std::)?u?int(?:8|16|32|64|ptr|max)_t\W (?:does not name a type|was not declared in this scope|has not been declared|in namespace \Wstd\W does not name|is not a member of \Wstd)'
    - 'error: unknown type name \Wu?int(?:8|16|32|64)_t\W'
  title: A file uses fixed-width integers without including their header
  explain: >-
    GCC 13 and 15 often bring this out, since fewer of their headers include it along the way.
  fixes:
    - id: include
      text: Add `#include <cstdint>` (`<stdint.h>` in C) at the top of that file.
      category: patch
      action: quoted
    - id: force-include
      text: Without editing the source, build with {'-include cstdint'|cxxflags}.
      when: {not_tool: [msvc, bazel]}
      action: {env: {CXXFLAGS: -include cstdint}}
  examples:
    - "src/id.h:14:3: error: 'uint32_t' does not name a type"
    - "src/id.h:14:3: error: unknown type name 'uint32_t'"

- id: cc.missing-unistd
  kind: compile-error
  match: 'error: \W(?:getpid|getopt|getcwd|usleep|sleep|unlink|chdir|isatty|ftruncate|lseek|fork|read|write|close)\W was not declared in this scope'
  unless: '\.(?:ino|pde):|[A-Za-z]:\\'
  title: A file calls a POSIX function without including its header
  fixes:
    - id: include
      text: Add `#include <unistd.h>` at the top of that file.
      category: patch
      action: quoted
  examples:
    - 'src/port.cpp:52:9: error: ''usleep'' was not declared in this scope'
  counter_examples:
    - "blink.ino:12:3: error: 'sleep' was not declared in this scope"

- id: cc.missing-standard-include
  kind: compile-error
  match:
    - 'error: \W(?P<name>numeric_limits|default_random_engine|mt19937|random_device|ostringstream|stringstream|unordered_map|unordered_set|deque|tuple|back_inserter|condition_variable|runtime_error|logic_error|out_of_range|invalid_argument|unique_ptr|shared_ptr|function|find_if|sort|transform|accumulate|memcpy|memset|strlen|exchange|setw|ceil|floor|sqrt|set|map|vector|array|atomic)\W (?:is not a member of|in namespace) \Wstd\b'
    - 'error: no (?:member|template|type) named \W(?P<name>numeric_limits|default_random_engine|mt19937|random_device|unordered_map|unordered_set|deque|back_inserter|runtime_error|unique_ptr|shared_ptr|function|find_if|sort|transform|accumulate|exchange|set|map|vector|array|atomic)\W in namespace \Wstd\W'
  subject: name
  title: A file is missing a standard `#include`
  explain: It uses `std::{name}`, and none of its includes declares that here.
  fixes:
    - id: include
      text: Add `#include <{name|std_header}>` at the top of that file.
      category: patch
      action: quoted
    - id: force-include
      text: Without editing the source, build with {'-include {name|std_header}'|cxxflags}.
      when: {not_tool: [msvc, bazel]}
      action: {env: {CXXFLAGS: '-include {name|std_header}'}}
  examples:
    - "src/range.cpp:22:17: error: 'numeric_limits' is not a member of 'std'"
    - "src/range.h:9:10: error: no template named 'set' in namespace 'std'"

- id: cc.undeclared-standard-name
  kind: compile-error
  match:
    - 'error: \W(?P<name>find|remove_if|copy_if|count_if|(?:all|any|none)_of|for_each|(?:min|max)_element|(?:lower|upper)_bound|reverse|fill|stable_sort|iota|bind|weak_ptr|make_shared|(?:unique_lock|lock_guard)|list|setfill|setprecision|istringstream|[io]fstream|cout|cerr|length_error|overflow_error)\W (?:is not a member of|in namespace) \Wstd\W(?:$|[; ])'
    - 'error: no (?:member|template|type) named \W(?P<name>find|remove_if|copy_if|count_if|(?:all|any|none)_of|for_each|(?:min|max)_element|(?:lower|upper)_bound|reverse|fill|stable_sort|iota|bind|weak_ptr|make_shared|(?:unique_lock|lock_guard)|list|setfill|setprecision|cout|cerr|length_error|overflow_error)\W in namespace \Wstd\W(?:$|;)'
    - 'error: implicit instantiation of undefined template \Wstd::(?:__1::)?(?:basic_)?(?P<name>array|vector|[io]?stringstream|[io]fstream)<'
    - 'error: (?:aggregate|variable|field) \W(?:const )?std::(?P<name>array|[io]?stringstream|[io]fstream)\b.* incomplete type'
    - 'error: (?:use of undeclared identifier )?\W(?P<name>assert|U?INT_MAX|INT_MIN|U?LONG_MAX|CHAR_BIT)\W(?: was not declared in this scope|$)'
  unless: '\.c:\d'
  subject: name
  title: A file uses a standard name without including its header
  fixes:
    - id: include
      text: Add `#include <{name|std_header}>` at the top of that file.
      category: patch
      action: quoted
    - id: force-include
      text: Without editing the source, build with {'-include {name|std_header}'|cxxflags}.
      when: {not_tool: [msvc, bazel]}
      action: {env: {CXXFLAGS: '-include {name|std_header}'}}
  examples:
    - "src/rows.cpp:40:15: error: 'remove_if' is not a member of 'std'; did you mean 'remove_cv'?"
    - "src/rows.cpp:40:20: error: no member named 'any_of' in namespace 'std'"
    - "src/rows.cpp:12:23: error: implicit instantiation of undefined template 'std::basic_stringstream<char>'"
    - "src/rows.cpp:12:23: error: variable 'std::array<int, 4> sides' has initializer but incomplete type"
    - "src/rows.cpp:55:5: error: 'assert' was not declared in this scope"
  counter_examples:
    - "src/rows.c:55:12: error: use of undeclared identifier 'INT_MAX'"

- id: cc.missing-cstring
  kind: compile-error
  match:
    - 'error: \W(?:mem(?:cpy|set|cmp|move)|str(?:len|n?cmp|n?cpy|error|r?chr|str))\W was not declared in this scope'
    - 'error: use of undeclared identifier \W(?:mem(?:cpy|set|cmp|move)|str(?:len|n?cmp|n?cpy|error))\W'
  title: A file uses C's string functions without including their header
  fixes:
    - id: include
      text: Add `#include <cstring>` at the top of that file.
      category: patch
      action: quoted
    - id: force-include
      text: Without editing the source, build with {'-include cstring'|cxxflags}.
      when: {not_tool: [msvc, bazel]}
      action: {env: {CXXFLAGS: -include cstring}}
  examples:
    - "src/name.cpp:22:17: error: 'strlen' was not declared in this scope"
    - "src/name.cpp:22:17: error: use of undeclared identifier 'memcpy'"

- id: cc.exceptions-off
  kind: build-config
  match:
    - 'error: cannot use \W(?:throw|try)\W with exceptions disabled'
    - 'error: exception handling disabled, use \W?-fexceptions'
  title: Code that uses exceptions is compiled without them
  fixes:
    - id: ndk
      text: Add `APP_CPPFLAGS += -fexceptions` to `Application.mk`.
      when: {shows: ndk-build}
    - id: exceptions
      text: Build with {'-fexceptions'|cxxflags}, and remove any `-fno-exceptions` that follows it.
      when: {not_tool: msvc}
      action: {env: {CXXFLAGS: -fexceptions}}
    - id: exceptions
      text: Build with {'/EHsc'|cxxflags}.
      when: {tool: msvc}
  examples:
    - "parse.cpp:14:5: error: cannot use 'throw' with exceptions disabled"
    - "parse.cpp:14:5: error: exception handling disabled, use '-fexceptions' to enable"

- id: cc.narrowing
  kind: compile-error
  match:
    - 'error: .*cannot be narrowed .*\[-W(?P<warning>c\+\+11-narrowing[\w-]*)\]'
    - 'error: narrowing conversion of .*\[-W(?P<warning>narrowing)\]'
  title: A braced initialiser narrows a value
  explain: >-
    This often shows only on some targets: `char` is unsigned on Arm Linux, and `long` and `size_t`
    differ on 32-bit systems.
  fixes:
    - id: signed-char
      text: >-
        `char` is unsigned on this target, and the code assumes otherwise: build with
        {'-fsigned-char'|ccflags}.
      when:
        shows: 'narrowing conversion of \W+-\d+\W+ from \Wint\W to \Wchar|evaluates to -\d+ which cannot be narrowed to type \Wchar'
      action: {env: {CFLAGS: -fsigned-char, CXXFLAGS: -fsigned-char}}
    - id: allow
      text: Build with {'-Wno-{warning}'|cxxflags}, or add a cast at that line.
      action: {env: {CXXFLAGS: '-Wno-{warning}'}}
  examples:
    - "table.cpp:7:30: error: narrowing conversion of '-1' from 'int' to 'char' [-Wnarrowing]"
    - "table.cpp:7:30: error: non-constant-expression cannot be narrowed from type 'long' to 'int' in initializer list [-Wc++11-narrowing]"

- id: cc.stricter-clang
  kind: compile-error
  match: 'error: .*\[-W(?P<warning>enum-constexpr-conversion|missing-template-arg-list-after-template-kw|invalid-specialization)\]'
  subject: warning
  title: A newer Clang rejects code that older ones accepted
  fixes:
    - id: allow
      text: Build with {'-Wno-{warning}'|cxxflags}.
      action: {env: {CXXFLAGS: '-Wno-{warning}'}}
  examples:
    - 'wrapper.hpp:73:31: error: integer value -1 is outside the valid range of values [0, 3] for this enumeration type [-Wenum-constexpr-conversion]'

- id: cc.template-body
  kind: compile-error
  match: 'error: .*\[-Wtemplate-body\]'
  unless: 'not declared|not been declared|does not name|not a member of \Wstd|^<command-line>|include/c\+\+/'
  title: GCC 15 rejects a mistake in a template that is never used
  explain: Older compilers checked a template's body only when it was instantiated.
  fixes:
    - id: allow
      text: Build with {'-Wno-template-body'|cxxflags}.
      action: {env: {CXXFLAGS: -Wno-template-body}}
  examples:
    - "tree.h:88:21: error: 'struct Node<T>' has no member named 'm_left' [-Wtemplate-body]"
  counter_examples:
    - "tree.h:12:5: error: 'uint8_t' was not declared in this scope [-Wtemplate-body]"
    - "/usr/include/c++/15/tuple:90:7: error: expected unqualified-id [-Wtemplate-body]"

- id: cc.vector-conversions
  kind: compile-error
  match: 'error: (?:incompatible types? (?:for argument|when)|cannot convert)'
  near: 'note: use \W?-flax-vector-conversions'
  title: GCC rejects a conversion between vector types
  explain: Clang allows these by default, so SIMD code that was tested only there often has them.
  fixes:
    - id: lax
      text: Build with {'-flax-vector-conversions'|ccflags}.
      action: {env: {CFLAGS: -flax-vector-conversions, CXXFLAGS: -flax-vector-conversions}}
  examples:
    - |
      blur.c:40:5: note: use '-flax-vector-conversions' to permit conversions between vectors with differing element types or numbers of subparts
      blur.c:40:22: error: incompatible type for argument 1 of 'vaddq_u16'

- id: cc.asm-registers
  kind: compile-error
  match:
    - 'error: \Wasm\W operand has impossible constraints'
    - 'error: inline assembly requires more registers than available'
    - 'error: can(?:''t|not) find a register in class \W\w+\W while reloading \Wasm'
    - 'error: \w+ cannot be used in \W?asm\W? here'
  title: The compiler has too few free registers for some inline assembly
  fixes:
    - id: optimise
      text: >-
        Without optimisation, sanitizers and the frame pointer take registers of their own: build
        with {'-O1 -fomit-frame-pointer'|ccflags}.
      when: {shows: '-O0\b|-fsanitize|no-omit-frame-pointer|(?i:debug build|BUILD_TYPE=Debug)'}
      action: quoted
    - id: no-native
      text: >-
        Replace `-march=native` with a plain value such as `-march=x86-64`, or use a compiler that
        is newer than the CPU.
      step: []
      when: {shows: '-march=native'}
    - id: no-assembly
      text: Turn off the project's assembly option, so that its portable C code is built.
  examples:
    - "mul.h:28:1: error: 'asm' operand has impossible constraints"
    - 'mul.h:28:5: error: inline assembly requires more registers than available'
    - "mul.h:28:5: error: can't find a register in class 'GENERAL_REGS' while reloading 'asm'"
    - "mul.c:61:1: error: r7 cannot be used in 'asm' here"

- id: cc.permissive
  kind: compile-error
  match: 'error: invalid conversion from .*\[-fpermissive\]'
  title: GCC rejects an implicit conversion
  fixes:
    - id: permissive
      text: Build with {'-fpermissive'|cxxflags}, which turns it into a warning.
      when:
        shows: 'invalid conversion from \W(?:const (?:\w+ )?\w+\*\W to \W(?:\w+ )?\w+\*|void\*\W to)'
      action: {env: {CXXFLAGS: -fpermissive}}
    - id: library-version
      text: >-
        Where that line calls a library, its signature has changed: build against the version that
        was current when the code was written.
      category: version
      guess: true
  examples:
    - "name.cpp:9:21: error: invalid conversion from 'const char*' to 'char*' [-fpermissive]"

- id: cc.signal-stack-size
  kind: compile-error
  match:
    - 'error: .*(?:size of array \WaltStackMem\W is not an integral|call to non-\W?constexpr\W? function \Wlong int sysconf)'
    - 'error: variably modified \W\w*[sS]tack\w*\W at file scope'
  title: Old code treats `SIGSTKSZ` as a constant
  explain: Since glibc 2.34, `SIGSTKSZ` and `MINSIGSTKSZ` are computed at run time.
  fixes:
    - id: catch2
      text: >-
        Replace the bundled `catch.hpp` with that of Catch2 2.13.5 or later, or build without the
        tests.
      category: version
      when: {shows: 'catch\.hpp'}
    - id: constant
      text: Replace `SIGSTKSZ` or `MINSIGSTKSZ` at that line with a number, such as 32768.
      category: patch
  examples:
    - "catch.hpp:8164:58: error: call to non-'constexpr' function 'long int sysconf(int)'"
    - "stack.c:51:13: error: variably modified 'alt_stack' at file scope"

- id: cc.char-traits
  kind: compile-error
  match: 'error: implicit instantiation of undefined template \Wstd::(?:__1::)?char_traits<'
  title: The code uses strings of a type that libc++ no longer supports
  explain: LLVM 19 and Xcode 16.3 removed `std::char_traits` for anything but character types.
  fixes:
    - id: older-libcxx
      text: Build with Xcode 16.2 or older, with libc++ 18 or older, or with GCC.
      category: version
      action: {tools: {gcc: ''}}
    - id: vector
      text: Change that `std::basic_string` to a `std::vector` of the same type.
      category: patch
  examples:
    - "string:821:42: error: implicit instantiation of undefined template 'std::char_traits<unsigned char>'"

- id: cc.no-int128
  kind: platform
  match:
    - 'error: .*\W__int128\W is not supported on this target'
    - 'error: __int128 is not supported on this target'
    - 'error: (?:expected .* before|unknown type name) \W__u?int128(?:_t)?\W'
  title: The code needs 128-bit integers, which 32-bit targets lack
  fixes:
    - id: 64-bit
      text: >-
        Build for a 64-bit target, on a 64-bit system. A 64-bit CPU may run a 32-bit one, as many
        Raspberry Pis do: `getconf LONG_BIT` tells.
  examples:
    - "mul.cpp:9:18: error: expected unqualified-id before '__int128'"
    - "mul.c:9:10: error: '__int128' is not supported on this target"
    - 'mul.c:9:10: error: __int128 is not supported on this target'

- id: cc.winsock-order
  kind: compile-error
  match:
    - 'error: .*WinSock\.h has already been included'
    - 'winsock2?\.h\(\d+[\d,]*\): error C2011: '
    - 'ws2def\.h\(\d+[\d,]*\): error C2011: '
  title: '`windows.h` was included before `winsock2.h`'
  fixes:
    - id: lean
      text: >-
        Build with {'-DWIN32_LEAN_AND_MEAN'|ccflags}, or include `winsock2.h` first in that file.
      action: quoted
  examples:
    - 'socket_types.hpp:24:4: error: #error WinSock.h has already been included'
    - 'um\winsock2.h(136,27): error C2011: ''fd_set'': ''struct'' type redefinition'
    - 'shared\ws2def.h(240): error C2011: ''sockaddr'': ''struct'' type redefinition'

- id: cc.merge-conflict
  kind: build-config
  match: 'error: version control conflict marker in file'
  title: A source file contains merge conflict markers
  fixes:
    - id: resolve
      text: >-
        Resolve the conflict in that file (`git status` lists them), or start again with `git merge
        --abort`.
  examples:
    - 'src/io.c:12:1: error: version control conflict marker in file'

- id: cc.unsupported-platform
  kind: platform
  match:
    - 'error: (?:#error )?"?(?:[Uu]nsupported|[Uu]nknown|[Uu]nrecognized) (?:CPU |target )?(?:platform|architecture|CPU|operating system|OS|processor)\b'
    - 'error: .*(?:platform|architecture|CPU) (?:is )?not supported'
    - 'error: #error "?[Uu]nsupported target\b'
  unless: 'MacOSX[\d.]*\.sdk'
  title: The code refuses this platform on purpose
  explain: It checks the OS or CPU at compile time, and has no case for what the compiler targets.
  fixes:
    - id: neon
      text: >-
        Compilers for 32-bit Arm leave NEON off: on an ARMv7 or later CPU, build with
        {'-march=armv7-a -mfpu=neon'|ccflags}.
      when: {shows: 'error.*NEON'}
      action: quoted
  examples:
    - 'src/clock.h:48:2: error: #error "Unsupported architecture"'
    - 'src/clock.h:52:2: error: #error This platform is not supported'
    - 'src/simd.h:30:2: error: #error "Unsupported target: NEON is required"'
  counter_examples:
    - 'MacOSX.sdk/usr/include/sys/cdefs.h:807:2: error: Unsupported architecture'

- id: cc.library-version-check
  kind: version-mismatch
  match:
    - 'error: (?:#error:? +)?"[^"]*(?:requires|[Yy]ou need) [^"]*\d\.\d[^"]*(?:or (?:later|newer|higher|above)|version)'
    - 'static assertion failed.*only supports \w+ version'
    - 'error: #error:? .*(?:requires|[Yy]ou need|too old|at least).*\d\.[\dx]'
  unless: 'C\+\+ ?\d\d|POSIX|unsupported GNU'
  title: The code refuses the version of a library or compiler that it found
  examples:
    - 'queue.h:65:2: error: #error "tinyqueue requires libqueue v1.4.0 or later"'
    - 'queue.h:70:1: error: static assertion failed: tinyqueue only supports libqueue version 2'
  counter_examples:
    - 'core.h:6:2: error: #error "tinyqueue requires C++17 and GCC 7.1 or later"'

- id: cc.error
  role: generic
  kind: compile-error
  match:
    - '\.(?:c|cc|cpp|cxx|c\+\+|C|h|hh|hpp|hxx|inl|ipp|tcc|inc|cu|cuh|hip|m|mm):\d+(?::\d+)?: (?:fatal )?(?:error|Fehler|erreur|errore|erro|错误|ошибка)\s?[:：]'
    - '/(?:c\+\+|include)/[\w./+-]+:\d+:\d+: (?:fatal )?error: '
    - '<(?:command.line|built-in)>(?::\d+)*: (?:fatal )?error: '
    - '(?:Semantic|Parse|Lexical or Preprocessor) Issue \(Xcode\): '
    - '\.[ch]\w*:\d+(?::\d+)?: error: (?:unknown type name|use of undeclared identifier|no member named \S+ in) \W(?:struct )?(?P<symbol>\w+)'
    - '\.[ch]\w*:\d+(?::\d+)?: error: \W(?:struct )?(?P<symbol>\w+)\W (?:undeclared|was not declared|has no member|does not name a type)'
  fixes:
    - id: newer-driver
      text: >-
        This is a kernel module, and the kernel's internal interfaces change with each version.
        Install a release of the driver that is newer than this kernel, or boot the older kernel
        that the distribution's release came with.
      category: version
      when: {shows: '/var/lib/dkms/|DKMS make\.log|\b\w+-dkms\b|(?:Building|Bad return status for) module'}
    - id: other-headers
      text: >-
        This name belongs to `lib{symbol|symbol_library}`, whose new release has probably dropped
        it. Build against the release before, or take a newer version of this project.
      category: version
      step: []
      when:
        shows: '(?i)(?:with|against|since) (?:the |a )?(?:new|newer|newest|latest) (?:release|version) of'
        name: {symbol: '(?:uv|zmq|ts|mdb|utf8proc|curl|sqlite3|png|libusb|ZSTD|LZ4F?|nghttp2|sodium|crypto|event|evhttp|lzma|pcap|hwloc|XML|ffi|ub|opus|vpx)_\w+'}
    - id: other-headers
      text: >-
        This name belongs to `lib{symbol|symbol_library}`, so the headers that the compiler found are
        probably older than the code needs. Update that library, or remove an old copy that comes
        first, as under `/usr/local` or in a dependency folder of an earlier build.
      category: version
      step: []
      when:
        name: {symbol: '(?:uv|zmq|ts|mdb|utf8proc|curl|sqlite3|png|libusb|ZSTD|LZ4F?|nghttp2|sodium|crypto|event|evhttp|lzma|pcap|hwloc|XML|ffi|ub|opus|vpx)_\w+'}
  examples:
    - "src/db.c:40:3: error: unknown type name 'mdb_mode_t'"
    - "src/loop.c:12:9: error: 'uv_metrics_t' undeclared (first use in this function)"
    - "src/grid.cpp:31:12: error: no matching function for call to 'Grid::at(int)'"
    - "/usr/include/c++/13/optional:477:2: error: use of deleted function 'Grid::Grid(const Grid&)'"
    - '<command-line>: error: macro names must be identifiers'
    - "Semantic Issue (Xcode): Redefinition of 'tint'"
