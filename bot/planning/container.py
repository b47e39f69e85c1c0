"""The repository's Dockerfile, where building it is what failed."""

from dataclasses import dataclass
from os.path import commonprefix

import re2

from bot.facts.sources import Files
from bot.planning.case import Case

_BUILDS_IMAGE = re2.compile(r"(?:docker|podman) (?:buildx )?build\b(?:.* (?:-f|--file)[ =](\S+))?")
_NAMED = re2.compile(r"(?:[\w.-]+/)*Dockerfile(?:[.-]\w+)*")
_STEP = re2.compile(r"(?i)(?:^Step \d+/\d+ ?:|\[(?:[\w-]+ +)?\d+/\d+\]) ([A-Z]+ .*)")
_INSTALLS_PACKAGES = re2.compile(r"\b(?:apt(?:-get)?|apk|dnf|yum) ")
_BRANCH = re2.compile(r"(?:&& )?\bif [^;]*; then |; else |; fi\b(?: &&)?")
_LEAST_SHARED = 40  # characters, since logs cut a step short


@dataclass(frozen=True)
class Container:
    image: str  # of the stage that failed, or else of the first
    runs: tuple[str, ...]  # its commands, with each branch of an `if` by itself
    failed_step: str = ""  # unless it needs root, or is the project's build


def container_built(case: Case, files: Files) -> Container | None:
    builds = next(filter(None, map(_BUILDS_IMAGE.search, case.diagnosis.commands)), None)
    logged = [
        it[1] for line in case.lines[: case.error_index + 1] if (it := _STEP.search(line.text))
    ]
    named = [(builds and builds[1]) or "", *_NAMED.findall(case.prose)[:5], "Dockerfile"]
    path = next((p for name in named if (p := name.removeprefix("./")) in files.paths), None)
    if not path or not (builds or logged):
        return None
    steps = _steps(files.read(path) or "")
    last = _steps(logged[-1])[0] if logged else ""
    shared = [len(commonprefix([step, last])) for step in steps]  # noqa: RUF071 (not paths)
    is_there = last and max(shared, default=0) >= min(len(last), _LEAST_SHARED)
    at = shared.index(max(shared)) if is_there else None
    if at is None and not builds and not _NAMED.search(case.prose):
        return None  # it is a Dockerfile of the reporter's own
    stages = [n for n, step in enumerate(steps) if step.startswith("FROM ")]
    start = max((n for n in stages if n <= (at or 0)), default=next(iter(stages), None))
    if start is None:
        return None
    image = next((word for word in steps[start].split()[1:] if not word.startswith("-")), "")
    scripts = (step.removeprefix("RUN ") for step in steps if step.startswith("RUN "))
    runs = tuple(part for it in scripts for part in _BRANCH.split(it) if part)
    is_about_git = bool(case.facts.cause and "git repository" in case.facts.cause.text)
    return Container(image, runs, _alone(steps[start : at + 1], is_about_git) if at else "")


def _steps(text: str) -> list[str]:
    lines = text.replace("\\\n", " ").split("\n")
    return [" ".join(line.split()) for line in lines if line.strip()]


def _alone(stage: list[str], is_about_git: bool) -> str:
    """The last of these steps, with the variables that the others have set."""
    *before, last = stage
    has_source = any(step.startswith(("COPY ", "ADD ")) for step in before)
    if (
        (has_source and not is_about_git)
        or not last.startswith("RUN ")
        or _INSTALLS_PACKAGES.search(last)
    ):
        return ""
    settings = (step[4:] for step in before if step.startswith(("ARG ", "ENV ")) and "=" in step)
    exports = (f"export {it}" for it in settings if it.partition("=")[0] in last)
    return " && ".join([*exports, last.removeprefix("RUN ")])
