# pip: finding versions that fit.

- id: pip.no-version
  kind: dependency-resolution
  match: 'Could not find a version that satisfies the requirement (?P<package>\w[\w.-]*)(?:==[\d.]+(?P<suffix>\+\w+))?'
  subject: package
  title: pip found no version that fits the requirement
  explain: pip lists only the releases of `{package}` that support this Python and platform.
  fixes:
    - &no-cuda-on-macos
      id: no-cuda-on-macos
      text: 'There are no `{suffix}` builds for macOS: remove the suffix from the requirement.'
      when: {os: macos, name: {suffix: '\+(?:cu|rocm).*'}}
    - &publishers-index
      id: publishers-index
      text: >-
        Builds that end in `{suffix}` come only from their publisher's own index, for PyTorch the
        one on its "previous versions" page. Add that with `--extra-index-url`.
      when: {name: {suffix: '.+'}}
      step: '--extra-index-url'
      tried: 'index-url|find-links'
    - &triton-windows
      id: triton-windows
      text: >-
        `triton` is published only for Linux. On Windows, require the separate port
        `triton-windows`, or install under WSL.
      when: {os: windows, name: {package: triton}}
    - &other-system
      id: other-system
      text: >-
        `{package}` is only for Windows: remove it from the requirements, or end its line with `;
        sys_platform == "win32"`.
      when:
        name: {package: 'pywin32|pypiwin32|pywinpty|windows-curses|triton-windows'}
        os: [linux, macos]
      category: patch
    - &other-system-2
      id: other-system
      text: >-
        `{package}` is only for Linux: remove it from the requirements, or end its line with `;
        sys_platform == "linux"`.
      when: {name: {package: 'triton|nvidia-nccl-cu\d+|nvidia-cufile-cu\d+'}, os: [windows, macos]}
      category: patch
    - &other-system-3
      id: other-system
      text: >-
        `{package}` is only for macOS: remove it from the requirements, or end its line with `;
        sys_platform == "darwin"`.
      when: {name: {package: 'pyobjc.*|tensorflow-(?:macos|metal)'}, os: [linux, windows]}
      category: patch
    - &built-in
      id: built-in
      text: >-
        Remove `{package}` from the requirements: it comes with Python or setuptools, and isn't
        installed by that name.
      when:
        name: {package: 'os|sys|re|json|time|math|random|sqlite3|tkinter|pickle|collections|itertools|subprocess|threading|socket|hashlib|shutil|glob|csv|urllib2?|pkg[-_]resources'}
      category: patch
    - &frozen-by-mistake
      id: frozen-by-mistake
      text: >-
        `{package}` got into the requirements through `pip freeze` on a system or conda Python:
        remove it.
      when:
        name: {package: 'python-apt|apt-xapian-index|cloud-init|command-not-found|distro-info|ubuntu-.*|ufw|mkl-(?:fft|random|service)|conda|anaconda-.*'}
      category: patch
      step: []
    - &tensorflow-1
      id: tensorflow-1
      text: >-
        TensorFlow 1 has no wheels for Python 3.8 or later. Install into an environment with Python
        3.7, or 3.6 for releases before 1.13.
      when: {shows: 'requirement tensorflow(?:[-_]gpu)?(?:[=~]=1\.|<2\b[^.]|<2\.0)'}
      category: version
      action: {tools: {python: '3.7'}}
    - id: final-release
      text: >-
        Nightly builds and pre-releases get withdrawn, or are only on their publisher's own index.
        Change the pin on `{package}` to the final release of that version.
      when: {shows: 'requirement [\w.-]+==[\d.]+(?:a|b|rc|dev)\d'}
      category: version
    - &upgrade-pip
      id: upgrade-pip
      text: >-
        This pip is too old to recognise current wheels: run `python -m pip install --upgrade pip`.
      when: {shows: 'You are using pip version 1?\d\.|\bpip 1?\d\.\d\S* from'}
      category: version
      action: quoted
    - &other-python
      id: other-python
      text: >-
        Install with a Python from the time of the release that you want: a release has no wheels
        for Pythons that came after it, and new ones drop old Pythons.
      category: version
    - id: loosen-pin
      text: >-
        Change the pin on `{package}` to the nearest stable version in the list after "from
        versions".
      category: version
      guess: true
  versions: python
  examples:
    - 'ERROR: Could not find a version that satisfies the requirement fastgrid==2.0.1 (from versions: 1.0.0, 1.1.0)'

