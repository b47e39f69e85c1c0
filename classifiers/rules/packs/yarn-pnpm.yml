# What only pnpm, Yarn or Corepack reports.

- id: npm.wrong-manager
  kind: version-mismatch
  owner: environment
  match: 'This project.s package\.json defines ["“”]packageManager["“”]|This project is configured to use (?:yarn|pnpm|npm)|ERR_PNPM_BAD_PM_VERSION|Use ["“”](?:pnpm|yarn)(?: install)?["“”] for installation in this project'
  title: The project needs another package manager, or another version of it
  fixes:
    - id: corepack
      text: >-
        Run `corepack enable` (from Node.js 25 on, after `npm install -g corepack`), then install
        with the one that `packageManager` in `package.json` names.
      step: 'corepack enable'
  examples:
    - 'error This project''s package.json defines "packageManager": "yarn@4.1.0". However the current global version of Yarn is 1.22.22.'

- id: npm.no-corepack
  kind: missing-dependency
  match: 'corepack: (?:command )?not found|command not found: corepack|.corepack. is not recognized as'
  title: Corepack isn't installed
  explain: Node.js includes it only from 16.9 to 24, and some distributions leave it out.
  fixes:
    - id: install
      text: >-
        Run `npm install -g corepack` first, with `--force` where a global Yarn or pnpm is in the
        way.
      category: install
  examples:
    - '/bin/sh: corepack: not found'

- id: npm.corepack-keys
  kind: version-mismatch
  match: 'Cannot find matching keyid'
  title: This Corepack has out-of-date signing keys
  fixes:
    - id: newer-corepack
      text: >-
        Run `npm install -g corepack@0.31` before Corepack is used: that release brought the new
        keys.
      category: version
  examples:
    - 'Error: Cannot find matching keyid: {"signatures":[],"keys":[]}'

- id: npm.pnpm-workspace
  kind: version-mismatch
  match: 'packages field missing or empty'
  title: This pnpm is too old for the project's `pnpm-workspace.yaml`
  fixes:
    - id: newer-pnpm
      text: >-
        Use pnpm 10.5 or later, which accepts a file that holds only settings. `packageManager` in
        `package.json` may select an older one.
      category: version
    - id: add-packages
      text: 'To support older versions, add `packages: []` to the file.'
      category: patch
      step: []
  examples:
    - 'ERROR  packages field missing or empty'

- id: npm.pnpm-no-terminal
  kind: build-config
  match: 'ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY'
  title: pnpm wants to recreate `node_modules`, and can't ask
  fixes:
    - id: ignore-in-docker
      text: List `node_modules` in `.dockerignore`, so that the host's isn't copied in.
      when: {tool: docker}
    - id: ci-mode
      text: Set `CI=true`, or delete `node_modules` first.
      action: {env: {CI: 'true'}}
  examples:
    - 'ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY  Aborted removal of modules directory due to no TTY'

- id: npm.pnpm-store
  kind: build-config
  owner: environment
  match: 'ERR_PNPM_UNEXPECTED_(?:VIRTUAL_)?STORE'
  title: '`node_modules` was made by another pnpm, or with another store'
  fixes:
    - id: reinstall
      text: Delete `node_modules`, and run `pnpm install`.
      category: clean
      step: []
  examples:
    - 'ERR_PNPM_UNEXPECTED_STORE  Unexpected store location'

- id: npm.pnpm-home
  kind: build-config
  owner: environment
  match: 'ERR_PNPM_NO_GLOBAL_BIN_DIR'
  title: pnpm has no folder for global commands
  fixes:
    - id: setup
      text: >-
        Run `pnpm setup`, and open a new shell. In an image, set `PNPM_HOME`, and add it to the
        `PATH`.
  examples:
    - 'ERR_PNPM_NO_GLOBAL_BIN_DIR  Unable to find the global bin directory'

- id: npm.build-scripts-ignored
  role: generic
  kind: build-config
  match: 'Ignored build scripts:'
  title: pnpm didn't run some packages' install scripts
  fixes:
    - id: approve-builds
      text: Allow those that you trust with `pnpm approve-builds`, and install again.
  examples:
    - 'ERR_PNPM_IGNORED_BUILDS  Ignored build scripts: fast-hash@2.1.0'

- id: npm.yarn-release
  kind: build-config
  match: 'Cannot find module \S*\.yarn[/\\]releases[/\\]'
  title: The Yarn release that `yarnPath` names isn't there
  fixes:
    - id: copy-into-image
      text: '`COPY` `.yarn/releases` into the image along with `.yarnrc.yml`.'
      when: {tool: docker}
    - id: remove-path
      text: >-
        Remove `yarnPath` from `.yarnrc.yml`, or `yarn-path` from `.yarnrc`, in the folder that
        holds that `.yarn`. Then get Yarn with `corepack enable`.
      step: []
  examples:
    - "Error: Cannot find module '/app/.yarn/releases/yarn-4.1.0.cjs'"

- id: npm.yarn-not-installed
  kind: missing-dependency
  match: 'Couldn.t find the node_modules state file|This package doesn.t seem to be present in your lockfile'
  title: Yarn has no finished install for this project
  fixes:
    - id: install-first
      text: Run `yarn install` in the project's top folder.
      action: {setup: 'yarn install'}
  examples:
    - "Usage Error: Couldn't find the node_modules state file - running an install might help (findPackageLocation)"

- id: npm.other-yarn
  kind: missing-dependency
  owner: environment
  match: 'yarn: error: no such option|ERROR: There are no scenarios; must have at least one'
  title: This `yarn` is another program, from the `cmdtest` package
  fixes:
    - id: remove-cmdtest
      text: >-
        Run `sudo apt remove cmdtest`, then get Yarn with `corepack enable` or `npm install -g
        yarn`.
      category: install
  examples:
    - '00h00m00s 0/0: : ERROR: There are no scenarios; must have at least one.'
