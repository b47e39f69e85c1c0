# PHP's Composer.

- id: composer.extension
  kind: missing-dependency
  owner: environment
  match: '(?:requires?|PHP extension) ext-(?P<name>\w+) .*(?:missing from your system|it is missing)'
  subject: name
  title: A PHP extension isn't installed or enabled
  fixes:
    - id: install
      text: >-
        In PHP's images, run `docker-php-ext-install {name}`, or use `pecl` for an extension that
        isn't bundled.
      when: {tool: docker}
      category: install
    - id: install
      text: Run `sudo apt install php-{name}`.
      when:
        os: debian
        name: {name: 'intl|gd|curl|zip|mbstring|bcmath|gmp|soap|ldap|redis|imagick|xml|sqlite3|bz2|apcu'}
        not_tool: docker
      category: install
    - id: install
      text: Run `sudo apt install php-xml`.
      when: {os: debian, name: {name: 'dom|simplexml|xmlreader|xmlwriter|xsl'}, not_tool: docker}
      category: install
    - id: install
      text: Run `sudo apt install php-mysql`.
      when: {os: debian, name: {name: 'pdo_mysql|mysqli'}, not_tool: docker}
      category: install
    - id: install
      text: Run `sudo dnf install php-{name}`.
      when: {os: fedora, not_tool: docker}
      category: install
    - id: unix-only
      text: >-
        Windows has no `{name}`: work in WSL, or install with `--ignore-platform-req=ext-{name}`.
      when: {os: windows, name: {name: 'pcntl|posix'}}
    - id: enable
      text: >-
        Where it is installed, enable it with `extension={name}` in the `php.ini` that `php --ini`
        shows. The command line's file differs from the web server's.
  examples:
    - "- acme/kit 2.0.0 requires ext-intl * -> it is missing from your system. Install or enable PHP's intl extension."

- id: composer.php-version
  kind: version-mismatch
  match: 'your (?i:php) version \([^)]+\) does not satisfy that requirement|Your Composer dependencies require a PHP version'
  title: A package doesn't support this PHP version
  fixes:
    - id: update
      text: >-
        The lock file was made with another PHP: run `composer update`, which picks releases for
        this one.
      when: {shows: 'is locked to version|lock file'}
      category: version
    - id: other-php
      text: Run Composer with a PHP in that range; `php -v` may differ from the web server's.
      category: version
  examples:
    - '- acme/kit 3.0.0 requires php ^8.2 -> your php version (8.1.2) does not satisfy that requirement.'

- id: composer.memory
  kind: resources
  owner: environment
  match: 'Allowed memory size of \d+ bytes exhausted'
  near: '(?i)composer'
  title: Composer reached PHP's memory limit
  fixes:
    - id: no-limit
      text: Upgrade to Composer 2, which needs far less, or run it with `COMPOSER_MEMORY_LIMIT=-1`.
  examples:
    - 'Fatal error: Allowed memory size of 1610612736 bytes exhausted (tried to allocate 4096 bytes) in phar:///usr/bin/composer/src/Solver.php'

- id: composer.blocked-plugin
  kind: build-config
  match: '(?P<package>[\w.-]+/[\w.-]+) (?:\(installed globally\) )?contains a Composer plugin which is blocked'
  subject: package
  title: Composer 2.2 and later run only the plugins that are allowed
  fixes:
    - id: allow
      text: If you trust it, run `composer config --no-plugins allow-plugins.{package} true`.
  examples:
    - 'acme/installer contains a Composer plugin which is blocked by your allow-plugins config.'

- id: composer.stability
  kind: dependency-resolution
  match: 'found (?P<package>[\w.-]+/[\w.-]+)\[.*\] but (?:it does|these do) not match your minimum-stability'
  subject: package
  title: The package has no stable release that fits
  fixes:
    - id: allow-unstable
      text: 'Allow it for this package alone: `composer require {package}:@dev`.'
      category: version
  examples:
    - '- Root composer.json requires acme/kit ^2.0, found acme/kit[2.0.0-beta1] but it does not match your minimum-stability.'

- id: composer.no-unzip
  kind: missing-dependency
  owner: environment
  match: 'The zip extension and unzip(?:/7z)? commands? are both missing'
  title: Composer can't unpack packages
  fixes:
    - id: install
      text: "Install `unzip`: {'unzip'|install}."
      action: {packages: unzip}
    - id: enable-zip
      text: Uncomment `extension=zip` in the `php.ini` that `php --ini` shows.
      when: {os: windows}
  examples:
    - 'Failed to download acme/kit from dist: The zip extension and unzip/7z commands are both missing, skipping.'

- id: composer.unresolved
  role: generic
  kind: dependency-resolution
  match: 'Your requirements could not be resolved to an installable set|Your lock file does not contain a compatible set|Could not find a (?:matching )?version of package'
  examples:
    - 'Your requirements could not be resolved to an installable set of packages.'
