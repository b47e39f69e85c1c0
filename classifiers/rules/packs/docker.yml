# Docker and Podman.

- id: docker.no-daemon
  kind: missing-dependency
  owner: environment
  match: 'Cannot connect to the Docker daemon|error during connect: |Could not find a valid Docker environment|failed to connect to the docker API'
  title: The Docker daemon isn't running or can't be reached
  fixes:
    - id: start
      text: >-
        Start it, with `sudo systemctl start docker` or by opening Docker Desktop. If it runs, check
        `DOCKER_HOST` and `docker context ls`.
  examples:
    - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'

- id: docker.socket-permission
  kind: filesystem
  owner: environment
  match: 'permission denied while trying to connect to the [Dd]ocker'
  title: This user may not use the Docker daemon
  fixes:
    - id: group
      text: >-
        Run `sudo usermod -aG docker "$USER"`, and log in again. That group has root's powers;
        rootless Docker is the alternative.
  examples:
    - 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'

- id: docker.no-image
  kind: dependency-resolution
  match:
    - 'manifest for (?P<image>\S+) not found'
    - 'failed to resolve source metadata for (?P<image>\S+): .*not found|: manifest unknown'
  subject: image
  title: The image or tag doesn't exist
  explain: The registry has no `{image}`.
  fixes:
    - id: temurin
      text: >-
        The `openjdk` and `java` images are retired: use `eclipse-temurin` with the same Java
        version.
      when: {name: {image: '(?:\S*library/)?(?:openjdk|java):.*'}}
      category: version
    - id: bitnami
      text: >-
        Bitnami withdrew its versioned images in 2025. The old tags are under `bitnamilegacy/`,
        without updates.
      when: {name: {image: '(?:\S*/)?bitnami/.*'}}
  examples:
    - 'Error response from daemon: manifest for acme/builder:1.2 not found: manifest unknown'

- id: docker.pull-denied
  kind: network
  match: 'pull access denied|requested access to the resource is denied|unauthorized: authentication required|no basic auth credentials'
  title: The registry refused the image
  explain: >-
    Registries answer so for a private image, for a wrong name, and for one that was meant to be
    built locally.
  fixes:
    - id: build-first
      text: If the project builds that image itself, build it first, under exactly that name.
      guess: true
    - id: login
      text: For a private image, run `docker login` for its registry.
      guess: true
  examples:
    - "pull access denied for acme/builder, repository does not exist or may require 'docker login'"

- id: docker.rate-limit
  kind: network
  owner: environment
  match: 'toomanyrequests: |reached your (?:unauthenticated )?pull rate limit'
  title: The registry's limit on pulls was reached
  fixes:
    - id: login
      text: Run `docker login`, which raises the limit, or use a registry mirror, or wait.
  examples:
    - 'toomanyrequests: You have reached your pull rate limit.'

- id: docker.platform
  kind: platform
  match: 'no matching manifest for \S+ in the manifest list|no match for platform in manifest|image operating system "\w+" cannot be used on this platform'
  title: The image isn't published for this platform
  fixes:
    - id: linux-containers
      text: >-
        Docker Desktop is set to Windows containers: choose "Switch to Linux containers" in its
        menu.
      when: {shows: 'manifest for windows/|operating system "linux" cannot'}
    - id: emulate
      text: >-
        Run the x86-64 image under emulation: pass `--platform linux/amd64`, or set `platform:
        linux/amd64` in the Compose file.
      when: {shows: 'linux/arm64|aarch64|(?i:apple silicon|\bM[1-5]\b)'}
  examples:
    - 'no matching manifest for linux/arm64/v8 in the manifest list entries'

- id: docker.copy-missing
  kind: build-config
  match:
    - '(?:COPY|ADD) failed: |failed to (?:compute cache key|calculate checksum).*(?:not found|no such file)'
    - 'failed to (?:compute cache key|calculate checksum).*"/?(?P<path>[\w./*-]+)":? not found'
  unless: 'failed to GET'
  title: A file to copy isn't in the build context
  explain: >-
    Docker found no `{path}` in the folder that is the last argument of `docker build`, or
    `.dockerignore` hides it.
  fixes:
    - id: build-first
      text: >-
        `{path}` is a build's output, which this Dockerfile only copies: build the project first,
        then the image.
      when: {name: {path: '(?:target|dist|build|out|bin)(?:/.*)?|.*\.[jw]ar'}}
    - id: context
      text: >-
        Build from the repository's root, with `.` as the context, and name the Dockerfile with
        `-f`.
      step: []
      guess: true
  examples:
    - 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref abc::def: "/dist": not found'
  counter_examples:
    - 'ADD failed: failed to GET https://downloads.example.org/kit.tar.gz with status 404 Not Found'

