import pytest

from classifiers import diagnose
from classifiers.advice.actions import quoted
from classifiers.diagnosis import Action, Platform
from classifiers.rules.commands import marked
from classifiers.rules.lint import bad_advice
from classifiers.rules.loading import builtin_rules
from classifiers.rules.placeholders import PLACEHOLDER, Values
from classifiers.rules.schema import Rule

NAMES = {"header": "zlib.h", "module": "yaml", "flag": "--evil", "name": "evil"}
FEDORA = Values(NAMES, Platform("linux", "fedora"), {"cmake"})


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Install it: {header|install}.", Action(("zlib1g-dev",))),
        ("`{flag}` needs {'-fuse-ld=lld'|ldflags}.", Action(env={"LDFLAGS": "-fuse-ld=lld"})),
        ("Add `#include <set>` to `a.h`.", Action(include="<set>")),
        ("Run `unset CC CXX`.", Action(drop=("CC", "CXX"))),
        ('Run `pip install "numpy<2"`.', Action(pins=("numpy<2",))),
        ("Run `pip install {module|pypi}`.", Action(setup=("pip install PyYAML",))),
        (
            'Run `pip install "cython<3"`, then pass `--no-build-isolation`.',
            Action(setup=('pip install "cython<3"',), flags=("--no-build-isolation",)),
        ),
        ("Pass `--disable-asm`.", Action(flags=("--disable-asm",), is_workaround=True)),
        ("Run `pip install {name}`.", None),
        ("Run `sudo apt install {name}`.", None),
        ("Install {name|install}, and pass `-DX=ON`.", None),
    ],
)
def test_a_fixs_code_is_its_action(text, action):
    assert quoted(text, FEDORA) == action


def test_bazel_takes_a_flag_as_its_own_option():
    action = quoted("Build with {'-lm'|ldflags}.", Values({}, tools={"bazel"}))
    assert action == Action(flags=("--linkopt=-lm", "--host_linkopt=-lm"))


def test_each_built_in_fix_that_quotes_its_action_has_one():
    fixes = [fix for rule in builtin_rules() for fix in rule.fixes if fix.action == "quoted"]
    plain = [
        f for f in fixes if not any(p["source"][0] != "'" for p in PLACEHOLDER.finditer(f.text))
    ]
    plain = [fix for fix in plain if FEDORA.fill(fix.text)]
    assert len(plain) > 100
    assert [fix.text for fix in plain if not quoted(fix.text, FEDORA)] == []


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (
            "-DBUILD_TESTS=OFF -Dtests=disabled -DNO_AES=ON --disable-x --without-x -DskipTests",
            True,
        ),
        ("--no-default-features --ignore-scripts --legacy-peer-deps --copt=-Wno-error", True),
        ("-DBUILD_SHARED_LIBS=OFF -DWITH_X=ON -DDISABLE_X=OFF --enable-x --disable-shared", False),
        ("--locked --no-build-isolation --copt=-std=gnu17", False),
    ],
)
def test_what_does_without_something_is_a_workaround(flags, expected):
    assert {marked(Action(flags=(flag,))).is_workaround for flag in flags.split()} == {expected}


@pytest.mark.parametrize(
    ("value", "expected"),
    [("-O1 -Wno-error", True), ("-fpermissive", True), ("-DX=0 -fcommon", False)],
)
def test_so_is_a_compiler_flag_that_relaxes_a_check(value, expected):
    assert marked(Action(env={"CXXFLAGS": value})).is_workaround is expected


@pytest.mark.parametrize(
    ("error", "action"),
    [
        ("a.cpp:3:1: error: 'uint8_t' does not name a type", Action(include="<cstdint>")),
        ("a.c:3:1: error: unknown type name 'uint8_t'", Action(include="<stdint.h>")),
        (
            "a.cpp:3:1: error: 'class tcp::socket' has no member named 'get_io_service'",
            Action(tools={"boost": "1.69"}),
        ),
    ],
)
def test_a_reports_fixes_have_their_actions(error, action):
    fixes = diagnose("Build fails", f"```\n{error}\n```").cause.fixes
    assert action in [fix.action for fix in fixes]


@pytest.mark.parametrize(
    ("action", "problem"),
    [
        ({"setup": "rm {name}"}, "shell code"),
        ({"pins": "{name}<2"}, "choose a package"),
        ({"include": "set"}, "angle brackets"),
        ({"drop": "{other}"}, "neither a named group"),
        ("quoted", "needs code"),
    ],
)
def test_a_bad_action_is_named(action, problem):
    rule = Rule(id="a", match="(?P<name>x)", fixes=[{"text": "Do it.", "action": action}])
    assert problem in "".join(bad_advice(rule))
