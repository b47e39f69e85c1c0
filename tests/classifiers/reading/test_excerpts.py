import pytest

from classifiers.reading import read
from classifiers.reading.excerpts import excerpts_in


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("a.c:7:3: error: no\n    7 |   go(1);\n      |   ^~", [(7, "go(1);")]),
        ("a.c:7:3: error: no\n   go(1);\n   ^~", [(7, "go(1);")]),
        ("error[E0425]: no\n --> a.rs:7:3\n  |\n7 |   go(1);\n  |   ^^ here", [(7, "go(1);")]),
        ('  File "setup.py", line 7, in <module>\n    go(1)\nNameError: go', [(7, "go(1)")]),
        ("a.c:7:3: warning: old\n    7 |   go(1);\n      |   ^~", []),
        ("a.c:7:3: error: no\nmake: *** [all] Error 1", []),
    ],
)
def test_excerpts(log, expected):
    found = excerpts_in(read("Fails", f"```\n{log}\n```").lines)
    assert [(each.place.line, each.text.strip()) for each in found] == expected
