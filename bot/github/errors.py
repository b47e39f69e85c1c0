"""What can go wrong on GitHub, sorted by what the caller should do about it."""

from bot.errors import BuildmedicError


class GitHubError(BuildmedicError):
    pass


class Gone(GitHubError):
    """Deleted, moved, locked or archived: there is nothing to do."""


class Departed(Gone):
    """The issue itself was deleted or moved."""


class Refused(GitHubError):
    """The same request would be refused again, until somebody changes something."""


class Doubtful(GitHubError):
    """A no that GitHub also gives for some seconds, while its replicas catch up."""


class NotFound(Doubtful):
    pass


class Forbidden(Doubtful):
    pass


class Unavailable(GitHubError):
    """A passing fault. A write may or may not have taken effect."""


class Unauthorized(Unavailable):
    """The App's key was refused. A clock that is off does that too, and may be set right."""


class MustWait(GitHubError):
    """A rate limit, or our own write budget."""

    def __init__(self, seconds: float, reason: str) -> None:
        super().__init__(f"{reason}: wait {seconds:.0f} s")
        self.seconds = seconds
