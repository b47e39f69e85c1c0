# The Android Gradle plugin and SDK, with React Native.

- id: android.sdk-location
  kind: missing-dependency
  owner: environment
  match: 'SDK location not found|The SDK directory .* does not exist|No Android SDK found|Unable to locate Android SDK'
  title: Gradle can't find the Android SDK
  fixes:
    - id: android-home
      text: >-
        Run `export ANDROID_HOME=$HOME/Library/Android/sdk`, which is where Android Studio puts the
        SDK.
      when: {os: macos}
    - id: android-home
      text: Run `export ANDROID_HOME=$HOME/Android/Sdk`, which is where Android Studio puts the SDK.
      when: {os: linux}
    - id: android-home
      text: >-
        Run `setx ANDROID_HOME "%LOCALAPPDATA%\Android\Sdk"` in `cmd`, and open a new terminal.
        Android Studio puts the SDK there.
      when: {os: windows}
    - id: sdk-dir
      text: >-
        Set `sdk.dir` to the SDK's folder in `local.properties`, beside `settings.gradle`. Correct
        that line if it holds another machine's path.
  examples:
    - '> SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable'

- id: android.licences
  kind: missing-dependency
  owner: environment
  match: 'as some licences have not been accepted|You have not accepted the license agreements|License for package .* not accepted'
  title: The Android SDK's licences haven't been accepted
  fixes:
    - id: accept
      text: Run `flutter doctor --android-licenses`.
      when: {tool: flutter}
    - id: accept
      text: >-
        Run `sdkmanager --licenses`, from `cmdline-tools/latest/bin` of the SDK that the build uses.
      when: {not_tool: flutter}
  examples:
    - '> Failed to install the following Android SDK packages as some licences have not been accepted.'

- id: android.sdk-package
  kind: missing-dependency
  match:
    - '(?i:failed to find) (?:target with hash string|Build Tools revision|Platform SDK with path)|Installed Build Tools revision \S+ is corrupted'
    - '(?i:failed to find) target with hash string \W?(?P<platform>android-\d+)'
    - '(?i:failed to find) Build Tools revision (?P<tools_version>[\d.]*\d)'
  title: An Android SDK package is missing
  fixes:
    - id: install
      text: 'Install it: `sdkmanager "platforms;{platform}"`.'
      category: install
    - id: install
      text: 'Install it: `sdkmanager "build-tools;{tools_version}"`.'
      category: install
    - id: older-build-tools
      text: >-
        They aren't damaged: Build Tools 31 dropped `dx`, which Android Gradle plugins before 7 look
        for. Set `buildToolsVersion "30.0.3"`, or upgrade the plugin.
      when: {shows: 'Build Tools revision 3[1-9]\S* is corrupted'}
      category: version
  examples:
    - "> Failed to find target with hash string 'android-33' in: /opt/android-sdk"
    - '> Failed to find Build Tools revision 30.0.3'

- id: android.namespace
  kind: version-mismatch
  match: 'Namespace not specified|Setting the namespace via the package attribute in the source AndroidManifest\.xml is no longer supported'
  title: A module has no `namespace`, which Android Gradle plugin 8 requires
  fixes:
    - id: upgrade-library
      text: >-
        The module is a library from before 2023: upgrade it, or replace it if it is abandoned.
      when: {shows: '(?i)node_modules|pub.cache'}
      category: version
    - id: namespace
      text: >-
        Move the value of `package` in the module's `AndroidManifest.xml` to a `namespace` line in
        the `android` block of its `build.gradle`.
      step: []
      category: patch
    - id: older-plugin
      text: Stay on Android Gradle plugin 7.4.
      category: version
      guess: true
  examples:
    - "> Namespace not specified. Specify a namespace in the module's build file."

- id: android.compile-sdk
  kind: version-mismatch
  match:
    - 'depend on it to compile against version (?P<needed>\d+) or later'
    - 'The minCompileSdk \((?P<needed>\d+)\) specified in'
    - 'requires libraries and applications that$'
  title: A dependency needs a higher `compileSdk`
  explain: It needs API level {needed} or later.
  fixes:
    - id: raise
      text: >-
        Set `compileSdk` to {needed} in the `build.gradle` of the module that fails; `minSdk` and
        `targetSdk` can stay.
      category: patch
    - id: pin
      text: >-
        Pin the dependency that the error names to an earlier release. A `+` in a version lets new
        ones in unasked.
      category: version
  examples:
    - 'depend on it to compile against version 34 or later of the'
    - 'The minCompileSdk (31) specified in a'
    - "1. Dependency 'androidx.core:core:1.12.0' requires libraries and applications that"

