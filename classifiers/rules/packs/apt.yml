# apt, dpkg and DKMS.

- id: apt.unknown-package
  kind: dependency-resolution
  match:
    - 'E: ?Unable to locate package (?P<package>[\w.+-]+)'
    - 'Package \W?(?P<package>[\w.+-]+)\W? has no installation candidate'
  subject: package
  title: apt has no such package for this release
  explain: "`{package}` isn't in the package lists on this machine."
  fixes:
    - id: renamed
      text: 'It was split up: install `libgl1` and `libglx-mesa0` instead.'
      when: {name: {package: libgl1-mesa-glx}}
      category: install
    - id: renamed
      text: Install `netcat-openbsd` instead.
      when: {name: {package: netcat}}
      category: install
    - id: renamed
      text: >-
        Debian 11 and Ubuntu 21.04 dropped it: install `qtbase5-dev qtchooser qt5-qmake
        qtbase5-dev-tools` instead.
      when: {name: {package: qt5-default}}
      category: install
    - id: renamed
      text: It is `libasound2t64` from Ubuntu 24.04 and Debian 13 on.
      when: {name: {package: libasound2}}
      category: install
    - id: renamed
      text: Install `libegl1` and `libgles2` instead.
      when: {name: {package: 'libegl1-mesa|libgles2-mesa'}}
      category: install
    - id: renamed
      text: Install `libpng-dev` instead.
      when: {name: {package: libpng12-dev}}
      category: install
    - id: renamed
      text: >-
        Ubuntu 24.04 and Debian 13 have only version 6: install `libncurses6` and `libtinfo6`
        instead.
      when: {name: {package: 'libncursesw?5|libtinfo5'}}
      category: install
    - id: renamed
      text: Debian calls it `default-{package}`.
      when: {name: {package: 'libmysqlclient-dev|mysql-client'}}
      category: install
    - id: renamed
      text: Install `software-properties-common` instead.
      when: {name: {package: python-software-properties}}
      category: install
    - id: renamed
      text: 'Python 3.12 removed `distutils`: install `python3-setuptools`, which brings a copy.'
      when: {name: {package: 'python3(?:\.1[2-9])?-distutils'}}
      category: install
    - id: renamed
      text: >-
        Ubuntu 24.04 and Debian 13 have only `libwebkit2gtk-4.1-dev`. A project that asks for 4.0 by
        name needs Ubuntu 22.04 or Debian 12.
      when: {name: {package: 'libwebkit2gtk-4\.0-dev'}}
      category: install
    - id: renamed
      text: Install `libopenblas-dev` instead.
      when: {name: {package: libatlas-base-dev}}
      category: install
    - id: renamed
      text: 'It is now spelled with a hyphen: `libgdk-pixbuf-2.0-0` or `libgdk-pixbuf-2.0-dev`.'
      when: {name: {package: 'libgdk-pixbuf2\.0-(?:0|dev)'}}
      category: install
    - id: dropped
      text: >-
        Debian 13 has dropped it: leave it out, and write any extra source into
        `/etc/apt/sources.list.d/` yourself.
      when: {name: {package: software-properties-common}, shows: 'trixie|Debian 13'}
    - id: default-jdk
      text: >-
        Each release has only a few Java versions: install `default-jdk`, or one that `apt search
        openjdk` lists.
      when: {name: {package: 'openjdk-\d+-.*'}}
      category: install
    - id: python3
      text: >-
        Python 2 is gone from current releases: write `python3` for `python` in the package's name.
      when:
        name: {package: 'python(?:-(?:dev|pip|setuptools|numpy|yaml|six|wheel|virtualenv|tk|minimal))?'}
      category: install
    - id: deadsnakes
      text: >-
        Each release has one Python 3. For others, run `sudo add-apt-repository ppa:deadsnakes/ppa`
        first.
      when: {name: {package: 'python3\.\d+(?:-(?:dev|venv))?'}, os: ubuntu}
      category: install
    - id: update
      text: Run `sudo apt update` first; in a Dockerfile, in the same `RUN` as the install.
      tried: 'apt(?:-get)? update'
      guess: true
    - id: pin-image
      text: >-
        A base image's tag moves on to new releases, which rename packages. If this used to build,
        name the release in the tag, as in `-bookworm`.
      when: {tool: docker}
      step: []
      category: version
      guess: true
  examples:
    - 'E: Unable to locate package libkit2-dev'
    - "E: Package 'python-kit' has no installation candidate"

