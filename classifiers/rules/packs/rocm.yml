# ROCm and HIP.

- id: rocm.no-platform
  kind: compile-error
  match: 'Must define exactly one of __HIP_PLATFORM_(?:AMD|HCC)__'
  unless: '^\d+ \|'
  title: HIP's headers were included without choosing a platform
  fixes:
    - id: define-platform
      text: >-
        Build with {'-D__HIP_PLATFORM_AMD__'|ccflags}. `hipcc` and CMake's `hip::host` define it by
        themselves, and ROCm 6 no longer accepts `__HIP_PLATFORM_HCC__`.
      action: {env: {CXXFLAGS: -D__HIP_PLATFORM_AMD__}}
  examples:
    - 'hip_runtime.h:66:2: error: #error ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");'
  counter_examples:
    - '66 | #error("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");'

- id: rocm.missing-package
  kind: missing-dependency
  match:
    - 'By not providing "Find(?P<package>hip|HIP|ROCM|amd_comgr)\.cmake" in CMAKE_MODULE_PATH'
    - 'Could not find a package configuration file provided by "(?P<package>hip|HIP|hip(?:blas|blaslt|sparse|solver|rand|fft|cub|rtc)|roc(?:blas|sparse|solver|rand|fft|prim|thrust)|ROCM|ROCm\w*|amd_comgr|AMDDeviceLibs|hsa-runtime64|hsakmt|rccl|miopen)"'
  near: 'CMake Error at .*\(find_(?:package|dependency)\)'
  subject: package
  title: CMake can't find a ROCm component
  fixes:
    - id: rocm-prefix
      text: Pass `-DCMAKE_PREFIX_PATH=/opt/rocm`, or the versioned folder.
      action: {flags: -DCMAKE_PREFIX_PATH=/opt/rocm}
    - id: install-sdk
      text: >-
        Install the development package of `{package}`, if it isn't under `/opt/rocm/lib/cmake`.
        `rocm-hip-sdk` has most, and the runtime packages have none.
      category: install
  examples:
    - |
      CMake Error at CMakeLists.txt:6 (find_package):
        Could not find a package configuration file provided by "hipblas" with any
    - |
      CMake Error at CMakeLists.txt:6 (find_package):
      By not providing "Findhip.cmake" in CMAKE_MODULE_PATH this project has

- id: rocm.missing-header
  kind: missing-dependency
  match: 'error: \W?(?P<header>hip/hip_\w+\.h|(?:hip|roc)(?:blas|sparse|solver|rand|fft|prim|cub)[\w/]*\.h(?:pp)?)\W?(?:: No such file| file not found)'
  subject: header
  title: ROCm's headers aren't on the include path
  fixes:
    - id: moved-header
      text: >-
        Include `{header}` from its library's folder, as in `hipblas/hipblas.h`: ROCm 6 removed the
        copies at the top of `include`.
      category: patch
      when: {name: {header: '(?:hip|roc)(?:blas|sparse|solver|rand|fft)\.h'}}
    - id: install-sdk
      text: 'Install `rocm-hip-sdk`: the runtime packages have no headers.'
      category: install
    - id: include-path
      text: Build with {'-I/opt/rocm/include'|ccflags}, or compile with `hipcc`.
  examples:
    - 'saxpy.cpp:1:10: fatal error: hip/hip_runtime.h: No such file or directory'

- id: rocm.missing-cxx-library
  kind: missing-dependency
  owner: environment
  match: 'Could not find standard C\+\+ header \W(?:cmath|cstdlib)\W'
  title: ROCm's Clang can't find the C++ standard library
  explain: It uses the newest GCC under `/usr/lib/gcc`, even one that was installed without C++.
  fixes:
    - id: install-libstdcxx
      text: >-
        Install the C++ headers of that GCC: `sudo apt install libstdc++-12-dev` on Ubuntu 22.04,
        and `libstdc++-14-dev` on 24.04.
      category: install
  examples:
    - '__clang_hip_runtime_wrapper.h:43:2: error: "Could not find standard C++ header ''cmath''. Add -v to your compilation command to check the include paths being searched."'

- id: rocm.missing-device-library
  kind: missing-dependency
  owner: environment
  match:
    - 'cannot find ROCm device library'
    - 'cannot find HIP runtime; provide its path'
  title: Clang can't find ROCm's device libraries
  fixes:
    - id: newer-rocm
      text: >-
        Use a ROCm release that supports the GPU which the message names, or leave that GPU out of
        the build's targets.
      category: version
      when: {shows: device library for gfx}
    - id: install-device-libs
      text: >-
        Install `rocm-device-libs` from the same ROCm release as the compiler, and set
        `ROCM_PATH=/opt/rocm` (or `HIP_DEVICE_LIB_PATH` to the `amdgcn/bitcode` folder).
      category: install
  examples:
    - "clang: error: cannot find ROCm device library; provide its path via '--rocm-path' or '--rocm-device-lib-path'"
    - "clang: error: cannot find HIP runtime; provide its path via '--rocm-path', or pass '-nogpuinc' to build without HIP runtime"

