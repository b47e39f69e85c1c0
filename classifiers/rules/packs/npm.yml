# npm, pnpm, Yarn and Corepack.

- id: npm.peer-conflict
  kind: dependency-resolution
  match: 'ERESOLVE (?:unable to resolve dependency tree|could not resolve)|ERR_PNPM_PEER_DEP_ISSUES|code EPEERINVALID'
  unless: '(?i)npm warn'
  title: Peer dependencies conflict
  explain: One package asks for a version of a peer that the project doesn't have.
  fixes:
    - id: legacy-peer-deps
      text: >-
        Add `--legacy-peer-deps` to the command, which installs as npm 6 did, without enforcing
        peers.
      when: {not_tool: pnpm}
      action: {flags: '--legacy-peer-deps'}
    - id: lax-peers
      text: Add `--no-strict-peer-dependencies` to the command.
      when: {shows: ERR_PNPM_PEER_DEP_ISSUES}
      action: quoted
    - id: matching-versions
      text: >-
        For a lasting fix, move the package that names the peer to a release that accepts your
        version of it.
      category: version
  examples:
    - 'npm ERR! ERESOLVE unable to resolve dependency tree'
    - 'npm error ERESOLVE could not resolve'
  counter_examples:
    - 'npm warn ERESOLVE could not resolve'

- id: npm.no-version
  kind: dependency-resolution
  match:
    - 'No matching version found for (?P<package>@?[\w./-]+)'
    - 'Couldn.t find any versions for ["“”](?P<package>@?[\w./-]+)'
    - 'No compatible version found: (?P<package>@?[\w./-]+)'
    - '(?P<package>@?[\w./-]+)@npm:\S+ No candidates found'
  subject: package
  title: No published version fits the requested range
  fixes:
    - id: missing-or
      text: >-
        The range lists alternatives without `||` between them, so nothing can match. Use another
        release of the package that asks for it, until that is corrected.
      when: {shows: 'No matching version found for \S+@[\^~]\d\S* [\^~]\d'}
      category: patch
    - id: mirror
      text: >-
        A mirror can lag behind. Install once from the public registry, by removing `registry` from
        `.npmrc`.
      when: {shows: '(?i)mirror|artifactory|nexus|verdaccio'}
      step: []
    - id: refresh
      text: For a release of the last few hours, retry with `--prefer-online`.
      when: {tool: npm}
      category: clean
      guess: true
    - id: correct-range
      text: Ask for a version that `npm view {package} versions` lists.
      category: version
      guess: true
  examples:
    - 'npm ERR! notarget No matching version found for left-trim@^9.1.0.'
    - 'error Couldn''t find any versions for "left-trim" that matches "^9.1.0"'
    - "npm ERR! notarget No compatible version found: left-trim@'>=9.1.0'"
    - '➤ YN0082: │ left-trim@npm:^9.1.0: No candidates found'

- id: npm.not-in-registry
  kind: dependency-resolution
  match:
    - '404 +.?(?P<package>@?\w[\w./-]*)@\S+ is not in (?:this|the npm) registry'
    - '(?:ERR!|error) 404 Not Found'
    - 'ERR_PNPM_FETCH_404|Couldn.t find package "(?P<package>@?[\w./-]+)'
    - 'An unexpected error occurred: "https?://\S+/(?P<package>[\w@%.-]+): Not found'
    - '(?P<package>@?[\w./-]+)@npm:\S+ Package not found'
  subject: package
  title: The registry doesn't have the package
  explain: >-
    It is misspelled, unpublished, or private. Registries answer 404 for private packages when you
    aren't logged in.
  fixes:
    - id: event-stream
      text: >-
        That release held malware, and was removed. Delete the lock file and `node_modules`, and
        install again.
      when: {shows: 'event-stream[@-]3\.3\.6|flatmap-stream'}
      category: version
    - id: private-scope
      text: For a private scope, set its registry and token in `.npmrc`.
      guess: true
    - id: workspace-manager
      text: >-
        A repository's own packages are linked, not downloaded: install from its top folder, with
        the package manager that its lock file belongs to.
      when: {shows: 'pnpm-workspace|"workspaces"|lerna\.json|\bmonorepo\b'}
      step: []
  examples:
    - "npm ERR! 404  '@acme/left-trim@^1.0.0' is not in this registry."
    - 'npm ERR! 404 Not Found - GET https://registry.example/left-trim - Not found'
    - 'error Couldn''t find package "left-trim" on the "npm" registry.'
    - 'error An unexpected error occurred: "https://registry.example/left-trim: Not found".'
    - '➤ YN0035: │ left-trim@npm:^1.0.0: Package not found'

