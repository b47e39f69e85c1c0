import pytest

from classifiers.versions import is_older, may_satisfy, same_release


@pytest.mark.parametrize(
    ("version", "wanted", "notation", "expected"),
    [
        ("3.9", ">3.9.5", "python", True),
        ("3.12", ">3.12.0,<3.12.5", "python", True),
        ("3", ">3.9,<3.10", "python", True),
        ("3.9", "<3.9.1", "python", True),
        ("3.9", "==3.9.*", "python", True),
        ("3.9.5", ">3.9.5", "python", False),
        ("3.8", ">=3.9", "python", False),
        ("3.13.0rc1", ">=3.9,<3.13", "python", False),
        ("3.9", "!=3.9.*", "python", False),
        ("9514c27", "<2", "python", True),
        ("3.9", "any", "python", True),
        ("18", ">18.2 <18.4", "npm", True),
        ("v18.19.0", "^20 || >= 22", "npm", False),
        ("20", "^20.11.1", "npm", True),
        ("20.1.0.4", "20.x", "npm", True),
        ("7.1", "7.1.2", "exact", True),
        ("7.2.0", "7.1", "exact", False),
        ("1.80", "stable", "exact", True),
        ("3", "3.20", "minimum", True),
        ("3.9", "3.20", "minimum", False),
    ],
)
def test_a_version_is_ruled_out_only_when_that_is_certain(version, wanted, notation, expected):
    assert may_satisfy(version, wanted, notation) is expected


def test_versions_compare_as_far_as_both_say():
    assert is_older("3.9.18", "3.10")
    assert not is_older("5", "5.3")
    assert same_release("3.12", "3.12.4")
    assert same_release("1.8.0", "8", parts=1)
    assert not same_release("3.12.1", "3.11.1", parts=2)
