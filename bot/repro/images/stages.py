"""Carries out a Dockerfile in the workshop.

The engine's own builder can't be held to a build's limits or runtime. It would also fetch an ADD's
URL past the proxy, and use any image that it holds.
"""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import Self

from docker.models.images import Image

from bot.repro.containers.sandbox import script, variables_of
from bot.repro.images.dockerfile import Dockerfile, Instruction, Stage, assignments, expanded, words
from bot.repro.images.workshop import COPIED, ROOT, Layer, Workshop


@dataclass(frozen=True)
class _State:
    """What instructions pass on to later ones, besides files."""

    image: Image
    env: Mapping[str, str]
    user: str
    folder: str
    shell: list[str]
    arguments: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, image: Image) -> Self:
        config = image.attrs["Config"] or {}
        user, folder = config.get("User") or ROOT, config.get("WorkingDir") or "/"
        return cls(
            image, variables_of(image), user, folder, config.get("Shell") or ["/bin/sh", "-c"]
        )

    @property
    def variables(self) -> dict[str, str]:
        return {**self.arguments, **self.env}


@dataclass
class Stages:
    dockerfile: Dockerfile
    images: Mapping[str, Image]  # all that it names
    context: Path  # a tar file
    workshop: Workshop
    tags: Sequence[str]  # one for each stage
    _done: list[_State] = field(default_factory=list)

    def build(self) -> Image:
        for stage in self.dockerfile.stages:
            self._done.append(self._build(stage))
        return self._done[-1].image

    def _state_of(self, base: str | int) -> _State:
        return self._done[base] if isinstance(base, int) else _State.of(self.images[base])

    def _build(self, stage: Stage) -> _State:
        state = start = replace(self._state_of(stage.base), arguments={})
        if not stage.instructions:  # it may have no shell, and be there only to be copied from
            return state
        with self.workshop.layer_on(start.image) as layer:
            for instruction in stage.instructions:
                state = self._follow(instruction, state, layer)
            changed = dict(state.env.items() - start.env.items())
            return replace(state, image=layer.commit(self.tags[len(self._done)], changed))

    def _follow(self, instruction: Instruction, state: _State, layer: Layer) -> _State:
        text, variables, title = instruction.text, state.variables, str(instruction)
        match instruction.verb:
            case "ARG":
                outer = self.dockerfile.arguments
                named = {name: outer[name] for name in text.split() if name in outer}
                given = assignments(instruction, variables)
                return replace(state, arguments={**state.arguments, **named, **given})
            case "ENV":
                return replace(state, env={**state.env, **assignments(instruction, variables)})
            case "USER":
                return replace(state, user=expanded(text, variables))
            case "SHELL" if instruction.listed:
                return replace(state, shell=instruction.listed)
            case "WORKDIR":
                folder = posixpath.join(state.folder, expanded(text, variables))
                layer.run(title, ["mkdir", "-p", folder])
                return replace(state, folder=folder)
            case "RUN":
                command = instruction.listed or [*state.shell, text]
                layer.run(title, command, env=variables, user=state.user, folder=state.folder)
            case "COPY" | "ADD":
                self._copy(instruction, state, layer)
            case _:
                raise instruction.refusal()
        return state

    def _copy(self, instruction: Instruction, state: _State, layer: Layer) -> None:
        variables, flags = state.variables, instruction.flags
        listed = [expanded(path, variables) for path in instruction.listed or ()]
        paths = listed or words(instruction.text, variables)
        if len(paths) < 2:
            raise instruction.refusal()
        target = posixpath.join(state.folder, paths[-1] + "/" * paths[-1].endswith("."))
        owner, mode = (expanded(flags.get(name, ""), variables) for name in ("chown", "chmod"))

        def copy(archive: Path, patterns: list[str]) -> None:
            options = [str(archive.stat().st_size), COPIED, instruction.verb, owner, mode, target]
            layer.run(str(instruction), [*script("copy.sh"), *options, *patterns], stdin=archive)

        if "from" not in flags:
            copy(self.context, paths[:-1])
            return
        source = self._state_of(self.dockerfile.sources[flags["from"]]).image
        for pattern in paths[:-1]:
            # The engine hands out one file or folder, under its last name, and knows no wildcards.
            parts = posixpath.normpath(pattern).strip("/").split("/")
            plain = list(takewhile(lambda part: set(part).isdisjoint("*?["), parts))
            archive = self.context.with_name("copied.tar")
            self.workshop.export(source, "/" + "/".join(plain), archive)
            copy(archive, ["/".join(plain[-1:] + parts[len(plain) :])])
