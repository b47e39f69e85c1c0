"""Makes one build out of a report's commands, which repeat, skip steps and come in any order."""

import posixpath
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

import re2

from bot.facts.sources import Files
from bot.planning.build import (
    AFTERWARDS,
    Build,
    configured,
    first_of_each,
    in_configured_folder,
    latest,
    sets_variable,
    stage_of,
)
from bot.planning.case import Case
from bot.planning.goals import WORKED, Goals
from bot.planning.transcript import Transcript, Typed
from bot.repro.build_systems import ALWAYS, SCRIPT, Stage, build_systems
from bot.repro.errors import Unsupported
from bot.repro.shell import systems_in, with_flags
from classifiers.reading.redaction import redact
from classifiers.reading.report import Report

MAX_STEPS = 12
_DEPTH = 5  # of targets that need each other
_FAILED = re2.compile(r"(?i)\b(?:fail\w*|errors?|broken?|breaks?|not|cannot)\b|n't\b")
_SETTING = re2.compile(r"\w+=[\w.+-]{4,}")
_UNSET = re2.compile(r"\$\{?[A-Z]\w*_\w+")  # a variable that the guide's reader is to set
_CALLED = re2.compile(r"\./[\w./-]+\.sh\b")
_FAILED_IN_NINJA = re2.compile(r"(?m)^FAILED: \S*CMakeFiles/")
_OWN_SHARED_LIBRARY = re2.compile(r"(?:^|\s)[\w.][\w./-]*\.so[\d.]*: (?:error: )?undefined ref")
_TIDIES = re2.compile(r"(?:g?make|ninja|mvnw?|gradlew?) (?:dist)?clean\S*$")
_OPTION = r"(?:-D ?\w+(?::\w+)?=[\w./+-]+|--(?:enable|disable|with|without)-[\w=-]*\w)"
_OPTIONS = re2.compile(rf"(?:^|[\s`\"'])({_OPTION})")
_AUTOMAKE = re2.compile(r"(?m)^(?:CC|CXX)(?:LD)? +\S+$|\.l[ao]\b|-(?:am|recursive)\]|\baclocal\b")
_WRAPPERS = ("make", "./build.sh")
_MAKEFILES = build_systems()["make"].files


