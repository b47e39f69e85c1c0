"""Each module turns one kind of evidence into claims: `investigate(facts) -> Iterable[Claim]`.

None imports another, and none reads anything but through `Facts`.
"""

from bot.investigators import (
    bindings,
    builds,
    checkout,
    commits,
    definitions,
    dropped,
    guide,
    literals,
    options,
    packages,
    products,
    project,
    pulls,
    report,
    requirements,
    submodules,
    taught,
    threads,
    versions,
)

INVESTIGATORS = (
    report,
    taught,
    threads,
    pulls,
    commits,
    project,
    bindings,
    checkout,
    definitions,
    dropped,
    guide,
    literals,
    options,
    requirements,
    packages,
    products,
    submodules,
    versions,
    builds,
)
