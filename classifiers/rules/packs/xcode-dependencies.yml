# What an Xcode build takes from elsewhere: Swift packages, binary frameworks and script phases.

- id: xcode.package-conflict
  kind: dependency-resolution
  match: 'Dependencies could not be resolved because'
  title: Swift's package manager can't find versions that fit together
  fixes:
    - id: update
      text: >-
        If two packages want different versions of a third, update them (File, Packages, Update to
        Latest Package Versions, or `swift package update`), or loosen an exact requirement.
      category: version
      guess: true
    - id: reset-caches
      text: >-
        If it says that no version matches although one exists, use Reset Package Caches, and check
        that your Xcode is new enough for that release.
      category: clean
      guess: true
  examples:
    - 'error: Dependencies could not be resolved because root depends on ''tiles'' 2.0.0..<3.0.0 and ''grid'' depends on ''tiles'' 1.4.0.'

- id: xcode.resolved-file
  kind: build-config
  match:
    - 'an out-of-date resolved file was detected'
    - 'a resolved file is required when automatic dependency resolution is disabled'
  title: '`Package.resolved` is missing or out of date'
  fixes:
    - id: resolve
      text: >-
        Run `xcodebuild -resolvePackageDependencies` on your own machine, and commit the
        `Package.resolved` that it writes. Check that git doesn't ignore it.
  examples:
    - |
      xcodebuild: error: Could not resolve package dependencies:
      an out-of-date resolved file was detected at /src/Notes.xcworkspace/xcshareddata/swiftpm/Package.resolved, which is not allowed when automatic dependency resolution is disabled
    - 'a resolved file is required when automatic dependency resolution is disabled and should be placed at /src/Package.resolved'

- id: xcode.missing-xcframework
  kind: missing-dependency
  match: 'There is no XCFramework found at \W(?:[^'']*/)?(?P<file>[\w.+-]+\.xcframework)'
  subject: file
  title: A binary framework isn't where the project expects it
  fixes:
    - id: reset-caches
      text: Use File, Packages, Reset Package Caches, so that Xcode downloads it again.
      when: {shows: 'SourcePackages/artifacts'}
      category: clean
    - id: build-first
      text: >-
        Run the project's step that builds or downloads `{file}` (a script, Carthage or Gradle):
        binaries are seldom in the repository.
  examples:
    - 'error: There is no XCFramework found at ''/src/Frameworks/Tiles.xcframework''.'

- id: xcode.xcframework-platform
  kind: platform
  match: 'no library for this platform was found in \W(?:[^'']*/)?(?P<file>[\w.+-]+\.xcframework)'
  subject: file
  title: A binary framework has nothing for the chosen platform
  fixes:
    - id: other-destination
      text: >-
        Choose a destination that `{file}` supports (its `Info.plist` lists them), or get a build of
        it for this one. Device, simulator and Mac Catalyst count separately.
    - id: platform-filter
      text: >-
        If only another platform needs it, limit it to that one with the filter under Link Binary
        With Libraries.
      category: patch
      guess: true
  examples:
    - 'error: While building for iOS Simulator, no library for this platform was found in ''/src/Tiles.xcframework''.'

- id: xcode.module-interface
  kind: compile-error
  match:
    - 'failed to verify module interface of'
    - '[Uu]sing bridging headers with module interfaces is unsupported'
  title: A Swift module doesn't build for distribution
  fixes:
    - id: not-for-distribution
      text: >-
        Set `BUILD_LIBRARY_FOR_DISTRIBUTION = NO` on apps, and on any target that you don't ship as
        a binary framework.
    - id: skip-verification
      text: >-
        Add `-no-verify-emitted-module-interface` to Other Swift Flags. A type that is named like
        its module is a common cause.
      when: {shows: 'failed to verify module interface'}
  examples:
    - 'error: failed to verify module interface of ''Tiles'' due to the errors above; the textual interface may be broken by project issues or a compiler bug'
    - 'error: using bridging headers with module interfaces is unsupported'

- id: xcode.swift-header
  kind: build-config
  match: '(?:error: \W(?:\w+/)?)?(?P<file>\w+-[Ss]wift\.h)\W file not found'
  subject: file
  title: The header that Xcode generates from Swift code wasn't found
  explain: '`{file}` exists only once that module''s Swift has compiled.'
  fixes:
    - id: use-frameworks
      text: >-
        Add `use_frameworks!` to the Podfile, and run `pod install`: a Swift pod's header has
        another path in a static library.
      when: {tool: [cocoapods, flutter]}
      tried: use_frameworks
      category: patch
    - id: module-name
      text: >-
        For your own target, the header's name must match its Product Module Name, and only `.m`
        files may import it.
      guess: true
  examples:
    - 'TilesPlugin.m:2:9: fatal error: ''tiles/tiles-Swift.h'' file not found'

