"""Adds packages and tools to an image in cached layers, each on the fullest one that fits."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from docker.models.images import Image

from bot.records.package_managers import Manager
from bot.repro.images.workshop import Layer, StepFailed, Workshop

_MICROMAMBA = "/usr/local/bin/micromamba"


@dataclass(frozen=True)
class Contents:
    """What has been added to an image. Packages may come in any order, and commands may not."""

    packages: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()

    def __add__(self, other: Self) -> Self:
        return replace(
            self,
            packages=tuple(dict.fromkeys(self.packages + other.packages)),
            extras=tuple(dict.fromkeys(self.extras + other.extras)),
            commands=self.commands + other.commands,
        )

    def __len__(self) -> int:
        return len(self.packages) + len(self.extras) + len(self.commands)

    def holds(self, other: Self) -> bool:
        return (
            {*self.packages} >= {*other.packages}
            and {*self.extras} >= {*other.extras}
            and self.commands[: len(other.commands)] == other.commands
        )

    def steps_after(self, earlier: Self, manager: Manager) -> Iterator[str]:
        if packages := [name for name in self.packages if name not in earlier.packages]:
            yield manager.installing(packages)
        if extras := [name for name in self.extras if name not in earlier.extras]:
            yield manager.trying(extras)
        yield from self.commands[len(earlier.commands) :]


class PartFailed(StepFailed):
    def __init__(self, part: str, failure: StepFailed) -> None:
        super().__init__(*failure.args)
        self.part = part


@dataclass(frozen=True)
class Layers:
    workshop: Workshop
    tag: Callable[[str], str]
    cached: Callable[[str], Image | None]
    micromamba_image: Callable[[], Image]
    known: dict[str, dict[Contents, Image]]  # of the whole run, by the id of their base

    def grown(self, base: Image, manager: Manager, parts: Iterable[tuple[str, Contents]]) -> Image:
        """Each named part becomes a layer, unless an image of this run already has it."""
        parts = list(parts)
        known = self.known.setdefault(str(base.id), {Contents(): base})
        whole = sum((part for _, part in parts), Contents())
        has = max(filter(whole.holds, known), key=len)
        image, so_far = known[has], Contents()
        for name, part in parts:
            so_far += part
            if has.holds(so_far):
                continue
            commands = max(has.commands, so_far.commands, key=len)
            wanted = replace(has + so_far, commands=commands)
            key = (base.id, sorted(wanted.packages), sorted(wanted.extras), commands)
            try:
                image = self._layer(image, list(wanted.steps_after(has, manager)), repr(key))
            except StepFailed as failure:
                raise PartFailed(name, failure) from None
            has, known[wanted] = wanted, image
        return image

    def after(self, image: Image, steps: Iterable[str], title: str | None = None) -> Image:
        """With a `title`, the log shows that in place of the steps."""
        steps = list(steps)
        return self._layer(image, steps, repr((image.id, steps)), title) if steps else image

    def _layer(self, image: Image, steps: list[str], key: str, title: str | None = None) -> Image:
        if cached := self.cached(tag := self.tag(key)):
            return cached
        with self.workshop.layer_on(image) as layer:
            for step in steps:
                if step.startswith("micromamba "):
                    self._add_micromamba(layer)
                env = {"DEBIAN_FRONTEND": "noninteractive"}
                layer.run(title or step, ["sh", "-c", step], env=env)
            return layer.commit(tag, {})

    def _add_micromamba(self, layer: Layer) -> None:
        def copy(file: Path, unpack: str) -> None:
            write = f"head -c {file.stat().st_size} | {unpack} >{_MICROMAMBA}"
            step = f"{write} && chmod +x {_MICROMAMBA} && micromamba --version"
            layer.run("Copying micromamba", ["sh", "-c", step], stdin=file)

        if layer.container.exec_run(["test", "-x", _MICROMAMBA]).exit_code == 0:
            return None
        if program := shutil.which("micromamba"):
            with suppress(StepFailed):  # it may be for another system
                return copy(Path(program), "cat")
        with tempfile.TemporaryDirectory() as folder:
            archive = Path(folder, "micromamba.tar")
            self.workshop.export(self.micromamba_image(), "/bin/micromamba", archive)
            return copy(archive, "tar -xOf -")
