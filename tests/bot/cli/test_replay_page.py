"""The page of `replay`, in Chromium."""

import json
import os
import re
import shlex
from itertools import chain
from pathlib import Path

import pytest

from bot.config.loading import parse_config
from tests.browser import CHROMIUM, LEAST_CONTRAST
from tests.reports import FEATURE_REQUEST, MISSING_HEADER

playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extras")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
EXAMPLE = Path(__file__).parents[3] / "examples/made-up-tracker.jsonl"
PHONE = {"width": 360, "height": 740}
MARKUP = (
    '<script>alert(1)</script><img src="//evil.example/x"> ![x](//evil.example/y) \x1b[2J '
    "[click](https://evil.example/z) <https://evil.example/a> </pre></details></article>"
)


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page()
        browser.close()


@pytest.fixture
def replayed(buildmedic, tab, tmp_path):
    """Replays a file, or these rows, and opens the page."""

    def replay(source, *options, page=tmp_path / "page.html"):
        if isinstance(source, list):
            (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, source)))
            source = tmp_path / "rows.jsonl"
        if not page.exists():
            result = buildmedic("replay", source, "--output", page, *options)
            assert result.status == 0 and "\x1b" not in result.out, result.err
        tab.set_viewport_size({"width": 1200, "height": 800})
        tab.goto("about:blank")
        tab.goto(page.as_uri())
        return tab

    return replay


@pytest.fixture
def page(replayed, tmp_path_factory):
    """Of the example, which is replayed only once."""
    return replayed(EXAMPLE, page=tmp_path_factory.getbasetemp() / "example-replay.html")


def row(id, day=1, report=MISSING_HEADER, **more):
    return {"id": id, **report._asdict(), "created_at": f"2024-01-{day:02}", **more}


def reply(body, **more):
    return {"body": body, "created_at": "2024-01-01T12:00:00Z", **more}


def shown(page):
    return page.locator("article:visible").evaluate_all("all => all.map(it => it.id.slice(6))")


def links(page):
    return set(page.locator("a[href]").evaluate_all("all => all.map(a => a.getAttribute('href'))"))


def said(page, selector):
    return " ".join(page.locator(selector).inner_text().split())


def test_it_opens_with_whether_the_comments_were_right(page):
    assert said(page, "h1") == "Should you let it speak? Probably yes."
    assert said(page, ".tiles") == "10 agree 2 differ 2 can't be told"
    assert "This is an estimate" in said(page, "#verdict")
    assert page.locator(".tiles").bounding_box()["y"] < 400
    assert said(page, "#issue-101 .reason").startswith("Agrees The thread says zlib1g-dev")
    assert said(page, "#issue-116 .reason").startswith("Differs The thread came to -DWIDGET_TRACES")
    assert said(page, "#issue-107 .reason").startswith("Can't be told The comment only asks")


def test_a_comment_stands_beside_the_threads_end_with_the_rest_a_click_away(page):
    card = page.locator("#issue-109")
    comment, end = (card.locator(it).bounding_box() for it in (".comment", ".reality"))
    assert comment["y"] == end["y"] and comment["x"] + comment["width"] < end["x"]
    assert "names #140 as the fix" in said(page, "#issue-109 .reality")
    assert "our mistake" not in card.inner_text()
    card.get_by_text("The whole thread").click()
    assert "which has no display" in card.inner_text() and "our mistake" in card.inner_text()


def test_a_reporters_own_fix_is_the_end(page):
    end = said(page, "#issue-120 .reality")
    assert "I fixed it by running" in end and "Nobody replied" not in end
    assert said(page, "#issue-121 .reality").endswith("Nobody replied. Still open.")


