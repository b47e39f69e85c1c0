"""Which build tools and compilers a report shows at work."""

from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Report

_SIGNS = PatternSet(
    {
        "bazel": r"\bbazel(?:isk)? (?:build|test|run|clean|--)|bazel-(?:out|bin)/|_bazel_|\.bzl\b|"
        r"MODULE\.bazel|/WORKSPACE\b|INFO: Analy[sz]ed |Target //\S* failed|"
        r"Build did NOT complete|/BUILD(?:\.bazel)?:\d|(?i:\bbuild\w*(?: target)?) //\w",
        "cmake": r"CMake (?:Error|Warning)|CMakeFiles|CMakeLists|\bcmake (?:-|\.)|"
        r"-- The C\w* compiler|-- Configuring (?:done|incomplete)|\] Built target |"
        r"\] (?:Building C\w* object|Linking C\w* (?:executable|s\w+ library))",
        "make": r"\bg?make(?:\[\d+\])?: |Makefile:\d|(?m:(?:^|[$#%] |&& |`)g?make(?:$| -| \w|`))",
        "ninja": r"\bninja(?::| -C)|-G ?\"?Ninja",
        "meson": r"meson\.build|\bmeson (?:setup|compile)|The Meson build system",
        "autotools": r"\./configure\b|configure: error|checking (?:for|whether) |autoreconf|"
        r"autogen\.sh|config\.status|Makefile\.am|configure\.ac|libtool: (?:link|compile):",
        "qmake": r"\bqmake\b|Project (?:ERROR|MESSAGE): ",
        "scons": r"\bscons: |SConstruct",
        "msbuild": r"(?i:\bmsbuild\b)|\.vcxproj|error MSB\d",
        "xcode": r"xcodebuild|\.xcodeproj|\.xcworkspace|DerivedData|\(in target '|\(Xcode\)",
        "cocoapods": r"\bpod (?:install|update)|CocoaPods|Podfile|/Pods/",
        "swift": r"\bswift (?:build|package)|Package\.swift|\.swift:\d",
        "gradle": r"gradlew|\bgradle (?:build|assemble|--)|build\.gradle|Task :\w|What went wrong|"
        r"failed for task ':|org\.gradle",
        "maven": r"\bmvnw? |pom\.xml|Failed to execute goal|\[INFO\] BUILD FAILURE|"
        r"org\.apache\.maven",
        "ndk": r"ANDROID_NDK|android-ndk|[/\\]ndk[/\\-]|ndk-build|androidndk|linux-android|\bNDK\b|"
        r"\bLIB(?:ANDROID|LOG)\b|__android_log",
        "flutter": r"\bflutter (?:build|run|pub|doctor)|pubspec\.yaml|\.pub-cache",
        "pip": r"(?m:(?:^|[^v ]|[^v] |env )\bpip3? (?:install|wheel))|pip-(?:install|build|req)-|"
        r"Collecting \w|No matching distribution|pip[/\\]_|not a problem with pip",
        "uv": r"\buv (?:pip|sync|add|lock|run|tool|venv|build|python|self)|\buvx |DEBUG uv|"
        r"[/\\]uv[/\\]|No solution found when|Failed to (?:download and )?build `",
        "poetry": r"\bpoetry (?:install|add|lock|update)|pypoetry|problem with poetry",
        "conda": r"\b(?:conda|mamba) (?:install|create|env|activate)|"
        r"(?i:(?:ana|mini)conda\d?[/\\])|miniforge|mambaforge|Solving environment|-conda[-_]",
        "setuptools": r"setup\.py|setuptools|build_ext|bdist_wheel",
        "npm": r"\bnpm (?:ERR!|error|install|i |ci\b|run|WARN|warn)",
        "pnpm": r"\bpnpm (?:install|i |add|run|build)|ERR_PNPM|[/\\]\.pnpm[/\\]",
        "yarn": r"\byarn (?:install|add|run|build)|YN00\d\d|yarn\.lock",
        "node-gyp": r"node-gyp|gyp (?:ERR!|info)|node-pre-gyp|prebuild-install",
        "cargo": r"\bcargo(?: \+\S+)? (?:build|install|run|check|test|rustc)|Cargo\.(?:toml|lock)|"
        r"could not compile `|\.cargo[/\\]|error\[E\d{4}\]|cargo:",
        "go": r"\bgo (?:build|install|get|mod|run|test)\b|\bgo\.(?:mod|sum)|\.go:\d|GOPATH|GOROOT",
        "vcpkg": r"\bvcpkg\b",
        "conan": r"\bconan (?:install|create)|conanfile|\.conan2?[/\\]",
        "apt": r"\bapt(?:-get)? (?:-y )?(?:install|update|upgrade)|Reading package lists|\bdpkg: |"
        r"E: (?:Unable|Package|Sub-process|Failed)",
        "dnf": r"\b(?:dnf|yum) (?:-y )?(?:install|update|upgrade)|nothing provides",
        "brew": r"\bbrew (?:install|upgrade|reinstall)|/opt/homebrew|/Cellar/|/usr/local/opt/|"
        r"linuxbrew",
        "docker": r"\bdocker(?:-| )(?:build|run|compose)|Dockerfile|failed to solve|"
        r"(?m:^Step \d+/\d+ : |^RUN |^FROM \S+:)",
        "nix": r"/nix/store/|\bnix[ -](?:build|shell|develop)",
        "gem": r"\bgem install|\bbundle install|Gem::|extconf\.rb",
        "gcc": r"(?:^|[\s/-])(?:gcc\b|g\+\+)|collect2|cc1(?:plus)?:|identification is GNU|"
        r"was not declared in this scope|error: .*‘",
        "clang": r"\bclang\b|identification is (?:Apple)?Clang|errors? generated\.",
        "msvc": r"(?i:\bcl\.exe|link\.exe)|error (?:C|LNK)\d{4}|\bMSVC\b",
        "mingw": r"(?i)mingw|msys(?:2|64)",
        "cuda": r"\bnvcc\b|/cuda[-/]|libcu(?:da|blas|dnn)|config=cuda|\.cu[:(]|CUDA_HOME",
        "rocm": r"/opt/rocm|\bhipcc\b|amdgpu|\brocm-|\bROCm \d",
    }
)
TOOLS = frozenset(_SIGNS.names)


def tools_in_use(report: Report) -> frozenset[str]:
    text = "\n".join([report.title, *(line.text for line in report.lines)])
    return frozenset(_SIGNS.found_in(text))