- id: npm.engine
  kind: version-mismatch
  match:
    - 'The engine ["“”]node["“”] is incompatible with this module\. Expected version ["“”](?P<range>(?:>= ?(?P<needed>\d+))?[^"”]*)'
    - '(?:ERR!|error) (?:engine|notsup) (?:Unsupported engine|Not compatible with your version of node)|ERR_PNPM_UNSUPPORTED_ENGINE'
    - 'requires (?:at least |a minimum )?Node(?:\.js)? (?:version )?(?:of )?(?:>= ?)?v?(?P<needed>\d+(?:\.\d+)*)|Node\.js version ["“”]?>= ?v?[\d.]+["“”]? is required|is known not to run on Node\.js'
  unless: '(?i)\bwarn'
  title: A package doesn't support this Node.js version
  explain: It needs Node.js `{range}`.
  fixes:
    - id: newer-node
      text: >-
        Switch to Node.js {needed} or later, for example with `nvm install {needed|major}`, and
        install again.
      when: {name: {needed: '.+'}}
      category: version
      step: []
      action: {tools: {node: '{needed}'}}
    - id: supported-node
      text: >-
        Switch to a Node.js version in the range that the message gives, for example with nvm, and
        install again.
      when:
        shows: 'Expected version:? ["“”]?[\^~<\d]|ERR_PNPM_UNSUPPORTED_ENGINE|Required: |is known not to run|Node\.js version \S+ is required'
      category: version
      step: []
    - id: ignore-engines
      text: To try this Node.js regardless, run `yarn install --ignore-engines`.
      when: {shows: 'The engine .node. is incompatible'}
      action: {flags: --ignore-engines}
  examples:
    - 'error left-trim@7.3.2: The engine "node" is incompatible with this module. Expected version ">=18". Got "16.20.0"'
    - 'ERR_PNPM_UNSUPPORTED_ENGINE  Unsupported environment (bad pnpm and/or Node.js version)'
    - 'ERROR: This version of pnpm requires at least Node.js v18.12'
  counter_examples:
    - 'npm WARN left-trim requires Node.js 18'

- id: npm.engine-minimum
  kind: version-mismatch
  match: '(?:ERR!|error) (?:engine|notsup) (?:Unsupported engine|Not compatible with your version of node|Required: )'
  near: 'Required: \{"node":"(?P<range>>= ?(?P<needed>\d+)[^"]*)'
  title: A package needs a newer Node.js
  explain: It needs Node.js `{range}`.
  fixes:
    - id: newer-node
      text: >-
        Switch to Node.js {needed} or later, for example with `nvm install {needed}`, and install
        again.
      category: version
      action: {tools: {node: '{needed}'}}
  needs: {tool: node, at_least: "{needed}"}
  examples:
    - |
      npm error engine Not compatible with your version of node/npm: shop@1.0.0
      npm error notsup Required: {"node":">=20"}

- id: npm.platform
  kind: platform
  match:
    - '(?:ERR!|error) notsup Unsupported platform for (?P<package>@?[\w./-]+)'
    - 'error (?P<package>@?[\w./-]+)@\S+ The (?:platform|CPU architecture) "\w+" is incompatible'
  subject: package
  title: A package for another platform is required outright
  fixes:
    - id: optional
      text: Where `package.json` lists `{package}`, move it to `optionalDependencies`.
      category: patch
    - id: lock-again
      text: >-
        Delete `node_modules` and the lock file, which can lose a package's "optional" mark, and
        install again.
      category: clean
    - id: force
      text: "Install with `--force`: `fsevents` isn't used on other systems."
      when: {tool: npm, name: {package: fsevents}}
      action: quoted
  examples:
    - 'npm ERR! notsup Unsupported platform for fsevents@2.3.2: wanted {"os":"darwin"} (current: {"os":"linux"})'
    - 'error fsevents@2.3.2: The platform "linux" is incompatible with this module.'

