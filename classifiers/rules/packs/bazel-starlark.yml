# Bazel: its version, flags, and loading BUILD and .bzl files.

- id: bazel.newer-starlark-name
  kind: version-mismatch
  match: 'name \W(?P<name>RunEnvironmentInfo|PackageSpecificationInfo|module_extension|tag_class|subrule|macro|json|visibility|CcSharedLibraryInfo|CcSharedLibraryHintInfo|use_repo_rule|set)\W is not defined'
  unless: 'NameError'
  near: 'ERROR: |\.bzl\b|\.bazel\b'
  subject: name
  title: The Bazel that ran is too old for these rules
  explain: >-
    `{name}` is built into Bazel from {name|bazel_since}, so an older Bazel loaded this file.
  fixes:
    - id: newer-bazel
      text: >-
        Put the full number of a Bazel release, {name|bazel_since} or later, in `.bazelversion`.
        Bazelisk and wrapper scripts follow that file (or `USE_BAZEL_VERSION`), whichever Bazel you
        installed.
      category: version
      step: []
      action: {tools: {bazel: '{name|bazel_since}'}}
    - id: older-rules
      text: To stay on this Bazel, pin the rule set that the error points into to an older release.
      category: version
  versions: bazel
  needs: {tool: bazel, at_least: '{name|bazel_since}'}
  examples:
    - "ERROR: /cache/external/rules_demo/demo/run.bzl:41:12: name 'RunEnvironmentInfo' is not defined"
  counter_examples:
    - "NameError: name 'json' is not defined"

- id: bazel.removed-starlark-name
  kind: version-mismatch
  match:
    - 'name \W(?P<name>(?:new_)?(?:http_archive|git_repository)|http_file|http_jar|maven_jar|PACKAGE_NAME|REPOSITORY_NAME|FileType|CcInfo|JavaInfo|PyInfo|ProtoInfo|(?:cc|java|py|sh)_(?:library|binary|test|import)|proto_library|android_[ns]dk_repository)\W is not defined'
    - 'The native (?P<name>\w+) rule is deprecated'
    - 'The (?P<name>\w+) (?:rule|symbol) has been removed, add the following'
    - 'This rule has been removed from Bazel\. Please add a'
  unless: 'NameError'
  subject: name
  title: The build files use a built-in that this Bazel has removed
  explain: '`{name}` has to be loaded from a rule set since Bazel {name|bazel_removed}.'
  fixes:
    - id: older-bazel
      text: >-
        Build with an older Bazel: put `{name|bazel_removed|bazel_before}`, or the release that the
        build guide names, in `.bazelversion`, and run it through Bazelisk.
      category: version
      action: {tools: {bazel: '{name|bazel_removed|bazel_before}'}}
    - id: add-load
      text: >-
        Add `load("@bazel_tools//tools/build_defs/repo:http.bzl", "{name}")` at the top of that
        file.
      category: patch
      when: {name: {name: 'http_(?:archive|file|jar)'}}
    - id: add-load
      text: >-
        Add `load("@bazel_tools//tools/build_defs/repo:git.bzl", "{name}")` at the top of that file.
      category: patch
      when: {name: {name: '(?:new_)?git_repository'}}
    - id: add-loads
      text: >-
        Add the missing `load()` lines with `buildifier --lint=fix -r .`. Where the file is under
        `external/`, update that dependency instead.
      category: patch
  examples:
    - "ERROR: /src/app/WORKSPACE:3:1: name 'http_archive' is not defined"
    - 'ERROR: /src/app/WORKSPACE:3:1: The native http_archive rule is deprecated. load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive") for a drop-in replacement.'
    - 'Error in fail: The CcInfo symbol has been removed, add the following to your BUILD/bzl file:'
    - This rule has been removed from Bazel. Please add a `load()` statement for it.
  counter_examples:
    - "NameError: name 'cc_library' is not defined"

