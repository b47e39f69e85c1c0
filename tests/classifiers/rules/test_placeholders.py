import pytest

from classifiers import diagnose
from classifiers.advice.names import valid_groups
from classifiers.diagnosis import Platform
from classifiers.rules.lint import bad_advice
from classifiers.rules.placeholders import Values
from classifiers.rules.schema import Rule

DEBIAN = Platform("linux", "debian")


@pytest.mark.parametrize(
    ("template", "filled"),
    [
        ("{'61.0'|java}", "17"),
        ("{'65'|java|gradle_for_java}", "8.5"),
        ("{'2.34'|glibc}", "Ubuntu 22.04, Debian 12 or RHEL 9"),
        ("{'GLIBCXX_3.4.30'|glibcxx|libstdcxx}", "Ubuntu 22.04, Debian 12 or RHEL 10"),
        ("{'11.8'|cuda_gcc} {'12.4.1'|cuda_gcc} {'sm_89'|cuda_for_arch}", "11 13 11.8"),
        ("{'115'|node_abi}", "20"),
        ("{'gnu++20'|gcc_for_std}", "10"),
        ("{'distutils.core'|python_removed} {'Mapping'|python_removed}", "3.12 3.10"),
        ("{'19.29.30133'|msvc}, {'v143'|msvc}", "Visual Studio 2019, Visual Studio 2022"),
        ("{'owl-1.0-cp39-cp39-win_amd64.whl'|wheel}", "CPython 3.9 on Windows x86_64"),
        ("{'cp38-abi3-musllinux_1_2_aarch64'|wheel}", "CPython 3.8 or newer on musl Linux arm64"),
        ("{'std::numeric_limits'|std_header} {'_SSL_new'|symbol_library}", "limits ssl"),
        ("{'PIL.Image'|pypi}", "Pillow"),
        ("{'libGL.so.1'|runtime}", "`sudo apt install libgl1`"),
        ("{'-lboost_regex'|debian} {'Qt5Svg'|debian}", "libboost-all-dev libqt5svg5-dev"),
        ("${HOME} ${prefix} {{name}} {A} { }", "${HOME} ${prefix} {name} {A} { }"),
        ("{'libssl.so.1.1'|runtime}", None),
        ("{'owl_helper'|pypi}", None),
        ("{'99.0'|cuda_gcc}", None),
        ("{python}", None),
    ],
)
def test_tables(template, filled):
    assert Values({}, DEBIAN).fill(template) == filled


def test_a_groups_name_says_what_its_value_is():
    values = Values({"command": "curl", "library": "curl", "module": "cv2"}, DEBIAN, {"uv"})
    assert values.fill("{command|debian} {library|debian}") == "curl libcurl4-openssl-dev"
    assert values.fill("{module|install}") == "`uv pip install opencv-python`"


def test_only_a_name_outside_the_tables_is_searched_for():
    assert (
        Values({"library": "owl"}, DEBIAN).fill("{library|search}") == "`apt-file search libowl.`"
    )
    assert Values({"library": "ssl"}, DEBIAN).fill("{library|search}") is None


def test_an_unknown_system_gets_the_likely_commands_and_an_unlisted_one_none():
    assert Values({}).fill("{'nasm'|install}").count("install nasm`") == 3
    assert Values({}, Platform("openbsd")).fill("{'nasm'|install}") is None


def test_groups_are_validated_by_their_kind():
    groups = {"symbol": "void ns::run<int>(char const*)", "file": "src\\a.c", "range": ">=3.9, <4"}
    hostile = {"version": "1.0 @owl", "found": "#12", "name": "a b", "flag": "`x`"}
    assert valid_groups(groups | hostile) == groups | {"symbol": "ns::run", "file": "src/a.c"}


def test_a_path_that_redaction_changes_has_no_value_unless_its_base_name_will_do():
    names = valid_groups({"path": "/home/jo/widget", "file": "/Users/jo/widget/build.sh"})
    assert [Values(names).fill(text) for text in ("`rm {path}`", "`sh {file}`")] == [None, None]
    groups = {"file": r"C:\Users\Jo Doe\widget\app.exe", "header": "/home/jo/include/zlib.h"}
    assert valid_groups(groups) == {"file": "app.exe", "header": "zlib.h"}


def test_a_rules_condition_still_sees_that_a_path_is_under_a_home_folder():
    log = "fatal: detected dubious ownership in repository at '/home/jo/widget'"
    assert 'safe.directory "$PWD"' in diagnose("Build fails", log).cause.fixes[0].text


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"explain": "It lacks {name}."}, "inside backticks"),
        ({"explain": "`{nmae}`"}, "neither a named group"),
        ({"explain": "{name|nosuch}"}, "no known table"),
        ({"explain": "`{name|install}`"}, "outside them"),
        ({"explain": "``{name}`"}, "in pairs"),
        ({"title": "No {name}"}, "`title`"),
        ({"versions": "gcc9"}, "no known tool"),
        ({"fixes": [{"text": "a", "when": {"os": "ubunto"}}]}, "`when.os`"),
        ({"fixes": [{"text": "a", "action": {"packages": "{name}"}}]}, "choose a package"),
    ],
)
def test_a_rules_mistakes_are_named(keys, words):
    rule = Rule(id="a", match=r"no (?P<name>\w+)", **keys)
    assert any(words in problem for problem in bad_advice(rule))
