# uv's projects, interpreters, environments and cache.

- id: uv.requirements-option
  kind: build-config
  match: "Unexpected '-', expected '-c', '-e', '-r' or the start of a requirement"
  title: uv doesn't accept an option in this requirements file
  explain: It reads only some of the options that pip allows there.
  fixes:
    - id: conda-file
      text: >-
        That is a conda environment file, which uv can't read. List its packages in a
        `requirements.txt`.
      when: {shows: 'requirement (?:at|in) \S+\.ya?ml'}
    - id: move-option
      text: >-
        Move the option on that line to the command line, or update uv, which accepts more of them
        than it did.
  examples:
    - "error: Unexpected '-', expected '-c', '-e', '-r' or the start of a requirement in `req.in`"

- id: uv.url-dependency
  kind: dependency-resolution
  match: 'Package \W?(?P<package>[\w.-]+)\W? (?:attempted to resolve via URL|was included as a URL dependency)'
  subject: package
  title: A dependency requires a package by URL
  explain: uv accepts that only when you state the same URL yourself.
  fixes:
    - id: state-url
      text: >-
        Add `{package}` to your own dependencies or constraints, followed by ` @ ` and the URL from
        the message.
      step: []
  examples:
    - 'error: Package `fastgrid` attempted to resolve via URL: git+https://git.example/acme/fastgrid. URL dependencies must be expressed as direct requirements or constraints.'

- id: uv.conflicting-sources
  kind: dependency-resolution
  match: '(?:Requirements contain|There are) conflicting (?:URLs|indexes) for package \W?(?P<package>[\w.-]+)'
  subject: package
  title: One package is required from two places
  fixes:
    - id: same-source
      text: >-
        Give `{package}` the same source everywhere, or settle it with an entry in
        `override-dependencies` under `[tool.uv]`.
    - id: declare-conflicts
      text: >-
        Where the sources belong to different extras, declare those under `conflicts` in
        `[tool.uv]`.
      when: {shows: 'optional-dependencies|extra ?= ?"|--extra '}
  examples:
    - 'error: Requirements contain conflicting URLs for package `fastgrid`:'

- id: uv.lock-outdated
  kind: build-config
  match: 'The lockfile at .?uv\.lock.? needs to be updated|Unable to find lockfile at .?uv\.lock'
  title: "`uv.lock` is missing or doesn't match the project"
  fixes:
    - id: copy-members
      text: >-
        `--locked` needs every workspace member's `pyproject.toml`. In a layer that lacks them, use
        `--frozen`.
      when: {shows: 'tool\.uv\.workspace|\bworkspace\b', tool: docker}
      step: '--frozen'
    - id: same-settings
      text: >-
        Use the uv version and the index settings, such as `UV_INDEX_URL`, that the lock file was
        made with.
      guess: true
    - id: lock
      text: Run `uv lock` and commit the result, or install the file as it stands with `--frozen`.
      step: []
      action: {flags: --frozen}
  examples:
    - 'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided. To update the lockfile, run `uv lock`.'

- id: uv.lock-unreadable
  kind: build-config
  match: 'Failed to parse .?uv\.lock|uses an unsupported schema version'
  title: "`uv.lock` can't be read"
  fixes:
    - id: update-uv
      text: >-
        A newer uv wrote the file: run `uv self update`, or update uv with the tool that installed
        it.
      when:
        shows: 'unsupported schema version|unknown (?:field|variant)|did not match any variant'
      category: version
    - id: lock-again
      text: >-
        Delete `uv.lock` and run `uv lock`. That also moves dependencies to their newest allowed
        versions.
      category: clean
  examples:
    - 'error: Failed to parse `uv.lock`'

