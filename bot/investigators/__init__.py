"""Each module turns one kind of evidence into claims: `investigate(facts) -> Iterable[Claim]`.

None imports another, and none reads anything but through `Facts`.
"""

from bot.investigators import builds, commits, project, pulls, report, taught, threads

INVESTIGATORS = (report, taught, threads, pulls, commits, project, builds)
