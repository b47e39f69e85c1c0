# javac, the JVM and GraalVM's native-image.

- id: java.runtime-too-old
  kind: version-mismatch
  match:
    - 'compiled by a more recent version of the Java Runtime \(class file version (?P<needed>\d+)'
    - 'Unsupported major\.minor version (?P<needed>\d+)'
    - 'class file has wrong version (?P<needed>\d+)'
  title: A class was compiled for a newer Java than the one in use
  explain: It needs Java {needed|java} or later.
  fixes:
    - id: newer-jdk
      text: >-
        Install JDK {needed|java}, and point `JAVA_HOME` and the `PATH` at it, also in the IDE and
        in CI.
      category: version
      action: {tools: {java: '{needed|java}'}}
    - id: older-library
      text: >-
        To stay on this Java, use an earlier release of the library or plugin that holds the class.
      category: version
  needs: {tool: java, at_least: "{needed|java}"}
  examples:
    - 'java.lang.UnsupportedClassVersionError: com/acme/App has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0'
    - 'java.lang.UnsupportedClassVersionError: com/acme/App : Unsupported major.minor version 52.0'
    - 'class file has wrong version 61.0, should be 55.0'

- id: java.class-too-new
  kind: version-mismatch
  match:
    - 'Unsupported class file major version (?P<found>\d+)'
    - 'Java \d+ \((?P<found>\d+)\) is not supported by the current version of Byte Buddy'
  unless: 'using Jetifier'
  title: A build tool can't read the classes of this Java version
  explain: They are Java {found|java} classes, which are newer than the tool's bytecode library.
  fixes:
    - id: byte-buddy
      text: >-
        Upgrade `net.bytebuddy:byte-buddy`, which Mockito and Hibernate bring, or pass
        `-Dnet.bytebuddy.experimental=true` to that JVM.
      when: {shows: 'Byte Buddy'}
      category: version
    - id: jacoco
      text: 'Upgrade JaCoCo: Java 17 needs 0.8.8, Java 21 needs 0.8.11, and Java 25 needs 0.8.14.'
      when: {shows: '(?i)jacoco'}
      category: version
    - id: older-jdk
      text: >-
        Point `JAVA_HOME` at an LTS JDK older than {found|java}, or upgrade the plugin in the stack
        trace.
      category: version
  examples:
    - 'Caused by: java.lang.IllegalArgumentException: Unsupported class file major version 66'
    - 'Java 21 (65) is not supported by the current version of Byte Buddy which officially supports Java 20 (64)'
  counter_examples:
    - "Failed to transform '/cache/kit.jar' using Jetifier. Reason: IllegalArgumentException, message: Unsupported class file major version 65."

- id: java.release-unsupported
  kind: version-mismatch
  owner: environment
  match:
    - 'invalid (?:target|source) release: (?:1\.)?(?P<needed>\d+)'
    - 'release version (?P<needed>[1-9]\d+) not supported|invalid flag: --release'
  title: The JDK is older than the Java version that the project targets
  explain: It targets Java {needed}.
  fixes:
    - id: newer-jdk
      text: Install JDK {needed} or later, and point `JAVA_HOME` at it, also in the IDE and in CI.
      category: version
      action: {tools: {java: '{needed}'}}
    - id: newer-jdk
      text: '`--release` needs JDK 9 or later: point `JAVA_HOME` at one, also in the IDE and in CI.'
      when: {shows: 'invalid flag: --release'}
      category: version
      action: {tools: {java: '11'}}
  check: >-
    `mvn -v` or `./gradlew --version` shows which JDK the build uses, which may not be that of `java
    -version`.
  needs: {tool: java, at_least: "{needed}"}
  examples:
    - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.11.0:compile (default-compile) on project app: Fatal error compiling: error: invalid target release: 21 -> [Help 1]'
    - 'error: release version 17 not supported'

- id: java.release-removed
  kind: version-mismatch
  match: '(?:Source|Target) option (?:1\.)?[5-7] is no longer supported|release version [5-7] not supported'
  title: This JDK no longer compiles for such an old Java version
  fixes:
    - id: older-jdk
      text: Build with JDK 8, by setting `JAVA_HOME`.
      category: version
      action: {tools: {java: '8'}}
    - id: raise-target
      text: >-
        Raise the target to 8, with `maven.compiler.source` and `maven.compiler.target`, or
        `sourceCompatibility`.
      step: []
      category: patch
  examples:
    - '[ERROR] Source option 5 is no longer supported. Use 7 or later.'

