# make.

- id: make.no-makefile
  kind: build-config
  match:
    - 'No targets specified and no makefile found'
    - '\*\*\* (?:没有指明目标并且找不到|Keine Ziele angegeben und keine)'
  title: There is no Makefile in this directory
  fixes:
    - id: configure-failed
      text: >-
        The configure step failed, and writes the Makefile only when it succeeds: its error is the
        one to fix.
      when: {shows: 'Configuring incomplete|configure: error'}
    - id: cmake-build
      text: >-
        CMake may have written files for Ninja or Visual Studio: run `cmake --build .` in the build
        folder, which works for each.
      when: {shows: 'Build files have been written to'}
    - id: configure
      text: >-
        Run the configure step first (`./configure`, or `cmake -S . -B build`), then `make` in the
        folder that it wrote to.
      step: [./configure, cmake]
      tried: '(?i)\bcmake\b|\bconfigure\b'
  examples:
    - 'make: *** No targets specified and no makefile found.  Stop.'
    - 'make: *** 没有指明目标并且找不到 makefile。 停止。'

- id: make.missing-system-file
  kind: missing-dependency
  match: 'No rule to make target \W(?P<file>/(?:usr|opt|lib|Library|Applications)\S*\.(?:a|tbd|h)|/\S+\.(?:so[\d.]*|dylib))\W, needed by'
  subject: file
  title: The build refers to a library's file that is gone
  explain: '`{file}` was there when the build was configured, or its path is hard-coded.'
  fixes:
    - id: clean
      text: 'Configure again in an empty build folder: an upgrade has probably moved the file.'
      category: clean
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
    - id: install
      text: 'Install the package that has it: {file|basename|install}.'
      action: quoted
  clean: true
  examples:
    - "make[2]: *** No rule to make target '/usr/lib/x86_64-linux-gnu/libz.so', needed by 'viewer'.  Stop."

- id: make.missing-prerequisite
  kind: build-config
  match: 'No rule to make target \W(?P<file>[^''’]+)\W, needed by'
  unless: 'target \W/(?:(?:usr|opt|lib|Library|Applications)\S*\.(?:a|tbd|h)|\S+\.(?:so[\d.]*|dylib))\W,'
  subject: file
  title: A file that the build needs is missing
  explain: "`{file}` doesn't exist, and no rule makes it."
  fixes:
    - id: submodules
      text: 'Fetch the submodules: `git submodule update --init --recursive`.'
      when:
        name: {file: '(?i).*(?:third[_-]?party|3rdparty|extern(?:al)?|deps|vendor|submodules)/.*'}
      tried: '(?i)submodule update|--recurs'
      action: {submodules: true}
    - id: clean
      text: >-
        After an update, old dependency files may still name it: delete the build folder, and
        configure again.
      category: clean
      guess: true
      tried: '(?i)(?:clean|fresh) (?:build|clone|checkout)|make clean|rm -rf? \S*build'
  examples:
    - "make: *** No rule to make target 'extern/tinylog/log.c', needed by 'log.o'.  Stop."
  counter_examples:
    - "make: *** No rule to make target '/usr/lib/libz.so', needed by 'viewer'.  Stop."

- id: make.missing-include
  kind: build-config
  match: 'No rule to make target \W(?P<file>[^''’]+\.(?:mk|mak|make|inc|config))\W\.'
  subject: file
  title: A file that the Makefile includes is missing
  fixes:
    - id: submodules
      text: 'Fetch the submodules: `git submodule update --init --recursive`.'
      when:
        name: {file: '(?i).*(?:third[_-]?party|3rdparty|extern(?:al)?|deps|vendor|submodules)/.*'}
      tried: '(?i)submodule update|--recurs'
      action: {submodules: true}
    - id: configure
      text: Run the project's configure step, or copy its example configuration to `{file}`.
      when: {name: {file: '(?i)[^/]*config[^/]*'}}
  examples:
    - |
      Makefile:3: config.mk: No such file or directory
      make: *** No rule to make target 'config.mk'.  Stop.

