# Bazel: fetching, and running actions.

- id: bazel.checksum
  kind: network
  match:
    - 'Checksum was \S+ but wanted'
    - 'Checksum was (?P<digest>[0-9a-f]{64}) but wanted'
  unless: 'WARNING: '
  title: A download doesn't match its pinned checksum
  explain: >-
    A wrong hash that is the same every time means that the archive, or its URL, changed after it
    was pinned.
  fixes:
    - id: update-pin
      text: >-
        Check the archive's contents, then put `{digest}` as the `sha256` of the repository rule
        that the error names. GitHub's generated archives can change without the code changing.
      category: patch
    - id: download-again
      text: >-
        Build again on another network: a proxy's error page or a cut connection also gives a wrong
        hash.
      guess: true
      step: []
  examples:
    - 'Error in download_and_extract: java.io.IOException: Error downloading [https://files.example/tinylog.tar.gz] to /cache/tinylog.tar.gz: Checksum was 1f2e but wanted 9a8b'
    - 'ERROR: java.io.IOException: Error downloading [https://files.example/tiles.zip] to /cache/tiles.zip: Checksum was 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef but wanted 9a8b'
  counter_examples:
    - 'WARNING: Download from https://mirror.example/tiles.zip failed: Checksum was 1f2e but wanted 9a8b'

- id: bazel.download-certificate
  kind: network
  owner: environment
  match: 'Error downloading \[.*(?:PKIX path|unable to find valid certification path)'
  title: Bazel doesn't trust the server's certificate
  explain: >-
    Bazel's bundled Java has a trust store of its own, which lacks a company proxy's certificate.
  fixes:
    - id: system-trust-store
      text: >-
        Add `startup --host_jvm_args=-Djavax.net.ssl.trustStoreType=Windows-ROOT` to `.bazelrc`, so
        that Bazel trusts what Windows does.
      when: {os: windows}
    - id: system-trust-store
      text: >-
        Add `startup --host_jvm_args=-Djavax.net.ssl.trustStoreType=KeychainStore` to `~/.bazelrc`,
        so that Bazel trusts the certificates in your keychain.
      when: {os: macos}
    - id: system-trust-store
      text: >-
        Add `startup --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/pki/java/cacerts` to
        `~/.bazelrc`, so that Bazel trusts what the system does.
      when: {os: fedora}
    - id: system-trust-store
      text: >-
        Install `ca-certificates-java`, and add `startup
        --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts` to `~/.bazelrc`.
      when: {os: debian}
    - id: own-trust-store
      text: >-
        Import the proxy's certificate into a Java trust store with `keytool -importcert`, and name
        that file in `.bazelrc`, after `startup --host_jvm_args=-Djavax.net.ssl.trustStore=`.
  examples:
    - 'ERROR: java.io.IOException: Error downloading [https://files.example/tinylog.zip] to /cache/tinylog.zip: PKIX path building failed'

- id: bazel.download-gone
  kind: network
  match:
    - 'Error downloading \[.*GET returned 40[34]'
    - 'Error downloading \[.*\] to \S*/(?P<archive>[\w.+-]+): GET returned 40[34]'
  title: The server no longer gives out an archive that the build pins
  fixes:
    - id: zlib-fossils
      text: >-
        zlib's site moves each old release into `fossils/`. Put that folder before the file's name
        in the rule's URL; the `.tar.gz` there has the same checksum as before.
      category: patch
      when: {name: {archive: 'zlib-1\.[\d.]+tar\.[gx]z'}}
    - id: distdir
      text: >-
        Get `{archive}` from a mirror or the dependency's releases, put it in a folder named `dist`,
        and pass `--distdir=dist`. Bazel takes it if the checksum matches.
  examples:
    - 'Error in download_and_extract: java.io.IOException: Error downloading [https://files.example/tinylog-1.2.tar.gz] to /cache/tinylog-1.2.tar.gz: GET returned 404 Not Found'

