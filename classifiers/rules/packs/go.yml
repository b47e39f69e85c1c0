# The Go toolchain and cgo.

- id: go.too-old
  kind: version-mismatch
  owner: environment
  match:
    - 'go\.mod requires go >= (?P<needed>[\d.]*\d)|requires go >= [\d.]+ \(running go'
    - 'note: module requires Go (?P<needed>[\d.]*\d)'
    - 'invalid go version \W?(?P<needed>[\d.]*\d).: must match format'
    - 'unknown directive: (?:toolchain|tool|godebug)|go\.mod file indicates go (?P<needed>[\d.]*\d), but maximum'
  title: The module needs a newer Go
  explain: It asks for Go {needed}.
  fixes:
    - id: toolchain
      text: Build with {'GOTOOLCHAIN=auto'|env}, and Go downloads the version that it needs.
      when: {shows: 'GOTOOLCHAIN=local', not_tool: docker}
      category: version
      action: {env: {GOTOOLCHAIN: auto}}
    - id: image-tag
      text: Raise the tag of the `golang` base image to {needed|minor} or later.
      when: {tool: docker}
      category: version
    - id: newer-go
      text: >-
        Install a current Go from the Go project, and put it first on the `PATH`: distributions'
        packages are often too old.
      category: version
      action: {tools: {go: '{needed}'}}
  needs: {tool: go, at_least: "{needed}"}
  examples:
    - 'go: go.mod requires go >= 1.23 (running go 1.21.5; GOTOOLCHAIN=local)'
    - "/app/go.mod:3: invalid go version '1.21.0': must match format 1.23"
    - 'note: module requires Go 1.21'
    - '/app/go.mod:5: unknown directive: toolchain'

- id: go.new-standard-package
  kind: version-mismatch
  owner: environment
  match:
    - 'package (?P<package>slices|maps|cmp|iter|unique|weak|log/slog|embed|io/fs|net/netip|crypto/ecdh|math/rand/v2|crypto/sha3|crypto/mlkem) is not in (?:GOROOT|std)'
    - 'cannot find package ["“”](?P<package>context|embed|io/fs|math/bits|crypto/ed25519|hash/maphash|slices)["“”](?: in any of)?'
    - 'undefined: (?P<package>any|io\.(?:ReadAll|Discard)|os\.(?:ReadFile|WriteFile)|errors\.(?:Is|As|Join|Unwrap)|strings\.(?:Builder|Cut\w*|ReplaceAll)|atomic\.(?:Bool|Int64|Int32|Pointer)|unsafe\.(?:Slice|String)\w*)$'
    - '//go:build comment without // \+build comment'
    - 'undefined: (?P<package>sort\.Slice|time\.Until|os\.UserHomeDir|http\.NewRequestWithContext)$'
    - 'malformed module path "(?P<package>io/fs|embed|net/netip|slices|maps|cmp|log/slog|hash/maphash)": missing dot'
  subject: package
  title: This Go is too old for the code
  explain: '`{package}` was added to Go in a later release.'
  fixes:
    - id: newer-go
      text: >-
        Install at least the version on the `go` line of `go.mod`, from the Go project;
        distributions' packages are often too old.
      category: version
  examples:
    - 'main.go:6:2: package slices is not in GOROOT (/usr/lib/go-1.19/src/slices)'
    - 'main.go:4:2: cannot find package "embed" in any of:'
    - './main.go:9:12: undefined: io.ReadAll'
    - 'kit.go:1:1: //go:build comment without // +build comment'
    - './sort.go:14:2: undefined: sort.Slice'
    - 'build app: cannot load io/fs: malformed module path "io/fs": missing dot in first path element'

- id: go.language-version
  kind: build-config
  match: 'requires go(?P<needed>1\.\d+) or later \(-lang was set to'
  title: '`go.mod` declares an older Go than the code uses'
  fixes:
    - id: raise
      text: 'Raise it: `go mod edit -go={needed}`, then `go mod tidy`.'
      category: patch
    - id: newer-go
      text: >-
        Where the file is a dependency's, its own `go.mod` sets the version: upgrade that
        dependency.
      when: {shows: 'pkg[/\\]mod[/\\]'}
      category: version
  examples:
    - './main.go:9:12: type parameter requires go1.18 or later (-lang was set to go1.16; check go.mod)'

