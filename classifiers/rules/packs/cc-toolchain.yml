# gcc and clang: flags, the toolchain itself, crashes, and lines that aren't the cause.

- id: cc.killed
  kind: resources
  owner: environment
  match:
    - '(?:internal compiler error|fatal error): (?:Killed|Getötet|已杀死)'
    - 'error: unable to execute command: Killed'
    - '(?:cc1plus|cc1|lto1|f951)(?:\.exe)?: out of memory allocating'
    - 'virtual memory exhausted'
    - 'LLVM ERROR: out of memory'
    - 'nvcc error\s*: \W\w+\W died due to signal 9'
  title: The compiler ran out of memory
  explain: Parallel C++ jobs can take 2 GB each, or more.
  fixes:
    - id: 64-bit-compiler
      text: >-
        A 32-bit compiler gets only 2 GB on Windows, however much the machine has. Use a 64-bit one,
        which can build for 32 bits too, or compile that file with `-O1` and without `-g`.
      step: []
      when: {shows: 'cc1(?:plus)?\.exe: out of memory allocating'}
    - id: fewer-jobs
      text: Limit Bazel with `--jobs=2`.
      when: {tool: bazel}
      action: {flags: --jobs=2}
    - id: fewer-jobs
      text: >-
        Compile one file at a time: pass `-j1` in place of any other `-j`. Where a script starts the
        build, `export MAX_JOBS=1 CMAKE_BUILD_PARALLEL_LEVEL=1 CARGO_BUILD_JOBS=1`.
      when: {not_tool: bazel}
      tried: '-j ?1\b|(?i)single.thread'
      action: {env: {MAKEFLAGS: -j1, CMAKE_BUILD_PARALLEL_LEVEL: '1', MAX_JOBS: '1'}}
    - id: more-memory
      text: >-
        Raise the memory limit of Docker Desktop or of the virtual machine that runs the container,
        to 8 GB or more.
      when: {tool: docker}
    - id: more-memory
      text: >-
        Raise `memory` and `swap` under `[wsl2]` in `%UserProfile%\.wslconfig`, then run `wsl
        --shutdown`.
      step: []
      when: {os: wsl, not_tool: docker}
    - id: swap
      text: >-
        Add memory, or swap. On Linux: `sudo fallocate -l 4G /swap4g && sudo chmod 600 /swap4g &&
        sudo mkswap /swap4g && sudo swapon /swap4g`.
      when: {not_tool: [docker, msvc, mingw, xcode]}
  examples:
    - |
      c++: fatal error: Killed signal terminated program cc1plus
      compilation terminated.
    - 'g++: internal compiler error: Killed (program cc1plus)'
    - 'clang: error: unable to execute command: Killed'
    - 'cc1plus: out of memory allocating 65536 bytes after a total of 2101248 bytes'
    - 'virtual memory exhausted: Cannot allocate memory'
    - 'LLVM ERROR: out of memory'
    - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"

- id: cc.internal-error
  kind: tool-crash
  match: '(?:\.(?:c|cc|cpp|cxx|h|hh|hpp|inl|ipp|tcc|cu|[fF]\d*):\d+(?::\d+)?|cc1\w*|lto1|f951|g\+\+|gcc|c\+\+|/c\+\+/[\w./]+:\d+:\d+): internal compiler error: (?P<what>.+)'
  unless: 'Killed|Getötet'
  subject: what
  title: The compiler crashed
  explain: That is a fault of the compiler or of the machine, whatever the code does.
  fixes:
    - id: other-compiler
      text: Build with another major version of GCC, or with Clang.
      category: version
      action: {tools: {clang: ''}}
    - id: one-job
      text: >-
        Where it crashes at another place each time, suspect memory or overheating, and build with
        `-j1`.
      guess: true
  versions: gcc
  examples:
    - 'src/grid.cpp:212:1: internal compiler error: in expand_expr_real_1, at expr.cc:10586'
  counter_examples:
    - 'g++: internal compiler error: Killed (program cc1plus)'

