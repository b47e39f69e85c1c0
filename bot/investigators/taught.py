"""What maintainers have said of this failure, with `/medic kind`, `solved` and `fixed-by`."""

from collections.abc import Iterator
from zlib import crc32

from bot.facts import Facts
from bot.memory.actions import of_a_remedy
from bot.records.claims import Claim
from bot.records.history import Remedy
from classifiers.diagnosis import KINDS, Action


def investigate(facts: Facts) -> Iterator[Claim]:
    if not (facts.memory and facts.cause):
        return
    if facts.correction in KINDS and facts.correction != facts.diagnosis.kind:
        # A rule that named the wrong kind has misread the failure, so its advice goes too.
        values = {"kind": facts.correction}
        rules = ("rule", "report.cause", "report.owner", *(f.id for f in facts.analysis.fixes))
        yield Claim("taught.kind", "cause", "sure", "taught", values, is_news=False, refutes=rules)
    if solved := facts.lesson("solved"):
        remedy = Remedy.taught_by(solved)
        yield Claim(
            "taught.solved",
            "fix",
            "sure",
            "taught",
            {"remedy": remedy},
            key=f"lesson/{solved.lesson_id}-{crc32(solved.value.encode())}",
            cites=(f"#{remedy.issue}",),
            action=of_a_remedy(remedy),
        )
    elif shared := facts.shared_fix:
        # Only a link, so that its words stay where their author can take them back.
        home, remedy = shared
        url = f"{home}/issues/{remedy.issue}#issuecomment-{remedy.comment_id}"
        link = {"url": url, "project": home.rpartition("/")[2]}
        yield Claim("taught.shared", "fix", "likely", "taught", link, url, cites=(url,))
    if tied := facts.lesson("fixed-by"):
        pull = facts.memory.pull_state(int(tied.value))
        is_a_fix = pull.stage != "abandoned" and not pull.already_has_it
        yield Claim(
            "taught.fixed_by",
            "fix" if is_a_fix else "context",
            "sure",
            "taught",
            {"pull": pull},
            key=f"pull/{pull.number}",
            cites=(f"#{pull.number}", f"#{tied.number}"),
            order=1,
            action=Action(ref=pull.release or f"#{pull.number}") if is_a_fix else None,
            refutes=("patch",) if is_a_fix else (),
            stage=("released" if pull.release else "pending") if is_a_fix else None,
        )
