"""`buildmedic rules list|test|draft`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import JsonFlag, emit, fail, out, printable, warn

if TYPE_CHECKING:
    from classifiers.rules.schema import Rule

RulesFile = Annotated[
    Path | None,
    typer.Argument(
        help="A YAML list of rules, or a config with a `rules` key. Default: the built-in rules."
    ),
]


def list_rules(
    file: RulesFile = None,
    search: Annotated[str, typer.Option(help="Only rules with this in id, kind or title.")] = "",
    as_json: JsonFlag = False,
) -> None:
    """List the rules, each with its role, kind and title."""
    rules = [
        rule
        for rule in _load(file)
        if search.lower() in f"{rule.id} {rule.kind or ''} {rule.title}".lower()
    ]
    width = max((len(rule.id) for rule in rules), default=0)
    for rule in rules:
        if as_json:
            emit(rule.model_dump(mode="json", include={"id", "role", "kind", "title", "match"}))
        else:
            row = f"{rule.id:{width}}  {rule.role:7}  {rule.kind or '':21}  {rule.title}"
            out.print(printable(row.rstrip()), soft_wrap=True)


def check_rules(
    file: RulesFile = None,
    comments: Annotated[
        bool, typer.Option("--comments", help="Print the comment that each example leads to.")
    ] = False,
    search: Annotated[str, typer.Option(help="Print comments only for ids that hold this.")] = "",
    as_json: JsonFlag = False,
) -> None:
    """Test each rule on its own examples, and check its patterns and placeholders."""
    from classifiers.rules import selftest

    rules = _load(file)
    faults = [(rule, problem) for rule in rules for problem in selftest.problems(rule)]
    faults += [(rule, "it has no example to test it by") for rule in rules if not rule.examples]
    faults += selftest.conflicts(rules)
    if not file:
        faults += [(rule, gap) for rule in rules for gap in selftest.gaps(rule)]
    for rule, problem in faults:
        if as_json:
            emit({"id": rule.id, "problem": problem})
        else:
            out.print(printable(f"{rule.id}: {problem}"), soft_wrap=True)
    if faults:
        fail(f"{len({rule.id for rule, _ in faults})} of {len(rules)} rules failed")
    if comments:
        _print_comments([r for r in rules if search in r.id], rules if file else (), as_json)
    if not as_json:
        out.print(
            f"Rules: {len(rules)}. Examples: {sum(len(r.examples) for r in rules)}. All pass."
        )


def draft_rules(
    source: Annotated[
        str,
        typer.Argument(
            metavar="OWNER/REPO", help="A repository in the store, or an export as for `replay`."
        ),
    ],
    as_of: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="From what was known when this day began, in UTC."),
    ] = None,
    config: Annotated[
        Path | None,
        typer.Option(help="A config whose rules aren't drafted again. Default: the repository's."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Draft rules from answers that maintainers gave often, and for errors that no rule knows.

    It only prints them. Nothing takes effect until you commit it.
    """
    from bot.cli.config_files import read_config
    from bot.cli.drafts import from_export, from_store
    from bot.cli.sources import names_a_file
    from bot.records.tracker import timestamp

    if as_of and as_of.date() > datetime.now(UTC).date():
        fail(f"--as-of {as_of.date()} is in the future")
    moment = f"{as_of.date()}T00:00:00Z" if as_of else timestamp()
    draft = from_export if names_a_file(source) else from_store
    rows = draft(source, read_config(config, source) if config else None, moment)
    if not rows:
        warn("nothing to draft: no answer was given three times, and no unknown error recurs")
    elif as_json:
        for row in rows:
            emit(row)
    else:
        print("rules:", "\n".join(row["yaml"] for row in rows), sep="\n", end="")


def _print_comments(rules: "list[Rule]", own: "tuple[Rule, ...]", as_json: bool) -> None:
    """As if each example were an issue's whole log, and the model were sure of it."""
    from bot.answer.compose import compose
    from bot.config import Config
    from bot.facts.sources import Sources
    from bot.records.tracker import Issue
    from bot.render.comment import render_claims
    from bot.settings import Settings

    sources = Sources(Settings.load(), Config.model_construct(rules=own, threshold=0))
    for rule in rules:
        for example in rule.examples:
            answer = compose(sources, Issue(0, "The build fails", f"````\n{example}\n````"))
            comment = render_claims(answer) if answer.speaks else None
            if as_json:
                emit({"id": rule.id, "example": example, "comment": comment})
            else:
                out.rule(rule.id, align="left")
                out.print(printable(comment or "No comment: nothing to add."), soft_wrap=True)


def _load(file: Path | None) -> "tuple[Rule, ...]":
    from bot.config.documents import ConfigError
    from bot.config.loading import parse_rules
    from classifiers.rules.loading import builtin_rules

    try:
        return parse_rules(file.read_bytes()) if file else builtin_rules()
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except ConfigError as error:
        fail(f"{file}: {error}")
