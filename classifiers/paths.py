"""The paths in a log: which file of a repository each stands for, and whose code that is."""

from collections.abc import Iterable
from pathlib import PurePosixPath

import re2

_VENDORS = r"third[_-]?party|3rdparty|extern(?:al)?|deps|vendor|submodules|subprojects"
_VENDORED = re2.compile(rf"(?i)(?:^|/)(?:{_VENDORS})/")
_DEPENDENCY = re2.compile(
    r"(?:^|/)(?:node_modules/(?:\.pnpm/[^/]+/node_modules/)?((?:@[\w.-]+/)?[\w.-]+)|"
    r"(?:registry/src|git/checkouts)/[^/]+/([\w-]+?)-\d[^/]*|pkg/mod/([^@]+)@[^/]+|"
    r"(googletest|boost|absl|Eigen)|include/(gtest|gmock)|_deps/([\w.-]+)-src|"
    r"\.pub-cache/hosted/[^/]+/(\w+)-[^/]+|"
    rf"(?:(?:site|dist)-packages|{_VENDORS}|Pods|buildtrees|Cellar)/([\w.-]+)[+~]*|"
    r"(?:usr|usr/local|opt/homebrew|opt/local|mingw\d\d)/include/(\w+))/"
)
_INSTALLED = re2.compile(
    r"(?:^|/)(?:_deps|(?:site|dist)-packages|node_modules|\.cargo|buildtrees|\.conan2?|pkg/mod"
    r"|\.pub-cache|Pods|Cellar|(?:usr|usr/local|opt/homebrew|opt/local|mingw\d\d)/(?:include|lib"
    r"|share)|pip-(?:install|build)[^/]*)/"
)


def is_vendored(path: str) -> bool:
    """Whether a path is in a folder where projects keep copies of other people's code."""
    return bool(_VENDORED.search(path.replace("\\", "/")))


def is_foreign(path: str) -> bool:
    """Whether a path is somebody else's code: vendored, or put there by a package manager."""
    return is_vendored(path) or bool(_INSTALLED.search(path.replace("\\", "/")))


def dependency_at(path: str) -> str | None:
    """The name of the library or package whose code a path leads into, as the log spells it."""
    found = _DEPENDENCY.search(path.replace("\\", "/"))
    return next(filter(None, found.groups())) if found else None


def path_in_repository(logged: str, paths: Iterable[str], repo_name: str) -> str | None:
    """The repository's file that a logged path stands for, if there is just one."""
    parts = [part for part in logged.replace("\\", "/").split("/") if part not in (".", "..")]
    logged = "/".join(parts)
    namesakes = [path for path in paths if f"/{path}".endswith(f"/{parts[-1]}")] if parts else []
    if ends := [path for path in namesakes if f"/{logged}".endswith(f"/{path}")]:
        path = max(ends, key=len)
        checkout = logged.removesuffix(path)
        if is_foreign(checkout):
            return None
        # Every folder has a CMakeLists.txt or a BUILD: a bare name needs the checkout above it.
        project = repo_name.rpartition("/")[2].lower()
        if "/" in path or not checkout or project in PurePosixPath(checkout).name.lower():
            return path
    # A tool that ran in a subfolder logs only the end of the path.
    longer = [path for path in namesakes if path.endswith(f"/{logged}")]
    return longer[0] if len(longer) == 1 else None
