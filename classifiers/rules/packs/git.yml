# git, as builds and package managers run it.

- id: git.https-credentials
  kind: network
  match: 'could not read (?:Username|Password) for|fatal: Authentication failed for|Support for password authentication was removed|HTTP Basic: Access denied|remote: Invalid username or (?:password|token)'
  title: git was asked to log in for a repository
  explain: >-
    The repository is private, or it was renamed or deleted, which hosts answer with a login prompt
    too.
  fixes:
    - id: token
      text: >-
        The host takes no account passwords: give an access token as the password. For GitHub, `gh
        auth login` sets git up.
      when:
        shows: 'password authentication was removed|Invalid username or (?:password|token)|HTTP Basic: Access denied'
    - id: goprivate
      text: >-
        For a private module, name its host in `GOPRIVATE`, and put a token for it in `~/.netrc`.
      when: {tool: go}
      guess: true
    - id: credentials
      text: >-
        For a private repository, give git a token where the build runs: CI jobs and containers
        don't inherit yours.
      guess: true
  examples:
    - "fatal: could not read Username for 'https://git.example': terminal prompts disabled"

- id: git.ssh-key
  kind: network
  match:
    - 'Permission denied \(publickey'
    - 'git@(?P<server>[\w.-]+): Permission denied \(publickey'
  title: git has no SSH key that the server accepts
  explain: Fetching over SSH needs a key, even for a public repository.
  fixes:
    - id: https
      text: >-
        A public repository needs no key over HTTPS: run `git config --global
        url."https://{server}/".insteadOf "git@{server}:"`, and try again.
    - id: forward-agent
      text: >-
        For a private repository, pass your key with `docker build --ssh default`, and start the
        step with `RUN --mount=type=ssh`.
      when: {tool: docker}
  examples:
    - 'git@git.example: Permission denied (publickey).'

- id: git.host-key
  kind: network
  match: 'Host key verification failed'
  title: SSH doesn't know the git server's host key
  fixes:
    - id: known-hosts
      text: >-
        Connect to the host once with `ssh -T`, and accept its key after comparing it with the
        published one. In CI or a Dockerfile, add that key to `~/.ssh/known_hosts`.
      step: []
    - id: https
      text: For a public repository, use its `https://` URL, which needs no SSH.
  examples:
    - 'Host key verification failed.'

- id: git.unauthenticated-protocol
  kind: network
  match: 'The unauthenticated git protocol on port 9418 is no longer supported|fatal: unable to connect to [\w.-]+:$'
  title: The server doesn't answer on `git://` URLs
  explain: GitHub turned that protocol off in 2022, and many firewalls block it.
  fixes:
    - id: https
      text: >-
        Run `git config --global url."https://".insteadOf git://`, or change the URL to `https://`
        in the manifest, lock file or `.gitmodules`.
  examples:
    - 'The unauthenticated git protocol on port 9418 is no longer supported.'

- id: git.no-repository
  kind: network
  match: '(?:remote|ERROR): Repository not found|fatal: repository \S+ (?:not found|does not exist)|does not appear to be a git repository'
  title: A git repository wasn't found
  explain: Its URL is wrong, it has moved, or it is private and these credentials can't see it.
  fixes:
    - id: sync
      text: >-
        If a submodule has moved, run `git submodule sync --recursive` after updating the checkout.
      when: {shows: '(?i)submodule'}
      category: submodules
      guess: true
  examples:
    - "fatal: repository 'https://git.example/acme/kit.git/' not found"

