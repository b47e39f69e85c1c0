# The Android NDK, under Gradle, CMake, Bazel or ndk-build.

- id: ndk.not-installed
  kind: missing-dependency
  owner: environment
  match:
    - 'NDK (?:not configured|is not installed)'
    - 'No version of NDK matched the requested version (?P<needed>[\d.]*\d)'
    - 'Could not find (?:any|the Android) NDK'
    - 'Neither the NDK or a standalone toolchain was found'
    - 'Either the (?:path attribute of android_ndk_repository|ANDROID_NDK_HOME environment variable)'
  title: The Android NDK that the build asks for isn't installed
  fixes:
    - id: install
      text: 'Install it: `sdkmanager "ndk;{needed}"`.'
      category: install
    - id: ndk-home
      text: >-
        Install the NDK with the SDK Manager, and set `ANDROID_NDK_HOME` to its versioned folder
        under the SDK's `ndk`.
      when: {tool: [bazel, cargo, cmake], not_tool: gradle}
    - id: sdk-manager
      text: >-
        In the SDK Manager, under SDK Tools, install the "NDK (Side by side)" version that
        `ndkVersion` names.
      when: {tool: gradle, shows: 'NDK (?:not configured|is not installed)'}
      category: install
  examples:
    - 'No version of NDK matched the requested version 25.1.8937393. Versions available locally: 26.1.10909125'
    - '> NDK not configured. Download it with SDK manager.'
    - 'error: Could not find any NDK.'
    - 'Android: Neither the NDK or a standalone toolchain was found.'
    - 'Either the path attribute of android_ndk_repository or the ANDROID_NDK_HOME environment variable must be set.'

