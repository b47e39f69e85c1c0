# ruff: noqa: RUF001
"""Logs as people save, pack and pass them on."""

import bz2
import gzip
import io
import json
import lzma
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers import diagnose
from classifiers.reading import read
from classifiers.reading.archives import MAX_BYTES, UnreadableFile, files_in
from classifiers.reading.decoding import decode
from classifiers.reading.saved_logs import log_in
from tests.archives import tarred, zipped

LOG = "$ make\ng++ -c kiln.cc\nkiln.cc:4:3: error: ‘uint8_t’ does not name a type\nmake: Stop.\n"
DATA, LINES = LOG.encode(), LOG.splitlines(keepends=True)
BINARY = random.Random(1).randbytes(3000)
FILLER = "cc -O2 -c part.c -o part.o\n" * 1000
LINK = "\x1b]8;;https://docs.example/a;b{0}type\x1b]8;;{0}"


def log_of(data):
    return log_in(files_in(io.BytesIO(data)))


def cause_of(text):
    cause = diagnose("", text).cause
    return cause.line, cause.rule, cause.signature, cause.text


def with_password(data):
    at = data.index(b"PK\x01\x02") + 8  # the flags, in the archive's directory
    return data[:at] + b"\x01" + data[at + 1 :]


SAVED = {
    "gzip": gzip.compress(DATA),
    "bzip2": bz2.compress(DATA),
    "xz": lzma.compress(LOG.encode("utf-16")),
    "tar": tarred({"./._make.log": b"\0\5\x16\7 Mac OS X", "./make.log": DATA}),
    "a zipped tarball": zipped({"artifact.tgz": tarred({"out": DATA}, "w:gz")}),
    "zip from a Mac": zipped({"a/": "", "__MACOSX/a/._log.txt": "x\n", "a/log.txt": DATA}),
    "zip with a binary": zipped({"kiln.o": BINARY, "what happened": DATA}),
    "zip of a project": zipped({"CMakeLists.txt": "x\n", "kiln.cc": "y\n", "make.out": DATA}),
    "marked UTF-8": LOG.encode("utf-8-sig"),
    "PowerShell": LOG.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": LOG.encode("utf-16-le"),
    "big-endian UTF-16": LOG.encode("utf-16-be"),
    "a Western code page": LOG.encode("cp1252"),
    "UTF-8 through a console": DATA.decode("cp437").encode("utf-16"),
    "a stray byte": DATA.replace(b"g++", b"g++ caf\xe9"),
    "another stray byte": DATA.replace(b"g++", b"g++ \x81"),
    "stray NULs": DATA.replace(b"g++", b"\0\0\0\xe9\xff g++") + b"\0" * 500,
    "CR alone": DATA.replace(b"\n", b"\r"),
    "a progress bar": DATA.replace(b"g++", b"10%\r50%\rg++"),
    "a link that a bell ends": LOG.replace("type", LINK.format("\a")).encode(),
    "a link that an escape ends": LOG.replace("type", LINK.format("\x1b\\")).encode(),
    "a link through a pager": LOG.replace("type", LINK.format("^G")).replace("\x1b", "^[").encode(),
    "a JSON string": json.dumps(LOG.replace("error", "\x1b[38:5:9merror\x1b[m")).encode(),
    "the same without quotes": json.dumps(LOG)[1:-1].encode(),
    "a JSON array": json.dumps(LOG.splitlines(), indent=1).encode(),
    "a JSON object": json.dumps({"status": "failed", "job": {"trace": LOG}}).encode(),
    "Docker's JSON": "\n".join(
        json.dumps({"log": it, "stream": "stderr"}) for it in LINES
    ).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_log_gets_the_diagnosis_of_the_clean_one(form):
    assert cause_of(log_of(SAVED[form])) == cause_of(LOG)
    assert cause_of(LOG)[:2] == (3, "cc.missing-cstdint")


def test_a_json_string_in_an_issue_is_read_as_its_lines():
    pasted = f"It says:\n```\n{json.dumps(LOG.replace('error', chr(27) + '[31merror'))}\n```"
    assert cause_of(pasted) == cause_of(LOG)


@pytest.mark.parametrize("text", ['[1/2] cc a.c\n{"log": "x"}', '{"code": 1}', r"C:\new\net\src"])
def test_what_only_looks_like_json_stays_as_it_is(text):
    assert log_of(text.encode()) == text


@pytest.mark.parametrize(
    ("encoding", "line"),
    [
        (
            "gbk",
            "kiln.c(3): fatal error C1083: 无法打开包括文件: “png.h”: No such file or directory",
        ),
        ("cp932", "kiln.c:4:10: 致命的エラー: png.h: そのようなファイルやディレクトリはありません"),
        ("cp949", "kiln.c(3): error C1083: 포함 파일을 열 수 없습니다. 'png.h': No such file"),
        ("big5", "kiln.c:4:10: 嚴重錯誤：png.h：沒有此一檔案或目錄"),
        ("cp866", "kiln.c:4:10: фатальная ошибка: png.h: Нет такого файла или каталога"),
        ("cp1251", "kiln.c:4:10: фатальная ошибка: png.h: Нет такого файла или каталога"),
    ],
)
def test_one_translated_line_at_the_end_of_a_long_log_gives_the_encoding(encoding, line):
    assert decode((FILLER + line).encode(encoding)).endswith(line)


@pytest.mark.parametrize("page", ["cp1250", "cp437", "cp866", "utf-8"])
def test_a_diagnosis_hangs_on_no_accent(page):
    line = "kiln.c:(.text+0x1a): référence indéfinie vers `glaze'"
    for misread in (line.encode("cp1252").decode(page, "replace"), line.encode().decode(page)):
        assert "undefined reference to `glaze'" in read("", misread).lines[0].text


PIECES = [
    "\x1b[31m",
    "\x1b(B",
    "\x1b$B",
    "+AGE-",
    "~{",
    "\b",
    "\0",
    "\n",
    "<meta charset=gbk>",
    FILLER,
]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(st.characters(categories="LPSZ"), max_size=9)))
def test_utf_8_always_comes_out_as_it_is(pieces):
    text = "$ make\n" + "".join(pieces)
    assert decode(text.encode()) == text.replace("\0", "")