- id: cc.clang-crash
  kind: tool-crash
  match:
    - 'clang frontend command failed (?:due to signal|with exit code)'
    - 'error: unable to execute command: (?:Segmentation fault|Abort|Illegal instruction|Bus error)'
    - 'fatal error: error in backend: '
  title: Clang crashed
  explain: >-
    That is a bug in the compiler, unless the log also says `Killed`, which means too little memory.
  fixes:
    - id: other-compiler
      text: Build with another major version of Clang.
      category: version
      when: {shows: 'due to signal|Segmentation fault|Abort|exit code 13\d'}
    - id: fewer-jobs
      text: Build with fewer jobs, since Clang also dies when memory runs out.
      guess: true
  versions: clang
  examples:
    - 'clang: error: unable to execute command: Segmentation fault (core dumped)'
    - 'clang: error: clang frontend command failed with exit code 139 (use -v to see invocation)'
    - 'fatal error: error in backend: Cannot select: intrinsic %llvm.x86.aesni.aesenc'

- id: cc.llvm-error
  role: generic
  kind: tool-crash
  match: 'LLVM ERROR: '
  examples:
    - 'LLVM ERROR: Cannot select: intrinsic %llvm.x86.aesni.aesenc'

- id: cc.unknown-standard
  kind: version-mismatch
  owner: environment
  match: 'unrecognized command.line option \W+std=(?P<standard>[\w+]+)'
  subject: standard
  title: The compiler is too old for the language standard
  explain: It doesn't know `-std={standard}`.
  fixes:
    - id: newer-gcc
      text: Use GCC {standard|gcc_for_std} or later, and select it with `CC` and `CXX`.
      category: version
      action: {tools: {gcc: '{standard|gcc_for_std}'}}
    - id: toolset
      text: >-
        Install a newer GCC and enter it: `sudo dnf install gcc-toolset-14`, then `scl enable
        gcc-toolset-14 bash`. On CentOS 7 it is `devtoolset-11`.
      category: version
      when: {os: rhel}
    - id: newer-clang
      text: Use Clang {standard|clang_for_std} or later.
      category: version
      guess: true
      action: {tools: {clang: '{standard|clang_for_std}'}}
  clean: true
  versions: gcc
  needs: {tool: gcc, at_least: '{standard|gcc_for_std}'}
  examples:
    - "g++: error: unrecognized command line option '-std=c++20'; did you mean '-std=c++2a'?"

- id: cc.clang-unknown-standard
  kind: version-mismatch
  owner: environment
  match: 'invalid value \W(?P<standard>(?:c|gnu)[\w+]+)\W in \W-std='
  subject: standard
  title: Clang is too old for the language standard
  explain: It doesn't know `-std={standard}`.
  fixes:
    - id: newer-xcode
      text: Update Xcode or the Command Line Tools.
      category: version
      when: {os: macos}
    - id: newer-clang
      text: Use Clang {standard|clang_for_std} or later, and select it with `CC` and `CXX`.
      category: version
      action: {tools: {clang: '{standard|clang_for_std}'}}
  clean: true
  examples:
    - "error: invalid value 'c++23' in '-std=c++23'"

- id: cc.x86-flag
  kind: platform
  match: '(?:unrecognized command.line option|unsupported option|unknown argument:?) [''‘"“`](?P<flag>-m(?:sse[\d.]*|ssse3|avx\w*|aes|pclmul|fma|f16c|bmi2?|popcnt|mmx|fpmath=sse|64|32))\b'
  subject: flag
  title: An x86 compiler flag is being used for another CPU
  explain: '`{flag}` exists only for x86, and this compiler targets something else, usually Arm.'
  fixes:
    - id: target-cpu
      text: >-
        Tell the build the target's CPU (`CMAKE_SYSTEM_PROCESSOR` for CMake, `--host` for
        `configure`), so that it stops choosing flags for the host.
      step: []
      when: {shows: '--host[= ]|TOOLCHAIN_FILE|(?i:cross.?compil)'}
    - id: remove-flag
      text: >-
        Take `{flag}` out of the build files, or turn off the option that adds it: `git grep -n -e
        {flag}` shows where. Code that uses x86 intrinsics will still need an Arm port.
      category: patch
      step: []
  examples:
    - "cc: error: unrecognized command-line option '-msse4.2'"
    - "clang: error: unsupported option '-mavx2' for target 'arm64-apple-darwin23.1.0'"