- id: go.toolchain-unavailable
  kind: build-config
  match: 'download go(?P<needed>[\d.]+) for \S+ toolchain not available'
  title: Go can't download the toolchain that `go.mod` names
  fixes:
    - id: full-version
      text: >-
        From Go 1.21 on, a release's name has three parts: run `go mod edit -go={needed}.0`, or
        write that on the `go` line.
      when: {name: {needed: '\d+\.\d+'}}
      category: patch
    - id: install
      text: Install Go {needed} or later yourself.
      category: version
      action: {tools: {go: '{needed}'}}
  examples:
    - 'go: download go1.22 for linux/amd64: toolchain not available'

- id: go.not-in-std
  kind: build-config
  match: 'package (?P<package>[\w./-]+) is not in (?:GOROOT|std)'
  subject: package
  title: An import path is neither in the module nor in the standard library
  fixes:
    - id: newer-go
      text: >-
        `{package}` is in a later Go's standard library: install at least the version on the `go`
        line of `go.mod`.
      when:
        name: {package: '(?:crypto|testing|go|log|math|encoding|runtime|internal)/[\w/]+|structs'}
      category: version
    - id: module-path
      text: >-
        Import the project's own packages by their full path, which starts with the `module` line of
        `go.mod`, and build inside the module.
      category: patch
      guess: true
  examples:
    - 'main.go:5:2: package app/util is not in std (/usr/local/go/src/app/util)'

- id: go.mixed-installation
  kind: version-mismatch
  owner: environment
  match:
    - 'compile: version ["“”]\S+["“”] does not match go tool version|cannot find GOROOT directory'
    - 'go[/\\]src[/\\](?:runtime|internal)[/\\]\S+ \w+ redeclared in this block'
  title: Two Go installations are mixed
  fixes:
    - id: unset-goroot
      text: 'Run `unset GOROOT`, and remove it from your profile: Go finds its own folder.'
      when: {shows: 'does not match go tool version|cannot find GOROOT'}
      action: {drop: GOROOT}
    - id: reinstall
      text: >-
        A new Go was unpacked over an old one: delete Go's folder, usually `/usr/local/go`, and
        unpack it again.
      when: {shows: 'redeclared in this block'}
      category: clean
  check: '`which -a go` and `go env GOROOT` show which are in use.'
  examples:
    - 'compile: version "go1.21.5" does not match go tool version "go1.22.1"'
    - '/usr/local/go/src/runtime/mbitmap.go:87:2: bitPointer redeclared in this block'

- id: go.constraints
  kind: platform
  match: 'build constraints exclude all Go files in'
  title: A package has no files for this platform or these settings
  explain: Its files are for other systems, need a build tag, or use cgo.
  fixes:
    - id: wasm
      text: '`syscall/js` exists only for WebAssembly: build with `GOOS=js GOARCH=wasm`.'
      when: {shows: 'exclude all Go files in \S*syscall[/\\]js'}
      action: quoted
    - id: cgo
      text: >-
        Packages that use cgo have no files while it is off, as it is in cross builds and without a
        C compiler. Build with {'CGO_ENABLED=1'|env}, and the target's C compiler in `CC`.
      when: {shows: 'CGO_ENABLED=.?0|GOOS=|GOARCH=|(?i:cross.?compil)|go-gl'}
      action: {env: {CGO_ENABLED: '1'}}
    - id: tags
      text: The package may need `-tags`, or may not support this system.
      guess: true
  examples:
    - 'imports example.com/kit/gl: build constraints exclude all Go files in /go/pkg/mod/example.com/kit@v1.2.0/gl'

- id: go.no-c-compiler
  kind: missing-dependency
  owner: environment
  match: 'cgo: C compiler ["“”]\S+["“”] not found|exec: ["“”](?:gcc|g\+\+)["“”]: executable file not found in'
  title: cgo found no C compiler
  fixes:
    - id: install
      text: "Install one: {'cc'|install}."
      action: {packages: "{'cc'|debian}"}
    - id: mingw
      text: >-
        cgo needs GCC or Clang, not MSVC: install MinGW-w64, and put its `bin` folder on the `PATH`.
      when: {os: windows}
      category: install
    - id: no-cgo
      text: If the program doesn't need cgo, build with `CGO_ENABLED=0`.
      guess: true
      action: quoted
  examples:
    - 'cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in $PATH'

