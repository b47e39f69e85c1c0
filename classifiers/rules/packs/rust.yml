# The Rust compiler.

- id: rust.unstable-feature
  kind: version-mismatch
  match: 'error\[E0658\]|error: use of unstable library feature|are an unstable feature'
  title: The code uses a feature that isn't stable in this Rust
  explain: In a released crate, this nearly always means that a later Rust has stabilised it.
  fixes:
    - id: newer-rust
      text: >-
        Run `rustup update stable`. A distribution's Rust is often too old: install it with rustup
        instead.
      category: version
    - id: locked
      text: >-
        To keep this Rust, build with `--locked`, so that Cargo takes no newer dependencies than the
        project's.
      guess: true
      action: quoted
  examples:
    - 'error[E0658]: `let...else` statements are unstable'

- id: rust.needs-nightly
  kind: version-mismatch
  match: 'error\[E0554\]|the option .Z. is only accepted on the nightly compiler|flag is only accepted on the nightly channel'
  title: The code needs a nightly Rust
  fixes:
    - id: nightly
      text: >-
        Run `rustup toolchain install nightly`, and build with `cargo +nightly` in place of `cargo`.
      category: version
      step: '+nightly'
    - id: stale-probe
      text: >-
        That crate builds on stable, but remembers having seen a nightly. Run `cargo clean`, and
        unset `RUSTC_BOOTSTRAP`.
      when: {shows: '(?:proc-macro2|thiserror|anyhow|rustix)-\d'}
      category: clean
  examples:
    - 'error[E0554]: `#![feature]` may not be used on the stable release channel'

- id: rust.removed-feature
  kind: version-mismatch
  match:
    - 'error\[E0635\]: unknown feature \W?(?P<name>\w+)'
    - 'error\[E0557\]: feature has been removed'
  subject: name
  title: A crate turns on a nightly feature that this Rust no longer has
  fixes:
    - id: proc-macro2
      text: Run `cargo update -p proc-macro2`.
      when: {name: {name: proc_macro_span_shrink}}
      category: version
      action: quoted
    - id: ahash
      text: 'It is usually an old `ahash`: run `cargo update -p ahash`.'
      when: {name: {name: stdsimd}}
      category: version
      action: quoted
    - id: stable
      text: 'Crates often turn such features on only under a nightly: build with `cargo +stable`.'
      when: {shows: 'registry[/\\]src'}
      category: version
      step: '+stable'
    - id: dated-nightly
      text: Build with the nightly that the project pins, or one from the date of its last commit.
      category: version
  examples:
    - 'error[E0635]: unknown feature `stdsimd`'
    - 'error[E0557]: feature has been removed'

- id: rust.target-missing
  kind: missing-dependency
  match: 'can.t find crate for .?(?:core|std)\b|target may not be installed'
  near: 'the \W?(?P<triple>[\w.-]+)\W? target may not be installed'
  subject: triple
  title: Rust's standard library isn't installed for the target
  fixes:
    - id: no-std
      text: 'This target has no `std`: set `default-features = false` on the dependency that fails.'
      when: {shows: 'may not support the standard library'}
      category: patch
    - id: add-target
      text: >-
        Run `rustup target add {triple}` in the project's folder, so that it goes to the toolchain
        that builds.
      category: install
      step: 'rustup target add {triple}'
    - id: rustup-first
      text: >-
        With the target already added, another Rust is building, such as Homebrew's or the
        distribution's: put `~/.cargo/bin` first on the `PATH`.
      when: {shows: 'component .rust-std. .* is up to date|(?i:homebrew)|/usr/bin/(?:rustc|cargo)'}
      step: []
  examples:
    - |
      error[E0463]: can't find crate for `core`
      = note: the `thumbv7em-none-eabihf` target may not be installed

- id: rust.stale-artifacts
  kind: version-mismatch
  owner: environment
  match: 'error\[E0514\]|error\[E0460\]|found possibly newer version of crate|error\[E0786\]'
  title: Compiled crates come from another compiler or build
  fixes:
    - id: clean
      text: >-
        Run `cargo clean`, and check with `which -a rustc cargo` that both come from one
        installation.
      category: clean
  examples:
    - 'error[E0514]: found crate `argkit` compiled by an incompatible version of rustc'

