"""What a comment says once the registry has been asked, and when it may be asked."""

import json

import pytest

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.records.tracker import Issue
from bot.render.comment import render_comment
from bot.settings import Settings
from classifiers.diagnosis import Action
from tests.registry import LINUX
from tests.service import Service

TITLE = "Installation fails"
REPORTED = "2024-06-10T12:00:00Z"
COMPILING = """$ pip install -r requirements.txt
Collecting fastgrid==1.4.0
  Downloading fastgrid-1.4.0.tar.gz (2.1 MB)
  Building wheel for fastgrid (pyproject.toml) ... error
  gcc -c src/grid.c -o build/temp.linux-x86_64-cpython-312/src/grid.o
  src/grid.c:88:14: error: 'PyLongObject' has no member named 'ob_digit'
  ERROR: Failed building wheel for fastgrid"""
UV_PLATFORM = """$ uv sync
error: Distribution `fastgrid==2.0.0 @ registry+{url}` can't be installed because it doesn't \
have a source distribution or wheel for the current platform

hint: You're on {system} (`{tag}`), but `fastgrid` (v2.0.0) only has wheels for other platforms"""
IMPORTING = """$ python -m widget
Traceback (most recent call last):
  File "/app/widget.py", line 1, in <module>
    from fastgrid.cells import split
ImportError: cannot import name 'split' from 'fastgrid.cells' \
(/app/.venv/lib/python3.12/site-packages/fastgrid/cells.py)"""


def not_found(requirement, listed="none"):
    return (
        f"$ pip install {requirement}\n"
        f"ERROR: Could not find a version that satisfies the requirement {requirement} "
        f"(from versions: {listed})\nERROR: No matching distribution found for {requirement}"
    )


def report(log, said="Python 3.12 on Ubuntu 22.04, x86_64."):
    return f"I can't install it. {said}\n\n```\n{log}\n```\n"


def wheels(*minors, platform=LINUX):
    return [f"cp3{minor}-cp3{minor}-{platform}" for minor in minors]


@pytest.fixture
def answer(index):
    def answer(body, as_of=None):
        settings = Settings(
            look_up_packages=True,
            look_up_seconds=60,
            pypi_url=index.pypi_url,
            npm_url=index.npm_url,
        )
        return compose(Sources(settings), Issue(1, TITLE, body, created_at=REPORTED), as_of=as_of)

    return answer


@pytest.fixture
def comment(answer):
    return lambda *arguments, **options: render_comment(answer(*arguments, **options))


@pytest.fixture
def fastgrid(index):
    index.upload("fastgrid", "1.4.0", *wheels(9, 10))
    index.upload("fastgrid", "1.5.0", *wheels(10, 11), *wheels(12, platform="win_amd64"))
    index.upload("fastgrid", "2.0.0rc1", *wheels(12))
    index.upload("fastgrid", "2.0.0", *wheels(11, 12), at="2024-01-01T00:00:00Z")


def test_an_old_release_gets_the_first_with_a_wheel_or_an_older_python(fastgrid, answer):
    given = answer(report(COMPILING))
    text = render_comment(given)
    assert "`fastgrid` 1.4.0 has no wheel for Python 3.12 on Linux" in text
    assert "Python 3.9 and 3.10" in text
    release, python, *_ = given.in_slot("fix")
    assert '`python -m pip install "fastgrid>=2.0.0"`' in release.text
    assert release.action == Action(pins=("fastgrid>=2.0.0",))
    assert python.action == Action(tools={"python": "3.10"})
    assert "prebuilt" not in {claim.category for claim in given.claims}


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("uv add fastgrid", 'uv add "fastgrid>=2.0.0"'),
        ("uv pip install fastgrid", 'uv pip install "fastgrid>=2.0.0"'),
        ("uv tool install gridtool", '--with "fastgrid>=2.0.0"'),
        ("poetry install", 'poetry add "fastgrid>=2.0.0"'),
    ],
)
def test_the_command_is_for_the_reporters_installer(fastgrid, comment, command, advice):
    log = COMPILING.replace("pip install -r requirements.txt", command)
    assert f"`{advice}`" in comment(report(log))


@pytest.mark.parametrize(("needs", "is_judged"), [(">=3.9,<3.11", True), (">=3.13", False)])
def test_a_build_may_ignore_an_upper_bound_on_python_only(index, comment, needs, is_judged):
    index.upload("fastgrid", "1.4.0", *wheels(10, 13), python=needs)
    assert ("has no wheel for Python 3.12" in comment(report(COMPILING))) == is_judged