- id: android.plugin-too-old
  kind: version-mismatch
  match:
    - 'requires Android Gradle [Pp]lugin (?P<needed>[\d.]*\d) or higher|is using an incompatible version \(AGP|RES_TABLE_TYPE_TYPE entry offsets overlap'
    - 'failed to load include path \S+android-3[5-9]'
  title: The Android Gradle plugin's version doesn't fit the rest of the build
  explain: It needs version {needed} or later.
  fixes:
    - id: upgrade-plugin
      text: >-
        Set the version of `com.android.application` (or `com.android.tools.build:gradle`) to
        {needed} or later, with the Gradle that it asks for.
      category: version
    - id: upgrade-plugin
      text: >-
        This plugin can't read Android 15's SDK: upgrade `com.android.application` to 8.6 or later
        with Gradle 8.7, or set `compileSdk` to 34.
      when: {shows: 'RES_TABLE_TYPE_TYPE|include path \S+android-3[5-9]'}
      category: version
    - id: upgrade-studio
      text: >-
        Android Studio is older than the project's plugin: update Android Studio, or build with
        `./gradlew`.
      when: {shows: 'is using an incompatible version \(AGP'}
      category: version
  examples:
    - "Dependency 'com.acme:kit:1.9.0' requires Android Gradle plugin 8.6.0 or higher."
    - 'aapt2 E LoadedArsc.cpp:94] RES_TABLE_TYPE_TYPE entry offsets overlap actual entry data.'
    - 'error: failed to load include path /sdk/platforms/android-35/android.jar.'

- id: android.jlink
  kind: version-mismatch
  match: 'Failed to transform core-for-system-modules\.jar|Error while executing process .*jlink|Execution failed for JdkImageTransform'
  near: 'Error while executing process .*jlink'
  title: The Android Gradle plugin can't use this JDK's `jlink`
  explain: Versions before 8.2.1 fail on JDK 21, which recent Android Studio releases bring.
  fixes:
    - id: upgrade-plugin
      text: >-
        Upgrade the plugin (`com.android.application`) to 8.2.1 or later, with a Gradle that it
        supports.
      category: version
    - id: older-jdk
      text: >-
        Build on JDK 17, by setting `JAVA_HOME` or the "Gradle JDK". Flutter takes it from `flutter
        config --jdk-dir`.
      category: version
      action: {tools: {java: '17'}}
  examples:
    - |
      > Failed to transform core-for-system-modules.jar to match attributes {artifactType=_internal_android_jdk_image}.
      > Error while executing process /opt/jdk-21/bin/jlink with arguments {--module-path /tmp/jmod}

- id: android.no-jlink
  kind: missing-dependency
  owner: environment
  match: 'jlink executable .* does not exist'
  title: The build runs on a Java that has no `jlink`
  fixes:
    - id: full-jdk
      text: >-
        Point `JAVA_HOME`, or the "Gradle JDK", at a full JDK 17 rather than a JRE or Java 8, and
        run `./gradlew --stop`.
      step: []
      category: install
  examples:
    - '> jlink executable /opt/jre-17/bin/jlink does not exist.'

- id: android.min-sdk
  kind: version-mismatch
  match: 'uses-sdk:minSdkVersion \d+ cannot be smaller than version (?P<needed>\d+)'
  title: A library needs a higher `minSdk` than the app's
  fixes:
    - id: raise
      text: >-
        Set `minSdk` to {needed} in the app's `build.gradle`, or use an earlier release of the
        library.
      category: patch
  examples:
    - 'Manifest merger failed : uses-sdk:minSdkVersion 19 cannot be smaller than version 23 declared in library [com.acme:kit:2.0]'

- id: android.androidx
  kind: build-config
  match: '.android\.useAndroidX. property is not enabled|package android\.support\.[\w.]+ does not exist'
  title: AndroidX and the old support library are mixed
  fixes:
    - id: use-androidx
      text: Set `android.useAndroidX=true` in `gradle.properties`.
      when: {shows: useAndroidX}
      category: patch
    - id: migrate
      text: >-
        That source still imports `android.support`, and Jetifier converts only compiled libraries.
        Upgrade the library, or change the imports to `androidx`; in React Native, `npx jetify` does
        it.
      when: {shows: 'package android\.support'}
      category: version
  examples:
    - "This project uses AndroidX dependencies, but the 'android.useAndroidX' property is not enabled."

- id: android.build-config
  kind: build-config
  match: 'contains custom BuildConfig fields, but the feature is disabled'
  title: '`BuildConfig` generation is off, as it is by default from Android Gradle plugin 8'
  fixes:
    - id: enable
      text: >-
        Add `buildFeatures { buildConfig true }` to that module's `android` block. If the module is
        a library, upgrade it.
      category: patch
  examples:
    - '> defaultConfig contains custom BuildConfig fields, but the feature is disabled.'

- id: android.proguard-default
  kind: version-mismatch
  match: 'proguard-android\.txt.\).? is no longer supported'
  title: Android Gradle plugin 9 has dropped `proguard-android.txt`
  fixes:
    - id: optimize
      text: >-
        Replace it with `proguard-android-optimize.txt` in the `build.gradle` that the error names.
        If that is a library's, upgrade or patch the library.
      category: patch
  examples:
    - "> `getDefaultProguardFile('proguard-android.txt')` is no longer supported since it includes `-dontoptimize`"