- id: apt.unknown-version
  kind: dependency-resolution
  match: 'E: (?:Version|Release) .\S+ for \W?(?P<package>[\w.+-]+)\W? was not found'
  subject: package
  title: The pinned version is no longer in apt's repositories
  explain: They keep only the latest version of each package.
  fixes:
    - id: unpin
      text: >-
        Drop the version after `{package}=`, or choose one that `apt-cache madison {package}` lists.
      step: []
      category: version
  examples:
    - "E: Version '7.68.0-1' for 'curl' was not found"

- id: apt.not-installable
  kind: dependency-resolution
  match: '(?:Pre)?Depends: (?P<package>[\w.+:-]+)(?: \([^)]*\))? but it is not installable'
  subject: package
  title: A package depends on one that this release doesn't have
  explain: No enabled repository offers `{package}`.
  fixes:
    - id: other-release
      text: >-
        The package that needs `{package}` was made for another release of the distribution. Take
        its newest version, for the release that `lsb_release -cs` prints. If its makers publish
        none for that, install it in a container of a release that they support.
      when:
        name: {package: 'lib(?:ssl|icu|python|boost|ffi|tinfo|ncurses|protobuf|stdc\+\+-|gcc-|llvm|webkit2gtk).*\d.*|python(?:2.*|3\.\d+.*)?'}
      category: version
    - id: i386
      text: 'Turn on 32-bit packages: `sudo dpkg --add-architecture i386 && sudo apt update`.'
      when: {name: {package: '.*:i386'}}
    - id: universe
      text: 'Enable the `universe` repository: `sudo add-apt-repository universe`.'
      when: {os: ubuntu}
      guess: true
  examples:
    - 'kit-tools : Depends: libpython3.8 but it is not installable'

- id: apt.version-clash
  kind: dependency-resolution
  match: '(?:Pre)?Depends: (?P<package>[\w.+:-]+) \([^)]*\) but \S+ is (?:to be )?installed'
  subject: package
  title: apt prefers another version of a dependency than the one needed
  explain: The version of `{package}` that apt would take isn't the one that is needed.
  fixes:
    - id: pin-vendor
      text: >-
        The distribution and the vendor both offer `{package}`. Give the vendor's repository
        `Pin-Priority: 600` in a file under `/etc/apt/preferences.d/`, and run `sudo apt update`.
      when: {shows: '(?i)rocm|amdgpu|cuda|nvidia'}
      tried: Pin-Priority
    - id: other-release
      text: >-
        The package was built for a newer release of the distribution, and `{package}` can't be
        upgraded alone. Use the one for the release that `lsb_release -cs` prints, or build from
        source.
      when:
        name: {package: 'libc6|libstdc\+\+6|libgcc-s1'}
        shows: 'Depends: (?:libc6|libstdc\+\+6|libgcc-s1) \(>='
      category: version
    - id: updates-source
      text: >-
        The installed `{package}` came from the release's `-updates` source, which is now off. Turn
        it on again in apt's sources, and run `sudo apt update`.
      when: {shows: '-dev : Depends: \S+ \(= \S+ubuntu'}
  check: '`apt policy {package}` shows each version and where it comes from.'
  examples:
    - 'kit-runtime : Depends: kit-info (= 6.2.0-66~24.04) but 5.7.1-3 is to be installed'

- id: apt.blocked-dependency
  kind: dependency-resolution
  match: '(?:Pre)?Depends: (?P<package>[\w.+:-]+)(?: \([^)]*\))? but it is not (?:going to be )?installed'
  subject: package
  title: apt can't install a dependency
  explain: The real conflict lies further down, under `{package}`.
  fixes:
    - id: dig
      text: >-
        Run `sudo apt install {package}`, and repeat with what that names, until apt gives the
        reason.
      guess: true
  examples:
    - 'kit-dev : Depends: kit-debugger but it is not going to be installed'

