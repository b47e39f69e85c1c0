"""The version that the reporter says worked, as a command that brings it back."""

from collections.abc import Iterator
from dataclasses import replace

import re2

from classifiers.advice.blame import has_changed
from classifiers.advice.error import Error
from classifiers.advice.names import valid_name, valid_version
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Action, Fix
from classifiers.versions import is_older, numbers

_INSTALL = re2.compile(
    r"\b(npm|pnpm|yarn|bun|uv pip|uv tool|uv|pip3?|poetry|cargo|gem) (install|add|i) (.*)"
)
_REQUIREMENT = re2.compile(r"((?:@[\w.-]+/)?[A-Za-z][\w.-]*)(?:\[[\w,-]+\])?(?:(?:==|@)\^?(.*))?")
_PINS = {
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun", "cargo"), "{}@{}"),
    "gem": "{} -v {}",
}
_GLOBAL = ("-g", "--global", "-D", "--save-dev", "--dev")  # where the package goes
# On a tool's own tracker, the version that worked is the tool's.
_OF_TOOLS = {
    "uv": "uv self update {}",
    "pip": "python -m pip install pip=={}",
    "poetry": "poetry self update {}",
    "npm": "npm install --global npm@{}",
    "bazel": "echo {} > .bazelversion",
    "rust": "rustup override set {}",
}
_CHECKOUT = re2.compile(
    r"git (?:checkout|clone.* (?:-b|--branch)) (?:tags/)?([\w-]*?)\d+(?:\.\d+)+(?:\s|$)"
)
_FROM_A_TREE = {"cmake", "make", "autotools", "meson", "ninja", "bazel"}


def with_way_back(wording: Wording, error: Error, situation: Situation) -> Wording:
    """It follows the likeliest remedy, which mends the version that the reporter wants."""
    fix = _way_back(error, situation) if has_changed(error, situation) else None
    if not fix:
        return wording
    fixes = sorted(wording.fixes, key=lambda fix: fix.is_guess)
    fixes.insert(int(wording.has_remedy), fix)
    return replace(wording, fixes=tuple(fixes))


def _way_back(error: Error, situation: Situation) -> Fix | None:
    regression = situation.regression
    if version := valid_version((regression and regression.last_good) or ""):
        command = next(_commands(version, error, situation), None)
        text = f"Go back to {version}, which worked" + (f": `{command}`." if command else ".")
        is_a_tag = bool(command and command.startswith("git checkout"))
        action = Action(ref=version) if is_a_tag else None
        return Fix(text, action, "regression/go-back", "version")
    if commit := valid_name((regression and regression.blamed_commit) or ""):
        text = f"Build the commit before the one that is blamed: `git checkout {commit}~1`."
        return Fix(text, id="regression/go-back", category="version", is_guess=True)
    return None


def _commands(version: str, error: Error, situation: Situation) -> Iterator[str]:
    yield from _installs(version, situation)
    current = situation.version_of("project")
    for tool, command in _OF_TOOLS.items():
        if current and situation.version_of(tool) == current:
            yield command.format(version)
    if error.build or situation.tools.isdisjoint(_FROM_A_TREE) or not situation.builds_the_project:
        return
    # A tag is spelled as the reporter spells one.
    said = f"{situation.prose}\n{situation.log}"
    is_whole = len(numbers(version)) > 2  # 2.1 may be tagged as 2.1.0
    if is_whole and (checkout := _CHECKOUT.search(said)):
        yield f"git checkout {checkout[1]}{version}"
    elif is_whole and any(f"v{each}" in situation.prose for each in (version, current) if each):
        yield f"git checkout v{version}"
    else:
        tags = [version] if is_whole else [version, f"{version}.0", f"{version}.0.0"]
        yield f"git checkout $(git tag --list {' '.join(f'{tag} v{tag}' for tag in tags)})"


def _installs(version: str, situation: Situation) -> Iterator[str]:
    """The reporter's own install, where the version is surely that of a package in it."""
    for install in filter(None, (_INSTALL.search(c.text) for c in reversed(situation.commands))):
        tool, verb, words = install[1], install[2], install[3].split()
        for wanted in filter(None, (_REQUIREMENT.fullmatch(word.strip("'\"")) for word in words)):
            if valid_name(wanted[1]) and _is_version_of(wanted[1], wanted[2], version, situation):
                pin = _PINS.get(tool, "{}=={}").format(wanted[1], version)
                yield " ".join([tool, verb, *(word for word in words if word in _GLOBAL), pin])


def _is_version_of(package: str, pinned: str | None, version: str, situation: Situation) -> bool:
    prose = situation.prose.lower()
    if any(f"{package.lower()}{gap}{version}" in prose for gap in (" ", " v", "@", "==")):
        return True
    failing = valid_version(pinned or "") or situation.mentioned_version(package)
    if not failing or not is_older(version, failing):
        return False
    # Any number that is merely lower may be another package's, or the installer's.
    is_discussed = failing == situation.version_of("project") or failing in prose
    return is_discussed and numbers(failing)[0] - numbers(version)[0] <= 1
