"""The build option that brings in what is missing, or leaves out a part that fails."""

from collections.abc import Iterator
from dataclasses import replace
from string import digits

import re2

from bot.buildfiles.guards import SOURCES, Build, Guard, builds_of, words_of
from bot.buildfiles.makefiles import targets
from bot.facts import Facts
from bot.git.tree import Match, Tree
from bot.memory.instructions import missing_names
from bot.records.claims import Claim
from classifiers.diagnosis import Action, Finding
from classifiers.paths import is_vendored

_UNDEFINED = re2.compile(r"(?i)undefined (?:reference|symbol)|unresolved external|referenced from")
_LOOKS_FOR = re2.compile(
    r"(?i)\b(?:find_(?:package|library|path|program)|pkg_(?:check_modules|search_module)"
    r"|dependency)\s*\((.*)"
)
_REQUIRED_BY = re2.compile(r"required\s*:\s*get_option\('([\w-]+)'\)")
_EXTRAS = (
    r"(?:unit|core|auto)?[_-]?"
    r"(?:test(?:s|ing|suite)?|bench(?:es|marks?)?|examples?|samples?|demos?|fuzz\w*)"
)
_EXTRA_WORD = re2.compile(_EXTRAS)
_EXTRA_FILE = re2.compile(rf"(?:^|/){_EXTRAS}(?:/|\.\w+$|[_-][^/]*$|$)")
_WANTS_EXTRAS = re2.compile(rf"(?i)(?:^|[ -]|_)(?:{_EXTRAS}|check)(?:$|[ =])")
_FAILED_TARGET = re2.compile(r"\*\*\* \[(?:\S+:\d+: )?([\w./+-]+)\]|FAILED: ([\w./+-]+)")
_USES_ASSEMBLY = {"asm": True, "assembly": True, "no asm": False, "disable asm": False}
_ASSEMBLY = re2.compile(
    r"(?:inline|in|an) \W?(?:asm|assembly)\b|asm\W? operand|for constraint|\.(?:S|asm):\d"
)


def investigate(facts: Facts) -> Iterator[Claim]:
    cause = facts.cause
    if not (cause and facts.is_sure_of_remedy and facts.tree) or facts.analysis.build:
        return
    builds = builds_of(facts.tree, facts.diagnosis.tools)
    if guards := _each(_off_by_default(facts, build, cause) for build in builds):
        claim = _claim(facts, "turn_on", guards, use=True, name=cause.subjects[0])
        yield replace(claim, order=0, refutes=("rule",))
        if not any(map(facts.analysis.has_tried, claim.steps)):
            values = {"owner": "environment", "dependency": ""}
            yield Claim(
                "report.owner",
                "owner",
                "likely",
                "observed",
                values,
                is_news=False,
                owner="environment",
            )
    elif cause.kind == "missing-dependency":
        if guards := _each(_round_the_look_up(facts, build, cause) for build in builds):
            yield replace(_claim(facts, "do_without", guards), slot="context")
    elif cause.kind in ("compile-error", "link-error"):
        if guards := _each(_of_assembly(facts, build, cause) for build in builds):
            yield _claim(facts, "no_assembly", guards)
        elif guards := _each(_of_extras(facts, build) for build in builds):
            claim = _claim(
                facts, "no_extras", guards, target=_target_without(facts.tree, guards[0])
            )
            claim = replace(claim, key="tests/leave-out")  # which the rules can only guess at
            has_remedy = any(not fix.is_guess for fix in facts.analysis.fixes)
            yield replace(claim, slot="context") if has_remedy else claim


def _each(guards: Iterator[Guard | None]) -> list[Guard]:
    return list(filter(None, guards))


def _claim(
    facts: Facts, wording: str, guards: list[Guard], use: bool = False, **values: object
) -> Claim:
    """To set each build system's option so that the guarded part is used, or is not."""
    assert facts.tree
    switches = [(option, option.spelled(needs == use)) for option, needs in guards]
    flags = tuple(flag for _, flag in switches)
    return Claim(
        f"options.{wording}",
        "fix",
        "likely",
        "observed",
        {"switches": switches, "at": facts.tree.commit, **values},
        cites=tuple(facts.file_url(option.path, option.line) for option, _ in switches),
        order=5,  # a way round comes after a fix
        steps=flags,
        action=Action(flags=flags, is_workaround=not use) if len(flags) == 1 else None,
    )


