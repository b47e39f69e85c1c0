"""`buildmedic digest`."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated

import typer

from bot.cli.console import JsonFlag, emit, fail, out, warn

_FIRST_DAY = date(2008, 1, 1)


def digest(
    repo: Annotated[str, typer.Argument(metavar="OWNER/REPO", help="A repository in the store.")],
    week: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], help="A day of the week to show. Default: the last seven days."
        ),
    ] = None,
    post: Annotated[bool, typer.Option("--post", help="Open it as an issue.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Print a week's digest as Markdown, or post it."""
    from bot.cli.repositories import stored
    from bot.render.digest import digest_body, digest_title
    from bot.render.terminal import markdown
    from bot.settings import Settings
    from bot.tasks.context import Runtime
    from bot.tasks.digest import gathering, posting, weeks
    from bot.tasks.repo_config import stored_config

    runtime, now, url = Runtime(Settings.load()), datetime.now(UTC), None
    with runtime.store() as store:
        found = stored(store, repo)
        config = stored_config(store, found.id).digest
    if week and not _FIRST_DAY <= week.date() <= now.date() + timedelta(days=1):
        fail(f"--week {week.date()} is in the future, or before GitHub began")
    if post and not (runtime.github.is_app and found.installation):
        fail(f"--post needs the App's credentials, and the App installed on {found.name}")

    period = weeks.around(config, week.date(), now) if week else weeks.up_to(config, now)
    with runtime.context(found) as context:
        if context.repo.name.lower() != repo.lower():
            fail(f"the repository that the store knew as {repo} is now {context.repo.name}")
        gathered = gathering.gather(context, period)
        if gathered is None:
            warn(f"no digest: no build issue was opened in the week to {period.end.date()}")
            return
        if post and (issue := posting.post(context, gathered)):
            url = f"{context.repo_url}/issues/{issue.number}"

    title, body = digest_title(gathered), digest_body(gathered, context.repo_url)
    if as_json:
        emit({"title": title, "body": body, "url": url})
    elif post:
        print(url or "Not posted: the repository is in dry-run mode.")
    elif out.is_terminal:
        out.print(markdown(f"# {title}\n\n{body}"))
    else:
        print(f"# {title}\n\n{body}")
