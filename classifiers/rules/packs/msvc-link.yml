# Microsoft's linker.

- id: msvc.runtime-mismatch
  kind: link-error
  match: 'LNK2038[:\s].*?\W(?P<name>RuntimeLibrary|_ITERATOR_DEBUG_LEVEL|_MSC_VER)'
  subject: name
  title: Objects in the link were built with different runtime settings
  fixes:
    - id: one-configuration
      text: >-
        Build in the configuration of the library that the message names, usually with `--config
        Release`: debug and release objects can't be mixed.
      step: []
      when:
        shows: _ITERATOR_DEBUG_LEVEL|Debug\W doesn.t match value \W\w+Release|Release\W doesn.t match value \W\w+Debug
    - id: one-runtime
      text: >-
        Use one runtime for the libraries and the program: `CMAKE_MSVC_RUNTIME_LIBRARY` is
        `MultiThreaded` for `MT` and `MultiThreadedDLL` for `MD`. With vcpkg, `x64-windows-static`
        is `MT`, and `x64-windows-static-md` is `MD`.
      when: {shows: 'Static\w+\W doesn.t match value \WMD|Dynamic\w+\W doesn.t match value \WMT'}
    - id: one-toolset
      text: >-
        Rebuild the library that the message names with this Visual Studio, or get a build for it.
      category: version
      when: {name: {name: _MSC_VER}}
  clean: true
  examples:
    - "tiles.lib(grid.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease' in main.obj"

- id: msvc.machine-mismatch
  kind: platform
  match: '\bLNK1112[:\s]'
  title: The link mixes 32-bit, 64-bit or Arm files
  fixes:
    - id: one-architecture
      text: >-
        Use one architecture throughout. For 64 bits, build from the "x64 Native Tools Command
        Prompt" (the plain Developer Command Prompt targets x86), with `-A x64` for CMake's Visual
        Studio generators.
      step: []
  clean: true
  examples:
    - "grid.obj : fatal error LNK1112: module machine type 'x86' conflicts with target machine type 'x64'"

- id: msvc.newer-stl-symbol
  kind: link-error
  owner: environment
  match:
    - 'unresolved external symbol _*(?:imp_+)?(?P<symbol>std_\w+|Thrd_sleep_for|Cnd_timedwait_for\w*)'
    - 'LNK20(?:19|01)[:\s][^_"]*(?:__imp_)?__(?P<symbol>std_\w+)'
  unless: 'std_(?:terminate|exception_|type_info_)'
  title: A library was built with a newer MSVC than the one linking it
  fixes:
    - id: newer-toolset
      text: >-
        Update Visual Studio: the linker's toolset must be at least as new as the one that built
        every library. With several installed, make vcpkg and your build use the same.
      category: version
  examples:
    - 'tiles.lib(grid.obj) : error LNK2019: unresolved external symbol __std_find_trivial_1 referenced in function main'
    - 'tiles.lib(grid.obj) : error LNK2001: 无法解析的外部符号 __std_find_trivial_1'
  counter_examples:
    - 'grid.obj : error LNK2001: unresolved external symbol __std_terminate'

- id: msvc.no-entry-point
  kind: link-error
  match: 'unresolved external symbol _?(?:w?WinMain|main)\b.*referenced in function'
  title: The linker can't find the program's entry point
  fixes:
    - id: console-subsystem
      text: >-
        Link with `/SUBSYSTEM:CONSOLE` (no `WIN32` in `add_executable`), or with
        `/ENTRY:mainCRTStartup`, for a program that starts at `main`.
      category: patch
      when: {shows: 'external symbol _?w?WinMain'}
    - id: sdl-main
      text: "Link `SDL2main`, or define `SDL_MAIN_HANDLED`: SDL's header renames `main`."
      category: patch
      when: {shows: '\bSDL'}
    - id: windows-subsystem
      text: >-
        Link with `/SUBSYSTEM:WINDOWS` (`WIN32` in `add_executable`), for a program that starts at
        `WinMain`.
      category: patch
      guess: true
      when: {shows: 'external symbol _?main\b'}
  examples:
    - 'MSVCRT.lib(exe_winmain.obj) : error LNK2019: unresolved external symbol WinMain referenced in function "int __cdecl invoke_main(void)"'

