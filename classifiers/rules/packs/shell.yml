# Shells and scripts, and the lines with which CI systems and test runners end a step.

- id: shell.command-not-found
  kind: missing-dependency
  match:
    - 'zsh:(?:\d+:)? command not found: (?P<command>[\w.+-]+)'
    - '(?:^|[\s:`])(?P<command>[\w.+-]+): (?:[Cc]ommand not found|未找到命令|Kommando nicht gefunden|Befehl nicht gefunden|commande introuvable|orden no encontrada|comando não encontrado|команда не найдена)'
    - '(?:sh|ash|dash|\.sh|configure|eval|exec): (?:\d+: |line \d+: )?(?:exec: |eval: )?(?P<command>[\w.+-]+): not found'
    - '(?:^|[\s:])[''"‘](?P<command>[\w.+-]+)[''"’] ?(?:is not recognized as an internal or external|不是内部或外部命令|n.est pas reconnu en tant que commande|no se reconoce como un comando|не является внутренней)'
    - 'The term \W?(?P<command>[\w.+-]+)\W? is not recognized'
    - 'env: \W?(?P<command>[\w.+-]+).?: No such file or directory'
    - 'make(?:\[\d+\])?: (?P<command>[A-Za-z][\w+-]*): No such file or directory'
    - 'exec: "(?P<command>[\w.+-]+)": executable file not found in'
    - 'Command \W?(?P<command>[\w.+-]+)\W? not found, (?:but can be installed|did you mean)'
    - 'Cannot run program "(?P<command>[\w.+-]+)".*error=2,'
    - 'spawn(?:Sync)? (?P<command>[\w.+-]+) ENOENT'
    - 'env: can.t execute \W?(?P<command>[\w.+-]+)\W?: No such file'
    - 'Cannot find command \W?(?P<command>git|hg|svn)\b'
    - 'FileNotFoundError: \[Errno 2\] No such file or directory: [''‘](?P<command>nvcc|git|cmake|make|ninja|gcc|g\+\+|bazel|protoc|swig|cargo|npm|patchelf|pkg-config|which)[''’]'
    - 'Der Befehl "(?P<command>[\w.+-]+)" ist entweder falsch geschrieben'
  unless: '\\r|: [Mm]akefile: |[''"‘](?:\.|rm|cp|export|[A-Z]+_[A-Z_]+)[''"’] is not|: (?:source|pushd|shopt): not found|pyenv: |exec: "(?:gcc|g\+\+)"|^/(?:gnu|nix)/store/'
  subject: command
  title: A command that the build needs wasn't found
  explain: The shell found no `{command}` on its `PATH`.
  fixes:
    - id: powershell
      text: 'It is a PowerShell command: run the line in PowerShell, not in `cmd`.'
      when: {name: {command: 'irm|iwr|iex'}}
    - id: newer-bash
      text: 'It needs Bash 4 or later, and macOS comes with 3.2: run `brew install bash`.'
      when: {name: {command: 'readarray|mapfile'}, os: macos}
      category: install
    - id: uv-run
      text: >-
        uv installs commands into `.venv`, which isn't on the `PATH`: start it with `uv run
        {command}`.
      when:
        shows: '\buv (?:sync|add|pip install)\b'
        name: {command: 'python3?|pytest|ruff|mypy|black|uvicorn|gunicorn|fastapi|flask|django-admin|celery|alembic|streamlit|jupyter|mkdocs|pre-commit'}
    - id: keyring
      text: >-
        Debian 13 has dropped it: save the key under `/etc/apt/keyrings/`, and name it with
        `signed-by=` in the source's entry.
      when: {name: {command: apt-key}}
    - id: apk
      text: >-
        Alpine's package manager is `apk`: install with `apk add`, and write `build-base` for
        `build-essential`.
      when: {name: {command: 'apt|apt-get|yum|dnf'}, os: alpine}
    - id: microdnf
      text: 'This minimal image has only `microdnf`: write `microdnf install` instead.'
      when: {name: {command: 'yum|dnf'}, shows: 'ubi\d*[/-]minimal'}
    - id: npm-global
      text: "It doesn't come with Node.js: run `npm install -g {command}`."
      when: {name: {command: 'yarn|pnpm'}}
      category: install
    - id: dev-dependencies
      text: >-
        It comes with the project's development dependencies: run `npm install --include=dev` there.
        A plain install skips them when `NODE_ENV` is `production`.
      when:
        name: {command: 'tsc|webpack|vite|rollup|gulp|grunt|rimraf|cross-env|husky|ng|next|nest|react-scripts|vue-cli-service|patch-package'}
      category: install
      action: quoted
    - id: developer-prompt
      text: >-
        Build from the "x64 Native Tools Command Prompt", which comes with Visual Studio's "Desktop
        development with C++" workload. Other shells don't have `{command}` on their `PATH`.
      when:
        name: {command: '(?i)(?:cl|nmake|msbuild|link|lib|rc|dumpbin|devenv)(?:\.exe)?'}
        os: windows
    - id: qt-suffix
      text: >-
        This distribution calls it `{command}-qt5`. Put Qt's own folder first, which has the plain
        names: `export PATH="$(qmake-qt5 -query QT_INSTALL_BINS):$PATH"`.
      when: {name: {command: 'qmake|lrelease|lupdate|moc|rcc|uic'}, os: [fedora, opensuse, alpine]}
      step: []
    - id: qt-keg
      text: >-
        Homebrew keeps Qt 5 off the `PATH`: after `brew install qt@5`, run `export PATH="$(brew
        --prefix qt@5)/bin:$PATH"`.
      when: {name: {command: 'qmake|lrelease|lupdate|moc|rcc|uic'}, os: macos}
      step: 'brew --prefix qt@5'
    - id: glibtoolize
      text: >-
        Homebrew calls it `glibtoolize`: after `brew install libtool`, run `export PATH="$(brew
        --prefix libtool)/libexec/gnubin:$PATH"`.
      when: {name: {command: libtoolize}, os: macos}
      step: 'brew --prefix libtool'
    - id: cuda-path
      text: >-
        The CUDA Toolkit doesn't put itself on the `PATH`, and the driver alone has no `nvcc`. With
        the toolkit installed, run `export PATH=/usr/local/cuda/bin:$PATH`.
      when: {name: {command: nvcc}, os: linux}
    - id: rocm-path
      text: 'ROCm installs outside the `PATH`: run `export PATH=/opt/rocm/bin:$PATH`.'
      when: {name: {command: 'hipcc|hipconfig|rocminfo|rocm-smi|amd-smi'}, os: linux}
    - id: cargo-path
      text: >-
        rustup changes the `PATH` only for new login shells: run `export
        PATH="$HOME/.cargo/bin:$PATH"`. A Dockerfile needs `ENV PATH=/root/.cargo/bin:$PATH`, and
        `sudo` drops the setting.
      when: {name: {command: 'cargo|rustc|rustup'}, shows: 'rustup[.-]|Rust is installed now'}
    - id: go-path
      text: >-
        Go installs programs outside the `PATH`: run `export PATH="$PATH:$(go env GOPATH)/bin"`.
      when:
        name: {command: 'protoc-gen-go.*|golangci-lint|goimports|stringer|mockgen|swag|go-bindata|controller-gen'}
        shows: '\bgo (?:install|get)\b'
      step: 'go env GOPATH'
    - id: compose-plugin
      text: 'Compose is now a plugin of Docker: write `docker compose`, with a space.'
      when: {name: {command: docker-compose}}
    - id: python3
      text: >-
        macOS has only `python3`. A virtual environment has both names: run `python3 -m venv .venv
        && source .venv/bin/activate`, and build in that shell.
      when: {name: {command: python}, os: macos}
    - id: regenerate
      text: >-
        That is a macro of pkg-config, which was missing when `configure` was generated. Install it
        with {'pkg-config'|install}, then run `autoreconf -fi`.
      when: {name: {command: 'PKG_[A-Z_]+'}}
      step: 'autoreconf -fi'
      category: install
      action: quoted
    - id: no-sudo
      text: 'A container usually runs as root already: leave `sudo` out.'
      when: {name: {command: sudo}, tool: docker}
      step: []
    - id: install
      text: 'Install it: {command|install}.'
      tried: '(?i)\b(?:is|it''s) (?:already |\w+ly )?installed\b|\b(?:is|it''s) (?:called|named)\b|under (?:the|another|a different) name'
      action: {packages: '{command|debian}'}
    - id: search
      text: Find its package with {command|search}, and install that.
      guess: true
    - id: npm-script
      text: >-
        A script takes its commands from `node_modules`: run `npm install --include=dev` in the
        project first.
      when: {shows: '\bnpm (?:run|start|test)\b'}
      category: install
      guess: true
      action: quoted
  examples:
    - '/bin/sh: 1: cmake: not found'
    - './autogen.sh: line 4: autoreconf: command not found'
    - 'zsh: command not found: cargo'
    - "'nmake' is not recognized as an internal or external command,"
    - '/usr/bin/env: ‘python’: No such file or directory'
    - 'make[1]: bison: No such file or directory'
    - "ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?"
    - "'uv' is not recognized as an internal or external command,"
    - "cmake : The term 'cmake' is not recognized as the name of a cmdlet, function, script file, or operable program."
    - 'exec: "git": executable file not found in $PATH'
    - "Command 'ninja' not found, but can be installed with:"
    - 'java.io.IOException: Cannot run program "protoc" (in directory "/src"): error=2, No such file or directory'
    - 'Error: spawn git ENOENT'
    - "env: can't execute 'bash': No such file or directory"
    - "FileNotFoundError: [Errno 2] No such file or directory: 'cmake'"
    - 'Der Befehl "cmake" ist entweder falsch geschrieben oder'
  counter_examples:
    - './build.sh: line 2: $''\r'': command not found'

