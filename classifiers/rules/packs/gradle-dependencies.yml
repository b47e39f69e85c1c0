# Gradle: repositories, dependencies and plugins.

- id: gradle.artifact-missing
  kind: dependency-resolution
  match:
    - 'Could not find (?P<package>[\w.-]+:[\w.-]+):[\w.+-]*'
    - 'Could not find any (?:version that matches|matches for) (?P<package>[\w.-]+:[\w.-]+)'
    - 'Could not find \S+\.(?:jar|aar) \((?P<package>[\w.-]+:[\w.-]+)'
    - 'Failed to resolve: (?P<package>[\w.-]+:[\w.-]+)|Could not find group:[\w.-]+, module:'
  subject: package
  title: None of the build's repositories has a dependency
  explain: Gradle looked for `{package}`.
  fixes:
    - id: google
      text: >-
        It is in Google's repository: put `google()` first in `repositories`, under both
        `buildscript` and `allprojects`.
      when:
        name: {package: '(?:com\.android\.(?:tools|support|databinding)|androidx|com\.google\.(?:android\.(?:gms|material)|firebase|gms)).*'}
      tried: 'google\(\)'
    - id: jitpack
      text: >-
        Names under `com.github` are usually JitPack's: add its repository under
        `dependencyResolutionManagement` or `allprojects`, not under `buildscript`.
      when: {name: {package: 'com\.github\..*'}}
      tried: '(?i)jitpack'
    - id: flexbox
      text: >-
        It was only on JCenter, which has closed: use `com.google.android.flexbox:flexbox:3.0.0`.
      when: {name: {package: 'com\.google\.android:flexbox'}}
      category: version
    - id: bintray-plugin
      text: >-
        That plugin only published to Bintray, which has closed: delete its `classpath` and `apply
        plugin` lines.
      when: {name: {package: 'com\.(?:jfrog\.bintray\.gradle|novoda):.*'}}
      step: []
      category: patch
    - id: jcenter
      text: >-
        JCenter has closed, and `{package}` may have been only there at this version. Move to a
        version that is on Maven Central, or upgrade the library that requires it.
      when: {shows: '(?i)jcenter|bintray'}
      category: version
    - id: publish-local
      text: >-
        A snapshot is usually built locally first: run `./gradlew publishToMavenLocal` in its
        project, and list `mavenLocal()` in `repositories`.
      when: {shows: '-SNAPSHOT'}
      guess: true
  examples:
    - '> Could not find com.acme.widgets:slider:1.2.0.'
    - '> Could not find any matches for com.acme:kit:2.+ as no versions of com.acme:kit are available.'
    - '> Could not find kit-1.0.aar (com.acme:kit:1.0).'
    - 'Failed to resolve: com.acme:kit:1.0'

- id: gradle.closed-repository
  kind: dependency-resolution
  match: 'Could not (?:GET|HEAD|get resource) .https?://[\w.-]*bintray\.'
  title: The build uses a Bintray or JCenter repository, and those have closed
  fixes:
    - id: maven-central
      text: Remove it, and `jcenter()`, from `repositories`, and add `mavenCentral()`.
      category: patch
    - id: moved
      text: >-
        For a dependency that was published only there, move to its newer version or coordinates.
      category: version
  examples:
    - "> Could not GET 'https://dl.bintray.example/acme/kit-1.0.pom'. Received status code 502 from server: Bad Gateway"

- id: gradle.jitpack-refused
  kind: network
  match: 'Could not (?:GET|HEAD) .https?://(?:www\.)?jitpack\.\S+ Received status code 40[13] from server: (?:Unauthorized|Forbidden)'
  title: JitPack refused an artifact
  explain: >-
    It also answers so for artifacts that it doesn't have, and Gradle then tries no other
    repository.
  fixes:
    - id: reorder
      text: >-
        List `google()` and `mavenCentral()` before JitPack, and check the coordinates and version
        against the library's instructions.
      category: patch
    - id: token
      text: If the repository is private, give JitPack's token under `credentials`.
      guess: true
  examples:
    - "> Could not GET 'https://jitpack.example/com/acme/kit/1.0/kit-1.0.pom'. Received status code 401 from server: Unauthorized"

