"""Tasks by name. Stored jobs hold these names and their arguments, so neither may change."""

from collections.abc import Callable

from bot.records.jobs import Job
from bot.tasks import (
    advice,
    audit,
    backfill,
    clones,
    deliveries,
    housekeeping,
    memory,
    removal,
    revisits,
    sweep,
)
from bot.tasks.digest.first import first_digest
from bot.tasks.digest.posting import correct_digests, plan_digests, weekly_digest
from bot.tasks.repro import advised, build, lifecycle
from bot.tasks.visit import visit

Task = Callable[..., list[Job]]

# Called with a `Context` for the job's repository.
REPO_TASKS: dict[str, Task] = {
    "visit": visit,
    "spread_lesson": revisits.spread_lesson,
    "advise": advice.advise,
    "adopt": housekeeping.adopt,
    "erase": housekeeping.erase,
    "update_repo": housekeeping.update_repo,
    "check_config": housekeeping.check_config,
    "first_digest": first_digest,
    "base_changed": housekeeping.base_changed,
    "read_config": housekeeping.read_config,
    "weekly_digest": weekly_digest,
    "correct_digests": correct_digests,
    "audit": audit.audit,
    "erase_if_gone": audit.erase_if_gone,
    "sweep_repo": sweep.sweep_repo,
    "erase_if_uninstalled": removal.erase_if_uninstalled,
    "backfill": backfill.backfill,
    "fetch_clone": clones.fetch_clone,
    "pull_changed": memory.pull_changed,
    "release_published": memory.release_published,
    "files_changed": memory.files_changed,
    "start_build": lifecycle.start_build,
    "build_progress": lifecycle.build_progress,
    "build_finished": lifecycle.build_finished,
    "advise_plan": advised.advise_plan,
    "plan_advised": advised.plan_advised,
    "advise_fix": advised.advise_fix,
    "fix_advised": advised.fix_advised,
}

# Called with the `Runtime`, for a job without a repository.
SERVICE_TASKS: dict[str, Task] = {
    "install": housekeeping.install,
    "uninstall": removal.uninstall,
    "prune": housekeeping.prune,
    "recover_deliveries": deliveries.recover_deliveries,
    "recover_delivery": deliveries.recover_delivery,
    "deliveries_seen": deliveries.deliveries_seen,
    "sweep": sweep.sweep,
    "sweep_installation": sweep.sweep_installation,
    "plan_digests": plan_digests,
}

# Called with the job, `report` and `cancelled`: a builder has no store and no key.
BUILD_TASKS: dict[str, Task] = {"build": build.build}
