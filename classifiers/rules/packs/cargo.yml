# Cargo and rustup.

- id: cargo.rust-too-old
  kind: version-mismatch
  match:
    - 'package \W?(?P<package>[\w-]+) v\S+ cannot be built because it requires rustc (?P<needed>[\d.]*\d)'
    - '(?P<package>[\w-]+)@\S+ requires rustc (?P<needed>[\d.]*\d)'
    - 'rustc (?P<found>[\d.]*\d)\S* is not supported by the following package'
  near: 'requires rustc (?P<needed>[\d.]*\d)'
  subject: package
  title: A crate needs a newer Rust
  explain: It needs Rust {needed} or later.
  fixes:
    - id: locked
      text: >-
        Add `--locked` to `cargo install`, so that it takes the dependencies that the release was
        tested with, and not their newest.
      when: {shows: 'cargo install|Try re-running .?cargo install'}
      step: '--locked'
      action: quoted
    - id: newer-rust
      text: >-
        Run `rustup update stable`. A distribution's Rust is often too old: install it with rustup
        instead.
      category: version
      action: {tools: {rust: '{needed}'}}
    - id: older-dependencies
      text: >-
        To keep this Rust, go back to an older release of `{package}`, with `cargo update -p
        {package} --precise` and its version.
      category: version
      guess: true
  needs: {tool: rust, at_least: "{needed}"}
  examples:
    - 'error: package `argkit v4.5.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.70.0'
    - |
      error: rustc 1.75.0 is not supported by the following package:
      argkit@4.5.0 requires rustc 1.81

- id: cargo.edition
  kind: version-mismatch
  match:
    - 'feature .?edition(?P<version>20\d\d)\W? is required'
    - 'this version of Cargo is older than the \W?(?P<version>20\d\d)\W? edition'
  title: A crate uses a Rust edition that this Cargo doesn't know
  explain: The {version} edition needs Rust {version|rust_edition} or later.
  fixes:
    - id: newer-rust
      text: >-
        Run `rustup update stable`, and check that no `rust-toolchain.toml` or distribution package
        selects an older one.
      category: version
      action: {tools: {rust: '{version|rust_edition}'}}
    - id: locked
      text: >-
        To keep this Rust, build with `--locked`, so that Cargo takes no newer dependencies than the
        project's.
      guess: true
      action: quoted
  needs: {tool: rust, at_least: "{version|rust_edition}"}
  examples:
    - 'feature `edition2024` is required'
    - 'this version of Cargo is older than the `2021` edition, and only supports `2015` and `2018` editions.'

- id: cargo.lock-version
  kind: version-mismatch
  match: 'lock file version .?4.? (?:requires .?-Znext-lockfile-bump|was found, but this version of Cargo)'
  title: '`Cargo.lock` was written by a newer Cargo'
  fixes:
    - id: newer-rust
      text: >-
        Version 4 of the format needs Rust 1.78. Run `rustup update stable`, or replace a
        distribution's Rust with rustup's.
      category: version
      action: {tools: {rust: '1.78'}}
    - id: older-format
      text: To try this Rust, change `version = 4` to `version = 3` at the top of `Cargo.lock`.
      category: patch
      step: []
  needs: {tool: rust, at_least: "1.78"}
  examples:
    - 'lock file version 4 requires `-Znext-lockfile-bump`'

- id: cargo.too-old
  kind: version-mismatch
  match:
    - 'namespaced features with the .?dep:.? prefix are only allowed|feature .?(?:resolver|workspace-inheritance|named-profiles|rename-dependency).? is required|.?resolver.? setting .?3.? is not valid|the .?cargo::.? syntax for build script output instructions was added'
    - 'invalid serialized PackageId for key'
  title: A manifest uses something that this Cargo doesn't have yet
  fixes:
    - id: newer-rust
      text: >-
        Run `rustup update stable`. A distribution's Rust is often too old: install it with rustup
        instead.
      category: version
  examples:
    - 'namespaced features with the `dep:` prefix are only allowed on the nightly channel'
    - 'invalid serialized PackageId for key `package.dependencies`'