- id: bazel.undefined-name
  kind: build-config
  match: '(?:\.bzl|BUILD|\.bazel|WORKSPACE):\d+:\d+: name \W(?P<name>\w+)\W is not defined'
  unless: '\W(?:RunEnvironmentInfo|PackageSpecificationInfo|module_extension|tag_class|subrule|macro|json|visibility|CcSharedLibrary\w*Info|use_repo_rule|set|(?:new_)?(?:http_archive|git_repository)|http_file|http_jar|maven_jar|PACKAGE_NAME|REPOSITORY_NAME|FileType|CcInfo|JavaInfo|PyInfo|ProtoInfo|(?:cc|java|py|sh)_(?:library|binary|test|import)|proto_library|android_[ns]dk_repository)\W is not'
  subject: name
  title: A Starlark file uses a name that isn't defined
  explain: '`{name}` is neither loaded in that file nor built into the Bazel that ran.'
  fixes:
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
      when: {shows: '/external/\S+: name \W\w+\W is not defined'}
    - id: add-load
      text: Add a `load()` for `{name}` at the top of that file.
      category: patch
      guess: true
  examples:
    - "ERROR: /src/app/tools/defs.bzl:9:5: name 'demo_copts' is not defined"
  counter_examples:
    - "ERROR: /src/app/WORKSPACE:3:1: name 'http_archive' is not defined"

- id: bazel.starlark-api
  kind: version-mismatch
  match:
    - 'Error in \w+: \w+\(\) got unexpected keyword argument \W(?P<name>\w+)'
    - 'Error: (?:\W?(?:cc_common|java_common|apple_common|native|ctx|repository_ctx|module_ctx|attr|config|CcToolchainInfo|apple|cpp|java|depset)\W? value has no field or method|no native function or rule) \W(?P<name>\w+)'
    - 'type \W(?P<name>depset)\W is not iterable'
    - 'Returning a (?P<name>struct) from a rule implementation function is deprecated'
    - 'cfg = .(?P<name>data|host).+ (?:is deprecated|is not allowed)'
    - 'Error: \W(?:string|Label)\W value has no field or method \W(?P<name>remove(?:pre|suf)fix|repo_name|same_package_label)\W'
  subject: name
  title: The rules and this Bazel version don't fit each other
  explain: They use `{name}` in a way that the Bazel which ran doesn't have yet, or no longer has.
  fixes:
    - id: newer-bazel
      text: >-
        Use Bazel {name|bazel_since} or later, which brought `{name}`. Bazelisk takes the version
        from `.bazelversion`.
      category: version
      when:
        name:
          name: remove.*|.*_label|.*_dependen(?:t|cy)|extension_metadata|getenv|reproducible|subrules|watch
      action: {tools: {bazel: '{name|bazel_since}'}}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
    - id: newer-rules
      text: To move to another Bazel, update the rule set that the traceback ends in.
      category: version
      guess: true
  versions: bazel
  examples:
    - "Error in rule: rule() got unexpected keyword argument 'initializer'"
    - "Error: 'apple_common' value has no field or method 'multi_arch_split'"
    - "Error: type 'depset' is not iterable"
    - 'ERROR: /src/BUILD:4:6: Returning a struct from a rule implementation function is deprecated.'
    - 'Error in label: cfg = "data" is deprecated and will be removed soon.'
    - "Error: 'string' value has no field or method 'removeprefix'"

- id: bazel.incompatible-change
  kind: version-mismatch
  match: '(?:You can use|Use) (?P<flag>--incompatible_\w+)=false to temporarily'
  unless: 'The native \w+ rule is deprecated'
  subject: flag
  title: The build files rely on something that this Bazel has turned off
  fixes:
    - id: turn-back-on
      text: Pass `{flag}=false`. Later Bazel releases drop such flags.
      action: {flags: '{flag}=false'}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
  examples:
    - 'ERROR: /src/BUILD:4:1: depsets cannot be joined with ''+''. Use --incompatible_depset_union=false to temporarily disable this check.'
  counter_examples:
    - The native git_repository rule is deprecated. Use --incompatible_remove_native_git_repository=false to temporarily continue using the native rule.

- id: bazel.rule-set-api
  kind: version-mismatch
  match:
    - 'Error: \Wstruct\W (?:value|object) has no (?:field or method|attribute) \W(?P<name>\w+)'
    - 'Error: \Wstruct\W object is not callable'
  subject: name
  title: One rule set uses something that another, or this Bazel, doesn't have
  fixes:
    - id: newer-rules
      text: >-
        Update the rule set that the failing line calls into, often `bazel_features` or
        `bazel_skylib`. In `WORKSPACE` the first declaration wins, so put it above the macros that
        bring an older one.
      category: version
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
  examples:
    - |
      File "/cache/external/rules_tiles/defs.bzl", line 46, column 31, in _impl
      Error: 'struct' value has no field or method 'supports_layers'
    - "Error: 'struct' object is not callable"

