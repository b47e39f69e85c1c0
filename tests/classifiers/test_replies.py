import pytest

from classifiers.replies import intents, outcome_of


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("Thanks, that fixed it", "solved"),
        ("Installing zlib1g-dev did the trick 🎉", "solved"),
        ("> Still failing?\r\n\r\nNo, it builds now.", "solved"),
        ("That didn\N{RIGHT SINGLE QUOTATION MARK}t work", "failed"),
        ("I ran `sudo apt install cmake zlib1g-dev` and it still fails.", "failed"),
        ("None of that worked, sorry.", "failed"),
        ("That fixed it, but now I get a different error:\n```\nld: no\n```", None),
        ("Thanks, I'll try that.", None),
        ("> That fixed it\n\nWhat did?", None),
        ("Here it is:\n```\nIt works now. Thanks, that fixed it!\n```", None),
        ("", None),
        ("\ud83d", None),
    ],
)
def test_outcomes(reply, outcome):
    assert outcome_of(reply) == outcome


@pytest.mark.parametrize(
    ("reply", "asks"),
    [
        ("Which compiler do you use?", True),
        ("How did you install it?", True),
        ("Thanks for the report. Please post the whole log.", True),
        ("Did you install zlib1g-dev?", False),
        ("Can you try #12?", False),
        ("That compiler is not supported. Which others do you have?", False),
        ("I'll look into it.", False),
    ],
)
def test_a_question_that_advises_is_an_answer(reply, asks):
    assert intents.only_asks(reply) == asks


@pytest.mark.parametrize(
    ("reply", "joins"),
    [
        ("Same here.", True),
        ("+1", True),
        ("I'm also getting the same error on Arch.", True),
        ("I had the same problem, and a clean build helped.", False),
        ("There is a note on this problem here: docs/build.md", False),
        ("Use the same compiler for both.", False),
    ],
)
def test_who_has_it_too(reply, joins):
    assert intents.has_it_too(reply) == joins
