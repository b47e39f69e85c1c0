# CocoaPods.

- id: cocoapods.deployment-target
  kind: version-mismatch
  match:
    - 'required a higher minimum deployment target'
    - 'requires a higher minimum \w+ deployment version'
  title: A pod needs a higher deployment target
  fixes:
    - id: raise-platform
      text: >-
        Raise the version on the Podfile's `platform` line, uncommenting it if need be, and the
        app's deployment target with it. Then run `pod install`.
      step: []
      category: patch
  examples:
    - Specs satisfying the `Tiles` dependency were found, but they required a higher minimum deployment target.
    - 'Error: The plugin "tiles" requires a higher minimum iOS deployment version than your application is targeting.'

- id: cocoapods.conflict
  kind: dependency-resolution
  match: 'CocoaPods could not find compatible versions for pod "(?P<package>[\w/+.-]+)"'
  subject: package
  title: CocoaPods can't reconcile the versions of a pod
  fixes:
    - id: raise-platform
      text: >-
        Raise the version on the Podfile's `platform` line, uncommenting it if need be, and the
        app's deployment target with it.
      when: {shows: 'higher minimum deployment target'}
      step: []
      category: patch
    - id: update-pod
      text: >-
        Run `pod update {package}`, which lets go of the locked version and refreshes the spec
        repositories.
      when:
        shows: 'In snapshot \(Podfile\.lock\)|differs from the version stored|out-of-date source repos'
      category: version
    - id: upgrade-together
      text: Where two dependencies want different versions of `{package}`, upgrade them together.
      category: version
      guess: true
  examples:
    - '[!] CocoaPods could not find compatible versions for pod "Tiles":'

- id: cocoapods.unknown-pod
  kind: dependency-resolution
  match:
    - 'Unable to find a specification for \W(?P<package>[\w/+.-]+)'
    - 'None of your spec sources contain a spec satisfying the dependenc\w+: \W(?P<package>[\w/+.-]+)'
  subject: package
  title: CocoaPods can't find a pod, or that version of it
  fixes:
    - id: repo-update
      text: Run `pod install --repo-update`.
    - id: add-source
      text: If `{package}` is private or local, add its `source` or `:path` to the Podfile.
      category: patch
      guess: true
  examples:
    - '[!] Unable to find a specification for `Tiles (= 2.4.0)`'
    - 'None of your spec sources contain a spec satisfying the dependency: `Tiles (= 2.4.0)`.'

- id: cocoapods.out-of-sync
  kind: build-config
  match:
    - 'The sandbox is not in sync with the Podfile\.lock'
    - '(?:[Uu]nable to (?:open|load)|could not find included file) .*Pods-[\w.-]+\.(?:xcconfig|xcfilelist)'
  title: The pods aren't installed, or are out of date
  fixes:
    - id: pod-install
      text: Run `pod install` in the Podfile's folder, and open the `.xcworkspace`.
      category: install
    - id: deintegrate
      text: >-
        Run `pod deintegrate && pod install`, which rewrites the project's references to the pods.
      category: clean
  examples:
    - "error: The sandbox is not in sync with the Podfile.lock. Run 'pod install' or update your CocoaPods installation."
    - "error: Unable to open base configuration reference file '/src/Pods/Target Support Files/Pods-Notes/Pods-Notes.debug.xcconfig'."

- id: cocoapods.no-podspec
  kind: build-config
  match: 'No podspec found for \W(?P<package>[\w/+.-]+)\W in'
  subject: package
  title: A local pod isn't at the path that the Podfile gives
  fixes:
    - id: template
      text: >-
        React Native moves its podspecs between versions: take the Podfile from the template of the
        version that is installed.
      when: {name: {package: 'React.*|RCT.*|FB\w+|[Yy]oga|Folly|glog|DoubleConversion'}}
      category: patch
    - id: install
      text: Install the JavaScript or Flutter dependencies first.
      category: install
      guess: true
  examples:
    - '[!] No podspec found for `Tiles` in `../node_modules/tiles`'

