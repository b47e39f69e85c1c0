"""What a log gives away of the source that was built: git's answers, a banner, a folder's name.

Nothing here knows the project's name, so each sign counts only where no dependency could give it.
"""

from collections.abc import Iterator
from itertools import pairwise

import re2

from classifiers.reading.environment import tool_named
from classifiers.reading.report import Report

_V = r"v?(\d{1,4}(?:\.\d{1,5}){1,3}(?:-?(?:rc|alpha|beta)\.?\d*)?)"
_SHA = r"([0-9a-f]{7,40})\b"
_NAME = r"([A-Za-z][\w+]*(?:-[A-Za-z][\w+]*)*)"
_LIBRARY = re2.compile(
    r"(?i)(?:^|[\s-])(?:lib)?(?:opencv|(?:py)?torch|eigen|llvm|zlib|curl|icu|gmp|unwind|uv|event|"
    r"sodium|zmq|zeromq|abseil|absl|googletest|gtest|fmt|sqlite|ffmpeg|sdl|gtk|glib|mesa|linux|"
    r"graalvm|(?:open)?jdk|autoconf|automake|"
    r"tool|mingw|musl|perl|php|lua|android|sdk|toolchain|db|boost|qt)\d*(?:$|[\s-])"
)
_ASKS_GIT = re2.compile(
    r"git (?:describe\b|rev-parse (?:--short )?HEAD|log (?:-1|-n ?1)\b)[^|&;]*$"
)
_GIT_SAYS = re2.compile(rf"(?:commit |\S+-\d+-g)?{_SHA}|(?:[\w-]+-)?{_V}$")
_ON_COMMIT = re2.compile(rf"(?m)(?:currently on commit|^HEAD is now at|^HEAD detached at) {_SHA}")
_BANNER = re2.compile(
    rf"(?m)^(?:Project (version): |-- (?:Building|Configuring) {_NAME},? (?:version:? )?|"
    rf"It was created by {_NAME} configure |(?:Testsuite|Configuration) summary for {_NAME} ){_V}"
)
# The outermost folder with a version in its name, unless it is hidden or the system's.
_FOLDER = re2.compile(
    r"(?m)(?:^|[\s'\"`‘:]|-[IL])((?:~|/home|/Users|/root|/tmp|/mnt|/src|/usr/(?:local/)?src|"
    rf"/var/tmp/portage|[A-Za-z]:)[/\\](?:[\w+-]+[/\\])*?){_NAME}[-_]{_V}(?:[/\\$#'’]|$)|"
    rf"(?:^|[$#%] |&& )(cd |tar -?\w+ |unzip ){_NAME}[-_]{_V}(?:/|\.tar|\.tgz|\.zip|\s|$)"
)
_FOREIGN = re2.compile(
    r"(?i)[/\\](?:_?deps|depends|dependencies|external|extern|third[_-]?party|3rd[_-]?party|vendor|"
    r"contrib|subprojects|node_modules|site-packages|libs?|include|share|opt|tools|AppData|"
    r"Library|pkg|gems|build[/\\]\w+)[/\\]"
)
# These fetch and unpack other people's sources, in folders and under banners of their own.
_FETCHES = re2.compile(
    r"\b(?:pip3?|uv|conda|vcpkg|conan|bazel|brew|dkms|DKMS|npm|gem|gradle|mvn|cargo)\b|pip-"
)
_INSTALLED = re2.compile(
    r"(?m)(?:^|[$#%>] |`)(?:sudo )?(?:npm (?:install|i)|(?:yarn|pnpm) add|pip3? install|"
    rf"(?:cargo|go) install) (?:-\S+ )*['\"]?(@?[\w./-]+)(?:@|==){_V}['\"]?(?: -\S+)*(?:`|$)"
)
# On an installer's own tracker, what is being installed is someone else's.
_RIVAL_INSTALLER = re2.compile(r"\b(?:uv|poetry|pdm|pipenv|bun)\b")


def is_a_dependency(name: str) -> bool:
    """A tool, a system or a library that so many builds use that it is seldom the project."""
    return bool(tool_named(name.replace("-", " ")) or _LIBRARY.search(name))


def named_by_git(report: Report) -> Iterator[str]:
    log = [line.text for line in report.lines if line.source == "log"]
    for asked, answer in pairwise(log):
        if "git " in asked and _ASKS_GIT.search(asked) and (said := _GIT_SAYS.match(answer)):
            yield said[1] or said[2]


def given_away(report: Report) -> Iterator[str]:
    text = "\n".join(line.text for line in report.lines)
    if not _FETCHES.search(text):
        yield from _if_alone(set(_ON_COMMIT.findall(text)))
        banners = _BANNER.findall(text)
        yield from (v for *names, v in banners if not is_a_dependency("".join(names)))
        yield from _if_alone(set(_of_folders(text)))
    installed = [] if _RIVAL_INSTALLER.search(text) else _INSTALLED.findall(text)
    said = "\n".join([report.title, *(x.text for x in report.lines if x.source == "prose")]).lower()
    meant = ((name, v) for name, v in installed if name.lower() in said or v in said)
    yield from _if_alone({v for name, v in meant if not is_a_dependency(name)})


def _of_folders(text: str) -> Iterator[str]:
    for found in _FOLDER.findall(text):
        above, name, version = found[:3] if found[0] else found[3:]
        if not _FOREIGN.search(above) and not is_a_dependency(name):
            yield version


def _if_alone(found: set[str]) -> set[str]:
    return found if len(found) == 1 else set()
