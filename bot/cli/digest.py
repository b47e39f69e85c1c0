"""`buildmedic digest`."""

from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import JsonFlag, emit, fail, show, track, warn

if TYPE_CHECKING:
    from bot.config import DigestConfig
    from bot.records.digest import Week
    from bot.records.tracker import Issue
    from bot.settings import Settings
    from bot.tasks.context import Context

FIRST_DAY = date(2008, 1, 1)
_OWNERS_PLACE = ".github"


def digest(
    name: Annotated[
        str,
        typer.Argument(
            metavar="OWNER[/REPO]", help="A repository in the store, or all of an owner's."
        ),
    ],
    week: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], help="A day of the week to show. Default: the last seven days."
        ),
    ] = None,
    post: Annotated[bool, typer.Option("--post", help="Open it as an issue.")] = False,
    to: Annotated[
        str,
        typer.Option(
            metavar="REPO", help=f"Where --post opens an owner's digest. Default: {_OWNERS_PLACE}"
        ),
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Print a week's digest as Markdown, or post it."""
    from bot.settings import Settings

    day, settings = week and week.date(), Settings.load()
    if day and not FIRST_DAY <= day <= datetime.now(UTC).date() + timedelta(days=1):
        fail(f"--week {day} is in the future, or before GitHub began")
    if to and ("/" in name or not post):
        fail("--to goes with an owner and --post")
    if "/" in name:
        _of_repo(settings, name, day, post, as_json)
    elif post:
        place = to if "/" in to else f"{name}/{to or _OWNERS_PLACE}"
        _post_for_owner(settings, name, place, day, as_json)
    else:
        _print_for_owner(settings, name, day, as_json)


def _of_repo(settings: "Settings", name: str, day: date | None, post: bool, as_json: bool) -> None:
    from bot.cli.repositories import require_app, stored_context
    from bot.render.digest import digest_body, digest_title
    from bot.tasks.context import Runtime
    from bot.tasks.digest import gathering, posting

    with stored_context(Runtime(settings), name) as context:
        if post:
            require_app(context, "--post")
        week = _week(context.config.digest, day)
        if (gathered := gathering.gather(context, week)) is None:
            return _say_there_is_none(week)
        title, body = digest_title(gathered), digest_body(gathered, context.repo_url)
        if post:
            return _report(context, posting.post(context, gathered), title, body, as_json)
    return _print(title, body, as_json)


def _print_for_owner(settings: "Settings", owner: str, day: date | None, as_json: bool) -> None:
    """The operator may see everything, so each repository's own digest follows the overview."""
    from bot.cli.repositories import stored_of
    from bot.config import DigestConfig
    from bot.render.digest import digest_body, owner_body, owner_title
    from bot.tasks.context import Runtime
    from bot.tasks.digest import owners

    runtime, week, site = Runtime(settings), _week(DigestConfig(), day), settings.web_url
    known = track(stored_of(runtime, owner), "Reading repositories")
    if not (parts := owners.gather_parts(runtime, owner, known, week)):
        return _say_there_is_none(week)
    whole = owners.combined(owner, week, parts)
    own = (
        f"# {it.repo.name}\n\n{digest_body(it.digest, f'{site}/{it.repo.name}')}"
        for it in whole.parts
    )
    return _print(owner_title(whole), "\n\n".join([owner_body(whole, site), *own]), as_json)


def _post_for_owner(
    settings: "Settings", owner: str, place: str, day: date | None, as_json: bool
) -> None:
    from bot.cli.repositories import require_app, stored_context, stored_of
    from bot.render.digest import owner_body, owner_title
    from bot.tasks.context import Runtime
    from bot.tasks.digest import owners

    if place.lower().partition("/")[0] != owner.lower():
        fail(f"--to takes a repository of {owner}")
    runtime = Runtime(settings)
    known = track(stored_of(runtime, owner), "Reading repositories")
    with stored_context(runtime, place) as context:
        require_app(context, "--post")
        week = _week(context.config.digest, day)
        parts = owners.gather_parts(runtime, owner, known, week)
        fit = owners.fit_for(context.repo, parts)
        if len(fit) < len(parts):
            warn(f"private repositories that are left out: {len(parts) - len(fit)}")
        if not fit:
            return _say_there_is_none(week)
        whole = owners.combined(owner, week, fit)
        issue = owners.post_for_owner(context, whole)
        body = owner_body(whole, settings.web_url)
        return _report(context, issue, owner_title(whole), body, as_json)


def _week(config: "DigestConfig", day: date | None) -> "Week":
    from bot.tasks.digest import weeks

    now = datetime.now(UTC)
    return weeks.around(config, day, now) if day else weeks.up_to(config, now)


def _say_there_is_none(week: "Week") -> None:
    warn(f"no digest: no build issue was new or open in the week to {week.end.date()}")


def _print(title: str, body: str, as_json: bool) -> None:
    if as_json:
        emit({"title": title, "body": body, "url": None})
    else:
        show(f"# {title}\n\n{body}")


def _report(
    context: "Context", issue: "Issue | None", title: str, body: str, as_json: bool
) -> None:
    url = issue and f"{context.repo_url}/issues/{issue.number}"
    if as_json:
        emit({"title": title, "body": body, "url": url})
    else:
        print(url or "Not posted: the repository is in dry-run mode.")