- id: java.source-level
  kind: build-config
  match:
    - '(?:are|is) not supported in -source [\d.]+|(?:are|is) a preview feature and (?:are|is) disabled by default'
    - '(?:are|is) not supported in -source (?P<source_version>[\d.]*\d)'
  title: The code uses a newer Java than it is compiled as
  explain: It is compiled as Java {source_version}.
  fixes:
    - id: raise-level
      text: >-
        Set `maven.compiler.source` and `maven.compiler.target` in the POM to the version that the
        error names: Maven's default is far older than the JDK.
      when: {tool: maven}
      category: patch
    - id: raise-level
      text: >-
        Set `sourceCompatibility` and `targetCompatibility`, in the module that fails, to the
        version that the error names.
      when: {tool: gradle}
      category: patch
    - id: newer-jdk
      text: 'The feature is final in a later Java: build with JDK 21 or later.'
      when: {shows: 'preview feature'}
      category: version
      action: {tools: {java: '21'}}
  examples:
    - 'App.java:7: error: records are not supported in -source 11'

- id: java.no-jdk
  kind: missing-dependency
  owner: environment
  match: 'No compiler is provided in this environment|Could not find tools\.jar|does not provide the required capabilities: \[JAVA_COMPILER\]|Unable to find a javac compiler|Kotlin could not find the required JDK tools'
  title: The build runs on a JRE, which has no compiler
  fixes:
    - id: install
      text: "Install a full JDK: {'javac'|install}. Then point `JAVA_HOME` at it."
      action: {packages: default-jdk}
    - id: java-home
      text: >-
        If one is installed, `JAVA_HOME` names a JRE: set it to the folder that holds `bin/javac`.
  examples:
    - '[ERROR] No compiler is provided in this environment. Perhaps you are running on a JRE rather than a JDK?'

- id: java.java-home
  kind: missing-dependency
  owner: environment
  match:
    - 'JAVA_HOME is (?:not set and no .java. command|set to an invalid directory|not defined correctly)|JAVA_HOME environment variable is not defined correctly|JAVA_HOME not found in your environment|Unable to locate a Java Runtime|org\.gradle\.java\.home Gradle property is invalid'
    - 'The environment variable JAVA_HOME is not correctly set'
  title: No Java was found where `JAVA_HOME` points
  fixes:
    - id: top-folder
      text: "Take `bin` off the end of `JAVA_HOME`: it must name the JDK's top folder."
      when: {shows: '(?i)invalid directory: .*[/\\]bin\b'}
    - id: java-home
      text: With a JDK installed, run `export JAVA_HOME=$(/usr/libexec/java_home)`.
      when: {os: macos}
    - id: java-home
      text: >-
        With a JDK installed, run `export JAVA_HOME=$(dirname $(dirname $(readlink -f $(which
        javac))))`.
      when: {os: linux}
    - id: java-home
      text: >-
        Set `JAVA_HOME` to the JDK's top folder, without quotes and without `\bin`, and open a new
        terminal.
      when: {os: windows}
    - id: gradle-property
      text: >-
        Delete the `org.gradle.java.home` line from `gradle.properties`: it holds another machine's
        path.
      when: {shows: 'org\.gradle\.java\.home'}
      step: []
    - id: install
      text: "Install a JDK: {'javac'|install}."
      when: {shows: 'no .java. command|Unable to locate a Java Runtime'}
      action: {packages: default-jdk}
  examples:
    - 'ERROR: JAVA_HOME is set to an invalid directory: /usr/lib/jvm/java-11/bin'
    - 'The environment variable JAVA_HOME is not correctly set.'

- id: java.internals
  kind: version-mismatch
  match: 'does not "(?:opens|exports) [\w.]+" to unnamed module|does not export [\w.]+ to unnamed module|NoSuchFieldError: .*com\.sun\.tools\.javac|ExceptionInInitializerError: com\.sun\.tools\.javac|com\.sun\.tools\.javac\.code\.TypeTag :: UNKNOWN'
  title: A library uses JDK internals that this Java has closed or changed
  fixes:
    - id: lombok
      text: >-
        UNKNOWN» :: Upgrade Lombok: JDK 17 needs 1.18.22, JDK 21 needs 1.18.30, and JDK 25 needs
        1.18.42.
      when: {shows: '(?i)lombok|JCImport|TypeTag'}
      category: version
    - id: kapt
      text: Upgrade Kotlin to 1.9.20 or later, whose kapt runs on JDK 21, or build on JDK 17.
      when: {shows: '(?i)kapt'}
      category: version
      action: {tools: {java: '17'}}
    - id: older-jdk
      text: >-
        Java 16 closed these internals: point `JAVA_HOME` at JDK 11, or upgrade the plugin in the
        stack trace.
      when: {shows: 'does not "(?:opens|exports)|does not export'}
      category: version
      action: {tools: {java: '11'}}
  examples:
    - "Fatal error compiling: java.lang.NoSuchFieldError: Class com.sun.tools.javac.tree.JCTree$JCImport does not have member field 'com.sun.tools.javac.tree.JCTree qualid'"

