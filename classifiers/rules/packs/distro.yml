# The other system package managers: dnf and yum, apk, pacman, Homebrew and Nix.

- id: distro.dnf-unknown
  kind: dependency-resolution
  match:
    - 'No match for argument: (?P<package>[\w.+-]+)'
    - 'Unable to find a match: (?P<package>[\w.+-]+)'
    - 'No package (?P<package>[\w.+-]+) available\.'
  subject: package
  title: No enabled repository has the package
  fixes:
    - id: devel
      text: >-
        That is Debian's name. Here such packages end in `-devel`, and often have no `lib` in front:
        find it with `dnf search`.
      when: {name: {package: '.*-dev'}}
      step: []
    - id: build-tools
      text: "That is Debian's name: run `sudo dnf install gcc gcc-c++ make`."
      when: {name: {package: build-essential}}
      category: install
    - id: epel
      text: >-
        Enable EPEL and CRB, which hold many `-devel` packages: `sudo dnf install epel-release &&
        sudo crb enable`.
      when: {os: rhel, shows: '(?i)rocky|alma|centos'}
      tried: '(?i)\bepel\b'
      category: install
    - id: epel
      text: >-
        Enable EPEL and CodeReady Builder, which hold many `-devel` packages. RHEL's own
        repositories have no EPEL package: install the RPM by the URL in EPEL's instructions, then
        run `sudo crb enable`.
      when: {os: rhel, shows: 'Red Hat Enterprise|\bRHEL\b|[Ss]ubscription'}
      tried: '(?i)\bepel\b'
      category: install
  examples:
    - 'No match for argument: libkit-dev'
    - 'Error: Unable to find a match: kit-devel'
    - 'No package kit-devel available.'

- id: distro.dnf-dependency
  kind: dependency-resolution
  match:
    - 'nothing provides (?P<package>[\w.+/-]+)\S*.* needed by'
    - 'Error: Package: (?P<package>[\w.+-]+)|but none of the providers can be installed|error: Failed dependencies:'
  unless: 'nothing provides __|needed by \S+-(?:py\w*|h\w+_\d+|cu\w+)$'
  subject: package
  title: A package needs something that no enabled repository provides
  fixes:
    - id: other-release
      text: >-
        The package was built for a newer release of the distribution: use the repository or RPM for
        yours.
      when: {shows: '(?:nothing provides|Requires:) lib(?:c|stdc\+\+)\.so\.6\(GLIBC'}
      category: version
    - id: epel
      text: >-
        Enable EPEL and CRB, which third-party packages often rely on: `sudo dnf install
        epel-release && sudo crb enable`.
      when: {os: rhel, shows: '(?i)rocky|alma|centos'}
      tried: '(?i)\bepel\b'
      category: install
    - id: epel
      text: >-
        Enable EPEL and CodeReady Builder, which third-party packages often rely on. RHEL's own
        repositories have no EPEL package: install the RPM by the URL in EPEL's instructions, then
        run `sudo crb enable`.
      when: {os: rhel, shows: 'Red Hat Enterprise|\bRHEL\b|[Ss]ubscription'}
      tried: '(?i)\bepel\b'
      category: install
  examples:
    - '- nothing provides libkit.so.3()(64bit) needed by kit-tools-2.0-1.el9.x86_64'
    - 'Error: Package: kit-tools-2.0-1.el7.x86_64 (kit)'
  counter_examples:
    - '- nothing provides __glibc >=2.28 needed by kit-2.0-py312_0'

- id: distro.dnf-metadata
  kind: network
  match: 'Failed to download metadata for repo|Cannot find a valid baseurl for repo|Cannot prepare internal mirrorlist|Cannot retrieve (?:repository metadata|metalink)'
  title: A repository's metadata can't be downloaded
  fixes:
    - id: vault
      text: >-
        The mirrors of CentOS 7 and 8 are gone. Move to AlmaLinux or Rocky Linux, or in
        `/etc/yum.repos.d/` comment out each `mirrorlist`, and point `baseurl` at CentOS's vault.
      when: {shows: 'No URLs in mirrorlist|baseurl for repo: (?:base|extras|updates|centos-sclo)'}
      category: version
    - id: baseurl
      text: >-
        For a third-party repository, correct the release number in its `baseurl` under
        `/etc/yum.repos.d/`, or disable it.
      guess: true
  examples:
    - "Error: Failed to download metadata for repo 'appstream': Cannot prepare internal mirrorlist: No URLs in mirrorlist"

