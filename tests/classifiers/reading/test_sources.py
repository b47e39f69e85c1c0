import pytest

from classifiers.reading.sources import enclosing_name

BZL = 'load("//a:b.bzl", "c")\n\ndef bundle(name):\n    c(name = name)\n\nSIZE = 1\n'
BUILD = 'cc_library(\n    srcs = ["a.c"],\n    name = "core",\n)\n\nX = 1\n'
CMAKE = "function(add_tool x)\n  foo()\nendfunction()\nadd_library(core\n  a.c)\nbar()\n"


@pytest.mark.parametrize(
    ("path", "source", "line", "expected"),
    [
        ("a.bzl", BZL, 1, None),
        ("a.bzl", BZL, 4, "the macro `bundle`"),
        ("a.bzl", BZL.replace("    ", ""), 4, "the macro `bundle`"),
        ("a.bzl", BZL, 6, None),
        ("a.bzl", BZL, 99, None),
        ("BUILD", BUILD, 1, "the target `core`"),
        ("BUILD", BUILD, 6, None),
        ("CMakeLists.txt", CMAKE, 2, "the function `add_tool`"),
        ("CMakeLists.txt", CMAKE, 5, "the target `core`"),
        ("CMakeLists.txt", CMAKE, 6, None),
        ("a.cmake", "macro(${name})\n  foo()\n", 2, "a macro"),
    ],
)
def test_enclosing_name(path, source, line, expected):
    assert enclosing_name(path, source, line) == expected
