# Building a Python package from source: setuptools, Cython and the other build backends.

- id: python-build.undeclared-requirement
  kind: missing-dependency
  match: '(?:ModuleNotFoundError|ImportError): No module named \W?(?P<module>\w+)'
  unless: 'named .?(?:pkg_resources|distutils|setuptools|imp|cgi|asyncore|imghdr|pipes|lib2to3|pip|_\w+|ConfigParser|urllib2|fcntl|termios|pwd|grp|resource|winreg|msvcrt)\b'
  near: 'get_requires_for_build|prepare_metadata_for_build|build_meta\.py|pip-build-env|Getting requirements to build|builds-v\d|build backend returned|Build backend failed|doesn.t declare it as a build'
  subject: module
  title: A package's build imports a module that it doesn't declare
  explain: >-
    The build runs in an isolated environment that holds only its `[build-system] requires`, so
    `{module}` is missing there even when you have it installed.
  fixes:
    - id: extra-build-dependency
      text: >-
        Add `{built} = ["{module|pypi}"]` under `[tool.uv.extra-build-dependencies]` in
        `pyproject.toml`.
      when: {tool: uv, shows: 'Failed to (?:download and )?build'}
      step: extra-build-dependencies
    - id: extra-build-dependency
      text: >-
        List the package that provides `{module}` for the one that fails, under
        `[tool.uv.extra-build-dependencies]` in `pyproject.toml`.
      when: {tool: uv}
      step: extra-build-dependencies
    - id: no-isolation
      text: >-
        Install `{module|pypi}`, `setuptools` and `wheel` first, then repeat the install with
        `--no-build-isolation`.
      step: '--no-build-isolation'
      action: {flags: '--no-build-isolation'}
    - id: no-isolation
      text: >-
        Install `setuptools`, `wheel` and the package that provides `{module}` first, then repeat
        the install with `--no-build-isolation`.
      step: '--no-build-isolation'
      action: {flags: '--no-build-isolation'}
    - id: declare
      text: >-
        The lasting fix is for the package's `setup.py` not to import `{module}`, or to list it in
        `[build-system] requires`.
      category: patch
      guess: true
  examples:
    - |
      File "/tmp/pip-build-env-x1/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 311, in run_setup
      File "<string>", line 9, in <module>
      ModuleNotFoundError: No module named 'torch'
  counter_examples:
    - |
      Getting requirements to build wheel did not run successfully.
      ModuleNotFoundError: No module named 'pkg_resources'

- id: python-build.no-setuptools
  kind: missing-dependency
  match:
    - '(?:ModuleNotFoundError|ImportError): No module named \W?(?P<module>setuptools|wheel)\b.?$'
    - 'Cannot import \W?(?P<module>setuptools)\.build_meta|setuptools is not available in the build environment'
    - 'Could not import setuptools which is required'
  subject: module
  title: "`setuptools` or `wheel` isn't installed where the build runs"
  explain: >-
    New virtual environments have no `setuptools` from Python 3.12 on, and uv's have none by
    default. With `--no-build-isolation`, nothing installs it for you.
  fixes:
    - id: extra-build-dependency
      text: >-
        Add `{built} = ["setuptools", "wheel"]` under `[tool.uv.extra-build-dependencies]` in
        `pyproject.toml`.
      when: {tool: uv, shows: 'Failed to (?:download and )?build'}
      step: extra-build-dependencies
    - id: older-python
      text: >-
        The package's isolated build asks for a setuptools that doesn't load on this Python. Loosen
        the pin on that package, or use Python 3.11.
      when:
        shows: 'pip-build-env\S*setuptools.*|Installing build dependencies .*done'
        name: {module: setuptools}
        not_tool: uv
      category: version
      action: {tools: {python: '3.11'}}
    - id: install
      text: >-
        Run `python -m pip install --upgrade setuptools wheel` in that environment, and build again.
      when: {not_tool: uv}
      category: install
      action: quoted
    - id: install
      text: Run `uv pip install setuptools wheel` in that environment, and build again.
      when: {tool: uv}
      category: install
      action: quoted
    - id: import-fails
      text: 'An installed copy may fail to load: `python -c "import setuptools"` shows why.'
      guess: true
  examples:
    - "ModuleNotFoundError: No module named 'setuptools'"
    - 'ERROR: Can not execute `setup.py` since setuptools is not available in the build environment.'
    - 'Could not import setuptools which is required to install from a source distribution.'