- id: uv.no-interpreter
  kind: missing-dependency
  match: 'No interpreter found (?:for|in) (?:Python (?:==)?(?P<needed>\d\.\d+))?|No Python interpreters? found in|Python interpreter not found at'
  title: uv found no matching Python
  fixes:
    - id: create-environment
      text: >-
        It looked only for a virtual environment: create one with `uv venv`, or pass `--system`.
      when: {shows: 'found in virtual environments$'}
      action: {flags: --system}
    - id: exact-version
      text: >-
        `==3.12` in `requires-python` means exactly 3.12.0. For any release of that series, write
        `==3.12.*`.
      when: {shows: 'found for Python ==\d\.\d+ '}
      category: patch
    - id: free-threaded
      text: A free-threaded Python is used only when you ask for it, as in `--python 3.13t`.
      when: {shows: '(?i)free-?threaded'}
      guess: true
    - id: install-python
      text: Install it with `uv python install {needed}`.
      category: install
      action: {tools: {python: '{needed}'}}
    - id: name-python
      text: >-
        Give the path of a fitting Python with `--python`. `uv python list` shows those that uv can
        see.
      guess: true
      step: []
    - id: update-uv
      text: Update uv, since each release knows a fixed list of Python downloads.
      category: version
      guess: true
  examples:
    - 'error: No interpreter found for Python 3.12 in managed installations or search path'

- id: uv.no-download
  kind: platform
  match: 'No download found for request'
  title: uv has no Python download for this version and platform
  fixes:
    - id: system-python
      text: >-
        uv has Python for few such platforms. Install Python from the system's packages, and pass
        its path with `--python`.
      step: []
      when: {shows: 'request: \S+-(?:\w+bsd|android|armv\w+|ppc\w*|powerpc\w*|s390x|riscv64|musl)\b'}
    - id: update-uv
      text: >-
        Update uv, since each release knows a fixed list of Python downloads: `uv self update`.
      category: version
    - id: series
      text: >-
        Not every patch release is built: ask for the series, such as `3.12`, to get its newest.
      when: {shows: 'request: cpython-3\.\d+\.\d'}
      category: version
    - id: system-python
      text: >-
        For a version or platform that `uv python list --all-versions` lacks, install Python from
        the system, and pass its path with `--python`.
      step: []
  examples:
    - 'error: No download found for request: cpython-3.7.2-linux-aarch64-gnu'

- id: uv.python-pin
  kind: version-mismatch
  match: 'incompatible with the project.s Python requirement'
  unless: 'warning:'
  title: The selected Python is outside the project's `requires-python`
  fixes:
    - id: remove-pin
      text: >-
        Delete the `.python-version` file, or drop the `--python` or `UV_PYTHON`, that asks for this
        Python. uv then picks one that fits.
      category: version
      step: []
  examples:
    - "error: The Python request from `.python-version` resolved to Python 3.9.18, which is incompatible with the project's Python requirement: `>=3.12`"
  counter_examples:
    - "warning: The Python request resolved to Python 3.9.18, which is incompatible with the project's Python requirement: `>=3.12`"

- id: uv.interpreter-too-old
  kind: version-mismatch
  match: 'Python executable does not support .?-I.? flag|Unknown option: -I|is not supported\. Please use Python 3\.\d+ or newer'
  unless: 'Skipping bad interpreter'
  title: uv came across a Python that is too old for it
  fixes:
    - id: name-python
      text: >-
        Name the interpreter with `--python 3.12` or a path, and update uv, which now skips such
        interpreters while searching.
      category: version
      action: {tools: {python: '3.12'}}
  examples:
    - 'Caused by: Python executable does not support `-I` flag. Please use Python 3.8 or newer.'
  counter_examples:
    - 'DEBUG Skipping bad interpreter at /usr/bin/python2: Python executable does not support `-I` flag'

- id: uv.no-environment
  kind: missing-dependency
  match: 'No virtual environment found|Failed to locate a virtualenv or Conda environment'
  title: '`uv pip` found no virtual environment'
  fixes:
    - id: other-version
      text: >-
        `--python`, `UV_PYTHON` or `.python-version` asks for a version that the environment doesn't
        have. Drop that, or run `uv venv` with the same setting.
      when: {shows: 'No virtual environment found for Python'}
      step: []
    - id: system
      text: In a container or CI job, pass `--system`, or set `UV_SYSTEM_PYTHON=1`.
      when: {shows: '(?i)dockerfile|^RUN |github actions|setup-uv|\bCI\b'}
      action: {flags: --system}
    - id: create-environment
      text: Run `uv venv` in the folder where you install.
      action: {setup: 'uv venv'}
  examples:
    - 'error: No virtual environment found; run `uv venv` to create an environment, or pass `--system` to install into a non-virtual environment'

