# uv's resolver. It wraps its messages to the terminal, so patterns hold short pieces of them.

- id: uv.package-not-found
  kind: dependency-resolution
  match:
    - '(?:^|[ `])(?P<package>\w[\w.-]*)(?:\[[\w,-]+\])?(?:[=<>~!{]\S*(?: <\S+)?)? was not found in the(?: package(?: registry)?$| package registry|$)'
    - 'there are no versions of (?:(?P<package>\w[\w.-]*)|<\w)'
  near: 'No solution found|Because|conclude|unsatisfiable'
  subject: package
  title: uv found no such package on its indexes
  explain: None of the indexes that uv asked lists `{package}`.
  fixes:
    - id: write-as-path
      text: That name is a file's. Write it as a path, with `./` in front.
      when: {name: {package: '.*-(?:whl|tar-gz)'}}
    - id: index-refuses
      text: >-
        uv stops at an index that answers 401 or 403. Give it credentials; or, if it answers so for
        every package that it lacks, set `explicit = true` or `ignore-error-codes = [403]` on it.
      when: {shows: '40[13] (?:Forbidden|Unauthorized)'}
      step: []
    - id: environments
      text: >-
        uv locks for every platform that the project allows, and this requirement is for only some.
        Leave out those you don't need, with `environments` under `[tool.uv]`.
      when: {shows: 'no versions of [\w.-]+\{(?:sys_)?platform'}
    - id: explicit-index
      text: >-
        An index with `explicit = true` serves only the direct dependencies that are tied to it
        under `[tool.uv.sources]`. Add `{package}` to both, or drop `explicit`.
      when: {shows: 'explicit ?= ?true'}
      step: []
    - id: transitive-source
      text: >-
        If a dependency of yours requires `{package}`, list it in your own `dependencies` too, with
        its source: uv doesn't follow a published package's `[tool.uv.sources]` or indexes.
      when: {shows: 'not found in the package registry and [\w.-]+(?:\[\S+\])?[=<>]\S+ depends on'}
    - id: tool-source
      text: >-
        If that is a command's name, give its package with `--from`. For a private index, pass
        `--index`: `uvx` and `uv tool` ignore the project's `pyproject.toml`.
      when: {shows: 'resolving tool dependencies'}
      step: []
    - id: credentials
      text: >-
        Check that the index's URL is its "simple" API (`/simple`, or `/+simple` on devpi), and that
        uv sends credentials that may read it: `UV_INDEX_<NAME>_USERNAME` and
        `UV_INDEX_<NAME>_PASSWORD`. Some servers hide packages from strangers without asking for a
        login: set `authenticate = "always"` on the index.
      when:
        shows: '(?i)index[-_]url|tool\.uv\.index|--index\b|private (?:\w+ )?(?:index|regis|repo)'
      step: []
    - id: pip-configuration
      text: >-
        uv doesn't read `pip.conf` or `PIP_INDEX_URL`. Give it the index in `UV_INDEX`, or under
        `[[tool.uv.index]]`.
      when: {shows: 'pip\.(?:conf|ini)|PIP_(?:EXTRA_)?INDEX_URL'}
      step: []
    - id: name-source
      text: >-
        Tell uv where the package is: another index under `[[tool.uv.index]]`, or a folder or
        repository under `[tool.uv.sources]`.
      guess: true
      step: []
  examples:
    - |
      × No solution found when resolving dependencies:
      ╰─▶ Because fastgrid was not found in the package registry and you require fastgrid, we can conclude that your requirements are unsatisfiable.
    - |
      × No solution found when resolving dependencies:
      ╰─▶ Because there are no versions of fastgrid and you require fastgrid, we can conclude that your requirements are unsatisfiable.

