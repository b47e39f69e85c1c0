# Flutter and Dart.

- id: android.flutter-property
  kind: version-mismatch
  match: 'unknown property .flutter. for extension .android'
  title: A Flutter plugin needs a newer Flutter
  fixes:
    - id: upgrade-flutter
      text: >-
        Run `flutter upgrade` (3.27 or later), or pin the plugin that fails to an earlier release.
      category: version
  examples:
    - "> Could not get unknown property 'flutter' for extension 'android' of type com.android.build.gradle.LibraryExtension."

- id: android.flutter-minimum
  kind: version-mismatch
  match: 'Your project.s (?P<name>Gradle|Kotlin|Java|Android Gradle Plugin) version \([^)]+\) is lower than Flutter.s(?: minimum supported version of (?:Android Gradle Plugin version )?(?P<needed>[\d.]*\d))?'
  title: The Android build's tools are too old for this Flutter
  explain: It needs version {needed} or later.
  fixes:
    - id: gradle
      text: Raise Gradle's version in `android/gradle/wrapper/gradle-wrapper.properties`.
      when: {name: {name: Gradle}}
      category: version
    - id: kotlin
      text: >-
        Raise the Kotlin plugin's version (`org.jetbrains.kotlin.android`) in
        `android/settings.gradle`.
      when: {name: {name: Kotlin}}
      category: version
    - id: android-plugin
      text: >-
        Raise the version of `com.android.application` in `android/settings.gradle`, together with
        Gradle.
      when: {name: {name: 'Android.*'}}
      category: version
    - id: skip-check
      text: To build as it is, pass `--android-skip-build-dependency-validation`.
  examples:
    - "> Error: Your project's Gradle version (8.5.0) is lower than Flutter's minimum supported version of 8.14.0."

- id: android.dart-sdk
  kind: version-mismatch
  match: 'requires SDK version (?P<range>[<>=^][\d.<>= -]*\d)|requires Flutter SDK version|The current (?:Dart|Flutter) SDK version is'
  title: A package needs another Dart or Flutter version
  explain: It needs Dart `{range}`.
  fixes:
    - id: upgrade
      text: >-
        Dart comes with Flutter, and can't be upgraded apart from it: run `flutter upgrade`, or use
        an earlier release of the package.
      when: {shows: 'requires (?:Flutter )?SDK version (?:>=|\^)[3-9]'}
      category: version
  examples:
    - 'Because app depends on tint >=2.0.0 which requires SDK version >=3.4.0 <4.0.0, version solving failed.'

- id: android.null-safety
  kind: version-mismatch
  match: 'Cannot run with sound null safety|The lower bound of .sdk: .* must be 2\.12\.0 or higher|which doesn.t support null safety'
  title: A package predates Dart's null safety, which Dart 3 requires
  fixes:
    - id: upgrade-packages
      text: >-
        Run `flutter pub upgrade --major-versions`, and replace packages that have no such release.
      category: version
    - id: older-flutter
      text: For a project that was never migrated, use Flutter 3.7 or older.
      category: version
  examples:
    - 'Error: Cannot run with sound null safety, because the following dependencies'

- id: android.flutter-symlinks
  kind: filesystem
  owner: environment
  match: 'Building with plugins requires symlink support'
  title: Flutter may not create symbolic links
  fixes:
    - id: developer-mode
      text: "Turn on Windows' Developer Mode: run `start ms-settings:developers`."
  examples:
    - 'Building with plugins requires symlink support.'