- id: uv.broken-environment
  kind: filesystem
  owner: environment
  match: 'Project virtual environment directory .* cannot be used|Broken symlink at .*was the underlying Python'
  title: The project's environment folder isn't a working virtual environment
  fixes:
    - id: ignore-in-docker
      text: >-
        List `.venv` in `.dockerignore`, and keep it out of bind mounts, since the host's
        environment doesn't work in a container.
      when: {tool: docker}
    - id: recreate
      text: If that folder holds nothing of yours, delete it, and run `uv sync`.
      category: clean
      step: []
  examples:
    - 'error: Project virtual environment directory `/app/.venv` cannot be used because it is not a valid Python environment (no Python executable was found)'

- id: uv.no-project
  kind: build-config
  match: 'No .?pyproject\.toml.? found in current directory|No .?project.? table found in'
  title: uv found no project here
  fixes:
    - id: poetry-project
      text: >-
        uv doesn't read `[tool.poetry]`. Install this project with `uv pip install .`, or move its
        metadata to `[project]`.
      when: {shows: 'tool\.poetry'}
    - id: pip-interface
      text: >-
        `uv sync`, `uv add` and `uv lock` need a `[project]` table with `name` and `version`.
        Without one, use `uv pip install -e .`.
      when: {shows: 'No .?project.? table'}
      step: []
    - id: project-folder
      text: >-
        Run the command in the folder that holds `pyproject.toml`. For a project without one, use
        `uv venv` and `uv pip install -r requirements.txt`.
      when: {shows: 'found in current directory'}
      step: []
  examples:
    - 'error: No `project` table found in: `/app/pyproject.toml`'

- id: uv.invalid-toml
  kind: build-config
  match: 'TOML parse error at line \d+'
  unless: 'WARN |ignoring locked requirements'
  title: A TOML file has an invalid or unknown entry
  fixes:
    - id: lock-again
      text: >-
        `uv.lock` is generated: update uv, in case another release wrote it, or delete it and run
        `uv lock`.
      when: {shows: 'Failed to parse:? .?uv\.lock'}
      category: clean
      step: []
    - id: required-fields
      text: A `[project]` table needs `name`, and `version` unless that is listed in `dynamic`.
      when: {shows: 'missing field .(?:name|version)|project\.(?:name|version). field is'}
      category: patch
    - id: newer-tool
      text: 'Unless that name is misspelt, the tool that ran is older than the setting: update it.'
      when: {shows: 'unknown (?:field|variant) `'}
      category: version
  examples:
    - 'Caused by: TOML parse error at line 4, column 16'
  counter_examples:
    - 'WARN Failed to parse `pyproject.toml` during settings discovery: TOML parse error at line 4, column 1'

- id: uv.workspace-member
  kind: build-config
  match: 'Package is not included as workspace package|references a workspace in .tool\.uv\.sources|is included as a workspace member, but|Workspace member .* is missing a .pyproject\.toml'
  title: The workspace's members and sources don't agree
  fixes:
    - id: copy-members
      text: >-
        In Docker, copy every member's `pyproject.toml` before `uv sync`, or use `--frozen
        --no-install-workspace` for that layer.
      when: {tool: docker}
      step: '--no-install-workspace'
    - id: list-member
      text: >-
        List the package's folder in `members` under `[tool.uv.workspace]`, and give it `{ workspace
        = true }` under `[tool.uv.sources]`.
      category: patch
  examples:
    - 'Caused by: Package is not included as workspace package in `tool.uv.workspace`'

- id: uv.path-missing
  kind: build-config
  match: '[Dd]istribution not found at:|failed to query metadata of file \S+\.(?:whl|tar\.gz)\W+No such file'
  title: A local dependency isn't at its path
  explain: Locking reads every path dependency, even those for other platforms or unused extras.
  fixes:
    - id: git-protocol
      text: A git address needs its protocol, as in `git+ssh://git@HOST/PATH`.
      when: {shows: 'not found at: file:\S*git[@+]'}
    - id: copy-folder
      text: >-
        Copy that folder into the image before uv runs, at the same place relative to
        `pyproject.toml`.
      when: {tool: docker}
    - id: correct-path
      text: >-
        Check the dependency out at the path that the message gives, or correct the path under
        `[tool.uv.sources]`. It is relative to the file that states it.
    - id: no-sources
      text: To take the published package instead, pass `--no-sources`.
      when: {shows: 'tool\.uv\.sources|path ?= ?"'}
      action: quoted
  examples:
    - 'error: Distribution not found at: file:///app/libs/fastgrid'

