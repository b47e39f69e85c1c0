# gcc and clang: headers that can't be found, or that are the wrong ones.

- id: cc.python-header
  kind: missing-dependency
  owner: environment
  match: '(?:error: |include file: )\W?(?:Python|pyconfig)\.h\W?(?:: No such file| file not found)'
  title: Python's development headers aren't installed
  explain: Building a C extension needs `Python.h` for the very interpreter that runs the build.
  fixes:
    - id: python-dev
      text: 'Install the headers of this very Python: `sudo apt install python{python|minor}-dev`.'
      category: install
      when: {os: debian}
    - id: install
      text: "Install them: {'Python.h'|install}."
      action: {packages: python3-dev}
    - id: include-path
      text: >-
        This Python comes with its headers, and the build looks elsewhere: `export CPATH="$(python
        -c 'import sysconfig; print(sysconfig.get_path("include"))')"`.
      when:
        shows: 'uv[/\\]python[/\\]cpython-|\.pyenv/versions|conda\d?/envs'
        os: [linux, macos]
        not_tool: bazel
  examples:
    - 'src/speedups.c:1:10: fatal error: Python.h: No such file or directory'

- id: cc.numpy-header
  kind: missing-dependency
  match: '(?:error: |include file: )\W?(?P<file>numpy/\w+\.h)\W?(?:: No such file| file not found)'
  title: NumPy's headers aren't on the include path
  fixes:
    - id: include-path
      text: >-
        Install NumPy for the Python that runs the build, and add its headers: `export
        CPATH="$(python -c 'import numpy; print(numpy.get_include())')"`.
      when: {not_tool: [bazel, msvc]}
    - id: include-dirs
      text: >-
        To fix the build files, put `numpy.get_include()` in `include_dirs` and `numpy` in the build
        requirements.
      category: patch
  examples:
    - 'fast.c:12:10: fatal error: numpy/arrayobject.h: No such file or directory'

- id: cc.moved-python-header
  kind: version-mismatch
  match: '(?:error: |include file: )\W?(?P<file>longintrepr\.h|pgenheaders\.h|eval\.h)\W?(?:: No such file| file not found)'
  near: '[Pp]ython|PYTHON|\.pyx|wheel'
  subject: file
  title: This C extension is too old for this Python
  explain: It includes `{file}`, a private header that newer Pythons have moved or removed.
  fixes:
    - id: older-python
      text: Use Python 3.10, the last with `{file}` in its old place.
      category: version
      when: {name: {file: longintrepr\.h|eval\.h}}
      action: {tools: {python: '3.10'}}
    - id: older-python
      text: Use Python 3.7, the last that has `{file}`.
      category: version
      when: {name: {file: pgenheaders\.h}}
      action: {tools: {python: '3.7'}}
    - id: newer-package
      text: "Lift the pin on `{built}`: this release's C files predate your Python."
      category: version
    - id: cythonize
      text: Generate the C files again from their `.pyx` sources, with Cython 3.
      category: patch
      guess: true
  examples:
    - |
      gcc -I/usr/include/python3.11 -c fast/_parse.c
      fast/_parse.c:196:12: fatal error: longintrepr.h: No such file or directory

- id: cc.multilib-header
  kind: platform
  owner: environment
  match: 'error: \W?(?:gnu/stubs-(?:32|x32|soft|hard)\.h|bits/libc-header-start\.h|bits/wordsize\.h|asm/errno\.h|bits/c\+\+config\.h)\W?(?:: No such file| file not found)'
  title: The C library's headers for the target architecture aren't installed
  explain: This happens when a 64-bit system builds 32-bit code, or a cross build has no sysroot.
  fixes:
    - id: multilib
      text: For 32-bit x86, run `sudo apt install gcc-multilib g++-multilib`.
      category: install
      when: {os: debian}
      action: {packages: [gcc-multilib, g++-multilib]}
    - id: multilib
      text: For 32-bit x86, run `sudo dnf install glibc-devel.i686 libstdc++-devel.i686`.
      category: install
      when: {os: fedora}
    - id: multilib
      text: >-
        For 32-bit x86, install `gcc-multilib` and `g++-multilib` (Debian, Ubuntu), or
        `glibc-devel.i686` and `libstdc++-devel.i686` (Fedora, RHEL).
      category: install
      when: {shows: '-m32\b|stubs-32'}
      action: {packages: [gcc-multilib, g++-multilib]}
    - id: sysroot
      text: For another architecture, use its cross compiler, or pass its `--sysroot`.
      guess: true
  examples:
    - '/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory'

