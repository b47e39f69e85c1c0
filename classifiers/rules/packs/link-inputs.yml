# Linkers (GNU ld, gold, lld, Apple's ld): libraries, flags and object files.

- id: link.apple-flag-on-elf
  kind: platform
  match:
    - '(?:ld|lld|gold|ld\.\w+)(?:\.exe)?: (?:error: )?(?:unknown argument|unrecogni[sz]ed option):? \W(?P<flag>-+(?:framework|dead_strip\w*|force_load|all_load|install_name|exported_symbols_list|headerpad\w*|search_paths_first|ObjC))\b'
    - '(?:gcc|g\+\+|cc|c\+\+)(?:-[\d.]+)?(?:\.exe)?: error: unrecognized command.line option \W(?P<flag>-framework)\b'
  subject: flag
  title: An Apple-only flag reached a non-Apple linker
  explain: >-
    `{flag}` exists only in Apple's linker. This build runs on {host} and targets {target}.
    Something picks link flags by host, not by target.
  fixes:
    - id: guard-flag
      text: Find the dependency or build rule that adds `{flag}`, and guard it by the target OS.
      category: patch
      step: []
    - id: platforms
      text: >-
        Set the target with `--platforms`, so that a `select()` on `@platforms//os` stops matching
        the host. `--cpu` and `--crosstool_top` alone don't change it.
      step: --platforms
      when: {tool: bazel}
    - id: toolchain-file
      text: >-
        Configure with the target's toolchain file, so that `CMAKE_SYSTEM_NAME` is the target's and
        `if(APPLE)` is false.
      step: []
      when: {tool: cmake}
    - id: from-linux
      text: Cross-compile from Linux, for example in a container.
      when: {os: macos}
  examples:
    - "ld.lld: error: unknown argument '-framework'"
    - "/usr/bin/ld: unrecognized option '-dead_strip'"
    - |
      ld.lld: error: unknown argument '-framework'
      ld.lld: error: cannot open Security: No such file or directory
      clang: error: linker command failed with exit code 1 (use -v to see invocation)
    - "gcc: error: unrecognized command-line option '-framework'"
  counter_examples:
    - 'ld: framework not found Metal'

- id: link.apple-flag-misread
  kind: platform
  match: 'ld(?:\.\w+)?: (?:fatal error: )?-f(?:/--auxiliary)? may not be used without -shared'
  title: GNU ld was given a flag that isn't meant for it
  explain: >-
    It reads every unknown flag that starts with `-f` as its own `-f`. That is usually Apple's
    `-framework` in a cross build, or a compiler flag such as `-fPIC` passed straight to `ld`.
  fixes:
    - id: guard-flag
      text: Find what adds `-framework`, and guard it by the target OS instead of the host's.
      category: patch
      step: []
      when: {shows: '-framework\b|darwin'}
    - id: link-with-compiler
      text: Link through the compiler (`LD=$(CC)`), and don't put compiler flags behind `-Wl,`.
  examples:
    - '/usr/bin/ld.gold: fatal error: -f/--auxiliary may not be used without -shared'
    - '/usr/bin/ld: -f may not be used without -shared'

- id: link.apple-framework-as-file
  role: wrapper
  match: '(?:cannot open|cannot find|error:) (?:Core[A-Z]\w+|Foundation|Security|IOKit|AppKit|Cocoa|SystemConfiguration|Accelerate|Metal): No such file'
  examples:
    - 'ld.lld: error: cannot open Foundation: No such file or directory'

- id: link.gnu-flag-on-apple
  kind: link-error
  match: 'ld: unknown options?: (?P<flag>-soname|-z|-Bstatic|-Bdynamic|-Bsymbolic\S*|-rpath=|--[a-z][\w-]*)'
  subject: flag
  title: A GNU linker flag reached Apple's linker
  explain: Apple's `ld` has no `{flag}`, which is meant for Linux's linkers.
  fixes:
    - id: target-linker
      text: >-
        The host's linker was picked for a cross build: point `CC` and `CXX` (or cargo's `linker`)
        at the target's toolchain.
      when: {shows: '--target[= ]\S*(?:linux|android|windows|none)|(?i:cross.?compil)'}
    - id: remove-flag
      text: >-
        Leave the flag out when the target is macOS or iOS. Apple's spellings are `-dead_strip` for
        `--gc-sections`, `-install_name` for `-soname` and `-force_load` for `--whole-archive`.
      category: patch
      step: []
  examples:
    - 'ld: unknown option: --as-needed'

- id: link.unknown-flag
  kind: link-error
  match:
    - '\b(?:ld|ld\.\w+|lld|lld-link|ld64\.lld|wasm-ld)(?:\.exe)?: (?:error: )?(?:unknown argument|unrecogni[sz]ed option|unknown options?):? [''‘`]?(?P<flag>-[\w+-]+)'
    - 'ld\.gold: (?:error: )?(?P<flag>-[\w+-]+)\S*: unknown option'
  unless: 'ld: unknown options?: (?:--|-soname|-z|-B)|\W-(?:framework|dead_strip)'
  subject: flag
  title: The linker doesn't know a flag
  explain: '`{flag}` is meant for another linker, or a newer one.'
  fixes:
    - id: other-linker
      text: >-
        `{flag}` needs gold or lld: install {'lld'|install}, and build with
        {'-fuse-ld=lld'|ldflags}.
      when:
        name: {flag: '--(?:icf|start-lib|end-lib|gdb-index|color-diagnostics|threads|thinlto.*)'}
      action: quoted
    - id: no-conda
      text: >-
        Conda's own linker may be the one that runs: `conda deactivate`, and build in an empty
        folder.
      when: {shows: '(?:compiler_compat/|-conda\S*-)ld: '}
    - id: newer-xcode
      text: Update to Xcode 15 or later, or remove `{flag}`, which only its linker knows.
      category: version
      step: []
      when: {name: {flag: '-(?:no_warn_duplicate_libraries|ld_classic|ld64)'}}
    - id: remove-flag
      text: Take `{flag}` out of `LDFLAGS` or the build files.
      guess: true
      step: []
  examples:
    - "/usr/bin/ld: unrecognized option '--icf=all'"
    - '/usr/bin/ld.gold: --push-state: unknown option'
  counter_examples:
    - "ld.lld: error: unknown argument '-framework'"

