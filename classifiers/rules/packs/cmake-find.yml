# CMake: compilers, generators and dependencies that it can't find.

- id: cmake.no-compiler
  kind: missing-dependency
  owner: environment
  match:
    - 'No CMAKE_(?P<language>C|CXX|ASM)_COMPILER could be found'
    - 'The CMAKE_(?P<language>C|CXX)_COMPILER:'
    - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable (?P<language>CC|CXX)'
  title: CMake can't find a C or C++ compiler
  fixes:
    - id: unset-compiler
      text: >-
        Unset `{language}`, or set it to the full path of a compiler that is installed: it names one
        that CMake can't find.
      step: []
      when: {shows: 'compiler (?:set|specified) in (?:the )?environment variable'}
      action: {drop: '{language}'}
    - id: msys2-toolchain
      text: >-
        Install this shell's compilers and CMake: `pacman -S $MINGW_PACKAGE_PREFIX-toolchain
        $MINGW_PACKAGE_PREFIX-cmake`. Use the MINGW64 or UCRT64 shell, not the plain MSYS one.
      category: install
      when: {os: msys2}
    - id: mingw-on-path
      text: Put MinGW's `bin` folder, which holds `gcc.exe` and `g++.exe`, on `PATH`.
      when: {os: windows, shows: MinGW Makefiles}
    - id: developer-prompt
      text: >-
        Run CMake from the "x64 Native Tools Command Prompt". If there is none, or it fails there
        too, add "Desktop development with C++" and a Windows SDK in the Visual Studio Installer.
      category: install
      when: {os: windows, not_tool: [mingw, ndk]}
    - id: select-xcode
      text: >-
        Run `sudo xcode-select -s /Applications/Xcode.app`, and `sudo xcodebuild -runFirstLaunch`:
        the Xcode generator needs the full Xcode.
      when: {os: macos, shows: '-G ?"?Xcode|Building for: Xcode'}
    - id: install-compiler
      text: "Install one: {'g++'|install}."
      when: {not_tool: [mingw, msvc, ndk]}
      action: {packages: g++}
    - id: full-path
      text: >-
        Give `CMAKE_C_COMPILER` and `CMAKE_CXX_COMPILER` the full paths of installed compilers. A
        toolchain file or preset may be naming a cross compiler that you have yet to install.
      step: []
      when: {shows: 'is not a full path (?:and was not found|to an existing)'}
  clean: true
  examples:
    - |
      CMake Error at CMakeLists.txt:2 (project):
        No CMAKE_CXX_COMPILER could be found.
    - |
      The CMAKE_C_COMPILER:
      arm-none-eabi-gcc
      is not a full path and was not found in the PATH.
    - 'Could not find compiler set in environment variable CXX:'

- id: cmake.no-other-compiler
  kind: missing-dependency
  owner: environment
  match: 'No CMAKE_(?P<language>Fortran|ASM_NASM)_COMPILER could be found'
  subject: language
  title: CMake can't find a compiler for one of the project's languages
  fixes:
    - id: install-gfortran
      text: "Install it: {'gfortran'|install}. If it is installed, set `FC` to its path."
      when: {name: {language: Fortran}}
      action: {packages: gfortran}
    - id: install-nasm
      text: "Install it: {'nasm'|install}."
      when: {name: {language: ASM_NASM}}
      action: {packages: nasm}
  examples:
    - No CMAKE_Fortran_COMPILER could be found.

- id: cmake.compiler-not-set
  role: wrapper
  kind: missing-dependency
  match:
    - 'CMAKE_\w+_COMPILER not set, after EnableLanguage'
    - 'The \w+ compiler identification is unknown'
  examples:
    - 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'
    - -- The CXX compiler identification is unknown

- id: cmake.broken-compiler
  role: generic
  kind: missing-dependency
  match:
    - 'is not able to compile a simple test program'
    - 'Check for working \w+ compiler: .* -+ broken'
  examples:
    - is not able to compile a simple test program.
    - '-- Check for working C compiler: /usr/bin/cc - broken'

- id: cmake.no-build-program
  kind: missing-dependency
  owner: environment
  match:
    - 'CMake was unable to find a build program corresponding to "(?P<generator>[\w ]+)"'
    - 'CMAKE_MAKE_PROGRAM is not set'
  title: CMake can't find the build tool for its generator
  fixes:
    - id: install-ninja
      text: "Install Ninja: {'ninja'|install}."
      when: {name: {generator: 'Ninja.*'}}
      action: {packages: ninja-build}
    - id: install-make
      text: "Install make: {'make'|install}."
      when: {name: {generator: 'Unix.*'}}
      action: {packages: make}
    - id: mingw-make
      text: 'Install it: `pacman -S $MINGW_PACKAGE_PREFIX-make`.'
      category: install
      when: {name: {generator: 'MinGW.*'}, os: msys2}
    - id: mingw-on-path
      text: Put MinGW's `bin` folder, which holds `mingw32-make.exe`, on `PATH`.
      when: {name: {generator: 'MinGW.*'}}
    - id: msys-make
      text: 'Install it: `pacman -S make`.'
      category: install
      when: {name: {generator: 'MSYS.*'}}
    - id: windows-generator
      text: 'Use `-G Ninja` or a Visual Studio generator: Windows has no `make` of its own.'
      when: {name: {generator: 'Unix.*'}, os: windows, not_tool: mingw}
  clean: true
  examples:
    - 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.  You probably need to select a different build tool.'

- id: cmake.no-nmake
  kind: missing-dependency
  owner: environment
  match:
    - '\Wnmake\W \W-\?\W'
    - 'Generator: execution of make failed\. Make command was: \W?nmake'
  title: CMake fell back to NMake, and Visual Studio's tools aren't available
  fixes:
    - id: msys2-generator
      text: Install `$MINGW_PACKAGE_PREFIX-ninja` with pacman, and pass `-G Ninja`.
      when: {os: msys2}
    - id: mingw-generator
      text: To build with MinGW, pass `-G "MinGW Makefiles"`, or set `CMAKE_GENERATOR` to that name.
      when: {tool: mingw, os: windows}
    - id: build-tools
      text: >-
        Install Visual Studio Build Tools with "Desktop development with C++", and build from its
        Developer Command Prompt.
      category: install
  clean: true
  examples:
    - |
      Running
       'nmake' '-?'
      failed with:
    - 'CMake Error: Generator: execution of make failed. Make command was: nmake -f Makefile /nologo'

- id: cmake.no-visual-studio
  kind: missing-dependency
  owner: environment
  match:
    - 'could not find any instance of Visual Studio'
    - 'could not find specified instance of Visual Studio'
  title: CMake can't find the Visual Studio that the generator names
  fixes:
    - id: install-workload
      text: >-
        Add "Desktop development with C++" to the Visual Studio version that the message names:
        CMake ignores an installation without it.
      category: install
    - id: own-generator
      text: >-
        Name the version that you have, such as `-G "Visual Studio 17 2022"`, or leave `-G` out and
        CMake picks the newest.
      step: []
  clean: true
  examples:
    - |
      Generator
        Visual Studio 16 2019
      could not find any instance of Visual Studio.
    - 'could not find specified instance of Visual Studio:'

- id: cmake.unknown-generator
  kind: build-config
  match:
    - 'Could not create named generator'
    - 'Could not create named generator Visual Studio \d+ (?P<year_version>20\d\d)'
  title: This CMake doesn't have the requested generator
  fixes:
    - id: quotes
      text: >-
        The generator's name was split at its space. Put it in quotes where `-G` is passed, as in
        `-G "Unix Makefiles"`. If a script does that, the fix belongs there.
      step: []
      when: {shows: '(?m)named generator "?(?:Unix|MinGW|MSYS|NMake|Visual)$'}
    - id: platform-option
      text: Take `Win64` out of the generator's name, and pass `-A x64`.
      step: []
      when: {shows: 'named generator Visual Studio 1[6-9] 20\d\d Win64'}
    - id: native-cmake
      text: >-
        Install `$MINGW_PACKAGE_PREFIX-cmake` with pacman, and use it from the MINGW64 or UCRT64
        shell: the plain `cmake` package has no Windows generators.
      category: install
      when: {os: msys2}
    - id: newer-cmake
      text: >-
        Install CMake {year_version|cmake_for_visual_studio} or later, the first with that
        generator, and put it first on `PATH`.
      category: version
      when: {name: {year_version: '20(?:19|2\d)'}, os: windows}
    - id: no-generator
      text: 'Leave `-G` out: that generator exists only on Windows.'
      step: []
      when: {os: [linux, macos], shows: 'named generator (?:Visual Studio|MinGW|MSYS|NMake)'}
  examples:
    - 'CMake Error: Could not create named generator Visual Studio 17 2022'

- id: cmake.package-too-old
  kind: version-mismatch
  match:
    - 'Could NOT find (?P<package>[\w+-]+): Found unsuitable version "(?P<found>[\d.]+)[^"]*", but required(?: is (?:at least|exact version) "(?P<needed>[\d.]+))?'
    - 'Could NOT find (?P<package>[\w+-]+): Found unsuitable version'
  unless: '-- Could NOT'
  subject: package
  title: CMake found a dependency, but in the wrong version
  explain: It found `{package}` {found}. The project needs {needed}.
  fixes:
    - id: newer-package
      text: >-
        Install `{package}` {needed} under a prefix of its own, and pass that prefix in
        `CMAKE_PREFIX_PATH`, in a fresh build folder: CMake keeps the copy that it found first.
      category: version
  examples:
    - 'Could NOT find OpenSSL: Found unsuitable version "1.1.1f", but required is at least "3.0"'
    - 'Could NOT find CUDAToolkit: Found unsuitable version "", but required is at'
  counter_examples:
    - '-- Could NOT find LibXml2: Found unsuitable version "2.7.6", but required is at least "2.9"'

- id: cmake.boost-too-old
  kind: version-mismatch
  owner: environment
  match: 'Unable to find the requested Boost libraries|Detected version of Boost is too old'
  near: 'version of Boost is too old\.(?: +Requested version was (?P<needed>\d[\d.]*\d))?'
  title: The installed Boost is too old
  explain: The project needs {needed} or newer.
  fixes:
    - id: newer-boost
      text: >-
        Build Boost {needed} or later under a prefix of its own, and pass that prefix as
        `BOOST_ROOT`, with `-DBoost_NO_SYSTEM_PATHS=ON`, in a fresh build folder.
      category: version
      action: {tools: {boost: '{needed}'}}
  examples:
    - |
      Unable to find the requested Boost libraries.
      Detected version of Boost is too old.  Requested version was 1.70 (or newer).

- id: cmake.config-version
  kind: version-mismatch
  match: 'Could not find a configuration file for package "(?P<package>[\w+-]+)" that'
  subject: package
  title: CMake found a dependency, but not in a compatible version
  explain: The log lists the copies of `{package}` that it considered.
  fixes:
    - id: other-architecture
      text: >-
        Install `{package}` for the architecture that you build for, or change `-A`: the `(32bit)`
        or `(64bit)` after its version marks a copy for the other one.
      step: []
      when: {shows: 'version: \S+ \((?:32|64)bit\)'}
    - id: other-version
      text: >-
        Install `{package}` in the version that the message asks for, and put its prefix first in
        `CMAKE_PREFIX_PATH`, in a fresh build folder. A newer major version usually doesn't count as
        compatible.
      category: version
  examples:
    - |
      Could not find a configuration file for package "fmt" that is compatible
      with requested version "10".

- id: cmake.missing-qt
  kind: missing-dependency
  match:
    - 'Could not find a package configuration file provided by "(?P<package>Qt[56]\w*|QT)"'
    - 'By not providing "Find(?P<package>Qt[56]\w*|QT)\.cmake" in CMAKE_MODULE_PATH'
    - 'Failed to find (?:required )?Qt component "(?P<package>\w+)"'
  near: 'CMake Error at .*\(find_\w+\)'
  subject: package
  title: CMake can't find Qt, or one of its modules
  fixes:
    - id: brew-prefix
      text: >-
        Install Homebrew's `qt@5`, and pass `-DCMAKE_PREFIX_PATH="$(brew --prefix qt@5)"`: it isn't
        linked where CMake looks.
      when: {os: macos, name: {package: 'Qt5.*'}}
    - id: install-package
      text: 'Install its development package: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: qt-prefix
      text: >-
        For a Qt from Qt's own installer, set `CMAKE_PREFIX_PATH` to its compiler's folder, such as
        `Qt/6.8.0/gcc_64` or `Qt/6.8.0/msvc2022_64`.
      step: CMAKE_PREFIX_PATH
    - id: add-module
      text: >-
        Add Qt's `{package}` module: it is a development package of its own, or a tick box in Qt's
        Maintenance Tool.
      category: install
      when: {shows: 'Failed to find (?:required )?Qt component|Qt5Config\.cmake:\d'}
  examples:
    - |
      CMake Error at CMakeLists.txt:9 (find_package):
        Could not find a package configuration file provided by "Qt6" with any of
    - |
      CMake Error at CMakeLists.txt:9 (find_package):
      By not providing "FindQt5Svg.cmake" in CMAKE_MODULE_PATH this project has
    - |
      CMake Error at CMakeLists.txt:9 (find_package):
      Failed to find required Qt component "Multimedia".

- id: cmake.missing-config
  kind: missing-dependency
  match:
    - 'Could not find a package configuration file provided by\s+"(?P<package>[\w+.-]+)"'
    - 'By not providing "Find(?P<package>[\w+.-]+)\.cmake"'
  unless: '(?:provided by\s+"|"Find)(?:Qt[56]|QT)'
  near: 'CMake Error at .*\(find_\w+\)'
  subject: package
  title: CMake can't find a required package
  explain: CMake found no `{package}Config.cmake`, which comes with the package's development files.
  fixes:
    - id: ros-setup
      text: >-
        Run `source /opt/ros/*/setup.bash` in this shell, then `rosdep install --from-paths src
        --ignore-src` in the workspace.
      when: {name: {package: 'catkin|ament_\w+|rclcpp|roscpp|\w+_msgs'}}
    - id: torch-prefix
      text: >-
        Pass `-DCMAKE_PREFIX_PATH="$(python -c 'import torch;
        print(torch.utils.cmake_prefix_path)')"`, or the absolute path of an unpacked LibTorch.
      when: {name: {package: Torch}}
    - id: pybind11-dir
      text: >-
        Run `pip install pybind11`, and pass `-Dpybind11_DIR="$(python -m pybind11 --cmakedir)"`.
      step: pybind11_DIR
      when: {name: {package: pybind11}}
    - id: boost-libraries
      text: "Install Boost's compiled libraries, as only some of it is there: {'Boost'|install}."
      when: {name: {package: 'boost_\w+'}}
      action: {packages: libboost-all-dev}
    - id: vcpkg-toolchain
      text: >-
        Set `CMAKE_TOOLCHAIN_FILE` to `scripts/buildsystems/vcpkg.cmake` in vcpkg's folder, in a
        fresh build folder: CMake reads it only on the first run.
      step: vcpkg.cmake
      when: {tool: vcpkg}
    - id: conan-toolchain
      text: >-
        Run `conan install` first, and configure with the `conan_toolchain.cmake` that it writes,
        for the same build type.
      step: conan_toolchain.cmake
      when: {tool: conan}
    - id: install-package
      text: 'Install it: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: name-prefix
      text: >-
        For a copy that you built yourself, install it, and set `{package}_DIR` to the folder that
        holds its config file.
      guess: true
      step: ['{package}_DIR', CMAKE_PREFIX_PATH]
  examples:
    - |
      CMake Error at CMakeLists.txt:7 (find_package):
        Could not find a package configuration file provided by "fmt" with any of
    - |
      CMake Error at CMakeLists.txt:7 (find_package):
      By not providing "Findfmt.cmake" in CMAKE_MODULE_PATH this project has
  counter_examples:
    - |
      CMake Warning at CMakeLists.txt:7 (find_package):
        Could not find a package configuration file provided by "fmt" with any of

- id: cmake.missing-boost
  kind: missing-dependency
  match:
    - 'Could NOT find Boost\b'
    - 'Unable to find the requested Boost libraries'
  unless: '-- Could NOT|unsuitable version'
  title: CMake can't find Boost, or some of its libraries
  fixes:
    - id: static-libraries
      text: >-
        Pass `-DBoost_USE_STATIC_LIBS=OFF`, or install Boost's static libraries: this build asks for
        `.a` files, which not every package ships.
      when: {shows: Boost_USE_STATIC_LIBS|static Boost libraries|No suitable build variant}
      action: quoted
    - id: install-components
      text: >-
        Run `sudo apt install libboost-all-dev`: Boost's headers are there, and each compiled
        library is a package of its own.
      category: install
      when: {os: debian, shows: 'find Boost \(missing: [a-z].*\(found'}
      action: {packages: libboost-all-dev}
    - id: install-boost
      text: "Install it with its compiled libraries: {'Boost'|install}."
      action: {packages: libboost-all-dev}
    - id: boost-root
      text: >-
        For a Boost that you built or unpacked yourself, set `BOOST_ROOT` to its folder, in a fresh
        build folder. It must be compiled with the same compiler and architecture.
      step: BOOST_ROOT
  examples:
    - 'Could NOT find Boost (missing: Boost_INCLUDE_DIR filesystem)'
    - Unable to find the requested Boost libraries.
  counter_examples:
    - '-- Could NOT find Boost (missing: Boost_INCLUDE_DIR)'

- id: cmake.boost-system-removed
  kind: version-mismatch
  match: 'Could not find a package configuration file provided by "boost_system"'
  near:
    - '\(requested version 1\.(?:89|9\d)\.\d+\) with any of the following names'
    - 'CMake Error at .*Boost-1\.(?:89|9\d)\.\d+/BoostConfig\.cmake:\d+ \(find_package\)'
  title: Boost 1.89 no longer has a `system` library
  explain: Boost.System has been header-only since 1.69, and its stub was removed.
  fixes:
    - id: drop-component
      text: >-
        Remove `system` from `find_package(Boost COMPONENTS ...)`, and `Boost::system` from the
        link.
      category: patch
      step: []
    - id: older-boost
      text: Build against Boost 1.88 or older.
      category: version
      action: {tools: {boost: '1.88'}}
  examples:
    - |
      Could not find a package configuration file provided by "boost_system"
      (requested version 1.89.0) with any of the following names:

- id: cmake.missing-openssl
  kind: missing-dependency
  owner: environment
  match: 'Could NOT find OpenSSL\b'
  unless: '-- Could NOT|unsuitable version'
  title: CMake can't find OpenSSL's development files
  fixes:
    - id: brew-prefix
      text: Pass `-DOPENSSL_ROOT_DIR="$(brew --prefix openssl)"`, or export that variable.
      when: {os: macos}
    - id: install-openssl
      text: "Install them: {'openssl'|install}."
      action: {packages: libssl-dev}
    - id: openssl-root
      text: >-
        Set `OPENSSL_ROOT_DIR` to an OpenSSL that has `include` and `lib`, for the architecture that
        you build. The "Light" installers have neither.
      step: OPENSSL_ROOT_DIR
      when: {os: [windows, msys2]}
    - id: static-openssl
      text: Install OpenSSL's static libraries too, which a static build needs.
      guess: true
      when: {shows: '(?i)static'}
  examples:
    - Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the
  counter_examples:
    - -- Could NOT find OpenSSL, try to set the path to OpenSSL root folder

- id: cmake.missing-python
  kind: missing-dependency
  owner: environment
  match: 'Could NOT find (?P<package>Python[23]?|PythonLibs|PythonInterp) \(missing'
  unless: '-- Could NOT'
  title: CMake can't find Python, or its development files
  fixes:
    - id: install-numpy
      text: Run `python3 -m pip install numpy` with the interpreter that CMake found.
      category: install
      when: {shows: 'missing:.*NumPy'}
      action: quoted
    - id: install-headers
      text: >-
        Install that Python's headers: `sudo apt install python3-dev` on Debian and Ubuntu, or `sudo
        dnf install python3-devel` on Fedora and RHEL. For a Python other than the default, put its
        version in the name.
      category: install
      when: {os: linux, shows: 'missing:.*(?:INCLUDE_DIR|LIBRAR|Development)'}
      action: {packages: python3-dev}
    - id: name-interpreter
      text: >-
        Name the interpreter: `-D{package}_EXECUTABLE="$(which python3)"`, or its full path on
        Windows.
      when: {name: {package: 'Python[23]?'}}
    - id: name-interpreter
      text: >-
        Name the interpreter: `-DPYTHON_EXECUTABLE="$(which python3)"`, or its full path on Windows.
      when: {name: {package: PythonLibs|PythonInterp}}
  examples:
    - 'Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development) (found'
  counter_examples:
    - '-- Could NOT find Python3 (missing: Python3_EXECUTABLE Interpreter)'

- id: cmake.missing-openmp
  kind: missing-dependency
  owner: environment
  match: 'Could NOT find OpenMP(?:_C|_CXX)?\b'
  unless: '-- Could NOT'
  title: CMake can't find OpenMP for this compiler
  fixes:
    - id: brew-libomp
      text: Run `brew install libomp`, and pass `-DOpenMP_ROOT="$(brew --prefix libomp)"`.
      category: install
      when: {os: macos}
    - id: install-libomp
      text: >-
        Install LLVM's runtime: `sudo apt install libomp-dev`. For a Clang with a number in its
        name, such as `clang-18`, that is `libomp-18-dev`.
      category: install
      when: {os: debian, tool: clang}
      action: {packages: libomp-dev}
    - id: install-runtime
      text: >-
        Install LLVM's OpenMP runtime for your Clang: `libomp-devel`, or `openmp` on Arch Linux and
        `openmp-dev` on Alpine.
      category: install
      when: {os: [fedora, arch, opensuse, alpine], tool: clang}
  examples:
    - 'Could NOT find OpenMP_C (missing: OpenMP_C_FLAGS OpenMP_C_LIB_NAMES)'
  counter_examples:
    - '-- Could NOT find OpenMP_C (missing: OpenMP_C_FLAGS OpenMP_C_LIB_NAMES)'

- id: cmake.missing-threads
  kind: missing-dependency
  match: 'Could NOT find Threads \(missing'
  unless: '-- Could NOT'
  title: CMake's test for threads didn't compile
  explain: >-
    Threads come with the C library, so this nearly always means that no test program builds, often
    because of a bad flag.
  fixes:
    - id: read-test-log
      text: >-
        Look up the compiler's complaint in `CMakeFiles/CMakeConfigureLog.yaml` (`CMakeError.log`
        before CMake 3.26), and take the flag that it names out of your C flags. No package is
        missing.
      step: []
  clean: true
  examples:
    - 'Could NOT find Threads (missing: Threads_FOUND)'
  counter_examples:
    - '-- Could NOT find Threads (missing: Threads_FOUND)'

- id: cmake.missing-package
  kind: missing-dependency
  match: 'Could NOT find (?P<package>[\w+.-]*\w)'
  unless: '-- Could NOT|unsuitable version|Could NOT find (?:Boost|OpenSSL|OpenMP|Threads|Python|CUDA)'
  near: 'CMake Error|FindPackageHandleStandardArgs|Configuring incomplete'
  subject: package
  title: CMake can't find a required package
  fixes:
    - id: java-home
      text: >-
        Set `JAVA_HOME` to a full JDK. A JRE or a headless package lacks parts that CMake looks for.
      step: JAVA_HOME
      when: {name: {package: JNI|Java}}
    - id: vulkan-sdk
      text: >-
        Install `glslc` (the package is `shaderc` on Arch Linux and Homebrew), or the whole Vulkan
        SDK.
      category: install
      when: {name: {package: Vulkan}, shows: 'missing:.*glslc'}
      action: {packages: glslc}
    - id: install-package
      text: 'Install it: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: name-prefix
      text: >-
        For a copy of `{package}` outside the system's folders, put its prefix in
        `CMAKE_PREFIX_PATH`, in a fresh build folder.
      guess: true
      step: CMAKE_PREFIX_PATH
  examples:
    - |
      CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
  counter_examples:
    - |
      -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
      CMake Error at CMakeLists.txt:30 (add_library):

- id: cmake.missing-header
  kind: missing-dependency
  match: 'Could not find required header (?P<header>[\w./+-]*\w)'
  subject: header
  title: CMake can't find a required header
  fixes:
    - id: install-package
      text: 'Install the development package: {header|install}.'
      action: {packages: '{header|debian}'}
    - id: name-prefix
      text: For a copy outside the system's folders, put its prefix in `CMAKE_PREFIX_PATH`.
      guess: true
      step: CMAKE_PREFIX_PATH
  examples:
    - Could not find required header sodium.h

- id: cmake.own-check
  kind: missing-dependency
  match:
    - '(?:Could not|Cannot|Unable to) find (?:the )?(?P<package>[\w+.-]*\w) (?:library|libraries|headers?)\b'
    - '^(?P<package>[\w+.-]*\w) (?:library |headers? )?(?:was )?not found\.?$'
  unless: '-- |(?i)find (?:the )?(?:requested|required|following|any|some|a) '
  near: 'CMake Error at .*\((?:message|MESSAGE)\)'
  subject: package
  title: The project's CMake check can't find a dependency
  fixes:
    - id: install-package
      text: 'Install it: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: name-prefix
      text: >-
        For a copy of `{package}` outside the system's folders, put its prefix in
        `CMAKE_PREFIX_PATH`, in a fresh build folder.
      guess: true
      step: CMAKE_PREFIX_PATH
  examples:
    - |
      CMake Error at cmake/FindSnappy.cmake:14 (message):
        Could not find snappy library
    - |
      CMake Error at cmake/FindSnappy.cmake:14 (message):
      snappy library not found.
  counter_examples:
    - |
      CMake Error at CMakeLists.txt:14 (message):
      Unable to find the requested libraries

- id: cmake.required-file
  kind: missing-dependency
  match: 'Could not find (?P<variable>\w+) using the following (?:names|files): (?P<name>[\w./+-]*\w)'
  subject: name
  title: CMake can't find a required library, header or program
  fixes:
    - id: install-package
      text: 'Install it: {name|install}.'
      action: {packages: '{name|debian}'}
    - id: name-path
      text: For a copy outside the system's folders, set `{variable}` to its path with `-D`.
      guess: true
      step: '{variable}'
  examples:
    - 'Could not find PCAP_LIBRARY using the following names: pcap'

- id: cmake.not-found-variable
  kind: missing-dependency
  match: 'The following variables are used in this project, but they are set to NOTFOUND'
  near: '(?:^|\s)(?P<variable>(?P<package>[A-Za-z0-9]+)\w*_(?:LIB|INCLUDE|lib|include)\w*)(?: \(ADVANCED\))?$'
  subject: variable
  title: A library that the project links was not found
  explain: CMake's search for `{variable}` came up empty.
  fixes:
    - id: cuda-library
      text: 'Use CMake 3.12.2 or later: older ones look for `cublas_device`, which CUDA 10 removed.'
      category: install
      when: {name: {variable: CUDA_cublas_device_LIBRARY}}
      action: {tools: {cmake: '3.13'}}
    - id: install-package
      text: 'Install its development package: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: name-path
      text: For a copy outside the system's folders, set `{variable}` to its path with `-D`.
      guess: true
      step: '{variable}'
  examples:
    - |
      CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
      Please set them or make sure they are set and tested correctly in the CMake files:
      SODIUM_LIBRARY (ADVANCED)

- id: cmake.pkg-config-module
  kind: missing-dependency
  match:
    - 'A required package was not found'
    - 'The following required packages were not found'
    - 'None of the required \W(?P<package>[\w+.-]+)\S* found'
  near:
    - 'No package \W(?P<package>[\w+.-]+)\W found'
    - 'Package \W(?P<package>[\w+.-]+)\W,? (?:required by \S+ )?not found'
    - 'Checking for one of the modules'
  subject: package
  title: pkg-config can't find a package that CMake requires
  fixes:
    - id: install-package
      text: 'Install its development package: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: pkg-config-path
      text: >-
        For a copy outside the system's folders, add the folder of `{package}.pc` to
        `PKG_CONFIG_PATH`.
      guess: true
      step: PKG_CONFIG_PATH
  examples:
    - |
      --   Package 'jansson', required by 'virtual:world', not found
      CMake Error at /usr/share/cmake-3.25/Modules/FindPkgConfig.cmake:607 (message):
        A required package was not found
    - |
      --   No package 'jansson' found
      The following required packages were not found:
    - |
      -- Checking for one of the modules 'lua5.4;lua'
      None of the required 'lua5.4;lua' found

- id: cmake.broken-import
  kind: missing-dependency
  match:
    - 'The imported target "(?P<package>[\w:+.-]+)" references the file'
    - 'Imported target "(?P<package>[\w:+.-]+)" includes non-existent path'
  subject: package
  title: An installed package refers to files that aren't there
  explain: >-
    The CMake files of `{package}` are installed, but the file or folder that the log names is not.
  fixes:
    - id: install-rest
      text: >-
        Install the package that holds the file which the message names: distributions split static
        libraries and tools from the CMake files that list them. `apt-file search` or `dnf provides`
        finds it by its path.
      category: install
      step: []
      when: {shows: references the file}
    - id: reinstall
      text: Reinstall the library that defines `{package}`, in case it was moved or partly removed.
      guess: true
  examples:
    - The imported target "zstd::libzstd_static" references the file
    - Imported target "tiles::tiles" includes non-existent path

- id: cmake.missing-imported-targets
  kind: build-config
  match: 'The following imported targets are referenced, but are missing:(?: +(?P<package>[\w+-]+)::)?'
  near: '(?:^|missing: +)(?P<package>[\w+-]+)::[\w+-]+'
  subject: package
  title: An installed package's CMake files use another package without finding it
  fixes:
    - id: find-it-first
      text: >-
        Call `find_package({package} CONFIG REQUIRED)` before the `find_package` that fails, with
        both packages' prefixes in `CMAKE_PREFIX_PATH`.
      category: patch
  examples:
    - |
      The following imported targets are referenced, but are missing:
      grid::core grid::io

- id: cmake.optional
  role: decoy
  match:
    - '-- +(?:Could NOT find|Could not find|No package|Package \W\S+ (?:required by .*)?not found|Checking for (?:one of the )?modules?)'
    - '-- +(?:Looking for|Performing Test|Check size of|Detecting) .*(?:not found|[Ff]ailed)'
  unless: 'Looking for a CUDA compiler'
  examples:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
    - -- Performing Test HAVE_STACK_CLASH - Failed
    - -- Looking for pthread_create in pthreads - not found
  counter_examples:
    - -- Looking for a CUDA compiler - not found

- id: cmake.named-not-found
  kind: missing-dependency
  match: '^(?:\w+: )?(?P<package>[A-Za-z][\w+-]*) (?:was )?not found[.!]?$'
  near: 'CMake Error at .*\(message\)'
  subject: package
  title: The project's own check didn't find something that it needs
  fixes:
    - id: install-package
      text: 'Install it: {package|install}.'
      action: {packages: '{package|debian}'}
    - id: name-prefix
      text: >-
        For a copy of `{package}` outside the system's folders, put its prefix in
        `CMAKE_PREFIX_PATH`, in a fresh build folder.
      guess: true
      step: CMAKE_PREFIX_PATH
  examples:
    - |
      CMake Error at cmake/Scripting.cmake:12 (message):
      Scripting: Lua not found
