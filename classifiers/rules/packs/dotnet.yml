# The .NET SDK and NuGet.

- id: dotnet.sdk-version
  kind: version-mismatch
  owner: environment
  match:
    - 'NETSDK1045|A compatible (?:installed )?\.NET (?:Core )?SDK (?:for global\.json version .* )?was not found'
    - 'NETSDK1045: The current \.NET SDK does not support targeting \.NET (?:Core )?(?P<needed>[\d.]*\d)'
  title: The project needs another .NET SDK
  fixes:
    - id: visual-studio
      text: >-
        Visual Studio uses only the SDKs that its own version supports, whatever else is installed:
        .NET 8 needs 17.8, .NET 9 needs 17.12, and .NET 10 needs Visual Studio 2026. Update it, and
        for a preview turn on "Use previews of the .NET SDK".
      when: {shows: 'Visual Studio|\bVS ?(?:1[5-8]|20\d\d)\b'}
      category: version
    - id: global-json
      text: >-
        `global.json` pins the SDK: install that version, or set its `rollForward` to `latestMajor`.
      when: {shows: 'global\.json'}
      category: patch
    - id: install
      text: Install the .NET {needed} SDK; in a Dockerfile or CI, raise the SDK's version there.
      tried: '(?i)\bI (?:do |already )?have\b[^.]*\.NET'
      category: version
  check: '`dotnet --list-sdks` shows what is installed.'
  examples:
    - 'Microsoft.NET.TargetFrameworkInference.targets(166,5): error NETSDK1045: The current .NET SDK does not support targeting .NET 9.0.'

- id: dotnet.targeting-pack
  kind: missing-dependency
  owner: environment
  match: 'The reference assemblies for .*\.NETFramework.* were not found'
  title: The .NET Framework targeting pack is missing
  fixes:
    - id: developer-pack
      text: >-
        Install that version's Developer Pack, or reference the
        `Microsoft.NETFramework.ReferenceAssemblies` package.
      category: install
  examples:
    - 'error MSB3644: The reference assemblies for .NETFramework,Version=v4.6.1 were not found.'

- id: dotnet.not-restored
  kind: build-config
  match: 'NETSDK100[45]:'
  title: The project's packages haven't been restored
  fixes:
    - id: restore
      text: >-
        Run `dotnet restore`, or pass `-restore` to MSBuild. If it stays, delete the `obj` folders
        first.
  examples:
    - "error NETSDK1004: Assets file 'obj/project.assets.json' not found. Run a NuGet package restore to generate this file."

- id: dotnet.package-missing
  kind: dependency-resolution
  match: 'NU110[123]: Unable to find (?:a stable )?package \W?(?P<package>[\w.-]*\w)'
  subject: package
  title: NuGet's sources don't have the package or version
  fixes:
    - id: add-feed
      text: >-
        NuGet knows only its offline source: delete `%APPDATA%\NuGet\NuGet.Config`, and the next
        restore writes one with the public feed.
      when: {shows: 'source\(s\): (?:Microsoft Visual Studio )?Offline Packages\s*(?:\[|$)'}
    - id: feed
      text: >-
        The package may be on a feed of the project's own, which `dotnet nuget list source` must
        show.
      guess: true
  examples:
    - 'app.csproj : error NU1101: Unable to find package Acme.Kit. No packages exist with this id in source(s): Offline Packages'

- id: dotnet.package-conflict
  kind: dependency-resolution
  match:
    - 'error NU(?:1605|1107|1202|1201):'
    - 'NU1605: .*Detected package downgrade: (?P<package>[\w.-]+) from (?P<needed>[\d.]*\d)'
  title: NuGet can't reconcile the packages' versions or frameworks
  fixes:
    - id: higher-version
      text: >-
        Reference the higher version directly: `dotnet add package {package} --version {needed}`.
      category: version
    - id: direct-reference
      text: Reference the higher of the two versions directly in the project.
      when: {shows: NU1107}
      category: version
    - id: framework
      text: >-
        Raise `TargetFramework` to one that the package supports, or use an earlier release of the
        package.
      when: {shows: 'NU120[12]'}
      category: version
  examples:
    - 'app.csproj : error NU1605: Detected package downgrade: Acme.Kit from 4.3.0 to 4.0.1.'

- id: dotnet.workload
  kind: missing-dependency
  owner: environment
  match: 'NETSDK1147: To build this project, the following workloads must be installed'
  title: A .NET workload isn't installed
  fixes:
    - id: restore
      text: >-
        Run `dotnet workload restore` in the project's folder. Each SDK feature band has workloads
        of its own, so an SDK update can lose them.
      category: install
  examples:
    - 'error NETSDK1147: To build this project, the following workloads must be installed: maui-android'

- id: dotnet.vulnerable-package
  kind: dependency-resolution
  match: 'error NU190[1-4]: .*Package \W(?P<package>[\w.-]+)\W \S+ has a known'
  subject: package
  title: NuGet's audit fails the build over a known vulnerability
  explain: >-
    The project treats warnings as errors, so a new advisory breaks a build that used to pass.
  fixes:
    - id: no-audit
      text: To build as it is, pass `-p:NuGetAudit=false`.
      action: {flags: '-p:NuGetAudit=false'}
    - id: upgrade
      text: 'Reference a fixed version directly: `dotnet add package {package}`.'
      category: version
  examples:
    - "app.csproj : error NU1903: Warning As Error: Package 'Acme.Kit' 4.0.1 has a known high severity vulnerability"

- id: dotnet.no-icu
  kind: missing-dependency
  owner: environment
  match: 'Couldn.t find a valid ICU package installed on the system'
  title: .NET can't find the ICU library
  fixes:
    - id: install
      text: Run `apk add icu-libs`.
      when: {os: alpine}
      category: install
    - id: invariant
      text: >-
        Install your distribution's `libicu`, or do without it: run with
        {'DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1'|env}.
      action: {env: {DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1'}}
  examples:
    - "Process terminated. Couldn't find a valid ICU package installed on the system."

- id: dotnet.runtime-missing
  kind: version-mismatch
  match: 'You must install or update \.NET to run this application|It was not possible to find any compatible framework version'
  near: '[Ff]ramework:? \WMicrosoft\.\w+\.App\W, version \W(?P<needed>\d+\.\d+)'
  title: The .NET runtime that a program was built for isn't installed
  fixes:
    - id: install
      text: >-
        Install the .NET {needed} runtime beside the one that you have: a newer major version isn't
        used unasked.
      category: install
    - id: roll-forward
      text: To use a newer runtime, run it with {'DOTNET_ROLL_FORWARD=Major'|env}.
  examples:
    - |
      You must install or update .NET to run this application.
      Framework: 'Microsoft.NETCore.App', version '6.0.0' (x64)

- id: dotnet.windows-target
  kind: platform
  match: 'NETSDK1100:'
  title: The project targets Windows, and this is another system
  fixes:
    - id: enable
      text: Build with `-p:EnableWindowsTargeting=true`. The result still runs only on Windows.
      action: {flags: '-p:EnableWindowsTargeting=true'}
  examples:
    - 'error NETSDK1100: To build a project targeting Windows on this operating system, set the EnableWindowsTargeting property to true.'

- id: dotnet.source-unreachable
  role: generic
  kind: network
  match: 'Unable to load the service index for source'
  examples:
    - 'error NU1301: Unable to load the service index for source https://nuget.example/v3/index.json.'

- id: dotnet.compile-error
  role: generic
  kind: compile-error
  match: 'error (?:CS|FS)\d\d\d\d:'
  examples:
    - "Program.cs(7,13): error CS0246: The type or namespace name 'Kit' could not be found"
