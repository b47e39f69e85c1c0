# The dynamic loaders of Linux, macOS and Windows, and binaries for the wrong machine.

- id: loader.glibc-too-old
  kind: load-error
  match: 'version \W?GLIBC_(?P<version>\d[\d.]*\d)\W? not found'
  title: The binary needs a newer glibc than this system has
  explain: >-
    It was built against glibc {version} or later, which comes with {version|glibc} and later.
  fixes:
    - id: build-here
      text: >-
        Build it from source on this system, or use a static or musl build. Don't replace the
        system's glibc by hand.
    - id: newer-system
      text: Run it on {version|glibc} or later, or in a container of one.
      category: version
  examples:
    - "./viewer: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by ./viewer)"

- id: loader.libstdcxx-too-old
  kind: load-error
  match:
    - 'version \W?GLIBCXX_(?P<version>\d[\d.]*\d)\W? not found'
    - 'version \W?CXXABI_(?P<abi_version>\d[\d.]*\d)\W? not found'
  title: The binary needs a newer libstdc++ than the one that was loaded
  explain: >-
    It needs the one from GCC {version|glibcxx} or later. It needs the one from GCC
    {abi_version|cxxabi} or later.
  fixes:
    - id: conda-libstdcxx
      text: >-
        Conda's own `libstdc++` is the one that was loaded: update it with `conda install -c
        conda-forge libstdcxx-ng`.
      category: version
      when: {shows: '(?i)(?:conda|forge|mamba|/envs/)\S*libstdc\+\+\.so\.6: version'}
    - id: newer-system
      text: >-
        Run it on {version|glibcxx|libstdcxx} or later, or build it from source with this system's
        compiler.
      category: version
      when: {shows: '(?:^|\s)(?:/usr)?/lib\S*/libstdc\+\+\.so\.6: version'}
    - id: newer-system
      text: >-
        Run it on {abi_version|cxxabi|libstdcxx} or later, or build it from source with this
        system's compiler.
      category: version
      when: {shows: '(?:^|\s)(?:/usr)?/lib\S*/libstdc\+\+\.so\.6: version'}
    - id: library-path
      text: >-
        Put the folder of a newer `libstdc++.so.6` first in `LD_LIBRARY_PATH`: the `lib64` of the
        GCC that built the binary, or `$CONDA_PREFIX/lib` in a conda environment.
  examples:
    - "ImportError: /opt/env/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /opt/env/lib/libmesh.so)"
    - "./viewer: /lib64/libstdc++.so.6: version `CXXABI_1.3.13' not found (required by ./viewer)"

- id: loader.symbol-version
  kind: load-error
  match: '(?P<library>[\w+.-]+\.so[\d.]*): version \W(?P<symbol_set>[\w.]+)\W not found'
  unless: 'version \W(?:GLIBC|GLIBCXX|CXXABI)_\d'
  subject: [library, symbol_set]
  title: The loader picked another build of a library than the binary needs
  explain: The `{library}` that was loaded has no version `{symbol_set}`.
  fixes:
    - id: library-path
      text: >-
        A private copy of `{library}` hides the system's: run `unset LD_LIBRARY_PATH`, or take that
        copy's folder out of it.
      when:
        shows: '(?:/opt|/home|/usr/local|/tmp|/snap)/\S+\.so[\d.]*: version .*required by /(?:usr/)?(?:lib|bin)'
      action: quoted
    - id: build-here
      text: >-
        Build the program on this system, or use a download made for your distribution: the system's
        `{library}` isn't the one it was linked with.
      when: {shows: '\s(?:/usr)?/lib\S*\.so[\d.]*: version'}
  examples:
    - "curl: /opt/env/lib/libssl.so.3: version `OPENSSL_3.2.0' not found (required by /usr/lib/libcurl.so.4)"
  counter_examples:
    - "./viewer: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./viewer)"

