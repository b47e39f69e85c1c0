"""A small project with a past and a future, and a replay of one report on it."""

import json
import shutil
from types import SimpleNamespace

import pytest

from tests.chat import Chat
from tests.reports import UNEXPLAINED
from tests.repository import DatedRepository
from tests.service import variables

FILES = {
    "README.md": "# Widget\nSee https://docs.widget.example/build and "
    "https://github.com/acme/widget-python.\n\n    pip install widget-codegen\n",
    "CMakeLists.txt": 'project(widget)\noption(WIDGET_POOL "Build the pool" ON)\n',
    "configure.ac": "AC_INIT\nAC_ARG_ENABLE([thread_pool], [])\n",
    "Makefile": "all:\nrelease-static:\n",
    ".gitignore": "src/config.h\n",
    "src/pool.cpp": "".join(f"int line_{number};\n" for number in range(1, 101)),
}


@pytest.fixture(scope="session")
def widget(tmp_path_factory):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git = DatedRepository(tmp_path_factory.mktemp("adviser") / "widget")
    git.commit(FILES, "Begin", on="2025-01-01")
    git.git("tag", "v1.0.0")
    rename = git.commit({"src/config.hpp": "int max_retries;\n"}, "Rename it", on="2025-02-01")
    git.git("tag", "v1.1.0")
    for number, date in ((15, "2025-02-10"), (25, "2025-02-20")):
        git.git("checkout", "--quiet", "--detach", "main")
        git.commit({"src/shim.h": f"// shim {number}\n"}, f"Add shim {number}", on=date)
        git.git("update-ref", f"refs/pull/{number}/head", "HEAD")
    git.git("checkout", "--quiet", "main")
    later = git.commit({"src/future.h": "int from_the_future;\n"}, "Mend it", on="2025-06-01")
    git.git("tag", "v2.0.0")
    pull = git.git("rev-parse", "refs/pull/15/head")
    return SimpleNamespace(folder=git.folder, rename=rename, later=later, pull=pull)


@pytest.fixture
def chat(monkeypatch):
    with Chat() as chat:
        for name, value in variables(chat.settings).items():
            monkeypatch.setenv(name, value)
        yield chat


def thread(number, date, title, body, *comments):
    replies = [{"body": text, "created_at": f"{day}T09:00:00Z"} for day, text in comments]
    fields = {"id": f"acme/widget#{number}", "created_at": f"{date}T08:00:00Z", "comments": replies}
    return json.dumps({"title": title, "body": body, **fields})


@pytest.fixture
def replay(buildmedic, widget, tmp_path):
    """The row of issue 20, which was opened on 1 March."""

    def replay(body=UNEXPLAINED.body, title=UNEXPLAINED.title, *options):
        comments = ("2025-01-11", "Try another compiler, as in #777."), ("2025-04-01", "Hindsight.")
        rows = [
            thread(7, "2025-01-10", "The pool fails to build", "It stops in the pool.", *comments),
            thread(20, "2025-03-01", title, body),
            thread(30, "2025-05-01", "The pool fails to build again", "From the future."),
        ]
        (tmp_path / "issues.jsonl").write_text("\n".join(rows))
        result = buildmedic(
            *("replay", tmp_path / "issues.jsonl", "--only", "20", "--json", *options),
            *("--source", widget.folder, "--output", tmp_path / "replay.html"),
        )
        assert result.status == 0, result.err
        row = next(row for row in map(json.loads, result.out.splitlines()) if row["number"] == 20)
        return SimpleNamespace(**{"adviser": None} | row, err=result.err)

    return replay
