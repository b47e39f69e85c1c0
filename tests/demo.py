"""`make demo`: the real service answers the example issues, on the GitHub stand-in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.panel import Panel

from bot.render.terminal import markdown
from tests.reports import MISSING_HEADER, NO_LOG
from tests.service import Service
from tests.standin import StandIn

EXAMPLES = Path(__file__).parent.parent / "examples/issues"


def main():
    console = Console(markup=False, highlight=False)
    with (
        TemporaryDirectory() as home,
        StandIn(check=False) as github,
        Service(github, home) as service,
    ):
        console.print(f"buildmedic is at {service.url}, the GitHub stand-in at {github.web_url}\n")
        repo = github.create_repo("example/widget", files={"README.md": "# Widget\n"})
        for path in sorted(EXAMPLES.glob("*.md")):
            title, _, body = path.read_text(encoding="utf-8").partition("\n\n")
            issue = repo.open_issue("reporter", title, body)
            service.settle()
            console.print(f"#{issue.number} {title}", style="bold")
            show(console, issue)

        console.print("A thread, from its report to its end", style="bold")
        issue = repo.open_issue("reporter", *NO_LOG)
        for reply in (None, MISSING_HEADER.body, "Thanks, that fixed it!"):
            if reply:
                issue.comment("reporter", reply)
            service.settle()
            console.print(Panel(markdown(reply or NO_LOG.body), title="the reporter"))
            show(console, issue)


def show(console, issue):
    console.print(f"Labels: {', '.join(issue.labels) or 'none'}")
    comments = [Panel(markdown(it.body), title="buildmedic") for it in issue.bot_comments]
    console.print(*comments or ["No comment."], "")


if __name__ == "__main__":
    main()
