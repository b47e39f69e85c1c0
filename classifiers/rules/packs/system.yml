# The machine itself: memory, disk, limits and files.

- id: system.compiler-killed
  kind: resources
  owner: environment
  match: '\(signal: 9, SIGKILL: kill\)|(?:compile|link|gcc|g\+\+): signal: killed'
  title: The compiler was killed, most likely for lack of memory
  explain: The system kills a process when memory runs out.
  fixes:
    - id: fewer-jobs
      text: 'Run fewer jobs at once: `go build -p 1`.'
      when: {tool: go}
    - id: fewer-jobs
      text: "Run one job at a time: build with {'CARGO_BUILD_JOBS=1'|env}."
      when: {tool: cargo}
      action: {env: {CARGO_BUILD_JOBS: '1'}}
    - id: memory
      text: 'Add swap, or give the VM, container or WSL more memory: one job can need 2 GB or more.'
  examples:
    - "process didn't exit successfully: `rustc --crate-name app src/main.rs` (signal: 9, SIGKILL: kill)"
    - 'example.com/kit: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed'

- id: system.out-of-memory
  kind: resources
  match:
    - 'memory allocation of \d+ bytes failed'
    - 'fatal error: (?:runtime: )?(?:out of memory|cannot allocate memory)|(?:\[Errno 12\]|fork:) Cannot allocate memory|Cannot allocate memory \(os error 12'
    - 'There is insufficient memory for the Java Runtime|The paging file is too small|^MemoryError\b'
  title: The build ran out of memory
  fixes:
    - id: fewer-jobs
      text: 'Build with `-j1`: each parallel job needs memory of its own.'
      when: {tool: [make, ninja, cmake]}
      tried: '-j ?1\b'
      action: {flags: '-j1'}
    - id: fewer-jobs
      text: 'Build with `--jobs=2`: each parallel job needs memory of its own.'
      when: {tool: bazel}
      action: quoted
    - id: fewer-jobs
      text: "Run one job at a time: build with {'CARGO_BUILD_JOBS=1'|env}."
      when: {tool: cargo}
      action: quoted
    - id: no-cache
      text: "Install with `--no-cache-dir`: pip's cache holds a whole wheel in memory."
      when: {tool: pip, shows: '^MemoryError'}
      action: quoted
    - id: paging-file
      text: >-
        Enlarge Windows' paging file, or let the system manage it, under Advanced system settings,
        Performance, Virtual memory.
      when: {shows: 'The paging file is too small'}
    - id: memory
      text: Add swap, or give the VM or container more memory.
      guess: true
  examples:
    - 'memory allocation of 1048576 bytes failed'
    - 'OSError: [Errno 12] Cannot allocate memory'
    - '# There is insufficient memory for the Java Runtime Environment to continue.'

- id: system.allocator-refused
  role: decoy
  match: 'memory allocation of \d+ bytes failed'
  near: '<jemalloc>: Unsupported system page size'
  examples:
    - |
      <jemalloc>: Unsupported system page size
      memory allocation of 5 bytes failed

- id: system.killed
  kind: resources
  owner: environment
  match: '(?:^|ERR! +|error +)Killed(?:: 9)?$|: line \d+: +\d+ Killed\b|\*\*\* \[[^\]]+\] (?:Killed|Error 137)|(?:exit code:?|non-zero code:|exit status|exit value) 137\b|OOMKilled|Out of memory: Kill(?:ed)? process'
  title: A build step was killed, most likely for lack of memory
  fixes:
    - id: no-cache
      text: "Install with `--no-cache-dir`: pip's cache holds a whole wheel in memory."
      when: {tool: pip}
      action: quoted
    - id: fewer-jobs
      text: 'Build with `-j1`: each parallel job can take 2 GB or more.'
      when: {tool: [make, ninja]}
      tried: '-j ?1\b'
      action: {flags: '-j1'}
    - id: memory
      text: >-
        Give Docker more memory: in Docker Desktop under Settings, Resources, or with `memory=` in
        `.wslconfig`. On a small server, add swap.
      when: {tool: docker}
    - id: memory
      text: Add swap, or give the machine or VM more memory.
      when: {not_tool: docker}
  examples:
    - 'make[2]: *** [src/parser.o] Killed'
    - "The command '/bin/sh -c npm run build' returned a non-zero code: 137"

