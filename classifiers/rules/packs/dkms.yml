# Kernel modules, built by DKMS or by hand.

- id: dkms.missing-headers
  kind: missing-dependency
  owner: environment
  match: '\*\*\* /lib/modules/\S+/build/?: No such file or directory'
  title: The headers of this kernel aren't installed
  fixes:
    - id: wsl-kernel
      text: >-
        Build the module against the source of Microsoft's WSL kernel: no distribution packages its
        headers.
      when: {os: wsl}
    - id: install-headers
      text: >-
        Run `sudo apt install linux-headers-$(uname -r)`. Raspberry Pi OS before Bookworm calls it
        `raspberrypi-kernel-headers`.
      category: install
      when: {os: debian}
    - id: install-headers
      text: Run `sudo dnf install kernel-devel-$(uname -r)`.
      category: install
      when: {os: fedora}
    - id: install-headers
      text: >-
        Run `sudo pacman -S linux-headers`, or the `-headers` package of the kernel that you use.
      category: install
      when: {os: arch}
    - id: matching-kernel
      text: >-
        Update the kernel and install its headers package together, then reboot: the headers must be
        those of the running kernel.
      category: install
  examples:
    - 'make[1]: *** /lib/modules/6.1.0-13-amd64/build: No such file or directory.  Stop.'

- id: dkms.other-compiler
  kind: version-mismatch
  owner: environment
  match:
    - '\bgcc-\d+: (?:command )?not found'
    - 'error: unrecognized command.line option \W+(?:ftrivial-auto-var-init=zero|fmin-function-alignment=\d+|mharden-sls=all)'
  near: 'The kernel was built by: \S*gcc-(?P<needed>\d+)'
  title: A kernel module needs the compiler that built the kernel
  fixes:
    - id: kernel-compiler
      text: >-
        Run `sudo apt install gcc-{needed}`, and build with it, as in `make CC=gcc-{needed}`. For
        DKMS, make it the default `gcc`.
      category: install
      action: {tools: {gcc: '{needed}'}}
  examples:
    - |
      The kernel was built by: x86_64-linux-gnu-gcc-12 (Ubuntu 12.3.0-1ubuntu1~22.04) 12.3.0
      /bin/sh: 1: gcc-12: not found
    - |
      The kernel was built by: x86_64-linux-gnu-gcc-12 (Ubuntu 12.3.0-1ubuntu1~22.04) 12.3.0
      cc: error: unrecognized command-line option '-ftrivial-auto-var-init=zero'

- id: dkms.unsigned
  kind: load-error
  owner: environment
  match: '(?:modprobe|insmod): ERROR: .*(?:Key was rejected by service|Required key not available)'
  title: Secure Boot refuses an unsigned kernel module
  fixes:
    - id: enrol-key
      text: >-
        Enrol the key that DKMS signs with (`sudo mokutil --import /var/lib/dkms/mok.pub`; on
        Ubuntu, `/var/lib/shim-signed/mok/MOK.der`), and confirm it at the next boot. A module built
        by hand has to be signed first.
    - id: no-secure-boot
      text: Turn Secure Boot off in the firmware's settings.
  examples:
    - "modprobe: ERROR: could not insert 'fastnic': Key was rejected by service"

- id: dkms.wrong-kernel
  kind: load-error
  owner: environment
  match: '(?:modprobe|insmod): ERROR: .*(?:Invalid module format|Exec format error)'
  title: The running kernel rejects the module's format
  fixes:
    - id: rebuild
      text: >-
        Reinstall the headers of the running kernel (`uname -r`), and rebuild the module from clean.
        `sudo dmesg` names the mismatch.
      category: clean
      step: []
  examples:
    - 'insmod: ERROR: could not insert module fastnic.ko: Invalid module format'

- id: dkms.failed
  role: wrapper
  match:
    - 'Consult \S+make\.log for more information'
    - '\(bad exit status: \d+\)'
    - 'ERROR: Cannot create report: '
    - 'dkms autoinstall on \S+ failed'
  examples:
    - Consult /var/lib/dkms/fastnic/2.1/build/make.log for more information.
    - 'make -j8 KERNELRELEASE=6.1.0-13-amd64...(bad exit status: 2)'
    - "ERROR: Cannot create report: [Errno 17] File exists: '/var/crash/fastnic-dkms.0.crash'"
    - dkms autoinstall on 6.1.0-13-amd64/x86_64 failed for fastnic(10)
