"""The failing file or submodule is in the reporter's version, and no longer in the project."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from bot.facts import Facts
from bot.git.tree import Tree
from bot.records.claims import Claim
from classifiers.diagnosis import Action
from classifiers.paths import path_in_repository


def investigate(facts: Facts) -> Iterator[Claim]:
    cause = facts.cause
    if not (cause and cause.locations and cause.kind == "compile-error" and facts.is_sure):
        return
    theirs, head = facts.tree, facts.history and facts.history.head
    if not (theirs and head) or theirs is head or facts.analysis.build:
        return
    logged = cause.locations[0].path.replace("\\", "/")
    if path := next((path for path in theirs.submodules if f"/{path}/" in f"/{logged}"), None):
        is_gone = _lacks_submodule(head, path)
    else:
        path = path_in_repository(logged, theirs.paths, facts.repo_name)
        is_gone = path is not None and _lacks_file(head, path)
    if is_gone:
        values = {"path": path, "branch": head.ref, "version": theirs.ref}
        action = Action(ref=head.ref)
        yield Claim(
            "dropped.path", "fix", "likely", "observed", values, action=action, refutes=("patch",)
        )


def _lacks_submodule(tree: Tree, path: str) -> bool:
    """Also in another folder, or as a copy."""
    is_moved = PurePosixPath(path).name in (PurePosixPath(each).name for each in tree.submodules)
    return not is_moved and not any(each.startswith(f"{path}/") for each in tree.paths)


def _lacks_file(tree: Tree, path: str) -> bool:
    """Also in another folder, or with another extension."""
    return f"/{PurePosixPath(path).stem}." not in "/".join(["", *tree.paths])
