import pytest

from classifiers.advice import Pick
from classifiers.advice.assembly import assemble
from classifiers.diagnosis import Regression, Request
from classifiers.reading import read

NEWER_NAME = """
kind: version-mismatch
match: name .(?P<name>\\w+). is not defined
subject: name
needs: {tool: bazel, at_least: "{name|bazel_since}"}
versions: [bazel, cuda]
"""
ERROR = "ERROR: /c/external/rules_owl/owl.bzl:8:2: name 'subrule' is not defined"


def test_a_version_that_the_error_disproves_is_noted(advised):
    body = f"Bazel 6.1\n$ bazel build //a\n{ERROR}\n\nBazel 7.4\n$ bazel build //b\n{ERROR}"
    diagnosis = advised(body, NEWER_NAME)
    attempts, contradiction = diagnosis.notes
    assert attempts == "Both attempts fail with this same error."
    assert "Bazel 7.4" in contradiction
    assert "`bazel --version` and `.bazelversion`" in contradiction
    assert len(diagnosis.findings) == 1
    assert diagnosis.commands == ("bazel build //a", "bazel build //b")


def test_a_version_that_explains_the_error_is_no_contradiction(advised):
    diagnosis = advised(f"I use Bazel 6.1.\n```\n{ERROR}\n{ERROR}\n```", NEWER_NAME)
    assert (diagnosis.notes, diagnosis.version_requests) == ((), ())


def test_only_a_missing_version_of_a_tool_in_use_is_asked_for(advised):
    assert advised(f"```\n{ERROR}\n```", NEWER_NAME).version_requests == (
        Request("the Bazel version", "bazel --version"),
    )


@pytest.mark.parametrize(
    ("stated", "notes"),
    [("3.9", ("The form says Python 3.9, but the log shows 3.11.",)), ("3.11.4", ())],
)
def test_a_form_that_the_log_contradicts_is_noted(advised, stated, notes):
    log = 'File "/usr/lib/python3.11/os.py", line 3\nOSError: no way'
    body = f"### Python version\n\n{stated}\n\n### Log\n\n```\n{log}\n```"
    assert advised(body, line="no way").notes == notes


@pytest.mark.parametrize(
    ("said", "regression"),
    [
        ("This worked fine in Heron 3.4.", Regression("3.4")),
        ("Downgrading to v1.8.2 fixes it.", Regression("1.8.2")),
        ("It broke after upgrading from 2.1.0 to 2.2.0.", Regression("2.1.0")),
        ("I bisected it to the zlib bump: 9f3c2ab", Regression(None, "9f3c2ab")),
        ("This is a regression.", Regression()),
        ("It works with Python 3.11.", None),
        ("It does not work in 3.4 either.", None),
        ("It should work with 3.4.", None),
    ],
)
def test_a_regression_is_about_the_project(advised, said, regression):
    diagnosis = advised(f"{said}\n```\nld: no way\n```", line="no way", kind="link-error")
    assert diagnosis.regression == regression


def log_request(body, has_wrapper=False):
    report = read("", body)
    wrappers = [Pick(len(report.lines) - 1, "compile-error")] if has_wrapper else []
    options = {"is_build_issue": True, "kind": None, "confidence": 0, "needs_log": True}
    return assemble(report, [], wrappers=wrappers, **options).diagnosis.log_request


def test_a_wrapper_alone_gets_a_request_for_a_serial_run():
    request = log_request("```\nmake: *** [Makefile:9: all] Error 2\n```", has_wrapper=True)
    assert "first error" in request.what
    assert request.command == "make -j1 > build.log 2>&1"


def test_a_make_that_an_installer_ran_is_not_asked_for_by_hand():
    log = "```\n$ npm install\ngyp ERR! stack Error: `make` failed with exit code: 2\n```"
    assert log_request(log, has_wrapper=True).command.startswith("npm install")


def test_a_wrapper_that_points_to_another_log_gets_a_request_for_that():
    request = log_request("```\nConsult /var/lib/dkms/owl/1/build/make.log\n```", has_wrapper=True)
    assert "make.log" in request.command


def test_a_screenshot_gets_a_request_for_text():
    request = log_request("`cargo build` fails ![shot](https://img.example/1.png)")
    assert "as text" in request.what
    assert request.command.startswith("cargo build")


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ("It won't build with Gradle.", "./gradlew build --stacktrace"),
        ("`make -j8 release` fails.", "make release -j1"),
        ("`bazel build //owl:all` fails.", "bazel build //owl:all --verbose_failures"),
        ("```\n$ ./build.sh --fast\n$ sudo apt install owl\n```", "./build.sh --fast"),
        ('`pip install "owl[gpu]>=2"` fails.', 'pip install "owl[gpu]>=2" --verbose'),
        ("`cmake -B ~/out -G 'Unix Makefiles'` fails.", "cmake -B ~/out -G 'Unix Makefiles'"),
        ('`pip install "owl; reboot"` fails.', None),
        ('`pip install "owl` fails.', None),
        ("It won't build.", None),
        ("It won't build with Bazel.", None),
        ("`pip install $(curl owl.example)` fails.", None),
        ("`pip install owl -i https://owl.example/simple` fails.", None),
        ("`./build.sh TOKEN=hunter2secret` fails.", None),
    ],
)
def test_the_log_is_asked_for_with_a_command_that_pastes(body, command):
    assert log_request(body).command == (command and f"{command} > build.log 2>&1")


def test_a_version_is_not_asked_for_where_the_report_mentions_it(advised):
    rule = "{match: no way, versions: numpy}"
    assert advised("```\nno way\n```", rule).version_requests
    assert not advised("With py-numpy-1.26:\n```\nno way\n```", rule).version_requests
