# CUDA: nvcc, finding the toolkit, and the driver.

- id: cuda.gcc-too-new
  kind: version-mismatch
  owner: environment
  match:
    - 'unsupported GNU version! gcc versions later than (?P<needed>\d+(?:\.\d+)?) are not supported'
    - 'unsupported GNU version'
  title: GCC is too new for this CUDA toolkit
  explain: This nvcc accepts GCC up to {needed}.
  fixes:
    - id: older-gcc
      text: >-
        Install GCC {needed} with its `g++`, and hand it to nvcc: `export CC=gcc-{needed}
        CXX=g++-{needed} CUDAHOSTCXX=g++-{needed}`. Where the build calls nvcc itself, add `-ccbin
        g++-{needed}`.
      category: version
      when: {not_tool: bazel}
      action: {tools: {gcc: '{needed}'}}
    - id: older-gcc
      text: >-
        Install GCC {needed} with its `g++`, and give `/usr/bin/gcc-{needed}` to `./configure` as
        the host compiler (`GCC_HOST_COMPILER_PATH`).
      category: version
      when: {tool: bazel}
      action: {tools: {gcc: '{needed}'}}
    - id: skip-check
      text: >-
        Build with {'NVCC_APPEND_FLAGS=-allow-unsupported-compiler'|env}, which skips the check and
        may fail later.
      guess: true
      action: quoted
  clean: true
  examples:
    - 'host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'

- id: cuda.torch-compiler-too-new
  kind: version-mismatch
  owner: environment
  match: 'is greater than the maximum required version by CUDA (?P<cuda_version>\d+\.\d+)'
  title: PyTorch refuses this compiler as too new for the CUDA toolkit
  fixes:
    - id: older-gcc
      text: >-
        Install GCC {cuda_version|cuda_gcc} and select it: `export CC=gcc-{cuda_version|cuda_gcc}
        CXX=g++-{cuda_version|cuda_gcc}`.
      category: version
      action: {tools: {gcc: '{cuda_version|cuda_gcc}'}}
    - id: newer-cuda
      text: Install a newer CUDA toolkit, and a PyTorch built for it.
      category: version
      guess: true
  clean: true
  examples:
    - 'RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 11.8.'

- id: cuda.clang-too-new
  kind: version-mismatch
  owner: environment
  match:
    - 'unsupported clang version'
    - 'clang version must be less than (?P<limit_version>\d+)'
  title: Clang is too new for this CUDA toolkit
  fixes:
    - id: older-clang
      text: >-
        Give nvcc a Clang older than {limit_version} as its host compiler, with `-ccbin`
        (`CUDAHOSTCXX` for CMake).
      category: version
      step: []
    - id: skip-check
      text: >-
        Build with {'NVCC_APPEND_FLAGS=-allow-unsupported-compiler'|env}, which skips the check and
        may fail later.
      guess: true
      action: quoted
  clean: true
  versions: [cuda, clang]
  examples:
    - 'host_config.h:147:2: error: -- unsupported clang version! clang version must be less than 16 and greater than 3.2'

- id: cuda.msvc-unsupported
  kind: version-mismatch
  owner: environment
  match: 'unsupported Microsoft Visual Studio version'
  title: This CUDA toolkit doesn't support your Visual Studio
  fixes:
    - id: newer-cuda
      text: >-
        Install a newer CUDA toolkit. Visual Studio 2022 needs 11.6, and from 17.10 it needs 12.4.
      category: version
    - id: older-toolset
      text: >-
        Add an older MSVC toolset in the Visual Studio Installer, and select it, as with
        `vcvars64.bat -vcvars_ver=14.39`.
      category: version
    - id: skip-check
      text: >-
        Build with {'NVCC_APPEND_FLAGS=-allow-unsupported-compiler'|env}, which skips the check and
        may fail later.
      guess: true
  clean: true
  examples:
    - 'host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!'

