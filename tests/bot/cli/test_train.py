import gzip
import json
import lzma

import pytest

from classifiers import diagnose
from classifiers.model import training, weights
from classifiers.model.weights import load_model
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER

ERRORS = {"resources": "oven: went cold at step", "network": "courier: lost the parcel at step"}


def jsonl(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def failure(number, kind):
    body = f"$ bake all\nmixing batch {number}\n{ERRORS[kind]} {number}\nbake: stopped"
    label = {"is_build_issue": True, "kinds": [kind], "cause_lines": [3]}
    return {"id": f"t{number % 7}/{kind}{number}", "title": "Bake stops", "body": body} | label


def wish(number):
    body = f"It would be lovely to have {number} more flavours."
    return {
        "id": f"t{number % 7}/{number}",
        "title": "Flavours",
        "body": body,
        "is_build_issue": False,
    }


@pytest.fixture
def train(buildmedic, tmp_path, monkeypatch):
    """Trains on `rows.jsonl`, which gets this content, and writes `own.npz`."""
    monkeypatch.chdir(tmp_path)

    def train(content, *options):
        data = content.encode() if isinstance(content, str) else content
        (tmp_path / "rows.jsonl").write_bytes(data)
        return buildmedic("train", "rows.jsonl", "--output", "own.npz", *options)

    return train


def test_exported_corrections_hold_for_later_reports(
    inline, widget, buildmedic, train, monkeypatch
):
    for report, kind in ((MISSING_HEADER, "platform"), (LINK_ERROR, "none")):
        issue = widget.open_issue("reporter", *report)
        inline.settle()
        issue.comment("maintainer", f"/medic kind {kind}")
        inline.settle()

    result = train(buildmedic("export").out)

    assert "In-sample: it now gets 2 of 2 right, and got 0 right before." in result.out
    assert "Held out: not measured" in result.out
    assert "threshold" not in result.out

    def labels(report):
        body = report.body.replace("Ubuntu 22.04", "Debian").replace(":12:", ":340:").encode()
        answer = buildmedic("triage", "-", "--title", "make stops", "--json", stdin=body)
        return json.loads(answer.out)["labels"]

    assert labels(MISSING_HEADER) == ["build: missing-dependency"]
    assert labels(LINK_ERROR) == ["build: link-error"]
    monkeypatch.setenv("BUILDMEDIC_MODEL", result.out.strip().rpartition("=")[2])
    assert labels(MISSING_HEADER) == ["build: platform"]
    assert labels(LINK_ERROR) == []


def test_a_held_out_figure_leaves_each_reports_own_label_out(train):
    alike = [failure(n, "network") | {"kinds": ["platform"]} for n in range(19)]
    lone = FEATURE_REQUEST._asdict() | {"is_build_issue": True}
    assert json.loads(train(jsonl([*alike, lone]), "--json").out) == {
        "reports": 20,
        "right_before": 0,
        "right_after": 20,
        "right_held_out": 19,
        "not_learnt": [],
    }


def test_of_two_labels_for_one_text_the_earlier_is_named_as_not_learnt(train):
    rows = [LINK_ERROR._asdict() | {"id": n, "is_build_issue": bool(n)} for n in (0, 1)]
    assert "Not learnt: 0." in train(jsonl(rows)).out


def test_the_same_rows_give_the_same_file_however_they_are_saved(train, tmp_path):
    rows = [failure(1, "network"), wish(2) | {"body": None, "title": "half a pair \ud83d"}]
    train(jsonl([rows[0] | {"kinds": ["platform"]}, *rows]))  # a later word on one id wins
    first = (tmp_path / "own.npz").read_bytes()
    assert train(gzip.compress(json.dumps(rows, indent=2).encode("utf-16"))).status == 0
    assert (tmp_path / "own.npz").read_bytes() == first


def test_a_whole_corpus_is_trained_afresh_and_measured(train, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_CORPUS", 120)
    rows = [*(failure(n, kind) for n in range(60) for kind in ERRORS), *map(wish, range(60))]
    labels = [{key: row[key] for key in row if key not in ("title", "body")} for row in rows]
    exported = [{"id": 1, "body": "no lines judged", "is_build_issue": True, "kinds": ["network"]}]
    unsure = [{"id": 2, "is_build_issue": None}]
    (tmp_path / "few.jsonl").write_text(jsonl(exported + unsure))
    (tmp_path / "texts.jsonl.xz").write_bytes(lzma.compress(jsonl(rows).encode()))

    result = train(jsonl(labels), "few.jsonl", "--texts", "texts.jsonl.xz", "--json")

    many, few = map(json.loads, result.out.splitlines())
    assert many["figures"]["cause_line"] == {"count": 120, "of": 120}
    assert many["threshold"] is not None
    assert (few["reports"], few["figures"], few["threshold"]) == (1, {}, None)
    unseen = failure(999, "network")
    diagnosis = diagnose(unseen["title"], unseen["body"], model=load_model(tmp_path / "own.npz"))
    assert (diagnosis.is_build_issue, diagnosis.kind, diagnosis.cause.line) == (True, "network", 3)


def test_a_few_rows_are_not_trained_afresh(train):
    assert "these files have 0 and 1" in train(jsonl([wish(1)]), "--afresh").err


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "rows.jsonl: no labelled report"),
        (jsonl([wish(1)]) + "{", "rows.jsonl:2: not JSON"),
        ("[7]", "rows.jsonl:1: not a JSON object"),
        (gzip.compress(jsonl([wish(1)]).encode())[:-20], "rows.jsonl: "),
        (jsonl([failure(1, "network") | {"kinds": ["weather"]}]), "rows.jsonl:1: kinds"),
        (jsonl([wish(1) | {"kind": "network"}]), "rows.jsonl:1: kind: write it as a list"),
        (jsonl([failure(1, "network") | {"cause_lines": [5]}]), "numbered from 1 to 4"),
        (jsonl([{"id": "a", "is_build_issue": True}]), "rows.jsonl:1: body"),
        (jsonl([wish(1), LINK_ERROR._asdict()]), "rows.jsonl:2: is_build_issue"),
    ],
    ids=lambda it: str(it)[:20] if isinstance(it, str) else "damaged",
)
def test_bad_data_is_named_and_the_old_weights_stay(train, tmp_path, text, expected):
    (tmp_path / "own.npz").write_text("old")
    result = train(text)
    assert result.status == 1
    assert expected in result.err
    assert (tmp_path / "own.npz").read_text() == "old"


@pytest.mark.parametrize("name", ["rows.jsonl", "texts.jsonl", "shipped.npz"])
def test_it_overwrites_neither_its_input_nor_the_shipped_weights(
    train, tmp_path, monkeypatch, name
):
    content = jsonl([wish(1)])
    monkeypatch.setattr(weights, "SHIPPED", tmp_path / "shipped.npz")
    for other in ("texts.jsonl", "shipped.npz"):
        (tmp_path / other).write_text(content)
    result = train(content, "--texts", "texts.jsonl", "--output", f"../{tmp_path.name}/{name}")
    assert "would overwrite" in result.err
    assert (tmp_path / name).read_text() == content


def test_a_missing_file_or_folder_is_named(train):
    assert "absent.jsonl: No such file" in train("", "absent.jsonl").err
    assert "a folder that exists" in train("", "--output", "no/w.npz").err
