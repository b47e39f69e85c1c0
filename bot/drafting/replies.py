"""Reads a maintainer's reply into sentences, and picks those that may be quoted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

import re2
from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.drafting.gists import Gist, gists_of
from bot.records.drafts import DraftedAnswer
from classifiers.replies.intents import tells_of_a_change

LONGEST_REPLY = 4000  # characters that are read
LONGEST_QUOTE = 400
LONGEST_BLOCK = 5  # lines: a longer one is a log or a patch
BRIEF = 250  # characters of a reply that says one thing
ECHO = 40  # characters that nobody types by chance just as another did

_LEFT_OUT = "…"
_MARKDOWN = MarkdownIt("commonmark")
_SENTENCE = re2.compile(r"(?:`[^`]*`|[^.!?]|[.!?]+[^\s.!?])+[.!?]*")
_NOT_FOR_THE_NEXT_READER = re2.compile(
    r"^(?:(?:Hi|Hello|Hey|Thanks),? )?(?:@[\w-]+[,:.!]?(?: |$))+|(?:^| )\+[a-z]+$"
)
_MAILED = re2.compile(r"^On .* wrote:")  # the rest is the mail that it answers


@dataclass(frozen=True)
class Passage:
    """A sentence, or a short block of code. Code is in spans."""

    text: str
    gists: frozenset[Gist]

    @property
    def is_code(self) -> bool:
        return self.text.startswith("`") and self.text.endswith("`")


@dataclass(frozen=True)
class Reply:
    """A maintainer's words, or without any passage the place where another tells of a fix."""

    source: DraftedAnswer
    passages: Sequence[Passage]
    advises: bool
    has_worked: bool
    is_best: bool = False  # of its thread

    @cached_property
    def gists(self) -> frozenset[Gist]:
        """Its steps and links, if it advises. Without any, its wording."""
        said = {gist for passage in self.passages for gist in passage.gists}
        said |= {Gist.link_to(self.source.pull)} if self.source.pull else set()
        if self.advises and (definite := frozenset(gist for gist in said if gist.is_definite)):
            return definite
        # The shorter sentences are greetings, which come with any answer.
        longest = max(self.passages, key=lambda passage: len(passage.text), default=None)
        main = {gist for gist in longest.gists if not gist.is_definite} if longest else set()
        return frozenset(main | {gist for gist in said if gist.form == "word"})

    @property
    def tells_of_a_change(self) -> bool:
        return bool(self.source.pull) or any(tells_of_a_change(it.text) for it in self.passages)

    @property
    def is_clear(self) -> bool:
        """It has worked, or it is little more than a step or a link."""
        is_brief = sum(len(passage.text) for passage in self.passages) <= BRIEF
        return self.has_worked or (is_brief and any(gist.is_definite for gist in self.gists))

    def worth(self, gist: Gist | None) -> tuple[int, ...]:
        """As a rule's answer. One that comes straight to the point is better."""
        quote = self.excerpt(gist)
        tells = bool(quote) and not quote.endswith("?")
        standing = self.source.by_maintainer, tells, self.has_worked, self.is_best
        return *standing, -self._place_of(gist), -len(quote)

    def excerpt(self, gist: Gist | None) -> str:
        """All of a short reply. Of a longer one, the part that has the gist, if that is short."""
        passages, last = self.passages, len(self.passages) - 1
        start = end = self._place_of(gist)
        while 0 < start <= last and passages[start].is_code:
            start -= 1
        while end < last and (passages[end + 1].is_code or passages[end].text.endswith(":")):
            end += 1
        whole = [] if any(it.text == _LEFT_OUT for it in passages) else passages
        texts = (" ".join(it.text for it in part) for part in (whole, passages[start : end + 1]))
        return next((text for text in texts if 0 < len(text) <= LONGEST_QUOTE), "")

    def _place_of(self, gist: Gist | None) -> int:
        places = (n for n, passage in enumerate(self.passages) if gist in passage.gists)
        return next(places, len(self.passages))


def passages_of(reply: str, repo_name: str) -> list[Passage]:
    """Without what it quotes of others."""
    texts = filter(None, _texts(_MARKDOWN.parse(reply[:LONGEST_REPLY])))
    own = takewhile(lambda text: not _MAILED.match(text), texts)
    return [Passage(text, frozenset(gists_of(text, repo_name))) for text in own]


def echoes(quote: str, others_words: str) -> bool:
    """A maintainer who pastes a stranger's line doesn't make it their own."""
    pieces = map(str.strip, [*quote.split("`"), *_SENTENCE.findall(quote)])
    return any(len(piece) >= ECHO and piece in others_words for piece in pieces)


def _texts(tokens: Sequence[Token]) -> Iterator[str]:
    depth = 0
    for token in tokens:
        depth += token.nesting * token.type.startswith("blockquote")
        if depth:
            continue
        if token.type in ("fence", "code_block"):
            lines = [line.strip() for line in token.content.split("\n") if line.strip()]
            is_short = len(lines) <= LONGEST_BLOCK and "`" not in token.content
            yield ", ".join(f"`{line}`" for line in lines) if is_short else _LEFT_OUT
        elif token.type == "inline":
            paragraph = _NOT_FOR_THE_NEXT_READER.sub("", "".join(_inline(token.children or ())))
            yield from map(str.strip, _SENTENCE.findall(paragraph))


def _inline(tokens: Sequence[Token]) -> Iterator[str]:
    address = ""  # of the link that is open
    for token in tokens:
        words = token.content.replace("`", "'")
        if token.type == "text":
            address = "" if words == address else address
            yield words
        elif token.type == "code_inline":
            yield f"`{words}`"
        elif token.type == "html_inline" and not words.startswith(("<!", "</", "<code", "<br")):
            yield words  # more often a placeholder, as in <version>
        elif token.type.endswith("break"):
            yield " "
        elif token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close" and address:
            yield f" ({address})"
