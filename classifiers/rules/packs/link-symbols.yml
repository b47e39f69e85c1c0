# Linkers (GNU ld, gold, lld, Apple's ld): undefined and duplicate symbols.

- id: link.versioned-reference
  kind: link-error
  match:
    - '(?P<file>[\w.+-]+\.so[\d.]*): (?:error: )?undefined reference to\W+(?P<symbol>[^''’]+)\W, version \W(?P<symbol_set>[\w.]+)'
    - '(?P<file>[\w.+-]+\.so[\d.]*): (?:error: )?undefined reference to\W+(?P<symbol>[^''’@]+)@+(?P<symbol_set>[\w.]+)'
    - '(?:error: )?undefined reference(?: due to --no-allow-shlib-undefined:|:) (?P<symbol>[^@''’`]+)@+(?P<symbol_set>[\w.]+)'
  unless: '[@''‘](?:GLIBC|GLIBCXX|CXXABI|LIBANDROID|LIBLOG|LIBC)(?:\b|_)'
  subject: symbol
  title: A prebuilt library needs symbol versions that this link doesn't provide
  explain: >-
    `{file}` was built against a library that defines version `{symbol_set}`. The copy that the
    linker finds here is another release or build of that library.
  fixes:
    - id: no-conda
      text: >-
        Conda's copy of a library is being mixed with the system's: run `conda deactivate`, take
        conda off `PATH` and `LD_LIBRARY_PATH`, and build in an empty folder.
      when: {shows: '(?i)(?:conda|miniforge|mambaforge)\d?/'}
    - id: one-copy
      text: >-
        Keep one copy of the library that defines `{symbol}`. `ldd` on `{file}` shows which it picks
        up; a second one is usually conda's, or in `/usr/local`.
    - id: rebuild
      text: Rebuild `{file}` on this machine, against the libraries that are installed.
      guess: true
  clean: true
  examples:
    - "/usr/bin/ld: /usr/lib/libpicture.so.4: undefined reference to `TIFFReadTile@LIBTIFF_4.0'"
    - "out/libpicture.so: error: undefined reference to 'inflateReset2', version 'ZLIB_1.2.3.4'"
    - 'ld.lld: error: undefined reference due to --no-allow-shlib-undefined: TIFFReadTile@LIBTIFF_4.0'
  counter_examples:
    - "main.c:(.text+0x1a): undefined reference to `draw'"
    - "libscan.so: undefined reference to `dlopen@GLIBC_2.34'"

- id: link.android-versioned-reference
  kind: link-error
  match:
    - '(?P<file>[\w.+-]+\.so): (?:error: )?undefined reference to\W+(?P<symbol>\w+)\W, version \W(?P<symbol_set>LIB(?:ANDROID|LOG|C))(?:\b|_)'
    - '(?P<file>[\w.+-]+\.so): (?:error: )?undefined reference to\W+(?P<symbol>\w+)@+(?P<symbol_set>LIB(?:ANDROID|LOG|C))(?:\b|_)'
    - 'undefined reference(?: due to --no-allow-shlib-undefined:|:| to) (?P<symbol>\w+)@+(?P<symbol_set>LIB(?:ANDROID|LOG|C))(?:\b|_)'
  subject: symbol
  title: A prebuilt Android library was probably made with another NDK or API level
  explain: >-
    `{file}` asks for symbols at version `{symbol_set}`, and the NDK's stub libraries in this link
    don't carry that version.
  fixes:
    - id: same-ndk
      text: >-
        Build with the NDK release that made the prebuilt `.so` files, and an API level at least as
        high as theirs, or rebuild them with your NDK.
      category: version
    - id: bazel-ndk
      text: >-
        In Bazel, set the NDK and API level with `path` and `api_level` in `android_ndk_repository`.
      category: version
      when: {tool: bazel}
    - id: allow-undefined
      text: >-
        To get past the link, add `-Wl,--allow-shlib-undefined`: the device's own libraries supply
        these symbols at run time.
  check: >-
    `readelf -p .comment -V` on the prebuilt library shows its compiler and the symbol versions it
    needs.
  clean: true
  versions: [ndk, bazel]
  examples:
    - "libs/armeabi-v7a/libcamfx.so: error: undefined reference to 'AAsset_read', version 'LIBANDROID'"
    - "libs/arm64-v8a/libcamfx.so: undefined reference to `stderr@LIBC'"
    - 'ld.lld: error: undefined reference due to --no-allow-shlib-undefined: AAsset_read@LIBANDROID'
  counter_examples:
    - "jni/main.c:12: error: undefined reference to '__android_log_print'"

