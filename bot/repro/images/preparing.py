"""Gets the image for a recipe: pulled or built, and with its packages, before any source enters."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from docker.errors import ImageNotFound
from docker.models.images import Image

from bot.deadline import Deadline
from bot.errors import Obstacle, quoted
from bot.records.package_managers import is_file, manager_of
from bot.records.repro import Recipe
from bot.repro.containers.engine import STDOUT, engine_errors
from bot.repro.containers.sandbox import MB, Sandbox
from bot.repro.images.dockerfile import Dockerfile
from bot.repro.images.layers import Contents, Layers, PartFailed
from bot.repro.images.pulling import get_image
from bot.repro.images.stages import Stages
from bot.repro.images.workshop import StepFailed, Workshop
from bot.repro.machines import file_index, sources
from bot.repro.machines.choosing import stand_ins, version_differences, with_next_version
from bot.repro.machines.filling import (
    MICROMAMBA_IMAGE,
    common_packages,
    filled,
    release_of,
    toolchain,
)

# What buildmedic builds is tagged with its week, so that packages never get much older than that.
_REPOSITORY = "buildmedic-derived"
_WEEK = 7 * 24 * 3600

_NOT_INSTALLED = "The recipe's packages and tools could not be installed"
_MOST_SYSTEMS = 3  # whose packages are tried

Log = Callable[[str], None]


@dataclass(frozen=True)
class Prepared:
    recipe: Recipe  # as it runs: filled, and with the system and versions that could be had
    image: Image
    digest: str  # of the image that the recipe names
    differences: tuple[str, ...]
    base: Image  # before the project's packages


@dataclass(frozen=True)
class Images:
    """For one run."""

    sandbox: Sandbox
    network: bool  # whether the repository's own files may be where the network is
    _named: dict[str, Image] = field(default_factory=dict)
    _layers: dict[str, dict[Contents, Image]] = field(default_factory=dict)
    _bases: dict[tuple[str, str], Image] = field(default_factory=dict)  # by system and name
    _stand_ins: dict[str, str] = field(default_factory=dict)  # systems, for those out of reach
    _lacking: set[tuple[str, str]] = field(default_factory=set)  # tools, with a version

    def named(self, name: str, deadline: Deadline) -> Image:
        if name not in self._named:
            client, settings = self.sandbox.engine.client, self.sandbox.settings
            self._named[name] = get_image(client, settings, name, deadline)
        return self._named[name]

    def from_dockerfile(
        self, text: str, key: str, pack_context: Callable[[], Path], deadline: Deadline, log: Log
    ) -> Image:
        """`key` changes whenever anything in the context does."""
        dockerfile = Dockerfile.parse(text)
        # Before the cache, which may hold what was made of an image that is no longer allowed.
        bases = {name: self.named(name, deadline) for name in dockerfile.images}
        key += "".join(str(base.id) for base in bases.values())
        tags = [_tag(f"{key} {place}") for place in range(len(dockerfile.stages))]
        failure = "The Dockerfile could not be built"
        workshop = Workshop(self.sandbox, deadline, log, failure, self.network)
        with engine_errors(failure):
            cached = self._cached(tags[-1])
            return cached or Stages(dockerfile, bases, pack_context(), workshop, tags).build()

    def prepared(
        self, recipe: Recipe, deadline: Deadline, log: Log, base: Image | None = None
    ) -> Prepared:
        """`recipe` is not yet filled. `base` is what its Dockerfile made, if it has one."""
        layers = self._layers_for(recipe, _NOT_INSTALLED, deadline, log)
        differences = []
        with engine_errors(_NOT_INSTALLED):
            if base is None and release_of(recipe):
                asked = recipe.system
                recipe, base = self._in_reach(recipe, layers)
                named = self.named(str(recipe.image), deadline)
                if recipe.system != asked:
                    differences.append(f"`{asked}` is out of reach, so it uses `{recipe.system}`.")
            else:
                named = base = base or self.named(str(filled(recipe).image), deadline)
                self.sandbox.check_limits(base)
            ready, image = self._equipped(recipe, base, layers)
        differences += version_differences(recipe.versions, ready.versions)
        return Prepared(ready, image, digest_of(named), tuple(differences), base)

    def providers(
        self, prepared: Prepared, file: str, deadline: Deadline, log: Log
    ) -> tuple[str, ...]:
        """The packages that hold a file whose path ends so, the likeliest first."""
        if not is_file(file):
            return ()
        manager = manager_of(prepared.recipe.system)
        index, failure = file_index.index_of(manager), "The index of files could not be read"
        answer = bytearray()
        with engine_errors(failure):
            layers = self._layers_for(prepared.recipe, failure, deadline, log)
            image = layers.after(prepared.base, [index.fetch])
            # It ends when its stdin closes, as all our containers do.
            watched = f"exec 3<&0; {{ read -r _; kill -9 -1; }} <&3 >/dev/null & {index.search}"
            options = self.sandbox.confinement(image) | {
                "runtime": self.sandbox.settings.build_runtime
            }
            command = ["sh", "-c", watched, "sh", file]
            with (
                self.sandbox.engine.start(str(image.id), command, **options) as search,
                deadline.interrupting(search.hang_up),
            ):
                for stream, data in search.output():
                    answer += data * (stream == STDOUT)
                    if len(answer) > 8 * MB:
                        break
        found = file_index.ranked(file, answer.decode(errors="replace"), manager)
        log(f"# {quoted(file)} is in: {', '.join(found) or 'no package'}\n")
        return found

    def _in_reach(self, recipe: Recipe, layers: Layers) -> tuple[Recipe, Image]:
        """The recipe on its own system, or else on the nearest Debian that works."""
        asked = str(recipe.system)
        candidates = [recipe, *stand_ins(recipe, self.sandbox.settings.image_prefix)]
        if asked in self._stand_ins:
            candidates = [each for each in candidates if each.system == self._stand_ins[asked]]
        missing: list[Obstacle] = []
        without_packages: list[Obstacle] = []
        for candidate in candidates:
            try:
                image = self.named(str(candidate.image), layers.workshop.deadline)
            except Obstacle as obstacle:
                layers.workshop.deadline.check()
                layers.workshop.print(f"# {obstacle}\n".encode())
                missing.append(obstacle)
                continue
            try:
                base = self._with_package_source(candidate, image, layers)
            except StepFailed as failure:
                without_packages.append(failure)
                if len(without_packages) == _MOST_SYSTEMS or not layers.workshop.is_online:
                    break
                continue
            self._stand_ins[asked] = str(candidate.system)
            return candidate, base
        raise (without_packages or missing)[0]

    def _with_package_source(self, recipe: Recipe, image: Image, layers: Layers) -> Image:
        """The image, set to use a server that has its packages."""
        key, release = (str(recipe.system), str(recipe.image)), release_of(recipe)
        assert release
        if key in self._bases:
            return self._bases[key]

        def working(base: Image) -> Image:
            layers.grown(base, release.manager, [("", Contents(common_packages(recipe)))])
            return self._bases.setdefault(key, base)

        if edit := sources.from_mirror(release, self.sandbox.settings.package_mirrors):
            return working(layers.after(image, [edit], "Using the operator's mirror"))
        try:
            return working(image)
        except StepFailed:
            with suppress(StepFailed):
                return working(layers.after(image, [sources.FROM_ITS_ARCHIVE]))
            raise

    def _equipped(self, recipe: Recipe, base: Image, layers: Layers) -> tuple[Recipe, Image]:
        """A tool that can't be had at its version is tried at the next nearest."""
        manager, asked = manager_of(recipe.system), recipe
        while True:
            ready = filled(recipe)
            if lacking := sorted(self._lacking & ready.versions.items()):
                recipe = with_next_version(recipe, asked, lacking[0][0], self._lacking)
                continue
            try:
                image = layers.grown(base, manager, _parts(recipe, ready))
            except PartFailed as failure:
                if failure.part not in ready.versions:
                    raise
                self._lacking.add((failure.part, ready.versions[failure.part]))
            else:
                return ready, layers.after(image, map(manager.removing, ready.without))

    def _layers_for(self, recipe: Recipe, failure: str, deadline: Deadline, log: Log) -> Layers:
        network = self.network or not recipe.dockerfile  # a named image holds no private file
        micromamba = self.sandbox.settings.image_prefix + MICROMAMBA_IMAGE
        return Layers(
            Workshop(self.sandbox, deadline, log, failure, network),
            _tag,
            self._cached,
            lambda: self.named(micromamba, deadline),
            self._layers,
        )

    def _cached(self, tag: str) -> Image | None:
        with suppress(ImageNotFound):
            return self.sandbox.engine.client.images.get(tag)
        return None


