# node-gyp, which compiles Node.js addons.

- id: node.gyp-python
  kind: missing-dependency
  match: 'Could not find any Python installation to use|Can.t find Python executable|find Python Python is not set from command line'
  title: node-gyp found no usable Python
  fixes:
    - id: python-2
      text: >-
        This old node-gyp wants Python 2. Upgrade the package that brings it, which `npm ls
        node-gyp` shows; replace `node-sass` with `sass`.
      when: {shows: 'Python executable "python2|checking for Python executable "python2'}
      category: version
      step: []
    - id: image-tools
      text: Run `apk add python3 make g++` before the install step.
      when: {tool: docker, os: alpine}
      category: install
    - id: install
      text: "Install Python 3: {'python3'|install}. node-gyp also needs `make` and a C++ compiler."
      action: {packages: [python3, make, 'g++']}
    - id: name-python
      text: >-
        For a Python that is installed, give its path in the environment variable
        `npm_config_python`.
      guess: true
  examples:
    - 'gyp ERR! stack Error: Could not find any Python installation to use'

- id: node.gyp-visual-studio
  kind: missing-dependency
  match:
    - 'Could not find any Visual Studio installation to use|find VS You need to install the latest version of Visual Studio|Can.t find "msbuild\.exe"|Could not load the Visual C\+\+ component "VCBuild\.exe"'
    - 'find VS could not find a version of Visual Studio'
  title: node-gyp found no Visual Studio C++ tools
  fixes:
    - id: newer-node-gyp
      text: >-
        This node-gyp doesn't recognise your Visual Studio: 2022 needs node-gyp 8.4, and 2026 needs
        12.1. Update npm, or the package that brings its own copy.
      when: {shows: 'unknown version "undefined"|unsupported version: 1[7-9]'}
      category: version
    - id: stale-setting
      text: >-
        Remove `msvs_version` from `.npmrc` and `VCINSTALLDIR` from the environment, so that
        node-gyp looks for itself.
      when: {shows: 'msvs_version was set from|does not match this Visual Studio Command Prompt'}
    - id: windows-sdk
      text: Add a Windows SDK to Visual Studio, under "Individual components" in its installer.
      when: {shows: 'missing any Windows SDK'}
      category: install
    - id: build-tools
      text: >-
        Install Visual Studio Build Tools with the "Desktop development with C++" workload, and open
        a new terminal.
      category: install
      tried: '(?i)installed[^.\n]*desktop development'
    - id: prebuilt
      text: >-
        Avoid compiling, with an older LTS version of Node.js that the package has a prebuilt binary
        for.
      when: {shows: 'No prebuilt binaries found|Pre-built binaries not'}
      category: prebuilt
  examples:
    - 'gyp ERR! stack Error: Could not find any Visual Studio installation to use'
    - 'gyp ERR! find VS could not find a version of Visual Studio 2017 or newer to use'

- id: node.gyp-make
  kind: missing-dependency
  owner: environment
  match: 'stack Error: not found: make'
  title: node-gyp found no `make`
  fixes:
    - id: image-tools
      text: Run `apk add python3 make g++` before the install step.
      when: {tool: docker, os: alpine}
      category: install
    - id: install
      text: "Install the build tools: {'g++'|install}."
      action: {packages: [make, 'g++']}
  examples:
    - 'gyp ERR! stack Error: not found: make'

- id: node.gyp-xcode
  kind: missing-dependency
  owner: environment
  match: 'No Xcode or CLT version detected'
  title: node-gyp found no Xcode command line tools
  fixes:
    - id: reinstall-tools
      text: >-
        Reinstall them, since a macOS upgrade loses their receipt: `sudo rm -rf
        /Library/Developer/CommandLineTools && xcode-select --install`.
      category: install
      step: []
  examples:
    - 'gyp: No Xcode or CLT version detected!'

