# ruff: noqa: E501
from itertools import permutations

import pytest

from bot.records.repro import Plan, Recipe
from bot.repro.containers.sandbox import Execution
from bot.repro.verdict import judge, log_of, reported_error
from classifiers import analyse
from classifiers.likeness import likeness

AT, MSVC = "src/m.cpp:7:16: error: ", "C:\\w\\src\\m.cpp(7): error "
MAKE = "\nmake: *** [Makefile:2: m.o] Error 1\n"
CMAKE = "CMake Error at CMakeLists.txt:9 (message):\n  "
# fmt: off
# Each row is one failure in several tools' words, and no two rows are the same failure.
FAILURES = [
    (AT + "‘left’ was not declared in this scope", AT + "use of undeclared identifier 'left'", MSVC + "C2065: 'left': undeclared identifier", "m.cpp:9:2: Fehler: »left« wurde in diesem Gültigkeitsbereich nicht definiert"),
    (AT + "‘_left’ was not declared in this scope", AT + "use of undeclared identifier '_left'"),
    ("b.cpp:7:16: error: ‘left’ was not declared in this scope",),
    (AT + "‘struct A’ has no member named ‘left’", AT + "no member named 'left' in 'A'", MSVC + "C2039: 'left': is not a member of 'A'"),
    (AT + "‘struct B’ has no member named ‘left’",),
    (AT + "‘set’ is not a member of ‘std’", AT + "no member named 'set' in namespace 'std'", AT + "‘set’ in namespace ‘std’ does not name a template type"),
    (AT + "dereferencing pointer to incomplete type ‘SIG {aka struct SIG_st}’", AT + "invalid use of incomplete typedef ‘SIG’ {aka ‘struct SIG_st’}", AT + "incomplete definition of type 'struct SIG_st'"),
    (AT + "no matching function for call to ‘zmq::socket_t::set(int, const int&)’", AT + "no matching member function for call to 'set'"),
    (AT + "cannot convert ‘boost::tribool’ to ‘bool’ in assignment", AT + "assigning to 'bool' from incompatible type 'boost::tribool'"),
    (AT + "static assertion failed: too big", AT + "static_assert failed due to requirement 'N < 2' \"too big\""),
    (AT + "static assertion failed: too small",),
    (AT + "this statement may fall through [-Werror=implicit-fallthrough=]", AT + "unannotated fall-through between switch labels [-Werror,-Wimplicit-fallthrough]"),
    (AT + "unused variable ‘u’ [-Werror=unused-variable]", AT + "unused variable 'u' [-Werror,-Wunused-variable]"),
    (AT + "unused variable ‘v’ [-Werror=unused-variable]",),
    (AT + "expected ‘;’ before ‘}’ token", AT + "expected ';' after return statement"),
    ("b.cpp:7:16: error: expected ‘;’ before ‘}’ token",),
    ("a.c:1:9: fatal error: heron.h: No such file or directory", "b.c:2:9: fatal error: 'heron.h' file not found", "a.c(1): fatal error C1083: Cannot open include file: 'heron.h': No such file or directory"),
    ("m.o:(.text+0x5): undefined reference to `boost::re_detail_106000::put(void*)'", "m.o:m.cpp:function main: error: undefined reference to 'boost::re_detail_107400::put(void*)'", "ld.lld: error: undefined symbol: boost::re_detail_107400::put(void*)"),
    ("m.o:(.text+0x5): undefined reference to `boost::re_detail_106000::get()'",),
    ("m.c:(.text+0x5): undefined reference to `hop'", 'Undefined symbols for architecture arm64:\n  "_hop", referenced from:\n      _main in m.o', "m.obj : error LNK2019: unresolved external symbol hop referenced in function main"),
    ("/usr/bin/ld: /usr/lib/libg.a(g.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC", "ld.lld: error: relocation R_X86_64_32 cannot be used against local symbol; recompile with -fPIC\n>>> defined in /lib/libg.a(g.o)"),
    ("/usr/bin/ld: cannot find -lheron", "ld.lld: error: unable to find library -lheron", "ld: library not found for -lheron"),
    ("c++: error: unrecognized command line option ‘-maes’", "clang: error: unsupported option '-maes' for target 'aarch64'"),
    ("make: heronc: Command not found", "make: heronc: No such file or directory", "/bin/sh: 1: heronc: not found"),
    (CMAKE + "Could NOT find Boost (missing: Boost_INCLUDE_DIR system)", CMAKE + "Unable to find the requested Boost libraries.\n\n  Unable to find the Boost header files.  Please set BOOST_ROOT"),
    (CMAKE + "Could NOT find Boost (missing: locale) (found suitable version \"1.74.0\", minimum required is \"1.58\")",),
    ("ImportError: No module named heron", "ModuleNotFoundError: No module named 'heron'"),
    ("npm ERR! notarget No matching version found for heron@9.0.0.", "npm error notarget No matching version found for heron@9.0.0"),
]
# fmt: on