- id: system.disk-full
  kind: resources
  owner: environment
  match: '(?i:no space left on device)|Disk quota exceeded|There is not enough space on the disk|You don.t have enough free space in|code ENOSPC'
  unless: 'inotify|file watchers'
  title: The disk is full
  explain: It may be the temporary folder or a cache, on a smaller file system than the project's.
  fixes:
    - id: tmpdir
      text: >-
        Temporary files often go to a small disk, even when the main one has room: run `mkdir -p
        ~/tmp && export TMPDIR=~/tmp`, and try again.
      when: {shows: '/tmp/|Could not install packages due to', not_tool: [docker, msvc, bazel]}
    - id: prune
      text: >-
        Reclaim Docker's space with `docker system prune` (it deletes stopped containers and the
        build cache), or enlarge Docker Desktop's disk.
      when: {tool: docker}
      category: clean
    - id: output-root
      text: >-
        Bazel writes under your home folder, wherever the project is. Move that to a larger disk
        with `startup --output_user_root=DIR` in `.bazelrc`.
      when: {tool: bazel}
    - id: uv-cache
      text: Shrink uv's cache with `uv cache prune`, or move it with `UV_CACHE_DIR`.
      when: {tool: uv}
      category: clean
    - id: boot
      text: '`/boot` is full of old kernels: remove them with `sudo apt autoremove --purge`.'
      when: {shows: 'update-initramfs|mkinitramfs'}
      category: clean
  examples:
    - 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
  counter_examples:
    - 'inotify_add_watch failed: No space left on device'

- id: system.open-files
  kind: resources
  match: 'Too many open files|EMFILE: too many open files'
  title: The limit on open files was reached
  fixes:
    - id: ulimit
      text: 'Raise it in the shell that runs the build: `ulimit -n 8192`.'
      when: {not_tool: docker}
    - id: ulimit
      text: 'Raise it for the container: pass `--ulimit nofile=8192:8192` to Docker.'
      when: {tool: docker}
  examples:
    - 'Caused by: Too many open files (os error 24)'

- id: system.file-watchers
  kind: resources
  owner: environment
  match: 'System limit for number of file watchers reached|inotify watch limit reached'
  title: The limit on watched files was reached
  fixes:
    - id: sysctl
      text: >-
        Run `sudo sysctl fs.inotify.max_user_watches=524288`, and put the setting in
        `/etc/sysctl.conf` to keep it.
  examples:
    - "Error: ENOSPC: System limit for number of file watchers reached, watch '/app/src'"

- id: system.process-limit
  kind: resources
  owner: environment
  match:
    - 'fork: (?:retry: )?Resource temporarily unavailable|failed to create new OS thread|unable to create (?:new )?native thread|RuntimeError: can.t start new thread|pthread_create failed'
    - 'fatal error: newosproc'
  title: No more processes or threads could be started
  fixes:
    - id: upgrade-docker
      text: >-
        Docker before 20.10.10 blocks the `clone3` call that newer images use for threads: upgrade
        Docker.
      when: {tool: docker}
      category: version
    - id: fewer-jobs
      text: >-
        Build with fewer parallel jobs (a bare `-j` means no limit), or raise the limit with `ulimit
        -u 4096`.
      when: {not_tool: docker}
  examples:
    - 'runtime: failed to create new OS thread (have 2 already; errno=11)'
    - 'fatal error: newosproc'

