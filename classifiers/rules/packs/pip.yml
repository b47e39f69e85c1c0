# pip: reading requirements and installing packages.

- id: pip.unsupported-wheel
  kind: platform
  match:
    - '(?:(?P<file>[\w.+-]+\.whl) )?is not a supported wheel on this platform'
    - 'dependency is incompatible with the current platform: (?:\S*[/\\])?(?P<file>[\w.+-]+\.whl)?'
    - 'binary distribution is incompatible with the current platform'
  subject: file
  title: The wheel is for another Python or platform
  explain: Its name says that it is for {file|wheel}.
  fixes:
    - id: matching-python
      text: >-
        Install it with {file|wheel}, or take the wheel whose name has your own Python version,
        system and architecture.
      category: version
    - id: matching-python
      text: >-
        Take the wheel whose name has your own Python version (`cp312` means 3.12), system and
        architecture.
      category: version
    - id: upgrade-pip
      text: >-
        This pip is too old to know current wheel tags: run `python -m pip install --upgrade pip`.
      when: {tool: pip, shows: 'You are using pip version 1?\d\.|\bpip 1?\d\.\d\S* from'}
      category: version
      action: quoted
    - id: compare-tags
      text: >-
        Compare the end of the file's name with the tags that `python -m pip debug --verbose` lists.
        A 32-bit Python, or an Intel one on Apple silicon, takes other wheels than its machine
        suggests.
      when: {not_tool: uv}
      guess: true
  versions: python
  examples:
    - 'ERROR: fastgrid-2.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform.'
    - 'error: A path dependency is incompatible with the current platform: dist/fastgrid-2.0-cp39-cp39-win_amd64.whl'
    - "error: Distribution `fastgrid==2.0 @ path+dist` can't be installed because the binary distribution is incompatible with the current platform"

- id: pip.wheel-name
  kind: build-config
  match: 'Invalid wheel filename|is not a valid wheel filename|The wheel filename .* is invalid'
  title: The wheel's file name isn't valid
  explain: Installers read the version and the tags from the name.
  fixes:
    - id: expand-wildcard
      text: >-
        The `*` reached pip unexpanded, because no file matches it or the shell is Windows'. Check
        that the wheel was built, and give its full name.
      when: {shows: '\*\S*\.whl is not a valid|Invalid wheel filename.*\*'}
    - id: published-name
      text: >-
        Keep the name that the wheel was published under, in the form
        `name-version-python-abi-platform.whl`. Downloads sometimes add `(1)` or turn `+` into
        `%2B`.
  examples:
    - "ERROR: Invalid wheel filename (wrong number of parts): 'fastgrid'"

- id: pip.externally-managed
  kind: build-config
  match: 'error: externally-managed-environment|This environment is externally managed|The interpreter at .* is externally managed'
  title: This Python belongs to a package manager
  explain: It is marked as externally managed (PEP 668), so installers won't change it.
  fixes:
    - id: virtual-environment
      text: Create a virtual environment with `uv venv`, and install into it without `--system`.
      when: {tool: uv}
      step: 'uv venv'
    - id: virtual-environment
      text: >-
        Install into a virtual environment: `python3 -m venv .venv && . .venv/bin/activate`, then
        repeat the command without `sudo` or `--user`.
      when: {not_tool: uv}
      step: []
    - id: allow-in-image
      text: >-
        In an image that is used for nothing else, put `ENV PIP_BREAK_SYSTEM_PACKAGES=1` before the
        install step.
      when: {tool: docker}
      action: {env: {PIP_BREAK_SYSTEM_PACKAGES: '1'}}
    - id: application
      text: For a command-line application, use `pipx install` or `uv tool install`.
      guess: true
      step: []
  examples:
    - 'error: externally-managed-environment'