- id: uv.version-not-found
  kind: dependency-resolution
  match:
    - 'there is no version of (?P<package>\w[\w.-]*)'
    - 'Because only (?P<package>\w[\w.-]*)(?:\S* (?:is|are)\b|\{)'
    - '^and (?:you require|your project depends on) (?P<package>\w[\w.-]*)\S*, we can conclude'
  unless: 'has no .*wheels|satisfy Python|was yanked|requested Python version|conclude that all versions of \S+ depend'
  near: 'no version of|Because only'
  subject: package
  title: uv found no version that fits the requirement
  explain: The requested version of `{package}` isn't on the index that uv used.
  fixes:
    - id: prerelease
      text: >-
        Pass `--prerelease=allow`, or require that pre-release yourself: uv takes none just because
        a dependency asks for it.
      when:
        shows: 'pre-release marker \(e\.g\., [\w.-]+[>=]=[\d.]+(?:a|b|rc|dev)|[Pp]re-releases are available for|no version of \S.*==[\d.]+\.?(?:a|b|rc|dev)\d+ and \S+ depends'
      action: quoted
    - id: index-strategy
      text: >-
        uv looks only in the first index that has the name. Tie `{package}` to the right one under
        `[tool.uv.sources]`, or pass `--index-strategy unsafe-best-match` if you trust them all.
      when: {shows: '(?i)extra.index|tool\.uv\.index|--index\b|was found on'}
      step: unsafe-best-match
      tried: 'unsafe-(?:best|first|any)-match'
      action: {flags: --index-strategy=unsafe-best-match}
    - id: torch-index
      text: >-
        Builds such as `+cpu` and `+cu124` are only on PyTorch's own indexes, and not for macOS:
        give the version with its suffix, and choose the index with a platform marker.
      when: {name: {package: 'torch.*'}, shows: 'torch\w*==[\d.]+\+'}
    - id: environments
      text: >-
        uv locks for every platform and Python that the project allows, and this requirement is for
        only some. Leave out those you don't need, with `environments` under `[tool.uv]`.
      when: {shows: '(?:only|no version of) [\w.-]+\{(?:sys_)?platform'}
    - id: override
      text: >-
        If a dependency's bound can't be met by any release, replace it with `override-dependencies`
        under `[tool.uv]`, or use another version of that dependency.
      when: {shows: 'available and \S+==\S+ depends on'}
      guess: true
    - id: refresh
      text: "For a release of the last few minutes, pass `--refresh`: uv caches an index's answer."
      category: clean
      guess: true
  examples:
    - '╰─▶ Because there is no version of fastgrid==2.0.1 and you require fastgrid==2.0.1, we can conclude that your requirements are unsatisfiable.'
    - "╰─▶ Because only fastgrid<=1.9 is available and your project depends on fastgrid>=2, we can conclude that your project's requirements are unsatisfiable."
    - |
      ╰─▶ Because only the following versions of fastgrid are available:
      fastgrid<=1.9
      and you require fastgrid>=2, we can conclude that your requirements are unsatisfiable.
  counter_examples:
    - '╰─▶ Because only fastgrid==2.0.0 is available and fastgrid==2.0.0 was yanked, we can conclude'

- id: uv.conflict
  kind: dependency-resolution
  match:
    - 'Because (?P<package>\w[\w.-]*)\S* depends on \S+ and (?:you require|your project|all versions of \S+ depend|\S+ depends on)'
    - 'Because (?:you require|your project depends on) (?P<package>\w[\w.-]*)\S* and \S+[=<>]'
    - 'Because all versions of (?P<package>\w[\w.-]*)\S* depend on \S+ and (?:you require|your project|\S+ depends on)'
  unless: 'Python[<>=]|no versions? of|was not found|has no wheels'
  subject: package
  title: The requirements contradict each other
  fixes:
    - id: declare-conflicts
      text: >-
        uv resolves all extras, groups and workspace members together, even those that you don't
        install. Declare extras or groups that exclude each other with `conflicts` under
        `[tool.uv]`.
      when:
        shows: '[\w-](?:\[[\w-]+\]|:[\w-]+) and [\w-]+(?:\[[\w-]+\]|:[\w-]+) are incompatible|your workspace requires'
      category: patch
    - id: matching-torch
      text: >-
        Each release of a PyTorch add-on needs one exact `torch`. Pin only `torch`, and leave the
        add-ons without a version.
      when: {shows: 'torch(?:vision|audio|text)==\S+ depends on torch=='}
      category: version
    - id: drop-own-pin
      text: >-
        Remove the version from your own requirement that the message names, so that uv can choose
        one that fits.
      when: {shows: 'depends? on \S+ and (?:you require|your project depends on) [\w.-]+=='}
      category: patch
    - id: loosen-bound
      text: >-
        Loosen one of the two bounds that the message names, or upgrade the package that holds the
        older one.
      category: version
      guess: true
    - id: override
      text: >-
        To install in spite of a dependency's bound, give the version that you want in
        `override-dependencies` under `[tool.uv]`, or in a file for `uv pip install --override`.
      when: {shows: '==\S+ depends on|all versions of \S+ depend on'}
      guess: true
  examples:
    - "╰─▶ Because plotkit==1.4 depends on fastgrid<2 and your project depends on fastgrid>=2, we can conclude that your project's requirements are unsatisfiable."
    - 'cause: Because you require fastgrid==1.16 and fastgrid==1.15, we can conclude that your requirements are unsatisfiable.'
    - '╰─▶ Because all versions of plotkit depend on fastgrid<2 and you require fastgrid>=2, we can conclude that your requirements are unsatisfiable.'
  counter_examples:
    - '╰─▶ Because plotkit==1.4 depends on Python>=3.10 and you require plotkit==1.4, we can conclude'