- id: distro.rpm-key
  kind: network
  match: 'GPG check FAILED|Public key for \S+\.rpm is not installed'
  title: A package's signature can't be verified
  fixes:
    - id: alma-key
      text: 'AlmaLinux 8 changed its key in 2024: run `sudo dnf upgrade almalinux-release` first.'
      when: {shows: '(?i)almalinux'}
    - id: import-key
      text: >-
        Import the repository's current key with `sudo rpm --import` and the `gpgkey` address from
        its `.repo` file. Then run `sudo dnf clean packages`, and install again.
      step: []
  examples:
    - 'Public key for kit-2.0-1.el9.x86_64.rpm is not installed'

- id: distro.file-conflict
  kind: filesystem
  match:
    - 'conflicts with file from package|conflicts between attempted installs of|\S exists in filesystem'
    - 'conflicts with file from package (?P<installed>[\w.+-]+)'
    - '\S: (?P<path>/\S+) exists in filesystem'
  title: A file to be installed already belongs to something else
  fixes:
    - id: remove-old
      text: 'Remove the installed package that has the file: `sudo dnf remove {installed}`.'
    - id: move-file
      text: >-
        If `pacman -Qo {path}` finds no owner, the file is left from a manual install: delete it,
        and install again.
      step: []
  examples:
    - 'file /usr/bin/kit from install of kit-2.0-1.x86_64 conflicts with file from package kit-legacy-1.8-1.x86_64'
    - 'python-kit: /usr/bin/kit exists in filesystem'

- id: distro.apk-unknown
  kind: dependency-resolution
  match: '(?P<package>[\w.+:-]+) \((?:missing|no such package)\):'
  subject: package
  title: Alpine has no such package in this release
  fixes:
    - id: python3
      text: 'Use the Python 3 packages: `python3`, `python3-dev`, `py3-pip`.'
      when: {name: {package: '(?:python|py-|py2).*'}}
      category: install
    - id: build-base
      text: "That is Debian's name: install `build-base`."
      when: {name: {package: build-essential}}
      category: install
    - id: index
      text: Install with `apk add --no-cache`, which fetches the index first.
      guess: true
  examples:
    - |
      ERROR: unable to select packages:
      python (no such package):

- id: distro.apk-pin
  kind: dependency-resolution
  match: 'breaks: world\[(?P<package>[\w.+-]+)'
  subject: package
  title: The pinned version is no longer in Alpine's repositories
  fixes:
    - id: unpin
      text: >-
        Drop the version after `{package}`, or loosen it with `~=`: Alpine keeps only the latest
        build of each package.
      step: []
      category: version
  examples:
    - 'breaks: world[curl=7.66.0-r0]'

- id: distro.pacman-unknown
  kind: dependency-resolution
  match: 'error: target not found: (?P<package>[\w.+-]+)'
  subject: package
  title: pacman has no such package
  fixes:
    - id: '64-bit'
      text: >-
        MSYS2 has dropped most 32-bit packages: work in the UCRT64 shell, and write
        `mingw-w64-ucrt-x86_64-` for `mingw-w64-i686-`.
      when: {name: {package: 'mingw-w64-i686-.*'}}
    - id: refresh
      text: >-
        Update the package lists with `pacman -Syu`. The package may also have been renamed, or
        moved to the AUR.
      guess: true
  examples:
    - 'error: target not found: libkit'

