"""Fixes that follow from the whole report, and not from the error's line alone."""

import pytest

from classifiers.rules.tables.files import table
from classifiers.versions import numbers

INSTALLS = """
kind: missing-dependency
match: ["error: '?(?P<header>[\\\\w./]+)'?(?:: No such| file not)", 'find -l(?P<library>\\w+)']
fixes: ["Install it: {header|install}.", "Install it: {library|install}."]
"""


@pytest.fixture
def remedies(analysed):
    def run(said, log, rule=None, **options):
        line = log.split("\n")[-1]
        fixes = analysed(f"{said}\n```\n{log}\n```", rule, line=line, **options).fixes
        return " ".join(fix.text for fix in fixes if not fix.is_guess)

    return run


@pytest.mark.parametrize(
    ("said", "command", "way"),
    [
        ("3.1.0 works, 3.1.1 fails.", "npm install -g owl@3.1.1", "`npm install -g owl@3.1.0`"),
        ("It worked in owl 3.1.0.", "pip install heron owl", "`pip install owl==3.1.0`"),
        ("It worked in 3.1.0, not in 3.2.0.", "uv add 'owl==3.2.0'", "`uv add owl==3.1.0`"),
        ("It worked in v3.1.0.", "cmake -B out", "`git checkout v3.1.0`"),
        ("It worked in 3.1.0.", "git checkout owl-3.2.0\n$ make", "`git checkout owl-3.1.0`"),
        ("It worked in 3.1.0.", "make", "`git checkout $(git tag --list 3.1.0 v3.1.0)`"),
        ("It worked in 3.1.0.", "pip install heron==3.9", "Go back to 3.1.0, which worked."),
    ],
)
def test_the_version_that_worked_is_the_way_out(remedies, said, command, way):
    assert way in remedies(said, f"$ {command}\nerror: no way")


@pytest.mark.parametrize(
    ("said", "error", "words"),
    [
        ("GCC 9.4", "a.cc:1:2: error: ‘bit_cast’ is not a member of ‘std’", "GCC 11 or later"),
        ("Ubuntu 14.04", "a.cc:1:2: error: 'put_time' is not a member of 'std'", "install g++-9"),
        ("CentOS 7", "a.cc:1:2: fatal error: optional: No such file", "devtoolset-11"),
        ("CentOS 7", "a.c:1:2: error: implicit declaration of function 'getrandom'", "glibc 2.25"),
        (
            "Boost 1.62",
            "a.cc:1:2: error: no type named 'io_context' in namespace 'boost::asio'",
            "Boost 1.66 or later",
        ),
        (
            "Boost 1.71",
            "a.cc:1:2: error: ‘class boost::asio::basic_socket<T>’ has no member named "
            "‘get_io_service’",
            "Boost before 1.70",
        ),
        ("OpenSSL 1.0.2", "a.c:9: undefined reference to `TLS_method'", "OpenSSL 1.1 or later"),
        ("", "a.cc:1:2: error: ‘SkipEmptyParts’ is not a member of ‘Qt’", "Qt 5.14 or later"),
        ("scipy 1.14.1", "cannot import name 'simps' from 'scipy.integrate'", '"scipy<1.14"'),
        ("Python 3.10.4", "cannot import name 'Self' from 'typing'", "Python 3.11 or later"),
        ("The latest owl 4.2.1", "module 'owl.eyes' has no attribute 'blink'", '"owl<4.2"'),
    ],
)
def test_a_missing_name_says_what_is_too_old_or_too_new(remedies, said, error, words):
    assert words in remedies(said, error)


@pytest.mark.parametrize(
    ("said", "error", "kind"),
    [
        ("GCC 13.2", "a.cc:1:2: error: 'optional' is not a member of 'std'", "compile-error"),
        ("", "a.cc:1:2: error: 'optional' is not a member of 'std'", "compile-error"),
        ("Ubuntu 14.04, GCC 9", "a.cc:1:2: error: 'any' is not a member of 'std'", "compile-error"),
        ("", "a.c:9: undefined reference to `TLS_method'", "link-error"),
        ("", "a.c:1:2: fatal error: openssl/kdf.h: No such file", "missing-dependency"),
        ("scipy 1.10.1", "cannot import name 'simps' from 'scipy.integrate'", "load-error"),
        ("owl 4.2.1", "module 'owl.eyes' has no attribute 'blink'", "load-error"),
        ("Ubuntu 14.04", "a.c:1:2: error: initializer element is not constant", "compile-error"),
        ("Ubuntu 14.04", "a.cc:1:2: error: 'beak' was not declared in this scope", "compile-error"),
    ],
)
def test_no_version_is_blamed_without_cause(remedies, said, error, kind):
    assert remedies(said, error, kind=kind) == ""


def test_an_old_distribution_implies_an_old_compiler(advised):
    body = "On CentOS 7:\n```\nowl.cpp:7:1: error: body of constexpr function not a return\n```"
    cause = advised(body, line="constexpr").cause
    assert cause.explanation.startswith("CentOS 7 comes with GCC 4.8")
    assert (cause.fixes[0].id, cause.fixes[0].is_guess) == ("compiler/newer", False)


@pytest.mark.parametrize(
    ("said", "log", "words"),
    [
        (
            "A static build on Debian.",
            "-- Found ZLIB: /usr/lib/libz.so\nld: cannot find -lz",
            "`libz.a`",
        ),
        (
            "On macOS, Eigen is installed.",
            "a.cc:1:2: fatal error: 'Eigen/Core' file not found",
            "-I$(brew --prefix)/include/eigen3",
        ),
        (
            "I have installed libxml2.",
            "$ bazel build //a\na.cc:1:2: fatal error: libxml/tree.h: No such file",
            "`include/libxml2` to its `includes`",
        ),
    ],
)
def test_what_is_installed_is_not_installed_again(remedies, said, log, words):
    advice = remedies(said, log, INSTALLS)
    assert (words in advice, "Install it" in advice) == (True, False)


@pytest.mark.parametrize(
    ("said", "log"),
    [
        ("On Debian, OpenSSL is installed.", "a.c:1:2: fatal error: openssl/ssl.h: No such file"),
        ("On Debian.", "-- Found Python3: /usr/bin/python3\na.c:1:2: error: Python.h: No such"),
    ],
)
def test_a_program_or_a_runtime_is_not_the_development_package(remedies, said, log):
    assert "apt install" in remedies(said, log, INSTALLS)


@pytest.mark.parametrize(
    ("command", "note", "words"),
    [
        ("cmake -B out", "3:1: note: use '-fms-extensions' to", "-DCMAKE_C_FLAGS=-fms-extensions"),
        ("bazel build //a", "3:1: note: use option -std=c99 or", "--conlyopt=-std=c99"),
        ("make", "9:1: note: use '-fms-extensions' to", None),
        ("make", "3:1: note: use '-fplugin=/tmp/owl.so' to", None),
        ("make", "3:1: note: use -ftemplate-backtrace-limit=0 to", None),
    ],
)
def test_the_flag_that_the_compiler_recommends_is_spelled_out(remedies, command, note, words):
    advice = remedies("", f"$ {command}\nowl.c:{note}\nowl.c:3:5: error: no way")
    assert words in advice if words else advice == ""


def test_no_name_has_two_histories():
    releases = [
        (version, names)
        for entry in table("apis").values()
        for event in ("added", "removed")
        for version, names in entry.get(event, {}).items()
    ]
    names = [name for _, names in releases for name in names.split()]
    assert len(names) == len(set(names))
    assert all(numbers(version) for version, _ in releases)