- id: pip.cannot-uninstall
  kind: filesystem
  match:
    - 'Cannot uninstall \W?(?P<package>\w[\w.-]*).*(?:It is a distutils installed project|RECORD file not found)'
    - 'Cannot uninstall (?P<package>\w[\w.-]*) (?:None|[\d.]+)$'
  subject: package
  title: pip can't remove the installed copy of a package
  explain: >-
    That copy of `{package}` has no list of its files, as when the system's package manager
    installed it.
  fixes:
    - id: recreate-environment
      text: >-
        This copy is in a virtual environment, so an earlier install or removal was cut short:
        create the environment again, or delete that `.dist-info` folder.
      when: {shows: 'not found at:? \S*venv'}
      category: clean
    - id: install-over
      text: >-
        Install over it with `pip install --ignore-installed {package}`, then repeat your command.
      step: '--ignore-installed'
    - id: virtual-environment
      text: Install into a virtual environment, where the system's copy isn't in the way.
  examples:
    - "ERROR: Cannot uninstall 'PyYAML'. It is a distutils installed project and thus we cannot accurately determine which files belong to it"
    - 'ERROR: Cannot uninstall fastgrid 2.0.1'

- id: pip.hash-mismatch
  kind: network
  match:
    - 'THESE PACKAGES DO NOT MATCH THE HASHES|Hash mismatch for \W?(?P<package>\w[\w.-]*)'
    - 'Hash for (?P<package>\w[\w.-]*) .* not found in known hashes'
  title: A downloaded package doesn't have the expected hash
  explain: >-
    The download or its cached copy is damaged, or the index serves another file than the one that
    was locked.
  fixes:
    - id: no-cache
      text: >-
        Download it afresh with `--no-cache-dir`. An interrupted transfer of a large wheel is the
        usual cause.
      when: {not_tool: [uv, poetry]}
      category: clean
    - id: no-cache
      text: Download it afresh with `--no-cache`.
      when: {tool: poetry}
      category: clean
    - id: no-cache
      text: Download it afresh with `--no-cache`.
      when: {tool: uv}
      category: clean
      guess: true
    - id: lock-again
      text: >-
        If the same wrong hash comes back, a mirror or a second index serves another file than was
        locked. Once you trust that file, lock again against the index that you install from.
      guess: true
  examples:
    - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
    - '╰─▶ Hash mismatch for `fastgrid==2.0.1`'
    - 'Hash for fastgrid (2.0.1) from archive fastgrid-2.0.1.tar.gz not found in known hashes (was: sha256:0a1b)'

- id: pip.hashes-required
  kind: build-config
  match: 'In .?--require-hashes.? mode, all requirements must|Hashes are required in --require-hashes mode'
  title: A requirement has no pinned hash
  explain: >-
    One hash in a requirements file makes them mandatory for all, and this Python or platform needs
    a package that the file leaves out.
  fixes:
    - id: compile-again
      text: >-
        Generate the file again for this Python and platform, with `pip-compile --generate-hashes`
        or `uv pip compile --universal --generate-hashes`.
      step: []
  examples:
    - 'ERROR: In --require-hashes mode, all requirements must have their versions pinned with ==. These do not:'

- id: pip.not-a-project
  kind: build-config
  match: '[Nn]either .setup\.py. nor .pyproject\.toml. found|does not appear to be a Python project|File .setup\.py. (?:or .setup\.cfg. )?not found'
  title: The folder isn't an installable Python project
  fixes:
    - id: clean-cache
      text: "The folder is in uv's cache, which may be damaged: run `uv cache clean`."
      when: {tool: uv, shows: '\.tar\.gz does not appear to be'}
      category: clean
    - id: upgrade-pip
      text: >-
        This pip predates editable installs from `pyproject.toml`, which need 21.3: run `python -m
        pip install --upgrade pip`.
      when: {shows: 'File .setup\.py. (?:or .setup\.cfg. )?not found'}
      category: version
      action: quoted
    - id: subdirectory
      text: >-
        The repository has no package at its top. End the URL with `#subdirectory=` and the folder
        that holds `pyproject.toml` or `setup.py`.
      when: {shows: 'git\+\S+ does not appear to be a Python project'}
      step: []
    - id: submodules
      text: 'That folder is an empty submodule: run `git submodule update --init --recursive`.'
      when:
        shows: 'Directory .\S*(?:submodules?|third.?party|extern\w*|vendor|deps)[/\\]\S+ is not installable'
      action: {submodules: true}
    - id: project-folder
      text: >-
        Run the command in the folder that holds `pyproject.toml` or `setup.py`, which may be a
        subfolder of the clone.
      when: {shows: 'Directory .\.\S* is not installable'}
      step: []
    - id: project-folder
      text: >-
        Run the command in the folder that holds `pyproject.toml` or `setup.py`. A project with only
        a `requirements.txt` is set up with `pip install -r requirements.txt`.
      guess: true
  examples:
    - "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."