- id: java.removed-from-jdk
  kind: version-mismatch
  match: '(?:NoClassDefFoundError|ClassNotFoundException): (?:javax[./](?:xml[./](?:bind|ws)|activation)|sun[./]misc[./]BASE64)|package (?:javax\.xml\.(?:bind|ws)|javafx)[\w.]* does not exist'
  title: The code needs a library that is no longer part of the JDK
  explain: JAXB, JAX-WS and JavaFX left it in Java 11.
  fixes:
    - id: sdk-tools
      text: >-
        That is the Android SDK's retired `tools` package: install "Android SDK Command-line Tools",
        and use `cmdline-tools/latest/bin`.
      when: {shows: 'sdkmanager|avdmanager|com\.android\.sdklib|android-licenses'}
      category: version
    - id: javafx
      text: >-
        Add JavaFX as a dependency (`org.openjfx:javafx-controls`), or use a JDK that includes it,
        such as Liberica Full or Zulu FX.
      when: {shows: javafx}
      category: install
    - id: older-jdk
      text: Build with JDK 8, by setting `JAVA_HOME`.
      when: {shows: 'javax[./]|sun[./]misc'}
      category: version
      action: {tools: {java: '8'}}
    - id: jaxb
      text: >-
        Add `jakarta.xml.bind:jakarta.xml.bind-api` and `org.glassfish.jaxb:jaxb-runtime`, both at
        2.3.3, to the dependencies.
      when: {shows: 'javax[./]xml[./]bind'}
      category: patch
  examples:
    - 'java.lang.NoClassDefFoundError: javax/xml/bind/annotation/XmlSchema'

- id: java.vm-option
  kind: version-mismatch
  match:
    - 'Unrecognized VM option \W?(?P<flag>[\w+-]+)'
    - 'Unrecognized option: (?P<flag>--(?:add-opens|add-exports|add-modules|enable-native-access))'
  subject: flag
  title: The JVM doesn't know an option
  fixes:
    - id: newer-jdk
      text: 'The option needs a newer JDK: point `JAVA_HOME` at 17 or later.'
      when: {name: {flag: '--.*'}}
      category: version
      action: {tools: {java: '17'}}
    - id: remove-option
      text: >-
        This Java has dropped `{flag}`: delete it from `org.gradle.jvmargs`, `MAVEN_OPTS`,
        `.mvn/jvm.config` or `JAVA_OPTS`, wherever it is set.
      when: {name: {flag: '.*(?:PermSize|CMS|ConcMarkSweep|ParNew|AggressiveOpts).*'}}
      step: []
      category: patch
  examples:
    - "Unrecognized VM option 'MaxPermSize=512m'"
    - 'Unrecognized option: --add-opens=java.base/java.lang=ALL-UNNAMED'

- id: java.heap
  kind: resources
  match:
    - 'java\.lang\.OutOfMemoryError|> (?:Java heap space|Metaspace)$|GC overhead limit exceeded'
    - '^(?:> )?Java heap space$'
  unless: 'native thread'
  title: The JVM ran out of memory
  fixes:
    - id: heap
      text: >-
        Raise the limits in `gradle.properties`: `org.gradle.jvmargs=-Xmx4g
        -XX:MaxMetaspaceSize=1g`.
      when: {tool: gradle}
    - id: heap
      text: "Raise the limit: build with {'MAVEN_OPTS=-Xmx4g'|env}."
      when: {tool: maven}
      action: {env: {MAVEN_OPTS: '-Xmx4g'}}
    - id: heap
      text: "Raise the limit of Bazel's server: put `startup --host_jvm_args=-Xmx8g` in `.bazelrc`."
      when: {tool: bazel}
    - id: heap
      text: "Give the JVM a larger heap: run it with {'JAVA_TOOL_OPTIONS=-Xmx4g'|env}."
      action: quoted
  examples:
    - 'Caused by: java.lang.OutOfMemoryError: Java heap space'
    - 'Java heap space'
  counter_examples:
    - 'java.lang.OutOfMemoryError: unable to create native thread'