- id: link.newer-glibc-reference
  kind: link-error
  match:
    - 'undefined reference(?: due to --no-allow-shlib-undefined)?(?::| to)\W+[^''’@]+@+GLIBC_(?P<version>\d[\d.]*\d)'
    - 'undefined reference to\W+\w+\W, version \WGLIBC_(?P<version>\d[\d.]*\d)'
  unless: 'undefined reference to symbol'
  subject: version
  title: A library in the link needs a newer glibc than the toolchain's
  explain: >-
    It was built against glibc {version} or later. Either it is prebuilt for a newer system, or a
    compiler with its own older sysroot (conda's, a cross compiler) picked up the host's libraries.
  fixes:
    - id: no-conda
      text: >-
        Conda's compiler has an older glibc of its own, and picked up the system's libraries: run
        `conda deactivate`, and build in an empty folder.
      when: {shows: 'conda\S*-linux-gnu|compiler_compat'}
    - id: sysroot-library
      text: >-
        Take the library from the cross compiler's own sysroot, not from the host or a newer system.
      when: {shows: '--host[= ]|TOOLCHAIN_FILE|(?i:cross.?compil)'}
    - id: newer-system
      text: Rebuild that library here, or build on {version|glibc} or later.
      category: version
  clean: true
  examples:
    - "/usr/bin/ld: vendor/libscan.so: undefined reference to `dlopen@GLIBC_2.34'"
    - "vendor/libscan.so: error: undefined reference to 'fcntl64', version 'GLIBC_2.28'"
  counter_examples:
    - '/usr/bin/ld: worker.o: undefined reference to symbol ‘pthread_join@@GLIBC_2.2.5’'

- id: link.newer-libstdcxx-reference
  kind: link-error
  match:
    - 'undefined reference(?: due to --no-allow-shlib-undefined)?(?::| to)\W+[^''’@]+@+GLIBCXX_(?P<version>\d[\d.]*\d)'
    - 'undefined reference(?: due to --no-allow-shlib-undefined)?(?::| to)\W+[^''’@]+@+CXXABI_(?P<abi_version>\d[\d.]*\d)'
    - 'undefined reference to .*, version \WGLIBCXX_(?P<version>\d[\d.]*\d)'
  unless: 'undefined reference to symbol'
  subject: [version, abi_version]
  title: A library in the link needs a newer libstdc++ than the one found
  explain: >-
    It was built with a newer GCC than the one whose `libstdc++` this link uses. Mixing conda's
    libraries with the system's compiler is the usual way to get here.
  fixes:
    - id: one-toolchain
      text: >-
        Keep to one toolchain: `conda deactivate`, or build inside the environment after `conda
        install -c conda-forge cxx-compiler`.
      when: {shows: '(?i)(?:conda|miniforge|mambaforge)\d?/'}
    - id: newer-gcc
      text: Build with GCC {version|glibcxx} or later, or rebuild that library with your compiler.
      category: version
      action: {tools: {gcc: '{version|glibcxx}'}}
    - id: newer-gcc
      text: >-
        Build with GCC {abi_version|cxxabi} or later, or rebuild that library with your compiler.
      category: version
      action: {tools: {gcc: '{abi_version|cxxabi}'}}
  clean: true
  examples:
    - "/usr/bin/ld: /opt/env/lib/libmesh.so: undefined reference to `std::condition_variable::wait(std::unique_lock<std::mutex>&)@GLIBCXX_3.4.30'"
    - "/usr/bin/ld: libmesh.so: undefined reference to `__cxa_call_terminate@CXXABI_1.3.15'"
    - "libmesh.so: error: undefined reference to 'std::__throw_bad_array_new_length()', version 'GLIBCXX_3.4.29'"
  counter_examples:
    - '/usr/bin/ld: main.o: undefined reference to symbol ‘_ZNSt8ios_base4InitD1Ev@@GLIBCXX_3.4’'

- id: link.dso-missing
  kind: link-error
  match: 'undefined reference to symbol \W(?P<symbol>[\w.]+)'
  unless: '_ZNK?St10filesystem'
  subject: symbol
  title: A library that the code uses is missing from the link line
  explain: >-
    `{symbol}` lives in a shared library that is only linked indirectly, and the linker wants it
    named.
  fixes:
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line: configure with
        `-DCMAKE_C_STANDARD_LIBRARIES=-l{symbol|symbol_library}
        -DCMAKE_CXX_STANDARD_LIBRARIES=-l{symbol|symbol_library}`.
      step: 'STANDARD_LIBRARIES=-l{symbol|symbol_library}'
      when: {tool: cmake, not_tool: mingw}
      action:
        flags: ['-DCMAKE_C_STANDARD_LIBRARIES=-l{symbol|symbol_library}', '-DCMAKE_CXX_STANDARD_LIBRARIES=-l{symbol|symbol_library}']
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line: pass `LIBS=-l{symbol|symbol_library}`
        to `./configure`.
      step: 'LIBS=-l{symbol|symbol_library}'
      when: {tool: autotools, not_tool: cmake}
      action: {env: {LIBS: '-l{symbol|symbol_library}'}}
    - id: link-library
      text: Build with {'-l{symbol|symbol_library}'|ldflags}.
      when: {tool: bazel}
      action: quoted
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line, after the objects and libraries that
        use it.
      step: []
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -l{symbol|symbol_library}', LDLIBS: '-l{symbol|symbol_library}'}
    - id: copy-needed
      text: >-
        Let the linker follow indirect libraries: build with
        {'-Wl,--copy-dt-needed-entries'|ldflags}.
      action: {env: {LDFLAGS: '-Wl,--copy-dt-needed-entries'}}
  examples:
    - "/usr/bin/ld: worker.o: undefined reference to symbol 'pthread_join@@GLIBC_2.2.5'"

- id: link.dso-named
  kind: link-error
  match: 'undefined reference to symbol \W(?P<symbol>[\w.]+)'
  unless: '_ZNK?St10filesystem'
  near: '\blib(?P<library>[\w+-]+(?:\.\d+)?)\.so[\d.]*: (?:error adding symbols: DSO missing from command line|could not read symbols)'
  subject: symbol
  title: A library that the code uses is missing from the link line
  explain: >-
    `{symbol}` is in `lib{library}`, which is only linked indirectly, and the linker wants it named.
  fixes:
    - id: link-library
      text: >-
        Put `-l{library}` last on the link line: configure with
        `-DCMAKE_C_STANDARD_LIBRARIES=-l{library} -DCMAKE_CXX_STANDARD_LIBRARIES=-l{library}`.
      step: 'STANDARD_LIBRARIES=-l{library}'
      when: {tool: cmake, not_tool: mingw}
      action:
        flags: ['-DCMAKE_C_STANDARD_LIBRARIES=-l{library}', '-DCMAKE_CXX_STANDARD_LIBRARIES=-l{library}']
    - id: link-library
      text: 'Put `-l{library}` last on the link line: pass `LIBS=-l{library}` to `./configure`.'
      step: 'LIBS=-l{library}'
      when: {tool: autotools, not_tool: cmake}
      action: {env: {LIBS: '-l{library}'}}
    - id: link-library
      text: Build with {'-l{library}'|ldflags}.
      when: {tool: bazel}
      action: quoted
    - id: link-library
      text: Put `-l{library}` last on the link line, after the objects and libraries that use it.
      step: []
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -l{library}', LDLIBS: '-l{library}'}
    - id: copy-needed
      text: >-
        Let the linker follow indirect libraries: build with
        {'-Wl,--copy-dt-needed-entries'|ldflags}.
      action: {env: {LDFLAGS: '-Wl,--copy-dt-needed-entries'}}
  examples:
    - |
      /usr/bin/ld: prompt.o: undefined reference to symbol 'keypad'
      /usr/bin/ld: /lib64/libtinfo.so.6: error adding symbols: DSO missing from command line

- id: link.atomic
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>__atomic_\w+)'
  title: The link needs libatomic
  explain: >-
    This CPU has no instruction for `{symbol}`, so the compiler calls `libatomic`, which the build
    doesn't link. It is common on 32-bit Arm, RISC-V, MIPS and PowerPC.
  fixes:
    - id: libatomic
      text: >-
        Put `-latomic` last on the link line: configure with `-DCMAKE_C_STANDARD_LIBRARIES=-latomic
        -DCMAKE_CXX_STANDARD_LIBRARIES=-latomic`.
      step: 'STANDARD_LIBRARIES=-latomic'
      when: {tool: cmake, not_tool: mingw}
      action:
        flags: ['-DCMAKE_C_STANDARD_LIBRARIES=-latomic', '-DCMAKE_CXX_STANDARD_LIBRARIES=-latomic']
    - id: libatomic
      text: 'Put `-latomic` last on the link line: pass `LIBS=-latomic` to `./configure`.'
      step: 'LIBS=-latomic'
      when: {tool: autotools, not_tool: cmake}
      action: {env: {LIBS: '-latomic'}}
    - id: libatomic
      text: Build with {'-latomic'|ldflags}.
      when: {tool: bazel}
      action: quoted
    - id: libatomic
      text: Put `-latomic` last on the link line, after the objects and libraries that use it.
      step: []
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -latomic', LDLIBS: '-latomic'}
    - id: ldflags
      text: >-
        Where only the linker's flags get through, build with
        {'-Wl,--no-as-needed -latomic'|ldflags}.
      when: {not_tool: [cmake, autotools, bazel]}
      action: {env: {LDFLAGS: '-Wl,--no-as-needed -latomic'}}
  examples:
    - "queue.cpp:(.text+0x88): undefined reference to `__atomic_fetch_add_8'"