- id: npm.no-package-json
  kind: build-config
  match: 'ENOENT: no such file or directory, open .*package\.json|Couldn.t find a package\.json file|ERR_PNPM_NO_(?:PKG_MANIFEST|IMPORTER_MANIFEST_FOUND)'
  unless: '(?i)npm warn|node_modules'
  title: There is no `package.json` in this folder
  fixes:
    - id: copy-into-image
      text: Set `WORKDIR`, and `COPY` `package.json` there before the install step.
      when: {shows: 'RUN (?:npm|yarn|pnpm)'}
    - id: project-folder
      text: >-
        Change to the folder that holds the project's `package.json`, which may be a subfolder of
        the clone.
  examples:
    - "npm ERR! enoent ENOENT: no such file or directory, open '/home/dev/package.json'"
  counter_examples:
    - "npm WARN saveError ENOENT: no such file or directory, open '/home/dev/package.json'"

- id: npm.invalid-json
  kind: build-config
  match: 'code EJSONPARSE|JSON\.parse (?:Failed to parse|Unexpected|Invalid package\.json)'
  title: "`package.json` isn't valid JSON"
  fixes:
    - id: correct-json
      text: >-
        Correct it at the position that the error gives: look for a trailing comma, a comment or
        merge markers.
      category: patch
  examples:
    - 'npm ERR! code EJSONPARSE'

- id: npm.invalid-range
  kind: build-config
  match: 'Invalid (?:tag|package) name "[^"]*"(?::| of package)'
  title: A dependency's name or version range is malformed
  fixes:
    - id: legacy-peer-deps
      text: The range is usually a dependency's peer range, which `--legacy-peer-deps` skips.
      when: {shows: 'Invalid tag name "[\^~<>=]'}
      action: {flags: '--legacy-peer-deps'}
    - id: correct-text
      text: Correct the quoted text in the command, `package.json` or the lock file.
      category: patch
      guess: true
  examples:
    - 'npm ERR! Invalid tag name ">=^1.0.0": Tags may not have any characters that encodeURIComponent encodes.'

- id: npm.missing-script
  kind: build-config
  match:
    - '(?:ERR!|error|ERR_PNPM_NO_SCRIPT) +[Mm]issing script: ["“”]?(?P<script>[\w:.-]+)'
    - 'error Command ["“”](?P<script>[\w:.-]+)["“”] not found'
  subject: script
  title: '`package.json` has no such script'
  fixes:
    - id: list-scripts
      text: >-
        `npm run` lists this folder's scripts. `{script}` may belong to a subfolder's
        `package.json`, or to another version of the project.
      guess: true
      step: []
  examples:
    - 'npm ERR! Missing script: "build"'
    - 'error Command "build" not found.'

- id: npm.permission
  kind: filesystem
  match:
    - 'EACCES: permission denied|Missing write access to|Your cache folder contains root-owned files'
    - 'EPERM: operation not permitted, (?:mkdir|open)'
  unless: '(?i)npm warn'
  title: A folder can't be written to
  fixes:
    - id: user-prefix
      text: >-
        Give global packages a folder of your own: run `npm config set prefix ~/.local`, put
        `~/.local/bin` on the `PATH`, and install without `sudo`.
      when: {shows: '(?:denied|access to).*/usr/(?:local/)?(?:lib/node_modules|bin)'}
    - id: take-back-cache
      text: 'An earlier `sudo` left the cache to root: run `sudo chown -R "$USER" ~/.npm`.'
      when: {shows: 'root-owned files|denied.*/\.npm/'}
    - id: unsafe-perm
      text: >-
        Run as root, npm 6 and older drop their rights for install scripts. Install without `sudo`,
        or add `--unsafe-perm`.
      when: {shows: 'sudo npm|denied.*/root/'}
    - id: copy-as-user
      text: >-
        Give the image's user the folder: use `COPY --chown=node:node`, and `chown` the `WORKDIR`
        before `USER`.
      when: {tool: docker}
    - id: own-folder
      text: 'Work in a folder under your user profile: only administrators may write to that one.'
      when: {shows: 'EPERM.*[A-Z]:\\(?:Program Files|W(?:indows|INDOWS))'}
    - id: take-back-folder
      text: >-
        A folder in your home belongs to another user, usually after an earlier `sudo`. Take it
        back, by giving its path to `sudo chown -R "$USER"`.
      when: {shows: 'EACCES: permission denied, \w+ ./(?:home|Users)/', not_tool: docker}
      step: chown
  examples:
    - "npm ERR! Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/left-trim'"
    - 'npm ERR! Error: EPERM: operation not permitted, mkdir ''C:\Program Files\nodejs\node_modules\.staging'''
  counter_examples:
    - 'npm WARN checkPermissions Missing write access to /usr/local/lib/node_modules'