def test_filters_reach_every_issue_by_keyboard_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.get_by_role("link", name="What to do next").focus()
    page.keyboard.press("Tab")
    comments, groups = shown(page), []
    for _ in range(page.get_by_role("radio").count() - 1):
        page.keyboard.press("ArrowRight")
        groups.append(shown(page))
    assert sorted(chain(*groups)) == [str(number) for number in range(101, 123)]
    assert sorted(chain(*groups[:3])) == sorted(comments)
    assert groups[1] == ["116", "109"] and groups[3] == ["111", "103"]
    assert page.locator(".filters").bounding_box()["y"] + page.evaluate("scrollY") < 1400

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    alone = said(page, "#issue-118")
    assert "without XWayland?" in alone and "not before 3.0" in alone and "Still open" in alone


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_of_it_is_readable_and_fits_a_phone(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size(PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    page.evaluate("document.querySelectorAll('article').forEach(it => it.style.display = 'block')")
    assert page.evaluate(LEAST_CONTRAST) >= 4.5
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_chart_is_what_a_replay_at_that_threshold_gives(page, buildmedic, tmp_path):
    (tmp_path / "config.yml").write_text("threshold: 0.97")
    options = ("--config", tmp_path / "config.yml", "-o", tmp_path / "other.html", "--json")
    rows = map(json.loads, buildmedic("replay", EXAMPLE, *options).out.splitlines())
    marks = [it["mark"] for it in rows]
    agrees, differs, unknown = map(marks.count, ("agrees", "differs", "unknown"))
    in_words = page.get_by_role("img").get_attribute("aria-label")
    assert "At 0.78, in use: 10 agreeing, 2 differing, 2 unknown." in in_words and agrees < 10
    assert f"At 0.97: {agrees} agreeing, {differs} differing, {unknown} unknown." in in_words


def test_it_ends_with_a_config_and_a_command_that_work(page, replayed, tmp_path, monkeypatch):
    config = page.locator("#starter").inner_text() + page.locator("#drafts").inner_text()
    assert parse_config(config.encode()).mode == "comment"
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github/buildmedic.yml").write_text(config)
    monkeypatch.chdir(tmp_path)
    page = replayed(*shlex.split(said(page, "#again"))[2:])

    assert re.findall(r"#(\d+)", said(page, "#changes table")) == ["114", "108", "103"]
    assert "No comment" in said(page, "#changes tr:last-child:has(td) td:nth-of-type(1)")
    page.locator("[value=differs]").check()
    page.locator("#changes").get_by_role("link", name="#103").click()
    assert "--refresh-tables" in said(page, "#issue-103 .comment")
    page.locator("[value=changed]").check()
    assert shown(page) == ["114", "108", "103"]


def test_a_rule_that_keeps_missing_is_turned_off_in_the_starter(replayed):
    ends = [
        [reply(f"Use `-DOPTION_{n}=OFF`."), reply("That worked!", is_reporter=True)] for n in "AB"
    ]
    reports = [
        MISSING_HEADER,
        MISSING_HEADER._replace(body=MISSING_HEADER.body.replace("zlib", "png")),
    ]
    page = replayed([row(n, 1, reports[n - 1], comments=ends[n - 1]) for n in (1, 2)])
    config = parse_config(page.locator("#starter").inner_text().encode())
    assert config.mode == "dry-run" and not config.builtin_rules["cc.missing-header"].enabled


def test_nothing_is_invented_for_a_file_that_lacks_it(replayed, buildmedic, tmp_path):
    thread = [reply("Install `zlib1g-dev`."), reply("That worked!", is_reporter=True)]
    page = replayed([row("SEC-836", comments=thread), row("SEC-837", 2), row("SEC-838", 3)])
    text = page.locator("main").text_content()
    assert "Seen before: SEC-836" in text and "The file doesn't have its replies" in text
    assert not re.search("[Ss]till open|Closed|Nobody replied|someone else|maintainer ·", text)
    assert links(page) == {"#issues", "#next"} and "000000" not in page.content()

    options = ("--output", tmp_path / "other.html", "--json")
    newest = json.loads(buildmedic("replay", tmp_path / "rows.jsonl", *options).out.split("\n")[0])
    assert (newest["id"], newest["number"]) == ("SEC-838", None)
    assert newest["seen_before"] == ["SEC-836", "SEC-837"]


def test_a_file_without_dates_gets_none(replayed):
    rows = map(json.loads, EXAMPLE.read_text().splitlines())
    page = replayed([{"title": it["title"], "body": it["body"]} for it in rows][2:14])
    assert not re.search(r"\d{4}-\d\d-\d\d|the last \d", page.locator("main").text_content())


def test_it_links_only_what_the_file_names(replayed):
    home = "https://github.com/acme/widget/issues"
    known = reply("Closing.", url=f"{home}/2#issuecomment-77", author={"login": "max"})
    rows = [
        row("acme/widget#1", state="closed", comments=[reply("Install `zlib1g-dev`.")]),
        row("acme/widget#2", 2, FEATURE_REQUEST, comments=[known]),
        row("acme/widget#3", 3),
    ]
    page = replayed(rows)
    issues = {f"{home}/{number}" for number in (1, 2, 3)}
    assert links(page) == {"#issues", "#next", f"{home}/2#issuecomment-77", *issues}
    assert "Closed. " in said(page, "#issue-1 .reality")


def test_peoples_markdown_is_laid_out_and_stays_text(replayed):
    title = f"`make` fails in __init__ {MARKUP}"
    body = MISSING_HEADER.body.replace("or directory", f"or directory {MARKUP}") + MARKUP
    log = "\n".join(f"line {n} <b>" for n in range(2000))
    thread = [reply(f"```\n{log}\n```\nThe end."), reply(f"# Try\n**this** `-O2`\n\n{MARKUP}")]
    requests = []
    page = replayed([row(1, title=title, body=body, comments=thread), row(2, 2, title=MARKUP)])
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    page.get_by_text("The whole thread").click()

    assert requests == [page.url] and links(page) == {"#issues", "#next"}
    assert page.locator("script, img, link, article h1").count() == 0
    assert said(page, "#issue-1 h3").startswith("make fails in __init__ <script>alert(1)</script>")
    assert said(page, "#issue-1 .reality strong") == "this"
    assert "click (https://evil.example/z)" in said(page, "#issue-1 .reality")
    assert page.locator("#issue-1 .thread pre").last.inner_text().endswith("line 1999 <b>\n")
    assert "characters left out" in said(page, "#issue-1 .thread")


def test_picked_issues_are_not_called_the_last(replayed):
    page = replayed([row(1), row(2, 2)], "--only", "1")
    assert said(page, ".lead").startswith("Of the 1 issue that you picked,")
    assert "--only 1 " in said(page, "#again")


@pytest.mark.parametrize("output", ["own.jsonl", "a/../own.jsonl", "soft", "hard", "config.yml"])
def test_it_never_overwrites_its_input(buildmedic, tmp_path, monkeypatch, output):
    monkeypatch.chdir(tmp_path)
    inputs = {"own.jsonl": json.dumps(row(1)), "config.yml": "mode: label"}
    for name, text in inputs.items():
        Path(name).write_text(text)
    Path("a").mkdir()
    Path("soft").symlink_to("own.jsonl")
    os.link("own.jsonl", "hard")
    result = buildmedic("replay", "own.jsonl", "--config", "config.yml", "-o", output)
    assert result.status == 1 and "is the input" in result.err
    assert {name: Path(name).read_text() for name in inputs} == inputs
