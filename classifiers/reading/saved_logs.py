"""Makes one log of the files that somebody has saved or attached."""

from collections.abc import Iterable

from classifiers.reading.archives import MAX_BYTES, TOO_LARGE, File, UnreadableFile
from classifiers.reading.unescaping import unescaped_log

_FAILED_STEP = "##[error]"


def log_in(files: Iterable[File]) -> str:
    """Binary files among them are passed over."""
    logs, size = [], 0
    for file in files:
        if file.text is not None:
            size += len(file.start)
            if size > MAX_BYTES:
                raise UnreadableFile(TOO_LARGE)
            logs.append((file.name, _with_its_lines(file.text)))
    if not logs:
        raise UnreadableFile("a binary file: neither text, nor text in gzip, bzip2, xz, zip or tar")
    return "\n".join(_of_failed_jobs(logs) or [text for _, text in logs])


def _with_its_lines(text: str) -> str:
    """A lone CR ends a line only where nothing else does. Elsewhere it redraws a progress bar."""
    text = unescaped_log(text)
    return text if "\n" in text.rstrip() else text.replace("\r", "\n")


def _of_failed_jobs(logs: list[tuple[str, str]]) -> list[str]:
    """GitHub Actions zips the log of every job of a run, and in folders each step's again."""
    failed = [(name, text) for name, text in logs if _FAILED_STEP in text]
    return [text for name, text in failed if "/" not in name] or [text for _, text in failed]
