# What came, or went, in which version. Every value in these tables is read as text.

# Looked up by the exact name.
exact:
  # A Starlark name or a flag -> the first Bazel that has it.
  bazel_since:
    --enable_platform_specific_config: 1.0
    --experimental_repo_remote_exec: 2.0
    json: 4.0
    --java_language_version: 5.0
    --java_runtime_version: 5.0
    --tool_java_language_version: 5.0
    --tool_java_runtime_version: 5.0
    module_extension: 5.0
    tag_class: 5.0
    removeprefix: 5.1
    removesuffix: 5.1
    RunEnvironmentInfo: 5.3
    CcSharedLibraryInfo: 6.0
    toolchain_type: 6.0
    visibility: 6.0
    --enable_bzlmod: 6.0
    --noenable_bzlmod: 6.0
    --host_features: 6.1
    package_relative_label: 6.1
    extension_metadata: 6.2
    is_dev_dependency: 6.2
    --experimental_remote_cache_eviction_retries: 6.2
    --lockfile_mode: 6.2
    arch_dependent: 6.4
    os_dependent: 6.4
    PackageSpecificationInfo: 6.4
    CcSharedLibraryHintInfo: 7.0
    subrule: 7.0
    subrules: 7.0
    use_repo_rule: 7.0
    getenv: 7.1
    repo_name: 7.1
    same_package_label: 7.1
    watch: 7.1
    reproducible: 7.1
    --enable_workspace: 7.1
    --noenable_workspace: 7.1
    include: 7.2
    inject_repo: 7.4
    override_repo: 7.4
    macro: 8.0
    set: 8.1
    --repo_contents_cache: 8.3
  # The same -> the first Bazel that no longer has it built in.
  bazel_removed:
    git_repository: 0.20
    http_archive: 0.20
    http_file: 0.20
    http_jar: 0.20
    new_git_repository: 0.20
    new_http_archive: 0.20
    maven_jar: 2.0
    maven_server: 2.0
    --distinct_host_configuration: 7
    --nodistinct_host_configuration: 7
    android_ndk_repository: 8
    android_sdk_repository: 8
    to_json: 8
    to_proto: 8
    CcInfo: 9
    JavaInfo: 9
    ProtoInfo: 9
    PyInfo: 9
    cc_binary: 9
    cc_import: 9
    cc_library: 9
    cc_test: 9
    java_binary: 9
    java_import: 9
    java_library: 9
    java_test: 9
    proto_library: 9
    py_binary: 9
    py_library: 9
    py_test: 9
    sh_binary: 9
    sh_library: 9
    sh_test: 9
  # A Bazel that removed something -> a late release of the series before it.
  bazel_before: {0.20: 0.19.2, 2.0: 1.2.1, 7: 6.5.0, 8: 7.6.1, 9: 8.4.2}
  # A command, a sub-command or a language standard -> the first CMake that has it.
  cmake_since: {PREPEND: 3.10, TOUCH: 3.12, JOIN: 3.12, TRANSFORM: 3.12, SUBLIST: 3.12,
    FILTER: 3.6, SIZE: 3.14, CREATE_LINK: 3.14, READ_SYMLINK: 3.14, POP_BACK: 3.15, POP_FRONT: 3.15,
    REPEAT: 3.15, GET_RUNTIME_DEPENDENCIES: 3.16, ARCHIVE_CREATE: 3.18, ARCHIVE_EXTRACT: 3.18,
    CONFIGURE: 3.18, HEX: 3.18, CHMOD: 3.19, JSON: 3.19, REAL_PATH: 3.19, COPY_FILE: 3.21,
    add_compile_definitions: 3.12, add_link_options: 3.13, target_link_directories: 3.13,
    target_link_options: 3.13, FetchContent_MakeAvailable: 3.14, target_precompile_headers: 3.16,
    cmake_language: 3.18, cmake_path: 3.20, block: 3.25,
    CXX17: 3.8, CXX20: 3.12, CXX23: 3.20, C17: 3.21, C23: 3.21, CUDA17: 3.18, CUDA20: 3.25.2,
    cxx_std_11: 3.8, cxx_std_14: 3.8, cxx_std_17: 3.8, cxx_std_20: 3.12, cxx_std_23: 3.20,
    c_std_17: 3.21, c_std_23: 3.21, cuda_std_17: 3.18, cuda_std_20: 3.25.2}
  # Visual Studio -> the first CMake with a generator for it.
  cmake_for_visual_studio: {2017: 3.7, 2019: 3.14, 2022: 3.21, 2026: 4.2}
  # Qt 5 and Qt 6 package their modules differently. A qmake module -> Debian's package in Qt 5.
  qt5_debian: {qml: qtdeclarative5-dev, quick: qtdeclarative5-dev, quickwidgets: qtdeclarative5-dev,
    quickcontrols2: qtquickcontrols2-5-dev, svg: libqt5svg5-dev, multimedia: qtmultimedia5-dev,
    multimediawidgets: qtmultimedia5-dev, charts: libqt5charts5-dev, script: qtscript5-dev,
    serialport: libqt5serialport5-dev, websockets: libqt5websockets5-dev, help: qttools5-dev,
    designer: qttools5-dev, uitools: qttools5-dev, webengine: qtwebengine5-dev,
    webenginewidgets: qtwebengine5-dev, webkit: libqt5webkit5-dev, webkitwidgets: libqt5webkit5-dev,
    webchannel: libqt5webchannel5-dev, x11extras: libqt5x11extras5-dev, location: qtlocation5-dev,
    xmlpatterns: libqt5xmlpatterns5-dev, positioning: qtpositioning5-dev,
    bluetooth: qtconnectivity5-dev, sensors: libqt5sensors5-dev, core-private: qtbase5-private-dev,
    gui-private: qtbase5-private-dev, texttospeech: libqt5texttospeech5-dev}
  # A QML module -> its Debian package after `qml-module-` in Qt 5, and `qml6-module-` in Qt 6.
  qml5_debian: {QtQuick: qtquick2, QtQuick.Controls: qtquick-controls2,
    QtQuick.Controls.Material: qtquick-controls2, QtQuick.Controls.Styles: qtquick-controls,
    QtQuick.Dialogs: qtquick-dialogs, QtQuick.Extras: qtquick-extras,
    QtQuick.Layouts: qtquick-layouts, QtQuick.LocalStorage: qtquick-localstorage,
    QtQuick.Shapes: qtquick-shapes, QtQuick.Templates: qtquick-templates2,
    QtQuick.Window: qtquick-window2, QtQuick.XmlListModel: qtquick-xmllistmodel, QtQml: qtqml,
    QtQml.Models: qtqml-models2, QtGraphicalEffects: qtgraphicaleffects, QtCharts: qtcharts,
    QtMultimedia: qtmultimedia, QtPositioning: qtpositioning, QtLocation: qtlocation,
    QtWebEngine: qtwebengine, Qt.labs.folderlistmodel: qt-labs-folderlistmodel,
    Qt.labs.platform: qt-labs-platform, Qt.labs.settings: qt-labs-settings}
  qml6_debian: {QtQuick: qtquick, QtQuick.Controls: qtquick-controls,
    QtQuick.Controls.Material: qtquick-controls, QtQuick.Dialogs: qtquick-dialogs,
    QtQuick.Layouts: qtquick-layouts, QtQuick.LocalStorage: qtquick-localstorage,
    QtQuick.Shapes: qtquick-shapes, QtQuick.Templates: qtquick-templates,
    QtQuick.Window: qtquick-window, QtCore: qtcore, QtQml: qtqml, QtQml.Models: qtqml-models,
    QtQml.WorkerScript: qtqml-workerscript, Qt5Compat.GraphicalEffects: qt5compat-graphicaleffects,
    QtCharts: qtcharts, QtMultimedia: qtmultimedia, QtPositioning: qtpositioning,
    QtWebEngine: qtwebengine, Qt.labs.folderlistmodel: qt-labs-folderlistmodel,
    Qt.labs.platform: qt-labs-platform, Qt.labs.settings: qt-labs-settings}
  # A qmake or QML module -> the part of Qt 5 that has it, as other distributions name packages.
  qt5_part: {qml: declarative, quick: declarative, quickcontrols2: quickcontrols2, svg: svg,
    multimedia: multimedia, charts: charts, script: script, serialport: serialport, help: tools,
    websockets: websockets, webengine: webengine, webenginewidgets: webengine, x11extras: x11extras,
    xmlpatterns: xmlpatterns, QtQuick: declarative, QtQuick.Controls: quickcontrols2,
    QtQuick.Controls.Styles: quickcontrols, QtQuick.Dialogs: quickcontrols,
    QtQuick.XmlListModel: xmlpatterns, QtGraphicalEffects: graphicaleffects, QtCharts: charts,
    QtMultimedia: multimedia, QtWebEngine: webengine, Qt.labs.platform: quickcontrols2}
  # Java -> the first Gradle that runs on it.
  gradle_for_java: {8: 2.0, 9: 4.3, 10: 4.7, 11: 5.0, 12: 5.4, 13: 6.0, 14: 6.3, 15: 6.7, 16: 7.0,
    17: 7.3, 18: 7.5, 19: 7.6, 20: 8.3, 21: 8.5, 22: 8.8, 23: 8.10, 24: 8.14, 25: 9.1}
  # A symbol version of libstdc++ -> the first GCC that has it.
  glibcxx: {3.4.14: 4.5, 3.4.15: 4.6, 3.4.17: 4.7, 3.4.18: 4.8, 3.4.19: 4.8, 3.4.20: 4.9,
    3.4.21: 5, 3.4.22: 6, 3.4.23: 7, 3.4.24: 7.2, 3.4.25: 8, 3.4.26: 9, 3.4.27: 9.2, 3.4.28: 9.3,
    3.4.29: 11, 3.4.30: 12, 3.4.31: 13, 3.4.32: 13.2, 3.4.33: 14, 3.4.34: 15}
  cxxabi: {1.3.5: 4.6, 1.3.6: 4.7, 1.3.7: 4.8, 1.3.8: 4.9, 1.3.9: 5, 1.3.10: 6, 1.3.11: 7,
    1.3.12: 9, 1.3.13: 11, 1.3.14: 13, 1.3.15: 14}
  # A compute capability -> the first CUDA that builds for it, and the first that no longer does.
  cuda_for_arch: {60: 8.0, 61: 8.0, 62: 8.0, 70: 9.0, 75: 10.0, 80: 11.0, 86: 11.1, 87: 11.4,
    89: 11.8, 90: 11.8, 90a: 12.0, 100: 12.8, 100a: 12.8, 101: 12.8, 103: 12.9, 110: 13.0,
    120: 12.8, 120a: 12.8, 121: 12.9}
  cuda_dropped: {20: 9.0, 21: 9.0, 30: 11.0, 32: 11.0, 35: 12.0, 37: 12.0, 50: 13.0, 52: 13.0,
    53: 13.0, 60: 13.0, 61: 13.0, 62: 13.0, 70: 13.0, 72: 13.0}
  # NODE_MODULE_VERSION -> Node.js.
  node_abi: {46: 4, 47: 5, 48: 6, 51: 7, 57: 8, 59: 9, 64: 10, 67: 11, 72: 12, 79: 13, 83: 14,
    88: 15, 93: 16, 102: 17, 108: 18, 111: 19, 115: 20, 120: 21, 127: 22, 131: 23, 137: 24, 141: 25}
  # A value of -std= -> the first compiler that takes that spelling.
  gcc_for_std: {c11: 4.7, c17: 8, c18: 8, c2x: 9, c23: 14, c++11: 4.7, c++14: 4.9, c++1z: 5,
    c++17: 5, c++2a: 8, c++20: 10, c++2b: 11, c++23: 11, c++2c: 14, c++26: 14}
  clang_for_std: {c11: 3.1, c17: 6, c18: 8, c2x: 9, c23: 18, c++11: 3.0, c++14: 3.5, c++1z: 3.5,
    c++17: 5, c++2a: 5, c++20: 10, c++2b: 12, c++23: 17, c++2c: 17, c++26: 17}
  rust_edition: {2018: 1.31, 2021: 1.56, 2024: 1.85}
  # A name in the standard library or the C API -> the first Python without it.
  python_removed: {Callable: 3.10, Iterable: 3.10, Mapping: 3.10, MutableMapping: 3.10,
    MutableSet: 3.10, Sequence: 3.10, formatter: 3.10, parser: 3.10, symbol: 3.10, binhex: 3.11,
    formatargspec: 3.11, getargspec: 3.11, longintrepr.h: 3.11, ImpImporter: 3.12,
    SafeConfigParser: 3.12, asynchat: 3.12, asyncore: 3.12, distutils: 3.12, imp: 3.12,
    readfp: 3.12, smtpd: 3.12, wrap_socket: 3.12, aifc: 3.13, audioop: 3.13, cgi: 3.13,
    cgitb: 3.13, chunk: 3.13, crypt: 3.13, imghdr: 3.13, lib2to3: 3.13, mailcap: 3.13,
    msilib: 3.13, nis: 3.13, nntplib: 3.13, ossaudiodev: 3.13, pipes: 3.13, sndhdr: 3.13,
    spwd: 3.13, sunau: 3.13, telnetlib: 3.13, uu: 3.13, xdrlib: 3.13}
  toolset: {v100: 2010, v110: 2012, v120: 2013, v140: 2015, v141: 2017, v142: 2019, v143: 2022,
    v145: 2026}

