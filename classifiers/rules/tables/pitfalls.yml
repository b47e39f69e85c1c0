# Mistakes and differences that the report as a whole shows, whichever error they lead to.
# Each is a fix, as in a rule. It is offered first for an error of one of its `kinds`, when all of
# its `signs` are in the report.

- id: typographic-dash
  kinds: [build-config, missing-dependency, dependency-resolution, compile-error]
  signs: '(?:^|[$`>] ?)(?:cmake|pip3?|make|npm|cargo|\./configure|bazel|uv)(?: [^\n]*)? [–—][A-Za-z]'
  text: >-
    The command holds a typographic dash, as pasting from a document gives. Type the option again
    with plain hyphens.
  example: cmake –DWITH_OWL=ON ..

- id: uv-option-after-script
  kinds: [dependency-resolution, missing-dependency, network, platform, version-mismatch]
  signs: '\buv run (?:python3? )?[\w./-]+\.py (?:\S+ )*--(?:extra|with|python|group|index|extra-index-url)\b'
  text: >-
    Put uv's options before the script's name: everything after it goes to the script, not to uv.
  step: []
  example: uv run main.py --extra web

- id: uv-builds-to-lock
  kinds: [platform, missing-dependency, build-config]
  signs:
    - '\buv (?:lock|sync|add)\b'
    - 'Failed to (?:download and )?build `[\w.-]+=='
    - '; *\(?(?:sys_platform|platform_(?:system|machine|python_implementation)) ?[=!]='
  text: >-
    To lock, uv builds even packages whose marker excludes this machine, unless they publish their
    metadata. If this is one, declare it under `[[tool.uv.dependency-metadata]]`, or leave its
    platform out with `environments` under `[tool.uv]`.
  guess: true
  example: "owl; sys_platform == 'linux'\nuv lock\nFailed to build `owl==1.0`"

- id: system-packages-leak
  kinds: [load-error, version-mismatch]
  signs: ['ImportError: .*[ (]/usr/lib(?:64)?/python3[\d.]*/(?:site|dist)-packages', '/\.?venv/|\buv run\b']
  text: >-
    The import came from the system's packages, though a virtual environment is in use. Check
    `PYTHONPATH`, and unset it.
  example: "(/app/.venv/bin/python)\nImportError: no 'a' in 'owl' (/usr/lib/python3/dist-packages/owl)"

- id: page-of-links
  kinds: [dependency-resolution, network]
  signs: '(?:index(?:-url)?[ =]|\burl = )"?https?://\S+\.html\b'
  when: {tool: [uv, pip]}
  text: >-
    An address that ends in `.html` is a page of links, not an index: pass it with `--find-links`.
  example: pip install owl --index-url https://wheels.example/stable.html

- id: uv-pip-settings
  kinds: [dependency-resolution, network]
  signs: ['^\[(?:tool\.uv\.)?pip\]', '\buv (?:add|sync|lock|run)\b']
  text: >-
    Settings under `[pip]` or `[tool.uv.pip]` apply only to `uv pip`. For `uv add`, `sync` and
    `run`, move them up a level.
  step: []
  example: "[tool.uv.pip]\nuv sync"

- id: exclude-newer
  kinds: [dependency-resolution]
  signs: ['(?i)exclude.newer', 'missing an upload date|there (?:is|are) no versions? of']
  text: >-
    `exclude-newer` hides every file that is newer, or whose index gives no upload date, as many
    private indexes don't. Try without it.
  step: []
  example: "uv lock --exclude-newer 2024-01-01\nBecause there are no versions of owl"

- id: lowest-resolution
  kinds: [missing-dependency, version-mismatch, compile-error, build-config]
  signs: ['resolution[ ="]+lowest', 'Failed to (?:download and )?build']
  text: >-
    With the lowest resolution, a requirement without a lower bound gets its very first release,
    which no longer builds. Give the failing package a lower bound, or a constraint.
  category: version
  example: "uv lock --resolution lowest-direct\nFailed to build `owl==0.1`"

