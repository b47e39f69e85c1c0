# JavaScript bundlers and the TypeScript compiler.

- id: bundler.package-unresolved
  kind: missing-dependency
  match:
    - 'Module not found: (?:Error: )?(?:Can.t|Cannot) resolve (?:module )?[''‘"](?P<module>@?\w[\w./-]*)[''’"]'
    - '(?:Rollup failed to resolve import|Failed to resolve import|\[ERROR\] Could not resolve|error: Could not resolve) ["“”](?P<module>@?\w[\w./-]*)["“”]'
    - 'Unable to resolve module \W?(?P<module>@?\w[\w./-]*).? from'
  unless: 'resolve [''‘"](?:fs|path|crypto|stream|os|https?|zlib|net|tls|buffer|util|url|child_process)[''’"]'
  subject: module
  title: The bundler can't find an imported package
  fixes:
    - id: core-js
      text: >-
        That path is core-js 2's: run `npm install core-js@2`, or move the import to version 3's
        names.
      when: {name: {module: 'core-js/(?:es[67]|library|fn|modules/es[67]\.).*'}}
      category: version
      action: quoted
    - id: babel-runtime
      text: Run `npm install @babel/runtime`.
      when: {name: {module: '@babel/runtime/.*'}}
      category: install
      action: quoted
    - id: react-18
      text: >-
        `react-dom/client` came with React 18: run `npm install react@18 react-dom@18`, or use an
        earlier release of the library that imports it.
      when: {name: {module: 'react-dom/client'}}
      category: version
      action: quoted
    - id: install
      text: >-
        Nothing has installed it, as happens with peer dependencies: add `{module}` to
        `package.json`, and install again.
      when: {name: {module: '@[\w.-]+/[\w.-]+|[a-z][\w.]*-[\w.-]+'}}
      category: install
    - id: alias
      text: Where `{module}` is the project's own, the bundler's configuration lacks the alias.
      guess: true
  examples:
    - "Module not found: Error: Can't resolve 'left-trim' in '/app/src'"
    - '[vite]: Rollup failed to resolve import "left-trim" from "/app/src/main.js".'
    - 'error: Unable to resolve module left-trim from /app/src/App.js'
  counter_examples:
    - "Module not found: Error: Can't resolve 'fs' in '/app/src'"

- id: bundler.file-unresolved
  kind: compile-error
  match: '(?:Can.t resolve|Cannot resolve (?:module|.file. or .directory.)|[Ff]ailed to resolve import|Could not resolve|Unable to resolve module) [''‘"]?(?P<file>(?:\.|@/|~/)[\w./-]*)'
  subject: file
  title: The bundler can't find an imported file
  fixes:
    - id: fully-specified
      text: >-
        webpack 5 wants file extensions in ES modules: add the rule `{ test: /\.m?js$/, resolve: {
        fullySpecified: false } }` to its configuration.
      when: {shows: 'resolved as fully specified'}
      category: patch
    - id: letter-case
      text: >-
        Compare the import of `{file}` with the file's name, letter case included: Linux tells cases
        apart, where macOS and Windows don't.
      when:
        shows: '(?i)works (?:fine )?(?:locally|on (?:my|mac|windows))|vercel|netlify|/home/runner/'
      category: patch
    - id: generate
      text: Check that the file is committed, or that the step that generates it ran first.
      guess: true
  examples:
    - "Module not found: Error: Can't resolve './components/navBar' in '/app/src'"

- id: bundler.node-builtin
  kind: build-config
  match:
    - 'Module not found: (?:Error: )?Can.t resolve [''‘"](?P<module>fs|path|crypto|stream|os|https?|zlib|net|tls|buffer|util|url|child_process)[''’"]'
    - 'webpack < 5 used to include polyfills|Reading from ["“”]node:(?P<module>\w+)["“”] is not handled by plugins|is not exported by ["“”]?__vite-browser-external'
  subject: module
  title: Browser code imports a Node.js module
  explain: webpack 5 and Vite don't supply replacements for modules such as `{module}`.
  fixes:
    - id: fallback
      text: >-
        A browser has nothing like it. Keep the import in server-side code, or add `resolve: {
        fallback: { {module}: false } }` to webpack's configuration.
      when: {name: {module: 'fs|net|tls|child_process'}}
      category: patch
    - id: polyfill
      text: >-
        Add `node-polyfill-webpack-plugin` to webpack's plugins, which brings back what webpack 4
        supplied.
      when: {name: {module: 'path|crypto|stream|os|https?|zlib|buffer|util|url'}}
      category: install
    - id: polyfill
      text: >-
        Keep that import in server-side code, or add `vite-plugin-node-polyfills` to Vite's plugins.
      when: {shows: '__vite-browser-external'}
      category: install
  examples:
    - "Module not found: Error: Can't resolve 'crypto' in '/app/node_modules/kit/lib'"
    - 'BREAKING CHANGE: webpack < 5 used to include polyfills for node.js core modules by default.'

