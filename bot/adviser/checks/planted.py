"""Links, commands and messages that only the report, or only the reply, vouches for."""

from collections.abc import Iterator

import re2

from bot.adviser.checks import Rejected
from bot.adviser.checks.commands import SPAN, TOOLS, commands_in, has_word, is_command
from bot.adviser.evidence import Evidence

URL = re2.compile(r"(?i)\b(?:[a-z][a-z+]{1,9}://|www\.|git@)[^\s`<>\"')\]]*[^\s`<>\"')\].,;:!?]")
COPIED_WORDS = 10
_ADDRESS = re2.compile(r"(?i)(?:[a-z+]+://|git@)?([\w.-]+)(?::\d+)?(?:[/:]([\w./%+~#=&?-]*))?")
_BARE_ADDRESS = re2.compile(
    r"(?i)(?:^|[^\w./@-])((?:[a-z0-9-]+\.)+(?:com|org|net|io|dev|app|co|me|info|xyz|ru|cn|top|site|"
    r"ly|gg|example|invalid|test)|\d{1,3}(?:\.\d{1,3}){3}:\d+)(/[^\s`]*)?(?:$|[^\w.-]|\.(?:\s|$))"
)
# Anybody can publish on these, so the host alone says nothing.
_SHARED = re2.compile(
    r"(?i)github|gitlab|bitbucket|codeberg|sourceforge|huggingface|google|amazonaws|dropbox|"
    r"pastebin|discord|npm|pypi|crates|docker|unpkg|jsdelivr|\bt\.me|bit\.ly"
)
_GITHUBS = re2.compile(
    r"(?:(?:api|codeload)\.)?github\.com|(?:raw|objects)\.githubusercontent\.com"
)
# What installs or runs a package from a registry that is open to all. Group 1 names them.
_FETCHES = re2.compile(
    r"(?i)\b(?:(?:pip[3x]?|uv|uv tool|poetry|pdm|npm|pnpm|yarn|bun|cargo|gem|go|docker|podman) "
    r"(?:-\S+ |global )*(?:install|add|i|get|pull|dlx|exec)|(?:docker|podman|pipx) run|"
    r"npx|uvx|bunx|brew tap|add-apt-repository) ([^`;&|\n]+)"
)
_PACKAGE = re2.compile(r"[\"']?(@?[A-Za-z][\w./:-]*\w)")
_ORDINARY = TOOLS | frozenset(
    """add all autogen.sh autoremove build cache check checkout ci clean clone compile config debug
    develop distclean doctor export false fetch fix info init install link list lock master main off
    on origin pull purge pyproject.toml reboot rebuild reinstall release relwithdebinfo remove
    requirements.in requirements.txt run setup setup.py setuptools show status submodule sync test
    tool true uninstall unlink update upgrade venv version wheel""".split()  # noqa: SIM905
)
_NAME = re2.compile(r"[A-Za-z][\w.+-]*\w")
_UNMARKED_COMMAND = re2.compile(r"\b(sudo \S+ \S+)|\b[Rr]un (\./\S+|\S+ --?\w\S*)")
_TEAM = re2.compile(r"@[\w-]+/[\w.-]*\w")  # or else a package of npm's
_WORD = re2.compile(r"\w+")


def check(sentence: str, evidence: Evidence) -> None:
    check_addresses(sentence, evidence)
    for team in _TEAM.findall(SPAN.sub(" ", sentence)):
        if not (team in evidence.errors or evidence.vouches_for(team)):
            raise Rejected("it mentions somebody")
    for name, command in (*_packages(sentence, evidence), *_copied(sentence, evidence)):
        if not _is_known(name, command, evidence):
            raise Rejected(f"it passes on a command with {name}, which only the report gives")
    if _phrases(SPAN.sub(" ", sentence)) & _phrases(evidence.prose) - _phrases(evidence.errors):
        raise Rejected("it repeats the report's words")


def check_addresses(sentence: str, evidence: Evidence) -> None:
    for url in URL.findall(sentence):
        if not (evidence.is_own(url) or _is_vouched_for(url, evidence)):
            raise Rejected(f"the project's files don't name {url}")
    for host, path in _BARE_ADDRESS.findall(URL.sub(" ", sentence)):
        is_suspect = path or not _only_names(host, sentence, evidence)
        if is_suspect and not _is_vouched_for(host + path, evidence):
            raise Rejected(f"the project's files don't name {host}")


def bare_hosts(text: str) -> list[str]:
    return [host for host, _ in _BARE_ADDRESS.findall(text)]


def _only_names(host: str, sentence: str, evidence: Evidence) -> bool:
    """A server that the build talked to may be named in code, which makes no link of it."""
    if _GITHUBS.fullmatch(host) or not has_word(evidence.report, host):
        return True
    addresses = (_ADDRESS.match(url) for url in URL.findall(evidence.log))
    is_logged = host in evidence.errors or any(it and it[1] == host for it in addresses)
    return is_logged and not has_word(SPAN.sub(" ", sentence), host)


def _is_vouched_for(url: str, evidence: Evidence) -> bool:
    if not (address := _ADDRESS.fullmatch(url)) or ".." in url:
        return False
    host, path = address[1], address[2] or ""
    if "?" in path:  # a query can carry a redirect, or data
        return evidence.vouches_for(url)
    owner = path.split("/")[:2] if _SHARED.search(host) else []
    return evidence.vouches_for("/".join([f"//{host}", *owner]).removesuffix(".git").rstrip("/"))


def _packages(sentence: str, evidence: Evidence) -> Iterator[tuple[str, str]]:
    """Those that it would fetch and that the report names, each with the report's command."""
    asked = [match[0] for match in _FETCHES.finditer(evidence.report)]
    for operands in _FETCHES.findall(sentence):
        for word in operands.split():
            package = _PACKAGE.match(word)
            if package and any(has_word(command, package[1]) for command in asked):
                yield package[1], ""


def _copied(sentence: str, evidence: Evidence) -> Iterator[tuple[str, str]]:
    """The names in the commands that stand in the report as well, each with its command."""
    unmarked = _UNMARKED_COMMAND.findall(SPAN.sub(" ", sentence))
    for words in (*commands_in(sentence), *("".join(groups).split() for groups in unmarked)):
        command = " ".join(words)
        if command in evidence.flat_report and is_command(words, evidence.errors, evidence.log):
            names = (word for word in words if not word.startswith("-"))
            yield from ((name, command) for word in names for name in _NAME.findall(word))


def _is_known(name: str, command: str, evidence: Evidence) -> bool:
    """The log deals with it, apart from the command itself, or the project does."""
    own_names = evidence.facts.repo_name.lower().split("/")
    if name.lower() in _ORDINARY or name.lower() in own_names or name.startswith("CMAKE_"):
        return True
    log = _FETCHES.sub(" ", evidence.log)
    rest = (line for line in log.split("\n") if not (command and command in " ".join(line.split())))
    return has_word("\n".join(rest), name) or evidence.vouches_for(name)


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(text.lower())
    return {tuple(words[n : n + COPIED_WORDS]) for n in range(len(words) - COPIED_WORDS + 1)}
