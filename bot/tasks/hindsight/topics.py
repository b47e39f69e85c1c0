"""What a piece of advice is about, in terms that buildmedic's words and a person's can share."""

from collections.abc import Iterator
from itertools import pairwise

import re2

from classifiers.replies.words import sentences

Terms = dict[str, str]  # a term, and the words in which a text has it


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TOOL = (
    r"gcc|g\+\+|clang|compiler|xcode|cmake|boost|python|node(?:\.?js)?|rustc?|go|java|jdk|gradle"
    r"|bazel|cuda|qt|openssl|pip|npm|kernel|ubuntu|debian|centos|macos"
)
_VERSION_OF_A_TOOL = re2.compile(
    rf"(?i)\b(?:upgrad\w+|downgrad\w+|updat\w+|newer|older|old|another|requires?|needs?|at least)"
    rf"(?: [\w.']+){{0,3}}? ({_TOOL})\b"
    rf"|\b({_TOOL})(?: [\w.'`]+){{0,3}} (?:too (?:old|new)|or (?:later|newer)|outdated)"
)
_ONE_NAME = {"gcc": "compiler", "g++": "compiler", "clang": "compiler", "jdk": "java"}
_ONE_NAME |= dict.fromkeys(("ubuntu", "debian", "centos", "macos"), "system")
# Remedies and causes that people put in many words.
_PATTERNS = {
    "submodules": r"\bsubmodules? (?:update|init|sync)|--recurs\w+|\bclon\w+ (?:\w+ )?recursively"
    r"|\b(?:without|update|init\w*|leaves? out|lacks?|include|contain|missing) (?:\w+ )?submodules"
    r"|\brecursive (?:\w+ )?clone",
    "memory": r"\b(?:out of|more|enough|lack of|add|increase the) (?:memory|ram|swap)\b|\boom\b",
    "disk": r"\bdisk space|\bdisk is full|\bout of (?:disk|space)",
    "clean": r"\b(?:npx \w+|make|git|cargo|gradlew?|bazel|mvn|cache) (?:dist)?clean\b"
    r"|\bclean (?:build|rebuild|checkout|clone)"
    r"|\b(?:rm -rf?|delet\w+|remov\w+|clear\w*|wip\w+) (?:[\w'`./-]+ ){0,3}?"
    r"\W{0,3}(?:build\b|cache|cmakecache|node_modules|deps\b)",
    "two copies": r"\b(?:two|multiple|conflicting|mixing) (?:\w+ ){0,2}"
    r"(?:versions|copies|install\w+s)|\bfrom two ",
    "cross compiler": r"\bcross[ -]?(?:compiler|toolchain)|\b(?:an?) (?:arm|aarch64) compiler",
    "shared": r"\blink\w* (?:\w+ ){0,2}dynamically|\bshared (?:library|ones?) (?:is|are) used",
    "no tests": r"\b(?:without|disabl\w+|skip\w*|bypass) (?:\w+ ){0,2}tests"
    r"|\b(?:disable|enable|build).tests?\b",
    "no assembly": r"\b(?:without|disabl\w+|turn\w* off) (?:[\w']+ ){0,2}assembly"
    r"|\b(?:with\w*|\w+able)-asm",
    "permissions": r"\bchmod\b|\bchown\b|\bexecutable bit",
    "antivirus": r"\banti-?virus|\bfalse positive",
    "proxy": r"\b(?:https?_)?proxy\b|\bfirewall",
    "certificates": r"\bca-certificates|\b(?:root|ca) cert",
    "compiler bug": r"\b(?:gcc|clang|compiler) (?:bug|crash)"
    r"|\bproblem with (?:the |your )?compiler",
    "from source": r"\b(?:build|compil)\w* (?:\w+ )?(?:from source|it yourself)",
    "unsupported": r"(?:\bnot|n't|\bno longer) (?:\w+ )?support|\bunsupported\b",
    "no failure": r"\bby design\b|\bas (?:intended|designed)\b|\bis a feature request"
    r"|\bis (?:expected|intended) behaviou?r|\b(?:just|only) (?:a )?warnings?\b|\bharmless"
    r"|\bsafe(?:ly| to) ignore",
    "elsewhere": r"\bwrong (?:repo|project|tracker|place)|\b(?:right|correct) (?:repo|tracker)"
    r"|(?:\bnot|n't) (?:\w+ )?(?:related|connected|affiliated) (?:to|with) (?:this|our) "
    r"(?:repo|project|library)|\bunaffiliated|\bits own tracker|\bor another project"
    r"|\bnothing to do with (?:this|us)"
    r"|\b(?:open|file|report|rais)\w* (?:\w+ ){1,2}(?:there|upstream|with them)\b",
}
_TOPICS = {name: re2.compile(f"(?i){pattern}") for name, pattern in _PATTERNS.items()}
_ADDRESS = re2.compile(r"https?://\S+")
_WORD = re2.compile(r"\B(?:/\w[\w.-]*\w){2,}|-{0,2}\w[\w+-]*(?:\.(?:h|hpp|a|sh)\b)?")
# What is left of `-DNO_AES`, `-lgmp` or `libzmq3-dev` is the same however it is spelt.
_AFFIXES = re2.compile(r"^(?:-D|-l|lib)|(?:[\d.]*-dev(?:el)?|\.(?:h|hpp|a))$")
_IS_CODE = re2.compile(r"^--?[A-Za-z]\w|-dev(?:el)?$|^[A-Z]+_[A-Z_]+$")
_INSTALLS = re2.compile(
    r"(?i)install|\b(?:include|missing|need\w*|requir\w+|package|emerge|pacman|apk)\b"
)
# These come with any step.
_ROUTINE = _words("""
    sudo apt apt-get dnf yum zypper pacman brew pkg apk vcpkg conda pip pip3 pipx npm npx cargo
    install add remove update upgrade git clone fetch checkout pull origin head master main grep
    make cmake configure build export run python python3 the and for with error off true false
    usr local include bin etc opt home path prefix version help verbose force all release debug
    cflags cxxflags ldflags libs cmake_c_flags cmake_cxx_flags gcc g++ clang enable disable init
    sync tag list file config cmakelists txt log werror std bash dev devel package packages status
""")
# A pair of words with one of these says nothing about a failure.
_EMPTY = _words("""
    the and for with that this these those its your our their has have had was were are can not
    from into than then when where which what there here also only just any all some each other
    one you they does did been will would should could may use using used get got try run make
    build built building again first file files error errors issue project code version name set
    but need needs looks like seems see out how new own such same without before after install
    installed sudo
""")
_PROSE_WORD = re2.compile(r"[A-Za-z][A-Za-z0-9+-]*|\S")
_STEM = 5  # letters


