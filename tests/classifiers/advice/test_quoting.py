import textwrap

import pytest

from classifiers.advice.quoting import quote, suggestion
from classifiers.reading import read


def picked(log, words):
    lines = read("", f"```\n{textwrap.dedent(log)}\n```").lines
    return lines, next(n for n, line in enumerate(lines) if words in line.text)


CMAKE = """
    CMake Error at CMakeLists.txt:7 (add_executable):
      Target "kiln" links to:

        Glaze::mix

      but no such target exists.

        * Check the spelling.

    Call Stack (most recent call first):
      top.cmake:3 (include)
"""


@pytest.mark.parametrize("words", ["CMake Error", "links to", "no such target"])
@pytest.mark.parametrize("log", [CMAKE, "\n".join(map(str.strip, CMAKE.split("\n")))])
def test_cmakes_message_is_quoted_with_its_reason(log, words):
    assert quote(*picked(log, words)).split("\n") == [
        "CMake Error at CMakeLists.txt:7 (add_executable):",
        'Target "kiln" links to:',
        "Glaze::mix",
        "but no such target exists.",
    ]


@pytest.mark.parametrize(
    ("log", "details"),
    [
        (
            "error: hash mismatch in 'kiln':\n  specified: aa\n     got:    bb\nerror: 1 failed",
            ["specified: aa", "got:    bb"],
        ),
        ("error: SHA256 mismatch\nExpected: aa\n  Actual: bb", ["Expected: aa", "Actual: bb"]),
        (
            "A.java:3: error: cannot find symbol\n    fire();\n    ^\n  symbol: method fire()",
            ["symbol: method fire()"],
        ),
        ("error: one thing\nerror: another\n  reason: its own", []),
    ],
)
def test_an_errors_details_are_quoted_with_it(log, details):
    assert quote(*picked(log, "error")).split("\n")[1:] == details


ERROR = "kiln.c:8:9: error: the types differ"
NOTE = "kiln.c:8:2: note: use '-fms-extensions' to permit this"


@pytest.mark.parametrize(
    ("log", "remedy"),
    [
        (f"{NOTE}\n    8 | mix(a);\n      | ^\n{ERROR}", NOTE),
        (f"{ERROR}\n{NOTE}", NOTE),
        (f"{NOTE.replace(':8:', ':3:')}\n{ERROR}", None),
        (f"{ERROR}\nkiln.c:20:1: warning: odd\n{NOTE}", None),
        (f"{ERROR}\nkiln.c:2:1: note: did you mean 'kilt'?", None),
        (f"{ERROR}\nnote: use -ftemplate-backtrace-limit=0 to see all", None),
        (f"{ERROR}\nPlease run `kiln --help`.", None),
    ],
)
def test_a_note_is_a_remedy_if_it_is_this_errors_and_no_stock_hint(log, remedy):
    assert suggestion(*picked(log, "types differ"), ERROR) == remedy
