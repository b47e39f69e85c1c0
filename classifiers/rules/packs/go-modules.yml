# Go modules: go.mod, versions and downloads.

- id: go.sum-missing
  kind: build-config
  match: 'missing go\.sum entry|updates to go\.mod needed'
  title: '`go.mod` or `go.sum` is incomplete'
  fixes:
    - id: tidy
      text: Run `go mod tidy`, and commit both files. In Docker, copy `go.sum` along with `go.mod`.
      action: quoted
  examples:
    - 'main.go:7:2: missing go.sum entry for module providing package example.com/kit (imported by app); to add:'

- id: go.module-missing
  kind: missing-dependency
  match:
    - 'no required module provides package (?P<package>[\w./~-]+)'
    - 'cannot find module providing package (?P<package>[\w./~-]+)'
  subject: package
  title: No module in `go.mod` provides an imported package
  fixes:
    - id: generate
      text: >-
        `{package}` looks like generated code: run the project's generator first, usually `make
        generate` or `go generate ./...`.
      when: {name: {package: '.*/(?:gen|generated|pb|proto|mocks?|docs|statik)(?:/.*)?'}}
    - id: tidy
      text: Run `go mod tidy`.
      guess: true
      action: quoted
  examples:
    - 'main.go:7:2: no required module provides package example.com/kit/log; to add it:'
    - 'main.go:7:2: cannot find module providing package example.com/kit/log'

- id: go.gopath
  kind: missing-dependency
  match:
    - 'cannot find package ["“”](?P<package>[\w./~-]+)["“”] in any of'
    - 'cannot use path@version syntax in GOPATH mode|can only use path@version syntax with'
  subject: package
  title: Go looked for a package in `GOPATH`, without modules
  explain: >-
    That mode fetches each dependency's latest commit, and doesn't understand paths such as `/v2`.
  fixes:
    - id: modules
      text: >-
        Turn modules on with `go env -w GO111MODULE=on`, on Go 1.16 or later, and build in the
        folder that holds `go.mod`.
      action: {env: {GO111MODULE: 'on'}}
  examples:
    - 'main.go:6:2: cannot find package "example.com/kit/v2" in any of:'
    - 'go: cannot use path@version syntax in GOPATH mode'

- id: go.no-module
  kind: build-config
  match: 'go\.mod file not found in current directory|cannot find main module|does not contain main module or its selected|.go get. is no longer supported outside a module'
  title: The command ran outside a Go module
  fixes:
    - id: go-install
      text: >-
        `go get` no longer installs programs: write `go install` in its place, and put `@latest`
        after the path.
      when: {shows: '\bgo get\b'}
      step: []
    - id: folder
      text: >-
        Run the command in the folder that holds `go.mod`. A project from before modules has none:
        create it with `go mod init` and the project's import path, then run `go mod tidy`.
      step: []
  examples:
    - "go: go.mod file not found in current directory or any parent directory; see 'go help modules'"

- id: go.install-version
  kind: build-config
  match: 'version is required when current directory is not in a module|go install. requires a version when current directory'
  title: '`go install` needs a version outside a module'
  fixes:
    - id: latest
      text: Add `@latest` to the path.
  examples:
    - "go: 'go install' requires a version when current directory is not in a module"

- id: go.not-main
  kind: build-config
  match: 'package \S+ is not a main package'
  title: That package is a library, not a program
  fixes:
    - id: command-package
      text: >-
        Install the command's own package, often under `/cmd/`. To use a library, run `go get`
        inside your module.
      step: []
  examples:
    - 'package example.com/kit is not a main package'

- id: go.replace-directives
  kind: build-config
  owner: project
  match: 'The go\.mod file for the module providing named packages contains one or'
  title: "`go install` can't be used on a module with `replace` directives"
  fixes:
    - id: clone
      text: Clone the repository, and run `go install` inside it, or use a released binary.
      step: []
  examples:
    - 'The go.mod file for the module providing named packages contains one or'

- id: go.replacement-missing
  kind: build-config
  match: 'replacement directory \S+ does not exist|\(replaced by \.\S+ reading \S*go\.mod: open '
  title: A `replace` directive points to a folder that isn't there
  fixes:
    - id: docker-copy
      text: Copy that folder, or at least its `go.mod`, into the image before `go mod download`.
      when: {tool: docker}
      step: []
      category: patch
    - id: submodules
      text: Run `git submodule update --init --recursive`.
      when: {shows: '(?i)submodule|third.?party'}
      action: {submodules: true}
    - id: check-out
      text: >-
        Check that module out at the path that `replace` names, or remove the directive from
        `go.mod`.
  examples:
    - 'go: example.com/kit@v0.0.0: replacement directory ../kit does not exist'

- id: go.workspace
  kind: build-config
  match: 'not one of the workspace modules listed in go\.work|does not contain modules listed in go\.work'
  title: A `go.work` above this module doesn't list it
  fixes:
    - id: work-use
      text: Add it with `go work use .`, or build with `GOWORK=off`.
      action: {env: {GOWORK: 'off'}}
  examples:
    - 'current directory is contained in a module that is not one of the workspace modules listed in go.work.'

- id: go.modules-off
  kind: build-config
  owner: environment
  match: 'modules disabled (?:by GO111MODULE=off|inside GOPATH/src by GO111MODULE=auto)'
  title: Go's modules are turned off
  fixes:
    - id: modules
      text: >-
        Build with {'GO111MODULE=on'|env}. `go env -u GO111MODULE` removes an old setting for good.
      action: quoted
  examples:
    - "go: modules disabled by GO111MODULE=off; see 'go help modules'"

- id: go.gopath-is-module
  kind: build-config
  match: '\$GOPATH/go\.mod exists but should not'
  title: The module is in the folder that `GOPATH` names
  fixes:
    - id: move
      text: >-
        Build in another folder, or unset `GOPATH`. In a `golang` image, put `WORKDIR /src` before
        the `COPY`.
      step: []
  examples:
    - '$GOPATH/go.mod exists but should not'

- id: go.unknown-revision
  kind: dependency-resolution
  match: ': unknown revision \S+|@\S+ invalid version: |no matching versions for query|invalid pseudo-version'
  unless:
    - 'git ls-remote|git fetch'
    - 'ambiguous argument|Invalid version'
  title: Go can't find a version of a module
  fixes:
    - id: goproxy
      text: >-
        The tag or commit is gone from its repository, but the module proxy keeps what it has
        served: run `go env -u GOPROXY`.
      when: {shows: 'GOPROXY=.?direct'}
    - id: private
      text: For a private module, set `GOPRIVATE`, and give git credentials for its host.
      guess: true
  examples:
    - 'go: example.com/kit@v1.9.9: invalid version: unknown revision v1.9.9'
  counter_examples:
    - 'go: example.com/kit@v1.0.0: invalid version: git ls-remote -q origin in /go/pkg/mod/cache/vcs/0a1b: exit status 128:'

- id: go.major-version
  kind: dependency-resolution
  match:
    - 'invalid version: module contains a go\.mod file, so (?:module path must match major version|major version must be compatible)'
    - 'so module path must match major version \("(?P<path>[\w./~-]+)"\)'
  title: From version 2 on, a module's path must end in its major version
  fixes:
    - id: suffix
      text: Ask for it as `{path}`.
      step: []
    - id: commit
      text: >-
        Where the module's own `go.mod` lacks the `/vN` suffix, ask for the commit's hash in place
        of the tag.
      category: version
  examples:
    - 'go: example.com/kit@v3.2.0: invalid version: module contains a go.mod file, so module path must match major version ("example.com/kit/v3")'

- id: go.file-name
  kind: build-config
  match: 'malformed file path "'
  title: A file's name isn't allowed in a Go module
  fixes:
    - id: other-version
      text: >-
        Use another version of the module, or clone its repository and build there. Its maintainers
        need to rename the file.
      category: version
  examples:
    - 'create zip: malformed file path "docs/a:b.md": invalid char '':'''

- id: go.import-host
  kind: network
  match: 'unrecognized import path ["“”](?P<package>[\w./~-]+)["“”]'
  unless: 'does not begin with hostname|timeout|no such host|x509'
  subject: package
  title: Go can't find the repository behind an import path
  fixes:
    - id: goproxy
      text: >-
        Fetch it through a module proxy, which keeps modules whose hosts are gone: `go env -u
        GOPROXY` restores the default one.
      guess: true
    - id: private
      text: For a private module, set `GOPRIVATE`, and put credentials in `~/.netrc`.
      guess: true
  examples:
    - 'go: example.com/kit@v1.0.0: unrecognized import path "example.com/kit": parse https://example.com/kit?go-get=1: no go-import meta tags'
  counter_examples:
    - 'unrecognized import path "context" (import path does not begin with hostname)'

- id: go.module-path
  kind: dependency-resolution
  match: 'module declares its path as: (?P<package>\S+)'
  subject: package
  title: A module is required under another path than its own
  fixes:
    - id: declared-path
      text: >-
        Import and require it as `{package}`. For a fork, keep that path, and point to the fork with
        a `replace` directive.
      category: patch
    - id: newer-tag
      text: >-
        If `go install` fails so, the latest release predates a rename: use the path that it
        declares, or ask for `@main` or a newer tag.
      step: []
      category: version
      guess: true
  examples:
    - 'module declares its path as: example.com/acme/kit'

- id: go.package-gone
  kind: dependency-resolution
  match: 'but does not contain package (?P<package>[\w./~-]+)'
  subject: package
  title: A package has moved between modules or versions
  fixes:
    - id: restore
      text: >-
        `go get -u` raised a module past the version that has `{package}`: restore `go.mod` and
        `go.sum`, and run `go get` without `-u`.
      when: {shows: 'go get -u'}
      step: []
      category: version
    - id: upgrade-importer
      text: >-
        Upgrade the dependency that imports `{package}`, or require an earlier version of its module
        that still has it.
      category: version
  check: '`go mod why {package}` shows what imports it.'
  examples:
    - 'example.com/kit/naming: module example.com/kit@latest found (v1.60.0), but does not contain package example.com/kit/naming'

- id: go.ambiguous-import
  kind: dependency-resolution
  match: 'ambiguous import: found package (?P<package>[\w./~-]+) in multiple modules'
  subject: package
  title: Two modules provide the same package
  fixes:
    - id: genproto
      text: Run `go get google.golang.org/genproto@latest`, then `go mod tidy`.
      when: {name: {package: 'google\.golang\.org/genproto.*'}}
      category: version
      action: quoted
    - id: upgrade-parent
      text: >-
        Of the two modules that the error lists, upgrade the one with the shorter path with `go
        get`: the other was split off from it. Then run `go mod tidy`.
      step: []
      category: version
  examples:
    - 'example.com/kit/codec: ambiguous import: found package example.com/kit/codec in multiple modules:'

- id: go.checksum
  kind: network
  match: 'verifying \S+ checksum mismatch'
  title: A module doesn't match its checksum in `go.sum`
  fixes:
    - id: goproxy
      text: >-
        The tag was moved after it was published, and the module proxy has the original: run `go env
        -u GOPROXY`, then `go clean -modcache`.
      when: {shows: 'GOPROXY=.?direct'}
    - id: clean
      text: Run `go clean -modcache`, and download it again.
      category: clean
      guess: true
    - id: newer-version
      text: >-
        Where the version's tag was moved upstream, require a newer version rather than turning the
        check off.
      category: version
      guess: true
  examples:
    - 'verifying example.com/kit@v1.2.0: checksum mismatch'

- id: go.vendor
  kind: build-config
  match: 'inconsistent vendoring in|is explicitly required in go\.mod, but not marked as explicit in vendor'
  title: "`vendor/` doesn't match `go.mod`"
  fixes:
    - id: vendor
      text: Run `go mod vendor`, and commit the result. To ignore the folder, build with `-mod=mod`.
      action: {setup: 'go mod vendor'}
  examples:
    - 'go: inconsistent vendoring in /app:'