- id: go.cgo-off
  kind: build-config
  match: 'requires cgo; enable cgo by setting|C source files not allowed when not using cgo|go-sqlite3 requires cgo to work|requires external \(cgo\) linking, but cgo is not enabled'
  title: The build needs cgo, which is off
  fixes:
    - id: cgo
      text: >-
        Build with {'CGO_ENABLED=1'|env} and a C compiler; a cross build needs the target's in `CC`.
      action: {env: {CGO_ENABLED: '1'}}
  examples:
    - 'go: -race requires cgo; enable cgo by setting CGO_ENABLED=1'

- id: go.32-bit-gcc
  kind: platform
  owner: environment
  match: 'sorry, unimplemented: 64-bit mode not compiled in'
  title: The GCC on the `PATH` builds only 32-bit code
  fixes:
    - id: mingw-w64
      text: Install a 64-bit one, such as MinGW-w64 from MSYS2, and put it first on the `PATH`.
      category: install
  examples:
    - 'cc1.exe: sorry, unimplemented: 64-bit mode not compiled in'

- id: go.vcs-status
  kind: build-config
  match: 'error obtaining VCS status'
  title: Go can't read the checkout's git status
  fixes:
    - id: no-vcs
      text: >-
        Build with {'GOFLAGS=-buildvcs=false'|env}, which also reaches a `go build` inside a script.
        In a container, git usually fails because another user owns the checkout.
      action: {env: {GOFLAGS: '-buildvcs=false'}}
  examples:
    - 'error obtaining VCS status: exit status 128'

- id: go.embed
  kind: build-config
  match: '\.go:\d+:\d+: pattern (?P<file>\S+): no matching files found'
  title: Files that the program embeds don't exist
  explain: Nothing matches `{file}`.
  fixes:
    - id: generate
      text: >-
        Generate the files first: they are usually a web front end that the project's `make` or `go
        generate` builds. A plain `go build` or `go install` doesn't.
      step: []
  examples:
    - 'web/assets.go:8:12: pattern dist/*: no matching files found'

- id: go.protoc-plugin
  kind: missing-dependency
  owner: environment
  match: '(?P<command>protoc-gen-[\w-]+): program not found or is not executable'
  subject: command
  title: "`protoc` can't find a plugin"
  fixes:
    - id: install
      text: Run `go install google.golang.org/protobuf/cmd/protoc-gen-go@latest`.
      when: {name: {command: protoc-gen-go}}
      category: install
    - id: install
      text: Run `go install google.golang.org/grpc/cmd/protoc-gen-go-grpc@latest`.
      when: {name: {command: protoc-gen-go-grpc}}
      category: install
    - id: go-path
      text: >-
        Go installs programs outside the `PATH`: run `export PATH="$PATH:$(go env GOPATH)/bin"`.
      when: {name: {command: 'protoc-gen-g(?:o|rpc-gateway).*'}}
  examples:
    - 'protoc-gen-go: program not found or is not executable'

- id: go.linkname
  kind: version-mismatch
  owner: dependency
  match: 'link: (?P<package>\S+?):? invalid reference to \S+'
  title: A dependency reaches into Go internals that this version hides
  explain: From Go 1.23 on, the linker restricts `//go:linkname`.
  fixes:
    - id: upgrade
      text: 'Upgrade the module that holds it: `go get {package}@latest`.'
      category: version
    - id: no-check
      text: Build with `-ldflags=-checklinkname=0`.
      action: quoted
  examples:
    - 'link: example.com/kit/loader: invalid reference to runtime.lastmoduledatap'