- id: python-build.no-bdist-wheel
  kind: missing-dependency
  match: 'invalid command .bdist_wheel'
  title: The `wheel` package is missing
  fixes:
    - id: install-wheel
      text: Run `python -m pip install --upgrade pip setuptools wheel`, and install again.
      category: install
      action: quoted
    - id: no-isolation
      text: >-
        An isolated build doesn't see your `wheel`: repeat the install with `--no-build-isolation`.
      when: {shows: 'pip-build-env|Installing build dependencies'}
      action: quoted
  examples:
    - "error: invalid command 'bdist_wheel'"

- id: python-build.backend-missing
  kind: missing-dependency
  match: 'BackendUnavailable(?:: Cannot import \W?(?P<module>[\w.]+))?'
  subject: module
  title: The build backend can't be imported
  fixes:
    - id: install-backend
      text: >-
        Without build isolation nothing installs the backend for you: run `python -m pip install
        {module|pypi}` first.
      when: {shows: no-build-isolation}
      category: install
      action: quoted
    - id: declare-backend
      text: List the package that provides `{module}` in `[build-system] requires`.
      category: patch
      guess: true
  examples:
    - "pip._vendor.pyproject_hooks._impl.BackendUnavailable: Cannot import 'mesonpy'"

- id: python-build.unsupported-python
  kind: version-mismatch
  match:
    - 'Cannot install on Python version (?P<found>[\d.]+); only versions (?P<range>\S+) are supported'
    - '(?:Error|Exception|ERROR|error): .?Python (?:version )?(?:>= ?)?(?P<needed>\d\.\d+)\+? (?:or (?:later|newer|higher|above) )?(?:is )?required'
    - '(?:Error|Exception|ERROR|error): .*(?:requires|only supports) Python (?:version )?(?:>= ?)?(?P<needed>[23]\.\d+)(?:\+| or (?:later|newer|higher|above))'
    - 'This backport is meant only for Python 2|This script does not work on Python \d'
    - '(?:Error|Exception): [\w-]+ requires [Pp]ython >= ?(?P<needed>3\.\d+)'
  unless: 'raise'
  title: A package refuses this Python version
  explain: This release supports only Python `{range}`. It needs Python {needed} or later.
  fixes:
    - id: lower-bound
      text: >-
        Give the package a lower bound, so that a current release is taken: uv falls back to very
        old ones when newer ones conflict with another requirement, often NumPy.
      when: {name: {range: '.*<3\.1[01]'}, tool: uv}
      category: version
    - id: supported-python
      text: Install with a Python that matches `{range}`.
      when: {name: {range: '.+'}}
      category: version
    - id: newer-release
      text: Loosen the pin on the package, in case a later release supports this Python.
      when: {name: {range: '.+'}}
      category: version
      guess: true
    - id: newer-python
      text: Create the environment with Python {needed} or later.
      when: {name: {needed: '3.*'}}
      category: version
      action: {tools: {python: '{needed}'}}
    - id: remove-backport
      text: 'Remove that package from the requirements: Python 3 has it built in.'
      when: {shows: 'backport is meant only for Python 2'}
      category: patch
  needs: {tool: python, at_least: "{needed}"}
  examples:
    - 'RuntimeError: Cannot install on Python version 3.13.1; only versions >=3.8,<3.12 are supported.'
    - 'RuntimeError: Python version >= 3.9 required.'
    - 'RuntimeError: fastgrid requires Python 3.10 or later'
    - 'RuntimeError: fastgrid requires python >= 3.10'
    - 'This backport is meant only for Python 2.'
  counter_examples:
    - 'raise RuntimeError("Error: Python version >= 3.9 required.")'