- id: link.missing-linker
  kind: missing-dependency
  owner: environment
  match:
    - 'invalid linker name in argument \W-fuse-ld=(?P<command>[\w-]+)'
    - 'collect2(?:\.exe)?: fatal error: cannot find \Wld\W'
  subject: command
  title: The linker that the build asks for isn't installed
  fixes:
    - id: install
      text: 'Install it: {command|install}.'
      action: {packages: '{command|debian}'}
    - id: named-linker
      text: >-
        Install the linker that `-fuse-ld=` names in the build's flags (`lld`, `mold` or
        `binutils-gold`), or remove that flag.
      category: install
      step: []
      when: {shows: 'cannot find \Wld\W'}
      action: {packages: [lld, mold]}
  examples:
    - "clang: error: invalid linker name in argument '-fuse-ld=mold'"
    - "collect2: fatal error: cannot find 'ld'"

- id: link.static-libc
  kind: missing-dependency
  match:
    - 'cannot find -l(?P<library>c|m|pthread|dl|rt)(?:$|[:\s])'
    - 'unable to find library -l(?P<library>c|m|pthread|dl|rt)$'
  subject: library
  title: A part of the C library is missing for this kind of link
  explain: >-
    `-l{library}` is a system library. It goes missing in a `-static` link without the static C
    library, or for a target that doesn't have it.
  fixes:
    - id: android
      text: >-
        Leave `-l{library}` out for Android, whose libc holds it. In CMake, link `Threads::Threads`
        for threads.
      category: patch
      step: []
      when: {name: {library: pthread|rt}, shows: '(?i)android|\bndk\b'}
    - id: windows
      text: Leave `-l{library}` out for Windows, which has no such library.
      category: patch
      step: []
      when: {name: {library: dl|rt}, shows: '(?i)mingw|msys|ld\.exe'}
    - id: glibc-static
      text: >-
        A static link needs the static C library: `sudo dnf install glibc-static libstdc++-static`.
      category: install
      when: {os: fedora}
    - id: glibc-static
      text: 'A static link needs the static C library: `sudo zypper install glibc-devel-static`.'
      category: install
      when: {os: opensuse}
    - id: glibc-static
      text: A static link needs the static C library, which Fedora and RHEL keep in `glibc-static`.
      category: install
      when: {name: {library: c}, shows: '-static\b|static version', not_tool: [mingw, ndk]}
    - id: sysroot
      text: In a cross build, point `--sysroot` at the target's libraries.
      guess: true
  examples:
    - '/usr/bin/ld: cannot find -lc: No such file or directory'
    - 'ld.lld: error: unable to find library -lpthread'
  counter_examples:
    - '/usr/bin/ld: cannot find -lcurl'

- id: link.missing-libstdcxx
  kind: missing-dependency
  owner: environment
  match: '(?:cannot find|unable to find library) -lstdc\+\+(?:$|[:\s])'
  title: The C++ standard library's development files are missing
  explain: >-
    Clang uses the newest GCC directory it finds, even when that GCC has no C++ part. Static links
    need the static library too.
  fixes:
    - id: newest-gcc
      text: >-
        Install the C++ library of the newest GCC on the system: `sudo apt install libstdc++-$(ls
        /usr/lib/gcc/$(gcc -dumpmachine) | sort -V | tail -1)-dev`.
      category: install
      when: {os: debian}
    - id: newest-gcc
      text: Run `sudo dnf install gcc-c++ libstdc++-static`.
      category: install
      when: {os: fedora}
    - id: newest-gcc
      text: >-
        Install `libstdc++-static` on Fedora and RHEL, or the `g++` of the newest GCC in
        `/usr/lib/gcc` on Debian and Ubuntu.
      category: install
      when: {not_tool: [mingw, ndk]}
  examples:
    - '/usr/bin/ld: cannot find -lstdc++: No such file or directory'

- id: link.apple-libstdcxx
  kind: version-mismatch
  match:
    - 'library not found for -lstdc\+\+'
    - 'ld: library \Wstdc\+\+[\d.]*\W not found'
  title: Xcode no longer ships libstdc++
  explain: It was removed in Xcode 10.
  fixes:
    - id: deployment-target
      text: >-
        Build with {'MACOSX_DEPLOYMENT_TARGET=10.15'|env}: targets before 10.9 default to libstdc++.
      when: {shows: 'macosx-10\.[4-8]\b|version-min=10\.[4-8]\b|libstdc\+\+ is deprecated'}
    - id: libcxx
      text: >-
        Link `libc++` instead: replace `-lstdc++` with `-lc++` in the build's flags or Xcode's
        linked libraries.
      category: patch
      step: []
  examples:
    - 'ld: library not found for -lstdc++.6.0.9'
    - "ld: library 'stdc++.6' not found"

- id: link.apple-system-library
  kind: missing-dependency
  owner: environment
  match:
    - 'library not found for -lSystem\b'
    - 'ld: library \WSystem\W not found'
  title: The linker can't find the macOS SDK
  fixes:
    - id: sdkroot
      text: Run `export SDKROOT="$(xcrun --show-sdk-path)"` and build again.
    - id: reinstall-tools
      text: >-
        If that fails, install the tools with `xcode-select --install`, and reinstall a GCC or
        gfortran that predates your last macOS upgrade.
      category: install
      step: xcode-select --install
  examples:
    - 'ld: library not found for -lSystem'
    - "ld: library 'System' not found"

