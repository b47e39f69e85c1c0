# GPU code that meets another CUDA, host compiler or framework than it was written for.

- id: cuda.parameter-packs
  kind: version-mismatch
  owner: environment
  match: 'std_function\.h:\d+:\d+: error: parameter packs not expanded with'
  title: This nvcc can't compile GCC 11's standard library
  fixes:
    - id: newer-cuda
      text: >-
        Use CUDA 11.6.2 or later, with its `bin` first on `PATH`. Ubuntu 22.04's own `/usr/bin/nvcc`
        is 11.5.
      category: version
      action: {tools: {cuda: '11.8'}}
    - id: older-gcc
      text: >-
        Install `g++-10`, and make it nvcc's host compiler with {'CUDAHOSTCXX=g++-10'|env} for
        CMake, or with `-ccbin g++-10`.
      category: version
      action: {tools: {gcc: '10'}}
  clean: true
  examples:
    - "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"

- id: cuda.newer-system-headers
  kind: version-mismatch
  owner: environment
  match:
    - 'error: identifier "(?P<name>_Float(?:32|64|128)x?|__builtin_ia32_\w+|__is_array)" is undefined'
    - '(?P<name>mathcalls)\.h\(\d+\): error: exception specification is incompatible'
  title: This nvcc is too old for the system's C headers
  fixes:
    - id: older-gcc
      text: >-
        Give nvcc an older GCC as its host compiler, such as `-ccbin g++-12` (`CUDAHOSTCXX` for
        CMake).
      category: version
      when: {name: {name: '_.*'}}
    - id: patch-header
      text: >-
        Add `noexcept (true)` to the declarations that the errors name, in the toolkit's
        `crt/math_functions.h`: glibc 2.41 and later declare them too.
      category: patch
      when: {name: {name: mathcalls}}
    - id: newer-cuda
      text: >-
        Install a newer CUDA toolkit, or build in a container of a distribution that this toolkit
        supports.
      category: version
  clean: true
  examples:
    - '/usr/include/stdlib.h(141): error: identifier "_Float32" is undefined'
    - '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'

- id: cuda.architecture-too-low
  kind: build-config
  match:
    - 'error: identifier "(?:__dp4a|__h(?:add|mul|fma|sub)2?|__hfma2|__shfl\w*|atomic\w+_(?:block|system))" is undefined'
    - 'no instance of overloaded function "atomicAdd" matches the argument list'
    - 'ptxas .*error\s*: (?:Feature|Instruction|Modifier) .* requires \.target (?P<gpu>sm_\w+) or higher'
  title: The code needs a newer GPU architecture than the build targets
  fixes:
    - id: named-architecture
      text: >-
        Build only for `{gpu}` and later, in `CMAKE_CUDA_ARCHITECTURES` or `TORCH_CUDA_ARCH_LIST`.
        An older GPU can't run this code.
      step: []
    - id: newer-architectures
      text: >-
        Build for compute capability 7.0 or later, as with `-DCMAKE_CUDA_ARCHITECTURES=75`,
        `TORCH_CUDA_ARCH_LIST=7.5` or `-arch=sm_75`. nvcc before CUDA 13 defaults to an older one.
      step: []
      when: {shows: is undefined|overloaded function "atomicAdd"}
  clean: true
  examples:
    - "ptxas gemm.ptx, line 412; error   : Feature 'cp.async' requires .target sm_80 or higher"
    - 'dot.cu(21): error: identifier "__dp4a" is undefined'
    - 'sum.cu(30): error: no instance of overloaded function "atomicAdd" matches the argument list'

- id: cuda.removed-device-properties
  kind: compile-error
  match:
    - 'cudaDeviceProp\W.* has no member (?:named )?\W(?:clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode)'
    - '\W(?:clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode)\W+(?:is not a member of|in) \WcudaDeviceProp'
  title: The code reads device properties that CUDA 13 removed
  fixes:
    - id: older-cuda
      text: Build with CUDA 12.
      category: version
      action: {tools: {cuda: '12'}}
    - id: get-attribute
      text: Read the value with `cudaDeviceGetAttribute` instead, as with `cudaDevAttrClockRate`.
      category: patch
  examples:
    - 'info.cu(45): error: class "cudaDeviceProp" has no member "clockRate"'
    - "info.cpp(45): error C2039: 'clockRate': is not a member of 'cudaDeviceProp'"

