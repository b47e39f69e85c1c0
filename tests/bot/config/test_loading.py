from pathlib import Path

import pytest

from bot.cli.config_files import read_config
from bot.config import Config
from bot.config.loading import ConfigError, parse_config
from bot.config.restraint import restrained

ROOT = Path(__file__).parents[3]
RULE = "rules:\n  - id: a\n    kind: network\n    title: T\n    match: {}\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{chr(ord(name) - 1)}'] * 9)}]\n" for name in "bcdefghij"
)
ECHOES = RULE.format("x") + f"    examples: [&long {'x' * 6000}{', *long' * 100}]"


@pytest.mark.parametrize("source", ["", "# Nothing yet.\n", "labels:\n  # prefix: x\nrules:\n"])
def test_an_empty_file_means_the_defaults(source):
    assert parse_config(source.encode()) == Config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(encoding):
    config = parse_config("mode: label\r\ndigest:\r\n  enabled: no\r\n".encode(encoding))
    assert (config.mode, config.digest.enabled) == ("label", False)


@pytest.mark.parametrize(
    ("source", "line", "reason"),
    [
        ("mode: comment\n\nlables: {}", 3, "unknown key lables; did you mean labels?"),
        ("labels:\n  kinds:\n    linker: x", 3, "labels.kinds.linker: Input should be"),
        ("mode: loud", 1, "'comment', 'label' or 'dry-run'"),
        ("mode: label\nmode: comment", 2, "given twice"),
        ("threshold: 80", 1, "less than or equal to 1"),
        ("supported_versions:\n  python: 3.10", 2, "not a version range"),
        ("digest:\n  timezone: Mars/Olympus", 2, "not a time zone"),
        ("required_versions: python", 1, "should be a list"),
        ("mode: label\nrules: [", 2, "not YAML"),
        ("- mode", 1, "should be keys with values"),
        ("false", 1, "should be keys with values"),
        (RULE.format("'(?<=a)b'"), 5, "no RE2 pattern"),
        (RULE.format("x") + "    examples: [y]", 2, "misses its example"),
        (RULE.format("x") + "    fixes: ['Run `{nothing}`']", 2, "nothing"),
        (RULE.format("x") + RULE.format("y").removeprefix("rules:\n"), 6, "two rules"),
        ("extends: configs", 1, "did you mean _extends?"),
        ("mode: label\n_extends: configs@main", 2, "_extends: write a repository's name"),
        ("_extends: 'configs:../other.yml'", 1, "_extends: write a repository's name"),
        ("project_team: the build people", 1, "not a team or a login"),
        ("unsupported_platforms:\n  - windows\n  - amiga", 3, "not a platform"),
        ("builtin_rules:\n  cc.mising-header: {enabled: no}", 2, "did you mean cc.missing-header?"),
        ("builtin_rules:\n  cc.missing-header: {fixes: ['Get `{nothing}`']}", 2, "nothing"),
        ("builtin_rules:\n  cc.missing-header: {kind: network}", 2, "unknown key"),
        ("a: &a [*a]", 1, "nested too deeply"),
        pytest.param(BOMB, 1, "too many values", id="aliases"),
        pytest.param(ECHOES, 6, "with its aliases written out", id="long aliases"),
        ('mode: label\nlabels: {prefix: "\\U00110000"}', 2, "no character"),
        ('mode: label\nlabels: {prefix: "\\UFFFFFFFF"}', 2, "no character"),
        (RULE.format('"\\ud800"'), 5, "no character"),
        ('"\\udfff": 1', 1, "no character"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_reason(source, line, reason):
    with pytest.raises(ConfigError) as caught:
        parse_config(source.encode())
    (problem,) = caught.value.problems
    assert reason in problem.reason
    assert problem.line == line


@pytest.mark.parametrize(
    ("broken", "kept"),
    [
        ("mode: comment  # or mode: label\nrules: [", ""),
        ("\ufeffMode: 'Label'\r\nrules: [", "mode: label"),
        ("{mode: label, rules: [}", "mode: label"),
        ("labels:\n  enabled: no\nrules: [", "labels: {enabled: false}"),
        ("builtin_rules:\n  nonsense: {enabled: no}", ""),
        ("mode: off", "mode: dry-run"),
        ("mdoe: dry_run", "mode: dry-run"),
        ("adviser: no\ndigets:\n  enabled: false", "adviser: false\ndigest: {enabled: false}"),
    ],
)
def test_a_broken_file_gets_only_what_asks_for_less(broken, kept):
    for encoding in ("utf-8", "utf-16"):
        found = restrained(Config(), broken.encode(encoding))
        assert found.model_dump() == parse_config(kept.encode()).model_dump()


def test_the_example_is_valid():
    assert read_config(ROOT / "examples/buildmedic.yml").rules