- id: distro.pacman-stale
  kind: network
  match: 'signature from .* is (?:unknown trust|marginal trust|invalid)|invalid or corrupted package \(PGP signature\)|error: failed retrieving file'
  title: pacman's keys or package lists are out of date
  fixes:
    - id: keyring
      text: 'Update the keyring first: `sudo pacman -Sy archlinux-keyring && sudo pacman -Su`.'
      when: {shows: 'signature from|PGP signature', not_tool: mingw}
      category: version
    - id: keyring
      text: 'Update the keyring first: `pacman -Sy msys2-keyring && pacman -Su`.'
      when: {shows: 'signature from|PGP signature', tool: mingw}
      category: version
    - id: refresh
      text: 'The mirrors keep only current packages: run `pacman -Syu` first.'
      when: {shows: 'failed retrieving file .*404'}
  examples:
    - 'error: kit: signature from "Packager <packager@example.org>" is unknown trust'

- id: distro.brew-unknown
  kind: dependency-resolution
  match:
    - 'No available formula (?:or cask )?with the name "(?P<package>[\w@./+-]+)'
    - 'Error: (?P<package>[\w@.+-]+) has been disabled because'
  subject: package
  title: Homebrew has no such formula, or has retired it
  fixes:
    - id: openssl
      text: 'Homebrew has retired OpenSSL 1: install `openssl@3` instead.'
      when: {name: {package: 'openssl@1.*'}}
      category: version
    - id: search
      text: >-
        Run `brew update`, and look for its current name or version with `brew search`. A formula
        from a tap needs `brew tap` first.
      guess: true
  examples:
    - 'Error: kit@1.1 has been disabled because it is not supported upstream!'
    - 'Warning: No available formula with the name "libkit".'

- id: distro.brew-old-formula
  kind: version-mismatch
  match: 'Calling [^!]+ is disabled!|Error: Invalid (?:formula|cask): |invalid syntax in tap!'
  title: A formula uses something that Homebrew has removed
  fixes:
    - id: update
      text: >-
        Run `brew update`. If it stays, the tap's maintainers need to update the formula; the error
        names the line.
      guess: true
    - id: untap
      text: If you no longer use that tap, remove it with `brew untap`.
      step: []
      guess: true
  examples:
    - 'Error: Calling Formula.sha1 is disabled!'