- id: cc.arm-flag
  kind: platform
  match: '(?:unrecognized command.line option|unsupported option|unknown argument:?) [''‘"“`](?P<flag>-m(?:fpu=[\w-]*|float-abi=\w*|thumb|arm))'
  subject: flag
  title: A 32-bit Arm flag reached a compiler for another CPU
  explain: Compilers for x86 and for 64-bit Arm both reject `{flag}`.
  fixes:
    - id: remove-flag
      text: >-
        On a 64-bit Arm system, use the project's arm64 (aarch64) target, or remove `{flag}`: NEON
        is always on there.
      step: []
    - id: cross-compiler
      text: >-
        To cross-compile for 32-bit Arm, set `CC=arm-linux-gnueabihf-gcc
        CXX=arm-linux-gnueabihf-g++`.
      when: {shows: '--host[= ]|TOOLCHAIN_FILE|(?i:cross.?compil)'}
  examples:
    - "c++: error: unrecognized command-line option '-mfpu=neon'"

- id: cc.apple-flag
  kind: platform
  match: '(?:gcc|g\+\+|cc|c\+\+)(?:-[\d.]+)?(?:\.exe)?: error: unrecognized command.line option \W(?P<flag>-arch|-stdlib=libc\+\+|-mmacosx-version-min|-fobjc-arc)'
  subject: flag
  title: A flag for Apple's Clang reached GCC
  fixes:
    - id: clang
      text: "Build with Apple's compiler: `export CC=clang CXX=clang++`."
      when: {os: macos, not_tool: bazel}
    - id: remove-flag
      text: >-
        Take `{flag}` out of your flags or the build files, or build with Clang: GCC has no such
        flag.
      category: patch
      step: []
      when: {os: [linux, windows]}
      action: {tools: {clang: ''}}
  examples:
    - "gcc: error: unrecognized command-line option '-arch'"

- id: cc.unknown-cpu
  kind: platform
  match:
    - 'bad value \W+(?P<cpu>[\w.+-]+)\W+ for +\W?-m(?:arch|tune|cpu)='
    - 'unknown value \W(?P<cpu>[\w.+-]+)\W for \W?-m(?:arch|cpu|tune)'
    - 'error: unknown target CPU \W(?P<cpu>[\w.+-]+)'
    - '(?:does not support \W-m(?:arch|cpu)=|unsupported argument \W)(?P<cpu>native)'
    - '(?:unrecognized -march target: |invalid feature modifier .*-march=)(?P<cpu>[\w.+-]+)'
    - 'does not support \W-m(?:arch|cpu)=(?P<cpu>[\w.+-]+)'
  subject: cpu
  title: The compiler doesn't know the requested CPU
  explain: >-
    `{cpu}` belongs to another architecture than the compiler targets, or is newer than the
    compiler.
  fixes:
    - id: apple-cpu
      text: >-
        Replace `-march=native` in the build files with `-mcpu=apple-m1`, or update to Xcode 15,
        whose Clang takes it.
      category: patch
      step: []
      when: {name: {cpu: native}, os: macos}
    - id: no-native
      text: >-
        Turn off the project's "native" option, or name the CPU: this compiler can't detect it.
      step: []
      when: {name: {cpu: native}, os: [linux, windows]}
    - id: cross-compiler
      text: >-
        To build for Arm on an x86 machine, use a cross compiler: {'aarch64-linux-gnu-g++'|install},
        and point `CC` and `CXX` at it.
      when: {name: {cpu: 'armv[89].*'}, os: linux, shows: 'bad value \W+armv'}
    - id: newer-gcc
      text: 'Use GCC 11 or Clang 12, or later: they brought the `x86-64-v2` to `v4` levels.'
      category: version
      when: {name: {cpu: 'x86-64-v\d'}, shows: 'bad value|x86_64'}
      action: {tools: {gcc: '11'}}
    - id: newer-gcc
      text: >-
        Use a compiler that is newer than the CPU, or replace `{cpu}` with `x86-64` in the flags.
      category: version
      when: {name: {cpu: 'znver\d|\w+lake\S*|\w+rapids|skylake\S*'}}
    - id: no-x86
      text: >-
        The build asks for x86 on another CPU: take `-march={cpu}` out of the build files, or set
        the project's architecture option.
      category: patch
      step: []
      when: {name: {cpu: 'x86[-_]64|core2|nocona'}}
  examples:
    - "cc1: error: bad value 'armv8-a' for '-march=' switch"
    - "clang: error: the clang compiler does not support '-march=core2'"
    - "cc1: error: unknown value 'cortex-a76' for '-mcpu'"
    - "error: unknown target CPU 'x86-64'"
    - "clang: error: the clang compiler does not support '-march=native'"
    - "cc1: error: invalid feature modifier 'sme' in '-march=armv9-a+sme'"