- id: cargo.lock-outdated
  kind: build-config
  match: 'the lock file .* needs to be updated but --(?:locked|frozen) was passed|cannot (?:update|create) the lock file .* because --(?:locked|frozen) was passed'
  title: "`Cargo.lock` doesn't match the manifests"
  fixes:
    - id: unlocked
      text: >-
        Build without `--locked` or `--frozen`. The project needs to run `cargo update --workspace`,
        and commit `Cargo.lock`.
      step: []
      action: {drop: [--locked, --frozen]}
  examples:
    - 'error: the lock file /app/Cargo.lock needs to be updated but --locked was passed to prevent this'

- id: cargo.no-version
  kind: dependency-resolution
  match: 'failed to select a version for the requirement \W?(?P<package>[\w-]+)'
  subject: package
  title: No available version of a crate fits the requirement
  explain: >-
    The releases of `{package}` that would fit don't exist, were yanked, or are too new for this
    Cargo to read.
  fixes:
    - id: yanked
      text: >-
        Build with `--locked`: a release that was yanked is still allowed by the project's own lock
        file.
      when: {shows: 'is yanked|cargo install'}
      action: quoted
    - id: vendor-again
      text: 'The vendored crates are out of date: run `cargo vendor` again.'
      when: {shows: 'directory source|perhaps a crate was updated and forgotten'}
      action: quoted
    - id: newer-rust
      text: >-
        An old Cargo doesn't see releases that use newer manifest features: run `rustup update
        stable`.
      category: version
      guess: true
  examples:
    - 'error: failed to select a version for the requirement `argkit = "^9.1"`'

- id: cargo.conflict
  kind: dependency-resolution
  match:
    - 'failed to select a version for \W?(?P<package>[\w-]+)\W?\.?$'
    - 'links to the native library \W?(?P<package>[\w-]+)\W?, but it conflicts'
  subject: package
  title: Two crates need versions or features that can't be combined
  fixes:
    - id: one-native-library
      text: >-
        Only one version of a `-sys` crate can be linked. Move the two crates that the message
        traces to releases that use the same one.
      when: {shows: 'links to the native library'}
      category: version
      step: []
    - id: lock-again
      text: >-
        Run `cargo update`, since the lock file may be all that holds `{package}` at the other
        version.
      when: {shows: 'previously selected package'}
      category: version
      action: quoted
  examples:
    - 'error: failed to select a version for `sqlkit-sys`.'
    - 'the package `sqlkit-sys` links to the native library `sqlkit`, but it conflicts with a previous package which links to `sqlkit` as well:'

- id: cargo.no-package
  kind: dependency-resolution
  match:
    - 'no matching package named \W?(?P<package>[\w-]+)'
    - 'error: no matching package found|could not find \W?(?P<package>[\w-]+)\W? in registry'
  subject: package
  title: Cargo found no crate of that name
  fixes:
    - id: fetch
      text: Run `cargo fetch` with the network first.
      when: {shows: 'offline mode|--offline|--frozen'}
    - id: vendor-again
      text: 'The vendored crates are out of date: run `cargo vendor` again.'
      when: {shows: 'directory source'}
      action: quoted
    - id: from-repository
      text: >-
        The crate may not be published: install it with `cargo install --git` and its repository's
        address.
      when: {shows: 'could not find \S+ in registry'}
      guess: true
      step: '--git'
    - id: pin-revision
      text: >-
        The repository's branch no longer holds that crate. Build with `--locked`, or give the
        dependency a `rev` that has it.
      when: {shows: 'location searched: (?:Git repository )?(?:https|ssh)://'}
      category: version
  examples:
    - 'error: no matching package named `argkit` found'
    - 'error: could not find `argkit` in registry `crates-io` with version `*`'

- id: cargo.feature
  kind: build-config
  match: '(?:does not have (?:the|a) feature|does not contain (?:this|these) features?:|none of the selected packages contains? (?:this|these) features?:) \W?(?P<name>[\w-]+)'
  subject: name
  title: The crate has no such feature
  fixes:
    - id: select-member
      text: In a workspace, select the crate that has `{name}` with `-p`.
      guess: true
      step: []
  examples:
    - "error: the package 'app' does not contain this feature: simd"

- id: cargo.no-manifest
  kind: build-config
  match: 'could not find .?Cargo\.toml.? in'
  title: There is no `Cargo.toml` in this folder
  fixes:
    - id: project-folder
      text: Run Cargo in the project's folder, or name the file with `--manifest-path`.
  examples:
    - 'error: could not find `Cargo.toml` in `/home/dev` or any parent directory'

- id: cargo.path-dependency
  kind: build-config
  match: 'failed to read \S+Cargo\.toml|^No such file or directory \(os error 2\)$'
  near: 'failed to read \S+Cargo\.toml'
  title: The folder of a path dependency or workspace member is empty or missing
  fixes:
    - id: copy-into-image
      text: >-
        `COPY` that folder into the image too: Cargo reads every member's `Cargo.toml`, even to
        build one.
      when: {tool: docker}
    - id: submodules
      text: In a git checkout, run `git submodule update --init --recursive`.
      action: {submodules: true}
    - id: sibling-checkout
      text: A `path` that leaves the repository needs the other project cloned at that place.
      guess: true
  examples:
    - |
      failed to read `/app/vendor/argkit/Cargo.toml`
      Caused by:
      No such file or directory (os error 2)

- id: cargo.workspace
  kind: build-config
  match: 'current package believes it.s in a workspace when it.s not|multiple workspace roots found'
  title: A crate lies inside a workspace that doesn't list it
  fixes:
    - id: move-out
      text: >-
        Move the crate out of the folder of the workspace that the message names, or add an empty
        `[workspace]` table to its `Cargo.toml`.
  examples:
    - "error: current package believes it's in a workspace when it's not:"

- id: cargo.no-toolchain
  kind: missing-dependency
  owner: environment
  match: 'rustup could not choose a version of \S+ to run|no default toolchain (?:is )?configured|error: (?:override )?toolchain .\S+ is not installed|is not installed for the toolchain'
  title: rustup lacks the toolchain or component
  fixes:
    - id: default-toolchain
      text: >-
        Run `rustup default stable` as the user that builds: `sudo` has a rustup folder of its own.
      when: {shows: 'could not choose a version|no default toolchain'}
      category: install
    - id: install-toolchain
      text: >-
        Run `rustup toolchain install` in the project's folder, followed by the name in the message.
      when: {shows: 'toolchain .\S+ is not installed'}
      category: install
    - id: add-component
      text: Add it with `rustup component add`, and name that toolchain with `--toolchain`.
      when: {shows: 'is not installed for the toolchain'}
      category: install
      step: []
  examples:
    - "error: rustup could not choose a version of cargo to run, because one wasn't specified explicitly, and no default is configured."

- id: cargo.component-unavailable
  kind: platform
  match: 'component .\S+.* is unavailable for download|does not support target .|error: toolchain .\S+ is not installable'
  title: This toolchain doesn't ship that component or target
  fixes:
    - id: dated-nightly
      text: >-
        Not every nightly has every component. `rustup toolchain install nightly --allow-downgrade`,
        with `-c` and the component, finds one that does.
      when: {shows: 'for channel .nightly'}
      category: version
      step: []
    - id: build-std
      text: >-
        A target that `rustup target list` lacks has no prebuilt library. Add the `rust-src`
        component to a nightly, and build with `cargo +nightly build -Z build-std`.
      when: {shows: 'component .rust-std. for target|does not support target'}
      step: build-std
  examples:
    - "error: component 'rust-std' for target 'mips-unknown-linux-gnu' is unavailable for download for channel 'stable'"

- id: cargo.no-subcommand
  kind: missing-dependency
  match: 'error: no such (?:sub)?command:? \W?(?P<name>\+?[\w-]+)'
  subject: name
  title: Cargo has no such subcommand
  fixes:
    - id: component
      text: Run `rustup component add clippy`.
      when: {name: {name: clippy}}
      category: install
    - id: component
      text: Run `rustup component add rustfmt`.
      when: {name: {name: fmt}}
      category: install
    - id: install
      text: Install it with `cargo install --locked cargo-{name}`.
      when:
        name: {name: 'nextest|make|watch|expand|audit|deny|binstall|ndk|deb|generate|fuzz|llvm-cov|tarpaulin|zigbuild|xwin|hack|udeps|insta|chef|leptos|component|pgrx|lipo|bundle|apk'}
      category: install
    - id: install
      text: Install it with `cargo install --locked cargo-c`.
      when: {name: {name: 'cbuild|cinstall'}}
      category: install
    - id: install
      text: Install it with `cargo install --locked {name}-cli`.
      when: {name: {name: 'tauri|sqlx'}}
      category: install
    - id: install
      text: Run `cargo install cargo-binutils` and `rustup component add llvm-tools`.
      when: {name: {name: 'objcopy|objdump|size|nm'}}
      category: install
    - id: alias
      text: "It is an alias in the project's `.cargo/config.toml`: run it inside a full checkout."
      when: {name: {name: xtask}}
    - id: rustup-cargo
      text: >-
        A `+toolchain` argument works only with rustup's `cargo`: put `~/.cargo/bin` first on the
        `PATH`.
      when: {name: {name: '\+.*'}}
  examples:
    - 'error: no such command: `nextest`'

- id: cargo.git-authentication
  kind: network
  match: 'failed to authenticate when downloading repository'
  title: A built-in git client couldn't log in
  fixes:
    - id: git-cli
      text: >-
        Have Cargo use your `git`, with its keys and credential helpers, by building with
        {'CARGO_NET_GIT_FETCH_WITH_CLI=true'|env}.
      when: {tool: cargo}
      action: {env: {CARGO_NET_GIT_FETCH_WITH_CLI: 'true'}}
    - id: ssh-agent
      text: For an SSH address, load the key into the agent with `ssh-add`.
      when: {shows: 'ssh://|ssh-agent'}
  examples:
    - 'failed to authenticate when downloading repository'

- id: cargo.nothing-to-install
  kind: build-config
  match: 'there is nothing to install in .*because it has no binaries|found a virtual manifest at'
  title: '`cargo install` found no program there'
  fixes:
    - id: member-path
      text: 'The top folder is a workspace: point `--path` at the member that has the program.'
      when: {shows: 'virtual manifest'}
      step: []
    - id: library
      text: >-
        That crate is a library, which a project takes with `cargo add`. Its program, if it has one,
        is a separate crate.
      when: {shows: 'has no binaries'}
  examples:
    - 'error: there is nothing to install in `argkit v1.0.0`, because it has no binaries'

- id: cargo.which-binary
  kind: build-config
  match: 'multiple packages with binaries found|could not determine which binary to run'
  title: Cargo doesn't know which program is meant
  fixes:
    - id: name-binary
      text: >-
        Name one of those that the message lists: after the URL for `cargo install --git`, or with
        `--bin` for `cargo run`.
      step: []
  examples:
    - 'error: multiple packages with binaries found: kit-cli, xtask.'

- id: cargo.manifest-error
  role: generic
  kind: build-config
  match: 'failed to parse manifest at|no targets specified in the manifest|cyclic package dependency|failed to parse lock file'
  examples:
    - 'error: failed to parse manifest at `/app/Cargo.toml`'

- id: cargo.failed
  role: wrapper
  match:
    - 'error: [Cc]ould not compile .|error: aborting due to|failed to run custom build command for|error: failed to compile .|process didn.t exit successfully|build failed, waiting for other jobs|error: build failed$'
    - 'For more information about (?:this|an) error, try|Some errors have detailed explanations|failed to (?:get .\S+ as a dependency|load source for dependency|load manifest for)|run with .RUST_BACKTRACE=|Build completed unsuccessfully in'
    - 'error: linking with \S+ failed'
  examples:
    - 'error: could not compile `app` (bin "app") due to 2 previous errors'
    - 'error: failed to run custom build command for `sqlkit-sys v0.9.1`'
    - 'For more information about this error, try `rustc --explain E0308`.'
    - 'error: linking with `cc` failed: exit status: 1'

- id: cargo.progress
  role: decoy
  match: '\b(?:Compiling|Checking|Downloaded|Downloading|Fresh) \S*(?:error|fail|panic)\S* v\d|cargo:rerun-if-|generated \d+ warnings?|Blocking waiting for file lock'
  examples:
    - 'Compiling thiserror v1.0.58'
