"""Makes pip, uv and npm see no release after a date, and obey pins, under an unchanged command."""

import json
import shlex
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from importlib.resources import files

import re2

from bot.errors import Obstacle, quoted
from bot.records.repro import Installer, Recipe
from bot.registries.pypi import PyPI
from bot.repro.shell import Step, steps

LISTING_MARK = "buildmedic-lists-packages:"
MAX_PINS = 10
PINS_FILE = "/tmp/pins.txt"
DATE_VARIABLES: dict[Installer, str] = {"uv": "UV_EXCLUDE_NEWER", "npm": "npm_config_before"}

PYTHON_NAME = r"[A-Za-z0-9](?:[\w.-]{0,98}[A-Za-z0-9])?"
NPM_NAME = r"(?:@[a-z0-9][\w.-]{0,99}/)?[A-Za-z0-9][\w.-]{0,99}"
_BOUND = r"(?:[<>]=?|[=!~]=)\d[\w.!+*]{0,39}"
PYTHON_PIN = re2.compile(rf"{PYTHON_NAME}{_BOUND}(?:,{_BOUND}){{0,3}}")
NPM_PIN = re2.compile(rf"({NPM_NAME})@((?:[<>]=?|[~^])?\d+(?:\.[\dx]+){{0,2}}(?:-[\w.-]{{1,40}})?)")

_PROGRAMS: dict[str, Installer] = {
    "uv": "uv",
    "uvx": "uv",
    "pip": "pip",
    "npm": "npm",
    "npx": "npm",
}
_UV_PROJECT_VERBS = ("sync", "add", "run", "lock")
_NPM_VERBS = ("install", "i", "add", "ci", "update", "install-test", "it")
# The scripts travel in variables, which keeps them out of the log.
_PYTHON = '"$BUILDMEDIC_PYTHON" -I -c "$BUILDMEDIC_PY"'
_NODE = 'node -e "$BUILDMEDIC_JS"'
_FIND_PYTHON = "BUILDMEDIC_PYTHON=$(command -v python3 || uv python find)"


def installer_of(recipe: Recipe) -> Installer | None:
    """Of several, the one that the others are likeliest to have set up, as pip does uv."""
    return next(iter(_installers(recipe)), None)


def with_releases(recipe: Recipe) -> Recipe:
    """Turns `as_of` and `pins` into steps. Raises `Obstacle` for those that can't hold."""
    if problem := pin_problem(recipe):
        raise Obstacle(problem)
    if not (installer_of(recipe) and (recipe.as_of or recipe.pins)):
        return recipe
    date = stamp(moment(recipe.as_of)) if recipe.as_of else None
    added = [step for installer in _installers(recipe) for step in _steps(installer, recipe, date)]
    return _with_steps(recipe, added).model_copy(update={"as_of": None, "pins": ()})


def with_listing(recipe: Recipe) -> Recipe:
    """However the command ends, its log then ends in `LISTING_MARK` and what it installed."""
    if installer_of(recipe) == "npm":
        lister = f"{_NODE} list {LISTING_MARK}"
    else:
        lister = f"{_PYTHON} list {_index()} {LISTING_MARK}"
    return _with_steps(recipe, [f"list_packages() {{ {lister} || :; }}; trap list_packages EXIT"])


def pin_problem(recipe: Recipe) -> str | None:
    """Why the recipe's command can't be made to obey its pins."""
    if len(recipe.pins) > MAX_PINS:
        return f"A build takes at most {MAX_PINS} pins."
    installers = set(_installers(recipe))
    for pin in recipe.pins:
        if NPM_PIN.fullmatch(pin) and "npm" in installers:
            if not any(map(_reads_overrides, steps(recipe.command))):
                return "npm reads `overrides` only when it installs into a project."
        elif not (PYTHON_PIN.fullmatch(pin) and installers - {"npm"}):
            return f"{quoted(pin)} is not a pin for an installer that the command uses."
    return None


def npm_pins(pins: Sequence[str]) -> dict[str, str]:
    return {found[1]: found[2] for found in map(NPM_PIN.fullmatch, pins) if found}


def is_uv_project(recipe: Recipe) -> bool:
    """uv's commands for a project take constraints only from its pyproject.toml."""
    return any(s.program == "uv" and _verb(s) in _UV_PROJECT_VERBS for s in steps(recipe.command))