def plan_for(report, fence="```"):
    analysis = analyse("Build fails", f"{fence}\n{report}{MAKE}{fence}")
    recipe = Recipe(name="make", command="make")
    return Plan(recipe=recipe, signature=analysis.diagnosis.signature, likeness=likeness(analysis))


def attempt(plan, log):
    return judge(Execution(log + MAKE, 2), plan)


@pytest.mark.parametrize("wordings", [row for row in FAILURES if len(row) > 1])
def test_the_same_failure_in_other_words_is_reproduced(wordings):
    for report, log in permutations(wordings, 2):
        assert attempt(plan_for(report), log).verdict == "reproduced", (report, log)


def test_no_other_failure_is():
    plans = [plan_for(row[-1]) for row in FAILURES]
    logs = [log_of(row[0] + MAKE, plans[0]) for row in FAILURES]
    for (plan, _), (_, log) in permutations(zip(plans, logs, strict=True), 2):
        assert reported_error(log, plan) is None


def test_a_likeness_holds_none_of_the_reporters_text():
    assert not any("left" in key for key in plan_for(FAILURES[0][0]).likeness)


@pytest.mark.parametrize(
    ("pasted", "printed"),
    [
        ("‘asm’ was not declared in this scope", "‘__asm__’ was not declared in this scope"),
        ("‘std::vector’ is an inaccessible base of ‘A’", "‘std::vector<int*>’ is an inaccessible base of ‘A’"),
    ],
)  # fmt: skip
def test_only_a_paste_outside_a_fence_may_have_lost_marks(pasted, printed):
    assert attempt(plan_for(AT + pasted, fence=""), AT + printed).verdict == "reproduced"
    assert attempt(plan_for(AT + pasted), AT + printed).verdict == "different-failure"


def test_a_paste_outside_a_fence_is_still_about_its_own_name():
    plan = plan_for(FAILURES[0][0], fence="")
    assert attempt(plan, FAILURES[1][0]).verdict == "different-failure"


@pytest.mark.parametrize(
    "message", ["‘left’ was not declared in this scope", "cannot convert ‘Frame*’ to ‘Window*’"]
)
def test_a_report_may_leave_the_file_out(message):
    assert attempt(plan_for(f"error: {message}"), AT + message).verdict == "reproduced"


def test_a_translation_that_no_catalogue_has_goes_by_its_place_and_names():
    plan = plan_for("m.cpp:7:16: Fehler: »int A::p« ist in diesem Zusammenhang privat")
    private = AT + "‘int A::{}’ is private within this context"
    assert attempt(plan, private.format("p")).verdict == "reproduced"
    assert attempt(plan, private.format("q")).verdict == "different-failure"


@pytest.mark.parametrize("has_likeness", [True, False])
def test_the_error_is_found_and_quoted_among_others(has_likeness):
    plan = plan_for(error := FAILURES[0][0])
    plan = plan if has_likeness else plan.model_copy(update={"likeness": ()})
    found = attempt(plan, f"a.c:1:9: fatal error: zlib.h: No such file or directory\n{error}")
    assert (found.verdict, found.cause) == ("reproduced", (error,))


def test_the_error_is_found_in_the_middle_of_a_flood():
    flood = [f"m.c:(.text+0x5): undefined reference to `hop{n}'" for n in range(4000)]
    found = attempt(plan_for(flood[2345]), "\n".join(flood))
    assert (found.verdict, found.cause) == ("reproduced", (flood[2345],))


@pytest.mark.parametrize(
    ("report", "noise"),
    [
        ("a.c:1:2: error: implicit declaration of function ‘hop’", "a.c:1:2: warning: implicit declaration of function ‘hop’"),
        ("a.c:1:9: fatal error: zlib.h: No such file or directory", "conftest.c:1:9: fatal error: zlib.h: No such file or directory"),
        ("a.c:(.text+0x5): undefined reference to `hop'", "/usr/bin/ld: CMakeFiles/cmTC_1a2b3.dir/src.c.o: in function `main':\nsrc.c:(.text+0x5): undefined reference to `hop'"),
        ("a.c:1:2: error: ‘hop’ undeclared here", "a.c:1:2: error: ‘hop’ undeclared here\nmake: [Makefile:2: a.o] Error 1 (ignored)"),
        (CMAKE + "Could NOT find ZLIB (missing: ZLIB_LIBRARY)", "-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)"),
    ],
)  # fmt: skip
def test_what_did_not_stop_the_build_is_not_the_failure(report, noise):
    log = f"{noise}\nz.c:3:1: error: expected expression"
    assert attempt(plan_for(report), log).verdict == "different-failure"
