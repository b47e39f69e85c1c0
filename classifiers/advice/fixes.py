"""Chooses the fixes of a rule that apply to this report, and fills them in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from classifiers.advice.blame import Blame
from classifiers.advice.placeholders import Values, tables_in
from classifiers.advice.situation import Situation
from classifiers.advice.tried import Tried
from classifiers.diagnosis import Action, Fix, Owner
from classifiers.rules.matcher import compiled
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
_FEW_WORDS = 8
_LINKED = {"header", "library"}  # groups that name what goes into the program, and not a tool
_CLEARS = ("clean", "fresh build", "empty build", "CMakeCache", "--no-cache", "the build folder")


def choose(
    templates: Sequence[FixTemplate], values: Values, fault: Blame, situation: Situation, error: str
) -> tuple[tuple[Fix, ...], list[str]]:
    """The fixes to offer, and the steps of those that the reporter has tried already."""
    fixes, steps = [], []
    tried = Tried.of(situation) if templates else Tried()
    for template in templates:
        text = values.fill(template.text)
        if not text or not _holds(template.when, values.names, fault.owner, situation):
            continue
        installs = not tables_in(template.text).isdisjoint({"install", "search"})
        # A new version that needs a new package is the one regression that installing mends.
        if installs and fault.owner == "project" and not situation.regression:
            continue
        if installs and "(found version" in error:  # CMake saw the package, and lacks only a part
            continue
        if installs and situation.target and not _LINKED.isdisjoint(values.names):
            fixes.append(_for_the_target(situation))
        elif step := tried.step_of(text, error):
            steps.append(step)
        elif not (template.tried and compiled(template.tried).search(situation.prose)):
            fixes.append(Fix(text, _action(template.action, values)))
    if fixes:
        fixes[0] = replace(fixes[0], text=_as_the_first(fixes[0].text))
    return tuple(fixes), steps


def unsaid(fixes: Sequence[Fix], shown: str) -> tuple[Fix, ...]:
    """Without the fixes that only repeat a command which the comment quotes from the log."""
    kept = [fix for fix in fixes if not _only_repeats(fix, shown)]
    return (replace(kept[0], text=_as_the_first(kept[0].text)), *kept[1:]) if kept else ()


def clearing(fixes: Sequence[Fix], tools: frozenset[str]) -> tuple[Fix, ...]:
    """A build remembers the compilers and libraries that it first found."""
    if not fixes or any(words in fix.text for fix in fixes for words in _CLEARS):
        return ()
    ways = (way for tool, way in _CLEARING.items() if tool in tools)
    way = next(ways, "start from a clean build")
    return (Fix(f"After the change, {way}: the build remembers what it found before."),)


def _only_repeats(fix: Fix, shown: str) -> bool:
    """One with an action stays, since a container run can verify it."""
    pieces = fix.text.split("`")
    spans, words = pieces[1::2], " ".join(pieces[::2]).split()
    is_bare = len(spans) == 1 and " " in spans[0] and len(words) <= _FEW_WORDS
    return is_bare and spans[0] in shown and not fix.action


def _as_the_first(text: str) -> str:
    """What "Or" referred to may have been left out."""
    rest = text.removeprefix("Or ").removeprefix("Otherwise, ").removeprefix("Otherwise ")
    return text if rest == text else rest[0].upper() + rest[1:]


def _for_the_target(situation: Situation) -> Fix:
    return Fix(
        f"This is a cross build, so the host's package won't do: build the library for "
        f"{situation.facts['target']} too, and point the build at that copy."
    )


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


def _action(template: ActionTemplate | None, values: Values) -> Action | None:
    """None when any part has no value: half an action would prove nothing."""
    if not template:
        return None
    texts = (*template.packages, *template.tools.values(), *template.env.values(), *template.flags)
    filled = {text: value for text in texts if (value := values.fill(text)) is not None}
    if len(filled) < len(set(texts)):
        return None
    return Action(
        packages=tuple(name for text in template.packages for name in filled[text].split()),
        tools={tool: filled[text] for tool, text in template.tools.items()},
        env={name: filled[text] for name, text in template.env.items()},
        flags=tuple(filled[text] for text in template.flags),
        submodules=template.submodules,
    )