- id: go.old-tools
  kind: version-mismatch
  owner: dependency
  match: 'invalid array length -delta \* delta'
  title: An old `golang.org/x/tools` doesn't compile with Go 1.25 and later
  fixes:
    - id: upgrade
      text: In the project, run `go get golang.org/x/tools@latest` and `go mod tidy`.
      category: version
      action: quoted
    - id: older-go
      text: To install a tool, ask for a newer release of it, or use `GOTOOLCHAIN=go1.24.6`.
      category: version
      action: {env: {GOTOOLCHAIN: go1.24.6}}
  examples:
    - 'tokeninternal.go:64:9: invalid array length -delta * delta (constant -256 of type int64)'

- id: go.old-sys
  kind: version-mismatch
  owner: dependency
  match: '//go:linkname must refer to declared function or variable'
  title: An old `golang.org/x/sys` doesn't compile with Go 1.18 and later
  fixes:
    - id: upgrade
      text: >-
        In the project, run `go get golang.org/x/sys@latest` and `go mod tidy`. To install a tool,
        ask for a newer release of it.
      category: version
      action: quoted
  examples:
    - 'syscall_darwin.go:25:3: //go:linkname must refer to declared function or variable'

- id: go.cgo-flag
  kind: build-config
  match:
    - 'invalid flag in (?:#cgo (?:CPP|C|CXX)FLAGS|pkg-config --cflags): (?P<flag>\S+)'
    - 'invalid flag in (?:#cgo LDFLAGS|pkg-config --libs): (?P<link_flag>\S+)'
  title: cgo refuses a flag that isn't on its list of safe ones
  fixes:
    - id: allow
      text: "If you trust the package, allow the flag: build with {'CGO_CFLAGS_ALLOW={flag}'|env}."
    - id: allow
      text: >-
        If you trust the package, allow the flag: build with {'CGO_LDFLAGS_ALLOW={link_flag}'|env}.
  examples:
    - 'go build example.com/kit: invalid flag in pkg-config --cflags: -Xpreprocessor'
    - 'go build example.com/kit: invalid flag in #cgo LDFLAGS: -Wl,--whole-archive'

- id: go.no-uuid
  kind: version-mismatch
  match: 'dyld(?:\[\d+\])?: missing LC_UUID load command'
  title: macOS won't run a program that has no build UUID
  explain: Go's linker writes one from Go 1.24 on.
  fixes:
    - id: newer-go
      text: Build it with Go 1.24 or later, or with `-ldflags=-linkmode=external`.
      category: version
      action: {tools: {go: '1.24'}}
  examples:
    - 'dyld[4121]: missing LC_UUID load command in /tmp/go-build/kit.test'

- id: go.modules-out-of-step
  kind: compile-error
  match: 'pkg[/\\]mod[/\\](?P<package>[^@\s]+)@\S+\.go:\d+:\d+: (?:not enough arguments|too many arguments|cannot use |unknown field|assignment mismatch)'
  subject: package
  title: A dependency doesn't compile with the selected version of another
  fixes:
    - id: restore
      text: >-
        `go get -u` raises indirect dependencies past what their users support: restore `go.mod` and
        `go.sum`, and run `go get` without `-u`.
      when: {shows: 'go get -u'}
      step: []
      category: version
    - id: k8s
      text: >-
        Give `k8s.io/api`, `k8s.io/apimachinery` and `k8s.io/client-go` the same version, and use
        the `controller-runtime` that was released for it.
      when: {name: {package: '(?:sigs\.)?k8s\.io/.*'}}
      category: version
    - id: upgrade
      text: 'Upgrade the module that fails: `go get {package}@latest`.'
      category: version
  examples:
    - '/go/pkg/mod/example.com/kit@v1.2.0/rest/request.go:598:31: not enough arguments in call to watch.New'

- id: go.layout-error
  role: generic
  kind: build-config
  match: 'no (?:non-test )?Go files in |use of internal package \S+ not allowed|found packages \w+ \(\S+\) and |go: errors parsing \S*go\.mod|function main is undeclared in the main package'
  examples:
    - 'no Go files in /app'

- id: go.import-cycle
  kind: compile-error
  match: 'import cycle not allowed'
  title: Packages import each other
  examples:
    - 'imports app/store: import cycle not allowed'