- id: python-build.cython-sources
  kind: version-mismatch
  match: 'AttributeError: cython_sources|object has no attribute .cython_sources'
  title: An old release's build doesn't work with Cython 3
  explain: This is best known from PyYAML 5.4 to 6.0.0.
  fixes:
    - id: newer-pyyaml
      text: Change the pin to `PyYAML>=6.0.1`, or upgrade the package that holds it back.
      when: {shows: '(?i)pyyaml'}
      category: version
    - id: older-cython
      text: >-
        To keep this version, run `pip install "cython<3" setuptools wheel`, then repeat the install
        with `--no-build-isolation`.
      category: version
      step: 'cython<3'
      action: quoted
  examples:
    - 'AttributeError: cython_sources'

- id: python-build.cython-error
  kind: compile-error
  match: '(?P<file>[\w-]+\.(?:pyx|pxd|pxi)):\d+:\d+:'
  unless: 'warning: |performance hint:'
  subject: file
  title: Cython rejects the package's source
  explain: >-
    In a released package this usually means that the build picked up a newer Cython than the code
    was written for.
  fixes:
    - id: cython-3-0
      text: >-
        Cython 3.1 dropped that Python 2 name. Run `pip install "cython<3.1" setuptools wheel`, then
        repeat the install with `--no-build-isolation`.
      when: {shows: 'undeclared name not builtin: (?:long|unicode|basestring)'}
      category: version
      step: 'cython<3.1'
      action: quoted
    - id: cython-0-29
      text: >-
        The code predates Cython 3. Run `pip install "cython<3" setuptools wheel`, with any other
        build requirements, then repeat the install with `--no-build-isolation`.
      when: {shows: 'noexcept|Cannot assign type|Exception values are incompatible'}
      category: version
      step: 'cython<3'
      action: quoted
    - id: wheel
      text: Loosen the pin on the package, or use an older Python, so that it installs from a wheel.
      when: {shows: 'pip-install-|sdists-v\d|\.tar\.gz'}
      category: prebuilt
    - id: other-cython
      text: >-
        Build with the Cython version that was current when this code was released, and
        `--no-build-isolation`.
      category: version
      guess: true
  examples:
    - "fastgrid/core.pyx:41:27: Cannot assign type 'int (void *) except? -1' to 'callback_t'"
  counter_examples:
    - "warning: fastgrid/core.pyx:12:0: The 'DEF' statement is deprecated"

- id: python-build.use-2to3
  kind: build-config
  match: 'use_2to3 is invalid'
  title: The package needs a feature that setuptools 58 removed
  fixes:
    - id: older-setuptools
      text: >-
        Run `pip install "setuptools<58" wheel`, then repeat the install with
        `--no-build-isolation`. That works up to Python 3.11.
      category: version
      step: 'setuptools<58'
      action: quoted
    - id: successor
      text: Replace `demjson` with `demjson3`, or `suds-jurko` with `suds`.
      when: {shows: '(?i)demjson|\bsuds'}
      category: version
  examples:
    - 'error in oldkit setup command: use_2to3 is invalid.'

- id: python-build.version-key
  kind: version-mismatch
  match: 'KeyError: .__version__'
  near: 'in (?:get|read)_version'
  title: An old release's `setup.py` doesn't work on Python 3.13 and later
  explain: It reads its version through `exec()` and `locals()`, which Python 3.13 changed.
  fixes:
    - id: older-python
      text: Use Python 3.12.
      category: version
      action: {tools: {python: '3.12'}}
    - id: loosen-pin
      text: >-
        Loosen the pin on the package, so that a release for this Python is used; Pillow needs 10.4
        or later.
      category: version
  examples:
    - |
      File "<string>", line 21, in get_version
      KeyError: '__version__'