- id: cocoapods.static-swift-pods
  kind: build-config
  match: 'Swift pods cannot yet be integrated as static libraries'
  title: A Swift pod depends on pods that define no module
  fixes:
    - id: modular-headers
      text: >-
        Add `:modular_headers => true` to the pods that the message names, or `use_modular_headers!`
        or `use_frameworks! :linkage => :static` to the Podfile.
      category: patch
  examples:
    - '[!] The following Swift pods cannot yet be integrated as static libraries:'

- id: cocoapods.too-old-for-xcode
  kind: version-mismatch
  owner: environment
  match:
    - 'attempted to initialize an object with unknown (?P<name>ISA)'
    - '(?P<name>DT_TOOLCHAIN_DIR) cannot be used to evaluate'
  title: CocoaPods is too old for this Xcode
  fixes:
    - id: update
      text: >-
        Update it with `gem update cocoapods xcodeproj` (or `brew upgrade cocoapods`), then run `pod
        install`.
      category: version
    - id: groups
      text: >-
        In Xcode, choose "Convert to Group" on each of the project's blue folders, which older
        releases can't read.
      when: {name: {name: ISA}}
      category: patch
    - id: toolchain-dir
      text: >-
        Replace `DT_TOOLCHAIN_DIR` with `TOOLCHAIN_DIR` in the pods' `.xcconfig` files, from the
        Podfile's `post_install`.
      when: {name: {name: DT_TOOLCHAIN_DIR}}
      category: patch
  examples:
    - 'error: DT_TOOLCHAIN_DIR cannot be used to evaluate LIBRARY_SEARCH_PATHS, use TOOLCHAIN_DIR instead'
    - 'RuntimeError - `PBXGroup` attempted to initialize an object with unknown ISA `PBXFileSystemSynchronizedRootGroup` from attributes:'

- id: cocoapods.unknown-project-format
  kind: version-mismatch
  match: 'Unable to find compatibility version string for object version'
  title: CocoaPods doesn't know this Xcode project format
  fixes:
    - id: object-version
      text: >-
        Set the project's Project Format to Xcode 16.0, or `objectVersion = 77;` in
        `project.pbxproj`. Even CocoaPods 1.16 doesn't know format 70.
      category: patch
    - id: update
      text: Update CocoaPods and its `xcodeproj` gem, then run `pod install`.
      category: version
      guess: true
  examples:
    - 'ArgumentError - [Xcodeproj] Unable to find compatibility version string for object version `70`.'

- id: cocoapods.stale-specs
  kind: dependency-resolution
  owner: environment
  match: 'specs repository is too out-of-date to satisfy dependencies'
  title: The locked pods don't fit what the plugins now need
  fixes:
    - id: update-pods
      text: >-
        In the Podfile's folder, run `pod update`. It is usually `Podfile.lock` that holds a pod
        back, so `pod repo update` alone doesn't help.
      step: 'pod update'
      category: version
  examples:
    - "Error: CocoaPods's specs repository is too out-of-date to satisfy dependencies."

- id: cocoapods.static-binaries
  kind: build-config
  match: 'target has transitive dependencies that include static(?:ally linked)? (?:binaries|frameworks)'
  title: A dynamic pod depends on a static binary
  fixes:
    - id: static-linkage
      text: Write `use_frameworks! :linkage => :static` in the Podfile, then run `pod install`.
      category: patch
  examples:
    - "[!] The 'Pods-Notes' target has transitive dependencies that include statically linked binaries: (Tiles.xcframework)"

- id: cocoapods.flutter-header
  kind: build-config
  match:
    - '(?:error|Issue \(Xcode\)): \WFlutter/Flutter\.h\W file not found'
    - '(?:ld:|Error \(Xcode\):) [Ff]ramework (?:not found Flutter\b|\WFlutter\W not found)'
  title: The iOS build can't see the Flutter framework
  fixes:
    - id: post-install
      text: >-
        Make sure that the Podfile's `post_install` calls
        `flutter_additional_ios_build_settings(target)` for every target.
      category: patch
    - id: new-podfile
      text: >-
        If the Podfile is from an old Flutter, move it away so that a new one is made. Then run
        `flutter clean` and `flutter build ios`.
      category: clean
    - id: precache
      text: If the SDK's own copy is damaged, fetch it again with `flutter precache --ios --force`.
      category: clean
      guess: true
  examples:
    - "TilesPlugin.h:1:9: fatal error: 'Flutter/Flutter.h' file not found"
    - 'ld: framework not found Flutter'

