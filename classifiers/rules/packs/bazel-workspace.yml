# Bazel: its sandbox, workspace status, workers, archives, Maven artifacts and Bazelisk.

- id: bazel.ccache
  kind: filesystem
  owner: environment
  match: 'ccache: error: [Ff]ailed to create (?:temporary file|directory) .*Read-only file system'
  near: '[Bb]azel|sandbox'
  title: ccache can't write its cache from inside Bazel's sandbox
  fixes:
    - id: real-compiler
      text: 'Give Bazel the real compiler, as it caches by itself: `--repo_env=CC=/usr/bin/gcc`.'
      action: {flags: --repo_env=CC=/usr/bin/gcc}
    - id: disable-ccache
      text: Pass `--action_env=CCACHE_DISABLE=1 --host_action_env=CCACHE_DISABLE=1`.
      action: quoted
  examples:
    - |
      Use --sandbox_debug to see verbose messages from the sandbox
      ccache: error: Failed to create temporary file for /home/ada/.ccache/tmp/grid.stdout: Read-only file system

- id: bazel.sandbox-setup
  kind: platform
  owner: environment
  match:
    - 'linux-sandbox(?:-pid1)?\.cc:\d+: "(?:mount|remount|clone|pivot_root|unshare|setuid|mkdir)'
    - '\Wlinux-sandbox\W was requested for .* but no strategy with that identifier was registered'
  title: Bazel's Linux sandbox doesn't work on this machine
  explain: Containers and hardened systems often forbid the namespaces and mounts that it needs.
  fixes:
    - id: other-sandbox
      text: >-
        Use the simpler sandbox with `--spawn_strategy=processwrapper-sandbox`, or none with
        `--spawn_strategy=local`.
      action: {flags: --spawn_strategy=local}
  examples:
    - 'src/main/tools/linux-sandbox-pid1.cc:393: "mount": Operation not permitted'
    - "ERROR: 'linux-sandbox' was requested for explicit default strategies but no strategy with that identifier was registered."

- id: bazel.sandbox-io
  kind: filesystem
  match: 'failed: I/O exception during sandboxed execution'
  unless: 'No space left|Permission denied|Too many open files|File name too long'
  title: Bazel couldn't set up or read an action's sandbox
  fixes:
    - id: no-sandbox
      text: 'Run `bazel shutdown`, and build without the sandbox: `--spawn_strategy=local`.'
      step: --spawn_strategy=local
      action: {flags: --spawn_strategy=local}
  examples:
    - 'ERROR: /src/BUILD:4:10: Compiling grid.cc failed: I/O exception during sandboxed execution: /cache/sandbox/linux-sandbox/7/stats.out (No such file or directory)'
  counter_examples:
    - 'ERROR: Compiling grid.cc failed: I/O exception during sandboxed execution: No space left on device'

- id: bazel.workspace-status
  role: generic
  kind: build-config
  match: 'Failed to determine workspace status'
  title: The script that stamps the build with its version failed
  fixes:
    - id: no-stamp
      text: Skip the script with an empty `--workspace_status_command=`.
      action: {flags: --workspace_status_command=}
    - id: git-clone
      text: 'Build from a `git clone`, not from an archive: the script asks git for the version.'
      step: []
      when: {shows: not a git repository}
  examples:
    - 'ERROR: <builtin>: BazelWorkspaceStatusAction stable-status.txt failed: Failed to determine workspace status: Process exited with status 1'

- id: bazel.extract
  kind: build-config
  match: 'java\.io\.IOException: Error extracting \S'
  unless: 'Prefix \S+ was given|No space left|Permission denied'
  title: Bazel couldn't unpack a downloaded archive
  fixes:
    - id: check-download
      text: >-
        Download the URL yourself and unpack it: a proxy or a login page may have come in the
        archive's place.
      guess: true
      step: []
    - id: short-output-root
      text: >-
        Put `startup --output_user_root=C:/b` in `.bazelrc`, and turn on Developer Mode: long paths
        and symbolic links in archives fail on Windows.
      when: {os: windows}
  examples:
    - 'Error in download_and_extract: java.io.IOException: Error extracting /cache/external/tiles/temp1/v2.tar.gz to /cache/external/tiles/temp1: Input is not in the .gz format'
  counter_examples:
    - 'java.io.IOException: Error extracting /cache/tiles.zip to /cache/tiles: No space left on device'