- id: python-build.setuptools-removed
  kind: version-mismatch
  match:
    - 'cannot import name \W?(?P<symbol>\w+)\W? from .setuptools'
    - 'No module named \W?(?P<symbol>setuptools\.(?:command|extern)\.\w+|distutils\.msvc\w*compiler)'
    - 'Invalid dash-separated (?:key|options) \W?(?P<symbol>[\w-]*)'
    - 'AttributeError: (?P<symbol>install_layout)'
    - 'module .(?:setuptools|distutils)[\w.]*. has no attribute \W?(?P<symbol>\w+)'
  subject: symbol
  title: The package's `setup.py` doesn't work with this setuptools
  explain: It relies on `{symbol}`, and builds get the newest setuptools unless told otherwise.
  fixes:
    - id: older-setuptools
      text: >-
        Run `pip install "setuptools<72" wheel`, then repeat the install with
        `--no-build-isolation`.
      when: {name: {symbol: 'setuptools\.command\.test'}}
      category: version
      step: 'setuptools<72'
      action: quoted
    - id: older-setuptools
      text: >-
        Run `pip install "setuptools<74" wheel`, then repeat the install with
        `--no-build-isolation`.
      when: {name: {symbol: 'distutils\.msvc\w*compiler'}}
      category: version
      step: 'setuptools<74'
      action: quoted
    - id: older-setuptools
      text: >-
        setuptools 46 removed it. Loosen the pin on the package (MarkupSafe needs 1.1), or run `pip
        install "setuptools<46" wheel` and install with `--no-build-isolation`.
      when: {name: {symbol: Feature}}
      category: version
      step: 'setuptools<46'
      action: quoted
    - id: older-setuptools
      text: >-
        Run `pip install "setuptools<71" wheel`, then repeat the install with
        `--no-build-isolation`.
      when: {name: {symbol: 'setuptools\.extern\.\w+'}}
      category: version
      step: 'setuptools<71'
      action: quoted
    - id: setuptools-without-78
      text: >-
        Only setuptools 78.0.0 and 78.0.1 refuse this. Upgrade it, and install again without the
        cache.
      when: {shows: 'Invalid dash-separated'}
      category: version
      step: []
    - id: stdlib-distutils
      text: On Python 3.11 or older, install with {'SETUPTOOLS_USE_DISTUTILS=stdlib'|env}.
      when: {name: {symbol: install_layout}}
      action: {env: {SETUPTOOLS_USE_DISTUTILS: stdlib}}
    - id: distutils-version
      text: Run `pip install "setuptools==59.5.0"`, the last with which that import works.
      when: {shows: 'module .distutils. has no attribute .version'}
      category: version
      action: quoted
    - id: setuptools-of-its-time
      text: >-
        Install `wheel` and a setuptools from the time of the package's release, then repeat the
        install with `--no-build-isolation`.
      category: version
      guess: true
  examples:
    - "ImportError: cannot import name 'Feature' from 'setuptools' (/app/.venv/lib/python3.11/site-packages/setuptools/__init__.py)"
    - "ModuleNotFoundError: No module named 'setuptools.command.test'"
    - "setuptools.errors.InvalidConfigError: Invalid dash-separated key 'description-file' in 'metadata' (setup.cfg)"
    - 'AttributeError: install_layout'
    - "AttributeError: module 'distutils' has no attribute 'version'"

- id: python-build.packaging-too-old
  kind: version-mismatch
  owner: environment
  match: 'canonicalize_version\(\) got an unexpected keyword argument|No module named .packaging\.licenses'
  title: setuptools found an older `packaging` than it needs
  fixes:
    - id: upgrade-packaging
      text: 'Upgrade both together: `python -m pip install --upgrade setuptools packaging`.'
      category: version
      action: quoted
  examples:
    - "TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"

- id: python-build.old-setuptools
  kind: version-mismatch
  match:
    - 'Error: \S+ requires setuptools [\d.]+ or newer|ValueError: \(.Expected version spec in.*~='
    - 'NameError: name .platform_system. is not defined|setup command: Invalid environment marker'
  unless: 'raise\b'
  title: This setuptools is too old for the package
  fixes:
    - id: upgrade-tools
      text: Run `python -m pip install --upgrade pip setuptools`, and install again.
      category: version
      action: quoted
  examples:
    - 'RuntimeError: fastgrid requires setuptools 18.5 or newer'
    - "NameError: name 'platform_system' is not defined"
  counter_examples:
    - 'raise RuntimeError("Error: fastgrid requires setuptools 18.5 or newer")'