- id: link.linux-library-on-apple
  kind: platform
  match:
    - 'ld: library not found for -l(?P<library>rt|crypt|nsl|crt0\.o)$'
    - 'ld: library [''‘](?P<library>rt|crypt|nsl|crt0\.o)[''’] not found'
  subject: library
  title: The link asks for something that macOS doesn't have
  fixes:
    - id: remove-library
      text: Leave `-l{library}` out on macOS. What it has of that library is in the system's own.
      category: patch
      step: []
      when: {name: {library: rt|crypt|nsl}}
    - id: no-static
      text: 'Remove `-static`: macOS has no fully static programs.'
      step: []
      when: {name: {library: 'crt0\.o'}}
  examples:
    - "ld: library 'rt' not found"
    - 'ld: library not found for -lcrt0.o'

- id: link.missing-cuda-library
  kind: missing-dependency
  match: '(?:cannot find|unable to find library) -l(?P<library>cuda|cudart(?:_static)?|cudadevrt|cublas\w*|curand|cufft|cusparse|cusolver|nvrtc|nvidia-ml)\b'
  subject: library
  title: The linker can't find a CUDA library
  fixes:
    - id: stubs
      text: >-
        `lib{library}.so` comes with the driver. To link without one, as in a container, use the
        toolkit's stubs: `export LIBRARY_PATH=/usr/local/cuda/lib64/stubs:$LIBRARY_PATH`.
      when: {name: {library: cuda|nvidia-ml}, not_tool: bazel}
    - id: library-path
      text: >-
        Add the toolkit to the linker's path: `export
        LIBRARY_PATH=/usr/local/cuda/lib64:$LIBRARY_PATH` (`$CONDA_PREFIX/lib` for conda's toolkit).
      when: {name: {library: 'cuda\w+|cu[^d].*|nvrtc'}, not_tool: bazel}
    - id: devel-image
      text: >-
        In Docker, build on a CUDA `devel` image: `runtime` images have nothing to link against.
      when: {tool: docker}
  examples:
    - '/usr/bin/ld: cannot find -lcudart: No such file or directory'

- id: link.missing-library
  kind: missing-dependency
  match:
    - '(?:cannot find|unable to find library|library not found for) -l:?(?P<library>[\w+.-]*[\w+])'
    - 'ld: library [''‘](?P<library>[\w+.-]+)\W not found'
  subject: library
  title: The linker can't find a library
  explain: The linker found no `{library}` library in the folders that it searches.
  fixes:
    - id: boost-names
      text: >-
        Most Boost packages outside MSYS2 have no `-mt` in their libraries' names: take it out of
        the build files.
      category: patch
      step: []
      when: {name: {library: 'boost_\w+-mt'}, os: [linux, macos]}
    - id: boost-system
      text: >-
        Boost 1.89 dropped this library, which has been empty since 1.69: with a Boost that new,
        take `-lboost_system` out of the build files.
      category: patch
      step: []
      when: {name: {library: boost_system}, shows: '(?i)boost\D{1,12}1[._](?:89|9\d)'}
    - id: provide
      text: 'Install its development package: {library|install}.'
      action: {packages: '{library|debian}'}
    - id: provide
      text: >-
        The link searches folders of your own, so an earlier step was probably meant to build
        `{library}`. Run that step alone, and fix its error.
      when: {shows: '\s-L\S*(?:/home/|/Users/|\./)'}
    - id: homebrew-path
      text: >-
        Apple's linker doesn't search Homebrew's folders, where {library|provider} goes: `export
        LIBRARY_PATH="$(brew --prefix)/lib:$LIBRARY_PATH"`.
      when: {os: macos, not_tool: [bazel, cocoapods]}
    - id: workspace
      text: Run `pod install`, then open the `.xcworkspace`, not the `.xcodeproj`.
      step: []
      when: {tool: cocoapods}
    - id: search
      text: For a system library, {library|search} names the package.
      guess: true
    - id: provide
      text: >-
        Where the project builds `{library}` itself, that step failed or was skipped: run it alone
        to see its error.
      guess: true
  examples:
    - '/usr/bin/ld: cannot find -lsqlite3: No such file or directory'
    - "ld: library 'ssl' not found"

- id: link.missing-archive
  kind: missing-dependency
  match: 'cannot find -l(?P<library>[\w+.-]*[\w+])'
  unless: '-l(?:c|m|pthread|dl|rt|stdc\+\+|gcc\w*|cuda\w*|boost_\S+)(?:$|[:\s])'
  near: 'have you installed the static version of the|\s-static(?:\s|$)|-Wl,-Bstatic|-D\w*STATIC\w*=(?i:on|1|true)\b|--enable-static-link|\bmake \w+-static\b'
  subject: library
  title: A static link lacks a library's archive
  explain: >-
    A static link needs `lib{library}.a`, and the shared `lib{library}.so` can't stand in for it.
  fixes:
    - id: dynamic
      text: >-
        Build without the static option: your system's package of {library|provider} may have only
        the shared library.
    - id: static-package
      text: >-
        For a static build, install the `-static` package of {library|provider}, which Alpine and
        Fedora keep apart from the development one.
      category: install
      step: []
      when: {os: [alpine, fedora]}
    - id: build-archive
      text: >-
        For a static build, compile {library|provider} from its source, with `--enable-static` or
        `-DBUILD_SHARED_LIBS=OFF`, and install it.
      step: []
  examples:
    - |
      /usr/bin/ld: cannot find -ludev: No such file or directory
      /usr/bin/ld: have you installed the static version of the udev library ?
  counter_examples:
    - |
      gcc -static -o viewer main.o
      /usr/bin/ld: cannot find -lc: No such file or directory

- id: link.missing-framework
  kind: missing-dependency
  match:
    - '(?:ld:|Error \(Xcode\):|error:) [Ff]ramework not found (?P<library>[\w.+-]+)'
    - '[Ff]ramework [''‘](?P<library>[\w.+-]+)\W not found'
  subject: library
  title: The linker can't find a framework
  fixes:
    - id: agl
      text: >-
        The macOS 26 SDK dropped AGL, which older Qt links without using it. Update Qt, or take
        `-framework AGL` out of its `mkspecs` and `FindWrapOpenGL.cmake`.
      category: patch
      step: []
      when: {name: {library: AGL}}
    - id: workspace
      text: Run `pod install`, and build the `.xcworkspace`, not the `.xcodeproj`.
      step: []
      when: {tool: cocoapods}
    - id: workspace
      text: Run `pod install`, and build the `.xcworkspace`, not the `.xcodeproj`.
      step: []
      when: {name: {library: 'Pods\w*'}, not_tool: cocoapods}
    - id: unlink
      text: >-
        If `{library}` is no longer used, or the current SDK has dropped it, remove it from Link
        Binary With Libraries and Other Linker Flags.
      category: patch
      guess: true
    - id: search-path
      text: Add the folder of `{library}` to Framework Search Paths, keeping `$(inherited)`.
      guess: true
  examples:
    - 'ld: framework not found Tiles'
    - "ld: framework 'Tiles' not found"

- id: link.missing-startup-files
  kind: missing-dependency
  owner: environment
  match:
    - 'cannot (?:find|open) (?P<file>(?:S|g|r)?crt(?:1|i|n|0|2|begin\w*|end\w*)\.o)'
    - '(?:cannot find|unable to find library) -lgcc(?:_s|_eh)?\b'
  title: The C runtime's start-up files are missing for this target
  fixes:
    - id: ndk-unwind
      text: >-
        NDK r23 and later have no `libgcc`: link `-lunwind`, or update the tool that adds `-lgcc`
        (Rust 1.68 or later).
      category: version
      step: []
      when: {shows: 'unable to find library -lgcc$'}
    - id: multilib
      text: For a 32-bit build, install `gcc-multilib` (`glibc-devel.i686` on Fedora).
      category: install
      when: {shows: '-m32\b|skipping incompatible|i[36]86'}
      action: {packages: gcc-multilib}
    - id: musl-dev
      text: "Install the C library's development files: `apk add musl-dev`."
      category: install
      when: {os: alpine}
    - id: toolchain
      text: "Install the C toolchain with its libc development files: {'cc'|install}."
      when: {not_tool: ndk}
      action: {packages: libc6-dev}
    - id: sysroot
      text: For a cross build, pass the target's `--sysroot`.
      guess: true
  examples:
    - '/usr/bin/ld: cannot find Scrt1.o: No such file or directory'
    - 'ld: error: unable to find library -lgcc'

- id: link.relocatable-pie
  kind: link-error
  match: ': -r and -pie may not be used together'
  title: A partial link clashes with this compiler's default of position-independent programs
  fixes:
    - id: no-pie
      text: Add `-no-pie` to the step that passes `-Wl,-r`, or write plain `-r` there.
      category: patch
  examples:
    - '/usr/bin/ld: -r and -pie may not be used together'

- id: link.not-pic
  kind: link-error
  match:
    - '(?P<file>[\w.+-]+\.a)\([^)]+\): relocation R_\w+ against .*(?:can ?not be used when making|recompile with -fPI[CE])'
    - 'relocation R_\w+ against .*(?:can ?not be used when making|recompile with -fPI[CE])'
    - 'relocation R_\w+ cannot be used against .*recompile with -fPIC'
    - '(?:requires (?:unsupported )?dynamic|can''t create dynamic relocation) .*recompile (?:object files )?with -fPIC'
  subject: file
  title: Code built without `-fPIC` is being linked into a shared library or PIE
  explain: >-
    `{file}` is a static library that isn't position-independent. The flag has to be on the code
    that the error names, not on the final link.
  fixes:
    - id: gtest
      text: >-
        Remove the system's GoogleTest, so that a bundled copy is built, or build without the tests.
      when: {name: {file: 'libg(?:test|mock).*'}}
    - id: boost-pic
      text: Rebuild Boost with `./b2 cxxflags=-fPIC cflags=-fPIC`.
      when: {name: {file: libboost.*}}
    - id: python-shared
      text: Rebuild Python with `--enable-shared`; for pyenv, put that in `PYTHON_CONFIGURE_OPTS`.
      when: {name: {file: libpython.*}}
    - id: shared-copy
      text: >-
        The distribution's `{file}` can't go into this link: turn off the project's static option,
        so that the shared library is used.
      when: {shows: '/usr/lib\S*\.a\(\S+\): relocation'}
    - id: no-pie
      text: >-
        This links a program, which needn't be position-independent: build with {'-no-pie'|ldflags}.
      when: {shows: 'when making a PIE object'}
      action: {env: {LDFLAGS: -no-pie}}
    - id: pic
      text: >-
        Rebuild the library or object that the error names with `-fPIC`:
        `-DCMAKE_POSITION_INDEPENDENT_CODE=ON` for CMake, `CFLAGS=-fPIC CXXFLAGS=-fPIC` for
        `configure` and make.
      step: []
      when: {not_tool: bazel}
      action: {env: {CFLAGS: -fPIC, CXXFLAGS: -fPIC}}
    - id: pic
      text: Build with `--force_pic`.
      when: {tool: bazel}
      action: {flags: --force_pic}
  clean: true
  examples:
    - "/usr/bin/ld: libtiles.a(grid.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"
    - "ld.lld: error: relocation R_X86_64_PC32 cannot be used against symbol 'total'; recompile with -fPIC"
    - '/usr/bin/ld.gold: error: grid.o: requires dynamic R_X86_64_32 reloc which may overflow at runtime; recompile with -fPIC'

- id: link.relocation-overflow
  kind: link-error
  match:
    - 'relocation truncated to fit: (?P<relocation>\w+)'
    - 'relocation (?P<relocation>R_\w+) out of range'
    - 'relocation overflow in (?P<relocation>R_\w+)'
  subject: relocation
  title: An address doesn't fit its relocation
  explain: >-
    On x86-64 that usually means more than 2 GB of code, static data or debug information in one
    file.
  fixes:
    - id: fewer-gpus
      text: 'Build for your own GPU architecture alone: the code for each one adds to the size.'
      when: {tool: [cuda, rocm]}
    - id: no-debug-info
      text: Build in release mode, without `-g`.
      step: []
      when: {shows: '\.debug_\w+'}
    - id: medium-model
      text: For huge static arrays, build with {'-mcmodel=medium'|ccflags}.
      when: {name: {relocation: 'R_X86_64_\w+'}, shows: 'against.*(?:\.bss|COMMON)'}
      action: quoted
    - id: big-pic
      text: Compile with `-fPIC` in place of `-fpic`, whose table is small on this CPU.
      step: []
      when: {name: {relocation: 'R_(?:AARCH64_LD64_GOTPAGE_LO15|SPARC_GOT13|PPC_GOT16)'}}
    - id: smaller
      text: 'Make the binary smaller: build in release mode, or as shared libraries.'
      guess: true
  examples:
    - "grid.c:(.text+0x1d): relocation truncated to fit: R_X86_64_PC32 against symbol `cells' defined in .bss section in grid.o"
    - 'ld.lld: error: grid.o:(.text+0x1d): relocation R_X86_64_PC32 out of range: 2147500012 is not in [-2147483648, 2147483647]'
    - 'grid.o(.text+0x1d): error: relocation overflow in R_ARM_THM_CALL'

