import textwrap

import pytest
import yaml

from classifiers.advice import Pick
from classifiers.advice.assembly import assemble
from classifiers.reading import read
from classifiers.rules.matcher import RuleSet
from classifiers.rules.schema import Rule
from classifiers.rules.selftest import problems


@pytest.fixture
def analysed():
    """Advice without the model: on the hits of one rule, or on the line that holds `line`.

    The rule counts as a built-in one, unless it `is_own`.
    """

    def run(body, rule=None, *, line=None, kind="compile-error", title="", is_own=False):
        report = read(title, textwrap.dedent(body))
        texts = [each.text for each in report.lines]
        if rule:
            rule = Rule(**{"id": "test", "title": "Test", "kind": kind} | yaml.safe_load(rule))
            assert problems(rule) == []
            hits = RuleSet([rule]).hits(texts)
            picks = [Pick(hit.index, rule.kind, 1, rule, hit.groups, is_own) for hit in hits]
        else:
            picks = [Pick(next(n for n, text in enumerate(texts) if line in text), kind)]
        assert picks
        kind = picks[0].kind
        return assemble(report, picks, is_build_issue=True, kind=kind, confidence=1)

    return run


@pytest.fixture
def advised(analysed):
    return lambda *arguments, **options: analysed(*arguments, **options).diagnosis
