# Swift, its packages, and Clang modules.

- id: xcode.missing-module
  kind: missing-dependency
  match:
    - '(?:error|Error \(Xcode\)): [Nn]o such module \W(?P<name>\w+)'
    - '(?:error|Issue \(Xcode\)): [Mm]odule \W(?P<name>\w+)\W not found'
    - 'Unable to find module dependency: \W(?P<name>\w+)'
    - '\.(?:mm?|h|swift):\d+:\d+:? (?:No such module \W(?P<name>\w+)|Module \W(?P<name>\w+)\W not found)'
    - '[Mm]odule map file \W.*/(?P<name>[\w-]+)\.modulemap\W not found'
    - '\^ no such module \W(?P<name>\w+)'
  subject: name
  title: The compiler can't find a module
  explain: "`{name}` wasn't built for this target and platform, or isn't one of its dependencies."
  fixes:
    - id: workspace
      text: >-
        After `pod install`, open the `.xcworkspace`: the `.xcodeproj` alone doesn't build the pods.
      when: {tool: [cocoapods, flutter]}
      tried: '(?i)xcworkspace'
      step: []
    - id: same-platform
      text: >-
        Give the app the same deployment target and Excluded Architectures as the Podfile: pods that
        need a newer system aren't built.
      when: {tool: [cocoapods, flutter], shows: '\.modulemap\W not found'}
    - id: full-xcode
      text: >-
        The Command Line Tools have no XCTest: install Xcode, and run `sudo xcode-select -s
        /Applications/Xcode.app`.
      when: {name: {name: XCTest}, os: macos, not_tool: xcode}
    - id: add-product
      text: >-
        Add the package's product to the target, under Frameworks, Libraries, and Embedded Content.
      when: {not_tool: [cocoapods, flutter]}
      guess: true
  examples:
    - "AppDelegate.swift:2:8: error: no such module 'Tiles'"
    - "GeneratedPluginRegistrant.m:12:9: fatal error: module 'tiles' not found"
    - "error: Unable to find module dependency: 'Tiles'"
    - "/src/ios/AppDelegate.swift:2:8 No such module 'Tiles'"
    - "error: module map file '/DerivedData/Notes/Tiles/Tiles.modulemap' not found"
    - "^ no such module 'Tiles'"

- id: xcode.module-architecture
  kind: platform
  match: '[Cc]ould not find module \W(?P<name>\w+)\W for target \W[\w-]+\W; found'
  subject: name
  title: A module wasn't built for this architecture
  fixes:
    - id: architectures
      text: >-
        Give the app and its dependencies the same Excluded Architectures (best none), or get an
        `.xcframework` of `{name}` that has this slice.
  examples:
    - "error: could not find module 'Tiles' for target 'arm64-apple-ios-simulator'; found: x86_64-apple-ios-simulator"

