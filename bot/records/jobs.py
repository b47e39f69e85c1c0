"""Work to be done later. A job is stored as JSON, and must still run after an upgrade."""

from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Literal, Self

from bot.records.tracker import Repo

# events: what people wait for, one at a time for each installation.
# background: imports and digests. clones: fetching, which may take minutes.
# adviser: waiting for a language model. builds: containers, perhaps on other machines.
Queue = Literal["events", "background", "clones", "adviser", "builds"]
# The task that stops the job whose key is in `args["key"]`, whether it waits or runs.
CANCEL = "cancel_job"
FINISH = "finish-"  # starts the key of the job that carries a run's outcome and log


@dataclass(frozen=True)
class Job:
    task: str  # a name in bot.tasks.registry
    repo: Repo | None = None
    args: dict[str, Any] = field(default_factory=dict)  # the task's keyword arguments
    queue: Queue = "events"
    key: str | None = None  # jobs with the same key run once
    delay: float = 0.0  # seconds
    attempt: int = 0  # failures so far
    behind: bool = False  # waits until the queue holds nothing else
    origin: str | None = None  # for a retry, the key that its first attempt had
    doubts: int = 0  # those of its failures that were a doubtful no

    def __str__(self) -> str:
        place = f" on {self.repo.name}" if self.repo else ""
        return self.task + place + (f"#{self.args['number']}" if "number" in self.args else "")

    def again(self, delay: float) -> Self:
        return replace(self, key=None, origin=self.origin or self.key, delay=delay)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Keys that a later release added are ignored: builders aren't all upgraded at once."""
        repo = Repo(**_known(Repo, data["repo"])) if data.get("repo") else None
        return replace(cls(**_known(cls, data)), repo=repo)


def _known(record: type[Job | Repo], data: dict[str, Any]) -> dict[str, Any]:
    return {field.name: data[field.name] for field in fields(record) if field.name in data}