def _parts(recipe: Recipe, ready: Recipe) -> Iterator[tuple[str, Contents]]:
    """What most recipes share comes first. A part that gives a tool its version is named so."""
    release, provisions = release_of(recipe), toolchain(recipe)
    own = release.own if release else {}
    pinned = {name for name, version in ready.versions.items() if version != own.get(name)}

    def of_tools(*names: str) -> Contents:
        wanted = (package for name in names for package in provisions[name].packages)
        return Contents(tuple(package for package in wanted if package in ready.packages))

    yield "", Contents(tuple(name for name in common_packages(recipe) if name in ready.packages))
    yield "", of_tools(*(name for name in provisions if name not in pinned))
    yield from ((name, of_tools(name)) for name in provisions if name in pinned)
    done = 0
    for name, provision in provisions.items():
        yield name * (name in pinned), Contents(commands=provision.install)
        done += len(provision.install)
    yield "", Contents(ready.packages, ready.extras)
    yield "", Contents(commands=ready.install[done:])


def digest_of(image: Image) -> str:
    """The registry's digest, by which anybody can pull it; for a local image, its id."""
    digests = image.attrs.get("RepoDigests") or [image.id]
    return str(digests[0]).rpartition("@")[2]


def _tag(key: str) -> str:
    return f"{_REPOSITORY}:{int(time.time() // _WEEK)}-{sha256(key.encode()).hexdigest()[:32]}"