- id: node.gyp-command
  kind: missing-dependency
  match: 'gyp: Call to .(?:\S*/)?(?P<command>[\w.-]+).* returned exit status'
  unless: 'Call to .node '
  title: A command that the addon's build relies on failed
  fixes:
    - id: canvas-libraries
      text: >-
        Run `sudo apt install pkg-config libcairo2-dev libpango1.0-dev libjpeg-dev libgif-dev
        librsvg2-dev`.
      when: {shows: 'pkg-config (?:pixman-1|cairo|pangocairo)', os: debian}
      category: install
      action: {packages: [pkg-config, libcairo2-dev, libpango1.0-dev, libjpeg-dev, libgif-dev, librsvg2-dev]}
    - id: canvas-libraries
      text: Run `brew install pkg-config cairo pango libpng jpeg giflib librsvg pixman`.
      when: {shows: 'pkg-config (?:pixman-1|cairo|pangocairo)', os: macos}
      category: install
    - id: pkg-config
      text: "Install pkg-config: {'pkg-config'|install}."
      when: {name: {command: pkg-config}, shows: 'exit status 127'}
      action: quoted
    - id: library
      text: Install the development files of the library that the call to `pkg-config` names.
      when: {name: {command: pkg-config}}
      category: install
    - id: libpq
      text: "Install PostgreSQL's development files: {'libpq'|install}."
      when: {name: {command: pg_config}}
      action: quoted
    - id: prebuilt
      text: >-
        Avoid compiling, with a release of the package that has a prebuilt binary for this Node.js.
      category: prebuilt
      guess: true
  examples:
    - "gyp: Call to 'pkg-config pixman-1 --libs' returned exit status 127 while in binding.gyp. while trying to load binding.gyp"
  counter_examples:
    - 'gyp: Call to ''node -p "require(''node-addon-api'').include"'' returned exit status 1 while in binding.gyp.'

- id: node.gyp-distutils
  kind: version-mismatch
  match: 'ModuleNotFoundError: No module named .distutils'
  near: 'gyp ERR!|node-gyp|gyp_main\.py'
  title: This node-gyp is too old for Python 3.12 and later
  explain: Before version 10 it imports `distutils`, which Python has removed.
  fixes:
    - id: setuptools
      text: >-
        Give that Python a copy with `brew install python-setuptools`, or outside Homebrew `python3
        -m pip install setuptools`.
      when: {os: macos}
      category: install
      step: [python-setuptools, 'pip install setuptools']
    - id: setuptools
      text: >-
        Give that Python a copy with `python -m pip install setuptools`, or the system's
        `python3-setuptools` package.
      category: install
      action: {packages: python3-setuptools}
    - id: newer-node-gyp
      text: >-
        Upgrade node-gyp to 10 or later: update npm, or the package that brings its own copy (`npm
        ls node-gyp`).
      category: version
      step: []
  examples:
    - |
      File "/usr/lib/node_modules/npm/node_modules/node-gyp/gyp/pylib/gyp/input.py", line 19, in <module>
      ModuleNotFoundError: No module named 'distutils'
      gyp ERR! configure error

- id: node.gyp-old
  kind: version-mismatch
  match: 'ValueError: invalid mode: .rU|print "%s\.%s\.%s" % sys\.version_info|name .openssl_fips. is not defined'
  title: This node-gyp is too old for the installed Python or Node.js
  fixes:
    - id: python-3-10
      text: >-
        It needs Python 3.10 or older: give the path of one in the environment variable
        `npm_config_python`.
      when: {shows: 'invalid mode: .rU'}
      category: version
    - id: python-2
      text: >-
        It needs Python 2.7: give the path of one in the environment variable `npm_config_python`.
      when: {shows: 'print "%s'}
      category: version
    - id: openssl-fips
      text: >-
        Define the variable that Node.js dropped, by installing with
        {'GYP_DEFINES=openssl_fips='|env}.
      when: {shows: 'openssl_fips. is not defined'}
      action: quoted
    - id: newer-node-gyp
      text: >-
        Upgrade the package that brings it (`npm ls node-gyp`), or force a current node-gyp under
        `overrides` in `package.json`.
      category: version
      step: []
  examples:
    - "ValueError: invalid mode: 'rU' while trying to load binding.gyp"