- id: cc.c-library-header
  kind: missing-dependency
  match: 'error: \W?(?P<file>(?:stdio|stdlib|string|errno|fcntl|limits|assert|ctype|math|time|wchar|inttypes|stdint|signal|features|sys/types|_ctermid|_stdio)\.h)\W?(?:: No such file| file not found)'
  title: The compiler can't find the C library's own headers
  explain: >-
    `{file}` comes with the C library or the SDK, so the toolchain is incomplete or points at the
    wrong sysroot.
  fixes:
    - id: wasi
      text: >-
        Clang has no C library for bare WebAssembly: compile with the WASI SDK's `clang`, or with
        Emscripten.
      when: {shows: '--target[= ]"?wasm32'}
    - id: newlib
      text: >-
        Install the C library for bare-metal Arm: `libnewlib-arm-none-eabi` on Debian and Ubuntu,
        `arm-none-eabi-newlib` on Fedora and Arch.
      category: install
      when: {shows: arm-none-eabi}
      action: {packages: libnewlib-arm-none-eabi}
    - id: sdk
      text: >-
        Run `xcode-select --install`, then `export SDKROOT="$(xcrun --show-sdk-path)"`. A macOS
        upgrade often removes or moves the SDK.
      when: {os: macos}
    - id: musl-dev
      text: "Install the C library's headers: `apk add musl-dev`."
      category: install
      when: {os: alpine}
    - id: toolchain
      text: "Install the whole C toolchain: {'cc'|install}."
      when: {os: linux}
      action: {packages: libc6-dev}
    - id: sysroot
      text: For a cross build, pass the target's `--sysroot`.
      guess: true
  examples:
    - 'hello.c:1:10: fatal error: stdio.h: No such file or directory'

- id: cc.include-next
  kind: build-config
  match: 'include/c\+\+/[\d.]+/(?:cstdlib|cmath|bits/std_abs\.h):\d+:\d+: fatal error: (?:stdlib|math)\.h: No such file'
  title: The system's include directories are searched in the wrong order
  explain: >-
    The header is probably there, but `#include_next` misses it when `/usr/include` is passed with
    `-isystem`.
  fixes:
    - id: no-isystem
      text: Configure with `-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON`.
      when: {tool: cmake}
      action: {flags: -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON}
    - id: no-isystem
      text: Run qmake with `QMAKE_CFLAGS_ISYSTEM=-I`.
      when: {shows: qmake, not_tool: cmake}
      action: {flags: QMAKE_CFLAGS_ISYSTEM=-I}
    - id: unset-path
      text: >-
        Take `/usr/include` out of `CPLUS_INCLUDE_PATH`, and remove any `-isystem /usr/include` from
        the flags.
      step: []
  examples:
    - '/usr/include/c++/11/cstdlib:75:15: fatal error: stdlib.h: No such file or directory'