def test_the_log_is_believed_before_the_reporter(fastgrid, comment):
    assert "no wheel for Python 3.12" in comment(report(COMPILING, "I use Python 3.10."))


@pytest.mark.parametrize("tag", [f"cp38-abi3-{LINUX}", "py3-none-any", f"cp312-cp312-{LINUX}"])
def test_a_wheel_that_fits_is_never_called_missing(index, fastgrid, comment, tag):
    index.upload("fastgrid", "1.4.0", tag, source=False)
    assert "no wheel" not in comment(report(COMPILING))


@pytest.mark.parametrize("said", ["I use PyPy.", "This is Python 3.13t.", "On FreeBSD 14."])
def test_wheels_are_not_judged_for_an_unusual_machine(fastgrid, comment, said):
    assert "no wheel" not in comment(report(COMPILING.replace("linux-x86_64", "other"), said))


def test_a_missing_header_keeps_its_heading_and_its_remedy(fastgrid, comment):
    error = "src/grid.c:88:14: error: 'PyLongObject' has no member named 'ob_digit'"
    missing = "src/grid.c:3:10: fatal error: zlib.h: No such file or directory"
    text = comment(report(COMPILING.replace(error, missing)))
    assert "zlib1g-dev" in text
    assert "fastgrid>=2.0.0" in text
    assert "has no wheel" not in text


def test_a_package_without_wheels_gets_no_advice_to_find_one(index, comment):
    index.upload("fastgrid", "1.4.0")
    text = comment(report(COMPILING))
    assert "publishes no wheels" in text
    assert "has a wheel" not in text


@pytest.mark.parametrize(
    ("system", "tag", "why"),
    [
        ("Windows", "win_amd64", "Its wheels are for Linux"),
        ("Linux", "manylinux_2_17_x86_64", "need a newer glibc than 2.17"),
    ],
)
def test_a_dropped_platform_gets_the_last_release_with_it(index, comment, system, tag, why):
    index.upload("fastgrid", "1.9.0", f"py3-none-{tag}", source=False)
    index.upload("fastgrid", "1.9.1", f"py3-none-{tag}", source=False, yanked=True)
    index.upload("fastgrid", "2.0.0", "py3-none-manylinux_2_28_x86_64", source=False)
    text = comment(report(UV_PLATFORM.format(url=index.pypi_url, system=system, tag=tag), ""))
    assert why in text
    assert '`uv add "fastgrid<=1.9.0"`' in text


def test_a_python_that_is_too_new_gets_the_newest_with_a_wheel(index, answer):
    index.upload("fastgrid", "1.0", *wheels(9, 10, 11), source=False)
    (fix,) = answer(report(not_found("fastgrid"))).in_slot("fix")
    assert fix.text.startswith("Use Python 3.11")


@pytest.mark.parametrize("said", ["Python 3.8 on Ubuntu.", ""])
def test_requires_python_hides_a_pinned_release(index, comment, said):
    index.upload("fastgrid", "1.0", "py3-none-any", python=">=3.7")
    index.upload("fastgrid", "2.0", "py3-none-any", python=">=3.10")
    text = comment(report(not_found("fastgrid==2.0", "1.0"), said))
    assert "`fastgrid` 2.0 needs Python `>=3.10`" in text
    assert "Use Python 3.10" in text
    assert "from the time of the release" not in text


def test_an_upper_bound_on_python_gets_the_newest_below_it(index, comment):
    index.upload("fastgrid", "2.0", f"cp38-abi3-{LINUX}", python=">=3.8,<3.12")
    assert "Use Python 3.11" in comment(report(not_found("fastgrid==2.0")))


def test_a_later_release_that_would_be_compiled_is_passed_over(index, fastgrid, comment):
    index.upload("fastgrid", "1.3.0", *wheels(9), python="<3.11")
    assert 'install "fastgrid>=2.0.0"' in comment(report(not_found("fastgrid==1.3.0", "1.4.0")))


def test_a_version_that_does_not_exist_gets_its_neighbour(fastgrid, comment):
    text = comment(report(not_found("fastgrid==2.0.3", "1.4.0, 1.5.0, 2.0.0")))
    assert "PyPI has no release that matches `fastgrid==2.0.3`" in text
    assert 'install "fastgrid==2.0.0"' in text


