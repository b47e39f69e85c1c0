"""A heading quotes its failure's subject, and that can be taken back like any other word."""

from bot.render.headings import quoted, subject_of
from bot.render.retraction import REMOVED, Retraction
from bot.store import issues
from bot.store.database import Store

_ANY_TIME = ("9999", 0)
_OTHERS_ASKED = 20


def lost_subject(store: Store, repo_id: int, number: int, retraction: Retraction) -> dict[str, str]:
    """The heading with what takes its place, unless another report of the failure has it too."""

    def subject_in(issue: int) -> str | None:
        diagnosis = issues.diagnosis(store, repo_id, issue)
        return subject_of(diagnosis.cause) if diagnosis and diagnosis.cause else None

    diagnosis, subject = issues.diagnosis(store, repo_id, number), subject_in(number)
    if not (diagnosis and subject and retraction.covers(subject)):
        return {}
    reports = issues.with_keys(store, repo_id, diagnosis.keys, _ANY_TIME, _OTHERS_ASKED)
    is_shared = any(subject_in(other) == subject for other in reports if other != number)
    return {} if is_shared else {quoted(subject): quoted(REMOVED)}
