# Maven.

- id: maven.artifact-missing
  kind: dependency-resolution
  match:
    - 'Could not find artifact (?P<package>[\w.-]+:[\w.-]+)'
    - 'Failure to find (?P<package>[\w.-]+:[\w.-]+)'
    - '(?P<package>[\w.-]+:[\w.-]+):\S+ was not found in \S+ during a previous attempt'
    - 'The following artifacts could not be resolved: (?P<package>[\w.-]+:[\w.-]+)'
    - '(?:Could not|Failed to) resolve artifact (?P<package>[\w.-]+:[\w.-]+)'
  unless:
    - 'Could not transfer|failed to transfer|Blocked mirror'
    - ':exe:osx-aarch_64'
  subject: package
  title: None of Maven's repositories has an artifact
  explain: Maven looked for `{package}`.
  fixes:
    - id: install-first
      text: >-
        A snapshot isn't published: build it first, with `mvn install -DskipTests` in the root of
        its project. With `-pl`, add `-am`.
      when: {shows: '-SNAPSHOT'}
    - id: tools-jar
      text: '`tools.jar` exists only in JDK 8 and older: point `JAVA_HOME` at JDK 8.'
      when: {name: {package: '(?:com\.sun:tools|jdk\.tools:jdk\.tools)'}}
      category: version
      action: {tools: {java: '8'}}
    - id: update
      text: Run with `-U`, since Maven remembers failed look-ups.
      when: {shows: 'was cached in the local repository'}
      guess: true
      action: {flags: '-U'}
  examples:
    - '[ERROR] Failed to execute goal on project app: Could not resolve dependencies for project com.acme:app:jar:1.0: Could not find artifact com.acme:core:jar:1.0-SNAPSHOT -> [Help 1]'
    - '[ERROR] Failure to find com.acme:kit:jar:1.0 in https://maven.example/maven2 was cached in the local repository'
    - '[ERROR] com.acme:kit:jar:1.0 was not found in https://maven.example/maven2 during a previous attempt.'
    - '[ERROR] The following artifacts could not be resolved: com.acme:kit:jar:1.0 (absent)'
    - 'Caused by: Failed to resolve artifact com.acme:kit:jar:1.0'
  counter_examples:
    - 'The following artifacts could not be resolved: com.acme:kit:jar:1.0: Could not transfer artifact com.acme:kit:jar:1.0'

- id: maven.no-arm-mac-binary
  kind: platform
  match: '(?P<package>[\w.-]+:[\w.-]+):exe:osx-aarch_64'
  unless: 'Download'
  subject: package
  title: This release of a tool has no binary for Apple silicon
  fixes:
    - id: rosetta
      text: 'Run the Intel binary under Rosetta: build with `-Dos.detected.classifier=osx-x86_64`.'
    - id: upgrade
      text: Upgrade `{package}`; `protoc` has one from 3.17.3 on.
      category: version
  examples:
    - '[ERROR] 1) com.acme:kitc:exe:osx-aarch_64:3.7.1'
  counter_examples:
    - 'Downloading com.acme:kitc:exe:osx-aarch_64:3.7.1'

- id: maven.transfer
  kind: network
  match: 'Could not transfer (?:artifact|metadata) |Failure to transfer |failed to transfer from \S+ during a previous attempt'
  unless: 'PKIX|status code:? (?:40[137]|501)|Return code is: 501|Blocked mirror|http-blocker|(?i:proxy authentication)|\[WARNING\]'
  title: Maven couldn't download an artifact
  fixes:
    - id: update
      text: 'Maven remembers the failed download: run with `-U`.'
      when: {shows: 'was cached in the local repository|during a previous attempt'}
      action: {flags: '-U'}
    - id: proxy
      text: >-
        Behind a proxy, put it under `<proxies>` in `~/.m2/settings.xml`: Maven ignores
        `HTTPS_PROXY`.
      guess: true
  examples:
    - '[ERROR] Plugin com.acme:kit-plugin:2.8 or one of its dependencies could not be resolved: Could not transfer artifact com.acme:kit-plugin:pom:2.8 from/to central (https://maven.example/maven2): transfer failed'
  counter_examples:
    - '[WARNING] Could not transfer metadata com.acme:kit/maven-metadata.xml from/to central'