def test_a_name_that_does_not_exist_gets_no_advice_on_pythons(comment):
    text = comment(report(not_found("fastgird")))
    assert "PyPI has no package named `fastgird`" in text
    assert "older" not in text


def test_a_wheel_that_the_installer_did_not_see_rules_out_another_python(fastgrid, comment):
    text = comment(report(not_found("fastgrid")))
    assert "PyPI has a wheel of `fastgrid` 2.0.0" in text
    assert "older, 64-bit" not in text


def test_a_wheel_that_came_after_the_report_rules_nothing_out(index, comment):
    index.upload("fastgrid", "2.0", *wheels(12), source=False, at="2024-07-01T00:00:00Z")
    assert "older, 64-bit" in comment(report(not_found("fastgrid")))


def test_a_module_that_is_not_installed_is_not_looked_up(index, answer):
    answer(report(IMPORTING.replace(".venv/lib/python3.12/site-packages/", "")))
    assert index.asked == []


def test_a_yank_is_told_with_its_reason_as_text_but_not_in_a_replay(index, answer, comment):
    index.upload("fastgrid", "1.9", "py3-none-any")
    index.upload("fastgrid", "2.0", "py3-none-any", yanked="Loses data, ask @maria <b>now</b>")
    body = report(not_found("fastgrid>=2", "1.9"))
    text = comment(body)
    assert "2.0 was yanked" in text
    assert "Loses data" in text
    assert "@maria" not in text
    assert "<b>" not in text
    assert answer(body).owner == "dependency"
    assert "yanked" not in comment(body, as_of=REPORTED)


def test_a_replay_sees_no_later_release_or_file(index, fastgrid, comment):
    index.upload("fastgrid", "1.4.0", *wheels(12), source=False, at="2024-02-01T00:00:00Z")
    text = comment(report(COMPILING), as_of="2023-12-31T00:00:00Z")
    assert "1.4.0 has no wheel" in text
    assert "2.0.0" not in text


def test_a_replay_concludes_nothing_from_a_mirror_without_dates(index, comment):
    index.upload("fastgrid", "1.0", at=None)
    assert "PyPI" not in comment(report(not_found("fastgrid==1.1", "1.0")), as_of=REPORTED)


@pytest.mark.parametrize(
    ("before", "released", "said", "is_named"),
    [
        ("2024-03-01", "2024-06-09", "It worked until yesterday.", True),
        ("2024-03-01", "2024-06-09", "I have fastgrid 2.0.0.", True),
        ("2024-06-01", "2024-06-09", "It suddenly fails with fastgrid 2.0.0.", True),
        ("2024-06-01", "2024-06-09", "I have fastgrid 2.0.0.", False),
        ("2024-03-01", "2024-06-09", "", False),
        ("2024-03-01", "2024-06-09", "It used to work with fastgrid 1.9.0.", False),
        ("2024-06-01", "2024-06-09", "It worked until yesterday.", False),
        ("2024-03-01", "2024-05-20", "It worked until yesterday.", False),
        ("2024-03-01", "2024-06-11", "It worked until yesterday.", False),
    ],
)
def test_a_fresh_release_is_named_only_on_evidence(
    index, comment, before, released, said, is_named
):
    index.upload("fastgrid", "1.9.0", "py3-none-any", at=f"{before}T00:00:00Z")
    index.upload("fastgrid", "2.0.0", "py3-none-any", at=f"{released}T00:00:00Z")
    assert ('install "fastgrid==1.9.0"' in comment(report(IMPORTING, said))) == is_named


@pytest.mark.parametrize(
    ("version", "heading"),
    [("2.1.5", "`trim` 2.1.5 was removed from npm"), ("^2.4.0", "no release that matches")],
)
def test_npm_lacks_a_version(index, comment, version, heading):
    index.publish("trim", "2.1.4")
    index.publish("trim", "2.1.5", removed=True)
    index.publish("trim", "3.0.0")
    log = (
        "$ npm install\nnpm ERR! code ETARGET\n"
        f"npm ERR! notarget No matching version found for trim@{version}."
    )
    text = comment(report(log, ""))
    assert heading in text
    assert '`npm install "trim@2.1.4"`' in text
    assert "mirror" not in text