- id: pip.no-requirements-file
  kind: build-config
  match: 'Could not open requirements file'
  title: The requirements file wasn't found
  fixes:
    - id: copy-into-image
      text: "`COPY` the file into the image's `WORKDIR` before the step that installs from it."
      when: {shows: 'RUN .*pip3? install'}
    - id: project-folder
      text: >-
        Run the command in the folder that holds the file. A project that has moved its requirements
        to `pyproject.toml` is installed with `pip install .` instead.
      step: []
  examples:
    - "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'"

- id: pip.frozen-paths
  kind: build-config
  owner: project
  match: 'No such file or directory: .\S*(?:croot|conda-bld|feedstock_root|80754af9|[/\\]ci(?:_\d+)?[/\\])\S*[/\\]work'
  title: The requirements name folders on the machine that built a conda package
  explain: '`pip freeze` writes such lines in a conda environment.'
  fixes:
    - id: remove-paths
      text: >-
        Remove `@ file://` and the rest of the line from each such requirement, leaving the name.
      category: patch
      step: []
    - id: freeze-again
      text: Maintainers can write the file again with `pip list --format=freeze`.
      category: patch
  examples:
    - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/fastgrid_1690232220950/work'"

- id: pip.invalid-requirement
  kind: build-config
  match: 'ERROR: Invalid requirement: |Couldn.t parse requirement in|Expected package name starting with an alphanumeric|Expected an alphanumeric character starting the extra|or the start of a requirement (?:at|in)|Expected end of input or .;.|Expected one of .@., .\(.'
  unless: "Unexpected '-'"
  title: A requirement can't be parsed
  fixes:
    - id: git-prefix
      text: A git repository needs `git+` in front of its address.
      when: {shows: 'Expected direct URL \S+\.git\b'}
    - id: space-before-marker
      text: After a path or URL, put a space before the `;` that starts a marker.
      when: {shows: '\.(?:whl|zip|gz|git);'}
    - id: conda-syntax
      text: >-
        A single `=` is conda's syntax. Write `==` and drop any build string after the version, or
        give the file to `conda create --file`.
      when: {shows: '= is not a valid operator|Invalid requirement: .[\w.-]+=\d'}
      category: patch
      step: []
    - id: double-quotes
      text: '`cmd` passes single quotes on to pip. Put the requirement in double quotes.'
      when: {shows: 'Invalid requirement: "'''}
      step: []
    - id: syntax
      text: >-
        Write it as `name[extra]==1.2`, `name @ URL` or a path such as `./folder`, and quote it in
        the shell.
      guess: true
      step: []
  examples:
    - "ERROR: Invalid requirement: 'fastgrid=2.0' (from line 3 of requirements.txt)"
  counter_examples:
    - "error: Unexpected '-', expected '-c', '-e', '-r' or the start of a requirement in `req.in`"

