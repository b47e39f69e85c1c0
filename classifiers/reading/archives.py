"""Takes the packing off a file: gzip, bzip2, xz, zip and tar, each known by its content.

Nothing is written to disk, and no more is unpacked than the limit allows.
"""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, Any

import re2

from classifiers.reading.decoding import decode, encodable, encoding_of

MAX_BYTES = 25 * 1024 * 1024  # GitHub's limit for an attachment
MAX_FILES = 1000
MAX_DEPTH = 4  # Actions zips an artifact, which is often a .tar.gz
TOO_LARGE = "over the limit of 25 MB, packed or unpacked"

_DECOMPRESSORS: dict[tuple[bytes, ...], Callable[[IO[bytes]], Any]] = {
    (b"\x1f\x8b",): gzip.open,
    tuple(b"BZh%d1AY&SY" % level for level in range(1, 10)): bz2.open,
    (b"\xfd7zXZ\0",): lzma.open,
}
_DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, NotImplementedError, MemoryError),
    *(zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError),
)
_MACOS_EXTRA = re2.compile(r"(?:^|/)(?:__MACOSX/|\._|\.DS_Store$)")
_NAMED_AS_A_LOG = re2.compile(
    r"(?i)(?:\.(?:log|txt|out|err|debug)(?:\.\d+)?|(?:^|[_.-])(?:log|output|stdout|stderr))"
    r"(?:\.(?:gz|bz2|xz))?$"
)
_OF_A_PROJECT = re2.compile(
    r"(?i)(?:CMakeLists|meson_options|conanfile|requirements.*|README|LICEN[CS]E|COPYING)\.txt"
)


class UnreadableFile(Exception):
    """Its message says why, and follows the file's name."""


@dataclass(frozen=True)
class File:
    name: str  # its path in an archive, if it was in one
    start: bytes  # all of it, or else more than the limit
    rest: IO[bytes]

    @cached_property
    def text(self) -> str | None:
        """Of its start. None for a binary file."""
        return decode(self.start)

    def whole(self) -> bytes:
        if len(self.start) > MAX_BYTES:
            raise UnreadableFile(TOO_LARGE)
        return self.start

    def stream(self) -> IO[bytes]:
        """All of it, however long. It can be read once."""
        return io.BufferedReader(_Joined(io.BytesIO(self.start), self.rest))

    def text_stream(self) -> IO[str]:
        if not (encoding := encoding_of(self.start)):
            raise UnreadableFile("a binary file, not text")
        return io.TextIOWrapper(self.stream(), encoding, "replace")


def files_in(stream: IO[bytes]) -> Iterator[File]:
    """The file itself, or what is packed in it. Of an archive with logs in it, only those."""
    return _Unpacking().files(File("", stream.read(MAX_BYTES + 1), stream), depth=0)


class _Unpacking:
    """Counts across all layers, since archives within archives multiply."""

    def __init__(self) -> None:
        self._bytes_left = MAX_DEPTH * MAX_BYTES
        self._files_left = MAX_FILES

    def files(self, file: File, depth: int) -> Iterator[File]:
        if (members := _members(file)) is None:
            yield file
            return
        if depth == MAX_DEPTH:
            raise UnreadableFile("too many archives inside one another")
        with _reporting_damage():
            for name, stream in members:
                member = File(name, stream.read(MAX_BYTES + 1), stream)
                self._bytes_left -= len(member.start)
                self._files_left -= 1
                if self._bytes_left < 0:
                    raise UnreadableFile(TOO_LARGE)
                if self._files_left < 0:
                    raise UnreadableFile(f"an archive of over {MAX_FILES:,} files")
                yield from self.files(member, depth + 1)


def _members(file: File) -> Iterator[tuple[str, IO[bytes]]] | None:
    """None if it isn't packed."""
    for marks, decompressor in _DECOMPRESSORS.items():
        if file.start.startswith(marks):
            return iter([(file.name, decompressor(file.stream()))])
    if file.start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _unzipped(file.whole())
    if file.start.startswith((b"ustar\0", b"ustar  \0"), 257):
        return _untarred(file.whole())
    return None


def _unzipped(data: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    for name in _worth_reading(name for name in archive.namelist() if not name.endswith("/")):
        member = archive.getinfo(name)
        if member.flag_bits & 1:
            raise UnreadableFile("an encrypted archive: pack it again without a password")
        # Python can't bound what the other methods unpack.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableFile("a zip that isn't packed by the usual method, Deflate")
        yield name, archive.open(member)


def _untarred(data: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        members = {member.name: member for member in archive if member.isfile()}
        for name in _worth_reading(members):
            yield name, archive.extractfile(members[name]) or io.BytesIO()


def _worth_reading(paths: Iterable[str]) -> list[str]:
    """A source file can hold an error's words too, so it is read only where there is no log."""
    own = [path for path in paths if not _MACOS_EXTRA.search(encodable(path))]
    return [path for path in own if _is_a_log(PurePosixPath(encodable(path)).name)] or own


def _is_a_log(name: str) -> bool:
    return bool(_NAMED_AS_A_LOG.search(name)) and not _OF_A_PROJECT.fullmatch(name)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise UnreadableFile("a damaged or incomplete archive") from error


class _Joined(io.RawIOBase):
    """What was read of a stream, and then the rest of it: a pipe can't be wound back."""

    def __init__(self, start: IO[bytes], rest: IO[bytes]) -> None:
        self._start, self._rest = start, rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _reporting_damage():
            data = self._start.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