- id: bundler.no-loader
  kind: build-config
  match: 'Module parse failed: Unexpected (?:token|character)|You may need an (?:appropriate|additional) loader|No loader is configured for|Support for the experimental syntax .\w+. isn.t currently enabled'
  title: The bundler can't parse a file
  fixes:
    - id: transpile
      text: >-
        The package uses newer syntax than this bundler reads; webpack 4 knows neither `?.` nor
        `??`. Move to webpack 5, have Babel transpile that package, or pin an older release of it.
      when: {shows: '(?:ERROR in|error +in|^) ?\./node_modules/\S+\.[cm]?js\b'}
      category: version
    - id: loader
      text: Add the loader or preset for that type of file.
      category: patch
      guess: true
  examples:
    - 'Module parse failed: Unexpected token (14:22)'

- id: bundler.export-missing
  kind: compile-error
  match:
    - 'export \W?(?P<symbol>\w+)\W? \((?:imported|reexported) as .\w+.\) was not found in'
    - 'Attempted import error: \W?(?P<symbol>\w+)\W? is not exported'
    - '["''](?P<symbol>\w+)["''] is not exported by'
    - '(?:No matching export in "\S+" for import|does not provide an export named) \W?(?P<symbol>\w+)'
  unless: '(?i)warning|__vite-browser'
  subject: symbol
  title: A module doesn't export the imported name
  fixes:
    - id: router
      text: >-
        React Router 6 removed `{symbol}`: run `npm install react-router-dom@5`, or move the code to
        version 6.
      when:
        name: {symbol: 'Switch|useHistory|Redirect|withRouter|useRouteMatch'}
        shows: react-router
      category: version
      action: quoted
    - id: other-version
      text: >-
        Install the version of that package which the importing code was written for: this one has
        no `{symbol}`.
      category: version
      guess: true
  examples:
    - "export 'Switch' (imported as 'Switch') was not found in 'route-kit' (possible exports: Link, Routes)"
    - "Attempted import error: 'render' is not exported from 'view-kit'."
    - '"render" is not exported by "node_modules/view-kit/index.js", imported by "src/main.js".'
    - "SyntaxError: The requested module 'view-kit' does not provide an export named 'render'"
  counter_examples:
    - "WARNING: export 'Switch' (imported as 'Switch') was not found in 'route-kit'"

- id: bundler.invalid-options
  kind: build-config
  match: 'Invalid (?:configuration|options) object\. .* does not match the API schema|TypeError: this\.getOptions is not a function'
  title: The configuration or a loader is for another version of webpack
  fixes:
    - id: older-loader
      text: >-
        The loader's release needs webpack 5. For webpack 4, install `sass-loader@10`,
        `less-loader@7`, `postcss-loader@4`, `css-loader@5` or `style-loader@2`, whichever fails.
      when: {shows: 'this\.getOptions is not a function'}
      category: version
    - id: content-base
      text: webpack-dev-server 4 renamed `contentBase` to `static`.
      when: {shows: 'unknown property .contentBase'}
      category: patch
    - id: copy-patterns
      text: 'From version 6 on, copy-webpack-plugin takes `{ patterns: [...] }` in place of a list.'
      when: {shows: 'Copy Plugin has been initialized'}
      category: patch
    - id: module-rules
      text: 'webpack 4 has only `module.rules`: rename `module.loaders` to that.'
      when: {shows: 'unknown property .loaders'}
      category: patch
    - id: lock-file
      text: >-
        Install from the project's lock file, with `npm ci`, to get versions that belong together.
      category: version
      guess: true
  examples:
    - 'Invalid configuration object. Webpack has been initialized using a configuration object that does not match the API schema.'

