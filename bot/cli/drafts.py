"""Drafts rules from the store or from an export, for `buildmedic rules draft`."""

from dataclasses import asdict, replace
from typing import Any

import re2

from bot.cli.console import warn
from bot.cli.histories import UNNUMBERED, imported_until, read_history
from bot.cli.repositories import stored
from bot.config import Config
from bot.drafting import draft_rules
from bot.facts.sources import Sources
from bot.records.drafts import Draft
from bot.render.drafts import Naming, draft_yaml, rule_of
from bot.settings import Settings
from bot.store import repos
from bot.tasks.context import Runtime
from bot.tasks.repo_config import stored_config

Row = dict[str, Any]

_NOT_OF_AN_ID = re2.compile(r"[^\w./-]+")


def from_store(name: str, config: Config | None, moment: str) -> list[Row]:
    settings = Settings.load()
    with Runtime(settings).store() as store:
        repo = stored(store, name)
        drafts = draft_rules(store, repo, config or stored_config(store, repo.id), moment)
    return [_row(draft, Sources(settings, repo=repo).repo_url, "#{}".format) for draft in drafts]


def from_export(file: str, config: Config | None, moment: str) -> list[Row]:
    ids, has_roles = {}, False
    for past in read_history(file):
        ids[past.issue.number] = _NOT_OF_AN_ID.sub("-", ascii(past.id).strip("'"))[:60]
        has_roles |= past.has_roles
    with imported_until(file, Sources(Settings.load(), config or Config()), moment) as sources:
        assert sources.store and sources.repo
        repos.save(sources.store, sources.repo)  # by its name, a link to its own pull is known
        drafts = draft_rules(sources.store, sources.repo, sources.config, moment)
    if drafts and not has_roles:
        warn(f"{file} has no roles, so anyone but the reporter was taken for a maintainer")

    def name(number: int) -> str:
        return f"#{number}" if number < UNNUMBERED else f"`{ids[number]}`"

    return [_row(_without_comment_id(draft), sources.repo_url, name) for draft in drafts]


def _without_comment_id(draft: Draft) -> Draft:
    """An export's are only positions, which no link could lead to."""
    return replace(draft, answer=draft.answer and replace(draft.answer, comment_id=None))


def _row(draft: Draft, repo_url: str, name: Naming) -> Row:
    return {
        "rule": rule_of(draft, repo_url, name),
        "yaml": draft_yaml(draft, repo_url, name),
        "answer": draft.answer and asdict(draft.answer),
        **{verdict: sorted(numbers) for verdict, numbers in asdict(draft.record).items()},
        "last_seen": draft.last_seen,
    }
