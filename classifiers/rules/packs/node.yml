# Node.js: versions, and addons and modules that don't load.

- id: node.abi
  kind: load-error
  match: 'was compiled against a different Node\.js version|NODE_MODULE_VERSION \d+\. This version of Node\.js requires|Module version mismatch\. Expected|Module did not self-register|Error: The module .*\.node.$'
  near: 'NODE_MODULE_VERSION (?P<found>\d+)\. This version|Module version mismatch|did not self-register'
  title: A native addon was built for another Node.js version
  explain: It was built for Node.js {found|node_abi}.
  fixes:
    - id: electron-rebuild
      text: >-
        Electron has a version of its own: build the addon for it with `npx @electron/rebuild`.
      when: {shows: '(?i)electron'}
      step: ['@electron/rebuild', electron-rebuild]
    - id: rebuild
      text: Run `npm rebuild` with the same Node.js that runs the program.
      category: clean
    - id: matching-node
      text: Run the program with Node.js {found|node_abi}.
      category: version
      action: {tools: {node: '{found|node_abi}'}}
  examples:
    - 'NODE_MODULE_VERSION 108. This version of Node.js requires'

- id: node.addon-missing
  kind: load-error
  match:
    - 'Could not locate the bindings file|No native build was found for platform|Cannot find module .\S+\.node[''’]|Could not load the "\w+" module using the|Electron failed to install correctly'
    - 'Failed to load SWC binary for'
  title: A package's native binary is missing or doesn't load
  fixes:
    - id: approve-builds
      text: >-
        From version 10 on, pnpm runs install scripts only for approved packages: run `pnpm
        approve-builds`, then `pnpm rebuild`.
      when: {tool: pnpm}
    - id: electron-download
      text: >-
        Electron's download was skipped or failed: run `node node_modules/electron/install.js`.
      when: {shows: 'Electron failed to install'}
    - id: sharp-optional
      text: Run `npm install --include=optional sharp` on the system that runs it.
      when: {shows: 'Could not load the "sharp"'}
      category: install
      action: quoted
    - id: ignore-in-docker
      text: >-
        List `node_modules` in `.dockerignore`, and keep it out of bind mounts: the host's binaries
        don't run in the container.
      when: {tool: docker}
    - id: bundled
      text: 'A bundler leaves the `.node` file behind: mark the package as external.'
      when: {shows: '(?i)webpack|esbuild|rollup|\.next[/\\]'}
    - id: rebuild
      text: Run the package's install script again, with `npm rebuild --ignore-scripts=false`.
      when: {not_tool: pnpm, shows: 'bindings file|Cannot find module .\S+\.node'}
      category: clean
    - id: reinstall
      text: Delete `node_modules`, and install again on this machine.
      category: clean
      guess: true
  examples:
    - 'Error: Could not locate the bindings file. Tried:'
    - '⨯ Failed to load SWC binary for linux/x64'

- id: node.optional-binary
  kind: missing-dependency
  match: 'Cannot find module .?@[\w-]+/[\w-]*(?:linux|darwin|win32)-(?:x64|arm64|ia32|arm)|npm has a bug related to optional dependencies|You installed esbuild for another platform|The package "@esbuild/[\w-]+" could not be found|Cannot find native binding'
  title: The package with this platform's binary wasn't installed
  explain: >-
    It is an optional dependency, which npm can drop from a lock file that was made on another
    platform.
  fixes:
    - id: newer-node
      text: >-
        Use a current LTS version of Node.js: npm silently skips the binary when this one is older
        than the package allows.
      when: {shows: 'Cannot find native binding'}
      category: version
      tried: '(?i)node\D{0,12}2[2-9]'
    - id: ignore-in-docker
      text: >-
        List `node_modules` in `.dockerignore`, and keep it out of bind mounts: the host's binaries
        don't run in the container.
      when: {tool: docker}
    - id: lock-again
      text: >-
        Delete both `node_modules` and `package-lock.json`, and run `npm install` again, without
        `--omit=optional`.
      when: {not_tool: [yarn, pnpm]}
      category: clean
      step: []
    - id: reinstall
      text: Delete `node_modules`, and install again on this machine, with optional dependencies.
      when: {tool: [yarn, pnpm]}
      category: clean
  examples:
    - 'Error: Cannot find module @rollup/rollup-linux-x64-gnu. npm has a bug related to optional dependencies'

- id: node.esbuild-version
  kind: version-mismatch
  match: 'Host version "[\d.]+" does not match binary version|Error: Expected "0\.[\d.]+" but got "0\.[\d.]+"'
  title: esbuild found the binary of another version
  fixes:
    - id: reinstall
      text: >-
        Delete `node_modules`, also in parent folders, and install again without `--omit=optional`.
        If it stays, create the lock file again.
      category: clean
      step: []
    - id: global-copy
      text: Unset `ESBUILD_BINARY_PATH`, and remove any globally installed esbuild.
      guess: true
  examples:
    - 'npm error Error: Expected "0.24.2" but got "0.25.3"'