- id: bundler.typescript-version
  kind: version-mismatch
  match: 'The Angular Compiler requires TypeScript (?P<range>[<>=]+(?P<needed>[\d.]*\d))'
  title: Angular doesn't support this TypeScript version
  fixes:
    - id: pin
      text: Run `npm install -D typescript@~{needed}`.
      category: version
      action: {pins: 'typescript@~{needed}'}
  examples:
    - 'Error: The Angular Compiler requires TypeScript >=4.9.3 and <5.1.0 but 5.2.2 was found instead.'

- id: bundler.postcss
  kind: version-mismatch
  match: 'trying to use .?tailwindcss.? directly as a PostCSS plugin|PostCSS plugin \S+ requires PostCSS 8'
  title: A PostCSS plugin and its configuration are for different versions
  fixes:
    - id: tailwind
      text: >-
        For Tailwind CSS 4, run `npm install -D @tailwindcss/postcss`, and name that in the PostCSS
        configuration. To keep the old set-up, install `tailwindcss@3`.
      when: {shows: 'tailwindcss.? directly'}
      category: install
      action: {setup: 'npm install -D tailwindcss@3'}
    - id: postcss-8
      text: >-
        Run `npm install -D postcss@8`. A framework that brings its own PostCSS 7 needs the plugin's
        earlier release instead, such as `autoprefixer@9`.
      when: {shows: 'requires PostCSS 8'}
      category: version
      action: {setup: 'npm install -D postcss@8'}
  examples:
    - 'Error: PostCSS plugin autoprefixer requires PostCSS 8.'

- id: bundler.stylesheet
  kind: compile-error
  match: 'Can.t find stylesheet to import|File to import not found or unreadable'
  title: Sass can't find an imported file
  fixes:
    - id: tilde
      text: >-
        Only webpack knows the `~` prefix: drop it, and add `node_modules` to Sass's load paths.
      when: {shows: '@(?:import|use) .~'}
      category: patch
  examples:
    - "Error: Can't find stylesheet to import."

- id: bundler.web-font
  kind: network
  owner: environment
  match: 'Failed to fetch (?:font )?.[\w ]+. from Google Fonts'
  title: The build downloads a font, and can't reach its host
  fixes:
    - id: local-font
      text: >-
        Give the build network access or a proxy, or keep the font in the project with
        `next/font/local`.
  examples:
    - 'Failed to fetch font `Inter` from Google Fonts.'

- id: bundler.warnings-as-errors
  kind: build-config
  owner: project
  match: 'Treating warnings as errors because process\.env\.CI'
  title: Lint warnings fail the build, because `CI` is set
  fixes:
    - id: not-ci
      text: Build with {'CI=false'|env}, or fix the warnings that are listed below that line.
      action: {env: {CI: 'false'}}
  examples:
    - 'Treating warnings as errors because process.env.CI = true.'

- id: bundler.ts-module
  kind: missing-dependency
  match:
    - 'TS2307: Cannot find module \W?(?P<module>[\w@./~-]+)'
    - 'Type error: Cannot find module \W?(?P<module>[\w@./~-]+)'
  subject: module
  title: TypeScript can't find an imported module
  fixes:
    - id: node-types
      text: Run `npm install -D @types/node`.
      when: {name: {module: 'node|fs|path|os|crypto|stream|https?|url|util|events|child_process'}}
      category: install
      action: quoted
    - id: resolution
      text: >-
        Set `moduleResolution` to `bundler` or `node16` in `tsconfig.json`, so that the package's
        `exports` are read.
      when: {shows: 'could not be resolved under your current .moduleResolution'}
      step: []
      category: patch
    - id: build-first
      text: Where `{module}` is a workspace package or generated code, build that first.
      guess: true
  examples:
    - "src/app.ts(3,22): error TS2307: Cannot find module 'left-trim' or its corresponding type declarations."
    - "Type error: Cannot find module 'left-trim' or its corresponding type declarations."

