"""Small reports for tests."""

from pathlib import Path
from typing import NamedTuple

from data.catalog import rows


class Report(NamedTuple):
    title: str
    body: str


MISSING_HEADER = Report(
    "Build fails on Ubuntu 22.04",
    """I can't build from source on Ubuntu 22.04.

```
$ make
cc -O2 -c src/inflate.c -o inflate.o
src/inflate.c:3:10: fatal error: zlib.h: No such file or directory
    3 | #include <zlib.h>
      |          ^~~~~~~~
compilation terminated.
make: *** [Makefile:12: inflate.o] Error 1
```
""",
)
LINK_ERROR = Report(
    "Build fails when linking",
    """The build stops at the last step:

```
$ make
cc -o widget main.o worker.o
/usr/bin/ld: worker.o: in function `start_worker':
worker.c:(.text+0x2d): undefined reference to `pthread_create'
collect2: error: ld returned 1 exit status
make: *** [Makefile:8: widget] Error 1
```
""",
)
UNEXPLAINED = Report(
    "Build fails on Ubuntu 22.04",
    """`make` stops with a compile error.

```
$ make
g++ -O2 -c src/pool.cpp -o pool.o
src/pool.cpp:88:17: error: 'retry_limit' is not a member of 'widget::Config'
make: *** [Makefile:12: pool.o] Error 1
```
""",
)
NO_LOG = Report(
    "Build fails on Ubuntu 22.04",
    "I tried to build from source with cmake and make on Ubuntu 22.04, but the compilation fails "
    "with an error and I can't install it. How do I fix the build?",
)
FEATURE_REQUEST = Report(
    "Add a dark theme",
    "It would be great if the settings page had a dark theme. I'd be happy to send a patch.",
)


def examples():
    """The logs of the broken projects, and the example issues."""
    issues = (Path(__file__).parent.parent / "examples/issues").glob("*.md")
    return [
        *({key: row[key] for key in ("id", "title", "body")} for row in rows()),
        *({"id": path.name, "title": "", "body": path.read_text()} for path in sorted(issues)),
    ]