- id: uv.undefined-group
  kind: build-config
  match: '(?:Group|Extra) \W?(?P<name>[\w.-]+)\W? is not defined in'
  subject: name
  title: The project has no such group or extra
  fixes:
    - id: use-extra
      text: 'A name under `[project.optional-dependencies]` is an extra: pass `--extra {name}`.'
      when: {shows: 'Group \S+ is not defined'}
      step: '--extra {name}'
      action: quoted
    - id: use-group
      text: 'A name under `[dependency-groups]` is a group: pass `--group {name}`.'
      when: {shows: 'Extra \S+ is not defined'}
      step: '--group {name}'
      action: quoted
    - id: member
      text: For one that a workspace member defines, name the member with `--package`.
      guess: true
      step: '--package'
  examples:
    - "error: Group `dev` is not defined in the project's `dependency-groups` table"

- id: uv.spawn
  kind: missing-dependency
  match: 'Failed to spawn: \W?(?P<command>[\w./+-]+)'
  subject: command
  title: uv couldn't start the command
  explain: >-
    `{command}` isn't in the project's environment or on the `PATH`, or its interpreter is gone.
  fixes:
    - id: development-tool
      text: >-
        Run it as `uv run --with {command} {command}`, or install the extra or group that lists it.
      when:
        name: {command: 'pytest|ruff|mypy|black|pyright|pre-commit|coverage|tox|nox|mkdocs|jupyter|ipython|uvicorn|gunicorn|streamlit'}
      category: install
    - id: moved-project
      text: >-
        Delete `.venv`, and run `uv sync`: after a project is moved or copied, its scripts point to
        the old path.
      category: clean
      step: []
    - id: build-system
      text: >-
        The project's own scripts are installed only if `pyproject.toml` has a `[build-system]`, or
        `package = true` under `[tool.uv]`.
      when: {shows: 'project\.scripts'}
      category: patch
  examples:
    - 'error: Failed to spawn: `pytest`'

- id: uv.no-executables
  kind: build-config
  match:
    - 'No executables (?:found for|are provided by package) \W?(?P<package>[\w.-]+)'
    - 'executable (?:named )?.(?P<package>[\w.-]+)\W? (?:is not provided by package|was not found)'
  subject: package
  title: The package provides no such command
  fixes:
    - id: from-package
      text: >-
        Where the command and its package have different names, give the package with `--from` and
        the command after it. A library has no command, and belongs in a project, with `uv add`.
      step: '--from'
    - id: declare-script
      text: For your own package, declare the command under `[project.scripts]`.
      category: patch
      guess: true
  examples:
    - 'error: No executables found for `fastgrid`'
    - 'An executable named `fastgrid` is not provided by package `fastgrid`.'

- id: uv.executable-exists
  kind: filesystem
  owner: environment
  match: 'Executables? already exists?(?::| at)'
  unless: 'warning:'
  title: A command of that name is already installed
  fixes:
    - id: force
      text: Remove the copy that pipx, pip or another installer made, or replace it with `--force`.
      action: quoted
  examples:
    - 'error: Executable already exists: kit (use `--force` to overwrite)'
  counter_examples:
    - 'warning: Executable already exists at `/home/dev/.local/bin/python3.12` but is not managed by uv'

