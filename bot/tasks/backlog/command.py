"""`/medic backlog`."""

from datetime import UTC, datetime

from bot.render.backlog import TITLE, backlog_post
from bot.store import backfills
from bot.tasks.backlog.surveying import survey
from bot.tasks.commands.call import Call, Rejected, Result
from bot.tasks.context import Context


def backlog_command(call: Call) -> Result:
    context = call.context
    if call.argument:
        raise Rejected("Write `/medic backlog` alone. Only the command line writes on old issues.")
    if not is_imported(context):
        raise Rejected("The import of this repository's issues hasn't ended. Ask again later.")
    if not (backlog := survey(context.sources, datetime.now(UTC))):
        return Result(reply="No build issue is open.")
    return Result(reply=f"# {TITLE}\n\n{backlog_post(backlog, context.repo_url)}")


def is_imported(context: Context) -> bool:
    """Until then the list would be short, and every issue without its replies."""
    progress = backfills.get(context.store, context.repo.id)
    return bool(progress and progress.has_caught_up)