- id: cuda.texture-references
  kind: compile-error
  match:
    - 'error\s?: texture is not a template'
    - 'identifier "cuda(?:Bind|Unbind)Texture\w*" is undefined'
  title: The code uses texture references, which CUDA 12 removed
  fixes:
    - id: older-cuda
      text: Build with CUDA 11.8, the last that has them.
      category: version
      action: {tools: {cuda: '11.8'}}
  examples:
    - 'blur.cu(16): error: texture is not a template'
    - 'blur.cu(40): error: identifier "cudaBindTexture2D" is undefined'

- id: cuda.missing-include
  kind: compile-error
  match:
    - 'error\s?: namespace "thrust" has no member "(?P<symbol>\w+)"'
    - 'error\s?: identifier "(?P<name>FLT_MAX|FLT_MIN|DBL_MAX|u?int(?:32|64|ptr)_t)" is undefined'
  subject: [name, symbol]
  title: A CUDA file is probably missing an `#include`
  explain: Newer toolkits' headers bring in fewer others.
  fixes:
    - id: include-header
      text: Add `#include <cfloat>` to that file.
      category: patch
      when: {name: {name: '(?:FLT|DBL)_.*'}}
      action: quoted
    - id: include-header
      text: Add `#include <cstdint>` to that file.
      category: patch
      when: {name: {name: '.*_t'}}
      action: quoted
    - id: include-header
      text: Add `#include <thrust/execution_policy.h>` to that file.
      category: patch
      when: {name: {symbol: device|host|seq}}
      action: quoted
    - id: include-header
      text: Add `#include <thrust/{symbol}.h>` to that file.
      category: patch
      when:
        name:
          symbol: sort|unique|remove|reduce|count|sequence|transform|copy|fill|gather|scatter|tuple|pair|device_vector|host_vector|device_ptr|distance
      action: quoted
    - id: include-header
      text: Add `#include <thrust/sort.h>` to that file.
      category: patch
      when: {name: {symbol: '(?:stable_)?sort_by_key|stable_sort'}}
      action: quoted
  examples:
    - 'knn.cu(90): error: identifier "FLT_MAX" is undefined'
    - 'knn.cu(52): error: namespace "thrust" has no member "device"'

- id: cuda.nvtx-removed
  kind: version-mismatch
  match:
    - 'Failed to find nvToolsExt'
    - 'The link interface of target "torch::nvtoolsext" contains:'
    - '(?:cannot find|unable to find library) -lnvToolsExt'
  title: The build wants the old NVTX library, which this CUDA lacks
  explain: CUDA 12 on Windows, and 12.9 everywhere, have only the header-only NVTX 3.
  fixes:
    - id: newer-torch
      text: >-
        Use a PyTorch or LibTorch built for your CUDA version: releases from 2.8 on don't need the
        old library.
      category: version
      when: {shows: '(?i)torch|caffe2'}
    - id: alias-target
      text: >-
        Define `CUDA::nvToolsExt` as an imported interface target that links `CUDA::nvtx3`, before
        the package that wants it is found.
      category: patch
      when: {tool: cmake}
    - id: drop-library
      text: >-
        Remove `-lnvToolsExt` from the link, and include `nvtx3/nvToolsExt.h` in place of
        `nvToolsExt.h`.
      category: patch
      step: []
      when: {shows: -lnvToolsExt}
  examples:
    - |
      CMake Error at cmake/cuda.cmake:70 (message):
        Failed to find nvToolsExt
    - 'The link interface of target "torch::nvtoolsext" contains:'
    - '/usr/bin/ld: cannot find -lnvToolsExt: No such file or directory'

- id: cuda.torch-tensor-type
  kind: compile-error
  match: '(?:conversion function from|cannot convert|conversion from)[^:]*at::DeprecatedTypeProperties\W+to \W(?:const )?c10::ScalarType'
  title: The extension uses an API that this PyTorch has removed
  fixes:
    - id: scalar-type
      text: >-
        In the `AT_DISPATCH_` calls that the errors point to, replace `.type()` with
        `.scalar_type()`.
      category: patch
      step: []
    - id: older-torch
      text: Build against PyTorch 2.5 or older.
      category: version
      action: {pins: 'torch<2.6'}
  examples:
    - 'attend.cu(65): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists'