- id: uv.hardlink
  kind: filesystem
  owner: environment
  match: '(?:Caused by:|cause:|▶) failed to (?:hardlink|clone|reflink) |incompatible hardlinks'
  unless: 'clone into'
  title: uv can't link files from its cache into the environment
  explain: >-
    Synced folders such as OneDrive, and some network and container file systems, don't support it.
  fixes:
    - id: copy-mode
      text: Install with {'UV_LINK_MODE=copy'|env}.
      action: {env: {UV_LINK_MODE: copy}}
    - id: clean-cache
      text: >-
        Run `uv cache clean`, since OneDrive has taken over the cached files too, and keep the
        project outside the synced folder.
      when: {shows: '(?i)onedrive|os error 396'}
      category: clean
  examples:
    - 'Caused by: The cloud operation cannot be performed on a file with incompatible hardlinks. (os error 396)'
  counter_examples:
    - 'Caused by: failed to clone into: /home/dev/.cache/uv/git-v0/db/1a2b'

- id: uv.cache-corrupt
  kind: filesystem
  match:
    - 'Failed to deserialize cache entry'
    - 'failed to (?:read|open) (?:directory|file) .*[/\\]uv[/\\](?:cache[/\\])?(?:archive|wheels)-v\d'
    - 'failed to read directory \S+[/\\]archive-v\d'
  title: An entry in uv's cache can't be read
  explain: It is damaged or was cleaned away, or another version of uv wrote it.
  fixes:
    - id: clean-cache
      text: Run `uv cache clean` while no other uv is running.
      category: clean
  examples:
    - '├─▶ Failed to deserialize cache entry'
    - 'Caused by: failed to read directory `/var/tmp/.cache/uv/archive-v0/k3Jd`'
    - 'Caused by: failed to open file `/home/dev/.cache/uv/wheels-v5/index/fastgrid/METADATA`'

- id: uv.invalid-wheel
  kind: build-config
  match: 'The wheel is invalid: |Couldn.t parse metadata of'
  title: uv rejects a package's wheel
  explain: uv is stricter about this than pip.
  fixes:
    - id: clean-cache
      text: 'A damaged cache entry gives this too: run `uv cache clean`.'
      when: {shows: 'Missing \.dist-info directory'}
      category: clean
    - id: other-release
      text: Exclude that release of the package with `!=`, so that uv takes another.
      category: version
  examples:
    - 'Caused by: The wheel is invalid: Missing .dist-info directory'

- id: uv.version-required
  kind: version-mismatch
  owner: environment
  match: "Required uv version [`']?(?P<range>[^`' ]+)[`']? does not match"
  title: The project asks for another version of uv
  fixes:
    - id: matching-uv
      text: >-
        Install a uv that matches `{range}`, with `uv self update` or the tool that installed it.
      category: version
      step: []
  examples:
    - 'error: Required uv version `>=0.9` does not match the running version `0.7.2`'

- id: uv.bad-index
  kind: network
  match: 'Received some unexpected (?:HTML|JSON) from|Missing .Content-Type. header for|Unsupported .Content-Type. .* for http'
  title: An index answered with something that isn't a package listing
  fixes:
    - id: simple-api
      text: >-
        Give the index's "simple" address, which usually ends in `/simple`, with credentials if it
        would lead to a login page.
      guess: true
  examples:
    - 'error: Received some unexpected HTML from https://pypi.example/kit/'

- id: uv.exclusive-extras
  kind: dependency-resolution
  match: 'are incompatible with the declared conflicts'
  title: Extras or groups that exclude each other were requested together
  fixes:
    - id: choose-one
      text: >-
        Choose one with `--extra` or `--group`, rather than `--all-extras`. A default group may be
        the other one: add `--no-default-groups`.
      step: []
  examples:
    - 'error: Extras `cpu` and `gpu` are incompatible with the declared conflicts: {`app[cpu]`, `app[gpu]`}'