- id: ndk.build-script-not-found
  kind: missing-dependency
  match: 'A problem occurred starting process \Wcommand \W.*ndk-build'
  title: Gradle can't start `ndk-build`
  fixes:
    - id: path
      text: >-
        Install the NDK, add its folder to `PATH` or set `ndk.dir` as the project documents, then
        restart the IDE.
    - id: windows-name
      text: 'On Windows the program is `ndk-build.cmd`: write that in the Gradle file.'
      when: {os: windows}
      category: patch
  examples:
    - '> A problem occurred starting process ''command ''ndk-build'''''

- id: ndk.incomplete
  kind: missing-dependency
  owner: environment
  match: 'NDK at \S.* did not have a source\.properties file'
  title: The NDK's folder is incomplete
  fixes:
    - id: reinstall
      text: >-
        Delete the folder that the message names, and install that version again. Remove an outdated
        `ndk.dir` from `local.properties`.
      category: clean
  examples:
    - '[CXX1101] NDK at /sdk/ndk/26.1.10909125 did not have a source.properties file'

- id: ndk.conflicting-versions
  kind: build-config
  owner: environment
  match: 'had version \[(?P<found>[\d.]+)\] which disagrees with android\.ndkVersion'
  title: '`ndk.dir` and `ndkVersion` name different NDKs'
  fixes:
    - id: remove-ndk-dir
      text: Remove `ndk.dir` from `local.properties`, so that Gradle uses `ndkVersion`.
  examples:
    - '[CXX1104] NDK from ndk.dir at /sdk/ndk/25.1.8937393 had version [25.1.8937393] which disagrees with android.ndkVersion [26.1.10909125]'

- id: ndk.missing-cmake
  kind: missing-dependency
  owner: environment
  match: 'CMake \W(?P<needed>[\d.]*\d)\W was not found in (?:SDK, )?PATH'
  title: The CMake version that Gradle asks for isn't installed
  fixes:
    - id: install
      text: >-
        Install it: `sdkmanager "cmake;{needed}"`. If the SDK doesn't offer it, install it yourself
        and set `cmake.dir` in `local.properties`.
      category: install
  examples:
    - "[CXX1300] CMake '3.22.1' was not found in SDK, PATH, or by cmake.dir property."

- id: ndk.old-gradle-plugin
  kind: version-mismatch
  match: 'No toolchains found in the NDK toolchains folder for ABI with prefix'
  title: The Android Gradle plugin is too old for this NDK
  fixes:
    - id: upgrade-plugin
      text: >-
        Update the Android Gradle plugin (3.1 or later for `mips64el`), or install the older NDK
        that it expects and point `ndk.dir` at it.
      category: version
  examples:
    - 'No toolchains found in the NDK toolchains folder for ABI with prefix: mips64el-linux-android'

- id: ndk.removed-gnu-tools
  kind: version-mismatch
  match: '(?P<name>(?:aarch64|arm|i686|x86_64)-linux-android(?:eabi)?-(?:gcc|g\+\+|ar|ranlib|strip|ld))\W?(?:: (?:command )?not found|: No such file| installed\?)'
  subject: name
  title: The build calls a GNU tool that current NDKs don't have
  explain: GCC left the NDK in r18, and GNU binutils in r23.
  fixes:
    - id: llvm-tools
      text: >-
        Use the tools in the NDK's `toolchains/llvm/prebuilt/*/bin`: `AR=llvm-ar`,
        `RANLIB=llvm-ranlib`, `STRIP=llvm-strip`, and for `CC` the Clang with your ABI and API
        level, such as `aarch64-linux-android24-clang`.
    - id: older-ndk
      text: Build with NDK r22b, the last that has `{name}`.
      when: {name: {name: '.*-(?:ar|ranlib|strip|ld)'}}
      category: version
    - id: older-ndk
      text: Build with NDK r17c, the last that has GCC.
      when: {name: {name: '.*-g(?:cc|\+\+)'}}
      category: version
  examples:
    - '/bin/sh: 1: aarch64-linux-android-ar: not found'

- id: ndk.removed-stl
  kind: version-mismatch
  match:
    - '(?:APP_STL \S+|gnustl_\w+|stlport_\w+|GCC) is no longer supported'
    - 'Invalid Android STL: '
  title: The build asks for a toolchain or STL that the NDK has removed
  fixes:
    - id: libcxx
      text: >-
        Use `c++_shared` or `c++_static` for `APP_STL` or `ANDROID_STL`, and remove
        `NDK_TOOLCHAIN_VERSION`.
      category: patch
    - id: older-ndk
      text: Build with NDK r17c, the last that has them.
      category: version
  examples:
    - 'Android NDK: APP_STL gnustl_static is no longer supported. Please switch to either c++_static or c++_shared.'
    - 'Invalid Android STL: gnustl_shared.'

- id: ndk.removed-abi
  kind: version-mismatch
  match:
    - 'ABIs \[(?:armeabi|mips\w*)[^\]]*\] are not supported for platform'
    - '(?:armeabi|mips\w*) (?:ABI )?is no longer supported'
  title: The build targets an ABI that the NDK has removed
  fixes:
    - id: drop-abi
      text: >-
        Take `armeabi`, `mips` and `mips64` out of `abiFilters` or `APP_ABI`; use `armeabi-v7a` and
        `arm64-v8a`.
      category: patch
  examples:
    - ABIs [armeabi] are not supported for platform. Supported ABIs are [arm64-v8a, armeabi-v7a, x86, x86_64].
    - 'Android NDK: The armeabi ABI is no longer supported. Use armeabi-v7a.'

- id: ndk.api-level-too-low
  kind: build-config
  match:
    - 'error: \W(?P<symbol>\w+)\W is unavailable: introduced in Android (?P<needed>\d+)'
    - 'Platform version (?P<found>\d+) is unsupported by this NDK'
    - '(?:ld: )?(?:error: )?(?:cannot find|unable to find library) -l(?P<symbol>nativewindow|aaudio|neuralnetworks|camera2ndk|mediandk|binder_ndk)\b'
  subject: symbol
  title: The Android API level is too low for this code
  fixes:
    - id: raise
      text: >-
        Raise `minSdkVersion` (`ANDROID_PLATFORM` for CMake, `api_level` for Bazel) to {needed}:
        native code can use only what the lowest level has.
    - id: raise
      text: >-
        Raise `minSdkVersion` (`ANDROID_PLATFORM` for CMake, `api_level` for Bazel). `mediandk`
        starts at 21, `camera2ndk` at 24, `nativewindow` and `aaudio` at 26, `neuralnetworks` at 27,
        and `binder_ndk` at 29.
      when: {name: {symbol: 'nativewindow|aaudio|neuralnetworks|camera2ndk|mediandk|binder_ndk'}}
    - id: raise
      text: >-
        Raise `minSdkVersion` to 21, the lowest that NDK r26 and later build for, or use an older
        NDK.
      when: {name: {found: '\d+'}}
  examples:
    - "net.c:31:7: error: 'getifaddrs' is unavailable: introduced in Android 24"
    - '[CXX1110] Platform version 16 is unsupported by this NDK. Please change minSdk to at least 21'
    - 'ld: error: unable to find library -lnativewindow'

- id: ndk.bazel-ndk-too-new
  kind: version-mismatch
  match: 'Expected directory at \S+/platforms but it is not a directory'
  unless: 'Android SDK'
  title: Bazel's built-in NDK rules don't support this NDK
  fixes:
    - id: older-ndk
      text: >-
        Use NDK r21e, or switch the workspace to `rules_android_ndk`, which supports r25b and later.
      category: version
  examples:
    - 'ERROR: Expected directory at /sdk/ndk/25.1.8937393/platforms but it is not a directory or it does not exist.'
  counter_examples:
    - 'Expected directory at /sdk/platforms but it is not a directory. Unable to read the Android SDK at /sdk.'

- id: ndk.library-not-packaged
  kind: load-error
  match:
    - '(?:java\.lang\.UnsatisfiedLinkError: )?dlopen failed: library "(?P<library>[\w+./-]+)" not found'
    - 'UnsatisfiedLinkError.*couldn''t find "(?P<library>[\w+.-]+)"'
  subject: library
  title: A native library isn't in the app for this device's ABI
  fixes:
    - id: shared-stl
      text: >-
        Package `libc++_shared.so` by building with `-DANDROID_STL=c++_shared`, or link the STL
        statically.
      when: {name: {library: 'libc\+\+_shared\.so'}}
    - id: abi-filters
      text: >-
        Check that the APK has `{library}` under `lib/` for every ABI that it has any library for,
        and limit `abiFilters` to those.
      guess: true
  examples:
    - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libc++_shared.so" not found'
    - 'java.lang.UnsatisfiedLinkError: dalvik.system.PathClassLoader[DexPathList[]] couldn''t find "libtiles.so"'

- id: ndk.unknown-host
  kind: platform
  owner: environment
  match: 'ERROR: Unknown host CPU architecture: arm64'
  title: This `ndk-build` predates Apple silicon
  fixes:
    - id: newer-ndk
      text: 'Use NDK r24 or later, or run it under Rosetta: `arch -x86_64 ndk-build`.'
      category: version
  examples:
    - 'ERROR: Unknown host CPU architecture: arm64'

- id: ndk.no-project
  kind: build-config
  match: 'Android NDK: (?:Could not find application project directory|Please define the NDK_PROJECT_PATH|Your APP_BUILD_SCRIPT points to an unknown file)'
  title: "`ndk-build` can't find `Android.mk`"
  fixes:
    - id: project-path
      text: >-
        Run it in the folder that holds `jni/`, or pass `NDK_PROJECT_PATH=.
        APP_BUILD_SCRIPT=Android.mk`. The path must have no spaces.
  examples:
    - 'Android NDK: Could not find application project directory !'

- id: ndk.library-needs-newer-api
  kind: version-mismatch
  match: 'User has minSdkVersion (?P<found>\d+) but library was built for (?P<needed>\d+)'
  title: A prebuilt native library needs a higher `minSdkVersion`
  fixes:
    - id: raise
      text: >-
        Raise `minSdkVersion` to {needed} in the root project, so that library modules get it too.
      category: patch
    - id: module-level
      text: >-
        Where the app's is that high already, the module that fails may set its own: update it, and
        delete its `.cxx` folder.
      category: clean
      guess: true
  examples:
    - '[CXX1214] app/CMakeLists.txt debug|arm64-v8a : User has minSdkVersion 21 but library was built for 24 [//tiles/tiles]'

- id: ndk.library-needs-shared-stl
  kind: build-config
  match: 'User (?:is using a static STL|requested no STL) but library requires'
  title: A prebuilt native library needs the shared C++ runtime
  fixes:
    - id: shared-stl
      text: Add `-DANDROID_STL=c++_shared` to the CMake `arguments` in the module's Gradle file.
      category: patch
  examples:
    - '[CXX1212] app/CMakeLists.txt debug|x86 : User is using a static STL but library requires a shared STL [//tiles/tiles]'

- id: ndk.missing-ninja
  kind: missing-dependency
  owner: environment
  match: 'Could not find Ninja on PATH or in SDK CMake bin folders'
  title: The Android build can't find Ninja
  fixes:
    - id: install
      text: Install CMake from the SDK Manager, which brings Ninja, or put `ninja` on `PATH`.
      category: install
  examples:
    - '[CXX1416] Could not find Ninja on PATH or in SDK CMake bin folders.'

- id: ndk.old-cmake-policy
  kind: version-mismatch
  match:
    - 'CMake Error at .*/build/cmake/flags\.cmake:\d+ \(if\)'
    - '"IN_LIST" "ANDROID_SANITIZE"'
  near: '"IN_LIST" "ANDROID_SANITIZE"'
  title: NDK r27 fails on projects that ask for a very old CMake
  fixes:
    - id: newer-ndk
      text: Update the NDK to r27b or later.
      category: version
    - id: policy
      text: Pass `-DCMAKE_POLICY_DEFAULT_CMP0057=NEW`, or raise `cmake_minimum_required` to 3.6.
      action: quoted
  examples:
    - |
      CMake Error at /opt/ndk/build/cmake/flags.cmake:46 (if):
        if given arguments:
          "hwaddress" "IN_LIST" "ANDROID_SANITIZE"

- id: ndk.removed-poll-all
  kind: compile-error
  match: '\WALooper_pollAll\W is unavailable'
  title: The code calls `ALooper_pollAll`, which NDK r27 withdrew
  fixes:
    - id: poll-once
      text: Call `ALooper_pollOnce` instead, or update the library that the error points into.
      category: patch
    - id: older-ndk
      text: Build with NDK r26.
      category: version
  examples:
    - "sensor.c:164:9: error: 'ALooper_pollAll' is unavailable: obsoleted in Android 1"

- id: ndk.removed-libgcc
  kind: version-mismatch
  match: 'error: unable to find library -lgcc\b'
  near: '(?i)android|\bndk\b'
  title: The link asks for `libgcc`, which NDK r23 removed
  fixes:
    - id: newer-rust
      text: Update the tool that adds `-lgcc` (Rust 1.68 or later), or link `-lunwind` in its place.
      step: []
      category: version
    - id: older-ndk
      text: Build with NDK r22b.
      category: version
  examples:
    - |
      error: linking with `aarch64-linux-android21-clang` failed: exit status: 1
      ld: error: unable to find library -lgcc

- id: ndk.missing-prebuilt
  kind: missing-dependency
  match: 'Android\.mk:(?P<name>[\w.+-]+): LOCAL_SRC_FILES points to a missing file'
  subject: name
  title: A prebuilt library that `Android.mk` names isn't there
  fixes:
    - id: build-first
      text: >-
        `{name}` isn't in the repository: run the project's script that downloads or builds it, for
        every ABI in `APP_ABI` or `abiFilters`.
      step: []
  examples:
    - 'Android NDK: ERROR:jni/Android.mk:tiles: LOCAL_SRC_FILES points to a missing file'

- id: ndk.command-too-long
  kind: filesystem
  owner: environment
  match: 'make \(e=87\): '
  title: A command line is too long for Windows
  fixes:
    - id: short-commands
      text: >-
        With `ndk-build`, set `APP_SHORT_COMMANDS := true` in `Application.mk`, or
        `LOCAL_SHORT_COMMANDS := true` in `Android.mk`.
      category: patch
    - id: short-path
      text: Build in a folder with a shorter path.
      guess: true
  examples:
    - 'make (e=87): The parameter is incorrect.'

- id: ndk.missing-codegen
  kind: build-config
  match:
    - 'CMake Error at \S.*Android-autolinking\.cmake:\d+ \(add_subdirectory\)'
    - '/build/generated/source/codegen/jni/?" which is not an existing directory'
    - 'add_subdirectory given source'
  near: '/build/generated/source/codegen/jni'
  title: CMake ran before React Native had generated its native code
  explain: A library's `codegen/jni` folder doesn't exist yet, or was cleaned away.
  fixes:
    - id: generate
      text: Run `./gradlew generateCodegenArtifactsFromSchema` in `android`, and build again.
      step: generateCodegenArtifactsFromSchema
    - id: delete-cxx
      text: >-
        Delete `android/app/.cxx`, `android/app/build` and `android/build` by hand, and build
        without `clean`.
      step: []
      category: clean
  examples:
    - |
      CMake Error at /src/android/app/build/generated/autolinking/src/main/jni/Android-autolinking.cmake:9 (add_subdirectory):
      add_subdirectory given source "/src/node_modules/tiles/android/build/generated/source/codegen/jni/" which is not an existing directory.

- id: ndk.undeclared-api
  kind: build-config
  match: 'error: (?:use of undeclared identifier|call to undeclared function|implicit declaration of function) \W(?P<symbol>AHardwareBuffer_\w+|AChoreographer_\w+|ASharedMemory_\w+|ATrace_\w+|AImageDecoder_\w+|ASurfaceControl_\w+)'
  subject: symbol
  title: An Android function isn't declared at this API level
  fixes:
    - id: raise
      text: >-
        Raise `minSdkVersion` (`ANDROID_PLATFORM` for CMake) to the level that the NDK's header
        gives for `{symbol}`, and check that this header is included.
    - id: dlsym
      text: To keep older devices, look the function up at run time with `dlsym`.
      category: patch
      guess: true
  examples:
    - 'frame.cpp:18:3: error: use of undeclared identifier ''AHardwareBuffer_lock'''