- id: docker.no-dockerfile
  kind: build-config
  match: 'failed to read dockerfile|unable to evaluate symlinks in Dockerfile path|Cannot locate specified Dockerfile|the Dockerfile \(\S+\) cannot be empty'
  title: Docker found no usable Dockerfile
  fixes:
    - id: folder
      text: >-
        Run the build in the folder that holds `Dockerfile`, spelled exactly so, or name the file
        with `-f`.
      step: []
      guess: true
  examples:
    - 'ERROR: failed to solve: failed to read dockerfile: open Dockerfile: no such file or directory'

- id: docker.needs-buildkit
  kind: version-mismatch
  owner: environment
  match: 'option requires BuildKit|Unknown flag: (?:mount|chmod|link)|the buildx component is missing|failed to parse platform : ""'
  title: The Dockerfile needs BuildKit
  fixes:
    - id: buildx
      text: >-
        Install the buildx plugin: `docker-buildx-plugin` from Docker's packages, or your
        distribution's `docker-buildx`.
      when: {shows: 'buildx component is missing'}
      category: install
    - id: buildkit
      text: Build with {'DOCKER_BUILDKIT=1'|env}, which is the default from Docker 23 on.
      action: {env: {DOCKER_BUILDKIT: '1'}}
  examples:
    - 'the --mount option requires BuildKit. Refer to the documentation to learn how to build images with BuildKit enabled'

- id: docker.driver
  kind: build-config
  match: '(?:Multi-platform build|Cache export) is not supported for the docker driver|ultiple platforms feature is currently not supported for docker driver'
  title: The default builder can't do this
  fixes:
    - id: builder
      text: >-
        Create one that can, with `docker buildx create --use`, or turn on the containerd image
        store. In GitHub Actions, add `docker/setup-buildx-action`.
  examples:
    - 'ERROR: Multi-platform build is not supported for the docker driver.'

- id: docker.reference
  kind: build-config
  match: 'invalid reference format|base name \(\S+\) should not be blank'
  title: An image name is malformed
  fixes:
    - id: lower-case
      text: >-
        Write the image's name in lower case. In CI it often comes from the repository's or owner's
        name, which may have capitals.
      when: {shows: 'must be lowercase'}
    - id: global-arg
      text: >-
        Declare the variable with `ARG` above the first `FROM`, and give it a default or a
        `--build-arg`.
      when: {shows: 'should not be blank'}
    - id: empty-variable
      text: 'A variable in the name or tag may be empty: print the command to see.'
      guess: true
  examples:
    - 'invalid reference format: repository name must be lowercase'

- id: docker.id-taken
  kind: build-config
  match: 'groupadd: GID .\d+. already exists|useradd: UID \d+ is not unique|add(?:group|user): (?:[gu]id .\d+. in use|The [GU]ID .\d+. is already in use)'
  title: The image already has a user or group with that id
  fixes:
    - id: ubuntu-user
      text: >-
        Ubuntu's images have a user `ubuntu` with id 1000 from 24.04 on: put `RUN userdel -r ubuntu`
        before that step.
      when: {shows: 'ID .?1000\b', os: ubuntu}
      category: patch
    - id: allow-duplicate
      text: Add `-o` to that `groupadd` or `useradd`, which allows an id that is in use.
      when: {shows: 'groupadd:|useradd:'}
      category: patch
  examples:
    - "groupadd: GID '1000' already exists"

- id: docker.mount
  kind: filesystem
  match: 'error while creating mount source path|Mounts denied: |bind source path does not exist'
  title: Docker can't mount a folder of the host
  fixes:
    - id: share
      text: Add the folder in Docker Desktop, under Settings, Resources, File sharing.
      when: {shows: 'Mounts denied'}
    - id: restart
      text: 'Docker Desktop has lost its mount of the drive: restart it.'
      when: {shows: 'mkdir /(?:host_mnt|run/desktop)\S*: file exists'}
    - id: create
      text: "Create that folder on the host first: `--mount` and Compose's long form don't."
      when: {shows: 'bind source path does not exist'}
  examples:
    - "docker: Error response from daemon: error while creating mount source path '/host_mnt/c/app': mkdir /host_mnt/c: file exists."