- id: git.missing-revision
  kind: network
  match:
    - 'couldn.t find remote ref (?P<ref>\S+)'
    - 'Remote branch (?P<ref>\S+) not found in upstream'
    - 'pathspec \W?(?P<ref>[\w./-]+)\W? did not match any file\(s\) known to git'
    - 'fatal: (?:reference is not a tree|Could not parse object|remote error: upload-pack: not our ref)|Unable to find current revision in submodule path|does not allow request for unadvertised object|but it did not contain \S+ Direct fetching'
  subject: ref
  title: git can't find a branch, tag or commit
  explain: The repository that git asked doesn't have `{ref}`.
  fixes:
    - id: main
      text: >-
        The repository has most likely renamed `master` to `main`: change the branch where the build
        names it.
      when: {name: {ref: '(?:refs/heads/)?master'}}
      category: patch
    - id: sync
      text: >-
        The submodule's address may have changed: run `git submodule sync --recursive && git
        submodule update --init --recursive`, without `--depth`.
      when: {shows: '(?i)in submodule path'}
      category: submodules
    - id: unshallow
      text: 'A shallow clone lacks older commits and tags: run `git fetch --unshallow --tags`.'
      when: {shows: '--depth|fetch-depth|shallow'}
      guess: true
  examples:
    - "fatal: couldn't find remote ref refs/heads/master"
    - 'fatal: Remote branch v2.1 not found in upstream origin'
    - "error: pathspec 'v2.1' did not match any file(s) known to git"
    - 'fatal: reference is not a tree: 0a1b2c3d4e5f'

- id: git.transfer-cut
  kind: network
  owner: environment
  match: 'error: RPC failed|fatal: early EOF|fatal: [Tt]he remote end hung up unexpectedly|unexpected disconnect while reading sideband packet'
  title: A git transfer was cut off
  fixes:
    - id: http1
      text: Run `git config --global http.version HTTP/1.1`, and try again.
      when: {shows: 'HTTP/2 stream|curl (?:92|16) '}
    - id: shallow
      text: >-
        Transfer less at once: clone with `--depth 1`, then run `git fetch --unshallow` if the build
        needs the history.
      when: {shows: 'early EOF|RPC failed'}
  examples:
    - 'error: RPC failed; curl 92 HTTP/2 stream 0 was not closed cleanly: CANCEL (err 8)'

- id: git.dubious-ownership
  kind: filesystem
  match:
    - 'detected dubious ownership in repository|fatal: unsafe repository'
    - 'detected dubious ownership in repository at \W(?P<path>[^'']+)'
    - 'fatal: unsafe repository \(\W(?P<path>[^'']+)'
  title: git refuses a checkout that another user owns
  explain: This is common in containers, on mounted drives and under `sudo`.
  fixes:
    - id: safe-directory
      text: >-
        If you trust the checkout, run `git config --global --add safe.directory "$PWD"` in its top
        folder, as the user who builds.
      when: {name: {path: '.*/(?:home|Users)/.*'}}
      step: 'safe.directory'
    - id: safe-directory
      text: >-
        If you trust the checkout, run `git config --global --add safe.directory {path}` as the user
        who builds.
    - id: as-owner
      text: Build as the checkout's owner, without `sudo`.
      guess: true
  examples:
    - "fatal: detected dubious ownership in repository at '/src'"
    - "fatal: unsafe repository ('/src' is owned by someone else)"

- id: git.not-a-checkout
  role: generic
  kind: build-config
  match: 'fatal: [Nn]ot a git repository|fatal: No names found, cannot describe anything|fatal: No tags can describe'
  title: The build expects a git checkout with its tags
  explain: Many builds print this and carry on, so it matters only if nothing else failed.
  fixes:
    - id: uv-cache
      text: "The checkout in uv's cache is damaged: run `uv cache clean`."
      when: {shows: 'git-v0[/\\]'}
      category: clean
    - id: clone
      text: >-
        Build from `git clone --recursive` rather than a downloaded archive or a copy without
        `.git`, and fetch the tags with `git fetch --tags`.
      guess: true
  examples:
    - 'fatal: not a git repository (or any of the parent directories): .git'

- id: git.submodule-url
  kind: build-config
  match:
    - '(?i:no url (?:found|configured) for submodule)(?: path)? .|no submodule mapping found in \.gitmodules'
    - '(?i:no url found for submodule path) \W(?P<path>[\w./-]+)'
    - 'no submodule mapping found in \.gitmodules for path \W(?P<path>[\w./-]+)'
  title: A submodule has no entry in `.gitmodules`
  explain: >-
    The repository records a submodule's commit but not its URL, so nobody can clone it recursively.
  fixes:
    - id: remove-link
      text: >-
        In that repository, remove the stray link with `git rm --cached {path}`, or give it an entry
        in `.gitmodules`. Until that is committed, use a commit from before it appeared.
      category: patch
  examples:
    - "fatal: No url found for submodule path 'extern/kit' in .gitmodules"
    - "fatal: no submodule mapping found in .gitmodules for path 'extern/kit'"

- id: git.lfs
  kind: network
  match: '[Ss]mudge error|smudge filter lfs failed|This repository (?:is over its data quota|exceeded its LFS budget)'
  title: Git LFS files could not be downloaded
  fixes:
    - id: skip
      text: "If the build doesn't need them, skip them: fetch with {'GIT_LFS_SKIP_SMUDGE=1'|env}."
      action: {env: {GIT_LFS_SKIP_SMUDGE: '1'}}
    - id: uv-lfs
      text: >-
        uv fetches LFS files only with `UV_GIT_LFS=1`. Set that, and run `uv cache clean`, since the
        cached checkout lacks them.
      when: {tool: uv}
  examples:
    - 'Error downloading object: assets/logo.png (ab12cd3): Smudge error: Error downloading assets/logo.png'

- id: git.invalid-path
  kind: filesystem
  owner: project
  match: 'error: invalid path .\S'
  title: The repository has a file name that Windows forbids
  fixes:
    - id: wsl
      text: >-
        Clone it under WSL. The project needs to rename the file: no `:`, `?` or `*`, and no names
        such as `aux` or `con`.
  examples:
    - "error: invalid path 'src/aux.c'"

- id: git.destination-exists
  kind: filesystem
  match:
    - 'fatal: destination path .* already exists and is not an empty directory'
    - 'fatal: destination path \W(?P<path>[\w./-]+)\W already exists and is not an empty directory'
  title: git won't clone into a folder that holds files
  fixes:
    - id: remove
      text: 'An earlier attempt left `{path}` behind: move it away, and run the step again.'
      category: clean
  examples:
    - "fatal: destination path 'extern/kit' already exists and is not an empty directory."

- id: git.patch-failed
  kind: build-config
  match: 'error: patch failed: |patch does not apply|Hunk #\d+ FAILED|\d+ out of \d+ hunks? FAILED'
  title: A patch no longer applies
  explain: >-
    The source isn't the version that the patch was written for, was already patched, or has other
    line endings.
  fixes:
    - id: line-endings
      text: >-
        Check out without line-ending conversion: `git config --global core.autocrlf false`, then
        clone again.
      when: {os: windows}
    - id: already-patched
      text: 'The source was patched by an earlier run: delete the unpacked copy, and build again.'
      when: {shows: 'Reversed \(or previously applied\) patch'}
      category: clean
    - id: fresh-source
      text: >-
        Delete the unpacked source, and build again with the version of it that the project pins.
      category: clean
      guess: true
  examples:
    - 'Hunk #1 FAILED at 42.'

- id: git.no-identity
  kind: build-config
  match: 'fatal: (?:unable to auto-detect email address|empty ident name)'
  title: The build makes a commit, and git doesn't know who you are
  explain: Builds do that when they apply patches with `git am`.
  fixes:
    - id: identity
      text: >-
        Give git any identity: `git config --global user.name builder && git config --global
        user.email builder@example.org`.
  examples:
    - "fatal: unable to auto-detect email address (got 'root@builder.(none)')"

- id: git.file-transport
  kind: version-mismatch
  match: 'fatal: transport .file. not allowed'
  title: git won't clone a submodule from a local path
  explain: It has refused that since 2.38.1.
  fixes:
    - id: allow
      text: >-
        If you trust the repository, put `-c protocol.file.allow=always` right after `git` in that
        command.
      step: []
  examples:
    - "fatal: transport 'file' not allowed"

- id: git.no-lfs
  kind: missing-dependency
  owner: environment
  match: 'git: .lfs. is not a git command'
  title: Git LFS isn't installed
  fixes:
    - id: install
      text: Install it with {'git-lfs'|install}, then run `git lfs install && git lfs pull`.
      action: {packages: git-lfs}
  examples:
    - "git: 'lfs' is not a git command. See 'git --help'."

- id: git.broken-submodule
  kind: filesystem
  match: 'fatal: Needed a single revision'
  near: 'Unable to find current revision in submodule path \W(?P<path>[\w./-]+)'
  title: A submodule's checkout is incomplete
  fixes:
    - id: clone-again
      text: >-
        An interrupted clone leaves it so. Delete `{path}` and its folder under `.git/modules`, then
        update the submodules again.
      category: clean
  examples:
    - |
      fatal: Needed a single revision
      Unable to find current revision in submodule path 'extern/kit'

- id: git.failed
  role: wrapper
  match: 'Git operation failed|fatal: Could not read from remote repository|Please make sure you have the correct access rights|fatal: clone of \S+ into submodule path|Failed to clone .\S+\. Retry scheduled|An unknown git error occurred|failed to (?:clone|fetch) into:'
  examples:
    - 'fatal: Could not read from remote repository.'

- id: git.fatal
  role: generic
  kind: network
  match: 'fatal: unable to access'
  examples:
    - "fatal: unable to access 'https://git.example/acme/kit/': Empty reply from server"
