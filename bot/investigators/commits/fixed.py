"""A fix that the reporter lacks: in a release, on a branch, or in a pull request."""

import shlex
from collections.abc import Iterator

from bot.git.history import Span
from bot.git.tree import Tree
from bot.investigators.commits.mends import Mend, Tie, mends_in
from bot.investigators.commits.scene import Scene
from bot.memory.clues import mentions
from bot.records.claims import Claim
from classifiers.diagnosis import Action
from classifiers.versions import is_older

PENDING_DAYS = 45  # what has waited longer to land is rarely wanted
MOST_RELEASES = 5  # that are searched for a fix


def claims(scene: Scene) -> Iterator[Claim]:
    if scene.facts.lesson("fixed-by") or not (scene.place or scene.names):
        return
    if claim := _landed(scene) or _pending(scene):
        yield claim
        if claim.strength == "sure":
            yield scene.projects_fault(is_sure=True)


def _landed(scene: Scene) -> Claim | None:
    """Only where the log or a version shows that the reporter's checkout is older than the fix."""
    theirs, head = scene.spot.tree if scene.spot else scene.stated, scene.head
    if not theirs or theirs.commit == head.commit:
        return None
    for mend in mends_in(scene, Span([head], theirs)):
        if not mend.is_in(theirs) and not mend.is_undone_in(head):
            return _on_branch(scene, mend, head)
    return None


def _pending(scene: Scene) -> Claim | None:
    if any(fix.category == "submodules" and not fix.is_guess for fix in scene.facts.analysis.fixes):
        return None  # others who forgot the submodules propose to change the line
    history, since = scene.history, scene.days_before(PENDING_DAYS)
    branches = history.branches(since)
    pulls = history.pull_heads(since, scene.facts.issue.number)
    known = [scene.head, *filter(None, [scene.spot.tree if scene.spot else scene.stated])]
    for mend in mends_in(scene, Span([*branches, *pulls.values()], scene.head, since)):
        if any(map(mend.is_in, known)):
            continue
        for branch in branches:
            if history.holds(branch, mend.commit) and not mend.is_undone_in(branch):
                return _on_branch(scene, mend, branch)
        for number, tip in pulls.items():
            is_source = tip.commit == mend.commit.source
            if is_source and _is_worth_naming(scene, number) and not mend.is_undone_in(tip):
                return _in_pull(scene, mend, number, tip)
    return None


def _on_branch(scene: Scene, mend: Mend, branch: Tree) -> Claim:
    release = _first_release(scene, mend)
    is_sure = mend.is_meant or mend.tie is Tie.GONE
    refutes = ["patch", "clean", "version"] if is_sure else []
    linked = scene.facts.reported_files
    if scene.spot and linked and linked.commit != scene.spot.tree.commit:
        refutes.append("project.place")  # another line has that number there
    values = {
        "mend": mend,
        "is_sure": is_sure,
        "branch": branch.ref,
        "release": release and release.ref,
        "commands": _commands_to_get(release or branch),
    }
    return Claim(
        "commits.fixed",
        "fix",
        "sure" if is_sure else "likely",
        "observed",
        values,
        cites=scene.cite(mend.commit),
        order=-1,
        action=Action(ref=release.ref) if release else Action(commit=mend.commit.id),
        refutes=tuple(refutes),
        stage="released" if release else "pending",
    )


def _in_pull(scene: Scene, mend: Mend, number: int, tip: Tree) -> Claim:
    return Claim(
        "commits.proposed",
        "fix",
        "likely",
        "observed",
        {"mend": mend, "number": number, "commands": _commands_to_get(tip)},
        key=f"pull/{number}",
        cites=(f"#{number}", *scene.cite(mend.commit)),
        order=-1,
        action=Action(ref=f"#{number}"),
        stage="pending",
    )


def _commands_to_get(tree: Tree) -> str:
    """These work in a shallow clone too, and whatever it has checked out."""
    commands = [f"git fetch origin {shlex.quote(tree.ref)}", "git checkout FETCH_HEAD"]
    if tree.submodules:
        commands.append("git submodule update --init --recursive")
    return "\n".join(commands)


def _first_release(scene: Scene, mend: Mend) -> Tree | None:
    """A release of an older series than the reporter's is no way out, whatever it holds."""
    history, releases = scene.history, scene.history.releases()
    theirs = next((tag for tag in releases if scene.stated and tag.name == scene.stated.ref), None)
    later = [
        tag.name
        for tag in releases
        if tag.time >= mend.commit.time
        and not tag.is_prerelease
        and not (theirs and is_older(tag.name, theirs.name))
    ]
    for tree in filter(None, map(history.at_version, later[:MOST_RELEASES])):
        if history.holds(tree, mend.commit) or (mend.path in tree.paths and mend.is_in(tree)):
            return tree
    return None


def _is_worth_naming(scene: Scene, number: int) -> bool:
    """Not one that was turned down, nor one that the reporter knows of."""
    memory, issue = scene.facts.memory, scene.facts.issue
    if memory and memory.pull_state(number).stage == "abandoned":
        return False
    text = f"{issue.title}\n{issue.body}"
    return not any(mentions(text, f"{mark}{number}") for mark in ("#", "pull/"))