- id: xcode.swift-missing-name
  kind: compile-error
  match:
    - '(?:error|Error \(Xcode\)): (?:[Vv]alue of type|[Tt]ype) \W.*\W has no member \W(?P<name>\w+)'
    - '(?:error|Error \(Xcode\)): [Cc]annot find (?:type )?\W(?P<name>\w+)\W in scope'
    - '\.swift:\d+:\d+:? (?:Value of type|Type) \W.*\W has no member \W(?P<name>\w+)'
    - '\.swift:\d+:\d+:? Cannot find (?:type )?\W(?P<name>\w+)\W in scope'
    - '\^ (?:value of )?type \W.*\W has no member \W(?P<name>\w+)'
    - '\^ cannot find (?:type )?\W(?P<name>\w+)\W in scope'
  subject: name
  title: The Swift compiler doesn't know a name
  fixes:
    - id: newer-xcode
      text: >-
        If `{name}` is Apple's, update Xcode: newer APIs need the newer SDK, even behind
        `#available`.
      category: version
      guess: true
    - id: update-pods
      text: "If `{name}` is a pod's, run `pod update`: a plugin and its native library must match."
      when: {tool: cocoapods}
      category: version
      guess: true
  examples:
    - 'Sources/Notes/List.swift:41:18: error: value of type ''some View'' has no member ''scrollPosition'''
    - 'Swift Compiler Error (Xcode): Cannot find type ''TileSource'' in scope'
    - "Sources/Notes/List.swift:41:18 Value of type 'Tile' has no member 'region'"
    - "Sources/Notes/List.swift:12:9 Cannot find 'TileSource' in scope"
    - "^ value of type 'Tile' has no member 'region'"
    - "^ cannot find type 'TileSource' in scope"

- id: xcode.too-old
  kind: version-mismatch
  owner: environment
  match:
    - 'Xcode (?P<needed>\d[\d.]*) or (?:greater|higher) is required'
    - 'requires X[Cc]ode >= (?P<needed>\d[\d.]*\d)'
  title: Xcode is too old for this framework
  fixes:
    - id: newer-xcode
      text: >-
        Install Xcode {needed} or later, which may need a newer macOS, and select it with `sudo
        xcode-select -s /Applications/Xcode.app`.
      step: []
      category: version
  examples:
    - 'Found "Xcode 13.2, Build version 13C90". Xcode 14.0 or greater is required to develop for iOS.'
    - 'React Native requires XCode >= 16.1. Found 15.4.'

- id: xcode.script-needs-node
  kind: missing-dependency
  match:
    - 'Can''t find (?:the )?\W\S*node\W binary to build'
    - 'error: node not found'
    - '\.sh: line \d+: \S*/bin/node: No such file or directory'
    - 'env: node: No such file or directory'
  near: 'PhaseScriptExecution|React Native|DerivedData|NODE_BINARY'
  title: Xcode's build script can't find Node.js
  explain: Xcode doesn't read your shell's profile, so it doesn't see a version manager's `node`.
  fixes:
    - id: node-binary
      text: >-
        In the project's root, run `echo "export NODE_BINARY=$(command -v node)" >
        ios/.xcode.env.local`. Before React Native 0.69, put that `export` in the build phase.
      step: '.xcode.env.local'
  examples:
    - 'error: Can''t find the ''node'' binary to build the React Native bundle.'
    - |
      PhaseScriptExecution Bundle
      error: node not found
    - '/DerivedData/Notes/Script-1A2B.sh: line 9: /opt/node/18/bin/node: No such file or directory'
    - |
      PhaseScriptExecution Bundle
      env: node: No such file or directory

- id: xcode.script-copy-denied
  kind: filesystem
  match: 'rsync(?:\(\d+\))?: .*/Build/.*Operation not permitted'
  title: A build phase may not write into the app, most likely because of Xcode's script sandbox
  fixes:
    - id: no-sandbox
      text: Set User Script Sandboxing (`ENABLE_USER_SCRIPT_SANDBOXING`) to No for that target.
  examples:
    - 'rsync: mkstemp "/DerivedData/Notes/Build/Products/Debug/Notes.app/Frameworks/.Tiles.a1" failed: Operation not permitted (1)'