- id: rust.old-time-crate
  kind: version-mismatch
  owner: dependency
  match: 'error\[E0282\]: type annotations needed for .?Box<_>'
  near: 'time-0\.3\.'
  title: An old release of the `time` crate doesn't compile with Rust 1.80 and later
  fixes:
    - id: update-time
      text: >-
        Run `cargo update -p time`, to get 0.3.35 or later. With `cargo install`, leave out
        `--locked`.
      category: version
      action: {setup: cargo update -p time}
  examples:
    - |
      error[E0282]: type annotations needed for `Box<_>`
      --> /home/dev/.cargo/registry/src/crates.example/time-0.3.30/src/format_description/parse/mod.rs:83:9

- id: rust.old-socket-layout
  kind: version-mismatch
  match: 'error\[E0512\]: cannot transmute between types of different sizes'
  near: 'socket2-0\.3\.\d'
  title: An old release of `socket2` doesn't compile with Rust 1.64 and later
  fixes:
    - id: update-socket2
      text: >-
        Run `cargo update -p socket2`, to get 0.3.16 or later. With `cargo install`, leave out
        `--locked`.
      category: version
      action: {setup: cargo update -p socket2}
  examples:
    - |
      error[E0512]: cannot transmute between types of different sizes, or dependently-sized types
      --> /home/dev/.cargo/registry/src/crates.example/socket2-0.3.11/src/sockaddr.rs:156:9

- id: rust.old-wasm-bindgen
  kind: version-mismatch
  match: 'older versions of the .wasm-bindgen. crate (?:are|will be) incompatible with (?:current|future) versions of Rust'
  unless: 'warning:'
  title: This release of `wasm-bindgen` is too old for the installed Rust
  fixes:
    - id: update-wasm-bindgen
      text: Run `cargo update -p wasm-bindgen`, to get 0.2.88 or later.
      category: version
      action: quoted
  examples:
    - 'error: older versions of the `wasm-bindgen` crate are incompatible with current versions of Rust; please update to `wasm-bindgen` v0.2.88'
  counter_examples:
    - 'warning: older versions of the `wasm-bindgen` crate will be incompatible with future versions of Rust'

- id: rust.reference-casting
  kind: version-mismatch
  match: 'error: casting .&T. to .&mut T. is undefined behavior'
  title: Old code breaks a lint that Rust 1.73 made an error
  fixes:
    - id: allow-lint
      text: Build with {'RUSTFLAGS=-A invalid_reference_casting'|env}.
      action: {env: {RUSTFLAGS: '-A invalid_reference_casting'}}
    - id: newer-tokenizers
      text: >-
        Require `tokenizers` 0.14.1 or later (`transformers` 4.34), or use Python 3.10, for which
        the old releases have wheels.
      when: {shows: tokenizers}
      category: version
      action: {tools: {python: '3.10'}}
  examples:
    - 'error: casting `&T` to `&mut T` is undefined behavior, even if the reference is unused'

- id: rust.unresolved-import
  kind: compile-error
  match:
    - 'error\[E0432\]: unresolved imports? \W?(?P<symbol>[\w:]+)'
    - 'error\[E0433\]: (?:failed to resolve: )?(?:use of (?:undeclared|unresolved)|could not find|cannot find) [a-z ]*.(?P<symbol>\w+)'
  unless: '.(?:unix|windows|fd). in .os.'
  subject: symbol
  title: An imported name doesn't exist
  explain: Nothing provides `{symbol}` with these crate versions, features and target.
  fixes:
    - id: locked
      text: >-
        Add `--locked` to `cargo install`, so that it takes the dependencies that the release was
        tested with.
      when: {shows: 'cargo install'}
      action: quoted
    - id: enable-feature
      text: >-
        Turn on the feature that the compiler's note names, under `features` for that crate in
        `Cargo.toml`.
      when: {shows: 'gated behind the .\S+ feature'}
      category: patch
    - id: newer-rust
      text: 'That name came in a later Rust: run `rustup update stable`.'
      when:
        name: {symbol: '(?:std|core)::(?:sync::(?:OnceLock|LazyLock)|cell::(?:OnceCell|LazyCell)|io::IsTerminal|ffi::c_\w+|error)'}
      category: version
  examples:
    - 'error[E0432]: unresolved import `argkit::Parser`'
    - 'error[E0433]: failed to resolve: use of undeclared crate or module `argkit`'
  counter_examples:
    - 'error[E0433]: failed to resolve: could not find `unix` in `os`'