- id: cc.msvc-flag
  kind: build-config
  match:
    - '(?:\+\+|cc|clang)\S*: error: (?P<flag>/(?:W[0-4X]|EHs\w*|MP|M[DT]d?|O[12dx]|bigobj|utf-8|wd\d+|permissive-|(?:std|Zc|arch):[\w+-]+|FI\S+)): (?:No such file|linker input file not found)'
    - 'clang(?:\+\+)?(?:-\d+)?(?:\.exe)?: error: no such file or directory: ''(?P<flag>/(?:W[0-4X]|EHs\w*|MP|M[DT]d?|O[12dx]|bigobj|utf-8|wd\d+|permissive-|(?:std|Zc|arch):[\w+-]+))'''
  subject: flag
  title: A flag for Microsoft's compiler was passed to GCC or Clang
  fixes:
    - id: msvc
      text: >-
        Build with MSVC, from a Developer Command Prompt: the build files assume it on Windows.
      when: {os: windows}
    - id: guard-flag
      text: 'Add `{flag}` only for MSVC in the build files: `if(MSVC)` in CMake, not `if(WIN32)`.'
      category: patch
      step: []
  examples:
    - 'g++: error: /EHsc: No such file or directory'
    - 'clang++: error: no such file or directory: ''/W4'''

- id: cc.unknown-flag
  kind: version-mismatch
  match:
    - 'error: unrecognized command.line option [''‘"“`](?P<flag>-[\w+=,.-]+)'
    - 'clang\S*: error: (?:unknown argument:?|unsupported option) \W(?P<flag>-[\w+=,.-]+)'
    - 'error: unknown warning option \W(?P<flag>-[\w+=-]+)'
    - 'error: \W?(?P<flag>-W[\w=+-]+)\W?: no option'
  unless:
    - '\W-(?:std=|m(?:sse|ssse|avx|aes|pclmul|fma|f16c|bmi|popcnt|fpu|float-abi|thumb|64|32)|fopenmp\W|framework|arch\W|stdlib=)'
    - '\W-(?:G\W|fno-canonical-system-headers)'
  subject: flag
  title: The compiler doesn't know a flag
  explain: '`{flag}` is meant for a newer version, or for the other of GCC and Clang.'
  fixes:
    - id: newer-gcc
      text: Use GCC 4.9 or later, which brought `{flag}`.
      category: version
      when: {name: {flag: '-fstack-protector-strong|-fdiagnostics-color.*|-Wdate-time'}}
      action: {tools: {gcc: '4.9'}}
    - id: newer-gcc
      text: Use GCC 8 or later, which brought `{flag}`.
      category: version
      when:
        name: {flag: '-fcf-protection.*|-fstack-clash-protection|-f(?:file|macro)-prefix-map.*'}
        shows: 'unrecognized command'
      action: {tools: {gcc: '8'}}
    - id: clang
      text: "`{flag}` is Clang's: install it, and build with `CC=clang CXX=clang++`."
      category: version
      when:
        name: {flag: '-fcolor-diagnostics|-Qunused-arguments|-Weverything|-Wthread-safety.*|-Wshorten-64-to-32|-flto=thin|--target=.*|-ferror-limit.*|-fblocks'}
      action: {tools: {clang: ''}}
    - id: newer-gfortran
      text: '`{flag}` came with gfortran 10: use that or later, or leave the flag out.'
      category: version
      step: []
      when: {name: {flag: '-fallow-(?:argument-mismatch|invalid-boz)'}}
    - id: remove-warning
      text: >-
        Take `{flag}` out of the build files. It only controls a warning, so the program stays the
        same.
      category: patch
      step: []
      when: {name: {flag: '-W[a-z][a-z].*'}}
    - id: unset-flags
      text: 'Run `unset CFLAGS CXXFLAGS`, in case the flag comes from there: conda sets both.'
      guess: true
      when: {os: [linux, macos], not_tool: bazel}
      action: quoted
  versions: [gcc, clang]
  examples:
    - "gcc: error: unrecognized command-line option '-fcolor-diagnostics'"
    - "clang: error: unknown argument: '-fno-tree-loop-vectorize'"
    - "error: unknown warning option '-Wno-maybe-uninitialized' [-Werror,-Wunknown-warning-option]"
    - "cc1plus: error: '-Werror=range-loop-analysis': no option '-Wrange-loop-analysis'"
  counter_examples:
    - "cc: error: unrecognized command-line option '-msse2'"