- id: rocm.missing-compiler
  kind: missing-dependency
  owner: environment
  match:
    - 'Can''t exec "\S*/llvm/bin/clang\S*": No such file or directory at \S*hip'
    - 'sh: (?:\d+: |line \d+: )?/opt/rocm\S*/llvm/bin/clang\S*: (?:not found|No such file)'
  title: '`hipcc` can''t find ROCm''s Clang'
  fixes:
    - id: install-llvm
      text: >-
        Install `rocm-llvm` from the same ROCm release. If it is elsewhere, set `HIP_CLANG_PATH` to
        its `bin` folder.
      category: install
  examples:
    - 'sh: 1: /opt/rocm-6.1.0/llvm/bin/clang++: not found'
    - 'Can''t exec "/opt/rocm/llvm/bin/clang": No such file or directory at /opt/rocm/bin/hipcc.pl line 180.'

- id: rocm.unknown-gpu
  kind: version-mismatch
  match: '(?:invalid target ID|unsupported HIP gpu architecture:?) \W?(?P<gpu>gfx\w+)'
  subject: gpu
  title: This ROCm doesn't know the GPU target
  fixes:
    - id: own-gpu
      text: >-
        Build only for your own GPU: put the `gfx` name that `rocminfo` prints in `GPU_TARGETS`
        (`AMDGPU_TARGETS` in older projects) or `PYTORCH_ROCM_ARCH`.
      step: []
    - id: newer-rocm
      text: Install a newer ROCm, if `{gpu}` is your own GPU.
      category: version
  examples:
    - "clang: error: invalid target ID 'gfx1201'; format is a processor name followed by an optional colon-delimited list of features"

- id: rocm.no-code-for-gpu
  kind: platform
  match:
    - 'hipErrorNoBinaryForGpu'
    - 'rocBLAS error: Cannot read \S*TensileLibrary'
  title: The binary has no code for this AMD GPU
  fixes:
    - id: override-gpu
      text: >-
        Set `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which runs the code for `gfx1030` on other RDNA 2
        GPUs.
      when: {shows: 'gfx103[1-6]|RX ?6[4-7]\d\d'}
    - id: override-gpu-rdna3
      text: >-
        Set `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which runs the code for `gfx1100` on other RDNA 3
        GPUs.
      when: {shows: 'gfx110[1-3]|RX ?7[6-8]\d\d|\b7[68]0M'}
    - id: own-gpu
      text: >-
        Use a build that includes the `gfx` name which `rocminfo` prints, or compile for it. If that
        lists an integrated GPU too, hide it with `HIP_VISIBLE_DEVICES`.
      step: []
  examples:
    - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
    - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1031'

- id: rocm.device-permission
  kind: filesystem
  owner: environment
  match: 'Unable to open /dev/kfd read-write: Permission denied'
  title: Your user may not open the GPU device
  fixes:
    - id: join-groups
      text: >-
        Run `sudo usermod -aG render,video "$USER"`, then log in again. In Docker, pass `--device
        /dev/kfd --device /dev/dri` and those groups.
  examples:
    - 'Unable to open /dev/kfd read-write: Permission denied'

- id: rocm.driver-not-loaded
  role: generic
  kind: load-error
  owner: environment
  match:
    - 'ROCk module is NOT loaded'
    - 'Unable to open /dev/kfd read-write: No such file'
  title: The `amdgpu` kernel driver isn't loaded
  fixes:
    - id: wsl-packages
      text: >-
        Remove this ROCm and follow AMD's guide for WSL (`amdgpu-install --usecase=wsl,rocm
        --no-dkms`), with a release that lists WSL: there is no `amdgpu` module there.
      when: {os: wsl}
    - id: container-devices
      text: Start the container with `--device /dev/kfd --device /dev/dri`.
      when: {tool: docker}
    - id: load-driver
      text: >-
        Run `sudo modprobe amdgpu`, which prints why it won't load. With Secure Boot, the module's
        key has to be enrolled.
      guess: true
  examples:
    - ROCk module is NOT loaded, possibly no GPU devices
    - 'Unable to open /dev/kfd read-write: No such file or directory'
