# Bazel: C++, Android, Apple and Java toolchains, and hermetic Python and CUDA.

- id: bazel.no-cc-toolchain-for-cpu
  kind: build-config
  match:
    - 'does not contain a toolchain for (?:cpu|CPU) \W(?P<cpu>[\w-]+)'
    - 'No toolchain found for cpu \W(?P<cpu>[\w-]+)'
  subject: cpu
  title: Bazel has no C++ toolchain for the target CPU
  explain: The toolchain that it detected doesn't cover `{cpu}`.
  fixes:
    - id: full-xcode
      text: >-
        Install the full Xcode, then run `sudo xcode-select -s /Applications/Xcode.app`, `sudo
        xcodebuild -license accept` and `bazel clean --expunge`. The Command Line Tools alone don't
        give Bazel this toolchain.
      when: {name: {cpu: '(?:ios|tvos|watchos|darwin).*'}, os: macos}
    - id: apple-support
      text: >-
        Add `apple_support` to `MODULE.bazel`, above `rules_cc`: since Bazel 7 it holds the Apple
        toolchains.
      category: patch
      when:
        name: {cpu: '(?:ios|tvos|watchos|darwin).*'}
        shows: (?i)(?:bazel|build label)\D{0,12}[789]\.\d
    - id: android-ndk
      text: >-
        Set `ANDROID_NDK_HOME`, and declare `android_ndk_repository` in the workspace. Where the
        project has a `configure` script, answering yes to Android does both.
      when: {name: {cpu: 'arm64-v8a|armeabi.*'}}
    - id: cross-toolchain
      text: >-
        Select a cross toolchain with one of the `--config` names in the project's `.bazelrc`:
        `--cpu` alone brings no compiler.
      guess: true
      step: []
  examples:
    - "ERROR: /cache/external/local_config_cc/BUILD:28:19: in cc_toolchain_suite rule @local_config_cc//:toolchain: cc_toolchain_suite '@local_config_cc//:toolchain' does not contain a toolchain for cpu 'ios_arm64'"
    - "ERROR: No toolchain found for cpu 'aarch64'. Valid toolchains are: ["

