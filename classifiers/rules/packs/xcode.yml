# Xcode, its command line tools, and Swift.

- id: xcode.no-command-line-tools
  kind: missing-dependency
  owner: environment
  match:
    - 'xcrun: error: (?:invalid active developer path|active developer path .* does not exist)'
    - 'xcode-select: (?:note: [Nn]o developer tools were found|error: [Nn]o developer tools)'
  title: Apple's Command Line Tools are missing
  explain: A macOS upgrade often removes them.
  fixes:
    - id: install
      text: Run `xcode-select --install`.
      category: install
    - id: reset
      text: 'The selected Xcode was moved or deleted: run `sudo xcode-select --reset`.'
      when: {shows: 'active developer path .* does not exist'}
  examples:
    - 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'
    - 'xcode-select: note: No developer tools were found, requesting install.'

- id: xcode.needs-full-xcode
  kind: missing-dependency
  owner: environment
  match:
    - 'tool \W\w+\W requires Xcode, but active developer directory'
    - 'SDK "(?:iphone|appletv|watch|xr)\w+" cannot be located'
    - 'xcrun: error: unable to find utility "(?:xcodebuild|metal|simctl|actool|ibtool|xctest)"'
  title: The build needs the full Xcode, not only the Command Line Tools
  fixes:
    - id: select
      text: >-
        Install Xcode, and select it: `sudo xcode-select -s
        /Applications/Xcode.app/Contents/Developer`.
      category: install
  examples:
    - "xcode-select: error: tool 'xcodebuild' requires Xcode, but active developer directory '/Library/Developer/CommandLineTools' is a command line tools instance"
    - 'xcrun: error: SDK "iphoneos" cannot be located'
    - 'xcrun: error: unable to find utility "metal", not a developer tool or in PATH'

- id: xcode.licence
  kind: build-config
  owner: environment
  match:
    - 'You have not agreed to the Xcode (?:and Apple SDKs )?license'
    - 'Agreeing to the Xcode/iOS license requires admin'
  title: Xcode's licence hasn't been accepted
  fixes:
    - id: accept
      text: Run `sudo xcodebuild -license`, and accept it.
  examples:
    - You have not agreed to the Xcode license agreements.
    - 'Agreeing to the Xcode/iOS license requires admin privileges, please run "sudo xcodebuild -license" and then retry this command.'

- id: xcode.missing-platform
  kind: missing-dependency
  owner: environment
  match:
    - '(?P<name>iOS|watchOS|tvOS|visionOS) [\d.]+ is not installed'
    - 'missing (?P<name>Metal) Toolchain'
  subject: name
  title: An Xcode component hasn't been downloaded
  fixes:
    - id: download
      text: Run `xcodebuild -downloadComponent MetalToolchain`.
      when: {name: {name: Metal}}
      category: install
    - id: download
      text: Run `xcodebuild -downloadPlatform {name}`.
      when: {name: {name: '.*OS'}}
      category: install
  examples:
    - error:iOS 17.2 is not installed. To use with Xcode, first download and install the platform
    - "error: cannot execute tool 'metal' due to missing Metal Toolchain; use: xcodebuild -downloadComponent MetalToolchain"

- id: xcode.no-destination
  kind: build-config
  match: 'Unable to find a (?:destination|device) matching the provided destination specifier'
  title: No simulator or device matches `-destination`
  fixes:
    - id: generic
      text: >-
        To only build, use `-destination 'generic/platform=iOS Simulator'`. Each Xcode has other
        simulators, which `xcrun simctl list devices available` lists.
  examples:
    - 'xcodebuild: error: Unable to find a destination matching the provided destination specifier:'

- id: xcode.no-scheme
  kind: build-config
  match: 'does not contain a scheme named "(?P<name>[^"]+)"'
  subject: name
  title: The project has no such scheme
  fixes:
    - id: share
      text: >-
        See `xcodebuild -list`. A scheme reaches other machines only when it is marked Shared and
        committed.
      guess: true
  examples:
    - 'xcodebuild: error: The project named "Notes" does not contain a scheme named "App".'