- id: cocoapods.flutter-not-prepared
  kind: build-config
  owner: environment
  match:
    - 'could not find included file \WGenerated\.xcconfig'
    - 'Generated\.xcconfig must exist'
  title: Flutter hasn't generated its Xcode settings yet
  fixes:
    - id: pub-get
      text: >-
        Run `flutter pub get` in the project, then `pod install` in `ios`. CI needs both steps too.
  examples:
    - "Debug.xcconfig:2: error: could not find included file 'Generated.xcconfig' in search paths"
    - "/src/ios/Flutter/Generated.xcconfig must exist. If you're running pod install manually, make sure flutter pub get is executed first"

- id: cocoapods.react-header
  kind: build-config
  match: 'error: \WReact/RCT\w+\.h\W file not found'
  title: A target can't see React Native's headers
  fixes:
    - id: workspace
      text: Run `pod install` in `ios`, and build the `.xcworkspace`, not the `.xcodeproj`.
      tried: '(?i)xcworkspace'
      step: []
    - id: update-library
      text: >-
        If the file is a library's, update that library to a release for your React Native, and
        remove any copy that was linked by hand.
      category: version
      guess: true
  examples:
    - "AppDelegate.h:1:9: fatal error: 'React/RCTBridgeModule.h' file not found"

- id: cocoapods.ffi-architecture
  kind: platform
  owner: environment
  match: 'LoadError - dl(?:open|sym)\(.*ffi_c\.bundle'
  title: CocoaPods' `ffi` gem was built for another CPU or Ruby
  fixes:
    - id: homebrew
      text: >-
        Uninstall the CocoaPods gem from the system's Ruby, and install it with `brew install
        cocoapods` or under a native Ruby. Don't mix Rosetta and native shells.
      category: install
  examples:
    - 'LoadError - dlopen(/Library/Ruby/Gems/2.6.0/gems/ffi-1.15.0/lib/ffi_c.bundle, 0x0009): missing compatible arch'

- id: cocoapods.source-unreachable
  kind: network
  match:
    - 'CDN: trunk (?:URL couldn''t be downloaded|Repo update failed)'
    - 'Unable to add a source with url'
  title: CocoaPods can't reach a spec repository
  fixes:
    - id: remove-trunk
      text: Run `pod repo remove trunk`, then `pod install`.
      when: {shows: 'CDN: trunk'}
      category: clean
  examples:
    - "[!] CDN: trunk URL couldn't be downloaded: https://cocoapods.example/all_pods.txt Response: Timeout was reached"
    - '[!] Unable to add a source with url `https://git.example/acme/specs.git` named `acme`.'

- id: cocoapods.locale
  kind: build-config
  owner: environment
  match: 'Unicode Normalization not appropriate for ASCII-8BIT'
  title: CocoaPods needs a UTF-8 locale
  fixes:
    - id: utf-8
      text: Run `export LANG=en_US.UTF-8`, also in CI and in the shell profile.
  examples:
    - "normalize.rb:141:in `normalize': Unicode Normalization not appropriate for ASCII-8BIT (Encoding::CompatibilityError)"

- id: cocoapods.archive-symlink
  kind: version-mismatch
  owner: environment
  match: 'rsync: link_stat .*UninstalledProducts/.*No such file or directory'
  title: An older CocoaPods script can't archive with Xcode 14.3 or later
  fixes:
    - id: update
      text: Update CocoaPods to 1.12.1 or later, then run `pod install`.
      category: version
    - id: readlink
      text: Change `readlink` to `readlink -f` in the `Pods-*-frameworks.sh` script.
      step: []
      category: patch
  examples:
    - 'rsync: link_stat "/src/ios/../../../IntermediateBuildFilesPath/UninstalledProducts/iphoneos/Tiles.framework" failed: No such file or directory (2)'