- id: shell.undeclared-command
  kind: build-config
  match: '^/(?:gnu|nix)/store/\S+: (?:line \d+: )?(?P<command>[\w.+-]+): command not found'
  subject: command
  title: A command is missing inside a Nix or Guix build
  explain: Such a build sees only its declared inputs, so installing `{command}` on the host won't help.
  fixes:
    - id: declare
      text: Add the package that has `{command}` to the build's inputs, or to the shell's manifest.
      when: {name: {command: 'cmake|make|ninja|meson|pkg-config|python3?|perl|bison|flex|autoreconf|cargo|which|gcc|cc'}}
      step: []
  examples:
    - '/nix/store/0a1b2c-stdenv-linux/setup: line 131: cmake: command not found'

- id: shell.configure-went-on
  role: decoy
  match: 'configure: line \d+: (?:PKG|AC|LT)_[A-Z_\d]+: command not found'
  near: '^checking '
  examples:
    - |
      ./configure: line 4120: LT_INIT: command not found
      checking for stdint.h... yes
  counter_examples:
    - './configure: line 4120: LT_INIT: command not found'

- id: shell.script-missing
  kind: build-config
  match:
    - '(?:sh|bash|zsh): (?:\d+: |line \d+: )?(?P<file>\.\.?/[\w./+-]+): (?:No such file or directory|not found)'
    - 'zsh: no such file or directory: (?P<file>\./\S+)'
    - 'sh: \d+: (?:Can.t|cannot) open (?P<file>[^\s:]+)'
  subject: file
  title: A script isn't where the command expects it
  explain: "`{file}` doesn't exist in that folder, or it names an interpreter that doesn't."
  fixes:
    - id: generate
      text: >-
        A git checkout has no `configure`: generate it with `./autogen.sh`, or `autoreconf -fi`
        where there is no such script.
      when: {name: {file: '.*/configure'}, shows: 'configure\.ac|autogen\.sh|autoreconf'}
      step: 'autoreconf -fi'
      action: {setup: autoreconf -fi}
    - id: release-archive
      text: >-
        Only release archives have `configure`. In a checkout that has `configure.ac`, generate it
        with `autoreconf -fi`.
      when: {name: {file: '.*/configure'}}
      guess: true
      action: {setup: autoreconf -fi}
    - id: line-endings
      text: >-
        A script that git checked out with Windows line endings is "not found" in a container. Run
        `git config --global core.autocrlf input`, and clone again.
      when: {os: [windows, wsl], tool: docker}
    - id: bash
      text: >-
        A script is "not found" when its interpreter is missing, and Alpine has no Bash: run `apk
        add bash`.
      when: {os: alpine, name: {file: '.*\.sh'}}
      category: install
    - id: folder
      text: >-
        Run the command in the folder that holds `{file}`; instructions for another version may name
        a script that this one lacks.
      guess: true
  examples:
    - 'bash: ./configure: No such file or directory'
    - '/bin/sh: 1: ./build.sh: not found'
    - 'zsh: no such file or directory: ./bootstrap'
    - "sh: 0: Can't open autogen.sh"