def _off_by_default(facts: Facts, build: Build, cause: Finding) -> Guard | None:
    """The option without which the project's own header or symbol isn't built or installed."""
    # Where the project's own code misses it, its build is at fault and not the reporter's choice.
    if not cause.subjects or facts.own_place or "CMakeFiles" in cause.text:
        return None
    name, tree = cause.subjects[0], build.tree
    if cause.rule == "cc.missing-header":
        places = [Match(path, 1, "") for path in tree.paths if f"/{path}".endswith(f"/{name}")]
    elif cause.kind == "link-error" and _UNDEFINED.search(cause.text):
        defines = re2.compile(rf"(?:\w[^(=;]*[ *&])?{re2.escape(name)} ?\([^;]*(?:\{{.*)?")
        lines = tree.grep(name, SOURCES, whole_word=True)
        # A public header only declares it, even where that takes several lines.
        places = [m for m in lines if defines.fullmatch(m.line) and "include/" not in m.path]
    else:
        return None
    if any(is_vendored(place.path) or _EXTRA_FILE.search(place.path) for place in places):
        return None
    guards = build.guards_of_all(places)
    return next((guard for guard in guards if guard.option.default is (not guard.needs)), None)


def _round_the_look_up(facts: Facts, build: Build, cause: Finding) -> Guard | None:
    """The option without which the configure step doesn't ask for the missing package."""
    names = missing_names(cause)
    if not (names and (cause.rule or "").startswith(f"{build.system}.")):
        return None
    if build.system == "autotools":
        guards = [Guard(option, True) for option in build.options if _is_about(option.name, names)]
    else:
        lines = [match for match in build.grep(min(names, key=len)) if _looks_for(match, names)]
        required = {name for match in lines for name in _REQUIRED_BY.findall(match.line)}
        guards = [Guard(option, True) for option in build.options if option.name in required]
        guards += build.guards_of_all(lines)
    for option, needs in guards:
        if option.default is needs or facts.analysis.has_tried(option.spelled(needs)):
            return Guard(option, needs)
    return None


def _looks_for(match: Match, names: set[str]) -> bool:
    is_own = not is_vendored(match.path) and "/Find" not in f"/{match.path}"
    return is_own and any(_is_about(call, names) for call in _LOOKS_FOR.findall(match.line))


def _is_about(text: str, names: set[str]) -> bool:
    return any(word.removeprefix("lib").rstrip(digits) in names for word in words_of(text))


def _of_assembly(facts: Facts, build: Build, cause: Finding) -> Guard | None:
    if not (facts.own_place and _ASSEMBLY.search(cause.text)):
        return None
    subjects = ((option, " ".join(build.subject_of(option.name))) for option in build.options)
    found = [
        Guard(option, _USES_ASSEMBLY[name]) for option, name in subjects if name in _USES_ASSEMBLY
    ]
    return found[0] if len(found) == 1 else None


def _of_extras(facts: Facts, build: Build) -> Guard | None:
    """The option for tests, benchmarks or examples, if they fail and nobody asked for them."""
    if any(map(_WANTS_EXTRAS.search, [facts.issue.title, *facts.diagnosis.commands])):
        return None
    failed = ["".join(groups) for groups in _FAILED_TARGET.findall(facts.analysis.situation.log)]
    if facts.own_place and _EXTRA_FILE.search(facts.own_place.path):
        guards = build.guards(facts.own_place.path, facts.own_place.line)
    elif failed and _EXTRA_FILE.search(failed[0]):
        guards = build.guards(_source_of(build.tree, failed[0].removesuffix(".exe")), 1)
    else:
        return None
    return next(
        (g for g in guards if any(map(_EXTRA_WORD.fullmatch, words_of(g.option.name)))), None
    )


def _source_of(tree: Tree, target: str) -> str:
    """A file that the target is made of, or else a path in the target's folder."""
    sources = (path for path in tree.paths if f"/{path}".rpartition(".")[0].endswith(f"/{target}"))
    return next(sources, f"{target.partition('/CMakeFiles/')[0]}/CMakeLists.txt")


def _target_without(tree: Tree, guard: Guard) -> str | None:
    """Where a Makefile's default turns the option on, the target that differs least but doesn't."""
    rules = targets(tree.read("Makefile") or "")
    words = {
        name: set(" ".join(rule.recipe.values()).replace("-D ", "-D").split())
        for name, rule in rules.items()
    }
    defaults = (each for name, rule in list(rules.items())[:1] for each in (name, *rule.needs))
    default = next(filter(None, map(words.get, defaults)), set())
    flag = guard.option.spelled(guard.needs)
    if flag not in default:
        return None
    for name, rule in rules.items():
        words[name] = words[name].union(*(words.get(need, ()) for need in rule.needs))
    others = [name for name in words if "cmake" in words[name] and flag not in words[name]]
    return min(others, key=lambda name: len(words[name] ^ default), default=None)
