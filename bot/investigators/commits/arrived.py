"""What landed days before the report: the failing line, a missing name's use, a file's removal."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from bot.git.commits import Commit, squeezed
from bot.git.history import Span
from bot.git.reader import literal
from bot.git.tree import Tree
from bot.investigators.commits.scene import SHORTEST_LINE, Scene, lines_of
from bot.records.claims import Claim

FRESH_DAYS = 14  # an older line has built for many others, so its arrival explains nothing
REMOVED_DAYS = 90


def claims(scene: Scene) -> Iterator[Claim]:
    theirs = scene.spot.tree if scene.spot else scene.stated or scene.head
    if claim := _removed_file(scene, theirs) or _failing_line(scene) or _new_name(scene, theirs):
        yield claim
        # A new line that asks for a package may be just as it was meant to be.
        if scene.spot and scene.cause.kind == "compile-error":
            yield scene.projects_fault(is_sure=False)


def _removed_file(scene: Scene, theirs: Tree) -> Claim | None:
    files = (PurePosixPath(name) for name in scene.words)
    name = next((file.name for file in files if file.suffix), None)
    if not name or scene.cause.kind != "missing-dependency" or _namesakes(theirs, name):
        return None
    earlier = scene.history.at_time(theirs, scene.days_before(REMOVED_DAYS))
    paths = _namesakes(earlier, name) if earlier else []
    if not earlier or len(paths) != 1:
        return None
    for commit in scene.history.commits(Span([theirs], earlier), map(literal, paths))[:1]:
        values = {"commit": commit, "path": paths[0]}
        return Claim(
            "commits.removed", "context", "likely", "observed", values, cites=scene.cite(commit)
        )
    return None


def _failing_line(scene: Scene) -> Claim | None:
    history, spot = scene.history, scene.spot
    if not spot or len(wanted := squeezed(spot.line)) < SHORTEST_LINE:
        return None
    lines = lines_of(spot.tree, spot.path)
    for landing in history.landings(spot.tree, spot.path, scene.days_before(FRESH_DAYS)):
        if diff := landing.diffs.get(spot.path):
            lines = diff.undone(lines)
        if wanted not in map(squeezed, lines):
            before = history.before(landing)
            if spot.path not in before.paths and before.grep(spot.line.strip(), limit=1):
                return None  # its file was only renamed
            merged = history.commits(Span([spot.tree], before), [literal(spot.path)])
            writers = (it for it in merged if any(wanted in d.added for d in it.diffs.values()))
            return _arrival(scene, next(writers, landing), before)
    return None


def _new_name(scene: Scene, theirs: Tree) -> Claim | None:
    """A library or symbol that the project has only just begun to ask for."""
    if (
        scene.spot
        or not scene.names
        or scene.cause.kind not in ("missing-dependency", "link-error")
    ):
        return None
    name = scene.names[0].rpartition("::")[2]
    if not (earlier := scene.history.at_time(theirs, scene.days_before(FRESH_DAYS))):
        return None
    for commit in scene.history.commits_using(Span([theirs], earlier), name)[::-1]:
        is_new = not earlier.grep(name, limit=1) and theirs.grep(name, limit=1)
        return _arrival(scene, commit, earlier, name) if is_new else None
    return None


def _arrival(scene: Scene, commit: Commit, before: Tree, name: str | None = None) -> Claim:
    tag = scene.history.recent_release(scene.days_before(0), commit.time)
    release = tag and tag.name
    return Claim(
        "commits.arrived",
        "context",
        "likely",
        "observed",
        {"commit": commit, "name": name, "before": before.commit[:10], "release": release},
        cites=scene.cite(commit),
        is_news=not scene.is_named_in_report(commit),
        order=-1,
    )


def _namesakes(tree: Tree, name: str) -> list[str]:
    return [path for path in tree.paths if f"/{path}".endswith(f"/{name}")]