- id: cuda.architecture-dropped
  kind: version-mismatch
  match: '[Uu]nsupported gpu architecture \W(?P<gpu>(?:compute|sm)_(?:[1-6]\d|7[02]))\b'
  subject: gpu
  title: The build targets a GPU that this CUDA toolkit has dropped
  explain: Support for `{gpu}` ended with CUDA {gpu|cuda_dropped}.
  fixes:
    - id: own-gpu
      text: >-
        Name only your own GPU's compute capability, in `./configure` or as in
        `--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_86`.
      when: {tool: bazel}
    - id: own-gpu-torch
      text: Set `TORCH_CUDA_ARCH_LIST` to your own GPU's compute capability, such as `8.6`.
      when: {shows: 'torch[/\\](?:include|utils)|TORCH_CUDA_ARCH_LIST'}
    - id: own-gpu
      text: >-
        Build for your own GPU only: `-DCMAKE_CUDA_ARCHITECTURES=native` (CMake 3.24 or later), or
        the project's own option for architectures.
      when: {tool: cmake, not_tool: bazel}
    - id: drop-architecture
      text: >-
        Delete the `-gencode` or `-arch` entries for `{gpu}` and older GPUs from the build files.
      category: patch
      step: []
      when: {not_tool: bazel}
    - id: older-cuda
      text: For a GPU that old, build with a CUDA toolkit from before {gpu|cuda_dropped}.
      category: version
  clean: true
  examples:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_35'"

- id: cuda.architecture-too-new
  kind: version-mismatch
  owner: environment
  match:
    - '[Uu]nsupported gpu architecture \W(?P<gpu>(?:compute|sm)_(?:75|[89]\d|1\d\d)[af]?)\b'
    - 'Value \W(?P<gpu>sm_(?:75|[89]\d|1\d\d)[af]?)\W is not defined for option \Wgpu-'
  subject: gpu
  title: The CUDA toolkit is too old for this GPU
  explain: '`{gpu}` needs CUDA {gpu|cuda_for_arch} or later.'
  fixes:
    - id: newer-cuda
      text: >-
        Install CUDA {gpu|cuda_for_arch} or later, and put its `bin` first on `PATH`. `nvcc
        --version` shows the toolkit in use, often a distribution's old one; `nvidia-smi` shows only
        what the driver could run.
      category: version
      step: []
      when: {not_tool: rocm}
      action: {tools: {cuda: '{gpu|cuda_for_arch}'}}
    - id: drop-architecture
      text: >-
        Take `{gpu}` out of the build's list of architectures. A newer GPU can still run the PTX of
        an older one, as with `TORCH_CUDA_ARCH_LIST="7.5+PTX"` or `-DCMAKE_CUDA_ARCHITECTURES=75`.
      step: []
      when: {not_tool: rocm}
  clean: true
  needs: {tool: cuda, at_least: '{gpu|cuda_for_arch}'}
  examples:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
    - "ptxas fatal   : Value 'sm_90a' is not defined for option 'gpu-name'"

- id: cuda.clang-architecture
  kind: version-mismatch
  match: 'error: unsupported CUDA gpu architecture: (?P<gpu>\w+)'
  subject: gpu
  title: This Clang can't compile for the GPU
  fixes:
    - id: known-architectures
      text: >-
        Leave `{gpu}` out of the list, as in
        `--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_80,compute_90`. Newer GPUs run the PTX of
        the `compute_` entry.
      when: {tool: bazel}
    - id: newer-clang
      text: Use Clang 20 or later, or nvcc, as the CUDA compiler.
      category: version
      when: {name: {gpu: 'sm_1\d\d\w?'}}
      action: {tools: {clang: '20'}}
    - id: drop-architecture
      text: Take `{gpu}` out of the build's list of architectures.
      step: []
      when: {not_tool: bazel}
  examples:
    - 'clang: error: unsupported CUDA gpu architecture: sm_120'

- id: cuda.unknown-standard
  kind: version-mismatch
  owner: environment
  match: 'nvcc fatal\s*: Value \W(?P<standard>c\+\+\d\d)\W is not defined for option'
  subject: standard
  title: nvcc is too old for the C++ standard
  fixes:
    - id: newer-cuda
      text: >-
        Use CUDA 11 or later, with its `bin` first on `PATH`: a distribution's old `/usr/bin/nvcc`
        often hides it.
      category: version
      when: {name: {standard: 'c\+\+1[47]'}}
      action: {tools: {cuda: '11'}}
    - id: newer-cuda
      text: >-
        Use CUDA 12 or later, with its `bin` first on `PATH`: a distribution's old `/usr/bin/nvcc`
        often hides it.
      category: version
      when: {name: {standard: 'c\+\+20'}}
      action: {tools: {cuda: '12'}}
  examples:
    - "nvcc fatal   : Value 'c++20' is not defined for option 'std'"

