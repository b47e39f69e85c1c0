# TensorFlow, XLA and JAX, and the libraries that they build with them.

- id: bazel.not-installed
  kind: missing-dependency
  owner: environment
  match: 'Cannot find bazel\. Please install bazel'
  title: The `configure` script can't find Bazel
  fixes:
    - id: install-bazelisk
      text: >-
        Install Bazelisk, and put it on `PATH` under the name `bazel`. It downloads the release that
        the checkout's `.bazelversion` names.
      category: install
  examples:
    - Cannot find bazel. Please install bazel/bazelisk.

- id: bazel.cuda-in-wheel
  kind: build-config
  match: 'wheel shouldn''t be built with CUDA dependencies\. Please provide \W?(?P<flag>--config=\w+)'
  title: The wheel's target refuses to link CUDA's libraries in
  explain: '`--config=cuda` alone links them for tests, whereas a wheel loads them when it runs.'
  fixes:
    - id: wheel-config
      text: >-
        Add `{flag}` as the last `--config` of the command: a later `--config=cuda` would undo it.
      step: []
      action: {flags: '{flag}'}
  examples:
    - "Error in fail: TF wheel shouldn't be built with CUDA dependencies. Please provide `--config=cuda_wheel` for bazel build command."

- id: bazel.cuda-not-configured
  kind: build-config
  match: 'Building with --config=cuda but TensorFlow is not configured to build with GPU support'
  title: '`--config=cuda` was passed to a checkout that is configured without CUDA'
  fixes:
    - id: configure-cuda
      text: Run `bazel clean --expunge`, then `TF_NEED_CUDA=1 ./configure`, and build again.
      step: TF_NEED_CUDA=1
  examples:
    - 'ERROR: Building with --config=cuda but TensorFlow is not configured to build with GPU support.'

- id: bazel.nvcc-options-to-clang
  kind: build-config
  match: 'clang\S*: error: unknown argument:? \W-(?:nvcc_options|Xcuda-fatbinary=)'
  title: The build hands nvcc's options to Clang
  explain: >-
    The CUDA rules are set up for nvcc, but the C++ toolchain in use calls Clang without nvcc's
    wrapper.
  fixes:
    - id: cuda-clang
      text: 'Compile the CUDA code with Clang too: add `--config=cuda_clang`.'
      action: {flags: --config=cuda_clang}
    - id: local-toolchain
      text: >-
        Where `.bazelrc` defines it, add `--config=clang_local`, which uses the installed compiler
        instead of the hermetic toolchain.
  examples:
    - "clang: error: unknown argument: '-nvcc_options=relaxed-constexpr'"

- id: bazel.unused-cuda-path
  kind: build-config
  match: 'error: argument unused during compilation: \W--cuda-path=\S+ \[-Werror,-Wunused-command-line-argument\]'
  title: Clang's warning about an unused `--cuda-path` stops a plain C or C++ file
  fixes:
    - id: allow-unused
      text: Build with {'-Wno-error=unused-command-line-argument'|ccflags}.
      action:
        flags:
          - --copt=-Wno-error=unused-command-line-argument
          - --host_copt=-Wno-error=unused-command-line-argument
  examples:
    - "clang: error: argument unused during compilation: '--cuda-path=external/cuda_nvcc' [-Werror,-Wunused-command-line-argument]"

- id: bazel.upb-offsetof
  kind: compile-error
  match: 'upb\S*:\d+:\d+: error: defining a type within \W(?:__builtin_)?offsetof\W is a (?:Clang|C2[3x]) extension \[-Werror,-W(?P<warning>[\w-]+)\]'
  title: Clang 16 and later warn about an old copy of upb, which builds with `-Werror`
  fixes:
    - id: allow-offsetof
      text: Build with {'-Wno-{warning}'|ccflags}.
      action: {flags: ['--copt=-Wno-{warning}', '--host_copt=-Wno-{warning}']}
  examples:
    - "external/upb/upb/upb.c:192:10: error: defining a type within 'offsetof' is a Clang extension [-Werror,-Wgnu-offsetof-extensions]"

- id: bazel.xnnpack-instructions
  kind: version-mismatch
  match: 'error: (?:unrecognized command.line option|unknown argument:?) \W+(?P<flag>m(?:avxvnniint8|avxvnni|avx512fp16|amx-int8|amx-tile))\W'
  near: 'XNNPACK|xnnpack'
  subject: flag
  title: The compiler is too old for some of XNNPACK's kernels
  explain: They are optional, and only the newest processors run them.
  fixes:
    - id: leave-kernels-out
      text: >-
        Leave them out with `--define=xnn_enable_avxvnniint8=false --define=xnn_enable_avxvnni=false
        --define=xnn_enable_avx512fp16=false --define=xnn_enable_avx512amx=false`.
      when: {tool: bazel}
      action:
        flags:
          - --define=xnn_enable_avxvnniint8=false
          - --define=xnn_enable_avxvnni=false
          - --define=xnn_enable_avx512fp16=false
          - --define=xnn_enable_avx512amx=false
    - id: leave-kernels-out
      text: >-
        Leave them out with CMake's `-DXNNPACK_ENABLE_AVXVNNIINT8=OFF -DXNNPACK_ENABLE_AVXVNNI=OFF
        -DXNNPACK_ENABLE_AVX512FP16=OFF -DXNNPACK_ENABLE_AVX512AMX=OFF`.
      when: {not_tool: bazel}
      action: quoted
    - id: newer-compiler
      text: Build with GCC 13 or Clang 16, or later.
      category: version
      action: {tools: {gcc: '13'}}
  examples:
    - |
      ERROR: /cache/external/XNNPACK/BUILD.bazel:90:19: Compiling src/gemm.c failed: (Exit 1)
      gcc: error: unrecognized command-line option '-mavxvnniint8'; did you mean '-mavxvnni'?
