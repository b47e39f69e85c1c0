"""Asks for what a report lacks, with the command that prints it."""

from collections.abc import Sequence

import re2

from classifiers.advice.pick import Pick
from classifiers.advice.situation import Situation
from classifiers.diagnosis import Request
from classifiers.reading.redaction import redact
from classifiers.reading.tools import TOOLS
from classifiers.reading.vocabulary import TOOL_NAMES
from classifiers.rules.matcher import compiled

MAX_VERSIONS = 2
PASTED_LOG = Request("the end of the log, from the first error on, pasted as text")

# Where `NAME --version` isn't the way.
_VERSION_COMMANDS = {
    "boost": None,
    "cudnn": None,
    "binutils": "ld --version",
    "cocoapods": "pod --version",
    "cuda": "nvcc --version",
    "glibc": "ldd --version",
    "go": "go version",
    "gradle": "./gradlew --version",
    "java": "java -version",
    "kernel": "uname -r",
    "maven": "mvn --version",
    "msvc": "cl",
    "ndk": "cat $ANDROID_NDK_HOME/source.properties",
    "numpy": "pip show numpy",
    "openssl": "openssl version",
    "protobuf": "protoc --version",
    "qt": "qmake --version",
    "rocm": "cat /opt/rocm/.info/version",
    "rust": "rustc -vV",
    "setuptools": "pip show setuptools",
    "xcode": "xcodebuild -version",
}
_COMPILERS = {"gcc", "clang", "msvc"}

# The outermost tool first -> how to run it so that the first error shows.
_LOG_COMMANDS = {
    "docker": "docker build --progress=plain .",
    "bazel": None,  # these four need a target or a package, which only the reporter knows
    "uv": None,
    "pip": None,
    "conda": None,
    "poetry": "poetry install -vv",
    "flutter": "flutter run --verbose",
    "pnpm": "pnpm install --reporter=append-only",
    "yarn": "yarn install",
    "npm": "npm install --foreground-scripts",
    "gradle": "./gradlew build --stacktrace",
    "maven": "mvn --errors package",
    "cargo": "cargo build --verbose",
    "go": "go build -v ./...",
    "cocoapods": "pod install --verbose",
    "xcode": "xcodebuild -quiet build",
    "make": "make -j1",
    "meson": "meson compile -C build -j1",
    "ninja": "ninja -j1",
    "cmake": "cmake --build build -j1",
}
# The reporter's own command -> the option that makes it tell more.
_TELLING = {
    r"\bbazel(?:isk)? (?:build|test) ": "--verbose_failures",
    r"\bpip3? install |^uv (?:pip|sync|add|lock|build)\b": "--verbose",
    r"^npm (?:install|i|ci)\b": "--foreground-scripts",
    r"^docker build ": "--progress=plain",
    r"^(?:g?make|ninja|cmake --build)\b": "-j1",
}
_JOBS = re2.compile(r" (?:-j|--jobs|--parallel)(?:[ =]?(?:\d+|\$\(nproc\)))?( |$)")
# Nothing here can end a code span, chain a second command or name an address.
_PLAIN = r"[\w ./=:,+@~\[\]-]"
_PLAIN_COMMAND = re2.compile(rf"""(?:{_PLAIN}|"(?:{_PLAIN}|[<>]=)*"|'(?:{_PLAIN}|[<>]=)*')+""")
_LONGEST_COMMAND = 160
_PREPARES = re2.compile(r"^(?:sudo )?(?:git|apt|apt-get|dnf|yum|brew|pacman|apk) |\bclean$")
_PUNCTUATION = str.maketrans(dict.fromkeys("`.,:;()!?", " "))
# Under these, `make` can't be run by hand.
_RUN_MAKE = {"bazel", "pip", "uv", "poetry", "npm", "pnpm", "yarn"}
# A wrapper's words -> the main log that it points to.
_MAIN_LOGS = {
    "Configuring incomplete": Request("CMake's output from its first `CMake Error` on"),
    "dkms": Request("the module's build log", "cat /var/lib/dkms/*/*/build/make.log"),
    "config.log": Request(
        "the lines around the last error in `config.log`", "grep -B5 error config.log"
    ),
    "vcpkg": Request("the log files that vcpkg names in its output"),
    "dpkg returned": Request("the output above the last line", "sudo dpkg --configure -a"),
}


def log_request(wrappers: Sequence[Pick], situation: Situation) -> Request:
    shown = "\n".join(situation.report.lines[pick.index].text for pick in wrappers)
    if main := next((log for words, log in _MAIN_LOGS.items() if words in shown), None):
        return main
    command = _rerun(situation, is_make=bool(wrappers) and "make" in shown)
    if wrappers:
        return Request(
            "the first error, which is further up in the log than the lines shown", command
        )
    if any("![" in line.text or "<img" in line.text for line in situation.report.lines):
        return Request("the command and its output as text, which a screenshot isn't", command)
    what = "the full output" if situation.commands else "the command that fails, and its output"
    return Request(what, command)


def version_requests(tools: Sequence[str], situation: Situation) -> list[Request]:
    """Of the tools whose versions the advice turns on, those in use that the report leaves open."""
    known = {version.name for version in situation.versions}
    if known & _COMPILERS:
        known |= _COMPILERS
    in_use = (name for name in tools if name not in TOOLS or name in situation.tools)
    missing = (n for n in in_use if n not in known and not situation.mentioned_version(n))
    return [version_request(name) for name in missing][:MAX_VERSIONS]


def version_request(tool: str) -> Request:
    return Request(f"the {TOOL_NAMES.get(tool, tool)} version", version_command(tool))


def version_command(tool: str) -> str | None:
    return _VERSION_COMMANDS.get(tool, f"{tool} --version")


def _rerun(situation: Situation, is_make: bool) -> str | None:
    command = _own_command(situation) or _usual_command(situation, is_make)
    return command and f"{command} > build.log 2>&1"


def _own_command(situation: Situation) -> str | None:
    """The last that the reporter ran, if it is plain enough to be repeated as ours."""
    builds = [c.text for c in situation.commands if not _PREPARES.search(c.text)]
    command = _JOBS.sub(r"\1", builds[-1].rpartition("&& ")[2]) if builds else ""
    is_plain = len(command) <= _LONGEST_COMMAND and _PLAIN_COMMAND.fullmatch(command)
    if not is_plain or "://" in command or redact(command) != command:
        return None
    options = [option for sign, option in _TELLING.items() if compiled(sign).search(command)]
    is_complete = " -- " in command or any(option in command for option in options)
    return command if is_complete else " ".join([command, *options])


def _usual_command(situation: Situation, is_make: bool) -> str | None:
    tools = {"make"} if is_make and situation.tools.isdisjoint(_RUN_MAKE) else situation.tools
    words = set(situation.prose.lower().translate(_PUNCTUATION).split())
    # "make" and "go" are also everyday words.
    candidates = tools & _LOG_COMMANDS.keys() or words - {"make", "go"}
    return next((command for tool, command in _LOG_COMMANDS.items() if tool in candidates), None)