- id: python-build.invalid-specifier
  kind: build-config
  match: '.(?:install_requires|extras_require|python_requires|tests_require). must be a (?:string|dictionary)|InvalidVersion: Invalid version'
  title: A version or requirement in the package's metadata is invalid
  explain: setuptools 66 and later refuse forms that earlier releases let through.
  fixes:
    - id: older-tools
      text: >-
        Run `pip install "setuptools<66" "wheel<0.39" "pip<24.1"` on Python 3.11 or older, then
        repeat the install with `--no-build-isolation`.
      when: {tool: [pip, setuptools]}
      category: version
      step: 'setuptools<66'
    - id: correct-value
      text: >-
        In a checkout, correct the value that the error names to follow PEP 440 (`>=1.2`, not
        `>=1.2.*`).
      category: patch
      guess: true
      step: []
  examples:
    - "error in oldkit setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings"

- id: python-build.license-field
  kind: version-mismatch
  match: '(?:invalid pyproject\.toml config|configuration error): .?project\.license'
  title: This setuptools doesn't understand the `license` field
  explain: '`license = "MIT"` (PEP 639) needs setuptools 77, which needs Python 3.9.'
  fixes:
    - id: newer-python
      text: Build with Python 3.9 or later, since older ones can't get setuptools 77.
      when: {shows: '(?i)python ?3\.[678]\b|Python3[678]\b'}
      category: version
      action: {tools: {python: '3.9'}}
    - id: newer-setuptools
      text: >-
        Run `pip install --upgrade "setuptools>=77"` where the build runs. A cap on setuptools in
        `[build-system] requires` has to go too.
      category: version
      action: {pins: 'setuptools>=77'}
    - id: license-table
      text: >-
        To build with an older setuptools, give the licence as a table in `pyproject.toml`, as in
        `license = { text = "MIT" }`.
      category: patch
  examples:
    - 'ValueError: invalid pyproject.toml config: `project.license`.'

- id: python-build.invalid-pyproject
  kind: build-config
  match: 'invalid pyproject\.toml config: |configuration error: .?(?:project|tool)\b|TOMLDecodeError:'
  title: "`pyproject.toml` isn't valid"
  examples:
    - 'configuration error: `project.version` must be string'

- id: python-build.flat-layout
  kind: build-config
  match: 'Multiple top-level (?:packages|modules) discovered in a flat-layout'
  title: setuptools can't tell which folders to package
  fixes:
    - id: name-packages
      text: >-
        Name them in `pyproject.toml`: `include = ["mypackage*"]` under
        `[tool.setuptools.packages.find]`. Or move the package under `src/`.
      category: patch
      step: []
    - id: no-packages
      text: If there is nothing to package, set `py-modules = []` under `[tool.setuptools]`.
      category: patch
      guess: true
  examples:
    - "error: Multiple top-level packages discovered in a flat-layout: ['app', 'data']."

- id: python-build.package-not-found
  kind: build-config
  match:
    - 'Unable to determine which files to ship inside the wheel|No file/folder found for package|Expected a Python module (?:directory |with an \S+ )?at|error: package directory .\S+ does not exist|Missing (?:module directory for|source directory at)'
    - '/\S+ does not contain any element$|The current project could not be installed'
  title: The build backend can't find the package's source
  explain: By default it looks for a folder with the project's name, with `-` written as `_`.
  fixes:
    - id: module-name
      text: >-
        uv's backend wants `src/NAME/__init__.py`. For another layout, set `module-name`,
        `module-root = ""` or `namespace = true` under `[tool.uv.build-backend]`.
      when: {shows: 'Expected a Python module|Missing (?:source|module) directory'}
      category: patch
    - id: no-root
      text: >-
        To install only the dependencies, run `poetry install --no-root`. A project that is no
        package needs `package-mode = false` under `[tool.poetry]`.
      when:
        shows: 'current project could not be installed|No file/folder found for package|does not contain any element'
      action: {flags: --no-root}
    - id: hatch-packages
      text: >-
        List the folder with the code as `packages` under `[tool.hatch.build.targets.wheel]` in
        `pyproject.toml`.
      when: {shows: 'which files to ship'}
      category: patch
    - id: dependencies-only
      text: In a layer that comes before the source is copied, use `uv sync --no-install-project`.
      when: {tool: uv, shows: '(?i)docker|^RUN '}
      step: '--no-install-project'
      action: {flags: --no-install-project}
    - id: not-a-package
      text: For a project that isn't meant to be installed, set `package = false` under `[tool.uv]`.
      when: {tool: uv}
      category: patch
      guess: true
    - id: submodules
      text: In a git checkout, run `git submodule update --init --recursive`.
      when: {shows: 'package directory .\S+ does not exist'}
      guess: true
      action: {submodules: true}
  examples:
    - 'ValueError: Unable to determine which files to ship inside the wheel using the following heuristics:'
    - '/app/fastgrid does not contain any element'