- id: bazel.wrong-version
  kind: version-mismatch
  owner: environment
  match:
    - 'The project you''re trying to build requires Bazel (?P<needed>\d[\w.]*\w)'
    - 'Current Bazel version is (?P<found>[\d.]*\d)\S*[,;] expected at least (?P<needed>[\d.]*\d)'
    - 'Please (?:upgrade|downgrade) your bazel installation to version (?P<needed>[\d.]*\d)'
    - 'Bazel version (?P<found>[\d.]*\d) is not compatible with module'
  title: The project needs another Bazel version
  explain: It asks for Bazel {needed}.
  fixes:
    - id: asked-version
      text: >-
        Install Bazelisk as `bazel`, ahead of any other on `PATH`, and set
        `USE_BAZEL_VERSION={needed}`. It downloads and runs that release.
      category: version
      step: []
      action: {tools: {bazel: '{needed}'}}
    - id: compatible-version
      text: >-
        Put a release in `.bazelversion` that meets the `bazel_compatibility` in the message, and
        run it through Bazelisk.
      category: version
      step: []
      when: {shows: is not compatible with module}
  examples:
    - "ERROR: The project you're trying to build requires Bazel 6.5.0 (specified in /src/app/.bazelversion), but it wasn't found in /usr/bin."
    - 'Error in fail: Current Bazel version is 5.4.0; expected at least 6.1.0'
    - Please downgrade your bazel installation to version 0.26.1 or lower to build TensorFlow!
    - 'ERROR: Bazel version 6.4.0 is not compatible with module "rules_demo@2.0" (bazel_compatibility: [>=7.0.0])'

- id: bazel.unknown-flag
  kind: version-mismatch
  match:
    - 'ERROR: (?:\S+ :: )?Unrecognized option: (?P<flag>--[\w-]+)'
    - 'Unknown startup option: \W(?P<flag>--[\w-]+)'
  subject: flag
  title: This Bazel doesn't know a flag
  fixes:
    - id: startup-option
      text: 'Put `{flag}` between `bazel` and the command: it is a startup option.'
      step: []
      when:
        name:
          flag: --(?:output_base|output_user_root|host_jvm_args|bazelrc|batch|server_javabase|max_idle_secs)
    - id: command-option
      text: 'Put `{flag}` after the command, such as `build`: it is no startup option.'
      step: []
      when:
        shows: Unknown startup option
        name:
          flag: --(?:config|jobs|copt|cxxopt|define|cpu|verbose_failures|repo_env|action_env|compilation_mode)
    - id: newer-bazel
      text: >-
        Use Bazel {flag|bazel_since} or later, which brought `{flag}`. Bazelisk, installed as
        `bazel`, picks the project's version from `.bazelversion`.
      category: version
      step: []
      action: {tools: {bazel: '{flag|bazel_since}'}}
    - id: older-bazel
      text: >-
        Remove `{flag}`, which Bazel {flag|bazel_removed} dropped, or build with Bazel
        {flag|bazel_removed|bazel_before}.
      category: version
      step: []
      action: {drop: '{flag}'}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
      when: {name: {flag: '--(?:no)?(?:experimental|incompatible|enable|legacy)_.*'}}
  examples:
    - 'ERROR: --experimental_repo_remote_exec :: Unrecognized option: --experimental_repo_remote_exec'
    - "[FATAL 10:12:01.512 src/main/cpp/blaze.cc:1290] Unknown startup option: '--jobs=4'."

- id: bazel.unknown-config
  kind: build-config
  match: 'Config value \W?(?P<name>[\w.-]+)\W? is not defined in any \.rc file'
  subject: name
  title: No `.bazelrc` defines the requested `--config`
  fixes:
    - id: no-clang-download
      text: >-
        Run `./configure` again, and answer no to downloading a fresh release of Clang: the
        configuration behind that answer was removed.
      when: {name: {name: download_clang}}
    - id: run-configure
      text: >-
        Run `./configure` in the repository's root first, as it writes the `opt` configuration. For
        a plain optimised build, pass `-c opt` instead.
      step: ./configure
      when: {name: {name: opt}}
    - id: listed-config
      text: >-
        Look for the name in this revision's `.bazelrc`: a guide for another revision may use one
        that was renamed.
      guess: true
      step: []
  examples:
    - "ERROR: Config value 'gpu' is not defined in any .rc file"

