"""Links that leave no "mentioned this" on an issue's timeline, as a plain reference would."""

from bot.records.exports import anchor
from bot.render.escaping import plain


def quiet_link(repo_url: str, number: int, comment_id: int | None = None, words: str = "") -> str:
    """Without `repo_url` only the words are left."""
    words = words or plain(f"#{number}")
    if not repo_url:
        return words
    if not repo_url.startswith("https://github.com/"):  # Enterprise Server has no such host
        return f"[{words}]({repo_url}/issues?q={number})"
    redirecting = repo_url.replace("//", "//redirect.", 1)
    return f"[{words}]({redirecting}/issues/{number}{anchor(comment_id)})"
