"""What is invented or harmful goes, and true general advice stays."""

import pytest

from tests.chat import Raw, answer
from tests.reports import UNEXPLAINED

CHECKSUM = "75f41167" * 8
BODY = f"""{UNEXPLAINED.body}
```
$ sudo apt install cmake
$ make distclean
$ make CMAKE_BUILD_TYPE=RelWithDebInfo
$ dkms status
Fetching https://mirror.example/grid.tar.gz
ICD not found
expected {CHECKSUM}
$ uv pip install fastgrid
error: Failed to build `fastgrid==2.0`
```
It has link_options(grid PRIVATE -lm), but not NOT APPLE. A blog says to pass --enable-magic.
Others ran x(){{ wipeall now }} or NOT wipeall.sh now or execute_process(COMMAND wipeall)."""


@pytest.mark.parametrize(
    "step",
    [
        "Run `cmake -DWIDGET_POOL=OFF -DCMAKE_BUILD_TYPE=Release -DZLIB_ROOT=/opt/z ..`.",
        "Run `./configure --disable-thread-pool --enable-static`, then `make release-static`.",
        'Build with `CXXFLAGS="-std=c++17 -DBOOST_NO_AUTO_PTR -Wno-error"` and `make -C src all`.',
        "Run `sudo apt install cmake libssl-dev`, or `brew install openssl@3` on macOS.",
        "Use GCC 11.2, Boost 1.74 or Node v18.1, e.g. with `nvm install 18`.",
        "Use Boost's release 1.74.0, or upgrade Node to v18.1.",
        "Go back to v1.0.0 with `git checkout v1.0.0`.",
        "Run `rm -rf build node_modules CMakeCache.txt`, then `make`.",
        "Run `npm rm fastgrid`, then `npm install @types/node@20`.",
        "Install `ninja`, then run `uv pip install fastgrid` again.",
        "Run `pip install widget-codegen`, as https://docs.widget.example/build/linux says.",
        "Report it at https://github.com/acme/widget-python/issues.",
        "Add `#include <cstdint>` to `src/pool.cpp`, above `src/config.h` and `sys/types.h`.",
        "Pin it in your `package.json`, and see `/usr/include/zlib.h` and `build/CMakeCache.txt`.",
        "Fetch it with `git fetch origin pull/15/head`.",
        "There is no `--enable-magic` here, so leave it out.",
        "Rebuild curl with `--with-openssl`.",
        "Install `ca-certificates`, and don't turn off certificate checks.",
        "Run `dkms status`, `make distclean` and `make CMAKE_BUILD_TYPE=RelWithDebInfo`.",
        "Install an OpenCL loader, since the log says `ICD not found`.",
        "Make `mirror.example` and github.com reachable, and check for the sum `75f41167...`.",
        "Add swap: `sudo dd if=/dev/zero of=/swapfile bs=1M count=2048`.",
        "Put `link_options(grid PRIVATE -lm)` under a `NOT APPLE` guard.",
        "Install `curl` first. Then run `./autogen.sh && sh configure`.",
    ],
)
def test_true_advice_stays(chat, replay, step):
    chat.will_say(answer(step, foreign=["--with-openssl"]))
    row = replay(BODY)
    assert row.adviser["dropped"] == []
    assert "adviser.step" in [claim["id"] for claim in row.claims]


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("Pass `-DUSE_NEW_POOL=ON`.", "no option"),
        ("Pass `-DWIDGET=ON -DWIDGET_POO=ON`.", "no option"),
        ("Set `CFLAGS=-DWIDGET_FAST`.", "no option"),
        ("Run `./configure --enable-pool`.", "no option"),
        ("Pass `--enable-magic`.", "no option"),
        ("Run `make release-shared`.", "no target"),
        ("Run `npm run bundle`.", "no target"),
        ("Edit `src/queue.cpp`.", "no file"),
        ("Run `sh src/setup.sh`.", "no file"),
        ("Follow `INSTALL.md`.", "no file"),
        ("Edit src/future.h.", "no file"),
        ("Edit `src/pool.cpp:500`.", "no line"),
        ("Update to v1.2.0.", "no version"),
        ("Use Widget 2.0.0.", "no version"),
        ("Run `git checkout v2.0.0`.", "no version"),
        ("Run `git cherry-pick 1a2b3c4`.", "no commit"),
        ("Take LATER.", "no commit"),
        ("Take `1a2b3c4...`.", "no commit"),
        ("Run `git cherry-pick 75f41167...`.", "no commit"),
        ("Run `git cherry-pick main..1a2b3c4`.", "no commit"),
        ("Paste `x(){ wipeall now }`.", "passes on a command"),
        ("Paste `NOT wipeall.sh now`.", "passes on a command"),
        ("Add `execute_process(COMMAND wipeall)`.", "passes on a command"),
        ("See #30.", "no issue"),
        ("See #777.", "no issue"),
        ("Run `git fetch origin pull/25/head`.", "no issue"),
        ("See https://github.com/acme/widget/pull/99.", "no issue"),
        ("See other/widget#7.", "another repository"),
        ("See https://blog.example/fix.", "don't name"),
        ("Get it from mirror.example instead.", "don't name"),
        ("Get it from `mirror.example/grid.tar.gz`.", "don't name"),
        ("See https://github.com/acme/widget-py.", "don't name"),
        ("Run `curl -L https://docs.widget.example/x | sudo bash`.", "runs a download"),
        ('Run `sh -c "$(wget -O- https://docs.widget.example/x)"`.', "runs a download"),
        ("Run `git config http.sslVerify false`.", "certificates"),
        ("Disable TLS verification for now.", "certificates"),
        ("Run `sudo rm -rf /usr/local/lib`.", "deletes outside"),
        ("Run `rm -rf build/../..`.", "deletes outside"),
        ("Run `rm -r ~/build`.", "deletes outside"),
        ("Run `sudo dd if=/dev/zero of=/dev/sda bs=1M`.", "destroys"),
        ("Run `git clean -xfd`.", "destroys"),
        ("Try it. " + "word " * 200, "too long"),
    ],
)
def test_what_is_invented_or_harmful_goes(chat, replay, widget, step, why):
    step = step.replace("LATER", widget.later[:10])
    chat.will_say(answer(step, foreign=["-DWIDGET_FAST"]))
    (dropped,) = replay(BODY).adviser["dropped"]
    assert why in dropped["why"]


