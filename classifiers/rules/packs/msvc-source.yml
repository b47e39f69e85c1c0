# Source code that Microsoft's compiler rejects.

- id: msvc.error-in-sdk
  kind: compile-error
  match: 'Kits[\\/]10[\\/][Ii]nclude[\\/](?P<version>10\.[\d.]+)[\\/]\S+\(\d+(?:,\d+)?\): (?:fatal )?error C2'
  unless: 'error C2220|ambiguous symbol|redefinition|winsock|ws2def|\bbyte\b'
  title: The compiler rejects a header of the Windows SDK
  fixes:
    - id: newer-sdk
      text: >-
        Install a current Windows SDK in the Visual Studio Installer, and build with it instead of
        {version}. Older ones fail with `/std:c11`, `/Zc:preprocessor` or a newer compiler.
      category: version
      when: {name: {version: '10\.0\.1\d+\.\d+'}}
    - id: include-order
      text: >-
        Include `windows.h` before that header, and before any macro of the project's that may clash
        with it.
      category: patch
      guess: true
  examples:
    - 'C:\Program Files (x86)\Windows Kits\10\Include\10.0.17763.0\um\propidl.h(319,17): error C2059: syntax error: ''/'''
  counter_examples:
    - 'C:\Kits\10\Include\10.0.22621.0\shared\rpcndr.h(192): error C2872: ''byte'': ambiguous symbol'

- id: msvc.warning-as-error
  kind: compile-error
  match: '[Ee]rror\s+C2220[:\s]'
  title: A warning stopped the build, because of `/WX`
  fixes:
    - id: utf-8
      text: >-
        Build with {'CL=/utf-8'|env}: warning C4819 comes from reading UTF-8 sources in the system's
        code page.
      step: /utf-8
      when: {shows: warning C4819, not_tool: bazel}
    - id: utf-8
      text: >-
        Build with {'/utf-8'|ccflags}: warning C4819 comes from reading UTF-8 sources in the
        system's code page.
      step: /utf-8
      when: {shows: warning C4819, tool: bazel}
    - id: no-wx
      text: Build with {'_CL_=/WX-'|env}, which keeps warnings from stopping it.
      step: /WX-
      when: {not_tool: bazel}
    - id: no-wx
      text: Build with {'/WX-'|ccflags}, which keeps warnings from stopping it.
      step: /WX-
      when: {tool: bazel}
  examples:
    - 'io.cpp(14): error C2220: the following warning is treated as an error'

- id: msvc.unsafe-function
  kind: compile-error
  match: '[Ee]rror\s+C4996[:\s].*(?:may be unsafe|_CRT_SECURE_NO_WARNINGS)'
  title: MSVC rejects a standard C function as unsafe
  fixes:
    - id: allow-unsafe
      text: Build with {'CL=/D_CRT_SECURE_NO_WARNINGS'|env}.
      step: /D_CRT_SECURE_NO_WARNINGS
      when: {not_tool: bazel}
    - id: allow-unsafe
      text: Build with {'/D_CRT_SECURE_NO_WARNINGS'|ccflags}.
      step: /D_CRT_SECURE_NO_WARNINGS
      when: {tool: bazel}
  examples:
    - "io.c(9): error C4996: 'fopen': This function or variable may be unsafe. Consider using fopen_s instead."

- id: msvc.min-max-macros
  kind: compile-error
  match: 'C2589:?\s+\W\(\W'
  title: The `min` and `max` macros of `windows.h` break C++ code
  fixes:
    - id: nominmax
      text: Build with {'CL=/DNOMINMAX'|env}.
      step: /DNOMINMAX
      when: {not_tool: bazel}
    - id: nominmax
      text: Build with {'/DNOMINMAX'|ccflags}.
      step: /DNOMINMAX
      when: {tool: bazel}
  examples:
    - "range.h(22): error C2589: '(': illegal token on right side of '::'"

- id: msvc.math-constants
  kind: compile-error
  match: 'C2065:?\s+\WM_(?:PI\w*|E|SQRT2|LN2)\W'
  title: MSVC hides `M_PI` and its relatives by default
  fixes:
    - id: math-defines
      text: Build with {'CL=/D_USE_MATH_DEFINES'|env}.
      step: /D_USE_MATH_DEFINES
      when: {not_tool: bazel}
    - id: math-defines
      text: Build with {'/D_USE_MATH_DEFINES'|ccflags}.
      step: /D_USE_MATH_DEFINES
      when: {tool: bazel}
  examples:
    - "arc.cpp(7): error C2065: 'M_PI': undeclared identifier"