- id: node.gyp-error
  role: generic
  kind: build-config
  match: 'gyp: (?:Call to .node |binding\.gyp not found|Undefined variable)'
  examples:
    - 'gyp: binding.gyp not found (cwd: /app) while trying to load binding.gyp'

- id: node.gyp-failed
  role: wrapper
  match: 'gyp ERR! (?:(?:build|configure|install|rebuild) error|not ok|System |command |cwd |node -v|node-(?:pre-)?gyp -v|stack +at |stack Error: (?:`.*` failed with exit code|Failed to execute))|Build failed with error code: \d'
  examples:
    - 'gyp ERR! stack Error: `make` failed with exit code: 2'
    - 'gyp ERR! not ok'

- id: node.no-prebuilt
  role: decoy
  match: 'prebuild-install (?:WARN|warn) |node-pre-gyp (?:WARN|http) |gyp (?:info|verb|WARN|http) |node-pre-gyp ERR! (?:install response status|Tried to download|Pre-built binaries not)'
  examples:
    - 'prebuild-install warn install No prebuilt binaries found (target=22.1.0 runtime=node arch=x64 libc= platform=linux)'

- id: node.addon-cxx-standard
  kind: version-mismatch
  match: '#error:? +"C\+\+20 or later required'
  title: An addon is compiled for an older C++ than this Node.js or Electron needs
  fixes:
    - id: older-node
      text: Use Node.js 22, or Electron 31, whose headers still accept C++17.
      category: version
      action: {tools: {node: '22'}}
    - id: newer-release
      text: >-
        Upgrade the package that is being built; a newer release may also have a prebuilt binary.
      category: version
  examples:
    - 'npm error /cache/node-gyp/24.1.0/include/node/v8config.h:13:2: error: #error "C++20 or later required."'

- id: node.node-sass
  kind: version-mismatch
  match:
    - 'Node Sass does not yet support your current environment|Cannot download "\S+node-sass/releases|Node Sass version \S+ is incompatible with|Node Sass could not find a binding'
    - 'scandir .*node-sass.vendor'
  title: "`node-sass` doesn't support this Node.js"
  explain: >-
    Each of its releases works with only a few Node.js versions, and it is no longer maintained.
  fixes:
    - id: rebuild
      text: Fetch the binary for this Node.js with `npm rebuild node-sass`.
      when: {shows: 'could not find a binding|scandir .*node-sass'}
      category: clean
    - id: use-sass
      text: >-
        Replace it with `sass`, which needs no compiling: `npm uninstall node-sass && npm install -D
        sass`.
      category: patch
      action: {setup: 'npm uninstall node-sass && npm install -D sass'}
    - id: older-node
      text: >-
        Use the Node.js that this `node-sass` was made for: 14 for version 4.14, 16 for version 6,
        18 for version 8.
      category: version
  examples:
    - 'Error: Node Sass does not yet support your current environment: Linux 64-bit with Unsupported runtime (115)'
    - "Error: ENOENT: no such file or directory, scandir '/app/node_modules/node-sass/vendor'"

- id: node.node-sass-build
  kind: version-mismatch
  match: 'gyp ERR! cwd \S*node_modules[/\\]node-sass$|Failed at the node-sass@\S+ (?:post)?install script|error \S*node_modules[/\\]node-sass: Command failed'
  title: "`node-sass` doesn't build with this Node.js"
  explain: >-
    It is no longer maintained, and has prebuilt binaries only for the Node.js versions of its time.
  fixes:
    - id: older-node
      text: >-
        Use the Node.js that this `node-sass` was made for: 14 for version 4.14, 16 for version 6,
        18 for version 8.
      category: version
    - id: use-sass
      text: >-
        Replace it with `sass`, which needs no compiling: `npm uninstall node-sass && npm install -D
        sass`. `npm ls node-sass` shows what else brings it.
      category: patch
      action: {setup: 'npm uninstall node-sass && npm install -D sass'}
  examples:
    - 'npm ERR! gyp ERR! cwd /app/node_modules/node-sass'