- id: java.heap-too-large
  kind: resources
  owner: environment
  match: 'Could not reserve enough space for (?:\w+ )?object heap|Invalid maximum heap size'
  title: The JVM can't get the heap that it was told to use
  fixes:
    - id: '64-bit'
      text: Use a 64-bit JDK, or lower `-Xmx` in `org.gradle.jvmargs`, `MAVEN_OPTS` or `JAVA_OPTS`.
      step: []
  examples:
    - 'Could not reserve enough space for 2097152KB object heap'

- id: java.corrupt-jar
  kind: filesystem
  match: 'invalid LOC header|zip END header not found|error in opening zip file|Invalid or corrupt jarfile|invalid CEN header|ZipException: zip file is empty'
  title: A JAR or ZIP file can't be read
  explain: Usually an interrupted download left it damaged in the cache.
  fixes:
    - id: wrapper-download
      text: >-
        Gradle's own download was cut short: delete `~/.gradle/wrapper/dists`, and build again.
      when: {shows: 'org\.gradle\.wrapper'}
      category: clean
    - id: delete-cached
      text: >-
        Delete that file's folder under `~/.m2/repository` or `~/.gradle/caches`, and build again.
      category: clean
  examples:
    - 'Caused by: java.util.zip.ZipException: zip END header not found'

- id: java.package-missing
  kind: compile-error
  match: '(?:error:|\]) package (?P<package>[\w.]+) does not exist'
  subject: package
  title: javac can't find an imported package
  fixes:
    - id: androidx
      text: >-
        That source predates AndroidX: upgrade the library, or change the imports to `androidx`.
      when: {name: {package: 'android\.support.*'}}
      category: version
    - id: annotation-api
      text: >-
        Java 11 dropped `@Generated` and `@PostConstruct`: add
        `javax.annotation:javax.annotation-api:1.3.2` to the dependencies.
      when: {name: {package: 'javax\.annotation'}}
      category: patch
    - id: jakarta
      text: 'Jakarta EE 9 renamed these packages: write `jakarta` for `javax` in the imports.'
      when:
        name: {package: 'javax\.(?:servlet|persistence|validation|inject|enterprise|transaction|ws\.rs).*'}
        shows: '(?i)jakarta|spring.?boot\W+(?:v)?[34]\.|quarkus\W+3\.'
      category: patch
    - id: from-root
      text: >-
        Build the whole project from its root, so that generated code and other modules are built
        first.
      guess: true
  examples:
    - '[ERROR] /app/src/main/java/App.java:[3,24] package com.acme.kit does not exist'

- id: java.symbol-missing
  kind: compile-error
  match: '(?:error:|\]) cannot find symbol'
  near: 'symbol ?: +(?:class|method|variable|static) (?P<symbol>\w+)'
  subject: symbol
  title: javac can't find a name
  explain: "`{symbol}` isn't in the sources or on the class path, in these versions."
  fixes:
    - id: annotation-processing
      text: >-
        From JDK 23 on, javac runs no annotation processor unasked: list Lombok under
        `annotationProcessorPaths`, or build with `-Dmaven.compiler.proc=full`.
      when: {tool: maven, shows: '(?i)lombok'}
      action: quoted
    - id: compile-sdk
      text: '`{symbol}` is in a newer Android SDK: raise `compileSdk` in the module that fails.'
      when:
        name: {symbol: 'TIRAMISU|UPSIDE_DOWN_CAKE|VANILLA_ICE_CREAM|BAKLAVA|POST_NOTIFICATIONS|RECEIVER_(?:NOT_)?EXPORTED|BLUETOOTH_(?:CONNECT|SCAN)'}
      category: patch
    - id: generated
      text: >-
        Java 11 dropped `@Generated`: add `javax.annotation:javax.annotation-api:1.3.2` to the
        dependencies.
      when: {name: {symbol: Generated}}
      category: patch
    - id: build-config
      text: >-
        From Android Gradle plugin 8 on, it is generated only with `buildFeatures { buildConfig true
        }`, and in the package that `namespace` names.
      when: {name: {symbol: BuildConfig}, tool: gradle}
      step: []
      category: patch
  examples:
    - |
      App.java:9: error: cannot find symbol
      symbol:   method render(String)

