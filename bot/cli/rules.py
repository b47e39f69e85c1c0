"""`buildmedic rules list|test`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import JsonFlag, emit, fail, out, printable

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
    from classifiers.rules.loading import PackError, builtin_rules, load_pack

    try:
        return load_pack(file) if file else builtin_rules()
    except PackError as error:
        fail(str(error))
