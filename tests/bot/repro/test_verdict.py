from itertools import permutations

import pytest

from bot.planning import Request
from bot.repro.containers.sandbox import Execution
from bot.repro.verdict import judge
from tests.planning import plan_of

HEADER = "{}:3:10: fatal error: {}: No such file or directory\ncompilation terminated.\n"
ZLIB = HEADER.format("src/a.c", "zlib.h")
EXPAT = HEADER.format("b.c", "expat.h")
MAKE = "make: *** [Makefile:2: a.o] Error 1\n"
NO_RELEASE = (
    "ERROR: Could not find a version that satisfies the requirement widget (from versions: none)\n"
    "ERROR: No matching distribution found for widget\n"
)
NO_DNS = "WARNING: Retrying after NewConnectionError: Temporary failure in name resolution\n"


def verdict(report, log, status=2, **facts):
    plan = plan_of(f"```\n{report}```", request=Request(recipe="make", force=True))
    return judge(Execution(log, status, **facts), plan)


def test_the_same_error_in_another_place_is_reproduced():
    attempt = verdict(HEADER.format("/home/ada/widget/src/a.c", "zlib.h"), ZLIB + MAKE)
    assert (attempt.verdict, attempt.cause) == ("reproduced", (ZLIB.splitlines()[0],))


@pytest.mark.parametrize(
    ("report", "log"),
    [
        (ZLIB, HEADER.format("src/a.c", "zstd.h")),
        (ZLIB, MAKE),
        (ZLIB, ""),
        (
            "a.c:(.text+0x5): undefined reference to `sin'\n",
            "a.c:(.text+0x5): undefined reference to `cos'\n",
        ),
        ("a.c:4:2: error: 'left' undeclared here\n", "a.c:4:2: error: 'right' undeclared here\n"),
        ("a.c:1:2: error: #error too old\n", "a.c:1:2: error: #error too new\n"),
    ],
)
def test_another_error_is_never_reproduced(report, log):
    assert verdict(report + MAKE, log + MAKE).verdict == "different-failure"


@pytest.mark.parametrize("errors", list(permutations([ZLIB, EXPAT, HEADER.format("c.c", "png.h")])))
def test_a_parallel_build_may_meet_its_errors_in_any_order(errors):
    assert verdict(ZLIB, "".join(errors) + MAKE).verdict == "reproduced"


def test_one_of_the_reports_lesser_errors_alone_is_a_different_failure():
    link = "a.c:(.text+0x5): undefined reference to `sin'\n"
    verdicts = {verdict(ZLIB + link + MAKE, log + MAKE).verdict for log in (ZLIB, link)}
    assert verdicts == {"reproduced", "different-failure"}
    assert verdict(ZLIB + link + MAKE, link + ZLIB + MAKE).verdict == "reproduced"


def test_the_error_in_a_build_that_passes_is_no_failure():
    assert verdict(ZLIB, ZLIB, status=0).verdict == "builds"


def test_the_sandboxs_own_walls_are_not_taken_for_the_reported_failure():
    assert verdict(NO_RELEASE, NO_RELEASE).verdict == "reproduced"
    assert "it has no network" in verdict(NO_RELEASE, NO_DNS + NO_RELEASE).reason
    refused = verdict(NO_RELEASE, NO_RELEASE, online=True, refused=("index.example",))
    assert (refused.verdict, "`index.example`" in refused.reason) == ("inconclusive", True)
    assert verdict(ZLIB, ZLIB + MAKE, online=True, refused=("a.example",)).verdict == "reproduced"


@pytest.mark.parametrize(
    ("report", "log", "status", "reason"),
    [
        (ZLIB, "bash: line 2: cmake: command not found\n", 127, "lacks a program"),
        (ZLIB, "mkdir: cannot create directory '/opt/w': Read-only file system\n", 1, "outside"),
        ("", ZLIB, 2, "no error to compare"),
    ],
)
def test_what_cannot_be_judged_is_inconclusive(report, log, status, reason):
    attempt = verdict(report, log, status)
    assert attempt.verdict == "inconclusive"
    assert reason in attempt.reason
    assert attempt.cause


@pytest.mark.parametrize(
    "line", ["npm error Could not resolve dependency:", "ModuleNotFoundError: No module named 'a'"]
)
def test_words_that_only_resemble_a_network_error_are_none(line):
    assert verdict(ZLIB, f"{line}\n").verdict == "different-failure"


@pytest.mark.parametrize(
    ("log", "said"),
    [
        (ZLIB + MAKE, "reproduced"),
        (EXPAT + MAKE, "different-failure"),
        ("make: *** No rule to make target 'clean'.  Stop.\n", "builds"),
    ],
)
def test_a_script_that_ends_well_has_not_built_if_its_make_failed(log, said):
    plan = plan_of(f"```\n{ZLIB}```", request=Request(recipe="make"))
    plan = plan.model_copy(update={"recipe": plan.recipe.model_copy(update={"name": "script"})})
    assert judge(Execution(log, 0), plan).verdict == said