- id: standalone-python
  kinds: [link-error, load-error, compile-error, missing-dependency, version-mismatch]
  signs:
    - '[/\\]uv[/\\](?:data[/\\])?python[/\\]cpython-|/install/lib/libpython'
    - '(?i)libpython\S*(?::| not found|$)|-lpython|init\.tcl|_tkinter|/tools/llvm|Unsupported compiler|command .clang\S* failed: No such'
  text: >-
    This is a standalone Python that uv downloaded, which keeps paths and compilers from the machine
    that built it. Use the system's, with `--no-managed-python`, or update uv and run
    `uv python install --reinstall`.
  step: --no-managed-python
  example: "dyld: Library not loaded: /install/lib/libpython3.13.dylib"

- id: clang-built-python
  kinds: [build-config, compile-error, version-mismatch]
  signs: 'unrecognized .*-fdebug-default-version'
  when: {tool: [uv, pip]}
  text: >-
    The flag comes from Python itself, which was built with Clang and hands its flags on. Set
    `CC=clang`, or install a newer build with `uv python install --reinstall`.
  example: "cc: error: unrecognized command-line option '-fdebug-default-version=4'"

- id: missing-macos-sdk
  kinds: [link-error, compile-error, missing-dependency]
  signs: 'SDK that doesn.t seem to exist|no such sysroot directory'
  text: >-
    The build points to a macOS SDK that isn't on this machine. Unset `SDKROOT` and `CFLAGS`, and
    configure again; if the path comes from Python's own settings, reinstall that Python.
  example: "clang: warning: no such sysroot directory: '/Applications/Xcode_15.app/MacOSX14.sdk'"

- id: visual-studio-in-msys2
  kinds: [missing-dependency, build-config]
  signs: ['Building for: (?:Visual Studio|NMake)', '(?i)msys(?:32|64)[/\\]mingw\d\d[/\\]share[/\\]cmake']
  text: >-
    MSYS2's CMake chose Microsoft's compiler, which can't use MSYS2's libraries. Open the MinGW
    shell, and configure an empty build folder with `-G "MSYS Makefiles"`.
  step: []
  example: |
    -- Building for: Visual Studio 17 2022
    CMake Error at C:/msys64/mingw64/share/cmake/Modules/FindZLIB.cmake:2 (message):

- id: windows-drive
  kinds: [filesystem]
  signs: ['/mnt/[a-z]/', '(?i)operation not (?:permitted|supported)|symlink']
  text: >-
    Under WSL, `/mnt/c` and its like are Windows drives, without Linux's links and permissions. Move
    the project into the Linux home folder.
  example: "/mnt/c/owl/.venv: Operation not permitted"

- id: no-symbolic-links
  kinds: [filesystem]
  signs: '(?i)(?:sym(?:bolic )?link|\bln:).*(?:operation not (?:permitted|supported)|function not implemented)'
  text: >-
    This file system has no symbolic links, as FAT, exFAT and many shared folders don't. Build on
    another one.
  example: "ln: failed to create symbolic link 'libowl.so': Operation not supported"

- id: termux
  kinds: [platform, missing-dependency, compile-error, link-error, load-error]
  signs: '(?i)termux'
  when: {os: android}
  text: >-
    Termux is Android, where Linux's wheels and binaries don't run. Look for Termux's own package
    first, with `pkg search`.
  category: prebuilt
  guess: true
  example: /data/data/com.termux/files/usr/bin/sh

- id: python-download
  kinds: [network]
  signs: ['python-build-standalone/releases', 'timed out|dns error|tcp connect error']
  text: >-
    uv downloads Python from GitHub, not from your package index. Name a mirror in
    `UV_PYTHON_INSTALL_MIRROR`, or install Python yourself and pass `--no-python-downloads`.
  step: UV_PYTHON_INSTALL_MIRROR
  example: "https://git.example/python-build-standalone/releases/a.tar.gz: operation timed out"

