# Qt: qmake, and plugins or QML modules missing at start-up.

- id: qt.unknown-module
  kind: missing-dependency
  match: 'Unknown module\(s\) in QT: (?P<name>[\w-]+)'
  subject: name
  title: A Qt module isn't installed
  fixes:
    - id: removed-webkit
      text: >-
        Install the community's QtWebKit 5.212 into your Qt, or build with Qt 5.5: later releases
        don't ship WebKit.
      when: {name: {name: 'webkit(?:widgets)?'}, os: [windows, macos]}
    - id: msvc-for-webengine
      text: "Build with an MSVC kit: Qt WebEngine doesn't exist for MinGW."
      when: {name: {name: 'webengine\w*'}, tool: mingw}
    - id: needs-qt6
      text: >-
        Build with Qt 6 (`qmake6`), with its `{name}` module installed: Qt 5 has no such module.
      category: version
      when: {name: {name: core5compat|openglwidgets|svgwidgets|shadertools|statemachine}}
    - id: install-module
      text: For Qt 5, run `sudo apt install {name|qt5_debian}`.
      category: install
      when: {os: debian}
      action: quoted
    - id: install-module
      text: For Qt 5, run `sudo dnf install qt5-qt{name|qt5_part}-devel`.
      category: install
      when: {os: fedora}
    - id: install-module
      text: For Qt 5, run `sudo pacman -S qt5-{name|qt5_part}`.
      category: install
      when: {os: arch}
    - id: install-module
      text: For Qt 5, run `pacman -S $MINGW_PACKAGE_PREFIX-qt5-{name|qt5_part}`.
      category: install
      when: {os: msys2}
    - id: tick-module
      text: Add the `{name}` module to your kit in Qt's Maintenance Tool.
      category: install
      when: {os: [windows, macos]}
    - id: other-qt
      text: >-
        Check that `qmake -v` reports the Qt that you installed the module for, and not an older one
        or conda's.
      guess: true
      step: []
  examples:
    - 'Project ERROR: Unknown module(s) in QT: svg'

- id: qt.private-module
  kind: version-mismatch
  match: 'Target "?[\w.+-]+"? links to(?::| target)'
  near: '(?:^|links to: +|links to target ")Qt6?::(?P<name>\w+Private)\b'
  subject: name
  title: A private module of Qt is linked without being found first
  explain: Since Qt 6.10, finding a module no longer brings its private part.
  fixes:
    - id: find-private
      text: >-
        Add `find_package(Qt6 REQUIRED COMPONENTS {name})` before the link, for Qt 6.10 and later.
      category: patch
    - id: install-private
      text: 'Install the private headers: `sudo apt install qt6-base-private-dev`.'
      category: install
      when: {os: debian, name: {name: '(?:Core|Gui|Widgets|Network)Private'}}
      action: quoted
    - id: install-private
      text: 'Install the private headers: `sudo dnf install qt6-qtbase-private-devel`.'
      category: install
      when: {os: fedora, name: {name: '(?:Core|Gui|Widgets|Network)Private'}}
  examples:
    - |
      Target "viewer" links to:
      Qt6::WidgetsPrivate
      but the target was not found.  Possible reasons include:

- id: qt.no-installation
  kind: missing-dependency
  owner: environment
  match: '(?P<command>\w+): could not (?:find a Qt installation of|exec \W\S+/qt[45]/bin/)'
  subject: command
  title: A Qt tool isn't installed for the selected Qt
  fixes:
    - id: select-qt5
      text: >-
        Run `sudo apt install qt5-qmake qttools5-dev-tools`, and `export QT_SELECT=qt5`. For Qt 6,
        call `qmake6` instead.
      category: install
      action: {packages: [qt5-qmake, qttools5-dev-tools], env: {QT_SELECT: qt5}}
  examples:
    - "lrelease: could not find a Qt installation of ''"

- id: qt.platform-plugin
  kind: load-error
  match: 'Could not load the Qt platform plugin "xcb"'
  title: Qt's X11 plugin can't be loaded
  fixes:
    - id: headless-opencv
      text: >-
        Replace `opencv-python` with `opencv-python-headless`: its bundled Qt plugin hides the
        program's own.
      category: install
      when: {shows: cv2/qt/plugins}
    - id: offscreen
      text: Give the program a display, or set `QT_QPA_PLATFORM=offscreen` to run it without one.
      when: {shows: could not connect to display}
      action: quoted
    - id: xcb-libraries
      text: >-
        Install the libraries that the plugin most often lacks: `sudo apt install libxcb-cursor0
        libxcb-xinerama0 libxkbcommon-x11-0`.
      category: install
      when: {os: debian}
      action: {packages: [libxcb-cursor0, libxcb-xinerama0, libxkbcommon-x11-0]}
    - id: xcb-libraries
      text: >-
        Install the libraries that the plugin most often lacks: `sudo dnf install xcb-util-cursor
        xcb-util-wm xcb-util-keysyms libxkbcommon-x11`.
      category: install
      when: {os: fedora}
    - id: debug-plugins
      text: Run it with `QT_DEBUG_PLUGINS=1`, which names the library that the plugin lacks.
  examples:
    - 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'

