"""Finds the commands in a sentence, and tells them from other text that is set as code."""

from collections.abc import Iterator, Sequence

import re2

SPAN = re2.compile(r"`([^`]+)`")
TOOLS = frozenset(
    """apt apt-cache apt-get apk autoconf automake autoreconf bash bazel brew bun bundle cargo cc cd
    choco clang clang++ cmake conan conda configure ctest dkms dnf docker dpkg emerge flutter g++
    gcc gem git gmake go gradle gradlew hipcc hipconfig java javac ld ld.lld ldconfig ldd make meson
    mingw32-make mkdir msbuild mvn ninja nmake node npm npx nvcc nvidia-smi pacman pip pip3 pipx pkg
    pkg-config pnpm pod poetry port python python3 qmake rocminfo rpm rustc rustup scoop sh swift
    tsc uname uv uvx vcpkg winget xcode-select xcodebuild yarn yum zypper""".split()  # noqa: SIM905
)
# Code, in any language of builds, that starts a program or uses the network.
REACHES_OUT = re2.compile(
    r"\b(?:system|_?popen|exec(?:[lv]p?e?|Sync|File\w*)?|(?:posix_)?spawn\w*|eval|fetch|socket|"
    r"dlopen|ShellExecute\w*|CreateProcess\w*|run_command|__import__|getaddrinfo) ?\(|"
    r"(?i:\b(?:execute_process|exec_program|add_custom_(?:command|target)|"
    r"file ?\( ?(?:down|up)load|"
    r"FetchContent\w*|ExternalProject\w*|CPMAddPackage|http_(?:archive|file)|git_repository)\b)|"
    r"\b(?:subprocess|child_process|ProcessBuilder|Command::new|exec\.Command|urllib|urlopen|"
    r"requests\.(?:get|post)|curl_easy_\w+|(?:pre|post)install|m4_e?syscmd\w*|COMMAND)\b|"
    r"\$[({]shell |\b(?:curl|wget|scp|ssh|rsync|nc) +(?:[-\"'$]|\S+[./@]\w)|\b(?:ba)?sh -c\b|"
    r"\b(?:npx|uvx|git (?:clone|fetch|pull)|(?:pip3?|npm|yarn|cargo|gem|go|apt(?:-get)?) "
    r"(?:install|add|get|i)) "
)
_SEPARATOR = re2.compile(r"&&|\|\|?|;")
_PREFIX = re2.compile(r"^(?:\$ |sudo (?:-\w+ )*|env |export |[A-Z_]+=(?:\"[^\"]*\"|\S*) )+")
_PROGRAM = re2.compile(r"[a-z./~].*|[A-Z][a-z]+-[A-Z]\w+|.*\.(?:exe|bat|cmd|ps1)")
# All of it is one call with plain arguments, or a condition of CMake's on its variables.
_SOURCE_CODE = re2.compile(
    r"\w+\([\w\s\"${}.,:=*&<>+-]*\)|(?:(?:NOT|AND|OR|DEFINED) )+[A-Z]\w*(?: [A-Z\d][\w.]*)*"
)


def commands_in(sentence: str) -> Iterator[list[str]]:
    """The words of each simple command in its code spans, without `sudo` and variables."""
    for span in SPAN.findall(sentence):
        for command in _SEPARATOR.split(span):
            if words := _PREFIX.sub("", " ".join(command.split())).split():
                yield words


def is_command(words: Sequence[str], errors: str, log: str) -> bool:
    """Whether a reader could run it, as against a name, inert source code or a quoted message.

    Anybody can write a log, so only its errors vouch for what reads like a program's name.
    """
    text = " ".join(words)
    if text.startswith("./") or REACHES_OUT.search(text):
        return True
    if len(words) == 1 or _SOURCE_CODE.fullmatch(text):
        return False
    messages = errors if _PROGRAM.fullmatch(words[0]) else f"{errors} {log}"
    return words[0] in TOOLS or text not in " ".join(messages.split())


def has_word(text: str, word: str) -> bool:
    edge = r"[^\w-]"
    return bool(re2.search(rf"(?i)(?:^|{edge}){re2.escape(word)}(?:$|{edge})", text))
