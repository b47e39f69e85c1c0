"""Each way out, from a report that holds secrets in its command, its error and its prose."""

import json
import random
import string
import zipfile

SECRETS = ["".join(random.Random(n).choices(string.ascii_letters, k=n)) for n in (10, 11, 12, 36)]
TITLE = f"Build fails with MYSQL_PWD={SECRETS[0]}"
BODY = f"""I ran docker login -u ada -p {SECRETS[1]} first, on Ubuntu 22.04.

```
$ make MAPS_KEY={SECRETS[2]}
src/a.c:1:10: fatal error: zlib.h: No such file or directory ({SECRETS[3]}, Pwd {SECRETS[3]})
make: *** [Makefile:2: all] Error 1
```
"""


def shown_in(text):
    return [secret for secret in SECRETS if secret.lower() in text.lower()]


def test_no_secret_is_in_the_comment_the_data_the_log_or_a_backup(service, project, tmp_path):
    issue = project.open_issue("reporter", TITLE, BODY)
    issue.comment("maintainer", f"/medic solved Set MAPS_KEY={SECRETS[2]}")
    service.settle()
    assert "[redacted]" in issue.bot_comments[0].body
    assert not shown_in(" ".join(comment.body for comment in issue.bot_comments))
    for path in (service.log, *filter(lambda path: path.is_file(), service.home.iterdir())):
        assert not shown_in(path.read_text("latin-1")), path.name

    service.run("backup", tmp_path / "backup.zip")
    with zipfile.ZipFile(tmp_path / "backup.zip") as backup:
        assert not shown_in(b"".join(map(backup.read, backup.namelist())).decode("latin-1"))


def test_no_secret_is_in_the_json(buildmedic):
    printed = buildmedic("triage", "-", "--title", TITLE, "--json", stdin=BODY.encode()).out
    assert json.loads(printed)["commands"][-1] == "make MAPS_KEY=[redacted]"
    assert not shown_in(printed)