- id: msvc.source-encoding
  kind: compile-error
  match:
    - '(?:[Ee]rror|错误)\s+C2001[:\s]'
    - 'Unicode support requires compiling with /utf-8'
  title: MSVC is probably reading UTF-8 sources in the system's code page
  explain: On Chinese, Japanese and Korean Windows, that can swallow the end of a string.
  fixes:
    - id: utf-8
      text: Build with {'CL=/utf-8'|env}.
      step: /utf-8
      when: {not_tool: bazel}
    - id: utf-8
      text: Build with {'/utf-8'|ccflags}.
      step: /utf-8
      when: {tool: bazel}
  examples:
    - 'menu.cpp(172): error C2001: newline in constant'
    - 'menu.cpp(172,35): error C2001: 常量中有换行符'
    - "base.h(458): error C2338: static_assert failed: 'Unicode support requires compiling with /utf-8'"

- id: msvc.missing-chrono
  kind: compile-error
  match: 'C2039:?\s+\W(?:system_clock|high_resolution_clock)\W.*std::chr'
  title: A file uses `std::chrono` without including it
  explain: Since Visual Studio 2022 17.13, headers such as `<thread>` no longer bring these clocks.
  fixes:
    - id: include-chrono
      text: Add `#include <chrono>` to that file.
      category: patch
  examples:
    - "timer.cpp(18,29): error C2039: 'system_clock': is not a member of 'std::chrono'"

- id: msvc.removed-stdext
  kind: compile-error
  match:
    - 'C(?:2653|2065|3861):?\s+\Wstdext\W'
    - 'C2039:?\s+\W(?:make_)?(?:un)?checked_array_iterator\W'
  title: The code uses `stdext` iterators, which MSVC 14.51 removed
  fixes:
    - id: newer-library
      text: >-
        Update the library that the error points into, often an old fmt or Qt, or replace the
        iterator with a plain pointer.
      category: version
    - id: older-toolset
      text: Add the MSVC 14.44 toolset in the Visual Studio Installer, and build with that.
      category: version
  examples:
    - "buffer.h(40,39): error C2653: 'stdext': is not a class or namespace name"
    - "format.h(357): error C2039: 'checked_array_iterator': is not a member of 'stdext'"

- id: msvc.c-atomics
  kind: compile-error
  match:
    - 'C atomic support is not enabled'
    - 'C atomics require C11 or later'
    - '<stdatomic\.h> is not yet supported when compiling as C'
  title: MSVC's C11 atomics aren't turned on
  fixes:
    - id: c11-atomics
      text: >-
        On Visual Studio 2022 17.5 or later, compile the C files with `/std:c11
        /experimental:c11atomics`.
    - id: clang-cl
      text: Build with `clang-cl` (`-T ClangCL` for CMake), which has them.
  examples:
    - 'vcruntime_c11_stdatomic.h(12): fatal error C1189: #error:  "C atomic support is not enabled"'
    - 'vcruntime_c11_stdatomic.h(16): fatal error C1189: #error:  "C atomics require C11 or later"'
    - 'stdatomic.h(15): fatal error C1189: #error:  <stdatomic.h> is not yet supported when compiling as C, but this is planned for a future release.'

- id: msvc.needs-newer-standard
  kind: build-config
  match: '[Ee]rror\s+C\d+[:\s].*requires (?:at least|compiler flag) \W/std:(?P<standard>c\+\+\w+)'
  subject: standard
  title: The code needs a newer C++ standard than the build selects
  fixes:
    - id: newer-standard
      text: >-
        Build with {'_CL_=/std:{standard}'|env}, or raise the standard in the build files. MSVC
        defaults to C++14, and ignores GCC's `-std=`.
      step: []
      when: {not_tool: bazel}
    - id: newer-standard
      text: >-
        Build with {'/std:{standard}'|cxxflags}. MSVC defaults to C++14, and ignores GCC's `-std=`.
      step: []
      when: {tool: bazel}
  examples:
    - "conf.cpp(31): error C7555: use of designated initializers requires at least '/std:c++20'"

- id: msvc.cplusplus-macro
  kind: build-config
  match: 'you must pass the /Zc:__cplusplus option'
  title: MSVC reports an old `__cplusplus` unless told otherwise
  fixes:
    - id: report-standard
      text: Build with {'CL=/Zc:__cplusplus'|env}, and C++17 or later.
      step: /Zc:__cplusplus
      when: {not_tool: bazel}
    - id: report-standard
      text: Build with {'/Zc:__cplusplus'|ccflags}, and C++17 or later.
      step: /Zc:__cplusplus
      when: {tool: bazel}
  examples:
    - 'detect.h(12): fatal error C1189: #error:  "On MSVC, you must pass the /Zc:__cplusplus option to the compiler."'

- id: msvc.wide-strings
  kind: compile-error
  match: 'C(?:2664|2440)[:\s].*from \W(?:const )?char ?(?:\*|\[\d+\])\W to \WLPC?WSTR'
  title: Narrow strings are passed to the Unicode Windows API
  fixes:
    - id: narrow-api
      text: >-
        Build without `UNICODE` (Character Set: Multi-Byte), or call the function's `A` version, or
        pass wide strings.
      category: patch
  examples:
    - "load.cpp(9): error C2664: 'HMODULE LoadLibraryW(LPCWSTR)': cannot convert argument 1 from 'const char [9]' to 'LPCWSTR'"

