"""The claims' common forms, and commands in the words of the reporter's own installer."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from bot.facts import Facts
from bot.investigators.packages.wanted import Wanted
from bot.records.claims import Claim
from bot.records.packages import Release
from classifiers.diagnosis import Action

_Commands = tuple[tuple[str, str], ...]
# The first whose sign the report shows. A `{}` takes the requirement.
_PYTHON_COMMANDS: _Commands = (
    (r"\buvx |\buv tool (?:install|run)|resolving tool dep", '--with "{}"'),
    (
        r"\buv (?:add|sync|lock|run)\b|your project depends on|wheel for the current",
        'uv add "{}"',
    ),
    (r"\buv pip\b", 'uv pip install "{}"'),
    (
        r"\bpoetry (?:add|install|update|lock)|problem with poetry|on candidates for",
        'poetry add "{}"',
    ),
)
_NODE_COMMANDS: _Commands = (
    (r"\bpnpm (?:i|install|add)\b|ERR_PNPM", 'pnpm add "{}"'),
    (r"\byarn (?:install|add)\b|The engine \"node\"|any versions for", 'yarn add "{}"'),
)


def cause(macro: str, refutes: Sequence[str] = (), **values: Any) -> Claim:
    """It is weighed after the fixes that go with it, so it refutes only the rules'."""
    return Claim(
        f"packages.{macro}", "cause", "likely", "observed", values, order=2, refutes=tuple(refutes)
    )


def note(macro: str, refutes: Sequence[str] = (), **values: Any) -> Claim:
    name, refuted = f"packages.{macro}", tuple(refutes)
    return Claim(name, "context", "likely", "observed", values, is_news=False, refutes=refuted)


def other_release(facts: Facts, wanted: Wanted, bound: str, why: str, **values: Any) -> Claim:
    """`bound` follows the name in a requirement. `why` names a reason in the template."""
    requirement = f"{wanted.name}{bound}"
    values |= {
        "requirement": requirement,
        "command": _command(facts, wanted).format(requirement),
        "parent": wanted.parent,
        "is_npm": wanted.ecosystem == "npm",
        "why": why,
    }
    return Claim(
        "packages.other_release",
        "fix",
        "likely",
        "observed",
        values,
        category="version",
        steps=(requirement,),
        action=Action(pins=(requirement,)) if _can_pin(facts, wanted) else None,
    )


def other_python(facts: Facts, wanted: Wanted, release: Release, python: str, why: str) -> Claim:
    tools, installs = facts.diagnosis.tools, _command(facts, wanted)
    if installs.startswith(("uv pip", "uv add")):
        command = f"uv {'venv' if 'pip' in installs else 'sync'} --python {python}"
    elif installs.startswith("--with"):
        command = f"--python {python}"
    elif "poetry" in tools:
        command = f"poetry env use {python}"
    elif "conda" in tools:
        command = f"conda create -n py{python} python={python}"
    else:
        launcher = "py -" if facts.diagnosis.host.os == "windows" else "python"
        command = f"{launcher}{python} -m venv .venv"
    return Claim(
        "packages.other_python",
        "fix",
        "likely",
        "observed",
        {
            "python": python,
            "name": wanted.name,
            "version": release.version,
            "command": command,
            "why": why,
        },
        order=1,
        category="version",
        action=Action(tools={"python": python}),
    )


def withdrawn_by(facts: Facts, wanted: Wanted) -> Iterator[Claim]:
    """To take back a release that others require is its publisher's doing."""
    if not is_the_project(facts, wanted):
        values = {"name": wanted.name}
        yield Claim(
            "packages.owner",
            "owner",
            "likely",
            "observed",
            values,
            is_news=False,
            owner="dependency",
        )


def is_the_project(facts: Facts, wanted: Wanted) -> bool:
    """Whether it may be: by its name, or its scope."""
    name = wanted.name.lower().lstrip("@").partition("/")[0]
    return name.replace("_", "-") in facts.repo_name.lower().replace("_", "-")


def is_explained(facts: Facts) -> bool:
    """Whether a rule has a remedy that leaves the versions alone."""
    return any(fix.category != "version" and not fix.is_guess for fix in facts.analysis.fixes)


def fixes_named(facts: Facts, names: Sequence[str]) -> tuple[str, ...]:
    """The ids of the rules' fixes that end in one of these, whichever rule offers them."""
    return tuple(fix.id for fix in facts.analysis.fixes if fix.id.rpartition("/")[2] in names)


def days_between(earlier: str, later: str) -> float:
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds() / 86400


def _can_pin(facts: Facts, wanted: Wanted) -> bool:
    """A pin that can't take effect would leave the same error, and so refute good advice."""
    if _command(facts, wanted).startswith(("poetry", "yarn", "pnpm")):
        return False
    if wanted.ecosystem == "npm":  # an override replaces any range but the command's own
        return not any(f" {wanted.name}@" in line for line in facts.diagnosis.commands)
    return wanted.failure != "unlisted"  # a constraint only narrows a range


def _command(facts: Facts, wanted: Wanted) -> str:
    if wanted.ecosystem == "npm":
        commands, usual = _NODE_COMMANDS, 'npm install "{}"'
    else:
        is_uv = "uv" in facts.diagnosis.tools and not wanted.error.startswith("ERROR")
        commands, usual = _PYTHON_COMMANDS, ("uv" if is_uv else "python -m") + ' pip install "{}"'
    return next((form for sign, form in commands if facts.analysis.situation.shows(sign)), usual)