- id: cuda.host-flag
  kind: build-config
  match: 'nvcc fatal\s*: Unknown option \W(?P<flag>[\w=,+-]+)'
  subject: flag
  title: nvcc was given a flag that it doesn't know
  fixes:
    - id: newer-cuda
      text: >-
        Use a newer CUDA toolkit, with its `bin` first on `PATH`: `{flag}` is an option of later
        nvcc releases.
      category: version
      when:
        name:
          flag: -*(?:generate-dependencies-with-compile|forward-unknown-to-host-\w+|threads|compress-mode.*|allow-unsupported-compiler|extended-lambda|split-compile.*|static-global-template-stub.*)
    - id: host-only
      text: >-
        Pass `{flag}` to nvcc behind `-Xcompiler`, or keep it to C++ files
        (`$<COMPILE_LANGUAGE:CXX>` in CMake): it is the host compiler's option.
      category: patch
      step: []
      when: {name: {flag: '-?(?:[Wfm][\w=,+-]+|pthread|pipe|rdynamic)'}}
  examples:
    - "nvcc fatal   : Unknown option '-fPIC'"

- id: cuda.no-cl
  kind: missing-dependency
  owner: environment
  match:
    - 'Cannot find compiler \Wcl\.exe\W in PATH'
    - 'Command \W+where\W+cl\W+ returned non-zero exit status'
  title: nvcc can't find Microsoft's compiler
  fixes:
    - id: developer-prompt
      text: >-
        Build from the "x64 Native Tools Command Prompt", which puts `cl.exe` on `PATH`. It comes
        with Visual Studio's "Desktop development with C++".
  examples:
    - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
    - "subprocess.CalledProcessError: Command '['where', 'cl']' returned non-zero exit status 1."

- id: cuda.no-toolkit
  kind: missing-dependency
  owner: environment
  match:
    - 'No CMAKE_CUDA_COMPILER could be found'
    - 'Failed to find nvcc'
    - 'Could not find \W?nvcc\W?(?: executable|, please set)'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing'
    - 'Specify CUDA_TOOLKIT_ROOT_DIR'
    - 'CUDA_HOME environment variable is not set'
    - 'No such file or directory: \W\S*bin/nvcc'
  unless: '-- Could|[Ww]arning|[''"/]\w*[\w.-]?:/(?:usr|opt)/'
  title: The build can't find the CUDA toolkit
  explain: >-
    Compiling needs `nvcc`, which comes with neither the driver nor the runtime libraries in Python
    wheels.
  fixes:
    - id: devel-image
      text: >-
        Build on a CUDA image whose tag has `devel`: the `runtime` and `base` images have no
        compiler.
      when: {tool: docker}
    - id: toolkit-on-path
      text: >-
        Run `export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH`: NVIDIA's packages
        leave `nvcc` off `PATH`. If that folder doesn't exist, install the CUDA toolkit first.
      when: {os: [linux, wsl]}
    - id: no-cuda-on-mac
      text: >-
        Turn off the project's CUDA option, or install its CPU build: there is no CUDA for current
        macOS.
      when: {os: macos}
    - id: install-toolkit
      text: >-
        Install NVIDIA's CUDA toolkit, and open a new shell in which `nvcc --version` works. Without
        an NVIDIA GPU, turn off the project's CUDA option instead.
      category: install
      step: []
      action: {tools: {cuda: ''}}
  clean: true
  examples:
    - No CMAKE_CUDA_COMPILER could be found.
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - Failed to find nvcc.
    - Could not find nvcc, please set CUDAToolkit_ROOT.
    - 'Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR CUDA_NVCC_EXECUTABLE)'
    - Specify CUDA_TOOLKIT_ROOT_DIR
    - "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'"
  counter_examples:
    - '-- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR)'

- id: cuda.home-is-a-list
  kind: build-config
  owner: environment
  match: '(?:command|No such file or directory:|unable to execute) \W[\w./-]*:/[\w./:-]+/bin/nvcc'
  title: '`CUDA_HOME` holds a list, and must be one folder'
  fixes:
    - id: one-folder
      text: >-
        Set it without a colon, as in `export CUDA_HOME=/usr/local/cuda`, also in the shell profile.
      step: []
  examples:
    - "error: command ':/usr/local/cuda/bin/nvcc' failed with exit status 1"
    - "FileNotFoundError: [Errno 2] No such file or directory: ':/usr/local/cuda/bin/nvcc'"