- id: make.unknown-target
  kind: build-config
  match:
    - 'No rule to make target \W(?P<name>[^''’]+)[''’]\.'
    - 'make: don''t know how to make (?P<name>[\w./-]*\w)'
  unless: '\.(?:mk|mak|make|inc|config)\W\.'
  subject: name
  title: The Makefile here has no such target
  explain: There is no `{name}` target in this directory, or no Makefile at all.
  fixes:
    - id: gmake
      text: >-
        This is BSD make, and the Makefile is probably written for GNU make: install that, and run
        `gmake`.
      when: {shows: 'don''t know how to make'}
      tried: gmake
    - id: configure-failed
      text: >-
        The configure step failed, and writes the Makefile only when it succeeds: its error is the
        one to fix.
      when: {shows: 'Configuring incomplete|configure: error'}
    - id: no-spaces
      text: 'Move the project to a path without spaces: `{name}` may be a piece of one.'
      guess: true
      when: {name: {name: '.*/.*'}}
    - id: right-folder
      text: Run `make` in the folder that the instructions name, after the configure step.
      guess: true
  examples:
    - "make: *** No rule to make target 'release'.  Stop."
    - "make: don't know how to make src/grid.o. Stop"
  counter_examples:
    - "make: *** No rule to make target 'config.mk'.  Stop."

- id: make.no-rule-translated
  kind: build-config
  match: '\*\*\* (?:Aucune règle pour fabriquer|Keine Regel vorhanden|No hay ninguna regla para construir|没有规则可制作目标|Нет правила для сборки)'
  title: Make has no rule for a target or file
  fixes:
    - id: right-folder
      text: >-
        Run `make` where the instructions say, after the configure step and `git submodule update
        --init --recursive`.
      guess: true
  examples:
    - 'make: *** Aucune règle pour fabriquer la cible « install ». Arrêt.'

- id: make.missing-separator
  kind: build-config
  match: '\*\*\* missing separator'
  title: make can't parse a line of the Makefile
  fixes:
    - id: tab
      text: Indent that line of the Makefile with a tab, not spaces.
      category: patch
      when: {shows: 'did you mean TAB|(?i:my|wrote|copied|pasted) (?:\w+ )?[Mm]akefile'}
    - id: newer-make
      text: >-
        macOS ships GNU make 3.81, which lacks newer syntax: run `brew install make`, and build with
        `gmake`.
      category: version
      when: {os: macos}
    - id: tab
      text: Look at that line for spaces in place of a tab, or for merge conflict markers.
      category: patch
      guess: true
  examples:
    - 'Makefile:4: *** missing separator.  Stop.'

- id: make.needs-gnu-make
  kind: version-mismatch
  owner: environment
  match:
    - 'make(?:\[\d+\])?: "[^"]+" line \d+: (?:Need an operator|Missing dependency operator|Invalid line type)|\*\*\* Parse error(?: in \S+)?: Need an operator'
    - 'make(?:\[\d+\])?: Fatal errors encountered -- cannot continue'
    - 'Using \$< in a non-suffix rule context is a GNUmake idiom'
    - 'make: Fatal error in reader: .*Unexpected end of line seen'
  title: A GNU Makefile was run with BSD make
  fixes:
    - id: gmake
      text: >-
        Install GNU make (`pkg install gmake` on FreeBSD, `pkg_add gmake` on OpenBSD), and run
        `gmake` in place of `make`.
      category: install
      step: []
  examples:
    - 'make: "/src/viewer/Makefile" line 12: Need an operator'
    - 'make: Fatal errors encountered -- cannot continue'
    - 'Using $< in a non-suffix rule context is a GNUmake idiom (Makefile:31)'
    - 'make: Fatal error in reader: Makefile, line 12: Unexpected end of line seen'