- id: link.pthread
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>pthread_(?:create|join|detach|once|atfork|sigmask|key_create|[gs]etspecific|mutexattr_\w+|mutex_trylock|rwlock_\w+)|sem_(?:init|wait|post))\b'
  unless: 'Check\w+\.c|\bsrc\.c:|conftest'
  title: The link needs the threads library
  explain: '`{symbol}` is in `libpthread`, a separate library before glibc 2.34.'
  fixes:
    - id: pthread
      text: Build with {'-pthread'|ldflags}.
      action: {env: {LDFLAGS: -pthread}}
    - id: threads-target
      text: >-
        In CMake, call `find_package(Threads REQUIRED)` and link the target to `Threads::Threads`.
      category: patch
      when: {tool: cmake}
  examples:
    - "pool.c:(.text+0x4d): undefined reference to `pthread_create'"
  counter_examples:
    - "CheckSymbolExists.c:(.text+0x1b): undefined reference to `pthread_create'"

- id: link.system-library
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>dl(?:open|sym|close|error|addr)|shm_(?:open|unlink)|clock_gettime|timer_create|(?:sqrt|pow|sin|cos|exp|log)f?|tan|atan2|log2|log10|floor|ceil|round|fmod|openpty|forkpty|crypt)(?:[''’]|$)'
  subject: symbol
  title: A system library is missing from the link line
  explain: '`{symbol}` is in a system library that has to be linked by name.'
  fixes:
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line: configure with
        `-DCMAKE_C_STANDARD_LIBRARIES=-l{symbol|symbol_library}
        -DCMAKE_CXX_STANDARD_LIBRARIES=-l{symbol|symbol_library}`.
      step: 'STANDARD_LIBRARIES=-l{symbol|symbol_library}'
      when: {tool: cmake, not_tool: mingw}
      action:
        flags: ['-DCMAKE_C_STANDARD_LIBRARIES=-l{symbol|symbol_library}', '-DCMAKE_CXX_STANDARD_LIBRARIES=-l{symbol|symbol_library}']
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line: pass `LIBS=-l{symbol|symbol_library}`
        to `./configure`.
      step: 'LIBS=-l{symbol|symbol_library}'
      when: {tool: autotools, not_tool: cmake}
      action: {env: {LIBS: '-l{symbol|symbol_library}'}}
    - id: link-library
      text: Build with {'-l{symbol|symbol_library}'|ldflags}.
      when: {tool: bazel}
      action: quoted
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line, after the objects and libraries that
        use it.
      step: []
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -l{symbol|symbol_library}', LDLIBS: '-l{symbol|symbol_library}'}
  examples:
    - "plot.c:(.text+0x2f): undefined reference to `sqrt'"

- id: link.filesystem-library
  kind: link-error
  match:
    - 'undefined (?:reference to|symbol:)\W+std::(?:experimental::|__1::__fs::)?filesystem::'
    - 'undefined reference to symbol \W_ZNK?St10filesystem'
  title: '`std::filesystem` needs an extra library with this compiler'
  explain: >-
    GCC 8 and older keep it in `libstdc++fs`, as every GCC does with
    `std::experimental::filesystem`.
  fixes:
    - id: libstdcxxfs
      text: >-
        Put `-lstdc++fs` last on the link line: configure with
        `-DCMAKE_C_STANDARD_LIBRARIES=-lstdc++fs -DCMAKE_CXX_STANDARD_LIBRARIES=-lstdc++fs`.
      step: 'STANDARD_LIBRARIES=-lstdc++fs'
      when: {tool: cmake, not_tool: mingw}
      action:
        flags: ['-DCMAKE_C_STANDARD_LIBRARIES=-lstdc++fs', '-DCMAKE_CXX_STANDARD_LIBRARIES=-lstdc++fs']
    - id: libstdcxxfs
      text: 'Put `-lstdc++fs` last on the link line: pass `LIBS=-lstdc++fs` to `./configure`.'
      step: 'LIBS=-lstdc++fs'
      when: {tool: autotools, not_tool: cmake}
      action: {env: {LIBS: '-lstdc++fs'}}
    - id: libstdcxxfs
      text: Build with {'-lstdc++fs'|ldflags}.
      when: {tool: bazel}
      action: quoted
    - id: libstdcxxfs
      text: Put `-lstdc++fs` last on the link line, after the objects and libraries that use it.
      step: []
    - id: newer-gcc
      text: Build with GCC 9 or later.
      category: version
      when: {shows: 'undefined (?:reference to|symbol:)\W+(?:std::|symbol \W_ZNK?St10)filesystem'}
      action: {tools: {gcc: '9'}}
  examples:
    - "ld: args.o: undefined reference to symbol '_ZNSt10filesystem12current_pathB5cxx11Ev'"
    - "paths.cpp:(.text+0x31): undefined reference to `std::filesystem::current_path[abi:cxx11]()'"

