import subprocess
import sys
from pathlib import Path

import pytest

from classifiers import DEFAULT_THRESHOLD, diagnose
from classifiers.rules.schema import Rule
from data.catalog import rows

REPORTS = Path(__file__).parents[3] / "shared" / "reports"
HEADER = "src/kiln.c:4:10: fatal error: zlib.h: No such file or directory"
LOG = f"$ make\ncc -c src/kiln.c\n{HEADER}\ncompilation terminated.\nmake: *** [all] Error 1"
COLD = Rule(
    id="kiln.cold", match=r"kiln is at (?P<found>\d+) degrees", kind="resources", title="Cold"
)


def comments(diagnosis):
    sure = diagnosis.is_build_issue and diagnosis.confidence >= DEFAULT_THRESHOLD
    return bool((sure and diagnosis.findings) or diagnosis.log_request)


@pytest.mark.parametrize("title", ["", "Build fails", "Can't compile on my laptop"])
def test_the_cause_is_quoted_and_not_the_wrapper(title):
    diagnosis = diagnose(title, LOG)
    assert (diagnosis.cause.line, diagnosis.cause.text) == (3, HEADER)
    assert diagnosis.kind == "missing-dependency"
    assert comments(diagnosis)


def test_two_attempts_with_one_cause_are_one_finding():
    diagnosis = diagnose("Build fails", f"First try:\n```\n{LOG}\n```\nAgain:\n```\n{LOG}\n```")
    assert len(diagnosis.findings) == 1


def test_the_model_finds_an_error_that_no_rule_knows():
    error = "kilnc: fatal: cannot find module 'glaze' in any search path"
    diagnosis = diagnose("Build fails", f"$ make\nkilnc pots.kn\n{error}\nmake: *** [all] Error 2")
    assert (diagnosis.cause.text, diagnosis.cause.rule) == (error, None)


def test_a_decoy_is_never_the_cause():
    body = "-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)\n-- Configuring done"
    assert diagnose("Build fails", body).findings == ()


@pytest.mark.parametrize(
    "body",
    [
        "I cloned the repository and ran make, but it does not compile.\n![shot](https://img.example/1.png)",
        "```\nmake[1]: *** [all] Error 2\nmake: *** [Makefile:9: release] Error 2\n```",
    ],
)
def test_a_build_issue_without_its_error_is_asked_for_a_log(body):
    diagnosis = diagnose("Build fails on Debian 12", body)
    assert diagnosis.log_request
    assert diagnosis.findings == ()


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("", ""),
        ("Add a dark theme", "It would be nice to have a dark theme for working at night."),
        ("Typo in the install guide", "The second step says isntall where it means install."),
    ],
)
def test_without_evidence_there_is_no_finding_and_no_kind(title, body):
    diagnosis = diagnose(title, body)
    assert (diagnosis.is_build_issue, diagnosis.kind, diagnosis.findings) == (False, None, ())


@pytest.mark.parametrize(
    ("title", "body"),
    [
        (
            "Feature request: show a hint when a header is missing",
            f"It would be nice if it suggested a package. Today it says:\n```\n{HEADER}\n```",
        ),
        (
            "test_firing is flaky",
            "```\n$ pytest\nE   AssertionError: assert 3 == 4\n"
            "FAILED tests/test_kiln.py::test_firing\n1 failed, 80 passed\n```",
        ),
        (
            "Crash when saving an empty drawing",
            "I click Save and the app closes.\n```\nTraceback (most recent call last):\n"
            '  File "app.py", line 9, in save\nIndexError: list index out of range\n```',
        ),
    ],
)
def test_other_issues_that_quote_errors_get_no_comment(title, body):
    assert not comments(diagnose(title, body))


def test_a_repositorys_own_rule_outranks_the_built_in_ones_and_speaks():
    diagnosis = diagnose("A question", f"{LOG}\nthe kiln is at 20 degrees", rules=[COLD])
    assert (diagnosis.cause.rule, diagnosis.kind) == ("kiln.cold", "resources")
    assert comments(diagnosis)
    assert "own rule kiln.cold" in diagnosis.evidence[0]


def test_a_repositorys_own_rule_is_found_in_the_middle_of_a_huge_log():
    dull = "nothing to see here, moving along\n" * 30_000
    diagnosis = diagnose("", f"{dull}the kiln is at 20 degrees\n{dull}", rules=[COLD])
    assert diagnosis.cause.line == 30_001


def test_a_repositorys_own_decoy_takes_a_line_out_of_the_running():
    decoy = Rule(id="kiln.optional-zlib", match="zlib.h", role="decoy")
    assert 3 not in [
        finding.line for finding in diagnose("Build fails", LOG, rules=[decoy]).findings
    ]


def test_the_evidence_names_rules_and_lines_but_quotes_nothing():
    evidence = " ".join(diagnose("Build fails", LOG).evidence)
    assert "On line 3, the rule cc.missing-header sees an error" in evidence
    assert "only says that something else failed" in evidence
    assert "kiln" not in evidence


def test_nearly_every_captured_log_gets_its_cause_and_kind():
    labelled = [(row, diagnose(row["title"], row["body"])) for row in rows()]
    missed = [
        row["id"]
        for row, diagnosis in labelled
        if not (diagnosis.cause and diagnosis.cause.line in row["cause_lines"])
        or diagnosis.kind not in row["kinds"]
    ]
    assert len(missed) <= len(labelled) * 0.05, missed


@pytest.mark.skipif(not REPORTS.is_dir(), reason="needs the sample reports in ../shared")
@pytest.mark.parametrize(
    ("name", "kinds", "lines"),
    [
        ("bazel-two-attempts", ["version-mismatch"], [68, 137]),
        ("android-from-macos", ["platform", "link-error"], [104, 105]),
        ("flattened-link-errors", ["link-error"], [5]),
        ("starlark-listing", [None], []),
    ],
)
def test_sample_reports(name, kinds, lines):
    diagnosis = diagnose("", (REPORTS / f"{name}.txt").read_bytes().decode())
    assert diagnosis.kind in kinds
    assert comments(diagnosis) == bool(lines)
    assert [finding.line in lines for finding in diagnosis.findings[:1]] == [True] * bool(lines)


def test_diagnosing_needs_no_scikit_learn_and_the_values_need_no_numpy():
    code = (
        "import sys, classifiers.diagnosis, classifiers.rules.schema\n"
        "assert 'numpy' not in sys.modules\n"
        "classifiers.diagnose('', '')\n"
        "assert not {'sklearn', 'scipy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_whole_job_log_of_an_unknown_tool_gets_a_quiet_guess_and_no_request():
    steps = "".join(f"Fetched pot {number} of 200\n" for number in range(200))
    body = f'{steps}$ glaze\nglaze: blue comes before amber\nThe command "glaze" exited with 1.'
    diagnosis = diagnose("Build fails", body)
    assert diagnosis.cause.line == 202
    assert not comments(diagnosis)


GERMAN = "a.c:3:10: schwerwiegender Fehler: zlib.h: Datei oder Verzeichnis nicht gefunden"


@pytest.mark.parametrize("pattern", ["Verzeichnis nicht gefunden", "No such file or directory"])
def test_a_repositorys_rule_meets_a_translated_line_in_both_languages(pattern):
    rule = Rule(id="own", match=pattern, kind="missing-dependency", title="Ours")
    assert diagnose("Build fails", f"```\n{GERMAN}\n```", rules=[rule]).cause.rule == "own"