- id: bazel.stub-toolchain
  kind: build-config
  match: 'false failed: error executing (?:\w+ )?command (?:\(from target \S+ )?(?:/usr)?/bin/false'
  title: Bazel used its placeholder toolchain, whose compiler is `/bin/false`
  explain: It does that for a target CPU that has no real toolchain, most often Android's.
  fixes:
    - id: android-ndk
      text: >-
        For Android, set `ANDROID_NDK_HOME`, declare `android_ndk_repository` (or answer yes to
        Android in the project's `configure`), and build with the project's Android `--config`.
      step: []
  examples:
    - 'ERROR: /src/BUILD:8:11: Compiling grid.cc failed: (Exit 1): false failed: error executing command /bin/false -MD -MF bazel-out/armeabi-v7a-opt/bin/grid.d'

- id: bazel.no-toolchain
  kind: build-config
  match:
    - '[Nn]o matching toolchains found for types?:?\s*(?P<label>[@\w.~+/:-]*\w)?'
    - 'Unable to find a CC toolchain using toolchain resolution'
  subject: label
  title: No registered toolchain fits the target platform
  fixes:
    - id: remote-jdk
      text: 'Let Bazel download a JDK: `--java_runtime_version=remotejdk_17`.'
      when: {name: {label: '.*(?:jdk|java).*'}}
      action: {flags: --java_runtime_version=remotejdk_17}
    - id: android-sdk
      text: >-
        Set `ANDROID_HOME` to the Android SDK, and run `bazel shutdown`. Bazel registers no Android
        toolchain without it.
      step: ANDROID_HOME
      when: {name: {label: '.*android.*'}}
    - id: android-ndk
      text: >-
        Set `ANDROID_NDK_HOME`, and register the NDK's toolchains after `android_ndk_repository`:
        `register_toolchains("@androidndk//:all")`.
      when:
        name: {label: '.*cpp.*'}
        shows: --(?:config|platforms|android_platforms)[= ]\S*android|--fat_apk_cpu
    - id: detect-compiler
      text: >-
        Unset `BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN`, which stops Bazel from using the installed
        compiler.
      step: []
      when: {shows: BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1}
      action: {drop: BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN}
    - id: debug-resolution
      text: Pass `--toolchain_resolution_debug='.*'`, which prints why each toolchain was rejected.
      guess: true
  examples:
    - 'ERROR: /src/app/BUILD:1:10: While resolving toolchains for target //:app: No matching toolchains found for types @bazel_tools//tools/cpp:toolchain_type.'
    - 'Error in fail: Unable to find a CC toolchain using toolchain resolution. Target: //:tiles'

- id: bazel.no-compiler
  kind: missing-dependency
  owner: environment
  match: 'Cannot find gcc or CC'
  title: Bazel can't find a C compiler
  fixes:
    - id: install-compiler
      text: "Install one: {'g++'|install}."
      action: {packages: g++}
    - id: name-compiler
      text: >-
        Pass an installed compiler's full path, as in `--repo_env=CC=/usr/bin/clang`. A `CC` that
        holds options, or names a compiler that is gone, fails like this too.
      step: []
  clean: true
  examples:
    - 'Auto-Configuration Error: Cannot find gcc or CC; either correct your path or set the CC environment variable'

- id: bazel.other-compiler
  kind: build-config
  match: 'error: unknown argument: \W-fno-canonical-system-headers'
  title: Bazel set up its toolchain for GCC, but Clang is running
  fixes:
    - id: detect-again
      text: >-
        Run `bazel clean --expunge`: Bazel remembers a compiler from before Xcode was installed or
        changed.
      category: clean
      when: {os: macos}
    - id: name-clang
      text: >-
        Pass `--repo_env=CC=clang`, and give the same compiler to the project's `configure` if it
        has one.
      when: {os: linux}
      action: {flags: --repo_env=CC=clang}
  clean: true
  examples:
    - "clang: error: unknown argument: '-fno-canonical-system-headers'"

- id: bazel.tool-standard
  kind: build-config
  match:
    - 'error: .* (?:is|are) a C\+\+(?P<needed>14|17|20) extension$'
    - 'error: .*C\+\+ versions less than C\+\+(?P<needed>\d\d) are not supported'
    - 'error: .* only available with \W*std=c\+\+(?P<needed>14|17|20)'
  near: 'bazel-out/(?:host|[\w-]+-exec[\w-]*)/|\[for (?:tool|host)\]'
  title: A tool that the build runs is compiled with too old a C++ standard
  explain: Bazel builds such tools in a configuration of their own, which `--cxxopt` doesn't reach.
  fixes:
    - id: host-standard
      text: >-
        Add `--host_cxxopt=-std=c++{needed}` beside the `--cxxopt`, on the command line or in
        `.bazelrc`.
      action: {flags: '--host_cxxopt=-std=c++{needed}'}
  examples:
    - 'bazel-out/k8-opt-exec-ST-1a2b/bin/external/tiles/grid.h:40:8: error: decomposition declarations are a C++17 extension'
    - |
      ERROR: /cache/external/tiles/BUILD:9:11: Compiling grid.cc [for tool] failed: (Exit 1)
      policy.h:79:2: error: #error "C++ versions less than C++17 are not supported."
    - |
      ERROR: /cache/external/tiles/BUILD:9:11: Compiling grid.cc [for host] failed: (Exit 1)
      grid.cc:8:3: error: 'if constexpr' only available with '-std=c++17' or '-std=gnu++17'
  counter_examples:
    - 'src/grid.h:40:8: error: decomposition declarations are a C++17 extension'

- id: bazel.system-opencv
  kind: missing-dependency
  match: 'fatal error: \W?(?P<file>opencv2/[\w/.]+\w)\W?(?:: No such file or directory| file not found)'
  near: 'Build did NOT complete|Target //\S+ failed to build|bazel-out/|/BUILD(?:\.bazel)?:\d|\bbazel (?:build|run|test) '
  subject: file
  title: Bazel doesn't see OpenCV's headers
  explain: >-
    It sees an installed library only through the repository that `WORKSPACE` declares for it.
  fixes:
    - id: opencv4-folder
      text: >-
        In the build file of OpenCV's repository (often `third_party/opencv_*.BUILD`), put
        `include/opencv4` in `hdrs` and `includes`: OpenCV 4 keeps its headers one folder down.
        Debian and Ubuntu also have some under `include/x86_64-linux-gnu/opencv4`, or its like.
      category: patch
      step: []
    - id: repository-path
      text: >-
        Set the `path` of OpenCV's `new_local_repository` in `WORKSPACE` to the prefix where it is
        installed. Homebrew's is under `/opt/homebrew` on Apple silicon, not `/usr/local`.
      category: patch
      step: []
    - id: install-opencv
      text: "Install OpenCV, if you haven't: {'opencv'|install}."
      action: {packages: libopencv-dev}
  examples:
    - |
      ERROR: /src/app/BUILD:4:11: Compiling camera.cc failed: (Exit 1)
      camera.cc:3:10: fatal error: opencv2/core.hpp: No such file or directory
  counter_examples:
    - 'camera.cc:3:10: fatal error: opencv2/core.hpp: No such file or directory'

- id: bazel.missing-uuid
  kind: version-mismatch
  match: 'missing LC_UUID load command'
  near: 'wrapped_clang|xcode.locator|libtool_check_unique|[Bb]azel'
  title: Bazel's compiler wrapper doesn't run on macOS 26
  explain: >-
    Older Bazel and `apple_support` releases link it without the UUID that macOS now requires.
  fixes:
    - id: newer-bazel
      text: >-
        Put the newest release of your Bazel series in `.bazelversion`: 6.6, 7.7 or 8.5 at least.
      category: version
    - id: newer-apple-support
      text: >-
        Update `apple_support` to 1.21.1 or later. In `WORKSPACE`, declare
        `build_bazel_apple_support` before the macros that bring an older one.
      category: version
  clean: true
  examples:
    - 'dyld[4121]: missing LC_UUID load command in external/local_config_cc/wrapped_clang'

- id: bazel.no-android-sdk
  kind: missing-dependency
  match:
    - 'Either the path attribute of android_sdk_repository or the ANDROID_HOME'
    - 'No Android SDK found\. Use the --android_sdk'
    - '(?:no such package \W@+android[ns]dk//\W: )?The repository \W@+android[ns]dk\W could not be resolved'
    - 'androidsdk//:dx_jar_import\W is misplaced'
    - 'no such target \W//external:android/crosstool'
    - 'Unable to read the Android SDK at'
  title: Bazel's Android SDK or NDK isn't set up
  fixes:
    - id: configure-android
      text: >-
        Run `./configure` again, answer yes to configuring the workspace for Android, and give it
        the paths of the SDK and the NDK.
      when: {shows: '(?i)tensorflow|litert|tflite'}
    - id: android-home
      text: >-
        Set `ANDROID_HOME` to the SDK and `ANDROID_NDK_HOME` to the NDK. `WORKSPACE` also needs
        `android_sdk_repository(name = "androidsdk")` and `android_ndk_repository(name =
        "androidndk")`.
  examples:
    - "ERROR: no such package '@androidsdk//': Either the path attribute of android_sdk_repository or the ANDROID_HOME environment variable must be set."
    - 'ERROR: /src/app/BUILD:3:15: in android_binary rule //:app: No Android SDK found. Use the --android_sdk command line option to specify one.'
    - "ERROR: no such package '@androidndk//': The repository '@androidndk' could not be resolved"
    - "ERROR: in dx_jar attribute: '@bazel_tools//tools/android:androidsdk//:dx_jar_import' is misplaced here"
    - "ERROR: no such target '//external:android/crosstool': target 'android/crosstool' not declared in package 'external'"
    - 'ERROR: Unable to read the Android SDK at /opt/sdk, the path may be invalid.'

- id: bazel.android-api-level
  kind: missing-dependency
  owner: environment
  match: 'Android SDK api level (?P<needed>\d+) was requested but it is not installed'
  title: The Android platform that the workspace names isn't installed
  fixes:
    - id: install-platform
      text: >-
        Install it with `sdkmanager "platforms;android-{needed}"`, or set `api_level` to one that
        you have.
      category: install
  examples:
    - "ERROR: no such package '@androidsdk//': Android SDK api level 30 was requested but it is not installed in the Android SDK at /sdk."

- id: bazel.no-visual-cxx
  kind: missing-dependency
  owner: environment
  match:
    - 'Bazel couldn''t find a valid Visual C\+\+ build tools installation'
    - 'vc_installation_error\w*\.bat failed'
    - 'Couldn''t find undname\.exe under'
  title: Bazel can't find Visual C++
  fixes:
    - id: bazel-vc
      text: >-
        Set `BAZEL_VC` to the `VC` folder of your Visual Studio, such as `C:\Program Files\Microsoft
        Visual Studio\2022\Community\VC`, without quotes in the value.
      step: BAZEL_VC
    - id: install-build-tools
      text: Add "Desktop development with C++" in the Visual Studio Installer.
      category: install
  clean: true
  examples:
    - |
      The target you are compiling requires Visual C++ build tools.
      Bazel couldn't find a valid Visual C++ build tools installation on your machine.
    - 'ERROR: /src/BUILD:1:11: Compiling grid.cc failed: (Exit 1): vc_installation_error_x64.bat failed: error executing command'
    - 'Auto-Configuration Error: Couldn''t find undname.exe under C:\VS\VC, please check your VC installation'

- id: bazel.no-bash
  kind: missing-dependency
  owner: environment
  match:
    - 'BAZEL_SH environment variable is not set'
    - 'CreateProcessW\("[^"]*bash\.exe"[^)]*\).*cannot find the file'
  title: Bazel needs Bash on Windows
  fixes:
    - id: msys2-bash
      text: >-
        Install MSYS2, set `BAZEL_SH=C:\msys64\usr\bin\bash.exe`, add that folder to `PATH`, and run
        `bazel shutdown`.
      category: install
  examples:
    - 'ERROR: BAZEL_SH environment variable is not set'
    - 'Action failed to execute: CreateProcessW("C:\tools\bash.exe" -c true): The system cannot find the file specified.'

- id: bazel.no-xcode
  kind: missing-dependency
  owner: environment
  match:
    - 'Xcode version must be specified to use an Apple CROSSTOOL'
    - 'xcode-locator.* (?:failed|returned non-?zero)'
  title: Bazel's record of Xcode is missing or out of date
  fixes:
    - id: full-xcode
      text: >-
        With the full Xcode installed, run `sudo xcode-select -s /Applications/Xcode.app`, `sudo
        xcodebuild -license accept` and `bazel clean --expunge`.
  examples:
    - 'ERROR: /cache/external/local_config_cc/BUILD:55:5: in apple_cc_toolchain rule: Xcode version must be specified to use an Apple CROSSTOOL.'
    - "ERROR: Running '/cache/install/xcode-locator 15.2.0.15C500b' failed."

- id: bazel.no-jdk
  kind: missing-dependency
  owner: environment
  match:
    - 'Cannot find Java binary \S+ in'
    - 'no such package \W@+(?:\w+[~+]+\w*[~+]+)?local_jdk//'
    - '(?:external/local_jdk/bin/\w+: No such file|missing input file \W@+local_jdk//)'
  title: Bazel can't find a local JDK
  explain: >-
    `@local_jdk` is the JDK at `JAVA_HOME`, or the one whose `javac` is on `PATH`. A JRE isn't
    enough: it has no `jar` or `javac`.
  fixes:
    - id: install-jdk
      text: Install a full JDK ({'javac'|install}), set `JAVA_HOME` to it, and run `bazel shutdown`.
      action: {packages: default-jdk-headless}
    - id: remote-jdk
      text: >-
        Let Bazel download a JDK: `--java_runtime_version=remotejdk_17
        --tool_java_runtime_version=remotejdk_17`. That doesn't help rules which name `@local_jdk`
        themselves.
      action:
        flags: [--java_runtime_version=remotejdk_17, --tool_java_runtime_version=remotejdk_17]
  examples:
    - 'ERROR: Auto-Configuration Error: Cannot find Java binary bin/java in /cache/install/embedded_tools/tools/jdk/nosystemjdk; either correct your JAVA_HOME, PATH or specify Java from remote repository'
    - "ERROR: /src/app/java/BUILD:8:8: Executing genrule //java:sources failed: missing input file '@local_jdk//:bin/jar'"
    - "ERROR: no such package '@local_jdk//': Expected directory at /usr/lib/jvm/java-11 but it does not exist."

- id: bazel.local-jdk-target
  kind: build-config
  match:
    - 'no such target \W(?P<label>@+(?:\w+[~+]+\w*[~+]+)?local_jdk//:[\w/.-]+|@+bazel_tools//tools/jdk:[\w-]+)'
    - 'No repository visible as \W(?P<label>@local_jdk)\W from (?:main )?repository'
  subject: label
  title: A rule depends on a JDK target that isn't there
  explain: >-
    `{label}` is missing when Bazel found no full JDK, and newer Bazel versions have dropped or
    hidden many of these targets.
  fixes:
    - id: full-jdk
      text: Point `JAVA_HOME` at a full JDK, not a JRE, and run `bazel shutdown`.
      step: JAVA_HOME
      when: {name: {label: '.*local_jdk//.*'}}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
    - id: java-runtime
      text: >-
        To fix the rule, stop naming `@local_jdk`: give the genrule `toolchains =
        ["@bazel_tools//tools/jdk:current_java_runtime"]`, list that target in `tools`, and call
        `$(JAVABASE)/bin/jar`.
      category: patch
      when: {name: {label: '.*local_jdk.*'}}
  examples:
    - "ERROR: /src/app/java/BUILD:8:8: no such target '@local_jdk//:jar': target 'jar' not declared in package '' defined by /cache/external/local_jdk/BUILD.bazel and referenced by '//java:sources'"
    - "ERROR: no such package '@@[unknown repo 'local_jdk' requested from @@]//': No repository visible as '@local_jdk' from main repository"

- id: bazel.jdk-tool-alone
  kind: build-config
  owner: project
  match: 'external/local[_-]jdk/bin/\w+: error while loading shared libraries: libjli\.so'
  title: A genrule runs a JDK tool without the rest of the JDK
  explain: >-
    The sandbox holds only the files that the rule declares, and the tool needs the JDK's libraries.
  fixes:
    - id: declare-runtime
      text: >-
        Add the whole runtime to the genrule's `tools`:
        `@bazel_tools//tools/jdk:current_java_runtime`, or `@local_jdk//:jdk`.
      category: patch
    - id: no-sandbox
      text: Run genrules outside the sandbox, with `--strategy=Genrule=local`.
      action: {flags: --strategy=Genrule=local}
  examples:
    - 'external/local_jdk/bin/jar: error while loading shared libraries: libjli.so: cannot open shared object file: No such file or directory'

- id: bazel.hermetic-python-version
  kind: build-config
  match: 'Could not find requirements_lock\S* file matching specified Python version'
  title: The project has no lock file for the chosen Python
  fixes:
    - id: listed-python
      text: >-
        Choose one of the versions that the log lists as available, as in
        `--repo_env=HERMETIC_PYTHON_VERSION=3.11`. Bazel downloads that Python itself.
      category: version
      step: HERMETIC_PYTHON_VERSION
  examples:
    - |
      Error in fail:
      Could not find requirements_lock.txt file matching specified Python version.
      Specified python version: 3.14
    - Could not find requirements_lock.txt file matching specified Python version.

- id: bazel.hermetic-python-root
  kind: build-config
  owner: environment
  match: 'The current user is root, please run as non-root when using the hermetic Python'
  title: rules_python refuses to run as root
  fixes:
    - id: other-user
      text: Build as a user other than root. In Docker, add one and switch to it with `USER`.
    - id: ignore-root
      text: >-
        Set `ignore_root_user_error = True` in `python.toolchain` or `python_register_toolchains`.
      category: patch
  examples:
    - 'Error in fail: The current user is root, please run as non-root when using the hermetic Python interpreter.'

- id: bazel.local-python
  kind: missing-dependency
  match:
    - 'Python Configuration Error: '
    - 'Problem getting numpy include path'
    - 'Configuration Error: --define PYTHON_BIN_PATH='
  title: The build's Python set-up can't use the chosen interpreter
  fixes:
    - id: msys2-bash
      text: >-
        Set `BAZEL_SH=C:\msys64\usr\bin\bash.exe`, and run `bazel shutdown`: Bazel may be checking
        the path with WSL's `bash`.
      when: {shows: 'python\.exe\W is not executable'}
    - id: install-numpy
      text: Run `python3 -m pip install numpy` with the Python that the build is configured for.
      category: install
      when: {shows: 'numpy include path|No module named \W?numpy'}
      action: quoted
    - id: install-setuptools
      text: >-
        Run `python3 -m pip install setuptools`, which supplies `distutils`, with the Python that
        the build is configured for.
      category: install
      when: {shows: 'No module named \W?distutils|Is distutils installed'}
      action: quoted
    - id: name-python
      text: >-
        Name the interpreter by its full path: `--repo_env=PYTHON_BIN_PATH="$(which python3)"`. On
        Windows, write that path with forward slashes.
      step: PYTHON_BIN_PATH
  clean: true
  examples:
    - 'Python Configuration Error: Problem getting numpy include path.'
    - "Configuration Error: --define PYTHON_BIN_PATH='C:/Python311/python.exe' is not executable. Is it the python binary?"

- id: bazel.hermetic-cuda-version
  kind: build-config
  match:
    - 'The supported (?P<name>CUDA|CUDNN|NCCL|NVSHMEM) versions are \['
    - 'The supported (?P<name>CUDA|CUDNN|NCCL|NVSHMEM) versions are \[.*"(?P<newest_version>\d[\d.]*)"\]'
  subject: name
  title: The build has no download for the chosen version of CUDA or one of its libraries
  fixes:
    - id: listed-version
      text: >-
        Pass a version exactly as the log lists it, such as
        `--repo_env=HERMETIC_{name}_VERSION={newest_version}`. Bazel downloads it, so it needn't
        match what is installed.
      category: version
      action: {flags: '--repo_env=HERMETIC_{name}_VERSION={newest_version}'}
  examples:
    - 'Error in fail: The supported CUDA versions are ["12.3.2", "12.5.1"]. Please provide a supported version in HERMETIC_CUDA_VERSION environment variable'

- id: bazel.local-cuda
  kind: missing-dependency
  match:
    - 'Could not find any (?P<file>cu\w+\.h|nccl\.h|NvInfer\w*\.h|libcu[\w.*]+) (?:matching version|in any subdirectory)'
    - 'Cuda Configuration Error: '
  subject: file
  title: The build can't find the CUDA installation that it was configured for
  fixes:
    - id: cudnn-9
      text: >-
        Install cuDNN 8 with its headers (`libcudnn8-dev`): builds that look for an installed CUDA
        mostly predate cuDNN 9.
      category: version
      when: {name: {file: 'cudnn.*|libcudnn.*'}, shows: '(?i)cudnn\D{0,20}9\.\d'}
    - id: no-tensorrt
      text: Run `./configure` again and answer no to TensorRT, which is optional.
      when: {name: {file: 'NvInfer.*'}}
    - id: cuda-paths
      text: >-
        Set `TF_CUDA_PATHS=/usr/local/cuda,/usr`, or wherever the toolkit and cuDNN are, and run
        `./configure` again. Give it the installed versions, with only the major number for cuDNN.
      step: TF_CUDA_PATHS
    - id: install-headers
      text: >-
        Install the development package that has `{file}`: it doesn't come with the CUDA toolkit.
      category: install
      when: {name: {file: 'cudnn.*|nccl.*'}}
  clean: true
  examples:
    - "Could not find any cudnn.h matching version '8' in any subdirectory:"
    - 'Cuda Configuration Error: Cannot find libdevice.10.bc under /usr/local/cuda'