- id: pip.no-distribution
  kind: dependency-resolution
  match:
    - 'Could not find a version that satisfies the requirement (?P<package>\w[\w.-]*)(?:==[\d.]+(?P<suffix>\+\w+))?.*\(from versions: (?:none)?\)'
    - 'Could not find any downloads that satisfy the requirement (?P<package>\w[\w.-]*)'
  subject: package
  title: pip found no release of a package
  explain: >-
    Either `{package}` has no wheel for this Python version, OS and architecture, or the name is
    wrong, or the index wasn't reached.
  fixes:
    - id: import-name
      text: '`{package}` is the name to import. Install `{package|pypi}`.'
      when:
        name: {package: 'cv2|PIL|yaml|skimage|win32api|win32com|MySQLdb|OpenSSL|dateutil|osgeo|mpl_toolkits'}
    - *no-cuda-on-macos
    - *publishers-index
    - *triton-windows
    - *other-system
    - *other-system-2
    - *other-system-3
    - *built-in
    - *frozen-by-mistake
    - *tensorflow-1
    - *upgrade-pip
    - id: glibc-image
      text: >-
        Alpine can't use `manylinux` wheels, and many compiled packages publish no others. Use a
        Debian-based image, such as `python:3.12-slim`.
      when: {os: alpine}
    - id: 64-bit-python
      text: >-
        This Python is a 32-bit one, for which large packages publish no wheels. Install the 64-bit
        Python.
      when: {shows: '32 bit \(Intel\)|Python3\d+-32\b'}
      category: version
    - id: older-python
      text: >-
        Install with an older, 64-bit Python that `{package}` has wheels for. Compiled packages
        often lack them for the newest Python for months.
      category: version
    - id: private-index
      text: >-
        Check that the project publishes `{package}` under that name. One from another index needs
        `--extra-index-url`.
      guess: true
      step: '--extra-index-url'
  versions: python
  examples:
    - 'ERROR: Could not find a version that satisfies the requirement fastgrid (from versions: none)'
    - 'Could not find any downloads that satisfy the requirement fastgrid'

- id: pip.no-match
  role: generic
  kind: dependency-resolution
  match:
    - 'No matching distribution found for (?P<package>\w[\w.-]*)(?:==[\d.]+(?P<suffix>\+\w+))?'
    - 'No distributions at all found for (?P<package>\w[\w.-]*)'
  subject: package
  title: pip found no matching release
  fixes:
    - *no-cuda-on-macos
    - *publishers-index
    - *triton-windows
    - *other-system
    - *other-system-2
    - *other-system-3
    - *built-in
    - *frozen-by-mistake
    - *tensorflow-1
    - *upgrade-pip
    - *other-python
  versions: python
  examples:
    - 'ERROR: No matching distribution found for fastgrid==2.0.1'
    - 'No distributions at all found for fastgrid'

- id: pip.index-not-reached
  role: decoy
  match: 'Could not find a version that satisfies the requirement .*\(from versions: (?:none)?\)|No matching distribution found for'
  near: 'Retrying \(Retry\(total=0, connect=None, read=None, redirect=None, status=None\)\) after connection broken|Could not fetch URL \S+ There was a problem confirming the ssl certificate'
  examples:
    - |
      Could not fetch URL https://pypi.example/simple/fastgrid/: There was a problem confirming the ssl certificate
      ERROR: Could not find a version that satisfies the requirement fastgrid (from versions: none)