- id: bazel.no-workspace
  kind: build-config
  match: 'command is only supported from within a workspace'
  title: Bazel was run outside a workspace
  fixes:
    - id: repository-root
      text: >-
        Change to the root of the project's checkout, where `MODULE.bazel` or `WORKSPACE` is, and
        run Bazel there.
    - id: newer-bazel
      text: >-
        Use Bazel 6.3 or later for a checkout that has only `MODULE.bazel`, or create an empty
        `WORKSPACE` beside it.
      category: version
      guess: true
      action: {tools: {bazel: '6.5.0'}}
  examples:
    - "ERROR: The 'build' command is only supported from within a workspace (below a directory having a WORKSPACE file)."

- id: bazel.no-such-target
  kind: build-config
  match:
    - 'no such target \W(?P<label>[@\w.~+/:-]+)\W: target'
    - 'no such target \W(?P<label>(?P<folder>//[\w.+/-]*):[\w.~+/-]+)\W: target'
  unless:
    - 'local_jdk//|bazel_tools//(?:platforms|tools/jdk)'
    - '//external:android/'
  subject: label
  title: A Bazel target doesn't exist at this revision
  explain: "`{label}` isn't declared in its package."
  fixes:
    - id: wheel-target
      text: >-
        Build `//tensorflow/tools/pip_package:wheel` instead, with
        `--repo_env=WHEEL_NAME=tensorflow`. Newer TensorFlow writes the wheel straight to
        `bazel-bin/tensorflow/tools/pip_package/wheel_house`.
      step: []
      when: {name: {label: '.*/tools/pip_package:build_pip_package'}}
    - id: script-target
      text: >-
        Build `//tensorflow/tools/pip_package:build_pip_package` instead, and run the script that it
        makes: this revision is older than the guide that names `:wheel`.
      when: {name: {label: //tensorflow/tools/pip_package:wheel}}
    - id: list-targets
      text: >-
        List the package's targets with `bazel query {folder}:all`: a guide for another revision may
        name one that has moved.
      guess: true
      when: {name: {label: '//.*'}}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
      when: {name: {label: '@+(?:bazel_tools|local_config_(?:cc|platform))//.*'}}
    - id: newer-platforms
      text: >-
        Declare a current release of `platforms` at the top of `WORKSPACE`, or in `MODULE.bazel`:
        the copy in use predates `{label}`.
      category: version
      when: {name: {label: '@+platforms//.*'}}
  examples:
    - "ERROR: Skipping '//tools:pack': no such target '//tools:pack': target 'pack' not declared in package 'tools' defined by /src/app/tools/BUILD"
  counter_examples:
    - "ERROR: no such target '@local_jdk//:jar': target 'jar' not declared in package ''"

- id: bazel.target-of-broken-package
  role: decoy
  match: 'no such target \W\S+ target \W\S+ not declared in package'
  near: 'ERROR: Traceback \(most recent call last\)'
  examples:
    - |
      ERROR: Traceback (most recent call last):
      ERROR: no such target '//lib:tiles': target 'tiles' not declared in package 'lib' defined by /src/app/lib/BUILD

- id: bazel.old-platform-labels
  kind: version-mismatch
  match:
    - 'no such (?:target|package) \W@+bazel_tools//platforms'
    - 'Constraints from @bazel_tools//platforms have been removed'
  title: A rule set uses platform labels that Bazel 6 removed
  fixes:
    - id: older-bazel
      text: 'Build with Bazel 5: put `5.4.1` in `.bazelversion`, and run it through Bazelisk.'
      category: version
      action: {tools: {bazel: 5.4.1}}
    - id: newer-rules
      text: >-
        Update the rule set that refers to `@bazel_tools//platforms`. The labels now live in
        `@platforms`.
      category: version
  examples:
    - 'ERROR: /cache/external/bazel_tools/platforms/BUILD:89:6: in alias rule @bazel_tools//platforms:windows: Constraints from @bazel_tools//platforms have been removed.'
    - "ERROR: no such package '@bazel_tools//platforms': BUILD file not found in directory 'platforms' of external repository @bazel_tools."

- id: bazel.no-such-package
  kind: build-config
  match:
    - 'no such package \W(?P<label>[@\w.~+/-]*)\W: BUILD file not found'
    - 'Every \.bzl file must have a corresponding package, but \W(?P<label>[@\w.~+/:-]+)'
    - 'cannot load \W(?P<label>[@\w.~+/:-]+)\W: no such file'
    - 'Label \W(?P<label>@[@\w.~+/:-]+)\W is invalid because \S+ is not a package'
  subject: label
  title: A Bazel package or `.bzl` file isn't where its label says
  explain: Nothing is found at `{label}`.
  fixes:
    - id: lite-moved
      text: >-
        Write `tensorflow/lite` in place of `tensorflow/contrib/lite`: it moved in TensorFlow 1.13.
      when: {name: {label: '/*tensorflow/contrib/lite.*'}}
    - id: contrib-removed
      text: >-
        Check out TensorFlow's `r1.15` branch for targets under `tensorflow/contrib`, which 2.0
        removed.
      category: version
      when: {name: {label: '/*tensorflow/contrib/.*'}}
    - id: configure-gpu
      text: >-
        Run `bazel clean --expunge`, then `./configure` with GPU support turned on: that step
        generates this repository.
      category: clean
      step: []
      when: {name: {label: '@+local_config_(?:cuda|rocm|tensorrt|nccl)//.*'}}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
      when: {name: {label: '@+bazel_tools//.*'}}
    - id: declare-earlier
      text: >-
        Declare a release of that repository which has `{label}` at the top of `WORKSPACE`. The
        first declaration wins, and another dependency's macro may be bringing a different one.
      category: version
      when:
        name:
          label: '@+(?:rules_|bazel_skylib|bazel_features|com_google_|build_bazel_|io_bazel_).*'
    - id: submodules
      text: Run `git submodule update --init --recursive`, in case the folder is a submodule.
      guess: true
      when: {name: {label: '[^@].*'}}
      action: {submodules: true}
  examples:
    - "ERROR: /src/app/BUILD:3:10: no such package 'lib/tiles': BUILD file not found in any of the following directories."
    - "ERROR: Every .bzl file must have a corresponding package, but '@rules_demo//demo:defs.bzl' does not have one."
    - "ERROR: error loading package '': cannot load '@rules_demo//demo:defs.bzl': no such file"
    - "ERROR: Label '@rules_demo//demo/private:run.bzl' is invalid because 'demo/private' is not a package"

- id: bazel.missing-symbol
  kind: build-config
  match: 'file \W(?P<label>[@\w.~+/:-]+)\W does not contain symbol \W(?P<name>\w+)'
  subject: name
  title: A `load()` asks for a symbol that the file doesn't have
  explain: The fetched version of `{label}` has no `{name}`.
  fixes:
    - id: declare-earlier
      text: >-
        Declare a release of that rule set which has `{name}` at the top of `WORKSPACE`, or raise
        its `bazel_dep`. In `WORKSPACE` the first declaration wins, and another dependency's macro
        may be bringing a different one.
      category: version
      when: {name: {label: '@.*'}}
  examples:
    - "Error: file '@rules_demo//demo:defs.bzl' does not contain symbol 'demo_test'"

- id: bazel.unknown-attribute
  kind: version-mismatch
  match: 'no such attribute \W(?P<name>\w+)\W in \W(?P<rule>\w+)\W rule'
  subject: [name, rule]
  title: A rule doesn't have an attribute that the build files set
  explain: '`{rule}` has no `{name}` in the Bazel or rule set that ran.'
  fixes:
    - id: rename-exec-tools
      text: >-
        Rename `exec_tools` to `tools` in that rule, or build with Bazel 6.5.0: Bazel 7 removed the
        attribute.
      category: patch
      when: {name: {name: exec_tools}}
      action: {tools: {bazel: '6.5.0'}}
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      step: []
  examples:
    - "ERROR: /src/app/BUILD:7:8: //:gen: no such attribute 'exec_tools' in 'genrule' rule"

- id: bazel.missing-provider
  kind: build-config
  match: '\W(?P<label>[@\w.~+/:-]+)\W does not have mandatory providers?: \W(?P<name>\w+)'
  unless: 'dx_jar_import'
  subject: [label, name]
  title: A target is the wrong kind of dependency for a rule
  explain: "`{label}` doesn't provide `{name}`."
  fixes:
    - id: pinned-bazel
      text: >-
        Build with the Bazel that this revision was made for: install Bazelisk as `bazel`, which
        follows `.bazelversion`, or set `USE_BAZEL_VERSION` to the release that the build guide
        names.
      category: version
      guess: true
      step: []
    - id: one-rule-set
      text: >-
        Load the rule set that defines `{name}` under one repository name only: each copy has
        providers of its own.
      category: version
      guess: true
  examples:
    - "ERROR: /src/app/BUILD:3:10: in deps attribute of cc_binary rule //:app: '//:notes' does not have mandatory providers: 'CcInfo'"
  counter_examples:
    - "ERROR: '@androidsdk//:dx_jar_import' does not have mandatory providers: 'JavaInfo'"

- id: bazel.not-visible
  kind: build-config
  match: 'target \W(?P<label>[@\w.~+/:-]+)\W is not visible from'
  subject: label
  title: A target depends on one that isn't visible to it
  fixes:
    - id: no-visibility-check
      text: To get one build through, pass `--check_visibility=false`.
      action: {flags: --check_visibility=false}
    - id: widen-visibility
      text: >-
        Add the depending package to the `visibility` of `{label}`, or depend on a public target
        instead.
      category: patch
  examples:
    - "ERROR: /src/app/BUILD:1:10: in cc_binary rule //:app: target '//lib:tiles' is not visible from target '//:app'."

- id: bazel.empty-glob
  kind: build-config
  match:
    - 'glob pattern \W[^ ]+ didn''t match anything, but allow_empty is set to False'
    - 'all files in the glob have been excluded, but allow_empty'
  title: A `glob()` matches no files
  explain: Bazel 8 made that an error by default.
  fixes:
    - id: allow-empty
      text: >-
        Pass `--noincompatible_disallow_empty_glob`, or add `allow_empty = True` to that `glob()`.
      action: {flags: --noincompatible_disallow_empty_glob}
    - id: submodules
      text: Run `git submodule update --init --recursive`, in case the files belong to a submodule.
      guess: true
      action: {submodules: true}
  examples:
    - "Error in glob: glob pattern 'include/*.h' didn't match anything, but allow_empty is set to False"
    - 'Error in glob: all files in the glob have been excluded, but allow_empty is set to False'

- id: bazel.dependency-cycle
  kind: build-config
  match: 'cycle in dependency graph'
  title: Bazel targets depend on each other in a circle
  examples:
    - 'ERROR: /src/app/BUILD:1:11: in cc_library rule //:a: cycle in dependency graph:'

- id: bazel.select-no-match
  kind: build-config
  match: '[Cc]onfigurable attribute "(?P<name>\w+)"(?: in \S+)? doesn''t match this configuration'
  subject: name
  title: A `select()` has no branch for this configuration
  fixes:
    - id: documented-config
      text: >-
        Pass the `--config` or `--platforms` that the project documents for this target. The log
        lists the conditions that would match.
      guess: true
      step: []
  examples:
    - 'ERROR: /src/app/BUILD:5:11: configurable attribute "srcs" in //:clock doesn''t match this configuration. Would a default condition help?'

- id: bazel.incompatible-target
  kind: platform
  match: 'Target (?P<label>\S+) is incompatible and cannot be built, but was explicitly requested'
  subject: label
  title: The target doesn't support this platform or configuration
  examples:
    - 'ERROR: Target //app:viewer is incompatible and cannot be built, but was explicitly requested.'

- id: bazel.starlark-error
  role: generic
  kind: build-config
  match:
    - 'ERROR: \S*(?:\.bzl|BUILD|\.bazel|WORKSPACE):\d+:\d+: '
    - '\bError in (?:fail|[a-z_]+): '
    - 'Error: <target \S+ \(rule \S+ doesn''t'
  unless: 'failed: |failed \(|error executing|Traceback|While resolving toolchains'
  examples:
    - "ERROR: /src/app/BUILD:12:1: syntax error at 'cc_test': expected ,"
    - 'Error in fail: the model must be one of small, large'
    - "Error: <target //lib:tiles> (rule 'filegroup') doesn't contain declared provider 'CcInfo'"
  counter_examples:
    - 'ERROR: /src/app/BUILD:1:10: Linking app failed: (Exit 1): gcc failed: error executing command'

- id: bazel.msys-target
  kind: build-config
  owner: environment
  match: 'ERROR: .*[ ''](?:/|[A-Z]:/)[\w./ -]+:[\w.-]+\W: (?:not a valid absolute pattern|invalid (?:target format|package name))'
  title: Bazel got a target that starts with a path, not with `//`
  fixes:
    - id: no-path-conversion
      text: >-
        Run `export MSYS_NO_PATHCONV=1 MSYS2_ARG_CONV_EXCL="*"` first: Git Bash and MSYS2 rewrite
        arguments that start with `//`.
      when: {os: [windows, msys2]}
  examples:
    - "ERROR: Skipping '/app/viewer:viewer': not a valid absolute pattern (absolute patterns must start with exactly two slashes): '/app/viewer:viewer'"