- id: docker.credential-helper
  kind: missing-dependency
  owner: environment
  match: 'docker-credential-[\w.]+.?: executable file not found|error getting credentials - err'
  title: Docker's credential helper is missing or fails
  fixes:
    - id: creds-store
      text: >-
        Remove the `credsStore` line from `~/.docker/config.json`, or install the helper that it
        names.
  examples:
    - 'error getting credentials - err: exit status 1, out: ``'

- id: docker.entrypoint
  kind: load-error
  match: 'exec (?:user process caused:? "?|/\S+ )no such file or directory'
  title: The container's program can't be started
  explain: If the file is in the image, its interpreter or loader isn't.
  fixes:
    - id: line-endings
      text: >-
        The script most likely has Windows line endings: run `git config --global core.autocrlf
        input`, clone again, and rebuild the image.
      when: {shows: 'exec /\S+\.sh\b|(?i:entrypoint)\S*\.sh'}
    - id: static
      text: >-
        The binary needs glibc, which Alpine and `scratch` lack: build it with `CGO_ENABLED=0`.
      when: {tool: go}
    - id: interpreter
      text: >-
        Alpine has neither Bash nor glibc: a program that needs them needs a Debian-based image.
      guess: true
  examples:
    - 'exec /app/entrypoint.sh: no such file or directory'

- id: docker.plugin-missing
  kind: missing-dependency
  owner: environment
  match:
    - "docker: ['‘](?P<name>compose|buildx)['’] is not a docker command"
    - 'docker: unknown command: docker (?P<name>compose|buildx)'
  subject: name
  title: A Docker plugin isn't installed
  fixes:
    - id: install
      text: >-
        Install `docker-{name}-plugin` from Docker's packages, or your distribution's package for
        `{name}`.
      category: install
  examples:
    - "docker: 'compose' is not a docker command."
    - 'docker: unknown command: docker compose'

- id: docker.old-compose
  kind: version-mismatch
  match:
    - 'Unsupported config option for (?:services|networks|volumes)|Version in ["“”]\S+ is unsupported\. You might be seeing|does not match any of the regexes: .\^x-'
    - 'Not supported URL scheme http\+docker|KeyError: .ContainerConfig'
    - 'services\.\S+ Additional property \w+ is not allowed'
  title: This Docker Compose can't handle the file or this Docker
  fixes:
    - id: compose-plugin
      text: >-
        Install a current Compose plugin, and run `docker compose`, with a space, rather than the
        old `docker-compose`.
      category: version
  examples:
    - "Unsupported config option for services: 'web'"
    - "KeyError: 'ContainerConfig'"
    - 'services.web Additional property develop is not allowed'

- id: docker.env-file
  kind: build-config
  match: 'env file \S+ not found|Couldn.t find env file|required variable \w+ is missing a value'
  title: Compose lacks settings that you are meant to supply
  fixes:
    - id: env-file
      text: >-
        Create the `.env` file, usually by copying the project's `.env.example`, and fill in its
        values.
  examples:
    - 'env file /app/.env not found: stat /app/.env: no such file or directory'

- id: docker.no-gpu-runtime
  kind: missing-dependency
  owner: environment
  match: 'could not select device driver "\w*" with capabilities|(?i:unknown or invalid runtime name): nvidia'
  title: Docker has no GPU runtime
  fixes:
    - id: toolkit
      text: >-
        Install the NVIDIA Container Toolkit, run `sudo nvidia-ctk runtime configure
        --runtime=docker`, and restart Docker.
      category: install
    - id: no-gpu
      text: >-
        Without an NVIDIA GPU, use the project's CPU set-up, or drop `--gpus` and the `devices`
        reservation.
      step: []
  examples:
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'

- id: docker.build-cache
  kind: tool-crash
  owner: environment
  match: 'unlazy requires an applier|parent snapshot \S+ does not exist|failed to load cache key: content digest'
  title: Docker's build cache is damaged
  fixes:
    - id: prune
      text: Run `docker builder prune`, and build again.
      category: clean
  examples:
    - 'ERROR: failed to solve: failed to prepare extraction snapshot: parent snapshot sha256:0a1b does not exist: not found'

