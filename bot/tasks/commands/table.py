"""Every command, who may give it, and its line in `/medic help`."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.records.tracker import Role
from bot.render.engine import render
from bot.tasks.backlog.command import backlog_command
from bot.tasks.commands import steering, teaching
from bot.tasks.commands.call import Call, Result
from bot.tasks.digest.posting import digest_command
from bot.tasks.repro import commands as repro_commands


@dataclass(frozen=True)
class Entry:
    handler: Callable[[Call], Result]
    effect: str
    arguments: str = ""
    role: Role = Role.TRIAGER


def _help(call: Call) -> Result:
    return Result(reply=render("help.md.jinja", commands=COMMANDS, Role=Role))


COMMANDS = {
    "help": Entry(_help, "List the commands"),
    "triage": Entry(steering.triage, "Diagnose again, now", role=Role.REPORTER),
    "explain": Entry(steering.explain, "Say how it came to its answer"),
    "kind": Entry(teaching.kind, "Correct the kind; `none` if it is no build failure", "KIND"),
    "similar": Entry(steering.similar, "List the nearest earlier issues"),
    "duplicate": Entry(steering.duplicate, "Close as a duplicate", "#N"),
    "solved": Entry(
        teaching.solved,
        "Offer this fix first when the error returns, or with `--rule` any of its rule's",
        "[--rule] TEXT or LINK",
    ),
    "fixed-by": Entry(teaching.fixed_by, "Tell later reports about this pull request", "#PR"),
    "lessons": Entry(teaching.lessons, "List what was taught"),
    "forget": Entry(teaching.forget, "Remove a lesson", "ID"),
    "quiet": Entry(steering.quiet, "Leave this issue alone"),
    "undo": Entry(teaching.undo, "Take back the last command on this issue"),
    "digest": Entry(digest_command, "Show the digest of the last seven days"),
    "backlog": Entry(backlog_command, "List the open build issues of any age"),
    "repro": Entry(
        repro_commands.repro,
        "Build it in a container, and try the fixes",
        "[ref=REF] [recipe=NAME] [TOOL=VERSION]",
        Role.WRITER,
    ),
    "bisect": Entry(repro_commands.bisect, "Find the first bad commit", "[GOOD BAD]", Role.WRITER),
    "cancel": Entry(repro_commands.cancel, "Stop the run", role=Role.WRITER),
}
