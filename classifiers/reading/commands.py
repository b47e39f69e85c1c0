"""The build and install commands that the reporter ran."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import re2

from classifiers.reading.report import Line, Report

MAX_COMMANDS = 12
MAX_LENGTH = 600

_PROGRAMS = (
    r"bazel(?:isk)? (?:--\S+ )*(?:build|test|run|fetch|sync|clean|coverage)",
    r"cmake3? (?:-[^-]|--(?:build|install|preset|fresh)|\.|\S+/)\S*",
    r"(?:g|n|mingw32-)?make(?: -\S+| [\w./-]+=\S*| \d+|"
    r" (?:all|install|clean|check|test|build|release|debug|depends|deploy|dist)\S*| \w+[-_/]\S+)*",
    r"ninja(?: -\S+| install)*",
    r"meson (?:setup|compile|install|build\S*)",
    r"(?:\.{1,2}/|sh |bash )\S*(?:configure|autogen|bootstrap|build|install|make|all)[\w.-]*",
    r"autoreconf|qmake|ndk-build|msbuild|xcodebuild|amdgpu-install|makepkg|emcmake|scons",
    r"(?:python[\d.]* |\./)x(?:\.py)? (?:build|test|check|dist|install)",
    r"(?:(?:python[\d.]*|py) -m )?pip[\d.x]* (?:-\S+ )*(?:install|wheel|download)",
    r"(?:python[\d.]*|py) (?:setup\.py \w+|-m build|\S*(?:configure|build)\w*\.py)",
    r"uv (?:-\S+ )*(?:pip (?:install|sync|compile)|sync|add|lock|run|build|venv|"
    r"(?:tool|python) (?:install|run|upgrade))|uvx \S+",
    r"(?:poetry|pdm|pipenv|pixi) (?:install|add|lock|build|update)",
    r"(?:conda|mamba|micromamba) (?:install|create|update|env (?:create|update)|build)",
    r"(?:npx |yarn )?(?:react-native (?:run|build)-\w+|expo (?:run:\w+|prebuild))|"
    r"(?:npx )?(?:node-gyp (?:rebuild|build|configure)|electron-(?:re)?build(?:er)?)",
    r"(?:spin|colcon|west|zig|stack|cabal|hatch|maturin|eas) (?:build|develop)|pio run|"
    r"catkin(?:_make| build)|R CMD INSTALL|vcbuild(?:\.bat)?|gn gen|gclient sync",
    r"(?:\.[/\\])?vcpkg(?:\.exe)? (?:install|upgrade)|conan (?:create|build)|brew upgrade|"
    r"(?:spack|composer|pyenv|rbenv|nvm) install",
    r"(?:npm|pnpm|yarn|bun) (?:install|i|ci|add|rebuild|build|run \S+)",
    r"yarn (?:--(?:frozen-lockfile|immutable)|android|ios)",
    r"python[\d.]* \w+\.py build|install\.packages\(.*\)",
    r"cargo (?:\+\S+ )?(?:build|b|install|check|run|test|update)|rustc (?:-\S+ )*\S+\.rs",
    r"go (?:build|install|get|run|test|mod \w+)",
    r"(?:\.[/\\])?(?:mvnw?|gradlew?)(?:\.bat|\.cmd)? (?:-\S+ )*(?:clean|build|package|install|"
    r"verify|compile|test|jar|check|assemble\w*|\S*:\w\S*|\w+[A-Z]\w+)",
    r"flutter (?:build|run|pub get)|pod (?:install|update)|swift build|dotnet (?:build|restore)",
    r"(?:vcpkg|conan|brew|gem|bundle|apt|apt-get|dnf|yum|zypper|port|pkg) (?:-\S+ )*(?:re)?install",
    r"pacman -S\w*|apk add|docker (?:buildx |compose )?build|nix[ -]build",
    r"git submodule \w+|git clone --recurs\S+",
)
_COMPILERS = r"(?:gcc|g\+\+|cc|clang|clang\+\+|nvcc|hipcc|javac)(?:-\d+)? \S+"
_PREFIX = (
    r"(?:(?:sudo(?: -\w)?|time|env|[A-Z_]\w*=(?:\"[^\"]*\"|'[^']*'|\S*)|"
    r"(?:cd|mkdir) [^&;]+(?:&&|;)|bundle exec) +)*"
)
_PROMPT = (
    r"(?:(?:\(\S+\) ?)?(?:\[[^\]]+\] ?|[\w.-]+@[\w.-]+(?:[: ][^$#%]{0,80})?|"
    r"[~/]\S* ?)?[$#%\x{276F}➜λ»] +|(?:\(\S+\) )?(?:PS )?[A-Z]:\\[^>]*> ?|"
    r"(?:Step \d+/\d+ : |\[[\w -]*\d+/\d+\] )?RUN |Run |[+>!] ?)"
)
_PROGRAM = "|".join(f"(?:{program})" for program in _PROGRAMS)
_COMMAND = rf"({_PREFIX}(?:{_PROGRAM})(?: .*)?)"
_STEP = r"(?:\d\d?[.)] |[-*] )"  # of a list
_ON_ITS_OWN = re2.compile(rf"^{_STEP}?(?:{_PROMPT}?{_COMMAND}|{_PROMPT}({_COMPILERS}.*))$")
_IN_A_SENTENCE = re2.compile(
    rf"`(?:\$ )?({_PREFIX}(?:{_PROGRAM})(?: [^`]*)?)`|"
    rf"(?i:\b(?:ran|run|running|command:?|executed?|with)) ({_PREFIX}(?:{_PROGRAM})(?: \S+)*)"
)
_TALK = re2.compile(
    r"(?i) (?:and|but|then|it|is|was|the|to|in|on|(?-i:I)|which|fails?|failed|gives|works?|does|"
    r"doesn't|sure|a|this|that|of|with|for|from|again|command|did|exited)(?:[ ,.:]|$)|"
    r"\w[,.:] |[,:]$"
)
# What is typed around a build: moving about, variables, and getting the source.
_AROUND = (
    r"(?:sudo )?(?:(?:cd|pushd|mkdir|export|git (?:clone|checkout|switch)|tar|unzip|source|\.) \S|"
    r"(?:cmake|make|ninja|yarn)$|python[\d.]* -[cm] |node \S|np[mx] \w|\./[\w./-]+\.sh\b)"
)
_DECORATED = r"^(?:\$([a-z.].*?)|(.*?))(?: +# .*)?$"
_ADVISED = re2.compile(r"(?i)\b(?:try|please|you (?:can|may|should)|hint|help|consider|use)\b")


@dataclass(frozen=True)
class Command:
    text: str  # the reporter's
    index: int  # of the line


def commands_run(report: Report) -> list[Command]:
    """In order, repeats included: a command that comes again is another attempt."""
    found = (
        Command(text.strip(), index)
        for index in range(len(report.lines))
        for text in _commands_at(report.lines, index)
    )
    return [command for command in found if len(command.text) <= MAX_LENGTH]


def lines_typed(report: Report) -> list[Command]:
    """`commands_run`, with the lines between them that someone repeating the build must type."""
    around, decorated = re2.compile(rf"^{_STEP}?{_PROMPT}?({_AROUND}.*)"), re2.compile(_DECORATED)
    quoted = re2.compile(
        rf"(?:[\"“]|(?i:^using ))({_PREFIX}(?:{_PROGRAM})(?: -[^\"”]*)?)(?:[\"”]|$)"
    )
    lines = [
        replace(line, text=plain[1] or plain[2] or "")
        if (plain := decorated.match(line.text))
        else line
        for line in report.lines
    ]
    found = []
    for index, line in enumerate(lines):
        texts = list(_commands_at(lines, index))
        if not texts and (own := around.match(line.text.strip("`"))) and not _TALK.search(own[1]):
            texts = [_with_continuations(own[1], lines[index + 1 : index + 30])]
        if not texts and line.source != "log":
            texts = quoted.findall(line.text)
        found += [Command(text.strip(), index) for text in texts]
    return found


def distinct(commands: Sequence[Command]) -> list[str]:
    """Each once. A command that a sentence garbles gives way to its copy in a log."""
    texts = list(dict.fromkeys(command.text for command in commands))[: 4 * MAX_COMMANDS]
    garbled = {
        text
        for text in texts
        for other in texts
        if text.startswith(other) and text[len(other) :][:1].isalpha() and "/" in other.split()[-1]
    }
    return [text for text in texts if text not in garbled][:MAX_COMMANDS]


def _commands_at(lines: Sequence[Line], index: int) -> Iterator[str]:
    line = lines[index]
    is_code_span = line.text.startswith("`") and line.text.find("`", 1) == len(line.text) - 1
    if own := _ON_ITS_OWN.match(line.text[1:-1] if is_code_span else line.text):
        text = own[1] or own[2]
        talk = _TALK.search(text)
        if (index and _is_no_command_after(lines[index - 1])) or "CMakeFiles/" in text:
            return
        if not talk:
            yield _with_continuations(text, lines[index + 1 : index + 30])
        elif talk and line.source != "log" and " " in text[: talk.start()]:
            yield text[: talk.start()]
    elif line.source != "log" or line.text.lower().startswith("command: `"):
        for quoted, bare in _IN_A_SENTENCE.findall(line.text):
            talk = _TALK.search(bare)
            yield quoted or bare[: talk.start() if talk else None].removesuffix(".")


def _is_no_command_after(line: Line) -> bool:
    """After a tool's "Try running:", or after the first part of a longer command."""
    is_advice = line.source == "log" and line.text.endswith(":") and _ADVISED.search(line.text)
    return bool(is_advice) or line.text.endswith(" \\")


def _with_continuations(text: str, following: Sequence[Line]) -> str:
    for line in following:
        if not text.endswith((" \\", " ^")):
            break
        text = f"{text[:-1].rstrip()} {line.text}"
    return text