- id: system.command-too-long
  kind: resources
  match: 'Argument list too long|The command line is too long|The input line is too long|CreateProcess error=206'
  title: A command line is longer than the system allows
  fixes:
    - id: response-file
      text: >-
        Configure with `-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON`, so that long lists are passed in a
        file.
      when: {tool: ninja, not_tool: [apt, bazel]}
      action: quoted
    - id: short-path
      text: Build in a folder with a short path, such as `C:\b`, which shortens every argument.
      when: {os: windows}
    - id: fresh-prompt
      text: >-
        Open a new prompt, and run `vcvarsall.bat` only once in it: each run makes `PATH` longer,
        until `cmd` can't hold it.
      when: {shows: 'The input line is too long'}
  examples:
    - 'make[1]: execvp: /bin/sh: Argument list too long'

- id: system.job-timeout
  kind: resources
  match: 'has exceeded the maximum execution time of|The job exceeded the maximum time limit|No output has been received in the last|Too long with no output|Job failed: execution took longer than'
  title: The CI job ran out of time
  examples:
    - 'The job exceeded the maximum time limit for jobs, and has been terminated.'

- id: system.permission-denied
  kind: filesystem
  match:
    - 'failed to create directory \W(?P<cache>/(?:nonexistent/|root/)?\.cache)/.*Permission denied \(os error 13\)'
    - 'Permission denied \(os error 13\)|PermissionError: \[Errno 13\]|\[Errno 13\] Permission denied|Operation not permitted \(os error 1\)|\[Errno 1\] Operation not permitted'
    - '(?:mkdir|cp|mv|rm|ln|touch|install|chmod|chown|tar|ld|error): [^:]*(?:[Cc]annot|can.t|failed to|could not|unable to|changing) .*: (?:Permission denied|Operation not permitted)'
    - '\(Permission denied\)|java\.nio\.file\.AccessDeniedException|(?:open|mkdir) /\S+: permission denied|Permission denied @ \w+|fatal error: opening dependency file .*Permission denied'
    - 'Cannot update time stamp of directory|error: could not (?:create|delete) .*: Permission denied'
    - '(?:cannot (?:create (?:regular file|directory)|remove|touch)|Permission denied:) \W(?P<path>[\w./+-]+)\W(?:: Permission denied|$)'
  title: The build may not write or read a file
  explain: >-
    The path may belong to another user: a system folder, or what an earlier run left under `sudo`
    or as a container's root.
  fixes:
    - id: home
      text: >-
        This user's home folder isn't writable: set `HOME`, or the tool's cache (`UV_CACHE_DIR`,
        `XDG_CACHE_HOME`), to a folder that is.
      when: {name: {cache: '.+'}}
      step: []
    - id: venv
      text: >-
        The path is in the system's Python. Install into a virtual environment instead: `python3 -m
        venv .venv`, then activate it.
      when: {tool: [pip, uv], shows: '(?:/usr|/opt|/Library)/\S*(?:-packages|/bin/)'}
    - id: sudo-install
      text: >-
        The prefix is a system folder: run the install step alone with `sudo`, or configure a prefix
        of your own, such as `$HOME/.local`.
      when:
        tool: [make, ninja, cmake]
        shows: '(?:make|ninja) install|--install'
        name: {path: '/(?:usr|opt|etc|lib)/.*'}
      tried: 'sudo (?:make|ninja|cmake)'
    - id: chown
      text: >-
        An earlier run under `sudo` left files that root owns. In the project, run `sudo chown -R
        "$USER" .`, and build without `sudo`.
      when:
        shows: 'sudo (?:make|cmake|ninja|pip3?|npm|cargo|git|\./)'
        name: {path: '(?:/home/|/Users/|[^/]).*'}
    - id: chown
      text: >-
        A folder in your home belongs to root, as happens after a run under `sudo`. Take it back
        with `sudo chown -R "$USER"` and the folder that holds the path, and build without `sudo`.
      when: {name: {path: '/(?:home|Users)/[^/]+/.*'}, not_tool: docker}
      step: []
  examples:
    - 'Caused by: failed to create directory `/usr/local/lib/python3.11/dist-packages/kit`: Permission denied (os error 13)'
    - "mkdir: cannot create directory '/opt/kit': Permission denied"
    - 'error: failed to create directory `/nonexistent/.cache/uv`: Permission denied (os error 13)'
    - 'java.io.FileNotFoundException: /app/build/report.txt (Permission denied)'
    - "error: could not create '/usr/lib/python3/dist-packages/kit': Permission denied"

- id: system.file-in-use
  kind: filesystem
  match:
    - 'Access is denied\.? \(os error 5\)|\(os error 32\)|\[WinError (?:5|32)\]|because it is being used by another process|EBUSY: resource busy or locked|Text file busy'
    - 'EPERM: operation not permitted, (?:unlink|rename|rmdir|lstat|scandir)|Unable to delete (?:file|directory)|Failed to clean project: Failed to delete'
  title: A file is locked or protected
  explain: Usually a running program, an editor, an antivirus scan or a sync client has it open.
  fixes:
    - id: uv-itself
      text: >-
        uv is replacing its own running program: install uv outside the environment, or leave it out
        of the requirements.
      when: {shows: 'remove file \S*uv\.exe'}
    - id: stop-daemons
      text: Stop Gradle's daemons with `gradlew --stop`.
      when: {tool: gradle}
    - id: stop-users
      text: >-
        Stop whatever runs from that folder, and retry. An editor's language server or a development
        server is the usual one: Windows can't replace a file that is in use.
    - id: exclude
      text: >-
        Move the project out of OneDrive or Dropbox, and have the antivirus skip the project and the
        tool's cache.
      guess: true
  examples:
    - |
      error: failed to remove file `C:\work\app\.venv\Scripts\kit.exe`
      Caused by: Access is denied. (os error 5)
    - 'npm ERR! Error: EBUSY: resource busy or locked, rename ''C:\app\node_modules\kit'''
    - 'npm ERR! Error: EPERM: operation not permitted, unlink ''C:\app\node_modules\kit\kit.node'''

- id: system.read-only
  kind: filesystem
  match: 'Read-only file system|EROFS: read-only file system'
  title: The build writes to a read-only file system
  fixes:
    - id: uv-cache
      text: >-
        Set `UV_CACHE_DIR` to a writable folder; `uv run --no-sync` leaves the environment alone.
      when: {tool: uv}
    - id: prefix
      text: 'macOS keeps `/usr` read-only, even for root: install under `/usr/local`.'
      when: {os: macos, shows: '/usr/(?:lib|bin|include|share)/'}
  examples:
    - 'error: failed to open file `/home/app/.cache/uv/CACHEDIR.TAG`: Read-only file system (os error 30)'

- id: system.path-too-long
  kind: filesystem
  match:
    - 'File ?name too long|The filename or extension is too long|\[WinError 206\]|ENAMETOOLONG|does not have Windows Long Path support|exceeds the OS max path limit|Filename longer than 260 characters|The specified path, file name, or both are too long'
    - 'No such file or directory: .build\\+bdist\.win|could not create .build\\+bdist\.win'
  unless: 'CreateProcess error=206'
  title: A path is too long
  fixes:
    - id: git-longpaths
      text: Run `git config --global core.longpaths true`, and clone again.
      when: {shows: '(?:unable to create file|cannot (?:stat|create directory)).*Filename too long'}
    - id: short-path
      text: >-
        Move the project and the tool's cache to a short path, such as `C:\src`: many Windows tools
        stop at 260 characters.
      when: {os: windows}
    - id: long-paths
      text: >-
        Turn on long paths, as an administrator: `reg add
        HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f`.
      when: {os: windows}
      tried: LongPathsEnabled
    - id: ecryptfs
      text: >-
        Encrypted home folders (eCryptfs) allow only 143 characters a name: build outside them.
      when: {os: linux}
      guess: true
  examples:
    - 'error: unable to create file docs/api/generated/index.html: Filename too long'
    - 'error: could not create ''build\bdist.win-amd64\wheel\.\kit\models\encoder.py'': No such file or directory'
  counter_examples:
    - 'Cannot run program "java.exe": CreateProcess error=206, The filename or extension is too long'

- id: system.links-unsupported
  kind: filesystem
  owner: environment
  match: 'Operation not supported \(os error 95\)|(?i:failed to create symbolic link).*(?i:not (?:implemented|supported|permitted)|protocol error)|A required privilege is not held by the client|EPERM: operation not permitted, symlink|ENOTSUP: operation not supported on socket, symlink'
  unless: 'CMake Error'
  title: Symbolic links can't be made here
  explain: >-
    FAT and exFAT drives and shared folders don't support them, and Windows allows them only in
    Developer Mode or to administrators.
  fixes:
    - id: developer-mode
      text: >-
        Turn on Developer Mode (`start ms-settings:developers`), which lets ordinary users make
        links.
      when: {os: windows}
    - id: native-disk
      text: Build on a native local file system, outside any shared or mounted folder.
  examples:
    - "ln: failed to create symbolic link 'libkit.so.1': Operation not supported"
  counter_examples:
    - "CMake Error: failed to create symbolic link 'libkit.so': operation not permitted"

- id: system.cross-device
  kind: filesystem
  match: 'Invalid cross-device link|EXDEV: cross-device link not permitted'
  unless: 'falling back|DEBUG'
  title: A file can't be renamed or linked across file systems
  fixes:
    - id: rustup
      text: >-
        rustup can't rename files of an earlier image layer: build with
        {'RUSTUP_PERMIT_COPY_RENAME=1'|env}, or uninstall the toolchain before installing it again.
      when: {tool: docker, shows: 'rustup|component file'}
    - id: tmpdir
      text: Point `TMPDIR` at a folder on the same file system as the destination.
      guess: true
  examples:
    - "error: could not rename component file from '/opt/kit/a' to '/tmp/b': Invalid cross-device link (os error 18)"
  counter_examples:
    - 'DEBUG Failed to hardlink `/cache/kit.py`: Invalid cross-device link (os error 18)'

- id: system.file-missing
  role: generic
  kind: build-config
  match:
    - '(?:cp|mv|install|chmod|ls|cat|sed|rm|stat): (?:cannot (?:stat|access|open)|can.t (?:stat|read)) \W?(?P<file>[^\s''’:]+).?: No such file'
    - 'cd: (?:can.t cd to (?P<file>\S+)|.*: No such file or directory)'
    - '(?:cp|mv|ls|cat|ln|chmod): (?P<file>[^\s:]+): No such file or directory'
    - 'unzip: +cannot find or open|Cannot open: No such file or directory'
  subject: file
  examples:
    - "cp: cannot stat 'build/kit': No such file or directory"
    - "/bin/sh: 1: cd: can't cd to /app/kit"
    - 'cp: build/kit.dylib: No such file or directory'
    - 'tar: kit-1.0.tar.gz: Cannot open: No such file or directory'

- id: system.crash
  role: generic
  kind: tool-crash
  match: '(?:^|ERR! +|error +)Segmentation fault|: line \d+: +\d+ (?:Segmentation fault|Aborted|Bus error)|\*\*\* \[[^\]]+\] Segmentation fault'
  examples:
    - 'make[2]: *** [src/tables.c] Segmentation fault (core dumped)'

- id: system.os-error
  role: generic
  kind: filesystem
  match: '\(os error \d+\)|\[WinError \d+\]|Input/output error'
  unless: 'Connection|Network|timed out'
  examples:
    - 'Caused by: Is a directory (os error 21)'
  counter_examples:
    - 'Caused by: Connection reset by peer (os error 104)'

- id: system.no-file-locks
  kind: filesystem
  owner: environment
  match: '(?i:could not acquire lock|failed to lock|flock).*(?:Function not implemented|No locks available|Operation not supported)'
  title: This file system doesn't support file locks
  explain: Some network and cluster file systems don't.
  fixes:
    - id: local-disk
      text: Keep the tool's cache and data, and the build folder, on a local disk.
    - id: uv-folders
      text: Point `UV_CACHE_DIR`, `UV_PYTHON_INSTALL_DIR` and `UV_TOOL_DIR` at a local disk.
      when: {tool: uv}
  examples:
    - 'error: Could not acquire lock for `/nfs/tools` at `/nfs/tools/.lock`: Function not implemented (os error 38)'