def test_engines_gets_the_last_release_for_this_node(index, comment):
    index.publish("trim", "6.2.0", engines={"node": ">=14"})
    index.publish("trim", "7.3.2", engines={"node": ">=18"}, deprecated="Use strip.")
    log = (
        '$ yarn install\nerror trim@7.3.2: The engine "node" is incompatible with this module. '
        'Expected version ">=18". Got "16.20.0"'
    )
    text = comment(report(log, ""))
    assert "Switch to Node.js 18" in text
    assert '`yarn add "trim@6.2.0"`' in text
    assert "is deprecated. Its publisher says: Use strip." in text


@pytest.mark.parametrize(
    "sign",
    [
        "Looking in indexes: {url}, https://user:****@packages.example/simple",
        "$ pip install -i https://packages.example/simple fastgrid",
        "$ export PIP_EXTRA_INDEX_URL=$COMPANY_INDEX",
        "$ pip install --no-index fastgrid",
        "[[tool.uv.index]]",
        "# from our private package index",
        "FastGrid @ git+ssh://git@code.example/fastgrid",
        'fastgrid = {{ path = "../fastgrid" }}',
        "Processing ./vendor/fastgrid-1.4.0.tar.gz",
    ],
)
def test_a_name_that_may_be_private_stays_here(index, answer, sign):
    assert answer(report(f"{sign.format(url=index.pypi_url)}\n{not_found('fastgrid')}")).speaks
    assert index.asked == []


def test_a_name_from_another_npm_registry_stays_here(index, answer):
    log = (
        "$ npm install\nnpm ERR! code E404\n"
        "npm ERR! 404 Not Found - GET https://npm.example/@acme%2ftrim - Not found\n"
        "npm ERR! 404  '@acme/trim@^1.0.0' is not in this registry."
    )
    answer(report(log, ""))
    assert index.asked == []
    answer(report(log.replace("https://npm.example", index.npm_url), ""))
    assert index.asked == ["@acme/trim"]


def test_a_registry_that_is_down_costs_only_its_claims(index, comment):
    index.fault = 503
    assert "older, 64-bit Python" in comment(report(not_found("fastgrid")))


@pytest.mark.parametrize("command", ["triage", "replay"])
@pytest.mark.parametrize(("setting", "asked"), [("", []), ("false", []), ("true", ["fastgrid"])])
def test_a_file_is_looked_up_only_on_request(
    index, buildmedic, monkeypatch, tmp_path, command, setting, asked
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BUILDMEDIC_LOOK_UP_PACKAGES", setting)
    monkeypatch.setenv("BUILDMEDIC_PYPI_URL", index.pypi_url)
    row = {"id": "acme/widget#1", "number": 1, "created_at": REPORTED, "title": TITLE}
    (tmp_path / "issues.jsonl").write_text(json.dumps(row | {"body": report(COMPILING)}))
    assert not buildmedic(command, "issues.jsonl", "--json").status
    assert index.asked == asked


def test_the_service_looks_up_for_a_public_repository_only(index, fastgrid, github, tmp_path):
    urls = {"pypi_url": index.pypi_url, "npm_url": index.npm_url}
    with Service(github, tmp_path, look_up_packages=None, look_up_seconds=60, **urls) as service:
        for name, private in (("acme/secret", True), ("acme/widget", False)):
            repo = github.create_repo(name, files={"README.md": "# Widget\n"}, private=private)
            service.settle()
            issue = repo.open_issue("reporter", TITLE, report(COMPILING))
            service.settle()
            assert index.asked == ([] if private else ["fastgrid"])
    assert "fastgrid>=2.0.0" in issue.bot_comments[0].body


@pytest.mark.parametrize(
    ("log", "pins"),
    [
        ("$ npm install\n{no_trim}", ("trim@2.1.4",)),
        ("$ npm install trim@2.1.5\n{no_trim}", None),
        (not_found("fastgrid==2.0.7", "1.4.0, 2.0.0"), None),
        (COMPILING.replace("pip install -r requirements.txt", "poetry install"), None),
    ],
)
def test_a_release_comes_as_a_pin_only_where_one_takes_effect(index, fastgrid, answer, log, pins):
    index.publish("trim", "2.1.4")
    no_trim = "npm ERR! code ETARGET\nnpm ERR! notarget No matching version found for trim@2.1.5."
    fixes = answer(report(log.format(no_trim=no_trim))).in_slot("fix")
    (release,) = (fix for fix in fixes if fix.id == "packages.other_release")
    assert (release.action and release.action.pins) == pins