- id: loader.missing-driver
  kind: load-error
  owner: environment
  match: '(?P<library>libcuda\.so(?:\.1)?|libnvidia-ml\.so(?:\.1)?): cannot open shared object file'
  unless: 'Could not (?:load dynamic|dlopen) library'
  title: The NVIDIA driver's library isn't there
  explain: '`{library}` comes with the driver, not with the CUDA toolkit.'
  fixes:
    - id: gpus
      text: Run the container with `--gpus all`. GPUs aren't available during `docker build`.
      when: {tool: docker}
    - id: wsl-path
      text: >-
        Under WSL the Windows driver supplies it: `export
        LD_LIBRARY_PATH=/usr/lib/wsl/lib:$LD_LIBRARY_PATH`.
      when: {os: wsl}
    - id: driver
      text: >-
        Install the NVIDIA driver, so that `nvidia-smi` works. On a machine without an NVIDIA GPU,
        install the CPU build instead.
      category: install
  examples:
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  counter_examples:
    - "Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file"

- id: loader.missing-cuda-library
  kind: load-error
  match: '(?P<library>lib(?:cudart|cublas\w*|cudnn\w*|cufft|curand|cusolver|cusparse\w*|cupti|nvrtc|nvJitLink|nccl|nvinfer\w*|nvToolsExt)\.so[\d.]*): cannot open shared object file'
  unless: 'Could not (?:load dynamic|dlopen) library'
  subject: library
  title: A CUDA library is missing in the version that this build needs
  explain: The binary was built for `{library}`, and another major version can't stand in for it.
  fixes:
    - id: reinstall-torch
      text: >-
        PyTorch's wheels get this library from the `nvidia-*` packages that they depend on:
        reinstall `torch` with its dependencies.
      when: {shows: 'site-packages/torch/__init__\.py'}
    - id: matching-cuda
      text: >-
        Install the CUDA or cuDNN release that has `{library}`, or a build of this package made for
        the CUDA that you have.
      category: version
    - id: library-path
      text: >-
        Add the toolkit's folder, where it has that file: `export
        LD_LIBRARY_PATH=/usr/local/cuda/lib64:$LD_LIBRARY_PATH`.
  examples:
    - 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'
  counter_examples:
    - "Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"

- id: loader.missing-rocm-library
  kind: load-error
  match: '(?P<library>lib(?:amdhip64|hip[a-z_]\w*|roc(?:blas|fft|rand|solver|sparse|m_smi64|tx64|tracer64)|rccl|MIOpen|hsa-runtime64|amd_comgr)\.so[\d.]*): cannot open shared object file'
  subject: library
  title: A ROCm library is missing in the version that this build needs
  fixes:
    - id: matching-rocm
      text: >-
        Install the ROCm package that has `{library}` (`rocm-hip-libraries` has most), in the ROCm
        release that the binary was built for.
      category: install
    - id: library-path
      text: >-
        Add ROCm's folder, where it has that file: `export
        LD_LIBRARY_PATH=/opt/rocm/lib:$LD_LIBRARY_PATH`.
  examples:
    - 'ImportError: librocblas.so.4: cannot open shared object file: No such file or directory'

- id: loader.missing-opengl
  kind: load-error
  owner: environment
  match: 'libGL\.so\.1: cannot open shared object file'
  title: The system's OpenGL library isn't installed
  explain: Slim containers and servers leave it out.
  fixes:
    - id: install
      text: >-
        Install it: `apt-get install libgl1 libglib2.0-0` on Debian and Ubuntu, `dnf install
        mesa-libGL` on Fedora.
      category: install
      action: {packages: [libgl1, libglib2.0-0]}
    - id: headless-opencv
      text: Use `opencv-python-headless` in place of `opencv-python`, unless you open windows.
      when: {shows: '\bcv2\b|(?i:opencv)'}
  examples:
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'

- id: loader.other-release
  kind: load-error
  match: '(?P<library>lib(?:boost_\w+|icu\w+|ssl|crypto|protobuf|ffi|readline|tinfo|ncursesw?|av(?:codec|format|util))\.so\.[\d.]*\d): cannot open shared object file'
  subject: library
  title: The binary was linked against another release of a system library
  explain: >-
    It needs exactly `{library}`. Either it was built for another distribution, or the library has
    been upgraded since.
  fixes:
    - id: install
      text: 'Install it: {library|runtime}.'
      action: quoted
    - id: rebuild
      text: >-
        Rebuild or reinstall the program on this system, or use a download made for your
        distribution, or a static one.
    - id: compatibility-package
      text: >-
        Install that release of the library beside the current one, where your distribution has a
        compatibility package. A symbolic link to another version isn't safe.
      guess: true
  examples:
    - './viewer: error while loading shared libraries: libicuuc.so.66: cannot open shared object file: No such file or directory'

- id: loader.missing-library
  kind: load-error
  match:
    - '(?P<library>[\w+.-]+\.so[\d.]*): cannot open shared object'
    - 'Error loading shared library (?P<library>[\w+.-]+\.so[\d.]*): No such'
    - 'Shared object "(?P<library>[\w+.-]+\.so[\d.]*)" not found'
    - 'error while loading shared libraries: (?P<library>[\w+.-]+): [^c]'
  unless: 'Could not (?:load dynamic|dlopen) library|cannot be preloaded|ld-linux|wrong ELF|invalid ELF|file too short|failed to map'
  subject: library
  title: A shared library can't be found at start-up
  explain: "`{library}` isn't in any directory that the loader searches."
  fixes:
    - id: whole-upgrade
      text: >-
        Arch's packages fit only each other's latest versions, so upgrade them all with
        `sudo pacman -Syu`. Then rebuild what came from the AUR or from source.
      category: version
      when: {os: arch, name: {library: '.*\.so\.[\d.]+'}, shows: '(?i)updat|upgrad|latest'}
    - id: install
      text: 'Install it: {library|runtime}.'
      action: {packages: '{library|debian}'}
    - id: ldconfig
      text: >-
        After `make install`, refresh the loader's cache: `sudo ldconfig`. Fedora, RHEL and Arch
        also need `/usr/local/lib` listed in a file of `/etc/ld.so.conf.d`.
      step: ldconfig
      when: {shows: '(?:make|ninja) install|cmake --install|/usr/local/lib'}
    - id: python-path
      text: >-
        Put the `lib` folder of that Python in `LD_LIBRARY_PATH`: `$CONDA_PREFIX/lib` in a conda
        environment.
      when: {name: {library: 'libpython.*'}}
    - id: search
      text: For a system library, {library|search} names the package to install.
      guess: true
    - id: library-path
      text: For a library that you built or unpacked yourself, add its folder to `LD_LIBRARY_PATH`.
      guess: true
  examples:
    - './viewer: error while loading shared libraries: libsnappy.so.1: cannot open shared object file: No such file or directory'
    - 'Error loading shared library libstdc++.so.6: No such file or directory (needed by /app/viewer)'
    - 'ld-elf.so.1: Shared object "libtiles.so.2" not found, required by "viewer"'
    - 'viewer.exe: error while loading shared libraries: msys-tiles-2.dll: No such file or directory'
  counter_examples:
    - "W dso_loader.cc:64] Could not load dynamic library 'libtiles.so.7'; dlerror: libtiles.so.7: cannot open shared object file"

- id: loader.undefined-symbol
  kind: load-error
  match:
    - '(?:symbol lookup error|ImportError|OSError|relocation error): .*?(?P<file>[\w+.-]+): undefined symbol: (?P<symbol>\w+)'
    - '(?P<file>[\w+.-]+\.(?:so[\d.]*|node)): undefined symbol: (?P<symbol>\w+)'
    - 'dlopen failed: cannot locate symbol "(?P<symbol>\w+)"'
  unless: 'undefined symbol: _ZNK?(?:2at|3c10|5torch|6caffe2)'
  subject: symbol
  title: A binary needs a symbol that no loaded library has
  explain: '`{file}` needs `{symbol}`, which none of the loaded libraries has.'
  fixes:
    - id: mkl
      text: 'MKL 2024.1 dropped a symbol that this PyTorch needs: `conda install "mkl<2024.1"`.'
      category: version
      when: {name: {symbol: 'iJIT_\w+'}}
    - id: nvjitlink
      text: >-
        An older `libnvJitLink` from the system's CUDA hides the one that pip installed: run `unset
        LD_LIBRARY_PATH`.
      when: {name: {symbol: '__nvJitLink\w+'}}
      action: quoted
    - id: same-python
      text: Rebuild or reinstall `{file}` for the very Python that imports it.
      category: version
      when: {name: {symbol: '_?Py\w+'}}
    - id: library-path
      text: >-
        A private copy of a library is probably hiding the system's: run `unset LD_LIBRARY_PATH`,
        and leave any conda environment.
      when: {shows: '(?:lookup error|Error): (?:/usr)?/lib\S*/lib[^/\s]+: undefined symbol'}
      action: quoted
    - id: rebuild
      text: >-
        Rebuild or reinstall it against the libraries that are installed now, or install the
        versions it was built for.
      guess: true
  clean: true
  examples:
    - './viewer: symbol lookup error: /usr/lib/libtiles.so.2: undefined symbol: grid_resize'
    - 'Error: /app/build/Release/hasher.node: undefined symbol: grid_resize'
    - 'dlopen failed: cannot locate symbol "grid_resize"'
  counter_examples:
    - 'ImportError: fastops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'

- id: loader.torch-abi
  kind: load-error
  match: 'undefined symbol: _ZNK?(?:2at|3c10|5torch|6caffe2)'
  title: An extension was built for another PyTorch version
  fixes:
    - id: rebuild-flash-attn
      text: >-
        Compile it against the installed PyTorch: `FLASH_ATTENTION_FORCE_BUILD=TRUE pip install
        --no-build-isolation --no-cache-dir --force-reinstall --no-deps flash-attn`.
      step: FLASH_ATTENTION_FORCE_BUILD=TRUE
      when: {shows: 'flash_attn\S*\.so: undefined'}
    - id: matching-release
      text: >-
        Install `torch`, `torchvision` and `torchaudio` in one command, from one index: each release
        of the last two fits one release of PyTorch.
      category: version
      when: {shows: 'torch(?:vision|audio)\S*\.so: undefined'}
    - id: rebuild
      text: >-
        Install the extension's build for your exact PyTorch and CUDA versions, or compile it
        against them: reinstall it with pip's `--no-build-isolation --no-cache-dir --force-reinstall
        --no-deps --no-binary :all:`.
      step: []
  examples:
    - 'ImportError: /env/site-packages/fastops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'

- id: loader.glibc-binary-on-musl
  kind: platform
  owner: environment
  match:
    - 'Error loading shared library ld-linux[\w.-]+: '
    - 'Error relocating \S+ (?:__\w+|gnu_get_libc_version|\w+64|[gs]etcontext|makecontext|backtrace): symbol not found'
  title: A binary built for glibc is running on musl
  fixes:
    - id: glibc-image
      text: >-
        Use its musl build, or a glibc image such as Debian's slim one instead of Alpine. `apk add
        gcompat` is enough for some programs.
      category: prebuilt
      step: []
  examples:
    - 'Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /app/addon.node)'
    - 'Error relocating /app/addon.node: __snprintf_chk: symbol not found'

- id: loader.missing-interpreter
  kind: platform
  owner: environment
  match: '(?:Could not open|failed to open elf at) \W?/lib(?:64)?/ld-(?:linux|musl)'
  title: The binary is for another architecture than this system's libraries
  fixes:
    - id: platform
      text: >-
        Use its build for this CPU. In Docker on Apple silicon, you can run the whole image as
        x86-64 with `--platform linux/amd64`.
  examples:
    - "qemu-x86_64: Could not open '/lib64/ld-linux-x86-64.so.2': No such file or directory"

- id: loader.nixos
  kind: platform
  owner: environment
  match: 'NixOS cannot run dynamically linked executables'
  title: NixOS can't run a binary built for ordinary Linux
  fixes:
    - id: nix-ld
      text: Use the package from nixpkgs, or turn on `programs.nix-ld.enable = true;`.
  examples:
    - NixOS cannot run dynamically linked executables intended for generic

- id: loader.wrong-elf-class
  kind: platform
  match:
    - 'wrong ELF class: ELFCLASS(?:32|64)'
    - 'dlopen failed: .* is (?:32|64)-bit instead of'
  unless: 'cannot be preloaded'
  title: 32-bit and 64-bit binaries are being mixed
  fixes:
    - id: one-word-size
      text: >-
        Install the library for the program's architecture, and remove the other's folder from
        `LD_LIBRARY_PATH`.
  examples:
    - './viewer: error while loading shared libraries: libtiles.so.2: wrong ELF class: ELFCLASS32'
    - 'dlopen failed: "/data/app/libtiles.so" is 32-bit instead of 64-bit'
  counter_examples:
    - "ERROR: ld.so: object 'libhook.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored."

- id: loader.not-a-library
  kind: platform
  match:
    - '\.(?:so[\d.]*|node): (?:invalid ELF header|file too short)'
    - '\(not a mach-o file\)|slice is not valid mach-o file'
  title: A native library is built for another OS, or is damaged
  fixes:
    - id: build-here
      text: >-
        Install or build it on this machine. Don't copy `node_modules`, virtual environments or
        build folders between systems or into containers.
      category: clean
    - id: lfs
      text: For a file that came with a repository, run `git lfs pull`.
      guess: true
  examples:
    - 'Error: /app/node_modules/hasher/build/hasher.node: invalid ELF header'
    - "tried: '/app/hasher.node' (not a mach-o file)"

- id: loader.static-tls
  kind: load-error
  match: 'cannot allocate memory in static TLS block'
  title: A library was loaded too late to get its thread-local storage
  fixes:
    - id: preload
      text: >-
        Preload the library that the message names with `LD_PRELOAD`, or import the module that
        needs it first.
  examples:
    - 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'

- id: loader.executable-stack
  kind: load-error
  match: 'cannot enable executable stack as shared object requires'
  title: The library asks for an executable stack, which this system refuses
  explain: glibc 2.41 stopped granting that to libraries loaded at run time.
  fixes:
    - id: allow
      text: 'Let the process have one: `export GLIBC_TUNABLES=glibc.rtld.execstack=2`.'
      action: quoted
    - id: clear-flag
      text: Clear the flag for good, by running `patchelf --clear-execstack` on the library.
  examples:
    - 'ImportError: libtiles.so: cannot enable executable stack as shared object requires: Invalid argument'

- id: loader.no-exec-mount
  kind: load-error
  owner: environment
  match: 'failed to map segment from shared object'
  title: A library can't be mapped into memory
  fixes:
    - id: tmpdir
      text: '`/tmp` is probably mounted `noexec`: `mkdir -p ~/tmp && export TMPDIR=~/tmp`.'
      when: {shows: '/tmp/\S+ failed to map|_MEI|libz\.so\.1: failed to map'}
    - id: exec-mount
      text: Move the library off any `noexec` mount, and lift a limit that `ulimit -v` shows.
      step: []
  examples:
    - 'ImportError: /tmp/app/libz.so.1: failed to map segment from shared object'

- id: loader.page-size
  kind: platform
  match:
    - 'ELF load command (?:address/offset not (?:properly |page-)aligned|alignment not page-aligned)'
    - '<jemalloc>: Unsupported system page size'
  title: The binary assumes smaller memory pages than this kernel uses
  fixes:
    - id: 4k-kernel
      text: On a Raspberry Pi 5, `kernel=kernel8.img` in `config.txt` switches to 4 KB pages.
      when: {shows: '(?i)raspberry|\br?pi ?5'}
    - id: rebuild
      text: >-
        Rebuild it with {'JEMALLOC_SYS_WITH_LG_PAGE=16'|env}, or jemalloc's own `--with-lg-page=16`.
      when: {shows: '<jemalloc>'}
      action: {env: {JEMALLOC_SYS_WITH_LG_PAGE: '16'}}
    - id: rebuild
      text: Rebuild it with {'-Wl,-z,max-page-size=65536'|ldflags}.
      when: {shows: ELF load command}
      action: quoted
  examples:
    - '<jemalloc>: Unsupported system page size'
    - 'libtiles.so: ELF load command address/offset not page-aligned'

- id: loader.illegal-instruction
  kind: load-error
  match:
    - 'Illegal instruction(?: +\(core dumped\)|: 4)'
    - '\billegal hardware instruction\b'
  unless:
    - 'internal compiler error|unable to execute command'
    - 'make(?:\[\d+\])?: \*\*\*'
  near: '\bimport \w|--version|--help|(?i:install|start|launch)'
  title: The binary uses instructions that this CPU doesn't have
  explain: >-
    Prebuilt binaries often assume AVX or AVX2, which old CPUs, some virtual machines and emulators
    lack.
  fixes:
    - id: openblas
      text: 'Name the CPU for OpenBLAS, which misjudges it: `export OPENBLAS_CORETYPE=ARMV8`.'
      when: {shows: '(?i)jetson|tegra'}
    - id: native-build
      text: 'Use an arm64 build, and an arm64 Python: Rosetta lacks some of AVX.'
      category: prebuilt
      when: {shows: '(?i)apple silicon|\bM[1-4]\b|rosetta'}
    - id: build-here
      text: >-
        Build it from source on this machine, or use a build for older CPUs. In a virtual machine,
        pass the host's CPU through.
  check: '`lscpu | grep -i avx` shows what the CPU supports.'
  examples:
    - |
      $ python -c "import fastops"
      Illegal instruction (core dumped)
    - |
      % python -c "import fastops"
      zsh: illegal hardware instruction  python -c "import fastops"
  counter_examples:
    - |
      $ make install
      make: *** [Makefile:9: install] Illegal instruction (core dumped)

- id: loader.cpu-level
  kind: platform
  owner: environment
  match:
    - 'CPU does not support x86-64-v[234]'
    - 'CPU ISA level is lower than required'
    - 'library was compiled to use \w+ instructions, but these aren''t available'
  title: The binary needs a newer CPU
  fixes:
    - id: host-cpu
      text: >-
        In a virtual machine, set the CPU type to `host`. On an old CPU, use a build or base image
        made for it, or build from source.
  examples:
    - 'Fatal glibc error: CPU does not support x86-64-v2'
    - './viewer: CPU ISA level is lower than required'
    - "The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine."

- id: loader.dyld-missing-library
  kind: load-error
  match:
    - 'Library not loaded: \W?(?:\S*/)?(?P<library>[\w+.-]*\w)'
    - 'Library not loaded: \W?(?:/opt/homebrew|/usr/local)/(?:opt|Cellar)/(?P<formula>[\w@.+-]+)/\S*/(?P<library>[\w+.-]*\w)'
  subject: library
  title: macOS can't find a library at start-up
  explain: The binary is linked to `{library}` at a path where it isn't now.
  fixes:
    - id: rebuild
      text: >-
        Homebrew has probably upgraded `{formula}` since: reinstall or rebuild the program that uses
        it.
      when: {name: {formula: 'icu4c.*|boost.*|readline|protobuf|abseil|fmt|ffmpeg|libffi|llvm'}}
    - id: install
      text: "The binary expects Homebrew's copy: `brew install {formula}`."
      category: install
    - id: rebuild
      text: >-
        After a Homebrew upgrade the library has another version in its name: reinstall or rebuild
        the program that uses it.
      when: {shows: 'Library not loaded: \W?(?:/opt/homebrew|/usr/local)/(?:opt|Cellar|lib)/'}
    - id: embed
      text: In Xcode, set the framework to Embed & Sign.
      when: {shows: 'Library not loaded: \W?@rpath/\w+\.framework', tool: [xcode, cocoapods]}
    - id: rpath
      text: >-
        The binary has no search path for `/usr/local/lib`: `export
        DYLD_FALLBACK_LIBRARY_PATH=/usr/local/lib`, or link with `-Wl,-rpath,/usr/local/lib`.
      when: {shows: 'no LC_RPATH', name: {library: '.*\.dylib'}}
    - id: library-path
      text: Add the folder that holds `{library}` to `DYLD_FALLBACK_LIBRARY_PATH`.
      guess: true
  examples:
    - 'dyld[4121]: Library not loaded: /opt/homebrew/opt/icu4c/lib/libicuuc.73.dylib'

- id: loader.dyld-missing-symbol
  kind: load-error
  match:
    - '(?:dyld(?:\[\d+\])?|dlopen\(.*\)|binding failed): Symbol not found: \(?_?(?P<symbol>[\w$]+)'
    - 'symbol not found in flat namespace \W+_?(?P<symbol>\w+)'
  subject: symbol
  title: macOS can't resolve a symbol at start-up
  fixes:
    - id: newer-macos
      text: >-
        The binary was built for a newer macOS: update macOS, or use an older release or one built
        on this Mac.
      category: version
      when:
        shows: 'Expected in:.* (?:/usr/lib|/System)/|which was built for Mac OS X|which is newer than running OS'
    - id: architecture
      text: >-
        Rebuild it with libraries of its own architecture: the linker skips the other kind with only
        a warning, and Homebrew keeps x86_64 in `/usr/local` and arm64 in `/opt/homebrew`.
      when: {shows: flat namespace}
    - id: rebuild
      text: Rebuild it against the libraries that are installed now.
      guess: true
  examples:
    - 'dyld[902]: Symbol not found: _grid_resize'
    - "ImportError: dlopen(/env/fast.so, 0x0002): symbol not found in flat namespace '_grid_resize'"

- id: loader.dyld-wrong-architecture
  kind: platform
  match:
    - 'incompatible architecture \(have \W(?P<have>\w+)\W, need \W(?P<need>\w+)'
    - 'mach-o, but wrong architecture'
  title: A library is built for the other Mac architecture
  explain: It is `{have}`, and the process that loads it is `{need}`.
  fixes:
    - id: one-architecture
      text: >-
        Make the interpreter and its packages agree: on Apple silicon use an arm64 Python or Node.js
        in a terminal without Rosetta, then reinstall without caches (`pip install --force-reinstall
        --no-cache-dir`, or a fresh `node_modules`).
      step: []
  clean: true
  examples:
    - "ImportError: dlopen(/env/fast.so, 0x0002): tried: '/env/fast.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
    - '/env/fast.so: mach-o, but wrong architecture'

- id: loader.dyld-signature
  kind: load-error
  match:
    - 'code signature .*not valid for use in process'
    - '(?:missing|invalid) code signature in'
  title: macOS refuses a library's code signature
  fixes:
    - id: sign
      text: >-
        For a library that you trust, run `codesign --force --sign -` and `xattr -d
        com.apple.quarantine` on it. In an app, sign every library with the app's team.
  examples:
    - "Reason: tried: '/app/libtiles.dylib' (code signature in <1A2B> '/app/libtiles.dylib' not valid for use in process: library load disallowed by system policy)"
    - "Reason: tried: '/app/libtiles.dylib' (missing code signature in <1A2B> '/app/libtiles.dylib')"

- id: loader.dll-initialisation
  kind: load-error
  match:
    - 'DLL load failed.*(?:initialization routine failed|inicializa|initialisation|Initialisierung|初始化)'
    - 'WinError 1114\]'
  title: A DLL was found, but failed while starting
  fixes:
    - id: redistributable
      text: >-
        Install the latest Microsoft Visual C++ Redistributable (x64): an old `msvcp140.dll`, the
        system's or one bundled by a package imported earlier, is the usual reason.
      category: install
    - id: older-cpu
      text: On a CPU without AVX, use an older release or build from source.
      category: version
      guess: true
  examples:
    - 'ImportError: DLL load failed while importing _core: A dynamic link library (DLL) initialization routine failed.'
    - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed.'

- id: loader.dll-wrong-architecture
  kind: platform
  match:
    - 'is not a valid Win32 application'
    - 'unable to start correctly \(0xc000007b\)'
  title: Windows can't run this file as a program or library
  explain: It is built for another architecture, or is no Windows binary at all.
  fixes:
    - id: one-architecture
      text: >-
        Use one architecture for the program and all its DLLs: reinstall the package for this
        interpreter, and take folders with the other kind off `PATH`.
      when: {shows: '(?i)DLL load failed|\.(?:dll|pyd|node)\b|0xc000007b|ctypes'}
    - id: interpreter
      text: "A script can't be started directly on Windows: run it through its interpreter."
      guess: true
  examples:
    - 'ImportError: DLL load failed while importing _core: %1 is not a valid Win32 application.'
    - 'The application was unable to start correctly (0xc000007b).'

- id: loader.dll-missing-procedure
  kind: load-error
  match:
    - 'DLL load failed.*specified procedure could not be found'
    - 'The procedure entry point \S+ could not be located'
    - 'WinError 127\]'
    - 'STATUS_ENTRYPOINT_NOT_FOUND'
  title: Windows loaded another version of a DLL than the binary needs
  fixes:
    - id: mingw-path
      text: >-
        Another program's MinGW or Qt DLLs come first on `PATH`: put your toolchain's `bin` folder
        first, or copy its DLLs beside the program.
      when: {shows: 'entry point (?:_Z|__gxx)'}
    - id: newer-windows
      text: 'Use an older release: this one may no longer support Windows 7 or 8.'
      category: version
      when: {shows: '(?i)\bwin(?:dows)? ?[78]\b'}
    - id: reinstall
      text: >-
        Reinstall the package and those it is built against, in matching versions, in a fresh
        environment.
      category: clean
      when: {shows: 'DLL load failed|WinError 127'}
  examples:
    - 'ImportError: DLL load failed while importing _core: The specified procedure could not be found.'
    - 'The procedure entry point grid_resize could not be located in the dynamic link library tiles.dll.'
    - 'OSError: [WinError 127] The specified procedure could not be found.'
    - "process didn't exit successfully: `viewer.exe` (exit code: 0xc0000139, STATUS_ENTRYPOINT_NOT_FOUND)"

- id: loader.missing-visual-cxx-runtime
  kind: load-error
  owner: environment
  match:
    - '(?i)(?P<library>(?:vcruntime|msvcp|msvcr|vcomp)\d+(?:_\d)?\.dll)\W? (?:was not found|is missing)'
    - '(?i)Could not find the DLL\(s\) \W(?P<library>msvcp\w+\.dll)'
  title: The Visual C++ runtime isn't installed
  fixes:
    - id: redistributable
      text: Install the current Microsoft Visual C++ Redistributable for the program's architecture.
      category: install
      when: {name: {library: '(?i)[a-z]+140.*'}}
    - id: redistributable
      text: >-
        Install the Visual C++ Redistributable of that DLL's year: 2013 for 120, 2012 for 110, 2010
        for 100. The current one doesn't have it.
      category: install
      when: {name: {library: '(?i)[a-z]+1[012]0\.dll'}}
  examples:
    - The code execution cannot proceed because VCRUNTIME140.dll was not found.
    - "ImportError: Could not find the DLL(s) 'msvcp140_1.dll'."

- id: loader.missing-dll
  kind: load-error
  match:
    - 'DLL load failed(?: while importing (?P<name>\w+))?:'
    - 'WinError 126\]'
    - 'cannot proceed because (?P<name>[\w+.-]+\.dll) was not found'
    - 'can''t start because (?P<name>[\w+.-]+\.dll) is missing'
    - 'Could not find module .* \(or one of its dependencies\)'
    - 'STATUS_DLL_NOT_FOUND'
  unless: 'routine failed|inicializa|valid Win32|specified procedure|(?i:(?:vcruntime|msvcp|msvcr|vcomp)\d+(?:_\d)?\.dll\W? (?:was|is))'
  subject: name
  title: Windows can't find a DLL that the binary depends on
  fixes:
    - id: qt-deploy
      text: Copy Qt's DLLs beside the program by running `windeployqt` on it.
      when: {name: {name: '(?i)Qt\d\w+\.dll'}}
    - id: mingw-path
      text: >-
        `{name}` comes with MinGW or MSYS2: start the program from the shell that built it, or copy
        the DLL beside it from that toolchain's `bin` folder.
      when: {name: {name: '(?i)lib.*\.dll|zlib1\.dll'}}
    - id: redistributable
      text: >-
        Install the latest Microsoft Visual C++ Redistributable (x64): it is the one most often
        missing.
      category: install
      when: {shows: 'DLL load failed|WinError 126'}
    - id: dll-folder
      text: >-
        Put the DLLs that it needs beside it or on `PATH`. Python 3.8 and later ignore `PATH` for
        this: call `os.add_dll_directory` first.
      guess: true
  examples:
    - 'ImportError: DLL load failed while importing _core: The specified module could not be found.'
    - 'OSError: [WinError 126] The specified module could not be found.'
    - 'The code execution cannot proceed because libwinpthread-1.dll was not found.'
    - "The program can't start because Qt5Core.dll is missing from your computer."
    - 'FileNotFoundError: Could not find module ''C:\env\tiles.dll'' (or one of its dependencies).'
    - "process didn't exit successfully: `viewer.exe` (exit code: 0xc0000135, STATUS_DLL_NOT_FOUND)"
  counter_examples:
    - 'ImportError: DLL load failed: The specified procedure could not be found.'

- id: loader.optional
  role: decoy
  match:
    - 'Could not (?:load dynamic|dlopen) library \W'
    - 'from LD_PRELOAD cannot be preloaded'
    - 'no version information available \(required by'
    - 'Unable to register cu\w+ factory'
    - 'TF-TRT Warning: '
  examples:
    - "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory"
    - "ERROR: ld.so: object 'libhook.so' from LD_PRELOAD cannot be preloaded: ignored."
    - 'bash: /opt/env/lib/libtinfo.so.6: no version information available (required by bash)'
    - 'E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
    - 'W py_utils.cc:38] TF-TRT Warning: Could not find TensorRT'
