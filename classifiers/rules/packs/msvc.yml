# Microsoft's compiler, and MSBuild.
# Messages are translated, and Visual Studio's Error List drops the colon: lean on the code alone.

- id: msvc.missing-sdk-header
  kind: missing-dependency
  owner: environment
  match:
    - 'Cannot open include file: \W(?P<file>(?i:io|stdio|stdlib|stddef|basetsd|corecrt|crtdbg|windows|winsock2|winapifamily)\.h)\W'
    - 'LNK1104: cannot open file \W(?P<file>(?i:kernel32|ucrtd?|libucrtd?|msvcrtd?|libcmtd?|uuid)\.lib)'
    - 'LNK1181: cannot open input file \W(?P<file>(?i:kernel32|advapi32|user32)\.lib)'
    - 'LNK1158: cannot run \W(?P<file>rc\.exe)'
    - 'TRK0005: Failed to locate: \W(?P<file>\w+\.exe)'
    - 'Cannot open include file: \W(?P<file>cstddef|cstdint|cstdlib|iostream|string|vector|memory|algorithm|type_traits|stdarg\.h|excpt\.h|vcruntime\.h)['']'
  title: The Windows SDK is missing, or its environment isn't set
  fixes:
    - id: developer-prompt
      text: Build from the "x64 Native Tools Command Prompt", which sets `INCLUDE` and `LIB`.
      step: []
    - id: install-sdk
      text: >-
        In the Visual Studio Installer, add a Windows SDK and the MSVC build tools under "Desktop
        development with C++".
      category: install
  examples:
    - "pyconfig.h(59): fatal error C1083: Cannot open include file: 'io.h': No such file or directory"
    - "LINK : fatal error LNK1104: cannot open file 'kernel32.lib'"
    - "LINK : fatal error LNK1181: cannot open input file 'kernel32.lib'"
    - "LINK : fatal error LNK1158: cannot run 'rc.exe'"
    - 'TRACKER : error TRK0005: Failed to locate: "CL.exe". The system cannot find the file specified.'
    - "grid.cpp(1): fatal error C1083: Cannot open include file: 'cstddef': No such file or directory"

- id: msvc.missing-atl
  kind: missing-dependency
  owner: environment
  match:
    - 'Cannot open include file: \W(?P<file>(?:atl|afx)\w*\.h)\W'
    - 'RC1015:?\s+cannot open include file \W(?P<file>(?:atl|afx)\w*\.h)\W'
    - '\bMSB804[12][:\s]'
  title: Visual Studio's ATL or MFC component isn't installed
  fixes:
    - id: install-component
      text: >-
        In the Visual Studio Installer, under Individual components, add "C++ ATL" or "C++ MFC" for
        your toolset and architecture.
      category: install
    - id: use-winres
      text: If only a `.rc` file wants it, include `winres.h` there instead.
      category: patch
      when: {name: {file: 'afxres\.h'}}
  examples:
    - "shell.cpp(3): fatal error C1083: Cannot open include file: 'atlbase.h': No such file or directory"
    - "app.rc(10): fatal error RC1015: cannot open include file 'afxres.h'."
    - 'Microsoft.CppBuild.targets(479,5): error MSB8041: MFC libraries are required for this project.'

- id: msvc.missing-spectre-libraries
  kind: missing-dependency
  owner: environment
  match: '\bMSB8040[:\s]'
  unless: '[Ww]arning\s+MSB'
  title: The Spectre-mitigated libraries aren't installed
  fixes:
    - id: install-component
      text: >-
        In the Visual Studio Installer, under Individual components, add "MSVC C++ Spectre-mitigated
        libs" for your architecture. Their version must be that of the toolset which the build uses.
      category: install
    - id: no-mitigation
      text: 'Build without them: pass `/p:SpectreMitigation=false` to MSBuild.'
      when: {not_tool: [node-gyp, npm, yarn, pnpm]}
  examples:
    - "Error\tMSB8040\tSpectre-mitigated libraries are required for this project."
    - 'Microsoft.CppBuild.targets(504,5): error MSB8040: Spectre-mitigated libraries are required for this project.'
  counter_examples:
    - 'Microsoft.CppBuild.targets(402,5): warning MSB8040: Spectre-mitigated libraries are required for this project.'

