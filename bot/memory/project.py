"""Which of a repository's files are worth reading, and what is kept of each."""

from collections.abc import Iterable

import re2

from bot.memory import pins, sections
from bot.store import project
from bot.store.database import Store
from classifiers.reading.redaction import redact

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


def matters(path: str) -> bool:
    return path in pins.READERS or _is_doc(path) or _recipe_rank(path) is not None


def to_read(paths: Iterable[str]) -> list[str]:
    """The files whose text is needed, the most useful first."""
    by_depth = sorted(paths, key=lambda path: (path.count("/"), path))
    docs = [path for path in by_depth if _is_doc(path)]
    return [path for path in by_depth if path in pins.READERS] + docs[:MOST_DOCS]


def recipes(paths: Iterable[str]) -> list[str]:
    """Dockerfiles, then CI recipes. They are only linked, so their text isn't needed."""
    ranked = ((_recipe_rank(path), path.count("/"), path) for path in paths)
    best = sorted(entry for entry in ranked if entry[0] is not None)
    containers = [path for *_, path in best if is_container(path)]
    return containers[:MOST_RECIPES] + [path for *_, path in best[len(containers) :][:MOST_RECIPES]]


def is_container(path: str) -> bool:
    return "Dockerfile" in path or "Containerfile" in path


def remember_file(store: Store, repo_id: int, path: str, sha: str, content: bytes) -> None:
    text = content.decode("utf-8-sig", "replace")
    if path in pins.READERS:
        project.save_file(store, repo_id, path, sha, pins=pins.read(path, text))
    else:
        # Redacted before it is split, since anchors are made of the headings' words.
        project.save_file(store, repo_id, path, sha, sections=sections.split(path, redact(text)))


def _is_doc(path: str) -> bool:
    return bool(_DOC.fullmatch(path)) and not _NO_DOC.search(path)


def _recipe_rank(path: str) -> int | None:
    return next((rank for rank, pattern in enumerate(_RECIPES) if pattern.fullmatch(path)), None)