- id: node.prisma-client
  kind: build-config
  match: '@prisma/client did not initialize yet|Cannot find module .\.prisma/client'
  title: Prisma's client hasn't been generated
  fixes:
    - id: generate
      text: >-
        Run `npx prisma generate` before the build, for example in `postinstall`. If the schema sets
        an `output`, import the client from there.
  examples:
    - 'Error: @prisma/client did not initialize yet. Please run "prisma generate" and try to import it again.'

- id: node.openssl
  kind: version-mismatch
  match: 'ERR_OSSL_EVP_UNSUPPORTED|digital envelope routines::(?:unsupported|initialization error)'
  title: An old build tool uses a hash that Node.js 17 and later disable
  explain: webpack 4 and early webpack 5 use MD4, which OpenSSL 3 doesn't offer by default.
  fixes:
    - id: legacy-provider
      text: Build with {'NODE_OPTIONS=--openssl-legacy-provider'|env}.
      action: {env: {NODE_OPTIONS: '--openssl-legacy-provider'}}
    - id: older-node
      text: Use Node.js 16, which the project's tools were made for.
      category: version
      action: {tools: {node: '16'}}
    - id: newer-webpack
      text: >-
        For a lasting fix, the project needs webpack 5.61 or later (`react-scripts` 5, Vue CLI 5).
      category: version
  examples:
    - 'Error: error:0308010C:digital envelope routines::unsupported'

- id: node.openssl-option
  kind: version-mismatch
  match: '--openssl-legacy-provider is not allowed in NODE_OPTIONS|bad option: --openssl-legacy-provider'
  title: This Node.js doesn't take `--openssl-legacy-provider`
  fixes:
    - id: remove-option
      text: >-
        Unset `NODE_OPTIONS`, or remove the option from the script in `package.json`. Node.js 16 and
        older don't need it, and Electron refuses it.
      step: []
      action: {drop: NODE_OPTIONS}
  examples:
    - 'node: --openssl-legacy-provider is not allowed in NODE_OPTIONS'

- id: node.heap
  kind: resources
  match: 'JavaScript heap out of memory|Allocation failed - process out of memory|ERR_WORKER_OUT_OF_MEMORY'
  title: Node.js reached its heap limit
  fixes:
    - id: larger-heap
      text: >-
        Build with {'NODE_OPTIONS=--max-old-space-size=8192'|env}, or with a number of megabytes
        that is below the machine's memory.
      step: []
      tried: 'max[-_]old[-_]space'
      action: {env: {NODE_OPTIONS: '--max-old-space-size=4096'}}
    - id: no-source-maps
      text: Turn off source maps for this build, which take much of it.
      guess: true
  examples:
    - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'

- id: node.primordials
  kind: version-mismatch
  match: 'ReferenceError: primordials is not defined'
  title: gulp 3 or an old `graceful-fs` doesn't run on Node.js 12 and later
  fixes:
    - id: graceful-fs
      text: >-
        Add `"overrides": { "graceful-fs": "^4.2.11" }` to `package.json` (`resolutions` for Yarn),
        delete `node_modules`, and install again.
      category: patch
    - id: older-node
      text: Use Node.js 10.
      category: version
      action: {tools: {node: '10'}}
  examples:
    - 'ReferenceError: primordials is not defined'

- id: node.too-old
  kind: version-mismatch
  match:
    - 'SyntaxError: Unexpected token .?(?:\?\??=?|\.|\|\|=|&&=)[''’]?$|Block-scoped declarations \(let, const, function, class\) not yet supported|SyntaxError: Use of const in strict mode|Cannot find module .(?:node:\w|fs/promises)|No such built-in module: node:'
    - 'ReferenceError: (?:structuredClone|globalThis|ReadableStream|AbortController|crypto|File|Blob|Headers|TransformStream) is not defined|(?:crypto\S*\.(?:getRandomValues|hash)|Object\.hasOwn|\.replaceAll|\.toSorted|\.toReversed|availableParallelism\)?) is not a function'
    - 'node:util. does not provide an export named .(?:styleText|parseEnv)'
    - 'SyntaxError: Unexpected token (?:\.\.\.|function|\{)$'
  title: This Node.js lacks something that the code uses
  fixes:
    - id: newer-node
      text: >-
        Install a current LTS version, for example with `nvm install --lts`; distributions' packages
        are often years behind. Then install the dependencies again.
      category: version
  versions: node
  examples:
    - "SyntaxError: Unexpected token '??='"
    - "Error: Cannot find module 'node:path'"
    - 'ReferenceError: structuredClone is not defined'
    - 'SyntaxError: Unexpected token ...'
    - "SyntaxError: The requested module 'node:util' does not provide an export named 'styleText'"