- id: msvc.missing-toolset
  kind: version-mismatch
  match:
    - 'MSB8020[:\s].*Platform Toolset = \W(?P<toolset>\w+)'
    - 'MSB8020[:\s].*\b(?P<toolset>v1\d\d)\b'
  subject: toolset
  title: The project asks for a Visual Studio toolset that isn't installed
  explain: It wants `{toolset}`. That comes with {toolset|msvc}.
  fixes:
    - id: install-clang
      text: >-
        In the Visual Studio Installer, add "C++ Clang Compiler for Windows" and "MSBuild support
        for LLVM (clang-cl) toolset".
      category: install
      when: {name: {toolset: '(?i)ClangCL'}}
    - id: install-wdk
      text: Install the Windows Driver Kit, with its Visual Studio extension.
      category: install
      when: {name: {toolset: 'Windows\w*(?:Driver|Drivers).*'}}
    - id: install-toolset
      text: >-
        Add the `{toolset}` build tools in the Visual Studio Installer, under Individual components.
        A Visual Studio offers only its own toolset and older ones.
      category: install
      when: {name: {toolset: 'v14[0-3].*'}}
    - id: retarget
      text: >-
        Build with the toolset that you have: `/p:PlatformToolset=v143` for MSBuild 2022, or `-T
        v143` for CMake.
      when: {name: {toolset: 'v\d.*'}}
  examples:
    - "error MSB8020: The build tools for v142 (Platform Toolset = 'v142') cannot be found."

- id: msvc.missing-sdk
  kind: version-mismatch
  match: 'MSB803[67][:\s]\D*(?P<version>\d[\d.]*\d)'
  title: The Windows SDK that the project names isn't installed
  fixes:
    - id: retarget
      text: >-
        Build with the newest SDK that you have: pass `/p:WindowsTargetPlatformVersion=10.0` to
        MSBuild, or use "Retarget solution" in Visual Studio.
    - id: install-sdk
      text: Add Windows SDK {version} in the Visual Studio Installer.
      category: install
  examples:
    - 'error MSB8036: The Windows SDK version 10.0.17763.0 was not found.'

- id: msvc.missing-cxx-workload
  kind: missing-dependency
  owner: environment
  match: 'MSB4019[:\s].*Microsoft\.Cpp\.Default\.props'
  title: MSBuild has no C++ tools
  fixes:
    - id: use-msbuild
      text: >-
        Build with Visual Studio's `msbuild`, from its Developer Command Prompt: `dotnet build`
        can't build C++ projects.
      step: []
      when: {shows: 'dotnet[\\/ ](?:sdk|build)'}
    - id: build-tools
      text: >-
        Install Visual Studio Build Tools with "Desktop development with C++", and build from its
        Developer Command Prompt. Unset `VCTargetsPath` if you set it.
      category: install
  examples:
    - 'app.vcxproj(20,3): error MSB4019: The imported project "C:\Microsoft.Cpp.Default.props" was not found.'

- id: msvc.gcc-flag
  kind: build-config
  match: '\bD8021[:\s][^/]*[''"“](?P<flag>[/-][\w=+-]+)'
  subject: flag
  title: A GCC flag was passed to Microsoft's compiler
  explain: "`cl.exe` doesn't understand `{flag}`: these build files assume GCC or Clang."
  fixes:
    - id: guard-flag
      text: >-
        Remove `{flag}` from the build files (they spell it with `-`), or add it only for GCC and
        Clang, as with `if(NOT MSVC)` in CMake.
      category: patch
      step: []
    - id: other-compiler
      text: Build under WSL, or with MinGW, whose compiler these build files expect.
  examples:
    - "cl : Command line error D8021 : invalid numeric argument '/Wextra'"

