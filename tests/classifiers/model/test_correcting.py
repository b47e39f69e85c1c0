from classifiers import diagnose
from classifiers.model.correcting import corrected
from classifiers.model.labelled import Labelled
from classifiers.model.weights import shipped_model
from classifiers.rules.loading import builtin_rule_set
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG, UNEXPLAINED, Report

UNRESOLVED = Report(
    "Can't configure",
    "```\n$ cmake ..\nCMake Error at CMakeLists.txt:14 (message):\n"
    "  Could NOT find OpenSSL (missing: OPENSSL_INCLUDE_DIR)\n-- Configuring incomplete\n```",
)


def taught(*corrections):
    labels = [
        Labelled(file="", id=str(n), **report._asdict(), **{"is_build_issue": True} | label)
        for n, (report, label) in enumerate(corrections)
    ]
    model, outcomes = corrected(shipped_model(), labels, builtin_rule_set())
    assert all(outcome.after for outcome in outcomes)
    return model


def with_another(report, old, new):
    assert old in report.body
    return report._replace(body=report.body.replace(old, new))


def test_many_corrections_of_one_sort_leave_other_reports_exactly_as_they_were():
    alike = [with_another(LINK_ERROR, "worker", f"worker_{'x' * n}") for n in range(40)]
    model = taught(*((report, {"is_build_issue": False}) for report in alike))
    assert not diagnose(*with_another(LINK_ERROR, "worker", "pool"), model=model).is_build_issue
    for report in (MISSING_HEADER, UNEXPLAINED, NO_LOG, FEATURE_REQUEST, Report("", "")):
        assert diagnose(*report, model=model) == diagnose(*report)


def test_a_corrected_kind_drops_the_rules_advice_and_keeps_its_signature():
    model = taught(*((it, {"kinds": ["platform"]}) for it in (MISSING_HEADER, UNRESOLVED)))
    for report in (MISSING_HEADER, UNRESOLVED):
        before, after = diagnose(*report), diagnose(*report, model=model)
        assert before.cause.fixes
        assert (after.kind, after.cause.rule, after.cause.fixes) == ("platform", None, ())
        assert before.signature in after.keys
        assert "corrected report" in after.evidence[0]


def test_the_same_error_in_another_story_gets_the_corrected_kind():
    model = taught((UNEXPLAINED, {"kinds": ["version-mismatch"]}))
    log = "/home/kim/w/src/pool.cpp:91:3: error: 'retry_limit' is not a member of 'widget::Config'"
    later = "No luck on my laptop", f"Since yesterday the compilation ends so:\n```\n{log}\n```"
    assert diagnose(*later).kind == "compile-error"
    assert diagnose(*later, model=model).kind == "version-mismatch"


def test_a_report_that_was_right_shields_its_likes_from_a_correction():
    other = with_another(MISSING_HEADER, "zlib.h", "png.h")
    wrong = MISSING_HEADER, {"kinds": ["network"]}
    later = other._replace(title="Build fails on Ubuntu")
    assert diagnose(*later, model=taught(wrong)).kind == "network"
    model = taught(wrong, (other, {"kinds": ["missing-dependency"]}))
    assert diagnose(*later, model=model).kind == "missing-dependency"


def test_a_marked_line_is_found_again_where_it_has_moved():
    report = with_another(MISSING_HEADER, "$ make\n", "$ make\nkiln: glaze.cfg is stale\n")
    model = taught((report, {"kinds": ["build-config"], "cause_lines": [5]}))
    later = with_another(report, "$ make\n", "$ cd widget\n$ make\n")
    assert diagnose(*later).cause.line == 8
    assert diagnose(*later, model=model).cause.line == 6
