"""Tells a value that was drawn at random from words, names and the hashes that builds print."""

from collections.abc import Iterator
from itertools import pairwise, product
from string import ascii_letters, digits

import re2

_SHORTEST = 20  # a shorter value can't be told from an abbreviation
_ODD_SHARE = 0.45  # of neighbouring characters: about 0.2 in a long name, 0.7 in a random value

# Each letter, with those that often follow it in English words and in programs' names.
_FOLLOWERS = (
    "a:bcdfgiklmnprstuvwxy b:aeilorsuy c:acehiklortuy d:adeilorsuy e:abcdefgilmnpqrstvwxy "
    "f:aefilortu g:aeghilnorsu h:aeiortu i:abcdefglmnoprstvxz j:aeosu k:aeis l:abdeilostuvy "
    "m:abeimopsu n:acdefgiklnostuvy o:abcdfgiklmnoprstuvwx p:aehiloprstuy q:u "
    "r:acdegikmnoprstuvy s:acehiklopstuy t:acehilorstuy u:abcdefgilmnprstx v:aeio w:aehinors "
    "x:ceipt y:elmnopst z:aeio"
)
_USUAL = {entry[0] + second for entry in _FOLLOWERS.split() for second in entry[2:]}
_USUAL |= {case(pair) for pair in _USUAL for case in (str.title, str.upper)}
_IS_ODD = {
    (ord(first), ord(second)): not (first + second in _USUAL or (first + second).isdigit())
    for first, second in product(ascii_letters + digits, repeat=2)
}

_IN_WORD = rb"[\w+/\\.:@$~%-]*"
_WORD = re2.compile(_IN_WORD + rb"[A-Za-z0-9]{12}" + _IN_WORD + rb"=?=?")
_BREAKS = bytes.maketrans(b"\\.:@$~%", b" " * 7)  # what a word may hold, but base64 doesn't
_HEX = re2.compile(rb"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16,}|(?:\d+x){3,}")
_FOLDER = re2.compile(rb"(?:^|/)[a-z_-]{3,}/[a-z0-9_-]+/|^[a-z]{2,4}/")
_IS_HASH = re2.compile(
    # Symbols, as C++, Rust, Swift and MSVC mangle them.
    rb"(?:^|[.:@$]|_)(?:_Z|_R[NIC]|\$[sS])|@@|^Z?P?K?N?(?:St)?\d+[a-z_]{3,}\d.*E"
    rb"|(?:^|\W)(?i:sha-?\d+|md5|h1|blake\w+)[:-]"
    rb"|^(?:file:|\w:)?[^:]*(?i:[/\\](?:te?mp|\.?caches?|var/folders|store|DerivedData)[/\\])"
    rb"|\d\.\d+[-_]\w{20,32}\b"  # a package's version, and the hash of its build
)
_SAYS_HASH = re2.compile(
    rb"(?i)(?:sha-?\d+|md5|hash(?:es)?|sum|digest|integrity|fingerprint|etag|commit|(?:request|trace).?id"
    rb"|;base64|ssh-\w+|nistp\d+|symbol)(?: is)?[\W_]{1,6}$"
)


def random_spans(data: bytes) -> Iterator[tuple[int, int]]:
    """Where long random values stand, in order, apart from those that are plainly a hash."""
    for match in _WORD.finditer(data):
        start, end = match.span()
        if end - start < _SHORTEST:
            continue
        word, before = data[start:end], data[max(start - 24, 0) : start]
        spans = list(_spans_in(word))
        if spans and not _IS_HASH.search(word) and not _SAYS_HASH.search(before):
            yield from ((start + first, start + last) for first, last in spans)


def looks_random(value: bytes) -> bool:
    """Whether its characters follow one another as they do in no word."""
    pairs = list(map(_IS_ODD.get, pairwise(value)))
    odd, usual = pairs.count(True), pairs.count(False)
    return odd > _ODD_SHARE * max(odd + usual, 0.9 * len(pairs)) and len(set(value)) > 5


def _spans_in(word: bytes) -> Iterator[tuple[int, int]]:
    is_path = b"://" not in word and (b"/" in word or b"\\" in word)

    def is_secret(value: bytes) -> bool:
        # A hash in a folder's name has no capitals, since some file systems can't tell cases apart.
        return len(value) >= _SHORTEST and not (is_path and value.islower()) and _is_drawn(value)

    start = 0
    for run in word.translate(_BREAKS).split(b" "):
        # A slash may be a part of base64, or stand between folders.
        is_whole = b"/" not in run or (is_secret(run) and not _FOLDER.search(run))
        for part in [run] if is_whole else run.split(b"/"):
            if is_secret(part):
                yield start, start + len(part)
            start += len(part) + 1


def _is_drawn(value: bytes) -> bool:
    if not looks_random(value):
        return False
    rest = _HEX.sub(b"", value)
    if rest.islower():  # versions and hosts' names are short odd pieces, joined by hyphens
        rest = max(rest.split(b"-"), key=len)
    return len(rest) >= _SHORTEST and looks_random(rest)