- id: python-build.direct-reference
  kind: build-config
  match: 'cannot be a direct reference unless field'
  title: Hatchling refuses a dependency that is given by URL
  fixes:
    - id: allow
      text: >-
        Set `allow-direct-references = true` under `[tool.hatch.metadata]`. With uv, you can instead
        keep the bare name, and put the URL under `[tool.uv.sources]`.
      category: patch
  examples:
    - 'ValueError: Dependency #1 of field `project.dependencies` cannot be a direct reference unless field `tool.hatch.metadata.allow-direct-references` is set to `true`'

- id: python-build.scm-version
  kind: build-config
  match: 'setuptools.scm was unable to detect version|Versioning for this project requires either an sdist tarball'
  title: The package takes its version from git, and there is no history here
  fixes:
    - id: clone
      text: >-
        Build from a `git clone`, with git installed. A downloaded ZIP, or a copy without `.git`,
        has no version.
      step: []
    - id: pretend-version
      text: State a version yourself, by building with {'SETUPTOOLS_SCM_PRETEND_VERSION=0.0.1'|env}.
      when: {shows: 'setuptools.scm was unable'}
      action: {env: {SETUPTOOLS_SCM_PRETEND_VERSION: '0.0.1'}}
    - id: pretend-version
      text: State a version yourself, by building with {'PBR_VERSION=0.0.1'|env}.
      when: {shows: 'requires either an sdist tarball'}
      action: {env: {PBR_VERSION: '0.0.1'}}
  examples:
    - 'LookupError: setuptools-scm was unable to detect version for /app.'

- id: python-build.file-not-packaged
  kind: build-config
  match:
    - 'No such file or directory: .(?:[^''’]*[/\\])?(?P<file>(?i:readme|requirements|license|changelog|changes|history|version)[\w.-]*)\W?$'
    - 'failed to open file \S*[/\\](?P<file>(?i:readme|license)[\w.-]*)\W+No such file'
    - 'Readme file does not exist: (?P<file>\S+)'
  unless: 'Could not open requirements'
  subject: file
  title: A file that is being read isn't there
  explain: "`{file}` wasn't found."
  fixes:
    - id: from-repository
      text: >-
        The published source archive lacks `{file}`. Install from the package's git repository
        instead; its maintainers need to add `include {file}` to `MANIFEST.in`.
      when:
        shows: 'pip-(?:install|build)-|sdists-v\d|(?:Downloading|Using cached) \S+\.tar\.gz|Processing \S+\.tar\.gz'
    - id: include-in-archive
      text: >-
        The wheel is built from the source archive, which lacks `{file}`: add `include {file}` to
        `MANIFEST.in`.
      when: {shows: 'uv build|python3? -m build|from source distribution|from sdist'}
      category: patch
      step: []
    - id: copy-into-image
      text: '`COPY` `{file}` into the image before the install step.'
      when: {tool: docker}
    - id: readme-entry
      text: Create `{file}`, or remove the entry that names it from `pyproject.toml`.
      when: {shows: 'Readme file does not exist|failed to open file'}
      category: patch
  examples:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'requirements.txt'"
    - '╰─▶ failed to open file `/app/README.md`: No such file or directory (os error 2)'
    - 'OSError: Readme file does not exist: README.md'
  counter_examples:
    - "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'"

