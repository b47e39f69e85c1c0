"""The weekly digest, and that of all of an owner's repositories."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.records.digest import Digest, Group, OwnerDigest, Week
from bot.records.tracker import Issue
from bot.render.comment import KIND_TITLES
from bot.render.drafts import draft_to_post
from bot.render.engine import render
from bot.render.headings import heading, heading_without_a_quote
from bot.render.markers import MAX_CHARACTERS
from bot.render.quiet_links import quiet_link

# Mermaid draws no legend for bars, so each colour comes with a square of it for ours.
_COLOURS = {"🟦": "#3b88c3", "🟧": "#f4900c", "🟩": "#78b159", "🟪": "#aa8ed6", "⬜": "#c8ccd0"}
_ROWS = (10, 5, 2, 1)  # of each list; fewer when the digest would not fit
_LEAST_IN_FULL = 5
_MOST_DRAFTS = 3
_REPOS_A_ROW = 10
_ROOM_FOR_TITLE = 100


@dataclass(frozen=True)
class Band:
    name: str
    square: str
    colour: str
    tops: list[int]  # each week's count, on top of the bands below


def digest_title(digest: Digest) -> str:
    return f"Build issues, {_span(digest.week)}"


def digest_body(digest: Digest, repo_url: str) -> str:
    return _first_that_fits(_body(digest, repo_url, rows) for rows in _ROWS)


def owner_title(digest: OwnerDigest) -> str:
    return f"Build issues across {digest.owner}, {_span(digest.week)}"


def owner_body(digest: OwnerDigest, web_url: str) -> str:
    return _first_that_fits(
        render(
            "owner_digest.md.jinja",
            parts=digest.parts,
            shared=digest.shared,
            rows=rows,
            listed=rows * _REPOS_A_ROW,
            heading=heading_without_a_quote,
            link=quiet_link,
            url_of=lambda repo: f"{web_url}/{repo.name}",
        )
        for rows in _ROWS
    )


def _span(week: Week) -> str:
    return f"{week.start.day} {week.start:%b} to {week.end.day} {week.end:%b %Y}"


def _first_that_fits(bodies: Iterable[str]) -> str:
    return next(body for body in bodies if len(body) <= MAX_CHARACTERS - _ROOM_FOR_TITLE)


def _body(digest: Digest, repo_url: str, rows: int) -> str:
    totals = sum(map(Counter, digest.kinds.values()), Counter[str]())
    kinds = [kind for kind, _ in totals.most_common()]
    # One-off errors are many and matter least, so only a few of them are shown in full.
    widespread = sum(group.people > 1 for group in digest.failures)
    leading = min(max(widespread, _LEAST_IN_FULL), rows)
    return render(
        "digest.md.jinja",
        digest=digest,
        rows=rows,
        leading=leading,
        others=_by_heading(digest.failures[leading:]),
        drafts=digest.drafts[: min(rows // 2, _MOST_DRAFTS)],
        pasted=partial(draft_to_post, repo_url=repo_url),
        kind_titles=KIND_TITLES,
        kinds=kinds,
        bands=_bands(digest, kinds),
        heading=heading,
        link=partial(quiet_link, repo_url),
        repo_url=repo_url,
    )


def _by_heading(groups: Sequence[Group]) -> list[tuple[str, list[Issue]]]:
    headed: dict[str, list[Issue]] = {}
    for group in groups:
        headed.setdefault(heading(group.cause, group.kind), []).extend(group.issues)
    return sorted(headed.items(), key=lambda entry: -len(entry[1]))


def _bands(digest: Digest, kinds: list[str]) -> list[Band]:
    """The commonest kinds, and then all the others as one."""
    bands = []
    for index, (square, colour) in enumerate(list(_COLOURS.items())[: len(kinds)]):
        is_rest = index == len(_COLOURS) - 1 < len(kinds) - 1
        included = kinds if is_rest else kinds[: index + 1]
        tops = [sum(week.get(kind, 0) for kind in included) for week in digest.kinds.values()]
        bands.append(Band("others" if is_rest else kinds[index], square, colour, tops))
    return bands
