"""One digest for all of an owner's repositories."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from bot.github.errors import Gone, NotFound
from bot.records.digest import OwnerDigest, Part, SharedFailure, Week
from bot.records.tracker import Issue, Repo
from bot.render import markers
from bot.render.digest import owner_body, owner_title
from bot.tasks.context import Context, Runtime
from bot.tasks.digest.gathering import gather
from bot.tasks.digest.posting import publish
from classifiers.diagnosis import Finding

log = logging.getLogger(__name__)

_KEY = "owner-digest-"


def gather_parts(runtime: Runtime, owner: str, known: Iterable[Repo], week: Week) -> list[Part]:
    """Each repository's owner and visibility are GitHub's word of now, and not the store's."""
    parts = []
    for repo in known:
        try:
            with runtime.context(repo) as context:
                if context.repo.is_of(owner) and (digest := gather(context, week)):
                    parts.append(Part(context.repo, digest))
        except (Gone, NotFound) as error:
            log.warning("%s is left out: %s", repo.name, error)
    return parts


def combined(owner: str, week: Week, parts: list[Part]) -> OwnerDigest:
    causes: dict[str, Finding] = {}
    reports: dict[str, list[tuple[Repo, tuple[Issue, ...]]]] = defaultdict(list)
    for part in parts:
        for failure in part.digest.backlog.failures:
            if cause := failure.entries[0].cause:
                causes.setdefault(cause.signature, cause)
                issues = tuple(entry.issue for entry in failure.entries)
                reports[cause.signature].append((part.repo, issues))
    shared = [SharedFailure(causes[key], tuple(it)) for key, it in reports.items() if it[1:]]
    return OwnerDigest(
        owner,
        week,
        tuple(sorted(parts, key=lambda it: (-it.digest.reports, -len(it.digest.backlog)))),
        tuple(sorted(shared, key=lambda it: -len(it.reports))),
    )


def fit_for(place: Repo, parts: list[Part]) -> list[Part]:
    """Even a private place gets no other private one's: its readers differ, or will one day."""
    return [part for part in parts if not part.repo.private or part.repo.id == place.id]


def post_for_owner(context: Context, digest: OwnerDigest) -> Issue | None:
    key = f"{_KEY}{digest.week.end.date()}"
    body = markers.marked(key, owner_body(digest, context.settings.web_url))
    return publish(context, _KEY, owner_title(digest), body, digest.week.end.date())