- id: link.cxx-runtime
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?:__gxx_personality_\w+|__cxa_(?:begin_catch|allocate_exception|guard_acquire|pure_virtual)|std::ios_base::Init::|std::cout\b|operator (?:new|delete)(?:\[\])?\((?:unsigned \w+|void\*)\)|vtable for __cxxabiv1::)'
  title: C++ code was linked without the C++ runtime
  explain: >-
    The link leaves out the C++ standard library, as the C drivers `gcc`, `clang` and `cc` do.
  fixes:
    - id: cxx-driver
      text: 'Link with `g++` or `clang++`: `CXX` must name one of those, not a C compiler.'
    - id: libstdcxx
      text: Add `-lstdc++` (`-lc++` with libc++) after the objects.
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -lstdc++', LDLIBS: '-lstdc++'}
  examples:
    - "main.cpp:(.text+0x5a): undefined reference to `std::ios_base::Init::Init()'"

- id: link.libcxx-mix
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+[^''’]*std::__(?:1|ndk1)::'
  title: A symbol that was compiled for libc++ has no definition
  explain: >-
    `std::__1` and `std::__ndk1` names belong to LLVM's libc++. A library that was built for GCC's
    libstdc++ exports other names.
  fixes:
    - id: one-stl
      text: >-
        Set one STL for all modules and prebuilt libraries: `ANDROID_STL=c++_shared` or `APP_STL :=
        c++_shared`.
      when: {tool: ndk}
    - id: one-library
      text: >-
        Build every C++ library, and link, with the same `-stdlib=`: either `-stdlib=libc++` in both
        `CXXFLAGS` and `LDFLAGS`, or in neither.
      step: []
      when: {os: linux, not_tool: ndk}
  clean: true
  examples:
    - "app.o:(.text+0x19): undefined reference to `std::__1::basic_ostream<char, std::__1::char_traits<char> >::flush()'"

- id: link.old-string-abi
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>[\w:~]+)\([^''’]*std::string\b'
  subject: symbol
  title: Code and library may use different `std::string` ABIs
  explain: >-
    The caller of `{symbol}` was compiled for libstdc++'s old ABI (GCC 4, or
    `-D_GLIBCXX_USE_CXX11_ABI=0`). Libraries built by GCC 5 or later export the new one.
  fixes:
    - id: one-abi
      text: >-
        Build the code and the library with the same compiler and the same `_GLIBCXX_USE_CXX11_ABI`
        value.
      category: version
      when: {shows: '(?i)cxx11|libtorch|devtoolset|ubuntu (?:1[68]|2\d)\.'}
    - id: rebuild-library
      text: Rebuild the library that defines `{symbol}` with the compiler that builds this code.
      guess: true
  clean: true
  examples:
    - "cli.cpp:(.text+0x70): undefined reference to `opts::table::find(std::string const&) const'"

- id: link.vtable
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?:vtable|typeinfo) for (?P<symbol>[\w:]+)'
  unless: '__cxxabiv1'
  subject: symbol
  title: A class's vtable or type information has no definition
  explain: >-
    The vtable of `{symbol}` is emitted with its first non-inline virtual function, and no object or
    library in the link defines that.
  fixes:
    - id: no-lto
      text: 'Link-time optimisation can lose the symbols of static libraries: try without `-flto`.'
      step: []
      when: {shows: '\.ltrans|-flto\b'}
    - id: moc
      text: >-
        For a class with `Q_OBJECT`, moc's output is missing or stale: build in an empty folder, so
        that qmake or `CMAKE_AUTOMOC` runs again.
      category: clean
      when: {shows: '\bQt\d?|\bqmake\b|\bmoc_'}
    - id: no-rtti
      text: >-
        LLVM and RocksDB are built without RTTI by default: build this code with
        {'-fno-rtti'|cxxflags} too, or that library with RTTI.
      when: {name: {symbol: '(?:llvm|clang|mlir|rocksdb|leveldb|snappy)::.*'}, shows: typeinfo for}
      action: quoted
    - id: link-source
      text: >-
        Link the source file or library that implements `{symbol}`, and give each of its virtual
        functions a body.
      category: patch
      guess: true
  examples:
    - "shape.cpp:(.text+0x13): undefined reference to `vtable for geo::Circle'"
  counter_examples:
    - "main.o: undefined reference to `vtable for __cxxabiv1::__class_type_info'"

- id: link.no-main
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>main|w?WinMain)(?:@16)?(?:[''’]|$)'
  title: A program was linked without a `main` function
  fixes:
    - id: sdl-main
      text: 'SDL supplies it: link `-lmingw32 -lSDL2main -lSDL2`, in that order.'
      when: {name: {symbol: 'w?WinMain'}, shows: SDL}
    - id: unicode
      text: Pass `-municode` to the link, which `wmain` and `wWinMain` need.
      when: {name: {symbol: 'w?WinMain'}, shows: '\bw(?:main|WinMain)\b'}
    - id: gtest-main
      text: Link GoogleTest's own `main` with `-lgtest_main`.
      when: {shows: '-lgtest\b|libgtest\.a'}
    - id: add-main
      text: >-
        Add the file that defines `main` to the target. If it is meant to be a library, link with
        `-shared`; to compile one file only, pass `-c`.
      guess: true
  examples:
    - "(.text+0x17): undefined reference to `main'"

- id: link.stack-protector
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+__(?:stack_chk_(?:fail|guard|fail_local)|(?:memcpy|memset|memmove|strcpy|strcat|strncpy)_chk)\b'
  title: Hardened code was linked without its support library
  explain: >-
    Objects compiled with `-fstack-protector` or `_FORTIFY_SOURCE` call helpers that MinGW and some
    other C libraries keep in `libssp`.
  fixes:
    - id: libssp
      text: Build with {'-fstack-protector'|ldflags}, which links `libssp`, or add `-lssp` last.
      when: {shows: '(?i)mingw|msys|ld\.exe|musl|solaris'}
      action: {env: {LDFLAGS: -fstack-protector}}
    - id: no-protector
      text: Build with {'-fno-stack-protector'|ccflags}.
      when: {shows: __stack_chk}
      action: quoted
  examples:
    - "ld.exe: auth.obj:auth.c:(.text+0x9e): undefined reference to `__stack_chk_fail'"