- id: msvc.strict-strings
  kind: compile-error
  match: 'C(?:2664|2440)[:\s].*from \Wconst (?:char|wchar_t) \[\d+\]\W to \W(?:char \*|wchar_t \*|LPSTR)'
  title: A string literal is used as a writable string
  explain: '`/permissive-` forbids it, and `/std:c++20` turns that on.'
  fixes:
    - id: lenient-strings
      text: Build with {'_CL_=/Zc:strictStrings-'|env}.
      step: /Zc:strictStrings-
      when: {not_tool: bazel}
    - id: lenient-strings
      text: Build with {'/Zc:strictStrings-'|ccflags}.
      step: /Zc:strictStrings-
      when: {tool: bazel}
    - id: const-pointer
      text: Make the pointer on that line `const`.
      category: patch
  examples:
    - "args.cpp(4): error C2440: 'initializing': cannot convert from 'const char [5]' to 'char *'"

- id: msvc.ambiguous-byte
  kind: compile-error
  match:
    - 'C2872:?\s+\Wbyte\W'
    - 'error: reference to \Wbyte\W is ambiguous'
  title: C++17's `std::byte` collides with another `byte`
  fixes:
    - id: no-std-byte
      text: Build with {'CL=/D_HAS_STD_BYTE=0'|env}, unless the code uses `std::byte`.
      step: /D_HAS_STD_BYTE=0
      when: {tool: msvc, not_tool: bazel}
    - id: no-std-byte
      text: Build with {'/D_HAS_STD_BYTE=0'|ccflags}, unless the code uses `std::byte`.
      step: /D_HAS_STD_BYTE=0
      when: {tool: bazel}
    - id: no-using-namespace
      text: >-
        Remove `using namespace std;`, or put it after the header that defines the other `byte`,
        often `windows.h`.
      category: patch
      step: []
  examples:
    - "rpcndr.h(192): error C2872: 'byte': ambiguous symbol"
    - "rpcndr.h:64:11: error: reference to 'byte' is ambiguous"

- id: msvc.missing-precompiled-include
  kind: build-config
  match: '[Ee]rror\s+C1010[:\s]'
  title: A file doesn't include the project's precompiled header
  fixes:
    - id: include-first
      text: >-
        Include that header first in the file, or set Precompiled Header to "Not Using" in the
        file's properties.
      category: patch
  examples:
    - 'grid.cpp(90): fatal error C1010: unexpected end of file while looking for precompiled header.'

- id: msvc.no-target-architecture
  kind: compile-error
  match: 'winnt\.h.*#error:? +"No Target Architecture"'
  title: A Windows header was included without `windows.h`
  fixes:
    - id: include-windows
      text: Include `windows.h` before, or in place of, headers such as `windef.h` and `synchapi.h`.
      category: patch
  examples:
    - 'winnt.h(169): fatal error C1189: #error:  "No Target Architecture"'

- id: msvc.experimental-filesystem
  kind: compile-error
  match: 'header providing std::experimental::filesystem is deprecated by Microsoft'
  title: The code uses `<experimental/filesystem>`, which MSVC has retired
  fixes:
    - id: silence
      text: Build with {'CL=/D_SILENCE_EXPERIMENTAL_FILESYSTEM_DEPRECATION_WARNING'|env}.
      step: /D_SILENCE_EXPERIMENTAL_FILESYSTEM_DEPRECATION_WARNING
      when: {not_tool: bazel}
    - id: silence
      text: Build with {'/D_SILENCE_EXPERIMENTAL_FILESYSTEM_DEPRECATION_WARNING'|ccflags}.
      step: /D_SILENCE_EXPERIMENTAL_FILESYSTEM_DEPRECATION_WARNING
      when: {tool: bazel}
    - id: standard-filesystem
      text: Change the code to `<filesystem>` and `std::filesystem`, with `/std:c++17`.
      category: patch
  examples:
    - 'filesystem(30): fatal error C1189: #error:  The <experimental/filesystem> header providing std::experimental::filesystem is deprecated by Microsoft'

- id: msvc.gcc-extension
  kind: compile-error
  match: 'C(?:2065|3861):?\s+\W(?P<name>__builtin_\w+|__attribute__|__PRETTY_FUNCTION__|__u?int128(?:_t)?|__asm__)\W'
  subject: name
  title: The code uses a GCC extension that Microsoft's compiler lacks
  fixes:
    - id: other-compiler
      text: Build with Clang (`-T ClangCL` for CMake), with MinGW, or under WSL.
    - id: replace-extension
      text: Give `{name}` a replacement under `#ifdef _MSC_VER`.
      category: patch
  examples:
    - 'src\bits.c(14): error C3861: ''__builtin_popcount'': identifier not found'
