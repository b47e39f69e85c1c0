import pytest

from classifiers.diagnosis import Regression
from classifiers.reading import read
from classifiers.reading.project import is_on_development_branch, project_version, regression


def fenced(log):
    return f"```\n{log}\n```"


@pytest.mark.parametrize(
    ("title", "body", "version"),
    [
        ("Install fails since 4.2.1", "", "4.2.1"),
        ("Can't launch v3.1.0 on Fedora", "", "3.1.0"),
        ("2.4.1 can't be compiled", "", "2.4.1"),
        ("", "For me 4.2.0 installs fine, and 4.2.1 fails.", "4.2.1"),
        ("", "I tried the latest master (3fa9c01) today.", "3fa9c01"),
        ("", "My tree is v1.4.0-12-g3fa9c01 if that helps.", "3fa9c01"),
        ("", fenced("$ git describe --tags\nv1.4.0-12-g3fa9c01"), "3fa9c01"),
        ("", fenced("$ git describe\nv1.4.0"), "1.4.0"),
        ("", fenced("$ git rev-parse --short HEAD\n3fa9c01"), "3fa9c01"),
        ("", fenced("/home/ann/kiln-1.2.3/src/a.c:1:1: error: no"), "1.2.3"),
        ("", fenced("make[1]: Leaving directory '/tmp/kiln-tools-1.2.3'"), "1.2.3"),
        ("", fenced("ann@box:~/src/kiln-1.2.3$ make"), "1.2.3"),
        ("", fenced("$ tar xf kiln-1.2.3.tar.gz"), "1.2.3"),
        ("Can't install Kiln", fenced("$ npm install kiln@4.2.1"), "4.2.1"),
        ("Can't install Kiln", fenced("$ pip install glaze==2.0"), None),
        ("", fenced("Project name: kiln\nProject version: 0.9.2"), "0.9.2"),
        ("", fenced("-- Configuring Kiln version 0.9.2"), "0.9.2"),
        ("", "- tag: v0.9.2", "0.9.2"),
        ("Fails since GCC 14.1", "", None),
        ("Node broken since 22.1.0", "", None),
        ("Fails with CMake v3.30.1", "", None),
        ("Fails after updating Xcode from 15.4 to 16.0", "", None),
        ("", "### Programming language and version\n\nPython 3.13.1", None),
        ("", "### OpenCV version\n\n4.9.0", None),
        ("", fenced("/home/ann/cmake-3.30.1/share/a.cmake:1: error"), None),
        ("", fenced("/home/ann/kiln/third_party/glaze-2.0.1/a.c:1:1: error: no"), None),
        ("", fenced("/home/ann/.cache/glaze-2.0.1/a.c:1:1: error: no"), None),
        ("", fenced("/home/ann/glaze-2.0.1/a.h\n/home/ann/kiln-1.2.3/a.c"), None),
        ("", fenced("$ pip install kiln\nProject version: 1.26.4"), None),
        ("", fenced("$ npm install -g npm@10.2.1"), None),
    ],
)
def test_the_projects_version_is_found_in_passing_and_is_never_a_tools(title, body, version):
    found = project_version(read(title, body))
    assert (found and found.version) == version


@pytest.mark.parametrize(
    ("title", "body", "is_on_it"),
    [
        ("master doesn't compile", "", True),
        ("", "I am on the current main, pulled today.", True),
        ("", "I build from the develop branch.", True),
        ("", "### Version\n\nmaster", True),
        ("", "This is a fresh clone.", True),
        ("", fenced("$ git clone https://git.example/kiln\n$ make"), True),
        ("", fenced("$ git clone https://git.example/kiln\n$ git checkout v1.2.0"), False),
        ("", "The release fails, but the master branch works.", False),
        ("", "I get a crash on main thread, in main.c.", False),
        ("", "I followed https://git.example/kiln/blob/master/README.md", False),
    ],
)
def test_whether_the_reporter_is_on_the_development_branch(title, body, is_on_it):
    assert is_on_development_branch(read(title, body)) is is_on_it


@pytest.mark.parametrize(
    ("title", "body", "found"),
    [
        ("", "4.2.0 installs fine, and 4.2.1 fails.", Regression("4.2.0")),
        ("The build breaks going from 5.1.0 to 5.1.1", "", Regression("5.1.0")),
        ("Regression: 4.2.1 can't be installed", "", Regression()),
        ("Regression tests don't compile", "", None),
    ],
)
def test_a_regression_is_as_strong_as_the_report_makes_it(title, body, found):
    report = read(title, body)
    assert regression(report, [*filter(None, [project_version(report)])]) == found
