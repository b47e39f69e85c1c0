# Gradle: versions, scripts, tasks and caches.

- id: gradle.java-too-new
  kind: version-mismatch
  match: 'Unsupported class file major version (?P<found>\d+)'
  near: 'semantic analysis|_BuildScript_|class cache for|settings file|General error during|Gradle version is incompatible|org\.codehaus\.groovy'
  title: This Gradle is too old for the JDK that runs it
  explain: The JDK is Java {found|java}, which needs Gradle {found|java|gradle_for_java} or later.
  fixes:
    - id: flutter-jdk
      text: >-
        Flutter prefers Android Studio's JDK, whatever `JAVA_HOME` says: give it JDK 17 with
        `flutter config --jdk-dir`.
      when: {tool: flutter}
      category: version
    - id: older-jdk
      text: >-
        Point `JAVA_HOME`, or the IDE's "Gradle JDK", at an older JDK: 17 for Gradle 7.3 and later,
        11 for Gradle 5 to 7.2.
      when: {not_tool: flutter}
      category: version
      action: {tools: {java: '17'}}
    - id: upgrade-gradle
      text: >-
        Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to Gradle
        {found|java|gradle_for_java} or later.
      category: version
      action: {tools: {gradle: '{found|java|gradle_for_java}'}}
  examples:
    - "BUG! exception in phase 'semantic analysis' in source unit '_BuildScript_' Unsupported class file major version 65"

- id: gradle.old-on-new-java
  kind: version-mismatch
  match:
    - 'Could not determine java version from \W?(?P<found>\d+)|Could not initialize class org\.codehaus\.groovy\.(?:runtime\.InvokerHelper|vmplugin|reflection)'
    - 'Your build is currently configured to use (?:incompatible )?Java [\d.]+ and Gradle|IllegalArgumentException: [2-4]\d\.0\.\d+$'
    - 'java\.lang\.IllegalArgumentException: (?P<jdk_version>2[5-9])$'
  title: This Gradle is too old for the JDK that runs it
  fixes:
    - id: older-jdk
      text: "Point `JAVA_HOME` at JDK 21 or 17: this Gradle can't run on Java {jdk_version}."
      when: {name: {jdk_version: '\d+'}}
      category: version
      action: {tools: {java: '21'}}
    - id: older-jdk
      text: >-
        Use the project's `./gradlew`, with `JAVA_HOME` set to a JDK of its time: 8 up to Gradle 4,
        11 for Gradle 5 and 6, 17 for Gradle 7.3 to 8.
      category: version
    - id: upgrade-gradle
      text: >-
        Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to Gradle
        {found|gradle_for_java} or later.
      category: version
      action: {tools: {gradle: '{found|gradle_for_java}'}}
    - id: upgrade-gradle
      text: >-
        Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to Gradle
        {jdk_version|gradle_for_java} or later.
      category: version
      action: {tools: {gradle: '{jdk_version|gradle_for_java}'}}
  examples:
    - "Could not determine java version from '11.0.2'."
    - 'Your build is currently configured to use incompatible Java 21.0.3 and Gradle 7.5.'
    - 'java.lang.IllegalArgumentException: 26'

- id: gradle.bare-java-version
  kind: version-mismatch
  match: '^(?P<jdk_version>2[5-9])(?:\.0\.\d+)?$'
  near: '\* What went wrong:$'
  title: This Gradle is too old for the JDK that runs it
  explain: The number is the JDK's version, which Gradle's Kotlin compiler can't parse.
  fixes:
    - id: older-jdk
      text: Point `JAVA_HOME` at JDK 21 or 17.
      category: version
      action: {tools: {java: '21'}}
    - id: upgrade-gradle
      text: >-
        Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to Gradle
        {jdk_version|gradle_for_java} or later.
      category: version
      action: {tools: {gradle: '{jdk_version|gradle_for_java}'}}
  examples:
    - |
      * What went wrong:
      25.0.1