- id: bazel.maven-repin
  kind: build-config
  match:
    - '_install\.json contains an invalid (?:input )?signature'
    - 'The inputs to \w+_install\.json have changed, but the lock file has not been regenerated'
    - '(?P<repository>\w+)_install\.json (?:contains an invalid|have changed)'
  unless: 'DEBUG: '
  title: The Maven lock file doesn't match the declared artifacts
  fixes:
    - id: repin
      text: >-
        Pin them again with `REPIN=1 bazel run @{repository}//:pin` (`@unpinned_{repository}//:pin`
        in older `rules_jvm_external`).
  examples:
    - 'Error in fail: maven_install.json contains an invalid input signature and must be regenerated.'
    - 'Error in fail: The inputs to maven_install.json have changed, but the lock file has not been regenerated.'
  counter_examples:
    - 'DEBUG: maven_install.json contains an invalid input signature and must be regenerated.'

- id: bazel.maven-fetch
  kind: dependency-resolution
  match: 'Error while fetching artifact with coursier: Resolution error'
  title: '`rules_jvm_external` couldn''t fetch a Maven artifact'
  fixes:
    - id: closed-repository
      text: >-
        Replace JCenter and Bintray, which have closed, with Maven Central in the `repositories` of
        `maven_install`.
      category: patch
      when: {shows: '(?i)jcenter|bintray'}
    - id: jdk-certificates
      text: >-
        Import your proxy's certificate into the JDK at `JAVA_HOME` with `keytool -importcert
        -cacerts`: that JDK does the download.
      when: {shows: PKIX|SSLHandshake}
    - id: add-repository
      text: Add the repository that has the artifact to the `repositories` of `maven_install`.
      category: patch
      guess: true
      when: {shows: 'not found: http'}
  examples:
    - 'Error in fail: Error while fetching artifact with coursier: Resolution error: Error downloading org.acme:tiles:2.1'

- id: bazel.symlink-loop
  kind: build-config
  match: 'ERROR: infinite symlink expansion detected'
  title: Bazel ran into a symbolic link that leads back to its own folder
  fixes:
    - id: delete-link
      text: >-
        Delete the `bazel-*` link in the log's chain: a nested or renamed workspace left it behind.
      category: clean
      when: {shows: '/bazel-[\w.-]+(?:/|$)'}
    - id: ignore-folder
      text: List the folder that holds the link in `.bazelignore`.
  examples:
    - |
      ERROR: infinite symlink expansion detected
      [start of symlink chain]

- id: bazel.worker-died
  role: generic
  kind: tool-crash
  match: 'Worker process (?:did not return a (?:correct )?WorkResponse|returned an unparseable WorkResponse|quit or closed its stdin)'
  title: A compiler that Bazel keeps running as a worker died
  fixes:
    - id: fewer-workers
      text: 'Pass `--worker_max_instances=1 --jobs=2`: the worker ran out of memory.'
      when: {shows: OutOfMemory|Cannot allocate memory|insufficient memory}
      action: quoted
    - id: remote-jdk
      text: >-
        Pass `--tool_java_runtime_version=remotejdk_17`, or the version that the project documents:
        the worker can't start on this JDK.
      when:
        shows: UnsupportedClassVersionError|Unrecognized (?:VM )?option|Could not create the Java Virtual
      action: quoted
  examples:
    - 'ERROR: /src/BUILD:3:13: Building libtiles.jar (4 source files) failed: Worker process did not return a WorkResponse:'

- id: bazel.bazelisk-latest
  kind: network
  match: 'could not resolve the version \Wlatest\W to an actual version number'
  title: Bazelisk couldn't look up the newest Bazel
  fixes:
    - id: name-version
      text: Name a version in `.bazelversion` or `USE_BAZEL_VERSION`, which skips that look-up.
    - id: proxy
      text: Behind a proxy, set `HTTPS_PROXY`, or point `BAZELISK_BASE_URL` at a mirror.
      guess: true
  examples:
    - '2025/03/04 10:12:01 could not resolve the version ''latest'' to an actual version number: unable to determine latest version'

- id: bazel.bazelisk-no-release
  kind: network
  match: 'could not download Bazel: .*failed with error 404'
  title: Bazelisk found no such Bazel release for this platform
  fixes:
    - id: intel-bazel
      text: >-
        Use the `darwin-amd64` build of Bazelisk, under Rosetta, or set `USE_BAZEL_VERSION=4.2.4`:
        Bazel has Apple silicon binaries only from 4.1.
      category: version
      when: {shows: 'bazel-[0-3]\.[\d.]+-darwin-arm64|bazel-4\.0\.0-darwin-arm64'}
    - id: full-version
      text: >-
        Write an existing release, in all three parts (`7.6.1`), in `.bazelversion` or
        `USE_BAZEL_VERSION`.
      category: version
  examples:
    - 'could not download Bazel: HTTP GET https://releases.example/3.7.2/release/bazel-3.7.2-darwin-arm64 failed with error 404'
