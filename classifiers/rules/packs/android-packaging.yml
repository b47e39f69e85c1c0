# Android: manifests, resources, DEX files, signing and installing.

- id: android.newer-attribute
  kind: version-mismatch
  match: 'resource android:attr/(?:lStar|dialogCornerRadius|fontVariationSettings|ttcIndex|windowSplashScreen\w+|windowOptOutEdgeToEdgeEnforcement) not found'
  title: A module is compiled against an older Android SDK than its resources need
  fixes:
    - id: raise
      text: >-
        Raise `compileSdk` in the module whose task fails (`lStar` needs 31). If that is a library
        or plugin, upgrade or replace it.
      category: patch
    - id: force
      text: >-
        Until it is updated, force it from the root `build.gradle`, above any `evaluationDependsOn`:
        `subprojects { afterEvaluate { if (it.hasProperty('android')) it.android.compileSdkVersion
        35 } }`.
      step: []
      category: patch
  examples:
    - 'ERROR: values.xml:194: AAPT: error: resource android:attr/lStar not found.'

- id: android.resource-missing
  kind: build-config
  match: 'error: (?:resource|attribute|style attribute) .?(?P<name>\w+[/:][\w.]+) \(aka \S+ not found'
  subject: name
  title: A resource that is referred to doesn't exist in this module
  fixes:
    - id: add-library
      text: >-
        Add the library that defines it: `androidx.appcompat:appcompat`, or
        `com.google.android.material:material` for Material themes.
      when: {name: {name: 'style/(?:Theme|Widget)\.(?:AppCompat|Material).*'}}
      category: install
  examples:
    - 'ERROR: AAPT: error: resource style/AppTheme (aka com.acme.kit:style/AppTheme) not found.'

- id: android.exported
  kind: build-config
  match: 'android:exported needs to be explicitly specified|required to specify an explicit value for .android:exported'
  title: A component with an intent filter doesn't state `android:exported`
  fixes:
    - id: exported
      text: >-
        Add `android:exported="true"` or `"false"` to each such activity, service and receiver. If
        it is in a library's manifest, upgrade the library.
      step: []
      category: patch
  examples:
    - 'Manifest merger failed : android:exported needs to be explicitly specified for element <activity#com.acme.Main>.'

- id: android.manifest-attribute
  kind: build-config
  match: 'Attribute [\w#.-]+@(?P<name>\w+) value=\('
  subject: name
  title: Two manifests give an attribute different values
  fixes:
    - id: androidx
      text: >-
        AndroidX and the old support library are mixed: set `android.useAndroidX=true` and
        `android.enableJetifier=true` in `gradle.properties`.
      when: {name: {name: appComponentFactory}}
      category: patch
    - id: replace
      text: >-
        To keep yours, add `tools:replace="android:{name}"` to that element in the app's
        `AndroidManifest.xml`, and declare `xmlns:tools` on `<manifest>`.
      step: []
      category: patch
  examples:
    - 'Manifest merger failed : Attribute application@label value=(App) from AndroidManifest.xml:9:9-41'

- id: android.duplicate-class
  kind: dependency-resolution
  match:
    - 'Duplicate class [\w.$]+ found in modules?|Program type already present: |Multiple dex files define|Type [\w.$]+ is defined multiple times'
    - 'ZipException: duplicate entry: \S+\.class'
  title: Two dependencies contain the same class
  fixes:
    - id: kotlin-bom
      text: >-
        Kotlin 1.8 merged its `-jdk7` and `-jdk8` libraries into one: add
        `implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22"))` to the app's
        dependencies.
      when: {shows: 'kotlin-stdlib-jdk[78]'}
      category: version
    - id: jetifier
      text: >-
        AndroidX and the old support library are mixed: set `android.useAndroidX=true` and
        `android.enableJetifier=true` in `gradle.properties`.
      when: {shows: 'android\.support\.|com\.android\.support'}
    - id: listenablefuture
      text: >-
        Add `com.google.guava:listenablefuture:9999.0-empty-to-avoid-conflict-with-guava` to the
        app's dependencies.
      when: {shows: 'concurrent\.ListenableFuture'}
      category: version
    - id: exclude
      text: >-
        Leave one of the two modules out with `exclude`; `./gradlew :app:dependencies` shows what
        brings each.
      category: patch
      guess: true
  examples:
    - '> Duplicate class com.acme.Util found in modules kit-1.0 (com.acme:kit:1.0) and kit-core-2.0 (com.acme:kit-core:2.0)'
    - 'java.util.zip.ZipException: duplicate entry: com/acme/Util.class'

