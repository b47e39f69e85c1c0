import subprocess

import pytest

from bot.records.repro import Recipe
from bot.repro.fixes import applied
from bot.repro.machines import filled
from classifiers.diagnosis import Action

RECIPE = Recipe(
    name="own",
    image="py:{python}",
    versions={"python": "3.12"},
    env={"CFLAGS": "-O1"},
    command="make",
)


def test_every_part_of_an_action_is_applied():
    tools, env = {"python": "3.11", "bazel": "5.3"}, {"CFLAGS": "-fPIC", "CC": "cc"}
    recipe = filled(applied(RECIPE, Action(("zlib1g-dev",), tools, env, ("V=1",), True)))
    assert (recipe.image, recipe.command, recipe.submodules) == ("py:3.11", "make V=1", True)
    assert recipe.env == {"CFLAGS": "-O1 -fPIC", "CC": "cc", "USE_BAZEL_VERSION": "5.3.0"}
    assert recipe.root_steps[0].endswith(" zlib1g-dev")


@pytest.mark.parametrize(
    "action",
    [
        Action(packages=("zlib; reboot",)),
        Action(packages=("-oAPT::Update::Pre-Invoke::=x",)),
        Action(packages=("zlib\n",)),
        Action(env={"A B": "1"}),
        Action(tools={"java": "17"}, flags=("V=1",)),
        Action(tools={"python": "3.12"}),
        Action(),
    ],
)
def test_an_action_that_is_malformed_partial_or_idle_is_not_tried(action):
    assert applied(RECIPE, action) is None


def test_a_compiler_that_is_called_directly_gets_the_variables_as_flags():
    recipe = RECIPE.model_copy(update={"command": "gcc-12 -c a.c && g++ a.o b.cc; ./a.out"})
    action = Action(env={"CFLAGS": "-fcommon", "LDLIBS": "-lm"})
    expected = "gcc-12 -c a.c -fcommon -lm && g++ a.o b.cc -lm; ./a.out"
    assert applied(recipe, action).command == expected


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ('export CFLAGS="-O0 -g" CC=gcc-9 && echo $CC $CFLAGS', "clang -O0 -g -O2"),
        ("CFLAGS=-O0 printenv CFLAGS; echo MY_CFLAGS=1", "-O0 -O2 MY_CFLAGS=1"),
        ("echo -DCMAKE_C_FLAGS='-O0' -D CC=cc", "-DCMAKE_C_FLAGS=-O0 -O2 -D CC=clang"),
    ],
)
def test_a_variable_that_the_command_sets_itself_gets_the_fix_too(command, printed):
    action = Action(env={"CFLAGS": "-O2", "CC": "clang"})
    fixed = applied(Recipe(name="make", command=command), action).command
    assert subprocess.check_output(["sh", "-c", fixed], text=True).split() == printed.split()


def test_another_compiler_replaces_the_one_that_the_command_names():
    recipe = Recipe(name="make", system="debian 12", command="make CXX=/usr/bin/clang++-15")
    assert applied(recipe, Action(tools={"clang": "14"})).command == "make CXX=clang++"


@pytest.mark.parametrize(
    ("command", "pin", "changed", "pins"),
    [
        (
            "pip install a Owl_x[c]==1.2",
            "owl-x>1.2",
            "pip install a 'Owl_x[c]>1.2'",
            ("owl-x>1.2",),
        ),
        ('uv add "owl==1.2" && ls', "owl<1", "uv add 'owl<1' && ls", ("owl<1",)),
        ("npm i -g @a/owl@1.2.3", "@a/owl@>1.2.3", "npm i -g '@a/owl@>1.2.3'", ()),
        ("pip install owl==1.2", "heron<3", "pip install owl==1.2", ("heron<3",)),
    ],
)
def test_a_pin_takes_the_place_of_the_commands_own_version(command, pin, changed, pins):
    recipe = applied(Recipe(name="own", command=command), Action(pins=(pin,)))
    assert (recipe.command, recipe.pins) == (changed, pins)


def test_a_pin_puts_nothing_but_a_version_in_the_command():
    recipe = Recipe(name="own", command="npm install owl@1.2.3")
    assert applied(recipe, Action(pins=("owl@https://owl.example/owl.tgz",))) is None