- id: cc.missing-cxx
  kind: missing-dependency
  owner: environment
  match: '(?:error trying to exec|cannot execute) \W(?:cc1plus)\W'
  title: The C++ compiler isn't installed for this GCC
  fixes:
    - id: install
      text: "Install it: {'g++'|install}."
      action: {packages: g++}
    - id: matching-version
      text: >-
        Install the `g++` of the very version that `gcc` is: `sudo apt install g++-$(gcc
        -dumpversion)`.
      category: install
      when: {os: debian}
  examples:
    - "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"

- id: cc.missing-part
  kind: missing-dependency
  owner: environment
  match:
    - '(?:error trying to exec|cannot execute) \W(?P<command>cc1|as|cc1obj|f951|lto1)\W'
    - 'unable to execute command: Executable "(?P<command>[\w.+-]+)" doesn''t exist'
  subject: command
  title: A part of the compiler is missing
  explain: The driver can't start `{command}`.
  fixes:
    - id: binutils
      text: >-
        Install the `binutils` package, or the target's in a cross build, and keep its `bin` folder
        on `PATH`.
      category: install
      when: {name: {command: 'as|ld'}}
    - id: gfortran
      text: "Install the Fortran compiler: {'gfortran'|install}."
      when: {name: {command: f951}}
      action: quoted
    - id: objc
      text: >-
        Install GCC's Objective-C compiler: `gobjc` on Debian and Ubuntu, `gcc-objc` on Fedora.
      category: install
      when: {name: {command: cc1obj}}
      action: {packages: gobjc}
    - id: reinstall
      text: >-
        Reinstall this GCC, whose driver has lost its own programs. `which -a gcc` shows whether a
        stray copy comes first.
      category: install
      step: []
      when: {name: {command: 'cc1|lto1'}}
  examples:
    - "gcc: fatal error: cannot execute 'as': execvp: No such file or directory"
    - 'clang: error: unable to execute command: Executable "ld" doesn''t exist!'

- id: cc.target-feature
  kind: compile-error
  match:
    - 'inlining failed in call to \W?always_inline.*target specific option mismatch'
    - 'always_inline function \W\w+\W requires target feature \W(?P<feature>[\w.]+)'
  title: The code uses CPU instructions that the flags don't enable
  fixes:
    - id: arm-crypto
      text: >-
        Build with {'-march=armv8-a+crypto'|ccflags}, on a CPU that has those extensions. The
        Raspberry Pi 3 and 4 don't.
      when: {shows: 'always_inline.*\bv(?:aes|sha|mull_p64)'}
      action: quoted
    - id: neon
      text: On 32-bit Arm, build with {'-mfpu=neon'|ccflags}.
      when: {shows: 'arm-\w*linux\w*-gnueabi|armv7|armhf'}
      action: quoted
    - id: native
      text: Build with {'-march=native'|ccflags}, which turns on all that this CPU has.
      when: {shows: 'always_inline.*\W_mm\d*_'}
      action: quoted
    - id: no-simd
      text: Turn off the project's SIMD option, for a CPU that lacks them.
      guess: true
  examples:
    - "smmintrin.h:326:1: error: inlining failed in call to 'always_inline' '_mm_mullo_epi32': target specific option mismatch"
    - "blur.c:18:12: error: always_inline function '_mm_shuffle_epi8' requires target feature 'ssse3', but would be inlined into function 'blur' that is compiled without support for 'ssse3'"