- id: bazel.download
  kind: network
  match:
    - 'Error downloading \['
    - 'Error accessing registry \S+'
  unless: 'Checksum was|PKIX|GET returned 40[34]'
  title: Bazel couldn't download a dependency
  fixes:
    - id: proxy
      text: >-
        Behind a proxy or firewall, set `HTTPS_PROXY` and `HTTP_PROXY`, then run `bazel shutdown`:
        the running server keeps its old settings.
      step: HTTPS_PROXY
      when: {shows: '(?i)Unknown host|UnknownHost|timed out|Connection (?:refused|reset)|proxy'}
    - id: distdir
      text: >-
        Download the file from the URL in the error by other means, put it in a folder named `dist`,
        and pass `--distdir=dist`.
  examples:
    - 'ERROR: java.io.IOException: Error downloading [https://files.example/tinylog.zip] to /cache/tinylog.zip: Unknown host: files.example'
    - 'ERROR: Error computing the main repository mapping: Error accessing registry https://registry.example/: Connect timed out'
  counter_examples:
    - 'WARNING: Download from https://mirror.example/tinylog.zip failed: Unknown host'

- id: bazel.patch
  kind: build-config
  match:
    - 'Error applying patch \S*?(?P<file>[\w.+-]+\.(?:patch|diff))'
    - 'Cannot find file to patch'
  subject: file
  title: A patch doesn't apply to the dependency that was fetched
  fixes:
    - id: line-endings
      text: >-
        Run `git config --global core.autocrlf false` and clone again: converted line endings break
        patches.
      when: {os: windows}
    - id: refresh-patch
      text: >-
        Refresh `{file}` for the version of the dependency that the workspace now fetches, or go
        back to the version that it was written for.
      category: patch
      guess: true
  examples:
    - "Error in patch: Error applying patch /src/app/third_party/tinylog.patch: Incorrect Chunk: the chunk content doesn't match the target"
    - "Error in patch: Cannot find file to patch (near line 3), old file name (src/grid.cc) doesn't exist"

- id: bazel.absolute-include
  kind: build-config
  match:
    - 'absolute path inclusion\(s\) found in rule'
    - 'references a path outside of the execution root'
  title: A header from outside the workspace and the toolchain is being used
  fixes:
    - id: real-compiler
      text: >-
        Give Bazel the compiler's real path, not a link or ccache, as in `--repo_env=CC="$(realpath
        /usr/bin/clang)"`: it doesn't recognise the compiler's own headers otherwise.
      when: {shows: 'ccache|/lib(?:64)?/(?:clang|gcc)/'}
    - id: no-include-paths
      text: >-
        Remove absolute `-I` and `-isystem` options, `CPATH` and `CPLUS_INCLUDE_PATH` from the
        build. Bazel takes an installed library through a `new_local_repository` with a
        `cc_library`.
      step: []
  clean: true
  examples:
    - "ERROR: /src/app/BUILD:1:11: Compiling tiles.cc failed: absolute path inclusion(s) found in rule '//:tiles':"
    - "ERROR: /src/app/BUILD:1:11: Compiling tiles.cc failed: The include path '/opt/tiles/include' references a path outside of the execution root."

- id: bazel.windows-symlinks
  kind: filesystem
  owner: environment
  match: 'createSymbolicLinkW failed'
  title: Bazel may not create symbolic links on this Windows
  fixes:
    - id: developer-mode
      text: Turn on Developer Mode in Windows' settings, then run `bazel shutdown` and build again.
      step: []
  examples:
    - 'ERROR: build-runfiles error: createSymbolicLinkW failed (permission denied): Either turn on developer mode or run as administrator'

- id: bazel.remote-cache-eviction
  kind: network
  match:
    - 'Failed to fetch blobs because they do not exist remotely'
    - '[Ll]ost inputs no longer available remotely'
  title: The remote cache dropped files that this build relies on
  fixes:
    - id: eviction-retries
      text: >-
        Build again with `--experimental_remote_cache_eviction_retries=5` (Bazel 6.2 and later),
        which remakes what the cache lost.
      action: {flags: --experimental_remote_cache_eviction_retries=5}
    - id: download-all
      text: Pass `--remote_download_outputs=all`, so that the build keeps its own copies.
      action: quoted
  examples:
    - 'ERROR: /src/app/BUILD:1:10: Linking app failed: Failed to fetch blobs because they do not exist remotely.'
    - 'ERROR: /src/app/BUILD:1:10: Linking app failed: lost inputs no longer available remotely: libtiles.a'

- id: bazel.missing-windows-program
  kind: missing-dependency
  owner: environment
  match: 'CreateProcessW\("(?P<command>git|python3?|patch|cmake|perl)(?:\.exe)?" '
  near: '\(error: 2\)|cannot find the file'
  subject: command
  title: Bazel can't find a program on `PATH`
  fixes:
    - id: install-program
      text: >-
        Install `{command}` and add it to `PATH`. Then run `bazel shutdown`, and open a new shell.
      category: install
      step: []
  examples:
    - 'java.io.IOException: ERROR: src/main/native/windows/process.cc(202): CreateProcessW("git" init C:/b/external/tiles): The system cannot find the file specified.'