- id: java.encoding
  kind: build-config
  match: 'error: unmappable character .*for encoding'
  title: javac reads UTF-8 sources in another encoding
  fixes:
    - id: utf-8
      text: >-
        Build with {'JAVA_TOOL_OPTIONS=-Dfile.encoding=UTF-8'|env}. The project can settle it with
        `project.build.sourceEncoding` (Maven) or `options.encoding` (Gradle).
      action: {env: {JAVA_TOOL_OPTIONS: '-Dfile.encoding=UTF-8'}}
  examples:
    - 'App.java:4: error: unmappable character (0xE2) for encoding US-ASCII'

- id: java.linkage
  kind: version-mismatch
  match:
    - 'java\.lang\.(?:NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError): \W?(?:[\w.$\[\]]+ )?(?P<name>\w[\w.]*)'
    - 'java\.lang\.(?:NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError): .?(?:[\w.$\[\]]+ )?(?P<symbol>\w[\w.]*)'
  unless: 'org\.gradle\.|com\.sun\.tools\.javac'
  subject: symbol
  title: Two libraries on the class path don't belong together
  explain: One was compiled against a version of the other that has `{name}`.
  fixes:
    - id: release-8
      text: >-
        The library was compiled on JDK 9 or later without `--release 8`: run it on Java 11 or
        later.
      when: {name: {name: 'java\.nio\.\w*Buffer\..*'}}
      category: version
      action: {tools: {java: '11'}}
    - id: guava
      text: >-
        Another dependency brings an older Guava: require the newest `com.google.guava:guava`
        directly.
      when: {name: {name: 'com\.google\.common\..*'}}
      category: version
    - id: align
      text: >-
        Align their versions, best through the framework's BOM, with its build plugin at the same
        version. Then rebuild after a clean.
      category: version
      guess: true
  check: '`mvn dependency:tree` or `./gradlew dependencies` shows which versions were chosen.'
  examples:
    - "Caused by: java.lang.NoSuchMethodError: 'void com.acme.kit.Parser.reset(boolean)'"
    - 'java.lang.NoSuchMethodError: com.acme.kit.Parser.reset(Z)V'
  counter_examples:
    - "java.lang.NoSuchMethodError: 'void org.gradle.api.Project.exec()'"

- id: java.native-library
  kind: load-error
  match: 'java\.lang\.UnsatisfiedLinkError'
  unless:
    - 'cannot open shared object|GLIBC|incompatible architecture'
    - 'dlopen failed'
  title: Java can't load a native library
  fixes:
    - id: library-path
      text: >-
        Add the folder that holds the library to `-Djava.library.path`. Many projects build it only
        in a separate step, or with a JNI option.
      when: {shows: 'in java\.library\.path'}
    - id: runtime
      text: >-
        A DLL that it needs is missing, most often the Visual C++ runtime: run `winget install
        Microsoft.VCRedist.2015+.x64`.
      when: {shows: 'Can.t find dependent libraries'}
      category: install
    - id: noexec
      text: >-
        The library is unpacked into a folder that is mounted `noexec`: point `-Djava.io.tmpdir` at
        another.
      when: {shows: 'failed to map segment'}
  examples:
    - 'java.lang.UnsatisfiedLinkError: no kitjni in java.library.path'
  counter_examples:
    - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libkit.so" not found'

- id: java.image-unresolved
  kind: compile-error
  match: 'Discovered unresolved (?:type|method|field) during parsing: (?P<symbol>[\w.]*\w)'
  subject: symbol
  title: native-image reached code that isn't on the class path
  explain: Reachable code refers to `{symbol}`, typically an optional dependency of a library.
  fixes:
    - id: add-dependency
      text: Add the dependency that provides it, in the version that the library expects.
      guess: true
  examples:
    - 'Error: com.oracle.graal.pointsto.constraints.UnresolvedElementException: Discovered unresolved type during parsing: com.acme.zip.Encoder. To diagnose the issue'

- id: java.image-initialization
  kind: compile-error
  match:
    - 'Class initialization of \S+ failed|Classes that should be initialized at run time got initialized during image building|(?:Detected (?:a|an)|No instances of|An object of type) .* in the image heap'
    - 'Class initialization of (?P<class>[\w.]+) failed'
  title: native-image initialized a class at build time that can't be
  fixes:
    - id: run-time
      text: Defer the class with `--initialize-at-run-time={class}`.
    - id: trace
      text: "`--trace-object-instantiation`, with the object's type, shows which class to defer."
      when: {shows: 'in the image heap'}
      guess: true
  examples:
    - 'Error: Class initialization of com.acme.kit.Native failed. Use the option --initialize-at-run-time=com.acme.kit.Native'

