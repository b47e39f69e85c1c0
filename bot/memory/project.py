"""Which of a repository's files are worth reading, and what is kept of each."""

from collections.abc import Iterable
from threading import Lock
from typing import TYPE_CHECKING

import re2
from cachetools import LRUCache, cached

from bot.memory import pins, sections
from bot.records.history import Docs, is_container
from classifiers.reading.redaction import redact

if TYPE_CHECKING:
    from bot.git.tree import Tree

MOST_DOCS = 30
MOST_RECIPES = 10
LARGEST_FILE = 500_000  # bytes

_TEXT = r"\.(?:md|markdown|rst|txt)"
_TOPIC = (
    r"(?:build|install|compil|troubleshoot|faq|depend|prerequisite|setup|getting.?started"
    r"|from.?source|develop|contributing|hacking)"
)
_DOC = re2.compile(
    rf"(?i)readme(?:{_TEXT})?|install|building"
    rf"|(?:\.github/|(?:docs?|documentation)/(?:[^/]+/){{0,3}})?[^/]*{_TOPIC}[^/]*{_TEXT}"
    rf"|(?:docs?|documentation)/(?:[^/]+/){{0,2}}[^/]*{_TOPIC}[^/]*/[^/]+{_TEXT}"
)
_NO_DOC = re2.compile(r"(?i)requirements|constraints|cmakelists|template|changelog|release.?notes")
# In the order in which they are offered.
_RECIPES = [
    re2.compile(pattern)
    for pattern in (
        r"(?:Docker|Container)file",
        r"(?:\.devcontainer|docker|ci|contrib|tools)/(?:[^/]+/){0,2}[^/]*(?:Docker|Container)file[^/]*"
        r"|(?:Docker|Container)file\.[^/]+",
        r"\.github/workflows/(?:build|ci)\.ya?ml",
        r"\.github/workflows/(?:[^/]*[-_])?(?:build|ci|main|tests?)(?:[-_][^/]*)?\.ya?ml"
        r"|\.gitlab-ci\.yml|\.circleci/config\.yml|azure-pipelines\.yml",
    )
]


def docs_in(tree: "Tree", at: str) -> Docs:
    """In the order in which the store gives them."""
    paths = sorted(to_read(tree.paths), key=lambda path: ("/" in path, path))
    files = [_read(tree, path) for path in paths]
    found = [section for file in files for section in file.sections]
    return Docs(found, [pin for file in files for pin in file.pins], recipes(tree.paths), at)


def parse(path: str, text: str) -> Docs:
    if path in pins.READERS:
        return Docs(pins=pins.read(path, text))
    # Redacted before it is split, since anchors are made of the headings' words.
    return Docs(sections.split(path, redact(text)))


def _size(docs: Docs) -> int:
    return 1000 + sum(len(section.text) for section in docs.sections)


@cached(
    LRUCache(8_000_000, getsizeof=_size),
    key=lambda tree, path: (path, tree.blob_id(path)),
    lock=Lock(),
)
def _read(tree: "Tree", path: str) -> Docs:
    text = tree.read(path) or ""
    return parse(path, text.removeprefix("\ufeff")) if len(text) <= LARGEST_FILE else Docs()


def matters(path: str) -> bool:
    return path in pins.READERS or _is_doc(path) or _recipe_rank(path) is not None


def to_read(paths: Iterable[str]) -> list[str]:
    """The files whose text is needed, the most useful first."""
    near = (
        path for path in paths if "/" not in path or path.lower().startswith(("doc", ".github/"))
    )
    by_depth = sorted(near, key=lambda path: (path.count("/"), path))
    docs = [path for path in by_depth if _is_doc(path)]
    return [path for path in by_depth if path in pins.READERS] + docs[:MOST_DOCS]


def recipes(paths: Iterable[str]) -> list[str]:
    """Dockerfiles, then CI recipes. They are only linked, so their text isn't needed."""
    named = (path for path in paths if is_container(path) or path.endswith((".yml", ".yaml")))
    ranked = ((_recipe_rank(path), path.count("/"), path) for path in named)
    best = sorted(entry for entry in ranked if entry[0] is not None)
    containers = [path for *_, path in best if is_container(path)]
    return containers[:MOST_RECIPES] + [path for *_, path in best[len(containers) :][:MOST_RECIPES]]


def _is_doc(path: str) -> bool:
    return bool(_DOC.fullmatch(path)) and not _NO_DOC.search(path)


def _recipe_rank(path: str) -> int | None:
    return next((rank for rank, pattern in enumerate(_RECIPES) if pattern.fullmatch(path)), None)
