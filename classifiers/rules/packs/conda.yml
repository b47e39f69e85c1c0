# conda and mamba.

- id: conda.not-found
  kind: dependency-resolution
  match:
    - 'PackagesNotFoundError|ResolvePackageNotFound|does not exist \(perhaps a typo or a missing channel\)|The following packages are not available from current channels'
    - 'which does not exist \(perhaps a missing channel\)'
  title: conda's channels don't have a requested package for this platform
  fixes:
    - id: remove-builds
      text: >-
        The file pins exact builds, which exist for one platform only and can be withdrawn. For each
        listed package, remove the version and the build string after it, and drop system libraries
        such as `libgcc-ng` on another OS.
      when: {shows: '^\s*- [\w.:-]+==?[\w.]+=\w+'}
      category: patch
      step: []
    - id: intel-packages
      text: >-
        Old releases have no builds for Apple silicon. Create the environment with
        `CONDA_SUBDIR=osx-64` in front of the command, to run Intel builds under Rosetta.
      when: {os: macos, shows: osx-arm64}
      step: 'CONDA_SUBDIR=osx-64'
    - id: no-cuda-on-macos
      text: "CUDA doesn't exist for macOS: remove its packages from the list."
      when: {os: macos, shows: '- (?:cudatoolkit|pytorch-cuda|cudnn)'}
      category: patch
    - id: conda-forge
      text: Add the `conda-forge` channel, with `-c conda-forge` or under `channels` in the file.
      step: '-c conda-forge'
      tried: conda-forge
    - id: use-pip
      text: Install a package that no channel has with pip, inside the environment.
      guess: true
  examples:
    - 'PackagesNotFoundError: The following packages are not available from current channels:'
    - '└─ fastgrid 2.0 would require libkit 1.2, which does not exist (perhaps a missing channel).'

- id: conda.unsatisfiable
  kind: dependency-resolution
  match:
    - 'UnsatisfiableError|Could not solve for environment specs|Encountered problems while solving|Found conflicts! Looking for incompatible'
    - 'is not installable because it (?:requires|conflicts)|The following packages are incompatible'
  title: conda can't find versions that fit together
  fixes:
    - id: other-python
      text: >-
        The packages have no build for this environment's Python. Create a new environment with all
        of them in one command, and let conda choose the Python.
      when: {shows: 'Your python: python|pin-1|[Pp]ins seem to be involved'}
      category: version
    - id: flexible-priority
      text: >-
        Run `conda config --set channel_priority flexible`, so that conda may take a package from a
        later channel.
      when: {shows: 'strict repo priority'}
    - id: new-environment
      text: >-
        Create a new environment with everything in one command, and with a Python version that the
        packages support, rather than installing into `base`.
      category: clean
      guess: true
    - id: one-channel
      text: >-
        Take all packages from one channel (`--override-channels -c conda-forge`), and loosen exact
        pins.
      guess: true
  examples:
    - 'LibMambaUnsatisfiableError: Encountered problems while solving:'
    - '└─ fastgrid 2.0 is not installable because it requires'

- id: conda.virtual-package
  kind: dependency-resolution
  owner: environment
  match: 'nothing provides (?P<name>__(?:glibc|cuda|osx))\b'
  subject: name
  title: conda doesn't see the system feature that a package needs
  fixes:
    - id: override-cuda
      text: >-
        GPU builds need an NVIDIA driver. To solve without one, as in an image, set
        `CONDA_OVERRIDE_CUDA` to the CUDA version of the machine that will run it.
      when: {name: {name: '__cuda'}}
    - id: older-builds
      text: >-
        Compare the requirement with `{name}` in `conda info`. A system that is older needs an older
        release of the package, or a container.
      when: {name: {name: '__(?:glibc|osx)'}}
      category: version
      step: []
  examples:
    - 'Problem: nothing provides __glibc >=2.17 needed by fastgrid-2.0-h0800d71_0'

- id: conda.dependency-missing
  kind: dependency-resolution
  match: 'nothing provides (?P<package>[\w.-]+) .*needed by \S+-(?:py\w*|h\w+_\d+|cu\w+)$'
  unless: 'nothing provides __'
  subject: package
  title: A package needs one that conda's channels don't have
  fixes:
    - id: conda-forge
      text: Add `-c conda-forge`, which has most of what other channels' packages depend on.
      tried: conda-forge
  examples:
    - '- nothing provides libkit 1.78.0.* needed by fastgrid-2.0-py39_0'
  counter_examples:
    - 'nothing provides __cuda needed by fastgrid-2.0-cuda120'