- id: maven.parent-pom
  kind: dependency-resolution
  match: 'Non-resolvable (?:parent|import) POM'
  unless: 'Could not transfer|failed to transfer|Failure to transfer'
  title: Maven can't find a parent POM or BOM
  fixes:
    - id: install-parent
      text: >-
        The parent isn't published, or isn't beside this module: run `mvn install -N` in the
        parent's folder first, or build from the repository's root.
      when: {shows: '-SNAPSHOT|points at wrong local POM'}
    - id: update
      text: Run with `-U`, since Maven remembers failed look-ups.
      guess: true
      action: quoted
  examples:
    - "[FATAL] Non-resolvable parent POM for com.acme:app:1.0: and 'parent.relativePath' points at wrong local POM"
  counter_examples:
    - 'Non-resolvable parent POM for com.acme:app:1.0: Could not transfer artifact com.acme:parent:pom:1.0'

- id: maven.offline
  kind: dependency-resolution
  owner: environment
  match: 'in offline mode and the artifact \S+ has not been downloaded|No cached version (?:of \S+ )?available for offline mode'
  title: An artifact isn't available offline
  fixes:
    - id: online
      text: Build once with the network, without `-o` or `--offline`, to fill the local cache.
      step: []
      action: {drop: [-o, --offline]}
  examples:
    - '[ERROR] Cannot access central (https://maven.example/maven2) in offline mode and the artifact com.acme:kit:jar:1.0 has not been downloaded from it before.'

- id: maven.too-old
  kind: version-mismatch
  owner: environment
  match:
    - 'requires Maven version (?P<needed>[\d.]*\d)'
    - 'Detected Maven Version:? \(?(?P<found>[\d.]*\d)\)? +is not'
  title: The build needs another Maven version
  explain: It needs Maven {needed} or later.
  fixes:
    - id: newer-maven
      text: >-
        Build with the project's `./mvnw`, or install a current Maven; those of distributions and
        IDEs are often older.
      category: version
  needs: {tool: maven, at_least: "{needed}"}
  examples:
    - '[ERROR] The plugin com.acme:kit-plugin:3.4.0 requires Maven version 3.6.3 -> [Help 1]'
    - 'Detected Maven Version: 3.6.3 is not in the allowed range [3.8.6,).'

- id: maven.jdk-enforced
  kind: version-mismatch
  owner: environment
  match:
    - 'Detected JDK (?i:version):? (?P<found>[\d.]*\d).* is not in the allowed range'
    - 'Cannot find matching toolchain definitions|No toolchain found for type jdk'
  title: The project requires another JDK
  fixes:
    - id: java-home
      text: >-
        Point `JAVA_HOME` at a JDK in the range that the error gives: Maven goes by it, not by the
        `java` on the `PATH`.
      when: {shows: 'not in the allowed range'}
      category: version
    - id: toolchains
      text: >-
        Install that JDK, and list it in `~/.m2/toolchains.xml`: `JAVA_HOME` doesn't count here.
      when: {shows: '(?i)toolchain'}
  check: '`mvn -v` shows which JDK Maven runs on.'
  examples:
    - 'Detected JDK Version: 11.0.20 is not in the allowed range [17,).'
    - '[ERROR] Cannot find matching toolchain definitions for the following toolchain types:'