- id: bazel.genrule-location
  kind: build-config
  owner: project
  match: 'label \W(?P<label>[@\w.~+/:-]+)\W in \$\(locations?\) expression (?:is not a declared prerequisite|expands to more than one file)'
  subject: label
  title: A genrule's `$(location)` doesn't name exactly one declared file
  fixes:
    - id: declare-input
      text: >-
        List `{label}` in the rule's `srcs` or `tools`. For a target with several files, use
        `$(locations ...)`.
      category: patch
      step: []
  examples:
    - "ERROR: /src/app/BUILD:3:8: in cmd attribute of genrule rule //:gen: label '//tools:pack' in $(location) expression is not a declared prerequisite of this rule"

- id: bazel.genrule-variable
  kind: build-config
  owner: project
  match: 'in cmd attribute of genrule rule \S+ \W?\$\(?(?P<name>\w+)\W? (?:not defined|syntax is not supported)'
  subject: name
  title: A genrule's command uses a variable that Bazel doesn't define
  fixes:
    - id: java-toolchain
      text: Add `toolchains = ["@bazel_tools//tools/jdk:current_java_runtime"]` to the genrule.
      category: patch
      when: {name: {name: 'JAVA(?:BASE)?'}}
    - id: cc-toolchain
      text: Add `toolchains = ["@bazel_tools//tools/cpp:current_cc_toolchain"]` to the genrule.
      category: patch
      when: {name: {name: CC|AR|NM|LD|OBJCOPY|STRIP}}
    - id: double-dollar
      text: 'Where `{name}` is meant for the shell, double the dollar sign before it: `$$`.'
      category: patch
  examples:
    - 'ERROR: /src/app/BUILD:3:8: in cmd attribute of genrule rule //:gen: $(JAVABASE) not defined'

- id: bazel.output-not-created
  kind: build-config
  match:
    - 'declared output \W(?P<file>[^''’]+)\W was not created by genrule'
    - 'ERROR: .*: output \W(?P<file>[^''’]+)\W was not created'
  subject: file
  title: An action finished without writing a declared output
  fixes:
    - id: foreign-outputs
      text: >-
        With `rules_foreign_cc`, name in `out_static_libs`, `out_shared_libs` and `out_lib_dir` what
        the project's install step really installs. `lib64` is a common surprise.
      category: patch
      when: {shows: Foreign Cc|foreign_cc}
    - id: write-outputs
      text: >-
        Make the command write every file in `outs`, at the path Bazel gives it: `$@`, `$(location
        ...)` or `$(RULEDIR)`.
      category: patch
      guess: true
      step: []
  examples:
    - "ERROR: /src/app/BUILD:3:8: declared output 'version.h' was not created by genrule."
    - "ERROR: /src/app/BUILD:9:6: output 'tiles/lib/libtiles.a' was not created"

- id: bazel.missing-input
  kind: build-config
  match: 'missing input file \W(?P<label>[@\w.~+/:-]+)'
  unless: 'local_jdk//'
  subject: label
  title: A build file lists a source file that isn't there
  fixes:
    - id: refetch
      text: >-
        Run `bazel clean --expunge`, so that the repository which should hold `{label}` is set up
        again.
      category: clean
      when: {name: {label: '@.*|external/.*'}}
    - id: submodules
      text: Run `git submodule update --init --recursive`, in case the file belongs to a submodule.
      guess: true
      action: {submodules: true}
  examples:
    - "ERROR: /src/app/BUILD:1:10: Compiling main.cc failed: missing input file '//:tiles.cc'"
  counter_examples:
    - "ERROR: /src/app/BUILD:8:8: missing input file '@local_jdk//:bin/jar'"

