import pytest

from bot.adviser.actions import action_in
from bot.records.claims import Claim
from bot.render.claims import worded_for_a_trial
from classifiers.diagnosis import Action


@pytest.mark.parametrize(
    ("step", "action"),
    [
        ("Run `sudo apt install -y libz-dev m4`, then `make`.", Action(("libz-dev", "m4"))),
        (
            "Run `cmake -DPOOL=OFF .. && make -j4`.",
            Action(flags=("-DPOOL=OFF",), is_workaround=True),
        ),
        (
            "Pass `--disable-asm` to `./configure`.",
            Action(flags=("--disable-asm",), is_workaround=True),
        ),
        (
            "Run `CC=clang CFLAGS='-O1 -w' ./configure`.",
            Action(env={"CC": "clang", "CFLAGS": "-O1 -w"}, is_workaround=True),
        ),
        ("Run `git submodule update --init --recursive`.", Action(submodules=True)),
        ("Run `make` again.", None),
        ("Pass `-DPOOL=OFF`, and run `make deploy`.", None),
        ("Remove `-DPOOL=OFF` from your command.", None),
        ("Pass `-DCMAKE_TOOLCHAIN_FILE=/tmp/x`.", None),
        ("Set `CFLAGS=-fplugin=x.so`.", None),
        ("Set `LDFLAGS=-Wl,-plugin,x.so`.", None),
        ("Set `CC='sh -c x'`.", None),
        ("Run `pip install evil`.", None),
        ("Run `unset CC`.", None),
        ("Run `apt install ./local.deb`.", None),
    ],
)
def test_a_step_is_an_action_only_if_that_is_all_of_it(step, action):
    assert action_in(step) == action


def test_a_trial_is_worded_from_what_it_applies():
    action = Action(("m4",), env={"CC": "clang"}, flags=("-DPOOL=OFF",))
    step = Claim("adviser.step", "fix", "likely", "adviser", action=action, text="Trust me.")
    text = worded_for_a_trial(step, "").text
    assert text == "Run `apt install m4`. Build with `CC=clang` and `-DPOOL=OFF`."