- id: pip.invalid-metadata
  kind: build-config
  match: 'Please use pip<24\.1 if you need to use this version|error: invalid-installed-package|\.\* suffix can only be used with .==. or .!=. operators'
  title: A package's metadata is invalid
  explain: pip 24.1 and later refuse version numbers and requirements that break the standard.
  fixes:
    - id: remove-installed
      text: >-
        The faulty package is already installed, and blocks pip. Run `python -m pip install
        "pip<24.1"`, then uninstall or upgrade the package that the message names.
      when: {shows: invalid-installed-package}
      step: []
    - id: older-pip
      text: Run `python -m pip install "pip<24.1"`, and install again.
      when: {not_tool: uv}
      category: version
      step: 'pip<24.1'
      action: quoted
    - id: newer-release
      text: Loosen the pin on that package, since later releases usually have valid metadata.
      category: version
      guess: true
  examples:
    - 'Please use pip<24.1 if you need to use this version.'

- id: pip.inconsistent-metadata
  kind: build-config
  match:
    - 'has inconsistent (?:name|version): (?:expected|filename has) \W?(?P<package>[\w.+-]+)'
    - 'Package metadata (?:name|version) \W?(?P<package>[\w.+-]+)\W? does not match'
  subject: package
  title: A package's metadata disagrees with its name or version
  fixes:
    - id: upgrade-tools
      text: >-
        The build tools are too old to read `pyproject.toml`: run `python -m pip install --upgrade
        pip setuptools`.
      when: {shows: '(?i)metadata (?:has|name|version) \W?(?:unknown|0\.0\.0)'}
      category: version
      action: quoted
    - id: update-uv
      text: Update uv, which now accepts versions that differ only by a suffix such as `+cpu`.
      when: {tool: uv, shows: 'metadata version \S+\+\w'}
      category: version
      guess: true
    - id: egg-name
      text: >-
        Remove `#egg=` and the name after it from the URL, so that the package's own name counts.
      when: {shows: '#egg='}
      step: []
  examples:
    - "Requested fastgrid from https://pypi.example/fastgrid-2.0.tar.gz has inconsistent name: expected 'fastgrid', but metadata has 'unknown'"
    - '╰─▶ Package metadata name `gridkit` does not match given name `fastgrid`'

- id: pip.removed-option
  kind: version-mismatch
  match: 'no such option: (?P<flag>--[\w-]+)'
  subject: flag
  title: This pip doesn't have the option
  explain: '`{flag}` is newer than this pip, or was removed from it.'
  fixes:
    - id: config-settings
      text: >-
        pip has dropped it. Pass build options with `--config-settings`, or run `python -m pip
        install "pip<23.1"` to follow the old instructions.
      when: {name: {flag: '--(?:install-option|global-option|build-option)'}}
      action: {setup: 'python -m pip install "pip<23.1"'}
    - id: leave-out
      text: "Leave `{flag}` out: this pip doesn't need it."
      when:
        name: {flag: '--(?:break-system-packages|root-user-action|process-dependency-links|allow-external|allow-unverified|allow-all-external|use-mirrors|no-use-wheel|use-wheel|download-cache)'}
      step: []
      action: {drop: '{flag}'}
    - id: upgrade-pip
      text: 'Upgrade pip: `python -m pip install --upgrade pip`.'
      when:
        name: {flag: '--(?:config-settings|group|dry-run|build-constraint|no-build-isolation|prefer-binary|use-pep517|use-feature|report)'}
      category: version
      action: quoted
  examples:
    - 'no such option: --break-system-packages'

- id: pip.no-ssl
  kind: missing-dependency
  owner: environment
  match: 'the ssl module in Python is not available|because the SSL module is not available'
  title: This Python has no `ssl` module
  explain: >-
    It was built without OpenSSL's headers, or can't find OpenSSL's libraries, so pip can't use
    HTTPS.
  fixes:
    - id: activate
      text: Activate the environment with `conda activate` first, which puts OpenSSL on the `PATH`.
      when: {tool: conda}
      step: 'conda activate'
    - id: rebuild-python
      text: >-
        Install OpenSSL's development files: {'openssl'|install}. Then build or install this Python
        again.
      when: {not_tool: conda, os: [linux, macos]}
    - id: prebuilt-python
      text: Use a prebuilt Python, from the system or from `uv python install`.
      when: {not_tool: conda}
      category: prebuilt
  examples:
    - 'WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.'

