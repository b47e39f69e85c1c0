"""Reads a Dockerfile. `stages.py` carries it out."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

import re2

from bot.errors import Obstacle, quoted

# The flags that each may have. BuildKit's other mounts and its here-documents are refused.
_CARRIED_OUT = {
    "FROM": {"platform"},
    "COPY": {"from", "chown", "chmod", "link"},
    "ADD": {"chown", "chmod", "link"},
    **{verb: set[str]() for verb in ("ARG", "ENV", "RUN", "SHELL", "USER", "WORKDIR")},
}
# A build has its own command, user and limits.
_WITHOUT_EFFECT = {
    *("CMD", "ENTRYPOINT", "EXPOSE", "HEALTHCHECK", "LABEL"),
    *("MAINTAINER", "ONBUILD", "STOPSIGNAL", "VOLUME"),
}
MAX_BYTES = 100_000
_MAX_FILLED_IN = 16_000  # characters of one instruction: a variable can double at each line
_FLAG = re2.compile(r"--([\w-]+)=?(\S*)\s*")
# A cache only saves time, so the step runs without it.
_CACHE_MOUNTS = re2.compile(r"(?:--mount=(?:\S*,)?type=cache(?:,\S*)?\s+)*")
_PIECE = re2.compile(r"\\.|\$\{(?:\$\{\w+\}|[^{}])*\}|\$\{|\$\w+|.")
_VARIABLE = re2.compile(r"\$\{?(\w+)(?:(:?[-+])(.*))?\}|\$(\w+)")


@dataclass(frozen=True)
class Instruction:
    verb: str
    flags: Mapping[str, str]
    text: str

    def __str__(self) -> str:
        return f"{self.verb} {self.text}"

    @property
    def listed(self) -> list[str] | None:
        """Its arguments, if they are written as a JSON list."""
        with suppress(ValueError, RecursionError):
            value = json.loads(self.text)
            if value and isinstance(value, list) and all(isinstance(it, str) for it in value):
                return value
        return None

    def refusal(self) -> Obstacle:
        return Obstacle(f"The Dockerfile's {quoted(str(self), 100)} is not supported.")


@dataclass
class Stage:
    base: str | int  # an image's name, or an earlier stage's place
    instructions: list[Instruction] = field(default_factory=list)


@dataclass
class Dockerfile:
    arguments: dict[str, str] = field(default_factory=dict)  # those before the first stage
    stages: list[Stage] = field(default_factory=list)
    sources: dict[str, str | int] = field(default_factory=dict)  # what each `--from` stands for

    @classmethod
    def parse(cls, text: str) -> Self:
        file, places = cls(), dict[str, int]()
        for instruction in _instructions(text):
            if instruction.verb == "FROM":
                base, *naming = words(instruction.text, file.arguments) or [""]
                if file.stages:
                    places[str(len(file.stages) - 1)] = len(file.stages) - 1
                file.stages.append(Stage(places.get(base.lower(), base)))
                places |= {name.lower(): len(file.stages) - 1 for name in naming[1:]}
            elif file.stages:
                file.stages[-1].instructions.append(instruction)
                if source := instruction.flags.get("from"):
                    name = expanded(source, file.arguments)
                    file.sources[source] = places.get(name.lower(), name)
                    if file.sources[source] == len(file.stages) - 1:
                        raise instruction.refusal()
            elif instruction.verb == "ARG":
                file.arguments |= assignments(instruction, file.arguments)
            else:
                raise instruction.refusal()
        if not file.stages:
            raise Obstacle("The Dockerfile has no `FROM`.")
        return file

    @property
    def images(self) -> list[str]:
        used = [*(stage.base for stage in self.stages), *self.sources.values()]
        return [name for name in used if isinstance(name, str)]


def assignments(instruction: Instruction, variables: Mapping[str, str]) -> dict[str, str]:
    """What an ARG or ENV sets. An ARG's name without a value is left out."""
    name, *value = instruction.text.split(maxsplit=1)
    if instruction.verb == "ENV" and "=" not in name:
        return {name: expanded("".join(value), variables)}
    pairs = (word.partition("=") for word in words(instruction.text, variables))
    return {name: value for name, sign, value in pairs if sign}


def expanded(text: str, variables: Mapping[str, str]) -> str:
    return "".join(words(text, variables, split=False))


def words(text: str, variables: Mapping[str, str], *, split: bool = True) -> list[str]:
    """As a shell would read them: without their quotes, and with the variables filled in."""
    found, quote, filled_in = [""], "", 0
    for piece in _PIECE.findall(text):
        if piece == quote or (not quote and piece in ("'", '"')):
            quote = "" if quote else piece
        elif quote == "'" and piece == "\\'":  # no escape in here
            found[-1], quote = f"{found[-1]}\\", ""
        elif quote == "'":
            found[-1] += piece
        elif piece.startswith("\\"):
            found[-1] += piece if quote and piece[1:] not in '"$\\' else piece[1:]
        elif piece.startswith("$") and piece != "$":
            found[-1] += (value := _value(piece, variables))
            filled_in += len(value)
        elif piece.isspace() and split and not quote:
            found.append("")
        else:
            found[-1] += piece
        if filled_in > _MAX_FILLED_IN:
            raise Obstacle("A value in the Dockerfile is too long.")
    return list(filter(None, found))


def _value(reference: str, variables: Mapping[str, str]) -> str:
    if not (match := _VARIABLE.fullmatch(reference)):
        raise Obstacle(f"The Dockerfile's {quoted(reference, 100)} is not supported.")
    braced, operator, other, bare = match.groups()
    value = variables.get(braced or bare)
    if not operator:
        return value or ""
    is_set = bool(value) if operator.startswith(":") else value is not None
    if operator.endswith("+"):
        return expanded(other, variables) if is_set else ""
    return str(value) if is_set else expanded(other, variables)


def _instructions(text: str) -> Iterator[Instruction]:
    lines = (line.rstrip() for line in text.removeprefix("\ufeff").split("\n"))
    kept = "".join(f"{line}\n" for line in lines if line and not line.lstrip().startswith("#"))
    for line in filter(str.strip, kept.replace("\\\n", "").split("\n")):
        verb, *arguments = line.split(maxsplit=1)
        verb, rest, flags = verb.upper(), "".join(arguments), dict[str, str]()
        if verb in _WITHOUT_EFFECT:
            continue
        whole = Instruction(verb, {}, rest)
        if verb == "RUN" and (mounts := _CACHE_MOUNTS.match(rest)):
            rest = rest[mounts.end() :]
        while (flag := _FLAG.match(rest)) and flag[1] in _CARRIED_OUT.get(verb, set()) - {*flags}:
            flags[flag[1]], rest = flag[2], rest[flag.end() :]
        if verb not in _CARRIED_OUT or flag or not rest:
            raise whole.refusal()
        yield Instruction(verb, flags, rest)