- id: node.too-new
  kind: version-mismatch
  match: 'SyntaxError: Unexpected identifier .assert\b|No such module: http_parser|ReferenceError: internalBinding is not defined|Value of "this" must be of type URLSearchParams|Error: spawn EINVAL'
  title: A package or tool doesn't work on this newer Node.js
  fixes:
    - id: import-with
      text: >-
        Node.js 22 dropped import assertions. Change `assert` to `with` on that line, or use Node.js
        20.
      when: {shows: 'Unexpected identifier .assert'}
      category: patch
      action: {tools: {node: '20'}}
    - id: node-22
      text: >-
        Use Node.js 22: version 24 removed what the old `spdy` package in webpack's development
        server relies on.
      when: {shows: 'No such module: http_parser'}
      category: version
      action: {tools: {node: '22'}}
    - id: node-10
      text: Run `npm install natives@1.1.6`, which mends gulp 3 on Node.js 10.
      when: {shows: 'internalBinding is not defined'}
      category: version
      action: quoted
    - id: newer-pnpm
      text: Upgrade pnpm to 8.3.1 or later, which works on Node.js 20.
      when: {shows: 'must be of type URLSearchParams'}
      category: version
    - id: spawn-shell
      text: >-
        Since April 2024, Node.js starts `.cmd` and `.bat` files only with `shell: true`. Upgrade
        the package in the stack trace, or add that option to its `spawn` call.
      when: {shows: 'spawn EINVAL', os: windows}
      category: patch
  examples:
    - "SyntaxError: Unexpected identifier 'assert'"

- id: node.require-esm
  kind: load-error
  match: '\[ERR_REQUIRE_ESM\]|require\(\) of ES Module .* not supported'
  title: CommonJS code requires a package that is ESM only
  fixes:
    - id: newer-node
      text: Use Node.js 22.12 or later (or 20.19), where `require()` can load ES modules.
      category: version
      action: {tools: {node: '22'}}
    - id: commonjs-release
      text: >-
        Pin the package that is required to its last CommonJS release, such as `chalk@4`,
        `node-fetch@2` or `string-width@4`.
      category: version
  examples:
    - 'Error [ERR_REQUIRE_ESM]: require() of ES Module /app/node_modules/tint/index.js from /app/build.js not supported.'

- id: node.esm-syntax
  kind: load-error
  match:
    - 'Cannot use import statement outside a module|(?:require|exports|module|__dirname) is not defined in ES module scope|ERR_UNKNOWN_FILE_EXTENSION\]|ERR_UNSUPPORTED_DIR_IMPORT\]'
    - 'SyntaxError: Unexpected token .?export\b|Named export .\w+. not found\. The requested module'
  title: A file was loaded as the wrong kind of module
  fixes:
    - id: rename-cjs
      text: >-
        The file is CommonJS, in a package with `"type": "module"`: give it the ending `.cjs`, or
        convert it to `import` and `export`.
      when: {shows: 'is not defined in ES module scope'}
      category: patch
    - id: tsx
      text: Run the TypeScript file with `npx tsx` in place of `node` or `ts-node`.
      when: {shows: 'Unknown file extension "\.ts"'}
    - id: jest-transform
      text: >-
        Jest doesn't transform `node_modules`: exempt the package in `transformIgnorePatterns`.
      when: {shows: 'Jest encountered an unexpected token'}
      category: patch
    - id: default-import
      text: >-
        Import the CommonJS package as a whole, and take the name from that. In a Vite server build,
        list the package in `ssr.noExternal`.
      when: {shows: 'Named export .\w+. not found'}
      category: patch
    - id: module-type
      text: >-
        Make `"type"` in the nearest `package.json` agree with the file, or name it `.mjs` for
        `import` and `.cjs` for `require`.
      category: patch
      guess: true
  examples:
    - 'SyntaxError: Cannot use import statement outside a module'
    - "SyntaxError: Unexpected token 'export'"

- id: node.not-exported
  kind: version-mismatch
  match: 'ERR_PACKAGE_PATH_NOT_EXPORTED\]|Package (?:sub)?path \S+ is not (?:defined by "exports"|exported from package)|Missing "\S+" (?:specifier|export) in "\S+" package'
  title: The installed version of a package doesn't export the imported path
  fixes:
    - id: node-16
      text: >-
        Early PostCSS 8 doesn't load on Node.js 17 and later. Use Node.js 16, or move `postcss` to
        8.4 (`react-scripts` 5).
      when: {shows: 'subpath .\./lib/(?:tokenize|parser). is not defined'}
      category: version
      action: {tools: {node: '16'}}
    - id: zod-3-25
      text: 'That path came with zod 3.25: run `npm install zod@^3.25`, or move to version 4.'
      when: {shows: 'path .?\./v[34]\S* is not .*zod'}
      category: version
      action: quoted
    - id: matching-major
      text: Pin the imported package to the major version that the importing one was written for.
      category: version
      guess: true
  examples:
    - 'Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath ''./lib/parse'' is not defined by "exports" in /app/node_modules/kit/package.json'

