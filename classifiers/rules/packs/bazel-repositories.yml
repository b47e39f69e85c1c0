# Bazel: external repositories and modules.

- id: bazel.workspace-disabled
  kind: version-mismatch
  match:
    - 'No repository visible as \W@(?P<name>[\w.-]+)\W from main repository'
    - 'Unable to find package for @@\[unknown repo \W(?P<name>[\w.-]+)'
  near: 'WORKSPACE file is disabled|enable_workspace'
  title: Bazel 8 and later don't read `WORKSPACE` by default
  explain: "`@{name}` isn't in `MODULE.bazel`, so this Bazel never defined it."
  fixes:
    - id: enable-workspace
      text: On Bazel 8, pass `--enable_workspace --noenable_bzlmod`.
      action: {flags: [--enable_workspace, --noenable_bzlmod]}
    - id: older-bazel
      text: >-
        Build with Bazel 7: put `7.6.1` in `.bazelversion`, and run it through Bazelisk. Bazel 9 has
        no `WORKSPACE` at all.
      category: version
      action: {tools: {bazel: '7'}}
  examples:
    - "ERROR: no such package '@@[unknown repo 'tinylog' requested from @@]//': The repository '@@[unknown repo 'tinylog' requested from @@]' could not be resolved: No repository visible as '@tinylog' from main repository. Was the repository introduced in WORKSPACE? The WORKSPACE file is disabled by default in Bazel 8"
    - "ERROR: Unable to find package for @@[unknown repo 'tinylog' requested from @@]//:defs.bzl: The WORKSPACE file is disabled by default in Bazel 8"

- id: bazel.invisible-repository
  kind: build-config
  match: 'No repository visible as \W@(?P<name>[\w.-]+)\W from'
  unless:
    - 'WORKSPACE file is disabled'
    - '@local_jdk\W'
  subject: name
  title: A repository isn't declared for the module that uses it
  explain: With Bzlmod, a module sees `@{name}` only if its own `MODULE.bazel` names it.
  fixes:
    - id: use-workspace
      text: >-
        Pass `--noenable_bzlmod --enable_workspace` (Bazel 7.1 to 8), for a project or target that
        still declares `@{name}` in `WORKSPACE`.
      step: --noenable_bzlmod
      when: {shows: from main repository}
      action: {flags: [--noenable_bzlmod, --enable_workspace]}
    - id: declare-repository
      text: >-
        Add a `bazel_dep` or `use_repo` for `{name}` to the `MODULE.bazel` of the module that uses
        it. `bazel mod tidy` corrects `use_repo` calls.
      category: patch
      step: []
  examples:
    - "ERROR: no such package '@@[unknown repo 'tinylog' requested from @@]//': No repository visible as '@tinylog' from main repository"
  counter_examples:
    - "ERROR: No repository visible as '@local_jdk' from main repository"

- id: bazel.undefined-repository
  kind: build-config
  match:
    - 'Repository \W@+(?P<name>[\w.-]+)\W is not defined'
    - 'The repository \W@+(?P<name>[\w.-]+)\W could not be resolved'
  unless:
    - 'No repository visible'
    - '@android[ns]dk\W'
  subject: name
  title: The build refers to a repository that nothing declares
  explain: >-
    `WORKSPACE` files aren't transitive: the top one has to declare `@{name}` even when only a
    dependency uses it.
  fixes:
    - id: enable-bzlmod
      text: Pass `--enable_bzlmod`, if `{name}` is declared only in `MODULE.bazel`.
      guess: true
      when: {shows: 'MODULE\.bazel|noenable_bzlmod'}
      action: quoted
    - id: declare-repository
      text: >-
        Declare `{name}` in `WORKSPACE` before its first use, or call the `*_deps()` macro of the
        dependency that needs it.
      category: patch
  examples:
    - "ERROR: /src/app/BUILD:4:10: no such package '@tinylog//': The repository '@tinylog' could not be resolved: Repository '@tinylog' is not defined and referenced by '//:app'"
  counter_examples:
    - "ERROR: The repository '@androidsdk' could not be resolved"

- id: bazel.workspace-cycle
  kind: build-config
  match:
    - 'Failed to load Starlark extension \W@*(?P<name>[\w.-]*)//'
    - 'Cycle in the workspace file detected'
  title: '`WORKSPACE` loads from a repository before declaring it'
  fixes:
    - id: declare-earlier
      text: >-
        Declare `{name}` in `WORKSPACE`, above the `load()` that needs it. An updated rule set often
        has a new dependency, which its release notes name.
      category: patch
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
  examples:
    - "ERROR: Failed to load Starlark extension '@rules_demo//demo:deps.bzl'."
    - 'ERROR: Cycle in the workspace file detected. This indicates that a repository is used prior to being defined.'