- id: shell.crlf
  kind: build-config
  match: '\$.\\r.: command not found|\^M: bad interpreter|env: .?\w+\\r.?: No such file|syntax error near unexpected token .+\\r|set: (?:-|pipefail)\s*: invalid option|set: Illegal option -$'
  title: A script has Windows line endings
  explain: >-
    Unix shells can't run a script whose lines end in CRLF, which git on Windows gives them by
    default.
  fixes:
    - id: autocrlf
      text: >-
        Run `git config --global core.autocrlf input` and clone again, or convert the script with
        `dos2unix`.
    - id: gitattributes
      text: The project can prevent it with `*.sh text eol=lf` in `.gitattributes`.
      step: []
      category: patch
      guess: true
  examples:
    - './build.sh: line 2: $''\r'': command not found'
    - '/usr/bin/env: ''bash\r'': No such file or directory'

- id: shell.not-executable
  kind: filesystem
  match:
    - '(?:sh|bash|make(?:\[\d+\])?|env): (?:\d+: |line \d+: |execvp: )?(?P<file>[\w./+-]+): Permission denied'
    - 'zsh: permission denied: (?P<file>\S+)'
    - 'exec: \\?"(?P<file>[^"\\]+)\\?": permission denied'
  unless: 'activate'
  subject: file
  title: A script or program may not be run
  explain: >-
    The shell may not run `{file}`. ZIP archives and commits made on Windows lose the executable
    bit.
  fixes:
    - id: chmod
      text: >-
        Run `chmod +x {file}`. In a git checkout, `git update-index --chmod=+x {file}` records it
        for everyone.
      when:
        name: {file: '.*(?:\.sh|\.py|\.pl|gradlew|mvnw|configure|bootstrap|install-sh|config\.(?:guess|sub))'}
    - id: noexec
      text: 'Build on a native Linux file system: NTFS, FAT and `noexec` mounts let nothing run.'
      guess: true
  examples:
    - '/bin/sh: 1: ./gradlew: Permission denied'
    - 'zsh: permission denied: ./build.sh'
    - 'runc create failed: unable to start container process: exec: "./start.sh": permission denied: unknown'
  counter_examples:
    - 'bash: .venv/bin/activate: Permission denied'