- id: ndk.old-prebuilt-symbols
  kind: link-error
  owner: dependency
  match: 'error: (?:found|invalid) local symbol \W\w+\W in global part of symbol table'
  title: LLD rejects a prebuilt library that an old linker made
  fixes:
    - id: rebuild
      text: Get a newer build of that library, or rebuild it with your toolchain.
      category: version
    - id: older-ndk
      text: 'On Android, NDK r21 still accepts it: set `ndkVersion` to that.'
      category: version
  examples:
    - 'ld: error: found local symbol ''_edata'' in global part of symbol table in file jniLibs/arm64-v8a/libtiles.so'

- id: ndk.path-too-long
  kind: filesystem
  owner: environment
  match: 'error: unable to open output file \W[A-Za-z]:[\\/].*/objs(?:-debug)?/.*No such file or directory'
  title: A path in the build is longer than Windows allows
  fixes:
    - id: short-path
      text: Move the project to a short folder such as `C:\b`, or set Gradle's `buildDir` to one.
  examples:
    - 'error: unable to open output file ''C:\src\app\build/obj/local/arm64-v8a/objs-debug/tiles/C_/src/app/grid.o'': ''No such file or directory'''

- id: ndk.mixed-api-levels
  kind: link-error
  match: 'undefined (?:reference to|symbol:) \W?(?P<symbol>stderr|stdout|stdin|__sF|mmap64|sigemptyset|getifaddrs|__register_atfork)\b'
  unless: '@LIBC'
  near: '(?i)android|\bndk\b|armeabi|arm64-v8a'
  subject: symbol
  title: A library was compiled for another Android API level than the link uses
  fixes:
    - id: same-level
      text: >-
        Build every library with the same NDK and API level, or raise `minSdkVersion`
        (`ANDROID_PLATFORM`) to the library's. `stderr` needs 23, and `getifaddrs` 24.
  clean: true
  examples:
    - |
      ld: error: undefined symbol: stderr
      >>> referenced by log.o in archive jniLibs/arm64-v8a/libtiles.a
  counter_examples:
    - "arm64-v8a/libtiles.so: undefined reference to `stderr@LIBC'"

