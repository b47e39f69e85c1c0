"""One build from end to end: the image, a fresh copy of the source, the sandbox, the verdict."""

import tarfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

from docker.models.images import Image

from bot.deadline import Deadline
from bot.errors import Obstacle, quoted
from bot.git.reader import Reader
from bot.git.tree import Tree
from bot.records.repro import Attempt, Plan, Recipe
from bot.repro.containers.sandbox import Execution, Sandbox
from bot.repro.detours import MAX_ROUNDS, Detours, Stop
from bot.repro.images.dockerfile import MAX_BYTES
from bot.repro.images.preparing import Images, Log, Prepared
from bot.repro.machines import filled
from bot.repro.mending import FIX_IT_VARIABLES, without_fix_its
from bot.repro.releases.installers import LISTING_MARK, with_releases
from bot.repro.runlog import RunLog
from bot.repro.sources.checkout import Checkout
from bot.repro.sources.source import Source
from bot.repro.verdict import judge
from bot.repro.wants import Wanted, wanted_by
from classifiers.rules.schema import Rule

_GIT_SECONDS = 60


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
    detours: Detours = field(default_factory=Detours)
    output: str = ""  # what the last build printed
    listing: str = ""  # and what it installed, if its recipe had that listed
    left_out: list[str] = field(default_factory=list)  # its submodules that couldn't be fetched
    first_passed: bool = False  # whether what failed for the reporter built in it
    guess: int | None = None  # which of the plan's guesses has taken its recipe's place
    _last: Prepared | None = None

    @property
    def has_time(self) -> bool:
        return self.sandbox.engine.deadline.seconds_left > 0

    def adopt(self, guess: int) -> None:
        recipe = self.plan.guesses[guess].recipe
        self.guess, self.plan = guess, self.plan.model_copy(update={"recipe": recipe})

    def files_at(self, commit: str) -> Tree:
        return Tree(Reader(self.source.git.folder, _GIT_SECONDS, _GIT_SECONDS), commit, commit)

    def wanted(self, commit: str | None) -> Wanted:
        """What the last build stopped for want of."""
        files = self.files_at(commit) if commit else None
        with suppress(Obstacle):
            return wanted_by(without_fix_its(self.output), self.plan, self.rules, files)
        return Wanted()

    def providers(self, file: str) -> tuple[str, ...]:
        """The packages of the last build's distribution that hold a file, the likeliest first."""
        output: list[str] = []
        try:
            deadline = self._deadline("Looking up a package")
            last = self._last
            return self.images.providers(last, file, deadline, output.append) if last else ()
        except Obstacle as obstacle:
            output.append(str(obstacle))
            self.differences.append(f"The package that has {quoted(file)} could not be looked up.")
            return ()
        finally:
            self.log.add(f"Looking up {file}", "".join(output))

    def attempt(self, title: str, recipe: Recipe, commit: str | None, ref: str | None) -> Attempt:
        """Build `commit`, or with None in an empty folder. `ref` is its name for people.

        A build that stops for want of something else than what was reported gets it, and goes on.
        """
        self.progress(title)
        shown = commit and self.source.shown(commit)
        for rounds_left in reversed(range(MAX_ROUNDS)):
            output: list[str] = []
            attempt, goes_on = self._round(
                recipe, commit, output.append, may_go_on=bool(rounds_left)
            )
            output.append(f"\n[{attempt.verdict}] {attempt.reason or ''}".rstrip())
            self.log.add(f"{title} ({shown})" if shown else title, "".join(output))
            if not goes_on:
                break
        return attempt.model_copy(update={"commit": shown, "ref": ref})

    def _round(
        self, recipe: Recipe, commit: str | None, log: Log, *, may_go_on: bool
    ) -> tuple[Attempt, bool]:
        """The attempt, and whether another would get further."""
        self.output, self.listing, self.first_passed = "", "", False
        facts: dict[str, Any] = {"recipe": filled(self.detours.applied(recipe))}
        try:
            prepared = self._prepared(self.detours.applied(recipe), log)
            if self.detours.foresee(recipe, prepared.recipe, self.plan):
                prepared = self._prepared(self.detours.applied(recipe), log)
            facts = {"recipe": prepared.recipe, "image_digest": prepared.digest}
            execution = self._build(prepared, commit, log)
            plan = self.plan.model_copy(update={"recipe": prepared.recipe})
            attempt = judge(execution, plan, self.rules).model_copy(update=facts)
        except Obstacle as obstacle:
            return Attempt(verdict="inconclusive", reason=str(obstacle), **facts), False
        error = "\n".join(attempt.cause)
        lacked = (p for p in self.left_out if p in error or "submodule" in error.lower())
        if path := next(lacked, None):  # then the failure is of our own making
            reason = f"The submodule {quoted(path)} could not be fetched."
            return attempt.model_copy(update={"verdict": "inconclusive", "reason": reason}), False
        if not may_go_on or execution.stopped or attempt.verdict in ("builds", "reproduced"):
            return attempt, False
        stop = Stop(prepared.recipe, error, execution.log, execution.ended_early)
        return attempt, self.detours.find(stop, self.plan, self.wanted(commit), self.providers)

    def _prepared(self, recipe: Recipe, log: Log) -> Prepared:
        deadline = self._deadline("Preparing the image")
        path = recipe.dockerfile
        base = self._from_dockerfile(PurePosixPath(path), deadline, log) if path else None
        prepared = self._last = self.images.prepared(recipe, deadline, log, base)
        self.differences += prepared.differences
        return prepared

    def _from_dockerfile(self, path: PurePosixPath, deadline: Deadline, log: Log) -> Image:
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

    def _build(self, prepared: Prepared, commit: str | None, log: Log) -> Execution:
        recipe = with_releases(prepared.recipe)
        recipe = recipe.model_copy(update={"env": FIX_IT_VARIABLES | recipe.env})
        log(recipe.patch and f"$ git apply <<'PATCH'\n{recipe.patch}PATCH\n")
        archive = self._pack(
            commit, submodules=recipe.submodules, patch=recipe.patch, is_archive=recipe.is_archive
        )
        is_foreign = recipe.patch and not recipe.is_patch_ours
        is_trusted = commit is not None and not is_foreign and self.source.is_own(commit)
        deadline = self._deadline("The build")
        execution = self.sandbox.run(
            prepared.image,
            recipe,
            archive,
            deadline,
            network=self.plan.network,
            is_trusted=is_trusted,
        )
        self.output, _, self.listing = execution.log.partition(LISTING_MARK)
        self.first_passed = execution.first_passed
        execution = replace(execution, log=without_fix_its(self.output))
        log("".join(f"$ {line}\n" for line in (*recipe.setup, recipe.command)) + execution.log)
        return execution

    def _pack(self, commit: str | None, *, submodules: bool = False, **options: Any) -> Path:
        archive = self.folder / "source.tar"
        if commit is None:
            tarfile.open(archive, "w").close()
            return archive
        settings = self.sandbox.settings
        hosts = settings.submodule_hosts
        checkout = Checkout(self.source, settings.build_disk_mb, hosts, settings.is_local)
        checkout.pack(commit, archive, submodules=submodules, **options)
        self.differences += checkout.differences
        self.left_out = checkout.left_out
        return archive

    def _deadline(self, step: str) -> Deadline:
        limit = self.sandbox.settings.build_minutes
        return self.sandbox.engine.deadline.for_step(step, min(limit, self.plan.minutes or limit))