- id: qt.missing-qml-module
  kind: load-error
  match:
    - 'module "(?P<name>Qt[\w.]+)"(?: version [\d.]+)? is not installed'
    - 'module "(?P<name>Qt[\w.]+)" version [12]\.(?P<minor_version>1[2-5]) is not installed'
  subject: name
  title: This Qt lacks a QML module, or the version of it that is imported
  fixes:
    - id: newer-qt
      text: >-
        Use Qt 5.{minor_version} or later: an import's minor version is that of the Qt which brought
        it.
      category: version
    - id: qt-for-controls
      text: 'Use Qt 5.7 or later: older releases have no Qt Quick Controls 2.'
      category: version
      when: {name: {name: 'QtQuick\.Controls'}, shows: '\bQt:? ?(?:version )?5\.[0-6]\b'}
    - id: controls-1
      text: Run `sudo apt install qml-module-qtquick-controls`.
      category: install
      when: {os: debian, shows: 'Controls" version 1\.'}
      action: quoted
    - id: install-qt6-module
      text: Run `sudo apt install qml6-module-{name|qml6_debian}`.
      category: install
      when: {os: debian, shows: '(?i)\bqt ?6'}
      action: quoted
    - id: install-module
      text: For Qt 5, run `sudo apt install qml-module-{name|qml5_debian}`.
      category: install
      when: {os: debian}
      action: quoted
    - id: install-module
      text: For Qt 5, run `sudo dnf install qt5-qt{name|qt5_part}`.
      category: install
      when: {os: fedora}
    - id: install-module
      text: For Qt 5, run `sudo pacman -S qt5-{name|qt5_part}`.
      category: install
      when: {os: arch}
    - id: install-module
      text: For Qt 5, emerge `dev-qt/qt{name|qt5_part}`, with the `qml` USE flag where it has one.
      category: install
      when: {os: gentoo}
    - id: deploy-qml
      text: >-
        Run `windeployqt` or `macdeployqt` with its `qmldir` option set to the QML sources, so that
        it copies `{name}` beside the program.
      when: {os: [windows, macos, msys2]}
  examples:
    - 'qrc:/main.qml:3:1: module "QtQuick.Controls" is not installed'
    - 'qrc:/main.qml:2:1: module "QtQuick" version 2.15 is not installed'

- id: qt.mixed-versions
  kind: load-error
  match: 'Cannot mix incompatible Qt library'
  title: Two Qt versions are loaded into one program
  fixes:
    - id: unset-paths
      text: >-
        Unset `LD_LIBRARY_PATH` and `QT_PLUGIN_PATH`, and leave any conda environment: each can
        bring a second Qt.
      step: []
    - id: update-together
      text: >-
        Update all the system's Qt packages together, and rebuild Qt plugins and themes that you
        compiled yourself.
      category: version
  examples:
    - Cannot mix incompatible Qt library (5.15.3) with this library (5.15.8)

- id: qt.conda-moc
  kind: version-mismatch
  owner: environment
  match:
    - 'AutoMoc subprocess error'
    - 'moc: Unknown option'
  near: '(?:conda|forge)\d?/(?:envs/[^/]+/)?bin/moc\b'
  title: CMake picked conda's Qt instead of the system's
  fixes:
    - id: leave-conda
      text: Run `conda deactivate`, take conda off `PATH`, and configure again.
  clean: true
  examples:
    - |
      /home/ada/miniconda3/bin/moc -DQT_CORE_LIB --output-dep-file src/window.h
      moc: Unknown option 'output-dep-file'.
    - |
      AutoMoc subprocess error
      /home/ada/miniforge3/bin/moc -DQT_CORE_LIB src/window.h

- id: qt.error
  role: generic
  kind: build-config
  match:
    - 'Project ERROR: '
    - 'RCC: Error in '
  examples:
    - "RCC: Error in 'app.qrc': Cannot find file 'logo.png'"
    - "Project ERROR: Cannot run compiler 'g++'. Output:"