- id: ndk.symbol-newer-than-device
  kind: load-error
  match: 'dlopen failed: cannot locate symbol "(?P<symbol>\w+)" referenced by'
  subject: symbol
  title: A native library needs a symbol that this device or app doesn't have
  fixes:
    - id: one-ndk
      text: >-
        The app has a `libc++_shared.so` from another NDK than the library's: build every native
        library with one `ndkVersion`.
      when: {name: {symbol: '_Z\w+|__emutls_get_address|__cxa_\w+'}}
      category: version
    - id: api-level
      text: >-
        If `{symbol}` is a system function, the library was built for a newer Android. Rebuild it
        with `ANDROID_PLATFORM` (`APP_PLATFORM`) equal to the app's `minSdkVersion`.
      when: {name: {symbol: '[a-z]\w*|__(?:register_atfork|\w+_chk|aeabi_mem\w+)'}}
  examples:
    - 'java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "getentropy" referenced by "libtiles.so"'

- id: ndk.error
  role: generic
  kind: build-config
  match:
    - '\[CXX1[0-3]\d\d\] '
    - 'Android NDK: ERROR'
  examples:
    - '[CXX1210] /src/app/CMakeLists.txt debug|arm64-v8a : No compatible library found'
    - 'Android NDK: ERROR:jni/Android.mk:tiles: The LOCAL_SRC_FILES for a prebuilt library should only contain one item'