def test_of_a_runs_logs_the_failed_jobs_are_read_once():
    failed = f"{LOG}##[error]Process completed with exit code 2.\n"
    run = {f"{n}_test ({n}).txt": "error: a test expects this one\n" for n in range(30)}
    assert log_of(zipped(run | {"30_build.txt": failed, "build/4_Run make.txt": failed})) == failed
    assert log_of(zipped({"a.log": "one", "b.log": "two"})) == "one\ntwo"


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (lambda: BINARY, "a binary file"),
        (lambda: zipped({"kiln.o": BINARY}), "a binary file"),
        (lambda: gzip.compress(DATA)[:-12], "damaged"),
        (lambda: lzma.compress(DATA)[:-30], "damaged"),
        (lambda: zipped({"a.log": DATA})[:-30], "damaged"),
        (lambda: tarred({"a.log": DATA * 50})[:1000], "damaged"),
        (lambda: with_password(zipped({"a.log": DATA})), "encrypted"),
        (lambda: zipped({"a.log": DATA}, zipfile.ZIP_BZIP2), "usual method"),
        (lambda: zipped({f"{n}.log": "" for n in range(1001)}), "over 1,000 files"),
        (lambda: zipped({"a": zipped({"b": zipped({"c": SAVED["a zipped tarball"]})})}), "inside"),
        (lambda: gzip.compress(b"x" * 2**20) * 5000, "25 MB"),
        (lambda: zipped(dict.fromkeys("ab", b"x" * (MAX_BYTES // 2 + 1))), "25 MB"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_reason(made, reason):
    with pytest.raises(UnreadableFile, match=reason):
        log_of(made())
