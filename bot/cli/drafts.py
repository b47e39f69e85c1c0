"""Drafts rules from the store or from an export, for `buildmedic rules draft`."""

from dataclasses import asdict
from typing import Any

from bot.cli.console import warn
from bot.cli.histories import dated_history, imported_until
from bot.cli.repositories import stored
from bot.config import Config
from bot.drafting import draft_rules
from bot.facts.sources import Sources
from bot.records.drafts import Draft
from bot.render.drafts import Naming, draft_yaml, rule_of
from bot.render.exports import naming, without_stand_in
from bot.settings import Settings
from bot.store import repos
from bot.tasks.context import Runtime
from bot.tasks.repo_config import stored_config

Row = dict[str, Any]


def from_store(name: str, config: Config | None, moment: str) -> list[Row]:
    settings = Settings.load()
    with Runtime(settings).store() as store:
        repo = stored(store, name)
        drafts = draft_rules(store, repo, config or stored_config(store, repo.id), moment)
    return [_row(draft, Sources(settings, repo=repo).repo_url, "#{}".format) for draft in drafts]


def from_export(file: str, config: Config | None, moment: str) -> list[Row]:
    history = dated_history(file)
    with imported_until(history, Sources(Settings.load(), config or Config()), moment) as sources:
        assert sources.store and sources.repo
        repos.save(sources.store, sources.repo)  # by its name, a link to its own pull is known
        drafts = draft_rules(sources.store, sources.repo, sources.config, moment)
    if drafts and not any(past.has_roles for past in history):
        warn(f"{file} has no roles, so anyone but the reporter was taken for a maintainer")
    name = naming({past.issue.number: past.exported for past in history})
    return [_row(without_stand_in(draft), sources.repo_url, name) for draft in drafts]


def _row(draft: Draft, repo_url: str, name: Naming) -> Row:
    return {
        "rule": rule_of(draft, repo_url, name),
        "yaml": draft_yaml(draft, repo_url, name),
        "answer": draft.answer and asdict(draft.answer),
        **{verdict: sorted(numbers) for verdict, numbers in asdict(draft.record).items()},
        "last_seen": draft.last_seen,
    }