- id: cc.cxx-library-header
  kind: missing-dependency
  owner: environment
  match: 'error: \W(?P<file>cmath|cstddef|cstdlib|cstdint|cstdio|cstring|cassert|iostream|string|vector|memory|algorithm|utility|limits|map|new|functional|type_traits|atomic|array|exception|stdexcept|future|thread|mutex|chrono|complex|fstream|sstream|set|list|deque|unordered_map|tuple|random|numeric|iterator|climits|cfloat|ctime|cerrno|cctype|iosfwd|typeinfo|initializer_list)\W file not found'
  title: Clang can't find the C++ standard library
  explain: >-
    `<{file}>` is a standard header. Clang borrows these from GCC on Linux, and from the SDK on
    macOS.
  fixes:
    - id: libcxx
      text: >-
        The build asks for LLVM's own library: install it with `sudo apt install libc++-dev
        libc++abi-dev`.
      category: install
      step: []
      when: {os: debian, shows: '-stdlib=libc\+\+'}
      action: {packages: [libc++-dev, libc++abi-dev]}
    - id: libstdcxx
      text: >-
        Clang picks the newest GCC on the system, even one without C++. Install that version's
        library: `sudo apt install libstdc++-$(ls /usr/lib/gcc/$(gcc -dumpmachine) | sort -V | tail
        -1)-dev`.
      category: install
      when: {os: debian}
    - id: libstdcxx
      text: "Install GCC's C++ library: `sudo dnf install gcc-c++ libstdc++-devel`."
      category: install
      when: {os: fedora}
    - id: command-line-tools
      text: >-
        Reinstall the Command Line Tools (`sudo rm -rf /Library/Developer/CommandLineTools`, then
        `xcode-select --install`): an upgrade can leave old C++ headers that hide the SDK's.
      when: {os: macos}
    - id: libstdcxx
      text: >-
        Install the `libstdc++` development package of the GCC that `clang++ -v` prints as "Selected
        GCC installation".
      category: install
      step: []
      when: {shows: '(?i)linux|/home/|/opt/rocm|/usr/lib/llvm'}
  examples:
    - "main.cpp:1:10: fatal error: 'iostream' file not found"

- id: cc.newer-standard-header
  kind: version-mismatch
  owner: environment
  match: 'error: \W?(?P<file>filesystem|optional|variant|string_view|charconv|any|memory_resource|execution|span|concepts|ranges|bit|compare|numbers|coroutine|source_location|format|expected|print|stdatomic\.h)\W?(?:: No such file| file not found)'
  subject: file
  title: The compiler is too old for a standard header
  explain: This toolchain's standard library has no `<{file}>`.
  fixes:
    - id: toolset
      text: >-
        Install a newer GCC and enter it: `sudo dnf install gcc-toolset-14`, then `scl enable
        gcc-toolset-14 bash`. On CentOS 7 it is `devtoolset-11`.
      category: version
      when: {os: rhel}
    - id: newer-compiler
      text: Build with GCC 9 or later (`CC=gcc-9 CXX=g++-9`), or Clang with a library as new.
      category: version
      when:
        name: {file: filesystem|optional|variant|string_view|charconv|any|memory_resource|execution|stdatomic\.h}
      action: {tools: {gcc: '9'}}
    - id: newer-compiler
      text: Build with GCC 11 or later (`CC=gcc-11 CXX=g++-11`), or Clang with a library as new.
      category: version
      when: {name: {file: span|concepts|ranges|bit|compare|numbers|coroutine|source_location}}
      action: {tools: {gcc: '11'}}
    - id: newer-compiler
      text: Build with GCC 13 or later (`CC=gcc-13 CXX=g++-13`), or Clang 17 with libc++.
      category: version
      when: {name: {file: format|expected}}
      action: {tools: {gcc: '13'}}
    - id: newer-compiler
      text: Build with GCC 14 or later, or Clang 18 with libc++.
      category: version
      when: {name: {file: print}}
      action: {tools: {gcc: '14'}}
  clean: true
  examples:
    - 'report.cpp:3:10: fatal error: format: No such file or directory'

- id: cc.x86-intrinsics-header
  kind: platform
  match:
    - 'error: \W?(?P<file>(?:[a-z]mmintrin|mmintrin|x86intrin|cpuid)\.h)\W?(?:: No such file| file not found)'
    - 'error: (?:#error )?"This header is only meant to be used on x86 and x64 architecture"'
  title: x86-only code is being compiled for another CPU
  explain: The code includes x86 intrinsics, which don't exist on Arm or other architectures.
  fixes:
    - id: no-simd
      text: Turn off the project's SSE or AVX option.
      guess: true
    - id: guard-include
      text: >-
        To fix the source, guard the include with `#if defined(__x86_64__) || defined(__i386__)` and
        provide a portable path.
      category: patch
      guess: true
  examples:
    - 'blur.c:4:10: fatal error: immintrin.h: No such file or directory'
    - 'immintrin.h:14:2: error: "This header is only meant to be used on x86 and x64 architecture"'