- id: xcode.no-team
  kind: build-config
  owner: environment
  match: 'Signing for "[^"]+" requires a development team'
  title: The target has no development team to sign with
  fixes:
    - id: team
      text: >-
        Choose your team under Signing & Capabilities, or pass `DEVELOPMENT_TEAM=ID`. For a
        simulator or CI build, pass `CODE_SIGNING_ALLOWED=NO`.
    - id: bundles
      text: >-
        If the target is a pod's resource bundle, update CocoaPods, or set `CODE_SIGNING_ALLOWED =
        NO` for bundles in the Podfile's `post_install`.
      when: {shows: 'from project .Pods.'}
      category: patch
  examples:
    - 'error: Signing for "Notes" requires a development team. Select a development team in the Signing & Capabilities editor.'

- id: xcode.no-profile
  kind: build-config
  owner: environment
  match:
    - 'No profiles for \W\S+ were found'
    - 'No (?:signing certificate "[^"]+"|provisioning profiles) found'
    - 'requires a provisioning profile'
    - 'Provisioning profile "[^"]+" (?:doesn''t (?:include|support|match)|has expired)'
  title: No certificate and provisioning profile fit this app
  fixes:
    - id: own-identifier
      text: >-
        Use a bundle identifier of your own with automatic signing (`-allowProvisioningUpdates` for
        `xcodebuild`), or install the team's certificate and profile on this machine.
      step: []
  examples:
    - "error: No profiles for 'com.example.notes' were found"
    - 'error: No signing certificate "iOS Development" found'
    - 'error: "Notes" requires a provisioning profile.'
    - 'error: Provisioning profile "Notes" doesn''t include the currently selected device'

- id: xcode.detritus
  kind: filesystem
  owner: environment
  match: 'resource fork, Finder information, or similar detritus not allowed'
  title: Extended attributes on a file stop code signing
  fixes:
    - id: xattr
      text: >-
        Run `xattr -cr .` in the project, clean the build, and keep the project out of folders that
        iCloud syncs.
      category: clean
  examples:
    - 'Notes.app: resource fork, Finder information, or similar detritus not allowed'

- id: xcode.missing-libarclite
  kind: version-mismatch
  match:
    - 'SDK does not contain \Wlibarclite'
    - '[Ff]ile not found: \S*libarclite_\w+\.a'
  title: A target's deployment version is too old for this Xcode
  explain: Xcode 14.3 removed `libarclite`, which only very old targets need.
  fixes:
    - id: raise-target
      text: >-
        Raise the deployment target to iOS 12 or later (macOS 10.13) for every target. For pods, set
        `IPHONEOS_DEPLOYMENT_TARGET` in the Podfile's `post_install`, then run `pod install`.
      step: []
      category: patch
  examples:
    - "clang: error: SDK does not contain 'libarclite' at the path '/Applications/Xcode.app/usr/lib/arc/libarclite_iphoneos.a'"
    - 'ld: file not found: /Applications/Xcode.app/usr/lib/arc/libarclite_iphonesimulator.a'

- id: xcode.deployment-target
  kind: version-mismatch
  match:
    - 'error: .* is only available (?:in|on) (?P<name>iOS|macOS|tvOS|watchOS) (?P<needed>[\d.]*\d) or newer'
    - 'error: .* is unavailable: introduced in (?P<name>iOS|macOS) (?P<needed>[\d.]*\d)'
    - 'module \W\w+\W has a minimum deployment target of (?P<name>\w+) (?P<needed>[\d.]*\d)'
    - 'requires minimum platform version (?P<needed>[\d.]*\d) for the (?P<name>\w+) platform'
  subject: name
  title: The deployment target is lower than the code needs
  fixes:
    - id: target-variable
      text: Build with {'MACOSX_DEPLOYMENT_TARGET={needed}'|env}.
      when: {name: {name: macOS}, not_tool: [xcode, cmake, bazel]}
    - id: target-variable
      text: Configure with `-DCMAKE_OSX_DEPLOYMENT_TARGET={needed}`.
      when: {name: {name: macOS}, tool: cmake}
    - id: target-variable
      text: Build with `--macos_minimum_os={needed} --host_macos_minimum_os={needed}`.
      when: {name: {name: macOS}, tool: bazel}
    - id: raise-target
      text: >-
        Raise the `{name}` deployment target to {needed} in the target that fails, and in the
        Podfile or `Package.swift`.
      when: {not_tool: [cmake, bazel, pip, uv, cargo, make]}
      category: patch
  examples:
    - "paths.cpp:9:22: error: 'path' is unavailable: introduced in macOS 10.15"
    - "List.swift:8:5: error: 'NavigationStack' is only available in iOS 16.0 or newer"
    - "error: compiling for iOS 12.0, but module 'Tiles' has a minimum deployment target of iOS 13.0"
    - "error: The package product 'Tiles' requires minimum platform version 15.0 for the iOS platform, but this target supports 13.0"

- id: xcode.script-sandbox
  kind: filesystem
  match: '[Ss]andbox: \S+\(\d+\) deny\(\d\) file-'
  title: Xcode's script sandbox blocked a build phase
  fixes:
    - id: no-sandbox
      text: >-
        Set User Script Sandboxing (`ENABLE_USER_SCRIPT_SANDBOXING`) to No for that target, or
        declare the script's input and output files.
  examples:
    - 'error: Sandbox: rsync.samba(4121) deny(1) file-write-create /build/Notes.app/Frameworks/Tiles.framework'

- id: xcode.duplicate-output
  kind: build-config
  match: 'Multiple commands produce \W(?:[^'']*/)?(?P<file>[^''/]+)'
  subject: file
  title: Two build steps write the same file
  fixes:
    - id: privacy-manifest
      text: >-
        A pod copies its privacy manifest as a plain resource, over the app's own: update that pod,
        so that it uses `resource_bundles`.
      when: {name: {file: 'PrivacyInfo\.xcprivacy'}}
      category: version
    - id: remove-duplicate
      text: >-
        Remove the duplicate of `{file}` from Build Phases, usually from Copy Bundle Resources.
        `Info.plist` never belongs there.
      category: patch
  examples:
    - "error: Multiple commands produce '/build/Notes.app/Info.plist'"

- id: xcode.cycle
  kind: build-config
  match: 'Cycle (?:inside \S+;|in dependencies between targets)'
  title: Xcode found a cycle in the build phases
  fixes:
    - id: reorder
      text: >-
        In Build Phases, move "Embed Foundation Extensions" (or "Embed Watch Content") above the Run
        Script phases, "Thin Binary" included, and Headers above Compile Sources. Then clean the
        build folder.
      category: patch
  examples:
    - 'error: Cycle inside Notes; building could produce unreliable results.'

- id: xcode.missing-input
  kind: build-config
  match: 'Build input files? cannot be found: \W(?:[^'']*/)?(?P<file>[^''/]+)'
  subject: file
  title: The project refers to a file that isn't there
  fixes:
    - id: pod-install
      text: 'The Pods project still lists the files of another version: run `pod install`.'
      when: {shows: '/Pods/|node_modules|\.symlinks'}
      category: install
    - id: firebase
      text: >-
        Each developer supplies that file: download it from a Firebase project of your own, and put
        it at that path.
      when: {name: {file: 'GoogleService-Info\.plist'}}
    - id: reference
      text: Correct or remove the reference to `{file}` in the project.
      category: patch
      guess: true
  examples:
    - "error: Build input file cannot be found: '/src/Notes/Info.plist'"

- id: xcode.newer-project-format
  kind: version-mismatch
  owner: environment
  match: 'in a future Xcode project file format'
  title: The project was saved by a newer Xcode
  fixes:
    - id: newer-xcode
      text: Update Xcode, or have the project saved with an older Project Format.
      category: version
  examples:
    - The project 'Notes' cannot be opened because it is in a future Xcode project file format (77).

- id: xcode.unsupported-g-flag
  kind: version-mismatch
  match:
    - 'error: unsupported option \W-G\W for target'
    - 'unsupported option \W-G\W for target \W\w+-apple'
    - 'Error \(Xcode\): unsupported option \W-G\W for target'
  title: An old pod passes a flag that Xcode 16 rejects
  fixes:
    - id: update-pod
      text: 'Update the pod that fails, most often BoringSSL-GRPC through Firebase: `pod update`.'
      category: version
    - id: remove-flag
      text: >-
        In the Podfile's `post_install`, remove `-GCC_WARN_INHIBIT_ALL_WARNINGS` from that pod's
        compiler flags.
      step: []
      category: patch
  examples:
    - "clang: error: unsupported option '-G' for target 'arm64-apple-ios13.0'"
    - "Error (Xcode): unsupported option '-G' for target 'x86_64-apple-ios13.0-simulator'"

- id: xcode.bitcode
  kind: link-error
  match: 'does not contain bitcode\. You must rebuild it'
  title: A library has no bitcode, and the target asks for it
  fixes:
    - id: disable
      text: 'Set `ENABLE_BITCODE = NO`: Apple stopped accepting bitcode with Xcode 14.'
  examples:
    - "ld: 'Vendor/libscan.a(scan.o)' does not contain bitcode. You must rebuild it with bitcode enabled"

- id: xcode.locked-keychain
  kind: build-config
  owner: environment
  match: ': errSecInternalComponent'
  title: "`codesign` can't use the signing key"
  fixes:
    - id: unlock
      text: >-
        Unlock the keychain with `security unlock-keychain`, as SSH and CI sessions must. For an
        imported key, also run `security set-key-partition-list`.
    - id: intermediate
      text: Check that Apple's current WWDR intermediate certificate is installed.
      guess: true
  examples:
    - 'build/Notes.app: errSecInternalComponent'

- id: xcode.locked-database
  kind: filesystem
  owner: environment
  match: 'accessing build database .*database is locked'
  title: Two Xcode builds share one build folder
  fixes:
    - id: stop-other
      text: Stop the other build and retry, or give each its own `-derivedDataPath`.
  examples:
    - 'error: unable to attach DB: error: accessing build database "/build/XCBuildData/build.db": database is locked'

- id: xcode.removed-agl
  kind: version-mismatch
  match: 'ld: framework (?:\WAGL\W not found|not found AGL)'
  title: The link asks for AGL, which the macOS 26 SDK removed
  explain: The flag usually comes from Qt, not from the project.
  fixes:
    - id: newer-qt
      text: Update Qt to 6.9.2 or later (6.8.4 on that branch).
      category: version
    - id: remove-agl
      text: >-
        With an older Qt, set `QMAKE_LIBS_OPENGL = -framework OpenGL` in the `.pro` file, or take
        AGL out of Qt's `FindWrapOpenGL.cmake`.
      category: patch
  clean: true
  examples:
    - "ld: framework 'AGL' not found"

- id: xcode.newer-libcxx-headers
  kind: link-error
  owner: environment
  match:
    - '"std::__1::__hash_memory\(void const\*, unsigned long\)", referenced from'
    - '[Uu]ndefined symbol:? std::__1::__hash_memory\(void const'
    - 'Undefined symbols for architecture'
  near: 'std::__1::__hash_memory\(void const\*, unsigned long\)'
  title: LLVM's own C++ headers are linked against the system's older libc++
  fixes:
    - id: link-libcxx
      text: >-
        Link the matching library: build with {'-L/opt/homebrew/opt/llvm/lib/c++'|ldflags}. On an
        Intel Mac the path starts with `/usr/local`.
    - id: apple-clang
      text: >-
        Use Apple's compiler: build with {'CC=/usr/bin/clang'|env} and {'CXX=/usr/bin/clang++'|env}.
      category: version
  clean: true
  examples:
    - |
      Undefined symbols for architecture arm64:
        "std::__1::__hash_memory(void const*, unsigned long)", referenced from:
    - 'ld64.lld: error: undefined symbol: std::__1::__hash_memory(void const*, unsigned long)'

- id: xcode.swift-error
  role: generic
  kind: compile-error
  match:
    - '\.swift:\d+:\d+: error: '
    - 'Swift Compiler Error \(Xcode\): '
  examples:
    - "Sources/Grid.swift:14:9: error: missing argument for parameter 'size' in call"
    - "Swift Compiler Error (Xcode): Missing argument for parameter 'size' in call"

- id: xcode.error
  role: generic
  kind: build-config
  match:
    - '(?:xcodebuild|xcrun): error: '
    - 'Error \(Xcode\): '
  examples:
    - "xcodebuild: error: 'Notes.xcworkspace' does not exist."
    - "Error (Xcode): Unknown argument: '-fmodules-strict'"

- id: xcode.failed
  role: wrapper
  match:
    - '\*\* (?:BUILD|ARCHIVE) FAILED \*\*'
    - 'The following build commands failed:'
    - 'Command \S+ (?:failed with a nonzero exit code|failed with exit code)'
    - 'xcodebuild\W? (?:command\. It )?exited with (?:error )?code'
    - 'Could not build the (?:precompiled )?application for the'
    - 'error: (?:could not build (?:Objective-C )?module|emit-module command failed|fatalError$)'
  examples:
    - '** ARCHIVE FAILED **'
    - Command PhaseScriptExecution failed with a nonzero exit code
    - 'The following build commands failed:'
    - 'error Failed to build iOS project. "xcodebuild" exited with error code 65.'
    - 'Could not build the application for the simulator.'
    - 'error: emit-module command failed with exit code 1 (use -v to see invocation)'

- id: xcode.warning
  role: decoy
  match:
    - 'but the range of supported deployment target versions is'
    - 'will be run during every build because'
    - 'Using the first of multiple matching destinations'
  unless: '\berror: '
  examples:
    - "warning: The iOS deployment target 'IPHONEOS_DEPLOYMENT_TARGET' is set to 9.0, but the range of supported deployment target versions is 12.0 to 17.2.99."
    - "warning: Run script build phase 'Lint' will be run during every build because it does not specify any outputs."
    - '--- xcodebuild: WARNING: Using the first of multiple matching destinations:'
  counter_examples:
    - 'error: The deployment target is set to 9.0, but the range of supported deployment target versions is 15.0 to 27.0.'