- id: uv.requires-python
  kind: dependency-resolution
  match: 'the requested Python version \((?P<range>[^)]+)\) does not(?: satisfy Python(?P<supported>[<>=][\d.,<>=]*\d))?'
  title: A dependency doesn't support every Python that the project allows
  explain: >-
    uv resolves for the whole range `{range}`, not only for the Python that is running. The
    dependency supports `{supported}`.
  fixes:
    - id: narrow-range
      text: >-
        Narrow `requires-python` in `pyproject.toml`, or `--python-version`, to what the dependency
        supports.
      category: patch
      step: []
    - id: marker
      text: Require the dependency only where it works, with a `python_version` marker.
      category: patch
    - id: group-range
      text: >-
        A dependency group can have a `requires-python` of its own, under
        `[tool.uv.dependency-groups]`.
      when: {shows: '\w:[\w-]+ depends on'}
      category: patch
  examples:
    - '╰─▶ Because the requested Python version (>=3.8) does not satisfy Python>=3.10 and fastgrid==2.0 depends on Python>=3.10, we can conclude'

- id: uv.python-too-old
  kind: version-mismatch
  match: 'the current Python version \((?P<found>[\d.]+(?:(?:a|b|rc)\d+)?)\) does not(?: satisfy Python(?P<range>[<>=][\d.,<>=]*\d))?'
  title: A package doesn't support this Python version
  explain: It needs Python `{range}`, and this is {found}.
  fixes:
    - id: supported-python
      text: >-
        Create the environment with `uv venv --python "{range}"`; uv downloads that Python if need
        be.
      category: version
    - id: older-release
      text: Use a release of the package that supports Python {found}.
      category: version
      guess: true
  examples:
    - '╰─▶ Because the current Python version (3.8.10) does not satisfy Python>=3.10 and fastgrid==2.0 depends on Python>=3.10'

- id: uv.no-wheel-for-python
  kind: dependency-resolution
  match:
    - '(?P<package>\w[\w.-]*)(?:[=<>{]\S*)? (?:has|have) no wheels (?:are available )?with a matching Python'
    - 'no wheels (?:are available )?with a matching Python|with a matching Python (?:ABI|implementation|version) tag'
  subject: package
  title: A package has no wheel that fits
  explain: '`{package}` has no source distribution to fall back on either.'
  fixes:
    - id: newer-platform
      text: >-
        A bare `--python-platform linux` stands for an old glibc, and uv can report that as a wrong
        Python. Name a newer one, as in `--python-platform x86_64-manylinux_2_28`.
      when: {shows: '--python-platform|(?i:\btarget\w* linux)'}
      step: []
    - id: index-strategy
      text: >-
        With several indexes, uv looks only in the first that has the name, which may hold few of
        its wheels. Tie the package to the right one under `[tool.uv.sources]`, or pass
        `--index-strategy unsafe-best-match`.
      when: {shows: '(?i)extra.index.url|tool\.uv\.index'}
      step: unsafe-best-match
      action: {flags: --index-strategy=unsafe-best-match}
    - id: supported-python
      text: >-
        Choose a Python that the package has wheels for, with `--python`. uv's hint lists them:
        `cp312` means 3.12.
      category: version
      step: []
    - id: other-release
      text: Move to a release of the package that supports this Python.
      category: version
      guess: true
  examples:
    - '╰─▶ Because fastgrid==2.0 has no wheels with a matching Python ABI tag (e.g., `cp313`) and you require fastgrid==2.0, we can conclude'