- id: link.old-binutils
  kind: link-error
  owner: environment
  match:
    - '(?:unrecognized|unsupported) reloc(?:ation)? (?:\(0x[0-9a-f]+\)|type|\d+)'
    - 'unknown type \[0x13\] section \W\.relr\.dyn'
    - 'unable to initialize decompress status for section'
  title: The linker is older than the files it is given
  explain: >-
    An object or system library uses a format that this `ld` doesn't know. An old linker from conda
    or `/usr/local` often shadows the system's.
  fixes:
    - id: conda-linker
      text: >-
        Conda's old linker shadows the system's: move it aside with `mv
        "$CONDA_PREFIX/compiler_compat/ld" "$CONDA_PREFIX/compiler_compat/ld.old"`.
      when: {shows: compiler_compat/ld}
    - id: newer-binutils
      text: 'Use a newer binutils, and take any old `ld` off `PATH`: `which -a ld` lists them.'
      category: version
      step: []
  examples:
    - "/opt/env/compiler_compat/ld: /lib64/libc.so.6: unknown type [0x13] section `.relr.dyn'"
    - "/usr/bin/ld: libscan.a(scan.o): unrecognized relocation (0x2a) in section `.text'"
    - '/opt/env/compiler_compat/ld: fast.o: unable to initialize decompress status for section .debug_info'