- id: msvc.unresolved
  kind: link-error
  match:
    - 'LNK20(?:19|01):?\s+unresolved external symbol (?:__imp_)?(?P<symbol>\w+)'
    - 'LNK20(?:19|01):?\s+unresolved external symbol "[^"(]*?(?P<symbol>[\w:~]+)[("]'
    - '(?:[Ee]rror|错误)\s+LNK20(?:19|01)[:\s]'
  unless:
    - 'external symbol _*(?:imp_+)?(?:std_|Thrd_sleep_for|Cnd_timedwait|w?WinMain|main\b)'
    - 'LNK20(?:19|01)[:\s][^_"]*(?:__imp_)?__std_'
  subject: symbol
  title: The linker can't find a symbol's definition
  explain: No object or `.lib` in the link defines `{symbol}`.
  fixes:
    - id: link-system-library
      text: 'Link the Windows library that has it: `advapi32.lib`.'
      category: patch
      when:
        name:
          symbol: _?(?:Reg(?:Open|Close|Query|Set|Create|Get)\w+|Crypt(?:Acquire|Release|GenRandom)\w*|OpenProcessToken|SystemFunction036)
    - id: link-system-library
      text: 'Link the Windows library that has it: `bcrypt.lib`.'
      category: patch
      when: {name: {symbol: '_?BCrypt\w+'}}
    - id: link-system-library
      text: 'Link the Windows library that has it: `crypt32.lib`.'
      category: patch
      when:
        name:
          symbol: _?(?:Cert(?:Open|Close|Enum|Find|Free|Get|Duplicate|Add)\w+|Crypt(?:BinaryTo|StringTo|Protect|Unprotect|Decode|Query)\w+)
    - id: link-system-library
      text: 'Link Winsock: `ws2_32.lib`.'
      category: patch
      when: {name: {symbol: '_?(?:WSA\w+|socket|closesocket|htons|getaddrinfo)'}}
    - id: link-system-library
      text: 'Link the Windows library that has it: `ntdll.lib`.'
      category: patch
      when: {name: {symbol: '_?(?:Nt[A-Z]\w+|RtlNtStatusToDosError)'}}
    - id: link-system-library
      text: 'Link the Windows library that has it: `iphlpapi.lib`.'
      category: patch
      when: {name: {symbol: '_?(?:GetAdapters\w+|if_nametoindex|if_indextoname)'}}
    - id: link-system-library
      text: 'Link the Windows library that has it: `winmm.lib`.'
      category: patch
      when: {name: {symbol: '_?time(?:GetTime|BeginPeriod|EndPeriod)'}}
    - id: link-system-library
      text: 'Link the Windows library that has it: `userenv.lib`.'
      category: patch
      when: {name: {symbol: '_?GetUserProfileDirectory[AW]'}}
    - id: debug-runtime
      text: >-
        Build the program and its libraries in one configuration: a debug object is being linked
        with the release runtime.
      when: {name: {symbol: '_*(?:CrtDbgReportW?|(?:calloc|malloc|free)_dbg)'}}
    - id: static-curl
      text: 'For a static libcurl, define `CURL_STATICLIB`: its header expects the DLL otherwise.'
      when: {name: {symbol: '_?curl_\w+'}, shows: '__imp__?curl_'}
    - id: old-runtime
      text: >-
        Rebuild the library that needs it, which was made for the C runtime of Visual Studio 2013 or
        older. For `printf` and its relatives, linking `legacy_stdio_definitions.lib` is enough.
      when: {name: {symbol: '_*(?:iob_func|iob|v?[sf]?n?printf|sscanf)'}}
    - id: static-macro
      text: >-
        Define the library's "static" macro, or link its DLL's import library: the `__imp_` prefix
        means that its header expects a DLL.
      guess: true
      when: {shows: '__imp_|__declspec\(dllimport\)'}
  examples:
    - 'main.obj : error LNK2019: unresolved external symbol draw_frame referenced in function main'
    - 'main.obj : error LNK2001: unresolved external symbol "public: void __cdecl Grid::clear(void)" (?clear@Grid@@QEAAXXZ)'
  counter_examples:
    - 'grid.obj : error LNK2019: unresolved external symbol __std_find_trivial_1 referenced in function main'

- id: msvc.duplicate
  kind: link-error
  match: '[Ee]rror\s+LNK2005:?\s+(?P<symbol>\S+)'
  subject: symbol
  title: A symbol is defined twice in the link
  fixes:
    - id: one-runtime
      text: >-
        Build every library and the program with the same runtime, `/MT` or `/MD`
        (`CMAKE_MSVC_RUNTIME_LIBRARY`).
      when:
        shows: (?i)(?:libcmtd?|msvcrtd?|msvcprtd?|libcpmtd?)\.lib.*LNK2005|LNK2005.*(?:libcmt|msvcrt|msvcprt|libcpmt)
    - id: one-copy
      text: >-
        Link only one copy of the library that defines `{symbol}`, either the static one or the
        DLL's.
      guess: true
  examples:
    - 'b.obj : error LNK2005: verbose already defined in a.obj'

- id: msvc.python-debug-library
  kind: missing-dependency
  owner: environment
  match: 'cannot open (?:input )?file \W(?P<file>python\d+t?_d\.lib)'
  title: A debug build wants Python's debug library
  fixes:
    - id: release-build
      text: Build the Release or RelWithDebInfo configuration, as with `--config Release`.
    - id: debug-binaries
      text: Modify Python in its installer, and tick "Download debug binaries".
      category: install
  examples:
    - "LINK : fatal error LNK1104: cannot open file 'python312_d.lib'"

