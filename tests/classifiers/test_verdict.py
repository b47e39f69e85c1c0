import pytest

from classifiers import diagnose

HEADER = "kiln.c:4:10: fatal error: png.h: No such file or directory"
LINK = "/usr/bin/ld: cannot find -lglaze\ncollect2: error: ld returned 1 exit status"
PROBE = "checking for cc... cc\n./configure: line 90: GLAZE_INIT: command not found\nchecking on"
FAILED = "make: *** [Makefile:9: kiln] Error 1"


def fenced(log):
    return f"\n```\n{log}\n```\n"


def subjects(title, body):
    cause = diagnose(title, body).cause
    return cause and cause.subjects


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (f"I had to install a package, which cured `{HEADER}`. Now the window stays black.", None),
        (f"A package fixed this for me:{fenced(HEADER)}But now the window stays black.", None),
        (f"I got{fenced(HEADER)}I fixed that with a package. Now I get{fenced(LINK)}", ("glaze",)),
        (f"I got{fenced(HEADER)}A package solved that. However, the window shows no text.", None),
        (f"I needed a package to get rid of{fenced(HEADER)}After that:{fenced(LINK)}", ("glaze",)),
        (f"I got past `{HEADER}`, but now I get `{LINK.splitlines()[0]}`.", ("glaze",)),
        (f"I got{fenced(HEADER)}I fixed it by installing a package. Please list it.", ("png.h",)),
        (f"I overcame{fenced(HEADER)}so far, but the errors go on:{fenced(LINK)}", ("glaze",)),
        (f"I can't overcome{fenced(HEADER)}and now I am stuck.", ("png.h",)),
        (f"I got{fenced(HEADER)}Nothing has fixed it, and now I am stuck.", ("png.h",)),
        (f"I got{fenced(HEADER)}I thought that fixed it, but now it is back.", ("png.h",)),
    ],
)
def test_an_error_that_the_reporter_has_got_past_is_not_the_cause(body, wanted):
    assert subjects("The build fails", body) == wanted


def test_the_error_that_the_title_is_about_wins_over_a_harmless_earlier_line():
    body = fenced(f"$ ./configure\n{PROBE}\n$ make\ncc: error: nothing here to fire\n{FAILED}")
    assert "to fire" in diagnose("make says: error: nothing here to fire", body).cause.text


def test_an_earlier_error_that_stopped_its_command_still_wins():
    first = "$ ./configure\nconfigure: error: C compiler cannot create executables"
    second = "$ make\nmake: *** No targets specified and no makefile found.  Stop."
    diagnosis = diagnose("No targets specified and no makefile found", fenced(f"{first}\n{second}"))
    assert "passed over" not in " ".join(diagnosis.evidence)


@pytest.mark.parametrize(
    "body",
    [
        fenced(f"conftest.c{HEADER[6:]}\nconfigure:90: $? = 1\nconfigure: exit 0"),
        fenced(f"{PROBE}\n[100%] Built target kiln"),
        f"It all compiles without errors, but I see no library.{fenced(PROBE)}",
        "It builds fine. Where does the library go?",
    ],
)
def test_a_build_that_succeeded_has_no_error_and_needs_no_log(body):
    diagnosis = diagnose("Building on Debian gives no library", body)
    assert (diagnosis.cause, diagnosis.log_request) == (None, None)


def test_a_failure_after_a_success_is_still_one():
    log = f"$ cmake ..\n-- Build files have been written to: /b\n$ make\n{HEADER}\n{FAILED}"
    assert subjects("CMake works fine", fenced(log)) == ("png.h",)


@pytest.mark.parametrize(
    ("more", "is_asked"),
    [
        ("", True),
        (fenced(FAILED), True),
        ("[build.log](https://github.com/user-attachments/files/12/build.log)", False),
        (fenced("".join(f"[{n}%] Building part{n}.o\n" for n in range(30)) + FAILED), False),
    ],
)
def test_a_log_is_asked_for_only_when_the_report_holds_none(more, is_asked):
    diagnosis = diagnose("Build fails on Debian", f"I can't compile it from source. {more}")
    assert bool(diagnosis.log_request) is is_asked