- id: link.instrumentation-runtime
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+__(?P<runtime>asan|ubsan|tsan|msan|gcov)_\w+'
  subject: runtime
  title: Instrumented objects were linked without their runtime
  fixes:
    - id: link-runtime
      text: Build with {'-fsanitize=address'|ldflags}.
      when: {name: {runtime: asan}}
      action: quoted
    - id: link-runtime
      text: Build with {'-fsanitize=undefined'|ldflags}.
      when: {name: {runtime: ubsan}}
      action: quoted
    - id: link-runtime
      text: Build with {'-fsanitize=thread'|ldflags}.
      when: {name: {runtime: tsan}}
      action: quoted
    - id: link-runtime
      text: Build with {'-fsanitize=memory'|ldflags}.
      when: {name: {runtime: msan}}
      action: quoted
    - id: link-runtime
      text: Build with {'--coverage'|ldflags}.
      when: {name: {runtime: gcov}}
      action: quoted
    - id: clean
      text: >-
        For a build without instrumentation, start from a clean tree: objects of the earlier one are
        still there.
      category: clean
  clean: true
  examples:
    - "parse.c:(.text+0x44): undefined reference to `__asan_report_load8'"

- id: link.openmp
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?:GOMP_\w+|__kmpc_\w+|omp_(?:get_(?:thread_num|num_threads|max_threads|wtime|num_procs)|set_num_threads))'
  title: OpenMP code was linked without an OpenMP runtime
  fixes:
    - id: openmp
      text: Build with {'-fopenmp'|ldflags}; in `CMakeLists.txt`, link `OpenMP::OpenMP_CXX`.
      action: {env: {LDFLAGS: -fopenmp}}
    - id: same-compiler
      text: >-
        Link with the compiler that built the objects: `__kmpc_*` is Clang's `libomp`, `GOMP_*` is
        GCC's `libgomp`.
      guess: true
  examples:
    - "solve.c:(.text+0x62): undefined reference to `GOMP_parallel'"

- id: link.windows-library
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+_*imp_+(?:WSA\w+|socket|closesocket|htons|getaddrinfo)\b'
  title: The link needs the Winsock library
  fixes:
    - id: winsock
      text: >-
        Add `-lws2_32` after the objects and static libraries; in CMake, add `ws2_32` to the
        target's `target_link_libraries`.
      category: patch
  examples:
    - "net.o:net.c:(.text+0x25): undefined reference to `__imp_WSAStartup'"

- id: link.iconv
  kind: link-error
  match:
    - 'undefined (?:reference to|symbol:)\W+(?:libiconv(?:_open|_close)?|libintl_\w+)\b'
    - '"_(?:lib)?iconv(?:_open|_close)?", referenced from'
    - 'Undefined symbols? for architecture|ld: Undefined symbols:'
  near:
    - 'undefined (?:reference to|symbol:)\W+(?:libiconv|libintl_)'
    - '"_(?:libiconv|iconv)(?:_open|_close)?", referenced from'
  title: The iconv or gettext header doesn't match the library
  explain: >-
    GNU's headers rename these functions with a `lib` prefix and the system's don't. The compiler
    found one kind and the linker the other, or none.
  fixes:
    - id: no-conda
      text: >-
        Conda has a `libiconv` of its own: run `conda deactivate`, and build in an empty folder.
      when: {shows: '(?i)(?:conda|miniforge|mambaforge)\d?/'}
    - id: link-iconv
      text: 'Link the copy whose header was used: add `-liconv` last, with `-L` for its folder.'
      when: {shows: 'iconv(?:_open|_close)?[''"’]'}
    - id: link-intl
      text: Add `-lintl` at the end of the link line. On Alpine it comes with `gettext-dev`.
      when: {shows: libintl_}
    - id: one-iconv
      text: >-
        Hide the second copy while building: take MacPorts or `/usr/local` off the search paths.
      guess: true
  clean: true
  examples:
    - "text.c:(.text+0x3b): undefined reference to `libiconv_open'"
    - |
      Undefined symbols for architecture arm64:
      "_libiconv_open", referenced from:

- id: link.android-system-library
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>__android_log_\w+|ANativeWindow_\w+|AAsset\w*_\w+|ALooper_\w+|AndroidBitmap_\w+)'
  unless: ', version \W|@LIB'
  subject: symbol
  title: An Android system library is missing from the link
  explain: "`{symbol}` is in one of the NDK's system libraries, which are only linked on request."
  fixes:
    - id: link-library
      text: >-
        Add `-l{symbol|symbol_library}` to the final link (`target_link_libraries`, `LOCAL_LDLIBS`
        or `linkopts`).
      category: patch
    - id: link-library
      text: Add `-ljnigraphics` to the final link.
      category: patch
      when: {name: {symbol: AndroidBitmap_.*}}
    - id: api-level
      text: 'Raise the API level: the stubs of older levels lack newer functions.'
      guess: true
  examples:
    - 'ld.lld: error: undefined symbol: __android_log_write'
  counter_examples:
    - "libcamfx.so: error: undefined reference to 'AAsset_read', version 'LIBANDROID'"

- id: link.boost-reference
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?:non-virtual thunk to )?boost::(?P<component>\w+)'
  subject: component
  title: A compiled Boost library is missing from the link, or doesn't match its headers
  explain: Nothing in the link defines this part of `boost::{component}`.
  fixes:
    - id: one-boost
      text: >-
        The log shows a Boost outside the system's folders. Keep to one: remove the other, or set
        `BOOST_ROOT` to its prefix with `-DBoost_NO_SYSTEM_PATHS=ON`, and build in an empty folder.
      when: {shows: '(?:/usr/local|conda\d?\S*)/(?:include/boost|lib/libboost)'}
    - id: one-boost
      text: >-
        This is an inner part of Boost.Regex, so the headers and the library are probably from two
        Boosts. Keep to one: remove the other, or set `BOOST_ROOT` to its prefix with
        `-DBoost_NO_SYSTEM_PATHS=ON`, and build in an empty folder.
      when: {name: {component: 're_detail(?:_\d+)?'}}
    - id: same-compiler
      text: >-
        Rebuild Boost with the compiler that builds this code: one from GCC 4 has the old
        `std::string` ABI.
      category: version
      when: {shows: 'undefined reference to\W+boost::.*(?:__cxx11|abi:cxx11)'}
    - id: link-system
      text: >-
        Before Boost 1.69, Boost.System is a library of its own: add `-lboost_system` at the end of
        the link line.
      when: {shows: 'undefined reference to\W+boost::system::(?:system|generic)_category'}
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -lboost_system', LDLIBS: '-lboost_system'}
    - id: log-shared
      text: >-
        Build with {'-DBOOST_LOG_DYN_LINK'|cxxflags}: the code was compiled for a static Boost.Log.
      when: {shows: 'boost::log::v2s_mt'}
      action: quoted
    - id: clean
      text: After a Boost upgrade, rebuild everything in an empty folder, static libraries included.
      category: clean
      guess: true
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
    - id: link-component
      text: Add `-lboost_{component}` after the objects that use it.
      guess: true
      when:
        name: {component: 'filesystem|program_options|thread|chrono|iostreams|locale|log|serialization'}
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -lboost_{component}', LDLIBS: '-lboost_{component}'}
  clean: true
  examples:
    - "cli.cpp:(.text+0x91): undefined reference to `boost::filesystem::path::parent_path() const'"