- id: bazel.undeclared-inclusion
  kind: build-config
  match: 'undeclared inclusion\(s\) in rule'
  title: A source file includes headers that Bazel doesn't expect
  fixes:
    - id: no-module-maps
      text: >-
        Pass `--features=-layering_check --host_features=-layering_check`: the listed `.cppmap`
        files come from Clang's layering check, not from the source.
      when: {shows: '\.cppmap'}
      action: {flags: [--features=-layering_check, --host_features=-layering_check]}
    - id: no-ccache
      text: >-
        Give Bazel the real compiler instead of ccache's link, as in `--repo_env=CC=/usr/bin/gcc`.
      step: []
      when: {shows: ccache}
      action: quoted
    - id: detect-toolchain-again
      text: >-
        Run `bazel clean --expunge`: the listed headers are the system's, and Bazel remembers their
        folders from before the compiler or SDK changed.
      category: clean
      when: {shows: '^\W?(?:/(?:usr|opt|Library|Applications|nix)/|[A-Z]:/Program Files)\S.*[''"]$'}
    - id: real-compiler
      text: >-
        Give `CC`, or the project's `configure`, the compiler's real path and not a link to it:
        Bazel compares the headers' paths as text.
      step: []
      when: {shows: '^\W?/\S*/lib(?:64)?/(?:clang|gcc)/\S+[''"]$'}
    - id: declare-headers
      text: >-
        Add the project's own headers among those listed to the rule's `hdrs`, or their library to
        its `deps`.
      category: patch
      guess: true
  examples:
    - "ERROR: /src/app/BUILD:1:11: Compiling tiles.cc failed: undeclared inclusion(s) in rule '//:tiles':"

- id: bazel.layering
  kind: build-config
  match: 'error: module (?P<label>\S*//\S+) does not depend on a module exporting \W(?P<file>[\w./-]+)'
  subject: file
  title: A target includes a header of a library that it doesn't depend on directly
  fixes:
    - id: add-dependency
      text: Add the library that has `{file}` to the `deps` of `{label}`.
      category: patch
    - id: no-layering-check
      text: Turn the check off with `--features=-layering_check --host_features=-layering_check`.
      action: {flags: [--features=-layering_check, --host_features=-layering_check]}
  examples:
    - "main.cc:2:10: error: module //:app does not depend on a module exporting 'lib/tiles.h'"

- id: bazel.server-died
  kind: resources
  owner: environment
  match: 'Server terminated abruptly \(error code: 14'
  title: The Bazel server was killed, most likely for lack of memory
  fixes:
    - id: fewer-jobs
      text: 'Pass `--jobs=2`: Bazel starts a compiler for every core, and each can take gigabytes.'
      action: {flags: --jobs=2}
    - id: more-memory
      text: Raise the memory limit of the container, or of Docker Desktop's virtual machine.
      when: {tool: docker}
    - id: more-memory
      text: Raise `memory` and `swap` in `.wslconfig`, then run `wsl --shutdown`.
      when: {os: wsl}
  examples:
    - "Server terminated abruptly (error code: 14, error message: 'Socket closed', log file: '/cache/server/jvm.out')"

- id: bazel.server-heap
  kind: resources
  owner: environment
  match: 'FATAL: bazel ran out of memory and crashed'
  title: Bazel's own heap is too small for this build
  fixes:
    - id: larger-heap
      text: Add `startup --host_jvm_args=-Xmx8g` to `.bazelrc`, or more if the machine has it.
  examples:
    - 'FATAL: bazel ran out of memory and crashed. Printing stack trace:'

- id: bazel.action-killed
  kind: resources
  owner: environment
  match: 'ERROR: .* failed: \(Killed\)'
  title: A build action was killed, most likely for lack of memory
  fixes:
    - id: fewer-jobs
      text: 'Pass `--jobs=2`: Bazel starts a compiler for every core, and each can take gigabytes.'
      action: {flags: --jobs=2}
    - id: more-memory
      text: Add swap, or raise the memory limit of the container or virtual machine.
  examples:
    - 'ERROR: /src/app/BUILD:1:11: Compiling tiles.cc failed: (Killed): gcc failed: error executing command'

