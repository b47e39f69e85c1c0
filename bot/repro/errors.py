"""The reasons why a run can't be planned. Each message is a sentence for the comment."""

from bot.errors import BuildmedicError


class BadRequest(BuildmedicError):
    """The command names a recipe, tool, version or ref that can't be used."""


class Unsupported(BuildmedicError):
    """The report needs something that a Linux container doesn't offer."""
