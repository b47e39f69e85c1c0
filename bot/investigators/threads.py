"""How this failure was answered before, and the guide that replies link again and again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

import re2

from bot.facts import Facts
from bot.memory.actions import of_a_remedy
from bot.memory.clues import mentions
from bot.memory.sureness import ALIKE, NEARLY_THE_SAME
from bot.records.claims import Claim
from bot.records.history import STALE, LinkingReply, Match
from classifiers.diagnosis import Fix

OFTEN = 3  # issues whose replies link one guide

_NO_FIX_HERE = re2.compile(
    r"(?i)(?:\bnot|n't|\bno longer) (?:\w+ )?support|\bunsupported\b|"
    r"\bwrong (?:repo|project|tracker)|\bnot (?:related|connected) (?:to|with) this\b"
)
_ADVISES_AGAINST = re2.compile(
    r"(?i)(?:\bdo not|\bdon't|\bnever|\bno need (?:to|for)|\bshould(?: not|n't)) ([^.\n]{1,80})|"
    r"([^.\n]{1,80}) (?:won't help|is(?: not|n't) needed)"
)
# Nothing here can end a link, and an address with a query is no guide.
_URL = re2.compile(r"(https://([\w.-]+)/[\w./%+~-]*[\w/])(?:#[\w-]+)?(?:[\s).,>\]]|$)")
_GUIDE = re2.compile(r"(?i)build|compil|install|troubleshoot|faq|from-source")
_NO_GUIDE = re2.compile(
    r"/(?:issues|pull|commit|actions|releases|discussions|builders?|builds|files)/|"
    r"\.(?:c|cpp|h|py|rs|sh|cmake|txt|log|ya?ml|zip|gz|exe|deb|rpm)$"
)
_SYSTEMS = {
    "linux": re2.compile(r"(?i)linux|ubuntu|debian|fedora|centos|alpine"),
    "macos": re2.compile(r"(?i)mac-?os|osx"),
    "windows": re2.compile(r"(?i)windows"),
}


def investigate(facts: Facts) -> Iterator[Claim]:
    if facts.memory:
        yield from _seen_before(facts, facts.memory.seen_before())
        yield from _guide(facts, facts.memory.linking_replies())


def _seen_before(facts: Facts, matches: Sequence[Match]) -> Iterator[Claim]:
    """It is news only with a fresh answer, or a thread that is still alive."""
    if not matches:
        return
    # Where the model doubts that this is the error, the reports themselves must be alike.
    least = 0 if facts.is_sure_of_remedy else ALIKE
    if facts.disputes_the_tool:  # one message of a tool's has a hundred causes
        least = NEARLY_THE_SAME if facts.is_sure else inf
    fresh = [match for match in matches if match.days_old <= STALE and match.score >= least]
    remedies = (match.remedy for match in fresh if match.remedy and match.same_error)
    yield Claim(
        "threads.seen_before",
        "context",
        "likely",
        "precedent",
        {"matches": matches},
        cites=tuple(f"#{match.number}" for match in matches),
        is_news=any(match.remedy or match.is_open for match in fresh),
        action=next(filter(None, map(of_a_remedy, remedies)), None),
        refutes=tuple(key for match in fresh for key in _contradicted(facts, match)),
    )


def _contradicted(facts: Facts, match: Match) -> list[str]:
    """What a rule says that the answer to this very error speaks against."""
    remedy, fixes = match.remedy, facts.analysis.fixes
    if not (facts.memory and remedy and match.same_error):
        return []
    if remedy.pull:  # the project changed, so the reporter lacks no package
        return ["install", "report.owner"]
    said = (c for c in facts.memory.comments(remedy.issue) if c.id == remedy.comment_id)
    answer = next((c.body for c in said if c.by_maintainer or remedy.basis == "confirmed"), "")
    if _NO_FIX_HERE.search(answer):
        return [fix.id for fix in fixes]
    against = " ".join(before or after for before, after in _ADVISES_AGAINST.findall(answer))
    return [fix.id for fix in fixes if any(mentions(against, word) for word in _asks_for(fix))]


def _asks_for(fix: Fix) -> tuple[str, ...]:
    return fix.steps + (fix.action.packages if fix.action else ())


def _guide(facts: Facts, replies: Sequence[LinkingReply]) -> Iterator[Claim]:
    """It is news where replies gave it for this kind of failure, on this system."""
    diagnosis = facts.diagnosis
    linked: dict[str, dict[int, LinkingReply]] = defaultdict(dict)
    for reply in replies:
        for url, host in _URL.findall(reply.comment.body):
            if _fits(url, facts) and (reply.comment.by_maintainer or _is_ours(url, host, facts)):
                linked[url.rstrip("/")][reply.comment.issue] = reply

    def alike(url: str) -> int:
        return sum(
            reply.kind == diagnosis.kind and reply.os in (None, diagnosis.host.os)
            for reply in linked[url].values()
        )

    often = [url for url in linked if len(linked[url]) >= OFTEN]
    if url := max(often, key=lambda url: (alike(url), len(linked[url]), url), default=None):
        yield Claim(
            "threads.guide",
            "context",
            "likely",
            "precedent",
            {"url": url, "issues": len(linked[url])},
            cites=(url,),
            is_news=alike(url) >= OFTEN and facts.is_sure,
            order=1,
        )


def _fits(url: str, facts: Facts) -> bool:
    """A guide for the reporter's system, or for any, that they haven't linked themselves."""
    path = url.removeprefix(facts.repo_url) if facts.repo_url in url else url.split("/", 3)[-1]
    if not _GUIDE.search(path) or _NO_GUIDE.search(url) or url.rstrip("/") in facts.issue.body:
        return False
    systems = {system for system, words in _SYSTEMS.items() if words.search(path)}
    return not systems or facts.diagnosis.host.os in systems


def _is_ours(url: str, host: str, facts: Facts) -> bool:
    """Anybody can post a link, so a stranger's counts only for the repository or its own site."""
    if facts.repo_url.startswith(f"https://{host}/"):
        # A fork's commit can be reached under the repository's address, but not its wiki.
        return url.startswith(f"{facts.repo_url}/wiki/") and "/../" not in url
    readme = facts.history and facts.history.head and facts.history.head.read("README.md")
    is_named_after_it = facts.repo_name.partition("/")[2].lower() in host.lower().split(".")
    return is_named_after_it and f"https://{host}/" in (readme or "")
