"""A reporter who only uses the project had its published package, and not its source."""

from collections.abc import Iterator
from dataclasses import replace

import re2

from bot.facts.sources import Files
from bot.planning.build import Build
from bot.planning.case import Case
from bot.planning.transcript import Typed

_MOST_MANIFESTS = 40
_MOST_PACKAGES = 6
_NPM_MANIFEST = re2.compile(r"(?:(?:packages|libs?)/[^/]+/)?package\.json")
_IN_NODE_MODULES = re2.compile(r"node_modules/((?:@[\w.-]+/)?[\w.-]+)")
_SCOPED = re2.compile(r"@[\w.-]+/[\w.-]*\w")
_NPM_NAME = re2.compile(r'"name"\s*:\s*"((?:@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]*)"')
_PYTHON_NAME = re2.compile(r"""(?m)^\s*name\s*=\s*["']?([A-Za-z][\w.-]*)["']?,?\s*$""")
_PYTHON_MANIFESTS = ("pyproject.toml", "setup.cfg", "setup.py")
_VERSION = re2.compile(r"v?(\d+\.\d+\.\d+)")


def as_published(case: Case, files: Files, build: Build) -> Build:
    """Where the log shows the project among somebody's dependencies, this installs it so."""
    version = _VERSION.fullmatch(case.diagnosis.version_of("project") or "")
    is_at_work = bool(case.diagnosis.cause and case.diagnosis.cause.kind != "dependency-resolution")
    if names := _npm_packages(case, files):
        name, at = names[0], f"@{version[1]}" if version else ""
        system, install = "npm", " ".join(["npm install", *(each + at for each in names)])
        load = f"node -e \"require('{name}')\""
        is_loaded = is_at_work and not re2.search(r"npm (?:ERR!|error) path", _log(case))
    elif project := next(_python_packages(case, files), None):
        system, install = "pip", f"pip install {project}" + (f"=={version[1]}" if version else "")
        module = re2.sub(r"[.-]", "_", project).lower()
        load, is_loaded = f'python -c "import {module}"', f"-packages/{module}/" in _log(case)
    else:
        return build
    if not build.installs_a_release:
        build = Build(system, (Typed.of(install),), by_reporter=True)
    only_installs = all(it.step.program not in ("node", "python", "npx") for it in build.steps)
    if is_loaded and only_installs and build.system == system:
        return replace(build, steps=(*build.steps, Typed.of(load)))
    return build


def _npm_packages(case: Case, files: Files) -> list[str]:
    """Those that the log shows installed, and then the others that the reporter names.

    In a checkout, a workspace's own packages show by their real paths.
    """
    installed = _IN_NODE_MODULES.findall(_log(case))
    paths = [*filter(_NPM_MANIFEST.fullmatch, files.paths)][:_MOST_MANIFESTS] if installed else ()
    own = {it[1] for path in paths if (it := _NPM_NAME.search(files.read(path) or ""))}
    if own.isdisjoint(installed):
        return []
    named = (name for name in (*installed, *_SCOPED.findall(case.prose)) if name in own)
    return list(dict.fromkeys(named))[:_MOST_PACKAGES]


def _python_packages(case: Case, files: Files) -> Iterator[str]:
    log = _log(case).lower()
    if any(
        re2.search(r"pip.* install (?:.* )?(?:\.|-e )|setup\.py", c)
        for c in case.diagnosis.commands
    ):
        return
    for path in (path for path in _PYTHON_MANIFESTS if path in files.paths):
        if found := _PYTHON_NAME.search(files.read(path) or ""):
            name = re2.sub(r"[._-]", "[._-]", found[1].lower())
            if re2.search(rf"(?m)^collecting {name}(?:$|[ =<>~\[])|-packages/{name}/", log):
                yield found[1]


def _log(case: Case) -> str:
    return case.facts.analysis.situation.log.replace("\\", "/")
