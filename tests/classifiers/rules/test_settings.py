import pytest

from classifiers.diagnosis import Platform
from classifiers.rules.placeholders import Values

LINUX, WINDOWS, MSYS2 = Platform("linux"), Platform("windows"), Platform("windows", "msys2")


@pytest.mark.parametrize(
    ("template", "host", "tools", "expected"),
    [
        ("{'-W{name}'|ccflags}", LINUX, ["bazel"], "`--copt=-Wowl --host_copt=-Wowl`"),
        ("{'-a -b'|cxxflags}", LINUX, ["cmake"], 'CMake\'s `-DCMAKE_CXX_FLAGS="-a -b"`'),
        ("{'-a'|cflags}", LINUX, ["cmake", "pip"], "`export CFLAGS=-a`"),
        ("{'-a'|cflags}", LINUX, ["meson"], "Meson's `-Dc_args=-a`"),
        ("{'-l{name}'|ldflags}", LINUX, ["go"], "`export CGO_LDFLAGS=-lowl`"),
        ("{'/a'|cflags}", WINDOWS, ["msvc"], '`$env:CL="/a"` (in cmd, `set "CL=/a"`)'),
        ("{'CC=cc'|env}", MSYS2, ["make"], "`export CC=cc`"),
        ("{'CC=cc'|env}", LINUX, ["bazel"], "`--repo_env=CC=cc --action_env=CC=cc`"),
        ("{'-l{absent}'|ldflags}", LINUX, [], None),
    ],
)
def test_a_setting_is_spelled_for_the_build_system_and_shell(template, host, tools, expected):
    assert Values({"name": "owl"}, host, tools).fill(template) == expected