- id: python-build.default-encoding
  kind: build-config
  match: 'UnicodeDecodeError: .(?:ascii|charmap|gbk|cp\d+). codec can.t decode'
  near: 'setup\.py|build_meta|egg_info|long_description'
  title: "`setup.py` reads a UTF-8 file in the system's encoding"
  fixes:
    - id: utf8-mode
      text: Install with {'PYTHONUTF8=1'|env}.
      action: {env: {PYTHONUTF8: '1'}}
    - id: name-encoding
      text: In `setup.py`, pass `encoding="utf-8"` to the `open()` that the traceback shows.
      category: patch
  examples:
    - |
      File "/tmp/pip-install-x1/oldkit/setup.py", line 8, in <module>
      UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 512: character maps to <undefined>

- id: python-build.numpy-distutils
  kind: version-mismatch
  match: 'No module named .numpy\.distutils|object has no attribute .__NUMPY_SETUP__|name .CCompiler. is not defined'
  title: The package's build relies on an old NumPy or setuptools
  explain: >-
    `numpy.distutils` doesn't exist on Python 3.12 and later, and breaks with recent setuptools.
  fixes:
    - id: older-python
      text: Install with Python 3.11, the last for which NumPy has `numpy.distutils`.
      when: {shows: 'No module named .numpy\.distutils'}
      category: version
      action: {tools: {python: '3.11'}}
    - id: numpy-first
      text: Install NumPy by itself first, with `pip install numpy`, then install the package.
      when: {shows: '__NUMPY_SETUP__'}
      category: install
      action: quoted
    - id: loosen-pin
      text: >-
        The pinned NumPy is older than this Python. Loosen the pin, or use a Python that it has
        wheels for.
      when: {shows: 'name .CCompiler. is not defined'}
      category: version
  examples:
    - "ModuleNotFoundError: No module named 'numpy.distutils'"

- id: python-build.unsupported-platform
  kind: platform
  match:
    - '(?:Error|Exception): .*(?:only (?:builds wheels|supported|available) (?:for|on) (?:x86|Linux|linux|Windows|macOS)|does not support (?:Windows|macOS)|is not supported on (?:Windows|macOS))'
    - 'RuntimeError: Didn.t find wheel for|No module named .(?:fcntl|termios|pwd|grp|resource|winreg|msvcrt).$'
  unless: 'raise'
  title: A package doesn't support this platform
  fixes:
    - id: wsl
      text: Run the project under WSL or in a Linux container.
      when: {shows: '(?:not support|not supported on) Windows'}
    - id: marker
      text: >-
        If the project doesn't need it everywhere, limit the requirement with a marker, such as `;
        sys_platform == "linux"`.
      category: patch
      guess: true
      step: []
  examples:
    - 'RuntimeError: fastloop does not support Windows at the moment'
    - "RuntimeError: Didn't find wheel for fastgrid 2.0.1"
  counter_examples:
    - 'raise Exception("Error: fastloop does not support Windows")'

- id: python-build.step-failed
  role: wrapper
  match:
    - '[Ee]rror: [Cc]ommand .* failed with exit (?:status|code)|CalledProcessError: Command|Error compiling objects for extension|Cython\.Compiler\.Errors\.CompileError|Error compiling Cython file'
    - 'maturin failed|Failed to build a native library through cargo|Cargo build finished with|returned non-zero exit status \d+|\*\*\* CMake (?:build|configuration) failed'
  unless: 'Command failed with exit'
  examples:
    - "error: command '/usr/bin/gcc' failed with exit code 1"
    - "subprocess.CalledProcessError: Command '['cmake', '--build', '.']' returned non-zero exit status 2."
    - '💥 maturin failed'
  counter_examples:
    - 'Error: Command npm run Command failed with exit code 1'

- id: python-build.warning
  role: decoy
  match: '(?:Deprecation|DeprecatedInstaller|Future|Syntax|Runtime)Warning: |UserWarning: (?:Unknown distribution option|pkg_resources is deprecated)|warning: no (?:previously-included )?(?:files|directories) (?:found )?matching|is deprecated\.? *!!$'
  examples:
    - '/usr/lib/python3/dist-packages/setuptools/command/install.py:34: SetuptoolsDeprecationWarning: setup.py install is deprecated.'
    - "warning: no files found matching '*.txt' under directory 'docs'"

- id: python-build.setup-error
  role: generic
  kind: build-config
  match: 'error in \S+ setup command: |error: invalid command .'
  examples:
    - 'error in oldkit setup command: Unordered types are not allowed'
