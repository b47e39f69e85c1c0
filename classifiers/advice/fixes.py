"""Fills in those fixes of a rule that apply to this report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from classifiers.advice.actions import action_for
from classifiers.advice.blame import likely_owner
from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.advice.tried import steps_in
from classifiers.diagnosis import Action, Category, Fix, Owner
from classifiers.rules.matcher import compiled
from classifiers.rules.placeholders import tables_in
from classifiers.rules.schema import ActionTemplate, FixTemplate, When

# The outermost tool first: it holds the cache that the others were run from.
_CLEARING = {
    "bazel": "run `bazel clean --expunge`",
    "uv": "run `uv cache clean`",
    "pip": "install with `--no-cache-dir`",
    "node-gyp": "delete `node_modules` and install again",
    "flutter": "run `flutter clean`",
    "gradle": "run `./gradlew --stop` and `./gradlew clean`",
    "maven": "run `mvn clean`",
    "cargo": "run `cargo clean`",
    "go": "run `go clean -cache`",
    "cmake": "delete the build folder, `CMakeCache.txt` included",
    "meson": "run `meson setup --wipe` on the build folder",
    "xcode": "delete Xcode's `DerivedData` folder",
    "autotools": "run `make distclean` and configure again",
    "make": "run `make clean`",
}
_INSTALLING = {"install", "runtime", "search"}  # tables


def filled(
    source: str, templates: Sequence[FixTemplate], error: Error, situation: Situation
) -> tuple[Fix, ...]:
    """`source` is the rule's id, with which each fix's own begins."""
    fixes: dict[str, Fix] = {}
    owner = likely_owner(error, situation)
    for template in templates:
        fix = _fix(source, template, error)
        if not fix or not _holds(template.when, error.values.names, owner, situation):
            continue
        if template.tried and compiled(template.tried).search(situation.prose):
            continue
        fixes.setdefault(fix.id, fix)
    return tuple(fixes.values())


def clearing(fixes: Sequence[Fix], tools: frozenset[str]) -> tuple[Fix, ...]:
    """A build remembers the compilers and libraries that it first found."""
    way = next((way for tool, way in _CLEARING.items() if tool in tools), None)
    if not way or not fixes or any(fix.category == "clean" for fix in fixes):
        return ()
    text = f"After the change, {way}: the build remembers what it found before."
    return (Fix(text, id="cache/clear", category="clean", is_guess=True),)


def _fix(source: str, template: FixTemplate, error: Error) -> Fix | None:
    values = error.values
    if not (text := values.fill(template.text)):
        return None
    if template.step is None:  # the error's own words are no step
        steps = steps_in(text, but_not_in=error.text)
    else:
        steps = tuple(step.strip("`") for step in map(values.fill, template.step) if step)
    # Without a name it goes by its words: by its place, it could inherit another fix's proof.
    name = template.id or sha256(template.text.encode()).hexdigest()[:8]
    action = _for_the_language(action_for(template, values), error)
    # An action that only runs the text's command adds nothing to it.
    does_more = bool(action and template.action != "quoted" and not action.setup)
    is_guess = template.guess or (
        not does_more and not error.pick.is_own and _only_repeats(text, error)
    )
    return Fix(text, action, f"{source}/{name}", _category(template), steps, is_guess)


def _for_the_language(action: Action | None, error: Error) -> Action | None:
    """C has `<stdint.h>` for C++'s `<cstdint>`."""
    is_c = any(place.path.endswith(".c") for place in error.places[:1])
    if action and is_c and action.include.startswith("<c") and "." not in action.include:
        return replace(action, include=f"<{action.include[2:-1]}.h>")
    return action


def _only_repeats(markdown: str, error: Error) -> bool:
    """Its one piece of code is a command that the error gives, which is no reason to speak."""
    commands = [step for step in steps_in(markdown) if " " in step and not step.startswith("-")]
    return markdown.count("`") == 2 and any(command in error.text for command in commands)


def _category(template: FixTemplate) -> Category:
    action = template.action if isinstance(template.action, ActionTemplate) else ActionTemplate()
    if template.category:
        return template.category
    if action.packages or not _INSTALLING.isdisjoint(tables_in(template.text)):
        return "install"
    if action.submodules:
        return "submodules"
    return "version" if action.tools else "other"


def _holds(when: When, names: Mapping[str, str], owner: Owner, situation: Situation) -> bool:
    return (
        (not when.tool or not situation.tools.isdisjoint(when.tool))
        and situation.tools.isdisjoint(when.not_tool)
        and (not when.os or not situation.systems.isdisjoint(when.os))
        and (not when.owner or owner in when.owner)
        and (not when.shows or any(map(situation.shows, when.shows)))
        and all(
            group in names and compiled(pattern).fullmatch(names[group])
            for group, pattern in when.name.items()
        )
    )
