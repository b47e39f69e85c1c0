import pytest

from classifiers.advice import Pick
from classifiers.advice.assembly import assemble
from classifiers.reading import read
from classifiers.rules.loading import builtin_rule_set

CMAKE = "CMake Error at CMakeLists.txt:9 (message):\n  "


def packages_for(log, said="On Debian 12."):
    report = read("", f"{said}\n```\n{log}\n```")
    hits = builtin_rule_set().hits([line.text for line in report.lines])
    hit = next(hit for hit in hits if hit.rule.role in ("cause", "generic"))
    pick = Pick(hit.index, "missing-dependency", 1, hit.rule, hit.groups)
    analysis = assemble(report, [pick], is_build_issue=True, kind=pick.kind, confidence=1)
    return [name for fix in analysis.fixes if fix.action for name in fix.action.packages]


@pytest.mark.parametrize(
    ("log", "package"),
    [
        ("checking for initscr in -lncurses... no\nconfigure: error: ncurses!", "libncurses-dev"),
        (
            "checking for expat.h... no\nchecking for zlib.h... no\nchecking for vfork... yes\n"
            "configure: error: --with-zlib was given, in vain",
            "zlib1g-dev",
        ),
        (
            "checking for bzlib.h... no\nchecking for zstd.h... no\n"
            "configure: error: no usable compression backend",
            "libzstd-dev",
        ),
        (
            "-- Could NOT find OpenSSL (missing: OPENSSL_INCLUDE_DIR)\n-- Looking for owl.h\n"
            f"-- Looking for owl.h - not found\n{CMAKE}No suitable TLS implementation.",
            "libssl-dev",
        ),
        (f"{CMAKE}Could not find libsodium", "libsodium-dev"),
        (f"{CMAKE}This program needs GnuTLS to work", "libgnutls28-dev"),
        (f"{CMAKE}Install expat-devel, and try again", "libexpat1-dev"),
        (f"{CMAKE}The mbed TLS headers are missing", "libmbedtls-dev"),
        (f"-- Looking for zlib.h - not found\n{CMAKE}Packing headers are missing", "zlib1g-dev"),
        (
            "Run-time dependency openblas found: NO (tried pkgconfig)\n"
            "meson.build:7:4: ERROR: Problem encountered: No linear algebra library here",
            "libopenblas-dev",
        ),
    ],
)
def test_a_scripts_own_words_and_its_checks_name_the_package(log, package):
    assert packages_for(log) == [package]


@pytest.mark.parametrize(
    "log",
    [
        f"-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)\n{CMAKE}The owl is absent.",
        "checking for zlib.h... no\nchecking for vfork... yes\nconfigure: error: no fit backend",
        "checking for yasm... no\nconfigure: error: no working bignum implementation",
        "checking for zlib.h... yes\nchecking for gzopen in -lz... no\nconfigure: error: bad zlib",
        "checking for zlib.h... no\nconfigure: error: zlib 1.4 or newer, please",
        f"{CMAKE}The owl is missing. Check your event log.",
        f"{CMAKE}It needs OpenSSL or GnuTLS",
        f"{CMAKE}Could not find GoogleTest in third_party/googletest.",
        f"{CMAKE}Building with OpenSSL requires -DENABLE_TLS=ON",
        f"{CMAKE}Could not find the file. Please Check the path",
    ],
)
def test_a_check_that_may_have_failed_without_harm_names_none(log):
    assert packages_for(log) == []


def test_what_the_reporter_has_installed_is_not_advised():
    log = "checking for zlib.h... no\nconfigure: error: --with-zlib was given, in vain"
    assert packages_for(log, "On Debian 12, after `sudo apt install zlib1g-dev`.") == []


@pytest.mark.parametrize(
    ("log", "packages"),
    [
        ("configure: error: bzip2 not found", ["bzip2"]),
        ("configure: error: bzip2 library not found", ["libbz2-dev"]),
        ("checking for bzlib.h... yes\nconfigure: error: bzip2 library not found", []),
        ("checking for bzlib.h... \nno\nconfigure: error: bzip2 library not found", ["libbz2-dev"]),
        ("configure: error: bzip2 not found, which unpacks the libraries", ["bzip2"]),
    ],
)
def test_a_name_may_be_a_programs_or_a_librarys(log, packages):
    assert packages_for(log) == packages