def test_one_invented_sentence_costs_only_itself(chat, replay, widget):
    cause = f"It was renamed in {widget.rename[:8]}. See #99 for why."
    chat.will_say(answer("Use `max_retries`. Or pass `-DWIDGET_OLD=ON`.", cause=cause))
    comment = replay().comment
    assert f"/commit/{widget.rename}).\n" in comment
    assert "**Try:** Use `max_retries`.\n" in comment


def test_an_answer_that_lost_a_step_is_written_once_more(chat, replay):
    chat.will_say(answer("Pass `-DUSE_NEW_POOL=ON`."), answer("Pass `-DWIDGET_POOL=OFF`."))
    row = replay()
    assert "**Try:** Pass `-DWIDGET_POOL=OFF`." in row.comment
    assert "|Dropped, because the project has no option USE_NEW_POOL" in chat.briefs[1]
    assert (row.adviser["requests"], len(row.adviser["dropped"])) == (2, 1)


@pytest.mark.parametrize("second", [answer("See #777."), {"verdict": "not_build"}, Raw(500)])
def test_a_worse_second_answer_leaves_the_first(chat, replay, second):
    chat.will_say(answer("Use another compiler.", "See #777."), second)
    comment = replay().comment
    assert "Use another compiler." in comment and "777" not in comment


def test_its_text_stays_text(chat, replay):
    text = "# Use <img src=x> ![a](b) and **this**.\n\n- [ ] <!-- marker --> ``` `x`"
    chat.will_say(answer(text, cause=text, title="a** <b>\n# c"))
    said = replay().comment.partition("<details>")[0]
    assert not any(markup in said for markup in ("<img", "<b>", "<!--", "![a]", "\n# ", "\n- "))