- id: msvc.heap
  kind: resources
  match:
    - '[Ee]rror\s+C(?:1060|1076|1002|3859)[:\s]'
    - 'LNK1102: out of memory'
  title: Microsoft's compiler ran out of memory
  fixes:
    - id: host-x64
      text: >-
        Use the 64-bit compiler: the "x64 Native Tools Command Prompt", `-T host=x64` for CMake, or
        `/p:PreferredToolArchitecture=x64` for MSBuild.
      when: {not_tool: bazel}
    - id: fewer-jobs
      text: Run fewer jobs at once, and enlarge the page file.
  examples:
    - 'grid.cpp(812): fatal error C1060: compiler is out of heap space'
    - 'LINK : fatal error LNK1102: out of memory'

- id: msvc.big-object
  kind: compile-error
  match: '[Ee]rror\s+C1128[:\s]'
  title: An object file has too many sections
  fixes:
    - id: bigobj
      text: Build with {'CL=/bigobj'|env}.
      step: /bigobj
      when: {not_tool: bazel}
    - id: bigobj
      text: Build with {'/bigobj'|ccflags}.
      step: /bigobj
      when: {tool: bazel}
  examples:
    - 'grid.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj'

- id: msvc.internal-error
  kind: tool-crash
  match:
    - '[Ee]rror\s+C1001[:\s]'
    - 'error LNK1000: '
  title: Microsoft's compiler or linker crashed
  fixes:
    - id: other-toolset
      text: >-
        Update Visual Studio. If the crash came with an update, add the previous MSVC toolset in the
        Installer and build with that.
      category: version
    - id: no-optimisation
      text: Compile that file with `/Od`, and without `/GL`.
      guess: true
  versions: msvc
  examples:
    - 'grid.cpp(90): fatal error C1001: Internal compiler error.'
    - 'LINK : fatal error LNK1000: Internal error during IMAGE::BuildImage'

- id: msvc.stl-compiler-version
  kind: version-mismatch
  owner: environment
  match:
    - 'STL100[012]: Unexpected compiler version, expected (?P<name>\w+)'
    - 'STL100[012]: Unexpected compiler version, expected (?P<name>\w+) (?P<needed>\d[\d.]*\d)'
  subject: name
  title: Visual Studio's standard library needs a newer compiler
  fixes:
    - id: one-toolset
      text: >-
        Build from one Developer Command Prompt, and take other toolsets off `PATH` and `INCLUDE`:
        an older `cl.exe` is running with a newer toolset's headers.
      when: {name: {name: MSVC}}
    - id: newer-compiler
      text: >-
        Install CUDA {needed} or later, or select an older MSVC toolset with `vcvars64.bat
        -vcvars_ver`.
      category: version
      step: []
      when: {name: {name: CUDA}}
    - id: newer-compiler
      text: >-
        Install Clang {needed} or later, or select an older MSVC toolset with `vcvars64.bat
        -vcvars_ver`.
      category: version
      step: []
      when: {name: {name: Clang}}
    - id: skip-check
      text: >-
        Define `_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH`, which skips the check and may fail later.
      guess: true
  examples:
    - 'yvals_core.h(902): error: static assertion failed with "error STL1002: Unexpected compiler version, expected CUDA 12.4 or newer."'

- id: msvc.shared-pdb
  kind: filesystem
  match: '[Ee]rror\s+C1041[:\s]'
  title: Several compilers write to one `.pdb` file
  fixes:
    - id: short-folder
      text: >-
        Build in a short folder such as `C:\b`, outside OneDrive and Dropbox: a path that is too
        long, or a locked file, gives this error too.
    - id: embed-debug-info
      text: "Compile with `/Z7` in place of `/Zi`: a compiler cache can't share a `.pdb`."
      when: {shows: '(?i)s?ccache'}
    - id: synchronous-pdb
      text: Build with {'CL=/FS'|env}.
      step: /FS
      when: {not_tool: bazel}
    - id: synchronous-pdb
      text: Build with {'/FS'|ccflags}.
      step: /FS
      when: {tool: bazel}
  examples:
    - "grid.cpp: fatal error C1041: cannot open program database 'vc143.pdb'; if multiple CL.EXE write to the same .PDB file, please use /FS"