- id: link.wrong-architecture
  kind: platform
  match:
    - 'architecture of input file .* is incompatible with'
    - '(?:error adding symbols|could not read symbols): [Ff]ile in wrong format'
    - 'error: \S+ is incompatible with (?:elf|aarch64|arm)\w*'
    - 'Relocations in generic ELF \(EM: \d+\)'
    - '(?:ld|gold)(?:\.exe)?: (?:fatal )?error: \S+ incompatible target'
    - 'unrecognised emulation mode'
    - '--fix-cortex-a53-843419 is only supported on AArch64'
  title: The link mixes files for different architectures
  explain: >-
    An object or library was built for another CPU or word size than the target, or the host's
    linker is being used for a cross build.
  fixes:
    - id: target-linker
      text: >-
        The host's linker is being used for a cross build: link with the target's compiler (`CC` and
        `CXX`, or cargo's `linker`).
      when: {shows: '/usr/bin/ld: (?:.*Relocations in generic ELF|unrecognised emulation)'}
    - id: rebuild
      text: >-
        Rebuild or download the file that the error names for the target. Objects left over from a
        build for another target count too, so start from a clean tree.
      category: clean
    - id: host-paths
      text: In a cross build, keep the host's folders out of `-L` and `PKG_CONFIG_PATH`.
      guess: true
  clean: true
  examples:
    - '/usr/bin/ld: codec.o: error adding symbols: file in wrong format'
    - 'ld.lld: error: lib/libcodec.a(dct.o) is incompatible with aarch64linux'
    - "/usr/bin/ld: i386 architecture of input file `codec.o' is incompatible with i386:x86-64 output"
    - '/usr/bin/ld: codec.o: Relocations in generic ELF (EM: 183)'
    - '/usr/bin/ld.gold: error: codec.o: incompatible target'
    - '/usr/bin/ld: unrecognised emulation mode: aarch64linux'
    - 'ld: error: --fix-cortex-a53-843419 is only supported on AArch64 targets'

- id: link.apple-wrong-architecture
  kind: platform
  match:
    - 'building for [\w ]+-(?P<wanted>arm64|x86_64) but attempting to link with file built for [\w ]+-(?:arm64|x86_64)'
    - 'found architecture \W(?:arm64|x86_64)\W, required architecture \W(?P<wanted>arm64|x86_64)'
  near: '[Uu]ndefined symbol|symbol\(s\) not found'
  subject: wanted
  title: A library is built for the other Mac architecture
  explain: >-
    The build targets `{wanted}`, so the linker ignored a library built for the other CPU and then
    missed its symbols.
  fixes:
    - id: native-homebrew
      text: >-
        The library comes from the Intel Homebrew in `/usr/local`. Install it with
        `/opt/homebrew/bin/brew`, and put `/opt/homebrew/bin` first on `PATH`.
      when: {name: {wanted: arm64}, shows: 'ignoring file \W?/usr/local/'}
    - id: no-rosetta
      text: >-
        The build targets x86_64, and the libraries are arm64. Use a terminal, CMake and Python that
        don't run under Rosetta (`arch` should print `arm64`), and pass no `x86_64` architecture.
      when: {name: {wanted: x86_64}}
    - id: matching-library
      text: Rebuild or download the ignored library for `{wanted}`.
  clean: true
  examples:
    - |
      ld: warning: ignoring file '/usr/local/lib/libzstd.dylib': found architecture 'x86_64', required architecture 'arm64'
      Undefined symbols for architecture arm64:
    - |
      ld: warning: ignoring file libscan.a, building for macOS-arm64 but attempting to link with file built for macOS-x86_64
      Undefined symbols for architecture arm64:

- id: link.gnu-archive-on-apple
  kind: link-error
  owner: environment
  match:
    - 'file built for unknown-unsupported file format \( ?0x21 0x3C'
    - 'archive member \W/+\W not a mach-o file'
  title: A static library was made by GNU `ar`, which Apple's linker can't read
  fixes:
    - id: apple-ar
      text: >-
        Take GNU binutils off `PATH` (`brew unlink binutils`), or build with `AR=/usr/bin/ar
        RANLIB=/usr/bin/ranlib`.
  clean: true
  examples:
    - "ld: archive member '/' not a mach-o file in 'build/libtiles.a'"
    - 'ld: warning: ignoring file libtiles.a, building for macOS-x86_64 but attempting to link with file built for unknown-unsupported file format ( 0x21 0x3C 0x61 0x72 )'

- id: link.simulator-device-mix
  kind: platform
  match:
    - '[Bb]uilding for \W?iOS[ -][Ss]imulator\W?, but (?:linking in|the linked)'
    - '[Bb]uilding for \W?iOS\W?, but (?:linking in|the linked)'
  unless: 'warning:'
  title: A library is built for the wrong iOS platform
  explain: >-
    Device and simulator are different platforms even when both are arm64, and this library has no
    slice for the one being built.
  fixes:
    - id: ios-sdk
      text: >-
        The library was built for macOS: build it again with the iOS SDK (`-sdk iphonesimulator` or
        `iphoneos`).
      when: {shows: 'built for \W?(?:OSX|MacOSX|macOS)'}
    - id: exclude-arm64
      text: >-
        Run on a device, or set `EXCLUDED_ARCHS[sdk=iphonesimulator*] = arm64` for the app and its
        pods and use a Rosetta simulator.
      step: EXCLUDED_ARCHS
      when: {shows: '[Bb]uilding for \W?iOS[ -][Ss]imulator'}
    - id: xcframework
      text: >-
        Update the library to a release shipped as an `.xcframework`, with an arm64 simulator slice.
      category: version
  examples:
    - "ld: building for iOS Simulator, but linking in object file built for iOS, file 'Vendor/libscan.a' for architecture arm64"
    - "ld: building for 'iOS', but linking in object file (Vendor/libscan.a[2](scan.o)) built for 'iOS-simulator'"
  counter_examples:
    - 'ld: warning: building for iOS Simulator, but linking in object file built for macOS'

- id: link.unreadable-input
  kind: link-error
  match:
    - '(?P<file>[\w.+-]+): (?:file not recognized|error adding symbols): [Ff]ile (?:format not recognized|truncated)'
    - '(?P<file>[\w.+-]+): ?file format not recognized; treating as linker script'
    - 'ld\.lld: error: \S*?(?P<file>[\w.+-]+): unknown file type'
  subject: file
  title: The linker can't read one of its inputs
  explain: >-
    `{file}` is cut short, built for another platform or with another compiler's LTO, or isn't a
    binary at all.
  fixes:
    - id: rebuild
      text: 'Delete `{file}` and build again: an interrupted build leaves broken files behind.'
      category: clean
      when: {shows: '[Ff]ile truncated'}
    - id: other-platform
      text: >-
        Build from a clean tree: `{file}` may be left from a build for another platform or compiler.
      category: clean
      when: {name: {file: '.*\.o(?:bj)?'}, shows: 'format not recognized|unknown file type'}
    - id: lfs
      text: >-
        For a file that came with the repository, run `git lfs pull`: it may be only a pointer.
      when: {shows: 'treating as linker script'}
    - id: matching-library
      text: Get a `{file}` that was built for this system and CPU.
      guess: true
  clean: true
  examples:
    - 'obj/grid.o: file not recognized: file truncated'
    - '/usr/bin/ld:vendor/libscan.so: file format not recognized; treating as linker script'
    - 'ld.lld: error: obj/grid.o: unknown file type'

- id: link.archive-index
  kind: link-error
  match:
    - 'archive has no index; run ranlib'
    - 'plugin needed to handle lto object'
  title: A static library has no usable symbol index
  fixes:
    - id: lto-archiver
      text: >-
        Archive with the compiler's own tools: `AR=gcc-ar RANLIB=gcc-ranlib` (`llvm-ar` and
        `llvm-ranlib` for Clang).
      when: {shows: '-flto|lto object'}
      action: {env: {AR: gcc-ar, RANLIB: gcc-ranlib}}
    - id: target-archiver
      text: "Set `AR` and `RANLIB` to the target's tools: the host's can't index its objects."
      when: {shows: '--host[= ]|TOOLCHAIN_FILE|(?i:cross.?compil|android|mingw|wasm)'}
    - id: ranlib
      text: Run the toolchain's `ranlib` on the library that the error names.
  clean: true
  examples:
    - '/usr/bin/ld: libtiles.a: error adding symbols: archive has no index; run ranlib to add one'
    - 'ar: grid.o: plugin needed to handle lto object'

