"""What is said about container runs: in the comment, in replies, and in a terminal."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from bot.records.gaps import Filling
from bot.records.repro import Attempt, Outcome, Plan, Recipe, Run
from bot.render.engine import macro, render
from bot.render.escaping import code
from classifiers.diagnosis import Action


@dataclass(frozen=True)
class Links:
    repo_url: str | None = None  # None in a terminal
    default_branch: str | None = None
    public_url: str | None = None

    def commit(self, commit: str) -> str:
        short = f"`{commit[:7]}`"
        return f"[{short}]({self.repo_url}/commit/{commit})" if self.repo_url else short

    def place(self, attempt: Attempt) -> str:
        """Where a build took place, as in "Reproduced at ..."."""
        if attempt.recipe and not attempt.recipe.source:
            return "with the released package"
        if attempt.commit is None:
            return "in this folder"
        name = attempt.ref or self.default_branch
        commit = self.commit(attempt.commit)
        is_named = name and not attempt.commit.startswith(name)
        return f"at {code(name)} ({commit})" if name and is_named else f"at {commit}"

    def log(self, run: Run) -> str | None:
        has_log = self.public_url and run.log_token
        return f"{self.public_url}/logs/{run.log_token}" if has_log else None


def section(runs: Sequence[Run], keys: Sequence[str], links: Links) -> str:
    """The last reproduction and the last bisect of the failure that the comment is about."""
    wanted: Sequence[str | None] = keys or [None]  # a run of a report that shows no error
    current = [
        run
        for run in runs
        if run.state not in ("planning", "proposed")
        and (run.is_active or run.plan is None or run.plan.signature in wanted)
    ]
    current = [run for run in current if run.plan] or current  # a refusal replaces no result
    latest = {run.is_bisect: run for run in current}
    shown = [latest[kind] for kind in sorted(latest)]
    # What was verified stays true when a later run looks at something else.
    proofs = [run for run in current if run.outcome and run.outcome.verified]
    if proofs and proofs[-1] not in shown:
        shown.insert(0, proofs[-1])
    return "\n\n".join(_run_text(run, links) for run in shown)


def closing_reply(run: Run, links: Links, comment_url: str | None) -> str:
    """Short when the comment holds the rest; whole when there is no comment to point to."""
    return render(
        "repro_reply.md.jinja",
        outcome=run.outcome,
        host=run.plan and run.plan.host,
        links=links,
        comment_url=comment_url,
        log_url=None,
        whole=_run_text(run, links),
    )


def proposal(plan: Plan, recipe: Recipe, compiler: str | None, links: Links) -> str:
    """`recipe` is the plan's, with its versions filled in."""
    return render("repro_plan.md.jinja", plan=plan, recipe=recipe, compiler=compiler, links=links)


def wording(fix: str, *values: str) -> str:
    """Of a fix that a run, or its plan, has come upon by itself."""
    return macro("claims/builds.md.jinja", fix)(*values).strip()


def advised_fix_text(action: Action, paths: Sequence[str]) -> str:
    write = macro("claims/adviser.md.jinja", "fix", repo_url="")
    return " ".join(write(action, paths).split())


def credits(filling: Filling) -> str:
    """One of a plan's differences, so it is escaped where it is shown."""
    return " ".join(macro("claims/adviser.md.jinja", "credits", repo_url="")(filling).split())


def outcome_text(plan: Plan | None, outcome: Outcome, links: Links, run: Run | None = None) -> str:
    attempt = outcome.attempt
    return render(
        "repro_outcome.md.jinja",
        outcome=outcome,
        host=plan and plan.host,
        differences=(*(plan.differences if plan else ()), *outcome.differences),
        links=links,
        log_url=run and links.log(run),
        log_expires=run and run.log_expires,
        repeat=links.repo_url and repeat_commands(attempt, links.repo_url),
    )


def repeat_commands(attempt: Attempt, repo_url: str) -> str | None:
    """The same build, on one's own machine. The clone is mounted read-only and copied."""
    if (recipe := attempt.recipe) is None:
        return None
    lines, run, steps = [], ["docker run --rm"], list(recipe.root_steps)
    if attempt.commit or recipe.dockerfile:
        lines.append(f"git clone {shlex.quote(repo_url)}.git repro && cd repro")
    if recipe.dockerfile:
        folder = recipe.dockerfile.rpartition("/")[0] or "."
        lines.append(f"docker build -t repro -f {recipe.dockerfile} {folder}")
    if attempt.commit:
        checkout = f"git fetch origin {attempt.commit} && git checkout FETCH_HEAD"
        lines.append(checkout + " && git submodule update --init --recursive" * recipe.submodules)
        run.append('-v "$PWD:/repro:ro"')
    if any(step.startswith("micromamba ") for step in steps):
        run.append('-v "$(command -v micromamba):/usr/local/bin/micromamba:ro"')
    steps.append("cp -R /repro /tmp/source" if attempt.commit else "mkdir /tmp/source")
    steps += ["cd /tmp/source", *recipe.setup, recipe.command]
    run += [f"-e {shlex.quote(f'{name}={value}')}" for name, value in recipe.env.items()]
    script = shlex.quote("".join(f"\n  {step}" for step in steps))
    lines.append(" ".join([*run, "--entrypoint bash", recipe.image or "repro", "-ec", script]))
    return "\n".join(lines)


def _run_text(run: Run, links: Links) -> str:
    status = render("repro_status.md.jinja", run=run)
    if not run.outcome:
        return status
    result = outcome_text(run.plan, run.outcome, links, run)
    return f"{result}\n\n{status}" if run.is_active else result