- id: shell.bad-interpreter
  kind: missing-dependency
  match:
    - ': (?P<command>/[\w./@+-]+): bad interpreter: No such file'
    - 'cannot execute: required file not found'
  subject: command
  title: A program's interpreter doesn't exist
  explain: The script's first line names `{command}`, which was moved, removed or never installed.
  fixes:
    - id: recreate-venv
      text: >-
        The virtual environment was moved, or its Python was upgraded: delete it, and create it
        again.
      when: {name: {command: '.*env[^/]*/bin/python.*'}}
      category: clean
    - id: python3
      text: Run `sudo apt install python-is-python3`.
      when: {name: {command: '/usr/bin/python'}, os: debian}
      category: install
      action: {packages: python-is-python3}
    - id: install
      text: 'Install it: {command|install}.'
      when: {name: {command: '/(?:usr/)?bin/(?:bash|perl|ruby|python3)'}, os: linux}
      action: quoted
    - id: nix-ld
      text: >-
        NixOS has no interpreters or loader at the usual paths: run `patchShebangs` on a script, and
        set `programs.nix-ld.enable = true` for a binary.
      when: {os: nixos}
    - id: line-endings
      text: 'A script with Windows line endings fails this way too: convert it with `dos2unix`.'
      guess: true
  examples:
    - 'bash: /home/dev/app/.venv/bin/pip: /home/dev/old/.venv/bin/python3: bad interpreter: No such file or directory'
    - 'bash: ./build.sh: cannot execute: required file not found'