- id: link.lto-version
  kind: version-mismatch
  match:
    - 'bytecode stream .*generated with (?:LTO version|GCC compiler older)'
    - '(?:Invalid record|Unknown attribute kind \(\d+\)|Invalid value|Opaque pointers are only supported[^(]*) \(Producer: \W'
  title: Objects were compiled for LTO by another compiler version
  fixes:
    - id: one-compiler
      text: >-
        Rebuild all objects and static libraries with the compiler that links them, and use that
        compiler's own linker plugin or `lld`.
      category: version
    - id: no-lto
      text: >-
        Turn LTO off (`-fno-lto`, `-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF`) where the library is
        built.
  clean: true
  examples:
    - "lto1: fatal error: bytecode stream in file 'libtiles.a' generated with LTO version 11.2 instead of the expected 12.0"
    - "ld.lld: error: grid.o: Unknown attribute kind (86) (Producer: 'LLVM17.0.6' Reader: 'LLVM 14.0.0')"

- id: link.missing-lto-plugin
  kind: missing-dependency
  owner: environment
  match: 'LLVMgold\.so: (?:error loading plugin|could not load plugin|cannot open shared object)'
  title: Clang's LTO plugin for the GNU linker is missing
  fixes:
    - id: lld
      text: >-
        Link with lld, which needs no plugin: install it with {'lld'|install}, and build with
        {'-fuse-ld=lld'|ldflags}.
      action: {packages: lld, env: {LDFLAGS: -fuse-ld=lld}}
    - id: no-lto
      text: Build without `-flto`.
      step: []
  examples:
    - '/usr/bin/ld: /usr/lib/llvm/lib/LLVMgold.so: error loading plugin: /usr/lib/llvm/lib/LLVMgold.so: cannot open shared object file: No such file or directory'