- id: rust.other-system
  kind: platform
  match: '(?:could not find|cannot find) .(?:unix|windows|fd). in .os.'
  title: The code uses an API of another operating system
  fixes:
    - id: wsl
      text: "That code doesn't build for Windows: build and run it under WSL."
      when: {os: windows, shows: '.(?:unix|fd). in .os'}
    - id: conditional
      text: Put that code, or that dependency, behind `cfg(unix)` or `cfg(windows)`.
      category: patch
      guess: true
  examples:
    - 'error[E0433]: failed to resolve: could not find `unix` in `os`'

- id: rust.two-versions
  kind: dependency-resolution
  match: '(?:perhaps two|there are multiple) different versions of crate \W?(?P<package>\w+)'
  title: Two versions of one crate are mixed
  explain: Their types and traits have the same names, but don't match.
  fixes:
    - id: locked
      text: >-
        Add `--locked` to `cargo install`, so that it takes the dependencies that the release was
        tested with.
      when: {shows: 'cargo install'}
      action: quoted
    - id: one-version
      text: >-
        Require the same version of `{package}` as the dependency that you pass its types to. `cargo
        tree -d` shows who uses which.
      category: version
      step: []
  examples:
    - '= note: perhaps two different versions of crate `rand_core` are being used?'

- id: rust.registry-crate
  kind: compile-error
  match: 'error\[E0(?:308|277|599|061|063|046|053|004)\]'
  near: '--> \S*registry[/\\]src[/\\][^/\\]+[/\\](?P<package>[\w-]+)-\d+\.\d'
  title: A crate from the registry doesn't compile
  fixes:
    - id: locked
      text: >-
        Add `--locked` to `cargo install`, so that it takes the dependencies that the release was
        tested with.
      when: {shows: 'cargo install'}
      action: quoted
    - id: restore-lock
      text: Go back to the project's own versions with `git checkout Cargo.lock`.
      when: {shows: 'cargo update'}
      category: version
    - id: update-crate
      text: Run `cargo update -p {package}`, in case a later release mends it.
      category: version
      guess: true
  examples:
    - |
      error[E0308]: mismatched types
      --> /home/dev/.cargo/registry/src/crates.example/argkit-0.4.1/src/parse.rs:20:9

- id: rust.denied-warning
  kind: compile-error
  match: '(?:^| )error: \S'
  unless: 'could not compile|aborting due to'
  near: 'implied by .?(?:-D warnings|#\[deny\(warnings\)\])'
  title: A warning is treated as an error
  explain: A newer Rust or Clippy often adds warnings that the code didn't have when it was written.
  fixes:
    - id: cap-lints
      text: Build with {'RUSTFLAGS=--cap-lints=warn'|env}.
      action: {env: {RUSTFLAGS: '--cap-lints=warn'}}
  examples:
    - |
      error: unused import: `std::fmt`
      --> src/lib.rs:3:5
      = note: `-D unused-imports` implied by `-D warnings`
  counter_examples:
    - |
      = note: `-D unused-imports` implied by `-D warnings`
      error: could not compile `app` due to 1 previous error

- id: rust.wasm-random
  kind: platform
  match: 'wasm\S+ targets? (?:is|are) not supported by default'
  title: '`getrandom` has no source of randomness for this WebAssembly target'
  fixes:
    - id: js-feature
      text: >-
        For browsers, add `getrandom` as a direct dependency, with the feature `js` (version 0.2) or
        `wasm_js` (0.3 and later).
      category: patch
    - id: backend-flag
      text: >-
        Turn on `getrandom`'s `wasm_js` feature, and build with `RUSTFLAGS='--cfg
        getrandom_backend="wasm_js"'`, or update it to 0.3.4, which needs no flag.
      when: {shows: 'configuration flag|getrandom_backend'}
  examples:
    - 'error: the wasm*-unknown-unknown targets are not supported by default, you may need to enable the "js" feature.'