- id: pip.socks-proxy
  kind: network
  owner: environment
  match: 'Missing dependencies for SOCKS support'
  title: A SOCKS proxy is set, and pip can't use it
  fixes:
    - id: install-pysocks
      text: >-
        Unset `ALL_PROXY`, `all_proxy` and any other variable that holds a `socks` address. To keep
        using the proxy, run `pip install PySocks` before you set them again.
      category: install
      step: 'pip install PySocks'
  examples:
    - 'ERROR: Could not install packages due to an OSError: Missing dependencies for SOCKS support.'

- id: pip.https-proxy
  kind: network
  owner: environment
  match: 'check_hostname requires server_hostname'
  unless: 'raise '
  title: The proxy is addressed with `https://`, but speaks plain HTTP
  fixes:
    - id: plain-proxy
      text: >-
        Set `HTTPS_PROXY` to the proxy's address with `http://` in front, or turn the system proxy
        off while you install.
  examples:
    - 'ValueError: check_hostname requires server_hostname'
  counter_examples:
    - 'raise ValueError("check_hostname requires server_hostname")'

- id: pip.missing
  kind: missing-dependency
  match: 'No module named .?pip.?$|No module named .?pip\._internal'
  title: This Python has no working pip
  fixes:
    - id: build-needs-pip
      text: >-
        The package's build calls pip without declaring it. Add `{built} = ["pip"]` under
        `[tool.uv.extra-build-dependencies]` in `pyproject.toml`.
      when: {tool: uv, shows: 'Failed to (?:download and )?build'}
    - id: no-isolation
      text: >-
        The package's build calls pip, which an isolated build can't see. Install `setuptools` and
        `wheel`, then repeat the install with `--no-build-isolation`.
      when: {shows: 'pip-build-env|Getting requirements to build'}
      step: '--no-build-isolation'
      action: {flags: '--no-build-isolation'}
    - id: seed
      text: "uv's environments come without pip: add it with `uv pip install pip`."
      when: {tool: uv}
      category: install
      action: quoted
    - id: system-pip
      text: The system's Python gets it from `sudo apt install python3-pip`.
      when: {os: debian, shows: '/usr/bin/python[\d.]*: No module', not_tool: uv}
      category: install
      action: {packages: python3-pip}
    - id: ensurepip
      text: Run `python -m ensurepip --upgrade`.
      when: {not_tool: uv}
      category: install
      action: quoted
  examples:
    - '/home/dev/app/.venv/bin/python: No module named pip'

- id: pip.no-venv
  kind: missing-dependency
  owner: environment
  match: 'ensurepip is not(?: available|$)|No module named .?ensurepip'
  title: Python's `venv` support isn't installed
  explain: Debian and Ubuntu ship it as a package of its own.
  fixes:
    - id: install-venv
      text: >-
        Install the `-venv` package that the message names, which must be for this very Python. Then
        delete the half-made environment, and create it again.
      when: {shows: 'apt(?:-get)? install python3\.\d+-venv'}
      category: install
      step: []
      action: {packages: python3-venv}
    - id: install-venv
      text: >-
        For the system's default Python, run `sudo apt install python3-venv`, then delete the
        half-made environment and create it again.
      action: {packages: python3-venv}
  examples:
    - 'The virtual environment was not created successfully because ensurepip is not'