- id: msvc.path-too-long
  kind: filesystem
  match:
    - 'C1083: Cannot open compiler generated file: \W\W: Invalid argument'
    - 'error (?:MSB\d+|FTK1011)\s?: .*(?:exceeds the OS max path limit|could not create the new file tracking log)'
  title: A path in the build is longer than Windows allows
  fixes:
    - id: short-cache
      text: 'uv builds inside its cache: set `UV_CACHE_DIR` to a short path such as `C:\uv`.'
      when: {tool: uv}
    - id: short-output-root
      text: For Bazel, put `startup --output_user_root=C:/b` in `.bazelrc`.
      when: {tool: bazel}
    - id: short-folder
      text: >-
        Build in a short folder such as `C:\b`, with a short `TMP` too. `cl.exe` keeps to 260
        characters even when long paths are turned on.
      when: {not_tool: bazel}
  examples:
    - "grid.cpp : fatal error C1083: Cannot open compiler generated file: '': Invalid argument"
    - 'FileTracker : error FTK1011: could not create the new file tracking log file: C:\src\build\grid.tlog'

- id: msvc.other-compiler-version
  kind: version-mismatch
  match: '[Ee]rror\s+C(?:1047|1900)[:\s]'
  title: A library was optimised for the link (`/GL`) by another MSVC version
  fixes:
    - id: one-toolset
      text: >-
        Rebuild all objects and libraries with one toolset. For a prebuilt library, use the exact
        toolset that built it, or get a build without `/GL`.
      category: version
  clean: true
  examples:
    - "LINK : fatal error C1047: The object or library file 'tiles.lib' was created by a different version of the compiler than other objects"

- id: msvc.conflicting-flags
  kind: build-config
  match: '\bD8016[:\s]\W+(?P<flag>/[\w:+-]+)'
  subject: flag
  title: Two compiler options contradict each other
  fixes:
    - id: release-build
      text: >-
        Debug checks and optimisation are both on. Build the Release configuration (`--config
        Release`, `-DCMAKE_BUILD_TYPE=Release`), or drop `/O2` from the debug flags.
      when: {name: {flag: '/(?:RTC\w+|O[12x]|ZI)'}}
    - id: no-source-charset
      text: >-
        Remove `/source-charset` and `/execution-charset` from the build files: `/utf-8`, which a
        dependency may add, sets both.
      category: patch
      step: []
      when: {name: {flag: '/(?:utf-8|source-charset.*|execution-charset.*)'}}
    - id: remove-one
      text: >-
        Check whether one of the two comes from your `CL` or `CXXFLAGS` variable, and remove it
        there.
      guess: true
      step: []
  examples:
    - "cl : Command line error D8016 : '/RTC1' and '/O2' command-line options are incompatible"

- id: msvc.unknown-configuration
  kind: build-config
  match: '\bMSB(?:4126|8013)[:\s]'
  title: The solution has no such configuration and platform
  fixes:
    - id: name-configuration
      text: >-
        Name a pair that it has, such as `/p:Configuration=Release /p:Platform=x64`. If you named
        none, unset the `Platform` environment variable.
  examples:
    - 'Tiles.sln.metaproj : error MSB4126: The specified solution configuration "Debug|x86" is invalid.'

- id: msvc.install-step
  role: generic
  kind: filesystem
  match:
    - 'MSB3073[:\s].* -P cmake_install\.cmake'
    - 'cmake\.exe"? -DBUILD_TYPE=\S+ -P cmake_install\.cmake'
  near: 'MSB3073'
  title: CMake's install step failed
  fixes:
    - id: own-prefix
      text: >-
        Set `CMAKE_INSTALL_PREFIX` to a folder of your own, or install as an administrator: the
        default, under `C:\Program Files`, isn't writable.
      step: CMAKE_INSTALL_PREFIX
    - id: real-error
      text: >-
        Run `cmake --install . --config Release` in the build folder, which prints the real error.
      guess: true
  examples:
    - 'Microsoft.CppCommon.targets(166,5): error MSB3073: "C:\Program Files\CMake\bin\cmake.exe" -DBUILD_TYPE=Release -P cmake_install.cmake'