- id: apt.unmet
  role: generic
  kind: dependency-resolution
  match:
    - 'The following packages have unmet dependencies|dependency problems prevent configuration of|E: Unmet dependencies|Unsatisfied dependencies:|Couldn.t find any package by (?:glob|regex)'
    - '(?:Breaks|Conflicts): \S+ .*is to be installed'
  title: apt can't satisfy a package's dependencies
  examples:
    - 'The following packages have unmet dependencies:'
    - 'kit-tools : Breaks: kit-legacy (< 2.0) but 1.8-2 is to be installed'

- id: apt.no-release
  kind: network
  match: 'The repository .* (?:does not have|no longer has) a Release file|Failed to fetch \S+/dists/\S+ +404|^404 +Not Found(?: \[IP: |$)'
  near: 'The repository .* (?:does not have|no longer has) a Release file|Failed to fetch \S+/dists/\S+ +404'
  title: A repository has nothing for this release
  explain: >-
    The release has reached its end of life and was moved to an archive, or a third-party repository
    doesn't support it.
  fixes:
    - id: archive
      text: >-
        That Debian release has left the mirrors. Move to a current one (in a Dockerfile, a
        `-bookworm` or `-trixie` tag), or point apt's sources at Debian's archive of old releases.
      when: {shows: '\b(?:wheezy|jessie|stretch|buster|bullseye-backports)\b'}
      category: version
    - id: ppa
      text: >-
        PPAs are built for Ubuntu only, and this is Debian: delete the PPA's file under
        `/etc/apt/sources.list.d/`, and use the project's own download or build it from source.
      when: {shows: '\bppa[.:]\S+ (?:bullseye|bookworm|trixie|forky|sid|kali-rolling)\b'}
    - id: ppa
      text: >-
        That PPA publishes nothing for this Ubuntu release: delete its file under
        `/etc/apt/sources.list.d/`, and run `sudo apt update`.
      when: {shows: '\bppa[.:]'}
    - id: source-entry
      text: >-
        Correct the version and code name in the repository's file under `/etc/apt/sources.list.d/`.
        On a derivative such as Mint, it needs the code name of the Ubuntu or Debian underneath.
      guess: true
  examples:
    - "E: The repository 'https://apt.example/kit/6.4 noble Release' does not have a Release file."

- id: apt.stale-lists
  kind: network
  match: 'Failed to fetch \S+\.deb +404|404 +Not Found \[IP:'
  near: 'Failed to fetch \S+\.deb +404|Unable to fetch some archives'
  title: apt's package lists are out of date
  fixes:
    - id: same-step
      text: >-
        Put `apt-get update &&` in the same `RUN` as the install, so that old lists aren't taken
        from a cached layer.
      when: {tool: docker}
    - id: fresh-lists
      text: >-
        Fetch the lists afresh: `sudo rm -rf /var/lib/apt/lists/* && sudo apt update`. A plain
        update keeps lists that it takes for current.
      when: {not_tool: docker}
      step: 'rm -rf /var/lib/apt/lists/*'
      category: clean
  examples:
    - 'E: Failed to fetch http://debian.example/debian/pool/main/c/curl/curl_7.88.1-10_amd64.deb  404  Not Found'

- id: apt.signing-key
  kind: network
  match: 'NO_PUBKEY|EXPKEYSIG|KEYEXPIRED|The following signatures (?:were invalid|couldn.t be verified)|E: The repository .* is not signed|packages cannot be authenticated'
  title: apt can't verify a repository's signature
  explain: Its key is missing here, has expired, or was replaced.
  fixes:
    - id: new-key
      text: >-
        Download the repository's current key again, as its install instructions say, into the file
        that `signed-by=` names in its entry under `/etc/apt/sources.list.d/`. Then run `sudo apt
        update`.
      when: {shows: 'NO_PUBKEY|EXPKEYSIG'}
    - id: docker-space
      text: >-
        When every repository fails so, Docker's disk is usually full: `docker builder prune` frees
        its build cache.
      when: {tool: docker, shows: 'At least one invalid signature was encountered'}
  examples:
    - 'W: GPG error: https://apt.example/kit stable InRelease: The following signatures were invalid: EXPKEYSIG 0123456789ABCDEF'

