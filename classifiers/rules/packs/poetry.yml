# Poetry and Pipenv.

- id: poetry.lock-outdated
  kind: build-config
  match: 'pyproject\.toml changed significantly since poetry\.lock|The lock file is not compatible with the current version of Poetry|Your Pipfile\.lock \(\w+\) is out of date'
  title: The lock file doesn't match the project or this version of the tool
  fixes:
    - id: newer-poetry
      text: >-
        A newer Poetry wrote the file. Upgrade yours to the version in the first line of
        `poetry.lock`.
      when: {shows: 'lock file is not compatible with the current version'}
      category: version
    - id: lock
      text: >-
        Run `poetry lock` (with `--no-update` on Poetry 1), and install again. The project needs to
        commit the result.
      when: {shows: 'changed significantly since'}
      step: []
    - id: lock
      text: Run `pipenv lock`, and install again. The project needs to commit the result.
      when: {shows: 'Pipfile\.lock \(\w+\) is out of date'}
      action: {setup: 'pipenv lock'}
  examples:
    - 'pyproject.toml changed significantly since poetry.lock was last generated. Run `poetry lock` to fix the lock file.'

- id: poetry.python-range
  kind: dependency-resolution
  match: 'The current project.s (?:supported )?Python (?:range|requirement) \(.*\) is not compatible'
  title: A dependency doesn't support every Python that the project allows
  fixes:
    - id: narrow-range
      text: >-
        Narrow the project's Python range in `pyproject.toml` to the one that Poetry suggests, upper
        bound included.
      category: patch
  examples:
    - "The current project's supported Python range (>=3.9,<4.0) is not compatible with some of the required packages Python requirement:"

- id: poetry.wrong-python
  kind: version-mismatch
  owner: environment
  match: '[Cc]urrent Python version \((?P<found>[\d.]+)\) is not allowed by the project|Poetry was unable to find a compatible version'
  title: The project doesn't allow this Python
  fixes:
    - id: select-python
      text: >-
        Install a Python in the range that the message gives, and pass its path to `poetry env use`.
      category: version
      step: []
  examples:
    - 'Current Python version (3.8.10) is not allowed by the project (^3.11).'

- id: poetry.no-solution
  kind: dependency-resolution
  match: 'version solving failed|SolverProblemError|Could not find a matching version of package|Locking Failed!'
  unless: 'pub get|sdk|SDK|flutter'
  title: No set of versions satisfies the requirements
  fixes:
    - id: loosen-bound
      text: >-
        Loosen one of the bounds that the explanation names, or upgrade the package that holds the
        older one.
      category: version
      guess: true
    - id: clear-cache
      text: >-
        For a version that does exist, run `poetry cache clear --all PyPI`, and check the project's
        sources.
      when: {tool: poetry, shows: 'doesn.t match any versions'}
      category: clean
      guess: true
    - id: major-versions
      text: >-
        `flutter pub upgrade --major-versions` moves all constraints to versions that fit together.
      when: {tool: flutter}
      category: version
      guess: true
  examples:
    - 'So, because app depends on both fastgrid (^2.0) and plotkit (^1.4), version solving failed.'
  counter_examples:
    - 'Because app requires SDK version ^3.5.0, version solving failed.'

- id: poetry.no-candidates
  kind: platform
  match: 'Unable to find installation candidates for (?P<package>\w[\w.-]*)'
  subject: package
  title: Poetry found no file of the locked release to install
  fixes:
    - id: other-python
      text: >-
        Use a Python version that `{package}` has wheels for, or lock a release that has one for
        this platform.
      category: version
    - id: lock-again
      text: >-
        A lock file can lack files that exist: run `poetry cache clear --all PyPI`, delete
        `poetry.lock`, and lock again.
      category: clean
      guess: true
  versions: python
  examples:
    - 'Unable to find installation candidates for fastgrid (2.0.1)'

- id: poetry.invalid-config
  kind: build-config
  match: 'The Poetry configuration is invalid|\[tool\.poetry\] section not found'
  unless: 'raise'
  title: Poetry rejects `pyproject.toml`
  fixes:
    - id: poetry-2
      text: >-
        The file keeps its metadata under `[project]`, which needs Poetry 2.0. Upgrade Poetry with
        the tool that installed it, such as `pipx upgrade poetry`.
      when:
        shows: '\[tool\.poetry\] section not found|fields \[.authors., .description., .name., .version.\] are required|.name. is a required property'
      category: version
    - id: newer-poetry
      text: >-
        This Poetry is older than that setting. Install a current one with `pipx install poetry`,
        since distributions' packages lag behind.
      when:
        shows: 'Additional properties are not allowed \(.(?:group|package-mode|priority|requires-p\w+)'
      category: version
    - id: project-name
      text: >-
        Add `name` to the `[project]` table: from 2.0 on, Poetry needs it there even when
        `[tool.poetry]` has one.
      when: {shows: 'project must contain \[.name.\]'}
      category: patch
  examples:
    - 'RuntimeError: The Poetry configuration is invalid:'
  counter_examples:
    - 'raise RuntimeError("The Poetry configuration is invalid:\n" + message)'

- id: poetry.removed-command
  kind: version-mismatch
  match:
    - 'The option ["“”](?P<name>--no-dev|--no-update)["“”] does not exist'
    - 'The (?:requested )?command ["“”]?(?P<name>export|shell)["“”]? does not exist'
  subject: name
  title: Poetry 2 no longer has this option or command
  fixes:
    - id: only-main
      text: Use `--only main` instead.
      when: {name: {name: '--no-dev'}}
    - id: leave-out
      text: 'Leave it out: `poetry lock` now keeps the locked versions by itself.'
      when: {name: {name: '--no-update'}}
      step: []
      action: {drop: --no-update}
    - id: plugin
      text: Add it back with `poetry self add poetry-plugin-{name}`.
      when: {name: {name: 'export|shell'}}
      category: install
    - id: poetry-1
      text: To follow the instructions unchanged, install `"poetry<2"`.
      category: version
  examples:
    - 'The option "--no-dev" does not exist'
    - 'The command "export" does not exist.'

- id: poetry.keyring
  kind: build-config
  owner: environment
  match: 'Failed to (?:unlock|create) the collection|Prompt dismissed'
  title: Poetry is blocked by a locked desktop keyring
  fixes:
    - id: no-keyring
      text: Run Poetry with {'PYTHON_KEYRING_BACKEND=keyring.backends.null.Keyring'|env}.
      action: quoted
  examples:
    - 'Failed to unlock the collection!'

- id: poetry.build-failed
  role: wrapper
  match: 'ChefBuildError|This error originates from the build backend, and is likely not a problem with poetry|Backend subprocess exited when trying to invoke|ERROR: Couldn.t install package|Package installation failed\.\.\.'
  examples:
    - 'Backend subprocess exited when trying to invoke build_wheel'