- id: uv.environment-in-sdist
  kind: build-config
  match: 'symlink (?:destination|path) .* (?:is outs|is absolute, but external symlinks)'
  title: The source distribution holds a link to a file outside it
  explain: Usually a virtual environment was packaged by accident.
  fixes:
    - id: exclude-folder
      text: Exclude that folder from the build, through `.gitignore` or the backend's own settings.
      category: patch
  examples:
    - '╰─▶ symlink destination for /usr/bin/python3.12 is outside of the target directory'

- id: uv.unnamed-url
  kind: build-config
  match: 'URL requirement must be preceded by a package name'
  title: A requirement is a bare URL
  fixes:
    - id: update-uv
      text: >-
        Update uv, which accepts a bare URL from 0.1.24 on, or put the package's name and ` @ `
        before the URL.
      category: version
  examples:
    - 'Caused by: URL requirement must be preceded by a package name. Add the name of the package before the URL'

- id: uv.interpreter-error
  role: generic
  match: 'Querying Python at .* (?:failed with|did not return)|Failed to (?:inspect|query) Python interpreter'
  examples:
    - 'error: Failed to inspect Python interpreter from provided path at `/opt/python/bin`'

- id: uv.file-error
  role: generic
  kind: filesystem
  match: '(?:error:|Caused by:|cause:|▶) [Ff]ailed to (?:create|remove|rename|copy|open|read|write to|persist temporary|canonicalize) (?:file|directory|path)'
  examples:
    - 'cause: failed to rename file from /cache/.tmpA1 to /cache/archive-v0/x'

- id: uv.step-failed
  role: wrapper
  match:
    - '(?:error:|[×x▶>]|Caused by:|cause:) Failed to (?:download and build|build|prepare distributions|download distributions|download|install|fetch wheel|generate package metadata|resolve requirements from|resolve dependencies for|read metadata|determine installation plan|unzip wheel|extract archive|create virtualenv)\b'
    - 'The build backend returned an error|Build backend failed to |Call to .[\w.:]+.(?: failed|$)|This usually indicates a problem with the package or the build|If you want to add the package regardless of the failed|was included because'
    - 'Build failures usually indicate a problem'
  unless:
    - 'Failed to download .?https?:|Failed to install the following'
    - 'failed to open file'
  examples:
    - '× Failed to build `fastgrid==2.0.1`'
    - '╰─▶ Call to `setuptools.build_meta.build_wheel` failed (exit status: 1)'
    - 'hint: Build failures usually indicate a problem with the package or the build environment'
  counter_examples:
    - 'error: Failed to download `https://files.example/fastgrid-2.0.1.tar.gz`'

- id: uv.notice
  role: decoy
  match: 'warning: (?:Failed to hardlink files|No .requires-python. value found|Missing version constraint|.VIRTUAL_ENV=|Failed to uninstall package at|Ignoring existing virtual environment)|hardlinking may not be supported|(?:DEBUG|TRACE) (?:uv\w*\S* )?(?:No static|No cache entry|Failed to (?:hardlink|clone|reflink|find|inspect)|Skipping|Checking for)'
  examples:
    - 'warning: Failed to hardlink files; falling back to full copy. This may lead to degraded performance.'

- id: uv.parse-error
  role: generic
  kind: build-config
  match: '(?:error:|▶|Caused by:|cause:) (?:Failed to parse:? .|Failed to parse entry|Invalid .?pyproject\.toml)'
  examples:
    - 'error: Failed to parse: `pyproject.toml`'

- id: uv.unknown-member
  kind: build-config
  match: 'Package \W?(?P<package>[\w.-]+)\W? not found in workspace'
  subject: package
  title: The workspace has no such member
  explain: "`--package` and `{ workspace = true }` name your own local projects, not dependencies."
  fixes:
    - id: list-member
      text: >-
        For a dependency, use `uv add` or `--with`. For a project of yours, list its folder in
        `members` under `[tool.uv.workspace]`.
      step: []
  examples:
    - 'error: Package `fastgrid` not found in workspace'