- id: make.colon-in-path
  kind: build-config
  match: '\*\*\* (?:multiple target patterns|target pattern contains no)'
  title: A colon in a path or variable broke a make rule
  fixes:
    - id: plain-path
      text: >-
        Build in a path without colons or spaces, and on Windows don't mix a Cygwin or MSYS `make`
        with `C:` paths. Delete the generated `.d` files afterwards.
  examples:
    - 'build/main.d:1: *** multiple target patterns.  Stop.'

- id: make.unix-command-on-windows
  kind: platform
  match: 'process_begin: CreateProcess\(NULL, (?P<command>[^\s,]+).*failed'
  near: 'make \(e=2\)'
  subject: command
  title: make can't start a program on Windows
  explain: "`{command}` isn't on `PATH`. Makefiles usually expect Unix tools."
  fixes:
    - id: unix-shell
      text: Run the build from an MSYS2 shell or WSL, which have `{command}`.
      when:
        name: {command: 'rm|cp|mv|mkdir|sh|bash|sed|awk|grep|cat|uname|touch|test|which|pwd|find|ln|chmod|/(?:usr/)?bin/.*'}
    - id: name-compiler
      text: 'MinGW has no `cc`: run make with `CC=gcc`.'
      when: {name: {command: cc}}
    - id: install
      text: 'Install it, and put it on `PATH`: {command|install}.'
  examples:
    - |
      process_begin: CreateProcess(NULL, rm -f main.o, ...) failed.
      make (e=2): The system cannot find the file specified.

- id: make.nmake-no-makefile
  kind: build-config
  match: 'NMAKE : fatal error U10(?:64|52): '
  title: NMAKE has no makefile here
  fixes:
    - id: cmake-build
      text: >-
        Build with `cmake --build .`: CMake writes a Visual Studio solution unless you pass `-G
        "NMake Makefiles"`.
      when: {tool: cmake}
    - id: right-folder
      text: Change to the makefile's folder, or name it with `/f`.
      guess: true
  examples:
    - 'NMAKE : fatal error U1064: MAKEFILE not found and no target specified'

- id: make.stopped
  role: generic
  kind: build-config
  match:
    - ':\d+: \*\*\* .*(?:Stop|Schluss|Arrêt|Alto|停止|中止)'
    - 'make(?:\[\d+\])?: \*\*\* [^\[].*Stop\.'
  examples:
    - 'Makefile:18: *** unterminated variable reference.  Stop.'
    - 'make: *** extern/tiles: No such file or directory.  Stop.'

- id: make.failed
  role: wrapper
  match:
    - '\*\*\* \[.*\] (?:Error|Fehler|Erreur|Errore|Erro|错误|エラー|Ошибка) -?\d+'
    - 'recipe for target \S+ failed'
    - 'Waiting for unfinished jobs'
    - 'Target \S+ not remade because of errors'
    - '\*\*\* Error code \d+'
    - 'make(?:\[\d+\])?: \*\*\* Deleting file'
  unless: '\(ignored\)'
  examples:
    - 'make[2]: *** [CMakeFiles/viewer.dir/build.make:76: main.o] Error 1'
    - "Makefile:20: recipe for target 'all' failed"
    - 'make: *** Waiting for unfinished jobs....'
    - "make: Target 'all' not remade because of errors."
    - '*** Error code 1'
    - "make[1]: *** Deleting file 'parser.c'"
  counter_examples:
    - 'make: *** [Makefile:20: clean] Error 1 (ignored)'

- id: make.chatter
  role: decoy
  match:
    - 'Error \d+ \(ignored\)'
    - 'make(?:\.exe)?(?:\[\d+\])?: (?:(?:Entering|Leaving) directory|Nothing to be done|[Ww]arning: |Circular )'
  examples:
    - 'make: [Makefile:20: clean] Error 1 (ignored)'
    - "make[1]: Leaving directory '/src/viewer/build'"