- id: rust.wasm-bindgen
  kind: version-mismatch
  match: 'Rust project used to create this [Ww]asm file was linked against|rust [Ww]asm file schema version: (?P<needed>[\d.]*\d)'
  title: The `wasm-bindgen` command and crate have different versions
  fixes:
    - id: matching-cli
      text: >-
        Install the command at the crate's version: `cargo install -f wasm-bindgen-cli --version
        {needed}`.
      category: version
    - id: matching-cli
      text: >-
        The `wasm-bindgen-cli` that is installed must have exactly the version that `Cargo.lock`
        gives for `wasm-bindgen`: pass that to `cargo install -f wasm-bindgen-cli --version`.
      category: version
      step: []
  examples:
    - 'it looks like the Rust project used to create this wasm file was linked against'

- id: rust.included-file
  kind: build-config
  match: 'error: couldn.t read \W?(?P<file>[\w./\\-]+)'
  subject: file
  title: A file that the code includes doesn't exist
  fixes:
    - id: from-repository
      text: >-
        The file was left out of the published crate. Build from its repository, as with `cargo
        install --git`.
      when: {shows: 'couldn.t read \S*registry[/\\]src'}
      step: '--git'
    - id: front-end
      text: >-
        It comes from a web front end, which Cargo doesn't build: run that folder's own build first.
      when: {name: {file: '.*/(?:dist|build|pkg)/.*\.(?:html|js|css|wasm)'}}
    - id: submodules
      text: In a git checkout, run `git submodule update --init --recursive`.
      guess: true
      action: {submodules: true}
  examples:
    - "error: couldn't read `src/../assets/index.html`: No such file or directory (os error 2)"

- id: rust.embedded-folder
  kind: build-config
  match: 'derive\((?:Rust)?Embed\)\] folder .* does not exist|The .(?:frontendDist|distDir). configuration is set to .* but this path doesn.t exist'
  title: Files that the program embeds don't exist
  fixes:
    - id: front-end
      text: >-
        Build the web front end that fills that folder first, usually with `npm install && npm run
        build` beside its `package.json`. Cargo doesn't do that.
      step: []
  examples:
    - "error: #[derive(RustEmbed)] folder '/app/web/dist' does not exist. cwd: '/app'"

- id: rust.sqlx-offline
  kind: build-config
  match: 'DATABASE_URL.? (?:must be set )?to use query macros|SQLX_OFFLINE=true.? but there is no cached data'
  title: SQLx checks queries while compiling, and has nothing to check them against
  fixes:
    - id: offline
      text: >-
        In a project that has a `.sqlx` folder or `sqlx-data.json`, build with
        {'SQLX_OFFLINE=true'|env}.
      when: {shows: 'to use query macros'}
      action: {env: {SQLX_OFFLINE: 'true'}}
    - id: prepare
      text: Set `DATABASE_URL` to a migrated database, and run `cargo sqlx prepare`.
  examples:
    - 'error: set `DATABASE_URL` to use query macros online, or run `cargo sqlx prepare` to update the query cache'

- id: rust.compiler-crash
  kind: tool-crash
  match: 'the compiler unexpectedly panicked|(?:thread|task) .rustc.(?: \(\d+\))? (?:panicked|failed|has overflowed its stack)|rustc interrupted by SIG|(?:^|\d )error: internal compiler error'
  title: The Rust compiler crashed
  fixes:
    - id: clean
      text: >-
        Run `cargo clean`: the crash is in what an earlier build left for incremental compilation.
      when: {shows: '(?i)incremental|unstable fingerprints|dep_graph|on_disk_cache'}
      category: clean
    - id: larger-stack
      text: Build with {'RUST_MIN_STACK=16777216'|env}.
      when: {shows: 'overflowed its stack|RUST_MIN_STACK'}
      action: quoted
    - id: other-rust
      text: Build with another release of Rust, such as the latest stable one.
      category: version
      guess: true
  examples:
    - 'error: the compiler unexpectedly panicked. this is a bug.'

- id: rust.error
  role: generic
  kind: compile-error
  match: 'error\[E\d+\]|error: .* \[E\d+\]$|\.rs:\d+:\d+:(?: \d+:\d+)? error:'
  examples:
    - 'error[E0308]: mismatched types'

- id: rust.uncoded-error
  role: generic
  kind: compile-error
  match: '(?:^| )error: \S'
  near: '--> \S+\.rs:\d+'
  examples:
    - |
      error: cannot find macro `vec2` in this scope
      --> src/main.rs:4:5

- id: rust.panic
  role: generic
  kind: tool-crash
  match: 'thread .\S+.(?: \(\d+\))? (?:panicked at|has overflowed its stack)|called .(?:Result|Option)::unwrap\(\). on'
  examples:
    - "thread 'main' panicked at src/resolve.rs:87:33:"