- id: maven.no-pom
  kind: build-config
  match: 'there is no POM in this directory|Child module \S+ of \S+ does not exist'
  title: A `pom.xml` is missing
  fixes:
    - id: submodules
      text: >-
        The module's folder is empty or missing: run `git submodule update --init --recursive`. In a
        Dockerfile, copy every module's `pom.xml`.
      when: {shows: 'Child module'}
      action: {submodules: true}
    - id: quote
      text: In PowerShell, quote each `-D` argument, as in `"-Dgroup.id=x"`.
      when: {os: windows, shows: ' -D\w'}
      step: []
    - id: folder
      text: Run Maven in the folder that holds `pom.xml`.
      when: {shows: 'no POM in this directory'}
  examples:
    - '[ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/home/dev).'

- id: maven.unknown-goal
  kind: build-config
  match: 'No plugin found for prefix .|Unknown lifecycle phase "|Could not find goal .\S+ in plugin|No goals have been specified for this build'
  title: Maven doesn't know the goal
  fixes:
    - id: quote
      text: >-
        PowerShell splits a `-D` argument at its dots: put each in quotes, as in
        `"-Dmaven.test.skip=true"`.
      when: {shows: 'Unknown lifecycle phase "\.'}
      step: []
    - id: maven-config
      text: >-
        Maven's image sets `MAVEN_CONFIG`, which `mvnw` takes for arguments: run `unset
        MAVEN_CONFIG` first.
      when: {shows: 'Unknown lifecycle phase "/\S*\.m2"'}
      action: quoted
    - id: module
      text: Run it in the folder of the module whose POM declares the plugin.
      when: {shows: 'No plugin found for prefix'}
  examples:
    - "[ERROR] No plugin found for prefix 'kit' in the current project and in the plugin groups"

- id: maven.invalid-pom
  kind: build-config
  match: '.dependencies\.dependency\.version. for \S+ (?:is missing|must be a valid version)|Non-parseable POM|Malformed POM|Unrecognised tag:'
  unless: '\[WARNING\]'
  title: A POM is invalid
  fixes:
    - id: mysql
      text: 'The driver was renamed: depend on `com.mysql:mysql-connector-j`.'
      when: {shows: 'mysql:mysql-connector-java'}
      category: patch
    - id: version
      text: >-
        No imported BOM or parent manages that artifact any more: give it a `<version>`, or use its
        new name.
      when: {shows: 'is missing'}
      category: patch
      guess: true
  examples:
    - "[ERROR] 'dependencies.dependency.version' for com.acme:kit:jar is missing. @ line 21, column 17"
  counter_examples:
    - "[WARNING] 'dependencies.dependency.version' for com.acme:kit:jar is missing."

- id: maven.style-check
  kind: build-config
  match: 'The following files had format violations|You have \d+ Checkstyle violations?|Too many (?:files with )?unapproved licenses?|Some files do not have the expected license header|has not been previously formatted'
  title: A style or licence check stopped the build
  fixes:
    - id: line-endings
      text: >-
        On an untouched checkout, git has converted the line endings: run `git config --global
        core.autocrlf false`, and clone again.
      when: {os: windows}
    - id: spotless
      text: Run `mvn spotless:apply`, or skip the check with `-Dspotless.check.skip=true`.
      when: {shows: '(?i)spotless', tool: maven}
      action: {flags: -Dspotless.check.skip=true}
    - id: spotless
      text: Run `./gradlew spotlessApply`.
      when: {shows: '(?i)spotless', tool: gradle}
      action: {setup: './gradlew spotlessApply'}
    - id: skip
      text: To build regardless, pass `-Dcheckstyle.skip`.
      when: {shows: 'Checkstyle violation', tool: maven}
      action: quoted
    - id: skip
      text: 'Files of your own in the checkout count too: remove them, or pass `-Drat.skip=true`.'
      when: {shows: 'unapproved licen'}
      action: quoted
  examples:
    - '[ERROR] Failed to execute goal com.diffplug.spotless:spotless-maven-plugin:2.43.0:check (default) on project app: The following files had format violations:'

- id: maven.javadoc
  kind: build-config
  match: 'MavenReportException: Error while (?:creating archive|generating Javadoc)|Execution attach-javadocs of goal \S+ failed'
  unless: 'JAVA_HOME'
  title: Generating the Javadoc failed
  fixes:
    - id: skip
      text: If you need only the JAR, build with `-Dmaven.javadoc.skip=true`.
      action: {flags: '-Dmaven.javadoc.skip=true'}
    - id: no-doclint
      text: Pass `-Ddoclint=none`, so that faults in comments stop nothing.
      action: quoted
  examples:
    - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-javadoc-plugin:2.10.2:jar (attach-javadocs) on project app: MavenReportException: Error while creating archive:'
  counter_examples:
    - 'MavenReportException: Error while generating Javadoc: Unable to find javadoc command: The environment variable JAVA_HOME is not correctly set.'

- id: maven.plugin-incompatible
  kind: version-mismatch
  match: 'An API incompatibility was encountered while executing (?P<package>[\w.-]+:[\w.-]+)|Cannot access defaults field of Properties'
  subject: package
  title: A plugin doesn't work with this JDK or Maven
  fixes:
    - id: war-plugin
      text: >-
        Maven's default `maven-war-plugin` fails on JDK 16 and later: set its version to 3.4.0 in
        the POM.
      when: {shows: 'maven-war-plugin|Cannot access defaults field'}
      category: version
    - id: newer-plugin
      text: >-
        Set a current version of `{package}` in the POM, or build with the older JDK that the
        project was written for.
      category: version
  examples:
    - '[ERROR] Execution default-war of goal com.acme:kit-plugin:2.2:war failed: An API incompatibility was encountered while executing com.acme:kit-plugin:2.2:war: java.lang.ExceptionInInitializerError: null'

- id: maven.unresolved
  role: generic
  kind: dependency-resolution
  match:
    - 'Could not resolve dependencies for project|or one of its dependencies could not be resolved|Failed to read artifact descriptor for|Dependency convergence error'
    - 'unresolved dependency: \S+#'
  examples:
    - '[ERROR] Failed to execute goal on project app: Could not resolve dependencies for project com.acme:app:jar:1.0'
    - '[warn] unresolved dependency: com.acme#kit_2.12;1.0: not found'

- id: maven.goal-error
  role: generic
  match: 'Failed to execute goal \S+ .*on project [\w.-]+: \S|Build step \S+ threw an exception'
  examples:
    - '[ERROR] Failed to execute goal com.acme:kit-plugin:1.0:generate (default) on project app: The schema has no root -> [Help 1]'

- id: maven.failed
  role: wrapper
  match:
    - 'BUILD FAILURE|COMPILATION ERROR|on project [\w.-]+: (?:Compilation failure:?(?: Compilation failure:)?$|Command execution failed|Failed to run task)|\.\.\. FAILURE \[|\[ERROR\](?: -> \[Help \d\]| \[Help \d\] .*| +mvn <\w+> -rf .*|\s+at \S+\(.*)?$|Build failure: Build failed due to errors'
    - 'To see the full stack trace of the errors|Re-run Maven using the -X switch|For more information about the errors and possible solutions|After correcting the problems, you can resume|Some problems were encountered while processing the POMs|The build could not read \d+ project'
  examples:
    - '[INFO] BUILD FAILURE'
    - '[ERROR] Re-run Maven using the -X switch to enable full debug logging.'

- id: maven.warning
  role: decoy
  match: '\[WARNING\] (?:The POM for \S+ is (?:missing|invalid)|Using platform encoding|File encoding has not been set)|Download(?:ing|ed)(?: from [\w.-]+)?: http\S*(?:error|fail)|SLF4J: Failed to load class|WARNING: (?:An illegal reflective access|Illegal reflective access|All illegal access)'
  examples:
    - '[WARNING] The POM for com.acme:kit:jar:1.0 is missing, no dependency information available'