- id: bazel.module-not-found
  kind: dependency-resolution
  match:
    - 'module not found in registries: (?P<package>[\w.@+-]+)'
    - 'module (?P<package>[\w.@+-]+) not found in registries'
    - 'Yanked version detected in your resolved dependency graph: (?P<package>[\w.@+-]+)'
  subject: package
  title: A Bazel module version isn't available
  fixes:
    - id: allow-yanked
      text: >-
        Raise that `bazel_dep` to a later version, or accept the withdrawn one with
        `--allow_yanked_versions={package}`.
      when: {shows: Yanked version detected}
      action: {flags: '--allow_yanked_versions={package}'}
    - id: published-version
      text: >-
        Change the `bazel_dep` on `{package}` to a version that the registry has, or fetch it with
        `git_override`. A release reaches the registry some time after it is tagged.
      category: version
      when: {shows: not found in registries}
    - id: forget-lookup
      text: Delete `MODULE.bazel.lock`, which remembers that a version was missing.
      category: clean
      guess: true
      when: {shows: not found in registries}
  examples:
    - 'ERROR: Error computing the main repository mapping: module not found in registries: tinylog@9.9'
    - 'ERROR: Error computing the main repository mapping: module tinylog@9.9 not found in registries:'
    - 'ERROR: Yanked version detected in your resolved dependency graph: tinylog@1.2, for the reason: a data race.'

- id: bazel.stale-lockfile
  kind: build-config
  match:
    - 'MODULE\.bazel\.lock is no longer up-to-date'
    - 'Failed to read and parse the MODULE\.bazel\.lock file'
  title: "`MODULE.bazel.lock` doesn't match the modules or this Bazel"
  fixes:
    - id: update-lockfile
      text: >-
        Run `bazel mod deps --lockfile_mode=update`, with the Bazel version that the project pins.
      when: {shows: no longer up-to-date}
      action: {setup: 'bazel mod deps --lockfile_mode=update'}
    - id: delete-lockfile
      text: >-
        Delete `MODULE.bazel.lock`, and Bazel writes it again. A merge, or another Bazel version,
        leaves one that it can't read.
      category: clean
      when: {shows: Failed to read and parse}
  examples:
    - 'ERROR: MODULE.bazel.lock is no longer up-to-date because: the root MODULE.bazel has been modified.'
    - 'ERROR: Failed to read and parse the MODULE.bazel.lock file with error: Unterminated object.'

- id: bazel.not-a-repository
  kind: build-config
  match: 'No (?:WORKSPACE|MODULE\.bazel, REPO\.bazel, or WORKSPACE) file found in'
  title: A local repository's folder is empty, or isn't a Bazel repository
  fixes:
    - id: submodules
      text: 'Run `git submodule update --init --recursive`: such a folder is often a submodule.'
      action: {submodules: true}
    - id: correct-path
      text: >-
        Point the `path` of that `local_repository` at a checkout of the dependency, with its
        `WORKSPACE` or `MODULE.bazel`.
      category: patch
      guess: true
  examples:
    - 'ERROR: /src/WORKSPACE:6:20: fetching local_repository rule //external:tiles: java.io.IOException: No WORKSPACE file found in /cache/external/tiles'

- id: bazel.strip-prefix
  kind: build-config
  match:
    - 'Prefix "?(?P<name>[^" ]+)"? was given, but not found in the (?:archive|zip)'
    - 'Prefix "?(?P<name>[^" ]+)"? was given, but not found in the archive\. Here are possible prefixes for this archive: "(?P<folder>[^"]+)"'
  subject: name
  title: An archive's top folder isn't the one that `strip_prefix` names
  fixes:
    - id: offered-prefix
      text: Set `strip_prefix = "{folder}"` in that repository rule.
      category: patch
    - id: correct-prefix
      text: >-
        Set `strip_prefix` to the folder that the archive has. It changes with the version, and when
        a repository is renamed.
      category: patch
  examples:
    - 'Error in download_and_extract: java.io.IOException: Prefix "tiles-1.0" was given, but not found in the archive.'
    - 'java.io.IOException: Prefix "tiles-1.0" was given, but not found in the archive. Here are possible prefixes for this archive: "tiles-1.1".'

- id: bazel.compatibility-level
  kind: dependency-resolution
  match: 'depends on (?P<package>[\w.-]+)@\S+ with compatibility level \d+, but'
  subject: package
  title: Two modules need incompatible versions of a third
  fixes:
    - id: one-version
      text: >-
        Update the module that wants the older `{package}`, or choose one version with
        `single_version_override` in `MODULE.bazel`.
      category: version
  examples:
    - 'ERROR: Error computing the main repository mapping: grid@1.0 depends on tiles@1.2 with compatibility level 1, but <root> depends on tiles@2.0 with compatibility level 2 which is different'