- id: cuda.no-toolset
  kind: missing-dependency
  owner: environment
  match: 'No CUDA toolset found'
  title: Visual Studio has no CUDA integration
  fixes:
    - id: copy-integration
      text: >-
        Copy the files in the toolkit's `extras\visual_studio_integration\MSBuildExtensions` to
        Visual Studio's `MSBuild\Microsoft\VC\v170\BuildCustomizations` (`v160` for 2019), or
        reinstall CUDA after Visual Studio. If Build Tools is installed too, it needs its own copy.
    - id: use-ninja
      text: >-
        Configure with `-G Ninja` from the "x64 Native Tools Command Prompt", which needs no
        integration.
  clean: true
  examples:
    - No CUDA toolset found.

- id: cuda.no-architectures
  kind: build-config
  match:
    - 'CMAKE_CUDA_ARCHITECTURES must be non-empty if set'
    - 'Failed to detect a default CUDA architecture'
    - 'CUDA_ARCHITECTURES is (?:empty for target|set to "native", but no)'
    - 'Unsupported gpu architecture \Wcompute_(?:native)?(?:\W|$)'
  title: CMake can't tell which GPU to build for
  fixes:
    - id: name-nvcc
      text: >-
        Name the compiler, with `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc` or its path on your
        system: CMake says this when it can't run nvcc.
      when: {shows: Failed to detect a default CUDA|must be non-empty}
    - id: name-architecture
      text: >-
        Give the architecture as a number, as in `-DCMAKE_CUDA_ARCHITECTURES=86`; `native` needs
        CMake 3.24 and a visible GPU. `nvidia-smi --query-gpu=compute_cap --format=csv` prints
        yours.
      step: []
  clean: true
  examples:
    - Failed to detect a default CUDA architecture.
    - CMAKE_CUDA_ARCHITECTURES must be non-empty if set.
    - CUDA_ARCHITECTURES is empty for target "gemm".
    - "nvcc fatal   : Unsupported gpu architecture 'compute_native'"

- id: cuda.torch-mismatch
  kind: version-mismatch
  owner: environment
  match: 'The detected CUDA version \((?P<found>[\d.]+)\) mismatches the version that was used to compile'
  title: The CUDA toolkit doesn't match the one PyTorch was built with
  explain: '`nvcc` is from CUDA {found}. Extensions need the same major version as PyTorch.'
  fixes:
    - id: no-isolation
      text: >-
        Pass `--no-build-isolation`, so that the build uses your PyTorch and not a freshly
        downloaded one.
      when: {shows: 'pip-build-env-|builds-v\d'}
      action: quoted
    - id: matching-toolkit
      text: >-
        Install the CUDA toolkit that `python -c "import torch; print(torch.version.cuda)"` prints,
        and point `CUDA_HOME` at it.
      category: version
      step: []
    - id: matching-torch
      text: Install a PyTorch that was built for CUDA {found|major}.
      category: version
  examples:
    - 'RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile'

- id: cuda.torch-unknown-architecture
  kind: version-mismatch
  owner: environment
  match: 'Unknown CUDA arch \((?P<gpu>[\w.+]+)\) or GPU not supported'
  subject: gpu
  title: This PyTorch doesn't know the GPU's architecture
  fixes:
    - id: known-architecture
      text: >-
        Build with {'TORCH_CUDA_ARCH_LIST=7.5+PTX'|env}, or a later architecture that this PyTorch
        knows. Newer GPUs can run its PTX.
      action: quoted
    - id: newer-torch
      text: Install a PyTorch built for CUDA {gpu|cuda_for_arch} or later.
      category: version
  examples:
    - 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'

- id: cuda.torch-no-gpu
  kind: build-config
  owner: environment
  match: 'IndexError: list index out of range'
  near: 'arch_list\[-1\] \+= \W\+PTX|in _get_cuda_arch_flags'
  title: PyTorch found no GPU to build the extension for
  fixes:
    - id: name-architectures
      text: >-
        Name your GPU's compute capability, as in `TORCH_CUDA_ARCH_LIST="8.6+PTX"`. In a Dockerfile,
        set it with `ENV`: `docker build` sees no GPU.
      action: quoted
  examples:
    - |
      arch_list[-1] += '+PTX'
      IndexError: list index out of range