- id: android.duplicate-file
  kind: build-config
  match: '(?:More than one file was found with OS independent path|\d+ files found with path) \W?(?P<file>[\w./+-]+)'
  subject: file
  title: Two dependencies package a file with the same path
  fixes:
    - id: pick-first
      text: Add `packagingOptions { pickFirst '{file}' }` to the app's `android` block.
      step: []
      category: patch
  examples:
    - "> 2 files found with path 'lib/arm64-v8a/libc++_shared.so' from inputs:"

- id: android.multidex
  kind: build-config
  match: 'Cannot fit requested classes in a single dex file|method ID not in \[0, 0xffff\]'
  title: The app has more methods than one DEX file holds
  fixes:
    - id: multidex
      text: >-
        Raise `minSdk` to 21, or set `multiDexEnabled true` and add `androidx.multidex:multidex`.
      category: patch
  examples:
    - 'D8: Cannot fit requested classes in a single dex file (# methods: 70211 > 65536)'

- id: android.desugaring
  kind: build-config
  match:
    - 'requires core library desugaring to be enabled|Invoke-customs are only supported starting with Android O'
    - '(?:Static|Default) interface methods are only supported starting with Android N'
  title: A dependency uses Java features that need desugaring
  fixes:
    - id: core-library
      text: >-
        Add `coreLibraryDesugaringEnabled true` to the app's `compileOptions`
        (`isCoreLibraryDesugaringEnabled = true` in Kotlin), and
        `coreLibraryDesugaring("com.android.tools:desugar_jdk_libs:2.1.4")` to its dependencies.
      when: {shows: 'core library desugaring'}
      category: patch
    - id: java-8
      text: >-
        Set `sourceCompatibility` and `targetCompatibility` to `JavaVersion.VERSION_1_8` in the
        app's `compileOptions`.
      when: {shows: 'only supported starting with Android'}
      category: patch
  examples:
    - "Dependency ':notifications' requires core library desugaring to be enabled for :app."
    - 'Error: Static interface methods are only supported starting with Android N (--min-api 24)'

- id: android.dexer-too-old
  kind: version-mismatch
  match:
    - 'D8: (?:java\.lang\.NullPointerException|com\.android\.tools\.r8\.(?:kotlin|internal)\.)'
    - 'R8: java\.lang\.NullPointerException|ERROR: ?(?:D8|R8): com\.android\.tools\.r8\.|Sealed classes are not supported as program classes'
  title: The Android Gradle plugin's D8 can't read a library's bytecode
  explain: This usually means that it was compiled by a newer JDK or Kotlin than the plugin knows.
  fixes:
    - id: upgrade-plugin
      text: Upgrade the Android Gradle plugin to 8 or later, together with Gradle.
      category: version
    - id: newer-r8
      text: >-
        To keep this plugin, add `com.android.tools:r8` 8.1.56 or later to the root `buildscript`
        classpath.
      category: version
  examples:
    - 'ERROR:/cache/transformed/kit-2.0-runtime.jar: D8: java.lang.NullPointerException: Cannot invoke "String.length()" because "<parameter1>" is null'
    - 'ERROR: R8: java.lang.NullPointerException: Cannot invoke "String.length()" because "<parameter1>" is null'

- id: android.jetifier
  kind: version-mismatch
  match: 'Failed to transform \S+ using Jetifier|Jetifier failed to transform'
  title: Jetifier can't process a library
  fixes:
    - id: disable
      text: >-
        If nothing uses `android.support` any more, set `android.enableJetifier=false` in
        `gradle.properties`. Otherwise list the JAR under `android.jetifier.ignorelist`.
  examples:
    - "> Failed to transform '/cache/kit-1.78.jar' using Jetifier. Reason: IllegalArgumentException, message: Unsupported class file major version 65."

- id: android.r8-missing-class
  kind: build-config
  match: 'Missing classes detected while running R8|R8: Missing class'
  title: R8 found references to classes that aren't in the app
  fixes:
    - id: dontwarn
      text: >-
        If they are optional, copy the `-dontwarn` lines from
        `build/outputs/mapping/release/missing_rules.txt` into `proguard-rules.pro`. Otherwise add
        the dependency that has them.
      category: patch
  examples:
    - 'ERROR: Missing classes detected while running R8. Please add the missing classes or apply additional keep rules'

- id: android.lint
  kind: build-config
  match: 'Lint found (?:fatal )?errors (?:while assembling a release target|in the project; aborting build)'
  title: Android Lint stopped the build
  fixes:
    - id: skip
      text: >-
        To build regardless, set `checkReleaseBuilds false` and `abortOnError false` in the `lint`
        block.
      step: []
      category: patch
  examples:
    - '> Lint found fatal errors while assembling a release target.'