- id: link.version-script-symbol
  kind: link-error
  match: 'version script assignment of \W\w+\W to symbol \W(?P<symbol>\w+)\W failed'
  unless: 'warning:'
  title: A version script names symbols that aren't defined
  explain: Recent lld (NDK r26, LLVM 17) treats that as an error; older linkers let it pass.
  fixes:
    - id: allow
      text: Build with {'-Wl,--undefined-version'|ldflags}.
      action: {env: {LDFLAGS: '-Wl,--undefined-version'}}
    - id: remove-symbol
      text: >-
        To fix the source, remove `{symbol}` from the version script for builds that don't define
        it.
      category: patch
  examples:
    - "ld.lld: error: version script assignment of 'global' to symbol 'tile_debug' failed: symbol not defined"
  counter_examples:
    - "ld.lld: warning: version script assignment of 'global' to symbol 'tile_debug' failed: symbol not defined"

- id: link.out-of-memory
  kind: resources
  owner: environment
  match:
    - 'ld terminated with signal 9'
    - '(?:ld|ld\.\w+)(?:\.exe)?: .*(?:[Mm]emory exhausted|out of memory|Cannot allocate memory)'
  title: The linker ran out of memory
  fixes:
    - id: one-job
      text: >-
        Link one target at a time (`-j1`), and give the machine or container more memory or swap.
    - id: less-to-link
      text: >-
        Build without debug information and LTO, or link with `-fuse-ld=lld`, which needs less
        memory than GNU ld.
      step: []
  examples:
    - 'collect2: fatal error: ld terminated with signal 9 [Killed]'
    - '/usr/bin/ld: final link failed: memory exhausted'

- id: link.crash
  kind: tool-crash
  match:
    - 'ld terminated with signal (?:11|6)\b'
    - 'ld: (?:BFD .*)?internal error,? (?:in|aborting)'
    - 'ld\.gold: internal error in'
  title: The linker crashed
  fixes:
    - id: other-linker
      text: >-
        Link with another linker: install {'lld'|install}, and build with {'-fuse-ld=lld'|ldflags}.
      category: version
      action: quoted
    - id: no-lto
      text: Build without `-flto`.
      step: []
      when: {shows: '-flto|\.ltrans'}
  examples:
    - 'collect2: fatal error: ld terminated with signal 11 [Segmentation fault], core dumped'
    - '/usr/bin/ld: BFD (GNU Binutils) 2.30 internal error, aborting at merge.c:908 in _bfd_merged_section_offset'
    - '/usr/bin/ld.gold: internal error in relocate, at x86_64.cc:3670'

- id: link.apple-linker-assertion
  kind: tool-crash
  match:
    - 'ld: Assertion failed: \('
    - ' ld::AtomPlacement::findAtom\('
  title: Apple's linker crashed
  fixes:
    - id: classic-linker
      text: "On Xcode 15 or 16, use the previous linker: build with {'-Wl,-ld_classic'|ldflags}."
    - id: newer-xcode
      text: 'Update Xcode: the linker that arrived in Xcode 15 had many such bugs.'
      category: version
  examples:
    - 'ld: Assertion failed: (resultIndex < sectData.atoms.size()), function findAtom, file Relocations.cpp, line 1336.'
    - '1  0x1029f7f43  ld::AtomPlacement::findAtom(unsigned char, unsigned long long, ld::AtomPlacement::AtomLoc const*&, long long&) const + 1411'