- id: gradle.java-too-old
  kind: version-mismatch
  owner: environment
  match:
    - '(?:Android Gradle plugin|Gradle(?: [\d.]+)?) requires (?:Java|JVM) (?P<needed>\d+)(?: or later)? to run'
    - 'Dependency requires at least JVM runtime version (?P<needed>\d+)'
    - 'Could not target platform: .Java SE (?P<needed>\d+)'
    - 'compatible with Java (?P<needed>\d+),? and the consumer needed|is only compatible with JVM runtime version \d+ or newer'
  title: The build needs a newer JDK
  explain: It needs Java {needed} or later.
  fixes:
    - id: newer-jdk
      text: >-
        Install JDK {needed}, and point `JAVA_HOME`, or `org.gradle.java.home` in
        `gradle.properties`, at it.
      category: version
      action: {tools: {java: '{needed}'}}
    - id: ide-jdk
      text: >-
        Android Studio and IntelliJ ignore `JAVA_HOME`: choose JDK {needed} as the "Gradle JDK" in
        their settings.
      category: version
  needs: {tool: java, at_least: "{needed}"}
  examples:
    - '> Android Gradle plugin requires Java 17 to run. You are currently using Java 11.'
    - '> Dependency requires at least JVM runtime version 17. This build uses a Java 11 JVM.'
    - "> Could not target platform: 'Java SE 17' using tool chain: 'JDK 11 (11)'."
    - '- Incompatible because this component declares a component compatible with Java 17 and the consumer needed a component compatible with Java 11'

- id: gradle.too-old
  kind: version-mismatch
  match:
    - 'Minimum supported Gradle version is (?P<needed>[\d.]*\d)'
    - 'Gradle version (?P<needed>[\d.]*\d) is required|plugin (?:requires|supports only) Gradle [\d.]+'
    - 'requires (?:at least )?Gradle (?P<needed>[\d.]*\d)'
  title: A plugin needs a newer Gradle
  explain: It needs Gradle {needed}.
  fixes:
    - id: upgrade-gradle
      text: >-
        Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to Gradle {needed}, and
        build with `./gradlew` rather than an installed `gradle`.
      category: version
      action: {tools: {gradle: '{needed}'}}
  needs: {tool: gradle, at_least: "{needed}"}
  examples:
    - '> Minimum supported Gradle version is 8.2. Current version is 7.5.'
    - '> Gradle version 2.2 is required. Current version is 2.1.'
    - '> This version of the plugin requires at least Gradle 8.3'

- id: gradle.no-toolchain
  kind: missing-dependency
  owner: environment
  match:
    - 'No matching toolchains found for requested specification|Cannot find a Java installation on your machine|No compatible toolchains found|No locally installed toolchains match'
    - '(?:No matching toolchains found|Cannot find a Java installation|No compatible toolchains found).*languageVersion=(?P<needed>\d+)'
  title: Gradle can't find the JDK that the build asks for
  fixes:
    - id: install
      text: >-
        Install JDK {needed} beside the one that you have: Gradle takes exactly that version, and a
        newer one won't do.
      category: install
      action: {tools: {java: '{needed}'}}
    - id: foojay
      text: >-
        The project can have Gradle download it, with the
        `org.gradle.toolchains.foojay-resolver-convention` plugin in its settings file.
      category: patch
  examples:
    - '> No matching toolchains found for requested specification: {languageVersion=17, vendor=any}'

- id: gradle.removed-configuration
  kind: version-mismatch
  match:
    - 'Could not find method (?P<symbol>compile|testCompile|runtime|testRuntime|androidTestCompile|provided|jcenter)\(\) for arguments'
    - 'Configuration with name \W?(?P<symbol>compile|testCompile|runtime)\W? not found'
    - 'unknown property \W?(?P<symbol>compile|runtime|classifier|archiveName|baseName|destinationDir|mainClassName|convention)\W? for'
  subject: symbol
  title: The build script uses something that this Gradle has removed
  fixes:
    - id: implementation
      text: >-
        In the script that the error names, replace `compile` with `implementation`, `testCompile`
        with `testImplementation`, `provided` with `compileOnly`, and `runtime` with `runtimeOnly`.
        Gradle 7 removed the old names.
      when: {name: {symbol: '.*(?:ompile|untime)|provided'}}
      step: []
      category: patch
    - id: maven-central
      text: Replace `jcenter()` with `mavenCentral()`.
      when: {name: {symbol: jcenter}}
      category: patch
    - id: archive-classifier
      text: 'Gradle 8 removed `classifier`: write `archiveClassifier`.'
      when: {name: {symbol: classifier}}
      category: patch
    - id: archive-name
      text: >-
        Gradle 8 removed `{symbol}`: the names are now `archiveFileName`, `archiveBaseName` and
        `destinationDirectory`.
      when: {name: {symbol: 'archiveName|baseName|destinationDir'}}
      category: patch
    - id: main-class
      text: 'Gradle 9 removed `mainClassName`: set `mainClass` in the `application` block.'
      when: {name: {symbol: mainClassName}}
      step: []
      category: patch
    - id: upgrade-library
      text: "The script is a library's: upgrade that library."
      when: {shows: '(?i)node_modules|pub.cache'}
      category: version
    - id: wrapper
      text: >-
        Build with the project's `./gradlew`, which has the Gradle version that it was written for.
      when: {shows: '(?:^|[$>] )gradle \w'}
      category: version
  examples:
    - '> Could not find method compile() for arguments [com.acme:kit:1.0] on object of type org.gradle.api.internal.artifacts.dsl.dependencies.DefaultDependencyHandler.'
    - "> Configuration with name 'compile' not found."
    - "> Could not set unknown property 'classifier' for task ':sourcesJar' of type org.gradle.api.tasks.bundling.Jar."

