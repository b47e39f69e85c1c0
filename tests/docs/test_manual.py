"""The manual holds every key, its links lead somewhere, and its recipes do what they say."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from bot.config.loading import parse_config
from tests.docs import keys
from tests.reports import LINK_ERROR

ROOT = keys.DOCS.parent
PAGES = [*ROOT.glob("*.md"), *keys.DOCS.glob("*.md"), *ROOT.glob("data/README.md")]
MARKDOWN = MarkdownIt().enable("table")


def tokens(page):
    return MARKDOWN.parse(page.read_text(encoding="utf-8"))


def test_the_schema_and_the_tables_of_keys_are_current():
    stale = [it.name for it, text in keys.pages().items() if it.read_text("utf-8") != text]
    assert stale == [], "run `make docs`"


def test_every_config_key_is_explained_in_a_sentence():
    manual = "".join(page.read_text("utf-8") for page in PAGES).replace(r"\|", "|")
    for key, field in keys.keys_of("Config"):
        assert re.fullmatch(r"[A-Z`].{10,}\.", field["description"]), key
        assert field["description"] in manual, key


def anchors(page):
    found = tokens(page)
    titles = (found[n + 1].content for n, it in enumerate(found) if it.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_within_the_repository_leads_somewhere():
    broken = []
    for page in PAGES:
        inline = (child for token in tokens(page) for child in token.children or ())
        for address in filter(None, (it.attrGet("href") or it.attrGet("src") for it in inline)):
            path, _, anchor = address.partition("#")
            target = page.parent / path if path else page
            is_there = target.exists() and (not anchor or anchor in anchors(target))
            broken += [] if "://" in address or is_there else [f"{page.name}: {address}"]
    assert broken == []


def configs_in(page):
    return [it.content for it in tokens(keys.DOCS / page) if it.info == "yaml"]


@pytest.mark.parametrize(
    "page", ["first-week.md", "config.md", "rules.md", "digest.md", "recipes.md"]
)
def test_every_config_that_it_shows_is_valid(page):
    assert [parse_config(config.encode()) for config in configs_in(page)]


@pytest.mark.parametrize(
    ("recipe", "error", "labels", "says"),
    [
        (0, "a.c:1:10: fatal error: widget_config.h: No such file", ["build-config"], "bootstrap"),
        (1, "/bin/sh: 1: sphinx-build: not found", [], None),
        (2, "a.c:1:10: fatal error: zlib.h: No such file", ["missing-dependency"], None),
        (3, "third_party/glaze/a.c:8:5: error: stray '#'", ["compile-error"], "glaze.example"),
    ],
)
def test_the_three_recipes(buildmedic, tmp_path, recipe, error, labels, says):
    config = tmp_path / "buildmedic.yml"
    config.write_text(configs_in("rules.md")[recipe])
    log = f"$ make\n{error}\nmake: *** [Makefile:12: all] Error 1"
    report = f"It doesn't build on Ubuntu 22.04. Version 1.2 worked.\n```\n{log}\n```".encode()

    def answer(*options):
        result = buildmedic("triage", "-", "--title", LINK_ERROR.title, *options, stdin=report)
        return json.loads(result.out)

    with_it = answer("--json", "--config", config)
    assert with_it["labels"] == [f"build: {label}" for label in labels]
    assert says in with_it["comment"] if says else with_it["comment"] is None
    assert answer("--json")["comment"] != with_it["comment"]