- id: link.openssl-reference
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<symbol>(?:SSL|SSLv\d+|SSLeay|TLS|EVP|OPENSSL|CRYPTO|X509|BIO|HMAC)_\w+)'
  unless: '@|, version \W'
  subject: symbol
  title: OpenSSL is missing from the link, or doesn't match its headers
  explain: >-
    The link has no OpenSSL that defines `{symbol}`. Many functions were renamed between 1.0, 1.1
    and 3.0, so headers of one version don't link with libraries of another.
  fixes:
    - id: older-library
      text: >-
        The code was compiled with the headers of OpenSSL 3, and the linker found an older library.
        Put the newer one's folder first with `-L`, or set `OPENSSL_ROOT_DIR` for CMake.
      when:
        name: {symbol: 'SSL_get1_peer_certificate|EVP_(?:PKEY|MD|CIPHER)(?:_CTX)?_get_(?:size|id|base_id|bits|type|block_size|key_length|iv_length)|EVP_\w+_fetch'}
    - id: older-library
      text: >-
        The code was compiled with the headers of OpenSSL 1.1 or later, and the linker may have
        found 1.0. Put the newer one's folder first with `-L`, or set `OPENSSL_ROOT_DIR` for CMake.
      when:
        name: {symbol: 'OPENSSL_(?:init_\w+|sk_\w+)|TLS_\w*method|(?:EVP_MD|HMAC)_CTX_(?:new|free)'}
    - id: newer-library
      text: >-
        The code was compiled for an older OpenSSL than the linker found, which no longer has
        `{symbol}`. Rebuild it, prebuilt libraries included, with the headers of the OpenSSL that is
        linked.
      when:
        name: {symbol: 'SSL_(?:library_init|load_error_strings|get_peer_certificate)|SSLv\d+_\w*method|SSLeay_\w+|OPENSSL_add_all_\w+|CRYPTO_(?:num_locks|set_\w+_callback)|EVP_(?:cleanup|MD_CTX_(?:create|destroy)|PKEY_(?:size|id|base_id))'}
    - id: link-order
      text: >-
        Put `-lssl -lcrypto`, in this order, after the objects and static libraries that use them.
      step: []
      when:
        shows: 'undefined (?:reference to|symbol:)\W+(?:SSL_(?:new|read|write|free|CTX_new)|EVP_(?:sha256|DigestUpdate)|BIO_(?:new|free))\b'
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -lssl -lcrypto', LDLIBS: '-lssl -lcrypto'}
    - id: one-openssl
      text: >-
        With several OpenSSLs installed, pick one for headers and libraries: `OPENSSL_ROOT_DIR` for
        CMake, `OPENSSL_DIR` for cargo.
      guess: true
  clean: true
  examples:
    - "tls.c:(.text+0x1c): undefined reference to `SSL_get1_peer_certificate'"
  counter_examples:
    - "libcurl.so: undefined reference to `SSL_new@OPENSSL_1_1_0'"

- id: link.protobuf-reference
  kind: link-error
  match: 'undefined (?:reference to|symbol:)\W+(?P<library>google::protobuf|absl)::'
  subject: library
  title: A Protobuf or Abseil symbol has no definition
  explain: >-
    Both change their symbols with every release, and Protobuf 22 and later also needs Abseil's
    libraries on the link line.
  fixes:
    - id: config-mode
      text: >-
        Protobuf 22 and later need Abseil's libraries too, which CMake's own `FindProtobuf` leaves
        out. Use `find_package(Protobuf CONFIG)` and link `protobuf::libprotobuf`.
      category: patch
      when: {name: {library: absl}, tool: cmake, shows: '(?i)protobuf|\.pb\.'}
    - id: pkg-config
      text: >-
        Protobuf 22 and later need Abseil's libraries too: link with `$(pkg-config --libs protobuf)`
        in place of `-lprotobuf`.
      category: patch
      when: {name: {library: absl}, not_tool: [cmake, bazel], shows: '(?i)protobuf|\.pb\.'}
    - id: same-standard
      text: >-
        Build Abseil and this code with the same C++ standard: `absl::string_view` is another type
        from C++17 on.
      when: {shows: 'undefined .*absl::.*string_view'}
    - id: one-protobuf
      text: >-
        Use one installation for `protoc`, headers and libraries: remove a second copy in
        `/usr/local` or conda, and generate the `.pb.cc` files again.
      when: {name: {library: 'google::protobuf'}, not_tool: bazel}
  clean: true
  examples:
    - "note.pb.cc:(.text+0x5e): undefined reference to `absl::lts_20230802::log_internal::LogMessageFatal::~LogMessageFatal()'"