- id: xcode.swift-version
  kind: version-mismatch
  match:
    - '[Mm]odule compiled with Swift [\d.]+ cannot be imported'
    - 'this SDK is not supported by the compiler'
    - 'compiled module was created by an? (?:different|newer|older) version of the compiler'
  title: A binary module was built by another Swift compiler
  fixes:
    - id: tools-mismatch
      text: >-
        The Command Line Tools' compiler and SDK are from different releases: run `sudo rm -rf
        /Library/Developer/CommandLineTools && xcode-select --install`.
      when: {shows: 'CommandLineTools/SDKs'}
      category: clean
    - id: rebuild
      text: >-
        Rebuild or update it for your Xcode, or use the Xcode that built it. Its authors can avoid
        this with `BUILD_LIBRARY_FOR_DISTRIBUTION=YES`.
      category: version
  clean: true
  examples:
    - 'error: module compiled with Swift 5.7 cannot be imported by the Swift 5.9 compiler'
    - "error: failed to build module 'Tiles'; this SDK is not supported by the compiler"
    - "error: compiled module was created by a different version of the compiler; rebuild 'Tiles' and try again"

- id: xcode.swift-tools-version
  kind: version-mismatch
  match: 'is using Swift tools version (?P<needed>[\d.]*\d) but the installed version is (?P<found>[\d.]*\d)'
  title: A Swift package needs a newer toolchain
  fixes:
    - id: newer-swift
      text: >-
        Update Xcode or Swift to one with Swift {needed}, or pin the package to a release that
        supports {found}.
      category: version
  examples:
    - "error: package 'tiles' is using Swift tools version 6.0.0 but the installed version is 5.10.0"

- id: xcode.missing-package-product
  kind: missing-dependency
  match: 'Missing package product \W(?P<name>[\w.-]+)'
  subject: name
  title: Xcode hasn't resolved a Swift package
  fixes:
    - id: reset-caches
      text: >-
        Use File, Packages, Reset Package Caches, or run `xcodebuild -resolvePackageDependencies`.
        Close other windows that have the same local package open.
      category: clean
  examples:
    - "error: Missing package product 'Tiles' (in target 'Notes' from project 'Notes')"

- id: xcode.non-modular-header
  kind: compile-error
  match: '[Ii]nclude of non-modular header inside framework module'
  unless: 'warning: '
  title: A framework's header includes one that isn't part of a module
  fixes:
    - id: allow
      text: >-
        Set `CLANG_ALLOW_NON_MODULAR_INCLUDES_IN_FRAMEWORK_MODULES = YES` on the target that fails;
        for a pod, in the Podfile's `post_install`.
    - id: update
      text: >-
        Upgrade the Firebase plugins together: releases from before September 2024 fail so on Xcode
        16.
      when: {shows: '(?i)firebase'}
      category: version
  examples:
    - "Tiles.h:9:9: error: include of non-modular header inside framework module 'Tiles'"
  counter_examples:
    - "Tiles.h:9:9: warning: include of non-modular header inside framework module 'Tiles'"

- id: xcode.duplicate-system-module
  kind: build-config
  owner: environment
  match:
    - '[Rr]edefinition of module \WSwiftBridging\W'
    - '/CommandLineTools/\S+\.modulemap:\d+:\d+: error: redefinition of module'
  title: An upgrade left old module maps in the Command Line Tools
  fixes:
    - id: reinstall
      text: >-
        Reinstall them: `sudo rm -rf /Library/Developer/CommandLineTools`, then `xcode-select
        --install`.
      category: clean
  examples:
    - "swift/module.modulemap:13:8: error: redefinition of module 'SwiftBridging'"
    - "/Library/Developer/CommandLineTools/usr/include/module.modulemap:1:8: error: redefinition of module 'libxml2'"

- id: xcode.swift-runtime-not-linked
  kind: link-error
  match:
    - 'Undefined symbol: _+swift_FORCE_LOAD_\$_swiftCompatibility'
    - '"_+swift_FORCE_LOAD_\$_swiftCompatibility\w+", referenced from'
    - 'Undefined symbols for architecture'
  near: 'swift_FORCE_LOAD_\$_swiftCompatibility'
  title: A library needs Swift's support libraries, which the target doesn't link
  fixes:
    - id: empty-swift-file
      text: If the target has no Swift code, add an empty `.swift` file to it.
      category: patch
    - id: search-path
      text: >-
        Put `$(TOOLCHAIN_DIR)/usr/lib/swift/$(PLATFORM_NAME)` in Library Search Paths, and remove
        any `swift-5.0` entry.
      category: patch
    - id: newer-xcode
      text: If the library is prebuilt by a newer Xcode than yours, update Xcode.
      category: version
      guess: true
  examples:
    - 'Undefined symbol: __swift_FORCE_LOAD_$_swiftCompatibility56'
    - |
      Undefined symbols for architecture arm64:
      "__swift_FORCE_LOAD_$_swiftCompatibility56", referenced from:

- id: xcode.swift-language-version
  kind: version-mismatch
  match: 'SWIFT_VERSION \W[\d.]*\W is unsupported, supported versions are'
  title: A target names a Swift version that this Xcode doesn't have
  fixes:
    - id: language-version
      text: >-
        Set Swift Language Version on that target to one that the message lists. If it is a pod,
        update the pod.
      category: patch
  examples:
    - "error: SWIFT_VERSION '3.0' is unsupported, supported versions are: 4.0, 4.2, 5.0."

- id: xcode.untrusted-macro
  kind: build-config
  owner: environment
  match: '(?:Macro|Plugin|Target) .* must be enabled before it can be used'
  title: A package's macro or plug-in hasn't been trusted
  fixes:
    - id: trust
      text: >-
        Click the error in Xcode and choose Trust & Enable. In CI, if you trust the package, pass
        `-skipMacroValidation` or `-skipPackagePluginValidation` to `xcodebuild`.
  examples:
    - 'error: Macro "TileMacros" from package "tiles" must be enabled before it can be used'

- id: xcode.duplicate-module
  kind: build-config
  match:
    - '\.modulemap:\d+:\d+:? (?:error: )?[Rr]edefinition of module \W(?P<name>\w+)'
    - 'Error \(Xcode\): [Rr]edefinition of module \W(?P<name>\w+)'
  unless: 'SwiftBridging|/CommandLineTools/'
  subject: name
  title: Two module maps define the same module
  fixes:
    - id: keep-one
      text: >-
        If `{name}` comes in twice (CocoaPods, a Swift package, a copy added by hand), keep one, and
        delete DerivedData.
    - id: update
      text: If the SDK has that module too, update the dependency that brings its own map.
      category: version
      guess: true
  examples:
    - 'Pods/Tiles/Support/module.modulemap:1:8: error: redefinition of module ''CommonCrypto'''
    - "Error (Xcode): Redefinition of module 'Tiles'"
  counter_examples:
    - "swift/module.modulemap:13:8: error: redefinition of module 'SwiftBridging'"

- id: xcode.available-stored-property
  kind: version-mismatch
  match: '[Ss]tored properties cannot be marked (?:potentially )?unavailable with'
  title: Xcode 14 and 15 reject `@available` on stored properties
  fixes:
    - id: update
      text: >-
        Update the library that the error points into. In your own code, make the property computed,
        or raise the deployment target to the version that it names.
      category: version
  examples:
    - 'Sources/Tiles/Cache.swift:19:6: error: stored properties cannot be marked potentially unavailable with ''@available'''

- id: xcode.quoted-framework-include
  kind: compile-error
  match: '(?:error|Error \(Xcode\)): double-quoted include "[^"]+" in framework header'
  title: Xcode's checks of framework headers reject a quoted `#include`
  fixes:
    - id: no-verifier
      text: >-
        Set `ENABLE_MODULE_VERIFIER = NO` and `CLANG_WARN_QUOTED_INCLUDE_IN_FRAMEWORK_HEADER = NO`
        on that target. For a pod, do it in the Podfile's `post_install`, and update CocoaPods.
  examples:
    - 'Tiles-umbrella.h:13:9: error: double-quoted include "TileView.h" in framework header, expected angle-bracketed instead'

- id: xcode.missing-selector
  kind: compile-error
  match:
    - '[Nn]o visible @interface for \W(?P<class>\w+)\W declares the selector \W(?P<name>\w+)'
    - '[Nn]o known (?:class|instance) method for selector \W(?P<name>\w+)'
    - '(?:error:|Issue \(Xcode\):) [Pp]roperty \W(?P<name>\w+)\W not found on object of type'
  subject: name
  title: The code calls an Objective-C method that these headers don't declare
  fixes:
    - id: update-pods
      text: >-
        If `{name}` is a pod's, run `pod update` for it: a plugin and its native library must match.
      when: {tool: [cocoapods, flutter]}
      category: version
      guess: true
    - id: newer-xcode
      text: If `{name}` is Apple's, update Xcode.
      category: version
      guess: true
  examples:
    - 'ios/TilesModule.m:48:12: error: no visible @interface for ''TileClient'' declares the selector ''setRegion:'''
    - "TilesModule.m:51:6: error: no known class method for selector 'sharedClient'"
    - "TilesModule.m:60:14: error: property 'region' not found on object of type 'TileClient *'"