def constraint_line(installer: Installer, recipe: Recipe) -> str:
    """Old pips pass the first variable on to builds. New ones, and uv, have the second for it."""
    pins = shlex.join(filter(PYTHON_PIN.fullmatch, recipe.pins))
    names = [f"{installer.upper()}_CONSTRAINT"]
    if "--no-build-isolation" not in recipe.command:  # with which pip refuses the second
        names.append(f"{installer.upper()}_BUILD_CONSTRAINT")
    write = "echo" if len(recipe.pins) == 1 else r"printf '%s\n'"
    return f"{write} {pins} >{PINS_FILE} && export {' '.join(f'{n}={PINS_FILE}' for n in names)}"


def moment(text: str) -> datetime:
    """A day alone means its end."""
    try:
        parsed = datetime.fromisoformat(
            text if len(text) > len("2020-01-01") else f"{text}T23:59:59"
        )
        return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)
    except (ValueError, OverflowError) as error:
        raise Obstacle(f"{quoted(text)} is not a date.") from error


def stamp(when: datetime) -> str:
    return f"{when:%Y-%m-%dT%H:%M:%SZ}"


def _installers(recipe: Recipe) -> list[Installer]:
    used = {
        "pip"
        if (s.program, *s.arguments[:2]) == ("python", "-m", "build")
        else _PROGRAMS.get(s.program)
        for s in steps(recipe.command)
    }
    return [installer for installer in dict.fromkeys(_PROGRAMS.values()) if installer in used]


def _steps(installer: Installer, recipe: Recipe, date: str | None) -> Iterator[str]:
    if date and installer == "pip":  # whose own option for this is new
        yield f"PIP_INDEX_URL=$({_PYTHON} serve {_index()} {date}) && export PIP_INDEX_URL"
    elif date:
        yield f"export {DATE_VARIABLES[installer]}={date}"
    if installer == "npm":
        if overrides := npm_pins(recipe.pins):
            edit = f'{_NODE} override {shlex.quote(json.dumps(overrides))} "$@"'
            relock = "command npm install --package-lock-only --ignore-scripts"
            yield _before_first(
                "npm", _NPM_VERBS, [edit, f"[ ! -f package-lock.json ] || {relock}"]
            )
        return
    pins = list(filter(PYTHON_PIN.fullmatch, recipe.pins))
    if pins:
        yield constraint_line(installer, recipe)
    if installer == "uv" and is_uv_project(recipe):
        edits = [f"{_PYTHON} lock {date}"] if date else []
        if pins:
            edits += [
                f"{_PYTHON} constrain {shlex.join(pins)}",
                "[ ! -f uv.lock ] || command uv lock",
            ]
        if edits:
            yield _before_first("uv", _UV_PROJECT_VERBS, edits)


def _before_first(program: str, verbs: Sequence[str], edits: Sequence[str]) -> str:
    """A project's files are edited at the last moment: the command may make them, or `cd` first."""
    once = " && ".join(f"{{ {edit}; }}" for edit in (f"unset -f {program}", *edits))
    patterns = "|".join(f'*" {verb} "*' for verb in verbs)
    first = f'case " $* " in {patterns}) {once} || return;; esac'
    return f'{program}() {{ {first}; command {program} "$@"; }}'


def _with_steps(recipe: Recipe, added: list[str]) -> Recipe:
    env, packages, text = dict(recipe.env), recipe.packages, "\n".join(added)
    inside = files("bot.repro.releases.inside")
    if _NODE in text:
        env["BUILDMEDIC_JS"] = inside.joinpath("node.js").read_text()
    if _PYTHON in text and "BUILDMEDIC_PY" not in env:
        env["BUILDMEDIC_PY"] = inside.joinpath("python.py").read_text()
        added = [_FIND_PYTHON, *added]
        if recipe.versions.get("python", "").startswith("2"):
            packages += ("python3", "ca-certificates")
    setup = (*recipe.setup, *added)
    return recipe.model_copy(update={"env": env, "packages": packages, "setup": setup})


def _reads_overrides(step: Step) -> bool:
    is_global = {"-g", "--global", "--location=global"} & {*step.arguments}
    return step.program == "npm" and _verb(step) in _NPM_VERBS and not is_global


def _verb(step: Step) -> str | None:
    return next((word for word in step.arguments if not word.startswith("-")), None)


def _index() -> str:
    return shlex.quote(PyPI(None).addresses[0])