- id: cc.openmp-header
  kind: missing-dependency
  owner: environment
  match:
    - 'error: \W?omp\.h\W?(?:: No such file| file not found)'
    - 'error: unsupported option \W-fopenmp'
  title: This Clang has no OpenMP support installed
  fixes:
    - id: libomp
      text: >-
        Run `brew install libomp`. Apple's Clang then needs `-Xpreprocessor -fopenmp -I$(brew
        --prefix libomp)/include` to compile and `-L$(brew --prefix libomp)/lib -lomp` to link.
      category: install
      when: {os: macos}
    - id: libomp
      text: "Install LLVM's runtime: `libomp-dev` on Debian and Ubuntu, `libomp-devel` on Fedora."
      category: install
      when: {os: linux}
      action: {packages: libomp-dev}
    - id: llvm-clang
      text: >-
        Build with LLVM's own Clang, which takes `-fopenmp` as it is: `brew install llvm libomp`,
        then `export CC="$(brew --prefix llvm)/bin/clang" CXX="$(brew --prefix llvm)/bin/clang++"`.
      category: version
      when: {shows: 'unsupported option \W-fopenmp'}
  examples:
    - "clang: error: unsupported option '-fopenmp'"
    - "solve.c:2:10: fatal error: 'omp.h' file not found"

- id: cc.jni-header
  kind: missing-dependency
  owner: environment
  match: '(?:error: |include file: )\W?jni(?:_md)?\.h\W?(?:: No such file| file not found)'
  title: The JDK's headers aren't on the include path
  fixes:
    - id: jdk
      text: >-
        Install a full JDK, as a JRE has no headers: {'jni.h'|install}. Point `JAVA_HOME` at it.
      action: {packages: default-jdk}
    - id: include-path
      text: >-
        Add both of the JDK's folders: `export CPATH="$JAVA_HOME/include:$JAVA_HOME/include/linux"`.
      when: {os: linux, not_tool: bazel}
    - id: include-path
      text: >-
        Add both of the JDK's folders: `export
        CPATH="$JAVA_HOME/include:$JAVA_HOME/include/darwin"`.
      when: {os: macos, not_tool: bazel}
  examples:
    - 'bridge.c:1:10: fatal error: jni.h: No such file or directory'

- id: cc.linux-header
  kind: missing-dependency
  match: 'error: \W?(?P<file>linux/(?:limits|types|errno|futex|version|param|netlink|if_\w+|random|input)\.h|asm/(?:types|unistd|socket)\.h)\W?(?:: No such file| file not found)'
  title: Linux's system headers aren't available
  fixes:
    - id: install
      text: "Install them: {'linux/limits.h'|install}."
      action: {packages: linux-libc-dev}
    - id: linux-only
      text: 'This code is written for Linux: build it in a Linux container or virtual machine.'
      when: {os: [macos, windows, freebsd, openbsd, netbsd]}
  examples:
    - 'src/wait.c:9:10: fatal error: linux/futex.h: No such file or directory'

- id: cc.posix-header-on-windows
  kind: platform
  match:
    - 'Cannot open include file: \W(?P<file>unistd\.h|sys/(?:time|socket|mman|wait|ioctl|param|resource|select)\.h|pthread\.h|dirent\.h|dlfcn\.h|termios\.h|arpa/inet\.h|netinet/in\.h|strings\.h|getopt\.h)\W'
    - 'error: \W?(?P<file>sys/(?:socket|mman|wait|ioctl)\.h|termios\.h|arpa/inet\.h|netinet/in\.h)\W?: No such file'
  subject: file
  title: The code needs a POSIX header that Windows doesn't have
  explain: "`{file}` isn't something to install: this code, as configured, is written for Unix."
  fixes:
    - id: wsl
      text: Build it under WSL, where the header exists.
      when: {os: windows}
    - id: guard-include
      text: >-
        To fix the source, guard the include with `#ifndef _WIN32` and use the Windows equivalent.
      category: patch
      guess: true
  examples:
    - 'src\term.c(3): fatal error C1083: Cannot open include file: ''unistd.h'': No such file or directory'
    - 'src/net.c:5:10: fatal error: sys/socket.h: No such file or directory'