- id: link.old-linker-new-sdk
  kind: version-mismatch
  owner: environment
  match: 'unsupported tapi file type'
  title: The linker is older than the macOS SDK
  fixes:
    - id: apple-linker
      text: >-
        Use Apple's own linker: take conda's or another old `ld` off `PATH` (`conda deactivate`),
        and update the Command Line Tools.
  examples:
    - "ld: unsupported tapi file type '!tapi-tbd' in YAML file '/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/lib/libSystem.tbd' for architecture x86_64"

- id: link.output-locked
  kind: filesystem
  owner: environment
  match: '(?:cannot open output file|failed to write output) \W?(?P<file>\S+?)\W?: (?:[Pp]ermission denied|Text file busy)'
  title: The linker can't replace its output file
  fixes:
    - id: stop-program
      text: Close the running `{file|basename}`, then build again.
      when: {shows: '\.(?:exe|dll)\W*: [Pp]ermission denied|Text file busy'}
    - id: own-folder
      text: >-
        An earlier build under `sudo` may own the files: run `sudo chown -R "$USER" .` in the source
        folder.
      when: {os: [linux, macos]}
  examples:
    - 'ld.exe: cannot open output file viewer.exe: Permission denied'

- id: link.region-overflow
  kind: link-error
  match:
    - 'region \W(?P<region>\w+)\W overflowed by \d+ bytes'
    - 'section \W\S+\W will not fit in region \W(?P<region>\w+)'
  subject: region
  title: The program doesn't fit the target's memory
  fixes:
    - id: smaller
      text: >-
        Shrink it: build in release mode, with `-Os -ffunction-sections -fdata-sections
        -Wl,--gc-sections`, and with fewer features or smaller buffers.
    - id: board
      text: Check that the right board and linker script are selected.
      guess: true
  examples:
    - "arm-none-eabi-ld: region `FLASH' overflowed by 2312 bytes"
    - "arm-none-eabi-ld: blink.elf section `.bss' will not fit in region `RAM'"

- id: link.too-many-exports
  kind: link-error
  match:
    - 'export ordinal too large'
    - 'too many exported symbols \('
  title: A Windows DLL exports more than 65,535 symbols
  fixes:
    - id: static
      text: >-
        Build the library as a static one, or in release mode. To fix the source, export only the
        API and link with `-Wl,--exclude-all-symbols`.
      step: []
  examples:
    - 'ld.exe: error: export ordinal too large: 70412'
    - 'ld.lld: error: too many exported symbols (got 70412, max 65535)'

- id: link.error
  role: generic
  kind: link-error
  match:
    - '\b(?:ld|ld\.\w+|lld|lld-link|ld64\.lld|wasm-ld|mold|gold|nvlink)(?:\.exe)?\s*: (?:fatal error|fatal|error)\s*: '
    - '\bld(?:\.\w+)?: (?:cannot |can''t |illegal |file not found|invalid |in section|entry point|malformed|read-only segment)'
    - '(?:hidden symbol .* is referenced by DSO|defined in discarded section|dangerous relocation|unresolvable R_\w+ relocation)'
  examples:
    - 'ld.lld: error: section .data load address range overlaps with .text'
    - 'ld: file not found: build/libtiles.dylib'
    - "/usr/bin/ld: viewer: hidden symbol `grid_size' in libtiles.a(grid.o) is referenced by DSO"

- id: link.failed
  role: wrapper
  kind: link-error
  match:
    - 'collect2(?:\.exe)?: (?:error: )?ld returned \d+ exit status'
    - '[Ll]inker command failed (?:with exit code|due to signal)'
    - 'ld: symbol\(s\) not found'
    - 'ld: \d+ duplicate symbols?'
    - 'final link failed: (?:[Bb]ad value|[Nn]onrepresentable section)'
    - 'lto-wrapper(?: failed|: fatal error: )'
    - 'error adding symbols: (?:DSO missing from command line|[Bb]ad value)'
    - 'more undefined references to .* follow'
    - 'too many errors emitted, stopping now'
  examples:
    - 'collect2: error: ld returned 1 exit status'
    - 'clang: error: linker command failed with exit code 1 (use -v to see invocation)'
    - 'ld: symbol(s) not found for architecture arm64'
    - 'ld: 2 duplicate symbols for architecture arm64'
    - '/usr/bin/ld: final link failed: bad value'
    - 'lto-wrapper: fatal error: make returned 2 exit status'
    - '/usr/bin/ld: /lib/libz.so.1: error adding symbols: DSO missing from command line'
    - "main.c:(.text+0x9a): more undefined references to `draw' follow"
    - 'fatal error: too many errors emitted, stopping now [-ferror-limit=]'

- id: link.warning
  role: decoy
  match:
    - '\b(?:ld|ld\.\w+|lld|ranlib|libtool)(?:\.exe)?: warning'
    - 'skipping incompatible \S+ when searching for'
    - 'ranlib: file: .* has no symbols'
    - '>>> (?:referenced by|defined (?:at|in)) '
  unless: 'attempting to link with file built for|required architecture'
  examples:
    - '/usr/bin/ld: warning: boot.o: missing .note.GNU-stack section implies executable stack'
    - '/usr/bin/ld: skipping incompatible /usr/lib/libz.so when searching for -lz'
    - 'ranlib: file: libtiles.a(empty.o) has no symbols'
    - '>>> referenced by main.c:12'
  counter_examples:
    - "ld: warning: ignoring file 'libzstd.dylib': found architecture 'x86_64', required architecture 'arm64'"
