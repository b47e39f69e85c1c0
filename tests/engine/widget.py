"""A tiny project that needs a header which the test image lacks, and a report of that."""

from tests.engine import IMAGE

MAIN = "int main(void) { return 0; }\n"
BROKEN = {
    "Makefile": "widget: main.c\n\tcc -o widget main.c\n",
    "main.c": f"#include <zlib.h>\n{MAIN}",
}
FIXED = {"main.c": MAIN}
CONFIG = f"repro:\n  recipes:\n    default: {{image: {IMAGE}, command: make}}\n"
REPORT = """### Version

1.2.0

### What happened

The build fails on Ubuntu 22.04:

```
$ make
cc -o widget main.c
main.c:1:10: fatal error: zlib.h: No such file or directory
    1 | #include <zlib.h>
      |          ^~~~~~~~
compilation terminated.
make: *** [Makefile:2: widget] Error 1
```
"""

# A failure that no rule and no fix-it mends.
MISCOUNTED = {
    "Makefile": BROKEN["Makefile"],
    "main.c": "static int area(int width, int height) { return width * height; }\n\n"
    "int main(void) {\n    return area(0);\n}\n",
}
MISCOUNTED_REPORT = """The build fails:

```
$ make
cc -o widget main.c
main.c: In function 'main':
main.c:4:12: error: too few arguments to function 'area'
make: *** [Makefile:2: widget] Error 1
```
"""
ON_WINDOWS = """The build fails on Windows 11:

```
main.obj : error LNK2019: unresolved external symbol inflate referenced in function main
```
"""