- id: java.image-version
  kind: version-mismatch
  match: 'Out of date version of GraalVM detected|Could not find target (?:method|field): |Substitution target for \S+ is not loaded'
  title: GraalVM or a library isn't the version that the framework expects
  fixes:
    - id: bom
      text: >-
        Use the GraalVM version, and the library versions from the BOM, that your framework's
        release names.
      category: version
      guess: true
  examples:
    - 'Error: Could not find target method: public static void com.acme.graal.Target_Kit.load()'

- id: java.image-toolchain
  kind: missing-dependency
  owner: environment
  match: 'Default native-compiler executable .\S+ not found|Cannot find the .native-image\S*. in the'
  title: native-image or its C compiler wasn't found
  fixes:
    - id: developer-prompt
      text: Install Visual Studio's C++ tools, and build from the "x64 Native Tools Command Prompt".
      when: {os: windows}
    - id: compiler
      text: "Install a C toolchain: {'cc'|install}."
      when: {shows: 'native-compiler executable', os: [linux, macos]}
      action: quoted
    - id: graalvm-home
      text: >-
        Point `GRAALVM_HOME` at a GraalVM. Before GraalVM for JDK 17, also run `gu install
        native-image`.
      when: {shows: 'Cannot find the .native-image'}
  examples:
    - "Error: Default native-compiler executable 'cl.exe' not found via environment variable PATH"

- id: java.image-memory
  kind: resources
  owner: environment
  match: 'Image (?:generation|build request) failed.* (?:exit status|Exit code:?) 137|The Native Image build process ran out of memory'
  title: native-image ran out of memory
  fixes:
    - id: memory
      text: >-
        Give the machine, or Docker's VM, 8 GB or more, and set the builder's heap to fit with
        `-J-Xmx6g`.
  examples:
    - 'Error: Image build request failed with exit status 137'

- id: java.injection
  kind: build-config
  match: '(?:Unsatisfied|Ambiguous) dependenc(?:y|ies) for type (?P<symbol>[\w.]+)'
  subject: symbol
  title: Dependency injection found no single bean for a type
  fixes:
    - id: index
      text: >-
        Make sure that exactly one bean provides `{symbol}`: it needs a scope annotation, and a
        module or JAR of its own needs a `beans.xml` or a Jandex index to be scanned.
      category: patch
      guess: true
  examples:
    - 'Caused by: jakarta.enterprise.inject.UnsatisfiedResolutionException: Unsatisfied dependency for type com.acme.Store and qualifiers [@Default]'

- id: java.compile-error
  role: generic
  kind: compile-error
  match: '\.java:\d+: error: |\[ERROR\] .*\.(?:java|kt|scala):\[?\d+|\[error\] \S+\.scala:\d+'
  examples:
    - 'App.java:5: error: incompatible types: String cannot be converted to int'

- id: java.class-missing
  role: generic
  kind: missing-dependency
  match:
    - '(?:NoClassDefFoundError|ClassNotFoundException): (?P<symbol>[\w./]+)'
    - 'Could not find or load main class (?P<symbol>[\w./]+)'
  subject: symbol
  examples:
    - 'Caused by: java.lang.ClassNotFoundException: com.acme.kit.Parser'
    - 'Error: Could not find or load main class com.acme.App'

- id: java.crash
  role: generic
  kind: tool-crash
  match: 'java\.lang\.(?:NullPointerException|StackOverflowError|ArrayIndexOutOfBoundsException|ClassCastException)|An exception has occurred in the compiler|A fatal error has been detected by the Java Runtime'
  examples:
    - 'Caused by: java.lang.NullPointerException: Cannot invoke "String.length()" because "name" is null'

- id: java.exception
  role: generic
  match: '(?:Caused by: |Exception in thread "[^"]+" )[\w.$]+(?:Exception|Error)\b'
  examples:
    - 'Caused by: java.lang.IllegalStateException: No schema was given'

- id: java.failed
  role: wrapper
  match: '(?:^|ERR! +|error +)at [\w.$/<>]+ ?\([\w. ]+(?::\d+)?\)|^\.\.\. \d+ more$|Could not create the Java Virtual Machine|A fatal exception has occurred\. Program will exit|Error occurred during initialization of VM|Image (?:generation|build request) failed|^\d+ errors?$'
  examples:
    - 'at com.acme.kit.Parser.parse(Parser.java:42)'
    - 'Error: Could not create the Java Virtual Machine.'
