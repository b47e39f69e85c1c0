"""Whole runs, with real compilers in real containers."""

import pytest

from bot.planning import Request
from bot.records.repro import Proposal
from classifiers.diagnosis import Action
from tests.engine import IMAGE, Repository, needs_engine, plan_for, run
from tests.engine.widget import BROKEN, FIXED, MAIN, REPORT
from tests.planning import plan_of

pytestmark = needs_engine


def planned(report=REPORT, request=None, recipe=None):
    recipes = {"default": recipe or {"image": IMAGE, "command": "make"}}
    return plan_of(report, request=request, repro={"recipes": recipes})


def test_the_reported_tag_fails_the_default_branch_builds_and_a_package_mends_it(tmp_path):
    project = Repository(tmp_path, BROKEN)
    project.git("tag", "v1.2.0")
    head = project.commit(FIXED)
    outcome, log = run(planned(), project)
    assert (outcome.attempt.verdict, outcome.attempt.commit) == ("reproduced", project.first)
    assert (outcome.default_branch.verdict, outcome.default_branch.commit) == ("builds", head)
    assert outcome.verified.attempt.recipe.packages == ("zlib1g-dev",)
    assert outcome.verified.attempt.commit == project.first
    assert outcome.attempt.image_digest.startswith("sha256:")
    assert log.count("==> ") == 3


def test_a_fix_that_only_changes_the_error_is_not_verified(tmp_path):
    project = Repository(tmp_path, BROKEN | {"main.c": "#include <zlib.h>\nint main() { oops; }"})
    outcome, _ = run(planned(), project)
    assert outcome.attempt.verdict == "reproduced"
    assert [fix.attempt.verdict for fix in outcome.fixes] == ["different-failure"]
    assert outcome.verified_fix is None
    assert "No tag or commit matches the reported `1.2.0`" in outcome.differences[0]


def test_a_pull_request_is_compared_with_the_reported_version(tmp_path):
    project = Repository(tmp_path, BROKEN)
    project.git("update-ref", "refs/pull/7/head", project.commit(FIXED))
    project.git("reset", "--quiet", "--hard", project.first)
    outcome, _ = run(planned(request=Request(ref="#7")), project)
    assert (outcome.attempt.verdict, outcome.baseline.verdict) == ("builds", "reproduced")


def test_the_dockerfile_comes_from_the_default_branch(tmp_path):
    project = Repository(tmp_path, {"ci/Dockerfile": f"FROM {IMAGE}\nCOPY kit /", "ci/kit": "main"})
    project.git("update-ref", "refs/pull/7/head", project.commit({"ci/kit": "stranger"}))
    project.git("reset", "--quiet", "--hard", project.first)
    recipe = {"dockerfile": "ci/Dockerfile", "command": "echo image: $(cat /kit) $(cat ci/kit)"}
    plan = planned(request=Request(ref="#7"), recipe=recipe)
    assert "image: main stranger" in run(plan, project, image_network="none")[1]
    assert "turned Dockerfiles off" in run(plan, project, dockerfiles=False)[0].attempt.reason


@pytest.mark.parametrize(
    ("changes", "settings", "reason"),
    [
        ({"image": "127.0.0.1:9/absent"}, {"allowed_images": "*"}, "is not here, and could not be"),
        ({}, {"allowed_images": "gcc:* acme/*"}, "is not in `BUILDMEDIC_ALLOWED_IMAGES`"),
        ({"packages": ("no-such-package",)}, {}, "packages and tools could not be installed"),
    ],
)
def test_without_its_image_a_run_is_inconclusive(changes, settings, reason):
    attempt = run(plan_for("true", recipe=changes), **settings)[0].attempt
    assert attempt.verdict == "inconclusive"
    assert reason in attempt.reason


def test_a_missing_ref_is_inconclusive(tmp_path):
    attempt = run(planned(request=Request(ref="v9")), Repository(tmp_path))[0].attempt
    assert (attempt.verdict, attempt.reason) == ("inconclusive", "The repository has no `v9`.")


def history(folder, length, broken_from, unbuildable):
    """Commit `broken_from` brings the reported error; those in `unbuildable` have another."""
    project = Repository(folder, BROKEN | FIXED)
    commits = [project.first]
    for number in range(1, length):
        files = BROKEN if number >= broken_from else FIXED
        if number in unbuildable:
            files = {"main.c": "#include <absent.h>\n" + MAIN}
        commits.append(project.commit(files, f"Change {number}"))
    return project, commits


def test_a_bisect_finds_the_planted_commit_past_one_that_fails_otherwise(tmp_path):
    project, commits = history(tmp_path, 30, broken_from=21, unbuildable={14, 15})
    outcome, _ = run(planned(request=Request(bisect=True, good=commits[0])), project)
    found = outcome.bisection
    assert (found.first_bad, found.subject) == (commits[21], "Change 21")
    assert found.skipped >= 1


def test_a_bisect_names_the_range_that_it_cannot_narrow(tmp_path):
    project, commits = history(tmp_path, 5, broken_from=3, unbuildable={2})
    found = run(planned(request=Request(bisect=True, good=commits[0])), project)[0].bisection
    assert (found.first_bad, found.suspects) == (None, (commits[3], commits[2]))
    assert found.reason == "The commits between fail for other reasons."


def test_a_bisect_blames_nobody_when_its_good_end_is_bad(tmp_path):
    project, commits = history(tmp_path, 4, broken_from=1, unbuildable=())
    outcome, _ = run(planned(request=Request(bisect=True, good=commits[1])), project)
    assert outcome.bisection is None
    assert "has the same failure" in outcome.notes[0]


def test_a_bisect_starts_from_a_release_on_a_side_branch(tmp_path):
    project, commits = history(tmp_path, 5, broken_from=3, unbuildable=())
    project.git("switch", "--quiet", "--create", "release", commits[1])
    project.commit({"NEWS": "1.1"})
    project.git("tag", "v1.1")
    project.git("switch", "--quiet", "main")
    outcome, _ = run(planned(request=Request(bisect=True, good="1.1")), project)
    assert outcome.bisection.first_bad == commits[3]


def test_a_submodule_that_is_out_of_reach_neither_reproduces_nor_refutes(tmp_path):
    modules = '[submodule "z"]\npath = third_party/z\nurl = https://git.example/z\n'
    project = Repository(tmp_path, {"Makefile": "all:\n\tcc -c third_party/z/z.c\n"})
    (tmp_path / ".gitmodules").write_text(modules)
    project.git("add", ".gitmodules")
    project.git("update-index", "--add", "--cacheinfo", f"160000,{project.first},third_party/z")
    project.git("commit", "--quiet", "--message", "Add z")
    plan = planned("```\ncc1: fatal error: third_party/z/z.c: No such file or directory\n```")
    fetch = Proposal(text="Fetch them.", action=Action(submodules=True))
    outcome, _ = run(plan.model_copy(update={"fixes": (fetch,)}), project)
    assert (outcome.attempt.verdict, outcome.fixes[0].attempt.verdict) == (
        "reproduced",
        "inconclusive",
    )
    with_them = plan.recipe.model_copy(update={"submodules": True})
    outcome, _ = run(plan.model_copy(update={"recipe": with_them}), project)
    assert outcome.attempt.reason == "The submodule `third_party/z` could not be fetched."