- id: go.undefined
  kind: compile-error
  match: '\.go:\d+(?::\d+)?: undefined: (?P<symbol>[\w.]+)'
  unless: 'undefined: (?:any|sort\.Slice|time\.Until|os\.UserHomeDir|http\.NewRequestWithContext|io\.(?:ReadAll|Discard)|os\.(?:ReadFile|WriteFile)|errors\.(?:Is|As|Join|Unwrap)|strings\.(?:Builder|Cut\w*|ReplaceAll)|atomic\.(?:Bool|Int64|Int32|Pointer)|unsafe\.(?:Slice|String)\w*)$'
  subject: symbol
  title: The Go compiler doesn't know a name
  explain: >-
    `{symbol}` isn't in the files that were compiled for this platform, or in this version of its
    package.
  fixes:
    - id: cgo
      text: >-
        That package needs cgo: build with {'CGO_ENABLED=1'|env} and a C compiler; a cross build
        needs the target's in `CC`.
      when: {name: {symbol: 'sqlite3\..*|SQLiteConn'}}
      action: quoted
    - id: other-system
      text: >-
        That name doesn't exist on every system: build for one that the project supports, or put the
        code behind a `//go:build` line. An old `golang.org/x/sys` may only need upgrading.
      when: {name: {symbol: '(?:syscall|unix|windows)\..*'}}
      category: patch
      guess: true
    - id: whole-package
      text: >-
        Only the files on the command line were compiled: name the folder instead, as in `go build
        .` or `go run .`.
      when: {shows: '^# command-line-arguments'}
    - id: grpc
      text: >-
        The code needs a newer gRPC than `go.mod` selects: run `go get
        google.golang.org/grpc@latest`.
      when:
        name: {symbol: 'grpc\.(?:SupportPackageIsVersion\d+|ClientConnInterface|ServiceRegistrar|StaticMethod|NewClient)'}
      category: version
      action: quoted
    - id: newer-go
      text: >-
        `{symbol}` is in a later Go: install at least the version on the `go` line of `go.mod`.
      when:
        name: {symbol: 'min|max|clear|(?:bytes|context|errors|reflect|slices|maps|strings|sync|time)\.\w+'}
      category: version
    - id: cgo-files
      text: >-
        Files that use cgo are left out while it is off, as it is in cross builds: build with
        {'CGO_ENABLED=1'|env} and the target's C compiler in `CC`.
      when: {shows: 'CGO_ENABLED=.?0|GOOS=|GOARCH='}
      guess: true
  examples:
    - './main.go:14:9: undefined: kit.NewClient'
  counter_examples:
    - './main.go:9:12: undefined: io.ReadAll'

- id: go.error
  role: generic
  kind: compile-error
  match: '\.go:\d+:\d+: \S|\.go:\d+: (?:cannot|undefined|syntax error|invalid|too many|not enough)'
  unless: 'too many errors'
  examples:
    - './main.go:12:2: declared and not used: count'
  counter_examples:
    - './main.go:30:2: too many errors'

- id: go.crash
  role: generic
  kind: tool-crash
  match:
    - '(?:^|ERR! +|error +)panic: |fatal error: (?:unexpected signal|runtime:|fault|stack overflow|concurrent map|all goroutines)'
    - '^fatal error: [a-z][\w :]+$'
  unless:
    - '(?i)no such file|not found|no input files|too many errors|error in backend|cannot |killed|opening'
    - 'newosproc'
  examples:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
    - 'fatal error: sweep increased allocation count'
  counter_examples:
    - 'fatal error: no input files'

- id: go.failed
  role: wrapper
  match:
    - '\.go:\d+:\d+: too many errors|^FAIL\s+\S+ \[(?:build|setup) failed\]|link(?:\.exe)?: running \S+ failed|go tool dist: FAILED|goroutine \d+ \['
    - 'git (?:ls-remote|fetch) .*: exit status 128:$|error loading module requirements'
  examples:
    - '/usr/local/go/pkg/tool/linux_amd64/link: running gcc failed: exit status 1'
    - 'go: error loading module requirements'

- id: go.progress
  role: decoy
  match: 'go: (?:downloading|finding|extracting) \S*err'
  examples:
    - 'go: downloading example.com/kit/errors v0.9.1'