@dataclass(frozen=True)
class Sequencer:
    case: Case
    files: Files | None
    guides: Sequence[Report] = ()  # the repository's own instructions, the most fitting first

    def as_reported(self) -> Build:
        """The reporter's commands, and for what they leave out, the guide's or the usual ones."""
        typed = self._with_failed_target(self._attempted or self._goals.mentioned)
        if not typed and "cmake" in self._present_systems and (goal := self._goals.of_cmake):
            typed = [Typed.of(f"make {goal}")]
            return Build("cmake", self._filled("cmake", typed), by_reporter=True)
        if not (system := self._system_of(typed)):
            return self._with_mentioned_options(self.by_default())
        build = Build(system, self._filled(system, typed), by_reporter=True)
        is_usual = build.command == self.by_default(system).command
        return self._with_mentioned_options(replace(build, by_reporter=not is_usual))

    def by_default(self, system: str | None = None) -> Build:
        """With no word of the reporter's in it."""
        shown = [system] if system else self._shown_systems
        if self._goals.is_makefile_generated:
            shown = [name for name in shown if name != "make"]
        if not system and "cmake" in self._present_systems and self._is_by_ninja:
            return Build(
                "cmake", (Typed.of("cmake -G Ninja -S . -B build"), Typed.of("ninja -C build"))
            )
        read = (self._usable(self._transcript().read(guide)) for guide in self.guides)
        guides = ([each for each in typed if not _UNSET.search(each.text)] for typed in read)
        # Where no guide says how, a project that has one of these means it to be used.
        wrappers = (self._usable([Typed.of(command)]) for command in _WRAPPERS)
        for typed in chain(guides, (each for each in wrappers if any(map(self.text_behind, each)))):
            guided = self._system_of(typed)
            may_wrap = not (system or self._goals.is_makefile_generated)
            is_fitting = not shown or guided in shown or (may_wrap and self._wraps(typed, shown))
            is_fitting &= not (guided == "make" and self._goals.is_makefile_generated)
            if guided and is_fitting:
                build = Build(guided, self._filled(guided, first_of_each(guided, typed)))
                if not build.installs_a_release:
                    return build
        if not (chosen := next(iter(shown or self._present_systems), None)):
            raise Unsupported(
                "Neither the report nor the repository's top folder shows a build system that has "
                "a built-in recipe. Add one under `repro.recipes`."
            )
        is_by_make = chosen == "cmake" and "make" in self.case.diagnosis.tools
        return Build(chosen, self._filled(chosen, [Typed.of("make")] * is_by_make))

    @property
    def cloned_without_submodules(self) -> bool:
        """The report shows the clone, and nothing that would have fetched them."""
        texts = [line.text for line in self.case.lines]
        clones = (text for text in texts if "git clone" in text and self.case.name in text.lower())
        return any(clones) and not re2.search(r"(?i)--recurs|submodule", "\n".join(texts))

    def text_behind(self, typed: Typed) -> str:
        """The Makefile or script that a command runs, if it is the repository's."""
        is_make = typed.step.program in ("make", "gmake")
        paths = (posixpath.join(typed.folder, name) for name in _MAKEFILES) if is_make else ()
        path = next((path for path in paths if path in self._paths), self._script(typed))
        return (path and self.files and self.files.read(path)) or ""

    def all_behind(self, typed: Typed) -> str:
        """With the scripts that it runs in turn."""
        text = self.text_behind(typed)
        called = (Typed.of(it, typed.folder) for it in _CALLED.findall(text)[:MAX_STEPS])
        return "\n".join([text, *map(self.text_behind, called)])

    @cached_property
    def reported(self) -> list[Typed]:
        return self._transcript().read(self.case.facts.analysis.situation.report)

    @cached_property
    def _attempted(self) -> list[Typed]:
        """What led to the error: the commands above it, and failing those, the ones below."""
        typed = [each for each in self._usable(self.reported) if not self._worked(each.index)]
        above = [each for each in typed if each.index <= self.case.error_index]
        system = self._system_of(above) or self._system_of(typed)
        if not system:
            return []
        stages = {stage_of(system, each) for each in above}
        below = first_of_each(system, typed[len(above) :])
        return above + [each for each in below if stage_of(system, each) not in stages]

    def _usable(self, typed: list[Typed]) -> list[Typed]:
        """Without scripts that the repository lacks, unless that is the very error."""
        error = self.case.diagnosis.cause.text if self.case.diagnosis.cause else ""
        return [
            each
            for each in typed
            if not _TIDIES.match(each.step.words)
            if not (self.files and each.step.path.startswith("."))
            or each.step.program in ("configure", ".")
            or self._script(each)
            or each.step.program in error
        ]

    def _worked(self, index: int) -> bool:
        """Whether the reporter gives this command as one that succeeds."""
        lines = self.case.lines
        said = (line.text for line in reversed(lines[: index + 1]) if line.source != "log")
        is_in_prose = lines[index].source != "log"
        words = next(said, "") if is_in_prose or index > self.case.error_index else ""
        return bool(WORKED.search(words) and not _FAILED.search(words))

    def _with_failed_target(self, typed: list[Typed]) -> list[Typed]:
        """The last line of a log names the target that the reporter asked the top Makefile for."""
        target, rules = self._goals.failed, self._goals.top
        if not target or target not in rules or self._goals.is_makefile_generated:
            return typed

        leading = {target}
        for _ in range(_DEPTH):
            leading |= {name for name, rule in rules.items() if not leading.isdisjoint(rule.needs)}
        for each in reversed(typed):
            goals = [word for word in each.step.arguments if word in rules] or list(rules)[:1]
            is_top_make = each.step.program in ("make", "gmake") and not each.folder
            # What a goal needs may stand in a variable.
            may_lead = any(it in leading or "$" in "".join(rules[it].needs) for it in goals)
            if self._script(each) or (is_top_make and may_lead):
                return [other for other in typed if sets_variable(other)] + [each]
        command = "make" if next(iter(rules)) in leading else self._as_guided(target)
        return [*filter(sets_variable, typed), Typed.of(command)]

    def _as_guided(self, target: str) -> str:
        """With the variables that a guide gives that target, and that the report shows."""
        shown = self.case.facts.analysis.situation.log
        steps = (each.step for guide in self.guides for each in self._transcript().read(guide))
        calls = (it.arguments for it in steps if it.program == "make" and target in it.arguments)
        settings = filter(_SETTING.fullmatch, chain.from_iterable(calls))
        fitting = (it for it in settings if it.partition("=")[2] in shown)
        return shlex.join(["make", target, *islice(fitting, 1)])

    def _with_mentioned_options(self, build: Build) -> Build:
        """Options that prose names without their command: "with `-DSTATIC=ON` it fails"."""
        if any(typed.is_theirs for typed in build.steps if build.by_reporter):
            return build
        lines = self.case.lines[: self.case.error_index]
        said = [self.case.facts.issue.title, *(x.text for x in lines if x.source != "log")]
        options = [
            o for text in said if not WORKED.search(text) for o in _OPTIONS.findall(redact(text))
        ]
        options += () if build.by_reporter else self._options_shown()
        system = "cmake" if any(option.startswith("-D") for option in options) else "autotools"
        options = [o.replace(" ", "") for o in options if o.startswith("-D") == (system == "cmake")]
        if not options or system not in self._present_systems:
            return build
        steps = list((build if build.system == system else self.by_default(system)).steps)
        at = next(n for n, each in enumerate(steps) if each.step.program in ("cmake", "configure"))
        text = with_flags(steps[at].text, list(dict.fromkeys(options)))
        steps[at] = Typed.of(text or steps[at].text, steps[at].folder)
        return Build(system, tuple(steps), by_reporter=True)

    def _options_shown(self) -> Iterator[str]:
        """Those of CMake's own that a log gives away."""
        top = self.files and "CMakeLists.txt" in self._paths and self.files.read("CMakeLists.txt")
        log = self.case.facts.analysis.situation.log
        if top and "BUILD_SHARED_LIBS" in top and _OWN_SHARED_LIBRARY.search(log):
            yield "-DBUILD_SHARED_LIBS=ON"

    def _system_of(self, typed: Sequence[Typed]) -> str | None:
        for each in typed:
            # What follows a script or a Makefile of the repository's is, as a rule, its output.
            if self._script(each) and not systems_in(each.text):
                return SCRIPT
            if systems_in(each.text) == ["make"] and self.text_behind(each):
                return "make"
            if systems_in(each.text):
                break
        used = [
            name
            for name, system in build_systems().items()
            if any(
                e.step.program in system.programs and stage_of(name, e) is not None for e in typed
            )
        ]
        if used == ["make"] and typed[-1].step.program in ("make", "gmake", "ninja"):
            # With no Makefile in the repository, another system has to write one first.
            writers = [*self._shown_systems, *self._present_systems]
            return next((w for w in writers if w in ("cmake", "autotools", "meson")), "make")
        # A build often begins by installing one of its tools with another system.
        fitting = [name for name in used if name in self._present_systems and name != "make"]
        return next(iter(fitting or used), None)

    def _filled(self, name: str, typed: Sequence[Typed]) -> tuple[Typed, ...]:
        variables = list({e.text: e for e in typed if sets_variable(e)}.values())
        if name == SCRIPT:
            scripts = {each.step.path: each for each in typed if self._script(each)}
            return (*variables, *scripts.values())[:MAX_STEPS]
        system, chosen = build_systems()[name], list[Typed]()
        for number, stage in enumerate(system.stages):
            own = [each for each in typed if stage_of(name, each) == number]
            if name == "make":  # and not the `make` that its Makefile runs in a build folder
                own = list(filter(self.text_behind, own)) or own
            own = latest(own, stage)
            if not own and not (stage.optional and typed):
                own = list(self._default(stage, chosen))
            if name == "make":  # it needs a Makefile, wherever the reporter seems to have been
                own = [e if self.text_behind(e) else replace(e, folder="") for e in own]
            chosen += [in_configured_folder(each, chosen) for each in own]
        goal = AFTERWARDS.fullmatch((self._goals.failed or "").partition("-")[0])
        if goal and "make" in {each.step.program for each in chosen[-1:]}:
            given = [each for each in typed if goal.group() in each.step.arguments]
            last = given[-1] if given else Typed.of(f"make {goal.group()}")
            chosen.append(replace(last, folder=chosen[-1].folder))
        # Builds of any kind begin by installing Python packages, such as NumPy for its headers.
        pips = (e for e in typed if e.step.words.startswith("pip install") and not system.installs)
        return (*variables, *{e.text: e for e in pips}.values(), *chosen)[:MAX_STEPS]

    def _default(self, stage: Stage, before: Sequence[Typed]) -> Iterator[Typed]:
        files = (file for file in stage.default if file == ALWAYS or file in self._paths)
        if command := stage.default[next(files)]:
            folder = before[-1].folder if before else ""
            built = posixpath.relpath(f"/{configured(before) or folder}", f"/{folder}")
            yield Typed.of(command.replace("{build}", shlex.quote(built)), folder)

    def _wraps(self, typed: Sequence[Typed], systems: Sequence[str]) -> bool:
        behind = "\n".join(map(self.text_behind, typed))
        programs = (p for name in systems for p in build_systems()[name].programs)
        return any(f"{program} " in behind for program in programs)

    def _script(self, typed: Typed) -> str | None:
        path = posixpath.normpath(posixpath.join(typed.folder, typed.step.path))
        is_by_path = "/" in typed.step.path or path.endswith(".sh")
        return path if is_by_path and path in self._paths else None

    def _transcript(self) -> Transcript:
        return Transcript(self.files.paths if self.files else (), self.case.name)

    @property
    def _is_by_ninja(self) -> bool:
        return bool(_FAILED_IN_NINJA.search(self.case.facts.analysis.situation.log))

    @cached_property
    def _goals(self) -> Goals:
        return Goals(self.case, self.text_behind(Typed.of("make")), "cmake" in self._shown_systems)

    @cached_property
    def _paths(self) -> frozenset[str]:
        return frozenset(self.files.paths if self.files else ())

    @cached_property
    def _present_systems(self) -> list[str]:
        return [
            name
            for name, system in build_systems().items()
            if self._paths & {*system.files}
            if not system.only_if_used or name in self.case.diagnosis.tools
        ]

    @cached_property
    def _shown_systems(self) -> list[str]:
        """Those of the repository's that the report shows at work."""
        tools, log = set(self.case.diagnosis.tools), self.case.facts.analysis.situation.log
        tools |= {"autotools"} if _AUTOMAKE.search(log) else set()
        tools |= {"npm"} if tools & {"yarn", "pnpm", "node-gyp"} else set()
        tools |= {"pip"} if "setuptools" in tools else set()
        return [name for name in self._present_systems if name in tools]
