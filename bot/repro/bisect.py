"""`git bisect`, in the bare repository. Only the reported signature is bad; other failures skip."""

from bot.errors import Obstacle
from bot.git.process import Git
from bot.records.repro import Attempt, Bisection, Outcome, Revision
from bot.repro.releases.search import find_release
from bot.repro.reproduce import commit_of, starting_point
from bot.repro.workbench import Workbench
from classifiers.reading.redaction import redact

MAX_BUILDS = 40
_MARKS = {"reproduced": "bad", "builds": "good"}
_ONLY_SKIPPED_LEFT = 2  # git's exit status


def bisect(bench: Workbench, good_end: Revision) -> Outcome:
    bench.progress("Fetching the history")
    bench.source.fetch_history()
    git, recipe = bench.source.git, bench.plan.recipe
    good = commit_of(bench, good_end)
    bad, bad_label = starting_point(bench)
    if not _between(git, bad, [good]):
        raise Obstacle(f"The bad end has no commit that `{good_end.label}` lacks: swap them.")

    # git takes both ends on trust, and a wrong end blames an innocent commit.
    failing = bench.attempt("Checking the bad end", recipe, bad, bad_label)
    if failing.verdict != "reproduced":
        return Outcome(attempt=failing, notes=("Nothing was bisected, for want of a bad end.",))
    working = bench.attempt("Checking the good end", recipe, good, good_end.label)
    if working.verdict == "reproduced" and (
        found := find_release(bench, recipe, bad, bad_label, worked=(good, good_end.label))
    ):
        same = f"No commit explains it: `{good_end.label}` has the same failure."
        notes = (same, found.note) if found.note else (same,)
        return Outcome(attempt=failing, release=found.release, fixes=found.trials, notes=notes)
    if working.verdict != "builds":
        return Outcome(attempt=failing, notes=(_not_good(good_end, working),))

    # A release tag often lies on a side branch. git then checks where the two part, first.
    git("bisect", "start", "--no-checkout", bad, good, ok=(0, _ONLY_SKIPPED_LEFT))
    tried: dict[str, str] = {bad: "bad", good: "good"}
    suspects, reason = _between(git, bad, [good]), None
    while len(suspects) > 1:
        try:
            if len(tried) >= MAX_BUILDS:
                raise Obstacle(f"The run used up its {MAX_BUILDS} builds.")
            commit = git("rev-parse", "BISECT_HEAD")
            if commit in tried:
                raise Obstacle("The commits between fail for other reasons.")
            title = f"Bisecting: {len(suspects):,} commits left"
            verdict = bench.attempt(title, recipe, commit, None).verdict
            tried[commit] = mark = _MARKS.get(verdict, "skip")
            if mark == "bad" and commit not in suspects:
                raise Obstacle(f"It fails already where `{good_end.label}` branches off.")
            git("bisect", mark, commit, ok=(0, _ONLY_SKIPPED_LEFT))
            goods = [tested for tested in tried if tried[tested] == "good"]
            suspects = _between(git, "refs/bisect/bad", goods)
        except Obstacle as obstacle:
            reason = str(obstacle)
            break

    bisection = Bisection(
        suspects=tuple(suspects[:20]),
        remaining=len(suspects),
        subject="" if reason else redact(git("log", "-1", "--format=%s", suspects[0]))[:200],
        good=good,
        bad=bad,
        builds=len(tried),
        skipped=list(tried.values()).count("skip"),
        reason=reason,
    )
    return Outcome(attempt=failing, bisection=bisection)


def _between(git: Git, bad: str, goods: list[str]) -> list[str]:
    return git("rev-list", "--topo-order", bad, "--not", *goods).split()


def _not_good(end: Revision, attempt: Attempt) -> str:
    problem = {
        "reproduced": "has the same failure, so the cause is older or lies elsewhere.",
        "different-failure": "fails for another reason. Name a good end that builds.",
    }.get(attempt.verdict, f"could not be judged. {attempt.reason}")
    return f"Nothing was bisected: `{end.label}` {problem}"
