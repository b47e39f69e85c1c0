"""The root of the exception tree, and the ways in which slow work ends early."""


class BuildmedicError(Exception):
    """A failure whose message is written for the person who has to mend it."""


class Obstacle(BuildmedicError):
    """Something other than the project's code stopped the work. A build is then `inconclusive`."""


class NoEngine(BuildmedicError):
    """The operator has something to set up."""


class Cancelled(BuildmedicError):
    pass


def quoted(text: str, limit: int = 300) -> str:
    """Somebody else's text, between backticks that it can't close."""
    line = " ".join(text.replace("`", "'").split())
    return f"`{line[:limit]}`"
