"""Carries out a plan. The command line and the builders both start here."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bot.deadline import Deadline
from bot.errors import Obstacle
from bot.records.repro import Outcome, Plan
from bot.repro.bisect import bisect
from bot.repro.containers.engine import Engine, connect, engine_errors, sweep
from bot.repro.containers.pruning import prune
from bot.repro.containers.sandbox import MB, Sandbox
from bot.repro.images.preparing import Images
from bot.repro.reproduce import reproduce
from bot.repro.runlog import RunLog
from bot.repro.sequel import go_on
from bot.repro.sources.source import Origin, Source
from bot.repro.workbench import Workbench
from bot.settings.builds import BuildSettings
from classifiers.rules.schema import Rule

_ARCHES = {"aarch64": "arm64", "amd64": "x86_64"}


def carry_out(
    plan: Plan,
    origin: Origin,
    settings: BuildSettings,
    run: str,
    *,
    rules: Sequence[Rule] = (),
    service_hosts: tuple[str, ...] = (),
    progress: Callable[[str], None] = lambda _: None,
    cancelled: Callable[[], bool] = lambda: False,
    earlier: Outcome | None = None,
) -> tuple[Outcome, str]:
    """The outcome and the redacted log. Raises `Cancelled`, and `NoEngine` for the operator.

    With the run's `earlier` outcome, it only tries the fix of that one's sequel.
    """
    deadline = Deadline.for_run(settings.run_minutes, cancelled)
    if earlier and earlier.sequel:
        deadline = deadline.with_at_most(earlier.sequel.seconds_left)
    log = RunLog(int(settings.build_log_mb * MB))
    prefix = f"buildmedic-{run}-"
    for left_by_a_crash in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
        shutil.rmtree(left_by_a_crash, ignore_errors=True)
    with closing(connect()) as client, tempfile.TemporaryDirectory(prefix=prefix) as name:
        with engine_errors("The container engine failed"):
            sweep(client, run)
            prune(client, settings)
            arch = client.version()["Arch"]
        folder = Path(name)
        progress("Fetching the source")
        source = Source(origin, folder / "history", deadline)
        sandbox = Sandbox(Engine(client, run, deadline), settings, service_hosts)
        images = Images(sandbox, plan.network)
        bench = Workbench(plan, source, sandbox, images, folder, log, progress, rules)
        try:
            if plan.recipe.source or plan.source_recipe:
                _ = source.head  # now, while a token is still valid
            if earlier:
                outcome = go_on(bench, earlier)
            else:
                outcome = bisect(bench, plan.good) if plan.good else reproduce(bench)
        except Obstacle as obstacle:
            outcome = Outcome.without_a_build("inconclusive", obstacle).after(earlier)
        finally:
            sandbox.close()
    differences = [
        *outcome.differences,
        *bench.differences,
        *bench.detours.told(),
        *_differences(plan, settings, _ARCHES.get(arch, arch)),
    ]
    return outcome.model_copy(update={"differences": tuple(dict.fromkeys(differences))}), str(log)


def _differences(plan: Plan, settings: BuildSettings, arch: str) -> Iterator[str]:
    if plan.arch and plan.arch != arch:
        yield f"The reporter's machine is `{plan.arch}`, and this one `{arch}`."
    if not (plan.network and settings.proxy_image):
        yield "The build had no network."
