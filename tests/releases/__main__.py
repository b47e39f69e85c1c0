import json
from importlib.metadata import version
from inspect import signature
from tempfile import TemporaryDirectory

from bot.settings import Settings
from bot.store.backups import back_up
from bot.tasks.events import jobs_for_delivery
from classifiers import diagnose
from classifiers.rules.loading import builtin_rules
from tests.releases import FOLDER, TASKS, signature_by, stage, tracker
from tests.reports import examples
from tests.service import Service
from tests.standin import StandIn

release = version("buildmedic")
with TemporaryDirectory() as home, StandIn() as github:
    repo, answered, waiting = stage(github)
    with Service(github, home) as service:
        for command in ("triage", "solved Install the headers first.", "repro"):
            answered.comment("mae", f"/medic {command}")
            service.settle()
        service.kill()
        waiting.edit("b", title="Build fails")
        event = github.webhooks.events[-1]
        for job in jobs_for_delivery(event.guid, event.name, event.payload):
            service.queue.add(job)
        back_up(Settings(home=home), FOLDER / f"{release}.zip")

with TemporaryDirectory() as home, StandIn() as github:
    tracker.record(github, home, release)

parameters = {name: list(signature(task).parameters)[1:] for name, task in sorted(TASKS.items())}
(FOLDER / f"{release}.json").write_text(json.dumps(parameters, indent=1) + "\n")

# Only what no earlier release has frozen.
signatures = FOLDER / f"signatures-{release}.jsonl"
signatures.unlink(missing_ok=True)
earlier = "".join(path.read_text() for path in FOLDER.glob("signatures-*.jsonl"))
frozen = {row.get("rule") or row["report"] for row in map(json.loads, earlier.splitlines())}
rows = [
    {"rule": rule.id, "log": rule.examples[0], "signature": signature_by(rule, rule.examples[0])}
    for rule in builtin_rules()
    if rule.role == "cause" and rule.id not in frozen
] + [
    {"report": report["id"], "signature": found}
    for report in examples()
    if report["id"] not in frozen and (found := diagnose(report["title"], report["body"]).signature)
]
signatures.write_text("".join(json.dumps(row) + "\n" for row in rows))
