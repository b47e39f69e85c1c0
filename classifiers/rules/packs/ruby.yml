# RubyGems and Bundler.

- id: ruby.version
  kind: version-mismatch
  match: 'requires (?i:ruby) version (?P<range>[<>=~]+ ?[\d.]*\d)|Your Ruby version is [\d.]+, but your Gemfile specified|rbenv: version .\S+ is not installed'
  title: A gem or the project needs another Ruby version
  explain: It needs Ruby `{range}`.
  fixes:
    - id: newer-ruby
      text: >-
        That is the Ruby 2.6 of macOS itself: run `brew install ruby`, then `export PATH="$(brew
        --prefix ruby)/bin:$PATH"`.
      when: {os: macos, shows: '\b2\.6\.\d+'}
      category: version
    - id: version-manager
      text: >-
        Install that Ruby with a version manager; in the project's folder, `rbenv install` takes the
        one in `.ruby-version`.
      step: []
      category: version
  examples:
    - 'tint requires Ruby version >= 3.1.0. The current ruby version is 2.6.10.210.'

- id: ruby.bundler-version
  kind: version-mismatch
  match: 'Could not find .bundler. \((?P<needed>[\d.]+)\) required by|can.t find gem bundler|You must use Bundler \d or greater'
  title: The Bundler version that `Gemfile.lock` names isn't installed
  fixes:
    - id: install
      text: Run `gem install bundler -v {needed}`.
      category: version
    - id: update
      text: >-
        Install a current one with `gem install bundler`, and move the lock file to it with `bundle
        update --bundler`.
      category: version
  examples:
    - "Could not find 'bundler' (2.4.10) required by your /app/Gemfile.lock. (Gem::GemNotFoundException)"

- id: ruby.headers
  kind: missing-dependency
  owner: environment
  match: 'can.t find header files for ruby|You have to install development tools first'
  title: Ruby's headers or a C compiler are missing
  fixes:
    - id: headers
      text: "Install the headers: {'ruby.h'|install}."
      when: {shows: 'header files for ruby'}
      action: {packages: [ruby-dev, build-essential]}
    - id: compiler
      text: "Install a C toolchain: {'cc'|install}."
      when: {shows: 'install development tools'}
      action: quoted
    - id: devkit
      text: Install RubyInstaller's development kit, with `ridk install`.
      when: {os: windows}
      category: install
  examples:
    - "mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h"

- id: ruby.permission
  kind: filesystem
  owner: environment
  match: 'Gem::FilePermissionError|You don.t have write permissions for the'
  title: Gems can't be installed into the system's Ruby
  fixes:
    - id: user-install
      text: >-
        Use a Ruby from a version manager, or install for your user: `gem install --user-install`,
        or `bundle config set --local path vendor/bundle`.
  examples:
    - "You don't have write permissions for the /Library/Ruby/Gems/2.6.0 directory."

- id: ruby.gem-missing
  kind: dependency-resolution
  match:
    - 'Could not find (?:a valid )?gem \W?(?P<package>[\w-]+)'
    - 'Could not find (?P<package>[\w.-]+) in (?:any of the sources|locally installed gems)'
    - 'could not find compatible versions for gem "(?P<package>[\w-]+)'
    - 'Your bundle is locked to (?P<package>[\w-]+) \('
  subject: package
  title: No fitting version of a gem was found
  fixes:
    - id: mimemagic
      text: 'Its old versions were withdrawn in 2021: run `bundle update mimemagic`.'
      when: {name: {package: 'mimemagic.*'}}
      category: version
      action: quoted
    - id: unlock
      text: 'The locked version was withdrawn: run `bundle update {package}`.'
      when: {shows: 'Your bundle is locked to'}
      category: version
    - id: bundle-install
      text: Run `bundle install`, with the same Ruby that runs the command.
      when: {shows: 'in locally installed gems|Run .bundle install.'}
      category: install
      action: {setup: 'bundle install'}
  examples:
    - 'Could not find tint-0.3.5 in any of the sources'
    - "ERROR:  Could not find a valid gem 'tint' (>= 0) in any repository"
    - 'Bundler could not find compatible versions for gem "tint":'
    - 'Your bundle is locked to tint (0.3.5), but that version could not be found in any of the sources listed in your Gemfile.'

- id: ruby.platform
  kind: platform
  match: 'Your bundle only supports platforms(?:.* local platform is (?P<platform>[\w-]+))?'
  title: "`Gemfile.lock` doesn't list this platform"
  fixes:
    - id: add-platform
      text: Run `bundle lock --add-platform {platform}`, and commit the result.
  examples:
    - 'Your bundle only supports platforms ["arm64-darwin-22"] but your local platform is x86_64-linux.'