- id: uv.no-wheel-for-platform
  kind: platform
  match:
    - '[Dd]istribution \W?(?P<package>\w[\w.-]*)==.* can.t be installed because(?: it doesn.t have a source distribution or wheel for the current platform)?'
    - '(?P<package>\w[\w.-]*)(?:[=<>{]\S*)? (?:has|have) no wheels with a matching platform'
    - '(?P<package>\w[\w.-]*)==\S+ is unusable because no wheels are available with a matching platform'
    - '(?P<package>\w[\w.-]*)(?:\{[^}]*\})?[=<>]\S* has no `[^`]+`-compatible wheels'
    - 'source distribution or wheel for the current platform'
  unless: '--no-build|--no-binary|binary distribution is incompatible'
  subject: package
  title: The chosen release has no build for this platform
  explain: >-
    That version of `{package}` has no wheel for this OS, architecture and Python, and no source
    distribution.
  fixes:
    - id: glibc-image
      text: Alpine has musl, so `manylinux` wheels don't fit it. Use a Debian-based image.
      when: {shows: '(?i)FROM \S*alpine|on Linux \(`musllinux|\balpine\b'}
    - id: kaleido
      text: >-
        Its `.post1` release has only an ARM wheel: require `kaleido==0.2.1`, or 1.0 and later.
      when: {name: {package: kaleido}}
      category: version
    - id: explicit-index
      text: >-
        It is being taken from PyTorch's index, which holds only some of its wheels. Mark that index
        `explicit = true`, and tie only the PyTorch packages to it under `[tool.uv.sources]`.
      when: {shows: 'istribution `?(?:[^t`]|t[^or])[\w.-]*==\S+ @ registry\+\S+/whl/'}
      step: []
    - id: torch-on-intel-mac
      text: "PyTorch's last release for Intel Macs is 2.2.2: require `torch<2.3` there."
      when: {os: macos, name: {package: 'torch.*'}, shows: '(?i)\bintel\b|macosx_\w+_x86_64'}
      category: version
    - id: torch-index-marker
      text: >-
        PyTorch has no `+cu` or `+cpu` builds for macOS. Add `marker = "sys_platform != 'darwin'"`
        to its entry under `[tool.uv.sources]`, and lock again.
      when:
        name: {package: 'torch(?:vision|audio)?'}
        os: macos
        shows: 'torch\w*==[\d.]+\+(?:cu|cpu|rocm)'
      category: patch
      step: []
    - id: gcs-filesystem
      text: Its last release with Windows wheels is 0.31.0. Add `{package}==0.31.0` as a constraint.
      when: {os: windows, name: {package: tensorflow-io-gcs-filesystem}}
      category: version
    - id: pyqt5-qt5
      text: Its last release with Windows wheels is 5.15.2. Add `{package}==5.15.2` as a constraint.
      when: {os: windows, name: {package: pyqt5-qt5}}
      category: version
    - id: older-glibc
      text: >-
        The number in a `manylinux` tag is the oldest glibc that the wheel runs on. If yours is
        lower, use a newer distribution or an older release of the package.
      when: {shows: 'on Linux \(`manylinux_2_\d+_x86_64.*manylinux_2_\d+_x86_64'}
      category: version
    - id: supported-python
      text: >-
        Choose a Python that the package has wheels for, with `--python`. uv's hint lists them:
        `cp312` means 3.12.
      when:
        shows: 'You.re using C?Python 3\.\d+.*only has wheels|Python (?:ABI|implementation) tags?:'
      category: version
      step: []
    - id: lock-again
      text: >-
        If the index does have a wheel for this machine, the lock file is stale: delete `uv.lock`,
        and lock again with a current uv.
      when: {shows: 'istribution `?torch\S+ @ registry\+\S+/whl/'}
      category: clean
      guess: true
    - id: required-environments
      text: >-
        uv locks the newest release even if it has no wheel for your machine. Pin one that has, or
        add your platform to `required-environments` under `[tool.uv]` and run `uv lock`.
      step: required-environments
    - id: marker
      text: >-
        For a package or an index that serves only some platforms, limit it with a marker such as
        `sys_platform == 'linux'`.
      category: patch
      guess: true
      step: []
  examples:
    - "error: Distribution `fastgrid==2.0.1 @ registry+https://pypi.example/simple` can't be installed because it doesn't have a source distribution or wheel for the current platform"
    - '╰─▶ Because fastgrid==2.0 has no wheels with a matching platform tag (e.g., `win_amd64`) and you require fastgrid==2.0, we can conclude'
    - '╰─▶ Because fastgrid==2.0 is unusable because no wheels are available with a matching platform and you require fastgrid==2.0'
    - "╰─▶ Because fastgrid==2.0 has no `sys_platform == 'darwin'`-compatible wheels and your project depends on fastgrid==2.0"
  counter_examples:
    - "error: Distribution `fastgrid==2.0.1 @ registry+https://pypi.example/simple` can't be installed because it is marked as `--no-build` but has no binary distribution"

- id: uv.wheel-hint
  role: generic
  kind: platform
  match: 'hint: You.re (?:on|using) .* but .*only has wheels'
  examples:
    - "hint: You're on macOS (`macosx_14_0_arm64`), but `fastgrid` (v2.0.1) only has wheels for the following platform: `win_amd64`"