- id: cuda.crash
  kind: tool-crash
  match: '\W(?:cudafe\+\+|cicc|ptxas|cl\.exe)\W died (?:with status 0xC0000|due to signal (?:11|6)\b)'
  title: The CUDA compiler crashed
  fixes:
    - id: native-prompt
      text: >-
        Build from the "x64 Native Tools Command Prompt": nvcc crashes with the 32-bit `cl.exe` of
        the plain Developer Command Prompt.
      when: {os: windows, shows: 'cudafe\+\+\W died'}
    - id: other-cuda
      text: Build with another CUDA release, and a host compiler that it supports.
      category: version
      guess: true
  examples:
    - "nvcc error   : 'cudafe++' died with status 0xC0000005 (ACCESS_VIOLATION)"

- id: cuda.mixed-toolkits
  kind: version-mismatch
  owner: environment
  match:
    - 'Unsupported \.version [\d.]+; current version is'
    - '\bcicc: (?:command )?not found'
    - 'error: identifier "(?:__nv_tex_surf_handler|__cudaDeviceSynchronizeDeprecationAvoidance)" is undefined'
    - 'CUDA compiler and CUDA toolkit headers are incompatible'
  title: nvcc is running with parts of another toolkit, or without its own
  fixes:
    - id: one-toolkit
      text: >-
        Put one toolkit's real `bin` folder first on `PATH`, not a link to `nvcc` alone, and point
        `CUDA_HOME` at the same toolkit. `which -a nvcc ptxas` lists the copies, conda's among them.
      step: []
  clean: true
  examples:
    - "ptxas gemm.ptx, line 9; fatal   : Unsupported .version 8.4; current version is '8.2'"
    - 'sh: 1: cicc: not found'
    - 'texture.h(81): error: identifier "__nv_tex_surf_handler" is undefined'
    - 'cuda_toolkit.h:39:6: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'

- id: cuda.project-names-toolkit
  kind: missing-dependency
  owner: environment
  match:
    - 'MSB4019[:\s].*BuildCustomizations.CUDA (?P<needed>[\d.]*\d)\.props'
    - 'The CUDA Toolkit v(?P<needed>[\d.]*\d) directory \S* does not exist'
  title: Visual Studio can't find the CUDA version that the project names
  fixes:
    - id: install-toolkit
      text: >-
        Install CUDA {needed} with its Visual Studio integration, then restart the shell or IDE so
        that it sees `CUDA_PATH`.
      category: version
    - id: retarget
      text: >-
        Change the version in the `.vcxproj`'s two `BuildCustomizations` lines to the one that you
        have.
      category: patch
  examples:
    - 'gemm.vcxproj(55,5): error MSB4019: The imported project "C:\VS\BuildCustomizations\CUDA 11.8.props" was not found.'
    - "CUDA 12.2.targets(606,9): error : The CUDA Toolkit v12.2 directory '' does not exist."

- id: cuda.torch-no-ninja
  kind: missing-dependency
  owner: environment
  match: 'RuntimeError: Ninja is required to load C\+\+ extensions'
  title: PyTorch can't find Ninja to compile an extension
  fixes:
    - id: install-ninja
      text: Run `pip install ninja`, and activate the environment, so that `ninja` is on `PATH`.
      category: install
      action: quoted
  examples:
    - 'RuntimeError: Ninja is required to load C++ extensions'

- id: cuda.driver-too-old
  kind: load-error
  owner: environment
  match:
    - 'CUDA driver version is insufficient for CUDA runtime version'
    - 'The NVIDIA driver on your system is too old'
    - 'PTX was compiled with an unsupported toolchain'
  title: The NVIDIA driver is older than the CUDA this was built with
  fixes:
    - id: container-gpu
      text: >-
        Start the container with `--gpus all`, through the NVIDIA Container Toolkit: without it,
        there is no driver inside.
      when: {tool: docker}
    - id: newer-driver
      text: >-
        Update the NVIDIA driver, or install a build for a CUDA version no higher than the one that
        `nvidia-smi` shows.
      category: version
  examples:
    - 'CUDA error: CUDA driver version is insufficient for CUDA runtime version'
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
    - 'CUDA error: the provided PTX was compiled with an unsupported toolchain.'

- id: cuda.driver-mismatch
  kind: load-error
  owner: environment
  match: 'Failed to initialize NVML: Driver/library version mismatch'
  title: The loaded NVIDIA kernel module doesn't match the driver's libraries
  fixes:
    - id: reboot
      text: >-
        Reboot: the driver was updated while the old module was loaded. If it stays, remove all but
        one driver installation.
  examples:
    - 'Failed to initialize NVML: Driver/library version mismatch'

