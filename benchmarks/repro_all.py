"""Reproduces the broken projects of data/ in real containers, and builds their repaired twins.

    python -m data install                      # once: the pinned toolchains
    python -m benchmarks.repro_all [NAME...]    # as root, or with DOCKER_HOST set

Each project's captured log is the report. Afterwards every build's log is judged against every
other project's report, where `reproduced` would be wrong. It exits with 1 on any such mistake.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from uuid import uuid4

from bot.config.repro import RecipeConfig
from bot.planning import Request
from bot.records.repro import Outcome, Plan
from bot.repro.runner import carry_out
from bot.repro.sources.source import Origin
from bot.repro.verdict import log_of, reported_error
from bot.settings.builds import LocalBuildSettings
from data.catalog import Build, Project, load_projects
from data.toolchains import TOOLS
from tests.engine import Repository
from tests.planning import plan_of

ENGINE = Path(__file__).parents[1] / "tests" / "engine"
IMAGE = "buildmedic-test/all"
AT_ONCE = 4  # much of a small build is spent waiting for the engine
# They need a toolchain that the image lacks, or a disk of their own making.
LEFT_OUT = ("conda-", "maven-", "nvcc-", "gcc-disk-full", "cmake-install-read-only")
OFFLINE = {
    "CARGO_NET_OFFLINE": "true",
    "GOPROXY": "off",
    "GOTOOLCHAIN": "local",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "UV_PYTHON_DOWNLOADS": "never",
    "npm_config_audit": "false",
    "npm_config_update_notifier": "false",
}
# With no registry there is no image for each version. This picks among the installed ones: the
# oldest that is new enough, or failing that the newest.
USE = """use() {
  have=$(cd /opt/toolchains && ls -d $1-* | sort -V)
  chosen=$(printf '%s\\n' $have $1-$2~ | sort -V | grep -A1 '~$' | tail -n1)
  for name in $have; do case $1-$2. in $name.*) chosen=$name ;; esac; done
  case $chosen in *~) chosen=$(echo "$have" | tail -n1) ;; esac
  prefix=$(realpath /opt/toolchains/$chosen)
  PATH=$prefix/bin:$PATH
  [ ! -d $prefix/lib/jvm ] || export JAVA_HOME=$prefix/lib/jvm
  if [ $1 = bazel ]; then
    mkdir ~/bin && ln -s $prefix/bin/bazel-real ~/bin/bazel
    export PATH=~/bin:$PATH LD_LIBRARY_PATH=$prefix/lib
  fi
}"""


@dataclass(frozen=True)
class Result:
    project: Project
    plan: Plan
    broken: Outcome
    twin: Outcome
    log: str  # of the first build

    @property
    def is_right(self) -> bool:
        return (self.broken.attempt.verdict, self.twin.attempt.verdict) == ("reproduced", "builds")


def prepare_engine() -> None:
    os.environ["DOCKER_HOST"] = subprocess.check_output(ENGINE / "start.sh", text=True).strip()
    if subprocess.run(["docker", "image", "inspect", IMAGE], capture_output=True).returncode == 0:
        return
    packages = {name for project in load_projects() for name in project.manifest.repair.packages}
    arguments = {"TOOLCHAINS": TOOLS, "PACKAGES": " ".join(sorted(packages))}
    command = ["docker", "build", "--force-rm", "--network=host", f"--tag={IMAGE}", "--file=-"]
    command += [f"--build-arg={name}={value}" for name, value in arguments.items()]
    dockerfile = (ENGINE / "all.Dockerfile").read_bytes()
    env = os.environ | {"DOCKER_BUILDKIT": "0"}
    subprocess.run([*command, TOOLS], input=dockerfile, stdout=sys.stderr, env=env, check=True)


def recipe_for(build: Build, image: str) -> RecipeConfig:
    uses = [f"use {tool} {{{tool}}}" for tool in build.tools]
    return RecipeConfig(
        image=image,
        versions=build.tools,
        packages=build.packages,
        env=OFFLINE | build.env,
        setup=(*([USE, *uses] if uses else []), *([f"({build.setup}\n)"] if build.setup else [])),
        command=build.command,
    )


def repository_for(project: Project, folder: Path, *, repaired: bool) -> Repository:
    tree = folder / "project"
    project.write_tree(tree, repaired=repaired)
    if not (path := project.manifest.submodule) or repaired:
        return Repository(tree)
    repository = Repository(tree)
    (tree / path).rmdir()
    project.write_tree(folder / "whole", repaired=True)
    repository.git("submodule", "--quiet", "add", Repository(folder / "whole" / path).folder, path)
    repository.commit({})
    return repository


def run(project: Project, image: str, *, repaired: bool) -> tuple[Plan, Outcome, str]:
    build = project.build(repaired=repaired)
    repro = {"recipes": {"default": recipe_for(build, image)}}
    plan = plan_of(f"```\n{project.log}\n```", request=Request(force=True), repro=repro)
    # The manifest knows the versions; what a log says of them may be the wanted one.
    plan = plan.model_copy(
        update={"recipe": plan.recipe.model_copy(update={"versions": build.tools})}
    )
    with tempfile.TemporaryDirectory() as folder:
        origin = Origin(str(repository_for(project, Path(folder), repaired=repaired).folder))
        return plan, *carry_out(
            plan, origin, LocalBuildSettings(build_minutes=10), uuid4().hex[:16]
        )


def measure(project: Project, image: str = IMAGE) -> Result:
    plan, broken, log = run(project, image, repaired=False)
    _, twin, _ = run(project, image, repaired=True)
    print(
        f"{project.name:34} {broken.attempt.verdict:18} twin: {twin.attempt.verdict:18} "
        f"fixes: {[fix.attempt.verdict for fix in broken.fixes]} "
        f"{broken.attempt.reason or twin.attempt.reason or ''}",
        flush=True,
    )
    first_build = log.split("\n==> ")[0].partition(f"$ {plan.recipe.command}\n")[2]
    return Result(project, plan, broken, twin, first_build)


def confusions(results: list[Result]) -> list[tuple[str, str]]:
    """Pairs whose errors differ, by their manifests, and that the verdict calls the same."""
    logs = {r.project.name: log_of(r.log, r.plan) for r in results}
    return [
        (report.project.name, build.project.name)
        for report, build in permutations(results, 2)
        if reported_error(logs[build.project.name], report.plan)
        and not report.project.cause_lines(build.log)
        and not _lack_the_same_package(report.project, build.project)
    ]


def _lack_the_same_package(one: Project, other: Project) -> bool:
    """Then it is one error, though make and Bazel word it differently."""
    return bool({*one.manifest.repair.packages} & {*other.manifest.repair.packages})


def main(names: list[str]) -> int:
    prepare_engine()
    projects = [p for p in load_projects() if not p.name.startswith(LEFT_OUT)]
    chosen = [p for p in projects if not names or p.name.startswith(tuple(names))]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        results = list(pool.map(measure, chosen))
    right = [result for result in results if result.is_right]
    confused = confusions(results)
    print(f"\nprojects: {len(results)}")
    print(f"verdicts: {dict(Counter(r.broken.attempt.verdict for r in results))}")
    print(f"twins: {dict(Counter(r.twin.attempt.verdict for r in results))}")
    print(f"both right: {len(right)}, {dict(Counter(r.project.manifest.toolchain for r in right))}")
    print(f"with a verified fix: {sum(bool(r.broken.verified) for r in results)}")
    pairs = len(results) * (len(results) - 1)
    print(f"another project's error called reproduced: {len(confused)} of {pairs} {confused}")
    return int(bool(confused) or any(r.twin.attempt.verdict == "reproduced" for r in results))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