- id: msvc.missing-library
  kind: missing-dependency
  match: 'LNK1(?:104|181)[:\s].*[''"“](?:[^''"]*[\\/])?(?P<library>[\w+.-]+\.lib)\W'
  unless: '(?i)\W(?:kernel32|ucrtd?|libucrtd?|msvcrtd?|libcmtd?|uuid|advapi32|user32|python\d+t?_d)\.lib'
  subject: library
  title: The linker can't find a library
  explain: "`{library}` isn't in any directory that the linker searches."
  fixes:
    - id: drop-unix-library
      text: 'Remove `m` or `pthread` from the link on MSVC: they are Unix libraries.'
      category: patch
      when: {name: {library: '(?:m|pthread|dl|rt)\.lib'}}
    - id: boost-autolink
      text: >-
        Boost's headers ask for this exact name. Build Boost with the same toolset, architecture and
        runtime, or define `BOOST_ALL_NO_LIB` and link the libraries you have.
      when: {name: {library: '(?:lib)?boost_.*'}}
    - id: install-library
      text: 'Install it for this architecture: {library|install}.'
    - id: library-path
      text: >-
        Add the folder of `{library}` to `LIB`. If this build should make it, an earlier error
        stopped that, or the DLL exports nothing.
      guess: true
      step: []
  examples:
    - "LINK : fatal error LNK1181: cannot open input file 'zlib.lib'"
  counter_examples:
    - "LINK : fatal error LNK1104: cannot open file 'kernel32.lib'"

- id: msvc.output-locked
  kind: filesystem
  match:
    - '\bLNK1168[:\s]'
    - 'LNK1104:?\s+cannot open file \W[^'']*\.(?:exe|dll|pyd)\W'
  title: The linker can't replace its output file
  fixes:
    - id: stop-program
      text: Stop the program or debugger that has the file open, then build again.
    - id: virus-scanner
      text: Exclude the build folder from the virus scanner.
      guess: true
  examples:
    - 'LINK : fatal error LNK1168: cannot open viewer.exe for writing'
    - 'LINK : fatal error LNK1104: cannot open file ''bin\viewer.exe'''

- id: msvc.safe-seh
  kind: link-error
  match: '\bLNK(?:2026|1281)[:\s]'
  title: A 32-bit link demands safe exception handlers, and an input has no table of them
  fixes:
    - id: no-safeseh
      text: Build with {'_LINK_=/SAFESEH:NO'|env}.
      step: /SAFESEH:NO
      when: {not_tool: bazel}
    - id: no-safeseh
      text: Build with {'/SAFESEH:NO'|ldflags}.
      step: /SAFESEH:NO
      when: {tool: bazel}
  examples:
    - 'tiles.lib(blit.obj) : error LNK2026: module unsafe for SAFESEH image.'

- id: msvc.resource-converter
  kind: link-error
  match: '\bLNK1123[:\s]'
  title: The linker couldn't convert the program's resources
  fixes:
    - id: duplicate-manifest
      text: 'Link with `/MANIFEST:NO`: the resources already hold a manifest.'
      when: {shows: 'CVT1100.*MANIFEST'}
    - id: service-pack
      text: >-
        Install Service Pack 1 for Visual Studio 2010, whose `cvtres.exe` breaks once .NET 4.5 is
        installed.
      category: version
      when: {shows: 'Visual Studio (?:10\.0|2010)|\bv100\b|VS ?2010'}
    - id: other-cvtres
      text: Run `where cvtres`, and take any copy that isn't this toolset's off `PATH`.
      guess: true
  examples:
    - 'LINK : fatal error LNK1123: failure during conversion to COFF: file invalid or corrupt'

- id: msvc.unreadable-input
  kind: link-error
  match: '\bLNK1(?:107|136)[:\s]'
  title: A file given to the linker isn't a library or object that it can read
  fixes:
    - id: import-library
      text: Link the DLL's `.lib` file, not the `.dll` itself.
      step: []
      when: {shows: '\.dll ?: fatal error LNK1107'}
    - id: lfs-pull
      text: 'Run `git lfs pull`, if the file is tiny: it may be a Git LFS pointer.'
      guess: true
  examples:
    - 'tiles.dll : fatal error LNK1107: invalid or corrupt file: cannot read at 0x2F8'

- id: msvc.pdb-write
  kind: filesystem
  match: '\bLNK1(?:318|201)[:\s]'
  title: The linker can't write its `.pdb` file
  fixes:
    - id: larger-pages
      text: Build with {'_LINK_=/PDBPAGESIZE:8192'|env}, which lifts the 4 GB limit of a `.pdb`.
      step: /PDBPAGESIZE:8192
      when: {shows: 'LIMIT \(12\)', not_tool: bazel}
    - id: larger-pages
      text: Build with {'/PDBPAGESIZE:8192'|ldflags}, which lifts the 4 GB limit of a `.pdb`.
      step: /PDBPAGESIZE:8192
      when: {shows: 'LIMIT \(12\)', tool: bazel}
    - id: unlock-pdb
      text: >-
        Close debuggers, end any `mspdbsrv.exe`, delete the `.pdb`, and build again. A full disk
        gives this error too.
      category: clean
  examples:
    - 'LINK : fatal error LNK1318: Unexpected PDB error; LIMIT (12)'

- id: msvc.link-error
  role: generic
  kind: link-error
  match: '(?:\b[Ee]rror|错误)\s+LNK\d+'
  examples:
    - 'grid.obj : fatal error LNK1179: invalid or corrupt file: duplicate COMDAT'
