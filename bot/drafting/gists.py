"""What a sentence comes down to. Two replies that share a gist give the same answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import re2

from bot.memory.fingerprint import stems

SENTENCE = 7  # words that nobody writes twice by chance
PHRASE = 5  # words that nobody writes twice by chance about one error
FEW_PACKAGES = 3  # a longer list is the project's dependencies, and no answer about one of them

_URL = re2.compile(r"https?://[^\s`<>()\[\]]*[\w/]")
_REFERENCE = re2.compile(r"\B#(\d{1,9})\b")
_ON_GITHUB = re2.compile(r"^https?://[^/]+/([^/]+/[^/]+)/(?:issues|pull)/(\d{1,9})\b")
_INSTALL = re2.compile(
    r"\b(?:apt|apt-get|dnf|yum|zypper|brew|pkg|apk|pacman|pip3?|npm|conda|vcpkg|cargo|gem) "
    r"(?:-[\w-]+ )*?(?:install|add|-S|remove|purge|uninstall)((?: [\w.+=@-]+)+)"
)
_PACKAGE = re2.compile(r"[\w.+-]+-dev(?:el)?\b")
_REMOVES = re2.compile(r"(?i)\b(?:remov|purg|uninstall)")
_STEP = re2.compile(
    r"(?:^|[\s`])(?:-D ?)?([A-Z][A-Z\d_]{2,}=[^\s`]*[\w/])"
    r"|(?:^|[\s`])(--[a-z][\w-]{3,}(?:=[\w,.-]*\w)?)"
    r"|\b(git submodule) (?:init|update)"
)
# Plain words, as in `npm run`, are the name of a command and not yet a step.
_COMMAND = re2.compile(
    r"^(?:\$ )?(?:sudo )?([a-z.][\w./-]+(?: \w+){0,2} \w*[./=-][\w./= -]{0,60})$"
)
# These are part of every second answer.
_ROUTINE = re2.compile(
    r"^(?:cd|ls|cat|echo|mkdir|export|rm) |^git (?:clone|checkout|pull|fetch|log|status|diff)\b"
    r"|^\S+ (?:update|upgrade|clean|build|install|\.\.|-j\d*)$|--(?:version|help|verbose)|^VERBOSE="
)


@dataclass(frozen=True, order=True)
class Gist:
    form: Literal["step", "link", "sentence", "phrase", "word"]
    text: str

    @classmethod
    def link_to(cls, number: int) -> "Gist":
        """An issue or a pull request of this repository."""
        return cls("link", f"#{number}")

    @property
    def is_definite(self) -> bool:
        return self.form in ("step", "link")

    @property
    def is_whole(self) -> bool:
        """It means the same whatever the error."""
        return self.form not in ("phrase", "word")


def gists_of(sentence: str, repo_name: str) -> Iterator[Gist]:
    yield from _links(sentence, repo_name)
    sentence = _URL.sub("", sentence)
    yield from (Gist("step", step) for step in _steps(sentence) if not _ROUTINE.search(step))
    words = [] if sentence.endswith("?") else stems(sentence)
    if len(words) >= SENTENCE:
        yield Gist("sentence", " ".join(words))
    starts = range(len(words) - PHRASE + 1)
    yield from (Gist("phrase", " ".join(words[n : n + PHRASE])) for n in starts)
    yield from (Gist("word", word) for word in words if len(word) > 2)


def _links(sentence: str, repo_name: str) -> Iterator[Gist]:
    for url in _URL.findall(sentence):
        if (ours := _ON_GITHUB.match(url)) and ours[1].lower() == repo_name.lower():
            yield Gist.link_to(int(ours[2]))
        elif not url.endswith(".git"):
            yield Gist("link", url.partition("://")[2].rstrip("/"))
    yield from (Gist.link_to(int(number)) for number in _REFERENCE.findall(sentence))


def _steps(sentence: str) -> Iterator[str]:
    verb = "remove" if _REMOVES.search(sentence) else "install"
    for listed in _INSTALL.findall(sentence) or _PACKAGE.findall(sentence):
        packages = sorted(word.rstrip(".") for word in listed.split() if word[0].isalnum())
        each = packages if len(packages) <= FEW_PACKAGES else [" ".join(packages)]
        yield from (f"{verb} {package}" for package in each)
    yield from map("".join, _STEP.findall(sentence))
    for span in sentence.split("`")[1::2]:
        yield from _COMMAND.findall(span)