- id: uv.builds-disabled
  kind: dependency-resolution
  match:
    - '(?P<package>\w[\w.-]*)(?:[=<>]\S*)? (?:has no usable wheels|is unusable because no wheels are usable)'
    - 'is marked as .--no-build. but has no binary|error: Building source distributions is disabled'
  subject: package
  title: A package has no usable wheel, and building is turned off
  fixes:
    - id: allow-build
      text: >-
        Allow building it, by dropping `--no-build` or `--only-binary` for that package, or choose a
        release with a wheel for this Python and platform.
      step: []
  examples:
    - '╰─▶ Because fastgrid==2.0 has no usable wheels and you require fastgrid==2.0, we can conclude that your requirements are unsatisfiable.'
    - 'error: Building source distributions is disabled'

- id: uv.invalid-release
  kind: dependency-resolution
  match: '(?P<package>\w[\w.-]*)[=<>]\S+ (?:has|have) (?:an )?(?:invalid (?:package format|metadata)|inconsistent metadata)'
  subject: package
  title: uv can't read a release's metadata
  explain: uv skips such releases, some of which pip accepts.
  fixes:
    - id: other-release
      text: Allow another release of `{package}`.
      category: version
    - id: clean-cache
      text: 'A damaged download gives this too: run `uv cache clean {package}`.'
      category: clean
      guess: true
  examples:
    - '╰─▶ Because fastgrid==2.0 has an invalid package format and you require fastgrid==2.0, we can conclude that your requirements are unsatisfiable.'

- id: uv.yanked
  kind: dependency-resolution
  match: '(?P<package>\w[\w.-]*)==\S+ was yanked'
  subject: package
  title: The only fitting release was withdrawn
  fixes:
    - id: other-release
      text: >-
        Allow another version of `{package}`. A yanked release is used only when you pin it yourself
        with `==`.
      category: version
  examples:
    - '╰─▶ Because fastgrid==2.0.0 was yanked (reason: broken wheels) and you require fastgrid>=2, we can conclude'

- id: uv.offline
  kind: dependency-resolution
  match:
    - '(?P<package>\w[\w.-]*) was not found in the (?:cache|provided package locations)'
    - 'Network connectivity is disabled, but the requested data'
  subject: package
  title: A package isn't available offline
  explain: >-
    With `--offline` or `--no-index`, uv has only its cache and the `--find-links` folders, and
    build requirements must be there too.
  fixes:
    - id: fetch-once
      text: >-
        Run the same command once with the network, or add the missing wheel to the `--find-links`
        folder.
      guess: true
      step: []
  examples:
    - '╰─▶ Because hatchling was not found in the cache and you require hatchling, we can conclude that your requirements are unsatisfiable.'
    - "Caused by: Network connectivity is disabled, but the requested data wasn't found in the cache for: `https://files.example/fastgrid-2.0.1.tar.gz`"

- id: uv.no-solution
  role: generic
  kind: dependency-resolution
  match: 'No solution found when resolving|requirements are unsatisfiable|we can conclude that'
  title: uv found no set of versions that satisfies the requirements
  fixes:
    - id: declare-conflicts
      text: >-
        uv resolves all extras, groups and workspace members together, even those that you don't
        install. Declare extras or groups that exclude each other with `conflicts` under
        `[tool.uv]`.
      when:
        shows: '[\w-](?:\[[\w-]+\]|:[\w-]+) and [\w-]+(?:\[[\w-]+\]|:[\w-]+) are incompatible|your workspace requires'
      category: patch
    - id: prerelease
      text: Pass `--prerelease=allow`, or require that pre-release yourself.
      when:
        shows: 'pre-release marker \(e\.g\., [\w.-]+[>=]=[\d.]+(?:a|b|rc|dev)|[Pp]re-releases are available for'
      action: quoted
    - id: environments
      text: >-
        A lock file has to hold for every platform and Python that the project allows, and this
        fails for only some. Narrow `requires-python`, or `environments` under `[tool.uv]`.
      when: {shows: 'for split|(?:only|versions? of) [\w.-]+\{(?:sys_platform|platform_|python_)'}
      category: patch
    - id: index-strategy
      text: >-
        uv looks only in the first index that has a package's name. Tie the package to the right one
        under `[tool.uv.sources]`, or pass `--index-strategy unsafe-best-match` if you trust them
        all.
      when: {shows: 'was found on'}
      step: unsafe-best-match
      tried: 'unsafe-(?:best|first|any)-match'
      action: {flags: --index-strategy=unsafe-best-match}
    - id: override
      text: >-
        Replace a dependency's needlessly strict bound with `override-dependencies` under
        `[tool.uv]`.
      when: {shows: '(?:depends? on|you require) \S+[<>=]\d'}
      guess: true
  examples:
    - '× No solution found when resolving dependencies:'