- id: cc.linux-only-header
  kind: platform
  match: 'error: \W(?P<file>sys/(?:epoll|inotify|prctl|sendfile|eventfd|timerfd|sysinfo)\.h|malloc\.h|endian\.h|byteswap\.h|bits/stdc\+\+\.h)\W file not found'
  subject: file
  title: The code includes a header that this platform doesn't have
  explain: '`{file}` belongs to Linux or GNU libraries, and is no package to install.'
  fixes:
    - id: stdlib
      text: Replace that include with `#include <stdlib.h>`.
      category: patch
      step: []
      when: {name: {file: malloc\.h}}
    - id: standard-headers
      text: Include the standard headers that the code uses in its place, or build with GCC.
      category: patch
      when: {name: {file: bits/.*}}
    - id: endian
      text: Include `<machine/endian.h>` on macOS, or `<sys/endian.h>` on the BSDs, in its place.
      category: patch
      step: []
      when: {name: {file: endian\.h}}
    - id: linux
      text: >-
        This code uses an interface of Linux's kernel: build it in a Linux container or virtual
        machine.
      when: {name: {file: sys/.*}}
  examples:
    - "loop.c:6:10: fatal error: 'sys/epoll.h' file not found"

- id: cc.cuda-header
  kind: missing-dependency
  match: '(?:error: |include file: )\W?(?P<header>cuda(?:_runtime(?:_api)?|_fp16|_bf16|_profiler_api)?\.h|cublas(?:_v2|Lt)?\.h|cusparse\.h|cusolverDn\.h|curand(?:_kernel)?\.h|cufft\.h|nvrtc\.h|crt/host_(?:config|defines)\.h|nv/target|thrust/\w+\.h)\W?(?:: No such file| file not found)'
  subject: header
  title: The CUDA toolkit's headers aren't on the include path
  explain: >-
    The driver and the runtime libraries don't include `{header}`: it takes the full toolkit.
  fixes:
    - id: conda-toolkit
      text: >-
        Run `conda install -c conda-forge cuda-toolkit`, in the version of your `nvcc`, then `export
        CUDA_HOME=$CONDA_PREFIX CPATH=$CONDA_PREFIX/targets/x86_64-linux/include`.
      category: install
      when: {tool: conda, os: linux, not_tool: bazel}
    - id: devel-image
      text: In Docker, build on a CUDA `devel` image, not `runtime` or `base`.
      when: {tool: docker}
    - id: toolkit
      text: >-
        Install the CUDA toolkit, then `export CUDA_HOME=/usr/local/cuda
        CPATH=/usr/local/cuda/include:$CPATH`.
      category: install
      when: {not_tool: [bazel, msvc]}
    - id: toolkit
      text: Install the full CUDA toolkit, and open a new terminal so that `CUDA_PATH` points to it.
      category: install
      when: {tool: msvc}
  examples:
    - 'kernels.cpp:2:10: fatal error: cuda_runtime.h: No such file or directory'

- id: cc.cudnn-header
  kind: missing-dependency
  owner: environment
  match: '(?:error: |include file: )\W?(?P<header>cudnn(?:_version)?\.h|nccl\.h|NvInfer\.h)\W?(?:: No such file| file not found)'
  subject: header
  title: An NVIDIA library's development files are missing
  explain: >-
    `{header}` isn't part of the CUDA toolkit: cuDNN, NCCL and TensorRT are installed separately.
  fixes:
    - id: cudnn
      text: >-
        Install cuDNN's development package from NVIDIA's repository: `libcudnn9-dev-cuda-12` with
        apt, `libcudnn9-devel-cuda-12` with dnf, ending in your CUDA's major version.
      category: install
      when: {name: {header: cudnn.*}}
    - id: nccl
      text: >-
        Install NCCL's development package from NVIDIA's repository: `libnccl-dev` with apt,
        `libnccl-devel` with dnf.
      category: install
      when: {name: {header: nccl\.h}}
    - id: tensorrt
      text: >-
        Install TensorRT's development package from NVIDIA's repository: `libnvinfer-dev` with apt,
        `libnvinfer-devel` with dnf. Its Python wheels have no headers.
      category: install
      when: {name: {header: NvInfer\.h}}
  examples:
    - 'conv.cpp:5:10: fatal error: cudnn.h: No such file or directory'