- id: npm.leftover-files
  kind: filesystem
  owner: environment
  match: 'ENOTEMPTY: directory not empty, (?:rename|rmdir)|EEXIST: file already exists, symlink|(?:ERR!|error) (?:File exists: |EEXIST: file already exists)'
  title: Files from an earlier install are in the way
  fixes:
    - id: delete-path
      text: >-
        Delete the path that the error names (in a project, all of `node_modules`), and install
        again.
      category: clean
  examples:
    - "npm ERR! ENOTEMPTY: directory not empty, rename '/app/node_modules/kit' -> '/app/node_modules/.kit-Ab12'"

- id: npm.workspace-protocol
  kind: build-config
  match: 'Unsupported URL Type ["“”](?:workspace|catalog|link|patch|portal):'
  title: A dependency uses a protocol that npm doesn't know
  fixes:
    - id: own-manager
      text: >-
        In a checkout, install with pnpm if it has a `pnpm-lock.yaml`, or with Yarn if it has a
        `yarn.lock`.
      step: []
    - id: other-release
      text: >-
        A published package with such a range was released wrongly: install the version before it.
      when: {shows: 'npx \S|npm i(?:nstall)? (?:-\S+ )*[@a-z]'}
      category: version
  examples:
    - 'npm ERR! Unsupported URL Type "workspace:": workspace:*'

- id: npm.too-old
  kind: version-mismatch
  owner: environment
  match: 'Unsupported URL Type:? ["“”]?(?:npm|github):'
  title: This npm is too old for a dependency's address
  fixes:
    - id: newer-npm
      text: Update npm, or Node.js along with it. Aliases (`npm:`) need npm 6.9.
      category: version
  examples:
    - 'npm ERR! Unsupported URL Type "npm:": npm:left-trim@^4.2.0'

- id: npm.internal-error
  kind: tool-crash
  match: 'cb\(\) never called|Exit handler never called|(?:ERR!|error) (?:Cannot read propert(?:y|ies) |Maximum call stack size exceeded|Invalid Version:|typeerror Error: )|Unexpected end of JSON input while parsing near'
  title: npm stopped with an internal error
  fixes:
    - id: pnpm-folder
      text: >-
        npm trips over a `node_modules` that pnpm made. Install with pnpm, or delete that folder
        first.
      when: {shows: 'reading .matches.|property .matches.'}
      category: clean
    - id: lock-again
      text: Delete both `node_modules` and `package-lock.json`, and install again.
      when: {shows: 'Invalid Version:|reading .(?:edgesOut|package|resolve).'}
      category: clean
    - id: clean-cache
      text: Delete `node_modules`, run `npm cache clean --force`, and install again.
      when: {shows: 'never called|Unexpected end of JSON|Maximum call stack|pickAlgorithm'}
      category: clean
    - id: node-22-5
      text: 'Node.js 22.5.0 has a bug that causes this: use 22.5.1 or later.'
      when: {shows: 'v?22\.5\.0\b'}
      category: version
      action: {tools: {node: '22'}}
    - id: reinstall
      text: Delete `node_modules`, update npm, and install again.
      category: clean
      guess: true
  examples:
    - "npm ERR! Cannot read properties of null (reading 'matches')"

