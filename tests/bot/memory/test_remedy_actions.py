import pytest

from bot.memory.actions import of_a_remedy
from bot.records.history import Remedy
from classifiers.diagnosis import Action


@pytest.mark.parametrize(
    ("text", "packages"),
    [
        ("Try `sudo apt-get install -y m4 libz-dev`, then `make`.", ("m4", "libz-dev")),
        ("$ sudo apt update && sudo apt install m4 \\\n  bison", ("m4", "bison")),
        ("sudo apt install ./local.deb", None),
        ("apt install -oAPT::Update::Pre-Invoke::=x m4", None),
        ("pip install m4", None),
        (None, None),
    ],
)
def test_an_answer_gives_only_the_packages_that_it_installs(text, packages):
    assert of_a_remedy(Remedy("answer", 1, text=text)) == (packages and Action(packages))


def test_a_pull_request_is_built_instead():
    assert of_a_remedy(Remedy("pull", 1, pull=7)) == Action(ref="#7")