- id: android.flutter-embedding
  kind: version-mismatch
  match: 'Build failed due to use of (?:deprecated|deleted) Android v1 embedding|Gradle plugin imperatively using the apply script method, which is not possible'
  title: The app or a plugin uses Android integration that Flutter has removed
  fixes:
    - id: recreate
      text: >-
        The app's `android` folder is from an old template. Move it away, run `flutter create
        --platforms=android .`, and carry your own changes over.
      category: patch
  examples:
    - 'Build failed due to use of deleted Android v1 embedding.'

- id: android.flutter-registrar
  kind: version-mismatch
  owner: dependency
  match: 'error: cannot find symbol|symbol: +class Registrar|Unresolved reference:? .?Registrar\b|错误: 找不到符号'
  near: 'PluginRegistry\.Registrar|registerWith\((?:final )?Registrar registrar|location: interface PluginRegistry|Unresolved reference:? .?Registrar\b'
  title: A plugin uses the Android embedding that Flutter 3.29 removed
  fixes:
    - id: upgrade-plugin
      text: Upgrade the plugin in the error's path, with `flutter pub upgrade --major-versions`.
      category: version
    - id: remove-registrar
      text: >-
        For a plugin without a newer release, delete its `registerWith` method and its `Registrar`
        import in a fork, or stay on Flutter 3.27.
      category: patch
  examples:
    - |
      KitPlugin.java:19: error: cannot find symbol
      public static void registerWith(Registrar registrar) {
      symbol:   class Registrar

- id: android.dart-package
  kind: version-mismatch
  match: '(?i:pub.cache)\S+\.dart:\d+:\d+: Error:'
  title: A Dart package doesn't compile with this Flutter
  fixes:
    - id: upgrade-packages
      text: >-
        Run `flutter pub upgrade`, which also moves indirect dependencies to releases for this
        Flutter. Add `--major-versions` if the package stays where it is.
      category: version
    - id: upgrade-flutter
      text: >-
        Where the package is at its latest release already, it is ahead of your Flutter: run
        `flutter upgrade`.
      category: version
  examples:
    - "../.pub-cache/hosted/pub.example/tint-4.0.4/lib/src/theme.dart:22:9: Error: The getter 'headline1' isn't defined for the class 'TextTheme'."

- id: android.dart-generated
  kind: build-config
  match: 'Error when reading .\S+\.(?:g|freezed|gr|config)\.dart.:'
  title: Generated Dart code is missing
  fixes:
    - id: build-runner
      text: 'Generate it: `dart run build_runner build --delete-conflicting-outputs`.'
  examples:
    - "lib/user.dart:3:6: Error: Error when reading 'lib/user.g.dart': No such file or directory"

- id: android.flutter-gen
  kind: version-mismatch
  match: 'Couldn.t resolve the package .flutter_gen.'
  title: Flutter no longer generates the `flutter_gen` package
  fixes:
    - id: import-from-source
      text: >-
        Run `flutter gen-l10n`, which now writes into `lib`, and import `app_localizations.dart`
        from there in place of `package:flutter_gen`.
      step: []
      category: patch
    - id: older-flutter
      text: Use Flutter 3.29 or older.
      category: version
  examples:
    - "Error: Couldn't resolve the package 'flutter_gen' in 'package:flutter_gen/gen_l10n/app_localizations.dart'."

- id: android.flutter-pin
  kind: dependency-resolution
  match:
    - 'depends on (?:flutter_localizations|flutter_test) from sdk which depends on (?P<package>\w+) (?P<needed>\d[\d.]*\d)'
    - 'every version of (?:flutter_localizations|flutter_test) from sdk depends on (?P<package>\w+) (?P<needed>\d[\d.]*\d)'
  subject: package
  title: Flutter pins a package to another version than the project asks for
  fixes:
    - id: follow-pin
      text: >-
        Set `{package}: ^{needed}` in `pubspec.yaml`. Where another dependency forbids that, put the
        line under `dependency_overrides`.
      category: version
  examples:
    - 'Because app depends on flutter_localizations from sdk which depends on intl 0.19.0, intl 0.19.0 is required.'
    - 'Because every version of flutter_test from sdk depends on collection 1.18.0 and app depends on collection ^1.19.0, flutter_test from sdk is forbidden.'