def topics_in(text: str) -> Terms:
    found = {
        f"topic {name}": match[0]
        for name, topic in _TOPICS.items()
        if (match := topic.search(text))
    }
    for match in _VERSION_OF_A_TOOL.finditer(text):
        tool = (match[1] or match[2]).lower()
        found[f"version of {_ONE_NAME.get(tool, tool)}"] = match[0]
    return found


def names_in(text: str) -> Terms:
    """Any word may be that of a package, an option or a command."""
    return dict(_names(text))


def phrases_in(text: str) -> Terms:
    """Pairs of words, such as "mainline kernel"."""
    pairs = pairwise(_PROSE_WORD.findall(_ADDRESS.sub(".", text).lower()))
    return {
        f"{first[:_STEM]} {second[:_STEM]}": f"{first} {second}"
        for first, second in pairs
        if min(len(first), len(second)) > 2 and _EMPTY.isdisjoint((first, second))
    }


def stems_in(text: str) -> Terms:
    words = _PROSE_WORD.findall(_ADDRESS.sub(".", text).lower())
    return {word[:_STEM]: word for word in words if len(word) > 2 and word not in _EMPTY}


def installs_in(text: str) -> Terms:
    """The names in a sentence or a command that is about getting something."""
    names = _names(text) if _INSTALLS.search(text) else ()
    return {f"install {name}": word for name, word in names}


def code_in(text: str) -> Terms:
    """The names that can only be an option, a variable or a package."""
    return {name: word for name, word in _names(text) if _IS_CODE.search(word)}


def speaks_of(topic: str, reply: str) -> bool:
    """In a statement of its own."""
    return any(_TOPICS[topic].search(it) and "?" not in it for it in sentences(reply))


def _names(text: str) -> Iterator[tuple[str, str]]:
    for word in _WORD.findall(_ADDRESS.sub(" ", text)):
        name = _AFFIXES.sub("", word).lower()
        name = name if len(name) > 2 else word.lower()
        # An option of one letter means something else to each program.
        is_a_name = len(name) > 2 and name.strip("-/")[:1].isalpha()
        if is_a_name and name.lstrip("-") not in _ROUTINE:
            yield name, word