- id: pip.placeholder-package
  kind: missing-dependency
  match:
    - 'The \W?(?P<package>[\w-]+)\W? PyPI package is deprecated, use \W?(?P<replacement>[\w-]+)'
    - 'The "(?P<package>[\w-]+)" package has been removed'
    - 'is only a placeholder project|You tried to install \W?(?P<package>[\w-]+)\W?\. The package named'
  subject: package
  title: The name belongs to a placeholder, not to the real package
  fixes:
    - id: real-name
      text: Install `{replacement}` instead, and change the name wherever it is required.
    - id: allow-sklearn
      text: >-
        Where a dependency asks for `sklearn`, install with
        {'SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True'|env}.
      when: {name: {package: sklearn}}
      action: {env: {SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL: 'True'}}
    - id: torch
      text: "PyTorch's package is called `torch`: change the name wherever `pytorch` is required."
      when: {name: {package: pytorch}}
    - id: tensorflow
      text: Require `tensorflow` instead, which includes GPU support.
      when: {name: {package: tensorflow-gpu}}
    - id: publishers-index
      text: >-
        The real package is on its publisher's own index: add the address that the message gives
        with `--extra-index-url`.
      when: {shows: 'is only a placeholder project'}
      step: []
  examples:
    - "The 'gridkit' PyPI package is deprecated, use 'grid-kit'"
    - 'The "tensorflow-gpu" package has been removed!'
    - 'Exception: You tried to install "pytorch". The package named for PyTorch is "torch"'

- id: pip.user-install
  kind: build-config
  match: 'Can not perform a .--user. install|Can not combine .--user. and'
  title: "`--user` can't be used here"
  fixes:
    - id: no-user
      text: >-
        In a virtual environment, leave `--user` out. If you didn't pass it, remove `user = true`
        from pip's configuration, and unset `PIP_USER`.
      step: []
      action: {drop: [--user, PIP_USER]}
  examples:
    - "ERROR: Can not perform a '--user' install. User site-packages are not visible in this virtualenv."

- id: pip.windows-permission
  kind: filesystem
  owner: environment
  match:
    - 'Could not install packages due to an (?:OS|Environment)Error: \[WinError 2\].*\.deleteme'
    - 'Could not install packages due to an (?:OS|Environment)Error: \[WinError 5\](?: Access is denied)?'
  title: pip may not change a file of this Python
  fixes:
    - id: close-programs
      text: >-
        Close every program that uses this Python, such as notebooks, editors and a running copy of
        the project, since Windows locks loaded files. Then install again.
      step: []
    - id: own-environment
      text: >-
        Install into a virtual environment, or with `--user`: a Python that is installed for all
        users can be changed only by an administrator.
      step: []
  examples:
    - 'ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: ''c:\\python312\\scripts\\kit.exe'''
    - 'ERROR: Could not install packages due to an OSError: [WinError 2] The system cannot find the file specified: ''C:\\Python312\\Scripts\\kit.exe'' -> ''C:\\Python312\\Scripts\\kit.exe.deleteme'''

- id: pip.self-upgrade
  kind: filesystem
  match: 'To modify pip, please run the following command'
  title: "`pip.exe` can't replace itself"
  fixes:
    - id: run-as-module
      text: Start the same command with `python -m pip` in place of `pip`.
      step: []
  examples:
    - 'ERROR: To modify pip, please run the following command:'