- id: docker.api-version
  kind: version-mismatch
  match:
    - 'client version [\d.]+ is too (?:old|new)\. M\w+ supported API version'
    - 'is too new\. Maximum supported API version is (?P<daemon_version>[\d.]*\d)'
  title: A client and the Docker daemon share no API version
  fixes:
    - id: testcontainers
      text: >-
        Docker 29 dropped old API versions: upgrade Testcontainers for Java to 1.21.4 or 2.0.2, or
        later.
      when: {shows: '(?i)testcontainers'}
      category: version
    - id: newer-client
      text: >-
        Upgrade the tool that talks to Docker, which has its own client inside. Until then, set
        `"min-api-version": "1.24"` in Docker's `daemon.json`, and restart Docker.
      when: {shows: 'is too old'}
      category: version
    - id: older-api
      text: >-
        Make the client use the daemon's version: run it with
        {'DOCKER_API_VERSION={daemon_version}'|env}.
  examples:
    - 'Error response from daemon: client version 1.32 is too old. Minimum supported API version is 1.44, please upgrade your client'
    - 'Error response from daemon: client version 1.44 is too new. Maximum supported API version is 1.41'

- id: docker.emulation
  kind: platform
  match: 'qemu: uncaught target signal'
  title: A program crashed under QEMU's emulation
  fixes:
    - id: native
      text: >-
        Build on a machine of the image's own architecture, or cross-compile in a stage that starts
        with `FROM --platform=$BUILDPLATFORM`.
      step: []
    - id: rosetta
      text: In Docker Desktop's settings, turn on "Use Rosetta for x86_64/amd64 emulation".
      when: {os: macos}
  examples:
    - 'qemu: uncaught target signal 11 (Segmentation fault) - core dumped'

- id: docker.short-name
  kind: build-config
  match: 'did not resolve to an alias and no unqualified-search registries'
  title: Podman doesn't know which registry a short image name means
  fixes:
    - id: full-name
      text: >-
        Write the name with its registry, or list one under `unqualified-search-registries` in
        `/etc/containers/registries.conf`.
  examples:
    - 'Error: short-name "acme/builder" did not resolve to an alias and no unqualified-search registries are defined in "/etc/containers/registries.conf"'

- id: docker.no-tty
  kind: build-config
  match: 'the input device is not a TTY'
  title: Docker was asked for a terminal where there is none
  fixes:
    - id: no-tty
      text: >-
        Take `-t` out of the `docker run` or `docker exec` command, so that `-it` becomes `-i`. With
        Compose, add `-T`.
      step: []
      category: patch
  examples:
    - 'the input device is not a TTY'

- id: docker.old-seccomp
  kind: version-mismatch
  owner: environment
  match: 'E: Problem executing scripts APT::Update::Post-Invoke .rm -f /var/cache/apt/archives'
  title: This Docker is too old for the image
  explain: Before 20.10.10 it blocks `clone3`, which Ubuntu 22.04, Debian 12 and later use.
  fixes:
    - id: upgrade-docker
      text: Upgrade Docker, or use an image that is based on Debian 11 or Ubuntu 20.04.
      category: version
  examples:
    - "E: Problem executing scripts APT::Update::Post-Invoke 'rm -f /var/cache/apt/archives/*.deb /var/cache/apt/archives/partial/*.deb /var/cache/apt/*.bin || true'"

- id: docker.syntax
  role: generic
  kind: build-config
  match: '[Dd]ockerfile parse error'
  examples:
    - 'ERROR: failed to solve: dockerfile parse error on line 7: unknown instruction: apt-get'

- id: docker.daemon-error
  role: generic
  match: 'Error response from daemon: |OCI runtime create failed'
  examples:
    - 'docker: Error response from daemon: network backend not found.'

- id: docker.failed
  role: wrapper
  match: 'did not complete successfully: exit code|returned a non-zero code: \d+|executor failed running \[|Service .\S+ failed to build|Error: building at STEP|ERROR \[[\w -]*\d+/\d+\] |Error removing intermediate container'
  unless: 'code: 137'
  examples:
    - 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 2'
  counter_examples:
    - "The command '/bin/sh -c make' returned a non-zero code: 137"