- id: ndk.failed
  role: wrapper
  match:
    - '\[CXX14(?:05|29)\] '
    - 'Android NDK: Aborting'
    - 'C\+\+ build system \[\w+\] failed while executing'
    - 'Error while executing process \S*(?:cmake|ninja|ndk-build)'
  examples:
    - 'C++ build system [build] failed while executing:'
    - '[CXX1429] error when building with cmake using /src/app/CMakeLists.txt:'
    - '*** Android NDK: Aborting    .  Stop.'
    - 'Error while executing process /sdk/cmake/3.22.1/bin/ninja with arguments {-C /src/app/.cxx tiles}'

- id: ndk.warning
  role: decoy
  match:
    - 'Android NDK: WARNING'
    - 'The major revision of the Android NDK referenced by'
    - '\[CXX5\d\d\d\] '
    - 'Unable to strip the following libraries'
  examples:
    - 'Android NDK: WARNING: APP_PLATFORM android-24 is higher than android:minSdkVersion 21'
    - "WARNING: The major revision of the Android NDK referenced by android_ndk_repository rule 'androidndk' is 21."
    - '[CXX5304] This version only understands SDK XML versions up to 3 but an SDK XML file of version 4 was encountered.'
    - 'Unable to strip the following libraries, packaging them as they are: libtiles.so.'