# Each value holds from its version up to the next one's. An empty value ends what is known.
ranges:
  # CUDA -> the newest host compiler that nvcc accepts, and the oldest Linux driver that runs it.
  cuda_gcc: {8.0: 5, 9.0: 6, 9.2: 7, 10.1: 8, 11.0: 9, 11.1: 10, 11.4: 11, 12.0: 12, 12.4: 13,
    12.8: 14, 13.0: 15, 13.2: ""}
  cuda_clang: {10.1: 8, 11.0: 9, 11.1: 10, 11.2: 11, 11.5: 12, 11.7: 13, 11.8: 14, 12.1: 15,
    12.3: 16, 12.4: 17, 12.6: 18, 12.8: 19, 13.0: 20, 13.1: ""}
  cuda_driver: {9.0: 384, 9.1: 390, 9.2: 396, 10.0: 410, 10.1: 418, 10.2: 440, 11.0: 450,
    12.0: 525, 13.0: 580, 14.0: ""}
  # A policy -> the CMake that brought it.
  cmake_policy: {51: 3.1, 55: 3.2, 57: 3.3, 64: 3.4, 66: 3.7, 67: 3.8, 68: 3.9, 70: 3.10, 72: 3.11,
    73: 3.12, 76: 3.13, 82: 3.14, 89: 3.15, 95: 3.16, 98: 3.17, 103: 3.18, 109: 3.19, 115: 3.20,
    121: 3.21, 127: 3.22, 129: 3.23, 130: 3.24, 140: 3.25, 143: 3.26, 144: 3.27, 152: 3.28,
    156: 3.29, 162: 3.30, 171: 3.31, 181: 4.0, 186: ""}
  # _MSC_VER -> Visual Studio.
  msc_ver: {1500: 2008, 1600: 2010, 1700: 2012, 1800: 2013, 1900: 2015, 1910: 2017, 1920: 2019,
    1930: 2022, 1950: 2026, 2000: ""}

# Long-term releases, oldest first, with their glibc and the GCC whose libstdc++ they ship.
releases:
  Ubuntu:
    14.04: {glibc: 2.19, libstdcxx: 4.8}
    16.04: {glibc: 2.23, libstdcxx: 5.4}
    18.04: {glibc: 2.27, libstdcxx: 8.4}
    20.04: {glibc: 2.31, libstdcxx: 10.5}
    22.04: {glibc: 2.35, libstdcxx: 12.3}
    24.04: {glibc: 2.39, libstdcxx: 14.2}
  Debian:
    8: {glibc: 2.19, libstdcxx: 4.9}
    9: {glibc: 2.24, libstdcxx: 6.3}
    10: {glibc: 2.28, libstdcxx: 8.3}
    11: {glibc: 2.31, libstdcxx: 10.2}
    12: {glibc: 2.36, libstdcxx: 12.2}
    13: {glibc: 2.41, libstdcxx: 14.2}
  RHEL:
    7: {glibc: 2.17, libstdcxx: 4.8}
    8: {glibc: 2.28, libstdcxx: 8.5}
    9: {glibc: 2.34, libstdcxx: 11.4}
    10: {glibc: 2.39, libstdcxx: 14.2}