- id: msvc.step-command-missing
  role: generic
  kind: missing-dependency
  match: 'exited with code 9009\b'
  near: 'MSB(?:3073|6006|8066)'
  title: A custom build step runs a program that Windows can't find
  fixes:
    - id: configure-again
      text: >-
        Install the program whose name ends in `-NOTFOUND` in the log, delete `CMakeCache.txt`, and
        configure again.
      category: clean
      step: []
      when: {shows: -NOTFOUND}
    - id: program-on-path
      text: >-
        Put the program that the step calls on `PATH`, and restart Visual Studio. Code 9009 means
        that Windows didn't find it.
      category: install
  examples:
    - 'Microsoft.CppCommon.targets(254,5): error MSB8066: Custom build for ''tiles.rule'' exited with code 9009.'

- id: msvc.nuget-not-restored
  kind: missing-dependency
  owner: environment
  match:
    - 'This project references NuGet package\(s\) that are missing'
    - 'MSB4019[:\s].*\\packages\\\S+\.(?:props|targets)" was not found'
  title: The solution's NuGet packages haven't been restored
  fixes:
    - id: restore
      text: >-
        Run `nuget restore` on the solution, or `msbuild -t:restore -p:RestorePackagesConfig=true`.
        A plain restore skips the `packages.config` of C++ projects.
  examples:
    - 'tiles.vcxproj(161,5): error : This project references NuGet package(s) that are missing on this computer. Use NuGet Package Restore to download them.'
    - 'tiles.vcxproj(9,5): error MSB4019: The imported project "C:\src\packages\Grid.1.0\build\Grid.props" was not found.'

- id: msvc.compile-error
  role: generic
  kind: compile-error
  match:
    - '(?:\b[Ee]rror|错误)\s+C\d\d\d\d\b'
    - '\.(?:c|cc|cpp|h|hpp|cu|cuh)\(\d+(?:,\d+)?\): (?:catastrophic )?error(?: #[\w-]+)?\s?: '
    - '\berror (?:RC|A)\d\d\d\d\b'
  examples:
    - "grid.cpp(31,12): error C2039: 'size': is not a member of 'Grid'"
    - 'grid.cu(31): error: expected a ";"'
    - 'app.rc(14): error RC2135: file not found: logo.ico'

- id: msvc.msbuild-error
  role: generic
  kind: build-config
  match:
    - '(?:\b[Ee]rror|错误)\s+MSB\d+'
    - 'Command line error D\d+'
  examples:
    - 'MSBUILD : error MSB1009: Project file does not exist.'
    - 'cl : Command line error D8003 : missing source filename'

- id: msvc.failed
  role: wrapper
  match:
    - '\bLNK(?:1120|1169|1257|1319)[:\s]'
    - '\bMSB(?:3073|372[12]|6006|8066)[:\s]'
    - 'NMAKE : fatal error U1077'
    - 'Done [Bb]uilding [Pp]roject .*FAILED'
    - 'error C1003: '
  unless: 'exited with code 9009\b| -P cmake_install\.cmake'
  examples:
    - 'viewer.exe : fatal error LNK1120: 2 unresolved externals'
    - "Microsoft.CppCommon.targets(254,5): error MSB8066: Custom build for 'tiles.rule' exited with code 1."
    - "NMAKE : fatal error U1077: 'cl.exe' : return code '0x2'"
    - Done Building Project "C:\src\viewer.vcxproj" (default targets) -- FAILED.
    - 'grid.cpp(90): fatal error C1003: error count exceeds 100; stopping compilation'
  counter_examples:
    - "Microsoft.CppCommon.targets(254,5): error MSB8066: Custom build for 'tiles.rule' exited with code 9009."

- id: msvc.warning
  role: decoy
  match:
    - '\b[Ww]arning\s+(?:C|LNK|MSB|D)\d\d\d\d\b'
    - '\(\d+(?:,\d+)?\): (?:note|message)\s?: '
  examples:
    - "cl : Command line warning D9002 : ignoring unknown option '-O3'"
    - "grid.h(12,7): note: see declaration of 'Grid'"