- id: cocoapods.pods-not-built
  kind: missing-dependency
  match:
    - 'ld: library not found for -lPods\b'
    - '(?:ld:|Error \(Xcode\):) [Ff]ramework not found Pods(?:_\w+)?\b'
    - '(?:ld:|Error \(Xcode\):) (?:[Ff]ramework|[Ll]ibrary) \WPods(?:[_-][\w-]+)?\W not found'
  title: The app links the pods, but they weren't built
  fixes:
    - id: workspace
      text: Run `pod install`, then build the `.xcworkspace`, not the `.xcodeproj`.
      tried: '(?i)xcworkspace'
      step: []
    - id: same-platform
      text: >-
        Make the app's deployment target at least the Podfile's `platform` version, and give both
        the same Excluded Architectures.
    - id: stale-entry
      text: >-
        If a target was renamed or `use_frameworks!` changed, remove the old `Pods` entry from Link
        Binary With Libraries.
      category: patch
      guess: true
  examples:
    - 'ld: library not found for -lPods-Notes'
    - 'ld: framework ''Pods_Notes'' not found'
    - 'ld: framework not found Pods_Notes'

- id: cocoapods.podfile-helper
  kind: missing-dependency
  match:
    - 'Invalid \W?Podfile\W? file: cannot load such file -- \S'
    - 'Invalid \W?Podfile\W? file: \[!\] \S*node -p require\.resolve'
  title: The Podfile loads a helper script that isn't there
  fixes:
    - id: install
      text: >-
        Install the project's other dependencies first (`npm install`, `yarn` or `flutter pub get`),
        then run `pod install`.
      step: []
      category: install
    - id: template
      text: >-
        If the framework was upgraded, the script may have moved: update the Podfile from the
        current template.
      category: patch
  examples:
    - '[!] Invalid `Podfile` file: cannot load such file -- /src/node_modules/react-native/scripts/react_native_pods.'
    - '[!] Invalid `Podfile` file: [!] /usr/local/bin/node -p require.resolve('

- id: cocoapods.podfile-method
  kind: build-config
  match: 'Invalid \W?Podfile\W? file: undefined (?:local variable or )?method \W(?P<name>\w+)'
  subject: name
  title: The Podfile calls a method that isn't defined
  fixes:
    - id: exist
      text: >-
        Ruby 3.2 removed `File.exists?`. Write `File.exist?`, or upgrade the framework whose helper
        script calls it.
      when: {name: {name: exists}}
      category: patch
    - id: template
      text: >-
        The Podfile is for another version of React Native or Flutter than the installed one: take
        it, with its `require` lines, from that version's template.
      when:
        name: {name: 'use_(?:react_native|native_modules|flipper|expo_modules)|min_ios_version_supported|prepare_react_native_project|get_default_flags|flutter_\w+|__apply_Xcode\w+'}
      category: patch
    - id: bundle-exec
      text: >-
        Where there is a `Gemfile`, run `bundle exec pod install`, which uses the project's
        CocoaPods.
      guess: true
  examples:
    - '[!] Invalid `Podfile` file: undefined method `use_tiles!'' for #<Pod::Podfile:0x0001>.'