- id: cuda.torch-at-check
  kind: compile-error
  match: 'error.*\WAT_CHECK\W+(?:was not declared|is undefined|identifier not found)'
  title: The extension uses `AT_CHECK`, which PyTorch 1.5 removed
  fixes:
    - id: torch-check
      text: Replace `AT_CHECK` with `TORCH_CHECK` in its sources.
      category: patch
  examples:
    - "pool.cpp:12:3: error: 'AT_CHECK' was not declared in this scope"

- id: cuda.tensorrt-api
  kind: compile-error
  match:
    - 'nvinfer1::\w+\W has no member named \W(?P<name>\w+)'
    - 'C2039:?\s+\W(?P<name>\w+)\W: is not a member of \Wnvinfer1'
  subject: name
  title: The code is written for another major version of TensorRT
  fixes:
    - id: tensorrt-8
      text: 'Build against TensorRT 8.6: TensorRT 10 removed `{name}`.'
      category: version
      when:
        name:
          name: destroy|\w*Binding\w*|setMax(?:WorkspaceSize|BatchSize)|getMaxBatchSize|enqueue(?:V2)?|buildEngineWithConfig|add(?:FullyConnected|Convolution|Pooling|Deconvolution)|set(?:Stride|Padding)
    - id: tensorrt-7
      text: 'Build against TensorRT 7: TensorRT 8 removed `{name}`.'
      category: version
      when: {name: {name: buildCudaEngine|setFp16Mode|setInt8Mode|createNetwork}}
    - id: newer-tensorrt
      text: Build against TensorRT 8.5 or later, which has `{name}`.
      category: version
      when:
        name:
          name: enqueueV3|getNbIOTensors|getIOTensorName|[gs]etTensor\w+|setInputShape|setMemoryPoolLimit|buildSerializedNetwork
  examples:
    - "infer.cpp:31:20: error: 'class nvinfer1::ICudaEngine' has no member named 'getBindingIndex'"
    - "infer.cpp(31): error C2039: 'destroy': is not a member of 'nvinfer1::IRuntime'"

- id: cuda.newer-api
  kind: version-mismatch
  match: 'error: identifier "(?P<name>CUDA_R_\w+|CUBLAS\w+|cublas[A-Z]\w+|cusparse[A-Z]\w+|CUSPARSE_\w+|cudnn[A-Z]\w+|CUDNN_\w+|cuda[A-Z]\w+|__cvta_\w+|__nv_(?:bfloat|fp8)\w*)" is undefined'
  unless: 'cudaBindTexture|cudaUnbindTexture'
  subject: name
  title: The code expects another version of CUDA or one of its libraries
  explain: The headers that nvcc found don't declare `{name}`.
  fixes:
    - id: fp8-cuda
      text: Use CUDA 11.8 or later, which brought the 8-bit floating-point types.
      category: version
      when: {name: {name: 'CUDA_R_8F_E[45]M[23]|__nv_fp8_e[45]m[23]'}}
      action: {tools: {cuda: '11.8'}}
    - id: cuda-11
      text: Use CUDA 11 or later, with its `bin` first on `PATH`.
      category: version
      when:
        name:
          name: CUDA_R_16BF|__nv_bfloat16\w*|CUBLAS_(?:COMPUTE_\w+|TF32\w+)|cublasComputeType_t
      action: {tools: {cuda: '11'}}
    - id: async-cuda
      text: Use CUDA 11.2 or later, with its `bin` first on `PATH`.
      category: version
      when: {name: {name: 'cuda(?:Malloc|Free)Async|cudaMemPool\w+'}}
      action: {tools: {cuda: '11.2'}}
    - id: older-cudnn
      text: 'Build against cuDNN 7, or without cuDNN: version 8 removed `{name}`.'
      category: version
      when:
        name:
          name: CUDNN_CONVOLUTION_\w+_(?:PREFER_FASTEST|SPECIFY_WORKSPACE_LIMIT|NO_WORKSPACE)|cudnnGetConvolution\w+Algorithm
    - id: documented-cuda
      text: >-
        Check that `nvcc --version` shows the CUDA version which the project documents, and not an
        older one that comes first on `PATH`.
      category: version
      guess: true
      step: []
  clean: true
  versions: cuda
  examples:
    - 'src/gemm.cu(33): error: identifier "CUDA_R_8F_E4M3" is undefined'
  counter_examples:
    - 'blur.cu(40): error: identifier "cudaBindTexture" is undefined'