- id: cc.asio-io-service
  kind: version-mismatch
  match:
    - 'error: \W?boost/asio/io_service\.hpp\W?(?:: No such file| file not found)'
    - 'error: .*\Wio_service\W (?:in namespace \Wboost::asio\W does not name|is not a member of \Wboost::asio)'
    - 'error: no (?:type|member) named \Wio_service\W in namespace \Wboost::asio'
    - 'error: \Wio_service\W (?:has not been declared|does not name a type)'
    - 'error: unknown type name \Wio_service\W'
    - 'C2039:?\s+\Wio_service\W'
    - 'error: .*(?:\Wfrom_string\W.*boost::asio::ip::address|boost::asio::.*\Wexpires_from_now\W)'
  title: The code uses an Asio API that Boost 1.87 removed
  fixes:
    - id: older-boost
      text: >-
        Build against an older Boost: `brew install boost@1.85`, then configure afresh with
        `-DBOOST_ROOT="$(brew --prefix boost@1.85)"`.
      category: version
      when: {os: macos, tool: cmake}
    - id: boost-1-86
      text: Build against Boost 1.86 or older, with `BOOST_ROOT` set to where it is installed.
      category: version
      action: {tools: {boost: '1.86'}}
    - id: io-context
      text: >-
        To fix the source, use `io_context` for `io_service`, `make_address` for `from_string`, and
        `expires_after` for `expires_from_now`.
      category: patch
  examples:
    - "net/server.h:8:10: fatal error: 'boost/asio/io_service.hpp' file not found"
    - "net/server.h:21:16: error: 'io_service' in namespace 'boost::asio' does not name a type"
    - "net/server.h:21:16: error: no type named 'io_service' in namespace 'boost::asio'"
    - "net/server.h:30:12: error: 'io_service' has not been declared"
    - "net/server.h:30:12: error: unknown type name 'io_service'"
    - 'net\server.h(21): error C2039: ''io_service'': is not a member of ''boost::asio'''
    - "net/peer.cpp:44:40: error: 'from_string' is not a member of 'boost::asio::ip::address'"