- id: gradle.unknown-name
  kind: build-config
  match:
    - 'Could not find method (?P<symbol>\w+)\(\) for arguments'
    - 'Could not (?:get|set) unknown property \W?(?P<symbol>\w+)'
    - 'Could not find property \W?(?P<symbol>\w+)\W? on|No such property: \w+ for class|Gradle DSL method not found'
  subject: symbol
  title: A build script uses a name that Gradle doesn't know
  explain: Nothing defines `{symbol}` at that point of the script.
  fixes:
    - id: exec
      text: >-
        Gradle 9 removed it from `Project`: use `providers.exec` or `ExecOperations`, upgrade the
        plugin that calls it, or stay on Gradle 8.
      when: {name: {symbol: 'exec|javaexec'}}
      category: version
      action: {tools: {gradle: '8.14'}}
    - id: dependencies-block
      text: >-
        Move the line into a module's `dependencies` block, below the Java or Android plugin. If it
        is there, upgrade Gradle and the Android plugin: it needs 3.4 and 3.0.
      when: {name: {symbol: 'implementation|api|compileOnly|testImplementation'}}
      category: patch
    - id: android-block
      text: >-
        Move the `android` block or script into the app module's `build.gradle`, below the line that
        applies the Android plugin.
      when: {name: {symbol: android}}
      category: patch
      guess: true
    - id: upgrade-plugin
      text: >-
        Upgrade the Android Gradle plugin to 7 or later, or use an earlier release of the library
        whose script this is.
      when: {name: {symbol: namespace}}
      category: version
    - id: define
      text: >-
        That is a private setting, which each developer supplies. Add a `{symbol}=` line to
        `~/.gradle/gradle.properties`; any value will do unless you publish or sign.
      when:
        name: {symbol: '(?i).*(?:user(?:name)?|password|token|secret|key|keyid|alias|storefile)'}
    - id: wrapper
      text: >-
        Build with the project's `./gradlew`, which has the Gradle version that it was written for.
      when: {shows: '(?:^|[$>] )gradle \w'}
      category: version
  examples:
    - "> Could not get unknown property 'signingKey' for root project 'app' of type org.gradle.api.Project."
    - "> Could not find method namespace() for arguments [com.acme.kit] on extension 'android'."
    - "> Could not find property 'nexusUsername' on root project 'app'."

- id: gradle.android-block
  kind: build-config
  match: 'No signature of method: build_\w+\.android\(\) is applicable'
  title: A line in an `android` block isn't valid for this Gradle or Android plugin
  explain: The message hides which line it is.
  fixes:
    - id: implementation
      text: >-
        Old libraries often have `compile` lines inside that block, and Gradle 7 removed `compile`.
        In that module's `build.gradle`, replace it with `implementation`, or upgrade the library.
      when: {shows: '(?i)pub.cache|node_modules|flutter|evaluating project .:(?:[b-z]|a[^p])'}
      step: []
      category: patch
    - id: namespace
      text: >-
        `namespace` needs Android Gradle plugin 7 or later: upgrade the plugin, or use an earlier
        release of the library.
      when: {shows: '\bnamespace\b'}
      category: version
    - id: stacktrace
      text: 'Run with `--stacktrace`: its last "Caused by" names the line.'
      guess: true
  examples:
    - '> No signature of method: build_a1b2c3.android() is applicable for argument types: (build_a1b2c3$_run_closure1)'