- id: pip.skipped-versions
  role: generic
  kind: dependency-resolution
  match: 'Ignored the following (?:versions that require a different python version|yanked versions)'
  examples:
    - 'ERROR: Ignored the following versions that require a different python version: 2.1.0 Requires-Python >=3.10'

- id: pip.requires-python
  kind: version-mismatch
  match:
    - 'Package \W?(?P<package>\w[\w.-]*)\W? requires a different Python: (?P<found>[\d.]+) not in [''‘]?(?P<range>(?:>=(?P<needed>\d\.\d+))?[^''’]*)'
    - '(?P<package>\w[\w.-]*) requires Python [''‘]?(?P<range>(?:>=(?P<needed>\d\.\d+))?[^''’]*)[''’]? but the running Python is (?P<found>[\d.]+)'
  subject: package
  title: A package doesn't support this Python version
  explain: '`{package}` needs Python `{range}`, and this is {found}.'
  fixes:
    - id: supported-python
      text: >-
        Create the environment with a Python that matches `{range}`, and install with its `python -m
        pip`.
      category: version
      step: []
      action: {tools: {python: '{needed}'}}
  examples:
    - "ERROR: Package 'fastgrid' requires a different Python: 3.8.10 not in '>=3.10'"
    - "fastgrid requires Python '>=3.10' but the running Python is 3.8.10"

- id: pip.conflict
  kind: dependency-resolution
  match:
    - 'Cannot install .* because these package versions have conflicting dependencies'
    - 'ERROR: ResolutionImpossible|The conflict is caused by:$|Double requirement given'
  title: The requirements contradict each other
  explain: pip lists those involved under "The conflict is caused by".
  fixes:
    - id: drop-own-pin
      text: >-
        Remove the version from the requirement that pip lists as "The user requested" and another
        package also depends on, so that pip can choose one that fits both.
      when: {shows: 'The user requested \S+[=<>]'}
      category: patch
    - id: loosen-pin
      text: Upgrade the package that holds the older of the two bounds.
      category: version
      guess: true
    - id: other-python
      text: >-
        The package under "no matching distributions" may have no build for this Python: try an
        older one.
      when: {shows: 'no matching distributions available for your environment'}
      category: version
      guess: true
  examples:
    - 'ERROR: Cannot install fastgrid==2.0 and plotkit==1.4 because these package versions have conflicting dependencies.'
    - 'ERROR: ResolutionImpossible: for help visit the documentation'

- id: pip.too-deep
  kind: dependency-resolution
  match: 'ResolutionTooDeep|resolution-too-deep|Dependency resolution exceeded maximum depth'
  title: pip gave up searching for versions that fit together
  fixes:
    - id: use-uv
      text: >-
        Give the same requirements to `uv pip install`, whose resolver either finishes or names the
        conflict.
      when: {not_tool: uv}
      step: 'uv pip install'
    - id: lower-bounds
      text: >-
        Add lower bounds for the packages that pip keeps downloading in many versions, or install
        with the project's constraints or lock file.
      category: patch
  examples:
    - 'error: resolution-too-deep'

- id: pip.installed-conflict
  role: generic
  kind: dependency-resolution
  match:
    - 'requires (?P<package>\w[\w.-]*)\S*.*, but you(?:.ll)? have \S+ \S+ which is incompatible'
    - 'pkg_resources\.(?:Contextual)?VersionConflict|pkg_resources\.DistributionNotFound'
    - 'has requirement \S+, but you.ll have|Could not find suitable distribution for Requirement'
  subject: package
  examples:
    - 'plotkit 1.4 requires fastgrid<2, but you have fastgrid 2.0.1 which is incompatible.'
    - "pkg_resources.DistributionNotFound: The 'fastgrid>=2' distribution was not found and is required by plotkit"
    - "plotkit 1.4 has requirement fastgrid<2, but you'll have fastgrid 2.0.1 which is incompatible."