- id: cc.stale-precompiled-header
  kind: build-config
  owner: environment
  match:
    - 'has been modified since the (?:precompiled header|module file|AST file)'
    - 'error: PCH file (?:uses an? (?:older|newer)|built from a different|was compiled with)'
    - 'error C1853: '
  title: A precompiled header is out of date
  fixes:
    - id: clean
      text: 'Delete the build folder and build again. With ccache, empty it too: `ccache -C`.'
      category: clean
  clean: true
  examples:
    - "fatal error: file '/usr/include/stdio.h' has been modified since the precompiled header 'pch.h.pch' was built"
    - 'error: PCH file built from a different branch ((clang-1500.1.0)) than the compiler ((clang-1600.0.26))'
    - "grid.cpp(1): fatal error C1853: 'viewer.pch' precompiled header file is from a different version of the compiler"

- id: cc.mingw-threads
  kind: build-config
  owner: environment
  match: 'error: \W(?:mutex|thread|condition_variable)\W in namespace \Wstd\W does not name a type'
  near: '(?i)mingw'
  title: This MinGW has no `std::thread` or `std::mutex`
  explain: Before GCC 13, only MinGW's `posix` thread model has them.
  fixes:
    - id: posix-threads
      text: >-
        Use the `-posix` compilers: `sudo update-alternatives --set x86_64-w64-mingw32-g++
        /usr/bin/x86_64-w64-mingw32-g++-posix`, and the same for `gcc`.
      when: {shows: 'w64-mingw32'}
    - id: msys2
      text: Use MSYS2's MinGW-w64 toolchain, which has the `posix` model.
      category: version
      when: {os: windows}
  clean: true
  examples:
    - |
      x86_64-w64-mingw32-g++ -c pool.cpp
      pool.h:14:8: error: 'mutex' in namespace 'std' does not name a type

- id: cc.shadowed-sdk-header
  kind: build-config
  owner: environment
  match: '/usr/include/sys/resource\.h:\d+:\d+: error: unknown type name \Wuint(?:8|64)_t\W'
  title: A stray header hides one of the macOS SDK's own
  fixes:
    - id: move-header
      text: >-
        Look for an old `stdint.h` in `/usr/local/include` (`brew doctor` lists such files), and
        move it away. Unset `CPATH` too.
      step: []
  examples:
    - '/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/sys/resource.h:203:2: error: unknown type name ''uint8_t'''

- id: cc.hidden-bsd-types
  kind: compile-error
  match: '\.sdk/usr/include/\S+ (?:fatal )?error: unknown type name \Wu_(?:int|char|short|long)\W'
  title: A macOS header needs BSD types, which `_POSIX_C_SOURCE` or `_XOPEN_SOURCE` hides
  fixes:
    - id: darwin-source
      text: Build with {'-D_DARWIN_C_SOURCE'|ccflags}.
  examples:
    - '/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/sys/ucred.h:101:2: error: unknown type name ''u_int'''

- id: cc.compiler-older-than-sdk
  kind: version-mismatch
  owner: environment
  match:
    - '\.sdk/usr/include/\S+ error: missing binary operator before token'
    - '/include-fixed/\S+ error: \WFILE\W does not name a type'
  near: '\.sdk/|apple-darwin'
  title: This GCC was built for another macOS SDK
  fixes:
    - id: reinstall-gcc
      text: Update or reinstall it (`brew reinstall gcc`), or build with Apple's `clang`.
      category: version
  clean: true
  examples:
    - '/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/Availability.h:210:22: error: missing binary operator before token "("'
    - "/opt/gcc/lib/gcc/aarch64-apple-darwin23/14/include-fixed/stdio.h:83:8: error: 'FILE' does not name a type"

- id: cc.sdk-mismatch
  kind: version-mismatch
  owner: environment
  match: 'MacOSX[\d.]*\.sdk/usr/include/\S+ error: (?:Unsupported architecture|architecture not supported|#error (?:Unsupported architecture|architecture not supported))'
  title: The build targets an architecture that this macOS SDK doesn't support
  fixes:
    - id: archflags
      text: >-
        Name the architecture: `export ARCHFLAGS="-arch $(uname -m)"`. An old Python or build script
        may be adding `-arch i386` or `-arch ppc`; updating it also ends this.
  clean: true
  examples:
    - '/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/sys/cdefs.h:807:2: error: Unsupported architecture'