- id: bazel.crash
  kind: tool-crash
  match: 'FATAL: bazel crashed due to an internal error'
  title: Bazel crashed
  fixes:
    - id: fewer-threads
      text: >-
        Pass `--jobs=4 --loading_phase_threads=4`, or raise the limit on processes (`ulimit -u`,
        Docker's `--pids-limit`): Bazel couldn't start a thread.
      when: {shows: 'unable to create (?:new )?native thread'}
      action: {flags: [--jobs=4, --loading_phase_threads=4]}
    - id: bundled-jdk
      text: >-
        Use an official Bazel binary, through Bazelisk. It brings its own JDK, and this Bazel is
        running on one that is too new for it.
      category: version
      when: {shows: InaccessibleObjectException}
    - id: expunge
      text: Run `bazel clean --expunge`, in case the output base is damaged.
      category: clean
      guess: true
  examples:
    - 'FATAL: bazel crashed due to an internal error. Printing stack trace:'

- id: bazel.action-crashed
  role: generic
  kind: tool-crash
  match: 'ERROR: .* failed: \((?:Segmentation fault|Aborted|Illegal instruction)\)'
  examples:
    - 'ERROR: /src/app/BUILD:9:8: Executing genrule //:tables failed: (Segmentation fault): bash failed: error executing command'

- id: bazel.corrupt-installation
  kind: filesystem
  owner: environment
  match:
    - 'FATAL: corrupt installation: file'
    - 'corrupt installation: file \W(?P<folder>[^''" ]+/install/\w+)/'
  title: Bazel's unpacked installation was changed
  fixes:
    - id: unpack-again
      text: >-
        Delete `{folder}`, and Bazel unpacks itself again. Cleaners of temporary files cause this.
      category: clean
  examples:
    - "FATAL: corrupt installation: file '/var/tmp/_bazel_dev/install/1a2b/A-server.jar' is missing or modified."

- id: bazel.genrule-failed
  role: wrapper
  match: 'Executing genrule \S+ failed:? \(Exit \d+\)'
  examples:
    - 'ERROR: /src/app/java/BUILD:8:8: Executing genrule //java:sources failed: (Exit 1): bash failed: error executing command'

- id: bazel.failed
  role: wrapper
  match:
    - 'ERROR: .* failed:? \(Exit -?\d+\)'
    - '(?:FAILED|ERROR): Build did NOT complete successfully'
    - 'Target \S+ failed to build'
    - 'Analysis of target \S+ failed'
    - 'An error occurred during the fetch of repository'
    - 'ERROR: .*fetching \w+ rule \S+ Traceback \(most recent call last\)'
    - 'ERROR: .*(?:which failed to fetch|contains errors|errors encountered (?:resolving|while analyzing)|Target parsing failed)'
    - '(?:compilation|initialization) of module \S+ failed'
    - 'Use --verbose_failures to see the command lines'
    - 'Use --sandbox_debug to see verbose messages'
    - 'ERROR: (?:Build failed\. Not running target|Couldn''t start the build|command succeeded, but)'
  unless: 'Executing genrule|\(Killed\)'
  examples:
    - 'ERROR: /src/app/BUILD:1:10: Linking app failed: (Exit 1): gcc failed: error executing command'
    - 'FAILED: Build did NOT complete successfully'
    - Target //app:viewer failed to build
    - "ERROR: Analysis of target '//app:viewer' failed; build aborted"
    - "ERROR: An error occurred during the fetch of repository 'tiles':"
    - 'ERROR: /src/WORKSPACE:4:13: fetching http_archive rule //external:tiles: Traceback (most recent call last):'
    - 'ERROR: /src/BUILD:4:10: //:app depends on @tiles//:tiles in repository @tiles which failed to fetch.'
    - "ERROR: error loading package '': compilation of module 'tools/defs.bzl' failed"
    - Use --verbose_failures to see the command lines of failed build steps.
    - Use --sandbox_debug to see verbose messages from the sandbox
    - 'ERROR: Build failed. Not running target'
  counter_examples:
    - 'ERROR: /src/BUILD:8:8: Executing genrule //:tables failed: (Exit 1): bash failed: error executing command'

- id: bazel.chatter
  role: decoy
  match:
    - 'WARNING: Download from \S+ failed'
    - '(?:DEBUG|WARNING): \S*(?:\.bzl|BUILD|\.bazel|WORKSPACE):\d+:\d+:'
    - 'DEBUG: (?:Rule|Repository) '
    - 'WARNING: (?:Option \S+ is deprecated|The following (?:configs|rc files))'
    - 'INFO: (?:Found applicable config|Reading rc options|Options provided by|Repository \S+ instantiated)'
    - 'Warning: skipping import of repository'
    - 'SUBCOMMAND: # '
  examples:
    - 'WARNING: Download from https://mirror.example/tinylog.zip failed: class java.io.FileNotFoundException GET returned 404 Not Found'
    - "WARNING: /src/app/BUILD:4:11: in cc_library rule //:tiles: target '//:tiles' is deprecated"
    - "DEBUG: Rule 'tiles' indicated that a canonical reproducible form can be obtained"
    - 'WARNING: The following configs were expanded more than once: [cuda].'
    - "INFO: Reading rc options for 'build' from /src/app/.bazelrc:"
    - "Warning: skipping import of repository 'tiles' because it already exists."
    - "SUBCOMMAND: # //:tiles [action 'Compiling tiles.cc']"