- id: shell.exec-format
  kind: platform
  match: '(?i:exec format error)|cannot execute binary file|Bad CPU type in executable|is not compatible with the version of Windows you.re running'
  unless: 'modprobe|insmod'
  title: A program is for another architecture, or is damaged
  explain: It can't run on this machine. An empty or cut-off file, or a script without `#!`, says the same.
  fixes:
    - id: rosetta
      text: 'On Apple silicon, Intel programs need Rosetta: run `softwareupdate --install-rosetta`.'
      when: {shows: 'Bad CPU type in executable', os: macos}
      category: install
    - id: binfmt
      text: >-
        The image is for another architecture than this machine's. Register QEMU for it with `docker
        run --privileged --rm tonistiigi/binfmt --install all`, or in GitHub Actions add
        `docker/setup-qemu-action`.
      when: {tool: docker, shows: 'exec /(?:usr/)?bin/(?:ba)?sh: exec format error'}
    - id: host-tool
      text: >-
        A tool that runs during the build was compiled for the target. Build that tool with the
        host's compiler first; many projects take it from `CC_FOR_BUILD` or `HOSTCC`.
      when:
        shows: '--host=|CROSS_COMPILE|CMAKE_TOOLCHAIN_FILE|(?i:cross.?compil)|CC=\w+-linux-'
        tool: [make, cmake, ninja]
  examples:
    - 'exec /bin/sh: exec format error'
    - '/bin/sh: ./tools/gen: cannot execute binary file: Exec format error'
  counter_examples:
    - "modprobe: ERROR: could not insert 'kitgpu': Exec format error"

- id: shell.needs-bash
  kind: build-config
  match: '\d+: (?:Syntax error: (?:["“”]\(["“”] unexpected|redirection unexpected|Bad for loop variable)|Bad substitution|(?:source|\[\[|pushd|shopt): not found|set: Illegal option -o pipefail)'
  title: A bash script was run by a plain `sh`
  explain: On Debian, Ubuntu and Alpine, `sh` isn't bash.
  fixes:
    - id: bash
      text: >-
        Start the script with `bash` in place of `sh`, or make its first line `#!/usr/bin/env bash`.
      when: {shows: '\.sh: \d+: '}
      step: []
    - id: docker-shell
      text: Put `SHELL ["/bin/bash", "-c"]` above that step of the Dockerfile.
      when: {tool: docker, shows: '/bin/sh: \d+: '}
      category: patch
    - id: make-shell
      text: Run `make SHELL=/bin/bash`.
      when: {tool: make, shows: '/bin/sh: \d+: '}
  examples:
    - './install.sh: 12: Syntax error: "(" unexpected'
    - '/bin/sh: 1: source: not found'