- id: cc.shadowed-math-header
  kind: build-config
  owner: environment
  match:
    - 'cmath:\d+:\d+: error: no member named \W(?:signbit|fpclassify|isfinite|isinf|isnan)\W in the global namespace'
    - 'error: (?:#error )?<c\w+> tried including <\w+\.h> but didn''t find libc\+\+''s'
  title: The C library's headers come before libc++'s on the include path
  fixes:
    - id: one-sdk
      text: >-
        Use one SDK throughout: configure with `-DCMAKE_OSX_SYSROOT="$(xcrun --show-sdk-path)"`.
      when: {os: macos, tool: cmake}
    - id: unset-paths
      text: >-
        Run `unset CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH`, and remove any `-I` or `-isystem` that
        names an SDK's `usr/include`.
  clean: true
  examples:
    - "include/c++/v1/cmath:321:9: error: no member named 'signbit' in the global namespace"
    - "include/c++/v1/cstddef:46:5: error: <cstddef> tried including <stddef.h> but didn't find libc++'s <stddef.h> header."

- id: cc.driver-error
  role: generic
  kind: build-config
  match: '\b(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+|cc1|cc1plus)(?:-[\d.]+)?(?:\.exe)?: (?:fatal )?error: '
  examples:
    - "gcc: error: missing argument to '-march='"

- id: cc.failed
  role: wrapper
  match:
    - 'compilation terminated\.'
    - '\b\d+ errors? generated'
    - '(?:all|some) warnings being treated as errors'
    - '(?:gcc|g\+\+|cc|c\+\+|clang\+*): (?:fatal )?error: no input files'
    - 'Please submit a (?:full )?bug report|PLEASE submit a bug report'
    - 'confused by earlier errors, bailing out'
  examples:
    - 'cc1plus: all warnings being treated as errors'
    - 3 errors generated.
    - 'compilation terminated.'
    - 'gcc: fatal error: no input files'
    - 'Please submit a full bug report, with preprocessed source.'
    - 'src/grid.cpp:40: confused by earlier errors, bailing out'

- id: cc.warning
  role: decoy
  match:
    - '\.\w+:\d+(?::\d+)?: (?:warning|note|remark): '
    - '\b(?:cc1|cc1plus|clang|clang\+\+|gcc|g\+\+): (?:warning|note): '
  unless: '\berror(?: \w+)?: '
  examples:
    - "src/io.c:41:9: warning: unused variable 'error' [-Wunused-variable]"
    - "clang: warning: argument unused during compilation: '-pthread'"
  counter_examples:
    - "src/io.c:3:2: warning: retry follows; src/io.c:9:1: error: expected ';'"

- id: cc.context
  role: decoy
  match:
    - 'In file included from \S+:\d+'
    - ': In (?:member |static member |lambda )?(?:function|constructor|destructor|instantiation of)\b'
    - ':\d+:\s+required (?:from|by) '
    - '^\d+ \|(?: |$)'
  unless: 'undefined reference|\berror: '
  examples:
    - In file included from src/error.h:3,
    - 41 |     int error = read_all(fd);
    - "src/grid.cpp: In member function 'void Grid::error()':"
    - 'src/grid.cpp:31:12:   required from here'
  counter_examples:
    - "main.o: In function `main': undefined reference to `draw'"

- id: cc.probe
  role: decoy
  match:
    - '\bconftest\.(?:c|cpp|cc)\b'
    - '\b(?:CheckSymbolExists|CheckFunctionExists|CheckIncludeFiles?|CheckTypeSize)\.(?:c|cxx)\b'
    - '\b_configtest\.c\b'
    - '\b(?:conftest|Check(?:Symbol|Function)Exists)\.\w+:.*(?:undefined reference to|fatal error: \S+ No such file or directory|error: implicit declaration of function)'
  examples:
    - 'conftest.c:11:10: fatal error: ac_nonexistent.h: No such file or directory'
    - "CheckSymbolExists.c:(.text+0x1b): undefined reference to `pthread_create'"
    - "_configtest.c:1:5: warning: conflicting types for built-in function 'exp'"