- id: android.built-in-kotlin
  kind: version-mismatch
  match: 'plugin is no longer required for Kotlin support since AGP|Cannot add extension with name .kotlin., as there is an extension already'
  title: Android Gradle plugin 9 has Kotlin built in
  fixes:
    - id: opt-out
      text: >-
        Set `android.builtInKotlin=false` and `android.newDsl=false` in `gradle.properties`, until
        every module and plugin is ready for it.
    - id: remove-plugin
      text: >-
        Remove the `org.jetbrains.kotlin.android` (`kotlin-android`) plugin from the module, or
        upgrade the library that applies it.
      category: patch
  examples:
    - "> Cannot add extension with name 'kotlin', as there is an extension already registered with that name."

- id: android.no-component
  kind: version-mismatch
  match: 'Could not get unknown property .release. for SoftwareComponent'
  title: From Android Gradle plugin 8 on, a variant is published only on request
  fixes:
    - id: single-variant
      text: >-
        Add `publishing { singleVariant('release') }` to that module's `android` block. If the
        module is a library, upgrade it.
      category: patch
  examples:
    - "> Could not get unknown property 'release' for SoftwareComponent container of type org.gradle.api.internal.component.DefaultSoftwareComponentContainer."

- id: android.aapt2
  kind: platform
  owner: environment
  match: 'AAPT2 .*Daemon startup failed'
  title: Android's resource compiler can't start on this machine
  fixes:
    - id: x86-64
      text: >-
        On Linux it is built only for x86-64 with glibc: build on such a machine or image, not on
        Arm or Alpine.
      when: {os: linux}
    - id: c-runtime
      text: Install the Universal C Runtime, and check that no antivirus blocks `aapt2.exe`.
      when: {os: windows}
      category: install
  examples:
    - '> AAPT2 aapt2-8.2.0-10154469-linux Daemon #0: Daemon startup failed'

- id: android.non-ascii-path
  kind: filesystem
  owner: environment
  match: 'Your project path contains non-ASCII characters'
  title: The project's path has non-ASCII characters
  fixes:
    - id: move
      text: >-
        Move the project to a plain path, or set `android.overridePathCheck=true` in
        `gradle.properties`.
  examples:
    - '> Your project path contains non-ASCII characters. This will most likely cause the build to fail on Windows.'

- id: android.node-modules
  kind: missing-dependency
  match: 'Could not read script .*node_modules|Included build .*node_modules.* does not exist|A problem occurred starting process .command .node'
  title: The Android build can't find Node.js or the JavaScript dependencies
  fixes:
    - id: install
      text: >-
        Run `npm install` or `yarn` in the project's root. If the file is still missing, this React
        Native version has moved it: take the Gradle files from that version's template.
      when: {shows: 'node_modules.* does not exist'}
      category: install
    - id: node-path
      text: >-
        Gradle's daemon was started without `node` on its `PATH`. Run `./gradlew --stop`, and start
        the build or Android Studio from a terminal where `node` works.
      when: {shows: 'starting process .command .node'}
      step: []
  examples:
    - "> Could not read script '/app/node_modules/@acme/cli/native_modules.gradle' as it does not exist."

- id: android.react-native-library
  kind: version-mismatch
  match: 'node_modules[/\\](?P<package>(?:@[\w.-]+[/\\])?[\w.-]+)[/\\]android[/\\]src[/\\]\S+\.(?:kt:|java:\d+: error)'
  unless: '\bw: |warning:'
  subject: package
  title: A React Native library's Android code doesn't compile
  fixes:
    - id: expo-versions
      text: Run `npx expo install --fix`, which gives every Expo package the version for your SDK.
      when: {name: {package: 'expo.*'}}
      category: version
    - id: matching-release
      text: >-
        Each release of `{package}` supports only a few React Native versions, and its latest may be
        too new: install the one that its compatibility table gives for yours.
      when:
        name: {package: 'react-native-(?:screens|reanimated|gesture-handler|safe-area-context|svg|worklets)'}
      category: version
    - id: other-release
      text: Use the release of `{package}` that was made for your React Native version.
      category: version
      guess: true
  examples:
    - "e: file:///app/node_modules/react-native-kit/android/src/main/java/com/acme/KitModule.kt:30:24 Unresolved reference 'currentActivity'."
  counter_examples:
    - "w: file:///app/node_modules/react-native-kit/android/src/main/java/com/acme/KitModule.kt:8:1 'Event' is deprecated."

- id: android.source-error
  role: generic
  kind: compile-error
  match: '\.dart:\d+:\d+: Error: |AAPT: error:'
  examples:
    - "lib/main.dart:12:5: Error: Undefined name 'title'."

- id: android.failed
  role: wrapper
  match:
    - 'Android resource linking failed$|Target kernel_snapshot\w* failed|issues? (?:was|were) found when checking AAR metadata|pub get failed'
    - 'Error while dexing\.?$|Execution failed for \w+Transform: '
  examples:
    - '> Android resource linking failed'
    - '> Error while dexing.'