- id: conda.http
  kind: network
  match: 'CondaHTTPError: |CondaSSLError: |UnavailableInvalidChannel'
  title: conda can't reach a channel
  fixes:
    - id: remove-channel
      text: >-
        The channel in the message is gone, or closed to you. Remove it from the environment file,
        or from the file that `conda config --show-sources` lists it in.
      when: {shows: 'UnavailableInvalidChannel|HTTP 40[34]'}
      step: []
    - id: certificate
      text: >-
        Behind a proxy that inspects HTTPS, set `ssl_verify` in `.condarc` to the path of its root
        certificate.
      when: {shows: 'CondaSSLError: Encountered|CERTIFICATE_VERIFY_FAILED'}
      step: ssl_verify
    - id: activate
      text: >-
        conda can't find its own OpenSSL. Run it from the Anaconda Prompt, or after `conda activate
        base`.
      when: {shows: 'OpenSSL appears to be unavailable|SSL module is not available'}
    - id: proxy
      text: Behind a proxy, set `proxy_servers` in `.condarc`.
      guess: true
  examples:
    - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://conda.example/main/linux-64/repodata.json>'

- id: conda.terms
  kind: build-config
  match: 'CondaToSNonInteractiveError|Terms of Service have not been accepted'
  title: A channel's terms of service haven't been accepted
  fixes:
    - id: accept
      text: >-
        Read them and, if they suit you, run `conda tos accept`. Or use conda-forge alone, as
        Miniforge does.
      step: []
  examples:
    - 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels.'

- id: conda.solver-broken
  kind: load-error
  owner: environment
  match: 'Error while loading conda entry point: conda-libmamba-solver|You have chosen a non-default solver backend \(libmamba\) but it was not recognized'
  unless: 'GLIBC'
  title: conda can't load its libmamba solver
  fixes:
    - id: classic-solver
      text: To carry on, add `--solver=classic`, or run `conda config --set solver classic`.
    - id: reinstall-solver
      text: >-
        Reinstall its parts from one channel: `conda install -n base --solver=classic
        --force-reinstall conda-libmamba-solver libmamba libmambapy libarchive`.
      category: install
  examples:
    - 'CondaValueError: You have chosen a non-default solver backend (libmamba) but it was not recognized. Choose one of: classic'
  counter_examples:
    - "Error while loading conda entry point: conda-libmamba-solver (version `GLIBCXX_3.4.29' not found)"

- id: conda.not-initialised
  kind: build-config
  match: 'Run .conda init. before .conda activate|Your shell has not been properly configured to use .conda activate'
  title: "`conda activate` isn't set up in this shell"
  fixes:
    - id: shell-hook
      text: >-
        Put `eval "$(conda shell.bash hook)"` before `conda activate`, in the same script or `RUN`
        step. `conda init` affects only interactive shells.
      when: {os: [linux, macos]}
    - id: init
      text: Run `conda init`, and open a new terminal.
      when: {not_tool: docker}
  examples:
    - "CondaError: Run 'conda init' before 'conda activate'"

- id: conda.not-writable
  kind: filesystem
  owner: environment
  match: 'EnvironmentNotWritableError|NoWritable(?:Envs|Pkgs)DirError|NotWritableError:'
  title: conda may not write to its folder
  fixes:
    - id: own-environment
      text: Install into an environment of your own, made with `conda create`, and not into `base`.
      when: {shows: EnvironmentNotWritableError}
      step: []
    - id: take-back
      text: >-
        An earlier `sudo` usually causes this: run `sudo chown -R "$USER" ~/.conda`, and the same
        for a conda installation in your home folder.
      when: {os: [linux, macos], shows: 'NoWritable|\bNotWritableError'}
  examples:
    - 'EnvironmentNotWritableError: The current user does not have write permissions to the target environment.'

- id: conda.corrupt-package
  kind: filesystem
  owner: environment
  match: 'CondaVerificationError|InvalidArchiveError|ChecksumMismatchError'
  title: A package in conda's cache is damaged
  fixes:
    - id: clean-cache
      text: Run `conda clean --all`, check that the disk has room, and install again.
      category: clean
  examples:
    - 'CondaVerificationError: The package for zlib located at /opt/conda/pkgs/zlib-1.3 appears to be corrupted.'

- id: conda.retry
  role: decoy
  match: 'failed with (?:initial frozen solve|repodata from current_repodata)|unsuccessful (?:initial )?attempt using'
  examples:
    - 'Solving environment: failed with initial frozen solve. Retrying with flexible solve.'

- id: conda.failed
  role: wrapper
  match: 'Solving environment: (?:\.\.\.working\.\.\. )?failed$|CondaEnvException: Pip failed|Pip subprocess error'
  examples:
    - 'CondaEnvException: Pip failed'