- id: android.private-file
  kind: build-config
  owner: environment
  match: 'File google-services\.json is missing|Keystore file .* not found for signing config|SigningConfig "\w+" is missing required property'
  title: A file that each developer supplies is missing
  fixes:
    - id: firebase
      text: >-
        Register the app's id in a Firebase project of your own, and put the `google-services.json`
        that it gives you in the app's module.
      when: {shows: 'google-services\.json'}
    - id: debug-build
      text: >-
        The release key isn't in the repository: build with `./gradlew assembleDebug`, or point the
        signing configuration at a keystore of your own.
      when: {shows: 'Keystore file|SigningConfig'}
  examples:
    - '> File google-services.json is missing. The Google Services Plugin cannot function without it.'

- id: android.private-properties
  kind: build-config
  match:
    - '(?P<file>[\w.-]+\.properties) \((?:No such file or directory|The system cannot find the file specified)\)'
    - 'Cannot convert .(?:null)?. to File|path may not be null or empty string\. path=.null|null cannot be cast to non-null type kotlin\.String'
  unless: 'gradle-wrapper\.|source\.properties'
  near: 'What went wrong|problem occurred evaluating|build\.gradle'
  subject: file
  title: The build script reads private settings that aren't in the repository
  fixes:
    - id: create
      text: >-
        Create `{file}` with your own values; look for a sample or example copy, and in the README.
    - id: signing
      text: >-
        If the line is under `signingConfigs`, supply a keystore and its properties file, or remove
        the block for a debug build. The project can guard it with `exists()`.
      category: patch
      guess: true
  examples:
    - |
      * What went wrong:
      > /app/keystore.properties (No such file or directory)
    - |
      * What went wrong:
      > path may not be null or empty string. path='null'
  counter_examples:
    - |
      * What went wrong:
      > /app/gradle/wrapper/gradle-wrapper.properties (No such file or directory)

- id: android.keystore-password
  kind: build-config
  owner: environment
  match: 'Failed to read key \S+ from store'
  title: The signing key can't be read
  fixes:
    - id: debug-keystore
      text: Delete `debug.keystore`, and the build makes a new one.
      when: {shows: 'debug\.keystore'}
      category: clean
    - id: newer-jdk
      text: >-
        The keystore was made by a newer JDK than the one that runs Gradle: build on JDK 17 or
        later.
      when: {shows: 'Invalid keystore format|HmacPBESHA256|Tag number over 30'}
      category: version
    - id: passwords
      text: >-
        Check `storePassword`, `keyPassword` and `keyAlias` with `keytool -list -keystore` and the
        file.
      guess: true
  examples:
    - '> Failed to read key upload from store "/app/key.jks": Keystore was tampered with, or password was incorrect'

- id: android.firebase-client
  kind: build-config
  match: 'No matching client found for package name'
  title: '`google-services.json` has no entry for this application id'
  fixes:
    - id: register
      text: >-
        Register the id from the error, suffixes such as `.debug` included, in the Firebase project,
        and download the file again. Or change `applicationId` to match it.
  examples:
    - "> No matching client found for package name 'com.acme.app.debug'"

- id: android.no-abi
  kind: platform
  match: 'INSTALL_FAILED_NO_MATCHING_ABIS'
  title: The app has no native libraries for the device's architecture
  fixes:
    - id: other-device
      text: >-
        Use a device or emulator image with an ABI that the app ships, or add the device's
        (`x86_64`, `arm64-v8a`) to `abiFilters`.
  examples:
    - 'Failure [INSTALL_FAILED_NO_MATCHING_ABIS]'

- id: android.installed-copy
  kind: build-config
  owner: environment
  match:
    - 'INSTALL_FAILED_(?:UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE)'
    - 'INSTALL_FAILED_UPDATE_INCOMPATIBLE: (?:Existing package|Package) (?P<app>[\w.]+) signatures'
  title: The installed copy of the app has another signature or a higher version
  explain: '`adb uninstall {app}` removes it.'
  fixes:
    - id: uninstall
      text: >-
        Uninstall the app from the device, for all its users, and install again. That deletes the
        app's data.
  examples:
    - 'Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: Package com.acme.app signatures do not match previously installed version]'

- id: android.packaging-error
  role: generic
  kind: build-config
  match:
    - 'Manifest merger failed|INSTALL_(?:PARSE_)?FAILED_\w+'
    - 'compileSdkVersion is not specified|does not specify .?compileSdk'
  examples:
    - 'Manifest merger failed with multiple errors, see logs'
    - '> compileSdkVersion is not specified. Please add it to build.gradle'
