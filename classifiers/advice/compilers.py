"""A compiler that is too old for the C++ that it is given."""

import re2

from classifiers.advice.distributions import present, release_of
from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Action, Fix
from classifiers.reading.vocabulary import TOOL_NAMES
from classifiers.rules.tables import settings
from classifiers.versions import is_older

_FIRST_WITH_CXX17 = {"gcc": "7", "clang": "5"}
_CXX_FILE = re2.compile(r"\.(?:cc|cpp|cxx|hh|hpp|hxx|inl|ipp|tcc)$|/c\+\+/")
_OF_THE_LANGUAGE = re2.compile(
    r"constexpr|constant.expression|noexcept|lambda|initializer.list|brace-enclosed|\bauto\b|"
    r"explicit|throw specifier|exception.specification|deleted function|parameter pack|"
    r"not a class, namespace, or enumeration|not a class or namespace|sorry, unimplemented|"
    r"before .\[. token|missing template arguments before|(?:of|namespace) .std\b|/c\+\+/\d"
)


def for_an_old_compiler(error: Error, situation: Situation) -> Wording | None:
    is_cxx = any(_CXX_FILE.search(place.path) for place in error.places)
    name = compiler_in_use(situation)
    compiler = present(name, situation) if name else None
    if error.pick.kind != "compile-error" or not is_cxx or not name or not compiler:
        return None
    modern = _FIRST_WITH_CXX17[name]
    if not is_older(compiler.version, modern) or not _OF_THE_LANGUAGE.search(error.text):
        return None
    return Wording(
        "The compiler is probably too old for this code",
        f"{compiler.in_words(TOOL_NAMES[name])}, which lacks parts of modern C++.",
        (newer_compiler(name, modern, situation),),
        changes_toolchain=True,
    )


def compiler_in_use(situation: Situation) -> str | None:
    """`gcc` or `clang`. Apple's and Android's number their releases in their own ways."""
    is_other = situation.host.os == "macos" or not situation.tools.isdisjoint({"msvc", "ndk"})
    return None if is_other else "clang" if "clang" in situation.tools else "gcc"


def newer_compiler(name: str, least: str, situation: Situation) -> Fix:
    text = f"Build with {TOOL_NAMES[name]} {least} or later."
    release = release_of(situation) if name == "gcc" and not situation.target else {}
    newest = release.get("newest_gcc")
    version = least
    if newest and not is_older(newest, least):
        version = newest
        text += f" `{release['get_it'].format(newest)}` gives you GCC {newest}"
        if situation.host.distro != "rhel":  # whose tool sets take over `gcc` and `g++`
            c, cxx = (
                settings.variable(f"{variable}-{newest}", situation.host, situation.tools)
                for variable in ("CC=gcc", "CXX=g++")
            )
            text += f"; choose it with {c} and {cxx}"
        text += "."
    return Fix(text, Action(tools={name: version}), "compiler/newer", "version")
