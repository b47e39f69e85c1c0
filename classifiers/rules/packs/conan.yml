# Conan.

- id: conan.missing-binary
  kind: dependency-resolution
  match: 'ERROR: Missing (?:prebuilt package for|binary:) \W?(?P<package>[\w+.-]+)/'
  subject: package
  title: There is no prebuilt Conan package for your settings
  fixes:
    - id: build-missing
      text: 'Build it from source: add `--build=missing`.'
      action: {flags: --build=missing}
  examples:
    - "ERROR: Missing prebuilt package for 'zlib/1.3.1'"

- id: conan.unknown-recipe
  kind: dependency-resolution
  match:
    - 'Unable to find \W(?P<package>[\w+.-]+)/\S+ in remotes'
    - 'ERROR: Package \W(?P<package>[\w+.-]+)/\S+ not resolved'
  subject: package
  title: No Conan remote has this recipe
  fixes:
    - id: current-remote
      text: >-
        Point the `conancenter` remote at Conan Center's current address, which has `center2` in
        place of `center` (`conan remote list`, then `conan remote update`). The old one gets no new
        recipes.
      step: []
    - id: project-remote
      text: >-
        Add the remote that the project's guide names, or run `conan export` on its recipe for
        `{package}`: references with `@user/channel` aren't on Conan Center.
      when: {shows: 'Unable to find \W[\w+.-]+/[^\s@]+@\w'}
  examples:
    - "ERROR: Package 'tiles/9.9' not resolved: Unable to find 'tiles/9.9' in remotes."

- id: conan.conflict
  kind: dependency-resolution
  match:
    - 'ERROR: Version conflict: (?:Conflict between )?(?P<package>[\w+.-]+)/'
    - 'ERROR: Conflict in \S+:$'
  subject: package
  title: Two Conan packages need different versions of a third
  fixes:
    - id: override
      text: >-
        Require the newer `{package}` in the top recipe, with `override=True` (`force=True` if it is
        a direct dependency).
      category: patch
      step: []
  examples:
    - 'ERROR: Version conflict: Conflict between zlib/1.2.13 and zlib/1.3.1 in the graph.'
    - 'ERROR: Conflict in tiles/2.0:'

- id: conan.no-profile
  kind: build-config
  owner: environment
  match: 'The default (?:build|host) profile .* doesn''t exist'
  title: Conan has no default profile yet
  fixes:
    - id: detect-profile
      text: Run `conan profile detect`.
      action: quoted
  examples:
    - "ERROR: The default build profile '/home/dev/.conan2/profiles/default' doesn't exist."

- id: conan.unknown-compiler
  kind: version-mismatch
  owner: environment
  match: 'Invalid setting \W(?P<version>[\d.]+)\W is not a valid \Wsettings\.compiler\.version'
  title: Conan is older than your compiler
  fixes:
    - id: newer-conan
      text: >-
        Upgrade Conan: `pip install --upgrade conan`, or `pip install --upgrade "conan<2"` for a
        Conan 1 project.
      category: version
    - id: add-version
      text: >-
        Add {version} to the compiler's versions in `settings_user.yml` (`settings.yml` for Conan
        1), in Conan's home folder.
  examples:
    - "ERROR: Invalid setting '15' is not a valid 'settings.compiler.version' value."

- id: conan.other-major-version
  kind: version-mismatch
  match:
    - 'cannot import name \W(?:ConanFile|CMake|tools)\W from \Wconans\W'
    - 'Current Conan version \([\d.]+\) does not satisfy'
    - 'Invalid generator \W(?:cmake|cmake_find_package\w*|cmake_paths|virtualenv)\W'
    - 'Incompatible 1\.X requires declaration'
    - 'Invalid setting \WVisual Studio\W is not a valid \Wsettings\.compiler\W'
    - 'conan(?: \w+)?: error: argument subcommand: invalid choice: \W(?:new|update|default|get|set)\b'
    - 'conan(?: install)?: error: unrecognized arguments: (?:-if|--install-folder)\b'
  title: The recipe or script is written for another Conan version
  fixes:
    - id: detect-profile
      text: >-
        On Conan 2, create the default profile with `conan profile detect --force`, and change its
        settings in the file itself.
      when: {shows: 'conan profile: error'}
    - id: conan-1
      text: 'Install Conan 1, which this was written for: `pip install "conan<2"`.'
      category: version
      when:
        shows: 'from \Wconans\W|Invalid generator|Incompatible 1\.X|setting \WVisual Studio|conan(?: \w+)?: error: |does not satisfy.*< ?2'
      action: {setup: 'pip install "conan<2"'}
    - id: newer-conan
      text: 'Upgrade Conan to the version that the message asks for: `pip install --upgrade conan`.'
      category: version
      when: {shows: 'does not satisfy the defined one \(>=? ?[\d.]+\)'}
  examples:
    - "ImportError: cannot import name 'ConanFile' from 'conans'"
    - 'ERROR: Current Conan version (1.59.0) does not satisfy the defined one (>=2.0).'
    - "ERROR: Invalid generator 'cmake'. Available types: CMakeToolchain, CMakeDeps"
    - "ERROR: Incompatible 1.X requires declaration 'tiles/[>1.0, include_prerelease=True]'"
    - "ERROR: Invalid setting 'Visual Studio' is not a valid 'settings.compiler' value."
    - "conan profile: error: argument subcommand: invalid choice: 'new' (choose from 'detect', 'list', 'path', 'show')"
    - 'conan install: error: unrecognized arguments: --install-folder build'

- id: conan.standard-too-low
  kind: build-config
  owner: environment
  match: 'Current cppstd \(\w+\) is lower than the required C\+\+ standard \((?P<needed>\d+)\)'
  title: The profile's C++ standard is too low for a package
  fixes:
    - id: raise-standard
      text: Pass `-s compiler.cppstd={needed}`, or set it in the profile.
      action: {flags: [-s, 'compiler.cppstd={needed}']}
  examples:
    - 'tiles/2.0: Invalid: Current cppstd (gnu14) is lower than the required C++ standard (17).'

- id: conan.undefined-setting
  kind: build-config
  owner: environment
  match: '\Wsettings\.(?P<name>[\w.]+)\W value not defined'
  subject: name
  title: The Conan profile lacks a setting that a recipe needs
  fixes:
    - id: detect-profile
      text: Run `conan profile detect --force`, from a shell in which the compiler runs.
      when: {name: {name: 'compiler.*'}}
      action: quoted
    - id: give-value
      text: Give `{name}` a value under `[settings]` in the profile.
      step: []
  examples:
    - "ERROR: tiles/2.0: 'settings.compiler' value not defined"

- id: conan.system-requirements
  kind: missing-dependency
  owner: environment
  match: 'System requirements: .* are missing but can''t install'
  title: A Conan package needs system packages
  fixes:
    - id: install-system-packages
      text: >-
        Install the ones that it lists, or let Conan do it: `-c
        tools.system.package_manager:mode=install -c tools.system.package_manager:sudo=True`.
      category: install
  examples:
    - "ConanException: System requirements: 'libgl-dev' are missing but can't install because tools.system.package_manager:mode is 'check'."

- id: conan.failed
  role: wrapper
  match:
    - 'Error in (?:build|source|package)\(\) method, line'
    - 'ConanException: Error \d+ while executing'
    - 'ERROR: There are invalid packages'
  examples:
    - 'ERROR: tiles/2.0: Error in build() method, line 41'
    - 'ConanException: Error 2 while executing'
    - 'ERROR: There are invalid packages:'