- id: archive-without-submodules
  kinds: [build-config, missing-dependency]
  signs:
    - '(?i)/archive/(?:refs/)?\S+\.(?:tar\.gz|zip)|download\w* (?:\w+ ){0,3}(?:zip|tarball)|fatal: not a git repository'
    - '(?i)submodule|does not contain a CMakeLists|not an existing directory'
  when: {tool: [cmake, make, meson, autotools]}
  text: >-
    GitHub's generated source archives leave out submodules and git's data. Get the source with
    `git clone --recursive` instead.
  category: submodules
  action: {submodules: true}
  example: "fatal: not a git repository\nowl does not contain a CMakeLists.txt file"

- id: checkout-hides-package
  kinds: [load-error]
  signs:
    # A package's `__init__.py` with no `lib` in its path, so not an installed one.
    - 'File "(?:(?:[^lL/\\"][^/\\"]*|[lL][^i/\\"][^/\\"]*|[lL]i[^b/\\"][^/\\"]*)?[/\\])+__init__\.py"'
    - 'File "<(?:stdin|string|python-input-\d+)>"|No module named .[\w.]+\._\w'
    - 'No module named .\w+\.\w|cannot import name ._\w+. from partially'
  text: >-
    The traceback shows the package being imported from its source folder, which lacks the built
    parts and hides an installed copy. Start Python from another directory, outside the checkout.
  example: |
    File "/src/owl/owl/__init__.py", line 3, in <module>
    ModuleNotFoundError: No module named 'owl._core'

- id: free-threaded-python
  kinds: [compile-error, missing-dependency, build-config, version-mismatch]
  signs:
    - '(?:include|lib)/python3\.\d+t\b|cpython-3[\d.]+\+freethreaded-\S+/(?:include|lib)'
    - 'Failed (?:to build|building wheel)'
  text: >-
    This is a free-threaded Python, which many packages have no wheels for and don't support. Create
    the environment with the ordinary build, whose version has no `t` at the end.
  category: version
  tried: '(?i)free.?thread|no.?gil'
  example: "gcc -I/usr/include/python3.13t -c owl.c\nFailed building wheel for owl"

- id: 32-bit-python
  kinds: [compile-error, link-error, missing-dependency]
  signs: ['build\\(?:lib|temp|src)\.win32-', '(?:Downloading|Using cached) \S+\.tar\.gz']
  text: >-
    This Python is a 32-bit one, for which few packages publish wheels. Install the 64-bit Python,
    and create the environment with that.
  category: version
  example: "Using cached owl-1.0.tar.gz\ncreating build\\lib.win32-cpython-312"

- id: msys2-python
  kinds: [compile-error, link-error, missing-dependency, build-config, platform]
  signs:
    - 'Unsupported platform: mingw|build[/\\](?:lib|temp)\.mingw_'
    - '(?:Downloading|Using cached) \S+\.tar\.gz'
  text: >-
    This is MSYS2's Python, which can't use Windows wheels and so compiles everything. Install with
    Python's own Windows build, or take the package from `pacman`.
  category: prebuilt
  example: "Using cached owl-1.0.tar.gz\nValueError: Unsupported platform: mingw_x86_64"

- id: windows-node-in-wsl
  kinds: [build-config, missing-dependency, filesystem, load-error]
  signs: ['\\\\wsl(?:\$|\.localhost)\\', 'UNC paths are not supported', '\bnpm\b']
  text: >-
    WSL is running Windows' Node.js, which can't work in a Linux folder. Install Node.js inside WSL,
    open a new shell, and check that `which npm` doesn't start with `/mnt/`.
  category: install
  step: []
  example: |
    npm error '\\wsl.localhost\Ubuntu\home\dev\owl'
    npm error UNC paths are not supported.  Defaulting to Windows directory.
