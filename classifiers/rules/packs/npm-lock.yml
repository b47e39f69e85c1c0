# Lock files of npm, pnpm and Yarn.

- id: npm.lock-outdated
  kind: build-config
  match: 'can only install packages when your package\.json and package-lock\.json|ERR_PNPM_OUTDATED_LOCKFILE|ERR_PNPM_LOCKFILE_CONFIG_MISMATCH|Your lockfile needs to be updated|The lockfile would have been (?:modified|created) by this install'
  title: The lock file doesn't match `package.json`
  fixes:
    - id: plain-install
      text: >-
        Use `npm install` in place of `npm ci`. The project needs to commit the lock file that this
        writes.
      when: {shows: 'can only install packages when'}
      step: []
    - id: plain-install
      text: >-
        Run `pnpm install --no-frozen-lockfile`. The project needs to commit the lock file that this
        writes.
      when: {shows: 'ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG)'}
      action: {flags: --no-frozen-lockfile}
    - id: plain-install
      text: >-
        Run `yarn install` without `--frozen-lockfile` or `--immutable`, and outside CI. The project
        needs to commit the lock file that this writes.
      when: {shows: 'Your lockfile needs to be updated|lockfile would have been'}
      step: []
      action: {drop: [--frozen-lockfile, --immutable, CI]}
    - id: same-manager
      text: >-
        Where it passes on one machine and fails on another, use the same major version of the
        package manager, and the same flags, on both.
      category: version
      step: []
  examples:
    - 'npm ERR! `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync.'

- id: npm.lock-missing
  kind: build-config
  match: 'can only install with an existing package-lock\.json|ERR_PNPM_NO_LOCKFILE|ERR_PNPM_LOCKFILE_BREAKING_CHANGE'
  title: There is no lock file that this package manager can use
  fixes:
    - id: matching-pnpm
      text: >-
        Use the major version of pnpm that wrote the lock file: `lockfileVersion` 5.4 is pnpm 7, 6.0
        is pnpm 8, and 9.0 is pnpm 9 or later.
      when: {shows: 'LOCKFILE_BREAKING_CHANGE|Ignoring (?:not compatible|broken) lockfile'}
      category: version
    - id: copy-into-image
      text: >-
        `COPY` the lock file into the image along with `package.json`, and check that
        `.dockerignore` and `.gitignore` don't list it.
      when: {tool: docker}
    - id: plain-install
      text: >-
        Use `npm install` in place of `npm ci`, or Yarn or pnpm if the project has their lock file.
      when: {shows: 'existing package-lock'}
      step: []
  examples:
    - 'npm error The `npm ci` command can only install with an existing package-lock.json or'

- id: npm.integrity
  kind: network
  match:
    - 'integrity checksum failed when using|Integrity check failed for|ERR_PNPM_TARBALL_INTEGRITY|The remote archive doesn.t match the expected checksum'
    - '(?:ERR!|error) code EINTEGRITY'
  unless: '(?i)npm warn'
  title: A package doesn't match the checksum in the lock file
  fixes:
    - id: clean-cache
      text: Run `npm cache clean --force`, and install again.
      when: {not_tool: [yarn, pnpm]}
      category: clean
    - id: clean-cache
      text: Run `yarn cache clean`, and install again.
      when: {tool: yarn, not_tool: pnpm}
      category: clean
    - id: clean-cache
      text: Run `pnpm store prune`, and install again.
      when: {tool: pnpm}
      category: clean
    - id: lock-again
      text: >-
        The same wrong checksum every time means that the source serves another file than was
        locked, as git dependencies and mirrors can. Once you trust it, remove that package's entry
        from the lock file, and install again.
  examples:
    - 'npm ERR! sha512-AAAA integrity checksum failed when using sha512: wanted sha512-AAAA but got sha512-BBBB. (4096 bytes)'
    - 'npm ERR! code EINTEGRITY'
  counter_examples:
    - 'npm WARN tarball sha512-AAAA integrity checksum failed when using sha512'