- id: distro.brew-tools
  kind: version-mismatch
  owner: environment
  match: 'Your (?:Command Line Tools|Xcode \([\d.]+\)) (?:are|is) too outdated'
  unless: 'Warning'
  title: Homebrew needs newer Apple developer tools
  fixes:
    - id: reinstall
      text: >-
        Software Update often doesn't offer them: run `sudo rm -rf
        /Library/Developer/CommandLineTools && xcode-select --install`.
      when: {shows: 'Command Line Tools are too outdated'}
      category: version
  examples:
    - 'Error: Your Command Line Tools are too outdated.'
  counter_examples:
    - 'Warning: Your Command Line Tools are too outdated.'

- id: distro.brew-no-bottle
  kind: platform
  match: 'no bottle available!'
  title: Homebrew has no binary of the formula for this system
  fixes:
    - id: from-source
      text: >-
        Build it with `brew install --build-from-source`, or move to a system version that Homebrew
        supports.
  examples:
    - 'Error: kit: no bottle available!'

- id: distro.brew-link
  kind: filesystem
  owner: environment
  match: 'Could not symlink \S|The .?brew link.? step did not complete successfully'
  title: Homebrew can't link a formula over existing files
  fixes:
    - id: overwrite
      text: >-
        Run the `brew link --overwrite` command that Homebrew prints below the error. With
        `--dry-run`, it only lists the files that it would replace.
      step: []
  examples:
    - 'Error: The `brew link` step did not complete successfully'

- id: distro.brew-architecture
  kind: platform
  owner: environment
  match: 'Cannot install (?:in Homebrew on ARM processor in Intel default prefix|under Rosetta 2 in ARM default prefix)'
  title: The shell and Homebrew are for different architectures
  fixes:
    - id: native-shell
      text: 'This terminal runs under Rosetta: put `arch -arm64` before the `brew` command.'
      when: {shows: 'under Rosetta 2'}
    - id: native-brew
      text: >-
        This Homebrew came from an Intel Mac. Install it again, which puts it in `/opt/homebrew`,
        and run `eval "$(/opt/homebrew/bin/brew shellenv)"`.
      when: {shows: 'Intel default prefix'}
  examples:
    - 'Error: Cannot install under Rosetta 2 in ARM default prefix (/opt/homebrew)!'

- id: distro.nix-hash
  kind: network
  match: 'hash mismatch in fixed-output derivation'
  near: 'got: +(?P<got>sha\d+[-:]\S+)'
  title: A Nix derivation's pinned hash is out of date
  fixes:
    - id: vendor-hash
      text: >-
        The dependencies changed, and the package's Nix expression wasn't updated with them. Whoever
        maintains it needs to update `cargoHash`, `vendorHash` or `npmDepsHash` to the hash that Nix
        got; until then, pin the previous revision.
      when: {shows: '(?:vendor|go-modules|npm-deps|pnpm-deps|offline)\S*\.drv'}
      category: patch
    - id: source-hash
      text: If the source's version was changed on purpose, set its `hash` to the one that Nix got.
      category: patch
      guess: true
  examples:
    - |
      error: hash mismatch in fixed-output derivation '/nix/store/aaaa-kit-1.0-vendor.drv':
      specified: sha256-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
      got:    sha256-BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBA=
  explain: The hash that Nix got is `{got}`.

- id: distro.nix-feature
  kind: build-config
  owner: environment
  match: 'experimental Nix feature .(?:nix-command|flakes). is disabled'
  title: Nix's flakes aren't turned on
  fixes:
    - id: enable
      text: >-
        Add `experimental-features = nix-command flakes` to `~/.config/nix/nix.conf`. Both are
        needed, and the error names only one at a time.
  examples:
    - "error: experimental Nix feature 'nix-command' is disabled; add '--extra-experimental-features nix-command' to enable it"

- id: distro.makepkg-key
  kind: network
  owner: environment
  match: 'FAILED \(unknown public key (?P<key>[0-9A-F]{16,40})\)'
  subject: key
  title: makepkg lacks the key that signed the source
  fixes:
    - id: import-key
      text: >-
        Check that `validpgpkeys` in the `PKGBUILD` lists it, then run `gpg --recv-keys {key}` as
        the user who builds. pacman's keyring doesn't count.
  examples:
    - 'kit-2.0.tar.gz ... FAILED (unknown public key 0123456789ABCDEF)'

- id: distro.makepkg-tools
  kind: missing-dependency
  owner: environment
  match: '==> ERROR: Cannot find the (?:fakeroot|strip|debugedit) binary'
  title: makepkg's own tools are missing
  fixes:
    - id: install
      text: Run `sudo pacman -S --needed base-devel`, which every `PKGBUILD` takes for granted.
      category: install
  examples:
    - '==> ERROR: Cannot find the fakeroot binary.'

- id: distro.brew-option
  kind: version-mismatch
  match: 'Error: invalid option: (?P<flag>--(?:with(?:out)?-[\w+-]+|c\+\+11|universal|devel))'
  near: '\bbrew (?:install|reinstall|upgrade)\b'
  subject: flag
  title: Homebrew no longer takes this install option
  explain: Its own formulae have had no options since 2019, so the instructions are older than that.
  fixes:
    - id: drop-option
      text: Run the same command without `{flag}`.
      step: []
  examples:
    - |
      $ brew install kit --with-python
      Error: invalid option: --with-python

- id: distro.unresolved
  role: generic
  kind: dependency-resolution
  match: 'ERROR: (?:unsatisfiable constraints|unable to select packages)|could not satisfy dependencies|unable to satisfy dependency|- conflicting requests|filtered out by (?:exclude|modular) filtering'
  examples:
    - 'ERROR: unsatisfiable constraints:'

- id: distro.failed
  role: wrapper
  match: '==> ERROR: A failure occurred in \w+\(\)|error: Bad exit status from /var/tmp/rpm|error: failed to commit transaction|dh_auto_\w+: error: |dpkg-buildpackage: error: debian/rules|error: builder for .\S+ failed'
  examples:
    - '==> ERROR: A failure occurred in build().'
