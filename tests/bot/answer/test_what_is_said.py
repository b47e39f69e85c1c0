import pytest

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.records.tracker import Issue, Repo
from bot.render.comment import render_claims
from bot.settings import Settings
from tests.trees import report

UV_CONFLICT = """$ uv pip install -r requirements.txt
  × No solution found when resolving dependencies:
  ╰─▶ Because gears==2.0 depends on cogs>=3 and you require cogs==2.1, we can conclude that your
      requirements are unsatisfiable."""
UV_BUILD = """$ uv pip install gears
  × Failed to build `gears==2.0`
      src/gears.c:1:10: fatal error: zlib.h: No such file or directory
      error: command '/usr/bin/gcc' failed with exit code 1"""


def answer(issue, name="acme/widget", **options):
    return compose(Sources(Settings(), repo=Repo(1, name)), issue, **options)


def test_a_tools_own_message_gets_advice_on_its_tracker_only_on_request():
    issue = report(UV_CONFLICT, "I can't install these.", "Installing fails")
    assert answer(issue).in_slot("fix")
    assert not answer(issue, "acme/uv").speaks
    asked = answer(issue, "acme/uv", insisted=True)
    assert asked.is_guess
    assert asked.in_slot("fix")


@pytest.mark.parametrize(
    ("log", "speaks"),
    [
        ("$ uv sync\nerror: No space left on device (os error 28)", False),
        (UV_BUILD, True),
    ],
)
def test_a_run_of_the_tool_gets_advice_only_where_it_built_another_package(log, speaks):
    issue = report(log, "On Ubuntu 24.04.", "Installing fails")
    assert answer(issue).speaks
    assert answer(issue, "acme/uv").speaks == speaks


@pytest.mark.parametrize(
    ("prose", "log", "first"),
    [
        (
            "On macOS 14. I installed all the required dependencies.",
            "$ make\nld: library not found for -lcrypto",
            "LIBRARY_PATH",
        ),
        (
            "",
            "$ make\nld: /usr/local/lib/libboost_regex.a(a.o): relocation R_X86_64_32 against "
            "`.text' can not be used when making a PIE object; recompile with -fPIC",
            "Rebuild Boost",
        ),
        ("", "$ make\n../net/libnet.so: undefined reference to `zmq_term'", "without linking it"),
        (
            "It fails with the new release of libuv.",
            "$ make\nsrc/loop.c:12:9: error: 'uv_old_t' undeclared (first use)",
            "dropped it",
        ),
        ("", "$ make\ncc1plus.exe: out of memory allocating 65536 bytes", "64-bit"),
        (
            "On Arch Linux, since I updated it.",
            "$ widget\nwidget: error while loading shared libraries: libgears.so.2: cannot open "
            "shared object file: No such file or directory",
            "pacman -Syu",
        ),
        ("", "$ make\nCMake Error: Could not create named generator Unix", "in quotes"),
        (
            "",
            "$ uv python install 3.12\n"
            "error: No download found for request: cpython-3.12-freebsd-x86_64-none",
            "system's packages",
        ),
    ],
)
def test_the_step_that_fits_the_report_comes_first(prose, log, first):
    assert first in answer(report(log, prose)).in_slot("fix")[0].text


@pytest.mark.parametrize(("prose", "speaks"), [("", True), ("With ROCm 6.1 on a Radeon.", False)])
def test_nobody_with_an_amd_card_is_sent_for_cuda(prose, speaks):
    log = "$ make\nptxas fatal   : Value 'sm_90a' is not defined for option 'gpu-name'"
    assert answer(report(log, prose)).speaks == speaks


def test_an_error_that_is_only_in_the_title_is_read():
    title = "Can't build: fatal error: zlib.h: No such file or directory"
    said = answer(Issue(7, title, "I ran cmake and make on Ubuntu 24.04, and the build fails."))
    assert "zlib1g-dev" in render_claims(said)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("src/loop.c:12:9: error: 'uv_metrics_t' undeclared (first use)", "belongs to `libuv`"),
        (
            "net.o: in function `stop':\nnet.c:(.text+0x1): undefined reference to `zmq_term'",
            "lzmq",
        ),
        (
            "DKMS make.log for kitgpu-2.1\nsrc/drv.c:24:5: error: too few arguments to 'f'",
            "boot the older kernel",
        ),
        (
            "ld: a.o: undefined reference to symbol '_ZNSt10filesystem6removeERKNS_4pathE'\n"
            "/opt/kit/libkit.so.0: error adding symbols: DSO missing from command line",
            "GCC 9",
        ),
        (
            "ld: /usr/lib/libzmq.a(rand.o): in function `open':\n"
            "(.text+0x1): undefined reference to `sodium_init'",
            "static libraries lack what they depend on",
        ),
    ],
)
def test_a_name_in_the_error_leads_to_its_library(log, words):
    said = answer(report(f"$ make\n{log}\nmake: *** [Makefile:9: all] Error 1"))
    assert words in render_claims(said)