- id: link.undefined
  kind: link-error
  match:
    - 'undefined reference to\W+(?P<symbol>[^''’]+)'
    - 'error: undefined (?:hidden |protected )?symbol: (?P<symbol>.+)'
    - 'error: undefined reference(?: due to --no-allow-shlib-undefined)?: (?P<symbol>.+)'
    - '(?:Nicht definierter Verweis auf|référence indéfinie vers|referencia a|riferimento non definito a)\s?[`«»"]\s?(?P<symbol>[\w:]+)'
    - 'undefined reference to\W+(?P<symbol>[^''’]*(?P<abi>cxx11)[^''’]*)'
  unless:
    - '\w@+LIB(?:ANDROID|LOG|C)\b'
    - 'warning: |Check\w+\.c|conftest|symbol lookup error'
    - 'undefined reference to\W+(?:boost|google::protobuf|absl)::'
  subject: symbol
  title: The linker can't find a symbol's definition
  explain: Nothing on the link line defines `{symbol}`.
  fixes:
    - id: wrapper
      text: >-
        The link has a `--wrap` option for this function, so the object that defines the wrapper
        must be linked too, or the option left out.
      category: patch
      step: []
      when: {name: {symbol: '__wrap_\w+'}}
    - id: link-library
      text: >-
        A shared library of this build uses `lib{symbol|symbol_library}` without linking it. Add
        that to the link libraries of the one that the error names, or build static libraries.
      category: patch
      step: []
      when: {shows: '(?:^|\s)\.\.?/\S*lib[\w+-]+\.so[\d.]*: undefined reference'}
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line, after the objects and static
        libraries that use it. For `configure` that is `LIBS=-l{symbol|symbol_library}`; in CMake,
        `target_link_libraries`.
      step: []
      when:
        shows: ['/(?:usr|opt|mingw\d+|ucrt64)/\S*\.a\(', '/tmp/cc\w+\.o', 'undefined (?:reference to|symbol:)\W+(?:\w*__gmp|lzma_|BZ2_|inflate|deflate|tget|tputs|rl_|backtrace|udev_|gss_|pgm_|Norm|BCrypt|WSA|_gfortran|__res_)']
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -l{symbol|symbol_library}', LDLIBS: '-l{symbol|symbol_library}'}
    - id: install-for-static
      text: >-
        A static library of the system needs it. If it isn't installed, install it and configure
        again: {symbol|symbol_library|install}.
      when: {shows: '/usr/lib\S*\.a\('}
      action: quoted
    - id: link-library
      text: >-
        `{symbol}` is part of `lib{symbol|symbol_library}`, so `-l{symbol|symbol_library}` has to
        come last on the link line. A build leaves it out when it finds no development package:
        install that with {symbol|symbol_library|install}, and configure again in an empty folder.
      step: []
      action:
        packages: '{symbol|symbol_library|debian}'
        env: {LDFLAGS: '-Wl,--no-as-needed -l{symbol|symbol_library}', LDLIBS: '-l{symbol|symbol_library}'}
    - id: link-library
      text: >-
        Put `-l{symbol|symbol_library}` last on the link line. Where it is there already, that
        library is older than its headers.
      step: []
      action:
        env: {LDFLAGS: '-Wl,--no-as-needed -l{symbol|symbol_library}', LDLIBS: '-l{symbol|symbol_library}'}
    - id: not-static
      text: >-
        The system's static libraries lack what they depend on. Unless you need a static binary,
        use the ordinary build in an empty folder, which links the shared ones.
      category: clean
      step: []
      when: {shows: '(?:in archive /usr/\S*\.a\b|/usr/(?:local/)?lib\S*/lib\w+\.a\()'}
      guess: true
    - id: stale-moc
      text: >-
        A file that Qt's `moc` generated is out of step with the sources: delete the build folder,
        and every `moc_*.cpp` outside it, then build again.
      category: clean
      when: {shows: '\bmoc_\w+\.cpp:\S+ undefined reference'}
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|rm -rf? \S*build'
    - id: static-windows
      text: >-
        The code was compiled to import `{symbol}` from a DLL. To link a static library, define its
        macro for that, such as `CURL_STATICLIB`, `ZMQ_STATIC` or `SODIUM_STATIC`; for a DLL, add
        its import library.
      guess: true
      when: {name: {symbol: '_*imp_\w+'}}
    - id: older-openssl
      text: >-
        `{symbol}` came with OpenSSL 1.1, so the linker may have found an older one than the headers
        are from. Put the newer one's folder first with `-L`, or set `OPENSSL_ROOT_DIR` for CMake.
      step: []
      when: {name: {symbol: '(?:RSA|DSA|DH|(?:EC)?DSA_SIG)_[gs]et0\w*|OpenSSL_version\w*'}}
    - id: newer-glibc
      text: >-
        `{symbol}` came with glibc 2.38: a library or object was built on a newer system than this
        toolchain's. Rebuild it here, or leave conda's compiler with `conda deactivate`.
      category: version
      when: {name: {symbol: '__isoc23_\w+'}}
    - id: finite-math
      text: >-
        A library was built with `-ffast-math` against glibc 2.30 or older, whose `{symbol}` is
        gone: rebuild that library here.
      category: version
      step: []
      when: {name: {symbol: '__\w+_finite'}}
    - id: newer-gcc
      text: >-
        A library in the link was built by a newer GCC than the one that links: use GCC 11 or later,
        or rebuild that library.
      category: version
      when: {name: {symbol: 'std::__throw_bad_array_new_length'}}
      action: {tools: {gcc: '11'}}
    - id: gnu89-inline
      text: >-
        Old C code whose `inline` functions went missing with GCC 5 builds with
        {'-fgnu89-inline'|cflags}.
      when: {shows: 'inline function \W\w+\W declared but never defined'}
      action: {env: {CFLAGS: -fgnu89-inline}}
    - id: string-abi
      text: >-
        If the library is linked and was built elsewhere, it may use the old `std::string` ABI:
        build both sides with the same `_GLIBCXX_USE_CXX11_ABI`.
      guess: true
      when: {name: {abi: cxx11}}
    - id: clean
      text: After an update or a change of options, delete the build folder and build again.
      category: clean
      guess: true
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
  examples:
    - "main.c:(.text+0x1a): undefined reference to `draw_frame'"
    - 'ld.lld: error: undefined symbol: geo::area(double)'
    - 'ld.lld: error: undefined reference due to --no-allow-shlib-undefined: draw_frame'
    - "main.c:(.text+0x1a): Nicht definierter Verweis auf `draw_frame'"
    - "cli.cpp:(.text+0x70): undefined reference to `opts::usage[abi:cxx11]()'"
  counter_examples:
    - "CheckFunctionExists.c:(.text+0x10): undefined reference to `strlcpy'"

- id: link.objc-class
  kind: link-error
  match:
    - '"_OBJC_(?:META)?CLASS_\$_(?P<symbol>\w+)", referenced from'
    - 'Undefined symbols? for architecture|ld: Undefined symbols:'
  near: '"_OBJC_(?:META)?CLASS_\$_(?P<symbol>\w+)", referenced from'
  subject: symbol
  title: An Objective-C class is missing from the link
  explain: No linked framework or source file provides `{symbol}` for this architecture.
  fixes:
    - id: architecture
      text: >-
        The linker ignored a library that may hold the class: get a build of it for this
        architecture and platform (device or simulator).
      when: {shows: ignoring file}
    - id: workspace
      text: >-
        With CocoaPods, run `pod install`, open the `.xcworkspace`, and keep `$(inherited)` in Other
        Linker Flags.
      step: []
      when: {tool: cocoapods}
    - id: link-framework
      text: >-
        Link the framework that has the class (Build Phases, Link Binary With Libraries), or add its
        `.m` file to the target.
      category: patch
      guess: true
  examples:
    - '"_OBJC_CLASS_$_MapPinView", referenced from:'
    - |
      Undefined symbols for architecture arm64:
      "_OBJC_CLASS_$_MapPinView", referenced from:

