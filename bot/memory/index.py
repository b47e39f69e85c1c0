"""Finds earlier issues like a report: full-text search picks them, and `ranking` sorts them."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import islice

import numpy as np
import re2

from bot.memory.fingerprint import Fingerprint, View, fingerprint
from bot.memory.ranking import Candidate, Ranked, Rarity, rank
from bot.records.tracker import Issue
from bot.store import search
from bot.store.database import Store

RARITY_SAMPLE = 1000
CANDIDATES = 200
SEARCH_TERMS = 48
POSTINGS = 8000  # index entries that a search may read; this is what keeps its cost flat
MENTIONS = 20

_MENTION = re2.compile(r"(?:(?:^|[\s(])#|/issues/)(\d{1,9})\b")


def add(store: Store, repo_id: int, issue: Issue) -> None:
    text = fingerprint(issue.title, issue.body)
    entry = search.Entry(
        issue.number, issue.created_at, text.terms.tobytes(), text.counts.tobytes()
    )
    title = text.terms[text.has(View.TITLE)]
    body = text.terms[text.has(View.WORDS) | text.has(View.ERRORS)]
    search.save(store, repo_id, entry, title.tolist(), body.tolist())


def look_up(store: Store, repo_id: int, issue: Issue, also: Iterable[int] = ()) -> list[Ranked]:
    """The issues opened before this one that resemble it, likeliest first.

    Those in `also` are weighed even when the search doesn't find them.
    """
    before = (issue.created_at, issue.number)
    report = fingerprint(issue.title, issue.body)
    rarity = Rarity(search.latest_terms(store, repo_id, before, RARITY_SAMPLE))
    terms = _telling_terms(report, rarity, search.count(store, repo_id))
    mentioned = {int(match[1]) for match in islice(_MENTION.finditer(issue.body), MENTIONS)}
    numbers = {*search.matching(store, repo_id, terms, before, CANDIDATES), *mentioned, *also}
    candidates = [
        Candidate(
            entry.number,
            Fingerprint.from_bytes(entry.terms, entry.counts),
            days_old=_days_between(entry.created_at, issue.created_at),
            mentioned=entry.number in mentioned,
        )
        for entry in search.entries(store, repo_id, numbers, before)
    ]
    return rank(report, candidates, rarity)


def _telling_terms(report: Fingerprint, rarity: Rarity, issues: int) -> list[int]:
    """The weightiest terms, passing over those that would spend too much of the budget."""
    weights = rarity.weights(report)
    worth = weights[:, View.WORDS] + weights[:, View.OPENING] + weights[:, View.ERRORS] / 2
    costs = rarity.share(report.terms) * issues
    chosen: list[int] = []
    budget = float(POSTINGS)
    for index in np.argsort(-worth, kind="stable")[: np.count_nonzero(worth)]:
        if len(chosen) < SEARCH_TERMS and (costs[index] <= budget or not chosen):
            chosen.append(int(report.terms[index]))
            budget -= costs[index]
    return chosen


def _days_between(earlier: str, later: str) -> float:
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)) / timedelta(days=1)