- id: apt.mirror-sync
  kind: network
  match: 'File has unexpected size \(|Hash Sum mismatch'
  title: A repository's files don't match its index
  explain: The mirror is in the middle of an update, or a cache on the way holds old files.
  fixes:
    - id: fresh-lists
      text: >-
        Run `sudo rm -rf /var/lib/apt/lists/*` and `sudo apt update`, and retry later. If it lasts,
        the repository's owner has to publish the index again.
      category: clean
  examples:
    - 'E: Failed to fetch https://apt.example/dists/noble/main/binary-amd64/Packages.gz  File has unexpected size (6131 != 6130). Mirror sync in progress?'

- id: apt.release-date
  kind: network
  match: 'Release file for \S+ is (?:not valid yet|expired)'
  title: A repository's index is outside its dates of validity
  fixes:
    - id: clock
      text: >-
        This machine's clock is behind, as happens to VMs and WSL after sleep: run `sudo hwclock
        -s`, or restart the VM.
      when: {shows: 'is not valid yet'}
    - id: archived
      text: >-
        For a release that is no longer maintained, update with `-o
        Acquire::Check-Valid-Until=false`.
      when: {shows: 'is expired'}
      guess: true
  examples:
    - 'E: Release file for http://debian.example/dists/stable/InRelease is not valid yet (invalid for another 5h 2min).'

- id: apt.release-changed
  kind: network
  owner: environment
  match: 'E: Repository .* changed its .\w+. value from'
  title: A repository's release information has changed
  fixes:
    - id: allow
      text: >-
        If the change is expected, as when a release becomes "oldstable", run `sudo apt-get update
        --allow-releaseinfo-change`.
  examples:
    - "E: Repository 'http://debian.example/debian bookworm InRelease' changed its 'Suite' value from 'stable' to 'oldstable'"

- id: apt.local-dependency
  kind: dependency-resolution
  match: '\S depends on (?P<package>[\w.+:-]+)(?: \([^)]*\))?; however:'
  subject: package
  title: A package can't be configured without its dependency
  fixes:
    - id: fix-broken
      text: '`dpkg` fetches no dependencies: run `sudo apt --fix-broken install`, which does.'
      when: {shows: 'dpkg (?:-i|--install)'}
      category: install
  examples:
    - 'kit depends on libssl1.1 (>= 1.1.0); however:'

- id: apt.compression
  kind: version-mismatch
  match: 'uses unknown compression for member'
  title: This `dpkg` is too old for the package's compression
  fixes:
    - id: repack
      text: >-
        The package was built on Ubuntu 21.10 or later, with zstd, which `dpkg` reads from Debian 12
        on. Use a package for your release; its maker can support both with `dpkg-deb -Zxz`.
      category: version
  examples:
    - "dpkg-deb: error: archive 'kit.deb' uses unknown compression for member 'control.tar.zst', giving up"

- id: apt.locked
  kind: filesystem
  owner: environment
  match: 'Could not get lock /var/|Unable to acquire the dpkg frontend lock|Could not open lock file /var/'
  title: apt can't take its lock
  fixes:
    - id: sudo
      text: Run the command with `sudo`; in a Dockerfile, put `USER root` before it.
      when: {shows: 'are you root|13: Permission denied'}
    - id: wait
      text: >-
        Another process holds it, usually an automatic update. Add `-o DPkg::Lock::Timeout=300` to
        wait for it, and don't delete the lock file.
      when: {shows: 'Could not get lock'}
  examples:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1422 (unattended-upgr)'

- id: apt.no-answer
  kind: build-config
  match: 'Do you want to continue\? \[Y/n\] Abort'
  title: apt asked a question, and nobody could answer
  fixes:
    - id: 'yes'
      text: Add `-y` to the command.
  examples:
    - 'Do you want to continue? [Y/n] Abort.'

- id: apt.not-root
  kind: filesystem
  owner: environment
  match: 'E: List directory \S+ is missing\. - Acquire \(13'
  title: apt wasn't run as root
  fixes:
    - id: root
      text: Use `sudo`. In a Dockerfile, put `USER root` before this step.
  examples:
    - 'E: List directory /var/lib/apt/lists/partial is missing. - Acquire (13: Permission denied)'

- id: apt.interrupted
  kind: build-config
  owner: environment
  match: 'dpkg was interrupted, you must manually run'
  title: An earlier install was interrupted
  fixes:
    - id: configure
      text: Run `sudo dpkg --configure -a`, then `sudo apt --fix-broken install`.
  examples:
    - "E: dpkg was interrupted, you must manually run 'sudo dpkg --configure -a' to correct the problem."

- id: apt.file-conflict
  kind: filesystem
  match: 'trying to overwrite (?:shared )?.?/(?:.*which is also in package (?P<package>[\w.+-]+))?'
  subject: package
  title: Two packages contain the same file
  fixes:
    - id: remove-old
      text: >-
        Remove the installed package that has the file: `sudo dpkg -r --force-depends {package}`.
        Then run `sudo apt --fix-broken install`.
  examples:
    - "trying to overwrite '/usr/bin/kit', which is also in package kit-legacy 1.8-2"

- id: apt.helper-missing
  kind: missing-dependency
  match: 'The method driver \S+https could not be found|gnupg, gnupg2 and gnupg1 do not seem to be installed'
  title: apt lacks a helper for this repository
  fixes:
    - id: helpers
      text: >-
        Before adding the repository, run `apt-get update && apt-get install -y ca-certificates
        gnupg apt-transport-https`.
      action: {packages: [ca-certificates, gnupg]}
  examples:
    - 'E: gnupg, gnupg2 and gnupg1 do not seem to be installed, but one of them is required for this operation'

- id: apt.bad-source
  kind: build-config
  match:
    - 'E: Malformed (?:entry|line) \d+ in|E: Type .* is not known on line|E: Conflicting values set for option Signed-By|You must put some .(?:source|deb-src). URIs'
    - 'E: Malformed (?:entry|line) \d+ in (?:list file|source list) (?P<file>/etc/apt/sources\.list\.d/\S+)'
    - 'E: Type .* is not known on line \d+ in source list (?P<file>/etc/apt/sources\.list\.d/\S+)'
  title: apt's list of sources has a wrong or missing entry
  fixes:
    - id: remove-file
      text: >-
        The step that wrote `{file}` went wrong. Delete it with `sudo rm {file}`, and add the
        repository again.
    - id: duplicate
      text: >-
        The repository is listed twice, with different keys: delete the older of its files under
        `/etc/apt/sources.list.d/`.
      when: {shows: 'Conflicting values set for option Signed-By'}
    - id: deb-src
      text: >-
        Turn on source packages: uncomment the `deb-src` lines in `/etc/apt/sources.list`, or write
        `Types: deb deb-src` in the `.sources` file. Then run `sudo apt update`.
      when: {shows: 'You must put some'}
      step: []
  examples:
    - 'E: Malformed entry 1 in list file /etc/apt/sources.list.d/kit.list (Component)'
    - "E: Type '<html>' is not known on line 1 in source list /etc/apt/sources.list.d/kit.list"

- id: apt.architecture
  kind: platform
  match: 'package architecture \((?P<name>\w+)\) does not match system'
  title: The package is for another architecture
  fixes:
    - id: other-package
      text: >-
        This file is for `{name}`: download the one for the architecture that `dpkg
        --print-architecture` prints.
      step: []
  examples:
    - 'package architecture (amd64) does not match system (arm64)'

- id: apt.dkms-headers
  kind: missing-dependency
  owner: environment
  match: 'Your kernel headers for kernel \S+ cannot be found|kernel (?:source|headers) for this kernel do(?:es)? not seem to be installed|is kernel-devel installed'
  title: The kernel's headers aren't installed
  fixes:
    - id: headers
      text: Run `sudo apt install linux-headers-$(uname -r)`, then `sudo dkms autoinstall`.
      when: {os: debian}
      category: install
    - id: headers
      text: Run `sudo dnf install kernel-devel-$(uname -r)`, then `sudo dkms autoinstall`.
      when: {os: fedora}
      category: install
    - id: headers
      text: Run `sudo pacman -S linux-headers`, or the headers of your other kernel, and reboot.
      when: {os: arch}
      category: install
    - id: headers
      text: >-
        Install them with `sudo apt install linux-headers-$(uname -r)` or `sudo dnf install
        kernel-devel-$(uname -r)`, then run `sudo dkms autoinstall`.
      category: install
  examples:
    - 'Error! Your kernel headers for kernel 6.8.0-31-generic cannot be found at /lib/modules/6.8.0-31-generic/build'

- id: apt.dkms-kernel
  kind: version-mismatch
  match:
    - '/var/lib/dkms/\S+:\d+(?::\d+)?: (?:fatal error:|error:|\*\*\*)'
    - '\S:\d+(?::\d+)?: \*\*\* .*is missing\..* exit'
  title: A kernel module doesn't compile against this kernel
  explain: >-
    The kernel's internal interfaces change with each version, so a driver builds only on the
    kernels that its release knows.
  fixes:
    - id: newer-driver
      text: >-
        Install a release of the driver that is newer than this kernel, or boot the older kernel
        that the distribution's release came with.
      category: version
    - id: remove-kernels
      text: DKMS builds for every installed kernel, so remove unsupported ones that you don't use.
      guess: true
  examples:
    - '/var/lib/dkms/kitgpu/5.9/build/src/bios.c:200:9: error: implicit declaration of function ‘pci_platform_rom’ [-Werror=implicit-function-declaration]'
    - 'Makefile:24: *** dma_resv->seq is missing., exit....  Stop.'

- id: apt.dkms-leftover
  kind: build-config
  owner: environment
  match: 'Could not locate dkms\.conf file|/source/dkms\.conf does not exist'
  title: DKMS has a leftover entry for a module that was removed
  fixes:
    - id: remove-entry
      text: >-
        Delete that old version's folder under `/var/lib/dkms/MODULE/`, check that `dkms status`
        runs, and install again.
      category: clean
  examples:
    - 'Error! Could not locate dkms.conf file.'

- id: apt.dkms-failed
  role: generic
  match: 'Bad return status for module build on kernel|ERROR \(dkms apport\): kernel package'
  title: A kernel module failed to build
  explain: >-
    The reason is in the `make.log` that DKMS names. Most often the driver doesn't support this
    kernel version.
  fixes:
    - id: own-kernel
      text: >-
        That kernel isn't one of the distribution's own, but a mainline or self-built one, which
        drivers rarely support. Boot the kernel that the distribution ships, and remove the other:
        DKMS builds for every installed kernel.
      category: version
      when: {shows: 'dkms apport\): kernel package \S+ is not supported'}
    - id: newer-driver
      text: Install a release of the driver that is newer than this kernel, or boot an older kernel.
      category: version
  examples:
    - 'Error! Bad return status for module build on kernel: 6.8.0-31-generic (x86_64)'
    - 'ERROR (dkms apport): kernel package linux-headers-6.9.1-060901-generic is not supported'

- id: apt.unpack-error
  role: generic
  kind: filesystem
  match: 'dpkg: error processing archive'
  examples:
    - 'dpkg: error processing archive /var/cache/apt/archives/kit_2.0_amd64.deb (--unpack):'

- id: apt.fetch-failed
  role: generic
  kind: network
  match: '[EW]: Failed to fetch |^Err:\d+ \S+://'
  examples:
    - 'E: Failed to fetch http://debian.example/debian/dists/stable/InRelease  Connection failed'

- id: apt.failed
  role: wrapper
  match:
    - 'Sub-process \S+ returned an error code|Errors were encountered while processing|dpkg: error processing package|script subprocess returned error exit status|dependency problems - leaving unconfigured|subprocess .*was killed by signal \(Broken pipe\)'
    - 'Some index files failed to download|Unable to correct problems, you have held broken|Unable to fetch some archives|Some packages could not be installed\. This may mean|This may mean that the package is missing|No apport report written|Updating from such a repository can.t be done securely|Consult \S+make\.log for more'
  examples:
    - 'E: Sub-process /usr/bin/dpkg returned an error code (1)'
    - 'E: Unable to correct problems, you have held broken packages.'

- id: apt.harmless
  role: decoy
  match:
    - 'debconf: |dpkg-preconfigure: unable to re-open stdin|invoke-rc\.d: |update-alternatives: warning|apt does not have a stable CLI|apt-key (?:is deprecated|output should not)|W: Possible missing firmware|Download is performed unsandboxed as root|Failed to open connection to "system" message bus|Key is stored in legacy trusted\.gpg'
    - '(?:liberror-perl|libgpg-error\w*|perl-Error)\b'
  examples:
    - 'debconf: unable to initialize frontend: Dialog'
    - 'Setting up liberror-perl (0.17029-2) ...'
