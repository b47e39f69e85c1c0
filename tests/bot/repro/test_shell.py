import pytest

from bot.repro.shell import with_flags, without


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cmake -B b && cmake --build b", "cmake -B b '-DA=x y' && cmake --build b"),
        ("mkdir b; cd b; CC=gcc cmake ..; make", "mkdir b; cd b; CC=gcc cmake .. '-DA=x y'; make"),
        ("autoreconf -i && ./configure\nmake", "autoreconf -i && ./configure '-DA=x y'\nmake"),
        ("bazel build -- //... -//x", "bazel build '-DA=x y' -- //... -//x"),
        ("cmake A='b && c' 2>&1 | tee log", "cmake A='b && c' 2>&1 '-DA=x y' | tee log"),
        ("make release", None),
        (
            "python3 -m venv v && v/bin/pip3 install .",
            "python3 -m venv v && v/bin/pip3 install . '-DA=x y'",
        ),
        ("./build.sh\n", "./build.sh '-DA=x y'\n"),
    ],
)
def test_a_flag_goes_to_the_first_step_that_builds(command, expected):
    assert with_flags(command, ["-DA=x y"]) == expected


@pytest.mark.parametrize(
    ("command", "options", "expected"),
    [
        (
            "cmake -D STATIC=ON -DSTATIC_X=1 .. && make",
            ["-DSTATIC"],
            "cmake -DSTATIC_X=1 .. && make",
        ),
        ("CC='gcc -m32' ./configure --static", ["CC", "--static"], "./configure"),
        ("cmake -DA=1 .", ["-DA=2"], "cmake -DA=1 ."),
    ],
)
def test_an_option_is_taken_out(command, options, expected):
    assert without(command, options) == expected
