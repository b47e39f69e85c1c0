"""What an error is, apart from its words: its class, and what it is about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import re2

from classifiers.likeness.wordings import NAMING_WARNINGS, OF_A_PLACE, OF_A_THING, WARNINGS
from classifiers.reading.patterns import PatternSet
from classifiers.rules.matcher import compiled

_MAX_MESSAGE = 4_000  # characters
_QUOTES = str.maketrans(dict.fromkeys('"`‘’“”«»„', "'") | {"\\": "/"})
_CLASSES = {
    pattern: kind for kind, patterns in (OF_A_THING | OF_A_PLACE).items() for pattern in patterns
}
_WORDINGS = PatternSet({pattern: pattern for pattern in _CLASSES})
_SAME_WARNING = {other: name for name, others in WARNINGS.items() for other in others.split()}

_LABEL = re2.compile(r"(?:^|[:)] ?)(?:fatal )?error(?: C\d+| #\d+)? ?: *")
_WARNING = re2.compile(r"\[-Werror(?:=|,-W)([\w#+-]+)")
_ASIDES = re2.compile(r"[;,]? did you mean .*| ?\[(?:-[Wf]|with |\S+proj\]).*| ?[{(]aka [^})]*[})]")
_COLUMN = re2.compile(r":\d+:(\d+): ")
_QUOTED = re2.compile(r"'([^']+)'")
_AKA = re2.compile(r"[{(]aka |'")
_ABI = re2.compile(r"\[abi:\w+\]|\b(?:__cxx11|__1|__ndk1)::|@.*|\B_\d{6}\b")
_QUALIFIERS = frozenset({"const", "volatile", "struct", "class", "union", "enum", "typename"})
_WORD = re2.compile(r"[\w~$]+")
_OF_A_CLASS = re2.compile(r"^(?:vtable|typeinfo|VTT|non-virtual thunk) (?:for|to) ")


@dataclass(frozen=True)
class Trait:
    kind: str
    name: str = ""  # empty where the message names nothing that compilers agree on
    detail: str = ""  # a report may lack it
    is_of_a_place: bool = False
    needs_line: bool = False  # the name says too little by itself

    @property
    def is_a_warning(self) -> bool:
        return self.kind.startswith("-W")


def plain(text: str) -> str:
    return " ".join(text[:_MAX_MESSAGE].translate(_QUOTES).split())


def message_of(text: str) -> str:
    """Without the place and the label in front of it."""
    label = _LABEL.search(text)
    return text[label.end() :] if label else text


def words_of(message: str) -> str:
    """What is left of a message in every version of a compiler."""
    return str(_ASIDES.sub("", _ABI.sub("", message))).replace(" ", "").replace("'", "")


def traits_of(text: str) -> list[Trait]:
    """Of a `plain` text. There are several where a type has several names."""
    message = message_of(text)
    for index in sorted({*_WORDINGS.indexes_in(text), *_WORDINGS.indexes_in(message)}):
        pattern = _WORDINGS.names[index]
        kind = _CLASSES[pattern]
        if found := compiled(pattern).search(message if kind in OF_A_PLACE else text):
            groups = {group: value for group, value in found.groupdict().items() if value}
            if kind == "operator":  # Clang doesn't say which, but all compilers point at it
                column = _COLUMN.search(text)
                kind = f"{kind} {column[1] if column else ''}"
            read = _of_a_thing if kind in OF_A_THING else _of_a_place
            return list(read(kind, groups))
    return list(_of_a_warning(message))


def _of_a_thing(kind: str, groups: Mapping[str, str]) -> Iterator[Trait]:
    name, detail = groups.get("name", ""), groups.get("detail", "")
    if "symbol" in groups:
        name, detail = _symbol(groups["symbol"])
    elif "names" in groups:
        name = " ".join(sorted(part.removeprefix("boost_") for part in groups["names"].split()))
    elif kind in ("command", "prerequisite", "source"):
        name = name.rstrip("/.").rpartition("/")[2]
    is_caseless = kind.startswith(("package", "component", "release"))
    yield Trait(kind, name.lower(), detail.lower()) if is_caseless else Trait(kind, name, detail)


def _of_a_place(kind: str, groups: Mapping[str, str]) -> Iterator[Trait]:
    if "words" in groups:
        yield Trait(kind, words_of(groups["words"]), is_of_a_place=True)
    elif "target" in groups:
        needs_line = kind != "incomplete"
        both = (groups["target"], groups.get("source", ""))
        for types in product(*(_types(text, with_pointers=needs_line) for text in both)):
            yield Trait(kind, " ".join(types).strip(), groups.get("detail", ""), True, needs_line)
    else:
        name = groups.get("name", "")
        is_bare = kind == "syntax" or not name
        for scope in _types(groups.get("detail", "")):
            yield Trait(kind, name if is_bare else _last_name(name), scope, True, is_bare)


def _of_a_warning(message: str) -> Iterator[Trait]:
    if not (warning := _WARNING.search(message)):
        return
    flag = _SAME_WARNING.get(warning[1], warning[1])
    quoted = _QUOTED.search(message) if flag.startswith(NAMING_WARNINGS) else None
    yield Trait(f"-W{flag}", _last_name(quoted[1]) if quoted else "", "", True, not quoted)


def _symbol(text: str) -> tuple[str, str]:
    """A linker's symbol: its qualified name, and its parameters."""
    text = without_arguments(_ABI.sub("", text.replace("(anonymous namespace)::", "")))
    if _OF_A_CLASS.match(text) or "operator" in text:
        return text.replace(" ", ""), ""
    head, _, parameters = text.partition("(")
    words = (word for word in _WORD.findall(parameters) if word not in (*_QUALIFIERS, "void"))
    return head.strip().rpartition(" ")[2], " ".join(words)


def _types(text: str, with_pointers: bool = False) -> list[str]:
    """The bare names of a type, as in `'std::string' {aka 'std::basic_string<char>'}`."""
    parts = [without_arguments(part) for part in _AKA.split(text)]
    names = [_last_name(p) + "*" * (with_pointers and ("*" in p or "[" in p)) for p in parts]
    return list(dict.fromkeys(filter(None, names))) or [""]


def _last_name(declaration: str) -> str:
    """`insert`, of `void std::set<int>::insert(int) const`."""
    head = without_arguments(declaration).partition("(")[0].partition("[")[0]
    if "operator" in head:
        return head[head.index("operator") :].replace(" ", "")
    words = [word for word in _WORD.findall(head) if word not in _QUALIFIERS]
    return words[-1] if words else ""


def without_arguments(text: str) -> str:
    """Without those of templates, which each library spells in its own way."""
    if "<" not in text or "operator<" in text or text.count("<") != text.count(">"):
        return text
    kept, depth = [], 0
    for mark in text:
        depth += mark == "<"
        if not depth:
            kept.append(mark)
        depth -= mark == ">" and depth > 0
    return "".join(kept)