- id: cuda.no-libdevice
  kind: load-error
  owner: environment
  match: 'libdevice not found at \S*libdevice\.10\.bc'
  title: XLA can't find CUDA's `libdevice`
  explain: It is part of the CUDA compiler, and the runtime libraries alone don't include it.
  fixes:
    - id: data-folder
      text: >-
        Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda`, or whichever folder holds
        `nvvm/libdevice`. That is `/usr/lib/cuda` with Ubuntu's own package.
      step: xla_gpu_cuda_data_dir
    - id: conda-nvcc
      text: >-
        Install conda's `cuda-nvcc` package, and give `$CONDA_PREFIX` as that folder in `XLA_FLAGS`.
      category: install
      when: {tool: conda}
  examples:
    - 'tensorflow.python.framework.errors_impl.InternalError: libdevice not found at ./libdevice.10.bc'

- id: cuda.older-cudnn
  kind: load-error
  owner: environment
  match: 'Loaded runtime CuDNN library: (?P<found>\d[\d.]*\d) but source was compiled with: (?P<needed>\d[\d.]*\d)'
  title: The cuDNN that was loaded doesn't fit the one that this was built with
  fixes:
    - id: matching-cudnn
      text: >-
        Install cuDNN {needed}, or a later release of version {needed|major}. If pip installed it,
        as `nvidia-cudnn-cu12`, another package such as PyTorch may have pinned it to {found}.
      category: version
    - id: unset-library-path
      text: >-
        Take other copies of cuDNN off `LD_LIBRARY_PATH`, which is searched before the one that pip
        installed.
      step: []
  examples:
    - 'E cuda_dnn.cc:447] Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.'

- id: cuda.no-kernel-image
  kind: platform
  match:
    - 'no kernel image is available for execution on the device'
    - 'with CUDA capability (?P<gpu>sm_\d+) is not compatible with the current'
  unless: '(?i)\b(?:ROCm|HIP) ?error'
  title: The binary has no code for this GPU
  fixes:
    - id: newer-build
      text: Install a build for CUDA {gpu|cuda_for_arch} or later, the first that covers `{gpu}`.
      category: version
      when: {name: {gpu: 'sm_(?:[89]\d|1\d\d)'}}
    - id: older-build
      text: >-
        Install an older release, or one built for an older CUDA: this build has dropped `{gpu}`.
      category: version
      when: {name: {gpu: 'sm_(?:[3-6]\d|70)'}}
    - id: own-architecture
      text: >-
        Compile it for your GPU, with the number from `nvidia-smi --query-gpu=compute_cap
        --format=csv` in `TORCH_CUDA_ARCH_LIST` or, without the dot, in `CMAKE_CUDA_ARCHITECTURES`.
      step: []
  examples:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - NVIDIA GeForce RTX 5070 with CUDA capability sm_120 is not compatible with the current PyTorch installation.

- id: cuda.error
  role: generic
  kind: compile-error
  match:
    - '\b(?:nvcc|ptxas|fatbinary) (?:fatal|error)\s*: '
    - 'ptxas \S+, line \d+; (?:error|fatal)'
  examples:
    - "ptxas error   : Entry function 'reduce' uses too much shared data"
    - "ptxas gemm.ptx, line 88; error   : Unknown symbol 'tile'"

- id: cuda.failed
  role: wrapper
  match:
    - '\d+ errors? detected in the compilation of'
    - 'Error compiling objects for extension'
    - 'Error building extension \W'
  examples:
    - 2 errors detected in the compilation of "reduce.cu".
    - 'RuntimeError: Error compiling objects for extension'
    - "RuntimeError: Error building extension 'fused_pool'"

- id: cuda.warning
  role: decoy
  match:
    - '\b(?:nvcc|ptxas) (?:warning|info)\s*: '
    - '\(\d+\): warning(?: #[\w-]+)?: '
    - 'No CUDA runtime is found, using CUDA_HOME'
    - 'has a minor version mismatch with the version'
  examples:
    - "nvcc warning : The 'compute_35' architecture is deprecated"
    - 'gemm.cu(12): warning #177-D: variable "n" was declared but never referenced'
    - No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'
    - 'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).'