- id: node.package-missing
  kind: missing-dependency
  match: 'Error(?: \[\w+\])?: Cannot find (?:module|package) [''‘"](?P<module>(?:@[\w.-]+/)?\w[\w.-]*)[''’"]'
  unless: 'node:|\.node\b|fs/promises|(?:linux|darwin|win32)-'
  subject: module
  title: Node.js can't find a package
  fixes:
    - id: broken-npm
      text: >-
        npm's own files are damaged or belong to another Node.js. Remove that `npm` folder, and
        install Node.js again.
      when: {shows: 'node_modules[/\\]npm[/\\](?:lib|bin)|/usr/share/(?:nodejs/)?npm/'}
      category: install
    - id: install-first
      text: Run `npm install --include=dev` in the project's folder.
      when: {not_tool: [yarn, pnpm]}
      step: ['npm install', 'npm i', 'npm ci']
      tried: 'npx |npm i(?:nstall)? (?:-g|--global)'
    - id: reinstall
      text: Delete `node_modules`, and install again from the project's top folder.
      category: clean
      guess: true
    - id: declare
      text: 'The code that loads `{module}` may not declare it: add its package to `package.json`.'
      category: patch
      guess: true
  examples:
    - "Error: Cannot find module 'left-trim'"
  counter_examples:
    - |
      Error: Cannot find module 'fs/promises'
      Error: Cannot find module 'addon.node'

- id: node.path-missing
  kind: missing-dependency
  match: 'Error(?: \[\w+\])?: Cannot find module [''‘"](?P<package>(?:@[\w.-]+/)?\w[\w.-]*)/[\w./-]+[''’"]'
  unless: '\.node\b|fs/promises|(?:linux|darwin|win32)-'
  subject: package
  title: A file inside a package wasn't found
  explain: >-
    `{package}` is missing, or is installed in another major version than the code that loads it
    expects.
  fixes:
    - id: ajv-8
      text: >-
        An older `ajv` was hoisted above the one that is needed: run `npm install --save-dev ajv@8`.
      when: {name: {package: ajv}}
      category: version
      action: quoted
    - id: reinstall
      text: >-
        Delete `node_modules`, and install again from the lock file, without `--force` or
        `--legacy-peer-deps`.
      category: clean
      guess: true
      step: []
    - id: matching-version
      text: >-
        Install the version of `{package}` that the first package in the require stack asks for.
        `npm ls {package}` marks wrong ones.
      category: version
      guess: true
      step: []
  examples:
    - "Error: Cannot find module 'schemakit/dist/compile/codegen'"
  counter_examples:
    - "Error: Cannot find module 'fs/promises'"

- id: node.binary-download
  kind: network
  match: 'sharp: Installation error: |Failed to (?:set up|download) (?:Chromium|[Cc]hrome)\S* |The Cypress App could not be downloaded'
  title: A package's install script couldn't download its binary
  explain: >-
    These downloads come from other hosts than the registry, and don't always use npm's proxy
    settings.
  fixes:
    - id: newer-sharp
      text: Move to `sharp` 0.33 or later, which gets its binaries from the registry.
      when: {shows: 'sharp: Installation error'}
      category: version
    - id: skip-browser
      text: >-
        Install with {'PUPPETEER_SKIP_DOWNLOAD=true'|env}, and give the path of an installed Chrome
        in `PUPPETEER_EXECUTABLE_PATH` if the project uses one.
      when: {shows: '(?i)puppeteer|chromium'}
      action: quoted
    - id: skip-cypress
      text: "Cypress is only for the tests: install with {'CYPRESS_INSTALL_BINARY=0'|env}."
      when: {shows: Cypress}
      action: quoted
    - id: proxy
      text: Behind a proxy, set `HTTPS_PROXY`, and install again.
      guess: true
  examples:
    - 'npm ERR! sharp: Installation error: Request timed out'

- id: node.file-missing
  role: generic
  kind: load-error
  match: 'Error(?: \[\w+\])?: Cannot find module [''‘"](?:[./]|[A-Z]:)'
  examples:
    - "Error: Cannot find module '/app/dist/index.js'"

- id: node.enoent
  role: generic
  kind: build-config
  match: 'ENOENT: no such file or directory'
  examples:
    - "Error: ENOENT: no such file or directory, open 'src/index.html'"