- id: cocoapods.pod-header
  kind: build-config
  match:
    - '/Pods/\S+:\d+:\d+:? (?:fatal )?(?:error: )?\W(?P<file>[\w+./-]+\.h)\W file not found'
    - '\.framework/Headers/\S+:\d+:\d+:? (?:fatal )?(?:error: )?\W(?P<file>[\w+./-]+\.h)\W file not found'
    - '\^ \W(?P<file>[\w+./-]+\.h(?:pp)?)\W file not found'
  unless: '-[Ss]wift\.h|\WFlutter/Flutter\.h|error: \WReact/RCT'
  subject: file
  title: A pod or framework can't find a header
  fixes:
    - id: reinstall
      text: Delete `Pods` and DerivedData, run `pod install`, and build the `.xcworkspace`.
      category: clean
      guess: true
    - id: frameworks
      text: >-
        Header paths differ under `use_frameworks!`: update the pod to a release that supports it.
      when: {shows: use_frameworks}
      category: version
      guess: true
  examples:
    - '/src/Pods/Tiles/Source/TileView.h:9:9: fatal error: ''Grid/Grid.h'' file not found'
    - "/build/Tiles.framework/Headers/TileView.h:9:9: 'Grid/Grid.h' file not found"
    - "^ 'grid/Grid.h' file not found"
  counter_examples:
    - "/src/Pods/Tiles/TilesPlugin.m:2:9: fatal error: 'tiles/tiles-Swift.h' file not found"

- id: cocoapods.conflicting-names
  kind: dependency-resolution
  match: 'target has (?:frameworks|libraries) with conflicting names: (?P<name>[\w+-]+)'
  subject: name
  title: Two pods bring a binary of the same name
  fixes:
    - id: keep-one
      text: >-
        Look in `Podfile.lock` for the two pods or subspecs that carry `{name}`, and keep one. Also
        remove any copy that was added by hand.
  examples:
    - '[!] The ''Pods-Notes'' target has frameworks with conflicting names: tiles.xcframework.'

- id: cocoapods.cache-file-exists
  kind: version-mismatch
  owner: environment
  match: 'File exists @ syserr_fail2_in'
  near: 'Cocoa[Pp]ods|Error installing|pod install'
  title: CocoaPods 1.15.0 fails to copy a pod into its cache
  fixes:
    - id: update
      text: Update CocoaPods to 1.15.2 or later, then run `pod install`.
      category: version
  examples:
    - |
      [!] Error installing Tiles
      Errno::EEXIST - File exists @ syserr_fail2_in - /Users/ada/Library/Caches/CocoaPods/Pods/External/Tiles/1a2b/Tiles.framework/Tiles

- id: cocoapods.not-usable
  kind: missing-dependency
  owner: environment
  match: 'CocoaPods not installed or not in valid state|CocoaPods is installed but broken'
  title: Flutter can't run CocoaPods
  fixes:
    - id: homebrew
      text: >-
        Run `brew install cocoapods`, which brings its own Ruby, and uninstall the `cocoapods` gem.
      category: install
    - id: restart-ide
      text: >-
        Where `pod --version` works in a terminal, the IDE has another `PATH`: quit it, and start it
        from that terminal.
  examples:
    - 'CocoaPods not installed or not in valid state.'

- id: cocoapods.boost-checksum
  kind: network
  owner: dependency
  match: 'Verification checksum was incorrect, expected'
  near: 'Error installing boost'
  title: React Native downloads Boost from a host that no longer serves it
  fixes:
    - id: upgrade
      text: >-
        Move to the last patch release of your React Native version, or put the URL from Boost's
        download page into `node_modules/react-native/third-party-podspecs/boost.podspec`. Leave the
        checksum as it is.
      category: version
  examples:
    - |
      [!] Error installing boost
      Verification checksum was incorrect, expected 0a1b2c, got 3d4e5f

- id: cocoapods.error
  role: generic
  kind: build-config
  match: '\[!\] (?:Invalid \W|No \WPodfile|The \S+ pod failed to validate|An error occurred while processing)'
  examples:
    - "[!] Invalid `Podfile` file: syntax error, unexpected end-of-input."

- id: cocoapods.failed
  role: wrapper
  match:
    - 'Error running pod install'
    - '\[!\] Error installing \S+'
  examples:
    - Error running pod install
    - '[!] Error installing Tiles'

- id: cocoapods.warning
  role: decoy
  match: '\[!\] (?:Automatically assigning platform|CocoaPods did not set the base configuration|The \S.* target overrides the|\S+ has been deprecated)'
  examples:
    - '[!] Automatically assigning platform `iOS` with version `12.0` on target `Notes` because no platform was specified.'