- id: shell.bsd-tools
  kind: platform
  match:
    - '(?P<command>sed): (?:\d+: ".*": (?:invalid command code|undefined label|extra characters at the end of)|-I or -i may not be used with stdin)'
    - '(?P<command>readlink|stat|date|cp|install): illegal option -- \w'
    - '(?P<command>grep): invalid option -- P'
  subject: command
  title: A script uses GNU's options with a BSD tool
  explain: macOS and the BSDs have a `{command}` of their own.
  fixes:
    - id: gnu-tools
      text: >-
        On macOS, run `brew install gnu-sed`, and build with `export PATH="$(brew --prefix
        gnu-sed)/libexec/gnubin:$PATH"`.
      when: {name: {command: sed}}
      step: gnubin
      category: install
    - id: gnu-tools
      text: >-
        On macOS, run `brew install grep`, and build with `export PATH="$(brew --prefix
        grep)/libexec/gnubin:$PATH"`.
      when: {name: {command: grep}}
      step: gnubin
      category: install
    - id: gnu-tools
      text: >-
        On macOS, run `brew install coreutils`, and build with `export PATH="$(brew --prefix
        coreutils)/libexec/gnubin:$PATH"`.
      step: gnubin
      category: install
  examples:
    - 'sed: 1: "Makefile": invalid command code M'
    - 'readlink: illegal option -- f'
    - 'grep: invalid option -- P'

- id: shell.old-bash
  kind: version-mismatch
  match: 'line \d+: (?:declare|local|typeset): -[Agn]: invalid option|shopt: (?:globstar|inherit_errexit): invalid shell option name'
  title: A script needs a newer Bash
  explain: macOS comes with Bash 3.2.
  fixes:
    - id: newer-bash
      text: >-
        Run `brew install bash`, and start the script with that one: `$(brew --prefix)/bin/bash`.
      category: version
  examples:
    - './build.sh: line 4: declare: -A: invalid option'

- id: shell.unix-script-on-windows
  kind: platform
  match: '[''"‘](?:\.|rm|cp|export|[A-Z]+_[A-Z_]+)[''"’] is not recognized as an internal or external command'
  title: A Unix shell command was run by Windows' `cmd`
  fixes:
    - id: script-shell
      text: >-
        Have npm run scripts in Git Bash: `npm config set script-shell "C:\Program
        Files\Git\bin\bash.exe"`.
      when: {tool: [npm, yarn, pnpm]}
    - id: unix-shell
      text: >-
        Run the command in Git Bash, MSYS2 or WSL: `cmd` has neither Unix's commands nor its `./`
        and `NAME=value` forms.
      when: {not_tool: [npm, yarn, pnpm]}
  examples:
    - "'NODE_ENV' is not recognized as an internal or external command,"

- id: shell.zsh-glob
  kind: build-config
  owner: environment
  match: 'zsh: no matches found: \S+\[(?P<extras>[\w,-]+)?'
  title: zsh took square brackets for a file pattern
  fixes:
    - id: quote
      text: Put the whole argument in double quotes, with its `[{extras}]`.
      step: []
  examples:
    - 'zsh: no matches found: kit[dev]'
    - 'zsh: no matches found: .[test]'

- id: shell.execution-policy
  kind: filesystem
  owner: environment
  match: 'cannot be loaded because running scripts is disabled|PowerShell requires an execution policy'
  title: PowerShell's execution policy blocks the script
  fixes:
    - id: policy
      text: >-
        Run `Set-ExecutionPolicy -Scope CurrentUser RemoteSigned`, or use `cmd` instead of
        PowerShell.
  examples:
    - 'npm : File C:\Program Files\nodejs\npm.ps1 cannot be loaded because running scripts is disabled on this system.'