- id: cc.missing-header
  kind: missing-dependency
  match:
    - '(?:error|[Ff]ehler|erreur fatale|errore fatale|错误|ошибка)\s?[:：] ?(?P<header>[\w+./\\-]+\.(?:h|hh|hpp|hxx|cuh|inc|inl|H))\s?[:：] ?(?:No such|Datei oder|Aucun fichier|No existe|File o directory|Arquivo ou|没有那个|Нет такого)'
    - ':\d+: f\w+ error: (?P<header>[\w+./-]+): No such'
    - '(?:error|Issue \(Xcode\)): [''‘](?P<header>[\w+./\\-]+)[''’] file not'
    - 'open include file: \W(?P<header>[\w+./\\-]+)'
    - 'C1083: [^''"“]*[''"“](?P<header>[\w+./\\-]+\.h(?:pp)?)\W'
    - 'cannot open source file "(?P<header>[\w+./\\-]+)"'
    - 'error fatal: (?P<header>[\w+./-]+): No existe'
  unless:
    - '\bcc1\w*(?:\.exe)?: fatal error|\bconftest\.c|with <angled> include'
    - '/var/lib/dkms/'
  subject: header
  title: The compiler can't find a header
  explain: The compiler didn't find `{header}`. It belongs to {header|provider}.
  fixes:
    - id: bundled-submodule
      text: >-
        Projects often bundle this library as a submodule: run `git submodule update --init
        --recursive`.
      when:
        shows: '(?i)submodule|git clone'
        name: {header: '(?:rapidjson|nlohmann|gtest|gmock|catch2|pybind11|spdlog|fmt|cereal|toml\+\+|miniupnpc?)/.*'}
      tried: '(?i)submodule update|--recurs'
      action: {submodules: true}
    - id: install
      text: 'Install the development package: {header|install}.'
      action: {packages: '{header|debian}'}
    - id: eigen-path
      text: >-
        Eigen's headers are installed one folder down: build with
        {'-I/usr/include/eigen3'|cxxflags}.
      when: {os: linux, not_tool: bazel, name: {header: 'Eigen/.*'}}
      action: quoted
    - id: opencv-path
      text: >-
        OpenCV 4's headers are installed one folder down: build with
        {'-I/usr/include/opencv4'|cxxflags}.
      when: {os: linux, not_tool: bazel, name: {header: 'opencv2/.*'}}
      action: quoted
    - id: homebrew-path
      text: >-
        Apple's compiler doesn't search Homebrew's folders, where {header|provider} goes: `export
        CPATH="$(brew --prefix)/include" LIBRARY_PATH="$(brew --prefix)/lib"`.
      when: {os: macos, not_tool: [bazel, cocoapods]}
    - id: search
      text: For a library's header, {header|search} names the package to install.
      guess: true
    - id: submodules
      text: 'Fetch the submodules: `git submodule update --init --recursive`.'
      guess: true
      when: {owner: [project, unknown], not_tool: bazel}
      tried: '(?i)submodule update|--recurs'
      action: {submodules: true}
    - id: short-path
      text: >-
        If the file is there, its path may be over 260 characters: put `startup
        --output_user_root=C:/b` in `.bazelrc`.
      guess: true
      when: {tool: bazel, os: windows}
  examples:
    - |
      src/store.c:4:10: fatal error: sqlite3.h: No such file or directory
      4 | #include <sqlite3.h>
      compilation terminated.
    - "src/tls.c:9:10: fatal error: 'openssl/ssl.h' file not found"
    - 'src\zip.c(7): fatal error C1083: Cannot open include file: ''zlib.h'': No such file or directory'
    - 'src/zip.c:7:10: fatale error: zlib.h: No such file or directory'
    - 'src/zip.c:7:10: error fatal: zlib.h: No existe el fichero o el directorio'
    - 'src\zip.c(7): fatal error C1083: Datei (Include) kann nicht geöffnet werden: "zlib.h": No such file or directory'
    - 'src/zip.c(7): catastrophic error: cannot open source file "zlib.h"'
  counter_examples:
    - 'conftest.c:11:10: fatal error: ac_nonexistent.h: No such file or directory'

- id: cc.missing-source
  kind: build-config
  match:
    - '(?:gcc|g\+\+|cc|c\+\+|clang\+*|cc1|cc1plus)(?:-[\d.]+)?(?:\.exe)?: (?:fatal )?error: (?P<file>\S+\.(?:c|cc|cpp|cxx|cu|S|o|a)): No such file'
    - 'clang\S*: error: no such file or directory: \W(?P<file>[^''’]+)'
    - 'C1083: Cannot open source file: \W(?P<file>[^''’]+)'
  unless: 'directory: \W/(?:W[0-4X]|EHs\w*|MP|M[DT]d?|O[12dx]|bigobj|utf-8|wd\d+|permissive-|(?:std|Zc|arch):[\w+-]+)'''
  subject: file
  title: The compiler was given a file that doesn't exist
  explain: The build lists `{file}`, but it isn't there.
  fixes:
    - id: submodules
      text: 'Fetch the submodules: `git submodule update --init --recursive`.'
      when:
        name: {file: '(?i).*(?:third[_-]?party|3rdparty|extern(?:al)?|deps|vendor|submodules)/.*'}
      tried: '(?i)submodule update|--recurs'
      action: {submodules: true}
    - id: cython
      text: >-
        The C file is generated by Cython: run `python -m pip install cython`, then build with
        `--no-build-isolation`.
      category: install
      when: {tool: [pip, setuptools], shows: '(?i)cython|\.pyx\b', name: {file: '.*\.c(?:pp)?'}}
      action: quoted
    - id: no-spaces
      text: Move the project to a path without spaces, which split a file's name in two.
      guess: true
  examples:
    - 'cc1: fatal error: fast/_parse.c: No such file or directory'
    - "clang: error: no such file or directory: 'extern/tinylog/log.c'"
    - 'c1xx: fatal error C1083: Cannot open source file: ''src\grid.cpp'': No such file or directory'
  counter_examples:
    - "clang++: error: no such file or directory: '/W4'"