- id: gradle.plugin-missing
  kind: dependency-resolution
  match:
    - 'Plugin \[id: \W?(?P<package>[\w.-]+).* was not found'
    - 'Plugin with id \W?(?P<package>[\w.-]+)\W? not found'
  subject: package
  title: Gradle can't find a plugin
  fixes:
    - id: maven-publish
      text: >-
        Gradle 7 removed the `maven` plugin: use `maven-publish`, or upgrade the library that
        applies it.
      when: {name: {package: maven}}
      category: patch
    - id: proxy
      text: >-
        Gradle says this too when it can't reach a repository: `--info` shows why. Look for an old
        proxy in `~/.gradle/gradle.properties`.
      when: {shows: 'could not resolve plugin artifact'}
      guess: true
    - id: classpath
      text: >-
        Build from the root project, whose `buildscript` block has the plugin on its `classpath`. A
        module that is opened alone needs that block itself.
      when:
        shows: 'Plugin with id'
        name: {package: 'com\.android\.(?:application|library)|kotlin-android'}
      category: patch
  examples:
    - "Plugin [id: 'com.acme.shade', version: '8.1.1'] was not found in any of the following sources:"
    - "> Plugin with id 'maven' not found."

- id: gradle.insecure-repository
  kind: network
  match: 'Using insecure protocols with repositories|(?:status code:? 501|Return code is: 501).*HTTPS Required|maven-default-http-blocker|Blocked mirror for repositories'
  title: A repository is addressed over plain HTTP
  explain: Maven Central no longer serves it, and Gradle 7 and Maven 3.8.1 block it.
  fixes:
    - id: https
      text: >-
        Change the repository's URL to `https://`. If the URL is built into a very old Gradle or
        Maven, upgrade that.
      category: patch
    - id: upgrade-dependency
      text: >-
        If a dependency's POM declares it, upgrade that dependency, or define an HTTPS mirror for
        that repository id.
      category: version
      guess: true
  examples:
    - "> Could not GET 'http://maven.example/junit/junit/4.12/junit-4.12.pom'. Received status code 501 from server: HTTPS Required"

- id: gradle.no-variant
  kind: dependency-resolution
  match: 'No matching variant of |Unable to find a matching (?:variant|configuration) of|No matching configuration of project|No variants exist'
  title: A dependency has no variant that fits this build
  fixes:
    - id: newer-jdk
      text: >-
        The dependency was built for a newer Java than the one that runs Gradle: point `JAVA_HOME`,
        or the IDE's "Gradle JDK", at the higher version that the error names.
      when: {shows: 'compatible with Java \d+'}
      category: version
    - id: submodules
      text: "That project's folder is empty: run `git submodule update --init --recursive`."
      when: {shows: '(?i)submodule'}
      action: {submodules: true}
    - id: autolinking
      text: >-
        Delete `android/build`, where React Native keeps its list of libraries, and run `npm
        install` or `yarn` again.
      when: {shows: 'project :react-native-'}
      category: clean
    - id: empty-folder
      text: "That project's folder is missing or empty: check its path in the settings file."
      when: {shows: 'No variants exist|None of the consumable configurations'}
      guess: true
  examples:
    - '> No matching variant of com.acme:kit-plugin:3.1.0 was found. The consumer was configured to find a library for use during runtime'

- id: gradle.repositories-mode
  kind: build-config
  match: 'Build was configured to prefer settings repositories over project repositories'
  title: Repositories are declared in a build file, where the settings forbid it
  fixes:
    - id: settings
      text: >-
        Move them to `dependencyResolutionManagement` in the settings file, or set its
        `repositoriesMode` to `PREFER_PROJECT`.
      category: patch
  examples:
    - "> Build was configured to prefer settings repositories over project repositories but repository 'maven' was added by build file 'build.gradle'"

- id: gradle.verification
  kind: network
  match: 'Dependency verification failed for'
  title: A dependency isn't in `verification-metadata.xml`, or doesn't match it
  fixes:
    - id: record
      text: >-
        If you changed dependencies or platform, record the new ones with `./gradlew
        --write-verification-metadata sha256 help`, and review the difference. If a recorded
        checksum differs, find out why first.
      guess: true
  examples:
    - "> Dependency verification failed for configuration ':compileClasspath'"

- id: gradle.unresolved
  role: generic
  kind: dependency-resolution
  match: 'Could not resolve [\w.-]+:[\w.-]+:|Could not resolve project :'
  examples:
    - '> Could not resolve com.acme:kit:1.0.'