- id: ruby.locale
  kind: build-config
  owner: environment
  match: 'invalid byte sequence in US-ASCII|Unicode Normalization not appropriate for ASCII-8BIT'
  title: Ruby reads UTF-8 text as ASCII, because no locale is set
  fixes:
    - id: utf-8
      text: Set `LANG=C.UTF-8` (`en_US.UTF-8` on macOS) in the shell or image that runs the build.
      action: {env: {LANG: 'C.UTF-8'}}
  examples:
    - 'ArgumentError: invalid byte sequence in US-ASCII'

- id: ruby.no-gemfile
  kind: build-config
  owner: environment
  match: 'Could not locate Gemfile'
  title: There is no `Gemfile` in this folder
  fixes:
    - id: folder
      text: >-
        Run Bundler in the project's folder. In a Dockerfile, `COPY` the `Gemfile` before the
        install step.
  examples:
    - 'Could not locate Gemfile'

- id: ruby.already-activated
  kind: version-mismatch
  match: 'You have already activated (?P<package>[\w-]+) (?P<version>[\d.]*\d), but your Gemfile requires'
  subject: package
  title: Another version of a gem was loaded before Bundler
  fixes:
    - id: pin-default
      text: >-
        `{package}` comes with Ruby, and is loaded first: add `gem "{package}", "{version}"` to the
        `Gemfile`, and run `bundle install`.
      when: {shows: 'is a default gem'}
      category: version
    - id: bundle-exec
      text: Put `bundle exec` before the command.
  examples:
    - 'You have already activated rake 13.1.0, but your Gemfile requires rake 12.3.3.'

- id: ruby.frozen-lock
  kind: dependency-resolution
  match: 'lockfile can.t be updated because frozen mode is set|You are trying to install in deployment mode after changing'
  title: "`Gemfile.lock` doesn't match the `Gemfile`, and may not be changed here"
  fixes:
    - id: update-lock
      text: Run `bundle lock` on a development machine, and commit `Gemfile.lock`.
      step: 'bundle lock'
  examples:
    - "The dependencies in your gemfile changed, but the lockfile can't be updated because frozen mode is set"

- id: ruby.load-error
  role: generic
  kind: missing-dependency
  match: 'cannot load such file -- (?P<module>[\w/.-]+)'
  subject: module
  title: Ruby can't load a library
  fixes:
    - id: add-gem
      text: >-
        `{module}` used to come with Ruby, and is now a gem that the `Gemfile` must list: run
        `bundle add {module}`.
      when:
        name: {module: 'webrick|csv|base64|bigdecimal|mutex_m|drb|observer|abbrev|nkf|matrix|ostruct|logger|benchmark'}
      category: install
    - id: headers
      text: "Install Ruby's headers: {'ruby.h'|install}."
      when: {name: {module: mkmf}}
      category: install
      action: quoted
  examples:
    - "kernel_require.rb:85:in `require': cannot load such file -- webrick (LoadError)"

- id: ruby.logger-constant
  kind: version-mismatch
  owner: dependency
  match: 'uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger'
  title: Active Support before 7.1 doesn't load with concurrent-ruby 1.3.5
  fixes:
    - id: pin
      text: >-
        Add `gem "concurrent-ruby", "1.3.4"` to the `Gemfile`, and run `bundle update
        concurrent-ruby`.
      category: version
  examples:
    - "logger_thread_safe_level.rb:12:in `<module:LoggerThreadSafeLevel>': uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger (NameError)"

- id: ruby.removed-method
  kind: version-mismatch
  match: 'undefined method \W(?P<name>untaint|tainted\?|taint)\W for'
  subject: name
  title: A gem calls a method that Ruby 3.2 removed
  fixes:
    - id: liquid
      text: 'Run `bundle update liquid`: 4.0.4 no longer calls it.'
      when: {shows: liquid}
      category: version
      action: quoted
    - id: bundler
      text: >-
        The Bundler that `Gemfile.lock` names is too old: delete its `BUNDLED WITH` section, and run
        `bundle install`.
      when: {shows: 'gems/bundler-[12]\.'}
      category: version
    - id: older-ruby
      text: Use Ruby 3.1, or update the gem at the top of the stack trace.
      category: version
  examples:
    - 'Liquid Exception: undefined method `tainted?'' for "Notes":String in /_layouts/post.html'

- id: ruby.failed
  role: wrapper
  match: 'Failed to build gem native extension|ERROR: +Error installing \S+:|An error occurred while installing \S+ \(|extconf(?:\.rb)? failed|Could not create Makefile due to some reason|rake aborted!'
  examples:
    - 'ERROR: Failed to build gem native extension.'