- id: gradle.no-task
  kind: build-config
  match:
    - 'Task \W?(?P<task>[\w:-]+)\W? (?:not found|is ambiguous) in (?:root )?project'
    - 'does not contain a Gradle build|Cannot locate tasks that match \W?(?P<task>[\w:-]+)'
  subject: task
  title: The project has no such task
  fixes:
    - id: flavour
      text: >-
        With product flavours, the task's name has the flavour in it, as in `installProdDebug`.
        `./gradlew tasks --all` lists them.
      when: {name: {task: '(?::?app:)?(?:install|assemble|bundle)(?:Debug|Release)'}}
    - id: test-classes
      text: >-
        Android Studio asks for a task that Android modules don't have: build with `./gradlew
        assemble`, or add `tasks.register("testClasses")` to that module.
      when: {name: {task: '.*:testClasses'}}
    - id: folder
      text: >-
        Run Gradle in the folder that holds `settings.gradle`; in a Flutter or React Native project,
        that is `android`.
      when: {shows: 'does not contain a Gradle build'}
  examples:
    - "Task 'assembleProd' not found in root project 'app'."
    - "Cannot locate tasks that match ':shared:testClasses' as task 'testClasses' not found in project ':shared'."

- id: gradle.git-failed
  kind: build-config
  match: 'Process .command .git.. finished with non-zero exit value 128'
  title: The build script asks git for a version, and git fails
  fixes:
    - id: clone
      text: >-
        Build from a `git clone` with all its tags, rather than from a ZIP, a shallow clone or a
        copy without `.git`.
      step: []
  examples:
    - "> Process 'command 'git'' finished with non-zero exit value 128"

- id: gradle.implicit-dependency
  kind: build-config
  match:
    - 'uses this output of task .* without declaring an explicit or implicit dependency|Gradle detected a problem with the following location'
    - 'Task \W(?P<task>[\w:-]+)\W uses this output of task \W(?P<producer>[\w:-]+)\W without declaring'
  title: One task uses another's output without depending on it
  explain: Gradle 8 makes this an error.
  fixes:
    - id: depends-on
      text: >-
        Make `{task}` depend on `{producer}` with `dependsOn`. If a library or plugin defines the
        task, upgrade that instead.
      category: patch
    - id: older-gradle
      text: Gradle 7.6 only warns about it.
      category: version
      guess: true
      action: {tools: {gradle: '7.6'}}
  examples:
    - "Reason: Task ':app:sourcesJar' uses this output of task ':app:generate' without declaring an explicit or implicit dependency."

- id: gradle.wrapper-jar
  kind: build-config
  match: '(?:Could not find or load main class|ClassNotFoundException:) org\.gradle\.wrapper\.GradleWrapperMain|Unable to access jarfile \S*gradle-wrapper\.jar'
  title: '`gradle-wrapper.jar` is missing'
  fixes:
    - id: regenerate
      text: >-
        Create it again with an installed Gradle, `gradle wrapper`, and commit it with `git add -f
        gradle/wrapper/gradle-wrapper.jar`; a `*.jar` line in `.gitignore` often hides it.
  examples:
    - 'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain'

- id: gradle.wrapper-timeout
  kind: network
  owner: environment
  match: 'Downloading from \S+ failed: timeout'
  title: The wrapper timed out while downloading Gradle
  fixes:
    - id: longer
      text: >-
        Retry, with a higher `networkTimeout` in `gradle/wrapper/gradle-wrapper.properties`, or
        point `distributionUrl` at a mirror.
    - id: proxy
      text: >-
        Behind a proxy, set `systemProp.https.proxyHost` and `systemProp.https.proxyPort` in
        `gradle.properties`.
      guess: true
  examples:
    - 'Exception in thread "main" java.io.IOException: Downloading from https://gradle.example/gradle-8.5-bin.zip failed: timeout (10000ms)'

- id: gradle.cache-locked
  kind: filesystem
  owner: environment
  match: 'Timeout waiting to lock |It is currently in use by another Gradle instance'
  title: Another Gradle process holds the cache's lock
  fixes:
    - id: stop-daemons
      text: >-
        Run `./gradlew --stop`, and close IDEs that are building. Containers that run at the same
        time each need their own `GRADLE_USER_HOME`.
  examples:
    - '> Timeout waiting to lock journal cache (/home/dev/.gradle/caches/journal-1). It is currently in use by another Gradle instance.'

- id: gradle.cache-unusable
  kind: filesystem
  match: 'Could not read workspace metadata from|Gradle.s dependency cache may be corrupt|Could not create service of type (?:FileHasher|ChecksumService)|Could not update time ?stamp for'
  title: Gradle can't use its cache
  fixes:
    - id: delete-cache
      text: >-
        Run `./gradlew --stop` and close the IDE, since a running daemon remembers the damage. Then
        delete the project's `.gradle` folder and `~/.gradle/caches`.
      step: []
      category: clean
    - id: chown
      text: 'Take the folders back from root: `sudo chown -R "$USER" ~/.gradle .gradle`.'
      when: {shows: 'Permission denied'}
  examples:
    - '> Could not read workspace metadata from /home/dev/.gradle/caches/8.8/transforms/0a1b/metadata.bin'

- id: gradle.daemon-died
  kind: resources
  match: 'Gradle build daemon disappeared unexpectedly|Expiring Daemon because JVM heap space is exhausted|JVM garbage collector is thrashing'
  title: The Gradle daemon died, most likely for lack of memory
  fixes:
    - id: more-heap
      text: Set `org.gradle.jvmargs=-Xmx4g -XX:MaxMetaspaceSize=1g` in `gradle.properties`.
      when: {shows: 'heap space is exhausted|garbage collector is thrashing'}
    - id: less-memory
      text: >-
        Keep `-Xmx` in `org.gradle.jvmargs` under half of the machine's or container's memory, and
        build with `--max-workers=2`.
      when: {shows: 'daemon disappeared'}
  examples:
    - 'Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)'

- id: gradle.plugin-too-old
  kind: version-mismatch
  match: 'because interface org\.gradle\.api\.tasks\.incremental\.IncrementalTaskInputs is not a valid|(?:NoClassDefFoundError|ClassNotFoundException): org[./]gradle[./](?:api|util|internal)|NoSuchMethodError: .*org\.gradle\.'
  title: A plugin and this Gradle version don't fit together
  fixes:
    - id: gradle-7
      text: >-
        Gradle 8 removed that interface: go back to Gradle 7.6, or upgrade the plugin (Android's to
        7.4 or later).
      when: {shows: IncrementalTaskInputs}
      category: version
      action: {tools: {gradle: '7.6'}}
    - id: gradle-8
      text: >-
        Gradle 9 removed that class: go back to Gradle 8.14, or upgrade the plugin in the stack
        trace.
      when:
        shows: 'HasConvention|plugins[./](?:JavaPlugin)?Convention|SelfResolvingDependency|util[./](?:VersionNumber|ConfigureUtil|WrapUtil|GUtil)'
      category: version
      action: {tools: {gradle: '8.14'}}
    - id: wrapper
      text: Build with the Gradle version in the project's `gradle-wrapper.properties`.
      category: version
      guess: true
  examples:
    - 'Caused by: java.lang.NoClassDefFoundError: org/gradle/api/internal/HasConvention'

- id: gradle.old-foojay
  kind: version-mismatch
  match: 'JvmVendorSpec does not have member field .*IBM_SEMERU|NoSuchFieldError: IBM_SEMERU'
  title: The toolchain resolver plugin is too old for Gradle 9
  fixes:
    - id: upgrade-plugin
      text: >-
        Set `org.gradle.toolchains.foojay-resolver-convention` to 1.0.0 in the settings file that
        applies it, or go back to Gradle 8.14.
      category: version
      action: {tools: {gradle: '8.14'}}
    - id: install-jdk
      text: Install the JDK that the build asks for, so that the plugin has nothing to download.
      category: install
  examples:
    - "Class org.gradle.jvm.toolchain.JvmVendorSpec does not have member field 'org.gradle.jvm.toolchain.JvmVendorSpec IBM_SEMERU'"

- id: gradle.signing
  kind: build-config
  match:
    - 'because it has no configured signatory'
    - 'gpg: signing failed: No secret key|gpg: no default secret key'
    - 'Cannot perform signing task \W(?P<task>[\w:-]+)\W because it has no configured signatory'
  title: The build signs its artifacts, and you have no key
  fixes:
    - id: skip
      text: 'A local build needs no signature: add `-x {task}`.'
      action: {flags: [-x, '{task}']}
    - id: skip
      text: 'A local build needs no signature: add `-Dgpg.skip`.'
      when: {tool: maven}
      action: {flags: '-Dgpg.skip'}
  examples:
    - "> Cannot perform signing task ':signArchives' because it has no configured signatory"
    - 'gpg: signing failed: No secret key'

- id: gradle.duplicate-entry
  kind: build-config
  match: 'is a duplicate but no duplicate handling strategy has been set'
  title: Two inputs give a task the same file
  fixes:
    - id: strategy
      text: >-
        Remove the source folder that is added twice, or set `duplicatesStrategy =
        DuplicatesStrategy.EXCLUDE` on the task.
      category: patch
  examples:
    - '> Entry application.yml is a duplicate but no duplicate handling strategy has been set.'

- id: gradle.already-evaluated
  kind: build-config
  match: 'Cannot run Project\.afterEvaluate\(\w+\) when the project is already evaluated'
  title: '`afterEvaluate` comes after the project was evaluated'
  fixes:
    - id: reorder
      text: >-
        In the root `build.gradle`, move that `subprojects` block above the one that calls
        `evaluationDependsOn`.
      category: patch
  examples:
    - '> Cannot run Project.afterEvaluate(Closure) when the project is already evaluated.'

- id: gradle.different-drives
  kind: filesystem
  owner: environment
  match: 'this and base files have different roots'
  title: The project and a dependency's sources are on different drives
  fixes:
    - id: one-drive
      text: >-
        Put both on one drive, then clean the build. For Flutter, point `PUB_CACHE` at a folder on
        the project's drive.
    - id: no-incremental
      text: >-
        If Kotlin's compiler reports it, `kotlin.incremental=false` in `gradle.properties` avoids
        it.
  examples:
    - '> this and base files have different roots: D:\app\build\kit and C:\cache\kit\android.'

- id: gradle.script-error
  role: generic
  kind: build-config
  match:
    - 'Could not compile (?:build|settings) file|No signature of method: |Cannot add task .|No value has been specified for property|Project with path .\S+ could not be found|Could not read script .|Cannot get property .\w+. on null object|problems? (?:was|were) found with the configuration of task|Cannot invoke method \w+\(\) on null object'
    - 'Script compilation errors?:|\.properties \(No such file or directory\)'
  examples:
    - "> Project with path ':core' could not be found in project ':app'."
    - 'Script compilation errors:'

- id: gradle.failed
  role: wrapper
  match:
    - 'FAILURE: Build (?:failed|completed) with|BUILD FAILED|\* What went wrong:$|Execution failed for task \S+$|> Task \S+ FAILED|(?:^| ):\S+ FAILED|A problem occurred (?:configuring|evaluating) (?:root project \S+|project \S+|script\.|settings \S+)$'
    - 'Could not resolve all (?:files|dependencies|artifacts|task dependencies) for configuration \S+$|Could not determine the dependencies of task|Compilation (?:failed; see the compiler|error\. See log)|A failure occurred while executing|finished with non-zero exit value'
    - 'Run with --(?:stacktrace|info|scan)|Gradle task \w+ failed with exit code|Failed to apply plugin \S+$|Failed to install the app\. |Error: Command failed: \S*gradlew'
    - 'Could not open \w+ (?:generic|remapped) class cache for'
  unless: '\*\* BUILD|using python-build'
  examples:
    - 'FAILURE: Build failed with an exception.'
    - "Execution failed for task ':app:compileDebugJavaWithJavac'."
    - "> Could not resolve all files for configuration ':app:debugRuntimeClasspath'."
    - '> Run with --stacktrace option to get the stack trace.'
    - "Could not open settings generic class cache for settings file '/app/settings.gradle'."
  counter_examples:
    - '** BUILD FAILED **'

- id: gradle.warning
  role: decoy
  match: 'Deprecated Gradle features were used|(?:^| )w: |has been deprecated\. This (?:is scheduled to|will fail)|uses? or overrides? a deprecated API|uses? unchecked or unsafe operations|VM warning:'
  examples:
    - 'Deprecated Gradle features were used in this build, making it incompatible with Gradle 9.0.'