- id: bundler.ts-types
  kind: missing-dependency
  match:
    - 'TS7016: Could not find a declaration file for module \W?(?P<module>[\w@./-]+)'
    - 'TS2688: Cannot find type definition file for \W?(?P<module>[\w@./-]+)'
    - 'Do you need to install type definitions for (?P<module>\w+)'
    - 'TS7016: Could not find a declaration file for module \W@(?P<scope>[\w.-]+)/(?P<name>[\w.-]+)\W\.'
  subject: module
  title: Type declarations are missing
  fixes:
    - id: types
      text: >-
        Run `npm install -D @types/{module}`. Development dependencies are skipped when `NODE_ENV`
        is `production`.
      when:
        name: {module: 'node|jest|mocha|jquery|react|react-dom|express|lodash|cors|ws|uuid|js-yaml|fs-extra|semver|jsonwebtoken'}
      category: install
    - id: types
      text: Run `npm install -D @types/{scope}__{name}`, if that package exists.
      when: {shows: 'Try .npm (?:i|install)'}
      category: install
      guess: true
    - id: exports
      text: >-
        The package has types, but its `exports` leave them out: upgrade it, or map it to its
        `.d.ts` file under `paths` in `tsconfig.json`.
      when: {shows: 'when respecting package\.json "exports"'}
      category: version
    - id: declare
      text: Add `declare module "{module}";` to a `.d.ts` file of your own.
      when: {shows: TS7016}
      category: patch
      guess: true
  examples:
    - "src/app.ts(1,18): error TS7016: Could not find a declaration file for module 'left-trim'."
    - "error TS2688: Cannot find type definition file for 'node'."
    - "error TS2580: Cannot find name 'require'. Do you need to install type definitions for node?"
    - "src/app.ts(2,18): error TS7016: Could not find a declaration file for module '@acme/trim'."

- id: bundler.ts-dependency-types
  kind: version-mismatch
  match: 'node_modules\S+\.d\.[cm]?ts\S* (?:- )?error TS\d+'
  title: A dependency's type declarations don't compile with this TypeScript
  fixes:
    - id: newer-typescript
      text: >-
        The declarations use newer syntax than this TypeScript reads, which `skipLibCheck` doesn't
        hide. Upgrade TypeScript, or pin that package to a release from your TypeScript's time.
      when: {shows: 'error TS1\d\d\d:'}
      category: version
    - id: skip-lib-check
      text: 'Set `"skipLibCheck": true` under `compilerOptions` in `tsconfig.json`.'
      when: {shows: 'error TS2\d\d\d:'}
      tried: skipLibCheck
      category: patch
  examples:
    - "node_modules/@types/node/util.d.ts(1485,42): error TS1005: ',' expected."

- id: bundler.ts-config
  kind: build-config
  match: 'error TS(?:502[345]|6046|18003|5083|5101|5107|5110|5095|6053):'
  title: TypeScript rejects `tsconfig.json`
  fixes:
    - id: newer-typescript
      text: >-
        The option or its value is newer than the TypeScript that ran; `bundler` needs 5.0. Upgrade
        TypeScript, and run the project's own with `npx tsc`.
      when: {shows: 'TS(?:5023|6046):'}
      category: version
    - id: deprecations
      text: >-
        Set `ignoreDeprecations` in `tsconfig.json` to the value that the error gives, or pin the
        previous major version of TypeScript.
      when: {shows: 'TS510[17]:'}
      category: patch
  examples:
    - "tsconfig.json(5,25): error TS6046: Argument for '--moduleResolution' option must be: 'node', 'classic'."

- id: bundler.ts-error
  role: generic
  kind: compile-error
  match: '\bTS\d\d\d\d+: |(?:^|ERR! +|error +)Type error: |error NG\d+:'
  examples:
    - "src/app.ts(12,7): error TS2322: Type 'string' is not assignable to type 'number'."

- id: bundler.error
  role: generic
  kind: compile-error
  match: '✘ \[ERROR\] |SassError: |Parsing error: |RollupError:'
  examples:
    - '✘ [ERROR] Expected ";" but found "value"'

- id: bundler.failed
  role: wrapper
  match: 'Failed to compile\.?$|compiled with \d+ errors?|error during build:|Build failed because of webpack errors|Build failed with \d+ errors?|Build error occurred|(?:^|ERR! +|error +)Found \d+ errors?(?: in|\.)|(?:^|ERR! +|error +)ERROR in \S+(?: [\d:-]+)?$|Module build failed \(from'
  examples:
    - 'Failed to compile.'
    - 'ERROR in ./src/main.js 4:0-31'
