# Kotlin under Gradle.

- id: gradle.kotlin-metadata
  kind: version-mismatch
  match:
    - 'was compiled with an incompatible version of Kotlin(?:\. The (?:binary|actual metadata) version (?:of its metadata )?is (?P<needed>\d+\.\d+))?'
    - 'requires a newer version of the Kotlin Gradle plugin|supports only Kotlin Gradle plugin version|of the Compose Compiler requires Kotlin version'
  title: A dependency needs another Kotlin version than the project's
  explain: It was compiled with Kotlin {needed}.
  fixes:
    - id: raise-kotlin
      text: >-
        Raise the Kotlin plugin's version to {needed} or later: `org.jetbrains.kotlin.android` in
        `settings.gradle`, or `kotlin_version` in `build.gradle`.
      category: version
    - id: flutter-kotlin
      text: >-
        Raise `org.jetbrains.kotlin.android` in `android/settings.gradle`; older projects have
        `ext.kotlin_version` in `android/build.gradle` instead.
      when: {shows: 'requires a newer version of the Kotlin Gradle plugin'}
      category: version
    - id: compose-pair
      text: >-
        Each Compose compiler fits one Kotlin: use the Kotlin version that the error names, or
        change `kotlinCompilerExtensionVersion` to the one for yours.
      when: {shows: 'Compose Compiler requires Kotlin'}
      category: version
    - id: pin
      text: Pin the dependency to a release that was built with your Kotlin.
      category: version
      guess: true
  examples:
    - 'e: kit-1.4.jar!/META-INF/kit.kotlin_module: Module was compiled with an incompatible version of Kotlin. The binary version of its metadata is 2.0.0, expected version is 1.8.0.'
    - '[!] Your project requires a newer version of the Kotlin Gradle plugin.'

- id: gradle.jvm-targets
  kind: build-config
  match: 'Inconsistent JVM.target compatibility detected|jvm target compatibility should be set to the same Java version|Cannot inline bytecode built with JVM target'
  title: Java and Kotlin are compiled for different JVM versions
  fixes:
    - id: same-target
      text: >-
        Give both the same target, with `kotlin { jvmToolchain(17) }`, or with `jvmTarget` and
        `targetCompatibility` set alike. If the module is a library's, upgrade it.
      step: []
      category: patch
    - id: only-warn
      text: >-
        For a library that sets only Java's target, `kotlin.jvm.target.validation.mode=warning` in
        `gradle.properties` lets the build go on.
  examples:
    - "> Inconsistent JVM-target compatibility detected for tasks 'compileDebugJavaWithJavac' (1.8) and 'compileDebugKotlin' (17)."

- id: gradle.kotlin-jvm-target
  kind: version-mismatch
  match: 'Unknown Kotlin JVM target: (?P<found>\d+)'
  title: This Kotlin is too old for the JDK that runs the build
  fixes:
    - id: older-jdk
      text: Build on JDK 17, by setting `JAVA_HOME` or the "Gradle JDK".
      category: version
      action: {tools: {java: '17'}}
    - id: upgrade-kotlin
      text: 'Upgrade the Kotlin plugin: Java 21 needs 1.9.20, and Java 25 needs 2.3.'
      category: version
  examples:
    - '> Unknown Kotlin JVM target: 21'

- id: gradle.compose-compiler
  kind: version-mismatch
  match: 'the Compose Compiler Gradle plugin is required'
  title: Kotlin 2 needs the Compose compiler plugin
  fixes:
    - id: apply
      text: >-
        Apply `org.jetbrains.kotlin.plugin.compose`, at your Kotlin version, in each module that
        uses Compose. If the module is a library's, upgrade it.
      category: patch
  examples:
    - '> Starting in Kotlin 2.0, the Compose Compiler Gradle plugin is required'

- id: gradle.ksp-version
  kind: version-mismatch
  match: 'ksp-\S+ is too (?:old|new) for kotlin-(?P<found>[\d.]*\d)'
  title: KSP doesn't match the Kotlin version
  fixes:
    - id: matching-ksp
      text: Use the release of `com.google.devtools.ksp` whose version starts with {found}.
      category: version
  examples:
    - 'ksp-1.9.0-1.0.13 is too old for kotlin-2.0.0. Please upgrade ksp or downgrade kotlin-gradle-plugin to 1.9.0.'

- id: gradle.kotlin-options
  kind: version-mismatch
  match: 'Using .(?:jvmTarget: String|kotlinOptions\S*.*). is an error\. Please migrate to the compilerOptions DSL'
  title: This Kotlin no longer accepts `kotlinOptions`
  fixes:
    - id: compiler-options
      text: >-
        Replace the block with `kotlin { compilerOptions { jvmTarget = JvmTarget.JVM_17 } }`, with
        your own version, and import `org.jetbrains.kotlin.gradle.dsl.JvmTarget`.
      step: []
      category: patch
  examples:
    - "e: file:///app/build.gradle.kts:31:9: Using 'jvmTarget: String' is an error. Please migrate to the compilerOptions DSL."

- id: gradle.kotlin-error
  role: generic
  kind: compile-error
  match: '\be: \S.*\.kts?:|Unresolved reference:?'
  examples:
    - 'e: file:///app/src/main/kotlin/Main.kt:12:5 Unresolved reference: render'