- id: shell.perl-module
  kind: missing-dependency
  owner: environment
  match: 'Can.t locate (?P<module>[\w/]+)\.pm in @INC'
  unless: 'debconf'
  subject: module
  title: A Perl module that the build needs is missing
  explain: A build script loads `{module}`.
  fixes:
    - id: install
      text: >-
        Run `sudo dnf install "*/{module}.pm"`. Here even Perl's standard modules are packages of
        their own, which `perl-core` brings together.
      when: {os: fedora}
      category: install
    - id: install
      text: Run `sudo apt install libxml-parser-perl`.
      when: {os: debian, name: {module: 'XML/Parser'}}
      category: install
      action: {packages: libxml-parser-perl}
    - id: install
      text: 'Only `perl-base` is installed: run `sudo apt install perl`.'
      when:
        os: debian
        name: {module: 'FindBin|IPC/Cmd|File/(?:Copy|Compare|Find)|Pod/\w+|Time/Piece|bigint'}
      category: install
      action: {packages: perl}
    - id: strawberry
      text: >-
        Git's own Perl lacks it. Run `winget install StrawberryPerl.StrawberryPerl`, and put that
        Perl first on the `PATH`.
      when: {os: windows, name: {module: 'Locale/Maketext/Simple|Win32|Win32/\w+|Pod/Usage'}}
      category: install
    - id: search
      text: Find its package with `apt-file search {module}.pm`.
      when: {os: debian}
      guess: true
    - id: install
      text: >-
        Only a minimal Perl is installed: run `sudo dnf install perl-core` (Fedora, RHEL) or `sudo
        apt install perl` (Debian, Ubuntu).
      when: {name: {module: 'FindBin|IPC/Cmd|File/(?:Copy|Compare)|Time/Piece|bigint'}}
      category: install
      action: {packages: perl}
  examples:
    - "Can't locate IPC/Cmd.pm in @INC (you may need to install the IPC::Cmd module) (@INC contains: /usr/lib64/perl5)"
  counter_examples:
    - "debconf: (Can't locate Term/ReadLine.pm in @INC (you may need to install the Term::ReadLine module)"

- id: shell.script-error
  role: generic
  kind: build-config
  match: 'line \d+: (?:syntax error|unexpected EOF while|\S+ unbound variable|\S+ bad substitution)|\d+: Syntax error:'
  examples:
    - "./build.sh: line 7: syntax error near unexpected token `fi'"

- id: shell.path-missing
  role: generic
  kind: missing-dependency
  match: '(?:sh|bash): (?:\d+: |line \d+: )?(?P<file>/[\w./+-]+): (?:No such file or directory|not found)'
  subject: file
  examples:
    - '/bin/sh: 1: /opt/kit/bin/gen: not found'

- id: shell.step-failed
  role: wrapper
  match:
    - 'Process completed with exit code \d+|The command ".*" (?:failed and )?exited with \d+|ERROR: Job failed: |Exited with code (?:exit status )?\d+|Command exited with code \d+|script returned exit code \d+'
    - 'Your build (?:has been stopped|exited with [1-9])|(?:Bash|Cmd\.exe|PowerShell) exited with code|The process .* failed with exit code|Error: The operation was canceled|(?:^|ERR! +|error +)exit status \d+$'
  examples:
    - 'Error: Process completed with exit code 1.'
    - 'The command "make check" exited with 2.'
    - "##[error]Bash exited with code '1'."

- id: shell.unpack-failed
  role: wrapper
  match: 'tar: (?:Error is not recoverable|Exiting with failure status|Child returned status|Error exit delayed)'
  examples:
    - 'tar: Error is not recoverable: exiting now'

- id: shell.harmless
  role: decoy
  match: 'warning: setlocale: |perl: warning: (?:Setting locale failed|Please check|Falling back)|tput: No value for \$TERM|mesg: ttyname failed|sudo: unable to resolve host'
  examples:
    - 'perl: warning: Setting locale failed.'

- id: shell.test-failure
  role: decoy
  match:
    - 'test result: FAILED|^--- FAIL: |^FAILED \S+::|Tests run: \d+, Failures: \d+|There (?:were failing tests|are test failures)|^Tests?: +\d+ failed|^\[ +FAILED +\] |The following tests FAILED|error: test failed, to rerun|^FAILED \((?:failures|errors)=|\d+ examples?, \d+ failures?|\d+ tests completed, \d+ failed|\w > .* FAILED$'
    - '^test \S+ \.\.\. FAILED|snapshot assertion for'
  unless: 'Task \S+ FAILED'
  examples:
    - 'test result: FAILED. 11 passed; 1 failed; 0 ignored'
    - '> There were failing tests. See the report at: file:///app/build/reports/tests/test/index.html'
    - 'test parser::empty_input ... FAILED'
  counter_examples:
    - 'app > Task :app:compileJava FAILED'
