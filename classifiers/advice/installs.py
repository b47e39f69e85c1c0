"""Where installing a package won't help: it is there already, or this is a cross build."""

from dataclasses import replace

import re2

from classifiers.advice.actions import quoted
from classifiers.advice.error import Error
from classifiers.advice.failed_checks import has_headers
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix
from classifiers.rules.matcher import compiled
from classifiers.rules.tables import packages, settings
from classifiers.rules.tables.files import inverted
from classifiers.rules.tables.packages import Provider

# Only a library or its headers count: a program that was found may come without either.
_FOUND = re2.compile(
    r"(?m)Found ([\w+-]+): +(?:\S*(?:\.(?:so|a|dylib|tbd|lib)\b|/include\b|Config\.cmake))|"
    r"Found ([\w+.-]+), version \d|[Dd]ependency ([\w+.-]+) found: YES"
)
_STATIC = re2.compile(r"(?i)\bstatic(?:ally)?\b|_STATIC\w*(?::BOOL)?=(?:ON|1|TRUE)")
_SAYS_INSTALLED = (
    r"(?im)(?:^|\W){0}(?: v?[\d.]+)?`? (?:is|was|are) (?:already |correctly )?installed|"
    r"\b(?:I|I've|have|already) (?:re)?installed `?{0}\b|\bI have `?{0}(?: v?[\d.]+)?`? installed"
)
_SAYS_ALL_INSTALLED = re2.compile(
    r"(?i)\binstalled all (?:\w+ ){0,3}(?:depend|deps\b|prereq)|"
    r"\ball (?:\w+ ){0,3}(?:depend|prereq)\w+ (?:are|were|have been) installed"
)
_WHOLE_PACKAGES = {"macos", "windows", "arch", "gentoo", "freebsd"}  # which include the headers


def with_what_is_installed(wording: Wording, error: Error, situation: Situation) -> Wording:
    installs = [fix for fix in wording.fixes if fix.category == "install"]
    group, provider = error.lacks, error.provider
    rest = replace(wording, fixes=tuple(fix for fix in wording.fixes if fix not in installs))
    instead: list[Fix]
    if situation.target and group in ("header", "library") and error.pick.kind != "load-error":
        instead = [_for_the_target(provider, situation)] if installs and provider else []
    elif group and provider and _is_there(provider, group, error, situation):
        instead = _for_what_is_there(provider, rest, error, situation)
    elif _is_of_no_use(error, situation):
        instead = []
    else:
        return wording
    return replace(wording, fixes=(*instead, *rest.fixes))


def _is_of_no_use(error: Error, situation: Situation) -> bool:
    """The script has found the library, and can't use it."""
    if "(found version" in error.text and "missing: " in error.text:
        return _lacks_no_part(error)
    return has_headers(error.names.get("name", ""), error.pick, situation.report.lines)


def _lacks_no_part(error: Error) -> bool:
    """CMake names its own variables in capitals. Other words are components, packaged apart."""
    return error.text.partition("missing: ")[2].partition(")")[0].isupper()


def _is_there(provider: Provider, group: str, error: Error, situation: Situation) -> bool:
    if group == "command":
        return _says_installed(provider, situation)
    found = ("".join(names) for names in _FOUND.findall(situation.log))
    if group != "package" and any(packages.find(name, "package") == provider for name in found):
        return True
    is_part = error.names.get("header", "").count("/") > 1  # the top header would be missed first
    if is_part and situation.version_of(provider.name.lower()):
        return True
    # Elsewhere, one who says so mostly has the library without its development package.
    is_whole = not situation.systems.isdisjoint(_WHOLE_PACKAGES) or "bazel" in situation.tools
    is_said = _says_installed(provider, situation) or _SAYS_ALL_INSTALLED.search(situation.prose)
    if is_whole and is_said:
        return True
    development = (provider.packages.get(manager) for manager in ("apt", "dnf"))
    return any(situation.tried.has(f"apt install {names}") for names in development if names)


def _says_installed(provider: Provider, situation: Situation) -> bool:
    return bool(compiled(_SAYS_INSTALLED.format(re2.escape(provider.name))).search(situation.prose))


def _for_what_is_there(
    provider: Provider, rest: Wording, error: Error, situation: Situation
) -> list[Fix]:
    if header := error.names.get("header"):
        return _include_path(header, provider, error, situation)
    library = error.names.get("library")
    is_static = _STATIC.search(situation.prose) or any(
        _STATIC.search(command.text) for command in situation.commands
    )
    if rest.has_remedy or not library or not is_static or error.pick.kind == "load-error":
        return []
    archive = f"lib{library.removeprefix('lib').removesuffix('.a')}.a"
    text = (
        f"{provider.name} is installed, but a static link needs its archive, `{archive}`. Build "
        f"{provider.name} as a static library, or turn the static option off."
    )
    return [Fix(text, id="installed/static-archive")]


def _include_path(header: str, provider: Provider, error: Error, situation: Situation) -> list[Fix]:
    folder = inverted("subfolders", "include").get(header)
    if "bazel" in situation.tools:
        includes = f", and add `include/{folder}` to its `includes`" if folder else ""
        text = (
            "Bazel sees only the headers that a target declares. Point the repository for "
            f"{provider.name} in `WORKSPACE` or `MODULE.bazel` at your installation{includes}."
        )
        return [Fix(text, id="installed/bazel-repository", category="patch")]
    prefix = {"linux": "/usr", "macos": "$(brew --prefix)"}.get(situation.host.os or "")
    if not folder or not prefix:
        return []
    flag = f"-I{prefix}/include/{folder}"
    setting = settings.flags("ccflags", flag, situation.host, situation.tools)
    text = f"{provider.name} keeps its headers in `include/{folder}`: build with {setting}."
    action = quoted(f"{{'{flag}'|ccflags}}", error.values)
    return [Fix(text, action, "installed/include-path", steps=(flag,))]


def _for_the_target(provider: Provider, situation: Situation) -> Fix:
    return Fix(
        f"This is a cross build, so the host's package won't do: build {provider.name} for "
        f"{situation.facts['target']} too, and point the build at that copy.",
        id="cross/build-for-target",
    )