- id: npm.no-executable
  kind: missing-dependency
  match: 'could not determine executable to run'
  title: '`npx` found no command to run'
  explain: The package isn't installed here, or this version of it has no command.
  fixes:
    - id: tailwind-3
      text: >-
        Tailwind CSS 4 has no `init` command. To follow these instructions, run `npm install -D
        tailwindcss@3`.
      when: {shows: 'tailwindcss init'}
      category: version
      action: quoted
    - id: husky-hooks
      text: >-
        Git hooks of an older Husky call a command that is gone: delete Husky's files from
        `.git/hooks`, and install again.
      when: {shows: husky}
      category: clean
    - id: install-first
      text: Run `npm install` in the project's folder first.
      guess: true
      step: []
      action: {setup: 'npm install'}
  examples:
    - 'npm error could not determine executable to run'

- id: npm.override-conflict
  kind: dependency-resolution
  match: 'Override for \S+ conflicts with direct dependency'
  title: An override contradicts a direct dependency
  fixes:
    - id: same-range
      text: >-
        Give both the same range, or write the override as `"$NAME"`, which refers to the
        dependency's.
      category: patch
  examples:
    - 'npm error Override for left-trim@^2.0.0 conflicts with direct dependency'

- id: npm.patch-failed
  kind: build-config
  match: 'Failed to apply patch for package|ERR_PNPM_PATCH_FAILED'
  title: A patch doesn't fit the installed version of a package
  fixes:
    - id: reinstall
      text: >-
        Delete `node_modules`, which may hold an earlier version of the patch, and install again
        from the lock file.
      category: clean
    - id: patched-version
      text: Pin the package to the version in the patch file's name.
      when: {shows: 'Patch was made for version'}
      category: version
  examples:
    - '**ERROR** Failed to apply patch for package left-trim at path'

- id: npm.spawn-failed
  role: generic
  kind: missing-dependency
  match: 'npm (?:ERR!|error) spawn ENOENT'
  examples:
    - 'npm ERR! spawn ENOENT'

- id: npm.no-git
  kind: missing-dependency
  owner: environment
  match: '(?:ERR!|error) (?:syscall spawn git$|enoent spawn git ENOENT|not found: git)|Couldn.t find the binary git'
  title: A dependency comes from git, which isn't installed
  fixes:
    - id: install
      text: "Install it, and open a new terminal: {'git'|install}."
      action: {packages: git}
  examples:
    - 'npm ERR! syscall spawn git'

- id: npm.nvm-windows
  kind: version-mismatch
  owner: environment
  match: 'npm ERR! Unexpected token .\..$'
  title: npm fails under an old nvm for Windows
  fixes:
    - id: newer-nvm
      text: >-
        Upgrade nvm-windows to 1.1.9 or later, then uninstall that Node.js version and install it
        again.
      category: version
  examples:
    - "npm ERR! Unexpected token '.'"

- id: npm.shell-missing
  kind: build-config
  owner: environment
  match: 'spawn \S*(?:cmd|bash|powershell)(?:\.exe)?(?:;.*)? ENOENT'
  near: 'npm (?:ERR!|error)'
  title: npm can't start the shell that runs scripts
  fixes:
    - id: comspec
      text: >-
        Set the variable `ComSpec` to `C:\Windows\System32\cmd.exe` and nothing else, and check that
        `System32` is on the `PATH`.
      when: {os: windows}
    - id: script-shell
      text: Run `npm config delete script-shell`, or point that setting at a shell that exists.
      when: {shows: 'script-shell|spawn \S*(?:bash|powershell)'}
  examples:
    - 'npm ERR! spawn C:\Windows\system32\cmd.exe;C:\tools\kit.exe ENOENT'