- id: pip.long-path
  kind: filesystem
  owner: environment
  match: 'Could not install packages due to an (?:OS|Environment)Error: \[Errno 2\] No such file or directory'
  near: 'does not have Windows Long Path support enabled'
  title: A path is longer than Windows allows
  fixes:
    - id: long-paths
      text: >-
        Turn on long paths from an administrator's terminal, then open a new one: `reg add
        HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f`.
      tried: LongPathsEnabled
    - id: short-path
      text: Install into a virtual environment with a short path, such as `C:\venv`.
  examples:
    - |
      ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: 'C:\\deep\\kit.h'
      HINT: This error might have occurred since this system does not have Windows Long Path support enabled.

- id: pip.editable
  kind: version-mismatch
  match: 'build backend is missing the .build_editable. hook|editable mode currently requires a setup(?:\.py|tools).based build|module .setuptools\.build_meta. has no attribute .build_editable'
  title: The build tools are too old for an editable install of this project
  fixes:
    - id: upgrade-tools
      text: >-
        Run `python -m pip install --upgrade pip setuptools`; it takes pip 21.3 and setuptools 64. A
        system's setuptools can get in the way, so use a virtual environment.
      category: version
      action: quoted
    - id: not-editable
      text: Install without `-e`, unless you mean to edit the source.
      step: []
      action: {drop: [-e, --editable]}
  examples:
    - "ERROR: Project file:///app has a 'pyproject.toml' and its build backend is missing the 'build_editable' hook."
    - "AttributeError: module 'setuptools.build_meta' has no attribute 'build_editable'"

- id: pip.internals
  kind: version-mismatch
  match: '.ParsedRequirement. object has no attribute .req|No module named .?pip\.(?:req|download)|module .pip. has no attribute .(?:main|get_installed_distributions|pep425tags)|cannot import name .?main.? from .pip\b'
  title: A script relies on pip's internals, which have changed
  fixes:
    - id: run-as-module
      text: >-
        The `pip` script belongs to an older pip than the one that is installed. Run `python3 -m
        pip` in its place.
      when: {shows: 'cannot import name .?main\b'}
      step: []
    - id: parsed-requirement
      text: >-
        In the script that the traceback ends in, change `.req` to `.requirement`, as pip 20.1 did.
      when: {shows: ParsedRequirement}
      category: patch
      step: []
    - id: read-requirements
      text: >-
        pip 10 removed `pip.req`. In `setup.py`, drop that import, and read the list with
        `open("requirements.txt").read().splitlines()`.
      when: {shows: 'No module named .?pip\.req'}
      category: patch
      step: []
    - id: newer-release
      text: Loosen the pin on the package that imports pip.
      category: version
      guess: true
  examples:
    - "AttributeError: 'ParsedRequirement' object has no attribute 'req'"

- id: pip.build-failed
  role: wrapper
  match:
    - 'error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed-wheel-build)|did not run successfully|Encountered error while (?:generating package metadata|trying to install package)'
    - 'Failed building (?:wheel|editable) for|Could not build wheels for|Failed to build installable wheels|^Failed to build [\w. -]+$|ERROR: Failed to build \S+ when |Failed cleaning build dir'
    - 'Command errored out with exit status|Command .?python setup\.py egg_info.? failed|" failed with error code \d+|finished with status .error.|(?:\.py|\.toml\)|wheel|dependencies|install for \S+) \.\.\. error'
    - 'This error originates from a subprocess|This is an issue with the package mentioned above|See above for (?:output|details)|\[(?:\d+ lines of output|end of output)\]|│ exit code: \d+|ERROR Backend subprocess exited|^ERROR: Exception:$|Storing debug log for failure'
  examples:
    - 'error: subprocess-exited-with-error'
    - 'ERROR: Failed building wheel for fastgrid'
    - 'note: This error originates from a subprocess, and is likely not a problem with pip.'
    - 'ERROR: Command errored out with exit status 1:'

- id: pip.notice
  role: decoy
  match:
    - 'WARNING: (?:Running pip as the .root. user|You are using pip version|Ignoring invalid distribution|The scripts? .* installed in|The directory .* is not owned|Skipping \S+ as it is not installed)|\[notice\] |DEPRECATION:'
    - 'pip.s dependency resolver does not currently take into account|Defaulting to user installation because|pip is looking at multiple versions of|Requirement already satisfied: |(?:InsecurePlatform|SNIMissing)Warning'
    - '(?:^| )(?:copying|creating|adding|byte-compiling) \S*(?i:error|fail|exception)'
  examples:
    - "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed."
    - 'copying fastgrid/errors.py -> build/lib/fastgrid'
    - "WARNING: Running pip as the 'root' user can result in broken permissions"

- id: pip.os-error
  role: generic
  kind: filesystem
  match: 'Could not install packages due to an (?:OS|Environment)Error'
  examples:
    - 'ERROR: Could not install packages due to an OSError: [Errno 22] Invalid argument'