- id: link.apple-framework-symbol
  kind: link-error
  match:
    - '"_(?P<symbol>k?(?:CF|Sec|SC|IO|CG|FSEvent)[A-Z][a-z]\w+)", referenced from'
    - 'Undefined symbols? for architecture|ld: Undefined symbols:'
  near: '"_(?P<symbol>k?(?:CF|Sec|SC|IO|CG|FSEvent)[A-Z][a-z]\w+)", referenced from'
  subject: symbol
  title: An Apple framework is missing from the link
  explain: "`{symbol}` comes from a system framework that isn't on the link line."
  fixes:
    - id: framework
      text: Build with {'-Wl,-framework,CoreFoundation'|ldflags}.
      when: {name: {symbol: 'k?CF.*'}}
    - id: framework
      text: Build with {'-Wl,-framework,Security'|ldflags}.
      when: {name: {symbol: 'k?Sec.*'}}
    - id: framework
      text: Build with {'-Wl,-framework,SystemConfiguration'|ldflags}.
      when: {name: {symbol: 'k?SC.*'}}
    - id: framework
      text: Build with {'-Wl,-framework,IOKit'|ldflags}.
      when: {name: {symbol: 'k?IO.*'}}
    - id: framework
      text: Build with {'-Wl,-framework,CoreGraphics'|ldflags}.
      when: {name: {symbol: 'k?CG.*'}}
    - id: framework
      text: Build with {'-Wl,-framework,CoreServices'|ldflags}.
      when: {name: {symbol: 'k?FSEvent.*'}}
  examples:
    - '"_CFRelease", referenced from:'
    - |
      Undefined symbols for architecture arm64:
      "_SecItemAdd", referenced from:

- id: link.undefined-apple
  kind: link-error
  match:
    - '"_?(?P<symbol>[^"]+)", referenced from:'
    - '^\s*_?(?P<symbol>[\w:$]+)(?:\(.*\))?, referenced from:'
    - '(?:Error \(Xcode\)|error|❌ ?):? +Undefined symbol: _?(?P<symbol>.+)'
    - 'Undefined symbols? for architecture|ld: Undefined symbols:'
  unless: 'ImportError|[Ll]ookup error'
  near:
    - '"_?(?P<symbol>[^"]+)", referenced from:'
    - '^\s*_?(?P<symbol>[\w:$]+)(?:\(.*\))?, referenced from:'
    - '(?:Error \(Xcode\)|error|❌ ?):? +Undefined symbol: _?(?P<symbol>.+)'
  subject: symbol
  title: The linker can't find a symbol's definition
  explain: Nothing on the link line defines `{symbol}` for this architecture.
  fixes:
    - id: architecture
      text: >-
        A library is built for the other architecture: install the matching one. Homebrew keeps
        arm64 in `/opt/homebrew` and x86_64 in `/usr/local`.
      when: {shows: 'ignoring file|found architecture|but attempting to link with'}
    - id: readline
      text: >-
        macOS's own `libreadline` is libedit, which lacks this function. Run `brew install
        readline`, and point the build at that copy alone.
      category: install
      when: {name: {symbol: 'rl_\w+'}}
    - id: link-library
      text: Add `-l{symbol|symbol_library}` to the link.
      guess: true
    - id: one-boost
      text: Use Boost's headers and libraries from one installation, chosen with `BOOST_ROOT`.
      guess: true
      when: {name: {symbol: 'boost::.*'}}
    - id: clean
      text: After an update or a change of options, delete the build folder and build again.
      category: clean
      guess: true
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
  examples:
    - |
      Undefined symbols for architecture arm64:
        "_draw_frame", referenced from:
            _main in main.o
    - '_draw_frame, referenced from:'
    - 'Error (Xcode): Undefined symbol: _draw_frame'
  counter_examples:
    - 'ImportError: dlopen(fast.so): error: Undefined symbol: _draw_frame'

- id: link.undefined-apple-heading
  role: generic
  kind: link-error
  match:
    - 'Undefined symbols? for architecture \w+'
    - 'ld: Undefined symbols:'
  examples:
    - 'Undefined symbols for architecture x86_64:'
    - 'ld: Undefined symbols:'

- id: link.tentative-definition
  kind: link-error
  match: 'multiple definition of\W+(?P<symbol>\w+)\W; [^;]*\(\.bss[^;]*first defined here'
  subject: symbol
  title: A global variable is defined in several files
  explain: >-
    `{symbol}` is probably defined in a header without `extern`. GCC 10 and Clang 11 stopped merging
    such definitions in C.
  fixes:
    - id: common
      text: Build with {'-fcommon'|cflags}, which works for C code.
      action: {env: {CFLAGS: -fcommon}}
    - id: extern
      text: To fix the source, declare it `extern` in the header and define it in one file.
      category: patch
  examples:
    - "/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `verbose'; a.o:(.bss+0x0): first defined here"

- id: link.duplicate
  kind: link-error
  match:
    - 'multiple definition of\W+(?P<symbol>[^''’]+)'
    - 'error: duplicate symbol: (?P<symbol>.+)'
    - 'duplicate symbol ''?_?(?P<symbol>[^''\s]+)''? in\b'
  subject: symbol
  title: A symbol is defined twice in the link
  explain: Two objects or libraries both define `{symbol}`.
  fixes:
    - id: common
      text: >-
        GCC 10 and Clang 11 stopped merging a C variable that several files define: build with
        {'-fcommon'|cflags}.
      when:
        name: {symbol: '\w+'}
        shows: '\(\.bss\S*\): (?:multiple|first)|>>> +\S+\.c?\.?o:\(\.bss'
      action: {env: {CFLAGS: -fcommon}}
    - id: one-copy
      text: Where the log names two copies of one library or source file, link only one.
      guess: true
    - id: inline
      text: >-
        Where the definition is in a header, make a function `inline` or `static`, and a variable
        `extern` with one definition.
      category: patch
      guess: true
  examples:
    - 'ld.lld: error: duplicate symbol: clamp(int)'
    - "duplicate symbol '_log_level' in:"
    - "clamp.cpp:(.text+0x0): multiple definition of `clamp(int)'"