- id: npm.local-tool-missing
  kind: missing-dependency
  match: "(?P<command>webpack(?:-dev-server|-cli)?|vite|tsc|react-scripts|vue-cli-service|ng|next|nuxt|rollup|babel|gulp|grunt|husky|rimraf|cross-env|ts-node|tsx|patch-package|nest|turbo|lerna|jest|eslint)(?:: (?:command )?not found|' is not recognized as an internal or external)"
  subject: command
  title: A tool from the project's dependencies isn't installed
  explain: Scripts find `{command}` in `node_modules/.bin`.
  fixes:
    - id: development-dependencies
      text: >-
        A production install leaves out `devDependencies`, where `{command}` belongs. Install those
        for the build, with npm by `--include=dev`.
      when: {shows: 'NODE_ENV\W+production|--production|--omit[= ]dev|--only=prod|--prod\b'}
      action: quoted
    - id: skip-prepare
      text: >-
        Only the project's `prepare` script needs it: run `npm pkg delete scripts.prepare` before
        installing.
      when: {name: {command: husky}}
      action: {setup: npm pkg delete scripts.prepare, workaround: true}
    - id: install-first
      text: Run `npm install` in the folder of that `package.json` first.
      when: {not_tool: [yarn, pnpm]}
      step: ['npm install', 'npm i', 'npm ci']
      action: {setup: 'npm install'}
    - id: install-first
      text: >-
        Install the dependencies first, with `yarn install` or `pnpm install` as the project's lock
        file says.
      when: {tool: [yarn, pnpm]}
      step: ['yarn install', 'pnpm install', 'pnpm i']
    - id: npx
      text: Start it as `npx {command}`, since your shell doesn't look in `node_modules/.bin`.
      when: {shows: '^(?:-?bash|zsh): '}
  examples:
    - 'sh: 1: vite: not found'
    - 'sh: react-scripts: command not found'

- id: npm.code
  role: generic
  match: 'npm (?:ERR!|error) code E[A-Z_]+$|ERR_PNPM_[A-Z_]+|error An unexpected error occurred:'
  unless: 'ELIFECYCLE|RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL'
  examples:
    - 'npm ERR! code EINVALIDTAGNAME'
  counter_examples:
    - 'npm ERR! code ELIFECYCLE'

- id: npm.resolution-detail
  role: generic
  kind: dependency-resolution
  match: '(?:ERR!|error) (?:code (?:ERESOLVE|ETARGET|E404)|Could not resolve dependency:|Conflicting peer dependency:|peer \S+@.* from )'
  examples:
    - 'npm ERR! Could not resolve dependency:'

- id: npm.script-failed
  role: wrapper
  match:
    - 'ELIFECYCLE|npm (?:ERR!|error) (?:code \d+|errno |Exit status|Failed at the|command (?:failed|sh -c|C:|")|path |syscall |cwd |argv |node +-?v|npm +-?v|not ok|System |(?:Linux|Darwin|Windows_NT) \d|Lifecycle script|workspace |location |file sh|\S+@\S+ [\w:-]+: `)'
    - 'A complete log of this run can be found|This is (?:probably not|most likely) a problem with|There is likely additional logging output|Please include the following file with any support|Tell the author that this fails|Make sure you have the latest version of node|npm (?:ERR!|error)(?: +\S+debug(?:-\d)?\.log| +at .*)?$'
    - 'error Command failed(?: with (?:exit code|signal)|\.)|node_modules\S+ Command failed\.|error Found incompatible module|couldn.t be built successfully \(exit code|Failed with errors in|ERR_PNPM_RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL|ERROR: "[\w:-]+" exited with \d'
    - 'npm (?:ERR!|error) (?:not with npm itself|You can get (?:information on how|their info)|Or if that isn.t available|If you (?:do, this is most likely|need help, you may report)|Additional logging details|including the npm and node versions|(?:\w+ )?In most cases|(?:403 )?a package version that|(?:\w+ )?This is (?:related to npm|a problem related to)|Fix the upstream dependency conflict|For a full report see|Run "npm help)'
  examples:
    - 'npm ERR! code ELIFECYCLE'
    - 'npm error command failed'
    - 'error Command failed with exit code 1.'
    - 'npm ERR! A complete log of this run can be found in:'
    - 'npm ERR! not with npm itself.'

- id: npm.warning
  role: decoy
  match: 'npm (?:WARN|warn|notice) |is an optional dependency and failed compatibility check|warning .* has (?:unmet|incorrect) peer dependency|This module is OPTIONAL, you can safely ignore|\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)|WARN\s+deprecated'
  examples:
    - 'npm WARN deprecated left-trim@1.0.0: use String.prototype.trimStart()'
