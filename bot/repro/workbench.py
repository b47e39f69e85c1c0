"""One build from end to end: the image, a fresh copy of the source, the sandbox, the verdict."""

import tarfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from docker.models.images import Image

from bot.deadline import Deadline
from bot.errors import Obstacle, quoted
from bot.records.repro import Attempt, Plan, Recipe
from bot.repro.checkout import Checkout
from bot.repro.dockerfile import MAX_BYTES
from bot.repro.images import Images, digest_of
from bot.repro.releases.installers import LISTING_MARK, with_releases
from bot.repro.runlog import RunLog
from bot.repro.sandbox import Sandbox
from bot.repro.source import Source
from bot.repro.toolchains import filled
from bot.repro.verdict import judge
from classifiers.rules.schema import Rule


@dataclass
class Workbench:
    plan: Plan
    source: Source
    sandbox: Sandbox
    images: Images
    folder: Path
    log: RunLog
    progress: Callable[[str], None]
    rules: Sequence[Rule] = ()
    differences: list[str] = field(default_factory=list)
    listing: str = ""  # what the last build installed, if its recipe had it listed

    @property
    def has_time(self) -> bool:
        return self.sandbox.engine.deadline.seconds_left > 0

    def attempt(self, title: str, recipe: Recipe, commit: str | None, ref: str | None) -> Attempt:
        """Build `commit`, or with None in an empty folder. `ref` is its name for people."""
        self.progress(title)
        recipe = filled(recipe)
        facts = {"recipe": recipe, "commit": commit and self.source.shown(commit), "ref": ref}
        output: list[str] = []
        self.listing = ""
        try:
            recipe = with_releases(recipe)
            base, image = self._images(recipe, output.append)
            facts["image_digest"] = digest_of(base)
            attempt = self._build(image, recipe, commit, output.append)
        except Obstacle as obstacle:
            attempt = Attempt(verdict="inconclusive", reason=str(obstacle))
        output.append(f"\n[{attempt.verdict}] {attempt.reason or ''}".rstrip())
        self.log.add(f"{title} ({facts['commit']})" if facts["commit"] else title, "".join(output))
        return attempt.model_copy(update=facts)

    def _images(self, recipe: Recipe, log: Callable[[str], None]) -> tuple[Image, Image]:
        deadline = self._deadline("Preparing the image")
        if recipe.dockerfile:
            base = self._from_dockerfile(PurePosixPath(recipe.dockerfile), deadline, log)
        else:
            base = self.images.named(str(recipe.image), deadline)
        self.sandbox.check_limits(base)
        return base, self.images.with_packages(base, recipe, deadline, log)

    def _from_dockerfile(
        self, path: PurePosixPath, deadline: Deadline, log: Callable[[str], None]
    ) -> Image:
        """Always the default branch's: it runs as root, and a pull request is a stranger's."""
        if not self.sandbox.settings.dockerfiles:
            raise Obstacle("The operator has turned Dockerfiles off. Name an `image` instead.")
        git, head, folder = self.source.git, self.source.head, str(path.parent)
        size = git("cat-file", "-s", f"{head}:{path}", ok=(0, 128))
        if not size or int(size) > MAX_BYTES:
            raise Obstacle(f"`{path}` is missing, or over {MAX_BYTES // 1000} kB.")
        text = self.source.read(str(path)).decode(errors="replace")
        tree = git("rev-parse", f"{head}:{folder.removesuffix('.')}")
        return self.images.from_dockerfile(
            text, f"{tree} {path.name}", lambda: self._pack(head, folder=folder), deadline, log
        )

    def _build(
        self, image: Image, recipe: Recipe, commit: str | None, log: Callable[[str], None]
    ) -> Attempt:
        archive = self._pack(commit, submodules=recipe.submodules)
        execution = self.sandbox.run(
            image, recipe, archive, self._deadline("The build"), network=self.plan.network
        )
        printed, _, self.listing = execution.log.partition(LISTING_MARK)
        execution = replace(execution, log=printed)
        log("".join(f"$ {line}\n" for line in (*recipe.setup, recipe.command)) + execution.log)
        return judge(execution, self.plan.model_copy(update={"recipe": recipe}), self.rules)

    def _pack(self, commit: str | None, *, submodules: bool = False, folder: str = ".") -> Path:
        archive = self.folder / "source.tar"
        if commit is None:
            tarfile.open(archive, "w").close()
            return archive
        settings = self.sandbox.settings
        checkout = Checkout(self.source, settings.build_disk_mb, settings.submodule_hosts)
        checkout.pack(commit, archive, submodules=submodules, folder=folder)
        self.differences += [
            f"The submodule {quoted(path)} is left out: its host is not allowed, or didn't answer."
            for path in checkout.left_out[:5]
        ]
        return archive

    def _deadline(self, step: str) -> Deadline:
        limit = self.sandbox.settings.build_minutes
        return self.sandbox.engine.deadline.for_step(step, min(limit, self.plan.minutes or limit))
